//! The rules that presets are made of. The logic reads these values, and never checks the mode or the version.

use super::{DrillKind, Puzzle, VISIBLE_ROWS};
use crate::core::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub seats: usize,
    /// Whether every seat is a person at this keyboard.
    pub is_on_one_keyboard: bool,
    /// The height of the field.
    pub rows: i32,
    /// Whether a piece appears a row higher over a tall stack and may lock above the field, as engines expect.
    pub has_an_engines_top: bool,
    /// Whether each bot after the first prefers some columns, so that the bots play differently.
    pub bots_have_habits: bool,
    pub items: Items,

    pub scoring: Scoring,
    /// Whether spins, combos, back-to-backs and perfect clears count, for points or for attack.
    pub counts_feats: bool,
    pub lines_a_level: u32,
    pub first_level: u32,
    pub top_level: u32,
    pub gravity: Gravity,
    pub goal: Goal,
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
    /// Rows and items score.
    Classic,
    /// Feats and drops score too.
    Modern,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gravity {
    /// Seven speeds, which rise with lines cleared or pieces dealt.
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
    /// Survive rising garbage for as long as possible.
    Survival,
    LastStanding,
    /// No goal. A field that fills up is emptied.
    Practice,
    /// The puzzle is `None` in the preset, until a set-up picks one.
    Puzzle(Option<&'static Puzzle>),
    Drill(DrillKind),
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
    /// The most tasks of a drill in a row.
    Streak,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    /// How long full rows flash. If it is 0, they clear as the piece locks.
    pub row_flash: Millis,
    pub box_flash: Millis,
    pub all_clear_flash: Millis,
    pub drill_step: Millis,
    pub lock_delay: Millis,
    pub lock_restarts: u8,
}

/// How a piece responds to keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feel {
    /// Whether every press during an effect is buffered for the next piece, or only turns and a hold.
    pub keeps_presses: bool,
    /// Whether the lock delay's restarts are refilled on each new lowest row.
    pub refills_restarts: bool,
    /// Whether a piece that leaves a ledge waits a whole row's time before it falls.
    pub restarts_gravity: bool,
    /// Whether a repeat of 0 ms acts at once after every move, or only retries on a timer.
    pub has_instant_repeats: bool,
}

const FIRST_FEEL: Feel =
    Feel { keeps_presses: false, refills_restarts: false, restarts_gravity: false, has_instant_repeats: false };
const RESPONSIVE_FEEL: Feel =
    Feel { keeps_presses: true, refills_restarts: true, restarts_gravity: true, has_instant_repeats: true };

pub const CLASSIC: Rules = Rules {
    seats: 1,
    is_on_one_keyboard: false,
    rows: VISIBLE_ROWS,
    has_an_engines_top: false,
    bots_have_habits: false,
    items: Items::Never,

    scoring: Scoring::Classic,
    counts_feats: false,
    lines_a_level: 2,
    first_level: 1,
    top_level: 10,
    gravity: Gravity::Stepped,
    goal: Goal::Endless,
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

pub const ITEMS: Rules = Rules { items: Items::Always, ..CLASSIC };

pub const MARATHON: Rules = Rules {
    scoring: Scoring::Modern,
    counts_feats: true,
    lines_a_level: 10,
    top_level: 15,
    gravity: Gravity::ByLevel,
    goal: Goal::Lines(150),
    ..CLASSIC
};

pub const SPRINT: Rules = Rules { top_level: 1, goal: Goal::Lines(40), ranking: Ranking::Time, ..MARATHON };
pub const ULTRA: Rules = Rules { top_level: 1, goal: Goal::Time(120_000), ..MARATHON };
pub const CHEESE: Rules = Rules { goal: Goal::Cheese(10), ..SPRINT };
pub const SURVIVAL: Rules = Rules { goal: Goal::Survival, ranking: Ranking::Endurance, ..ULTRA };
pub const TRAINING: Rules = Rules { gravity: Gravity::Off, goal: Goal::Practice, has_undo: true, ..ULTRA };
pub const PUZZLE: Rules =
    Rules { scoring: Scoring::Classic, goal: Goal::Puzzle(None), ranking: Ranking::Keys, ..TRAINING };

pub const DRILL: Rules =
    Rules { goal: Goal::Drill(DrillKind::Finesse), ranking: Ranking::Streak, has_undo: false, ..TRAINING };

pub const VERSUS: Rules = Rules {
    seats: 2,
    items: Items::Optional,

    counts_feats: true,
    goal: Goal::LastStanding,
    ranking: Ranking::Attack,
    ..CLASSIC
};

pub const ARENA: Rules = without_clear_delay(Rules { has_an_engines_top: true, ..VERSUS });

/// Gives rules the key response of version 2.
pub const fn responsive(rules: Rules) -> Rules {
    Rules { feel: RESPONSIVE_FEEL, ..rules }
}

/// Gives rules the key response of version 2, and no line clear delay.
pub const fn without_clear_delay(rules: Rules) -> Rules {
    Rules { timing: Timing { row_flash: 0, ..rules.timing }, ..responsive(rules) }
}

pub const fn with_countdown(rules: Rules) -> Rules {
    Rules { countdown: 3000, ..without_clear_delay(rules) }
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

/// The time for a row at each level: (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds, rounded to ticks.
const MODERN_MS_PER_ROW: [Millis; 15] = [1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7];

impl Rules {
    pub fn line_goal(&self) -> Option<u32> {
        if let Goal::Lines(lines) = self.goal { Some(lines) } else { None }
    }

    pub fn time_limit(&self) -> Option<Millis> {
        if let Goal::Time(limit) = self.goal { Some(limit) } else { None }
    }

    /// The lines to clear or dig, if the game is a race against the clock.
    pub fn race_length(&self) -> Option<u32> {
        match (self.ranking, self.goal) {
            (Ranking::Time, Goal::Lines(lines) | Goal::Cheese(lines)) => Some(lines),
            _ => None,
        }
    }

    pub fn puzzle(&self) -> Option<&'static Puzzle> {
        if let Goal::Puzzle(puzzle) = self.goal { puzzle } else { None }
    }

    pub fn drill(&self) -> Option<DrillKind> {
        if let Goal::Drill(kind) = self.goal { Some(kind) } else { None }
    }

    pub fn is_an_opener_drill(&self) -> bool {
        matches!(self.goal, Goal::Drill(DrillKind::Opener(_)))
    }

    pub fn is_for_beginners(&self) -> bool {
        !self.counts_feats || self.is_on_one_keyboard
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
