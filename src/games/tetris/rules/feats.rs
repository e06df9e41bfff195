//! What makes a clear worth more than its rows.

use super::Spin;

/// The bonuses of one clear, in modern scoring and in versus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Feats {
    pub spin: Spin,
    pub back_to_back: bool,
    /// The number of consecutive clears before this one.
    pub combo: u32,
    pub perfect: bool,
}

/// The combo and back-to-back state that carries over to the next clear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Momentum {
    /// The number of consecutive pieces that have cleared a row.
    pub streak: u32,
    /// A difficult clear is a spin, or four rows or more.
    pub last_clear_was_difficult: bool,
}

impl Momentum {
    /// Records a placed piece, and returns the feats of its clear.
    pub fn feats(&mut self, rows: u32, spin: Spin, perfect: bool) -> Feats {
        if rows == 0 {
            self.streak = 0;
            return Feats { spin, ..Feats::default() };
        }
        let is_difficult = rows >= 4 || spin != Spin::None;
        let back_to_back = is_difficult && self.last_clear_was_difficult;
        let feats = Feats { spin, back_to_back, combo: self.streak, perfect };
        *self = Self { streak: self.streak + 1, last_clear_was_difficult: is_difficult };
        feats
    }
}
