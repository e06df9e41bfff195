//! What a mistake cost, in the unit that its mode is about.
//!
//! The strong player values a position in thousandths of a row of attack. The other units are estimates from that.

use crate::{
    core::Millis,
    games::tetris::rules::{Field, Ranking, Scoring},
};

pub const ROW_OF_ATTACK: i32 = 1000;
/// A row with a hole loses about 1,500, and it takes two and a half pieces to make another row.
pub const PIECE: i32 = 600;
/// A Tetris pays 800 for four rows of attack, and where spins pay, a T-spin double pays 1,200.
const CLASSIC_POINTS_A_ROW: u64 = 200;
const MODERN_POINTS_A_ROW: u64 = 300;
const POINTS_ROUNDED_TO: u64 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    TheGame,
    /// Tenths of a row.
    Attack(u64),
    Points(u64),
    /// A race also has the time that those pieces take at the player's pace.
    Pieces(u64, Option<Millis>),
}

impl Cost {
    /// `field` is where the value was lost, and `piece_time` is how long the player takes over a piece.
    pub fn of(lost_value: i32, field: &Field, piece_time: Millis) -> Self {
        let lost = u64::from(lost_value.unsigned_abs());
        let rules = &field.tally.rules;
        let pieces = (lost + PIECE as u64 / 2) / PIECE as u64;
        match rules.ranking {
            Ranking::Attack => Self::Attack(10 * lost / ROW_OF_ATTACK as u64),
            Ranking::Time if rules.line_goal().is_some() => Self::Pieces(pieces, Some(pieces * piece_time)),
            Ranking::Time | Ranking::Endurance | Ranking::Keys | Ranking::Streak => Self::Pieces(pieces, None),
            Ranking::Points => {
                let a_row = if rules.scoring == Scoring::Modern { MODERN_POINTS_A_ROW } else { CLASSIC_POINTS_A_ROW };
                let points = lost * a_row * u64::from(field.tally.level()) / ROW_OF_ATTACK as u64;
                Self::Points(points.next_multiple_of(POINTS_ROUNDED_TO))
            }
        }
    }
}
