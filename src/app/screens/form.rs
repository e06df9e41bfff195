//! A mode's typed options, from which a new game starts.

use ratatui::layout::Rect;

use crate::{
    app::{
        context::Context,
        route::{HelpTopic, Route},
        screen::{Next, Screen},
    },
    engine::SetupError,
    games::GameSpec,
    ui::{Canvas, Code, Event, Ink, Legend, LineEditor, centred, format, framed, t, take_rows, wrap},
};

/// Room for the first page of any fumen, several times over.
const MOST_CHARS: usize = 4096;
const WIDTH: u16 = 78;
const FIELD_HEIGHT: u16 = 3;
const NOTE_HEIGHT: u16 = 4;

pub struct Form {
    spec: GameSpec,
    editors: Vec<LineEditor>,
    current: usize,
    mistake: Option<SetupError>,
}

impl Form {
    pub fn new(spec: GameSpec) -> Self {
        let given = |option| {
            spec.setup.options.get(option).map(|text| format::printable(text).replace('\n', " ")).unwrap_or_default()
        };
        let editors =
            spec.mode.form.iter().map(|blank| LineEditor::holding(&given(blank.option), MOST_CHARS)).collect();
        Self { spec, editors, current: 0, mistake: None }
    }

    fn submit(&mut self) -> Next {
        let mut spec = self.spec.again();
        for (blank, editor) in self.spec.mode.form.iter().zip(&self.editors) {
            match editor.text().trim() {
                "" => spec.setup.options.remove(blank.option),
                text => spec.setup.options.insert(blank.option.into(), text.into()),
            };
        }
        let Err(mistake) = spec.start() else { return Next::Open(Route::Play(spec)) };
        self.current = spec.mode.form.iter().position(|blank| blank.option == mistake.option).unwrap_or(0);
        self.mistake = Some(mistake);
        Next::Stay
    }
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

    fn draw(&self, canvas: &mut Canvas) {
        let (look, blanks) = (canvas.look, self.spec.mode.form);
        let legend = Legend::default().fixed("Tab", t!("next field", "다음 칸")).fixed("Ctrl-U", t!("clear", "지우기"));
        let legend = legend.fixed("Enter", t!("start", "시작")).fixed("Esc", t!("back", "뒤로"));
        let body = canvas.page(&self.spec.heading(look.lang), "", &legend);
        let mut area = centred(body, (WIDTH, blanks.len() as u16 * FIELD_HEIGHT + NOTE_HEIGHT));
        for (index, (blank, editor)) in blanks.iter().zip(&self.editors).enumerate() {
            let (label, place) = (look.say(blank.label), take_rows(&mut area, FIELD_HEIGHT));
            canvas.target(place, index);
            if index == self.current {
                let inside = framed(look.bold_panel(label, Ink::Accent), place, canvas.buffer);
                editor.draw(canvas, inside);
            } else {
                let inside = canvas.panel(place, label);
                canvas.line(inside, format::cut(editor.text(), inside.width.into()));
            }
        }
        let area = Rect { x: area.x + 1, width: area.width.saturating_sub(2), ..area };
        let cause = self.mistake.iter().map(|mistake| look.error(&format::printable(&mistake.allowed)).to_string());
        let cause = cause.flat_map(|cause| wrap(&cause, area.width, look.ink(Ink::Bad).bold())).take(3);
        canvas.lines(
            area,
            cause.chain(wrap(look.say(blanks[self.current].allowed), area.width, look.ink(Ink::Dim))).collect(),
        );
    }
}
