//! A game on its page, as players, watchers and replays all see it.

use ratatui::layout::Rect;

use crate::{
    core::Millis,
    interface::{GameSpec, LiveGame, Viewer},
    ui::{Legend, Motion, Surface},
};

/// Thinking time counts for no more than this in a turn-based game, which keeps its replay brisk.
pub const LONGEST_THOUGHT: Millis = 1500;

#[derive(Clone, Copy)]
pub struct GameDisplay<'a> {
    pub spec: &'a GameSpec,
    pub game: &'a dyn LiveGame,
}

impl GameDisplay<'_> {
    /// Whether only effects can change until somebody acts.
    pub fn is_at_rest(self) -> bool {
        self.game.next_change(Motion::Off).is_none()
    }

    /// Returns the area that is left free for the result.
    pub fn draw(self, surface: &mut Surface, viewer: Viewer, status: &str, legend: Legend) -> Rect {
        let body =
            surface.wide_page(self.game.smallest().height, &self.spec.heading(surface.look.lang), status, legend);
        self.game.draw(viewer, surface, body)
    }
}
