//! The script protocol.

use serde_json::{Value, json};

use crate::support::*;

fn last(arguments: &str, commands: &str) -> Value {
    let ran = Home::new().pipe(&format!("script {arguments} --seed 1"), commands.replace(',', "\n"));
    assert_eq!(ran.status, 0, "{}{}", ran.out, ran.err);
    ran.json().pop().unwrap()
}

#[track_caller]
fn assert_has(state: &Value, expected: Value) {
    for (name, value) in expected.as_object().unwrap() {
        assert_eq!(&state[name], value, "{name} in {state}");
    }
}

#[test]
fn zombie_reports_each_day() {
    assert_has(&last("zombie --deck corpse", ""), json!({"day": 1, "card": "corpse", "deck_left": 19, "ending": null}));
    let state = last("zombie --deck soldier,truck", "a");
    assert_has(
        &state,
        json!({"day": 2, "hp": 100, "food": 1, "infection": 3, "treatments": 1, "rescue": 0, "card": "truck"}),
    );
    assert_has(&last("zombie", "b,give-up"), json!({"days_survived": 1, "ending": "gave_up"}));
}

#[test]
fn raid_reports_each_turn_and_the_odds() {
    let state = last("raid --rolls 0,15,15,10,10", "magic,2,magic,physical,1,magic");
    assert_has(
        &state,
        json!({"turn": 6, "boss_hp": 0, "hp": 50, "mp": 0, "boss_roll": null, "odds": 1.0, "ending": "victory"}),
    );
    let odds = last("raid --boss-hp 200 --hp 170 --mp 30", "")["odds"].as_f64().unwrap();
    assert!((odds - 0.795321).abs() < 1e-6);
    assert_has(
        &last("raid --mode gauntlet --rolls 8", "3"),
        json!({"hp": 98, "boss": "slime", "potions": 3, "odds": null}),
    );
}

#[test]
fn tetris_time_passes_only_when_asked() {
    let game = "tetris --board '###....###' --queue I:line:0,T";
    assert_has(&last(game, "hard,wait 149"), json!({"piece": null, "score": 0, "time_ms": 149}));
    let state = last(game, "hard,wait 150,left,left,left,left");
    assert_has(
        &state,
        json!({"score": 300, "lines": 1, "pieces": 2, "piece": {"kind": "T", "item": null, "cells": [[1, 19], [0, 18], [1, 18], [2, 18]]}}),
    );
    assert_has(&last(game, "auto"), json!({"lines": 1, "time_ms": 150, "actions": ["hard"]}));
    assert_has(
        &last("tetris --mode ultra --queue all,all,all,all,all,all,all", "wait 999999999"),
        json!({"ending": "finished", "time_ms": 120_000}),
    );
}

#[test]
fn a_bad_command_changes_nothing_and_reading_goes_on() {
    let input = [&b"jump\n\x1b[2J\n\xff\n2\nguard\n"[..], &[b'1'; 9000], b"\n1\n1\n"].concat();
    let ran = Home::new().pipe("script raid --hp 1 --mp 199 --rolls 0,20", input);
    let answers: Vec<String> = ran
        .json()
        .iter()
        .map(|line| line["error"].as_str().map_or(line["turn"].to_string(), |error| error[..7].into()))
        .collect();
    assert_eq!(answers, ["0", "[ERROR]", "[ERROR]", "[ERROR]", "1", "[ERROR]", "[ERROR]", "2", "[ERROR]"]);
    assert_eq!((ran.status, ran.out.contains('\x1b')), (1, false));
}

#[test]
fn case_comments_blank_lines_crlf_and_a_bom_do_not_matter_and_nothing_is_stored() {
    let home = Home::new();
    let untidy = home.pipe("script tetris --seed 7", "\u{feff}LEFT\r\n\r\n# go\r\n  Wait   20 # a moment\r\nhard");
    assert_eq!(untidy.out, home.pipe("script tetris --seed 7", "left\nwait 20\nhard\n").out);
    assert_eq!((untidy.status, std::fs::read_dir(home.path("")).unwrap().count()), (0, 0));
}

#[test]
fn each_answer_is_flushed_before_the_next_command() {
    Home::new().play("script zombie").see("\"day\":1").send("b\n").see("\"day\":2");
}

#[test]
fn every_state_has_its_seed_rules_and_whether_it_was_won() {
    for game in ["tetris", "zombie", "raid"] {
        assert_has(&last(&format!("{game} --rules 1"), "auto"), json!({"seed": 1, "rules": 1, "won": null}));
    }
    assert_has(&last("zombie", "give-up"), json!({"won": false, "offers": []}));
    assert_has(&last("raid --hp 200", &"1,".repeat(10)), json!({"won": true}));
}

#[test]
fn a_script_plays_the_newest_rules_unless_it_names_others() {
    assert_has(&last("tetris", ""), json!({"rules": 2}));
    assert_has(&last("tetris --rules 1", ""), json!({"rules": 1}));
}

#[test]
fn help_lists_the_commands_of_every_mode() {
    let help = Home::new().run("script raid --help").out;
    assert!(help.contains("Commands: physical") && help.contains("Commands in expedition: one of"), "{help}");
}

#[test]
fn a_number_picks_from_zombies_offers() {
    assert_has(&last("zombie", ""), json!({"offers": ["a", "b"]}));
    assert_eq!(last("zombie", "2,1"), last("zombie", "b,a"));
}

#[test]
fn state_prints_the_state_again_even_after_the_ending() {
    for commands in ["", "auto", "give-up"] {
        assert_eq!(last("zombie", &format!("{commands}, State")), last("zombie", commands));
    }
}
