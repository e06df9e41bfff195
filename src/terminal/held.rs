//! Makes sure that every key that goes down comes up as the same key, even if its release is lost.

use crate::{
    core::Millis,
    ui::{Code, Event, Key, Phase},
};

/// A key that was repeating and has stopped is up, unless another has taken the repeat from it.
const AFTER_REPEATS: Millis = 750;
/// While no release has ever come, a key that does not start to repeat within the longest usual delay is up.
const UNPROVEN: Millis = 1200;
/// Otherwise its release is trusted to come. This only bounds the harm if it does not.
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
    /// What it meant when it went down.
    code: Code,
    /// When it counts as released, if its silence can show that.
    until: Option<Millis>,
}

#[derive(Default)]
pub struct HeldKeys {
    keys: Vec<Held>,
    has_seen_release: bool,
    heard_at: Millis,
}

impl HeldKeys {
    /// Gives the key that this report is about. A key that means nothing, such as Alt, still takes over the repeat.
    pub fn note(&mut self, place: KeyPosition, code: Option<Code>, phase: Phase, now: Millis) -> Option<Key> {
        self.heard_at = now;
        self.has_seen_release |= phase == Phase::Up;
        let earlier = self.keys.extract_if(.., |held| held.place == place).next();
        let code = earlier.filter(|_| matches!(phase, Phase::Repeat | Phase::Up)).map(|held| held.code).or(code);
        if matches!(phase, Phase::Down | Phase::Up) {
            // On some systems even the release of another key ends the repeat.
            self.keys.iter_mut().for_each(|held| held.until = None);
        }
        let key = Key { code: code?, phase };
        let until = match phase {
            Phase::Down => (!self.has_seen_release).then_some(now + UNPROVEN),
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
