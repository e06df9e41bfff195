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
    /// The card's place. If that has fallen, a card that waits for the player does so at home.
    pub at: Option<EntryId>,
    /// Whose story the card is part of. The morning tells where such a card waits.
    pub story: Option<EntryId>,
    /// A companion who is not there on this card, and so neither helps nor speaks.
    pub away: Option<EntryId>,
    /// What the morning says while this card waits. Such a card is a last resort, and can come again.
    pub warning: Option<Phrase>,
    /// The card does not appear while these needs are unmet.
    #[serde(default)]
    pub needs: Needs,
    pub name: Phrase,
    pub scene: Phrase,
    a: Choice,
    b: Choice,
    /// The first of these whose needs are met is the third choice.
    #[serde(default)]
    pub c: Vec<Choice>,
    /// The first of these whose speaker is there is shown.
    #[serde(default, rename = "remark")]
    pub remarks: Vec<Remark>,
    /// What happens if the player goes elsewhere on the last day that the card waits.
    pub missed: Option<Branch>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Remark {
    pub who: EntryId,
    pub says: Phrase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Comes {
    /// The card is drawn at random in this act.
    Act(usize),
    /// The card is drawn at random from the first of these acts to the second.
    Acts([usize; 2]),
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
    /// A second thing that the survivor must have.
    pub with: Option<EntryId>,
    /// One of these things is enough.
    pub any: Vec<EntryId>,
    pub without: Option<EntryId>,
    pub background: Option<EntryId>,
    pub did: Option<Deed>,
    pub least: BTreeMap<Stat, i32>,
    pub most: BTreeMap<Stat, i32>,
}

/// A choice that was made earlier in the run.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deed {
    pub card: EntryId,
    pub pick: Pick,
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
    /// A place that falls.
    pub closes: Option<EntryId>,
    /// The card waits for another day.
    #[serde(default)]
    pub puts_off: bool,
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
    /// If set, whether the run must have ended by hunger or fever in the night, or by a choice.
    pub at_night: Option<bool>,
    /// If set, the kind of the choice that ended the run.
    pub kind: Option<Kind>,
    /// Of the stories that fit, the first with the highest priority is told.
    #[serde(default)]
    pub priority: i32,
    #[serde(default)]
    pub needs: Needs,
    pub picture: String,
    pub name: Phrase,
    pub story: Phrase,
}

impl Card {
    /// The two choices that everybody is shown.
    pub fn usual_choices(&self) -> [&Choice; 2] {
        [&self.a, &self.b]
    }

    pub fn is_a_last_resort(&self) -> bool {
        self.warning.is_some()
    }

    /// Whether the morning names the card, so that the player knows what waits at its place.
    pub fn is_announced(&self) -> bool {
        self.story.is_some() || !matches!(self.comes, Comes::Act(_) | Comes::Acts(_))
    }
}

impl Comes {
    /// `act` counts from 1.
    pub fn is_in_act(self, act: usize) -> bool {
        match self {
            Self::Act(only) => act == only,
            Self::Acts([first, last]) => (first..=last).contains(&act),
            _ => false,
        }
    }
}

impl Needs {
    pub fn is_nothing(&self) -> bool {
        let has_no_link = [&self.has, &self.with, &self.without, &self.background].iter().all(|link| link.is_none());
        has_no_link && self.any.is_empty() && self.did.is_none() && self.least.is_empty() && self.most.is_empty()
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
