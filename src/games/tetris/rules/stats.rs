//! A player's statistics. They add up over all the rounds of a match.

use super::{Cleared, Falling, Feats, Spin, Step, solver::Rotations};
use crate::core::Millis;

pub const LINES_A_SPLIT: u32 = 10;

/// How a piece got to where it locked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    pub piece: Falling,
    pub spin: Spin,
    pub presses: u32,
    /// A path that would have taken fewer presses, if there is one.
    pub shorter: Option<&'static [Step]>,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Deserialize,
    serde::Serialize,
    strum::EnumCount,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ClearKind {
    Single,
    Double,
    Triple,
    Tetris,
    Mini,
    SpinSingle,
    SpinDouble,
    SpinTriple,
    /// A perfect clear also counts as one of the other kinds.
    Perfect,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub lines: u32,
    pub pieces: u32,
    /// The presses that the placed pieces took.
    pub keys: u32,
    pub faults: u32,
    /// Rows of attack, whether or not there is anybody to send them to.
    pub attack: u32,
    pub best_combo: u32,
    pub back_to_backs: u32,
    pub last_lock: Millis,
    pub last_landing: Option<Landing>,
    /// The turns that the player has used. Finesse expects a half turn only of a player who has made one.
    pub rotations: Rotations,
    /// In a race, the time at each ten lines and at the finish.
    pub splits: Vec<Millis>,
    clears: [u32; <ClearKind as strum::EnumCount>::COUNT],
    /// All presses for the piece in play.
    new_keys: u32,
    /// The presses that moved or turned the piece in play.
    steering_keys: u32,
}

impl ClearKind {
    pub fn of(rows: u32, spin: Spin) -> Option<Self> {
        Some(match (spin, rows) {
            (_, 0) => return None,
            (Spin::Mini, _) => Self::Mini,
            (Spin::Full, 1) => Self::SpinSingle,
            (Spin::Full, 2) => Self::SpinDouble,
            (Spin::Full, _) => Self::SpinTriple,
            (Spin::None, 1) => Self::Single,
            (Spin::None, 2) => Self::Double,
            (Spin::None, 3) => Self::Triple,
            (Spin::None, _) => Self::Tetris,
        })
    }
}

impl Stats {
    pub fn from_lines(lines: u32) -> Self {
        Self { lines, ..Self::default() }
    }

    pub fn clears(&self, kind: ClearKind) -> u32 {
        self.clears[kind as usize]
    }

    pub fn press(&mut self, step: Step) {
        if step == Step::Flip {
            self.rotations = Rotations::QuartersAndHalves;
        }
        self.new_keys += 1;
        self.steering_keys += u32::from(step.steers());
    }

    /// Uncounts a press that turned out to be the keyboard's first auto-repeat, unless it was the piece's only one.
    pub fn take_back(&mut self, step: Step) {
        self.new_keys -= u32::from(self.new_keys > 1);
        self.steering_keys -= u32::from(step.steers() && self.steering_keys > 1);
    }

    pub fn spawn(&mut self) {
        self.steering_keys = 0;
    }

    pub fn land(&mut self, piece: Falling, spin: Spin, shortest: Option<&'static [Step]>, now: Millis) -> Landing {
        let shorter = shortest.filter(|steps| steps.len() < self.steering_keys as usize);
        self.pieces += 1;
        self.keys += std::mem::take(&mut self.new_keys);
        self.faults += u32::from(shorter.is_some());
        self.last_lock = now;
        *self.last_landing.insert(Landing { piece, spin, presses: self.steering_keys, shorter })
    }

    pub fn clear(&mut self, cleared: Cleared, feats: Feats) {
        self.best_combo = self.best_combo.max(feats.combo);
        self.back_to_backs += u32::from(feats.back_to_back);
        self.lines += cleared.rows;
        self.attack += super::garbage::attack(cleared, feats);
        if let Some(kind) = ClearKind::of(cleared.rows, feats.spin) {
            self.clears[kind as usize] += 1;
        }
        if feats.perfect {
            self.clears[ClearKind::Perfect as usize] += 1;
        }
    }

    pub fn split(&mut self, progress: u32, goal: u32, now: Millis) {
        let count = if progress >= goal { goal.div_ceil(LINES_A_SPLIT) } else { progress / LINES_A_SPLIT };
        self.splits.resize(count as usize, now);
    }
}
