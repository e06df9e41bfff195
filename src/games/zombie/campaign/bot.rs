//! The built-in player. It simulates the rest of the run many times for each pick and each way to win.
//!
//! The player gets only the `VisibleState`, so it cannot know the order of the deck or a future roll.

use super::{
    content::DAYS,
    rules::{Campaign, GOALS, Survivor, TodaysChoice, VisibleState},
};
use crate::{
    core::Chance,
    games::zombie::{
        days::Strategy,
        world::{Pick, Stat, TURNS_AT},
    },
};

const FUTURES: u64 = 40;
const WIN: i32 = 2000;
/// The highest infection that the helicopter accepts in rules version 2. Only the heuristic uses this copy.
const FIT_TO_FLY: i32 = 59;
/// The day on which a run that aims for a cure or a rescue usually ends.
const WAY_OUT_DAY: u32 = 27;

impl Strategy for Campaign {
    fn best_pick(&self, card: usize) -> Pick {
        best_pick(self.state, card)
    }
}

fn best_pick(state: VisibleState, card: usize) -> Pick {
    let total_score = |pick: Pick| {
        let offer = TodaysChoice::new(&state.survivor, card, pick);
        let with_plan = |plan: Stat| (0..FUTURES).map(|future| simulate(state, &offer, plan, future)).sum::<i32>();
        if offer.unmet_need.is_some() {
            return None;
        }
        GOALS.map(with_plan).into_iter().max()
    };
    if total_score(Pick::A) >= total_score(Pick::B) { Pick::A } else { Pick::B }
}

/// Plays one simulation to the end and scores it. Both picks get the same seeds, so luck does not decide between them.
fn simulate(mut state: VisibleState, first: &TodaysChoice, plan: Stat, future: u64) -> i32 {
    let mut chance = Chance::new(future, state.survivor.day.into());
    // The first roll matters most, so it is spread evenly over the simulations.
    let roll = ((2 * future + 1) * 50 / FUTURES) as i32;
    state.choose(first, first.odds().is_none_or(|odds| roll < odds));
    state.survivor.sleep();
    while state.survivor.ending.is_none() {
        let card = state.deck.next(&state.survivor, &mut chance);
        state.deck.take(card);
        let (_, offer) = greedy_pick(&state.survivor, card, plan);
        state.choose(&offer, offer.roll(&mut chance));
        state.survivor.sleep();
    }
    let end = &state.survivor;
    if end.ending.is_some_and(|ending| ending.is_win()) {
        WIN + 2 * end[Stat::Hp] - end[Stat::Infection]
    } else {
        10 * end.day as i32 + 60 * end[plan].min(end.content.goal)
    }
}

/// The choice whose immediate result has the best expected heuristic value.
pub fn greedy_pick(survivor: &Survivor, card: usize, plan: Stat) -> (Pick, TodaysChoice) {
    let expected_value = |offer: &TodaysChoice| {
        let of_branch = |(is_lucky, chance): (bool, i32)| {
            let mut after = *survivor;
            after.apply(&offer.choice.branch(is_lucky).does, offer.change(is_lucky));
            chance * heuristic(&after, plan)
        };
        if offer.unmet_need.is_some() {
            return None;
        }
        Some(offer.branches().map(of_branch).sum::<i32>())
    };
    let [first, second] = Pick::BOTH.map(|pick| TodaysChoice::new(survivor, card, pick));
    if expected_value(&first) >= expected_value(&second) { (Pick::A, first) } else { (Pick::B, second) }
}

/// Scores a survivor's state. A resource counts for more when it is scarce.
fn heuristic(survivor: &Survivor, plan: Stat) -> i32 {
    if let Some(ending) = survivor.ending {
        return if ending.is_win() { WIN } else { -WIN / 4 };
    }
    let last_day = if plan == Stat::Walls { DAYS } else { WAY_OUT_DAY };
    let days_left = last_day.saturating_sub(survivor.day) as i32 + 1;
    let hp = survivor[Stat::Hp];
    let food = survivor[Stat::Food].min(days_left);
    let limit = if plan == Stat::Rescue { FIT_TO_FLY + 10 } else { TURNS_AT };
    let excess = survivor[Stat::Infection] + survivor.bite * days_left - limit;
    let health = hp + hp.min(60) + 2 * hp.min(30);
    let food_value = 12 * food + 8 * food.min(3);
    let fever = (excess + 30).max(0) + (excess + 5).max(0) + 3 * (survivor[Stat::Infection] - 80).max(0);
    let progress = 65 * survivor[plan].min(survivor.content.goal) + 8 * survivor[Stat::Walls].min(3);
    let things = survivor.things().without(survivor.content.powers).len() as i32;
    health + food_value - fever + progress + things * days_left
}
