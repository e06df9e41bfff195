//! `sampan tune`: improves the strong Tetris player's weights by self-play, and prints them.

use std::io::{self, Write};

use clap::{Arg, ArgAction, ArgMatches, Command};

use crate::{
    background::in_parallel,
    games::tetris::bot::tuning::Tuner,
    interface::command::{count, counted, progress_bar},
};

/// How many trials start from the same weights. It is fixed, so that results do not depend on the thread count.
const BATCH: u32 = 32;
/// The learning rate, in strides for each trial, falls from `FIRST_RATE` to `LAST_RATE`.
const FIRST_RATE: f64 = 0.012;
const LAST_RATE: f64 = 0.001;

pub fn arguments(command: Command) -> Command {
    command.args([
        count("games", "10000", 100_000_000).help("The trials to learn from"),
        count("nodes", "2000", 1_000_000).help("The positions that a player judges for each piece"),
        count("seed", "1000000", u32::MAX).help("The first trial's seed"),
        count("jobs", "1", 256).help("The games to play at once"),
        Arg::new("dig").long("dig").action(ArgAction::SetTrue).help("Tune for cheese races, and not for versus"),
    ])
}

pub fn run(matches: &ArgMatches) -> anyhow::Result<()> {
    let [games, nodes, seed, jobs] = counted(matches, ["games", "nodes", "seed", "jobs"]);
    let mut tuner = Tuner::new(matches.get_flag("dig"), nodes as usize);
    let bar = progress_bar(games.into(), "games")?;
    for done in (0..games).step_by(BATCH as usize) {
        let trial = |number: usize| tuner.trial(u64::from(seed) + u64::from(done) + number as u64);
        let rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * f64::from(done) / f64::from(games);
        for gradient in in_parallel(jobs as usize, BATCH.min(games - done) as usize, trial) {
            tuner.learn(&gradient?, rate);
            bar.inc(1);
        }
    }
    bar.finish_and_clear();
    Ok(io::stdout().write_all(tuner.table().as_bytes())?)
}
