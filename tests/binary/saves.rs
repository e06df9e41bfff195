//! Continuing, and scores.

use rustix::process::Signal;

use crate::{support::*, *};

#[test]
fn tetris_comes_back_paused_and_whole_after_any_way_out() {
    for signal in [Signal::TERM, Signal::HUP, Signal::KILL] {
        let home = Home::new();
        let mut pty = home.play("tetris --mode classic --queue I,O");
        pty.see("Score").send([LEFT, " "].concat()).see("Pieces 2");
        if signal == Signal::KILL {
            eventually("an autosave", || home.number("SELECT length FROM runs") == 2);
        }
        pty.signal(signal).exit_status();
        home.play("tetris --continue").see("Paused").see("Pieces 2").send("\r").see_leftmost_block_at(2);
    }
}

#[test]
fn sigkill_loses_no_turn_that_was_shown() {
    let home = Home::new();
    home.write("settings.toml", "zombie.reveal = 50");
    home.play("zombie --deck corpse").see("Day 1").send("\ra").see("Day 2");
    home.play(EASY_RAID).see("Physical").send("111").see("70/100");
    home.play("").see("Continue Raid").pick("Continue Zombie").see("Day 2").see("Food 5");
    home.play("raid --continue").see("70/100").send(&WINNING_KEYS[3..]).see("Victory");
    let mut pty = home.play("raid --continue");
    pty.see("no unfinished raid game");
    assert_eq!(pty.exit_status(), 2);
}

#[test]
fn a_new_game_keeps_the_saved_one_until_it_is_deleted() {
    let home = Home::new();
    home.play(EASY_RAID).see("Physical").send("1").see("90/100");
    home.play("raid --mode gauntlet --name B --hp 100").see("Bog Slime");
    let mut pty = home.play("");
    pty.pick("Saved games").see("Raid · Classic").send("\x1b[3~").see("for good?").send("y").see_no("Gauntlet");
    pty.send("\r").see("90/100");
}

#[test]
fn two_copies_of_one_run_each_keep_their_own() {
    let home = Home::new();
    let mut first = home.play("raid --mode gauntlet --name A --hp 100");
    first.see("Physical").send("1").see("70/80");
    let mut second = home.play("raid --continue");
    second.see("70/80").send("2").see("50/80");
    first.send("1").see("60/80");
    assert_eq!([home.actions(1), home.actions(2)], [["physical", "magic"], ["physical", "physical"]]);
}

#[test]
fn results_are_ranked_and_a_personal_best_is_named() {
    let home = Home::new();
    for (boss_hp, is_best) in [(110, true), (100, false), (120, true)] {
        let mut pty = home.play(&format!("raid --boss-hp {boss_hp} --name A --hp 200 --seed 1"));
        pty.see("Physical").send("1".repeat(12)).see("Play again");
        assert_eq!(pty.shows("New personal best"), is_best);
    }
    home.play(&format!("{EASY_RAID} --rolls 0")).see("Physical").send(WINNING_KEYS).see("Not ranked");
    let scores: Vec<_> = home.scores("raid").iter().map(|result| result["score"].as_u64().unwrap()).collect();
    assert_eq!(scores, [120, 110, 100]);
    let table = home.run("scores").out;
    assert!(table.contains("Raid: Classic (played 3, won 3, in 0:") && table.contains("History: ▇▆█"), "{table}");
    let mut pty = home.play("");
    pty.pick("High scores").see("1 120").see("3 100").see("- 100").see("Games 4").see("█");
    pty.send("\x1b[3~y").see("1 110").see("Games 3");
}

#[test]
fn a_copy_that_only_sat_there_leaves_no_run_behind() {
    let home = Home::new();
    home.write("settings.toml", NO_WAIT);
    let (mut untouched, mut overtaken) = (home.play("zombie"), home.play(EASY_RAID));
    untouched.see("Day 1");
    overtaken.send("1").see("90/100");
    home.play("raid --continue").send(&WINNING_KEYS[1..]).see("Victory");
    untouched.quit();
    overtaken.quit();
    assert_eq!(home.number("SELECT count(*) FROM runs"), 1);
}

#[test]
fn a_sprint_that_fails_has_no_time_and_is_no_personal_best() {
    let home = Home::new();
    assert!(!home.play("tetris --mode sprint").send(TOP_OUT).see("Play again").shows("personal best"));
    assert!(home.run("scores").out.contains("1  -   "));
}
