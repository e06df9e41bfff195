//! Each game from the menu to an ending, and the rest of the menu.

use std::time::Duration;

use crate::{support::*, *};

#[test]
fn tetris_from_the_menu_to_game_over_and_back() {
    let home = Home::new();
    let mut pty = home.play("");
    pty.see("Zombie").send("\r").see("Marathon").send([DOWN, RIGHT].concat()).see("Hard").send("\r").see("Score");
    pty.send(TOP_OUT).see("Game over").see("Play again").send("\r").see_no("Game over").see("Pieces 1");
    pty.send(ESC).see("Paused").pick("Save and leave").see("High scores").pick("Quit");
    assert_eq!(pty.exit_status(), 0);
    let result = &home.scores("")[0];
    assert_eq!([&result["mode"], &result["division"], &result["ending"]], ["classic", "hard", "topped_out"]);
}

#[test]
fn zombie_from_the_menu_to_an_ending() {
    let home = Home::new();
    home.write("settings.toml", NO_WAIT);
    let mut pty = home.play("");
    pty.see("Raid").send("2").see("Day 1").send(" b".repeat(15)).see("Days survived").see("Play again");
    pty.send(ESC).see("High scores").pick("High scores").see("Endings 1/6").see("Games 1");
    assert!(home.run("scores").out.contains("Zombie endings found, 1/6"));
}

#[test]
fn a_zombie_result_waits_with_the_old_figures_and_takes_no_other_pick() {
    let home = Home::new();
    let mut pty = home.play("zombie --deck corpse");
    pty.see("Day 1").send("\r").see("Take the whole pack").send("a2").see("You hold your breath");
    assert!(pty.shows("Day 1 ") && pty.shows("Food 3"));
    pty.see("Day 2").see("Food 5").see("Infection 21").send("\ra").see("You hold your breath");
    pty.send("g").see("Give up?").send("\r").see("Gave up").see("Days survived 1");
}

#[test]
fn raid_asks_again_after_each_bad_answer_and_plays_to_victory() {
    let home = Home::new();
    let mut pty = home.play("");
    pty.see("Tetris")
        .send("3")
        .see("Boss HP")
        .send("301\r")
        .see("[ERROR]")
        .send("19\x7f00\r")
        .see("Name")
        .see_no("[ERROR]");
    pty.send("toolong\r")
        .see("[ERROR]")
        .see("Boss HP 100")
        .send("용사김수\x1b[D철\r")
        .see("HP and MP")
        .see("용사김철수");
    pty.send("0,200\r").see("[ERROR]").send("２００，０\r").see("Physical").send("x").see("[ERROR] Press");
    pty.send("2")
        .see("[ERROR] Magic needs 30 MP")
        .send("1\r".repeat(9) + "1")
        .see("Victory")
        .see("용사김철수 felled")
        .see("in 10 turns");
}

#[test]
fn a_raid_can_fail() {
    Home::new().play("raid --boss-hp 300 --name A --mp 199 --rolls 1").see("Physical").send("2").see("Raid failed");
}

#[test]
fn every_mode_starts_from_the_menu_and_has_help() {
    let home = Home::new();
    let mut pty = home.play("");
    for mode in [
        "Tetris · Sprint",
        "Tetris · Ultra",
        "Tetris · Marathon",
        "Tetris · Versus",
        "Zombie · Nightmare",
        "Zombie · Endless",
    ] {
        let (game, title) = mode.split_once(" · ").unwrap();
        pty.see("High scores").pick(game).see(&format!("› {game} ")).pick(title);
        if title == "Versus" {
            pty.see("four-row clears").pick("Play");
        }
        pty.see(&format!("› {mode}")).see_no("Enter play");
        pty.send("?").see("Keys").send(ESC).see(&format!("› {mode}")).settle();
        if !pty.shows("Paused") {
            pty.send(ESC);
        }
        pty.see("Paused").pick("Save and leave");
    }
}

#[test]
fn the_locale_or_the_flag_chooses_korean() {
    Home::new().with("LANG", "ko_KR.UTF-8").play("").see("테트리스").send("2").see("1일째");
    Home::new().play("raid --lang ko").see("보스 HP").send("x\r").see("[ERROR] 100부터");
    Home::new().with("LANG", "ko_KR.UTF-8").play("--lang EN").see("Tetris");
}

#[test]
fn the_mouse_picks_entries_cards_and_attacks() {
    let home = Home::new();
    home.write("settings.toml", NO_WAIT);
    home.play("").click("Zombie").click("Nightmare").see("Day 1");
    home.play("zombie --deck truck").click("draw a card").click("HP +10").see("Day 2").see("HP 110");
    home.play("raid --boss-hp 100 --name A --hp 100").click("Magic").see("80/100");
}

#[test]
fn a_hint_shows_and_unranks_the_game_even_after_a_break() {
    let home = Home::new();
    let mut pty = home.play(EASY_RAID);
    pty.see("Physical").send("i").see("Unranked").until("the hint on Physical", |screen| {
        screen.text().lines().any(|line| line.contains("Physical") && line.contains("★ Hint"))
    });
    pty.quit();
    home.play("raid --continue").see("Unranked").send(WINNING_KEYS).see("Not ranked: it had a hint");
    assert_eq!((home.scores("").len(), home.scores("--all").len()), (0, 1));
}

#[test]
fn a_daily_game_is_ranked_on_its_own() {
    let home = Home::new();
    for daily in ["", "--daily"] {
        home.play(&format!("{EASY_RAID} {daily}")).see("Physical").send(WINNING_KEYS).see("New personal best");
    }
    assert_eq!(home.scores("raid").iter().filter(|result| result["daily"].is_string()).count(), 1);
    home.play("").pick("High scores").see("daily 2").send(RIGHT).see("◂ Classic ▸");
}

#[test]
fn todays_game_is_played_by_mouse_or_in_lines_and_its_result_is_copied() {
    let home = Home::new();
    let mut pty = home.play("");
    pty.click("Today").see("Streak: 0 days").click("Zombie ·").see("Daily").send("g").see("Give up").send("y");
    pty.see("Streak: 1 day").listen(Duration::from_millis(800));
    pty.click("Share").see("Copied").until("the clipboard's sequence", |screen| screen.raw_text().contains("\x1b]52;"));

    let lines = home.pipe("--plain", "today\nshare\ntoday 1\nTODAY Raid\n").out;
    for words in ["Streak: 1 day.", "You: 0", "\nSampan 2", "\nZombie, ", "Tetris needs a screen", "Name?"] {
        assert!(lines.contains(words), "{words}:\n{lines}");
    }
}

#[test]
fn any_daily_result_can_be_shared_in_lines_and_a_later_try_says_so() {
    let lines = Home::new().pipe("zombie --mode endless --daily --plain", "g\ny\nr\ng\ny\nshare\n").out;
    assert!(lines.contains("\nZombie, Endless: 0 days\nStreak: 1 day\nTry no. 2\n"), "{lines}");
}

#[test]
fn a_race_has_its_pace_keys_and_faults_in_the_json() {
    let home = Home::new();
    let mut pty = home.play("tetris --mode sprint --seed 1");
    pty.see("0/40").send([LEFT, RIGHT, &" ".repeat(20)].concat()).see("Game over");
    let result = &home.scores("")[0];
    let pieces = result["details"]["pieces"].as_f64().unwrap();
    let keys_a_piece = result["rates"]["keys_per_piece"].as_f64().unwrap();
    assert!(
        (keys_a_piece - (pieces + 2.0) / pieces).abs() < 0.01 && result["rates"]["finesse_faults"] == 1,
        "{result}"
    );
    assert!(result["rates"].get("pieces_per_second").is_some() && home.run("scores").out.contains("History: x"));
}

#[test]
fn a_games_own_options_come_before_those_of_every_command() {
    let help = Home::new().run("tetris --help").out;
    let (own, shared) = help.split_once("Options of every command").unwrap();
    assert!(own.contains("--difficulty") && !own.contains("--lang") && shared.contains("--lang"), "{help}");
}

#[test]
fn one_key_retries_and_keeps_no_false_start() {
    let home = Home::new();
    let mut pty = home.play("tetris --mode sprint --seed 1");
    pty.see("0/40").send("  ").until("a stack", |screen| screen.blocks().len() == 12);
    pty.send("r").until("an empty field", |screen| screen.blocks().len() == 4);
    pty.quit();
    assert!(home.number("SELECT count(*) FROM runs") == 0 && pty.raw_text().contains("dropped"));
    home.play("tetris").see("Score").send(" r").see("under Saved games");
    assert_eq!(home.number("SELECT count(*) FROM moves"), 1);
}

#[test]
fn the_demo_plays_each_game_by_itself() {
    let home = Home::new();
    let mut pty = home.play("");
    pty.pick("Demo")
        .see("The computer is playing")
        .see("Pieces 3")
        .send("\t")
        .see("Deck: 19 left")
        .send("\t")
        .see("80/100");
    assert_eq!(home.number("SELECT count(*) FROM runs"), 0);
}

#[test]
fn a_hint_comes_from_another_thread_in_every_game() {
    let home = Home::new();
    home.play("tetris").see("Score").send("i").see("<>");
    home.play("zombie").send(" i").see("★ Hint");
}
