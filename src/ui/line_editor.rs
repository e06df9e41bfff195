//! A one-line text field.

use ratatui::{
    layout::{Position, Rect},
    widgets::Paragraph,
};
use tui_input::{Input, InputRequest};
use unicode_normalization::UnicodeNormalization;

use super::{Code, Event, Surface, format};

/// The limit is far above any valid answer, so that a long input is refused and not cut down to a valid one.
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
            (Event::Paste(text), _) => self.insert(text.chars()),
            (_, Some(Code::Char(letter))) => self.insert([letter].into_iter()),
            (_, Some(code)) => {
                if let Some(request) = request(code) {
                    self.input.handle(request);
                }
            }
            _ => {}
        }
    }

    pub fn draw(&self, surface: &mut Surface, area: Rect) {
        let scroll = self.input.visual_scroll(usize::from(area.width.saturating_sub(1)));
        surface.draw(Paragraph::new(self.text()).scroll((0, scroll as u16)), area);
        surface.cursor = Some(Position::new(area.x + self.input.visual_cursor().saturating_sub(scroll) as u16, area.y));
    }

    /// Some systems send a Hangul syllable or an accented letter in parts, which are composed as they come.
    fn insert(&mut self, letters: impl Iterator<Item = char>) {
        let room = self.most_chars.saturating_sub(self.text().chars().count());
        let spaced = letters.map(|letter| if letter.is_whitespace() { ' ' } else { letter });
        let added = spaced.filter(|letter| !format::is_control(*letter) && *letter != '\u{feff}').take(room);
        let before: String = self.text().chars().take(self.input.cursor()).chain(added).nfc().collect();
        let after: String = self.text().chars().skip(self.input.cursor()).collect();
        let cursor = before.chars().count();
        self.input = Input::new(before + &after).with_cursor(cursor);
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hangul_in_parts_is_composed_at_the_cursor_as_it_is_typed_or_pasted() {
        let mut editor = LineEditor::holding("!", 8);
        editor.handle(&Event::tap(Code::Home));
        let seen = ['\u{1100}', '\u{1175}', '\u{11b7}'].map(|part| {
            editor.handle(&Event::tap(Code::Char(part)));
            editor.text().to_string()
        });
        assert_eq!(seen, ["\u{1100}!", "기!", "김!"]);
        editor.handle(&Event::Paste("철수".nfd().collect()));
        editor.handle(&Event::tap(Code::Backspace));
        assert_eq!(editor.text(), "김철!");
    }
}
