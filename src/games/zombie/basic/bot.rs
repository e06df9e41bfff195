//! The built-in player. It knows which cards are left but not their order, and searches the next few days.

use super::rules::{Basic, Card, Survivor};
use crate::games::zombie::{
    days::Strategy,
    world::{Pick, Stat, TURNS_AT},
};

/// The search goes as many days deep as it can with about this many end states for each pick.
const FUTURES: usize = 25_000;
/// A win is worth little more than being safe, so the player never gambles for a quicker one.
const WIN: i64 = 4_000;
const LOSS: i64 = -1_000_000;

impl Strategy for Basic {
    fn best_pick(&self, card: Card) -> Pick {
        let mut counts = self.deck.counts();
        let days = FUTURES.ilog(2 * counts.len());
        let [a, b] = Pick::BOTH.map(|pick| prospects(self.survivor.after(card, pick).0, &mut counts, days));
        if a > b { Pick::A } else { Pick::B }
    }
}

/// The value of a state: the mean, over the cards that may come, of the better pick.
fn prospects(survivor: Survivor, counts: &mut [(Card, usize)], days: u32) -> i64 {
    if let Some(ending) = survivor.ending() {
        return if ending.is_win() { WIN + i64::from(days) } else { LOSS - i64::from(days) };
    }
    let left: usize = counts.iter().map(|(_, copies)| copies).sum();
    if days == 0 {
        return condition(survivor);
    } else if left == 0 {
        return prospects(survivor, &mut survivor.rules.deck.to_vec(), days);
    }
    let mut total = 0;
    for kind in 0..counts.len() {
        let (card, copies @ 1..) = counts[kind] else { continue };
        counts[kind].1 -= 1;
        let [a, b] = Pick::BOTH.map(|pick| prospects(survivor.after(card, pick).0, counts, days - 1));
        counts[kind].1 += 1;
        total += a.max(b) * copies as i64;
    }
    total / left as i64
}

/// Scores a state by its margins of HP and infection. Squaring makes the nearer danger count for more.
fn condition(mut survivor: Survivor) -> i64 {
    let rules = survivor.rules;
    let day = survivor.day;
    for consequence in survivor.pending() {
        survivor.apply(consequence.effect);
    }
    let days_left = rules.last_day.map_or(8, |last| (last + 1 - day).min(8)) as i32;
    let hungry_days = (days_left / 2 + 1 - survivor[Stat::Food]).max(0);
    let health = survivor[Stat::Hp] - hungry_days * rules.starvation / 2 - 3 * days_left;
    let immunity = TURNS_AT - survivor[Stat::Infection] - days_left * rules.infection_on(day) / 2;
    let danger = |margin: i32| i64::from((120 - margin).max(0)).pow(2);
    let progress = if rules.last_day.is_some() {
        survivor[Stat::Treatments].pow(2) + 2 * survivor[Stat::Rescue].pow(2)
    } else {
        0
    };
    100 * i64::from(progress + survivor[Stat::Food].min(8)) - danger(health) - danger(immunity)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::interface::FromSetup;
    use crate::{
        core::{Game, Seat, Setup},
        games::zombie::days::{Action, Days},
    };

    #[test]
    fn the_order_of_the_deck_makes_no_difference() {
        for card in ["corpse", "surgery", "pantry", "horde", "tower"] {
            let pick = |seed| {
                let mut game =
                    Days::<Basic>::start(&Setup::new("zombie", "nightmare", seed).with("deck", card)).unwrap();
                game.apply(Seat::FIRST, Action::Draw).unwrap();
                game.best_pick().unwrap()
            };
            assert!((1..8).all(|seed| pick(seed) == pick(0)), "{card}");
        }
    }
}
