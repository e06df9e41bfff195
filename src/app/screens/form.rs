//! A mode's typed options, from which a new game starts.

use ratatui::layout::Rect;

use crate::{
    app::{
        context::Context,
        route::{HelpTopic, Route},
        screen::{Next, Screen},
    },
    core::{Setup, SetupError, replay::MAX_OPTION_BYTES},
    games::{Blank, GameSpec},
    ui::{Code, Event, Ink, Legend, LineEditor, Surface, centred, format, framed, t, take_rows, wrap},
};

const WIDTH: u16 = 78;
const FIELD_HEIGHT: u16 = 3;
const NOTE_HEIGHT: u16 = 4;

/// A field, and its text.
type Field<'a> = (&'static Blank, &'a str);

pub struct Form {
    spec: GameSpec,
    editors: Vec<LineEditor>,
    current: usize,
    mistake: Option<SetupError>,
}

impl Form {
    pub fn new(spec: GameSpec) -> Self {
        // A field takes more than an option may hold, so that a long paste is refused and not cut.
        let editor = |blank| LineEditor::holding(&first_text(&spec, blank), 2 * MAX_OPTION_BYTES);
        Self { editors: spec.mode.form.iter().map(editor).collect(), spec, current: 0, mistake: None }
    }

    fn submit(&mut self) -> Next {
        match self.new_game() {
            Ok(spec) => Next::Open(Route::Play(spec)),
            Err(mistake) => {
                self.current = self.spec.mode.form.iter().position(|blank| blank.option == mistake.option).unwrap_or(0);
                self.mistake = Some(mistake);
                Next::Stay
            }
        }
    }

    fn new_game(&self) -> Result<GameSpec, SetupError> {
        let spec = self.spec.with_setup(self.setup()?);
        spec.start()?;
        Ok(spec)
    }

    /// One field may bring values for others, as a fumen's quiz does. They replace what the last game left there.
    fn setup(&self) -> Result<Setup, SetupError> {
        let all: Vec<Field> = self.spec.mode.form.iter().zip(self.editors.iter().map(LineEditor::text)).collect();
        let (kept, edited): (Vec<Field>, Vec<Field>) =
            all.iter().partition(|(blank, text)| *text == first_text(&self.spec, blank));
        if let Ok(setup) = self.setup_from(&edited)
            && kept.iter().any(|(blank, _)| setup.options.contains_key(blank.option))
        {
            return Ok(setup);
        }
        self.setup_from(&all)
    }

    /// The other fields count as empty.
    fn setup_from(&self, fields: &[Field]) -> Result<Setup, SetupError> {
        let mut setup = self.spec.again().setup;
        setup.options.retain(|name, _| self.spec.mode.form.iter().all(|blank| blank.option != name));
        for (blank, text) in fields.iter().filter(|(_, text)| !text.trim().is_empty()) {
            if text.len() > MAX_OPTION_BYTES {
                let limit = format!("it is over the limit of {} KiB", MAX_OPTION_BYTES >> 10);
                return Err(SetupError::new(blank.option, text, limit));
            }
            setup = setup.with(blank.option, text.trim());
        }
        (self.spec.info.resolve)(setup)
    }
}

/// What a field holds when the form opens.
fn first_text(spec: &GameSpec, blank: &Blank) -> String {
    spec.setup.options.get(blank.option).map(|text| format::one_line(text)).unwrap_or_default()
}

impl Screen for Form {
    fn handle(&mut self, event: &Event, _: &mut Context) -> Next {
        let count = self.editors.len();
        self.mistake.take_if(|_| event.typed().is_some() || matches!(event, Event::Paste(_) | Event::Choose(_)));
        match (event, event.pressed()) {
            (_, Some(Code::Enter)) => return self.submit(),
            (_, Some(Code::Esc)) => return Next::Back,
            (_, Some(Code::Down | Code::Tab)) => self.current = (self.current + 1) % count,
            (_, Some(Code::Up | Code::BackTab)) => self.current = (self.current + count - 1) % count,
            (Event::Choose(index), _) => self.current = *index,
            _ => self.editors[self.current].handle(event),
        }
        Next::Stay
    }

    fn is_typing(&self) -> bool {
        true
    }

    /// A fumen may hold a question mark.
    fn help(&self) -> Option<HelpTopic> {
        None
    }

    fn draw(&self, surface: &mut Surface) {
        let (look, blanks) = (surface.look, self.spec.mode.form);
        let legend = Legend::default().fixed("Tab", t!("next field", "다음 칸")).fixed("Ctrl-U", t!("clear", "지우기"));
        let legend = legend.fixed("Enter", t!("start", "시작")).fixed("Esc", t!("back", "뒤로"));
        let body = surface.page(&self.spec.heading(look.lang), "", &legend);
        let mut area = centred(body, (WIDTH, blanks.len() as u16 * FIELD_HEIGHT + NOTE_HEIGHT));
        for (index, (blank, editor)) in blanks.iter().zip(&self.editors).enumerate() {
            let (label, place) = (look.say(blank.label), take_rows(&mut area, FIELD_HEIGHT));
            surface.target(place, index);
            if index == self.current {
                let inside = framed(look.bold_box(label, Ink::Accent), place, surface.buffer);
                editor.draw(surface, inside);
            } else {
                let inside = surface.boxed(place, label);
                surface.line(inside, format::cut(editor.text(), inside.width.into()));
            }
        }
        let area = Rect { x: area.x + 1, width: area.width.saturating_sub(2), ..area };
        let cause = self.mistake.iter().map(|mistake| look.error(&format::printable(&mistake.allowed)).to_string());
        let cause = cause.flat_map(|cause| wrap(&cause, area.width, look.ink(Ink::Bad).bold())).take(3);
        surface.lines(
            area,
            cause.chain(wrap(look.say(blanks[self.current].allowed), area.width, look.ink(Ink::Dim))).collect(),
        );
    }
}
