//! What makes a clear worth more than its rows.

use super::Spin;

/// What makes a clear worth more in modern scoring and in versus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Feats {
    pub spin: Spin,
    pub back_to_back: bool,
    /// Clears in a row before this one.
    pub combo: u32,
    pub perfect: bool,
}

/// What earlier clears leave for the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Momentum {
    /// Pieces in a row that have cleared something.
    pub streak: u32,
    pub last_clear_was_hard: bool,
}

impl Momentum {
    /// Accounts for a placed piece.
    pub fn feats(&mut self, rows: u32, spin: Spin, perfect: bool) -> Feats {
        if rows == 0 {
            self.streak = 0;
            return Feats { spin, ..Feats::default() };
        }
        let hard = rows >= 4 || spin != Spin::None;
        let feats = Feats { spin, back_to_back: hard && self.last_clear_was_hard, combo: self.streak, perfect };
        *self = Self { streak: self.streak + 1, last_clear_was_hard: hard };
        feats
    }
}
