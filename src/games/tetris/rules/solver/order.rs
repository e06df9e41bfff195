//! An order of pieces, packed into one number.

use crate::games::tetris::rules::Kind;

const BITS_A_PIECE: u32 = 3;
const MOST_PIECES: usize = (u64::BITS / BITS_A_PIECE) as usize;

/// Up to 21 tetrominoes, the first in the lowest bits. Hold lets a player play either of the first two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Order(u64);

impl Order {
    pub fn of(kinds: &[Kind]) -> Self {
        kinds.iter().take(MOST_PIECES).rev().fold(Self::default(), |order, kind| order.led_by(*kind))
    }

    /// Takes the pieces that a clear of `pieces` pieces can use, which are one more because of hold.
    pub fn for_a_clear_of(pieces: usize, kinds: &[Kind]) -> Self {
        Self::of(&kinds[..kinds.len().min(pieces + 1)])
    }

    fn led_by(self, kind: Kind) -> Self {
        Self(self.0 << BITS_A_PIECE | (kind as u64 + 1))
    }

    fn split_first(self) -> Option<(Kind, Self)> {
        let index = (self.0 % (1 << BITS_A_PIECE)).checked_sub(1)?;
        Some((Kind::TETROMINOES[index as usize], Self(self.0 >> BITS_A_PIECE)))
    }

    /// Each piece that can be played now, with the order that is then left.
    pub fn choices(self) -> impl Iterator<Item = (Kind, Self)> {
        let first = self.split_first();
        let second = first.and_then(|(held, rest)| {
            let (kind, rest) = rest.split_first()?;
            if kind == held { None } else { Some((kind, rest.led_by(held))) }
        });
        first.into_iter().chain(second)
    }
}
