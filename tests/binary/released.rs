//! What each release wrote and answered, which every later one must open and answer alike.

use serde_json::Value;

use crate::support::*;

/// Every field that was released has its value still. New fields may stand beside them.
#[track_caller]
fn assert_keeps(now: &Value, released: &Value, place: &str) {
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => {
            for (field, value) in released {
                let kept = now.get(field).unwrap_or_else(|| panic!("{place} has lost {field}"));
                assert_keeps(kept, value, &format!("{place}.{field}"));
            }
        }
        (Value::Array(now), Value::Array(released)) if now.len() == released.len() => {
            now.iter().zip(released).for_each(|(now, released)| assert_keeps(now, released, place));
        }
        _ => assert_eq!(now, released, "{place}"),
    }
}

/// Checks the results against `scores.json`, and that each one's replay verifies with its score.
fn assert_same_results(home: &Home) {
    let results = home.scores("--all");
    assert_keeps(&results.clone().into(), &serde_json::from_str(&home.read("scores.json")).unwrap(), "scores");
    for result in results {
        assert_eq!(home.run(&format!("replay export {} exported", result["id"])).status, 0);
        let ran = home.run("replay verify exported");
        assert!(ran.out.contains(&format!("score {}", result["score"])), "{result}: {}", ran.err);
    }
}

#[test]
fn a_released_store_has_the_same_results_and_replays() {
    for folder in ["1", "1/arcade", "2", "3", "3/career", "3/arcade"] {
        assert_same_results(&Home::with_fixtures(folder));
    }
}

#[test]
fn every_released_replay_verifies() {
    for (folder, count) in [("1", 11), ("1/arcade", 3), ("2", 16), ("3", 6), ("4", 8), ("5", 1)] {
        let home = Home::with_fixtures(folder);
        let replays: Vec<String> = fixtures(folder).into_keys().filter(|name| name.ends_with(".replay")).collect();
        assert_eq!(replays.len(), count);
        for name in replays {
            let ran = home.run(&format!("replay verify {name}"));
            assert!(ran.status == 0 && ran.out.starts_with("ok: "), "{name}: {}", ran.err);
        }
    }
}

#[test]
fn released_saves_continue_with_released_settings() {
    let home = Home::with_fixtures("1");
    home.play("tetris --continue").see("일시정지").send("p").see("블록 3").see("s 이동");
    home.play("zombie --continue").see("3일째");
    home.play("raid --continue").see("170/200");
    Home::with_fixtures("2").play("tetris --continue").see("Paused").send("p").see("Cheese").see("q f wall");
}

/// A transcript is `$ ARGUMENTS`, and then each answer after the `> COMMAND` that it is for. None has `auto` or `best`,
/// since the built-in players may improve.
#[test]
fn a_script_that_names_its_rules_gets_the_released_fields_and_values_in_every_mode() {
    let transcripts = ["1/scripts", "2/scripts"].map(fixtures);
    assert_eq!(transcripts.each_ref().map(|folder| folder.len()), [11, 13]);
    for (name, bytes) in transcripts.into_iter().flatten() {
        let text = String::from_utf8(bytes).unwrap();
        let marked =
            |mark: &str| text.lines().filter_map(|line| line.strip_prefix(mark)).collect::<Vec<_>>().join("\n");
        let answers = Home::new().pipe(&format!("script {}", marked("$ ")), marked("> ")).json();
        let released: Vec<Value> = text.lines().flat_map(serde_json::from_str).collect();
        assert_eq!(answers.len(), released.len(), "{name}");
        for (number, (answer, released)) in answers.iter().zip(&released).enumerate() {
            match released.get("error") {
                // An error lists the commands, which grow.
                Some(_) => assert!(answer["error"].as_str().is_some_and(|error| error.starts_with("[ERROR]"))),
                None => assert_keeps(answer, released, &format!("{name}, answer {number}")),
            }
        }
    }
}

#[cfg(feature = "ssh")]
#[test]
fn released_accounts_keep_their_nicknames_settings_and_saves() {
    let home = Home::with_fixtures("1/arcade");
    let server = Server::start(&home, "");
    let join = |key: &str, command: &str| server.connect().log_in("somebody", Some(key)).unwrap().open(command);
    join("ada", "")
        .see("─ ada ")
        .pick("Settings")
        .see("Colour-blind")
        .see("(over SSH) Off")
        .send(DOWN.repeat(19))
        .see("Hard drop v");
    join("ada", "raid --continue").see("170/200");
    join("bo", "").see("─ bo ").pick("High scores").see("Two players").see("1 ada").see("2 bo");
    join("cy", "").see("─ 철수 ").see("테트리스");
}

#[test]
fn a_released_store_whose_damage_stops_its_migration_is_repaired() {
    let home = Home::with_fixtures("2");
    home.store().execute_batch("DROP TABLE accounts").unwrap();
    home.play("").see("The store was damaged");
    assert_same_results(&home);
}

#[cfg(feature = "ssh")]
#[test]
fn a_released_club_keeps_its_keys_bans_ratings_and_adjourned_match() {
    let home = Home::with_fixtures("3");
    let server = Server::start(&home, "");
    server.join("laptop", "").see("─ ada ").pick("Lobby").pick("Standings").see("1 ada").see("2 bo");
    server.join("cheat", "").see("banned");
    server.join("cy", "").see("di has dropped");
}

#[test]
fn a_released_career_keeps_its_levels_finds_puzzles_and_unfinished_runs() {
    let home = Home::with_fixtures("3/career");
    let said = home.pipe("--plain", "zombie campaign\nm\nraid expedition\nm\nscores zombie\n").out;
    for kept in ["Runs 3, wins 2, finds 77.", "Runs 3, wins 2, finds 72.", "3 of 6: Cured, Rescued, Death."] {
        assert!(said.contains(kept), "{kept}: {said}");
    }
    assert_eq!(said.matches("start at level 2").count(), 2);
    home.play("tetris --mode puzzle").see("2 of 46 solved").see("One line ★ 3");

    home.play("tetris --continue").see("Puzzle 3").see("Paused");
    assert!(home.run("zombie --continue --plain").out.contains("Day 7 / 30. HP 75, Food 0, Infection 15"));
    assert!(home.run("raid --continue --plain").out.contains("Turn 4.\nBloat Toad: HP 46 of 101."));
}

#[test]
fn a_game_that_a_release_left_unsaved_is_taken_in() {
    let home = Home::with_fixtures("3/career");
    for (name, bytes) in fixtures("3/career/unsaved") {
        home.write(&format!("data/unsaved/{name}"), bytes);
    }
    home.play("").pick("High scores").see("Your history").click("Raid").see("1 100").see("Victory");
}

#[cfg(feature = "ssh")]
#[test]
fn a_released_arcade_keeps_its_second_keys_ban_ratings_career_and_adjourned_match() {
    let home = Home::with_fixtures("3/arcade");
    let server = Server::start(&home, "");
    let mut ada = server.join("laptop", "");
    ada.see("─ ada ").pick("Lobby").pick("Standings").see("1 ada 1256 2 2 0").see("2 bo 1060").see("3 cy 865");
    ada.send("\t").see("ada beat bo").send("\r").see("Replay");
    server.join("ada", "--plain").send("zombie campaign\r").see("Runs 1, wins 1");

    server.join("tablet", "").see("─ bo ");
    server.join("bo", "").see("you are bo-2");
    for key in ["cheat", "cheat-spare"] {
        server.join(key, "").see("banned");
    }

    let mut cy = server.join("cy", "");
    cy.see("di has dropped");
    let mut di = server.join("di", "");
    di.see("Starting in").see_no("Starting in").send([ESC, "y"].concat());
    cy.see("Victory").see("Pieces 2");
}
