//! The command line: which command runs, and with what exit status.

#[cfg(feature = "ssh")]
mod admin;
mod batch;
mod bot;
mod contest;
mod grammar;
mod replay;
mod scores;
mod serve;
mod simulate;
mod tune;
mod upgrade;

use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Context, ensure};
use clap::ArgMatches;
use etcetera::BaseStrategy;

// Without the server, both commands give the same answer.
#[cfg(not(feature = "ssh"))]
use self::serve as admin;
use crate::{
    app::{self, Launch},
    games::{self, GameSpec},
    host::{
        local,
        options::{self, UsualRules},
        script,
    },
    results,
    store::{self, Purpose, Reader, RunId, Store, settings},
    terminal,
    ui::{Look, format},
};

/// The command could not be carried out as given. A check that ran and failed exits 1.
const REFUSED: u8 = 2;

/// Runs the program with this process's arguments and terminal.
pub fn run() -> ExitCode {
    local::survive_size_limits();
    let matches = match grammar::command().try_get_matches() {
        Ok(matches) => matches,
        Err(help) if !help.use_stderr() => return help.print().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS),
        Err(error) => return complain(error.render().to_string().trim_end(), REFUSED),
    };
    match dispatch(&matches) {
        Ok(status) => status,
        Err(error) if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) => {
            ExitCode::FAILURE
        }
        Err(error) => complain(&format!("error: {error:#}"), REFUSED),
    }
}

fn complain(message: &str, status: u8) -> ExitCode {
    writeln!(io::stderr(), "{}", format::printable(message)).ok();
    status.into()
}

fn warn(message: impl Display) {
    complain(&format!("warning: {message}"), 0);
}

/// For a command that only reads: see [`Store::inspect`].
fn inspect(
    store: &Store,
    wanted: Option<RunId>,
    trial: impl Fn(&Reader) -> store::Result<()>,
) -> anyhow::Result<Reader> {
    let (reader, damage) = store.inspect(wanted, trial)?;
    if let Some(damage) = damage {
        warn(format!(
            "the store is damaged ({damage}), so this is what can be read of it; playing or serving repairs it"
        ));
    }
    Ok(reader)
}

fn dispatch(matches: &ArgMatches) -> anyhow::Result<ExitCode> {
    match matches.subcommand() {
        Some(("script", matches)) => {
            let spec = chosen_game(matches)?.0;
            let is_clean =
                script::play((spec.factory().console)(&spec.setup)?.as_mut(), io::stdin().lock(), io::stdout().lock())?;
            return Ok(u8::from(!is_clean).into());
        }
        Some(("replay", matches)) => return replay::run(matches),
        Some(("simulate", matches)) => simulate::run(matches)?,
        Some(("bot", matches)) => bot::run(matches)?,
        Some(("match", matches)) => contest::run(matches)?,
        Some(("tune", matches)) => tune::run(matches)?,
        Some(("scores", matches)) => scores::run(matches)?,
        Some(("serve", matches)) => serve::run(matches)?,
        Some(("admin", matches)) => admin::run(matches)?,
        Some(("completions", matches)) => grammar::completions(matches)?,
        Some(("man", _)) => grammar::man()?,
        _ => play(options::launch(matches)?, matches)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn chosen_game(matches: &ArgMatches) -> anyhow::Result<(GameSpec, &ArgMatches)> {
    let (game, matches) = matches.subcommand().context("name a game")?;
    Ok((options::spec(games::find(game)?, matches, UsualRules::First)?, matches))
}

fn play(launch: Launch, matches: &ArgMatches) -> anyhow::Result<()> {
    let (launch, engine) = bot::as_the_opponent(launch, matches)?;
    with_store(matches, Purpose::Play, |store| {
        let (look, settings) = (look(matches)?, settings_file(matches)?);
        // A store that fails stops no game, and the session tells of the failure.
        upgrade::run(&store, look.lang).ok();
        if options::is_plain(matches) {
            local::converse(launch, look, store, settings)
        } else {
            local::play(launch, engine, look, store, settings)
        }
    })
}

/// Closes the store after `work`, and reports what happened to it that nobody has been told.
fn with_store<T>(
    matches: &ArgMatches,
    purpose: Purpose,
    work: impl FnOnce(Store) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    let store = Store::open(data_dir(matches)?, results::RULES_HOOKS, purpose);
    // A panic, too, has handed the store a game on its way out.
    let result = panic::catch_unwind(AssertUnwindSafe(|| work(store.clone())));
    let unstored = store.close();
    unstored.iter().for_each(|game| warn(&game.warning));
    if let Some(path) = store.take_set_aside() {
        warn(format!("the store was damaged, and is set aside as {}", path.display()));
    }
    let value = result.unwrap_or_else(|payload| panic::resume_unwind(payload))?;
    // Nobody sits at a server to read a warning.
    let has_lost_games = purpose == Purpose::Serve && unstored.iter().any(|game| game.is_lost);
    ensure!(!has_lost_games, "some games could not be saved");
    Ok(value)
}

fn look(matches: &ArgMatches) -> anyhow::Result<Look> {
    let prefs = settings::load(&settings_file(matches)?, &app::sections())?;
    Ok(Look::new(prefs, options::adjust(terminal::detect(local::variable), matches)))
}

fn data_dir(matches: &ArgMatches) -> anyhow::Result<PathBuf> {
    let usual = || Ok(etcetera::base_strategy::choose_native_strategy()?.data_dir().join("sampan"));
    matches.get_one("data-dir").cloned().map_or_else(usual, anyhow::Ok).context("no home folder; give --data-dir")
}

fn settings_file(matches: &ArgMatches) -> anyhow::Result<PathBuf> {
    let usual = || Ok(etcetera::choose_base_strategy()?.config_dir().join("sampan").join("settings.toml"));
    matches.get_one("config").cloned().map_or_else(usual, anyhow::Ok).context("no home folder; give --config")
}
