//! Every decision is a pick among offers, and each offer has a command such as `use-strike` or `go-2`.

use std::{fmt, str::FromStr};

use super::{
    Expedition, Stop,
    hero::{Hero, Honed, Ware},
    map::Spot,
};
use crate::games::raid::expedition::content::{Choice, Content, Deal, LANES, Prize, every_version};

const LANE_NAMES: [&str; LANES] = ["1", "2", "3", "4"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offer {
    /// The skill in this slot.
    Use(usize, Honed),
    Go(Spot),
    Take(Ware),
    /// At this price.
    Buy(Ware, i32),
    Drop(Ware),
    /// The skill as it would be.
    Hone(Honed),
    Choose(&'static Choice),
    Skip,
    Leave,
    /// Keeps what would have been dropped.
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

/// A deed, and the id that it is done to, if any.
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

    /// What it would bring into a slot.
    pub fn ware(self) -> Option<Ware> {
        match self {
            Self::Take(ware) | Self::Buy(ware, _) => Some(ware),
            Self::Hone(honed) => Some(Ware::Skill(honed)),
            _ => None,
        }
    }
}

impl Expedition {
    /// In the order of their number keys, the closed ones too.
    pub fn offers(&self) -> Vec<Offer> {
        if let Some(ware) = self.wanted.and_then(Offer::ware) {
            // The first skill is listed too, so that each has the key that it has in a fight.
            let first = self.hero.skill(0).map(Ware::Skill).filter(|_| matches!(ware, Ware::Skill(_)));
            let held = first.into_iter().chain(self.hero.in_the_way_of(ware));
            return held.map(Offer::Drop).chain([Offer::Back]).collect();
        }
        match &self.stop {
            Stop::Fork => self.map.ways(self.map.here()).map(Offer::Go).collect(),
            Stop::Fight(_) => self.hero.skills().enumerate().map(|(slot, honed)| Offer::Use(slot, honed)).collect(),
            Stop::Felled => vec![Offer::Leave],
            Stop::Draft(wares) => wares.iter().copied().map(Offer::Take).chain([Offer::Skip]).collect(),
            Stop::Shop(wares) => {
                wares.iter().map(|ware| Offer::Buy(*ware, self.price(*ware))).chain([Offer::Leave]).collect()
            }
            Stop::Grindstone => self.hero.skills().filter_map(Honed::again).map(Offer::Hone).collect(),
            Stop::Event(event) => event.choices.iter().map(Offer::Choose).collect(),
            Stop::Over(_) => Vec::new(),
        }
    }

    pub fn open_offers(&self) -> Vec<Offer> {
        self.offers().into_iter().filter(|offer| self.lack(*offer).is_none()).collect()
    }

    pub fn lack(&self, offer: Offer) -> Option<Lack> {
        match offer {
            Offer::Use(slot, honed) => self.fight()?.lack(slot, honed.skill),
            Offer::Buy(_, price) => (self.hero.gold < price).then_some(Lack::Gold(price)),
            Offer::Drop(ware) => (self.hero.skill(0).map(Ware::Skill) == Some(ware)).then_some(Lack::Kept),
            Offer::Choose(choice) => choice.deals().find_map(|(_, deal)| lack_for(deal, &self.hero)),
            _ => None,
        }
    }

    fn price(&self, ware: Ware) -> i32 {
        let prices = &self.content.prices;
        let usual = match ware {
            Ware::Skill(honed) => prices.skill + prices.honing * i32::from(honed.times),
            Ware::Relic(_) => prices.relic,
            Ware::Salve(_) => prices.salve,
        };
        usual * (100 + self.levels.iter().map(|level| level.prices).sum::<i32>()) / 100
    }
}

/// No event is ever fatal.
fn lack_for(deal: &Deal, hero: &Hero) -> Option<Lack> {
    let hp = -deal.hp.min(0) - deal.max_hp.min(0);
    let lacks = [
        (hero.gold < -deal.gold, Lack::Gold(-deal.gold)),
        (hero.body.hp <= hp, Lack::Hp(hp)),
        (hero.max_mp < -deal.max_mp, Lack::MaxMp(-deal.max_mp)),
        (deal.prize == Some(Prize::Hone) && hero.skills().all(|honed| honed.again().is_none()), Lack::Honing),
    ];
    lacks.into_iter().find_map(|(holds, lack)| holds.then_some(lack))
}
