//! What every deal has in common: bags of seven, and the length of the preview.

use super::Kind;
use crate::core::Chance;

pub const PREVIEWS: usize = 5;

/// The first `count` pieces of fresh bags.
pub fn first_pieces(count: usize, chance: &mut Chance) -> Vec<Kind> {
    let mut pieces = Vec::new();
    while pieces.len() < count {
        let mut bag = Kind::TETROMINOES;
        chance.shuffle(&mut bag);
        pieces.extend(bag);
    }
    pieces.truncate(count);
    pieces
}
