//! Zombie's campaign: its script, its ladder and collection, and the shared machinery.

use serde_json::{Value, json};

use crate::{support::*, *};

const CAMPAIGN: &str = "zombie --mode campaign";
/// The places and choices that win on seed 26, which the built-in player found.
const WIN: &str = "babaaacaabbaacaaababcabbcccbccbababccaacaacababbca";
/// The same for seed 25.
const OTHER_WIN: &str = "bbabcbbacabacbcbcbbacaabcabbcabbcbaabaacabcbacaaca";

fn script(arguments: &str, commands: &str) -> Vec<Value> {
    Home::new().pipe(&format!("script {CAMPAIGN} --seed 7 {arguments}"), commands.replace(',', "\n")).json()
}

fn lines(picks: &str) -> String {
    picks.chars().map(|pick| format!("{pick}\n")).collect()
}

#[test]
fn a_script_is_told_what_each_choice_does_and_the_choice_does_it() {
    let states = script("--deck dog,wedding", "a");
    let sure = json!({"chance": 100, "effect": {"food": -2}, "gains": "dog", "loses": null, "adds": "dog-digs",
        "removes": null, "closes": null, "puts_off": false, "ends": null});
    assert_eq!(states[0]["choices"]["a"], json!({"kind": null, "lacks": null, "outcomes": [sure]}));
    let next = &states[1];
    assert_eq!([&next["food"], &next["rules"], &next["things"]], [&json!(3), &json!(3), &json!(["dog", "bicycle"])]);
    assert_eq!(next["coming"][0], json!({"day": 5, "card": "dog-digs"}));
    let gamble = &next["choices"]["a"]["outcomes"];
    assert_eq!([&gamble[0]["chance"], &gamble[1]["chance"], &gamble[1]["effect"]["hp"]], [70, 30, -15]);
}

#[test]
fn a_script_picks_a_place_in_the_morning_and_then_a_choice() {
    let states = script("", "c,a,give-up");
    let [morning, card, next, over] = [0, 1, 2, 3].map(|line| &states[line]);
    assert_eq!([&morning["stop"], &morning["card"]], [&json!("morning"), &Value::Null]);
    assert_eq!(morning["offers"], json!(["a", "b", "c"]));
    assert_eq!([&card["stop"], &card["place"], &card["day"]], [&json!("card"), &morning["places"][2], &json!(1)]);
    assert_eq!([&next["stop"], &next["day"], &over["stop"]], [&json!("morning"), &json!(2), &Value::Null]);
}

#[test]
fn a_third_choice_is_refused_to_one_who_lacks_it() {
    let states = script("--deck vending,parcel", "c,b,c");
    assert!(states[1]["error"].is_string(), "{states:?}");
    assert_eq!([&states[2]["offers"], &states[3]["day"]], [&json!(["a", "b", "c"]), &json!(3)]);
}

#[test]
fn nothing_is_promised_that_would_not_happen() {
    let again = &script("--deck dog,dog-digs,dog", "a,a")[2]["choices"]["a"]["outcomes"][0];
    assert_eq!([&again["gains"], &again["adds"]], [&Value::Null; 2]);
    let said = Home::new().pipe(&format!("{CAMPAIGN} --plain --deck dog"), "a\ndeck 1\n").out;
    assert!(said.contains("Later: Captain's owner"), "{said}");
}

#[test]
fn a_choice_warns_of_a_risk_to_the_game_or_to_a_companion() {
    for (deck, picks, warning) in [
        ("grey-inch,blood-bank,taps,looters", "aaa", "50% to lose the game"),
        ("dog,hotline,bridge,bedsheets,vet", "aaaa", "No food: Biscuit leaves"),
    ] {
        let said = Home::new().pipe(&format!("{CAMPAIGN} --plain --deck {deck}"), lines(picks)).out;
        assert_eq!(said.matches(warning).count(), if deck.ends_with("vet") { 3 } else { 1 }, "{said}");
    }
}

#[test]
fn to_delete_a_win_keeps_its_level_its_finds_and_its_ending() {
    let home = Home::new();
    home.pipe(&format!("{CAMPAIGN} --seed 26 --plain"), lines(WIN));
    let camp = || home.pipe("--plain", "zombie campaign\n").out;
    let before = camp();
    assert!(before.contains("Runs 1, wins 1") && before.contains("start at level 1"), "{before}");
    home.play("").pick("High scores").see("Rescued").send("\x1b[3~y").see("No results here");
    assert_eq!((camp(), home.number("SELECT count(*) FROM runs")), (before, 0));
    assert!(home.run("scores").out.contains("endings found, 1/6: Rescued"));
}

#[test]
fn a_closed_choice_is_no_offer() {
    let states = script("--deck ferryman", "a,2,1");
    assert_eq!([&states[0]["offers"], &states[0]["choices"]["a"]["lacks"]], [&json!(["b"]), &json!({"has": "whisky"})]);
    assert!(states[1..3].iter().all(|state| state["error"].as_str().unwrap().contains("closed")), "{states:?}");
    assert_eq!(states[3]["day"], 2);
}

#[test]
fn a_script_may_name_any_level_and_background_and_a_bad_one_is_named() {
    let state = &script("--level 10 --background Nurse", "")[0];
    assert_eq!([&state["level"], &state["background"], &state["hp"]], [&json!(10), &json!("nurse"), &json!(80)]);
    for (arguments, cause) in [
        ("--mode campaign --level 11", "0 to 10"),
        ("--mode campaign --background cook", "courier, nurse"),
        ("--mode campaign --deck corpse", "corner-shop"),
        ("--mode campaign --rules 1", "rules"),
        ("--mode campaign --daily --background nurse", "as courier"),
        ("--level 1", "level"),
        ("--mode nightmare --background nurse", "background"),
    ] {
        Home::new().assert_refuses(&format!("script zombie {arguments}"), cause);
    }
}

#[test]
fn a_win_opens_the_next_level_and_fills_the_collection_and_its_replay_stands_alone() {
    let home = Home::new();
    home.write("settings.toml", NO_WAIT);
    for (locked, cause) in [("--level 1", "Win level 0"), ("--background nurse", "opens at 35 finds")] {
        home.assert_refuses(&format!("{CAMPAIGN} {locked} --plain"), cause);
    }
    let mut pty = home.play(&format!("{CAMPAIGN} --seed 26"));
    pty.see("Day 1")
        .send(WIN)
        .see("Next level")
        .see("New finds")
        .send(ESC)
        .see("1 / 10")
        .send("\r")
        .see("Level 1, act 1");
    pty.send("bb").see("Day 2").send("gy").see("Gave up").send(ESC).see("Runs 2, wins 1").see("1 / 10");
    pty.send("\t").see("Endings 2/40");
    pty.quit();

    let results = home.scores("--all");
    let harder = results.iter().find(|result| result["ending"] == "gave_up").unwrap();
    assert!(home.shown_to_a_stranger(harder).contains("Level 1, act 1"));
}

#[test]
fn a_win_leads_straight_on_to_the_next_level() {
    let said = Home::new().pipe(&format!("{CAMPAIGN} --seed 26 --plain"), lines(WIN) + "n\n").out;
    assert!(said.split_once("Rescued").unwrap().1.contains("Level 1, act 1"), "{said}");
}

#[test]
fn practice_opens_nothing() {
    let home = Home::new();
    assert!(home.pipe(&format!("{CAMPAIGN} --plain --deck landing"), "a\n").out.contains("Rescued"));
    assert_eq!(home.run(&format!("{CAMPAIGN} --plain --level 1")).status, 2);
}

#[test]
fn a_key_skips_the_wait_and_a_run_is_continued_with_its_pack_and_log() {
    let home = Home::new();
    home.write("settings.toml", "zombie.reveal = 10000");
    let mut pty = home.play(&format!("{CAMPAIGN} --deck dog,wedding"));
    pty.see("Day 1").send("\r").see("Share your supper").send("1").see("You call him");
    pty.send("\r").see("cold store").send("1").see("hold your breath").send("\r").see("Day 3");
    pty.quit();
    assert_eq!(home.actions(1).iter().filter(|action| *action == "skip").count(), 1);
    let mut pty = home.play("zombie --continue");
    pty.see("Day 3").send("e").see("smell a tin").send(LEFT).see("A stray").see("Go for the cold store");
}

#[test]
fn the_daily_game_is_the_same_for_a_veteran_and_takes_a_hint() {
    let [novice, veteran] = [Home::new(), Home::new()];
    veteran.pipe(&format!("{CAMPAIGN} --seed 26 --plain"), lines(WIN));
    let [first, second] = [&novice, &veteran].map(|home| home.pipe(&format!("{CAMPAIGN} --daily --plain"), "i\n").out);
    assert!(first == second && first.contains("Hint: "), "{first}\n{second}");
}

#[test]
fn the_camp_and_a_run_read_as_designed_in_lines() {
    let [english, korean] = ["en", "ko"].map(|lang| {
        let home = Home::new();
        let talk = |arguments: &str, input: &str| home.pipe(&format!("--plain --lang {lang} {arguments}"), input).out;
        let run = talk(&format!("{CAMPAIGN} --seed 7 --deck dog,ferryman,wedding"), "1\n1\n2\npack\npack 1\ng\ny\n");
        talk(&format!("{CAMPAIGN} --seed 26"), &lines(WIN));
        run + &talk("", "zombie campaign\nlevel 2\nlevel 1\n4\nendings\nendings 1\nm\n")
    });
    assert!(english.is_ascii());
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("plain_campaign", without_waits(&format!("{english}\n{korean}")));
    });
}

#[test]
fn a_result_tells_of_new_finds_and_what_they_unlock_only_once() {
    let home = Home::new();
    let play = |seed: u64, picks: &str| home.pipe(&format!("{CAMPAIGN} --seed {seed} --plain"), lines(picks)).out;
    let [first, again, other] = [play(26, WIN), play(26, WIN), play(25, OTHER_WIN)];
    assert!(first.contains("New finds: 32.\n"), "{first}");
    assert!(again.contains("Rescued") && !again.contains("New finds"), "{again}");
    assert!(other.contains("Unlocked: Nurse!"), "{other}");
}

#[test]
fn a_day_tells_of_powers_that_come_and_go() {
    let said = Home::new().pipe(&format!("{CAMPAIGN} --seed 26 --plain"), lines(WIN)).out;
    let later = said.split_once("Fever: Get Their scent").expect(&said).1;
    assert!(later.contains("Fever: Lose Their scent"), "{said}");
}

#[test]
fn a_choice_that_hunger_would_make_fatal_says_so() {
    let deck = ["hotline"; 14].join(",");
    let said = Home::new().pipe(&format!("{CAMPAIGN} --plain --deck {deck}"), lines(&"b".repeat(14))).out;
    assert!(said.contains("You would starve tonight."), "{said}");
}
