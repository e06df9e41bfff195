//! Finds where each of a player's decisions begins in a record, so that a replay can step from one to the next.

use super::playable::Playable;
use crate::core::{Millis, Move, Seat, Stepper};

/// A position in a record. The time alone is not enough, since several moves may share one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct RecordPosition {
    pub at: Millis,
    pub moves: usize,
}

#[derive(Clone, Copy, Default)]
pub struct Decision {
    pub position: RecordPosition,
    /// One of the events that followed from the decision passed the caller's test.
    pub is_marked: bool,
}

/// `start` is the game before its first move.
pub fn decisions<G: Playable>(
    start: &G,
    seat: Seat,
    moves: &[Move],
    clock: Millis,
    marks: impl Fn(&G::Event) -> bool,
) -> Vec<Decision> {
    let mut found = Vec::new();
    let mut open = Decision::default();
    let mut open_number = start.decision(seat);
    let mut stepper = Stepper::new(start, moves, clock);
    while let Some(events) = stepper.step() {
        open.is_marked |= events.iter().any(&marks);
        let game = stepper.run.game();
        let number = game.decision(seat);
        if number.is_some() && number != open_number {
            open_number = number;
            found.push(open);
            let position = RecordPosition { at: game.now(), moves: stepper.run.moves().len() };
            open = Decision { position, is_marked: false };
        }
    }
    found.push(open);
    found
}
