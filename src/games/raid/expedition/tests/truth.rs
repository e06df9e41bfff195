//! Whatever the screen says will happen does happen, in real runs with any kit.

use proptest::prelude::*;

use super::{arena, begin, content, english, pick};
use crate::{
    core::{Chance, ladder},
    games::raid::expedition::{
        content::{Cue, Effect, Quantity, Status, Verb},
        rules::{
            Cause, Change, Expedition, Fight, FightEvent, Fighter, Forecast, HonedSkill, Item, Offer, Play, Report,
            Stop,
            events::{Recorder, damage_dealt},
            hp_gained, hp_lost,
        },
        words::{effects, offers::Wording, statuses},
    },
};

fn is_within((least, most): (i32, i32), value: i32) -> bool {
    (least..=most).contains(&value)
}

#[track_caller]
fn assert_the_forecast_held(told: &Forecast, before: &Fight, after: &Fight, events: &[FightEvent]) {
    let context = format!("{told:?}\n{events:#?}");
    let happened = |place: usize, change| {
        events.iter().any(|event| event.subject == Fighter::Foe(place) && event.change == change)
    };
    assert!(told.may_be_fatal || !after.is_lost(), "{context}");
    assert!(!told.is_fatal || after.is_lost(), "{context}");
    assert!(!told.wins || (after.is_over() && !after.is_lost()), "{context}");
    if after.is_lost() {
        return;
    }
    assert!(is_within(told.taken, hp_lost(events, Fighter::Hero)), "{context}");
    let has_risen = after.hero.has_risen != before.hero.has_risen;
    let second_life = if has_risen { before.hero.spare_hp() } else { 0 };
    assert!(told.may_cost_a_life || !has_risen, "{context}");
    assert!(is_within(told.healed, hp_gained(events, Fighter::Hero) - second_life), "{context}");
    assert!(told.dealt + told.dealt_later <= damage_dealt(events), "{context}");
    assert!(told.felled.iter().all(|place| happened(*place, Change::Fell)), "{context}");
    assert!(!told.interrupts || before.standing().any(|place| happened(place, Change::Interrupted)), "{context}");
    for (subject, change) in &told.changes {
        assert!(events.iter().any(|event| event.subject == *subject && event.change == *change), "{context}");
    }
}

/// The log is made of the events, so they must add up to every change of HP.
#[track_caller]
fn assert_the_events_add_up(before: &Fight, after: &Fight, events: &[FightEvent]) {
    let growth: i32 = events.iter().map(|event| if let Change::MaxHp(by) = event.change { by } else { 0 }).sum();
    for fighter in [Fighter::Hero].into_iter().chain((0..before.foes().len()).map(Fighter::Foe)) {
        let growth = if fighter == Fighter::Hero { growth } else { 0 };
        let change = hp_gained(events, fighter) - hp_lost(events, fighter) + growth;
        assert_eq!(before.body(fighter).hp + change, after.body(fighter).hp, "{fighter:?} {events:#?}");
    }
}

/// Lets the hero do nothing, and holds each hit against the move that was announced.
#[track_caller]
fn assert_the_intents_hold(fight: &Fight, rng: &mut Chance) {
    let mut recorder = Recorder::new(|bound| rng.below(bound));
    let mut after = *fight;
    after.end_your_turn(&mut recorder);
    for place in fight.standing() {
        let landings = fight.next_move(place);
        let ranges: Vec<_> = landings.iter().filter(|one| one.effect.is_a_hit()).flat_map(|one| one.amount).collect();
        for event in
            recorder.events.iter().filter(|event| event.actor == Fighter::Foe(place) && event.cause == Cause::Move)
        {
            if let (Fighter::Hero, Change::Hurt { lost, shielded }) = (event.subject, event.change) {
                let was_the_last_hp = after.is_lost() || after.hero.has_risen != fight.hero.has_risen;
                let is_announced = ranges.iter().any(|range| is_within(*range, lost + shielded));
                assert!(is_announced || was_the_last_hp, "{landings:?}\n{:#?}", recorder.events);
            }
        }
    }
}

/// A play that is offered with no target must do the same wherever the player's mark is.
#[track_caller]
fn assert_no_target_is_ignored(fight: &Fight, play: Play) {
    if !fight.needs_a_target(play) {
        assert!(
            fight.standing().all(|place| fight.forecast(play, Some(place)) == fight.forecast(play, None)),
            "{play:?}"
        );
    }
}

/// The words of a certain choice name the changes that it then makes.
#[track_caller]
fn assert_a_choice_holds(game: &Expedition, offer: Offer) {
    let text = Wording::of(offer, game, &english()).text;
    let mut after = game.clone();
    pick(&mut after, offer);
    let (hero, was) = (&after.hero, &game.hero);
    let changes = match offer {
        Offer::Choose(choice)
            if choice.odds.is_none() && after.last_fight.is_none() && matches!(after.stop, Stop::Fork) =>
        {
            let max_hp = hero.body.max_hp - was.body.max_hp;
            let hp = if max_hp == 0 { hero.body.hp - was.body.hp } else { 0 };
            vec![("HP", hp), ("Max HP", max_hp), ("Max MP", hero.max_mp - was.max_mp)]
        }
        Offer::Buy(Item::Salve(_), _) => vec![("HP", hero.body.hp - was.body.hp)],
        _ => Vec::new(),
    };
    for (name, change) in changes.into_iter().filter(|(_, change)| *change != 0) {
        assert!(text.contains(&format!("{name} {change:+}")), "{text}: {name} {change:+}");
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    /// The hero starts with a random kit, so that every twist and status comes into play.
    #[test]
    fn forecasts_intents_choices_and_the_log_are_true(
        class in 0..3usize,
        hp in prop_oneof![40..200, 500..900],
        level in 0..=ladder::TOP,
        seed: u64,
    ) {
        let mut game = begin(class, (hp, 150), level, seed);
        let mut rng = Chance::new(seed, 99);
        for _ in 0..7 {
            let skill = &content().skills[rng.below(content().skills.len() as u32) as usize];
            let relic = &content().relics[rng.below(content().relics.len() as u32) as usize];
            for item in [Item::Skill(HonedSkill { skill, times: 3 }), Item::Relic(relic)] {
                if game.hero.in_the_way_of(item).is_empty() {
                    game.hero.take(item, None);
                }
            }
        }
        while game.ending().is_none() {
            let offers = game.open_offers();
            let offer = offers[rng.below(offers.len() as u32) as usize];
            let Offer::Play(play, aim) = offer else {
                assert_a_choice_holds(&game, offer);
                pick(&mut game, offer);
                continue;
            };
            let before = *game.fight().unwrap();
            assert_the_intents_hold(&before, &mut rng);
            assert_no_target_is_ignored(&before, play);
            let step = pick(&mut game, offer);
            let Some(Report::Fought(_, events)) = step.reports.get(1) else { unreachable!() };
            let after = game.last_fight.as_deref().unwrap();
            assert_the_forecast_held(&before.forecast(play, aim), &before, after, events);
            assert_the_events_add_up(&before, after, events);
        }
    }
}

/// The words that an effect must have, judging by what it did to an enemy or a hero with no statuses.
fn words_for(event: &FightEvent, effect: &Effect) -> Option<String> {
    Some(match (event.change, effect.verb) {
        (Change::Hurt { lost, .. }, Verb::Physical) => format!("Physical {lost}"),
        (Change::Hurt { lost, .. }, Verb::Magic) => format!("Magic {lost}"),
        (Change::Hurt { lost, .. }, Verb::Damage) => format!("Damage {lost}"),
        (Change::Healed(hp), Verb::Heal) => format!("Heal {hp}"),
        (Change::Status(status, by), _) => format!("{} {by}", statuses::name(status, &english())),
        _ => return None,
    })
}

#[test]
fn each_fixed_figure_in_a_description_is_what_its_effect_does() {
    let skills = content().skills.iter().flat_map(|skill| [0, 3].map(|times| HonedSkill { skill, times }));
    let items = skills.map(Item::Skill).chain(content().potions.iter().map(Item::Potion));
    let mut checked = 0;
    for item in items.chain(content().relics.iter().map(Item::Relic)) {
        let text = Wording::of_item(item, None, &english()).text;
        let power = if let Item::Skill(honed) = item { honed.power() } else { 100 };
        for effect in item.effects().iter().filter(|effect| effect.of.is_none() && effect.condition.is_none()) {
            let mut fight = arena::against_a_group(arena::armed(&[]), "common", &[arena::IDLE; 2]);
            fight.hero.body.hp = 1;
            (0..2).for_each(|place| fight.foe_mut(place).body.hp = 900);
            (0..2).for_each(|place| fight.foe_mut(place).body.max_hp = 900);
            let mut recorder = Recorder::new(|_| 0);
            fight.by(Fighter::Hero, Cause::Class, &mut recorder).resolve(std::slice::from_ref(effect), power);
            for words in recorder.events.iter().filter_map(|event| words_for(event, effect)) {
                assert!(text.contains(&words), "{text}: {words}");
                checked += 1;
            }
        }
    }
    assert!(checked > 200);
}

/// Shield and Burn fade just before a turn starts, so a share of them then would not be a share of what the player saw.
#[test]
fn a_gift_takes_its_share_of_a_status_as_the_screen_shows_it() {
    for relic in &content().relics {
        let Some(gift) = &relic.gift else { continue };
        let reads_a_status =
            gift.does.iter().any(|effect| matches!(effect.of, Some(Quantity::Your(_) | Quantity::Its(_))));
        assert!(!reads_a_status || gift.on == Cue::End, "{}", relic.id);
        let has_a_target = matches!(gift.on, Cue::Blow | Cue::Spell | Cue::Quick | Cue::Hurt);
        assert!(has_a_target || !gift.does.iter().any(Effect::is_aimed), "{} has a hidden target", relic.id);
    }
    let spike = content().relics.iter().find(|relic| relic.id == "spike").unwrap();
    let mut hero = arena::armed(&[arena::PASS]);
    hero.take(Item::Relic(spike), None);
    let mut fight = arena::against(hero, arena::IDLE);
    fight.hero.body.add(Status::Shield, 100);
    let dealt = fight.forecast(Play::Skill(0, hero.skill(0).unwrap()), None).dealt;
    assert!(effects::relic(spike, &english()).contains(&format!("{dealt}% of Shield")));
}

#[test]
fn no_skill_is_both_a_blow_and_a_spell() {
    assert!(content().skills.iter().all(|skill| !(skill.is_a_blow() && skill.is_a_spell())));
}
