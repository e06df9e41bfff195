//! Each mode in each version, as one value. The logic reads these and never asks which mode or version it is.

use super::{Puzzle, VISIBLE_ROWS};
use crate::core::{Millis, Preset};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub seats: usize,
    /// No seat is for the computer or for somebody far away.
    pub is_on_one_keyboard: bool,
    /// The height of the field.
    pub rows: i32,
    /// As engines expect, a piece appears a row higher over a tall stack, and may lock above the field.
    pub has_an_engines_top: bool,
    pub items: Items,
    /// Whether difficulty sets the gravity and the score factor.
    pub has_difficulty: bool,
    pub scoring: Scoring,
    /// Whether spins, combos, back-to-backs and perfect clears count, for points or for attack.
    pub counts_feats: bool,
    pub lines_a_level: u32,
    pub first_level: u32,
    pub top_level: u32,
    pub gravity: Gravity,
    pub goal: Goal,
    /// The sizes that a set-up may give the goal.
    pub goal_sizes: &'static [u32],
    pub ranking: Ranking,
    pub has_undo: bool,
    /// A screen shows the field for this long before the clock starts.
    pub countdown: Millis,
    pub timing: Timing,
    pub feel: Feel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Items {
    Never,
    Always,
    Optional,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// Rows and items pay.
    Classic,
    /// Feats and drops pay too.
    Modern,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gravity {
    /// Seven speeds, that rise with lines or with pieces.
    Stepped,
    ByLevel,
    /// A piece neither falls nor locks by itself.
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Endless,
    Lines(u32),
    /// Rows of garbage to dig through.
    Cheese(u32),
    Time(Millis),
    /// To stay above a flood of garbage for as long as one can.
    Survival,
    LastStanding,
    /// None at all. A field that fills up is emptied.
    Practice,
    /// The preset has none, and a set-up picks one.
    Puzzle(Option<&'static Puzzle>),
}

/// What makes one result better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    Points,
    /// The quickest finish.
    Time,
    /// The longest game.
    Endurance,
    Attack,
    /// The finish with the fewest presses.
    Keys,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    /// With 0, full rows go as the piece locks.
    pub row_flash: Millis,
    pub box_flash: Millis,
    pub all_clear_flash: Millis,
    pub drill_step: Millis,
    pub lock_delay: Millis,
    pub lock_restarts: u8,
}

/// How a piece answers to keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feel {
    /// Every press during an effect is made on the next piece. Otherwise only a turn and a hold are.
    pub keeps_presses: bool,
    /// The restarts of the lock delay come back on each new lowest row.
    pub refills_restarts: bool,
    /// A piece that leaves a ledge waits a whole row's time before it falls.
    pub restarts_gravity: bool,
    /// A repeat of 0 ms follows every move at once. Otherwise it looks for room now and then.
    pub has_instant_repeats: bool,
}

const FIRST_FEEL: Feel =
    Feel { keeps_presses: false, refills_restarts: false, restarts_gravity: false, has_instant_repeats: false };
const CRISP_FEEL: Feel =
    Feel { keeps_presses: true, refills_restarts: true, restarts_gravity: true, has_instant_repeats: true };

const CLASSIC: Rules = Rules {
    seats: 1,
    is_on_one_keyboard: false,
    rows: VISIBLE_ROWS,
    has_an_engines_top: false,
    items: Items::Never,
    has_difficulty: true,
    scoring: Scoring::Classic,
    counts_feats: false,
    lines_a_level: 2,
    first_level: 1,
    top_level: 10,
    gravity: Gravity::Stepped,
    goal: Goal::Endless,
    goal_sizes: &[],
    ranking: Ranking::Points,
    has_undo: false,
    countdown: 0,
    timing: Timing {
        row_flash: 150,
        box_flash: 120,
        all_clear_flash: 160,
        drill_step: 60,
        lock_delay: 500,
        lock_restarts: 15,
    },
    feel: FIRST_FEEL,
};

const ITEMS: Rules = Rules { items: Items::Always, ..CLASSIC };

const MARATHON: Rules = Rules {
    has_difficulty: false,
    scoring: Scoring::Modern,
    counts_feats: true,
    lines_a_level: 10,
    top_level: 15,
    gravity: Gravity::ByLevel,
    goal: Goal::Lines(150),
    ..CLASSIC
};

const SPRINT: Rules =
    Rules { top_level: 1, goal: Goal::Lines(40), goal_sizes: &[20, 40, 100, 1000], ranking: Ranking::Time, ..MARATHON };
const ULTRA: Rules = Rules { top_level: 1, goal: Goal::Time(120_000), ..MARATHON };
const CHEESE: Rules = Rules { goal: Goal::Cheese(10), goal_sizes: &[10, 18, 100], ..SPRINT };
const SURVIVAL: Rules = Rules { goal: Goal::Survival, ranking: Ranking::Endurance, ..ULTRA };
const TRAINING: Rules = Rules { gravity: Gravity::Off, goal: Goal::Practice, has_undo: true, ..ULTRA };
const PUZZLE: Rules = Rules { scoring: Scoring::Classic, goal: Goal::Puzzle(None), ranking: Ranking::Keys, ..TRAINING };

const VERSUS: Rules = Rules {
    seats: 2,
    items: Items::Optional,
    has_difficulty: false,
    counts_feats: true,
    goal: Goal::LastStanding,
    ranking: Ranking::Attack,
    ..CLASSIC
};

const ARENA: Rules = swift(Rules { has_an_engines_top: true, ..VERSUS });

const fn crisp(rules: Rules) -> Rules {
    Rules { feel: CRISP_FEEL, ..rules }
}

/// Crisp, and with no clear delay.
const fn swift(rules: Rules) -> Rules {
    Rules { timing: Timing { row_flash: 0, ..rules.timing }, ..crisp(rules) }
}

const fn race(rules: Rules) -> Rules {
    Rules { countdown: 3000, ..swift(rules) }
}

pub const PRESETS: &[Preset<Rules>] = &[
    Preset { version: 1, mode: "items", rules: ITEMS },
    Preset { version: 1, mode: "classic", rules: CLASSIC },
    Preset { version: 1, mode: "sprint", rules: SPRINT },
    Preset { version: 1, mode: "ultra", rules: ULTRA },
    Preset { version: 1, mode: "marathon", rules: MARATHON },
    Preset { version: 1, mode: "versus", rules: VERSUS },
    Preset { version: 2, mode: "items", rules: crisp(ITEMS) },
    Preset { version: 2, mode: "classic", rules: crisp(CLASSIC) },
    Preset { version: 2, mode: "sprint", rules: race(SPRINT) },
    Preset { version: 2, mode: "ultra", rules: race(ULTRA) },
    Preset { version: 2, mode: "marathon", rules: crisp(MARATHON) },
    Preset { version: 2, mode: "versus", rules: race(VERSUS) },
    Preset { version: 2, mode: "two-player", rules: race(Rules { is_on_one_keyboard: true, ..VERSUS }) },
    Preset { version: 2, mode: "cheese", rules: race(CHEESE) },
    Preset { version: 2, mode: "survival", rules: race(SURVIVAL) },
    Preset { version: 2, mode: "training", rules: swift(TRAINING) },
    Preset { version: 2, mode: "puzzle", rules: swift(PUZZLE) },
    // For trying keys in the settings. It is no mode of the menu's, and is never stored.
    Preset { version: 2, mode: "trial", rules: swift(Rules { rows: 7, ..TRAINING }) },
    // For `sampan match` and `sampan tune`, where no time passes. They are never stored either.
    Preset { version: 2, mode: "arena", rules: ARENA },
    Preset { version: 2, mode: "arena-alone", rules: Rules { seats: 1, goal: Goal::Endless, ..ARENA } },
];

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

impl Rules {
    pub fn line_goal(&self) -> Option<u32> {
        if let Goal::Lines(lines) = self.goal { Some(lines) } else { None }
    }

    pub fn time_limit(&self) -> Option<Millis> {
        if let Goal::Time(limit) = self.goal { Some(limit) } else { None }
    }

    /// The lines of a race against the clock.
    pub fn race_length(&self) -> Option<u32> {
        match (self.ranking, self.goal) {
            (Ranking::Time, Goal::Lines(lines) | Goal::Cheese(lines)) => Some(lines),
            _ => None,
        }
    }

    pub fn puzzle(&self) -> Option<&'static Puzzle> {
        if let Goal::Puzzle(puzzle) = self.goal { puzzle } else { None }
    }

    pub fn is_about_time(&self) -> bool {
        matches!(self.ranking, Ranking::Time | Ranking::Endurance)
    }

    pub fn level(&self, lines: u32) -> u32 {
        (lines / self.lines_a_level + 1).clamp(self.first_level, self.top_level)
    }

    pub fn speed(&self, lines: u32, pieces: u32) -> u32 {
        match self.gravity {
            Gravity::Stepped => (pieces / 30).max(lines / 5).min(6),
            Gravity::ByLevel | Gravity::Off => self.level(lines) - 1,
        }
    }

    pub fn top_speed(&self) -> u32 {
        self.speed(self.lines_a_level * self.top_level, u32::MAX)
    }

    pub fn ms_per_row(&self, difficulty: Difficulty, speed: u32) -> Option<Millis> {
        match self.gravity {
            Gravity::Stepped => Some(difficulty.ms_per_row()[speed as usize]),
            Gravity::ByLevel => Some(MODERN_MS_PER_ROW[speed as usize]),
            Gravity::Off => None,
        }
    }
}
