//! What happens between one piece's lock and the next one's appearance.

use super::{Effect, Ending, Field, FieldEvent, Phase};
use crate::{
    core::Millis,
    games::tetris::rules::{Board, Falling, Goal, Kind, LockDelay, Piece, Spin, VISIBLE_ROWS, finesse},
};

/// Up to this height, a piece reaches the same places whether it appears on its usual row or the next.
const TALL_STACK: usize = 16;

impl Field {
    pub(super) fn lock_by_itself(&mut self, falling: Falling) {
        self.events.push(FieldEvent::LockedByItself);
        self.lock(falling);
    }

    pub(super) fn lock(&mut self, falling: Falling) {
        let rotations = self.stats.rotations;
        let shortest = if self.spin == Spin::None { finesse::shortest(&self.board, falling, rotations) } else { None };
        self.events.push(FieldEvent::Landed(self.stats.land(falling, self.spin, shortest, self.now)));
        self.tally.placed += 1;
        self.lock = LockDelay::new(self.rules());
        if falling.piece.kind == Kind::Weight {
            return self.begin(Effect::Drill(falling), self.rules().timing.drill_step);
        }
        self.board.settle(falling);
        match falling.piece.kind {
            Kind::AllClear => self.begin(Effect::AllClear, self.rules().timing.all_clear_flash),
            Kind::Box => self.begin(Effect::Box(falling.corner), self.rules().timing.box_flash),
            _ if self.is_out_of_bounds(falling) && !self.board.has_full_row() => {
                if self.overflow() {
                    self.end_turn();
                }
            }
            _ => self.look_for_rows(),
        }
    }

    fn is_out_of_bounds(&self, falling: Falling) -> bool {
        falling.bottom() >= self.rules().rows && !self.rules().has_an_engines_top
    }

    fn begin(&mut self, effect: Effect, length: Millis) {
        self.events.push(FieldEvent::Began(effect));
        self.phase = Phase::Busy(effect);
        self.phase_due = Some(self.now + length);
    }

    pub(super) fn finish(&mut self, effect: Effect) {
        match effect {
            Effect::Rows => self.end_turn(),
            Effect::AllClear => {
                self.board = Board::default();
                self.events.push(FieldEvent::Paid(self.tally.pay_all_clear()));
                self.end_turn();
            }
            Effect::Box(centre) => {
                self.board.blast(centre);
                self.events.push(FieldEvent::Paid(self.tally.pay_box()));
                self.look_for_rows();
            }
            Effect::Drill(weight) => match self.board.drill(weight) {
                Some(lower) => self.begin(Effect::Drill(lower), self.rules().timing.drill_step),
                None => self.end_turn(),
            },
        }
    }

    fn look_for_rows(&mut self) {
        let flash = self.rules().timing.row_flash;
        if flash > 0 && self.board.has_full_row() {
            self.begin(Effect::Rows, flash);
        } else {
            self.end_turn();
        }
    }

    fn end_turn(&mut self) {
        self.cheese.dig(&self.board);
        let cleared = self.board.clear_full_rows();
        let (feats, award) = self.tally.pay_rows(cleared, self.spin, self.board.stack().is_empty());
        self.events.extend(award.map(FieldEvent::Paid));
        self.garbage.cancel_and_attack(cleared, feats);
        self.stats.clear(cleared, feats);
        if let Some(goal) = self.rules().race_length() {
            self.stats.split(self.progress(), goal, self.now);
        }
        if self.has_reached_its_goal() {
            self.phase = Phase::Over(Ending::Finished);
        } else if self.drill.is_some()
            && let Some(landing) = self.stats.last_landing
        {
            self.end_turn_in_a_drill(landing, cleared.rows);
        } else {
            self.begin_turn(cleared.rows > 0);
        }
    }

    fn has_reached_its_goal(&self) -> bool {
        match self.rules().goal {
            Goal::Lines(goal) | Goal::Cheese(goal) => self.progress() >= goal,
            Goal::Puzzle(Some(puzzle)) => self.has_solved(puzzle),
            _ => false,
        }
    }

    /// Raises garbage and deals the next piece. Garbage waits if the last piece cleared a row.
    pub(super) fn begin_turn(&mut self, has_cleared: bool) {
        let has_room = match self.rules().goal {
            Goal::Cheese(rows) if !has_cleared || !self.cheese.is_in_view() => {
                self.cheese.top_up(&mut self.board, rows)
            }
            _ => has_cleared || self.garbage.rise(&mut self.board),
        };
        if has_room {
            self.remember();
            self.next_piece();
        } else {
            self.top_out();
        }
    }

    pub(super) fn next_piece(&mut self) {
        self.turn += 1;
        self.hold_used = false;
        self.deal();
    }

    /// Raises a Survival row under the stack, and lifts the piece if the stack reaches it.
    pub(super) fn flood(&mut self) {
        let has_room = self.cheese.raise(&mut self.board);
        self.cheese.due = Some(self.now + self.cheese.wait());
        if has_room
            && let Some(falling) = self.falling()
            && let Some(lifted) = self.board.entry(falling)
        {
            let spin = self.spin;
            self.place(lifted, false);
            self.spin = spin;
        } else {
            self.top_out();
        }
    }

    /// Deals the next piece, or the held piece once the queue is empty.
    pub(super) fn deal(&mut self) {
        let Some(piece) = self.dealer.deal().or_else(|| self.hold.take()) else {
            self.phase = Phase::Stuck;
            self.phase_due = None;
            return;
        };
        self.tally.dealt += 1;
        self.spawn(piece);
    }

    pub(super) fn spawn(&mut self, piece: Piece) {
        self.stats.spawn();
        self.lock = LockDelay::new(self.rules());
        self.restart_gravity();
        match self.entry(piece) {
            Some(falling) => self.place(falling, false),
            None if self.overflow() => self.spawn(piece),
            None => {}
        }
    }

    fn entry(&self, piece: Piece) -> Option<Falling> {
        let spawned = piece.spawned().moved((0, self.rules().rows - VISIBLE_ROWS));
        if self.rules().has_an_engines_top && self.board.stack().len() > TALL_STACK {
            (1..=2).find_map(|up| self.board.shifted(spawned, (0, up)))
        } else {
            self.board.entry(spawned)
        }
    }

    /// Handles a stack that has reached the top. Returns whether play goes on, as practice does on an empty board.
    fn overflow(&mut self) -> bool {
        let goes_on = self.rules().goal == Goal::Practice;
        if goes_on {
            self.board = Board::default();
        } else {
            self.top_out();
        }
        goes_on
    }

    fn top_out(&mut self) {
        self.phase = Phase::Over(Ending::ToppedOut);
    }
}
