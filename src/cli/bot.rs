//! Tetris engines on the command line: `sampan bot`, which is one, and `--bot`, which names one.

use std::{io, str::FromStr, time::Duration};

use anyhow::ensure;
use clap::{Arg, ArgMatches, Command};

use crate::{
    app::Launch,
    core::{Lineup, number},
    games,
    host::local::StopSignals,
    program::{Lines, Program},
};

/// Well inside the time after which a front end takes an engine to have hung.
const MOST_THINKING_MS: u64 = 4000;

pub fn think_ms() -> Arg {
    let read = |text: &str| number(text, 1..=MOST_THINKING_MS).map(Duration::from_millis);
    Arg::new("think-ms").long("think-ms").value_name("N").value_parser(read)
}

/// It starts a program, so it is not among the options that SSH shares.
pub fn engine() -> Arg {
    Arg::new("bot").long("bot").value_name("COMMAND").value_parser(Program::from_str)
}

/// Writes the name of the engine, if there is one, into a new game's set-up.
pub fn as_the_opponent(mut launch: Launch, matches: &ArgMatches) -> anyhow::Result<(Launch, Option<Program>)> {
    let program = matches.subcommand().and_then(|(_, game)| game.try_get_one::<Program>("bot").ok().flatten());
    if let (Some(program), Launch::Game(spec)) = (program, &mut launch) {
        ensure!(spec.mode.is_match, "--bot belongs to --mode versus");
        // The engine is out of the terminal's reach, so a signal must wait until it has been ended.
        let signals = StopSignals::listen()?;
        let name = games::engine_name(program);
        ensure!(!signals.come_within(Duration::ZERO), "interrupted");
        spec.setup.options.insert(Lineup::ENGINE.into(), name?);
        spec.start()?;
    }
    Ok((launch, program.cloned()))
}

pub fn arguments(command: Command) -> Command {
    command.arg(think_ms().help("Think this long about each piece, even if asked sooner [default: until asked]"))
}

pub fn run(matches: &ArgMatches) -> anyhow::Result<()> {
    games::serve_as_an_engine(Lines::of(io::stdin()), io::stdout(), matches.get_one("think-ms").copied(), super::warn)
}
