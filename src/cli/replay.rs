//! `sampan replay`: export, verify, review and watch.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, bail};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::{common, play};
use crate::{
    app::Launch,
    core::{
        number,
        replay::{MAX_BYTES, Replay, check_timer_steps},
    },
    games,
    interface::{
        Unknown,
        command::{Report, complain},
    },
    os::files,
    results,
    store::{Purpose, RunId, Store},
    ui::Lang,
};

pub fn arguments(command: Command) -> Command {
    let file = Arg::new("file").value_name("FILE").required(true).value_parser(value_parser!(PathBuf));
    let id =
        Arg::new("id").value_name("ID").required(true).value_parser(|text: &str| number(text, 1..=i64::MAX).map(RunId));
    command.subcommand_required(true).subcommands([
        Command::new("export")
            .about("Write a finished game to a file; `sampan scores` lists the ids")
            .arg(id)
            .arg(&file),
        Command::new("verify").about("Play a replay again, and exit 1 unless it ends as it claims").arg(&file),
        Command::new("review")
            .about("Print the coach's review of a game of Tetris")
            .arg(&file)
            .arg(Arg::new("json").long("json").action(ArgAction::SetTrue).help("Print JSON")),
        Command::new("watch").about("Watch a replay").arg(file),
    ])
}

pub fn run(matches: &ArgMatches) -> anyhow::Result<ExitCode> {
    let (action, matches) = matches.subcommand().context("use export, verify, review or watch")?;
    let path = matches.get_one::<PathBuf>("file").context("name a file")?;
    match action {
        "export" => common::with_store(matches, Purpose::Inspect, |store| {
            export(*matches.get_one("id").context("give an id")?, path, &store)
        })?,
        "review" => review(path, matches).with_context(|| format!("cannot review {}", path.display()))?,
        "watch" => play::run(Launch::Watch(read_to_play(path)?), matches)?,
        _ => return verify(path),
    }
    Ok(ExitCode::SUCCESS)
}

fn read(path: &Path) -> anyhow::Result<Replay> {
    let id: Option<u64> = path.to_str().and_then(|name| name.parse().ok());
    if let Some(id) = id
        && !path.exists()
    {
        bail!("there is no file named {id}; if that is a game's id, first run `sampan replay export {id} FILE`");
    }
    let read = || {
        let replay = Replay::parse(&files::read_text(path, MAX_BYTES)?)?;
        match games::identify(replay.record.setup.clone()) {
            Err(newer @ Unknown::Rules(..)) => Err(newer.into()),
            _ => anyhow::Ok(replay),
        }
    };
    read().with_context(|| path.display().to_string())
}

/// Reads a replay and checks the limit of work, since anybody may have written the file. Stored games have no limit.
fn read_to_play(path: &Path) -> anyhow::Result<Replay> {
    let replay = read(path)?;
    if let Ok(info) = games::find(&replay.record.setup.game)
        && let Some(timer_steps) = info.timer_steps
    {
        check_timer_steps(timer_steps(&replay.record), &replay.record).with_context(|| path.display().to_string())?;
    }
    Ok(replay)
}

fn export(id: RunId, path: &Path, store: &Store) -> anyhow::Result<()> {
    let replay = stored_replay(id, store).context("cannot export")?;
    check_nothing_is_lost(path, store)?;
    fs::write(path, replay.to_string()).with_context(|| path.display().to_string())
}

fn stored_replay(id: RunId, store: &Store) -> anyhow::Result<Replay> {
    let replay = common::inspect(store, Some(id), |reader| reader.replay(id).map(drop))?.replay(id)?;
    games::identify(replay.record.setup.clone())?;
    Ok(results::for_export(replay))
}

/// A file may be overwritten only if the store can export it again.
fn check_nothing_is_lost(path: &Path, store: &Store) -> anyhow::Result<()> {
    let has_content = fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0);
    if !has_content {
        return Ok(());
    }
    let Ok(existing) = read(path) else {
        bail!("{} exists and is not a replay; choose another name", path.display());
    };
    let (reader, _damage) = store.inspect(None, |reader| reader.results_like(&existing).map(drop))?;
    for id in reader.results_like(&existing)? {
        if stored_replay(id, store).is_ok_and(|stored| stored == existing) {
            return Ok(());
        }
    }
    bail!("{} holds a replay that this store does not have; choose another name, or delete the file", path.display())
}

fn review(path: &Path, matches: &ArgMatches) -> anyhow::Result<()> {
    let Replay { record, .. } = read_to_play(path)?;
    let spec = games::identify(record.setup.clone())?;
    let review = spec.info.review.with_context(|| format!("{} has no coach", spec.info.id))?;
    spec.restore(&record.moves, record.clock)?;
    let lang = matches.get_one("lang").copied().unwrap_or(Lang::En);
    review(&record, Report { is_json: matches.get_flag("json"), lang })
}

fn verify(path: &Path) -> anyhow::Result<ExitCode> {
    let replay = read_to_play(path)?;
    results::check_the_bots_work(&replay.record).with_context(|| path.display().to_string())?;
    let unranked = match results::verify(&replay) {
        Ok(unranked) => unranked,
        Err(difference) => {
            complain(&format!("error: {}: {difference:#}", path.display()));
            return Ok(ExitCode::FAILURE);
        }
    };
    let Replay { record, ending, score } = replay;
    writeln!(io::stdout(), "ok: {} {}, {ending}, score {score}", record.setup.game, record.setup.mode)?;
    if let Some(reason) = unranked {
        writeln!(io::stdout(), "{}", reason.text().say(Lang::En))?;
    }
    if record.setup.is_seed_secret {
        writeln!(io::stdout(), "Its seed is an arcade's own, which cannot be checked here")?;
    }
    Ok(ExitCode::SUCCESS)
}
