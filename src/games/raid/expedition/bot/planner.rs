//! Decisions outside a fight. Every option is valued in HP: the cost of the fights ahead, and the risk of dying.

use super::tactics::{own_dice, play_out};
use crate::games::raid::expedition::{
    content::{Consequence, Effect, Enemy, Prize, Rank, Room, Twist},
    rules::{Expedition, Fight, Hero, Item, Offer, Spot, hero::MOST_POTIONS},
};

/// How many fights of each rank an act usually has.
const FIGHTS_AN_ACT: [f32; 3] = [3.5, 1.2, 1.0];
/// How many times the boss is simulated. Every other enemy is simulated once.
const BOSS_TRIALS: usize = 6;
const DEATH: f32 = 300.0;
/// The share of all future HP costs that an unknown skill or relic is assumed to save.
const SKILL_SAVES: f32 = 0.12;
const RELIC_SAVES: f32 = 0.2;
/// The HP that a potion is assumed to save.
const POTION_IN_HP: f32 = 15.0;
/// How many potions an act brings for each slot, and how many honings.
const POTIONS_AN_ACT: f32 = 1.3;
const HONINGS_AN_ACT: f32 = 1.0;
const EVENT_IN_SKILLS: f32 = 0.6;
/// The worth of a relic's price in gold, in relics. It is low because there may be no shop, or nothing good in it.
const PRICE_IN_RELICS: f32 = 0.2;
/// The share of max HP that an act can use up, and the worth of each HP that is left on reaching the boss.
const USABLE_HP: f32 = 0.8;
const SPARE_HP: f32 = 0.1;
/// The worth in HP of one max MP and of one gold, for each remaining act.
const MAX_MP_IN_HP: f32 = 0.6;
const GOLD_IN_HP: f32 = 0.12;

/// The HP that a fight of each rank costs a hero, on average.
#[derive(Clone, Copy)]
struct HpCosts([f32; 3]);

impl HpCosts {
    fn of(self, rank: Rank) -> f32 {
        self.0[rank as usize]
    }

    fn of_an_act(self) -> f32 {
        self.0.iter().zip(FIGHTS_AN_ACT).map(|(cost, fights)| cost * fights).sum()
    }
}

pub struct Planner<'a> {
    game: &'a Expedition,
    /// The costs with the hero's current skills and relics.
    costs: HpCosts,
    acts_to_come: f32,
}

impl<'a> Planner<'a> {
    pub fn new(game: &'a Expedition) -> Self {
        let acts_to_come = (game.content.acts.len() - game.map.act - 1) as f32;
        let planner = Self { game, costs: HpCosts([0.0; 3]), acts_to_come };
        Self { costs: planner.simulate_costs(&game.hero), ..planner }
    }

    pub fn worth(&self, offer: Offer) -> f32 {
        let mut hero = self.game.hero;
        match offer {
            Offer::Go(spot) => return self.through(spot, &hero, self.costs, hero.body.hp as f32),
            Offer::Take(_) | Offer::Buy(..) | Offer::Hone(_) => {
                let in_the_way = offer.item().map(|item| hero.in_the_way_of(item)).unwrap_or_default();
                let with_a_drop = in_the_way.into_iter().map(|dropped| self.after_taking(offer, Some(dropped)));
                return with_a_drop.reduce(f32::max).unwrap_or_else(|| self.after_taking(offer, None));
            }
            Offer::Drop(dropped) => return self.after_taking(self.game.wanted.unwrap_or(offer), Some(dropped)),
            Offer::Choose(choice) => {
                return choice
                    .consequences()
                    .map(|(chance, consequence)| chance as f32 / 100.0 * self.after_consequence(consequence))
                    .sum();
            }
            Offer::Skip => _ = hero.add_gold(self.game.content.skip_gold),
            Offer::Leave => {}
            // The player already chose to take the item, so it never goes back.
            Offer::Back | Offer::Play(..) => return f32::MIN,
        }
        self.run_value(&hero, self.costs)
    }

    fn after_taking(&self, offer: Offer, dropped: Option<Item>) -> f32 {
        let mut hero = self.game.hero;
        if let Some(item) = offer.item() {
            hero.take(item, dropped);
        }
        if let Offer::Buy(_, price) = offer {
            hero.add_gold(-price);
        }
        let changes_fights = matches!(offer.item(), Some(Item::Skill(_) | Item::Relic(_)));
        self.run_value(&hero, if changes_fights { self.simulate_costs(&hero) } else { self.costs })
    }

    fn after_consequence(&self, consequence: &Consequence) -> f32 {
        let mut hero = self.game.hero;
        hero.apply(consequence);
        let mut costs = if consequence.max_mp == 0 { self.costs } else { self.simulate_costs(&hero) };
        if !consequence.boss_omen.is_empty() {
            costs.0[Rank::Boss as usize] = self.average_cost(&hero, Rank::Boss, &consequence.boss_omen);
        }
        if !consequence.omen.is_empty() {
            let change = costs.of(Rank::Common) - self.average_cost(&hero, Rank::Common, &consequence.omen);
            hero.body.hp += change as i32;
        }
        match consequence.prize {
            Some(Prize::Elite) => {
                let risk = risk(hero.body.hp as f32, costs.of(Rank::Elite));
                hero.body.hp -= costs.of(Rank::Elite) as i32;
                self.run_value(&hero, costs) + self.spoils(Rank::Elite) - risk
            }
            prize => self.run_value(&hero, costs) + prize.map_or(0.0, |prize| self.prize(prize)),
        }
    }

    /// The value of the rest of the run: the best path through this act, plus the later acts.
    fn run_value(&self, hero: &Hero, costs: HpCosts) -> f32 {
        let spare = hero.spare_hp() as f32;
        let later = self.acts_to_come * (hero.body.max_hp as f32 * USABLE_HP + spare - costs.of_an_act());
        let this_act = self.onwards(self.game.map.here(), hero, costs, hero.body.hp as f32);
        let potions = POTION_IN_HP * hero.held_potions().count() as f32;
        later + this_act + potions + self.gold(hero.gold) + (self.acts_to_come + 0.5) * self.twists_outside_fights(hero)
    }

    /// What the twists that simulated fights do not show are worth in each act.
    fn twists_outside_fights(&self, hero: &Hero) -> f32 {
        let gold: f32 =
            self.game.content.spoils.iter().zip(FIGHTS_AN_ACT).map(|(won, fights)| won.gold as f32 * fights).sum();
        let income = self.gold(gold as i32) / (self.acts_to_come + 0.6);
        let values = [
            (Twist::NoGold, -income),
            (Twist::CostlyShops, -income / 2.0),
            (Twist::NoSleep, -self.sleep()),
            (Twist::NoHoning, -HONINGS_AN_ACT * SKILL_SAVES * self.costs.of_an_act()),
            (Twist::PotionsReturn, 0.6 * POTION_IN_HP * FIGHTS_AN_ACT.iter().sum::<f32>()),
        ];
        let lost_slots = (MOST_POTIONS - hero.potion_slots()) as f32;
        let twists: f32 = values.into_iter().filter(|(twist, _)| hero.has(*twist)).map(|(_, value)| value).sum();
        twists - lost_slots * POTIONS_AN_ACT * POTION_IN_HP
    }

    fn sleep(&self) -> f32 {
        self.game.content.rest.choices.iter().map(|choice| choice.then.hp).max().unwrap_or(0) as f32
    }

    fn onwards(&self, from: Option<Spot>, hero: &Hero, costs: HpCosts, hp: f32) -> f32 {
        let ways = self.game.map.ways(from).map(|spot| self.through(spot, hero, costs, hp));
        ways.reduce(f32::max).unwrap_or(0.0)
    }

    fn through(&self, spot: Spot, hero: &Hero, costs: HpCosts, hp: f32) -> f32 {
        let onwards = |hp: f32| self.onwards(Some(spot), hero, costs, hp.min(hero.body.max_hp as f32));
        let lives = hp + hero.spare_hp() as f32;
        let fight = |rank: Rank| self.spoils(rank) - risk(lives, costs.of(rank)) + onwards(hp - costs.of(rank));
        match self.game.map.room(spot) {
            Room::Fight => fight(Rank::Common),
            Room::Elite => fight(Rank::Elite),
            Room::Boss => SPARE_HP * hp - risk(lives, costs.of(Rank::Boss)),
            Room::Armoury | Room::Seal => self.prize(Prize::Skill) + onwards(hp),
            Room::Event => EVENT_IN_SKILLS * self.prize(Prize::Skill) + onwards(hp),
            Room::Shop => self.gold(hero.gold.min(200)) + onwards(hp),
            Room::Rest => {
                let sleep = if hero.has(Twist::NoSleep) { 0.0 } else { self.sleep() };
                onwards(hp + sleep).max(self.prize(Prize::Hone) + onwards(hp))
            }
        }
    }

    /// The value of an unknown prize, as a share of what the remaining fights will cost.
    fn prize(&self, prize: Prize) -> f32 {
        let share = match prize {
            Prize::Potion => return POTION_IN_HP,
            Prize::Relic | Prize::BossRelic | Prize::RareSkill => RELIC_SAVES,
            Prize::Skill | Prize::Hone | Prize::Elite => SKILL_SAVES,
        };
        share * self.costs.of_an_act().max(40.0) * (self.acts_to_come + 0.6)
    }

    fn gold(&self, gold: i32) -> f32 {
        let map = &self.game.map;
        let can_be_spent = self.acts_to_come > 0.0 || map.trail.len() + 2 < map.floors();
        if can_be_spent {
            PRICE_IN_RELICS * self.prize(Prize::Relic) * gold as f32 / self.game.content.prices.relic as f32
        } else {
            0.0
        }
    }

    fn spoils(&self, rank: Rank) -> f32 {
        let spoils = &self.game.content.spoils[rank as usize];
        self.gold(spoils.gold) + spoils.prizes.iter().map(|prize| self.prize(*prize)).sum::<f32>()
    }

    fn simulate_costs(&self, hero: &Hero) -> HpCosts {
        HpCosts([Rank::Common, Rank::Elite, Rank::Boss].map(|rank| self.average_cost(hero, rank, &[])))
    }

    fn average_cost(&self, hero: &Hero, rank: Rank, omen: &[Effect]) -> f32 {
        let Expedition { content, map, .. } = self.game;
        let enemies: Vec<&Enemy> =
            if rank == Rank::Boss { vec![map.boss; BOSS_TRIALS] } else { content.pool(map.act, rank).collect() };
        let costs = (0..).zip(&enemies).map(|(future, enemy)| self.cost(*hero, enemy, omen, future));
        costs.sum::<f32>() / enemies.len() as f32
    }

    /// The HP that one simulated fight costs, starting at 80% HP, minus the worth of any permanent gains.
    fn cost(&self, mut hero: Hero, enemy: &'static Enemy, omen: &[Effect], future: u64) -> f32 {
        hero.body.hp = (self.game.hero.body.max_hp * 4 + 4) / 5;
        let mut dice = own_dice(future);
        // The second life is counted once for the act, and not in every fight.
        hero.has_risen = true;
        let mut fight = Fight::begin(hero, enemy, &self.game.group_of(enemy), &mut dice);
        if enemy.rank == Rank::Boss {
            self.game.boss_omens.iter().for_each(|queued| fight.apply_omen(queued, &mut dice));
        }
        fight.apply_omen(omen, &mut dice);
        let hp = play_out(&mut fight, &mut dice);
        let growth = (fight.hero.body.max_hp - hero.body.max_hp) as f32
            + MAX_MP_IN_HP * (fight.hero.max_mp - hero.max_mp) as f32;
        hero.body.hp as f32 - hp - self.acts_to_come * (growth + GOLD_IN_HP * (fight.hero.gold - hero.gold) as f32)
    }
}

/// The penalty for entering a fight with `hp`: an S-curve around the fight's cost, wider for a costlier fight.
fn risk(hp: f32, cost: f32) -> f32 {
    let margin = (hp - cost) / (0.35 * cost.max(0.0) + 8.0);
    DEATH * (0.5 - 0.5 * margin / (1.0 + margin * margin).sqrt()) + (cost - hp).max(0.0)
}
