//! `sampan admin`: an order for the running arcade, or for its store if none runs.

use std::{
    io::{self, Write},
    path::Path,
};

use anyhow::ensure;
use clap::{Arg, ArgAction, ArgMatches, Command, FromArgMatches, Subcommand};
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use super::common;
use crate::{
    host::admin::{self, Order},
    store::{Purpose, Store},
    ui::format,
};

pub fn arguments(command: Command) -> Command {
    let about = command.get_about().cloned().unwrap_or_default();
    let json = Arg::new("json").long("json").action(ArgAction::SetTrue).global(true).help("Print JSON");
    Order::augment_subcommands(command).about(about).subcommand_required(true).arg(json)
}

pub fn run(matches: &ArgMatches) -> anyhow::Result<()> {
    let order = Order::from_arg_matches(matches)?;
    let data_dir = common::data_dir(matches)?;
    #[cfg(unix)]
    if data_dir.exists() {
        admin::socket::check_the_owner(&data_dir)?;
    }
    let answer = common::with_store(matches, Purpose::Inspect, |store| {
        ensure!(store.exists()?, "there is no store in {}; give the arcade's --data-dir", data_dir.display());
        give(&order, &store, &data_dir)
    })?;
    let text = match &answer {
        _ if matches.get_flag("json") => answer.to_string(),
        Value::Array(rows) => table(rows),
        sentence => cell(sentence),
    };
    Ok(writeln!(io::stdout(), "{}", format::printable(&text))?)
}

#[cfg(unix)]
fn give(order: &Order, store: &Store, data_dir: &Path) -> anyhow::Result<Value> {
    if matches!(order, Order::Backup { .. }) {
        let answer = admin::carry_out(order, store, None)?;
        admin::socket::send(order, data_dir).ok();
        return Ok(answer);
    }
    if let Some(answer) = admin::socket::send(order, data_dir)? {
        return Ok(answer);
    }
    match order {
        Order::Who => writeln!(io::stderr(), "note: no arcade is running on {}", data_dir.display())?,
        _ => super::upgrade::run(store, crate::ui::Lang::En)?,
    }
    admin::carry_out(order, store, None)
}

#[cfg(not(unix))]
fn give(order: &Order, store: &Store, _: &Path) -> anyhow::Result<Value> {
    if !matches!(order, Order::Backup { .. }) {
        super::upgrade::run(store, crate::ui::Lang::En)?;
    }
    admin::carry_out(order, store, None)
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null | Value::Bool(false) => "-".into(),
        Value::Bool(true) => "yes".into(),
        Value::String(text) => text.clone(),
        Value::Array(values) => values.iter().map(cell).collect::<Vec<String>>().join(" "),
        _ => value.to_string(),
    }
}

/// Lays out JSON objects as a table, with a column for each field.
fn table(rows: &[Value]) -> String {
    let objects = || rows.iter().filter_map(Value::as_object);
    let Some(header) = objects().next().map(|first| first.keys().cloned().collect()) else { return "Nobody.".into() };
    let lines: Vec<Vec<String>> =
        [header].into_iter().chain(objects().map(|row| row.values().map(cell).collect())).collect();
    let width =
        |column: usize| lines.iter().filter_map(|line| line.get(column)).map(|text| text.width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..lines[0].len()).map(width).collect();
    let padded = |line: &Vec<String>| {
        line.iter().zip(&widths).map(|(text, width)| format::pad(text, width + 2)).collect::<String>()
    };
    lines.iter().map(|line| padded(line).trim_end().into()).collect::<Vec<String>>().join("\n")
}
