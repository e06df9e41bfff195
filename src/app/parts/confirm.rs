//! A question that asks for confirmation before something is lost.

use ratatui::{style::Style, text::Line};

use crate::ui::{Code, Event, Ink, Legend, Nav, Prefs, Surface, Text, controls, row, t, wrap_centred};

const WIDTH: u16 = 36;
/// A key's fingerprint fits on one line.
const WIDTH_WITH_A_SUBJECT: u16 = 52;
pub const GIVE_UP: Text = t!("Give up? This ends the game.", "포기할까요? 게임이 끝납니다.");

pub struct Confirm {
    question: Text,
    /// A description of what would be lost.
    subject: Option<String>,
    is_on_yes: bool,
}

impl Confirm {
    /// "No" is selected, so that a stray Enter loses nothing.
    pub fn new(question: Text) -> Self {
        Self { question, subject: None, is_on_yes: false }
    }

    /// Asks about one row of a list, which `subject` names.
    pub fn about(subject: String, question: Text) -> Self {
        Self { subject: Some(subject), ..Self::new(question) }
    }

    /// "Yes" is selected, for a key that does nothing but ask this question.
    pub fn expecting_yes(question: Text) -> Self {
        Self { is_on_yes: true, ..Self::new(question) }
    }

    pub fn legend() -> Legend {
        let legend = Legend::default().with(&[&controls::LEFT, &controls::RIGHT], t!("move", "이동"));
        legend.with(&[&controls::PICK], t!("answer", "결정")).with(&[&controls::BACK], t!("no", "취소"))
    }

    /// Passes an event to the open question, and closes it once answered. Returns `None` if no question is open, and
    /// `Some(true)` only for a yes.
    pub fn resolve(open: &mut Option<Self>, event: &Event, prefs: &Prefs) -> Option<bool> {
        let answer = open.as_mut()?.handle(event, prefs);
        if answer.is_some() {
            *open = None;
        }
        Some(answer == Some(true))
    }

    /// Returns the answer, once there is one.
    pub fn handle(&mut self, event: &Event, prefs: &Prefs) -> Option<bool> {
        match (event, prefs.nav(event), event.pressed()) {
            (Event::Choose(index), ..) => return Some(*index == 0),
            (_, Some(Nav::Pick), _) => return Some(self.is_on_yes),
            (_, Some(Nav::Back), _) | (_, None, Some(Code::Char('n'))) => return Some(false),
            (_, None, Some(Code::Char('y'))) => return Some(true),
            (_, Some(Nav::Left | Nav::Right | Nav::Up | Nav::Down | Nav::Switch), _) => {
                self.is_on_yes = !self.is_on_yes
            }
            _ => {}
        }
        None
    }

    pub fn draw(&self, surface: &mut Surface) {
        let look = surface.look;
        let width = if self.subject.is_some() { WIDTH_WITH_A_SUBJECT } else { WIDTH };
        let mut lines = wrap_centred(look.say(self.question), width, Style::new());
        if let Some(subject) = &self.subject {
            lines.push(Line::default());
            lines.extend(wrap_centred(subject, width, Style::new().bold()));
        }
        let height = lines.len() as u16;
        let inside = surface.dialog("", Ink::Warn, (width, height + 2));
        surface.lines(inside, lines);
        let answers = [t!("Yes (y)", "예 (y)"), t!("No (n)", "아니요 (n)")].map(|answer| look.say(answer));
        let selected = if self.is_on_yes { 0 } else { 1 };
        surface.tabs(row(inside, height + 1), &answers, Some(selected), 0);
    }
}
