//! Play on this terminal.

use std::time::Duration;

use anyhow::ensure;
use clap::ArgMatches;

use super::{
    common::{look, settings_file, with_store},
    upgrade,
};
use crate::{
    app::Launch,
    host::{local, options},
    interface::GameSpec,
    os::{Program, StopSignals},
    store::Purpose,
};

pub fn run(mut launch: Launch, matches: &ArgMatches) -> anyhow::Result<()> {
    let bot_program = matches.subcommand().and_then(|(_, game)| game.try_get_one::<Program>("bot").ok().flatten());
    if let Some(program) = bot_program
        && let Launch::Game(spec) = &mut launch
    {
        name_the_opponent(program, spec)?;
    }
    with_store(matches, Purpose::Play, |store| {
        let look = look(matches)?;
        let settings = settings_file(matches)?;
        // A failing store does not prevent play, and the session reports the failure.
        upgrade::run(&store, look.lang).ok();
        if options::is_plain(matches) {
            local::converse(launch, look, store, settings)
        } else {
            local::play(launch, bot_program.cloned(), look, store, settings)
        }
    })
}

/// Writes the name of the program that `--bot` gave into a new game's set-up.
fn name_the_opponent(program: &Program, spec: &mut GameSpec) -> anyhow::Result<()> {
    let Some(flag) = &spec.info.bot_flag else { return Ok(()) };
    let modes: Vec<&str> =
        spec.info.modes.iter().filter(|mode| mode.option(flag.option).is_some()).map(|mode| mode.id).collect();
    ensure!(modes.contains(&spec.mode.id), "--bot belongs to --mode {}", modes.join(", --mode "));
    // The bot does not get the terminal's signals, so ours must be held until the bot has been stopped.
    let signals = StopSignals::listen()?;
    let name = (flag.ask_name)(program);
    ensure!(!signals.received_within(Duration::ZERO), "interrupted");
    spec.setup.options.insert(flag.option.into(), name?);
    spec.start()?;
    Ok(())
}
