//! Cards, and the stories that end a run.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Stats;
use crate::{
    core::content::{Entry, EntryId, Phrase},
    games::zombie::world::{Ending, Pick, Stat},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Card {
    pub id: String,
    pub picture: String,
    pub comes: Comes,
    /// The card does not appear while these needs are unmet.
    #[serde(default)]
    pub needs: Needs,
    pub name: Phrase,
    pub scene: Phrase,
    a: Choice,
    b: Choice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Comes {
    /// The card is drawn at random in this act.
    Act(usize),
    /// The card comes this many days after the choice that adds it.
    After(u32),
    Day(u32),
    /// The card comes as soon as its needs are met, from this day on.
    From(u32),
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Needs {
    pub has: Option<EntryId>,
    pub least: BTreeMap<Stat, i32>,
    pub most: BTreeMap<Stat, i32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub label: Phrase,
    pub kind: Option<Kind>,
    #[serde(default)]
    pub needs: Needs,
    /// In a gamble, the chance of `then` in percent.
    pub odds: Option<i32>,
    pub then: Branch,
    pub otherwise: Option<Branch>,
}

/// The kind of a choice, which decides the perks that apply to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Fight,
    Sneak,
    Search,
    Work,
    Care,
    Talk,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Branch {
    #[serde(default)]
    pub does: Does,
    pub tells: Phrase,
    /// A line for the run's summary on the result screen.
    pub memory: Option<Phrase>,
}

#[derive(Default, Deserialize)]
pub struct Does {
    pub gains: Option<EntryId>,
    pub loses: Option<EntryId>,
    pub adds: Option<EntryId>,
    pub removes: Option<EntryId>,
    pub ends: Option<Ending>,
    #[serde(flatten)]
    pub stats: Stats,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tale {
    pub id: String,
    pub ending: Ending,
    /// If set, the story applies only when this was the last card of the run.
    pub on: Option<EntryId>,
    #[serde(default)]
    pub needs: Needs,
    pub picture: String,
    pub name: Phrase,
    pub story: Phrase,
}

impl Card {
    pub fn choice(&self, pick: Pick) -> &Choice {
        match pick {
            Pick::A => &self.a,
            Pick::B => &self.b,
        }
    }
}

impl Choice {
    pub fn branch(&self, is_lucky: bool) -> &Branch {
        match &self.otherwise {
            Some(otherwise) if !is_lucky => otherwise,
            _ => &self.then,
        }
    }
}

impl Entry for Card {
    fn id(&self) -> &str {
        &self.id
    }
}
