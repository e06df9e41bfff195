//! Every decision is a pick among offers, and each offer has a command such as `use-strike` or `go-2`.

use std::{fmt, str::FromStr};

use super::{
    hero::{Honed, Ware},
    map::Spot,
};
use crate::games::raid::expedition::content::{Choice, Content, LANES, every_version};

const LANE_NAMES: [&str; LANES] = ["1", "2", "3", "4"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offer {
    /// Uses the skill in this slot.
    Use(usize, Honed),
    Go(Spot),
    Take(Ware),
    /// Buys the item at this price.
    Buy(Ware, i32),
    Drop(Ware),
    /// Hones a skill. The value is the skill after honing.
    Hone(Honed),
    Choose(&'static Choice),
    Skip,
    Leave,
    /// Cancels a pick that needs an item to be dropped.
    Back,
}

/// Why an offer is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Lack {
    #[error("it needs {0} MP")]
    Mp(i32),
    #[error("its wait has {0} to go")]
    Turns(u8),
    #[error("it can be used once in a fight")]
    Spent,
    #[error("you are silenced, and it is a spell")]
    Voice,
    #[error("it needs {0} gold")]
    Gold(i32),
    #[error("it needs more than {0} HP")]
    Hp(i32),
    #[error("it needs a maximum of {0} MP")]
    MaxMp(i32),
    #[error("no skill can be honed further")]
    Honing,
    #[error("the first skill is never dropped")]
    Kept,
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
            Self(deed, "") => write!(out, "{deed}"),
            Self(deed, id) => write!(out, "{deed}-{id}"),
        }
    }
}

impl FromStr for Action {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        if let Ok(deed) = text.parse() {
            return Ok(Self(deed, ""));
        }
        let (deed, id) = text.split_once('-').ok_or(())?;
        // A saved game may name an id that only its own version has.
        let id = every_version().flat_map(ids_in).find(|known| *known == id).ok_or(())?;
        Ok(Self(deed.parse().map_err(drop)?, id))
    }
}

/// Every id that an action can name.
fn ids_in(content: &'static Content) -> impl Iterator<Item = &'static str> {
    let skills = content.skills.iter().map(|skill| &*skill.id);
    let relics = content.relics.iter().map(|relic| &*relic.id);
    let choices = content.all_events().flat_map(|event| &event.choices).map(|choice| &*choice.id);
    LANE_NAMES.into_iter().chain(skills).chain(relics).chain(choices).chain([Ware::SALVE_ID])
}

impl Offer {
    pub fn action(self) -> Action {
        match self {
            Self::Use(_, honed) => Action(ActionKind::Use, &honed.skill.id),
            Self::Go(spot) => Action(ActionKind::Go, LANE_NAMES[spot.lane]),
            Self::Take(ware) => Action(ActionKind::Take, ware.id()),
            Self::Buy(ware, _) => Action(ActionKind::Buy, ware.id()),
            Self::Drop(ware) => Action(ActionKind::Drop, ware.id()),
            Self::Hone(honed) => Action(ActionKind::Hone, &honed.skill.id),
            Self::Choose(choice) => Action(ActionKind::Choose, &choice.id),
            Self::Skip => Action(ActionKind::Skip, ""),
            Self::Leave => Action(ActionKind::Leave, ""),
            Self::Back => Action(ActionKind::Back, ""),
        }
    }

    /// The item that the hero would get from this offer.
    pub fn ware(self) -> Option<Ware> {
        match self {
            Self::Take(ware) | Self::Buy(ware, _) => Some(ware),
            Self::Hone(honed) => Some(Ware::Skill(honed)),
            _ => None,
        }
    }
}
