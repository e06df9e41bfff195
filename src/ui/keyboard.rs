//! Which keys are down, where a terminal tells. A hold may begin on one screen and end on another.

use super::{Code, Key, Phase};

/// More than there are fingers.
const MOST_HELD: usize = 16;

#[derive(Default)]
pub struct Keyboard {
    held: Vec<Code>,
}

impl Keyboard {
    /// In the order in which they went down.
    pub fn held(&self) -> &[Code] {
        &self.held
    }

    pub fn note(&mut self, Key { code, phase }: Key) {
        match phase {
            Phase::Down | Phase::Repeat if !self.held.contains(&code) && self.held.len() < MOST_HELD => {
                self.held.push(code)
            }
            Phase::Up => self.held.retain(|held| *held != code),
            _ => {}
        }
    }
}
