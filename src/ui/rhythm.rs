//! A terminal that reports no releases sends a held key as taps: one, a long wait, and then many in quick succession.

use std::ops::RangeInclusive;

use super::{Code, Key, Phase};

/// What keyboards wait, in milliseconds, before their first repeat and then between repeats.
const REPEAT_DELAY: RangeInclusive<u64> = 180..=1100;
const REPEAT_GAP: RangeInclusive<u64> = 8..=125;
/// A held key has been let go after this long without a repeat.
const LET_GO: u64 = 160;
/// A slow link may deliver this many repeats together with the first. More than that must come from a script.
const MOST_BUNCHED: u8 = 2;

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    Free,
    /// A tap came `delay` after the one before, as a first repeat would.
    Suspect {
        delay: u64,
        bunched: u8,
    },
    Held {
        gap: u64,
    },
}

/// Detects held keys by their timing. It sees every key of a session, since a hold may outlast a screen.
#[derive(Default)]
pub struct Rhythm {
    last: Option<(Code, u64)>,
    state: State,
}

impl Rhythm {
    /// Returns the key, marked as `HeldTap` if it is the keyboard's own repeat.
    pub fn mark(&mut self, key: Key, now: u64) -> Key {
        if key.phase != Phase::Tap {
            return key;
        }
        self.state = match self.last.replace((key.code, now)) {
            Some((code, at)) if code == key.code => self.state.after(now - at),
            _ => State::Free,
        };
        if matches!(self.state, State::Held { .. }) { Key { phase: Phase::HeldTap, ..key } } else { key }
    }
}

impl State {
    fn after(self, since: u64) -> Self {
        match self {
            Self::Held { gap } if since <= LET_GO.max(2 * gap) => self,
            Self::Suspect { delay, bunched } if since < *REPEAT_GAP.start() && bunched < MOST_BUNCHED => {
                Self::Suspect { delay, bunched: bunched + 1 }
            }
            Self::Suspect { delay, .. } if REPEAT_GAP.contains(&since) && 3 * since <= delay => {
                Self::Held { gap: since }
            }
            _ if REPEAT_DELAY.contains(&since) => Self::Suspect { delay: since, bunched: 0 },
            _ => Self::Free,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn presses(times: impl IntoIterator<Item = u64>) -> usize {
        let mut rhythm = Rhythm::default();
        let tap = Key { code: Code::Char(' '), phase: Phase::Tap };
        times.into_iter().filter(|time| rhythm.mark(tap, *time) == tap).count()
    }

    fn held(from: u64, delay: u64, gap: u64) -> impl Iterator<Item = u64> {
        [from].into_iter().chain((0..40).map(move |repeat| from + delay + repeat * gap))
    }

    #[test]
    fn a_held_key_counts_twice_on_any_usual_keyboard() {
        for (delay, gap) in [(500, 33), (660, 40), (250, 33), (500, 83), (225, 30), (1000, 100), (200, 15)] {
            assert_eq!(presses(held(0, delay, gap)), 2, "{delay} ms, then every {gap} ms");
        }
    }

    #[test]
    fn repeats_that_a_link_bunches_are_still_repeats_and_a_new_press_counts() {
        assert_eq!(presses([0, 500, 533, 640, 640, 640, 670, 900]), 3);
        assert_eq!(presses([0, 533, 533, 567, 600, 633]), 3);
        assert_eq!(presses(held(0, 500, 33).chain(held(5000, 500, 33))), 4);
    }

    #[test]
    fn one_write_or_an_even_pace_all_count() {
        for pace in [0, 1, 10, 33, 100, 200, 500] {
            assert_eq!(presses((0..30).map(|count| 700 + count * pace)), 30, "every {pace} ms");
        }
        assert_eq!(presses([0, 500, 500, 500, 500, 550]), 6);
    }
}
