//! Measures the coach on games of the strong player, each with one bad drop put in.
//!
//!     cargo bench --bench coach -- 25
//!
//! The number is how many games of each mode to play.

#[path = "../tests/support/mod.rs"]
mod support;

use std::time::Instant;

use support::{spoilt_games::*, *};

const MODES: [&str; 4] = ["marathon", "classic", "sprint", "cheese --goal 100"];
/// A drop that covers four cells is bad. One that covers fewer may be harmless, or even become the roof of a T-spin.
const COVERED_CELLS: [i64; 2] = [4, 3];
/// Nobody has tuned the coach on the seeds from here on.
const FIRST_SEED: u64 = 20_001;

fn main() {
    let mut numbers = arguments().into_iter().map(|number| number.parse::<u64>().expect("a number"));
    let games = numbers.next().unwrap_or(25);
    let first_seed = numbers.next().unwrap_or(FIRST_SEED);
    println!("mode               covers  games  ranked first  placements before  sound");
    for (cells, mode) in COVERED_CELLS.into_iter().flat_map(|cells| MODES.map(|mode| (cells, mode))) {
        let trials: Vec<Trial> = (first_seed..first_seed + games).map(|seed| Trial::run(mode, cells, seed)).collect();
        let first = trials.iter().filter(|trial| trial.is_ranked_first).count();
        let before: usize = trials.iter().map(|trial| trial.placements_before).sum();
        let sound: usize = trials.iter().map(|trial| trial.sound_before).sum();
        println!("{mode:19}{cells:5}+{games:7}{first:14}{before:19}{sound:7}");
    }

    let home = Home::new();
    let game = Game::start("marathon", 1).play("auto", 100);
    home.write("game.replay", game.replay());
    let start = Instant::now();
    assert_eq!(home.run("replay review game.replay").status, 0);
    println!("100 pieces of the simple player: {:.2} s", start.elapsed().as_secs_f64());
}
