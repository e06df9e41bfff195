//! Everything that is known about a game before it starts, as data.

use ratatui::layout::Rect;

use super::{Console, Playable, Policy, Scriptable, Table, console, table};
use crate::{
    engine::{Setup, SetupError, replay::Record},
    ui::{Canvas, Ink, Lang, Section, Text, format},
};

pub struct Cabinet {
    pub id: &'static str,
    pub title: Text,
    pub pitch: Text,
    pub art: &'static [&'static str],
    pub ink: Ink,
    /// The first is the default.
    pub modes: &'static [ModeCard],
    pub flags: &'static [Flag],
    /// Asked on screen before the game starts, unless a flag has answered them.
    pub questions: &'static [Question],
    pub keys: &'static Section,
    pub settings: Option<&'static Section>,
    pub rules: &'static [Topic],
    /// Words for the ids in outcomes and dials.
    pub terms: &'static [(&'static str, Text)],
    pub endings_to_find: &'static [&'static str],
    pub machinery: Machinery,
}

pub struct ModeCard {
    pub id: &'static str,
    pub title: Text,
    pub pitch: Text,
    /// The term for what the score counts.
    pub score: &'static str,
    pub dials: &'static [Dial],
    /// Two people can play it. Its rules then read the options `player`, `rival` and `seat`.
    pub is_match: bool,
    /// A try is so short that the retry key drops it, where it would otherwise stay saved.
    pub is_brief: bool,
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
    /// Draws what helps to answer, given the set-up so far and what has been typed.
    pub aside: fn(&Setup, &str, &mut Canvas, Rect),
}

pub struct Topic {
    pub title: Text,
    pub body: Text,
}

type Maker<T> = fn(&Setup) -> Result<Box<T>, SetupError>;

/// A game's type, erased so that all cabinets fit in one list.
pub struct Machinery {
    pub table: Maker<dyn Table>,
    pub console: Maker<dyn Console>,
    pub is_real_time: bool,
    pub commands: &'static str,
    pub policies: &'static [Policy],
}

impl Machinery {
    pub const fn of<G: Playable + Scriptable>() -> Self {
        Self {
            table: table::start::<G>,
            console: console::start::<G>,
            is_real_time: G::IS_REAL_TIME,
            commands: G::COMMANDS,
            policies: G::POLICIES,
        }
    }
}

impl ModeCard {
    pub const fn new(id: &'static str, title: Text, pitch: Text, score: &'static str) -> Self {
        Self { id, title, pitch, score, dials: &[], is_match: false, is_brief: false }
    }

    /// A time means something only if the player reached the finish.
    pub fn has_score(&self, won: bool) -> bool {
        won || !self.score.ends_with("_ms")
    }

    pub fn shown_score(&self, score: u64, won: bool) -> String {
        if self.has_score(won) { Cabinet::figure(self.score, score) } else { "-".into() }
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

impl Cabinet {
    pub fn mode(&self, id: &str) -> &'static ModeCard {
        self.modes.iter().find(|mode| mode.id == id).unwrap_or(&self.modes[0])
    }

    pub fn start(&self, setup: &Setup) -> Result<Box<dyn Table>, SetupError> {
        (self.machinery.table)(setup)
    }

    /// Plays a record again, up to where it stops.
    pub fn restore(&self, record: &Record) -> anyhow::Result<Box<dyn Table>> {
        let mut table = self.start(&record.setup)?;
        table.follow(&record.moves, record.clock)?;
        Ok(table)
    }

    pub fn takes(&self, mode: &str, option: &str) -> bool {
        let is_of_a_match = self.mode(mode).is_match && ["player", "rival", "seat"].contains(&option);
        is_of_a_match || self.flags.iter().any(|flag| flag.name == option)
    }

    pub fn is_practice(&self, setup: &Setup) -> bool {
        self.flags.iter().any(|flag| flag.is_practice && setup.options.contains_key(flag.name))
    }

    pub fn term(&self, id: &str, lang: Lang) -> String {
        let known = self.terms.iter().find(|(known, _)| *known == id);
        known.map_or_else(|| format::printable(id), |(_, text)| text.say(lang).into())
    }

    /// A score or a detail of an outcome, as it is shown.
    pub fn figure(id: &str, value: u64) -> String {
        if id.ends_with("_ms") { format::stopwatch(value) } else { format::thousands(value) }
    }

    /// The mode and whatever else sets a contest apart, such as "Items · Hard".
    pub fn contest(&self, mode: &str, division: &str, lang: Lang) -> String {
        let parts = division.split('+').filter(|part| !part.is_empty()).map(|part| self.term(part, lang));
        std::iter::once(self.mode(mode).title.say(lang).into()).chain(parts).collect::<Vec<String>>().join(" · ")
    }

    pub fn heading(&self, mode: &str, lang: Lang) -> String {
        format!("{} · {}", self.title.say(lang), self.mode(mode).title.say(lang))
    }
}
