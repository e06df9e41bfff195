//! One player's field: a piece appears, is steered, locks, and has its effect.

use super::{
    Action, Award, Board, Dealer, Falling, Garbage, Kind, LockDelay, Piece, Point, Repeat, Spin, Step, Tally, Timing,
    VISIBLE_ROWS, rotation,
};
use crate::engine::{Millis, earliest};

/// Something that happened on one field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Incident {
    Paid(Award),
    Began(Effect),
    /// A piece locked with no hard drop.
    LockedByItself,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Ending {
    ToppedOut,
    Finished,
    GaveUp,
    /// Every field topped out at the same moment. It is a match's ending, and never one field's.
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
    Over(Ending),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub board: Board,
    pub phase: Phase,
    pub dealer: Dealer,
    pub hold: Option<Piece>,
    pub hold_used: bool,
    pub tally: Tally,
    pub garbage: Garbage,
    pub repeat: Repeat,
    /// Until the game takes them.
    pub(super) incidents: Vec<Incident>,
    now: Millis,
    /// When the piece next falls, or the effect takes its next step.
    phase_due: Millis,
    lock: LockDelay,
    spin: Spin,
    /// Pressed during an effect, and kept for the next piece.
    kept_quarters: u8,
    kept_hold: bool,
}

impl Field {
    pub fn new(board: Board, dealer: Dealer, tally: Tally, garbage: Garbage) -> Self {
        let mut field = Self {
            board,
            phase: Phase::Busy(Effect::Rows),
            dealer,
            lock: LockDelay::new(tally.rules.timing),
            incidents: Vec::new(),
            hold: None,
            hold_used: false,
            tally,
            garbage,
            repeat: Repeat::default(),
            now: 0,
            phase_due: 0,
            spin: Spin::None,
            kept_quarters: 0,
            kept_hold: false,
        };
        field.deal();
        field
    }

    pub fn falling(&self) -> Option<Falling> {
        if let Phase::Steering(falling) = self.phase { Some(falling) } else { None }
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Phase::Over(ending) = self.phase { Some(ending) } else { None }
    }

    pub fn due(&self) -> Option<Millis> {
        earliest([Some(self.phase_due), self.lock.due, self.repeat.due()])
    }

    /// Moves the clock to `now`, which is no later than `due`, and does what is due then.
    pub fn tick(&mut self, now: Millis) {
        self.now = now;
        if self.phase_due == now {
            match self.phase {
                Phase::Steering(_) => self.fall(),
                Phase::Busy(effect) => self.finish(effect),
                Phase::Over(_) => {}
            }
        }
        while let Some((step, times)) = self.repeat.fire(now) {
            (0..times).for_each(|_| self.step(step));
        }
        if let Some(falling) = self.falling().filter(|_| self.lock.due == Some(now)) {
            self.lock_by_itself(falling);
        }
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Tap(step) => self.step(step),
            Action::Press(step) => {
                self.repeat.press(step, self.now);
                self.step(step);
            }
            Action::Release(step) => self.repeat.release(step, self.now),
            Action::Tune(handling) => self.repeat.handling = handling,
            Action::GiveUp => self.phase = Phase::Over(Ending::GaveUp),
        }
    }

    fn step(&mut self, step: Step) {
        match step {
            Step::Left => self.shift(-1),
            Step::Right => self.shift(1),
            Step::Soft => self.soft_drop(),
            Step::Hard => self.hard_drop(),
            Step::Cw => self.turn(1),
            Step::Flip => self.turn(2),
            Step::Ccw => self.turn(3),
            Step::Hold => self.swap_with_hold(),
        }
    }

    fn shift(&mut self, by: i32) {
        if let Some(moved) = self.falling().and_then(|falling| self.board.shifted(falling, (by, 0))) {
            self.place(moved, true);
        }
    }

    fn turn(&mut self, quarters: u8) {
        let Some(falling) = self.falling() else {
            self.kept_quarters = (self.kept_quarters + quarters) % 4;
            return;
        };
        if let Some((turned, long_kick)) = rotation::turned(&self.board, falling, quarters) {
            self.place(turned, true);
            self.spin = rotation::spin(&self.board, turned, long_kick);
        }
    }

    fn fall(&mut self) {
        self.phase_due = self.now + self.ms_per_row();
        self.push_down();
    }

    fn soft_drop(&mut self) {
        if self.push_down() {
            self.tally.pay_drop(1);
        }
    }

    /// Whether the piece moved. A Weight that cannot starts to drill.
    fn push_down(&mut self) -> bool {
        let Some(falling) = self.falling() else { return false };
        let lower = self.board.shifted(falling, (0, -1));
        match lower {
            Some(lower) => self.place(lower, false),
            None if falling.piece.kind == Kind::Weight => self.lock_by_itself(falling),
            None => {}
        }
        lower.is_some()
    }

    fn hard_drop(&mut self) {
        let Some(falling) = self.falling() else { return };
        let landed = self.board.dropped(falling);
        if landed != falling {
            self.tally.pay_drop(2 * u64::from(falling.bottom().abs_diff(landed.bottom())));
            self.spin = Spin::None;
        }
        self.lock(landed);
    }

    fn swap_with_hold(&mut self) {
        let Some(falling) = self.falling() else {
            self.kept_hold = true;
            return;
        };
        if !std::mem::replace(&mut self.hold_used, true) {
            match self.hold.replace(falling.piece) {
                Some(held) => self.spawn(held),
                None => self.deal(),
            }
        }
    }

    fn place(&mut self, falling: Falling, steered: bool) {
        let resting = falling.piece.kind != Kind::Weight && self.board.shifted(falling, (0, -1)).is_none();
        self.phase = Phase::Steering(falling);
        self.spin = Spin::None;
        self.lock.moved(self.now, falling.bottom(), resting, steered);
    }

    fn lock_by_itself(&mut self, falling: Falling) {
        self.incidents.push(Incident::LockedByItself);
        self.lock(falling);
    }

    fn lock(&mut self, falling: Falling) {
        self.tally.placed += 1;
        self.lock = LockDelay::new(self.timing());
        if falling.piece.kind == Kind::Weight {
            return self.begin(Effect::Drill(falling), self.timing().drill_step);
        }
        self.board.settle(falling);
        match falling.piece.kind {
            Kind::AllClear => self.begin(Effect::AllClear, self.timing().all_clear_flash),
            Kind::Box => self.begin(Effect::Box(falling.corner), self.timing().box_flash),
            _ if falling.bottom() >= VISIBLE_ROWS && !self.board.has_full_row() => self.top_out(),
            _ => self.look_for_rows(),
        }
    }

    fn begin(&mut self, effect: Effect, length: Millis) {
        self.incidents.push(Incident::Began(effect));
        self.phase = Phase::Busy(effect);
        self.phase_due = self.now + length;
    }

    fn finish(&mut self, effect: Effect) {
        match effect {
            Effect::Rows => self.end_turn(),
            Effect::AllClear => {
                self.board = Board::default();
                self.incidents.push(Incident::Paid(self.tally.pay_all_clear()));
                self.end_turn();
            }
            Effect::Box(centre) => {
                self.board.blast(centre);
                self.incidents.push(Incident::Paid(self.tally.pay_box()));
                self.look_for_rows();
            }
            Effect::Drill(weight) => match self.board.drill(weight) {
                Some(lower) => self.begin(Effect::Drill(lower), self.timing().drill_step),
                None => self.end_turn(),
            },
        }
    }

    fn look_for_rows(&mut self) {
        if self.board.has_full_row() { self.begin(Effect::Rows, self.timing().row_flash) } else { self.end_turn() }
    }

    fn end_turn(&mut self) {
        let cleared = self.board.clear_full_rows();
        let (feats, award) = self.tally.pay_rows(cleared, self.spin, self.board.stack().is_empty());
        self.incidents.extend(award.map(Incident::Paid));
        self.garbage.answer(cleared, feats);
        if self.tally.rules.line_goal().is_some_and(|goal| self.tally.lines >= goal) {
            self.phase = Phase::Over(Ending::Finished);
        } else if cleared.rows == 0 && !self.garbage.rise(&mut self.board) {
            self.top_out();
        } else {
            self.next_piece();
        }
    }

    fn next_piece(&mut self) {
        self.hold_used = false;
        self.deal();
        if std::mem::take(&mut self.kept_hold) {
            self.swap_with_hold();
        }
        match std::mem::take(&mut self.kept_quarters) {
            0 => {}
            quarters => self.turn(quarters),
        }
    }

    fn deal(&mut self) {
        self.tally.dealt += 1;
        let piece = self.dealer.deal();
        self.spawn(piece);
    }

    fn spawn(&mut self, piece: Piece) {
        self.lock = LockDelay::new(self.timing());
        self.phase_due = self.now + self.ms_per_row();
        match self.board.entry(piece.spawned()) {
            Some(falling) => self.place(falling, false),
            None => self.top_out(),
        }
    }

    fn top_out(&mut self) {
        self.phase = Phase::Over(Ending::ToppedOut);
    }

    fn timing(&self) -> Timing {
        self.tally.rules.timing
    }

    fn ms_per_row(&self) -> Millis {
        self.tally.rules.ms_per_row(self.tally.difficulty, self.tally.speed())
    }
}
