//! All that is known of a mode before a game of it starts.

use super::{
    PastResult, Rate, Suggestion,
    factory::Factory,
    ladder::Ladder,
    option::{Dial, FormField, OptionInfo},
    terms::{Course, Measure, Topic},
};
use crate::ui::{Lang, Section, Text};

pub struct ModeInfo {
    pub id: &'static str,
    pub title: Text,
    pub pitch: Text,
    pub score: &'static Measure,
    /// The factory of the game type that plays the mode.
    pub factory: &'static Factory,
    /// One section of keys, or one for each player if several share the keyboard.
    pub keys: &'static [&'static Section],
    /// The topics on the first page of the help, which must fit there with the keys.
    pub help: &'static [Topic],
    /// The topics that follow the keys.
    pub more_help: &'static [Topic],
    /// The menu starts a group with this title at this mode.
    pub group: Option<Text>,
    pub course: Option<&'static Course>,
    pub ladder: Option<&'static Ladder>,
    pub ranked: Ranked,
    /// If this is false, every game ends the same way, and that ending is no loss.
    pub can_be_won: bool,
    /// Only the player ends a game, so ending one is not giving up.
    pub is_endless: bool,
    /// Puts a result into a few words, for a mode in which the score alone does not say how good it is.
    pub summary: Option<fn(&PastResult, Lang) -> Option<String>>,
    pub rates: &'static [Rate],
    /// Games are so short that the retry key discards the current one instead of saving it.
    pub retry_discards: bool,
    /// The options that the menu shows as dials, in order. `None` means every option that has a dial.
    pub dials: Option<&'static [&'static str]>,
    /// People can play the mode against each other on an arcade.
    pub lobby: Option<LobbyDials>,
    /// Display names for the endings that read differently in this mode.
    pub endings: &'static [(&'static str, Text)],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ranked {
    Always,
    /// The score, such as a race's time, means something only if the player reached the finish.
    ByFinishes,
    /// The mode is practice, and has no daily game either.
    Never,
}

/// The options that a challenger chooses, and those that the opener of a room chooses.
#[cfg_attr(not(feature = "ssh"), allow(dead_code, reason = "only an arcade has a lobby"))]
pub struct LobbyDials {
    pub challenge: &'static [&'static str],
    pub room: &'static [&'static str],
}

impl ModeInfo {
    pub const fn new(
        id: &'static str,
        title: Text,
        pitch: Text,
        score: &'static Measure,
        factory: &'static Factory,
        keys: &'static [&'static Section],
        help: &'static [Topic],
    ) -> Self {
        Self {
            id,
            title,
            pitch,
            score,
            factory,
            keys,
            help,
            group: None,
            course: None,
            ladder: None,
            more_help: &[],
            ranked: Ranked::Always,
            can_be_won: true,
            is_endless: false,
            summary: None,
            rates: &[],
            retry_discards: false,
            dials: None,
            lobby: None,
            endings: &[],
        }
    }

    /// The versions of the rules that have this mode, oldest first.
    pub fn versions(&self) -> Vec<u32> {
        self.factory.versions(self.id)
    }

    pub fn options(&self) -> impl Iterator<Item = &'static OptionInfo> {
        self.factory.options().into_iter().filter(|option| option.belongs_to(self.id))
    }

    pub fn option(&self, name: &str) -> Option<&'static OptionInfo> {
        self.options().find(|option| option.name == name)
    }

    pub fn menu_dials(&self) -> Vec<Dial> {
        match self.dials {
            Some(names) => self.dials_named(names),
            None => self.options().filter_map(OptionInfo::dial).collect(),
        }
    }

    pub fn dials_named(&self, names: &[&str]) -> Vec<Dial> {
        names.iter().filter_map(|name| self.option(name)?.dial()).collect()
    }

    /// Each field, with the name of its option.
    pub fn form(&self) -> Vec<(&'static str, &'static FormField)> {
        self.options().filter_map(|option| Some((option.name, option.form_field.as_ref()?))).collect()
    }

    pub fn is_practice(&self) -> bool {
        self.ranked == Ranked::Never
    }

    /// Players who share a keyboard have no keys for a hint or a retry.
    pub fn shares_a_keyboard(&self) -> bool {
        self.keys.len() > 1
    }

    pub fn has_score(&self, won: bool) -> bool {
        won || self.ranked != Ranked::ByFinishes
    }

    pub fn is_a_loss(&self, won: bool) -> bool {
        self.can_be_won && !won
    }

    /// A result in a few words, or `None` for one that is no mark to beat, such as a race with no finish.
    pub fn summarise(&self, result: &PastResult, lang: Lang) -> Option<String> {
        match self.summary {
            Some(summary) => summary(result, lang),
            None if self.has_score(result.won) => Some(self.score.show(result.score)),
            None => None,
        }
    }

    /// The option that the game suggests a value for, with that value. `results` come oldest first.
    pub fn suggestion(&self, results: &[PastResult]) -> Option<(&'static str, Suggestion)> {
        self.options().find_map(|option| Some((option.name, option.suggest?(results)?)))
    }

    pub fn shown_score(&self, score: u64, won: bool) -> String {
        if self.has_score(won) { self.score.show(score) } else { "-".into() }
    }
}
