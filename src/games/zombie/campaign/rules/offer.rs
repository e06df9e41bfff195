//! A choice for one survivor: whether it is open, and what it does with their perks applied.

use super::{Survivor, UnmetNeed};
use crate::{
    core::{Chance, content::Set},
    games::zombie::{
        campaign::content::{Choice, DAYS, Perk, Sort, Stats},
        world::{Pick, Stat},
    },
};

/// The limits of a gamble's odds, so that perks never make it certain or impossible.
const ODDS: [i32; 2] = [5, 95];
/// The stats that a choice without a gamble must be able to pay in full. HP is not one: a choice can kill.
const PRICES: [Stat; 4] = [Stat::Food, Stat::Treatments, Stat::Rescue, Stat::Walls];

pub struct TodaysChoice {
    pub card: usize,
    pub pick: Pick,
    pub choice: &'static Choice,
    /// The thing that opens a third choice.
    pub opener: Option<usize>,
    /// Whether the choice uses up its opener, as gear is at some levels.
    wears_out: bool,
    pub unmet_need: Option<UnmetNeed>,
    /// The sum of all perks that apply to the choice.
    perk: Perk,
}

impl TodaysChoice {
    /// The two usual choices, and the third if the survivor has what it takes.
    pub fn all(survivor: &Survivor, card: usize) -> impl Iterator<Item = Self> {
        Pick::ALL.into_iter().filter_map(move |pick| Self::find(survivor, card, pick))
    }

    /// For a third choice that the survivor does not have, this is the first.
    pub fn new(survivor: &Survivor, card: usize, pick: Pick) -> Self {
        Self::find(survivor, card, pick)
            .unwrap_or_else(|| Self::of(survivor, card, Pick::A, survivor.content.cards[card].usual_choices()[0]))
    }

    pub fn find(survivor: &Survivor, card: usize, pick: Pick) -> Option<Self> {
        let entry = &survivor.content.cards[card];
        let choice = match entry.usual_choices().get(pick as usize) {
            Some(usual) => usual,
            None => entry.c.iter().find(|third| survivor.unmet_need(&third.needs).is_none())?,
        };
        Some(Self::of(survivor, card, pick, choice))
    }

    fn of(survivor: &Survivor, card: usize, pick: Pick, choice: &'static Choice) -> Self {
        let content = survivor.content;
        let things = survivor.things_on(card);
        let mut needed = choice.needs.has.iter().chain(&choice.needs.any).map(|thing| thing.place(&content.things));
        let opener = if pick == Pick::C { needed.find(|thing| things.has(*thing)) } else { None };
        let wears_out =
            survivor.hardships.gear_wears_out && opener.is_some_and(|thing| content.things[thing].sort == Sort::Gear);
        let is_too_late = choice.then.does.puts_off && survivor.day == DAYS;
        let unmet_need = survivor.unmet_need(&choice.needs).or_else(|| unpaid(survivor, choice));
        let of_things = things.iter().filter_map(|thing| content.things[thing].perk);
        let perks = of_things.chain(survivor.levels().iter().filter_map(|level| level.perk));
        let perk = perks.filter(|perk| applies_to(perk, choice)).fold(Perk::default(), |sum, perk| Perk {
            on: None,
            hp: sum.hp + perk.hp,
            infection: sum.infection + perk.infection,
            food: sum.food + perk.food,
            odds: sum.odds + perk.odds,
        });
        let unmet_need = if is_too_late { Some(UnmetNeed::Time) } else { unmet_need };
        Self { card, pick, choice, opener, wears_out, unmet_need, perk }
    }

    pub fn is_open(&self) -> bool {
        self.unmet_need.is_none()
    }

    pub fn worn_out(&self) -> Option<usize> {
        if self.wears_out { self.opener } else { None }
    }

    /// The chance of the lucky branch in percent, if the choice is a gamble.
    pub fn odds(&self) -> Option<i32> {
        self.choice.odds.map(|odds| (odds + self.perk.odds).clamp(ODDS[0], ODDS[1]))
    }

    /// The possible branches: whether each is the lucky one, and its chance in percent.
    pub fn branches(&self) -> impl Iterator<Item = (bool, i32)> + use<> {
        let odds = self.odds().unwrap_or(100);
        [(true, odds), (false, 100 - odds)].into_iter().filter(|(_, chance)| *chance > 0)
    }

    pub fn roll(&self, chance: &mut Chance) -> bool {
        self.odds().is_none_or(|odds| (chance.below(100) as i32) < odds)
    }

    pub fn change(&self, is_lucky: bool) -> Stats {
        let mut change = self.choice.branch(is_lucky).does.stats;
        if change[Stat::Hp] < 0 {
            change[Stat::Hp] = (change[Stat::Hp] + self.perk.hp).min(0);
        }
        if change[Stat::Infection] > 0 {
            change[Stat::Infection] = (change[Stat::Infection] - self.perk.infection).max(0);
        }
        if change[Stat::Food] > 0 {
            change[Stat::Food] = (change[Stat::Food] + self.perk.food).max(0);
        }
        change
    }

    /// The survivor's things whose perk alone would change this choice's odds or effects.
    pub fn helpers(&self, survivor: &Survivor) -> Set {
        let effect = |perk: Perk| {
            let offer = Self { perk, ..*self };
            (offer.odds(), offer.change(true), offer.change(false))
        };
        let helps = |perk: Perk| applies_to(&perk, self.choice) && effect(perk) != effect(Perk::default());
        survivor
            .things_on(self.card)
            .iter()
            .filter(|thing| survivor.content.things[*thing].perk.is_some_and(helps))
            .collect()
    }
}

fn applies_to(perk: &Perk, choice: &Choice) -> bool {
    perk.on.is_none() || perk.on == choice.kind
}

fn unpaid(survivor: &Survivor, choice: &Choice) -> Option<UnmetNeed> {
    if choice.odds.is_some() {
        return None;
    }
    let price = &choice.then.does.stats;
    PRICES.into_iter().find(|stat| survivor[*stat] + price[*stat] < 0).map(|stat| UnmetNeed::Least(stat, -price[stat]))
}
