//! Animations. Each is a function of a game's own time, so it costs nothing once over and plays in a replay too.

use crate::core::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Off,
    /// Things move, and nothing flashes.
    Calm,
    Full,
}

/// The game's time, and how much animation is allowed.
#[derive(Clone, Copy)]
pub struct Moment {
    pub now: Millis,
    pub motion: Motion,
}

#[derive(Clone, Copy)]
pub struct Animation {
    pub frames: usize,
    pub frame_time: Millis,
}

impl Animation {
    /// The frame that shows, if the animation that began at `start` still runs.
    pub fn frame(self, start: Millis, moment: Moment) -> Option<usize> {
        let frame = moment.now.checked_sub(start)? / self.frame_time;
        (moment.motion != Motion::Off && frame < self.frames as u64).then_some(frame as usize)
    }

    /// When that frame gives way to the next, or to none.
    pub fn next_frame(self, start: Millis, moment: Moment) -> Option<Millis> {
        self.frame(start, moment).map(|frame| start + (frame as u64 + 1) * self.frame_time)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_animation_asks_for_each_frame_once_and_then_for_nothing() {
        let animation = Animation { frames: 2, frame_time: 40 };
        let at = |now, motion| {
            let moment = Moment { now, motion };
            animation.frame(100, moment).zip(animation.next_frame(100, moment))
        };
        let seen = [99, 100, 139, 140, 180].map(|now| at(now, Motion::Calm));
        assert_eq!(seen, [None, Some((0, 140)), Some((0, 140)), Some((1, 180)), None]);
        assert_eq!(at(100, Motion::Off), None);
    }
}
