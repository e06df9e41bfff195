//! Crowds, crashes, locks, and disks that fail.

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
    home.make_a_store();
    let store = home.store();
    store.execute_batch("BEGIN IMMEDIATE").unwrap();
    let mut pty = home.play(EASY_RAID);
    pty.see("Physical").send(WINNING_KEYS).see("0/100").see("Boss falls");
    store.execute_batch("COMMIT").unwrap();
    pty.see("Victory");
    pty.quit();
    assert_eq!(home.scores("").len(), 1);
}

#[test]
fn a_store_from_a_newer_release_is_left_untouched() {
    let home = Home::new();
    home.make_a_store();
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
    home.make_a_store();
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

#[test]
fn one_unreadable_run_hides_no_other() {
    let home = Home::new();
    (0..2).for_each(|_| _ = home.play(EASY_RAID).send("1").see("90/100"));
    home.store().execute("UPDATE runs SET setup = 'nonsense' WHERE id = 2", []).unwrap();
    home.play("raid --continue").see("90/100");
}

fn locked(home: &Home) -> rusqlite::Connection {
    home.make_a_store();
    let store = home.store();
    store.execute_batch("BEGIN IMMEDIATE").unwrap();
    store
}

pub fn unsaved_files(home: &Home) -> Vec<String> {
    let files = std::fs::read_dir(home.path("data/unsaved")).into_iter().flatten().flatten();
    files.map(|file| file.path().display().to_string()).filter(|name| name.ends_with(".replay")).collect()
}

#[test]
fn a_game_that_a_locked_store_never_takes_is_named_at_exit_and_taken_in_at_the_next_start() {
    let home = Home::new();
    let lock = locked(&home);
    let (mut unfinished, mut won) = (home.play(EASY_RAID), home.play(EASY_RAID));
    unfinished.send("111").see("70/100").send("\x03");
    won.send(WINNING_KEYS).see("Cannot save this result").send("\x03");
    for pty in [&mut unfinished, &mut won] {
        pty.see("warning: cannot save raid classic");
        pty.exit_status();
        assert!(pty.raw_text().contains("data/unsaved/raid-"));
    }
    let verdicts = unsaved_files(&home).into_iter().map(|file| home.run(&format!("replay verify {file}")).status);
    assert_eq!(verdicts.sum::<i32>(), 1, "the finished one is a replay like any other");

    drop(lock);
    home.play("raid --continue").see("70/100");
    assert_eq!(
        (home.scores("").len(), home.number("SELECT count(*) FROM runs"), unsaved_files(&home).len()),
        (1, 2, 0)
    );
}

#[test]
fn a_game_that_can_be_kept_nowhere_is_named_as_lost() {
    let home = Home::new();
    home.write("data", "a file where the folder should be");
    let mut pty = home.play(EASY_RAID);
    pty.send(WINNING_KEYS).see("Victory").send("\x03").see("raid classic (victory, 10 moves");
    pty.exit_status();
    assert!(pty.raw_text().contains("It is lost"));
}

#[test]
fn the_store_keeps_trying_after_the_screen_closes_and_quit_says_how_things_stand() {
    let home = Home::new();
    home.write("data", "a file where the folder should be");
    let mut pty = home.play(EASY_RAID);
    pty.send(WINNING_KEYS).see("Cannot save this result").send(ESC).see("High scores").see_no("Loading");
    pty.send(ESC).see("not saved yet");
    std::fs::remove_file(home.path("data")).unwrap();
    pty.see("Nothing is lost");
    assert_eq!(home.scores("").len(), 1);
}

#[test]
fn a_player_can_leave_a_result_that_is_still_being_saved() {
    let home = Home::new();
    let lock = locked(&home);
    let mut pty = home.play(EASY_RAID);
    pty.send([WINNING_KEYS, ESC].concat()).see("High scores");
    eventually("the game's file", || unsaved_files(&home).len() == 1);
    drop(lock);
    eventually("the result", || home.number("SELECT count(*) FROM results") == 1 && unsaved_files(&home).is_empty());
}

#[test]
fn a_full_disk_can_be_read_with_or_without_a_log() {
    for is_killed in [false, true] {
        let home = Home::new();
        let mut pty = home.play(EASY_RAID);
        pty.send(WINNING_KEYS).see("Victory");
        pty.signal(if is_killed { Signal::KILL } else { Signal::TERM }).exit_status();
        let ran = home.command(&format!("sh -c \"ulimit -f 0; exec {}\"", Home::line("scores"))).output().unwrap();
        assert!(ran.status.success() && String::from_utf8_lossy(&ran.stdout).contains("won 1"), "{ran:?}");
    }
}

#[test]
fn a_read_only_folder_can_be_read_with_or_without_a_log() {
    for is_killed in [false, true] {
        let home = Home::unprivileged();
        let mut pty = home.play_unprivileged(EASY_RAID);
        pty.send(WINNING_KEYS).see("Victory");
        pty.signal(if is_killed { Signal::KILL } else { Signal::TERM }).exit_status();
        std::fs::remove_file(home.path("data/sampan.db-shm")).ok();
        home.set_mode("data", 0o500);
        home.play_unprivileged("scores").see("won 1");
        home.set_mode("data", 0o700);
    }
}

#[test]
fn a_command_that_only_reads_makes_no_folder() {
    let home = Home::new();
    assert!(home.run("scores").out.contains("No results yet") && home.scores("").is_empty());
    home.assert_refuses("replay export 1 out", "cannot export");
    assert!(!home.path("data").exists());
}

fn make_a_store_unprivileged(home: &Home) {
    let mut pty = home.play_unprivileged("");
    pty.see("Quit").pick("Quit");
    assert_eq!(pty.exit_status(), 0);
}

#[test]
fn a_store_that_the_user_may_not_read_is_an_error_and_never_an_empty_one() {
    for closed in ["data", "data/sampan.db"] {
        let home = Home::unprivileged();
        make_a_store_unprivileged(&home);
        home.set_mode(closed, 0o000);
        let commands = ["scores", "scores --json", "replay export 1 out", "raid --continue"];
        for command in commands.into_iter().chain(cfg!(feature = "ssh").then_some("admin players")) {
            let mut pty = home.play_unprivileged(command);
            assert!(pty.exit_status() == 2 && pty.shows("Permission denied"), "{command}: {}", pty.text());
        }
        home.set_mode(closed, 0o700);
    }
}

#[test]
fn a_store_that_was_read_only_for_a_while_saves_again() {
    let home = Home::unprivileged();
    make_a_store_unprivileged(&home);
    assert_eq!(home.mode("data"), 0o700);
    let mut pty = home.play_unprivileged(EASY_RAID);
    pty.send(WINNING_KEYS).see("New personal best");
    pty.signal(Signal::KILL).exit_status();
    // As the first release left them.
    ["data/sampan.db", "data/sampan.db-wal", "data/sampan.db-shm"].iter().for_each(|file| home.set_mode(file, 0o444));
    let mut pty = home.play_unprivileged(EASY_RAID);
    pty.see("data/sampan.db: permission denied").send(WINNING_KEYS).see("Cannot save this result");
    home.set_mode("data/sampan.db", 0o644);
    pty.see_no("Cannot save this result");
    assert_eq!(home.number("SELECT count(*) FROM results"), 2);
}

#[cfg(target_os = "linux")]
#[test]
fn scores_as_json_stream_in_little_memory() {
    let home = Home::new();
    home.add_results(30_000);
    let mut command = home.command(&Home::line("scores --json"));
    let mut child = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    let mut out = child.stdout.take().unwrap();
    let mut start = [0; 1];
    std::io::Read::read_exact(&mut out, &mut start).unwrap();
    // It is held up at its first full pipe by now. Holding every result took 4 KiB for each.
    let peak_kib = status_field(&format!("/proc/{}/status", child.id()), "VmHWM");
    let results: Vec<serde_json::Value> =
        serde_json::from_reader(std::io::BufReader::new(std::io::Read::chain(&start[..], out))).unwrap();
    assert!(
        child.wait().unwrap().success() && results.len() == 30_000 && (1..40_000).contains(&peak_kib),
        "{peak_kib} KiB"
    );
}
