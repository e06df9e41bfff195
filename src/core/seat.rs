//! A place at a game. The rules know seats, and never who fills them.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seat(usize);

impl Seat {
    pub const FIRST: Self = Self(0);

    pub fn all(count: usize) -> impl Iterator<Item = Self> {
        (0..count).map(Self)
    }

    /// The seat that people and files call `number`, counting from 1.
    pub fn numbered(number: usize) -> Option<Self> {
        number.checked_sub(1).map(Self)
    }

    pub fn number(self) -> usize {
        self.0 + 1
    }

    pub fn index(self) -> usize {
        self.0
    }

    /// The next seat in a game of `count` seats, wrapping around.
    pub fn next(self, count: usize) -> Self {
        Self((self.0 + 1) % count)
    }
}
