//! Scoring: how many points are awarded, and for what.

use super::{Cleared, Difficulty, Feats, Momentum, Rules, Scoring, Spin};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Rows(Cleared, Feats),
    AllClear,
    Box,
}

/// One award of points: `base` times `multiplier` times the difficulty's factor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    pub cause: Cause,
    pub base: u64,
    pub multiplier: u32,
    pub points: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub rules: Rules,
    pub difficulty: Difficulty,
    pub score: u64,
    pub drop_points: u64,
    pub lines: u32,
    pub dealt: u32,
    pub placed: u32,
    pub momentum: Momentum,
}

pub fn base(rows: u32) -> u64 {
    match rows {
        0..=5 => [0, 100, 300, 500, 800, 1200][rows as usize],
        _ => (100 * u64::from(rows)).max(1200),
    }
}

/// One of the amounts that a clear's base is the sum of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The rows with no D. An L among the cleared rows counts as one row more.
    Rows {
        count: u32,
        has_bonus: bool,
    },
    /// The rows with a D, which are paid by themselves and twice.
    Doubled(u32),
    Spin,
    BackToBack,
    Combo,
    Perfect,
}

impl Scoring {
    /// The parts of a clear that pay anything, each with its amount.
    pub fn parts(self, cleared: Cleared, feats: Feats) -> impl Iterator<Item = (Part, u64)> {
        let feats = if self == Self::Modern { feats } else { Feats::default() };
        let rows = cleared.rows.min(4) as usize;
        let count = cleared.rows - cleared.doubled;
        let has_bonus = cleared.line_bonus;
        let (plain, doubled, spin) = match feats.spin {
            Spin::None => (base(count + u32::from(has_bonus)), 2 * base(cleared.doubled), 0),
            Spin::Mini => (0, 0, [100, 200, 400, 400, 400][rows]),
            Spin::Full => (0, 0, [400, 800, 1200, 1600, 1600][rows]),
        };
        let back_to_back = if feats.back_to_back { (plain + doubled + spin) / 2 } else { 0 };
        let parts = [
            (Part::Rows { count, has_bonus }, plain),
            (Part::Doubled(cleared.doubled), doubled),
            (Part::Spin, spin),
            (Part::BackToBack, back_to_back),
            (Part::Combo, 50 * u64::from(feats.combo)),
            (Part::Perfect, perfect_clear_bonus(rows, feats)),
        ];
        parts.into_iter().filter(|(_, amount)| *amount > 0)
    }
}

fn perfect_clear_bonus(rows: usize, feats: Feats) -> u64 {
    if !feats.perfect {
        0
    } else if feats.back_to_back && rows == 4 {
        3200
    } else {
        [0, 800, 1200, 1800, 2000][rows]
    }
}

impl Tally {
    pub fn new(rules: Rules, difficulty: Difficulty, lines: u32) -> Self {
        Self { rules, difficulty, score: 0, drop_points: 0, lines, dealt: 0, placed: 0, momentum: Momentum::default() }
    }

    pub fn level(&self) -> u32 {
        self.rules.level(self.lines)
    }

    pub fn speed(&self) -> u32 {
        self.rules.speed(self.lines, self.dealt)
    }

    pub fn pay_drop(&mut self, points: u64) {
        if self.rules.scoring == Scoring::Modern {
            self.score += points;
            self.drop_points += points;
        }
    }

    pub fn pay_all_clear(&mut self) -> Award {
        self.pay(Cause::AllClear, 500, self.speed() + 1)
    }

    pub fn pay_box(&mut self) -> Award {
        self.pay(Cause::Box, 300, self.level())
    }

    /// Scores a placed piece, whether or not it cleared anything.
    pub fn pay_rows(&mut self, cleared: Cleared, spin: Spin, emptied: bool) -> (Feats, Option<Award>) {
        let feats =
            if self.rules.counts_feats { self.momentum.feats(cleared.rows, spin, emptied) } else { Feats::default() };
        let base = self.rules.scoring.parts(cleared, feats).map(|(_, amount)| amount).sum();
        let award = if base > 0 { Some(self.pay(Cause::Rows(cleared, feats), base, self.level())) } else { None };
        self.lines += cleared.rows;
        (feats, award)
    }

    fn pay(&mut self, cause: Cause, base: u64, multiplier: u32) -> Award {
        let points = base * u64::from(multiplier) * self.difficulty.factor_in_tenths() / 10;
        self.score += points;
        Award { cause, base, multiplier, points }
    }
}
