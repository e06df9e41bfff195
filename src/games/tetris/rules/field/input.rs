//! One step of a piece, by what made it.

use crate::games::tetris::rules::Step;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Press(Step),
    /// A repeat that the rules have timed.
    Repeat(Step),
    /// One that the keyboard has.
    Echo(Step),
}

impl Input {
    pub fn step(self) -> Step {
        let (Self::Press(step) | Self::Repeat(step) | Self::Echo(step)) = self;
        step
    }
}
