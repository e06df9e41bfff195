//! Hard drops that the player did not mean. They are dropped here, before the rules, so replays and scripts never know.

use std::ops::RangeInclusive;

use crate::engine::Millis;

/// What keyboards wait before their first repeat, and then between repeats. Keys from one write come closer than that.
const REPEAT_DELAY: RangeInclusive<Millis> = 180..=1100;
const REPEAT_GAP: RangeInclusive<Millis> = 8..=125;
/// A held key has been let go after this long without a repeat.
const LET_GO: Millis = 160;

/// A terminal that reports no releases sends a held key as taps: one, a long wait, and then many in quick succession.
#[derive(Clone, Copy, Default)]
enum Rhythm {
    #[default]
    Free,
    /// The last tap came this long after the one before, as a first repeat would.
    Suspect(Millis),
    Held {
        gap: Millis,
    },
}

#[derive(Clone, Default)]
pub struct DropGuard {
    last_tap: Option<Millis>,
    rhythm: Rhythm,
    locked_at: Option<Millis>,
}

impl DropGuard {
    pub fn note_lock(&mut self, at: Millis) {
        self.locked_at = Some(at);
    }

    /// Another key takes over the keyboard's repeat.
    pub fn note_other_key(&mut self) {
        self.last_tap = None;
    }

    /// The drop was meant for a piece that locked by itself within the last `window`.
    pub fn is_late(&self, now: Millis, window: Millis) -> bool {
        self.locked_at.is_some_and(|at| now < at + window)
    }

    /// Hears a tap of the drop key, and tells whether it is the keyboard's own repeat.
    pub fn is_repeat(&mut self, now: Millis) -> bool {
        let since = self.last_tap.replace(now).map(|last| now - last);
        self.rhythm = match (self.rhythm, since) {
            (Rhythm::Held { gap }, Some(since)) if since <= LET_GO.max(2 * gap) => self.rhythm,
            (Rhythm::Suspect(delay), Some(gap)) if REPEAT_GAP.contains(&gap) && 3 * gap <= delay => {
                Rhythm::Held { gap }
            }
            (_, Some(delay)) if REPEAT_DELAY.contains(&delay) => Rhythm::Suspect(delay),
            _ => Rhythm::Free,
        };
        matches!(self.rhythm, Rhythm::Held { .. })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drops(times: impl IntoIterator<Item = Millis>) -> usize {
        let mut guard = DropGuard::default();
        times.into_iter().filter(|time| !guard.is_repeat(*time)).count()
    }

    fn held(from: Millis, delay: Millis, gap: Millis) -> impl Iterator<Item = Millis> {
        [from].into_iter().chain((0..40).map(move |repeat| from + delay + repeat * gap))
    }

    #[test]
    fn a_held_key_drops_two_pieces_on_any_usual_keyboard() {
        for (delay, gap) in [(500, 33), (660, 40), (250, 33), (500, 83), (225, 30), (1000, 100), (200, 15)] {
            assert_eq!(drops(held(0, delay, gap)), 2, "{delay} ms, then every {gap} ms");
        }
    }

    #[test]
    fn repeats_that_a_link_bunches_are_still_repeats_and_a_new_press_counts() {
        assert_eq!(drops([0, 500, 533, 640, 640, 640, 670, 900]), 3);
        assert_eq!(drops(held(0, 500, 33).chain(held(5000, 500, 33))), 4);
    }

    #[test]
    fn one_write_or_an_even_pace_all_count() {
        for pace in [0, 1, 10, 33, 100, 200, 500] {
            assert_eq!(drops((0..30).map(|count| 700 + count * pace)), 30, "every {pace} ms");
        }
        assert_eq!(drops([0, 500, 500, 500, 500]), 5);
    }
}
