use proptest::prelude::*;

use super::{answers::BadAnswer, *};
use crate::{core::Setup, interface::FromSetup, testing::seeded};

fn played(setup: Setup, actions: &str) -> Raid {
    let mut raid = Raid::start(&setup).unwrap();
    actions.split_whitespace().for_each(|action| _ = raid.apply(Seat::FIRST, action.parse().unwrap()).unwrap());
    raid
}

fn boss_hp(text: &str) -> Option<u32> {
    Raid::start(&classic().with("boss-hp", text)).ok().map(|raid| raid.fight.boss.hp)
}

fn classic() -> Setup {
    Setup::new("raid", "classic", 1)
}

/// A fight against a gauntlet boss that is about to make the move at `turns` in its pattern.
fn facing(stage: usize, turns: usize) -> Fight {
    Fight {
        hero: Hero::new((100, 100), 1),
        boss: Boss { turns, hp: 50, ..Boss::new(Raid::PRESETS[1].rules.bosses[stage]) },
    }
}

#[test]
fn the_worked_example() {
    let raid = played(classic().with("rolls", "0,15,15,10,10"), "magic magic magic physical physical magic");
    assert_eq!((raid.ending(), raid.turns()), (Some(Ending::Victory), 6));
    assert_eq!((raid.fight.hero.hp, raid.fight.hero.mp, raid.last_turn.unwrap().reply), (50, 0, Reply::Fell));
}

#[test]
fn magic_below_30_mp_is_refused_and_loses_no_turn() {
    let mut raid = played(classic().with("mp", 29), "physical");
    let before = raid.clone();
    assert_eq!(raid.apply(Seat::FIRST, Action::Use(Skill::Magic)), Err(Refusal::LowMp));
    assert_eq!((&raid, raid.fight.hero.mp), (&before, 29));
    assert_eq!(played(classic().with("mp", 30), "magic").fight.hero.mp, 0);
}

#[test]
fn hp_stops_at_zero_and_the_raid_fails() {
    let mut raid = played(classic().with("hp", 1).with("rolls", "0,20"), "physical physical");
    assert_eq!((raid.ending(), raid.fight.hero.hp), (Some(Ending::Defeat), 0));
    assert_eq!(raid.apply(Seat::FIRST, Action::Use(Skill::Physical)), Err(Refusal::Over));
}

#[test]
fn classic_has_no_guard_or_potion() {
    assert_eq!(played(classic(), "").apply(Seat::FIRST, Action::Use(Skill::Guard)), Err(Refusal::NotOpen));
}

#[test]
fn the_boss_rolls_0_to_20_evenly_and_a_seeds_rolls_never_change() {
    let roll = |seed| 100 - played(Setup { seed, ..classic() }, "physical").fight.hero.hp;
    let rolls: Vec<u32> = (0..8400).map(roll).collect();
    for value in 0..=20 {
        assert!((330..470).contains(&rolls.iter().filter(|roll| **roll == value).count()), "{value}");
    }
    insta::assert_snapshot!(format!("{:?}", &rolls[..20]));
}

#[test]
fn answers_as_people_type_them() {
    assert_eq!(["100", " 300 ", "２００"].map(boss_hp), [Some(100), Some(300), Some(200)]);
    for text in ["100,100", "100, 100", "100 100", " 100 / 100 ", "１００，１００", "100\u{3000}100"] {
        assert_eq!(answers::split(text), Ok((100, 100)), "{text}");
    }
    assert_eq!(["200,0", "1,199"].map(answers::split), [Ok((200, 0)), Ok((1, 199))]);
    assert_eq!(answers::name(" 용사김철수 ").unwrap(), "용사김철수");
    assert_eq!(answers::name("\u{110b}\u{116d}\u{11bc}e\u{301}abc").unwrap(), "용éabc");
}

#[test]
fn wrong_answers_are_typed_errors() {
    for text in ["99", "301", "", "1e2", "150.0", "-100", "99999999999999999999"] {
        assert_eq!(boss_hp(text), None, "{text}");
    }
    for text in ["", "  ", "abcdef", "a\x1b[m", "a\tb", "\u{200b}", "a\u{202e}b"] {
        assert_eq!(answers::name(text), Err(BadAnswer::Name), "{text:?}");
    }
    for text in ["200", "0,200", "201,-1", "100,99", "100,,100", "50,50,100", "a,b"] {
        assert_eq!(answers::split(text), Err(BadAnswer::Split), "{text}");
    }
}

#[test]
fn each_announced_move_has_its_answer() {
    let turn = |mut fight: Fight, skill| fight.turn(skill, |_, most| most).unwrap();
    assert_eq!(turn(facing(0, 3), Skill::Guard), (0, Reply::Struck { roll: 32, taken: 8 }));
    assert_eq!(
        [Skill::Physical, Skill::Magic].map(|skill| turn(facing(0, 4), skill).1),
        [Reply::Mended(15), Reply::Waited]
    );
    assert_eq!(
        [Skill::Physical, Skill::Magic].map(|skill| turn(facing(1, 1), skill)),
        [(0, Reply::Countered(15)), (20, Reply::Waited)]
    );
    assert_eq!(
        [Skill::Physical, Skill::Guard].map(|skill| turn(facing(2, 0), skill).1),
        [Reply::Drained(30), Reply::Waited]
    );
    assert_eq!(turn(facing(2, 2), Skill::Magic), (0, Reply::Countered(20)));
}

#[test]
fn a_reward_leads_to_the_next_boss() {
    let setup = Setup::new("raid", "gauntlet", 1).with("rolls", "10,10,60");
    let mut raid = played(setup, "magic magic physical physical magic");
    assert!(raid.is_resting() && raid.apply(Seat::FIRST, Action::Use(Skill::Physical)).is_err());
    raid.apply(Seat::FIRST, Action::Take(Reward::Blade)).unwrap();
    let Fight { hero, boss } = raid.fight;
    assert_eq!((boss.species, hero.physical, hero.hp, hero.mp), (Species::Crab, 13, 70, 100));
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_actions_keep_the_invariants(
        mode in prop::sample::select(&["classic", "gauntlet"][..]),
        seed: u64,
        hp in 1..=200u32,
        actions in prop::collection::vec(prop::sample::select(&["physical", "magic", "guard", "potion", "feast", "tome"][..]), 0..150),
    ) {
        let mut raid = Raid::start(&Setup::new("raid", mode, seed).with("hp", hp)).unwrap();
        for action in actions {
            let before = raid.clone();
            prop_assert!(raid.apply(Seat::FIRST, action.parse().unwrap()).is_ok() || raid == before);
            let Fight { hero, boss } = raid.fight;
            prop_assert!(hero.hp <= hero.max_hp && hero.mp <= hero.max_mp && boss.hp <= boss.max_hp);
            prop_assert!(hero.hp > 0 || boss.hp > 0);
        }
    }
}
