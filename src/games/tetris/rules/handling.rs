//! A player's timing of held keys.

/// A player's timing, in milliseconds. An interval of 0 goes all the way at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    /// The delay from a press of left or right to its first repeat.
    pub das: u16,
    /// The interval between repeats of left or right.
    pub arr: u16,
    /// The interval between the rows of a held soft drop.
    pub soft_drop: u16,
}

impl Handling {
    /// Every game starts with this handling, so changing it would break replays.
    pub const USUAL: Self = Self { das: 167, arr: 33, soft_drop: 33 };
}
