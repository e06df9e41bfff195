//! Checks on every entry in the content files.

use std::collections::BTreeSet;

use strum::VariantNames;

use super::{card, content};
use crate::{
    core::{
        content::{EntryId, Phrase},
        ladder,
    },
    games::zombie::{
        campaign::content::{Branch, Card, Choice, Comes, DAYS, DAYS_AN_ACT, Needs, Sort},
        manual,
        screen::art,
        world::{Ending, Pick, Stat},
    },
    ui::Lang,
};

fn choices(card: &Card) -> [&Choice; 2] {
    Pick::BOTH.map(|pick| card.choice(pick))
}

fn branches(card: &Card) -> impl Iterator<Item = &Branch> {
    choices(card).into_iter().flat_map(|choice| std::iter::once(&choice.then).chain(&choice.otherwise))
}

fn is_nothing(needs: &Needs) -> bool {
    needs.has.is_none() && needs.least.is_empty() && needs.most.is_empty()
}

/// The cards that a card's choices add.
fn sequels(card: &Card) -> BTreeSet<usize> {
    branches(card).filter_map(|branch| Some(branch.does.adds.as_ref()?.place(&content().cards))).collect()
}

fn longest_line(card: usize) -> usize {
    1 + sequels(&content().cards[card]).into_iter().map(longest_line).max().unwrap_or(0)
}

#[test]
fn every_reference_resolves() {
    let content = content();
    let all_branches = || content.cards.iter().flat_map(branches).map(|branch| &branch.does);
    let needs = content.cards.iter().flat_map(|card| [&card.needs, &choices(card)[0].needs, &choices(card)[1].needs]);
    let needed = needs.chain(content.tales.iter().map(|tale| &tale.needs)).map(|needs| &needs.has);
    let things: Vec<&EntryId> =
        all_branches().flat_map(|does| [&does.gains, &does.loses]).chain(needed).flatten().collect();
    for link in things.into_iter().chain(content.backgrounds.iter().map(|background| &background.has)) {
        assert!(link.place(&content.things) < content.things.len());
    }
    let cards = all_branches().flat_map(|does| [&does.adds, &does.removes]);
    for link in cards.chain(content.tales.iter().map(|tale| &tale.on)).flatten() {
        assert!(link.place(&content.cards) < content.cards.len());
    }

    let lists: [Vec<(&String, &String)>; 4] = [
        content.cards.iter().map(|entry| (&entry.id, &entry.picture)).collect(),
        content.things.iter().map(|entry| (&entry.id, &entry.picture)).collect(),
        content.tales.iter().map(|entry| (&entry.id, &entry.picture)).collect(),
        content.backgrounds.iter().map(|entry| (&entry.id, &entry.picture)).collect(),
    ];
    for list in lists {
        let mut ids = BTreeSet::new();
        for (id, picture) in list {
            assert!(ids.insert(id), "two entries are called {id}");
            assert!(art::named(picture).is_some(), "{id} has no picture called {picture}");
        }
    }
}

#[test]
fn a_card_comes_after_another_if_and_only_if_a_choice_adds_it() {
    let added: BTreeSet<usize> = content().cards.iter().flat_map(sequels).collect();
    for (place, card) in content().cards.iter().enumerate() {
        assert_eq!(matches!(card.comes, Comes::After(_)), added.contains(&place), "{}", card.id);
    }
}

#[test]
fn one_choice_of_every_card_is_open_to_anybody() {
    let is_free = |choice: &Choice| {
        let prices = [Stat::Food, Stat::Treatments, Stat::Rescue, Stat::Walls];
        is_nothing(&choice.needs)
            && (choice.odds.is_some() || prices.iter().all(|stat| choice.then.does.stats[*stat] >= 0))
    };
    for card in &content().cards {
        assert!(choices(card).into_iter().any(is_free), "{}", card.id);
        assert!(choices(card).iter().all(|choice| choice.odds.is_some() == choice.otherwise.is_some()), "{}", card.id);
    }
}

#[test]
fn no_act_runs_out_of_cards_and_the_last_day_ends_the_run() {
    for act in content().acts {
        assert!(act.iter().filter(|card| is_nothing(&content().cards[*card].needs)).count() >= DAYS_AN_ACT as usize);
    }
    let last = content().cards.iter().find(|card| card.comes == Comes::Day(DAYS)).unwrap();
    assert!(is_nothing(&last.needs) && branches(last).all(|branch| branch.does.ends.is_some()));
}

#[test]
fn every_ending_has_a_story_for_anybody() {
    for ending in Ending::VARIANTS {
        let last = content().tales.iter().rfind(|tale| <&str>::from(tale.ending) == *ending).unwrap();
        assert!(last.on.is_none() && is_nothing(&last.needs), "{ending}");
    }
}

#[test]
fn there_is_enough_of_everything() {
    let content = content();
    let count = |sort: Sort| content.things.iter().filter(|thing| thing.sort == sort).count();
    let starts_a_story = |place: &usize| {
        let card = &content.cards[*place];
        matches!(card.comes, Comes::Act(_)) && sequels(card).len() > 1 && longest_line(*place) >= 3
    };
    assert!(
        content.cards.len() >= 80
            && content.tales.len() >= 12
            && content.card_indices().filter(starts_a_story).count() >= 8
    );
    assert!(count(Sort::Companion) >= 6 && count(Sort::Gear) >= 12);
    assert_eq!([content.backgrounds.len(), content.levels.len()], [4, ladder::TOP + 1]);
    let finds = content.cards.len() + content.things.len() + content.tales.len();
    assert!(
        content.backgrounds[0].opens_at == 0
            && content.backgrounds.iter().all(|background| background.opens_at < finds)
    );
}

#[test]
fn english_is_ascii_and_korean_is_not() {
    let mut phrases: Vec<&Phrase> = Vec::new();
    for card in &content().cards {
        phrases.extend([&card.name, &card.scene].into_iter().chain(choices(card).map(|choice| &choice.label)));
        phrases.extend(branches(card).flat_map(|branch| std::iter::once(&branch.tells).chain(&branch.memory)));
    }
    phrases.extend(content().things.iter().flat_map(|thing| [&thing.name, &thing.about]));
    phrases.extend(content().tales.iter().flat_map(|tale| [&tale.name, &tale.story]));
    phrases.extend(content().backgrounds.iter().flat_map(|background| [&background.name, &background.about]));
    for phrase in phrases {
        assert!(!phrase.en.is_empty() && phrase.en.is_ascii() && !phrase.ko.is_ascii(), "{phrase:?}");
    }
}

#[test]
fn the_help_has_the_numbers_of_the_content() {
    let content = content();
    let first = |id: &str| content.cards[card(id)].choice(Pick::A);
    let [tenth, twentieth, last] =
        ["first-siege", "second-siege", "last-night"].map(|id| first(id).needs.least[&Stat::Walls]);
    let powers: Vec<i32> = content.things.iter().filter_map(|thing| thing.from).collect();
    let stats = [
        format!("lose {} HP", content.levels[0].starvation),
        format!("rises by {}", content.levels[0].bite),
        format!("{} treatments", content.cards[card("last-dose")].needs.least[&Stat::Treatments]),
        format!("{} rescue points", content.cards[card("landing")].needs.least[&Stat::Rescue]),
        format!("takes {} HP", -first("last-dose").then.does.stats[Stat::Hp]),
        format!("takes {} HP", -first("last-night").then.does.stats[Stat::Hp]),
        format!("nobody at {} infection", first("landing").needs.most[&Stat::Infection] + 1),
        format!("{tenth}, {twentieth} and {last} walls"),
        format!("every {}th night", content.companions_eat_every),
        format!("At {} and at {} infection", powers[0], powers[1]),
    ];
    let [english, korean] = [Lang::En, Lang::Ko].map(|lang| {
        manual::CAMPAIGN
            .iter()
            .chain(manual::MORE_OF_THE_CAMPAIGN)
            .map(|topic| topic.body.say(lang))
            .collect::<String>()
    });
    for value in stats {
        assert!(english.contains(&value), "{value}");
    }
    let numbers = |text: &str| -> BTreeSet<u32> {
        text.replace(',', "").split(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse).collect()
    };
    assert_eq!(numbers(&english), numbers(&korean));
    assert_eq!(last, content.goal);
}
