//! Whole runs: the map, the slots, the score, and the invariants of any play.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::{begin, content, pick, wander};
use crate::{
    core::{Chance, Game, Seat, ladder},
    games::raid::expedition::{
        content::{Event, Rank, Room, Status},
        rules::{Action, ClosedReason, Ending, Expedition, HonedSkill, Item, Offer, Refusal, Stop, body::LIMIT},
    },
};

fn command(game: &mut Expedition, command: &str) -> Result<(), Refusal> {
    game.apply(Seat::FIRST, command.parse().unwrap()).map(drop)
}

fn skill(id: &str, times: u8) -> Item {
    Item::Skill(HonedSkill { skill: content().skills.iter().find(|skill| skill.id == id).unwrap(), times })
}

fn bar(game: &Expedition) -> Vec<&str> {
    game.hero.skills().map(|honed| &*honed.skill.id).collect()
}

fn with_a_full_bar(stop: Stop) -> Expedition {
    let mut game = begin(0, (100, 100), 0, 1);
    ["bash", "kick", "torch"].into_iter().for_each(|id| game.hero.take(skill(id, 0), None));
    game.stop = stop;
    game
}

#[test]
fn a_full_bar_asks_what_to_drop_and_the_player_may_think_again() {
    let mut game = with_a_full_bar(Stop::Draft(vec![skill("acid", 0), skill("kick", 1)]));
    command(&mut game, "take-acid").unwrap();
    assert_eq!(command(&mut game, "drop-strike"), Err(Refusal::Closed(ClosedReason::FirstSkill)));
    assert_eq!(game.offers()[1], Offer::Drop(skill("smite", 0)));
    command(&mut game, "back").unwrap();
    let mut honing = game.clone();
    ["take-acid", "drop-smite"].into_iter().for_each(|text| command(&mut game, text).unwrap());
    assert_eq!(bar(&game), ["strike", "acid", "guard", "bash", "kick", "torch"]);
    command(&mut honing, "take-kick").unwrap();
    assert_eq!(honing.hero.skill(4).map(Item::Skill), Some(skill("kick", 1)));
    assert!(matches!((game.stop, honing.stop), (Stop::Fork, Stop::Fork)));
}

#[test]
fn a_shop_takes_its_price_only_once_the_item_has_a_slot() {
    let mut game = with_a_full_bar(Stop::Shop {
        stock: vec![skill("acid", 0), Item::Relic(&content().relics[0])],
        sold: Vec::new(),
    });
    let offers = game.offers();
    game.hero.gold = content().prices.skill;
    assert_eq!(command(&mut game, "buy-whetstone"), Err(Refusal::Closed(ClosedReason::Gold(content().prices.relic))));
    ["buy-acid", "back", "buy-acid"].into_iter().for_each(|text| command(&mut game, text).unwrap());
    assert_eq!(game.hero.gold, content().prices.skill);
    command(&mut game, "drop-torch").unwrap();
    assert_eq!((game.hero.gold, bar(&game)[5], game.open_offers()), (0, "acid", vec![Offer::Leave]));
    assert_eq!((game.offers(), game.closed_reason(offers[0])), (offers, Some(ClosedReason::Sold)));
}

#[test]
fn no_salve_is_sold_at_full_hp() {
    let mut game = with_a_full_bar(Stop::Shop { stock: vec![Item::Salve(25)], sold: Vec::new() });
    assert_eq!(command(&mut game, "buy-salve"), Err(Refusal::Closed(ClosedReason::FullHp)));
    game.hero.body.hp -= 1;
    assert_eq!(command(&mut game, "buy-salve"), Ok(()));
}

#[test]
fn backing_out_of_the_grindstone_returns_its_price_but_a_gamble_stands() {
    let event = |id: &str| Stop::Event(content().events.iter().find(|event| event.id == id).unwrap());
    let mut game = with_a_full_bar(event("smith"));
    let before = (game.offers(), game.hero.gold);
    command(&mut game, "choose-pay").unwrap();
    assert!(game.hero.gold < before.1);
    command(&mut game, "back").unwrap();
    assert_eq!((game.offers(), game.hero.gold), before);

    let danced = (0..9).map(|seed| {
        let mut game = with_a_full_bar(event("ring")).with_the_chance_of(seed);
        command(&mut game, "choose-dance").unwrap();
        game
    });
    let lucky = danced.into_iter().find(|game| matches!(game.stop, Stop::Grindstone)).unwrap();
    assert_eq!(lucky.offers().last(), Some(&Offer::Skip));
}

#[test]
fn a_broken_seal_waits_for_the_last_boss() {
    let mut game = begin(0, (999, 200), 0, 1);
    let mut rng = Chance::new(1, 99);
    while game.map.act < 2 || !matches!(game.stop, Stop::Fork) {
        game.hero.body.hp = 999;
        let offer = wander(&game, &mut rng);
        pick(&mut game, offer);
    }
    let armour = |mut game: Expedition| {
        game.map.trail = game.map.beyond(None).into_iter().filter(|spot| spot.floor == 7).collect();
        command(&mut game, "go-1").unwrap();
        game.fight().unwrap().foe(0).body.get(Status::Armour)
    };
    assert!(armour(game.clone()) > 0);
    game.stop = Stop::Event(content().events.iter().find(|event| event.id == "iron-seal").unwrap());
    command(&mut game, "choose-wrench").unwrap();
    assert_eq!(armour(game), 0);
}

#[test]
fn a_script_that_always_picks_the_first_offer_or_the_last_gets_to_the_end() {
    for (seed, picks_the_last) in (0..20).flat_map(|seed| [(seed, false), (seed, true)]) {
        let mut game = begin(seed as usize % 3, (999, 200), 0, seed);
        while let Some(offer) =
            if picks_the_last { game.open_offers().pop() } else { game.open_offers().first().copied() }
        {
            pick(&mut game, offer);
            assert!(game.steps < 3000);
        }
    }
}

#[test]
fn a_shop_hones_a_skill_of_a_full_bar_and_sells_nothing_twice() {
    for seed in 0..50 {
        let mut game = with_a_full_bar(Stop::Fork).with_the_chance_of(seed);
        let shop = game.map.beyond(None).into_iter().find(|spot| game.map.room(*spot) == Room::Shop).unwrap();
        let before = game.map.beyond(None).into_iter().find(|spot| game.map.ways(Some(*spot)).any(|way| way == shop));
        (game.map.trail, game.hero.gold) = (before.into_iter().collect(), 999);
        pick(&mut game, Offer::Go(shop));
        let offers = game.offers();
        assert_eq!(offers.iter().map(|offer| offer.action().to_string()).collect::<BTreeSet<_>>().len(), 8);
        pick(&mut game, offers[0]);
        assert_eq!((game.wanted, game.hero.skills().map(|honed| honed.times).sum::<u8>()), (None, 1));
    }
}

#[test]
fn omens_add_up_and_last_one_fight() {
    let mut game = begin(0, (100, 100), 0, 1);
    for id in ["soak", "spar"] {
        let has_it = |event: &&Event| event.choices.iter().any(|choice| choice.id == id);
        game.stop = Stop::Event(content().events.iter().find(has_it).unwrap());
        command(&mut game, &format!("choose-{id}")).unwrap();
    }
    command(&mut game, "go-1").unwrap();
    assert!(game.hero.body.has(Status::Weak) && game.hero.body.has(Status::Might) && game.omens.is_empty());
}

#[test]
fn maps_fork_never_cross_and_differ_by_seed() {
    let mut seen = BTreeSet::new();
    for map in (0..50).map(|seed| begin(0, (100, 100), 0, seed).map) {
        let spots = map.beyond(None);
        let paths: Vec<_> = spots.iter().flat_map(|from| map.ways(Some(*from)).map(|to| (*from, to))).collect();
        assert!(spots.iter().all(|spot| (map.room(*spot) == Room::Boss) == (map.ways(Some(*spot)).count() == 0)));
        assert!(paths.len() >= spots.len() + 8, "it hardly forks");
        for (one, other) in paths.iter().flat_map(|one| paths.iter().map(move |other| (one, other))) {
            assert!(one.0.floor != other.0.floor || one.0.lane >= other.0.lane || one.1.lane <= other.1.lane);
        }
        assert!(seen.insert(format!("{paths:?}")));
    }
}

#[test]
fn each_level_changes_play() {
    for level in &content().levels {
        assert!(level.twist.is_some() || level.escort || level.scars > 0 || !level.traits.is_empty());
    }
}

#[test]
fn a_win_beats_any_loss_and_a_quick_healthy_one_beats_a_slow_battered_one() {
    let wandered = |seed: u64| {
        let mut game = begin(0, (999, 200), 0, seed);
        let mut rng = Chance::new(seed, 99);
        while game.ending().is_none() {
            let offer = wander(&game, &mut rng);
            pick(&mut game, offer);
        }
        game
    };
    let game = (1..10).map(wandered).find(|game| game.ending() == Some(Ending::Victory)).unwrap();
    assert_eq!((game.journal.felled_of(Rank::Boss), game.journal.rooms), (3, 27));
    let score = |change: fn(&mut Expedition)| {
        let mut other = game.clone();
        (other.journal.turns, other.hero.body.hp) = (100, 500);
        change(&mut other);
        other.score()
    };
    let usual = score(|_| {});
    assert!(score(|game| game.journal.turns -= 1) > usual && score(|game| game.hero.body.hp = 1) < usual);
    assert!(score(|game| game.stop = Stop::Over(Ending::Defeat)) + 1000 <= usual);
}

/// The advice stays the same when the future random numbers come from another seed.
#[test]
fn the_built_in_player_sees_nothing_that_is_to_come() {
    let mut game = begin(1, (130, 70), 0, 4);
    let mut rng = Chance::new(4, 99);
    while game.journal.rooms < 4 {
        assert_eq!(game.best_offer(), game.with_the_chance_of(5).best_offer());
        let offer = wander(&game, &mut rng);
        pick(&mut game, offer);
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(150))]

    /// Heroes with more HP than a real one reach the later acts, and the limits of every value.
    #[test]
    fn any_legal_moves_end_the_run_with_every_figure_in_bounds_and_no_relic_offered_twice(
        class in 0..3usize,
        split in prop_oneof![(1..=200).prop_map(|hp| (hp, 200 - hp)), (900..=LIMIT, 0..=LIMIT)],
        level in 0..=ladder::TOP,
        seed: u64,
        stubbornness in 1..8u32,
    ) {
        let mut game = begin(class, split, level, seed); let mut rng = Chance::new(seed, 99);
        let mut favourite = 0; let mut picks_this_turn = 0; let mut relics_offered = BTreeSet::new();
        while game.ending().is_none() {
            let offers = game.open_offers();
            if rng.below(stubbornness) == 0 || game.fight().is_none() {
                favourite = rng.below(60) as usize;
            }
            let offer = offers[favourite % offers.len()]; let before = game.fight().copied();
            prop_assert_eq!(offer.action().to_string().parse::<Action>(), Ok(offer.action()));
            let was_shopping = matches!(game.stop, Stop::Shop { .. });
            pick(&mut game, offer);

            if !was_shopping && game.wanted.is_none() && offer != Offer::Back {
                for item in game.offers().into_iter().filter_map(Offer::item) {
                    prop_assert!(!matches!(item, Item::Relic(_)) || relics_offered.insert(item.id()));
                }
            }
            let turn = game.fight().map(|fight| fight.turn);
            picks_this_turn = if turn.is_some() && turn == before.map(|fight| fight.turn) { picks_this_turn + 1 } else { 0 };
            prop_assert!(picks_this_turn < 8 && turn.is_none_or(|turn| turn < 60) && game.steps < 5000);
            let hero = &game.hero;
            prop_assert!((0..=hero.body.max_hp).contains(&hero.body.hp) && (0..=hero.max_mp).contains(&hero.mp));
            prop_assert!((hero.body.hp == 0) == (game.ending() == Some(Ending::Defeat)) && (0..=LIMIT).contains(&hero.gold));
        }
        prop_assert!(game.outcome(Seat::FIRST).is_some() && game.offers().is_empty());
    }
}
