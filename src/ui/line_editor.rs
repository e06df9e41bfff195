//! A one-line text field.

use ratatui::{
    layout::{Position, Rect},
    widgets::Paragraph,
};
use tui_input::{Input, InputRequest};

use super::{Canvas, Code, Event};

/// Far longer than any right answer, so that a wrong one is refused whole and not cut down to a right one.
const MOST_CHARS: usize = 256;

pub struct LineEditor {
    input: Input,
    most_chars: usize,
}

impl Default for LineEditor {
    fn default() -> Self {
        Self::holding("", MOST_CHARS)
    }
}

impl LineEditor {
    pub fn holding(text: &str, most_chars: usize) -> Self {
        Self { input: text.into(), most_chars }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn take(&mut self) -> String {
        self.input.value_and_reset()
    }

    pub fn handle(&mut self, event: &Event) {
        match (event, event.typed()) {
            (Event::Paste(text), _) => text.chars().take(self.most_chars).for_each(|letter| self.insert(letter)),
            (_, Some(Code::Char(letter))) => self.insert(letter),
            (_, Some(code)) => drop(request(code).map(|request| self.input.handle(request))),
            _ => {}
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let scroll = self.input.visual_scroll(usize::from(area.width.saturating_sub(1)));
        canvas.draw(Paragraph::new(self.text()).scroll((0, scroll as u16)), area);
        canvas.cursor = Some(Position::new(area.x + self.input.visual_cursor().saturating_sub(scroll) as u16, area.y));
    }

    fn insert(&mut self, letter: char) {
        let letter = if letter.is_whitespace() { ' ' } else { letter };
        if !letter.is_control() && letter != '\u{feff}' && self.text().chars().count() < self.most_chars {
            self.input.handle(InputRequest::InsertChar(letter));
        }
    }
}

fn request(code: Code) -> Option<InputRequest> {
    Some(match code {
        Code::Backspace => InputRequest::DeletePrevChar,
        Code::Delete | Code::Ctrl('d') => InputRequest::DeleteNextChar,
        Code::Left | Code::Ctrl('b') => InputRequest::GoToPrevChar,
        Code::Right | Code::Ctrl('f') => InputRequest::GoToNextChar,
        Code::Home | Code::Ctrl('a') => InputRequest::GoToStart,
        Code::End | Code::Ctrl('e') => InputRequest::GoToEnd,
        Code::Ctrl('w') => InputRequest::DeletePrevWord,
        Code::Ctrl('u') => InputRequest::DeleteFromStart,
        Code::Ctrl('k') => InputRequest::DeleteTillEnd,
        _ => return None,
    })
}
