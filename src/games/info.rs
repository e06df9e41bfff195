//! Everything that is known about a game before it starts, as data.

use super::{
    console::{self, Console, Scriptable},
    ladder::Ladder,
    live::{self, LiveGame},
    playable::Playable,
    policy::{Policy, Survey},
};
use crate::{
    core::{Setup, SetupError, replay::Record},
    ui::{Lang, Section, Text, art::Picture, format, prefs::KeyPreset},
};

pub struct GameInfo {
    pub id: &'static str,
    pub title: Text,
    pub pitch: Text,
    pub cover: Picture,
    /// The first is the default.
    pub modes: &'static [ModeInfo],
    pub flags: &'static [Flag],
    /// Turns the options that a player gives a new game into those that are stored, or refuses them. Saves and replays
    /// never pass through it, so it may change between releases, which the rules may not.
    pub resolve: fn(Setup) -> Result<Setup, SetupError>,
    /// Asked on screen before the game starts, unless a flag has answered them.
    pub questions: &'static [Question],
    pub keys: &'static Section,
    pub key_presets: &'static [KeyPreset],
    pub settings: Option<&'static Section>,
    /// A preset of the rules for trying keys and timings on.
    pub trial: Option<&'static str>,
    pub rules: &'static [Topic],
    /// The figures that outcomes report.
    pub measures: &'static [&'static Measure],
    /// Words for endings, divisions and the values of dials. A number that ends an id, as in `level-5`, is their `{0}`.
    pub terms: &'static [(&'static str, Text)],
    /// An ending, and what an earlier release called it by mistake. Its replays still claim that.
    pub corrected_endings: &'static [(&'static str, &'static str)],
    pub endings_to_find: &'static [&'static str],
    /// For a game in which things happen with no move: at most how many steps of that a record takes to play again.
    pub timer_steps: Option<fn(&Record) -> u64>,
    pub factory: Factory,
}

pub struct ModeInfo {
    pub id: &'static str,
    pub title: Text,
    pub pitch: Text,
    /// It is the first of a group in the menu.
    pub group: Option<Text>,
    pub course: Option<&'static Course>,
    pub ladder: Option<&'static Ladder>,
    pub score: &'static Measure,
    pub dials: &'static [Dial],
    /// Options that are typed or pasted, from the pause.
    pub form: &'static [Blank],
    /// Two people can play it. Its set-up then holds a line-up.
    pub is_match: bool,
    /// What the opener of a room chooses.
    pub room_dials: &'static [Dial],
    /// Each player's keys, if several share a keyboard. They take the place of the game's, and of hint and retry.
    pub shared_keys: &'static [&'static Section],
    /// Words for endings that read differently in this mode.
    pub endings: &'static [(&'static str, Text)],
    /// A try is so short that the retry key drops it, where it would otherwise stay saved.
    pub is_brief: bool,
    /// Its score, such as a race's time, means something only if the player reached the finish.
    pub needs_a_finish: bool,
    /// It is never ranked, and has no daily game.
    pub is_practice: bool,
    /// In place of the cabinet's, for a mode that is a game of its own.
    pub factory: Option<Factory>,
    pub rules: Option<&'static [Topic]>,
    pub keys: Option<&'static Section>,
}

/// A mode that is a row of lessons. An option numbers them from 1, and each has a division such as `puzzle-7`.
pub struct Course {
    pub option: &'static str,
    pub lessons: fn() -> Vec<Lesson>,
    /// The actions that win a set-up's lesson.
    pub solution: fn(&Setup) -> Vec<String>,
}

pub struct Lesson {
    pub chapter: Text,
    pub title: Text,
}

/// Something that a result counts.
pub struct Measure {
    /// Its name in outcomes, in the store and in JSON.
    pub id: &'static str,
    pub label: Text,
    pub unit: Unit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    Count,
    /// In milliseconds.
    Time,
}

/// An option that the menu offers.
pub struct Dial {
    pub option: &'static str,
    pub label: Text,
    /// The first is the default.
    pub values: &'static [&'static str],
    /// It has no place in a match between two people.
    pub tunes_the_computer: bool,
}

pub struct Blank {
    pub option: &'static str,
    pub label: Text,
    pub allowed: Text,
}

/// An option that the command line offers.
pub struct Flag {
    pub name: &'static str,
    pub value: &'static str,
    pub help: &'static str,
    /// A game that uses it is not ranked.
    pub is_practice: bool,
}

pub struct Question {
    pub prompt: Text,
    pub allowed: Text,
    pub applies: fn(&Setup) -> bool,
    pub answer_in: fn(&Setup) -> Option<String>,
    /// The set-up with this answer in it, if the answer is allowed.
    pub accept: fn(Setup, &str) -> Option<Setup>,
    /// Given the set-up so far, and what has been typed.
    pub aside: fn(&Setup, &str) -> AnswerHelp,
}

/// What helps to answer a question.
#[derive(Default)]
pub struct AnswerHelp {
    pub remark: Option<Text>,
    /// Some answers, each with its chance of winning.
    pub samples: Vec<(String, f64)>,
    /// The same for what has been typed, once that is an answer.
    pub own: Option<(String, f64)>,
}

pub struct Topic {
    pub title: Text,
    pub body: Text,
}

type Maker<T> = fn(&Setup) -> Result<Box<T>, SetupError>;

/// A game's type, erased so that all cabinets fit in one list.
pub struct Factory {
    pub live: Maker<dyn LiveGame>,
    versions: fn(&str) -> Vec<u32>,
    pub console: Maker<dyn Console>,
    pub is_real_time: bool,
    pub needs_a_screen: bool,
    pub takes_engines: bool,
    pub has_a_coach: bool,
    pub commands: &'static str,
    pub policies: &'static [Policy],
    pub survey: Option<Survey>,
}

impl Factory {
    pub const fn of<G: Playable + Scriptable>() -> Self {
        Self {
            live: live::start::<G>,
            versions: |mode| {
                G::PRESETS.iter().filter(|preset| preset.mode == mode).map(|preset| preset.version).collect()
            },
            console: console::start::<G>,
            is_real_time: G::IS_REAL_TIME,
            needs_a_screen: G::NARRATOR.is_none(),
            takes_engines: G::INVITE.is_some(),
            has_a_coach: G::STUDY.is_some(),
            commands: G::COMMANDS,
            policies: G::POLICIES,
            survey: G::SURVEY,
        }
    }
}

impl ModeInfo {
    pub const fn new(id: &'static str, title: Text, pitch: Text, score: &'static Measure) -> Self {
        Self {
            id,
            title,
            pitch,
            score,
            group: None,
            course: None,
            ladder: None,
            dials: &[],
            form: &[],
            endings: &[],
            is_match: false,
            room_dials: &[],
            shared_keys: &[],
            is_brief: false,
            needs_a_finish: false,
            is_practice: false,
            factory: None,
            rules: None,
            keys: None,
        }
    }

    pub fn has_score(&self, won: bool) -> bool {
        won || !self.needs_a_finish
    }

    pub fn shown_score(&self, score: u64, won: bool) -> String {
        if self.has_score(won) { self.score.show(score) } else { "-".into() }
    }
}

impl Measure {
    pub const fn count(id: &'static str, label: Text) -> Self {
        Self { id, label, unit: Unit::Count }
    }

    pub fn show(&self, value: u64) -> String {
        match self.unit {
            Unit::Count => format::thousands(value),
            Unit::Time => format::stopwatch(value),
        }
    }
}

impl Dial {
    pub const fn new(option: &'static str, label: Text, values: &'static [&'static str]) -> Self {
        Self { option, label, values, tunes_the_computer: false }
    }
}

impl Flag {
    pub const fn play(name: &'static str, value: &'static str, help: &'static str) -> Self {
        Self { name, value, help, is_practice: false }
    }

    pub const fn practice(name: &'static str, value: &'static str, help: &'static str) -> Self {
        Self { name, value, help, is_practice: true }
    }
}

impl GameInfo {
    pub fn mode(&self, id: &str) -> Option<&'static ModeInfo> {
        self.modes.iter().find(|mode| mode.id == id)
    }

    /// Those that play `mode`.
    pub fn keys_of(&'static self, mode: &'static ModeInfo) -> &'static [&'static Section] {
        match &mode.keys {
            _ if !mode.shared_keys.is_empty() => mode.shared_keys,
            own => std::slice::from_ref(own.as_ref().unwrap_or(&self.keys)),
        }
    }

    pub fn factory_of<'a>(&'a self, mode: &'a ModeInfo) -> &'a Factory {
        mode.factory.as_ref().unwrap_or(&self.factory)
    }

    /// The versions of the rules that have `mode`, oldest first.
    pub fn versions_of(&self, mode: &ModeInfo) -> Vec<u32> {
        (self.factory_of(mode).versions)(mode.id)
    }

    pub fn rules_of(&self, mode: &ModeInfo) -> &'static [Topic] {
        mode.rules.unwrap_or(self.rules)
    }

    pub fn start_trial(&self) -> Option<Box<dyn LiveGame>> {
        let mode = self.trial?;
        let rules = *(self.factory.versions)(mode).last()?;
        (self.factory.live)(&Setup { rules, ..Setup::new(self.id, mode, 0) }).ok()
    }

    pub fn measure(&self, id: &str) -> Option<&'static Measure> {
        self.measures.iter().copied().find(|measure| measure.id == id)
    }

    /// An id that this release does not know, from a later one's result, stands for itself. So it does below.
    pub fn term(&self, id: &str, lang: Lang) -> String {
        let stem = id.trim_end_matches(|last: char| last.is_ascii_digit() || last == '.');
        let known = self.terms.iter().find(|(known, _)| *known == stem);
        known.map_or_else(|| format::printable(id), |(_, text)| text.fill(lang, &[&&id[stem.len()..]]))
    }

    pub fn ending(&self, mode: &str, id: &str, lang: Lang) -> String {
        let own = self.mode(mode).and_then(|mode| mode.endings.iter().find(|(known, _)| *known == id));
        own.map_or_else(|| self.term(id, lang), |(_, text)| text.say(lang).into())
    }

    /// A detail of an outcome: what it is called, and its value as shown.
    pub fn detail(&self, id: &str, value: u64, lang: Lang) -> [String; 2] {
        match self.measure(id) {
            Some(measure) => [measure.label.say(lang).into(), measure.show(value)],
            None => [format::printable(id), format::thousands(value)],
        }
    }

    /// The same for the score of a mode.
    pub fn score(&self, mode: &str, score: u64, won: bool, lang: Lang) -> [String; 2] {
        match self.mode(mode) {
            Some(mode) => [mode.score.label.say(lang).into(), mode.shown_score(score, won)],
            None => self.detail("score", score, lang),
        }
    }

    /// The mode and whatever else sets a contest apart, such as "Items · Hard".
    pub fn contest(&self, mode: &str, division: &str, lang: Lang) -> String {
        let mode = self.mode(mode).map_or_else(|| format::printable(mode), |mode| mode.title.say(lang).into());
        let parts = division.split('+').filter(|part| !part.is_empty()).map(|part| self.term(part, lang));
        std::iter::once(mode).chain(parts).collect::<Vec<String>>().join(" · ")
    }

    pub fn heading(&self, mode: &ModeInfo, lang: Lang) -> String {
        format!("{} · {}", self.title.say(lang), mode.title.say(lang))
    }
}
