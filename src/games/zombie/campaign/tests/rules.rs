//! The rules, by example and by property.

use proptest::prelude::*;

use super::{card, content, courier, give, offer, play_any_day, thing};
use crate::{
    core::{Chance, Game, Seat, Setup},
    games::zombie::{
        campaign::{
            Campaign,
            content::DAYS,
            rules::{Survivor, TodaysChoice, UnmetNeed},
        },
        days::{Action, Days, Refusal, Strategy},
        world::{
            Ending,
            Pick::{self, A, B},
            Stat::*,
            World,
        },
    },
    interface::FromSetup,
    testing::seeded,
};

fn setup(seed: u64) -> Setup {
    let newest = crate::games::zombie::campaign::VERSIONS.last().unwrap().version;
    Setup { rules: newest, ..Setup::new("zombie", "campaign", seed) }
}

fn stats(survivor: &Survivor) -> [i32; 3] {
    [Hp, Food, Infection].map(|stat| survivor[stat])
}

#[test]
fn a_day_is_a_choice_a_meal_and_the_bite() {
    let mut world = courier(1, &[]);
    assert_eq!(stats(&world.state.survivor), [90, 6, 10]);
    world.play_day(card("corner-shop"), A);
    assert_eq!((stats(&world.state.survivor), world.day()), ([90, 9, 23], 2));

    let mut hungry = courier(1, &[(Food, -6)]);
    hungry.play_day(card("hotline"), B);
    assert_eq!(stats(&hungry.state.survivor), [75, 0, 13]);
}

#[test]
fn a_choice_that_cannot_be_paid_for_is_closed_and_refused() {
    assert_eq!(offer(&courier(1, &[(Food, -5)]), "dog", A).unmet_need, Some(UnmetNeed::Least(Food, 2)));
    assert_eq!(offer(&courier(1, &[(Food, -4)]), "dog", A).unmet_need, None);
    assert_eq!(offer(&courier(1, &[]), "ferryman", A).unmet_need, Some(UnmetNeed::Thing(thing("whisky"))));
    assert_eq!(offer(&courier(1, &[(Infection, 50)]), "landing", A).unmet_need, Some(UnmetNeed::Most(Infection, 59)));

    let mut game = Days::<Campaign>::start(&setup(1).with("deck", "ferryman")).unwrap();
    game.apply(Seat::FIRST, Action::Draw).unwrap();
    assert_eq!(game.apply(Seat::FIRST, Action::Pick(A)).err(), Some(Refusal::Closed));
    assert_eq!(game.open_picks().collect::<Vec<_>>(), [B]);
}

#[test]
fn a_perk_helps_its_own_kind_and_never_makes_a_cost_a_gain() {
    let mut world = courier(1, &[]);
    give(&mut world, "sergeant");
    let hurt = |id: &str, pick: Pick| offer(&world, id, pick).change(true)[Hp];
    assert_eq!([hurt("taps", A), hurt("police-box", A), hurt("stairwell", A)], [-10, 0, -20]);
    assert_eq!(offer(&world, "looters", A).odds(), Some(65));
    for id in ["axe", "pistol", "jacket"] {
        give(&mut world, id);
    }
    assert_eq!(offer(&world, "looters", A).odds(), Some(95));
}

#[test]
fn a_gamble_comes_off_as_often_as_it_says() {
    let odds = offer(&courier(1, &[]), "wedding", A).odds().unwrap() as usize;
    let lucky =
        (0..2000).filter(|seed| Campaign::begin(content(), 0, 0, *seed).play_day(card("wedding"), A).is_lucky).count();
    assert!(lucky.abs_diff(20 * odds) < 60, "{lucky} of 2000 at {odds}%");
}

#[test]
fn companions_eat_after_the_player_and_leave_when_there_is_nothing() {
    for (day, food, food_left, stays) in [(4, 2, 1, true), (5, 2, 0, true), (5, 1, 0, false)] {
        let mut world = courier(day, &[(Food, food - 6)]);
        give(&mut world, "dog");
        world.play_day(card("hotline"), B);
        let survivor = world.state.survivor;
        assert_eq!((survivor[Hp], survivor[Food], survivor.things().has(thing("dog"))), (90, food_left, stays));
    }
}

#[test]
fn a_power_comes_and_goes_with_the_fever() {
    let mut world = courier(1, &[(Infection, 40)]);
    assert!(world.state.survivor.things().has(thing("scent")) && !world.state.survivor.things().has(thing("strength")));
    world.play_day(card("frost"), A);
    assert!(!world.state.survivor.things().has(thing("scent")));
}

#[test]
fn a_choice_puts_its_sequel_on_the_next_free_day_and_takes_cards_out() {
    let mut world = courier(6, &[]);
    world.play_day(card("dog"), A);
    let coming = world.state.deck.coming(&world.state.survivor);
    assert_eq!(coming[..2], [(10, card("first-siege")), (11, card("dog-digs"))]);

    let mut world = courier(11, &[]);
    assert!(world.state.deck.pool(&world.state.survivor).has(card("looters")));
    world.play_day(card("raiders"), A);
    assert!(!world.state.deck.pool(&world.state.survivor).has(card("looters")));
}

#[test]
fn to_die_of_the_cure_is_to_die() {
    for (hp, ending) in [(50, Ending::Death), (51, Ending::Cured)] {
        let mut world = courier(24, &[(Hp, hp - 90)]);
        world.play_day(card("last-dose"), A);
        assert_eq!(world.ending(), Some(ending));
    }
}

#[test]
fn a_win_scores_by_what_is_left_and_tells_the_first_story_that_fits() {
    let mut world = courier(24, &[(Rescue, 7)]);
    give(&mut world, "dog");
    world.play_day(card("landing"), A);
    assert_eq!(world.outcome(Ending::Rescued).score, 1000 + 90 + 90 + 50 + 70);
    assert_eq!(world.tale(Ending::Rescued).id, "no-animals");
    assert_eq!(courier(13, &[(Walls, 2)]).outcome(Ending::Death).score, 120 + 20);
}

#[test]
fn levels_add_up() {
    let top = Campaign::begin(content(), 0, 10, 1);
    let survivor = top.state.survivor;
    assert_eq!((survivor.hardships.story_waits, survivor.starvation), (2, 15));
    assert_eq!(offer(&top, "looters", A).odds(), Some(45));
}

#[test]
fn only_a_gamble_has_a_wait_and_a_key_ends_it() {
    let mut game = Days::<Campaign>::start(&setup(1).with("deck", "wedding,hotline")).unwrap();
    let days = [Action::Draw, Action::Pick(A), Action::Skip, Action::Draw, Action::Pick(B)].map(|action| {
        game.apply(Seat::FIRST, action).unwrap();
        game.world.day()
    });
    assert_eq!((days, game.now()), ([1, 1, 2, 2, 3], 0));
}

#[test]
fn a_morning_takes_a_place_and_nothing_else() {
    let mut game = Days::<Campaign>::start(&setup(1)).unwrap();
    assert_eq!(game.apply(Seat::FIRST, Action::Draw).err(), Some(Refusal::NoPlace));
    let second = game.world.morning.stops()[1].card;
    game.apply(Seat::FIRST, Action::Pick(B)).unwrap();
    assert_eq!(game.card(), Some(second));
}

#[test]
fn the_built_in_player_picks_alike_whatever_the_seed_has_in_store() {
    for id in ["wedding", "dog"] {
        let picks = [1, 2, 3, 4].map(|seed| Campaign::begin(content(), 0, 0, seed).best_pick(card(id)));
        assert_eq!(picks, [picks[0]; 4], "{id}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_run_ends_by_the_last_day_with_no_card_twice_and_every_figure_in_bounds(
        seed: u64,
        background in 0..4usize,
        level in 0..=10usize,

    ) {
        let mut world = Campaign::begin(content(), background, level, seed);
        let mut chance = Chance::new(seed, 9);
        let mut played = Vec::new();
        while world.ending().is_none() {
            prop_assert!(world.day() <= DAYS);
            let report = play_any_day(&mut world, &mut chance);
            let can_come_again = content().urgent.has(report.card);
            prop_assert!(can_come_again || !played.contains(&report.card));
            played.push(report.card);
            let promised = TodaysChoice::new(&report.before.survivor, report.card, report.pick);
            prop_assert_eq!(report.change, promised.change(report.is_lucky));
            let [hp, food, infection] = stats(&world.state.survivor);
            prop_assert!((0..=100).contains(&hp) && food >= 0 && infection >= 0);
            prop_assert!(world.ending().is_some() || (hp > 0 && infection < 100));
        }
    }

    #[test]
    fn any_stacked_deck_still_ends(seed: u64, cards in prop::collection::vec(0..content().cards.len(), 1..40)) {
        let ids: Vec<&str> = cards.iter().map(|card| content().cards[*card].id.as_str()).collect();
        let mut world = Days::<Campaign>::start(&setup(seed).with("deck", ids.join(","))).unwrap().world;
        let mut chance = Chance::new(seed, 9);
        while world.ending().is_none() {
            prop_assert!(world.day() <= DAYS);
            play_any_day(&mut world, &mut chance);
        }
    }
}
