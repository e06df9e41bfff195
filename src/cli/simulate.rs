//! `sampan simulate`: plays many seeds with each of a game's policies, through the script commands.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    ops::RangeInclusive,
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use clap::{Arg, ArgMatches, Command, value_parser};
use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    engine::{Chance, Setup, number},
    games::{Factory, GameSpec, Policy},
    host::options,
};

/// Apart from every stream that the rules draw on.
const POLICY_STREAM: u64 = 99;

type Sweep = (String, RangeInclusive<u32>);

pub fn arguments(command: Command) -> Command {
    let value = |name: &'static str, value: &'static str| Arg::new(name).long(name).value_name(value);
    let count = |name: &'static str, usual: &'static str| {
        value(name, "N").default_value(usual).value_parser(value_parser!(u32).range(1..))
    };
    let own = [
        count("seeds", "1000").help("Play this many seeds, from 1 or from --seed"),
        count("limit", "10000").help("Stop a game after this many decisions"),
        value("policy", "NAME").help("Only this policy"),
        value("sweep", "OPTION=A..B")
            .value_parser(sweep)
            .help("Try every value of an option, and report each policy's best"),
    ];
    command.subcommand_required(true).subcommands(options::game_commands().map(|game| game.args(&own)))
}

fn sweep(text: &str) -> Result<Sweep, String> {
    let (name, (first, last)) = text
        .split_once('=')
        .and_then(|(name, range)| Some((name, range.split_once("..")?)))
        .ok_or("write it as hp=1..200")?;
    let first = number(first, 0..=1_000_000)?;
    Ok((name.into(), first..=number(last, first..=first + 1000)?))
}

#[derive(Default)]
struct Tally {
    wins: u32,
    score: u64,
    endings: BTreeMap<&'static str, u32>,
    decisions: u32,
    thinking: Duration,
    slowest: Duration,
}

impl Tally {
    fn play(&mut self, factory: &Factory, setup: &Setup, policy: &Policy, limit: u32) -> anyhow::Result<()> {
        let (mut console, mut chance) = ((factory.console)(setup)?, Chance::new(setup.seed, POLICY_STREAM));
        for _ in 0..limit {
            if console.outcome().is_some() {
                break;
            }
            let started = Instant::now();
            (policy.commands)(&mut chance)
                .iter()
                .find(|command| console.command(command).is_ok())
                .context("the policy has no legal command")?;
            if let Some(command) = policy.then {
                console.command(command).ok();
            }
            self.decisions += 1;
            self.thinking += started.elapsed();
            self.slowest = self.slowest.max(started.elapsed());
        }
        let outcome = console.outcome();
        *self.endings.entry(outcome.as_ref().map_or("still playing", |outcome| outcome.ending)).or_default() += 1;
        self.wins += u32::from(outcome.as_ref().is_some_and(|outcome| outcome.won));
        self.score += outcome.map_or(0, |outcome| outcome.score);
        Ok(())
    }

    fn report(&self, seeds: u32) -> String {
        let endings: Vec<String> = self.endings.iter().map(|(ending, count)| format!("{ending} {count}")).collect();
        let ended = seeds - self.endings.get("still playing").unwrap_or(&0);
        let (wins, score) =
            (100.0 * f64::from(self.wins) / f64::from(seeds), self.score as f64 / f64::from(ended.max(1)));
        let [mean, slowest] =
            [self.thinking / self.decisions.max(1), self.slowest].map(|time| time.as_secs_f64() * 1000.0);
        format!("{wins:>6.1}% {score:>11.1} {mean:>8.3} {slowest:>8.2}  {}", endings.join(", "))
    }
}

/// The set-ups to try, each with a label.
fn variants(GameSpec { cabinet, setup, .. }: &GameSpec, sweep: Option<&Sweep>) -> anyhow::Result<Vec<(String, Setup)>> {
    let Some((name, range)) = sweep else { return Ok(vec![(String::new(), setup.clone())]) };
    let names: Vec<&str> = cabinet.flags.iter().map(|flag| flag.name).collect();
    ensure!(names.contains(&name.as_str()), "invalid option '{name}' for --sweep: use one of {}", names.join(", "));
    Ok(range.clone().map(|value| (format!(" (at {name} {value})"), setup.clone().with(name, value))).collect())
}

pub fn run(matches: &ArgMatches) -> anyhow::Result<()> {
    let (spec, matches) = super::chosen_game(matches)?;
    let [seeds, limit] = ["seeds", "limit"].map(|name| matches.get_one::<u32>(name).copied().unwrap_or(1));
    let first_seed = if spec.setup.is_seed_chosen || spec.setup.daily.is_some() { spec.setup.seed } else { 1 };
    let (known, wanted) = (spec.factory().policies, matches.get_one::<String>("policy"));
    let policies: Vec<&Policy> =
        known.iter().filter(|policy| wanted.is_none_or(|name| name.trim().eq_ignore_ascii_case(policy.name))).collect();
    let names: Vec<&str> = known.iter().map(|policy| policy.name).collect();
    ensure!(
        !policies.is_empty(),
        "invalid value '{}' for --policy: use one of {}",
        wanted.map_or("", String::as_str),
        names.join(", ")
    );
    let variants = variants(&spec, matches.get_one("sweep"))?;

    let style = ProgressStyle::with_template("{msg:9} {wide_bar} {pos}/{len} games, {eta} left")?.progress_chars("#-");
    let bar = ProgressBar::new((policies.len() * variants.len()) as u64 * u64::from(seeds)).with_style(style);
    writeln!(io::stdout(), "policy       wins  mean score  mean ms  most ms  endings")?;
    for policy in policies {
        bar.set_message(policy.name);
        let measure = |(label, setup): &(String, Setup)| {
            let mut tally = Tally::default();
            for seed in (0..seeds).map(|offset| first_seed.wrapping_add(offset.into())) {
                tally.play(spec.factory(), &Setup { seed, ..setup.clone() }, policy, limit)?;
                bar.inc(1);
            }
            anyhow::Ok((tally.wins, format!("{:9} {}{label}", policy.name, tally.report(seeds))))
        };
        let best =
            variants.iter().map(measure).collect::<anyhow::Result<Vec<_>>>()?.into_iter().max().unwrap_or_default();
        bar.suspend(|| writeln!(io::stdout(), "{}", best.1))?;
    }
    bar.finish_and_clear();
    Ok(())
}
