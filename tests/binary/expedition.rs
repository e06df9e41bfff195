//! Raid's expedition: its script, its ladder and collection, and the shared machinery.

use serde_json::{Value, json};

use crate::support::*;

const EXPEDITION: &str = "raid --mode expedition --name Kim --hp 130";
/// The keys that win on seed 11, which the built-in player found. A `t` stands for Tab.
const WIN: &str = "\
    221t231t1231123141231413121143253415321145635141262137436581341651141322224652354612224125126t453265214652113465\
    31654236514246532546213654222124652365232465281265142652346524126213326542836524365332212216t4523652324653162132\
    2165234652422346572324653265142414653265122564526351465233412325645263246521441654522261231tt254t6tt52t378564532\
    tt5425";

fn script(arguments: &str, commands: &str) -> Vec<Value> {
    Home::new().pipe(&format!("script {EXPEDITION} --seed 8 {arguments}"), commands.replace(',', "\n")).json()
}

/// The same win as lines for `--plain`, where a target is chosen by an answer of its own.
fn winning_lines() -> Vec<String> {
    let replay = String::from_utf8(fixtures("5").remove("raid-expedition.replay").unwrap()).unwrap();
    let moves = replay.lines().filter(|line| line.starts_with(|first: char| first.is_ascii_digit()));
    let actions: Vec<&str> = moves.map(|line| line.split_once(' ').unwrap().1).collect();
    let states = Home::new().pipe(&format!("script {EXPEDITION} --seed 11"), actions.join("\n")).json();
    let lines = |(action, state): (&str, Value)| match action.split_once("-at-") {
        Some((play, number)) => format!("aim-{number}\n{play}\n"),
        None if state["enemies"].as_array().unwrap().len() > 1 => {
            format!("aim-{}\n{action}\n", state["enemies"][0]["number"])
        }
        None => format!("{action}\n"),
    };
    actions.into_iter().zip(states).map(lines).collect()
}

#[test]
fn a_script_is_told_what_each_skill_will_do_and_the_skill_does_it() {
    let states = script("", "choose-savings,1,use-guard,USE strike");
    assert_eq!(
        [&states[0]["stop"], &states[1]["stop"], &states[1]["gold"]],
        [&json!("event"), &json!("fork"), &json!(110)]
    );
    assert_eq!(states[1]["map"].as_array().unwrap().last().unwrap()["room"], "boss");
    let (before, after) = (&states[3], &states[4]);
    assert_eq!(before["offers"], json!(["use-strike", "use-smite"]));
    let figure = |value: &Value| value.as_i64().unwrap();
    let (promise, lost) =
        (&before["choices"]["use-strike"], |field: &str| figure(&before[field]) - figure(&after[field]));
    assert_eq!([lost("boss_hp"), figure(&promise["deal"])], [11, 11]);
    assert!((figure(&promise["take"]["least"])..=figure(&promise["take"]["most"])).contains(&lost("hp")));
}

#[test]
fn a_script_sees_each_enemy_of_a_group_and_can_aim_at_any_that_stands() {
    let commands = "choose-savings\n1\nuse-smite-at-2\nuse-strike-at-2\nuse-strike-at-3\nuse-strike-at-1\n";
    let states = Home::new().pipe(&format!("script {EXPEDITION} --seed 11"), commands).json();
    let field = |state: &Value, name: &str| -> Value {
        state["enemies"].as_array().unwrap().iter().map(|enemy| enemy[name].clone()).collect()
    };
    assert_eq!(field(&states[2], "id"), json!(["crab", "midges", "nixie"]));
    assert_eq!([&states[2]["boss"], &states[2]["boss_hp"]], [&json!("crab"), &states[2]["enemies"][0]["hp"]]);
    assert_eq!(field(&states[3], "number"), json!([1, 3]));
    assert!(states[4]["error"].as_str().unwrap().contains("not open now"));
    assert!(states[5]["error"].is_null() && states[6]["error"].is_null() && states[6]["potions"] == json!([]));
}

#[test]
fn the_camp_remembers_the_name_and_the_split() {
    let home = Home::new();
    home.pipe("--plain", "expedition\n1\nLee\n150 50\n3\n");
    assert!(home.pipe("--plain", "expedition\n1\n").out.contains("Lee: HP 150 of 150"));
    assert!(home.pipe("--plain", "expedition\nnew\n1\nAnn\n\n").out.contains("Ann: HP 130 of 130"));
    let mut screen = home.play("");
    screen.pick("3  Raid").see("Gauntlet").pick("Expedition").see("Lee · 150,50");
    screen.send("\r").see("The Last Gate").see("150/150");
}

#[test]
fn a_bad_command_names_its_cause_and_changes_nothing() {
    let states = script("", "3,1,use-guard,use-guard,dance,take-acid,state");
    for (answer, cause) in states[4..7].iter().zip(["its wait has 2 to go", "unknown command", "not open now"]) {
        let error = answer["error"].as_str().unwrap();
        assert!(error.contains(cause) && error.contains("use-smite (2), give-up"), "{error}");
    }
    assert_eq!(states[7], states[3]);
}

#[test]
fn a_script_may_name_any_level_and_class_and_a_bad_one_is_named() {
    let state = &script("--level 10 --class Mage", "")[0];
    assert_eq!([&state["level"], &state["class"], &state["rules"]], [&json!(10), &json!("mage"), &json!(3)]);
    for (arguments, cause) in [
        ("--mode expedition --level 11", "0 to 10"),
        ("--mode expedition --class cook", "knight, rogue, mage"),
        ("--mode expedition --boss-hp 100", "boss-hp"),
        ("--mode expedition --rolls 1", "rolls"),
        ("--mode expedition --rules 1", "rules"),
        ("--mode expedition --daily --class mage", "as knight"),
        ("--level 1", "level"),
        ("--mode gauntlet --class mage", "class"),
    ] {
        Home::new().assert_refuses(&format!("script raid {arguments}"), cause);
    }
}

#[test]
fn a_win_opens_a_level_and_a_class_and_fills_the_bestiary_and_its_replay_stands_alone() {
    let home = Home::new();
    for (locked, cause) in [("--level 1", "Win level 0"), ("--class rogue", "opens at 35 finds")] {
        home.assert_refuses(&format!("{EXPEDITION} {locked} --plain"), cause);
    }
    let mut pty = home.play(&format!("{EXPEDITION} --seed 11"));
    pty.see("The Last Gate")
        .send(WIN.replace('t', "\t"))
        .see("Victory")
        .see("The road led past")
        .see("Score 2,550")
        .see("Unlocked: Rogue!")
        .see("Next level");
    pty.send(ESC).see("1 / 10").send("r").see("Name").send("Lee\r150,50\r").see("Level 1").send("31").see("Turn 1");
    pty.send(ESC).pick("Give up").send("y").see("Gave up").send(ESC).see("Runs 2, wins 1").see("1 / 10");
    pty.send("\t").see("Bestiary").see("Act 1, Common, HP");
    pty.quit();

    let results = home.scores("--all");
    let harder = results.iter().find(|result| result["ending"] == "gave_up").unwrap();
    assert!(home.shown_to_a_stranger(harder).contains("Room 1: Fight"));
}

#[test]
fn a_win_leads_straight_on_to_the_next_level_with_the_same_hero() {
    let game = "raid --mode expedition --seed 11 --plain";
    let said = Home::new().pipe(game, format!("Lee\n\n{}n\n", winning_lines().concat())).out;
    let next = said.split_once("Victory").unwrap().1;
    assert!(next.contains("Level 1") && next.contains("Lee: HP 130 of 130"), "{next}");
}

#[test]
fn a_run_is_continued_in_the_middle_of_a_fight_on_a_screen_or_in_lines() {
    let home = Home::new();
    let mut pty = home.play(&format!("{EXPEDITION} --seed 8"));
    pty.see("The Last Gate").send("313").see("ready in 2");
    pty.quit();
    assert!(home.pipe("raid --continue --plain", "1\n").out.contains("Turn 3."));
    let mut pty = home.play("raid --continue");
    pty.see("Turn 3").see("ready in 1").send("m").see("Sunken Marsh").send("o").see("You used Guard");
}

#[test]
fn the_daily_game_is_the_same_for_a_veteran_and_is_ranked_unless_it_had_a_hint() {
    let [novice, veteran] = [Home::new(), Home::new()];
    assert!(veteran.pipe(&format!("{EXPEDITION} --seed 11 --plain"), winning_lines().concat()).out.contains("Victory"));
    let daily = |home: &Home, input: &str| home.pipe(&format!("{EXPEDITION} --daily --plain"), input).out;
    let [first, second] = [&novice, &veteran].map(|home| daily(home, "3\n1\ni\n"));
    assert!(first == second && first.contains("Hint: "), "{first}\n{second}");
    assert!(novice.pipe("raid --continue --plain", "g\ny\n").out.contains("it had a hint"));
    assert!(!daily(&novice, "3\n1\ng\ny\n").contains("Not ranked"));
    assert_eq!(novice.scores("").iter().map(|result| &result["score"]).collect::<Vec<_>>(), [10]);
}

#[test]
fn the_camp_and_a_run_read_as_designed_in_lines() {
    let [english, korean] = ["en", "ko"].map(|lang| {
        let home = Home::new();
        let talk = |arguments: &str, input: &str| home.pipe(&format!("--plain --lang {lang} {arguments}"), input).out;
        let opening = winning_lines()[..5].concat();
        let run = talk(&format!("{EXPEDITION} --seed 11"), &format!("{opening}d\n9\nhere 1\nkit\ng\ny\n"));
        run + &talk("", "raid expedition\nlevel 1\nrogue\nbestiary\nbestiary 1\nm\n")
    });
    assert!(english.is_ascii());
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("plain_expedition", without_waits(&format!("{english}\n{korean}")));
    });
}
