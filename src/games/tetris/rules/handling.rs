//! A player's timing of held keys.

/// A player's timing, in milliseconds. An interval of 0 goes all the way at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    /// From a press of left or right to its first repeat.
    pub das: u16,
    /// Between those repeats.
    pub arr: u16,
    /// Between the rows of a held soft drop.
    pub soft_drop: u16,
}

impl Handling {
    /// In force until a game's record says otherwise, so it can never change.
    pub const USUAL: Self = Self { das: 167, arr: 33, soft_drop: 33 };
}
