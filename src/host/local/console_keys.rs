//! The keys of the Windows console, as crossterm reports them. Nothing here calls Windows, so it is tested everywhere.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::ui::{Code, Key, Phase};

#[derive(Default)]
pub struct ConsoleKeys {
    /// The console reports a repeat as another press of the key that is down.
    latest_down: Option<Code>,
}

impl ConsoleKeys {
    pub fn read(&mut self, event: KeyEvent) -> Option<Key> {
        let code = code(event)?;
        if event.kind == KeyEventKind::Release {
            // A release counts even with Alt, which may have gone down after the key did.
            if self.latest_down == Some(code) {
                self.latest_down = None;
            }
            return Some(Key { code, phase: Phase::Up });
        }
        if is_a_character_with_alt(event) {
            return None;
        }
        let is_repeat = self.latest_down.replace(code) == Some(code);
        Some(Key { code, phase: if is_repeat { Phase::Repeat } else { Phase::Down } })
    }
}

/// AltGr comes as Ctrl and Alt together. It types signs and accented letters, and never a plain letter or digit.
fn is_a_character_with_alt(KeyEvent { code, modifiers, .. }: KeyEvent) -> bool {
    let KeyCode::Char(letter) = code else { return false };
    let is_by_alt_gr = modifiers.contains(KeyModifiers::CONTROL) && !letter.is_ascii_alphanumeric();
    modifiers.contains(KeyModifiers::ALT) && !is_by_alt_gr
}

fn code(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<Code> {
    let has_ctrl = modifiers.contains(KeyModifiers::CONTROL) && !modifiers.contains(KeyModifiers::ALT);
    match code {
        KeyCode::Char(letter) if has_ctrl => Some(Code::Ctrl(letter.to_ascii_lowercase())),
        KeyCode::Char(letter) => Some(Code::Char(letter)),
        KeyCode::F(number) => Some(Code::Function(number)),
        // Crossterm's names for the other keys are the same as ours.
        named => format!("{named:?}").parse().ok(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn alt_with_a_character_is_ignored_and_alt_gr_types() {
        let (ctrl, alt, shift) = (KeyModifiers::CONTROL, KeyModifiers::ALT, KeyModifiers::SHIFT);
        for (letter, modifiers, expected) in [
            ('q', alt, None),
            ('?', alt | shift, None),
            ('q', ctrl | alt, None),
            ('@', ctrl | alt, Some(Code::Char('@'))),
            ('C', ctrl | shift, Some(Code::Ctrl('c'))),
            ('Q', shift, Some(Code::Char('Q'))),
        ] {
            let key = ConsoleKeys::default().read(KeyEvent::new(KeyCode::Char(letter), modifiers));
            assert_eq!(key.map(|key| key.code), expected, "{letter} with {modifiers:?}");
        }
    }

    #[test]
    fn a_held_key_repeats_and_comes_up_even_under_alt() {
        let press = KeyEvent::from(KeyCode::Char('h'));
        let release = KeyEvent::new_with_kind(press.code, KeyModifiers::ALT, KeyEventKind::Release);
        let mut keys = ConsoleKeys::default();
        let phases = [press, press, release, press].map(|event| keys.read(event).unwrap().phase);
        assert_eq!(phases, [Phase::Down, Phase::Repeat, Phase::Up, Phase::Down]);
    }
}
