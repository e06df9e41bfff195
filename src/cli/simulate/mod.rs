//! `sampan simulate`: plays many seeds with each of a game's policies, through the script commands.

mod notes;
mod tally;

use std::{
    io::{self, Write},
    ops::RangeInclusive,
};

use anyhow::{bail, ensure};
use clap::{Arg, ArgAction, ArgMatches, Command};

use self::tally::{Tally, Trial};
use super::common;
use crate::{
    core::number,
    games::GAMES,
    host::options,
    interface::{
        GameSpec, Policy, Way,
        command::{count, counted, progress_bar},
    },
};

type Sweep = (String, RangeInclusive<u32>);

pub fn arguments(command: Command) -> Command {
    let value = |name: &'static str, value: &'static str| Arg::new(name).long(name).value_name(value);
    let own = [
        count("seeds", "1000", u32::MAX).help("Play this many seeds, from 1 or from --seed"),
        count("limit", "10000", u32::MAX).help("Stop a game after this many decisions"),
        value("policy", "NAME").help("Only this policy"),
        value("sweep", "OPTION=A..B")
            .value_parser(sweep)
            .help("Try every value of an option, and report each policy's best"),
        Arg::new("shares")
            .long("shares")
            .action(ArgAction::SetTrue)
            .help("Also list how often auto takes each card, skill or relic"),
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

/// The set-ups to try, each with a label.
fn variants(spec: &GameSpec, sweep: Option<&Sweep>) -> anyhow::Result<Vec<(String, GameSpec)>> {
    let Some((name, range)) = sweep else { return Ok(vec![(String::new(), spec.clone())]) };
    let names: Vec<&str> = options::flags(spec.info).iter().map(|option| option.name).collect();
    ensure!(names.contains(&name.as_str()), "invalid option '{name}' for --sweep: use one of {}", names.join(", "));
    let variant = |value: u32| {
        Ok((format!(" (at {name} {value})"), spec.with_players_options(spec.setup.clone().with(name, value))?))
    };
    range.clone().map(variant).collect()
}

pub fn run(matches: &ArgMatches) -> anyhow::Result<()> {
    let (spec, matches) = common::chosen_game(matches)?;
    let has_shares = spec.mode.factory.survey.is_some();
    if matches.get_flag("shares") && !has_shares {
        let modes = GAMES.iter().flat_map(|info| info.modes).filter(|mode| mode.factory.survey.is_some());
        bail!("--shares belongs to --mode {}", modes.map(|mode| mode.id).collect::<Vec<&str>>().join(" or --mode "));
    }
    let [seeds, limit] = counted(matches, ["seeds", "limit"]);
    let first_seed = if spec.setup.is_seed_chosen || spec.setup.daily.is_some() { spec.setup.seed } else { 1 };
    let known = spec.mode.factory.policies;
    let wanted = matches.get_one::<String>("policy");
    let policies: Vec<&Policy> = known
        .iter()
        .filter(|policy| wanted.map_or(!policy.is_slow, |name| name.trim().eq_ignore_ascii_case(policy.name)))
        .collect();
    let names: Vec<&str> = known.iter().map(|policy| policy.name).collect();
    ensure!(
        !policies.is_empty(),
        "invalid value '{}' for --policy: use one of {}",
        wanted.map_or("", String::as_str),
        names.join(", ")
    );
    let variants = variants(&spec, matches.get_one("sweep"))?;

    // Policies that copy the built-in player need its games, even if its own results are not reported.
    let is_auto = |policy: &&Policy| policy.name == Policy::AUTO.name;
    let copies = |policy: &&Policy| matches!(policy.way, Way::Blind | Way::UsualChoices);
    let unreported = policies.iter().any(copies) && !policies.iter().any(is_auto);
    let games = ((policies.len() + usize::from(unreported)) * variants.len()) as u64 * u64::from(seeds);
    let bar = progress_bar(games, "games")?;
    let trial = Trial { first_seed, seeds, limit, bar: &bar };
    let mut models: Vec<Tally> = variants.iter().map(|_| Tally::default()).collect();
    let measure = |policy: &Policy, models: &[Tally]| {
        bar.set_message(policy.name);
        let tallies = variants.iter().zip(models).map(|((_, spec), model)| trial.run(spec, policy, &model.notes));
        tallies.collect::<anyhow::Result<Vec<Tally>>>()
    };
    if unreported {
        models = measure(&Policy::AUTO, &models)?;
    }
    writeln!(io::stdout(), "policy       wins  mean score  mean ms  most ms  endings")?;
    for policy in &policies {
        let tallies = measure(policy, &models)?;
        let lines = variants.iter().zip(&tallies).map(|((label, _), tally)| (tally.wins, tally.report(seeds) + label));
        bar.suspend(|| writeln!(io::stdout(), "{:9} {}", policy.name, lines.max().unwrap_or_default().1))?;
        if is_auto(policy) {
            models = tallies;
        }
    }
    bar.finish_and_clear();
    if let Some(survey) = &spec.mode.factory.survey
        && let [model] = &models[..]
        && policies.iter().any(is_auto)
    {
        write!(io::stdout(), "\n{}", model.notes.report(survey, matches.get_flag("shares")))?;
    }
    Ok(())
}
