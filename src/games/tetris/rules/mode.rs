//! What differs between modes: levels, gravity and the finish line.

use crate::engine::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Items,
    Classic,
    Sprint,
    Ultra,
    Marathon,
    Versus,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub fn factor_in_tenths(self) -> u64 {
        match self {
            Self::Easy => 9,
            Self::Normal => 10,
            Self::Hard => 11,
        }
    }

    fn ms_per_row(self) -> [Millis; 7] {
        match self {
            Self::Easy => [1200, 960, 780, 600, 420, 250, 120],
            Self::Normal => [1000, 800, 650, 500, 350, 200, 100],
            Self::Hard => [800, 640, 520, 400, 280, 160, 80],
        }
    }
}

/// (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds, rounded to ticks.
const MODERN_MS_PER_ROW: [Millis; 15] = [1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7];

impl Mode {
    /// Whether difficulty sets the gravity and the score factor.
    pub fn has_difficulty(self) -> bool {
        matches!(self, Self::Items | Self::Classic)
    }

    pub fn scores_spins(self) -> bool {
        matches!(self, Self::Sprint | Self::Ultra | Self::Marathon)
    }

    pub fn line_goal(self) -> Option<u32> {
        match self {
            Self::Sprint => Some(40),
            Self::Marathon => Some(150),
            _ => None,
        }
    }

    pub fn time_limit(self) -> Option<Millis> {
        (self == Self::Ultra).then_some(120_000)
    }

    pub fn level(self, lines: u32) -> u32 {
        match self {
            Self::Sprint | Self::Ultra => 1,
            Self::Marathon => (lines / 10 + 1).min(15),
            Self::Items | Self::Classic | Self::Versus => (lines / 2 + 1).min(10),
        }
    }

    pub fn speed(self, lines: u32, pieces: u32) -> u32 {
        if self.scores_spins() { self.level(lines) - 1 } else { (pieces / 30).max(lines / 5).min(6) }
    }

    pub fn ms_per_row(self, difficulty: Difficulty, speed: u32) -> Millis {
        if self.scores_spins() { MODERN_MS_PER_ROW[speed as usize] } else { difficulty.ms_per_row()[speed as usize] }
    }
}
