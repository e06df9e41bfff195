//! The built-in player. It imagines the rest of the run many times for each pick and each way to win.
//!
//! The player uses only what the screen shows, so it cannot know a card that is not announced, or a roll to come.

pub mod guess;

use self::guess::WIN;
use super::rules::{Campaign, GOALS, Morning, Stop, Survivor, TodaysChoice, VisibleState};
use crate::{
    core::Chance,
    games::zombie::{
        days::Strategy,
        world::{Pick, Stat},
    },
};

const FUTURES: u64 = 24;
/// The worth of a lost future in which the plan's goal was reached.
const NEAR_MISS: i32 = 420;
/// A way out that is this many steps behind another is not worth imagining.
const HOPELESS_GAP: i32 = 6;

impl Strategy for Campaign {
    fn best_pick(&self, card: usize) -> Pick {
        let open = TodaysChoice::all(&self.state.survivor, card).filter(TodaysChoice::is_open);
        let score = |offer: &TodaysChoice| {
            best_total(&self.state.survivor, |plan, future, chance| {
                let mut state = self.state;
                // The first roll matters most, so it is spread evenly over the futures.
                let roll = ((2 * future + 1) * 50 / FUTURES) as i32;
                state.choose(offer, offer.odds().is_none_or(|odds| roll < odds));
                state.end_the_day(&self.morning);
                play_on(state, plan, chance)
            })
        };
        open.min_by_key(|offer| -score(offer)).map_or(Pick::A, |offer| offer.pick)
    }

    fn best_place(&self) -> Pick {
        let cards = &self.content().cards;
        let score = |stop: &Stop| {
            let unannounced = self.state.cards_left_at(stop.place).iter().filter(|card| !cards[*card].is_announced());
            let possible =
                if cards[stop.card].is_announced() { [stop.card].into_iter().collect() } else { unannounced.collect() };
            best_total(&self.state.survivor, |plan, _, chance| {
                let mut state = self.state;
                let card = state.draw_a_fair_card(possible, stop.place, &mut chance.clone()).unwrap_or(stop.card);
                state.survivor.pay_a_toll(stop.toll);
                play_a_card(&mut state, card, &self.morning, plan, chance);
                play_on(state, plan, chance)
            })
        };
        let stops = Pick::ALL.into_iter().zip(self.morning.stops());
        stops.min_by_key(|(_, stop)| -score(stop)).map_or(Pick::A, |(pick, _)| pick)
    }
}

/// The total score of the futures, under the plan for which it is highest. Every pick gets the same seeds, so that luck
/// decides as little as it can between them.
fn best_total(survivor: &Survivor, imagine: impl Fn(Stat, u64, &mut Chance) -> i32) -> i32 {
    let steps_left = |goal: Stat| survivor.content.goals[goal] - survivor[goal];
    let fewest_steps = GOALS.into_iter().map(steps_left).min().unwrap_or(0);
    let total = |plan: Stat| {
        (0..FUTURES).map(|future| imagine(plan, future, &mut Chance::new(future, survivor.day.into()))).sum()
    };
    GOALS.into_iter().filter(|plan| steps_left(*plan) < fewest_steps + HOPELESS_GAP).map(total).max().unwrap_or(0)
}

fn play_a_card(state: &mut VisibleState, card: usize, morning: &Morning, plan: Stat, chance: &mut Chance) {
    state.deck.take(card);
    let (offer, _) = guess::best_choice(&state.survivor, card, plan);
    state.choose(&offer, offer.roll(chance));
    state.end_the_day(morning);
}

/// Plays one future to its end by guesses, and scores it.
fn play_on(mut state: VisibleState, plan: Stat, chance: &mut Chance) -> i32 {
    while state.survivor.ending.is_none() {
        let morning =
            if state.survivor.content.has_mornings() { Morning::deal(&state, chance) } else { Morning::default() };
        let missable = state.about_to_be_missed(&morning);
        let card = match guess::best_stop(&state, morning.stops(), missable, plan) {
            Some(stop) => {
                state.survivor.pay_a_toll(stop.toll);
                stop.card
            }
            None => state.deck.next(&state.survivor, chance),
        };
        play_a_card(&mut state, card, &morning, plan, chance);
    }
    let end = &state.survivor;
    if end.ending.is_some_and(|ending| ending.is_win()) {
        WIN + 2 * end[Stat::Hp] - end[Stat::Infection]
    } else {
        10 * end.day as i32 + NEAR_MISS * end[plan].min(end.content.goals[plan]) / end.content.goals[plan]
    }
}
