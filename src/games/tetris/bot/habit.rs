//! Where a bot likes to put its pieces. Bots in one game get the same pieces, so without habits they would all make the
//! same moves.

use crate::games::tetris::rules::{Falling, MOST_SEATS, WIDTH};

/// How much a bot likes each column. The likings are small, so that they decide only between moves that are nearly as
/// good.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Habit([i32; WIDTH as usize]);

const HABITS: [Habit; MOST_SEATS - 1] = [
    Habit::NONE,
    Habit([4, 3, 2, 1, 0, 0, -1, -2, -3, -4]),
    Habit([-4, -3, -2, -1, 0, 0, 1, 2, 3, 4]),
    Habit([-4, -2, 0, 2, 4, 4, 2, 0, -2, -4]),
    Habit([4, 2, 0, -2, -4, -4, -2, 0, 2, 4]),
];

impl Habit {
    pub const NONE: Self = Self([0; WIDTH as usize]);

    /// `number` counts a game's bots from 0.
    pub fn of_bot(number: usize) -> Self {
        HABITS[number]
    }

    pub fn liking_for(&self, landed: Falling) -> i32 {
        landed.cells().map(|(x, _)| self.0[x as usize]).sum()
    }
}
