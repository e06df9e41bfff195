//! The moves of a piece that is falling.

use super::{Field, Phase};
use crate::games::tetris::rules::{DrillKind, Falling, Gravity, Kind, Spin, Step, rotation};

impl Field {
    pub(super) fn step(&mut self, step: Step) {
        match step {
            Step::Left => self.shift(-1),
            Step::Right => self.shift(1),
            Step::Soft => self.soft_drop(),
            Step::Hard => self.hard_drop(),
            Step::Cw | Step::Flip | Step::Ccw => self.turn(step.quarters()),
            Step::Hold => self.swap_with_hold(),
            Step::WallLeft => self.slide(-1),
            Step::WallRight => self.slide(1),
            Step::Floor => self.sink(),
        }
    }

    fn shift(&mut self, by: i32) {
        if let Some(moved) = self.falling().and_then(|falling| self.board.shifted(falling, (by, 0))) {
            self.place(moved, true);
        }
    }

    fn slide(&mut self, by: i32) {
        let Some(falling) = self.falling() else { return };
        let moved = self.board.slid(falling, by);
        if moved != falling {
            self.place(moved, true);
        }
    }

    fn sink(&mut self) {
        let Some(falling) = self.falling() else { return };
        let landed = self.board.dropped(falling);
        if landed != falling {
            self.tally.pay_drop(falling.bottom().abs_diff(landed.bottom()).into());
            self.place(landed, false);
        }
    }

    fn turn(&mut self, quarters: u8) {
        let Some(falling) = self.falling() else { return };
        if let Some((turned, long_kick)) = rotation::turned(&self.board, falling, quarters) {
            self.place(turned, true);
            self.spin = rotation::spin(&self.board, turned, long_kick);
        }
    }

    pub(super) fn fall(&mut self) {
        self.restart_gravity();
        self.push_down();
    }

    fn soft_drop(&mut self) {
        if self.push_down() {
            self.tally.pay_drop(1);
        }
    }

    /// Moves the piece down a row, and returns whether it moved. A blocked Weight starts to drill.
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
        let Some(falling) = self.falling() else { return };
        let has_another = self.hold.is_some() || self.dealer.preview().next().is_some();
        if self.hold_used || !has_another || self.rules().drill() == Some(DrillKind::Finesse) {
            return;
        }
        // A drill has no undo, so it lets the player swap back.
        self.hold_used = self.drill.is_none();
        match self.hold.replace(falling.piece) {
            Some(held) => self.spawn(held),
            None => self.deal(),
        }
    }

    pub(super) fn place(&mut self, falling: Falling, steered: bool) {
        let locks_by_itself = falling.piece.kind != Kind::Weight && self.rules().gravity != Gravity::Off;
        let resting = locks_by_itself && self.board.shifted(falling, (0, -1)).is_none();
        if self.rules().feel.restarts_gravity && steered && !resting && self.lock.can_restart() {
            self.restart_gravity();
        }
        self.phase = Phase::Steering(falling);
        self.spin = Spin::None;
        self.lock.moved(&self.tally.rules, self.now, falling.bottom(), resting, steered);
    }
}
