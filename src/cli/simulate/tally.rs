//! One policy over many seeds.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use anyhow::Context;
use indicatif::ProgressBar;

use super::notes::{Notes, strings};
use crate::{
    core::{Chance, Setup},
    interface::{Console, GameSpec, Policy, Way},
};

/// The policies' random stream, which no game's rules use.
const POLICY_STREAM: u64 = 99;

pub struct Trial<'a> {
    pub first_seed: u64,
    pub seeds: u32,
    /// The most decisions in one game.
    pub limit: u32,
    pub bar: &'a ProgressBar,
}

#[derive(Default)]
pub struct Tally {
    pub wins: u32,
    pub notes: Notes,
    score: u64,
    endings: BTreeMap<&'static str, u32>,
    decisions: u32,
    thinking: Duration,
    slowest: Duration,
}

impl Trial<'_> {
    /// `model` is what the built-in player did on the same seeds.
    pub fn run(&self, spec: &GameSpec, policy: &Policy, model: &Notes) -> anyhow::Result<Tally> {
        let mut tally = Tally::default();
        for seed in (0..self.seeds).map(|offset| self.first_seed.wrapping_add(offset.into())) {
            self.play(&spec.with_setup(Setup { seed, ..spec.setup.clone() }), policy, model, &mut tally)?;
            self.bar.inc(1);
        }
        Ok(tally)
    }

    fn play(&self, spec: &GameSpec, policy: &Policy, model: &Notes, tally: &mut Tally) -> anyhow::Result<()> {
        let mut console = spec.start_console()?;
        let mut chance = Chance::new(spec.setup.seed, POLICY_STREAM);
        let is_watched = spec.mode.factory.survey.is_some() && policy.name == Policy::AUTO.name;
        for decision in 0..self.limit as usize {
            if console.outcome().is_some() {
                break;
            }
            let choices = console.content_choices();
            if is_watched && let Some(survey) = &spec.mode.factory.survey {
                tally.notes.count(survey, &console.state());
            }
            let started = Instant::now();
            commands(policy, console.as_ref(), model, decision, &mut chance)
                .iter()
                .find(|command| console.command(command).is_ok())
                .context("the policy has no legal command")?;
            if let Some(command) = policy.then {
                console.command(command).ok();
            }
            tally.decisions += 1;
            tally.thinking += started.elapsed();
            tally.slowest = tally.slowest.max(started.elapsed());
            if is_watched {
                tally.notes.watch(&choices, strings(&console.state()["actions"]));
            }
        }
        let outcome = console.outcome();
        *tally.endings.entry(outcome.as_ref().map_or("still playing", |outcome| outcome.ending)).or_default() += 1;
        if let Some(outcome) = &outcome {
            tally.wins += u32::from(outcome.won);
            tally.score += outcome.score;
        }
        tally.notes.end_a_game(outcome);
        Ok(())
    }
}

/// The commands to try for one decision, in order. A policy that copies the built-in player falls back on any offer.
fn commands(
    policy: &Policy,
    console: &dyn Console,
    model: &Notes,
    decision: usize,
    chance: &mut Chance,
) -> Vec<String> {
    let offers = || strings(&console.state()["offers"]);
    let mut shuffled = |mut commands: Vec<String>| {
        chance.shuffle(&mut commands);
        commands
    };
    match policy.way {
        Way::Commands(commands) => commands(chance).iter().map(ToString::to_string).collect(),
        Way::Blind => model.best_game().get(decision).cloned().into_iter().chain(offers()).collect(),
        Way::UsualChoices => model.crib(&console.content_choices(), offers()),
        Way::Random => shuffled(offers()),
        Way::RandomWhen(test) if test(&console.state()) => shuffled(offers()),
        Way::RandomWhen(_) => vec![Policy::AUTO.name.into()],
        Way::RandomDrafts => {
            let choices = console.content_choices().into_iter().map(|choice| choice.command).collect();
            [shuffled(choices), vec![Policy::AUTO.name.into()]].concat()
        }
    }
}

impl Tally {
    pub fn report(&self, seeds: u32) -> String {
        let endings: Vec<String> = self.endings.iter().map(|(ending, count)| format!("{ending} {count}")).collect();
        let ended = seeds - self.endings.get("still playing").unwrap_or(&0);
        let wins = 100.0 * f64::from(self.wins) / f64::from(seeds);
        let score = if ended == 0 { "-".into() } else { format!("{:.1}", self.score as f64 / f64::from(ended)) };
        let [mean, slowest] =
            [self.thinking / self.decisions.max(1), self.slowest].map(|time| time.as_secs_f64() * 1000.0);
        format!("{wins:>6.1}% {score:>11} {mean:>8.3} {slowest:>8.2}  {}", endings.join(", "))
    }
}
