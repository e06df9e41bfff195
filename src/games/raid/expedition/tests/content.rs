//! Checks that the content files are consistent, and that play reaches every entry.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::{begin, content, pick, wander};
use crate::{
    core::{Chance, content::Phrase, ladder},
    games::raid::expedition::{
        art,
        content::{Effect, Enemy, Event, Move, Prize, Rank, Rarity, Room, Status},
        rules::{Cause, Change, Offer, Play, Report},
    },
    ui::{Lang, Text},
};

fn phases(enemy: &Enemy) -> impl Iterator<Item = (&str, &[Move])> {
    let second = enemy.second.iter().map(|second| (&*second.id, &*second.moves));
    [(&*enemy.id, &*enemy.moves)].into_iter().chain(second)
}

#[test]
fn there_is_enough_of_everything() {
    let content = content();
    assert!(content.enemies.len() >= 30 && content.skills_to_find().count() >= 40 && content.relics.len() >= 30);
    assert!(content.events.len() >= 12 && content.classes.len() == 3 && content.levels.len() == ladder::TOP);
    for act in 0..content.acts.len() {
        let [common, elite, boss] = [Rank::Common, Rank::Elite, Rank::Boss].map(|rank| content.pool(act, rank).count());
        assert!(common >= 6 && elite >= 3 && boss >= 1, "act {act}");
        let groups = content.pool(act, Rank::Common).filter(|enemy| !enemy.companions.is_empty()).count();
        assert_eq!(3 * groups, common, "act {act}");
    }
    assert!(content.enemies.iter().all(|enemy| enemy.second.is_some() || enemy.rank != Rank::Boss));
    assert!(content.potions.len() >= 12);
}

#[test]
fn each_skill_of_a_class_belongs_to_one_of_its_three_builds_and_each_build_has_a_rare_one() {
    let content = content();
    for class in &content.classes {
        assert_eq!(class.builds.len(), 3);
        for build in &class.builds {
            assert!(build.skills.iter().any(|link| content.skill(link).rarity == Rarity::Rare), "{}", build.name.en);
        }
    }
    for skill in content.skills_to_find() {
        assert!(
            skill.class.iter().all(|class| content.build_of(skill, content.class(class)).is_some()),
            "{}",
            skill.id
        );
    }
}

#[test]
fn the_last_act_has_events_and_rooms_of_its_own() {
    let content = content();
    let last = content.events_in(2, Room::Event);
    assert!(last.len() >= 6 && content.events_in(1, Room::Event).iter().all(|event| !last.contains(event)));
    let seal_floors = content.acts[2].floors.iter().flatten().filter(|floor| floor.contains(&Room::Seal)).count();
    assert_eq!(seal_floors, content.events_in(2, Room::Seal).len(), "no seal may be met twice");
}

/// Backing out of the grindstone restores the hero and the stop, and nothing else.
#[test]
fn a_choice_that_hones_has_no_omen_and_is_never_the_last() {
    for Event { id, choices, .. } in content().all_events() {
        for (place, choice) in (1..).zip(choices).filter(|(_, choice)| choice.then.prize == Some(Prize::Hone)) {
            assert!(choice.then.omen.is_empty() && choice.then.boss_omen.is_empty(), "{id}");
            assert!(place < choices.len(), "a script that picks the last offer would never get past {id}");
        }
    }
}

/// Finds and commands identify an entry by its id alone.
#[test]
fn no_id_is_used_twice() {
    let content = content();
    let mut ids: Vec<&str> = content.enemies.iter().flat_map(phases).map(|(id, _)| id).collect();
    ids.extend(content.skills.iter().map(|skill| &*skill.id).chain(content.relics.iter().map(|relic| &*relic.id)));
    ids.extend(content.all_events().map(|event| &*event.id).chain(content.potions.iter().map(|potion| &*potion.id)));
    let choices = content.all_events().map(|event| event.choices.iter().map(|choice| &*choice.id).collect());
    for ids in choices.chain([ids]) {
        assert_eq!(BTreeSet::from_iter(&ids).len(), ids.len(), "{ids:?}");
    }
}

#[test]
fn each_class_has_its_own_picture_of_a_victory() {
    let classes = &content().classes;
    let pictures: BTreeSet<_> = classes.iter().map(|class| art::victory(class).lines).collect();
    assert_eq!(pictures.len(), classes.len());
}

#[test]
fn everything_has_a_picture_of_its_own_and_words_in_both_languages() {
    let content = content();
    let mut ids: Vec<&str> = content.enemies.iter().flat_map(phases).map(|(id, _)| id).collect();
    ids.extend(content.all_events().map(|event| &*event.id).chain(content.classes.iter().map(|class| &*class.id)));
    ids.extend(content.acts.iter().map(|act| &*act.id));
    let pictures: BTreeSet<_> = ids.iter().map(|id| art::picture(id)).map(|picture| picture.lines).collect();
    assert_eq!(pictures.len(), ids.len());
    assert!(pictures.iter().all(|lines| (4..=8).contains(&lines.len()) && lines.iter().all(|line| line.is_ascii())));

    let mut phrases: Vec<&Phrase> = content.enemies.iter().flat_map(|enemy| [&enemy.name, &enemy.about]).collect();
    phrases.extend(content.enemies.iter().flat_map(|enemy| &enemy.second).map(|second| &second.name));
    phrases.extend(content.all_events().flat_map(|event| [&event.name, &event.scene]));
    phrases.extend(content.all_events().flat_map(|event| &event.choices).map(|choice| &choice.label));
    phrases.extend(content.classes.iter().flat_map(|class| [&class.name, &class.about]));
    phrases
        .extend(content.skills.iter().map(|skill| &skill.name).chain(content.relics.iter().map(|relic| &relic.name)));
    phrases.extend(content.potions.iter().map(|potion| &potion.name));
    assert!(phrases.into_iter().all(|phrase| !Text::from(phrase).say(Lang::Ko).is_ascii()));
}

#[test]
fn there_is_always_something_to_do_and_to_gain() {
    let content = content();
    for class in &content.classes {
        let first = content.skill(&class.skills[0]);
        assert!(first.mp > 0 && first.wait == 0 && !first.once && !first.quick, "{}", class.id);
    }
    let destitute = begin(0, (1, 0), 0, 1);
    for event in content.all_events() {
        let mut game = destitute.clone();
        game.hero.gold = 0;
        assert!(event.choices.iter().any(|choice| game.closed_reason(Offer::Choose(choice)).is_none()), "{}", event.id);
    }
    for skill in &content.skills {
        assert!(skill.does.iter().any(Effect::grows), "honing does nothing for {}", skill.id);
    }
    for (id, moves) in content.enemies.iter().flat_map(phases) {
        assert!(moves.iter().filter(|one| one.condition.is_none()).count() >= 2, "{id} has no choice of moves");
    }
}

/// Most heroes have extra HP, so that careless play gets far. The others meet the moves that wait for a weak hero.
#[test]
fn every_enemy_move_skill_relic_deal_and_status_is_reached_by_play() {
    let content = content();
    let mut unseen: BTreeSet<String> = Status::VARIANTS.iter().map(|status| format!("{status:?}")).collect();
    let moves = content.enemies.iter().flat_map(phases);
    unseen.extend(moves.flat_map(|(id, moves)| (0..moves.len()).map(move |place| format!("{id} {place}"))));
    unseen.extend(
        content.skills.iter().map(|skill| skill.id.clone()).chain(content.relics.iter().map(|relic| relic.id.clone())),
    );
    unseen.extend(content.potions.iter().map(|potion| potion.id.clone()));
    for choice in content.all_events().flat_map(|event| &event.choices) {
        let lucks = if choice.odds.is_some() { vec![Some(true), Some(false)] } else { vec![None] };
        unseen.extend(lucks.into_iter().map(|luck| format!("{:?} {luck:?}", std::ptr::from_ref(choice))));
    }

    for seed in 0..800 {
        let hp = if seed % 4 == 0 { 250 } else { 900 };
        let mut game = begin(seed as usize % 3, (hp, 120), 0, seed);
        let mut rng = Chance::new(seed, 99);
        while game.ending().is_none() && !unseen.is_empty() {
            for foe in game.fight().iter().flat_map(|fight| fight.foes()) {
                unseen.remove(&format!("{} {}", foe.id(), foe.intent.place));
                foe.body.statuses().for_each(|(status, _)| _ = unseen.remove(&format!("{status:?}")));
            }
            game.hero.relics().filter(|relic| relic.gift.is_none()).for_each(|relic| _ = unseen.remove(&relic.id));
            let offer = wander(&game, &mut rng);
            for report in pick(&mut game, offer).reports {
                match report {
                    Report::Picked(Offer::Play(Play::Skill(_, honed), _)) => _ = unseen.remove(&honed.skill.id),
                    Report::Picked(Offer::Play(Play::Potion(_, potion), _)) => _ = unseen.remove(&potion.id),
                    Report::Chose { choice, luck, .. } => {
                        _ = unseen.remove(&format!("{:?} {luck:?}", std::ptr::from_ref(choice)))
                    }
                    Report::Fought(_, events) => events.into_iter().for_each(|event| {
                        if let Cause::Relic(relic) = event.cause {
                            unseen.remove(&relic.id);
                        }
                        if let Change::Status(status, _) = event.change {
                            unseen.remove(&format!("{status:?}"));
                        }
                    }),
                    _ => {}
                }
            }
        }
    }
    assert!(unseen.is_empty(), "never reached: {unseen:?}");
}
