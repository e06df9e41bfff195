use proptest::prelude::*;

use super::{Card::*, Pick::*, Stat::*, *};
use crate::{
    core::{Game, Seat, Setup},
    games::zombie::days::{Action, Days, Event, Refusal},
    interface::FromSetup,
    testing::seeded,
};

type Zombie = Days<Basic>;

fn start(mode: &str, deck: &str) -> Zombie {
    Zombie::start(&Setup::new("zombie", mode, 1).with("deck", deck)).unwrap()
}

fn rules(mode: &str) -> &'static Rules {
    &Zombie::PRESETS.iter().find(|preset| preset.mode == mode).unwrap().rules
}

fn stats(survivor: &Survivor) -> [i32; 3] {
    [Hp, Food, Infection].map(|stat| survivor[stat])
}

/// A survivor on `day`, changed from the start by `effect`.
fn survivor(mode: &'static Rules, day: u32, effect: &[(Stat, i32)]) -> Survivor {
    let mut survivor = Survivor::new(mode);
    survivor.day = day;
    survivor.apply(effect);
    survivor
}

#[test]
fn the_first_day_of_every_classic_card() {
    for (card, a, b) in [
        (Corpse, [100, 5, 21], [100, 3, 13]),
        (Soldier, [100, 1, 3], [90, 4, 13]),
        (Truck, [80, 2, 13], [110, 2, 13]),
        (Surgery, [75, 2, 3], [95, 2, 23]),
        (Convoy, [100, 2, 21], [105, 2, 13]),
        (Puddle, [105, 2, 28], [90, 2, 13]),
    ] {
        assert_eq!([A, B].map(|pick| stats(&Survivor::new(rules("classic")).after(card, pick).0)), [a, b], "{card:?}");
    }
}

#[test]
fn starving_depends_on_the_food_after_the_choice() {
    let with_food = |food: i32| survivor(rules("classic"), 1, &[(Food, food - 3)]);
    assert_eq!(stats(&with_food(1).after(Convoy, A).0), [100, 0, 21]);
    assert_eq!(stats(&with_food(1).after(Soldier, A).0), [90, 0, 3]);
    assert_eq!(stats(&with_food(0).after(Soldier, A).0), [90, 0, 3]);
    assert_eq!(stats(&with_food(0).after(Corpse, B).0), [100, 0, 13]);
}

#[test]
fn the_first_ending_that_holds_wins() {
    let all = [(Hp, -100), (Infection, 90), (Treatments, 5), (Rescue, 3)];
    let endings = [0, 1, 2, 3, 4].map(|skip| survivor(rules("classic"), 16, &all[skip..]).ending().unwrap());
    assert_eq!(endings, [Ending::Death, Ending::Turned, Ending::Cured, Ending::Rescued, Ending::Survived]);
}

#[test]
fn endings_do_not_come_early() {
    assert_eq!(survivor(rules("classic"), 10, &[(Rescue, 3)]).ending(), None);
    assert_eq!(survivor(rules("classic"), 11, &[(Rescue, 3)]).ending(), Some(Ending::Rescued));
    assert_eq!(survivor(rules("classic"), 15, &[(Infection, 89), (Hp, -99), (Treatments, 4)]).ending(), None);
    assert_eq!(survivor(rules("classic"), 2, &[(Infection, -10)]).ending(), None);
    assert_eq!(survivor(rules("endless"), 99, &[(Rescue, 9), (Treatments, 9)]).ending(), None);
}

#[test]
fn the_result_comes_after_2000_ms_and_no_other_pick_is_taken() {
    let mut game = start("classic", "corpse");
    assert_eq!(game.apply(Seat::FIRST, Action::Pick(A)), Err(Refusal::NoCard));
    game.apply(Seat::FIRST, Action::Draw).unwrap();
    game.apply(Seat::FIRST, Action::Pick(A)).unwrap();
    game.advance(1999);
    assert_eq!(game.apply(Seat::FIRST, Action::Pick(B)), Err(Refusal::Waiting));
    assert_eq!((game.world.survivor.day, stats(&game.world.survivor)), (1, [100, 3, 10]));
    game.advance(2000);
    assert_eq!((game.world.survivor.day, stats(&game.world.survivor)), (2, [100, 5, 21]));
}

#[test]
fn giving_up_drops_a_waiting_pick() {
    let mut game = start("classic", "truck");
    [Action::Draw, Action::Pick(A), Action::GiveUp]
        .into_iter()
        .for_each(|action| _ = game.apply(Seat::FIRST, action).unwrap());
    game.advance(5000);
    let outcome = game.outcome(Seat::FIRST).unwrap();
    assert_eq!((outcome.ending, outcome.score, game.world.survivor[Hp]), ("gave_up", 0, 100));
}

#[test]
fn a_consequence_lands_on_its_day() {
    let mut survivor = survivor(rules("endless"), 1, &[(Food, 9)]).after(Pharmacy, A).0;
    for expected in [100, 100, 80, 80] {
        survivor = survivor.after(Corpse, B).0;
        assert_eq!(survivor[Hp], expected);
    }
}

#[test]
fn a_spent_deck_is_reshuffled_whole() {
    for mode in [rules("classic"), rules("nightmare"), rules("endless")] {
        let mut deck = Deck::new(mode, 4, &[]).unwrap();
        let [mut first, mut second] = [(); 2].map(|()| (0..20).map(|_| deck.draw()).collect::<Vec<_>>());
        assert_eq!(deck.left(), 0);
        assert_ne!(first, second);
        first.sort();
        second.sort();
        assert_eq!(first, second);
    }
}

#[test]
fn a_stacked_deck_has_only_the_copies_that_exist() {
    let mut game = start("classic", "Truck, corpse");
    assert_eq!([game.world.deck.draw(), game.world.deck.draw()], [Truck, Corpse]);
    assert_eq!(game.world.deck.left(), 18);
    let error = Zombie::start(&Setup::new("zombie", "classic", 1).with("deck", "truck,truck,truck,truck")).unwrap_err();
    assert!(error.to_string().contains("3 copies of 'truck'"));
}

#[test]
fn a_seeds_deal_never_changes() {
    let mut deck = Deck::new(rules("classic"), 1, &[]).unwrap();
    insta::assert_snapshot!((0..25).map(|_| <&str>::from(deck.draw())).collect::<Vec<_>>().join(" "));
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn any_actions_keep_the_invariants_however_time_is_sliced(
        mode in prop::sample::select(&["classic", "nightmare", "endless"][..]),
        seed: u64,
        steps in prop::collection::vec((prop::sample::select(&["draw", "draw", "a", "b", "pace 0", "pace 900"][..]), 0..3000u64), 0..200),
    ) {
        let mut whole = Zombie::start(&Setup::new("zombie", mode, seed)).unwrap();
        let mut sliced = whole.clone(); let mut log = Vec::new();
        for (action, wait) in steps {
            let before = whole.clone(); let action = action.parse().unwrap();
            prop_assert!(whole.apply(Seat::FIRST, action).is_ok() || whole == before);
            log.extend(sliced.apply(Seat::FIRST, action).into_iter().flatten());
            let to = whole.now() + wait;
            whole.advance(to);
            log.extend((before.now()..to).step_by(333).chain([to]).flat_map(|time| sliced.advance(time)));
            prop_assert_eq!(&whole, &sliced);
            prop_assert!(stats(&whole.world.survivor).iter().all(|value| *value >= 0));
            prop_assert_eq!(whole.ending(), whole.world.survivor.ending());
            let days = || log.iter().filter_map(|event| if let Event::Resolved { report, .. } = event { Some(report) } else { None });
            let promised = days().filter(|day| day.card.choice(day.pick).later.is_some()).count();
            let landed = days().flat_map(|day| day.landed).flatten().count();
            prop_assert_eq!(promised, landed + whole.world.survivor.pending().count());
        }
    }
}
