//! Tetris as those who practise it play: fast keys, races, puzzles and shared positions.

use serde_json::{Value, json};

use crate::support::*;

const KITTY_IS_HERE: &str = "\x1b[?15u";
const SLOT: &str = "v115@HhD8FeC8CeH8AeE8JeAgH";
/// T in play, S in hold, and then O, I and L.
const QUIZ: &str = "v115@RhC8CeH8AeE8JeAgWYAFLDmClcJSAVjrSAVG88AYe8?8A5W9VC";
const PIECE_BY_PIECE: &str = "v115@vhCxOJTtB1wB";

fn script(arguments: &str, commands: &str) -> Vec<Value> {
    Home::new().pipe(&format!("script tetris --seed 1 {arguments}"), commands.replace(',', "\n")).json()
}

#[test]
fn a_script_gets_the_newest_rules_unless_it_asks_for_others() {
    let after_a_clear = |arguments: &str| {
        let state = script(&format!("--queue IO --board '###....###' {arguments}"), "hard").pop().unwrap();
        json!([state["rules"], state["lines"], state["piece"]["kind"]])
    };
    assert_eq!(after_a_clear("--mode sprint --rules 1"), json!([1, 0, null]));
    assert_eq!(after_a_clear("--mode sprint"), json!([2, 1, "O"]));
    assert_eq!(after_a_clear("--mode training"), json!([2, 1, "O"]));
}

#[test]
fn a_script_spins_on_a_fumen_undoes_it_and_reads_its_faults() {
    let states = script(
        &format!("--mode training --queue TO --board {SLOT}"),
        "cw,floor,cw,hard,undo,wall-left,wall-right,hard",
    );
    assert_eq!([&states[0]["fumen"], &states[5]["fumen"], &states[4]["fumen"]], [SLOT, SLOT, "v115@bhD8PeAgH"]);
    assert_eq!(
        [&states[4]["clears"]["spin_double"], &states[4]["finesse_faults"], &states[8]["finesse_faults"]],
        [1, 0, 1]
    );
    assert!(script("", "undo")[1]["error"].as_str().unwrap().contains("training"));
    assert!(script("--mode training --gravity 1", "wait 3600001")[1]["error"].as_str().unwrap().contains("3600000"));
    Home::new().assert_refuses(&format!("tetris --board {}", &SLOT[..12]), "--board: the fumen is cut short");
}

#[test]
fn a_fumen_starts_from_its_page_with_full_rows_cleared() {
    for (options, floor) in [
        ("--board v115@HhB8FeO8AeF8JeAgH".into(), ["##......##", "###.######"]),
        (format!("--board {PIECE_BY_PIECE}"), [".....#..##", "#######.##"]),
        (format!("--board {PIECE_BY_PIECE} --page 2"), ["..........", "####......"]),
    ] {
        assert_eq!(script(&options, "")[0]["board"].as_array().unwrap()[18..], floor, "{options}");
    }
    let home = Home::new();
    home.assert_refuses(&format!("tetris --board {PIECE_BY_PIECE} --page 4"), "--page: the fumen's last page is 3");
    home.assert_refuses(&format!("tetris --board {PIECE_BY_PIECE} --page 0"), "--page: use a whole number from 1");
    home.assert_refuses("tetris --board '#########.' --page 1", "--page: it is a page of a fumen");
    home.assert_refuses("tetris --page 1", "--page: it is a page of a fumen");
}

#[test]
fn a_quiz_sets_the_pieces_unless_the_hold_or_the_queue_is_given() {
    let pieces = |options: &str| {
        let state = &script(options, "")[0];
        json!([&state["hold"], &state["piece"], &state["next"][0], &state["next"][2]].map(|piece| &piece["kind"]))
    };
    assert_eq!(pieces(&format!("--board {QUIZ}")), json!(["S", "T", "O", "L"]));
    for own in ["--queue ZZ", "--hold J"] {
        assert_eq!(pieces(&format!("--board {QUIZ} {own}")), pieces(own));
    }
}

#[test]
fn a_script_plays_both_sides_of_one_keyboard_and_only_its_own_otherwise() {
    let state = script("--mode two-player --first-to 2", &"2:auto,2:hard,".repeat(9)).pop().unwrap();
    assert!(state["pieces"] == 1 && state["rival"]["pieces"].as_u64() > Some(10), "{state}");
    assert!(script("--mode versus", "2:hard")[1]["error"].is_string());
}

#[test]
fn auto_finishes_every_race() {
    for race in [
        "sprint --rules 2 --goal 20",
        "sprint --goal 100",
        "cheese --goal 10",
        "cheese --goal 100",
        "puzzle --puzzle 46",
    ] {
        let report = Home::new().run(&format!("simulate tetris --policy auto --seeds 2 --mode {race}")).out;
        assert!(report.contains("finished 2"), "{race}: {report}");
    }
}

#[test]
fn every_new_mode_is_saved_continued_scored_and_replayed() {
    for (mode, drop, ending) in [
        ("cheese", " ", "Give up"),
        ("survival", " ", "Give up"),
        ("puzzle --puzzle 43", " ", "Give up"),
        ("training", " ", "Finish"),
        ("two-player --first-to 2", "w", "Finish"),
    ] {
        let home = Home::new();
        // Two players must wait for the end of the count, while their keys show in the wells.
        let mut first = home.play(&format!("tetris --mode {mode}"));
        first.see("Next").settle().see_no("b hold ┃").send(drop).send("p").see("Paused");
        first.quit();
        let mut pty = home.play("tetris --continue");
        pty.see("Paused").pick(ending).see("?").send("y").see("Replay");
        pty.quit();
        let result = &home.scores("--all")[0];
        assert!(mode.starts_with(result["mode"].as_str().unwrap()) && result["details"]["pieces"] == 1, "{result}");
        home.run("replay export 1 game.replay");
        assert_eq!(home.run("replay verify game.replay").status, 0, "{mode}");
    }
}

#[test]
fn puzzles_lead_on_to_the_next_and_their_progress_is_kept() {
    let home = Home::new();
    let mut pty = home.play("");
    pty.see("Raid").send("\r").pick("Puzzle").see("0 of 46").send("\r").see("One line");
    pty.send(["f", LEFT, " "].concat()).see("Solved").send("\r").see("Turn it").send(" ").see("No pieces left");
    pty.send("uzf ").see("Solved").send(ESC).see("2 of 46");
    pty.quit();
    home.play("tetris --mode puzzle")
        .see("2 of 46")
        .send("\t")
        .see("Replay")
        .send("\x1b[F")
        .see("Solved")
        .send(ESC)
        .see("2 of 46")
        .send("\r")
        .see("Puzzle 3");
}

#[test]
fn a_pasted_fumen_sets_the_board_and_comes_out_again() {
    let home = Home::new();
    let mut pty = home.play("tetris --mode training");
    pty.see("Score").send("p").pick("Set board").see("Queue").send("\x1b[200~v115@Hh\x1b[201~\r").see("cut short");
    pty.send(format!("\x15\x1b[200~https://fumen.example/?{SLOT}\n\x1b[201~\tT\r")).see("Score");
    pty.send("p").pick("fumen").see(SLOT.trim_end_matches('H'));
    assert_eq!(pty.emulator.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    pty.send("\r").see("clipboard");
    assert!(pty.raw_text().contains("\x1b]52;c;aHR0cHM6"));
}

#[test]
fn the_form_takes_a_quiz_in_place_of_the_last_games_pieces_and_a_page_of_a_long_fumen() {
    let home = Home::new();
    let mut pty = home.play("tetris --mode training --queue ZZZ --hold J");
    pty.see("Score").send("p").pick("Set board").see("ZZZ").send(format!("\x1b[200~{QUIZ}\x1b[201~\r")).see("Score");
    pty.send("p").pick("Set board").see("TOIL").see("│ S │");
    let long = format!("{PIECE_BY_PIECE}{}", "vhAAAA".repeat(2000));
    pty.send(format!("\x15\x1b[200~{long}\x1b[201~\t\t\t9999\r")).see("last page is 2003");
    pty.send("\x152\r").see("Score").send("p").pick("fumen").see("v115@bhzhPeAg");
}

#[test]
fn shift_and_ctrl_are_keys_of_play_and_change_no_other_while_they_are_down() {
    let home = Home::new();
    home.write("settings.toml", "[keys.tetris]\nhold = ['shift', 'c']\nanticlockwise = ['CTRL', 'z']");
    let mut pty = home.play("tetris --mode training --queue TTTT");
    let (shift, ctrl) = ("\x1b[57441;2u\x1b[46:62;2u\x1b[57441;1:3u", "\x1b[57442;5u");
    pty.see("Shift hold")
        .send([KITTY_IS_HERE, shift, ctrl, "\x1b[122;5u\x1b[32;5u\x1b[99;5u"].concat())
        .see("Pieces 3");
    pty.send("\x1b[112;5u").see("Paused").send("\x1b[99;5u");
    assert_eq!(pty.exit_status(), 0);
    assert_eq!(home.actions(1), ["hold", "flip", "ccw", "ccw", "hard", "hold"]);
}

#[test]
fn settings_take_typed_timings_modifiers_and_presets_and_say_what_the_terminal_reports() {
    let home = Home::new();
    let mut pty = home.play("");
    pty.pick("Settings").pick("(DAS)").see("no key releases").send("1001\r").see("[ERROR]").send("83\r").see("83 ms");
    pty.send(KITTY_IS_HERE).see("reports key releases").pick("WASD").see("Replace").send("y").see("preset, in use");
    pty.send("\t").see("Playing").send([ESC, "\x1b[H"].concat()).see("Language").pick("Half turn");
    pty.see("Press the key").send("\x1b[57442;5u\x1b[57442;1:3u").see("Half turn Ctrl");
    let file = home.read("settings.toml");
    assert!(
        ["das = 83", "left = [\"a\"]", "flip = [\"Ctrl\", \"k\"]"].iter().all(|line| file.contains(line)),
        "{file}"
    );
}

#[test]
fn a_new_default_key_gives_way_on_the_screen_and_in_an_old_file() {
    let home = Home::new();
    home.write("settings.toml", "[keys.tetris]\nleft = 's'\nright = 'f'\nhard_drop = 'u'\n[keys]\npause = 'q'");
    let mut pty = home.play("tetris --mode training");
    pty.see("Score").send("sfuq").pick("Settings").pick("Soft drop ").send("d").see("taken from: To the floor");
    pty.quit();
    assert_eq!(home.actions(1), ["left", "right", "hard"]);
}
