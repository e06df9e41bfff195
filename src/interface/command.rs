//! What a game needs to add commands and flags of its own to the command line.

use std::{
    fmt::Display,
    io::{self, Write},
    str::FromStr,
};

use clap::{Arg, ArgMatches, Command};
use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    core::{number, replay::Record},
    os::Program,
    ui::{Lang, format},
};

/// A command of a game's own, as in `sampan NAME`.
pub struct GameCommand {
    pub name: &'static str,
    pub about: &'static str,
    pub arguments: fn(Command) -> Command,
    pub run: fn(&ArgMatches) -> anyhow::Result<()>,
}

pub type Review = fn(&Record, Report) -> anyhow::Result<()>;

/// How a command prints what it has found.
#[derive(Clone, Copy)]
pub struct Report {
    pub is_json: bool,
    pub lang: Lang,
}

/// Gives a game's local command the flag `--bot`, by which another program takes the computer's seat.
pub struct BotFlag {
    pub help: &'static str,
    pub conflicts_with: &'static str,
    /// The option that stores the program's name. The command that starts a program is never stored.
    pub option: &'static str,
    /// Starts the program once, and returns the name that it gives.
    pub ask_name: fn(&Program) -> anyhow::Result<String>,
}

/// The flag `--bot COMMAND`. The flag starts a program, so SSH's remote commands must never have it.
pub fn bot_argument() -> Arg {
    Arg::new("bot").long("bot").value_name("COMMAND").value_parser(Program::from_str)
}

/// Writes a line to stderr.
pub fn complain(message: &str) {
    writeln!(io::stderr(), "{}", format::printable(message)).ok();
}

pub fn warn(message: impl Display) {
    complain(&format!("warning: {message}"));
}

/// An option that counts something, from 1.
pub fn count(name: &'static str, usual: &'static str, most: u32) -> Arg {
    let read = move |text: &str| number(text, 1..=most);
    Arg::new(name).long(name).value_name("N").default_value(usual).value_parser(read).allow_negative_numbers(true)
}

pub fn counted<const N: usize>(matches: &ArgMatches, names: [&str; N]) -> [u32; N] {
    names.map(|name| matches.get_one(name).copied().unwrap_or(1))
}

/// The bar shows only on a terminal. `things` says what it counts.
pub fn progress_bar(count: u64, things: &str) -> anyhow::Result<ProgressBar> {
    let style =
        ProgressStyle::with_template(&format!("{{msg:9}} {{wide_bar}} {{pos}}/{{len}} {things}, {{eta}} left"))?;
    Ok(ProgressBar::new(count).with_style(style.progress_chars("#-")))
}
