//! What several commands need: the store, the settings, and the game that their options name.

use std::{
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
};

use anyhow::{Context, ensure};
use clap::ArgMatches;
use etcetera::BaseStrategy;

use crate::{
    app, games,
    host::{local, options},
    interface::{GameSpec, command::warn},
    results, settings,
    store::{self, Purpose, Reader, RunId, Store},
    terminal,
    ui::Look,
};

/// Opens a reader for a read-only command, and warns of any damage. See [`Store::inspect`].
pub fn inspect(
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

pub fn chosen_game(matches: &ArgMatches) -> anyhow::Result<(GameSpec, &ArgMatches)> {
    let (game, matches) = matches.subcommand().context("name a game")?;
    Ok((options::spec(games::find(game)?, matches)?, matches))
}

/// Runs `work` with the store, closes it, and warns of unsaved games or damage.
pub fn with_store<T>(
    matches: &ArgMatches,
    purpose: Purpose,
    work: impl FnOnce(Store) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    let store = Store::open(data_dir(matches)?, results::RULES_HOOKS, purpose);
    // A session that panics still saves its game, so the store must be closed then too.
    let result = panic::catch_unwind(AssertUnwindSafe(|| work(store.clone())));
    let unstored = store.close();
    unstored.iter().for_each(|game| warn(&game.warning));
    if let Some(path) = store.take_set_aside() {
        warn(format!("the store was damaged, and is set aside as {}", path.display()));
    }
    let value = result.unwrap_or_else(|payload| panic::resume_unwind(payload))?;
    // Nobody may be reading a server's warnings, so lost games also set its exit status.
    let has_lost_games = purpose == Purpose::Serve && unstored.iter().any(|game| game.is_lost);
    ensure!(!has_lost_games, "some games could not be saved");
    Ok(value)
}

pub fn look(matches: &ArgMatches) -> anyhow::Result<Look> {
    let prefs = settings::load(&settings_file(matches)?, &app::sections())?;
    Ok(Look::new(prefs, options::adjust(terminal::detect(local::variable), matches)))
}

pub fn data_dir(matches: &ArgMatches) -> anyhow::Result<PathBuf> {
    let usual = || Ok(etcetera::base_strategy::choose_native_strategy()?.data_dir().join("sampan"));
    matches.get_one("data-dir").cloned().map_or_else(usual, anyhow::Ok).context("no home folder; give --data-dir")
}

pub fn settings_file(matches: &ArgMatches) -> anyhow::Result<PathBuf> {
    let usual = || Ok(etcetera::choose_base_strategy()?.config_dir().join("sampan").join("settings.toml"));
    matches.get_one("config").cloned().map_or_else(usual, anyhow::Ok).context("no home folder; give --config")
}
