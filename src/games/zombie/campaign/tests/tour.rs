//! Whole runs that together reach every card, outcome, thing and story, for tests to play on a screen.

use std::{collections::BTreeSet, sync::LazyLock};

use super::{any_of, branches, card, choices, content, open_picks};
use crate::{
    core::Chance,
    games::zombie::{
        campaign::{
            Campaign,
            bot::guess,
            content::Branch,
            rules::{GOALS, Report, TodaysChoice},
        },
        screen::{Effects, Presentation, Wording},
        world::{Ending, Pick, Stat, World},
    },
    ui::Look,
};

const MOST_SEEDS: u64 = 30_000;
/// One seed in so many chooses at random, which finds the rarer deaths.
const RECKLESS_EVERY: u64 = 5;
const RANDOM_PICKS: u64 = 9;
/// A stacked deck makes a run practice, in which every background is open.
const FIRST_CARD: &str = "hotline";

struct Run {
    seed: u64,
    /// The pick of each morning that has places, and of each card.
    picks: Vec<Pick>,
    sights: BTreeSet<&'static str>,
}

/// Keys to press, and what must then be on the screen.
pub type Step = (&'static str, Vec<String>);

/// Runs that each reach something that no earlier one does, and what none of them reaches.
static TOUR: LazyLock<(Vec<Run>, BTreeSet<&'static str>)> = LazyLock::new(|| {
    let mut unseen = all_sights();
    let mut runs = Vec::new();
    for seed in 1..=MOST_SEEDS {
        let run = explore(seed, &unseen);
        if !run.sights.is_disjoint(&unseen) {
            unseen.retain(|sight| !run.sights.contains(sight));
            runs.push(run);
        }
        if unseen.is_empty() {
            break;
        }
    }
    (runs, unseen)
});

/// A sight is known by its English words.
fn sight(branch: &'static Branch) -> &'static str {
    &branch.tells.en
}

fn all_sights() -> BTreeSet<&'static str> {
    let content = content();
    let outcomes = content.cards.iter().flat_map(choices).flat_map(branches);
    let misses = content.cards.iter().filter_map(|card| card.missed.as_ref());
    let things = content.things.iter().map(|thing| thing.about.en.as_str());
    let tales = content.tales.iter().map(|tale| tale.story.en.as_str());
    outcomes.chain(misses).map(sight).chain(things).chain(tales).collect()
}

fn begin(seed: u64) -> Campaign {
    let background = seed as usize % content().backgrounds.len();
    Campaign::begin(content(), background, 0, seed).with_top_cards(vec![card(FIRST_CARD)])
}

/// An open choice that may show something unseen, or else one that brings a companion or a sequel.
fn worth_a_look(world: &Campaign, card: usize, unseen: &BTreeSet<&str>, chance: &mut Chance) -> Option<Pick> {
    let picks_that = |test: &dyn Fn(&'static Branch) -> bool| -> Vec<Pick> {
        let passes = |pick: &Pick| branches(TodaysChoice::new(&world.state.survivor, card, *pick).choice).any(test);
        open_picks(world, card).into_iter().filter(passes).collect()
    };
    let new = picks_that(&|branch| unseen.contains(sight(branch)));
    let leading_on = picks_that(&|branch| branch.does.adds.is_some() || branch.does.gains.is_some());
    if !new.is_empty() {
        Some(new[0])
    } else if !leading_on.is_empty() && chance.below(3) > 0 {
        Some(any_of(&leading_on, chance))
    } else {
        None
    }
}

/// Goes for what is unseen, and otherwise plays by the built-in player's guesses. The first seed gives up, and so
/// does a run that has nothing new left to show.
fn explore(seed: u64, unseen: &BTreeSet<&str>) -> Run {
    let mut world = begin(seed);
    let mut chance = Chance::new(seed, RANDOM_PICKS);
    let plan: Stat = GOALS[seed as usize % GOALS.len()];
    let mut run = Run { seed, picks: Vec::new(), sights: BTreeSet::new() };
    let mut picks_worth_showing = 0;
    while world.ending().is_none() && (seed > 1 || run.picks.is_empty()) {
        let stops = world.morning.stops();
        let card = if stops.is_empty() {
            world.draw()
        } else {
            let inviting = stops.iter().position(|stop| worth_a_look(&world, stop.card, unseen, &mut chance).is_some());
            let best = guess::best_stop(&world.state, stops, None, plan);
            let index = inviting.or(stops.iter().position(|stop| Some(*stop) == best)).unwrap();
            run.picks.push(Pick::ALL[index]);
            world.go(Pick::ALL[index])
        };
        let usual = if seed.is_multiple_of(RECKLESS_EVERY) {
            any_of(&open_picks(&world, card), &mut chance)
        } else {
            guess::best_choice(&world.state.survivor, card, plan).0.pick
        };
        let pick = worth_a_look(&world, card, unseen, &mut chance).unwrap_or(usual);
        let report = world.play_day(card, pick);
        run.picks.push(pick);
        let new_before = run.sights.intersection(unseen).count();
        run.sights.insert(sight(report.branch()));
        run.sights.extend(report.missed.and_then(|card| content().cards[card].missed.as_ref()).map(sight));
        run.sights.extend(report.things_after.iter().map(|thing| content().things[thing].about.en.as_str()));
        if run.sights.intersection(unseen).count() > new_before {
            picks_worth_showing = run.picks.len();
        }
    }
    let story = world.tale(world.ending().unwrap_or(Ending::GaveUp)).story.en.as_str();
    run.sights.insert(story);
    if !unseen.contains(story) {
        run.picks.truncate(picks_worth_showing);
    }
    run
}

/// Each run's options and steps.
pub fn runs(look: &Look) -> Vec<(String, Vec<Step>)> {
    let options = |run: &Run| {
        let background = &content().backgrounds[begin(run.seed).state.survivor.background].id;
        format!("seed={} background={background} deck={FIRST_CARD}", run.seed)
    };
    TOUR.0.iter().map(|run| (options(run), steps(run, look))).collect()
}

fn text(effects: Effects) -> String {
    effects.into_iter().map(|span| span.content).collect()
}

fn words_of(wording: Wording, look: &Look) -> Vec<String> {
    let note = wording.closed_reason.or(wording.warning.map(|warning| warning.content.into()));
    [look.say(wording.label).into(), text(wording.parts.concat())].into_iter().chain(note).collect()
}

fn morning_words(world: &Campaign, look: &Look) -> Vec<String> {
    let morning = world.morning(look);
    let notice = morning.notice.into_iter().map(|notice| look.say(notice).into());
    notice.chain(morning.places.into_iter().flat_map(|place| words_of(place, look))).collect()
}

fn card_words(world: &Campaign, card: usize, look: &Look) -> Vec<String> {
    let (face, scene) = world.card(card);
    let offers = world.picks(card).iter().flat_map(|pick| words_of(world.wording(card, *pick, look), look));
    [face.name, scene].into_iter().chain(world.remark(card)).map(|words| look.say(words).into()).chain(offers).collect()
}

fn steps(run: &Run, look: &Look) -> Vec<Step> {
    let mut world = begin(run.seed);
    let mut log = Vec::<Report>::new();
    let mut steps = vec![("", world.opening(look))];
    let mut picks = run.picks.iter().copied().peekable();
    while picks.peek().is_some() {
        let (keys, card) = if world.place_picks().is_empty() {
            ("Enter 500ms", world.draw())
        } else {
            let place = picks.next().unwrap();
            (["a 500ms", "b 500ms", "c 500ms"][place as usize], world.go(place))
        };
        steps.push((keys, card_words(&world, card, look)));

        let pick = picks.next().unwrap();
        let keys = if world.has_a_wait(card, pick) { ["a Enter", "b Enter", "c Enter"] } else { ["a", "b", "c"] };
        let report = world.play_day(card, pick);
        let mut shown = Vec::new();
        if world.ending().is_none() {
            let day_account = world.day_account(&report, look);
            shown.extend(day_account.account.into_iter().map(|(_, effects)| text(effects)));
            shown.push(look.say(day_account.outcome).into());
            shown.extend(day_account.later);
            shown.extend(morning_words(&world, look));
        }
        steps.push((keys[pick as usize], shown));
        log.push(report);
    }
    let (face, epilogue) = world.closing(world.ending().unwrap_or(Ending::GaveUp), &log, look);
    let shown = vec![epilogue.story, look.say(face.name).into()];
    steps.push((if world.ending().is_some() { "500ms" } else { "g y 500ms" }, shown));
    steps
}

#[test]
fn every_outcome_thing_and_story_is_reached_by_play() {
    assert!(TOUR.1.is_empty(), "never reached: {:#?}", TOUR.1);
}
