//! Every decision is a pick among offers, and each offer has a command such as `use-strike` or `go-2`.

use std::{fmt, str::FromStr};

use super::{
    fight::MOST_FOES,
    hero::{HonedSkill, Item},
    map::Spot,
    plays::{Aim, Play},
};
use crate::{
    core::number,
    games::raid::expedition::content::{Choice, Content, LANES, every_version},
};

/// Joins a command to the number of its target, as in `use-strike-at-2`.
const AT: &str = "-at-";

const LANE_NAMES: [&str; LANES] = ["1", "2", "3", "4"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offer {
    Play(Play, Aim),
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
    /// Cancels a pick that needs an item to be dropped, or a skill to be honed.
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum ActionKind {
    Use,
    Drink,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    pub kind: ActionKind,
    /// The id of the skill, item, choice or lane, or an empty string.
    pub id: &'static str,
    pub aim: Aim,
}

impl Action {
    pub const GIVE_UP: Self = Self::new(ActionKind::GiveUp, "");

    const fn new(kind: ActionKind, id: &'static str) -> Self {
        Self { kind, id, aim: None }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { kind, id: "", .. } => write!(out, "{kind}"),
            Self { kind, id, aim: None } => write!(out, "{kind}-{id}"),
            Self { kind, id, aim: Some(place) } => write!(out, "{kind}-{id}{AT}{}", place + 1),
        }
    }
}

impl FromStr for Action {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        if let Ok(kind) = text.parse() {
            return Ok(Self::new(kind, ""));
        }
        let (text, aim) = match text.split_once(AT) {
            Some((text, place)) => (text, Some(number(place, 1..=MOST_FOES).map_err(drop)? - 1)),
            None => (text, None),
        };
        let (kind, id) = text.split_once('-').ok_or(())?;
        // A saved game may name an id that only its own version has.
        let id = every_version().flat_map(ids_in).find(|known| *known == id).ok_or(())?;
        Ok(Self { kind: kind.parse().map_err(drop)?, id, aim })
    }
}

/// Every id that an action can name.
fn ids_in(content: &'static Content) -> impl Iterator<Item = &'static str> {
    let skills = content.skills.iter().map(|skill| &*skill.id);
    let relics = content.relics.iter().map(|relic| &*relic.id);
    let choices = content.all_events().flat_map(|event| &event.choices).map(|choice| &*choice.id);
    let potions = content.potions.iter().map(|potion| &*potion.id);
    LANE_NAMES.into_iter().chain(skills).chain(relics).chain(potions).chain(choices).chain([Item::SALVE_ID])
}

impl Offer {
    pub fn action(self) -> Action {
        match self {
            Self::Play(Play::Skill(_, honed), aim) => Action { kind: ActionKind::Use, id: &honed.skill.id, aim },
            Self::Play(Play::Potion(_, potion), aim) => Action { kind: ActionKind::Drink, id: &potion.id, aim },
            Self::Go(spot) => Action::new(ActionKind::Go, LANE_NAMES[spot.lane]),
            Self::Take(item) => Action::new(ActionKind::Take, item.id()),
            Self::Buy(item, _) => Action::new(ActionKind::Buy, item.id()),
            Self::Drop(item) => Action::new(ActionKind::Drop, item.id()),
            Self::Hone(honed) => Action::new(ActionKind::Hone, &honed.skill.id),
            Self::Choose(choice) => Action::new(ActionKind::Choose, &choice.id),
            Self::Skip => Action::new(ActionKind::Skip, ""),
            Self::Leave => Action::new(ActionKind::Leave, ""),
            Self::Back => Action::new(ActionKind::Back, ""),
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
