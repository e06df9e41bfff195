//! One player's field: a piece appears, is steered, locks, and has its effect.

mod drilling;
mod input;
mod keys;
mod past;
mod steering;
mod turns;
mod undo;

use std::collections::VecDeque;

use self::{input::Input, past::Past};
use super::{
    Award, Board, Cheese, Dealer, Drill, Falling, Garbage, Goal, Landing, LockDelay, Piece, Point, Puzzle, Repeat,
    Rules, Spin, Start, Stats, Tally, Target,
};
use crate::core::{Millis, earliest};

/// Something that happened on one field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldEvent {
    Landed(Landing),
    Paid(Award),
    Began(Effect),
    /// A piece locked with no hard drop.
    LockedByItself,
    Undone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Ending {
    ToppedOut,
    Finished,
    GaveUp,
    /// A puzzle's pieces ran out.
    Failed,
    /// Every field topped out at the same moment. Only a match ends this way, never a single field.
    Draw,
}

/// A flash or a drill, during which nothing falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Rows,
    AllClear,
    Box(Point),
    Drill(Falling),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Steering(Falling),
    Busy(Effect),
    /// No piece is left. An undo goes back, and a hard drop accepts the failure.
    Stuck,
    Over(Ending),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub board: Board,
    pub phase: Phase,
    pub dealer: Dealer,
    pub hold: Option<Piece>,
    pub hold_used: bool,
    /// The number of the current turn. Unlike the count of pieces, an undo does not lower it.
    pub turn: u32,
    pub tally: Tally,
    pub stats: Stats,
    pub garbage: Garbage,
    pub cheese: Cheese,
    pub drill: Option<Box<Drill>>,
    pub repeat: Repeat,
    /// The events that the game has not yet collected.
    pub(super) events: Vec<FieldEvent>,
    now: Millis,
    /// When the piece next falls, or the effect takes its next step.
    phase_due: Option<Millis>,
    lock: LockDelay,
    pub spin: Spin,
    /// Input that came during an effect, and waits for the next piece.
    buffered: VecDeque<Input>,
    last_input: Option<Input>,
    past: Past,
}

impl Field {
    pub fn new(start: &Start) -> Self {
        Self::dealt(start, start.seed, 0)
    }

    /// Restarts the field with a new seed. Held keys and statistics carry over.
    pub fn next_round(&mut self, start: &Start, seed: u64) {
        let fresh = Self::dealt(start, seed, self.now);
        let last = std::mem::replace(self, fresh);
        self.garbage.sent = last.garbage.sent;
        self.stats = last.stats;
        self.stats.spawn();
        self.repeat = last.repeat;
        self.turn += last.turn;
        self.process_keys();
    }

    /// Stops the piece for the break between rounds. Presses and releases are still tracked.
    pub fn halt(&mut self) {
        self.phase = Phase::Over(self.ending().unwrap_or(Ending::Finished));
        self.phase_due = None;
        self.lock.due = None;
    }

    fn dealt(start: &Start, seed: u64, now: Millis) -> Self {
        let mut field = Self {
            board: start.board,
            phase: Phase::Busy(Effect::Rows),
            dealer: Dealer::new(start, seed),
            lock: LockDelay::new(&start.rules),
            repeat: Repeat::new(start.rules.feel.has_instant_repeats),
            events: Vec::new(),
            hold: start.hold,
            hold_used: false,
            tally: Tally::new(start.rules, start.difficulty, start.lines),
            garbage: Garbage::new(seed),
            cheese: Cheese::new(seed, start.rules.goal),
            drill: start.rules.drill().map(|kind| Box::new(Drill::new(kind, seed))),
            stats: Stats::from_lines(start.lines),
            last_input: None,
            past: Past::default(),
            turn: 0,
            now,
            phase_due: None,
            spin: Spin::None,
            buffered: VecDeque::new(),
        };
        if field.drill.is_some() {
            field.begin_task();
        }
        field.begin_turn(false);
        field
    }

    pub fn falling(&self) -> Option<Falling> {
        if let Phase::Steering(falling) = self.phase { Some(falling) } else { None }
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Phase::Over(ending) = self.phase { Some(ending) } else { None }
    }

    /// The lines that count toward the goal.
    pub fn progress(&self) -> u32 {
        if matches!(self.rules().goal, Goal::Cheese(_) | Goal::Survival) { self.cheese.dug } else { self.tally.lines }
    }

    /// How much of a puzzle's target has been reached.
    pub fn reached(&self, target: Target) -> u64 {
        match target {
            Target::Lines => self.tally.lines.into(),
            Target::Score => self.tally.score,
            Target::Combo => self.stats.best_combo.into(),
            Target::BackToBack => self.stats.back_to_backs.into(),
            Target::Clear(kind) => self.stats.clears(kind).into(),
        }
    }

    pub fn has_solved(&self, puzzle: &Puzzle) -> bool {
        puzzle.goal.iter().all(|(target, amount)| self.reached(*target) >= *amount)
    }

    pub fn due(&self) -> Option<Millis> {
        earliest([self.phase_due, self.lock.due, self.repeat.due(), self.flood_due()])
    }

    /// Moves the clock to `now`, which is no later than `due`, and does what is due then.
    pub fn tick(&mut self, now: Millis) {
        self.now = now;
        if self.phase_due == Some(now) {
            match self.phase {
                Phase::Steering(_) => self.fall(),
                Phase::Busy(effect) => self.finish(effect),
                Phase::Stuck | Phase::Over(_) => {}
            }
        }
        if self.flood_due().is_some_and(|due| due <= now) {
            self.flood();
        }
        self.process_keys();
        if self.lock.due == Some(now)
            && let Some(falling) = self.falling()
        {
            self.lock_by_itself(falling);
            self.process_keys();
        }
    }

    /// Skips to the end of any effect. Call it only on a copy, because it runs past the game's clock.
    pub fn wait_out_effects(&mut self) {
        while matches!(self.phase, Phase::Busy(_))
            && let Some(due) = self.due()
        {
            self.tick(due);
        }
    }

    /// No row rises during an effect, because that would move the cells that the effect works on.
    fn flood_due(&self) -> Option<Millis> {
        self.falling().and(self.cheese.due)
    }

    fn rules(&self) -> &Rules {
        &self.tally.rules
    }

    fn restart_gravity(&mut self) {
        self.phase_due = self.rules().ms_per_row(self.tally.difficulty, self.tally.speed()).map(|time| self.now + time);
    }
}
