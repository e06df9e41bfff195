//! One frame in the making: ratatui's buffer, the session's look, and where clicks and the cursor go.

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::Color,
    text::{Line, Text},
    widgets::{Clear, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::{Ink, Look, art, ascii, linux_console};

pub struct Surface<'a> {
    pub look: &'a Look,
    pub buffer: &'a mut Buffer,
    pub cursor: Option<Position>,
    /// The part of the page that fades behind a pop-up.
    pub(super) body: Rect,
    /// The line between the title and the status, for a screen that has a use for it.
    pub rule: Rect,
    targets: Vec<(Rect, usize)>,
}

impl<'a> Surface<'a> {
    pub fn new(look: &'a Look, buffer: &'a mut Buffer) -> Self {
        Self { look, buffer, cursor: None, body: Rect::ZERO, rule: Rect::ZERO, targets: Vec::new() }
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    /// Draws what fits, so that no screen has to guard against a small window.
    pub fn draw(&mut self, widget: impl Widget, area: Rect) {
        let area = area.intersection(self.area());
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    pub fn line(&mut self, area: Rect, line: impl Into<Line<'a>>) {
        self.draw(line.into(), area);
    }

    pub fn lines(&mut self, area: Rect, lines: Vec<Line<'a>>) {
        self.draw(Text::from(lines), area);
    }

    /// Makes room for a pop-up, which also takes the cursor and all the clicks. Words behind it fade.
    pub fn clear(&mut self, area: Rect) {
        self.targets.clear();
        self.cursor = None;
        let faded = self.look.ink(Ink::Dim).not_bold();
        for position in self.body.positions() {
            if self.buffer[position].bg == Color::Reset && !art::is_pixel(&self.buffer[position]) {
                self.buffer[position].set_style(faded);
            }
        }
        for y in area.top()..area.bottom() {
            self.erase_word(y, (0..area.left()).rev());
            self.erase_word(y, area.right()..self.area().right());
        }
        self.draw(Clear, area);
    }

    /// What is left of a word that a pop-up cuts would only puzzle, and half of a wide letter would cover its border.
    fn erase_word(&mut self, y: u16, columns: impl Iterator<Item = u16>) {
        let symbol = |x: u16| self.buffer[(x, y)].symbol();
        let is_wide = |x: u16| symbol(x).width() > 1;
        let is_letter =
            |x: &u16| symbol(*x).starts_with(char::is_alphanumeric) || is_wide(*x) || (*x > 0 && is_wide(x - 1));
        for x in columns.take_while(is_letter).collect::<Vec<u16>>() {
            self.buffer[(x, y)].set_char(' ');
        }
    }

    /// A click in `area` becomes `Event::Choose(number)`.
    pub fn target(&mut self, area: Rect, number: usize) {
        self.targets.push((area, number));
    }

    pub fn target_at(&self, position: Position) -> Option<usize> {
        self.targets.iter().rev().find(|(area, _)| area.contains(position)).map(|(_, number)| *number)
    }

    /// Ends the frame, and tells where the cursor shows.
    pub fn finish(self) -> Option<Position> {
        if self.look.ascii {
            ascii::flatten(self.buffer, self.look.lang);
        } else if self.look.capabilities.is_linux_console {
            linux_console::flatten(self.buffer, self.look.lang);
        }
        self.cursor.filter(|cursor| self.buffer.area.contains(*cursor))
    }
}
