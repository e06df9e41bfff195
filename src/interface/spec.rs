//! A set-up that this release knows how to play, with the game and the mode that it names.

use jiff::civil::Date;

use super::{Console, Course, LiveGame, ModeInfo, OptionInfo, Question, Unranked, info::GameInfo};
use crate::{
    core::{Millis, Move, Seating, Setup, SetupError, ladder, replay::MAX_OPTION_BYTES},
    ui::{Code, Lang, Look, Prefs, t},
};

#[derive(Clone)]
pub struct GameSpec {
    pub info: &'static GameInfo,
    pub mode: &'static ModeInfo,
    pub setup: Setup,
}

/// Something that a save or replay needs and this release lacks. A later release may have it, so the file is kept.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unknown {
    #[error("there is no game '{0}'; use one of {1}")]
    Game(String, String),
    #[error("{0} has no mode '{1}'; it may be from a newer Sampan")]
    Mode(&'static str, String),
    #[error("rules version {0} is from a newer Sampan; this one plays up to version {1}")]
    Rules(u32, u32),
    #[error("{0} has no option '{1}'; it may be from a newer Sampan")]
    Option(&'static str, String),
}

impl GameSpec {
    /// A new game with a fresh seed, under the newest rules.
    pub fn new(info: &'static GameInfo, mode: &'static ModeInfo) -> Self {
        let rules = mode.versions().last().copied().unwrap_or(1);
        Self { info, mode, setup: Setup { rules, ..Setup::new(info.id, mode.id, rand::random()) } }
    }

    /// The one game of `info` that Today offers on `day`.
    pub fn of_the_day(info: &'static GameInfo, day: Date) -> Self {
        let days = (day - Date::ZERO).get_days() as usize;
        let game = info.daily_games.get(days % info.daily_games.len().max(1));
        let mut spec = Self::new(info, game.and_then(|game| info.mode(game.mode)).unwrap_or(&info.modes[0]));
        for (name, value) in game.iter().flat_map(|game| game.options) {
            spec.setup = spec.setup.with(name, value);
        }
        Self { setup: spec.setup.daily(day), ..spec }
    }

    /// Identifies a set-up from a save or a replay.
    pub fn of_stored(info: &'static GameInfo, setup: Setup) -> Result<Self, Unknown> {
        let newest = info.modes.iter().flat_map(ModeInfo::versions).max().unwrap_or(1);
        if setup.rules > newest {
            return Err(Unknown::Rules(setup.rules, newest));
        }
        let Some(mode) = info.mode(&setup.mode).filter(|mode| mode.versions().contains(&setup.rules)) else {
            return Err(Unknown::Mode(info.id, setup.mode));
        };
        if mode.lobby.is_none() && setup.seating != Seating::default() {
            return Err(Unknown::Option(info.id, "seat".into()));
        }
        let known = info.options();
        match setup.options.keys().find(|name| known.iter().all(|option| option.name != *name)) {
            Some(name) => Err(Unknown::Option(info.id, name.clone())),
            None => Ok(Self { info, mode, setup }),
        }
    }

    /// Checks the options that a player has given a new game, and rewrites them as they are stored.
    pub fn with_players_options(&self, setup: Setup) -> Result<Self, SetupError> {
        for (name, value) in &setup.options {
            if value.len() > MAX_OPTION_BYTES {
                return Err(SetupError::too_long(name, MAX_OPTION_BYTES));
            }
            if !self.mode.option(name).is_some_and(OptionInfo::is_for_players) {
                return Err(self.misplaced(name, value));
            }
        }
        let spec = self.with_setup((self.info.prepare)(setup)?);
        spec.start()?;
        Ok(spec)
    }

    fn misplaced(&self, name: &str, value: &str) -> SetupError {
        let modes = self.info.modes_that_take(name);
        if modes.is_empty() {
            return SetupError::new(name, value, "this mode does not take it");
        }
        SetupError::new(name, value, format!("it belongs to --mode {}", modes.join(", --mode ")))
    }

    fn checked_setup(&self) -> Result<&Setup, SetupError> {
        match self.setup.options.iter().find(|(name, _)| self.mode.option(name).is_none()) {
            Some((name, value)) => Err(self.misplaced(name, value)),
            None => Ok(&self.setup),
        }
    }

    /// The options that the set-up has a value for.
    fn given_options(&self) -> impl Iterator<Item = &'static OptionInfo> {
        self.setup.options.keys().filter_map(|name| self.mode.option(name))
    }

    pub fn with_setup(&self, setup: Setup) -> Self {
        Self { setup, ..*self }
    }

    /// The same game with a fresh seed. A chosen seed and a daily game's seed are kept.
    pub fn again(&self) -> Self {
        let is_fixed = self.setup.is_seed_chosen || self.setup.daily.is_some();
        self.with_setup(Setup { seed: if is_fixed { self.setup.seed } else { rand::random() }, ..self.setup.clone() })
    }

    /// The lesson's number, if the mode is a course and the set-up names a lesson.
    pub fn lesson(&self) -> Option<usize> {
        self.setup.number(self.mode.course?.option)
    }

    /// The same course at another lesson, or with none chosen.
    pub fn at_lesson(&self, lesson: Option<usize>) -> Self {
        let mut setup = Setup { rules: self.setup.rules, ..Self::new(self.info, self.mode).setup };
        if let Some(lesson) = lesson
            && let Some(course) = self.mode.course
        {
            setup = setup.with(course.option, lesson);
        }
        self.with_setup(setup)
    }

    /// The mode's course, if the player has yet to choose a lesson. A daily game picks its own.
    pub fn open_course(&self) -> Option<&'static Course> {
        if self.lesson().is_some() || self.setup.daily.is_some() {
            return None;
        }
        self.mode.course
    }

    /// The level on the mode's ladder, or 0 if the mode has no ladder.
    pub fn level(&self) -> usize {
        if self.mode.ladder.is_none() {
            return 0;
        }
        self.setup.number(ladder::OPTION).unwrap_or(0)
    }

    pub fn next_lesson(&self) -> Option<Self> {
        let next = self.lesson()? + 1;
        let lessons = (self.mode.course?.lessons)();
        if next > lessons.len() {
            return None;
        }
        Some(self.at_lesson(Some(next)))
    }

    pub fn start(&self) -> Result<Box<dyn LiveGame>, SetupError> {
        self.mode.factory.start(self.checked_setup()?)
    }

    /// Starts a game in which the built-in player has the player's seat.
    pub fn start_demo(&self) -> Result<Box<dyn LiveGame>, SetupError> {
        self.mode.factory.start_demo(self.checked_setup()?)
    }

    pub fn start_console(&self) -> Result<Box<dyn Console>, SetupError> {
        self.mode.factory.start_console(self.checked_setup()?)
    }

    /// Replays a record up to where it stops.
    pub fn restore(&self, moves: &[Move], clock: Millis) -> anyhow::Result<Box<dyn LiveGame>> {
        let mut game = self.start()?;
        game.follow(moves, clock)?;
        Ok(game)
    }

    pub fn is_real_time(&self) -> bool {
        self.mode.factory.is_real_time
    }

    pub fn is_game_key(&self, code: Option<Code>, prefs: &Prefs) -> bool {
        self.mode.keys.iter().flat_map(|section| section.settings).any(|key| prefs.binds(key, code))
    }

    pub fn is_practice(&self) -> bool {
        self.mode.is_practice() || self.given_options().any(|option| option.is_practice)
    }

    pub fn has_older_rules(&self) -> bool {
        self.mode.versions().last().is_some_and(|newest| self.setup.rules < *newest)
    }

    /// The day, if this is a daily game that competes on the leaderboard. Any other daily game gets the public seed.
    pub fn contested_day(&self) -> Option<Date> {
        if self.is_practice() || self.has_older_rules() { None } else { self.setup.daily }
    }

    /// Another program has the computer's seat.
    pub fn has_a_bot_program(&self) -> bool {
        self.info.bot_flag.as_ref().is_some_and(|flag| self.setup.options.contains_key(flag.option))
    }

    pub fn unranked(&self, game: &dyn LiveGame, hinted: bool) -> Option<Unranked> {
        if let Some(reason) = self.given_options().find_map(|option| option.unranked_because) {
            Some(Unranked::Option(reason))
        } else if hinted {
            Some(Unranked::Hint)
        } else if self.is_practice() {
            Some(Unranked::Practice)
        } else if game.seats().was_bot_late() {
            Some(Unranked::LateBot)
        } else if self.setup.is_seed_chosen {
            Some(Unranked::ChosenSeed)
        } else if self.has_older_rules() {
            Some(Unranked::OlderRules)
        } else {
            None
        }
    }

    pub fn questions(&self) -> impl Iterator<Item = &'static Question> {
        self.mode.options().filter_map(|option| option.question.as_ref())
    }

    /// The answers that the set-up has to its questions.
    pub fn answers(&self) -> Vec<String> {
        self.questions().filter_map(|question| (question.answer_in)(&self.setup)).collect()
    }

    pub fn open_question(&self) -> Option<&'static Question> {
        self.questions().find(|question| (question.answer_in)(&self.setup).is_none())
    }

    pub fn heading(&self, lang: Lang) -> String {
        let heading = self.info.heading(self.mode, lang);
        if let Some(lesson) = self.lesson() {
            format!("{heading} {lesson}")
        } else if self.level() > 0 {
            format!("{heading} · {}", t!("Level {0}", "{0}단계").fill(lang, &[&self.level()]))
        } else {
            heading
        }
    }

    pub fn daily_note(&self, look: &Look) -> Option<String> {
        self.setup.daily.map(|day| look.fill(t!("Daily {0}", "{0} 오늘의 도전"), &[&day]))
    }
}
