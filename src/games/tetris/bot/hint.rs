//! Advice, as the screen shows it.

use super::path::Placement;
use crate::games::tetris::rules::{Falling, Field};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Place { hold: bool, landed: Falling },
    Undo,
}

impl Hint {
    pub(super) fn of(placement: Placement, field: &Field) -> Self {
        Self::Place { hold: placement.needs_a_hold(field), landed: placement.landed }
    }
}
