//! Many runs are played, and what their stories say is checked against what happened.

use super::{branches, choices, content, play_any_day, thing};
use crate::{
    core::{Chance, content::Set},
    games::zombie::{
        campaign::{
            Campaign,
            content::{Kind, Sort, Stats},
            rules::{GOALS, Report, TodaysChoice},
        },
        screen::Presentation,
        world::{Ending, Stat, World},
    },
    ui::{Capabilities, Look, Prefs},
};

const RUNS: u64 = 1500;

/// Random play seldom wins or keeps a party, so two runs in three begin with supplies and with steps towards a win.
fn run(seed: u64) -> (Campaign, Vec<Report>) {
    let mut world = Campaign::begin(content(), seed as usize % 4, 0, seed);
    let mut chance = Chance::new(seed, 9);
    let mut log = Vec::new();
    while world.ending().is_none() {
        if !seed.is_multiple_of(3) && world.day().is_multiple_of(5) {
            let mut supplies = Stats::default();
            supplies[Stat::Hp] = 30;
            supplies[Stat::Infection] = -15;
            supplies[GOALS[chance.below(3) as usize]] = 2;
            world.state.survivor.apply(&Default::default(), supplies);
        }
        log.push(play_any_day(&mut world, &mut chance));
    }
    (world, log)
}

fn english() -> Look {
    Look::new(Prefs::default(), Capabilities::default())
}

fn companions_among(things: Set) -> Set {
    things.iter().filter(|thing| content().things[*thing].sort == Sort::Companion).collect()
}

fn named_in(text: &str) -> Set {
    let everybody = companions_among((0..content().things.len()).collect());
    everybody.iter().filter(|companion| text.contains(&content().things[*companion].name.en)).collect()
}

#[test]
fn nobody_acts_or_speaks_who_is_not_there() {
    let look = english();
    for (mut world, log) in (0..RUNS).map(run) {
        for report in &log {
            let card = &content().cards[report.card];
            let offer = TodaysChoice::new(&report.before.survivor, report.card, report.pick);
            let gained = choices(card).flat_map(branches).filter_map(|branch| branch.does.gains.as_ref());
            let met_here = gained.map(|thing| thing.place(&content().things));
            let there = report.before.survivor.things();
            world.state = report.before;
            let remark = world.remark(report.card).map_or("", |remark| look.say(remark));
            let present = report.before.survivor.things_on(report.card);
            assert!(named_in(remark).without(present).is_empty(), "{}: {remark}", card.id);
            assert!(offer.helpers(&report.before.survivor).without(present).is_empty(), "{}", card.id);
            let told = format!("{} {} {}", card.scene.en, offer.choice.label.en, report.branch().tells.en);
            assert!(named_in(&told).without(there.with(met_here.collect())).is_empty(), "{}: {told}", card.id);
        }
    }
}

#[test]
fn nobody_leaves_without_a_sentence_and_nobody_joins_but_by_a_choice() {
    let look = english();
    let mut hungry_partings = 0;
    for (world, log) in (0..RUNS).map(run) {
        for report in &log {
            let [before, after] = [report.before.survivor.things(), report.things_after].map(companions_among);
            let does = &report.branch().does;
            let by_the_choice: Set =
                does.gains.iter().chain(&does.loses).map(|thing| thing.place(&content().things)).collect();
            assert!(after.without(before).without(by_the_choice).is_empty());
            let later = world.day_account(report, &look).later.join(" ");
            let left_later = before.without(after).without(by_the_choice);
            assert!(left_later.without(named_in(&later)).is_empty(), "{later}");
            hungry_partings += report.night.left.len();
        }
    }
    assert!(hungry_partings > 0);
}

#[test]
fn a_closing_story_fits_its_cause_and_has_a_line_for_each_companion() {
    let look = english();
    let mut told_behind_walls = Vec::new();
    for (world, log) in (0..RUNS).map(run) {
        let (ending, last) = (world.ending().unwrap(), log.last().unwrap());
        let tale = world.tale(ending);
        let kind = TodaysChoice::new(&last.before.survivor, last.card, last.pick).choice.kind;
        let last_card = content().cards[last.card].id.as_str();
        let has_starved = last.night.hunger[Stat::Hp] < 0;
        let has_slept = last.night.bite > 0;
        let fits = match tale.id.as_str() {
            "cupboard" => has_starved,
            "in-sleep" => has_slept,
            "on-the-table" | "one-dose-more" => kind == Some(Kind::Care) && !has_slept,
            "standing" => kind == Some(Kind::Fight) && !has_slept,
            "overtime" => kind == Some(Kind::Work) && !has_slept,
            "a-sound" => kind == Some(Kind::Sneak) && !has_slept,
            "rotor" => last_card == "landing" && !has_slept,
            "hour" | "dawn" => last_card == "last-night",
            "lifted" | "no-animals" => last_card == "landing",
            "faithful" => world.state.survivor.things().has(thing("dog")),
            _ => ending != Ending::Death || !has_starved,
        };
        assert!(fits && tale.ending == ending, "{} after {last_card}", tale.id);
        let story = world.closing(ending, &log, &look).1.story;
        assert_eq!(named_in(&story), companions_among(world.state.survivor.things()), "{story}");
        if ending == Ending::Survived {
            told_behind_walls.push(&tale.id);
        }
    }
    for id in &told_behind_walls {
        assert!(2 * told_behind_walls.iter().filter(|other| *other == id).count() < told_behind_walls.len(), "{id}");
    }
}
