//! What the screen remembers of the rules' events, and the effects that follow from them.

use std::sync::Arc;

use super::callout;
use crate::{
    core::{Millis, Seat, earliest},
    games::tetris::{
        bot::tbp::EngineProcess,
        rules::{Award, Cause, Effect, Event, FieldEvent, Landing, MOST_SEATS, Point},
    },
    ui::{Animation, Moment},
};

const AWARDS_KEPT: usize = 6;
/// The sweep lasts as long as full rows flash.
const SWEEP: Animation = Animation { frames: 5, frame_time: 30 };
const BURST: Animation = Animation { frames: 4, frame_time: 55 };
const CALL: Animation = Animation { frames: 1, frame_time: 900 };

#[derive(Clone, Default)]
pub struct View {
    histories: [History; MOST_SEATS],
    /// The splits of the player's best race like this one.
    pub best_splits: Vec<Millis>,
    /// In a paused replay, how the player's piece will land.
    pub coming: Option<Landing>,
    /// The engine that plays the bot's seat. The view keeps its process running.
    pub engine: Option<Arc<EngineProcess>>,
}

/// The recent events of one field.
#[derive(Clone, Default)]
pub struct History {
    /// The latest awards, newest first.
    pub awards: Vec<Award>,
    /// The award with the highest base, which does not depend on the level.
    pub best_award: Option<Award>,
    pub locked_by_itself_at: Option<Millis>,
    /// The latest piece that took more presses than it needed.
    pub fault: Option<Landing>,
    rows_filled_at: Option<Millis>,
    last_box: Point,
    blasted_at: Option<Millis>,
    last_call: Option<(Millis, Cause)>,
}

/// The animations on one field at one moment.
#[derive(Clone, Copy)]
pub struct Effects {
    /// The columns of a full row that are swept away already.
    pub swept: i32,
    /// The centre and the radius of a blast's ring.
    pub burst: Option<(Point, i32)>,
    pub call: Option<Cause>,
}

impl View {
    pub fn on_event(&mut self, Event { seat, at, kind }: Event) {
        let history = &mut self.histories[seat.index()];
        match kind {
            FieldEvent::LockedByItself => history.locked_by_itself_at = Some(at),
            FieldEvent::Began(Effect::Rows) => history.rows_filled_at = Some(at),
            FieldEvent::Began(Effect::Box(centre)) => history.last_box = centre,
            FieldEvent::Began(Effect::AllClear | Effect::Drill(_)) => {}
            FieldEvent::Landed(landing) if landing.shorter.is_some() => history.fault = Some(landing),
            FieldEvent::Landed(_) => {}
            FieldEvent::Undone => *history = History::default(),
            FieldEvent::Paid(award) => history.pay(award, at),
        }
    }

    pub fn of(&self, seat: Seat) -> &History {
        &self.histories[seat.index()]
    }

    pub fn next_frame(&self, moment: Moment) -> Option<Millis> {
        let running = self.histories.iter().flat_map(|history| {
            [(SWEEP, history.rows_filled_at), (BURST, history.blasted_at), (CALL, history.last_call.map(|(at, _)| at))]
        });
        earliest(running.map(|(animation, start)| animation.next_frame(start?, moment)))
    }
}

impl History {
    pub fn effects(&self, moment: Moment) -> Effects {
        let frame = |animation: Animation, start: Option<Millis>| animation.frame(start?, moment);
        Effects {
            swept: frame(SWEEP, self.rows_filled_at).map_or(0, |frame| 2 * frame as i32),
            burst: frame(BURST, self.blasted_at).map(|frame| (self.last_box, frame as i32 + 1)),
            call: match self.last_call {
                Some((at, cause)) if CALL.frame(at, moment).is_some() => Some(cause),
                _ => None,
            },
        }
    }

    fn pay(&mut self, award: Award, at: Millis) {
        self.awards.insert(0, award);
        self.awards.truncate(AWARDS_KEPT);
        if self.best_award.is_none_or(|best| (award.base, award.points) > (best.base, best.points)) {
            self.best_award = Some(award);
        }
        if award.cause == Cause::Box {
            self.blasted_at = Some(at);
        }
        if callout::is_due(award.cause) {
            self.last_call = Some((at, award.cause));
        }
    }
}
