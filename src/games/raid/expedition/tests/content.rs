//! Checks that the content files are consistent, and that play reaches every entry.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::{begin, content, pick, wander};
use crate::{
    core::{Chance, content::Phrase, ladder},
    games::raid::expedition::{
        art,
        content::{Effect, Enemy, Move, Rank, Status},
        rules::{Cause, Change, Offer, Report},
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
        assert!(common >= 6 && elite >= 3 && boss == 2, "act {act}");
    }
    assert!(content.enemies.iter().all(|enemy| enemy.second.is_some() == (enemy.rank == Rank::Boss)));
}

/// Finds and commands identify an entry by its id alone.
#[test]
fn no_id_is_used_twice() {
    let content = content();
    let mut ids: Vec<&str> = content.enemies.iter().flat_map(phases).map(|(id, _)| id).collect();
    ids.extend(content.skills.iter().map(|skill| &*skill.id).chain(content.relics.iter().map(|relic| &*relic.id)));
    ids.extend(content.all_events().map(|event| &*event.id));
    let choices = content.all_events().map(|event| event.choices.iter().map(|choice| &*choice.id).collect());
    for ids in choices.chain([ids]) {
        assert_eq!(BTreeSet::from_iter(&ids).len(), ids.len(), "{ids:?}");
    }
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

/// The hero has extra HP, so that careless play gets far.
#[test]
fn every_enemy_move_skill_relic_deal_and_status_is_reached_by_play() {
    let content = content();
    let mut unseen: BTreeSet<String> = Status::VARIANTS.iter().map(|status| format!("{status:?}")).collect();
    let moves = content.enemies.iter().flat_map(phases);
    unseen.extend(moves.flat_map(|(id, moves)| (0..moves.len()).map(move |place| format!("{id} {place}"))));
    unseen.extend(
        content.skills.iter().map(|skill| skill.id.clone()).chain(content.relics.iter().map(|relic| relic.id.clone())),
    );
    for choice in content.all_events().flat_map(|event| &event.choices) {
        let lucks = if choice.odds.is_some() { vec![Some(true), Some(false)] } else { vec![None] };
        unseen.extend(lucks.into_iter().map(|luck| format!("{:?} {luck:?}", std::ptr::from_ref(choice))));
    }

    for seed in 0..600 {
        let mut game = begin(seed as usize % 3, (500, 120), 0, seed);
        let mut rng = Chance::new(seed, 99);
        while game.ending().is_none() && !unseen.is_empty() {
            if let Some(fight) = game.fight() {
                unseen.remove(&format!("{} {}", fight.foe.id(), fight.foe.intent.place));
                fight.foe.body.statuses().for_each(|(status, _)| _ = unseen.remove(&format!("{status:?}")));
            }
            let offer = wander(&game, &mut rng);
            for report in pick(&mut game, offer).reports {
                match report {
                    Report::Picked(Offer::Use(_, honed)) => _ = unseen.remove(&honed.skill.id),
                    Report::Chose(choice, _, luck) => {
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
