//! The command line: which command runs, and with what exit status.

#[cfg(feature = "ssh")]
mod admin;
mod common;
mod grammar;
mod play;
mod replay;
mod scores;
mod serve;
mod simulate;
mod upgrade;

use std::{
    io::{self, ErrorKind},
    process::ExitCode,
};

use clap::ArgMatches;

use crate::{
    host::{local, options, script},
    interface::command::complain,
};

// Without the server, both commands give the same answer.
#[cfg(not(feature = "ssh"))]
use self::serve as admin;

/// The exit status of a command that could not be carried out as given. A check that ran and failed exits 1.
const REFUSED: u8 = 2;

/// Runs the program with this process's arguments and terminal.
pub fn run() -> ExitCode {
    local::survive_size_limits();
    let matches = match grammar::command().try_get_matches() {
        Ok(matches) => matches,
        Err(help) if !help.use_stderr() => return help.print().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS),
        Err(error) => return refuse(error.render().to_string().trim_end()),
    };
    match dispatch(&matches) {
        Ok(status) => status,
        Err(error) if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) => {
            ExitCode::FAILURE
        }
        Err(error) => refuse(&format!("error: {error:#}")),
    }
}

fn dispatch(matches: &ArgMatches) -> anyhow::Result<ExitCode> {
    match matches.subcommand() {
        Some(("script", matches)) => {
            let spec = common::chosen_game(matches)?.0;
            let is_clean = script::play(spec.start_console()?.as_mut(), io::stdin().lock(), io::stdout().lock())?;
            return Ok(if is_clean { ExitCode::SUCCESS } else { ExitCode::FAILURE });
        }
        Some(("replay", matches)) => return replay::run(matches),
        Some(("simulate", matches)) => simulate::run(matches)?,
        Some((name, matches)) if let Some(own) = grammar::games_commands().find(|own| own.name == name) => {
            (own.run)(matches)?
        }
        Some(("scores", matches)) => scores::run(matches)?,
        Some(("serve", matches)) => serve::run(matches)?,
        Some(("admin", matches)) => admin::run(matches)?,
        Some(("completions", matches)) => grammar::completions(matches)?,
        Some(("man", _)) => grammar::man()?,
        _ => play::run(options::launch(matches)?, matches)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn refuse(message: &str) -> ExitCode {
    complain(message);
    REFUSED.into()
}
