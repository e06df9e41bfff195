//! Autoplay and hints in a drill. They follow the drill's own way through its task.

use super::{Hint, actions::taps, path::Placement};
use crate::games::tetris::rules::{Action, Drill, DrillKind, Field, Step, finesse, rotation};

fn placement(drill: &Drill, field: &Field) -> Option<Placement> {
    let landed = drill.next_placement(&field.board, &field.pieces_in_hand())?;
    Some(Placement { landed, spin: rotation::spin(&field.board, landed, false) })
}

pub fn hint(drill: &Drill, field: &Field) -> Option<Hint> {
    placement(drill, field).map(|placement| Hint::of(placement, field))
}

/// With no right placement, the piece is dropped where it is, which brings the next task.
pub fn advice(drill: &Drill, field: &Field) -> Vec<Action> {
    let is_untouched = field.falling().is_some_and(|falling| falling == falling.piece.spawned());
    let steps = placement(drill, field).and_then(|placement| {
        if drill.kind == DrillKind::Finesse && is_untouched {
            let path = finesse::shortest(&field.board, placement.landed, field.stats.rotations)?;
            Some([path, &[Step::Hard]].concat())
        } else {
            placement.steps(field)
        }
    });
    taps(steps.unwrap_or_else(|| vec![Step::Hard]))
}
