//! `sampan bot`, which is a Tetris Bot Protocol engine.

use std::{io, time::Duration};

use clap::{Arg, ArgMatches, Command};

use crate::{core::number, games::tetris::bot::tbp, interface::command::warn, os::Lines};

/// The limit is well under the time after which a front end decides that an engine has hung.
const MOST_THINKING_MS: u64 = 4000;

pub fn think_ms() -> Arg {
    let read = |text: &str| number(text, 1..=MOST_THINKING_MS).map(Duration::from_millis);
    Arg::new("think-ms").long("think-ms").value_name("N").value_parser(read)
}

pub fn arguments(command: Command) -> Command {
    command.arg(think_ms().help("Think this long about each piece, even if asked sooner [default: until asked]"))
}

pub fn run(matches: &ArgMatches) -> anyhow::Result<()> {
    tbp::serve(Lines::of(io::stdin()), io::stdout(), matches.get_one("think-ms").copied(), warn)
}
