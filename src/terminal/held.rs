//! Makes sure that every key that goes down comes up as the same key, even if its release is lost.

use crate::{
    core::Millis,
    ui::{Code, Event, Key, Phase},
};

/// A repeating key counts as released after this much silence, unless another key has taken over the repeat.
const AFTER_REPEATS: Millis = 750;
/// Until the terminal has reported a release, a key that does not start to repeat within this time counts as released.
const BEFORE_FIRST_REPEAT: Millis = 1200;
/// Any other key waits for its release. This timeout only bounds the harm if that is lost.
const AFTER_ANY_KEY: Millis = 10_000;
const MOST_KEYS: usize = 16;

/// A key by its place on the keyboard, which Shift and Ctrl do not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyPosition {
    Numbered(u32),
    Named(Code),
}

struct Held {
    place: KeyPosition,
    /// What the key meant when it went down.
    code: Code,
    /// When the key counts as released, if a lack of repeats can show that.
    until: Option<Millis>,
}

#[derive(Default)]
pub struct HeldKeys {
    keys: Vec<Held>,
    has_seen_release: bool,
    heard_at: Millis,
}

impl HeldKeys {
    /// Records a key report, and returns the key that it is about. A key with no code, such as Alt, still takes over
    /// the repeat.
    pub fn note(&mut self, place: KeyPosition, code: Option<Code>, phase: Phase, now: Millis) -> Option<Key> {
        self.heard_at = now;
        self.has_seen_release |= phase == Phase::Up;
        let earlier = self.keys.extract_if(.., |held| held.place == place).next();
        let code = match (earlier, phase) {
            (Some(held), Phase::Repeat | Phase::Up) => Some(held.code),
            _ => code,
        };
        if matches!(phase, Phase::Down | Phase::Up) {
            // On some systems even the release of another key ends the repeat.
            for held in &mut self.keys {
                held.until = None;
            }
        }
        let key = Key { code: code?, phase };
        let until = match phase {
            Phase::Down if self.has_seen_release => None,
            Phase::Down => Some(now + BEFORE_FIRST_REPEAT),
            Phase::Repeat => Some(now + AFTER_REPEATS),
            Phase::Tap | Phase::HeldTap | Phase::Up => return Some(key),
        };
        if self.keys.len() < MOST_KEYS {
            self.keys.push(Held { place, code: key.code, until });
        }
        Some(key)
    }

    pub fn due(&self) -> Option<Millis> {
        self.keys.iter().map(|held| held.until.unwrap_or(self.heard_at + AFTER_ANY_KEY)).min()
    }

    pub fn release_overdue(&mut self, now: Millis) -> impl Iterator<Item = Event> {
        let last_chance = self.heard_at + AFTER_ANY_KEY;
        let overdue = self.keys.extract_if(.., move |held| held.until.unwrap_or(last_chance) <= now);
        overdue.map(|held| Event::Key(Key { code: held.code, phase: Phase::Up }))
    }
}
