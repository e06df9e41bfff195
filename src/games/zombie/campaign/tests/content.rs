//! Checks on every entry in the content files.

use std::collections::BTreeSet;

use strum::VariantNames;

use super::{branches, card, choices, content};
use crate::{
    core::{
        content::{EntryId, Phrase},
        ladder,
    },
    games::zombie::{
        campaign::content::{Branch, Card, Choice, Comes, DAYS, DAYS_AN_ACT, Needs, Sort, Thing},
        manual,
        screen::art,
        world::{Ending, Stat},
    },
    ui::Lang,
};

fn outcomes(card: &Card) -> impl Iterator<Item = &Branch> {
    choices(card).flat_map(branches).chain(&card.missed)
}

fn things_needed(needs: &Needs) -> impl Iterator<Item = &EntryId> {
    needs.has.iter().chain(&needs.with).chain(&needs.any)
}

/// The cards that a card's choices add.
fn sequels(card: &Card) -> BTreeSet<usize> {
    outcomes(card).filter_map(|branch| Some(branch.does.adds.as_ref()?.place(&content().cards))).collect()
}

fn longest_line(card: usize) -> usize {
    1 + sequels(&content().cards[card]).into_iter().map(longest_line).max().unwrap_or(0)
}

#[test]
fn every_reference_resolves() {
    let content = content();
    let all_does = || content.cards.iter().flat_map(outcomes).map(|branch| &branch.does);
    let all_needs = || {
        let of_choices = content.cards.iter().flat_map(choices).map(|choice| &choice.needs);
        let of_cards = content.cards.iter().map(|card| &card.needs);
        of_choices.chain(of_cards).chain(content.tales.iter().map(|tale| &tale.needs))
    };
    let mut things: Vec<&EntryId> = all_does().flat_map(|does| [&does.gains, &does.loses]).flatten().collect();
    things.extend(all_needs().flat_map(|needs| things_needed(needs).chain(&needs.without)));
    things.extend(content.backgrounds.iter().map(|background| &background.has));
    things
        .extend(content.cards.iter().flat_map(|card| card.remarks.iter().map(|remark| &remark.who).chain(&card.away)));
    assert!(things.iter().all(|link| link.place(&content.things) < content.things.len()));

    let mut cards: Vec<&EntryId> = all_does().flat_map(|does| [&does.adds, &does.removes]).flatten().collect();
    cards.extend(content.tales.iter().flat_map(|tale| &tale.on));
    cards.extend(all_needs().flat_map(|needs| &needs.did).map(|deed| &deed.card));
    assert!(cards.iter().all(|link| link.place(&content.cards) < content.cards.len()));

    for card in &content.cards {
        assert!(card.at.as_ref().is_some_and(|at| at.place(&content.places) < content.places.len()), "{}", card.id);
        assert!(card.story.iter().all(|story| story.place(&content.stories) < content.stories.len()));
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
        choice.needs.is_nothing()
            && (choice.odds.is_some() || prices.iter().all(|stat| choice.then.does.stats[*stat] >= 0))
    };
    for card in &content().cards {
        assert!(card.usual_choices().into_iter().any(is_free), "{}", card.id);
        assert!(choices(card).all(|choice| choice.odds.is_some() == choice.otherwise.is_some()), "{}", card.id);
    }
}

#[test]
fn no_act_runs_out_of_cards_and_the_last_day_ends_the_run() {
    for act in content().acts {
        assert!(act.iter().filter(|card| content().cards[*card].needs.is_nothing()).count() >= DAYS_AN_ACT as usize);
    }
    for last in content().cards.iter().filter(|card| card.comes == Comes::Day(DAYS)) {
        assert!(last.needs.is_nothing() && outcomes(last).all(|branch| branch.does.ends.is_some()), "{}", last.id);
    }
}

#[test]
fn every_ending_has_a_story_for_anybody() {
    for ending in Ending::VARIANTS {
        let mut tales = content().tales.iter().filter(|tale| <&str>::from(tale.ending) == *ending);
        let last_resort = tales.clone().map(|tale| tale.priority).min();
        let fits_anybody = tales.any(|tale| {
            let has_no_cause = tale.on.is_none() && tale.kind.is_none() && tale.at_night.is_none();
            Some(tale.priority) == last_resort && has_no_cause && tale.needs.is_nothing()
        });
        assert!(fits_anybody, "{ending}");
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
        content.cards.len() >= 160
            && content.cards.iter().filter(|card| !card.c.is_empty()).count() >= 50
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
fn every_thing_opens_or_changes_the_choices_of_four_cards() {
    let content = content();
    for (index, Thing { id, perk, .. }) in content.things.iter().enumerate() {
        let matters = |choice: &Choice| {
            let changes = |stat: Stat, sign: i32| branches(choice).any(|branch| branch.does.stats[stat] * sign > 0);
            let is_helped = perk.filter(|perk| perk.on.is_none() || perk.on == choice.kind).is_some_and(|perk| {
                (perk.odds != 0 && choice.odds.is_some())
                    || (perk.hp != 0 && changes(Stat::Hp, -1))
                    || (perk.infection != 0 && changes(Stat::Infection, 1))
                    || (perk.food != 0 && changes(Stat::Food, 1))
            });
            is_helped || things_needed(&choice.needs).any(|thing| thing.place(&content.things) == index)
        };
        assert!(content.cards.iter().filter(|card| choices(card).any(matters)).count() >= 4, "{id}");
    }
}

#[test]
fn what_a_place_says_that_it_gives_and_risks_is_true_of_a_third_of_its_cards() {
    let content = content();
    for (place, cards) in content.places.iter().zip(&content.cards_at) {
        let cards: Vec<&Card> =
            cards.iter().map(|card| &content.cards[card]).filter(|card| !card.is_announced()).collect();
        let is_common = |stat: &Stat, sign: i32| {
            let sign = if *stat == Stat::Infection { -sign } else { sign };
            let has_it = |card: &&&Card| outcomes(card).any(|branch| branch.does.stats[*stat] * sign > 0);
            3 * cards.iter().filter(has_it).count() >= cards.len()
        };
        assert!(place.gives.iter().all(|stat| is_common(stat, 1)), "{} gives", place.id);
        assert!(place.risks.iter().all(|stat| is_common(stat, -1)), "{} risks", place.id);
    }
}

#[test]
fn english_is_ascii_and_korean_is_not() {
    let mut phrases: Vec<&Phrase> = Vec::new();
    for card in &content().cards {
        phrases.extend([&card.name, &card.scene].into_iter().chain(choices(card).map(|choice| &choice.label)));
        phrases.extend(card.remarks.iter().map(|remark| &remark.says).chain(&card.warning));
        phrases.extend(outcomes(card).flat_map(|branch| std::iter::once(&branch.tells).chain(&branch.memory)));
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
    let first = |id: &str| content.cards[card(id)].usual_choices()[0];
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
    assert_eq!(last, content.goals[Stat::Walls]);
    assert_eq!(content.cards[card("last-dose")].needs.least[&Stat::Treatments], content.goals[Stat::Treatments]);
    assert_eq!(content.cards[card("landing")].needs.least[&Stat::Rescue], content.goals[Stat::Rescue]);
}
