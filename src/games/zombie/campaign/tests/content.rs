//! What must hold of every entry in the files.

use std::collections::BTreeSet;

use strum::VariantNames;

use super::{book, card};
use crate::{
    engine::{
        content::{Link, Phrase},
        ladder,
    },
    games::zombie::{
        campaign::book::{Branch, Card, Choice, Comes, DAYS, DAYS_AN_ACT, Needs, Sort},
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
    branches(card).filter_map(|branch| Some(branch.does.adds.as_ref()?.place(&book().cards))).collect()
}

fn longest_line(card: usize) -> usize {
    1 + sequels(&book().cards[card]).into_iter().map(longest_line).max().unwrap_or(0)
}

#[test]
fn every_reference_resolves() {
    let book = book();
    let all_branches = || book.cards.iter().flat_map(branches).map(|branch| &branch.does);
    let needs = book.cards.iter().flat_map(|card| [&card.needs, &choices(card)[0].needs, &choices(card)[1].needs]);
    let needed = needs.chain(book.tales.iter().map(|tale| &tale.needs)).map(|needs| &needs.has);
    let things: Vec<&Link> =
        all_branches().flat_map(|does| [&does.gains, &does.loses]).chain(needed).flatten().collect();
    for link in things.into_iter().chain(book.backgrounds.iter().map(|background| &background.has)) {
        assert!(link.place(&book.things) < book.things.len());
    }
    let cards = all_branches().flat_map(|does| [&does.adds, &does.removes]);
    for link in cards.chain(book.tales.iter().map(|tale| &tale.on)).flatten() {
        assert!(link.place(&book.cards) < book.cards.len());
    }

    let lists: [Vec<(&String, &String)>; 4] = [
        book.cards.iter().map(|entry| (&entry.id, &entry.picture)).collect(),
        book.things.iter().map(|entry| (&entry.id, &entry.picture)).collect(),
        book.tales.iter().map(|entry| (&entry.id, &entry.picture)).collect(),
        book.backgrounds.iter().map(|entry| (&entry.id, &entry.picture)).collect(),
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
    let added: BTreeSet<usize> = book().cards.iter().flat_map(sequels).collect();
    for (place, card) in book().cards.iter().enumerate() {
        assert_eq!(matches!(card.comes, Comes::After(_)), added.contains(&place), "{}", card.id);
    }
}

#[test]
fn one_choice_of_every_card_is_open_to_anybody() {
    let is_free = |choice: &Choice| {
        let prices = [Stat::Food, Stat::Treatments, Stat::Rescue, Stat::Walls];
        is_nothing(&choice.needs)
            && (choice.odds.is_some() || prices.iter().all(|stat| choice.then.does.figures[*stat] >= 0))
    };
    for card in &book().cards {
        assert!(choices(card).into_iter().any(is_free), "{}", card.id);
        assert!(choices(card).iter().all(|choice| choice.odds.is_some() == choice.otherwise.is_some()), "{}", card.id);
    }
}

#[test]
fn no_act_runs_out_of_cards_and_the_last_day_ends_the_run() {
    for act in book().acts {
        assert!(act.iter().filter(|card| is_nothing(&book().cards[*card].needs)).count() >= DAYS_AN_ACT as usize);
    }
    let last = book().cards.iter().find(|card| card.comes == Comes::Day(DAYS)).unwrap();
    assert!(is_nothing(&last.needs) && branches(last).all(|branch| branch.does.ends.is_some()));
}

#[test]
fn every_ending_has_a_story_for_anybody() {
    for ending in Ending::VARIANTS {
        let last = book().tales.iter().rfind(|tale| <&str>::from(tale.ending) == *ending).unwrap();
        assert!(last.on.is_none() && is_nothing(&last.needs), "{ending}");
    }
}

#[test]
fn there_is_enough_of_everything() {
    let book = book();
    let count = |sort: Sort| book.things.iter().filter(|thing| thing.sort == sort).count();
    let starts_a_story = |place: &usize| {
        let card = &book.cards[*place];
        matches!(card.comes, Comes::Act(_)) && sequels(card).len() > 1 && longest_line(*place) >= 3
    };
    assert!(book.cards.len() >= 80 && book.tales.len() >= 12 && book.places().filter(starts_a_story).count() >= 8);
    assert!(count(Sort::Companion) >= 6 && count(Sort::Gear) >= 12);
    assert_eq!([book.backgrounds.len(), book.levels.len()], [4, ladder::TOP + 1]);
    let finds = book.cards.len() + book.things.len() + book.tales.len();
    assert!(book.backgrounds[0].opens_at == 0 && book.backgrounds.iter().all(|background| background.opens_at < finds));
}

#[test]
fn english_is_ascii_and_korean_is_not() {
    let mut phrases: Vec<&Phrase> = Vec::new();
    for card in &book().cards {
        phrases.extend([&card.name, &card.scene].into_iter().chain(choices(card).map(|choice| &choice.label)));
        phrases.extend(branches(card).flat_map(|branch| std::iter::once(&branch.tells).chain(&branch.memory)));
    }
    phrases.extend(book().things.iter().flat_map(|thing| [&thing.name, &thing.about]));
    phrases.extend(book().tales.iter().flat_map(|tale| [&tale.name, &tale.story]));
    phrases.extend(book().backgrounds.iter().flat_map(|background| [&background.name, &background.about]));
    for phrase in phrases {
        assert!(!phrase.en.is_empty() && phrase.en.is_ascii() && !phrase.ko.is_ascii(), "{phrase:?}");
    }
}

#[test]
fn the_help_has_the_figures_of_the_book() {
    let (book, first) = (book(), |id: &str| book().cards[card(id)].choice(Pick::A));
    let [tenth, twentieth, last] =
        ["first-siege", "second-siege", "last-night"].map(|id| first(id).needs.least[&Stat::Walls]);
    let powers: Vec<i32> = book.things.iter().filter_map(|thing| thing.from).collect();
    let figures = [
        format!("lose {} HP", book.levels[0].starvation),
        format!("rises by {}", book.levels[0].bite),
        format!("{} treatments", book.cards[card("last-dose")].needs.least[&Stat::Treatments]),
        format!("{} rescue points", book.cards[card("landing")].needs.least[&Stat::Rescue]),
        format!("takes {} HP", -first("last-dose").then.does.figures[Stat::Hp]),
        format!("takes {} HP", -first("last-night").then.does.figures[Stat::Hp]),
        format!("nobody at {} infection", first("landing").needs.most[&Stat::Infection] + 1),
        format!("{tenth}, {twentieth} and {last} walls"),
        format!("every {}th night", book.companions_eat_every),
        format!("At {} and at {} infection", powers[0], powers[1]),
    ];
    let [english, korean] =
        [Lang::En, Lang::Ko].map(|lang| manual::CAMPAIGN.iter().map(|topic| topic.body.say(lang)).collect::<String>());
    for figure in figures {
        assert!(english.contains(&figure), "{figure}");
    }
    let numbers = |text: &str| -> BTreeSet<u32> {
        text.replace(',', "").split(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse).collect()
    };
    assert_eq!(numbers(&english), numbers(&korean));
    assert_eq!(last, book.goal);
}
