//! A game's set-up questions, one at a time, with the earlier answers in view.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect, Size,
    },
    style::Stylize,
    text::Line,
};

use crate::{
    app::{
        context::Context,
        parts::poster::Poster,
        route::{HelpTopic, Route},
        screen::{InputMode, Next, Screen},
    },
    interface::{AnswerHelp, GameSpec, Question},
    ui::{Code, Event, Ink, Legend, LineEditor, Meter, Nav, Surface, format, row, t, wrap},
};

const PROMPT_WIDTH: u16 = 12;
const METER_WIDTH: u16 = 38;
const ROWS: u16 = 16;

pub struct Questions {
    spec: GameSpec,
    editor: LineEditor,
    was_wrong: bool,
}

impl Questions {
    pub fn new(spec: GameSpec) -> Self {
        Self { spec, editor: LineEditor::default(), was_wrong: false }
    }

    fn submit(&mut self) -> Next {
        let answer = self.editor.take();
        let setup = self.spec.open_question().and_then(|question| question.answer(&self.spec.setup, &answer));
        self.was_wrong = setup.is_none();
        setup.map_or(Next::Stay, |setup| Next::Open(Route::Play(self.spec.with_setup(setup))))
    }

    fn draw_open(&self, question: &Question, surface: &mut Surface, area: Rect) {
        let look = surface.look;
        let [field, rule, aside] = Layout::vertical([Length(2), Length(4), Fill(1)]).areas(area);
        let [prompt, input] = Layout::horizontal([Length(PROMPT_WIDTH + 2), Fill(1)]).areas(row(field, 0));
        surface.line(
            prompt,
            look.strong(Ink::Accent, format!("{}› ", format::pad(look.say(question.prompt), PROMPT_WIDTH.into()))),
        );
        let help = (question.help)(&self.spec.setup, self.editor.text());
        if let Some(suggestion) = &help.suggestion
            && self.editor.text().is_empty()
        {
            surface.line(input, look.span(Ink::Dim, look.fill(t!("{0} (suggested)", "{0} (추천)"), &[suggestion])));
        }
        self.editor.draw(surface, input);
        let allowed = look.say(question.allowed);
        let (text, style) = if self.was_wrong {
            (look.error(allowed).to_string(), look.ink(Ink::Bad).bold())
        } else {
            (allowed.into(), look.ink(Ink::Dim))
        };
        surface.lines(rule, wrap(&text, rule.width, style));
        draw_aside(help, surface, aside);
    }
}

fn draw_aside(AnswerHelp { remark, samples, own, .. }: AnswerHelp, surface: &mut Surface, area: Rect) {
    let look = surface.look;
    let remark = wrap(remark.map_or("", |remark| look.say(remark)), area.width, look.ink(Ink::Dim));
    let first_row = remark.len() as u16;
    surface.lines(area, remark);
    let chances = samples.into_iter().map(|sample| (sample, Ink::Accent)).chain(own.map(|own| (own, Ink::Good)));
    for (index, ((answer, odds), ink)) in (first_row..).zip(chances) {
        let label = format!("{answer:>7}  {:>6} ", format::percent(odds)).into();
        let meter = Meter { look, label, value: (odds * 1000.0) as u64, most: 1000, ink };
        surface.draw(meter, Rect { width: METER_WIDTH.min(area.width), ..row(area, index) });
    }
}

impl Screen for Questions {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        let is_text = matches!(event.typed(), Some(Code::Char(_)));
        match event.pressed() {
            Some(Code::Enter) => return self.submit(),
            _ if !is_text && cx.look.prefs.nav(event) == Some(Nav::Back) => return Next::Back,
            Some(Code::Esc) => return Next::Back,
            _ => self.editor.handle(event),
        }
        Next::Stay
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Typing
    }

    fn needs(&self) -> Size {
        Size::new(44, 12)
    }

    /// Once the player has begun an answer, the help key types its character.
    fn help(&self) -> Option<HelpTopic> {
        self.editor.text().is_empty().then(|| HelpTopic::of(&self.spec))
    }

    fn draw(&self, surface: &mut Surface) {
        let look = surface.look;
        let GameSpec { info, setup, .. } = &self.spec;
        let legend = Legend::default().fixed("Enter", t!("answer", "입력")).fixed("Esc", t!("back", "뒤로")).help();
        let body = surface.wide_page(
            0,
            &self.spec.heading(look.lang),
            &self.spec.daily_note(look).unwrap_or_default(),
            legend,
        );
        let answer = |question: &Question| {
            let prompt = look.span(Ink::Dim, format::pad(look.say(question.prompt), usize::from(PROMPT_WIDTH) + 2));
            Some(Line::from(vec![prompt, (question.answer_in)(setup)?.bold()]))
        };
        let answers: Vec<Line> = self.spec.questions().filter_map(answer).collect();
        let title =
            look.fill(t!("Set-up {0}/{1}", "준비 {0}/{1}"), &[&(answers.len() + 1), &self.spec.questions().count()]);

        let caption = look.say(self.spec.mode.pitch);
        let inside =
            Poster { headline: info.id, picture: info.cover, title: &title, caption }.draw(surface, body, ROWS);
        let [earlier, open] = Layout::vertical([Length(answers.len() as u16), Fill(1)]).areas(inside);
        surface.lines(earlier, answers);
        if let Some(question) = self.spec.open_question() {
            self.draw_open(question, surface, open);
        }
    }
}
