//! What the commands that play many games have in common.

use clap::{Arg, ArgMatches};
use indicatif::{ProgressBar, ProgressStyle};

use crate::core::number;

/// An option that counts something, from 1.
pub fn count(name: &'static str, usual: &'static str, most: u32) -> Arg {
    let read = move |text: &str| number(text, 1..=most);
    Arg::new(name).long(name).value_name("N").default_value(usual).value_parser(read).allow_negative_numbers(true)
}

pub fn counted<const N: usize>(matches: &ArgMatches, names: [&str; N]) -> [u32; N] {
    names.map(|name| matches.get_one(name).copied().unwrap_or(1))
}

/// It shows only on a terminal.
pub fn progress_bar(games: u64) -> anyhow::Result<ProgressBar> {
    let style = ProgressStyle::with_template("{msg:9} {wide_bar} {pos}/{len} games, {eta} left")?;
    Ok(ProgressBar::new(games).with_style(style.progress_chars("#-")))
}
