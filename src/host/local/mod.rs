//! Play on this machine's own terminal. All code that differs by platform is in this folder.

#[cfg(any(windows, test))]
mod console_keys;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod stdio;

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
    task::Waker,
};

use anyhow::{Context as _, ensure};
#[cfg(feature = "ssh")]
pub use platform::stop_requested;
pub use platform::{survive_size_limits, variable};

use super::{driver, lines::Lines};
use crate::{
    app::{Context, Launch, Session, SettingsHome, plain},
    os::Program,
    store::{Player, PlayerId, Store},
    ui::Look,
};

pub fn play(
    launch: Launch,
    bot_program: Option<Program>,
    mut look: Look,
    store: Store,
    settings_file: PathBuf,
) -> anyhow::Result<()> {
    let has_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    ensure!(has_terminal, "this needs a terminal; to play without one, add --plain, or use `sampan script GAME`");
    // Signals are caught from here on, so none can end the program while it has something to put back.
    let mut terminal = platform::Terminal::new().context("cannot set up the terminal")?;
    // Crossterm drops presses of Shift and Ctrl as it reads the Windows console.
    look.capabilities.drops_modifier_keys = cfg!(windows);
    let mut cx = context(look, store, settings_file, terminal.waker());
    cx.bot_program = bot_program;
    let mut session = Session::new(cx, launch)?;
    terminal.enter().context("cannot set up the terminal")?;
    driver::drive(&mut session, &mut terminal);
    Ok(())
}

pub fn converse(launch: Launch, look: Look, store: Store, settings_file: PathBuf) -> anyhow::Result<()> {
    let mut stdio = stdio::Stdio::new().context("cannot listen for signals")?;
    let cx = context(look, store, settings_file, Waker::noop().clone());
    plain::converse(cx, launch, &mut Lines::new(&mut stdio, false))?;
    Ok(stdio.finish()?)
}

fn context(look: Look, store: Store, settings_file: PathBuf, waker: Waker) -> Context {
    let player = Player { id: PlayerId::Local, quota_bytes: None };
    Context::new(look, store, player, SettingsHome::File(settings_file), waker)
}
