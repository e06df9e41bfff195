//! `sampan scores`: the rankings as tables or as JSON.

use std::{
    collections::BTreeMap,
    io::{self, BufWriter, Write},
};

use clap::{Arg, ArgAction, ArgMatches, Command};

use super::common;
use crate::{
    games::{self, GAMES},
    host::leaderboards,
    interface::GameInfo,
    store::{self, Eligibility, Entry, Leaderboard, Purpose, Reader},
    ui::{Look, format, t},
};

const HISTORY_LENGTH: usize = 60;

pub fn arguments(command: Command) -> Command {
    let switch = |name: &'static str| Arg::new(name).long(name).action(ArgAction::SetTrue);
    command
        .arg(Arg::new("game").value_name("GAME").value_parser(games::find).help("Only this game"))
        .arg(switch("json").help("Print one JSON array"))
        .arg(switch("all").help("Include practice and hinted games, which are not ranked"))
}

pub fn run(matches: &ArgMatches) -> anyhow::Result<()> {
    let games = matches.get_one::<&'static GameInfo>("game").map_or(GAMES, std::slice::from_ref);
    let listing = Listing { games, with_practice: matches.get_flag("all") };
    common::with_store(matches, Purpose::Inspect, |store| {
        let reader = common::inspect(&store, None, |reader| {
            listing.each(reader, |_| store::Result::Ok(()))?;
            games.iter().try_for_each(|info| found_endings(reader, info, &[]).map(drop))
        })?;
        let mut out = BufWriter::new(io::stdout().lock());
        if matches.get_flag("json") {
            json_array(&listing, &reader, &mut out)?;
        } else {
            let mut entries = Vec::new();
            listing.each(&reader, |entry| {
                entries.push(entry);
                anyhow::Ok(())
            })?;
            let look = common::look(matches)?;
            tables(&entries, &look, &mut out)?;
            for info in games {
                let found = found_endings(&reader, info, &entries)?;
                if !found.is_empty() {
                    writeln!(out, "{}", endings_line(info, &found, &look))?;
                }
            }
        }
        Ok(out.flush()?)
    })
}

struct Listing<'a> {
    games: &'a [&'static GameInfo],
    with_practice: bool,
}

impl Listing<'_> {
    fn each<E: From<store::StoreError>>(
        &self,
        reader: &Reader,
        mut visit: impl FnMut(Entry) -> Result<(), E>,
    ) -> Result<(), E> {
        for info in self.games {
            for entry in reader.results(info.id)? {
                let entry = entry?;
                if self.with_practice || entry.eligibility != Eligibility::Practice {
                    visit(entry)?;
                }
            }
        }
        Ok(())
    }
}

/// Each result is printed as it is read, so memory does not grow with the store.
fn json_array(listing: &Listing, reader: &Reader, out: &mut impl Write) -> anyhow::Result<()> {
    let mut separator = "";
    write!(out, "[")?;
    listing.each(reader, |entry| {
        write!(out, "{separator}{}", leaderboards::json(&entry))?;
        separator = ",";
        anyhow::Ok(())
    })?;
    Ok(writeln!(out, "]")?)
}

fn tables(entries: &[Entry], look: &Look, out: &mut impl Write) -> anyhow::Result<()> {
    if entries.is_empty() {
        writeln!(out, "{}", look.say(t!("No results yet.", "아직 기록이 없습니다.")))?;
    }
    let mut by_board: BTreeMap<&Leaderboard, Vec<&Entry>> = BTreeMap::new();
    for entry in entries {
        by_board.entry(&entry.leaderboard).or_default().push(entry);
    }
    for (leaderboard, entries) in by_board {
        let info = games::find(&leaderboard.game)?;
        let wins = entries.iter().filter(|entry| entry.won).count();
        let time = format::clock(entries.iter().map(|entry| entry.clock).sum());
        let totals = look.fill(t!("played {0}, won {1}, in {2}", "{0}판 {1}승, {2}"), &[&entries.len(), &wins, &time]);
        writeln!(out, "{} ({totals})", leaderboards::title(leaderboard, info, look))?;
        writeln!(out, "{}", leaderboards::table(leaderboard, entries.iter().copied(), info, look))?;
        writeln!(out, "{}\n", look.fill(t!("History: {0}", "지난 성적: {0}"), &[&history(entries, info, look)]))?;
    }
    Ok(())
}

/// The latest scores as one line of bars, oldest first. A result with no score, such as a lost race, is an `x`.
fn history(mut entries: Vec<&Entry>, info: &GameInfo, look: &Look) -> String {
    let bars: Vec<char> = if look.has_partial_blocks() { "▁▂▃▄▅▆▇█" } else { "_.-=+*%#" }.chars().collect();
    entries.sort_by_key(|entry| entry.id);
    let score = |entry: &&Entry| {
        let has_score = info.mode(&entry.leaderboard.mode).is_none_or(|mode| mode.has_score(entry.won));
        has_score.then_some(entry.score)
    };
    let scores = entries[entries.len().saturating_sub(HISTORY_LENGTH)..].iter().map(score);
    let highest = scores.clone().flatten().max().unwrap_or(0).max(1);
    scores
        .map(|score| score.map_or('x', |score| bars[(u128::from(score) * 7 / u128::from(highest)) as usize]))
        .collect()
}

/// A store that is yet to be upgraded has no progress, so the entries count too.
fn found_endings(reader: &Reader, info: &GameInfo, entries: &[Entry]) -> store::Result<Vec<&'static str>> {
    let mut found = Vec::new();
    for ending in info.endings_to_find {
        let is_listed = entries.iter().any(|entry| entry.leaderboard.game == info.id && entry.ending == *ending);
        if is_listed || reader.has_found(None, info.id, ending)? {
            found.push(*ending);
        }
    }
    Ok(found)
}

fn endings_line(info: &GameInfo, found: &[&str], look: &Look) -> String {
    let found: Vec<String> = found.iter().map(|id| info.term(id, look.lang)).collect();
    let values: [&dyn std::fmt::Display; 4] =
        [&look.say(info.title), &found.len(), &info.endings_to_find.len(), &found.join(", ")];
    look.fill(t!("{0} endings found, {1}/{2}: {3}", "{0} 결말 {1}/{2}: {3}"), &values)
}
