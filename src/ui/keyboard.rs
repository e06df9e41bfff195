//! Which keys are down, on terminals that report releases. A hold may begin on one screen and end on another.

use super::{Code, Key, Phase};

/// Nobody can hold more keys than this.
const MOST_HELD: usize = 16;
/// The signs that Shift types on a US keyboard, in the order of `UNSHIFTED`.
const SHIFTED: &str = r#"~!@#$%^&*()_+{}|:"<>?"#;
const UNSHIFTED: &str = r"`1234567890-=[]\;',./";

#[derive(Default)]
pub struct Keyboard {
    held: Vec<Code>,
}

impl Keyboard {
    /// The held keys, in the order in which they went down.
    pub fn held(&self) -> &[Code] {
        &self.held
    }

    /// Strips a modifier that the game has bound from a key that it has also bound. If a game uses both Ctrl and `c`,
    /// pressing them together then plays and does not quit.
    pub fn unmodified(&self, key: Key, is_in_play: impl Fn(Code) -> bool) -> Key {
        let (modifier, plain) = match key.code {
            Code::Ctrl(letter) => (Code::Control, Code::Char(letter)),
            Code::BackTab => (Code::Shift, Code::Tab),
            Code::Char(sign) if let Some(place) = SHIFTED.find(sign) => {
                (Code::Shift, Code::Char(UNSHIFTED.as_bytes()[place].into()))
            }
            _ => return key,
        };
        // A key may outlast the modifier that was down with it.
        let is_plain = match key.phase {
            Phase::Repeat | Phase::Up => self.held.contains(&plain),
            _ => self.held.contains(&modifier) && is_in_play(modifier) && is_in_play(plain) && !is_in_play(key.code),
        };
        if is_plain { Key { code: plain, ..key } } else { key }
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
