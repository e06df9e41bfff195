//! Everything that is known about a game before it starts, as data.

use std::collections::BTreeSet;

use super::{
    Factory, LiveGame, Measure, ModeInfo, OptionInfo,
    command::{BotFlag, GameCommand, Review},
};
use crate::{
    core::{Setup, SetupError, replay::Record},
    ui::{Capabilities, Ink, Lang, Section, Text, art::Picture, format, prefs::KeyPreset, t},
};

pub struct GameInfo {
    pub id: &'static str,
    pub title: Text,
    pub pitch: Text,
    pub cover: Picture,
    /// The first mode is the default.
    pub modes: &'static [ModeInfo],
    /// Today plays these in turn, one a day. Everybody must get the same game, so the order never changes.
    /// With none, Today plays the first mode.
    pub daily_games: &'static [DailyGame],
    /// The figures that outcomes report.
    pub measures: &'static [&'static Measure],
    /// Display names for endings and divisions. A number that ends an id, as in `level-5`, fills the name's `{0}`.
    pub terms: &'static [(&'static str, Text)],
    /// Settings other than keys.
    pub settings: Option<&'static Section>,
    /// Ready-made sets of the first mode's keys.
    pub key_presets: &'static [KeyPreset],
    pub key_trial: Option<KeyTrial>,
    /// Checks and rewrites the options of a new game. Saves and replays never pass through this function, so a later
    /// release may change it.
    pub prepare: fn(Setup) -> Result<Setup, SetupError>,
    /// Pairs of an ending and the name that an earlier release gave it by mistake, which old replays still claim.
    pub corrected_endings: &'static [(&'static str, &'static str)],
    /// The high scores show which of these endings the player has reached.
    pub endings_to_find: &'static [&'static str],
    /// An upper bound on the timer steps needed to replay a record, for a game in which things happen without a move.
    pub timer_steps: Option<fn(&Record) -> u64>,
    pub commands: &'static [GameCommand],
    /// Prints what `sampan replay review` says about a record.
    pub review: Option<Review>,
    pub bot_flag: Option<BotFlag>,
}

pub struct DailyGame {
    pub mode: &'static str,
    /// The names and values of options that a player would otherwise be asked for.
    pub options: &'static [(&'static str, &'static str)],
}

impl DailyGame {
    pub const fn of(mode: &'static str) -> Self {
        Self { mode, options: &[] }
    }
}

/// A small game on the settings screen, for trying keys and timings.
pub struct KeyTrial {
    /// The name of a preset of the game type that plays the first mode.
    pub preset: &'static str,
    /// A headline, its colour and a paragraph on what this terminal's keys can do.
    pub advice: fn(Capabilities) -> (Text, Ink, Text),
}

impl GameInfo {
    pub const fn new(id: &'static str, title: Text, pitch: Text, cover: Picture, modes: &'static [ModeInfo]) -> Self {
        Self {
            id,
            title,
            pitch,
            cover,
            modes,
            daily_games: &[],
            measures: &[],
            terms: &[],
            settings: None,
            key_presets: &[],
            key_trial: None,
            prepare: Ok,
            corrected_endings: &[],
            endings_to_find: &[],
            timer_steps: None,
            commands: &[],
            review: None,
            bot_flag: None,
        }
    }

    /// The options of all modes, in the order of their declaration.
    pub fn options(&self) -> Vec<&'static OptionInfo> {
        let mut game_types = BTreeSet::new();
        let factories = self.modes.iter().map(|mode| mode.factory);
        factories.filter(|factory| game_types.insert(factory.game_type())).flat_map(Factory::options).collect()
    }

    /// The ids of the modes in which a player may give this option.
    pub fn modes_that_take(&self, name: &str) -> Vec<&'static str> {
        let takes_it = |mode: &&ModeInfo| mode.option(name).is_some_and(OptionInfo::is_for_players);
        self.modes.iter().filter(takes_it).map(|mode| mode.id).collect()
    }

    /// Plain mode offers a game only if all its modes can be played as text.
    pub fn needs_a_screen(&self) -> bool {
        self.modes.iter().any(|mode| !mode.factory.has_turns)
    }

    /// The key bindings of all modes, each section once.
    pub fn key_sections(&self) -> Vec<&'static Section> {
        let mut sections: Vec<&Section> = Vec::new();
        for section in self.modes.iter().flat_map(|mode| mode.keys) {
            if !sections.iter().any(|known| known.title == section.title) {
                sections.push(section);
            }
        }
        sections
    }

    pub fn start_key_trial(&self) -> Option<Box<dyn LiveGame>> {
        let preset = self.key_trial.as_ref()?.preset;
        let factory = self.modes[0].factory;
        let rules = *factory.versions(preset).last()?;
        factory.start(&Setup { rules, ..Setup::new(self.id, preset, 0) }).ok()
    }

    /// The label for a result whose rules are not the newest of its mode.
    pub fn older_rules_note(&self, mode: &str, rules: Option<u32>, lang: Lang) -> Option<String> {
        let rules = rules?;
        let newest = *self.mode(mode)?.versions().last()?;
        if rules >= newest {
            return None;
        }
        Some(t!("rules {0}", "규칙 {0}").fill(lang, &[&rules]))
    }

    pub fn mode(&self, id: &str) -> Option<&'static ModeInfo> {
        self.modes.iter().find(|mode| mode.id == id)
    }

    /// The mode that a player returns to run after run, if the game has one.
    pub fn long_game(&self) -> Option<&'static ModeInfo> {
        self.modes.iter().find(|mode| mode.ladder.is_some())
    }

    /// The modes as lists show them: the first, the long game, and then the others.
    pub fn modes_for_a_list(&self) -> Vec<&'static ModeInfo> {
        let mut modes: Vec<&ModeInfo> = self.modes.iter().collect();
        modes[1..].sort_by_key(|mode| mode.ladder.is_none());
        modes
    }

    pub fn measure(&self, id: &str) -> Option<&'static Measure> {
        self.measures.iter().copied().find(|measure| measure.id == id)
    }

    /// Here and in the functions below, an id from a later release's result is shown as it is.
    pub fn term(&self, id: &str, lang: Lang) -> String {
        let stem = id.trim_end_matches(|last: char| last.is_ascii_digit() || last == '.');
        let of_options = self.options().into_iter().flat_map(|option| option.terms);
        match self.terms.iter().chain(of_options).find(|(known, _)| *known == stem) {
            Some((_, text)) => text.fill(lang, &[&&id[stem.len()..]]),
            None => format::printable(id),
        }
    }

    pub fn ending(&self, mode: &str, id: &str, lang: Lang) -> String {
        let own = self.mode(mode).and_then(|mode| mode.endings.iter().find(|(known, _)| *known == id));
        own.map_or_else(|| self.term(id, lang), |(_, text)| text.say(lang).into())
    }

    /// The label and the formatted value of a detail of an outcome.
    pub fn detail(&self, id: &str, value: u64, lang: Lang) -> [String; 2] {
        match self.measure(id) {
            Some(measure) => [measure.label.say(lang).into(), measure.show(value)],
            None => [format::printable(id), format::thousands(value)],
        }
    }

    /// The label and the formatted value of a mode's score.
    pub fn score(&self, mode: &str, score: u64, won: bool, lang: Lang) -> [String; 2] {
        match self.mode(mode) {
            Some(mode) => [mode.score.label.say(lang).into(), mode.shown_score(score, won)],
            None => self.detail("score", score, lang),
        }
    }

    /// Names a mode and a division, such as "Items · Hard".
    pub fn contest(&self, mode: &str, division: &str, lang: Lang) -> String {
        let mode = self.mode(mode).map_or_else(|| format::printable(mode), |mode| mode.title.say(lang).into());
        let parts = division.split('+').filter(|part| !part.is_empty()).map(|part| self.term(part, lang));
        std::iter::once(mode).chain(parts).collect::<Vec<String>>().join(" · ")
    }

    pub fn heading(&self, mode: &ModeInfo, lang: Lang) -> String {
        format!("{} · {}", self.title.say(lang), mode.title.say(lang))
    }
}
