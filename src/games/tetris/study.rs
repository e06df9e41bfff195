//! Tetris for the player who studies it.

use super::rules::Tetris;
use crate::{
    engine::Seat,
    games::{Splits, Study},
};

pub const STUDY: Study<Tetris> = Study { splits };

fn splits(game: &Tetris, seat: Seat) -> Option<Splits> {
    game.rules.race_length()?;
    Some(Splits { division: game.division(), times: game.field_of(seat).stats.splits.clone() })
}
