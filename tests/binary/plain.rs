//! `--plain`: lines of text through pipes, a pseudo-TTY and SSH.

use std::path::Path;

use rustix::process::Signal;

use crate::{support::*, *};

fn impatient() -> Home {
    let home = Home::new();
    home.write("settings.toml", NO_WAIT);
    home
}

/// What is said in answer to `input`, which must be nothing but lines.
#[track_caller]
fn talk(home: &Home, arguments: &str, input: &str) -> String {
    let ran = home.pipe(&format!("--plain {arguments}"), input);
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    assert!(ran.out.chars().all(|letter| letter == '\n' || !letter.is_control()), "{:?}", ran.out);
    ran.out
}

#[track_caller]
fn assert_in_order(text: &str, phrases: &[&str]) {
    phrases
        .iter()
        .fold(text, |rest, phrase| rest.split_once(phrase).unwrap_or_else(|| panic!("no {phrase} in:\n{text}")).1);
}

#[test]
fn each_game_reads_as_designed_in_both_languages() {
    let games = [
        ("plain_menu", "", "help\n1\nscores\nsaved\n"),
        (
            "plain_zombie",
            "zombie --mode nightmare --seed 1 --deck horde,surgery,surgery,truck",
            "2\nd\n1\ni\n1\n3\n?\n1\n1\n",
        ),
        ("plain_raid", "raid --seed 1 --rolls 0,15,15,10,10", "99\n100\nKim\n100,100\n2\n2\n2\n2\n1\n1\n2\n"),
        ("plain_gauntlet", "raid --mode gauntlet --seed 1 --name Kim --hp 100", "2\n2\n1\n3\n2\n1\nblade\n"),
    ];
    for (name, game, input) in games {
        let [english, korean] = ["en", "ko"].map(|lang| talk(&impatient(), &format!("--lang {lang} {game}"), input));
        assert!(english.is_ascii());
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, without_waits(&format!("{english}\n{korean}")));
        });
    }
}

#[test]
fn every_mode_ends_as_the_script_of_the_same_moves_does() {
    for game in
        ["zombie", "zombie --mode nightmare", "zombie --mode endless", "raid --boss-hp 150", "raid --mode gauntlet"]
    {
        let hero = if game.starts_with("raid") { "--name Kim --hp 140" } else { "" };
        let (home, game) = (impatient(), format!("{game} {hero} --seed 4"));
        let states = home.pipe(&format!("script {game}"), "auto\n".repeat(200)).json();
        let actions = states.iter().filter_map(|state| state["actions"].as_array()).flatten();
        talk(&home, &game, &actions.map(|action| format!("{}\n", action.as_str().unwrap())).collect::<String>());
        let last = states.iter().rfind(|state| state["ending"].is_string()).unwrap();
        let result = &home.scores("")[0];
        assert_eq!([&result["ending"], &result["details"]["hp"]], [&last["ending"], &last["hp"]], "{game}");
        assert_eq!([home.run("replay export 1 r").status, home.run("replay verify r").status], [0, 0]);
        assert!(talk(&home, "replay watch r", "").lines().count() > 10, "{game}");
    }
}

#[test]
fn answers_may_come_as_people_type_and_save_them() {
    let clean = talk(&impatient(), "raid --seed 1", "100\nKim\n100,100\nmagic\n1\nq\n");
    assert_eq!(talk(&impatient(), "raid --seed 1", "\u{feff} １００ \r\nKim \r\n100 100\r\n MAGIC\r\n１\r\nQ"), clean);
    let wrong = format!("100\n\x1b[2J\n{}\nKim\n", "k".repeat(5000));
    assert_in_order(
        &talk(&impatient(), "raid", &wrong),
        &["[ERROR] Use 1 to 5", "[ERROR] The line is over", "HP and MP"],
    );
}

#[test]
fn saves_and_rankings_are_the_screens_own() {
    let home = impatient();
    talk(&home, "", "3\n100\nKim\n200,0\n1\n1\nm\n좀비 악몽\n1\n");
    let mut pty = home.play("raid --continue");
    pty.see("80/100").send("1").see("70/100");
    pty.quit();
    let said = talk(&home, "", &format!("continue raid\n{}m\nscores raid\nsaved\n1\ng\ny\n", "1\n".repeat(7)));
    assert_in_order(
        &said,
        &["Boss HP 70", "Victory", "New personal best!", "1. Damage 100, Victory", "Day 2", "Gave up"],
    );
    home.play("").pick("High scores").see("Gave up");
    assert_in_order(&talk(&home, "", "daily 2\ni\ng\ny\n"), &["Daily 2", "Hint: ", "Not ranked: it had a hint"]);
}

#[test]
fn tetris_says_that_it_needs_a_screen_and_its_save_is_kept() {
    let home = Home::new();
    let mut pty = home.play("tetris");
    pty.see("Score").send(" p").see("Paused");
    pty.quit();
    for arguments in ["tetris --plain", "tetris --continue --plain"] {
        home.assert_refuses(arguments, "Tetris needs a screen");
    }
    assert_in_order(&talk(&home, "", "1\ncontinue\n"), &["[ERROR] Tetris needs a screen", "no unfinished game"]);
    home.play("tetris --continue").see("Paused");
}

#[test]
fn a_terminal_gets_each_day_whole_and_a_signal_in_the_wait_keeps_the_pick() {
    let home = Home::new();
    home.write("settings.toml", "zombie.reveal = 10000");
    let mut pty = home.play("zombie --plain --deck corpse");
    pty.see("Day 1").send("1\r");
    eventually("the pick being saved", || home.number("SELECT count(*) FROM moves WHERE action = 'a'") == 1);
    assert_eq!(pty.signal(Signal::INT).exit_status(), 0);
    assert!(!pty.raw.contains(&0x1b) && !pty.shows("Day 2") && pty.has_its_modes_back());
    home.play("zombie --continue").see("You hold your breath");
}

#[test]
fn lines_typed_ahead_keep_through_the_wait_for_a_result() {
    let home = Home::new();
    home.write("settings.toml", "zombie.reveal = 250");
    let mut pty = home.play("zombie --plain");
    assert_in_order(&pty.send("2\r2\r2\r").see("Day 4").raw_text(), &["Day 1", "Day 2", "Day 3", "Day 4"]);
    pty.quit();
}

#[test]
fn a_store_that_cannot_be_written_is_told_and_play_goes_on() {
    let home = impatient();
    home.write("data", "a file in the way");
    let ran = home.pipe(&format!("--plain {EASY_RAID}"), "1\n".repeat(10));
    assert_in_order(&ran.out, &["Cannot save", "Victory", "Cannot save this result"]);
}

#[cfg(feature = "ssh")]
#[test]
fn over_ssh_it_works_with_a_terminal_and_without() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut client = server.join("ada", "--plain");
    client.see("Zombie").send("3\r100\rKimx\x7f\r200,0\r1\r").see("Boss HP 90").send("\x03");
    assert_eq!(client.exit_status(), 0);
    assert!(!client.raw.contains(&0x1b) && client.text().lines().any(|line| line.trim_end() == "Kim"));

    let mut connection = server.connect().log_in("ada", Some("ada")).unwrap();
    connection.window = None;
    let mut client = connection.open("raid --continue --plain");
    client.send("1\n".repeat(9) + "m\nscores 3");
    assert_eq!(client.end_input().exit_status(), 0);
    assert_in_order(&client.raw_text(), &["Boss HP 90", "Victory", "1. ada, Damage 100"]);
    assert!(!client.raw.contains(&b'\r'));
}

#[cfg(feature = "ssh")]
#[test]
fn over_ssh_it_ends_when_idle_and_when_the_server_stops() {
    let home = Home::new();
    let mut strict = Server::start(&home, "--idle-seconds 1");
    let mut idler = strict.join("ada", "--plain");
    idler.see("idle for the limit");
    assert_eq!(idler.exit_status(), 1);
    strict.stop();
    let mut server = Server::start(&home, "");
    let mut client = server.join("ada", "zombie --plain");
    client.see("Day 1");
    assert_eq!(server.stop(), Some(0));
    client.see("The arcade is closing");
}

#[test]
#[ignore = "needs expect"]
fn the_manuals_smoke_test_passes() {
    let manual = include_str!("../../docs/reference/scripting.md");
    let script = manual.split_once("```tcl").unwrap().1.split_once("```").unwrap().0;
    let folder = Path::new(SAMPAN).parent().unwrap().display();
    let home = Home::new().with("PATH", &format!("{folder}:/usr/bin:/bin"));
    home.write("smoke.exp", script);
    let ran = home.command("expect smoke.exp").output().unwrap();
    let said = String::from_utf8_lossy(&ran.stdout);
    assert!(ran.status.success() && said.contains("Victory"), "{said}");
}
