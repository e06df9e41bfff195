//! One step of a piece, and what caused it.

use crate::games::tetris::rules::Step;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Press(Step),
    /// A repeat of a held key, timed by the rules.
    Repeat(Step),
    /// The keyboard's own auto-repeat.
    Echo(Step),
}

impl Input {
    pub fn step(self) -> Step {
        let (Self::Press(step) | Self::Repeat(step) | Self::Echo(step)) = self;
        step
    }
}
