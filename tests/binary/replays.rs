//! Replays, and the files of each released format, which every later version must open with the same results.

use crate::support::*;

const RAID: &str = include_str!("../fixtures/1/raid-classic.replay");

fn home_of_release_1() -> Home {
    let home = Home::new();
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/1")).unwrap().flatten() {
        let name = file.file_name().into_string().unwrap();
        home.write(if name == "sampan.db" { "data/sampan.db" } else { &name }, std::fs::read(file.path()).unwrap());
    }
    home
}

fn verify(text: impl AsRef<[u8]>) -> Ran {
    let home = Home::new();
    home.write("game.replay", text);
    home.run("replay verify game.replay")
}

#[test]
fn a_released_store_has_the_same_results_and_replays() {
    let home = home_of_release_1();
    let expected: Vec<serde_json::Value> = serde_json::from_str(&home.read("scores.json")).unwrap();
    let results = home.scores("--all");
    assert_eq!(results.len(), expected.len());
    for (result, expected) in results.iter().zip(&expected) {
        expected.as_object().unwrap().iter().for_each(|(field, value)| assert_eq!(&result[field], value));
        let name = format!("{}-{}.replay", result["game"].as_str().unwrap(), result["mode"].as_str().unwrap());
        assert_eq!(home.run(&format!("replay export {} exported", result["id"])).status, 0);
        for file in [&name, "exported"] {
            let ran = home.run(&format!("replay verify {file}"));
            assert!(
                ran.status == 0 && ran.out.ends_with(&format!("score {}\n", result["score"])),
                "{name}: {}",
                ran.err
            );
        }
    }
}

#[test]
fn released_saves_continue_with_released_settings() {
    let home = home_of_release_1();
    home.play("tetris --continue").see("일시정지").send("p").see("블록 3").see("s 이동");
    home.play("zombie --continue").see("3일째");
    home.play("raid --continue").see("170/200");
}

#[test]
fn a_replay_as_people_save_it_verifies_as_usual() {
    let untidy =
        format!("\u{feff}# from a friend\r\n{}", RAID.replace("physical", " Physical ").replace('\n', "\r\n\r\n"));
    assert_eq!(verify(untidy).out, verify(RAID).out);
    assert_eq!(verify(RAID.trim_end()).status, 0);
}

#[test]
fn a_false_claim_exits_1() {
    for forged in [
        RAID.replace("victory 100", "victory 101"),
        RAID.replace("victory", "defeat"),
        RAID.replacen("magic", "physical", 3),
    ] {
        let ran = verify(forged);
        assert!(ran.status == 1 && ran.err.contains("claims"), "{}", ran.err);
    }
}

#[test]
fn a_broken_replay_is_refused_with_its_cause() {
    let claim = RAID.lines().last().unwrap();
    for (text, cause) in [
        (RAID[..RAID.len() - 6].to_string(), "cut short"),
        (String::new(), "not a replay"),
        (RAID.replace("sampan-replay 1", "sampan-replay 2"), "newer"),
        (RAID.replace("rules 1", "rules 2"), "newer"),
        (RAID.replace(claim, "result victory 100 360000001 end"), "100 hours"),
        (RAID.replace("name Kim", "name \x1b[2J"), "control characters"),
        (RAID.replace("name Kim", "name Kimberly"), "1 to 5"),
        (RAID.replace("game raid", "game chess"), "tetris, zombie, raid"),
        (RAID.replace("magic", "dance"), "no such action"),
        (RAID.replace("seed 3", "seed 3\noption luck 9"), "no option 'luck'"),
        (RAID.replace("seed 3", "seed 3\ndaily 2026-01-01"), "not that day's"),
    ] {
        let ran = verify(text);
        assert!(ran.status != 0 && ran.err.contains(cause) && !ran.err.contains('\x1b'), "{cause}: {}", ran.err);
    }
    let home = Home::new();
    std::fs::File::create(home.path("huge")).unwrap().set_len(1 << 32).unwrap();
    assert!(home.run("replay verify huge").err.contains("64 MiB"));
}

#[test]
fn exporting_names_a_missing_id_and_overwrites_nothing_else() {
    let home = home_of_release_1();
    assert!(home.run("replay export 999 out").err.contains("no game with id 999"));
    assert!(home.run("replay export 1 settings.toml").err.contains("not a replay"));
    assert!(home.read("settings.toml").contains("language"));
}

#[test]
fn a_replay_plays_with_pause_speed_and_seeking() {
    let home = home_of_release_1();
    let mut pty = home.play("--lang en replay watch raid-classic.replay");
    pty.see("Replay").send(" ").see("Paused").send("\x1b[F").see("Victory").send("0").see("100/100").see_no("Victory");
    pty.send([UP, UP, " "].concat()).see("x4").see("Victory");
    home.play("--lang en").pick("High scores").see("Your totals").send("\r").see("Replay").send(ESC).see("Your totals");
}
