//! A mode's typed options, from which a new game starts.

use ratatui::layout::Rect;

use crate::{
    app::{
        context::Context,
        route::{HelpTopic, Route},
        screen::{InputMode, Next, Screen},
    },
    core::{SetupError, replay::MAX_OPTION_BYTES},
    interface::{FormField, GameSpec, OptionInfo},
    ui::{Code, Event, Ink, Legend, LineEditor, Surface, centred, format, framed, t, take_rows, wrap},
};

const WIDTH: u16 = 78;
const FIELD_HEIGHT: u16 = 3;
const NOTE_HEIGHT: u16 = 4;

pub struct Form {
    spec: GameSpec,
    fields: Vec<Field>,
    current: usize,
    mistake: Option<SetupError>,
}

struct Field {
    option: &'static str,
    words: &'static FormField,
    /// What the field held when the form opened.
    first_text: String,
    editor: LineEditor,
}

impl Form {
    pub fn new(spec: GameSpec) -> Self {
        let field = |(option, words)| {
            let first_text = spec.setup.options.get(option).map(|text| format::one_line(text)).unwrap_or_default();
            // A field takes more than an option may hold, so that a long paste is refused and not cut.
            Field { option, words, editor: LineEditor::holding(&first_text, 2 * MAX_OPTION_BYTES), first_text }
        };
        Self { fields: spec.mode.form().into_iter().map(field).collect(), spec, current: 0, mistake: None }
    }

    fn submit(&mut self) -> Next {
        match self.new_game() {
            Ok(spec) => Next::Open(Route::Play(spec)),
            Err(mistake) => {
                self.current = self.fields.iter().position(|field| field.option == mistake.option).unwrap_or(0);
                self.mistake = Some(mistake);
                Next::Stay
            }
        }
    }

    /// An edited field may also set other fields' options. Those values then replace what the last game left there.
    fn new_game(&self) -> Result<GameSpec, SetupError> {
        let (kept, edited): (Vec<&Field>, Vec<&Field>) =
            self.fields.iter().partition(|field| field.editor.text() == field.first_text);
        if let Ok(spec) = self.game_from(edited)
            && kept.iter().any(|field| spec.setup.options.contains_key(field.option))
        {
            return Ok(spec);
        }
        self.game_from(self.fields.iter().collect())
    }

    /// Builds a game from `fields`, and treats the form's other fields as empty.
    fn game_from(&self, fields: Vec<&Field>) -> Result<GameSpec, SetupError> {
        let mut setup = self.spec.again().setup;
        let is_in_the_form = |name: &str| self.fields.iter().any(|field| field.option == name);
        let is_for_players = |name: &str| self.spec.mode.option(name).is_some_and(OptionInfo::is_for_players);
        setup.options.retain(|name, _| is_for_players(name) && !is_in_the_form(name));
        for field in fields {
            let text = field.editor.text();
            if text.len() > MAX_OPTION_BYTES {
                return Err(SetupError::too_long(field.option, MAX_OPTION_BYTES));
            }
            if !text.trim().is_empty() {
                setup = setup.with(field.option, text.trim());
            }
        }
        self.spec.with_players_options(setup)
    }
}

impl Screen for Form {
    fn handle(&mut self, event: &Event, _: &mut Context) -> Next {
        let count = self.fields.len();
        if event.typed().is_some() || matches!(event, Event::Paste(_) | Event::Choose(_)) {
            self.mistake = None;
        }
        match (event, event.pressed()) {
            (_, Some(Code::Enter)) => return self.submit(),
            (_, Some(Code::Esc)) => return Next::Back,
            (_, Some(Code::Down | Code::Tab)) => self.current = (self.current + 1) % count,
            (_, Some(Code::Up | Code::BackTab)) => self.current = (self.current + count - 1) % count,
            (Event::Choose(index), _) => self.current = *index,
            _ => self.fields[self.current].editor.handle(event),
        }
        Next::Stay
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Typing
    }

    /// A field's text may hold a question mark.
    fn help(&self) -> Option<HelpTopic> {
        None
    }

    fn draw(&self, surface: &mut Surface) {
        let look = surface.look;
        let legend = Legend::default().fixed("Tab", t!("next field", "다음 칸")).fixed("Ctrl-U", t!("clear", "지우기"));
        let legend = legend.fixed("Enter", t!("start", "시작")).fixed("Esc", t!("back", "뒤로"));
        let body = surface.page(&self.spec.heading(look.lang), "", legend);
        let mut area = centred(body, (WIDTH, self.fields.len() as u16 * FIELD_HEIGHT + NOTE_HEIGHT));
        for (index, Field { words, editor, .. }) in self.fields.iter().enumerate() {
            let label = look.say(words.label);
            let place = take_rows(&mut area, FIELD_HEIGHT);
            surface.target(place, index);
            if index == self.current {
                let inside = framed(look.bold_box(label, Ink::Accent), place, surface.buffer());
                editor.draw(surface, inside);
            } else {
                let inside = surface.boxed(place, label);
                surface.line(inside, format::cut(editor.text(), inside.width.into()));
            }
        }
        let area = Rect { x: area.x + 1, width: area.width.saturating_sub(2), ..area };
        let mut lines = Vec::new();
        if let Some(mistake) = &self.mistake {
            let cause = look.error(&format::printable(&mistake.allowed)).to_string();
            lines = wrap(&cause, area.width, look.ink(Ink::Bad).bold());
            lines.truncate(3);
        }
        lines.extend(wrap(look.say(self.fields[self.current].words.allowed), area.width, look.ink(Ink::Dim)));
        surface.lines(area, lines);
    }
}
