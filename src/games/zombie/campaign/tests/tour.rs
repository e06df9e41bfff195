//! A few whole runs that together reach every card, outcome, thing and story, for tests to play on a screen.

use std::{collections::BTreeSet, sync::LazyLock};

use super::content;
use crate::{
    core::Chance,
    games::zombie::{
        campaign::{
            Campaign,
            bot::greedy_pick,
            rules::{GOALS, Report},
        },
        screen::{Effects, Presentation},
        world::{Ending, Pick, World},
    },
    ui::Look,
};

const SEEDS: u64 = 6000;
const RANDOM_PICKS: u64 = 9;

struct Run {
    seed: u64,
    picks: Vec<Pick>,
    sights: BTreeSet<String>,
}

/// Keys to press, and what must then be on the screen.
pub type Step = (&'static str, Vec<String>);

/// The runs, chosen greedily: each covers the most content that the earlier ones do not.
static RUNS: LazyLock<Vec<Run>> = LazyLock::new(|| {
    let mut runs = (1..=SEEDS).map(wander).collect::<Vec<Run>>();
    let mut seen = BTreeSet::new();
    let mut chosen = Vec::new();
    while let Some(best) = (0..runs.len()).max_by_key(|run| runs[*run].sights.len()) {
        let run = runs.swap_remove(best);
        seen.extend(run.sights.clone());
        runs.iter_mut().for_each(|other| other.sights.retain(|sight| !seen.contains(sight)));
        runs.retain(|other| !other.sights.is_empty());
        chosen.push(run);
    }
    chosen
});

/// Plays by the heuristic, but at random sometimes and at every fork in a story. The first seed gives up.
fn wander(seed: u64) -> Run {
    let mut world = Campaign::begin(content(), 0, 0, seed);
    let mut rng = Chance::new(seed, RANDOM_PICKS);
    let mut log = Vec::new();
    while world.ending().is_none() && (seed > 1 || log.is_empty()) {
        let card = world.draw();
        let is_a_fork = Pick::BOTH.iter().any(|pick| content().cards[card].choice(*pick).then.does.adds.is_some());
        let random_pick = Pick::BOTH
            .get(rng.below(if is_a_fork { 2 } else { 10 }) as usize)
            .copied()
            .filter(|pick| world.is_open(card, *pick));
        let pick = random_pick.unwrap_or_else(|| greedy_pick(&world.state.survivor, card, GOALS[seed as usize % 3]).0);
        log.push(world.play_day(card, pick));
    }
    let finds = world.outcome(world.ending().unwrap_or(Ending::GaveUp)).finds;
    let outcomes = log.iter().map(|report| outcome(report.card, report.pick, report.is_lucky));
    let sights = finds.into_iter().map(|(album, id)| format!("{album} {id}")).chain(outcomes).collect();
    Run { seed, picks: log.iter().map(|report| report.pick).collect(), sights }
}

fn outcome(card: usize, pick: Pick, is_lucky: bool) -> String {
    format!("{} {pick:?} {}", content().cards[card].id, if is_lucky { "then" } else { "otherwise" })
}

/// Each run's seed and steps.
pub fn runs(look: &Look) -> Vec<(u64, Vec<Step>)> {
    RUNS.iter().map(|run| (run.seed, steps(run, look))).collect()
}

fn steps(run: &Run, look: &Look) -> Vec<Step> {
    let mut world = Campaign::begin(content(), 0, 0, run.seed);
    let mut log = Vec::<Report>::new();
    let text = |effects: Effects| effects.into_iter().map(|span| span.content).collect::<String>();
    let mut steps = vec![("", world.opening(look))];
    for pick in &run.picks {
        let card = world.draw();
        let (face, scene) = world.card(card);
        let mut shown = [face.name, scene].map(|words| look.say(words).to_string()).to_vec();
        for wording in Pick::BOTH.map(|pick| world.wording(card, pick, look)) {
            shown.extend([look.say(wording.label).into(), text(wording.parts.concat())]);
            shown.extend(wording.closed_reason.or(wording.warning.map(|warning| warning.content.into())));
        }
        steps.push(("Enter 500ms", shown));

        let report = world.play_day(card, *pick);
        let day_account = world.day_account(&report, look);
        let account = day_account.account.into_iter().map(|(_, effects)| text(effects));
        let mut shown = Vec::new();
        if world.ending().is_none() {
            shown.extend(account);
            shown.push(look.say(day_account.outcome).into());
        }
        steps.push((["a Enter", "b Enter"][*pick as usize], shown));
        log.push(report);
    }
    let (face, epilogue) = world.closing(world.ending().unwrap_or(Ending::GaveUp), &log, look);
    let shown = [epilogue.last_turn, epilogue.chronicle, vec![epilogue.story, look.say(face.name).into()]].concat();
    steps.push((if world.ending().is_some() { "500ms" } else { "g y 500ms" }, shown));
    steps
}

#[test]
fn every_card_outcome_thing_and_story_is_reached_by_play() {
    let content = content();
    let mut all: Vec<String> = content.things.iter().map(|thing| format!("things {}", thing.id)).collect();
    all.extend(content.tales.iter().map(|tale| format!("endings {}", tale.id)));
    for (card, pick) in content.card_indices().flat_map(|card| Pick::BOTH.map(|pick| (card, pick))) {
        all.push(outcome(card, pick, true));
        all.extend(content.cards[card].choice(pick).odds.map(|_| outcome(card, pick, false)));
    }
    all.retain(|sight| RUNS.iter().all(|run| !run.sights.contains(sight)));
    assert!(all.is_empty(), "never reached: {all:?}");
}
