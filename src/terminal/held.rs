//! Makes sure that every key that goes down also comes up, even if its release is lost.

use crate::{
    engine::Millis,
    ui::{Code, Event, Key, Phase},
};

/// Longer than the usual wait before a keyboard's first repeat.
const WITHOUT_REPEAT: Millis = 750;
/// Keyboards repeat only the latest key, so the silence of an earlier one proves less.
const BEHIND_ANOTHER: Millis = 2000;
const MOST_KEYS: usize = 16;

#[derive(Default)]
pub struct HeldKeys {
    /// Each with the time at which it counts as released.
    keys: Vec<(Code, Millis)>,
    latest: Option<Code>,
}

impl HeldKeys {
    pub fn note(&mut self, Key { code, phase }: Key, now: Millis) {
        self.keys.retain(|(held, _)| *held != code);
        if phase == Phase::Down {
            let overtaken = self.keys.iter_mut().filter(|(held, _)| Some(*held) == self.latest);
            overtaken.for_each(|(_, until)| *until = now + BEHIND_ANOTHER);
            self.latest = Some(code);
        }
        if matches!(phase, Phase::Down | Phase::Repeat) && self.keys.len() < MOST_KEYS {
            self.keys.push((code, now + WITHOUT_REPEAT));
        }
    }

    pub fn due(&self) -> Option<Millis> {
        self.keys.iter().map(|(_, until)| *until).min()
    }

    pub fn release_overdue(&mut self, now: Millis) -> impl Iterator<Item = Event> {
        self.keys
            .extract_if(.., move |(_, until)| *until <= now)
            .map(|(code, _)| Event::Key(Key { code, phase: Phase::Up }))
    }
}
