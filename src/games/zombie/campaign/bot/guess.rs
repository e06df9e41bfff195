//! The built-in player's quick guesses, by which it plays the futures that it imagines.

use crate::games::zombie::{
    campaign::{
        content::DAYS,
        rules::{Stop, Survivor, TodaysChoice, VisibleState},
    },
    world::{Stat, TURNS_AT},
};

pub const WIN: i32 = 2000;
/// The highest infection that the helicopter accepts. Only the guesses use this copy.
const FIT_TO_FLY: i32 = 59;
/// The day on which a run that aims for a cure or a rescue usually ends.
const WAY_OUT_DAY: u32 = 27;

/// The open choice whose immediate result looks best, with that result's worth.
pub fn best_choice(survivor: &Survivor, card: usize, plan: Stat) -> (TodaysChoice, i32) {
    let with_its_worth = |offer: TodaysChoice| {
        let of_branch = |(is_lucky, chance): (bool, i32)| {
            let mut after = *survivor;
            after.apply(&offer.choice.branch(is_lucky).does, offer.change(is_lucky));
            chance * worth(&after, plan)
        };
        let expected = offer.branches().map(of_branch).sum::<i32>() / 100;
        (offer, expected)
    };
    let open = TodaysChoice::all(survivor, card).filter(TodaysChoice::is_open);
    open.map(with_its_worth).min_by_key(|(_, worth)| -worth).expect("every card has a choice that is open to anybody")
}

/// The stop that looks best, by its card if that is announced, and otherwise by what its place tends to give.
pub fn best_stop(state: &VisibleState, stops: &[Stop], missable: Option<usize>, plan: Stat) -> Option<Stop> {
    const PRICE_OF_A_MISS: i32 = 40;
    let survivor = &state.survivor;
    let now = worth(survivor, plan);
    let promise = |stop: &Stop| {
        let gain = if survivor.content.cards[stop.card].is_announced() {
            best_choice(survivor, stop.card, plan).1 - now
        } else {
            survivor.content.places[stop.place].gives.iter().map(|stat| want(survivor, *stat, plan)).max().unwrap_or(0)
        };
        gain - 2 * stop.toll + if missable == Some(stop.card) { PRICE_OF_A_MISS } else { 0 }
    };
    stops.iter().copied().max_by_key(promise)
}

/// About what a card that offers this stat is worth to the survivor.
fn want(survivor: &Survivor, stat: Stat, plan: Stat) -> i32 {
    match stat {
        Stat::Hp => (100 - survivor[stat]) * 2 / 3,
        Stat::Food => 60 - 8 * survivor[stat].min(6),
        Stat::Infection => (survivor[stat] - 30) / 2,
        _ if stat == plan && survivor[stat] < survivor.content.goals[stat] => 45,
        _ => 0,
    }
}

/// Scores a survivor's state. A resource counts for more when it is scarce.
fn worth(survivor: &Survivor, plan: Stat) -> i32 {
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
    let progress = 65 * survivor[plan].min(survivor.content.goals[plan]) + 8 * survivor[Stat::Walls].min(3);
    let things = survivor.things().without(survivor.content.powers).len() as i32;
    health + food_value - fever + progress + things * days_left
}
