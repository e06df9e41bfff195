//! Continuing, and scores.

use rustix::process::Signal;
use serde_json::json;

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
    home.play("raid --mode gauntlet --name B --hp 100").send("1").see("70/80");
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
        let mut pty = home.play(&format!("raid --boss-hp {boss_hp} --name A --hp 200"));
        pty.see("Physical").send("1".repeat(12)).see("Play again");
        assert_eq!(pty.shows("New personal best"), is_best);
    }
    home.play(&format!("{EASY_RAID} --rolls 0")).see("Physical").send(WINNING_KEYS).see("Not ranked");
    let scores: Vec<_> = home.scores("raid").iter().map(|result| result["score"].as_u64().unwrap()).collect();
    assert_eq!(scores, [120, 110, 100]);
    let table = home.run("scores").out;
    assert!(table.contains("Raid: Classic (played 3, won 3, in 0:") && table.contains("History: ▇▆█"), "{table}");
    let mut pty = home.play("");
    pty.pick("High scores").see("1 120").see("3 100").see("- 100").see("Games 4").see("★ best");
    pty.send("\x1b[3~y").see("1 110").see("Games 3");
}

const DELETE: &str = "\x1b[3~";

#[test]
fn deleting_results_leaves_the_selection_where_it_was_and_names_each() {
    let home = Home::new();
    home.add_results(4);
    home.store().execute("UPDATE results SET division = 'hard' WHERE id = 4", []).unwrap();
    let left = || home.scores("").iter().map(|result| result["id"].as_u64().unwrap()).collect::<Vec<_>>();
    let mut pty = home.play("");
    pty.pick("High scores").see("Hard").send(DELETE).see("Score 31,676").see("no. 1, your best");
    pty.send(["y", DELETE, "y"].concat()).see("No results here");
    pty.send(RIGHT).see("Normal").send(["\x1b[F", DELETE].concat()).see("Score 7,919").see("no. 3");
    pty.send(["y", DELETE].concat()).see("Score 15,838").send("y").see("Games 1");
    assert_eq!(left(), [3]);
}

#[test]
fn deleting_saved_games_leaves_the_selection_where_it_was_and_names_each() {
    let home = Home::with_fixtures("3/career");
    let mut pty = home.play("");
    pty.pick("Saved games").see("Campaign").send([DOWN, DELETE].concat()).see("║ Raid · Expedition · Level 2 ║");
    pty.send(["y", DELETE].concat()).see("║ Zombie · Campaign · Level 2 ║");
}

#[test]
fn an_option_that_a_command_would_pass_over_is_refused() {
    let home = Home::with_fixtures("3/career");
    home.play("tetris --continue --bot some-engine").see("was not begun with --bot");
    home.assert_refuses("simulate raid --seeds 1 --shares", "--shares belongs to");
}

#[test]
fn a_game_under_its_help_is_saved_to_its_last_move() {
    let home = Home::new();
    let mut pty = home.play(EASY_RAID);
    pty.see("Physical").send("1??11111?").see("Help");
    eventually("every move being saved", || home.number("SELECT length FROM runs") == 6);
}

#[test]
fn a_look_at_a_save_with_other_settings_costs_the_open_game_nothing() {
    let home = Home::new();
    home.write("settings.toml", NO_WAIT);
    let mut playing = home.play("zombie");
    playing.send(" b").see("Day 2");
    home.write("settings.toml", "zombie.reveal = 50");
    home.play("zombie --continue").see("Day 2").send("\x03").assert_restored();
    assert!(home.run("zombie --continue --plain").out.contains("Day 2"));
    assert!(!playing.send(" bgy").see("Play again").settle().shows("Not ranked"));
    assert_eq!((home.scores("").len(), home.number("SELECT count(*) FROM runs")), (1, 1));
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

#[test]
fn an_untouched_raid_and_any_number_of_empty_retries_leave_nothing() {
    let home = Home::new();
    let mut raid = home.play(EASY_RAID);
    raid.see("Physical").send(DOWN);
    raid.quit();
    let mut pty = home.play("tetris --mode marathon");
    for keys in ["", LEFT] {
        pty.see("Score").send(keys);
        eventually("an autosave", || home.number("SELECT count(*) FROM runs") == 1);
        let saved = home.number("SELECT id FROM runs");
        pty.send("r");
        eventually("its going", || home.number(&format!("SELECT count(*) FROM runs WHERE id = {saved}")) == 0);
    }
    assert_eq!(home.number("SELECT count(*) FROM runs WHERE game = 'raid'"), 0);
}

#[test]
fn a_chosen_seed_is_listed_with_a_mark_and_is_no_personal_best_even_after_a_break() {
    let home = Home::new();
    home.play("raid --boss-hp 300 --hp 170 --name X --seed 61").send("2111").see("250/300");
    home.play("raid --continue").send("21112111211121112111").see("Victory").see("its seed was chosen");
    home.play(EASY_RAID).send(WINNING_KEYS).see("New personal best");
    let listed: Vec<_> = home
        .scores("")
        .iter()
        .map(|result| json!([result["score"], result["ranked"], result["chosen_seed"]]))
        .collect();
    assert_eq!(listed, [json!([100, true, false]), json!([300, false, true])]);
    assert!(home.run("scores").out.contains("chosen seed"));
}

#[test]
fn a_new_game_under_older_rules_is_not_ranked_and_an_old_result_keeps_its_place_with_a_mark() {
    let home = Home::with_fixtures("3/career");
    for options in ["--rules 1", "--rules 1 --daily"] {
        home.play(&format!("tetris --mode classic {options}")).see("Unranked").send(TOP_OUT).see("older");
    }
    assert!(!home.play("tetris --mode classic").send(TOP_OUT).see("Play again").shows("Not ranked"));
    let classic = home.scores("tetris --all").into_iter().filter(|result| result["mode"] == "classic");
    let listed: Vec<_> = classic.map(|result| json!([result["rules"], result["ranked"]])).collect();
    assert_eq!(json!(listed), json!([[1, true], [2, true], [1, false], [1, false]]));
    assert_eq!(home.run("scores tetris").out.matches("rules 1").count(), 1);
    home.play("").pick("High scores").see("rules 1");
}

#[test]
fn a_first_loss_is_no_personal_best_and_a_better_loss_is() {
    let home = Home::new();
    for (keys, is_best) in [(" bgy", false), (" b bgy", true)] {
        home.write("settings.toml", NO_WAIT);
        assert_eq!(home.play("zombie").send(keys).see("Play again").settle().shows("personal best"), is_best);
    }
}

#[test]
fn what_a_later_release_saved_is_refused_by_name_everywhere_and_kept() {
    for (known, later, reason) in [
        ("rules 1", "rules 99", "rules version 99"),
        ("option hp", "option luck 9\noption hp", "no option 'luck'"),
        ("mode classic", "mode odyssey", "no mode 'odyssey'"),
    ] {
        let home = Home::new();
        home.play(EASY_RAID).send(WINNING_KEYS).see("Victory");
        home.play(EASY_RAID).send("1").see("90/100");
        home.run("replay export 1 known.replay");
        home.write("later.replay", home.read("known.replay").replace(known, later));
        home.store().execute("UPDATE runs SET setup = replace(setup, ?, ?)", [known, later]).unwrap();
        let runs = || {
            home.store().query_row(
                "SELECT json_group_array(json_array(setup, lease, length, clock)) FROM runs",
                [],
                |row| row.get::<_, String>(0),
            )
        };
        let before = runs();

        for command in
            ["raid --continue", "replay export 1 out", "replay verify later.replay", "replay watch later.replay"]
        {
            let mut pty = Pty::start(&home, &Home::line(command), (200, 24));
            assert!(pty.exit_status() != 0 && pty.shows(reason), "{command}: {}", pty.text());
        }
        home.play("").pick("Continue Raid").see(reason);
        home.play("").pick("Saved games").see("cannot open it").send("\r").see(reason);
        home.play("").pick("High scores").see("Victory").send("\r").see(reason);
        assert_eq!(runs(), before);
    }
}
