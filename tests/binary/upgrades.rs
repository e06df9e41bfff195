//! A large store of an earlier release, on its way to this one.

use std::{
    io::{BufRead, BufReader},
    process::Stdio,
};

use crate::support::*;

/// Starts the menu, and kills it once the upgrade has come this far.
fn kill_at(home: &Home, percent: u32) {
    let mut command = home.command(&Home::line("--plain"));
    let mut child = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let share = |line: String| line.strip_prefix("Updating the store: ")?.split_once('%')?.0.parse::<u32>().ok();
    let mut shares = BufReader::new(child.stderr.take().unwrap()).lines().map_while(Result::ok).filter_map(share);
    assert!(shares.any(|share| share >= percent));
    child.kill().and_then(|()| child.wait()).unwrap();
}

fn assert_survives_kills(fixture: &str, count: i64) -> Home {
    let home = Home::with_fixtures(fixture);
    home.multiply_results("game = 'tetris'", count);
    let (results, last) = (home.scores("--all"), home.number("SELECT max(id) FROM results"));
    let exported = || {
        assert_eq!(home.run(&format!("replay export {last} exported")).status, 0);
        home.read("exported")
    };
    let replay = exported();
    for percent in [0, 30] {
        kill_at(&home, percent);
        assert!(home.scores("--all") == results && exported() == replay, "killed at {percent}%");
    }
    assert_eq!(home.run("--plain").status, 0);
    assert!(home.scores("--all") == results && exported() == replay);
    assert_eq!(home.number("SELECT count(*) FROM moves JOIN results ON run = id"), 0);
    assert_eq!(home.number("SELECT sum(times) FROM progress WHERE kind = 'ending'"), results.len() as i64);
    assert_eq!(home.run("--plain").err, "");
    home
}

#[test]
fn an_upgrade_from_either_release_shows_its_progress_and_survives_being_killed() {
    assert_survives_kills("2", 2000);
    let home = assert_survives_kills("3/career", 3000);
    assert!(home.pipe("--plain", "zombie campaign\n").out.contains("Runs 3, wins 2, finds 77."));
}

#[test]
#[ignore = "slow without --release"]
fn an_upgrade_of_a_hundred_thousand_results_survives_being_killed() {
    assert_survives_kills("3/career", 100_000);
}

#[test]
fn reading_the_scores_leaves_the_store_to_the_release_that_may_still_be_running() {
    let home = Home::with_fixtures("3/career");
    for (name, bytes) in fixtures("3/career/unsaved") {
        home.write(&format!("data/unsaved/{name}"), bytes);
    }
    assert!(home.run("scores").out.contains("Zombie endings found, 3/6"));
    home.run("admin backup before.db");
    assert_eq!(std::fs::read(home.path("data/sampan.db")).unwrap(), fixtures("3/career")["sampan.db"]);
}

#[test]
fn a_solved_puzzle_stays_solved_when_its_result_is_deleted() {
    let home = Home::with_fixtures("3/career");
    let mut pty = home.play("");
    pty.pick("High scores")
        .see("Your history")
        .click("Tetris")
        .send("/no. 1\r")
        .see("◂ Puzzle · No. 1")
        .send("\x1b[3~y");
    eventually("the deletion", || home.number("SELECT count(*) FROM results WHERE mode = 'puzzle'") == 1);
    home.play("tetris --mode puzzle").see("2 of 46 solved");
}
