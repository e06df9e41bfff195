//! A set-up that this release knows how to play, with the cabinet and the mode that it names.

use jiff::civil::Date;

use super::{
    info::{Course, Factory, GameInfo, ModeInfo, Question},
    live::LiveGame,
};
use crate::{
    core::{Lineup, Millis, Move, Setup, SetupError, number},
    ui::{Code, Lang, Look, Prefs, Text, t},
};

#[derive(Clone)]
pub struct GameSpec {
    pub info: &'static GameInfo,
    pub mode: &'static ModeInfo,
    pub setup: Setup,
}

/// What a save or replay asks for that this release lacks. A later one may have it, so the file is never changed.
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

/// Why a game takes no place on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unranked {
    Hint,
    Practice,
    ChosenSeed,
    /// The game went on without waiting for its bot, which made the bot weaker.
    LateBot,
    Engine,
    OlderRules,
    /// Of an arcade's daily game. Only the store can tell this and the reasons below it.
    Repeat,
    PastItsDay,
    PlayedTwice,
    OnlyGuests,
    BrokenOff,
}

impl Unranked {
    pub fn text(self) -> Text {
        match self {
            Self::Hint => t!("Not ranked: it had a hint", "힌트를 써서 순위에 오르지 않습니다"),
            Self::Practice => t!("Not ranked: a practice game", "연습 게임은 순위에 오르지 않습니다"),
            Self::ChosenSeed => t!("Not ranked: its seed was chosen", "시드를 직접 골라 순위에 오르지 않습니다"),
            Self::Engine => t!("Not ranked: a game against an engine", "엔진과의 대전은 순위에 오르지 않습니다"),
            Self::Repeat => t!("Not ranked: only the day's first attempt is", "그날의 첫 도전만 순위에 오릅니다"),
            Self::OlderRules => t!("Not ranked: it has older rules", "이전 규칙이라 순위에 오르지 않습니다"),
            Self::PastItsDay => {
                t!("Not ranked: its day closed at 01:00 UTC", "01:00 UTC 마감이 지나 순위에 오르지 않습니다")
            }
            Self::OnlyGuests => t!("Not ranked: no rival had an account", "상대가 게스트뿐이라 순위에 오르지 않습니다"),
            Self::BrokenOff => t!("Not ranked or rated: it was broken off", "중단되어 순위와 레이팅에서 빠집니다"),
            Self::PlayedTwice => {
                t!("Not ranked: part of it was played twice", "일부를 두 번 진행해 순위에 오르지 않습니다")
            }
            Self::LateBot => {
                t!("Not ranked: the computer fell behind", "컴퓨터가 제때 두지 못해 순위에 오르지 않습니다")
            }
        }
    }
}

impl GameInfo {
    /// Marks a result whose rules are not its mode's newest.
    pub fn older_rules_note(&self, mode: &str, rules: Option<u32>, lang: Lang) -> Option<String> {
        let (rules, newest) = (rules?, *self.versions_of(self.mode(mode)?).last()?);
        (rules < newest).then(|| t!("rules {0}", "규칙 {0}").fill(lang, &[&rules]))
    }
}

impl GameSpec {
    /// A fresh deal, under the newest rules.
    pub fn new(info: &'static GameInfo, mode: &'static ModeInfo) -> Self {
        let rules = info.versions_of(mode).last().copied().unwrap_or(1);
        Self { info, mode, setup: Setup { rules, ..Setup::new(info.id, mode.id, rand::random()) } }
    }

    pub(super) fn check(info: &'static GameInfo, setup: Setup) -> Result<Self, Unknown> {
        let versions = |mode: &ModeInfo| info.versions_of(mode);
        let newest = info.modes.iter().flat_map(versions).max().unwrap_or(1);
        if setup.rules > newest {
            return Err(Unknown::Rules(setup.rules, newest));
        }
        let mode = info.mode(&setup.mode).filter(|mode| versions(mode).contains(&setup.rules));
        let mode = mode.ok_or_else(|| Unknown::Mode(info.id, setup.mode.clone()))?;
        let is_known = |name: &str| {
            (mode.is_match && Lineup::OPTIONS.contains(&name)) || info.flags.iter().any(|flag| flag.name == name)
        };
        match setup.options.keys().find(|name| !is_known(name)) {
            Some(name) => Err(Unknown::Option(info.id, name.clone())),
            None => Ok(Self { info, mode, setup }),
        }
    }

    pub fn with_setup(&self, setup: Setup) -> Self {
        Self { setup, ..*self }
    }

    /// The same game with a fresh deal, unless its seed is the point of it.
    pub fn again(&self) -> Self {
        let is_fixed = self.setup.is_seed_chosen || self.setup.daily.is_some();
        self.with_setup(Setup { seed: if is_fixed { self.setup.seed } else { rand::random() }, ..self.setup.clone() })
    }

    /// The number of its lesson, if its mode is a course and it names one.
    pub fn lesson(&self) -> Option<usize> {
        self.setup.option(self.mode.course?.option, |text| number(text, 1..=usize::MAX)).ok()?
    }

    /// The same course at another lesson, or with none chosen.
    pub fn at_lesson(&self, lesson: Option<usize>) -> Self {
        let spec = Self::new(self.info, self.mode);
        let setup = Setup { rules: self.setup.rules, ..spec.setup };
        self.with_setup(
            lesson
                .zip(self.mode.course)
                .into_iter()
                .fold(setup, |setup, (lesson, course)| setup.with(course.option, lesson)),
        )
    }

    /// Its course, if a lesson is yet to be chosen. A daily game draws its own.
    pub fn open_course(&self) -> Option<&'static Course> {
        self.mode.course.filter(|_| self.lesson().is_none() && self.setup.daily.is_none())
    }

    pub fn next_lesson(&self) -> Option<Self> {
        let next = self.lesson()? + 1;
        (next <= (self.mode.course?.lessons)().len()).then(|| self.at_lesson(Some(next)))
    }

    pub fn factory(&self) -> &'static Factory {
        self.info.factory_of(self.mode)
    }

    pub fn start(&self) -> Result<Box<dyn LiveGame>, SetupError> {
        (self.factory().live)(&self.setup)
    }

    /// Plays a record again, up to where it stops.
    pub fn restore(&self, moves: &[Move], clock: Millis) -> anyhow::Result<Box<dyn LiveGame>> {
        let mut game = self.start()?;
        game.follow(moves, clock)?;
        Ok(game)
    }

    /// A lesson has its solution instead.
    pub fn has_a_coach(&self) -> bool {
        self.factory().has_a_coach && self.mode.course.is_none()
    }

    pub fn is_real_time(&self) -> bool {
        self.info.factory.is_real_time
    }

    pub fn is_key_of_play(&self, code: Option<Code>, prefs: &Prefs) -> bool {
        self.info.keys_of(self.mode).iter().flat_map(|section| section.settings).any(|key| prefs.binds(key, code))
    }

    pub fn is_practice(&self) -> bool {
        let mut given = self.info.flags.iter().filter(|flag| self.setup.options.contains_key(flag.name));
        self.mode.is_practice || given.any(|flag| flag.is_practice)
    }

    pub fn has_older_rules(&self) -> bool {
        self.info.versions_of(self.mode).last().is_some_and(|newest| self.setup.rules < *newest)
    }

    /// The day, if this is a daily game that competes with everybody's. Any other gets the public seed.
    pub fn contested_day(&self) -> Option<Date> {
        if self.is_practice() || self.has_older_rules() { None } else { self.setup.daily }
    }

    pub fn has_an_engine(&self) -> bool {
        self.setup.options.contains_key(Lineup::ENGINE)
    }

    pub fn unranked(&self, game: &dyn LiveGame, hinted: bool) -> Option<Unranked> {
        let reasons = [
            (self.has_an_engine(), Unranked::Engine),
            (hinted, Unranked::Hint),
            (self.is_practice(), Unranked::Practice),
            (game.was_bot_late(), Unranked::LateBot),
            (self.setup.is_seed_chosen, Unranked::ChosenSeed),
            (self.has_older_rules(), Unranked::OlderRules),
        ];
        reasons.into_iter().find_map(|(holds, reason)| holds.then_some(reason))
    }

    pub fn questions(&self) -> impl Iterator<Item = &'static Question> {
        self.info.questions.iter().filter(|question| (question.applies)(&self.setup))
    }

    pub fn open_question(&self) -> Option<&'static Question> {
        self.questions().find(|question| (question.answer_in)(&self.setup).is_none())
    }

    pub fn heading(&self, lang: Lang) -> String {
        let lesson = self.lesson().map(|number| format!(" {number}"));
        let level =
            (self.level() > 0).then(|| format!(" · {}", t!("Level {0}", "{0}단계").fill(lang, &[&self.level()])));
        self.info.heading(self.mode, lang) + &lesson.or(level).unwrap_or_default()
    }

    pub fn daily_note(&self, look: &Look) -> Option<String> {
        self.setup.daily.map(|day| look.fill(t!("Daily {0}", "{0} 오늘의 도전"), &[&day]))
    }
}
