//! Draws a session's top screen, and whatever covers it.

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
};

use super::Session;
use crate::ui::{Frame, Surface, t};

impl Session {
    pub fn draw(&self, frame: &mut Frame) {
        frame.draw(self.size, &self.cx.look, |surface| self.draw_on(surface));
    }

    /// Click targets are set while drawing, so this draws again to find the one that was clicked.
    pub(super) fn target_at(&self, position: Position) -> Option<usize> {
        let mut buffer = Buffer::empty(Rect::from((Position::ORIGIN, self.size)));
        let mut surface = Surface::new(&self.cx.look, &mut buffer);
        self.draw_on(&mut surface);
        surface.target_at(position)
    }

    fn draw_on(&self, surface: &mut Surface) {
        if let Some(needed) = self.missing_room() {
            return surface.too_small(needed, self.meanwhile());
        }
        let Some(screen) = self.screens.last() else { return };
        screen.draw(surface);
        if self.is_load_slow() {
            surface.banner(self.cx.look.say(t!("Loading...", "불러오는 중...")));
        } else if let Some(notice) = self.cx.notice() {
            surface.banner(notice);
        }
    }
}
