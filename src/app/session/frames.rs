//! A session's frames: whole, or only the parts that can have changed.

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect, Size},
};

use super::Session;
use crate::{
    games::{Backdrop, LiveGame},
    ui::{Capabilities, LiveParts, Surface, t},
};

/// The last whole frame, if it can be touched up.
pub struct Drawn {
    backdrop: Backdrop,
    size: Size,
    capabilities: Capabilities,
    live: LiveParts,
}

impl Session {
    /// Draws into `buffer`, and tells where the cursor shows.
    pub fn draw(&mut self, buffer: &mut Buffer) -> Option<Position> {
        let mut surface = self.surface(buffer);
        let (live, cursor) = (std::mem::take(&mut surface.live), surface.finish());
        let (size, capabilities) = (self.size, self.cx.look.capabilities);
        self.drawn = self.backdrop().map(|(backdrop, _)| Drawn { backdrop, size, capabilities, live });
        cursor
    }

    /// If all around them is as it was last drawn, draws only some parts, and tells which. The rest of `buffer` means nothing.
    pub fn touch_up(&mut self, buffer: &mut Buffer) -> Option<Vec<Rect>> {
        let (drawn, (backdrop, game)) = (self.drawn.as_ref()?, self.backdrop()?);
        if (&drawn.backdrop, drawn.size, drawn.capabilities) != (&backdrop, self.size, self.cx.look.capabilities) {
            return None;
        }
        let mut surface = Surface::new(&self.cx.look, buffer);
        game.touch_up(&mut surface, &drawn.live);
        let LiveParts { in_motion, touched, .. } = std::mem::take(&mut surface.live);
        surface.finish();
        self.drawn.as_mut()?.live.in_motion = in_motion;
        Some(touched)
    }

    fn backdrop(&self) -> Option<(Backdrop, &dyn LiveGame)> {
        let is_uncovered = self.cx.notice().is_none() && self.loading_since.is_none() && self.missing_room().is_none();
        self.screens.last().filter(|_| is_uncovered)?.backdrop()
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
