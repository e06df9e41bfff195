//! Crowds, crashes, and disks that fail.

use std::time::Duration;

use rustix::process::Signal;

use crate::{support::*, *};

#[test]
fn eight_copies_finish_at_once_on_a_new_folder() {
    let home = Home::new();
    let mut copies: Vec<Pty> = (0..8).map(|_| home.play(EASY_RAID)).collect();
    copies.iter_mut().for_each(|pty| _ = pty.send(WINNING_KEYS));
    copies.iter_mut().for_each(|pty| _ = pty.see("Victory"));
    assert_eq!(home.scores("").len(), 8);
}

#[test]
fn sigkill_at_any_moment_loses_no_result_that_was_shown() {
    let (home, mut shown) = (Home::new(), 0);
    // The moments are spread over the time that a whole game takes on this machine.
    let mut first = home.play(EASY_RAID);
    first.send(WINNING_KEYS).see("Victory");
    let whole_game = first.started.elapsed().min(Duration::from_millis(200));
    for round in 0..200 {
        let mut pty = home.play(&format!("{EASY_RAID} --seed {round}"));
        pty.send(WINNING_KEYS).listen(whole_game * (round * 37 % 100) / 80);
        if round % 20 == 0 {
            pty.see("Victory");
        }
        pty.signal(Signal::KILL).exit_status();
        if pty.raw_text().contains("Victory") {
            shown += 1;
            assert_eq!(
                home.number(&format!(
                    "SELECT count(*) FROM results JOIN runs USING (id) WHERE setup LIKE '%seed {round}\n%'"
                )),
                1
            );
        }
    }
    assert!(home.scores("").len() > shown);
    assert_eq!(home.number("SELECT integrity_check = 'ok' FROM pragma_integrity_check"), 1);
}

#[test]
fn with_an_unusable_folder_the_game_plays_on_and_saves_once_it_can() {
    let home = Home::new();
    home.write("data", "a file where the folder should be");
    home.play(EASY_RAID).see("Cannot save").send(WINNING_KEYS).see("Victory").see("Cannot save this result");
    home.play("").see("Cannot save").send("1").see("Score");

    let mut pty = home.play(EASY_RAID);
    pty.see("Cannot save").send("11").see("80/100");
    std::fs::remove_file(home.path("data")).unwrap();
    pty.send(&WINNING_KEYS[2..]).see("New personal best");
    assert_eq!(home.actions(1).len(), 10);
}

#[test]
fn with_a_full_disk_the_game_plays_on_and_earlier_results_stay() {
    let home = Home::new();
    let mut pty = home.play(EASY_RAID);
    pty.send(WINNING_KEYS).see("Victory");
    pty.quit();
    let mut pty = Pty::start(&home, &format!("sh -c \"ulimit -f 0; exec {}\"", Home::line(EASY_RAID)), (80, 24));
    pty.see("Cannot save").send(WINNING_KEYS).see("Victory");
    pty.quit();
    assert_eq!(home.scores("").len(), 1);
}

#[test]
fn a_store_that_another_program_has_locked_does_not_stop_play() {
    let home = Home::new();
    home.scores("");
    let store = home.store();
    store.execute_batch("BEGIN IMMEDIATE").unwrap();
    let mut pty = home.play(EASY_RAID);
    pty.see("Physical").send(WINNING_KEYS).see("0/100").see("Falls");
    store.execute_batch("COMMIT").unwrap();
    pty.see("Victory");
    pty.quit();
    assert_eq!(home.scores("").len(), 1);
}

#[test]
fn a_damaged_store_is_set_aside_and_never_deleted() {
    let home = Home::new();
    let mut pages_overwritten = include_bytes!("../fixtures/1/sampan.db").to_vec();
    pages_overwritten[4096..].fill(0xab);
    for (number, damaged) in [(1, b"not a database, but somebody's bytes".repeat(9)), (2, pages_overwritten)] {
        home.write("data/sampan.db", &damaged);
        let mut pty = home.play(EASY_RAID);
        pty.see(&format!("set aside as sampan.damaged-{number}.db")).send(WINNING_KEYS).see("New personal best");
        pty.quit();
        assert_eq!(std::fs::read(home.path(&format!("data/sampan.damaged-{number}.db"))).unwrap(), damaged);
    }
}

#[test]
fn a_store_from_a_newer_release_is_left_untouched() {
    let home = Home::new();
    home.scores("");
    home.store().pragma_update(None, "user_version", 99).unwrap();
    let before = std::fs::read(home.path("data/sampan.db")).unwrap();
    let mut pty = home.play(EASY_RAID);
    pty.see("newer Sampan").send(WINNING_KEYS).see("Victory");
    pty.quit();
    assert!(home.run("scores").err.contains("newer Sampan (version 99)"));
    assert_eq!(std::fs::read(home.path("data/sampan.db")).unwrap(), before);
}

#[test]
fn quitting_while_the_store_is_locked_loses_nothing() {
    let home = Home::new();
    home.scores("");
    let store = home.store();
    store.execute_batch("BEGIN IMMEDIATE").unwrap();
    let mut pty = home.play(EASY_RAID);
    pty.see("Saving").send("11").see("80/100").send("\x03").assert_restored();
    store.execute_batch("COMMIT").unwrap();
    assert_eq!((pty.exit_status(), home.actions(1).len()), (0, 2));
}

#[test]
fn a_result_that_could_not_be_saved_is_tried_again_unasked() {
    let home = Home::new();
    home.write("data", "a file where the folder should be");
    let mut pty = home.play(EASY_RAID);
    pty.send(WINNING_KEYS).see("Cannot save this result");
    std::fs::remove_file(home.path("data")).unwrap();
    pty.see("New personal best");
}

#[cfg(feature = "ssh")]
#[test]
fn every_command_that_sets_a_store_aside_says_so() {
    for arguments in ["scores", "replay export 1 out", "raid --continue", "serve --listen 127.0.0.1:0"] {
        let home = Home::new();
        home.write("data/sampan.db", "not a database".repeat(50));
        Pty::start(&home, &Home::line(arguments), (300, 24)).see("sampan.damaged-1.db");
    }
}

#[test]
fn one_unreadable_run_hides_no_other() {
    let home = Home::new();
    (0..2).for_each(|_| _ = home.play(EASY_RAID).send("1").see("90/100"));
    home.store().execute("UPDATE runs SET setup = 'nonsense' WHERE id = 2", []).unwrap();
    home.play("raid --continue").see("90/100");
}
