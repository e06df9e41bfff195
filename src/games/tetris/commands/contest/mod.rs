//! `sampan match`: two engines on the same deals, with no screen.

mod report;

use std::{
    io::{self, Write},
    sync::Mutex,
    time::Duration,
};

use anyhow::{bail, ensure};
use clap::{Arg, ArgAction, ArgMatches, Command};

use self::report::Report;
use super::bot::think_ms;
use crate::{
    background::{in_parallel, lock},
    games::tetris::bot::arena::{self, ArenaError, EngineResult, Limits},
    interface::command::{bot_argument, count, counted, progress_bar, warn},
    os::{Program, StopSignals},
    ui::Lang,
};

pub fn arguments(command: Command) -> Command {
    let switch = |name: &'static str| Arg::new(name).long(name).action(ArgAction::SetTrue);
    command.args([
        bot_argument().action(ArgAction::Append).required(true).help("An engine's command. Give two"),
        count("games", "10", 1_000_000).help("Each deal is played twice, with the seats swapped"),
        think_ms().default_value("20").help("Each engine's time for each piece"),
        count("pieces", "1000", 1_000_000).help("A game is drawn once each has placed this many"),
        count("seed", "1", u32::MAX).help("The first deal's seed"),
        count("jobs", "1", 256).help("The games to play at once. Each needs a core"),
        switch("alone").help("Let each engine play every deal by itself, to compare their attack"),
        switch("json").help("Print JSON"),
    ])
}

pub fn run(matches: &ArgMatches) -> anyhow::Result<()> {
    let programs: Vec<&Program> = matches.get_many("bot").into_iter().flatten().collect();
    let [first, second] = programs[..] else { bail!("a match takes two engines; give --bot twice") };
    let [games, most_pieces, seed, jobs] = counted(matches, ["games", "pieces", "seed", "jobs"]);
    let time = matches.get_one("think-ms").copied().unwrap_or_default();
    // The terminal's signals do not reach the engines, so this program must catch them and end the engines.
    let signals = StopSignals::listen()?;
    // A mistyped command is reported once here, and not after each game.
    for program in [first, second] {
        arena::start(program)?;
    }
    let is_called_off = || signals.received_within(Duration::ZERO);
    let limits = Limits { time, most_pieces, is_called_off: &is_called_off };

    let bar = progress_bar(games.into(), "games")?;
    let report = Mutex::new(Report::new([first, second], time, matches.get_flag("alone")));
    let play = |game: usize| -> Result<(), ArenaError> {
        if is_called_off() {
            return Ok(());
        }
        let results = play([first, second], game as u64, seed.into(), matches.get_flag("alone"), limits)?;
        let mut report = lock(&report);
        report.add(&results);
        for (side, fault) in results.iter().enumerate().filter_map(|(side, result)| Some((side, result.fault?))) {
            let reason = fault.text().say(Lang::En);
            bar.suspend(|| warn(format!("{} forfeits game {}: {reason}", report.name(side), game + 1)));
        }
        bar.set_message(report.score());
        bar.inc(1);
        Ok(())
    };
    let played = in_parallel(jobs as usize, games as usize, play);
    bar.finish_and_clear();
    played.into_iter().collect::<Result<(), ArenaError>>()?;
    ensure!(!is_called_off(), "the match was interrupted");
    let report = lock(&report);
    report.overruns().for_each(warn);
    let output = if matches.get_flag("json") { report.json().to_string() } else { report.table() };
    Ok(writeln!(io::stdout(), "{output}")?)
}

/// Returns the results in the order of `programs`, whichever had the first seat.
fn play(
    mut programs: [&Program; 2],
    game: u64,
    seed: u64,
    is_alone: bool,
    limits: Limits,
) -> Result<Vec<EngineResult>, ArenaError> {
    if is_alone {
        let [first, second] = programs.map(|program| arena::play(&[program], seed + game, limits));
        return Ok([first?, second?].concat());
    }
    let swap = (game % 2) as usize;
    programs.rotate_left(swap);
    let mut results = arena::play(&programs, seed + game / 2, limits)?;
    results.rotate_left(swap);
    Ok(results)
}
