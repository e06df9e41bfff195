//! A game on its page, as players, watchers and replays all see it.

use ratatui::layout::Rect;

use crate::{
    engine::Millis,
    games::{GameSpec, LiveGame, Viewer},
    ui::{Canvas, Legend, Motion},
};

/// Thinking time counts for no more than this in a turn-based game, which keeps its replay brisk.
pub const LONGEST_THOUGHT: Millis = 1500;

#[derive(Clone, Copy)]
pub struct Stage<'a> {
    pub spec: &'a GameSpec,
    pub game: &'a dyn LiveGame,
}

impl Stage<'_> {
    /// Nothing but an effect is due until somebody acts.
    pub fn is_at_rest(self) -> bool {
        self.game.next_change(Motion::Off).is_none()
    }

    /// Gives the room for the result.
    pub fn draw(self, canvas: &mut Canvas, viewer: Viewer, status: &str, legend: &Legend) -> Rect {
        let body = canvas.stage(self.game.smallest().height, &self.spec.heading(canvas.look.lang), status, legend);
        self.game.draw(viewer, canvas, body)
    }
}
