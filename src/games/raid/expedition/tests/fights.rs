//! Each rule of a fight, with skills and enemies made up for it.

use super::{arena::*, english};
use crate::games::raid::expedition::{
    content::Status::*,
    rules::{ClosedReason, Fight, HonedSkill},
    words::{effects, forecast::facts, situation},
};

#[test]
fn a_hit_takes_might_then_weakness_then_exposure_then_armour_then_a_shield() {
    let dealt = |yours, its| 100 - play(&mut fight(&[HIT], IDLE, yours, its), &[0])[0].1;
    assert_eq!(dealt(&[(Might, 10), (Focus, 50)], &[]), 20);
    assert_eq!(dealt(&[(Might, 10), (Weak, 1)], &[]), 13);
    assert_eq!(dealt(&[(Might, 10), (Weak, 1)], &[(Exposed, 1)]), 19);
    assert_eq!(dealt(&[(Might, 10), (Weak, 1)], &[(Exposed, 1), (Armour, 4), (Shield, 5)]), 10);
    assert_eq!(dealt(&[], &[(Armour, 40)]), 0);
}

#[test]
fn a_bonus_is_part_of_its_hit() {
    let bash = "mp = 0\ndoes = [{ do = 'physical', n = 8 }, { do = 'physical', n = 50, of.your = 'shield' }]";
    let hp = |yours, its| play(&mut fight(&[bash], IDLE, yours, its), &[0])[0];
    assert_eq!(hp(&[(Might, 4)], &[(Thorns, 1)]), (99, 88));
    assert_eq!(hp(&[(Shield, 20)], &[(Armour, 5)]), (100, 87));
    assert_eq!(hp(&[(Shield, 20)], &[(Dodge, 1)]), (100, 100));
}

#[test]
fn a_shell_stops_steel_a_ward_stops_magic_and_a_dodge_stops_one_of_either() {
    let mixed =
        "mp = 0\ndoes = [{ do = 'physical', n = 1, times = 2 }, { do = 'magic', n = 10 }, { do = 'damage', n = 30 }]";
    let dealt = |its| 100 - play(&mut fight(&[mixed], IDLE, &[], its), &[0])[0].1;
    assert_eq!(
        [&[(Shell, 1)][..], &[(Ward, 1)], &[(Dodge, 1)], &[(Shell, 1), (Dodge, 1)]].map(dealt),
        [40, 32, 41, 30]
    );
}

#[test]
fn statuses_wear_off_as_their_descriptions_say() {
    assert_eq!(
        play(&mut fight(&[PASS], IDLE, &[], &[(Poison, 3), (Shield, 90)]), &[0; 4]),
        [(100, 97), (100, 95), (100, 94), (100, 94)]
    );
    assert_eq!(play(&mut fight(&[PASS], IDLE, &[], &[(Burn, 9)]), &[0; 3]), [(100, 91), (100, 87), (100, 85)]);
    assert_eq!(play(&mut fight(&[PASS], BITES, &[(Shield, 22)], &[]), &[0; 3]), [(100, 100), (96, 100), (86, 100)]);
    assert_eq!(play(&mut fight(&[PASS], BITES, &[(Regen, 2)], &[]), &[0; 3]), [(92, 100), (83, 100), (73, 100)]);
    assert_eq!(
        play(&mut fight(&[HIT], BITES, &[], &[(Weak, 1), (Exposed, 2)]), &[0; 3]),
        [(94, 85), (84, 70), (74, 60)]
    );
}

#[test]
fn thorns_answer_each_physical_hit_but_not_from_the_grave() {
    let flurry = "mp = 0\ndoes = [{ do = 'physical', n = 30, times = 3 }]";
    assert_eq!(play(&mut fight(&[flurry], IDLE, &[], &[(Thorns, 2)]), &[0, 0]), [(94, 10), (94, 0)]);
}

#[test]
fn a_stun_costs_a_move_and_what_it_wound_up_and_cannot_be_chained() {
    let stun = "mp = 0\ndoes = [{ do.inflict = 'stun', n = 1 }]";
    let hp: Vec<i32> = play(&mut fight(&[stun], BITES, &[], &[]), &[0; 5]).into_iter().map(|(hp, _)| hp).collect();
    assert_eq!(hp, [100, 90, 80, 70, 70]);
    let mut fight = fight(&[stun], "moves = [{ then = [{ do = 'physical', n = 50 }] }]", &[], &[]);
    assert_eq!(play(&mut fight, &[0, 0]), [(100, 100); 2]);
}

#[test]
fn a_skill_must_be_paid_for_waited_for_and_spoken() {
    let spell = "mp = -60\nwait = 1\ndoes = []";
    let mut fight = fight(&[HIT, spell, "mp = -1\nonce = true\nquick = true\ndoes = []"], BITES, &[], &[]);
    let lacks = |fight: &Fight| [1, 2].map(|slot| fight.closed_reason(slot, fight.hero.skill(slot).unwrap().skill));
    assert_eq!(play(&mut fight, &[2, 1]), [(100, 100), (90, 100)]);
    assert_eq!(lacks(&fight), [Some(ClosedReason::Turns(1)), Some(ClosedReason::Spent)]);
    play(&mut fight, &[0]);
    assert_eq!((fight.hero.mp, lacks(&fight)[0]), (49, Some(ClosedReason::Mp(60))));
    play(&mut fight, &[0; 6]);
    fight.hero.body.add(Silence, 1);
    assert_eq!((fight.hero.mp, lacks(&fight)[0]), (100, Some(ClosedReason::Silenced)));
}

#[test]
fn haste_brings_a_skill_back_at_once_but_not_in_the_turn_of_its_use() {
    let mut fight = fight(
        &[
            PASS,
            "mp = 0\nquick = true\nwait = 5\ndoes = [{ do = 'hasten', n = 9 }]",
            "mp = 0\nquick = true\nwait = 5\ndoes = []",
        ],
        IDLE,
        &[],
        &[],
    );
    play(&mut fight.clone(), &[2, 0, 1, 2]);
    play(&mut fight, &[2, 1]);
    assert_eq!(fight.ready_skills().count(), 1);
    play(&mut fight, &[0, 2]);
}

#[test]
fn an_enemy_reacts_and_follows_through_and_a_big_enough_hit_breaks_its_charge() {
    let boar = "moves = [{}, { if = 'after-blow', then = [{ do = 'physical', n = 50, if.it-lost-under = 10 }] }]";
    assert_eq!(play(&mut fight(&[HIT, PASS], boar, &[], &[]), &[1, 1, 0, 1, 1]).last(), Some(&(50, 90)));
    assert_eq!(play(&mut fight(&[HIT, PASS], boar, &[], &[]), &[1, 1, 0, 1, 0]).last(), Some(&(100, 80)));
}

#[test]
fn a_second_phase_comes_after_the_announced_move() {
    let second = "second = { id = 'y', name = { en = 'Y', ko = '나' }, does = [{ do.gain = 'might', n = 5 }], \
        moves = [{ does = [{ do = 'physical', n = 1 }] }] }";
    let mut fight = fight(&[HIT], &format!("{BITES}\n{second}"), &[], &[]);
    assert_eq!(play(&mut fight, &[0; 6])[3..], [(60, 60), (50, 50), (44, 40)]);
    assert_eq!(fight.foe(0).id(), "y");
}

#[test]
fn a_relic_answers_its_cue_and_sets_off_no_other() {
    let mut hero = armed(&[HIT, PASS]);
    for (id, gift) in [
        ("a", "'blow', does = [{ do = 'physical', n = 1 }]"),
        ("b", "{ every = 2 }, does = [{ do = 'damage', n = 5 }]"),
    ] {
        hero.take(relic(id, &format!("gift = {{ on = {gift} }}")), None);
    }
    assert_eq!(play(&mut against(hero, IDLE), &[0, 1, 1]), [(100, 84), (100, 84), (100, 79)]);
}

#[test]
fn fatigue_ends_a_fight_that_nobody_else_would() {
    let mut fight =
        fight(&["mp = 0\ndoes = [{ do = 'heal', n = 999 }, { do.gain = 'shield', n = 999 }]"], IDLE, &[], &[]);
    play(&mut fight, &[0; 39]);
    assert!(fight.is_lost());
}

#[test]
fn a_cost_in_hp_leaves_the_last_point() {
    assert_eq!(play(&mut fight(&["mp = 0\ndoes = [{ do = 'bleed', n = 500 }]"], IDLE, &[], &[]), &[0]), [(1, 100)]);
}

#[test]
fn a_forecast_counts_everything_in_and_warns_of_death() {
    let rolls = "moves = [{ does = [{ do = 'physical', n = 10, to = 100 }] }]";
    let fight = fight(&[HIT], rolls, &[(Shield, 4), (Poison, 5)], &[(Burn, 3)]);
    let told = forecast(&fight, 0);
    assert_eq!((told.dealt, told.taken, told.wins), (13, (11, 100), false));
    assert!(told.may_be_fatal && !told.is_fatal);
    let mut dying = fight;
    dying.hero.body.hp = 11;
    assert!(forecast(&dying, 0).is_fatal);
}

#[test]
fn thorns_come_too_late_to_break_a_charge_and_the_forecast_says_so() {
    let boar = "moves = [{ does = [{ do = 'physical', n = 50, if.it-lost-under = 15 }] }]";
    let words =
        |fight: &Fight| facts(&forecast(fight, 0), &english()).into_iter().map(|(words, _)| words).collect::<Vec<_>>();
    assert_eq!(words(&fight(&[HIT], boar, &[(Thorns, 9)], &[])), ["Deal 10+9"]);
    assert_eq!(words(&fight(&[HIT], boar, &[(Thorns, 9)], &[(Poison, 5)])), ["Interrupts", "Deal 15"]);

    let mut nicked = fight(&["mp = 0\nquick = true\ndoes = [{ do = 'damage', n = 4 }]"], boar, &[], &[]);
    play(&mut nicked, &[0]);
    assert_eq!(situation::coming_moves(&nicked, 0, &english()).0, "Physical 50 unless dealt 11");
}

#[test]
fn a_play_that_would_do_nothing_says_so() {
    let heal = "mp = 0\ndoes = [{ do = 'heal', n = 9 }]";
    let is_useless = |slot, its| forecast(&fight(&[HIT, heal], IDLE, &[], its), slot).has_no_effect();
    assert!(is_useless(1, &[]) && is_useless(0, &[(Shell, 1)]) && is_useless(0, &[(Armour, 10)]));
    assert!(!is_useless(0, &[]) && !is_useless(0, &[(Dodge, 1)]) && !is_useless(0, &[(Shield, 50)]));
}

#[test]
fn a_quick_shield_shows_what_would_still_get_through() {
    let fight = fight(&[HIT, "mp = 0\nquick = true\ndoes = [{ do.gain = 'shield', n = 7 }]"], BITES, &[], &[]);
    assert_eq!([0, 1].map(|slot| forecast(&fight, slot).still_to_take), [None, Some((3, 3))]);
}

#[test]
fn a_description_follows_its_effects_and_its_honing() {
    let look = english();
    let does = "mp = 0\nquick = true\ndoes = [{ do = 'magic', n = 8, times = 2 }, { do = 'magic', n = 100, of.its = 'burn', if.it-has = 'stun' }, \
        { do.inflict = 'weak', n = 2 }, { do.gain = 'poison', n = 4 }]";
    let honed = HonedSkill { times: 2, ..skill(0, does) };
    assert_eq!(
        effects::skill(honed, &look),
        "Quick: Magic 12 x2, +150% of its Burn if it has Stun, Weak 2, You get Poison 6"
    );
    let smith = "moves = [{ does = [{ do = 'physical', n = 10 }, { do.gain = 'might', n = 3 }], then = [{ do = 'physical', n = 10 }] }]";
    let fight = fight(&[], smith, &[(Exposed, 1)], &[(Might, 2)]);
    assert_eq!(situation::coming_moves(&fight, 0, &look), ("Physical 18, Might 3".into(), Some("Physical 15".into())));
}
