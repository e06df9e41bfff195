//! A game's numbered choices, picked by their own keys, by arrows and Enter, or by a click.

use crate::ui::{Event, Nav, Prefs, Setting};

/// Nothing is selected until the player moves, so an Enter that follows a number never plays a second move.
#[derive(Clone, Copy, Debug, Default)]
pub struct Selection(Option<usize>);

impl Selection {
    pub fn is_on(self, index: usize) -> bool {
        self.0 == Some(index)
    }

    /// Where the cursor rests. With nothing selected, that is where the first arrow would go.
    pub fn has_cursor(self, index: usize) -> bool {
        self.0.unwrap_or(0) == index
    }

    /// Tells which choice was picked, if any was. There is one choice for each of `keys`.
    pub fn handle(&mut self, event: &Event, prefs: &Prefs, keys: &[&Setting]) -> Option<usize> {
        let count = keys.len();
        let clicked = if let Event::Choose(index) = event { Some(*index).filter(|index| *index < count) } else { None };
        if let Some(index) = clicked.or(keys.iter().position(|key| prefs.binds(key, event.pressed()))) {
            self.0 = None;
            return Some(index);
        }
        self.0 = Some(match (self.0.filter(|index| *index < count), prefs.nav(event)?) {
            (Some(index), Nav::Pick) => return Some(index),
            (Some(index), Nav::Up | Nav::Left) => (index + count - 1) % count,
            (Some(index), Nav::Down | Nav::Right) => (index + 1) % count,
            (None, Nav::Pick | Nav::Up | Nav::Left | Nav::Down | Nav::Right) => 0,
            _ => return None,
        });
        None
    }
}
