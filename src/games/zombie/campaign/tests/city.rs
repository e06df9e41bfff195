//! The morning's places, third choices, ways out that wait, and the levels that change them.

use super::{card, content, courier, courier_at_level, give, offer, place, play_any_day, thing};
use crate::{
    core::Chance,
    games::zombie::{
        campaign::{
            Campaign,
            content::{DAYS, HOME},
            rules::{Standing, UnmetNeed},
        },
        world::{
            Pick::{self, A, B, C},
            Stat::*,
            World,
        },
    },
};

/// The pick that leads to this card today.
fn way_to(world: &Campaign, id: &str) -> Option<Pick> {
    world.morning.stops().iter().position(|stop| stop.card == card(id)).map(|index| Pick::ALL[index])
}

/// Lets a day pass on a card that has no sequel.
fn stay_away(world: &mut Campaign) -> Option<usize> {
    world.play_day(card("quiet-day"), A).missed
}

#[test]
fn every_morning_offers_two_or_three_open_places_and_often_home() {
    let (mut mornings, mut with_home) = (0, 0);
    for seed in 0..330 {
        let mut world = Campaign::begin(content(), 0, seed as usize % 11, seed);
        let mut chance = Chance::new(seed, 9);
        while world.ending().is_none() {
            let places: Vec<usize> = world.morning.stops().iter().map(|stop| stop.place).collect();
            assert!((2..=3).contains(&places.len()) && places.is_sorted_by(|a, b| a < b), "seed {seed}: {places:?}");
            assert!(places.iter().all(|place| world.state.city.standing(*place, world.day()) == Standing::Open));
            mornings += 1;
            with_home += usize::from(places.contains(&HOME));
            play_any_day(&mut world, &mut chance);
        }
    }
    assert!(2 * with_home > mornings, "{with_home} of {mornings}");
}

#[test]
fn places_open_and_fall_by_the_day_and_by_a_choice() {
    let mut world = courier(12, &[]);
    let standings =
        |world: &Campaign, id: &str, days: [u32; 2]| days.map(|day| world.state.city.standing(place(id), day));
    assert_eq!(standings(&world, "subway", [10, 11]), [Standing::NotOpenYet, Standing::Open]);
    assert_eq!(standings(&world, "bridge", [20, 21]), [Standing::Open, Standing::Fallen]);
    world.play_day(card("flood"), B);
    assert_eq!(standings(&world, "subway", [12, 13]), [Standing::Open, Standing::Fallen]);
    assert_eq!(world.state.place_of(card("choir-feast")), HOME);
}

#[test]
fn a_place_whose_cards_are_used_up_is_not_offered() {
    let mut world = courier(2, &[]);
    content().cards_at[place("market")].iter().for_each(|card| world.state.deck.take(card));
    for _ in 0..50 {
        world.wake();
        assert!(world.morning.stops().iter().all(|stop| stop.place != place("market")));
    }
}

#[test]
fn a_story_waits_at_its_place_and_has_its_price_if_the_player_stays_away() {
    let mut world = courier(11, &[(Food, 20)]);
    world.play_day(card("lender-due"), B);
    while way_to(&world, "lender-nephews").is_none() {
        stay_away(&mut world);
    }
    assert_eq!(world.day(), 16);
    assert_eq!([stay_away(&mut world), stay_away(&mut world)], [None; 2]);
    let food = world.stat(Food);
    assert_eq!(stay_away(&mut world), Some(card("lender-nephews")));
    assert_eq!((world.stat(Food), way_to(&world, "lender-nephews")), (food - 5, None));
}

#[test]
fn a_story_that_had_no_room_in_the_morning_comes_later() {
    let mut world = courier(11, &[(Food, 20), (Hp, -70)]);
    world.play_day(card("lender-due"), B);
    while world.day() < 19 {
        assert!(way_to(&world, "last-legs").is_some() && way_to(&world, "lender-nephews").is_none());
        world.play_day(card("hotline"), B);
    }
    world.play_day(card("quiet-day"), A);
    stay_away(&mut world);
    assert!(way_to(&world, "lender-nephews").is_some());
}

#[test]
fn a_third_choice_comes_with_a_thing_or_a_background() {
    let mut world = courier(1, &[]);
    assert_eq!([world.picks(card("vending")).len(), world.picks(card("parcel")).len()], [2, 3]);
    give(&mut world, "crowbar");
    assert_eq!(offer(&world, "vending", C).opener, Some(thing("crowbar")));
    assert_eq!(Campaign::begin(content(), 1, 0, 1).picks(card("parcel")).len(), 2);
}

#[test]
fn a_companion_who_is_away_does_not_help() {
    let mut world = courier(1, &[]);
    let alone = offer(&world, "girl-runs", A).odds();
    give(&mut world, "girl");
    assert_eq!(offer(&world, "girl-runs", A).odds(), alone);
    assert!(offer(&world, "wedding", A).helpers(&world.state.survivor).has(thing("girl")));
}

#[test]
fn what_was_done_in_one_story_brings_a_card_of_another() {
    for (pick, comes) in [(A, false), (B, true)] {
        let mut world = courier(10, &[]);
        world.play_day(card("brother"), pick);
        assert_eq!(world.state.deck.pool(&world.state.survivor).has(card("teo-sings")), comes);
    }
}

#[test]
fn a_way_out_is_offered_once_it_is_earned_and_due() {
    let goal = content().goals[Treatments];
    for (day, change, comes) in [(23, goal, false), (24, goal - 1, false), (24, goal, true), (DAYS, goal, true)] {
        assert_eq!(way_to(&courier(day, &[(Treatments, change)]), "last-dose").is_some(), comes, "{day}, {change}");
    }
}

#[test]
fn a_way_out_can_be_put_off_until_the_last_day() {
    for (id, goal) in [("last-dose", Treatments), ("landing", Rescue)] {
        for level in [0, 10] {
            let mut world = courier_at_level(level, 24, &[(goal, content().goals[goal]), (Food, 9)]);
            while world.day() < DAYS {
                let card = world.go(way_to(&world, id).unwrap());
                world.play_day(card, C);
            }
            assert!(world.ending().is_none() && way_to(&world, id).is_some(), "{id}");
            assert_eq!(offer(&world, id, C).unmet_need, Some(UnmetNeed::Time));
        }
    }
}

#[test]
fn a_survivor_near_the_end_is_warned_and_offered_a_last_resort_each_time() {
    for (id, change) in [("last-legs", (Hp, -85)), ("empty-shelf", (Food, -6)), ("red-hot", (Infection, 85))] {
        let mut world = courier(3, &[change]);
        assert!(content().cards[card(id)].warning.is_some(), "{id}");
        let card = world.go(way_to(&world, id).unwrap());
        world.play_day(card, A);
        assert!(world.ending().is_none() && !world.state.deck.is_gone(card), "{id}");
    }
}

#[test]
fn a_card_that_was_not_announced_leaves_a_way_to_live() {
    for seed in 0..330 {
        let mut world = Campaign::begin(content(), 0, seed as usize % 11, seed);
        let mut chance = Chance::new(seed, 9);
        while world.ending().is_none() {
            for stop in world.morning.stops().iter().filter(|stop| !content().cards[stop.card].is_announced()) {
                assert!(
                    world.state.has_a_safe_choice(stop.card, stop.toll),
                    "seed {seed}: {}",
                    content().cards[stop.card].id
                );
            }
            play_any_day(&mut world, &mut chance);
        }
    }
}

#[test]
fn levels_change_what_can_be_done() {
    let places = |level: usize, day: u32| courier_at_level(level, day, &[]).morning.stops().len();
    assert_eq!([places(0, 3), places(1, 2), places(1, 3)], [3, 3, 2]);
    let market = |level: usize| courier_at_level(level, 1, &[]).state.city.standing(place("market"), 26);
    assert_eq!([market(0), market(10)], [Standing::Open, Standing::Fallen]);

    let mut world = courier_at_level(10, 1, &[]);
    let barred = world.morning.stops().iter().position(|stop| stop.toll > 0).unwrap();
    let hp = world.stat(Hp) - world.morning.stops()[barred].toll;
    world.go(Pick::ALL[barred]);
    assert_eq!(world.stat(Hp), hp);
    world.play_day(card("corner-shop"), C);
    assert!(!world.state.survivor.things().has(thing("bicycle")));
}
