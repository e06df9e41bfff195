//! A session's frames: whole, or only the parts that can have changed.

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
};

use super::Session;
use crate::ui::{Surface, t};

impl Session {
    /// Draws into `buffer`, and tells where the cursor shows.
    pub fn draw(&mut self, buffer: &mut Buffer) -> Option<Position> {
        self.surface(buffer).finish()
    }

    fn surface<'a>(&'a self, buffer: &'a mut Buffer) -> Surface<'a> {
        buffer.resize(Rect::from((Position::ORIGIN, self.size)));
        buffer.reset();
        let mut surface = Surface::new(&self.cx.look, buffer);
        if let Some(needed) = self.missing_room() {
            surface.too_small(needed, self.meanwhile());
        } else if let Some(screen) = self.screens.last() {
            screen.draw(&mut surface);
            let loading = self.is_load_slow().then(|| self.cx.look.say(t!("Loading...", "불러오는 중...")));
            if let Some(notice) = loading.or(self.cx.notice()) {
                surface.banner(notice);
            }
        }
        surface
    }

    /// Drawing is what places things, so a click is traced by drawing again.
    pub(super) fn target_at(&self, position: Position) -> Option<usize> {
        self.surface(&mut Buffer::default()).target_at(position)
    }
}
