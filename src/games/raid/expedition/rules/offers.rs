//! Every decision is a pick among offers, and each offer has a command such as `use-strike` or `go-2`.

use std::{fmt, str::FromStr};

use super::{
    hero::{HonedSkill, Item},
    map::Spot,
};
use crate::games::raid::expedition::content::{Choice, Content, LANES, every_version};

const LANE_NAMES: [&str; LANES] = ["1", "2", "3", "4"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offer {
    /// Uses the skill in this slot.
    Use(usize, HonedSkill),
    Go(Spot),
    Take(Item),
    /// Buys the item at this price.
    Buy(Item, i32),
    Drop(Item),
    /// Hones a skill. The value is the skill after honing.
    Hone(HonedSkill),
    Choose(&'static Choice),
    Skip,
    Leave,
    /// Cancels a pick that needs an item to be dropped.
    Back,
}

/// Why an offer is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ClosedReason {
    #[error("it needs {0} MP")]
    Mp(i32),
    #[error("its wait has {0} to go")]
    Turns(u8),
    #[error("it can be used once in a fight")]
    Spent,
    #[error("you are silenced, and it is a spell")]
    Silenced,
    #[error("it needs {0} gold")]
    Gold(i32),
    #[error("it needs more than {0} HP")]
    Hp(i32),
    #[error("it needs a maximum of {0} MP")]
    MaxMp(i32),
    #[error("no skill can be honed further")]
    NothingToHone,
    #[error("the first skill is never dropped")]
    FirstSkill,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum ActionKind {
    Use,
    Go,
    Take,
    Buy,
    Drop,
    Hone,
    Choose,
    Skip,
    Leave,
    Back,
    GiveUp,
}

/// A kind of action and the id of its target, which is empty if there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action(pub ActionKind, pub &'static str);

impl Action {
    pub const GIVE_UP: Self = Self(ActionKind::GiveUp, "");
}

impl fmt::Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self(kind, "") => write!(out, "{kind}"),
            Self(kind, id) => write!(out, "{kind}-{id}"),
        }
    }
}

impl FromStr for Action {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        if let Ok(kind) = text.parse() {
            return Ok(Self(kind, ""));
        }
        let (kind, id) = text.split_once('-').ok_or(())?;
        // A saved game may name an id that only its own version has.
        let id = every_version().flat_map(ids_in).find(|known| *known == id).ok_or(())?;
        Ok(Self(kind.parse().map_err(drop)?, id))
    }
}

/// Every id that an action can name.
fn ids_in(content: &'static Content) -> impl Iterator<Item = &'static str> {
    let skills = content.skills.iter().map(|skill| &*skill.id);
    let relics = content.relics.iter().map(|relic| &*relic.id);
    let choices = content.all_events().flat_map(|event| &event.choices).map(|choice| &*choice.id);
    LANE_NAMES.into_iter().chain(skills).chain(relics).chain(choices).chain([Item::SALVE_ID])
}

impl Offer {
    pub fn action(self) -> Action {
        match self {
            Self::Use(_, honed) => Action(ActionKind::Use, &honed.skill.id),
            Self::Go(spot) => Action(ActionKind::Go, LANE_NAMES[spot.lane]),
            Self::Take(item) => Action(ActionKind::Take, item.id()),
            Self::Buy(item, _) => Action(ActionKind::Buy, item.id()),
            Self::Drop(item) => Action(ActionKind::Drop, item.id()),
            Self::Hone(honed) => Action(ActionKind::Hone, &honed.skill.id),
            Self::Choose(choice) => Action(ActionKind::Choose, &choice.id),
            Self::Skip => Action(ActionKind::Skip, ""),
            Self::Leave => Action(ActionKind::Leave, ""),
            Self::Back => Action(ActionKind::Back, ""),
        }
    }

    /// The item that the hero would get from this offer.
    pub fn item(self) -> Option<Item> {
        match self {
            Self::Take(item) | Self::Buy(item, _) => Some(item),
            Self::Hone(honed) => Some(Item::Skill(honed)),
            _ => None,
        }
    }
}
