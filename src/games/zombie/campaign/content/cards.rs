//! Cards, and the stories that close a run.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Figures;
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
    /// It does not come while these are unmet.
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
    /// By chance, in this act.
    Act(usize),
    /// This many days after the choice that adds it.
    After(u32),
    Day(u32),
    /// As soon as its needs are met, from this day on.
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

/// What a choice calls for, and so which things help with it.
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
    /// A line for the story that the result tells.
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
    pub figures: Figures,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tale {
    pub id: String,
    pub ending: Ending,
    /// The last card of the run.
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
        self.otherwise.as_ref().filter(|_| !is_lucky).unwrap_or(&self.then)
    }
}

impl Entry for Card {
    fn id(&self) -> &str {
        &self.id
    }
}
