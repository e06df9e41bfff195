//! The Tetris Bot Protocol: the engine, matches, and engines as opponents, well behaved or not.

use std::process::{Child, Stdio};

use rustix::process::{Pid, Signal};
use serde_json::{Value, json};

use crate::support::*;

const HELLO: &str = r#"echo '{"type":"info","name":"Mock\u001b[31m"}'; echo '{"type":"ready"}'"#;

fn ours() -> String {
    format!("--bot \"'{SAMPAN}' bot\"")
}

/// An engine that runs `script`, with a child of its own that would outlive it.
fn mock(home: &Home, script: &str) -> String {
    home.write("mock.sh", format!("sleep 60 >/dev/null & echo $$ $! >>pids\n{script}"));
    "--bot 'sh mock.sh'".into()
}

fn answering(moves: Value) -> String {
    answering_with(json!({"type": "suggestion", "moves": moves}))
}

fn answering_with(answer: Value) -> String {
    format!("{HELLO}; while read line; do case $line in *suggest*) echo '{answer}';; esac; done")
}

/// None once it has gone.
fn is_in_state(pid: &str, state: &str) -> Option<bool> {
    Some(std::fs::read_to_string(format!("/proc/{pid}/stat")).ok()?.contains(&format!(") {state} ")))
}

fn assert_nothing_is_left(home: &Home) {
    for pid in home.read("pids").split_whitespace() {
        eventually("the engine's end", || is_in_state(pid, "Z") != Some(false));
    }
}

fn in_the_background(home: &Home, arguments: &str) -> Child {
    home.command(&Home::line(arguments)).stderr(Stdio::null()).spawn().unwrap()
}

fn interrupt(mut running: Child) {
    rustix::process::kill_process(Pid::from_child(&running), Signal::INT).ok();
    assert_eq!(running.wait().unwrap().code(), Some(2));
}

/// `rows` are from the floor up.
fn start(rows: &[&str], hold: Value, queue: &str) -> Value {
    let row =
        |y: usize| rows.get(y).unwrap_or(&"..........").chars().map(|cell| (cell == '#').then_some("G")).collect();
    let board: Vec<Vec<Option<&str>>> = (0..40).map(row).collect();
    let queue: Vec<String> = queue.chars().map(String::from).collect();
    json!({"type": "start", "board": board, "hold": hold, "queue": queue, "combo": 0, "back_to_back": false, "new": 1})
}

fn piece(kind: &str, orientation: &str, (x, y): (i32, i32), spin: &str) -> Value {
    json!({"location": {"type": kind, "orientation": orientation, "x": x, "y": y}, "spin": spin})
}

#[test]
fn the_engine_follows_a_game_and_suggests_a_spin() {
    let spin = piece("T", "south", (4, 1), "full");
    let messages = [
        json!({"type": "rules", "randomizer": "something new"}),
        json!({"type": "something new"}),
        start(&["####.#####", "###...##..", "####......"], Value::Null, "O"),
        json!({"type": "play", "move": piece("O", "north", (8, 1), "none")}),
        json!({"type": "new_piece", "piece": "T"}),
        json!({"type": "suggest"}),
        json!({"type": "stop"}),
        json!({"type": "suggest"}),
        json!({"type": "quit"}),
        json!({"type": "rules"}),
    ];
    let clean: String = messages.iter().map(|message| format!("{message}\n")).collect();
    for input in [format!("\u{feff}{}", clean.replace('\n', " \r\n\r\n")), clean] {
        let ran = Home::new().pipe("bot --think-ms 5", input);
        let [info, ready, suggestion, nothing] = &ran.json()[..] else { panic!("{}", ran.out) };
        assert_eq!(
            (&info["type"], &info["name"], ready),
            (&json!("info"), &json!("Sampan"), &json!({"type": "ready"}))
        );
        assert_eq!((&suggestion["moves"], &nothing["moves"]), (&json!([spin]), &json!([])));
        assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    }
}

#[test]
fn the_engine_names_bad_input_and_goes_on() {
    let outside = json!({"type": "play", "move": piece("I", "east", (-32768, 32767), "none")});
    let game = start(&[], json!("T"), "I");
    let ran = Home::new().pipe("bot", format!("hello\n{game}\n{outside}\n{game}\n{}\n", json!({"type": "suggest"})));
    assert!(ran.err.contains("not a message") && ran.err.contains("cannot be played"), "{}", ran.err);
    assert_eq!(ran.json()[1]["moves"].as_array().unwrap().len(), 1);
    let ran = Home::new().pipe("bot", "x".repeat(2 << 20));
    assert!(ran.status == 2 && ran.err.contains("over the limit"));
}

#[test]
fn a_match_tells_the_bag_goes_on_by_play_and_starts_afresh_after_garbage() {
    let home = Home::new();
    let spy = mock(&home, &format!("tee -a heard | '{SAMPAN}' bot"));
    let report = &home.run(&format!("match {} {spy} --games 2 --think-ms 1 --pieces 60 --json", ours())).json()[0];
    let count = |figure: &Value| figure.as_u64().unwrap();
    assert_eq!(count(&report["wins"][0]) + count(&report["wins"][1]) + count(&report["draws"]), 2);
    assert_eq!(report["names"], json!(["Sampan", "Sampan"]));

    let heard: Vec<Value> = home.read("heard").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let kinds: Vec<&str> = heard.iter().map(|message| message["type"].as_str().unwrap()).collect();
    assert_eq!(
        (&heard[0]["randomizer"], &kinds[..5]),
        (&json!("seven_bag"), &["rules", "start", "suggest", "play", "new_piece"][..])
    );
    assert_eq!(heard[1]["randomizer"]["bag_state"].as_array().unwrap().len(), 1);
    let restarts: Vec<&Value> =
        heard.windows(2).filter(|pair| pair[0]["type"] == "stop").map(|pair| &pair[1]).collect();
    assert!(!restarts.is_empty() && restarts.iter().all(|start| start["board"][0].to_string().contains('G')));
    assert_eq!(heard.iter().filter(|message| **message == heard[1]).count(), 2, "both games have the one deal");
    assert_nothing_is_left(&home);
}

#[test]
fn an_engine_that_misbehaves_forfeits_with_the_reason_and_leaves_nothing_behind() {
    let in_the_air =
        answering(json!(["I", "O", "T", "S", "Z", "J", "L"].map(|kind| piece(kind, "north", (4, 9), "none"))));
    for (script, reason) in [
        (format!("{HELLO}; trap '' TERM; sleep 60"), "did not answer"),
        (format!("{HELLO}; read line"), "has exited"),
        (format!(r#"{HELLO}; yes '{{"type":"chatter"}}'"#), "flooded"),
        ("cat /dev/zero".into(), "flooded"),
        (format!("{HELLO}; echo thinking; sleep 60"), "not of the protocol"),
        (r#"echo '{"type":"error","reason":"unsupported_rules"}'"#.into(), "refused the rules"),
        (answering(json!([])), "no move"),
        (answering(json!(null)), "no move"),
        (answering(json!(["pass"])), "impossible"),
        (in_the_air, "impossible"),
    ] {
        let home = Home::new();
        let ran = home.run(&format!("match {} {} --games 1 --think-ms 1 --json", mock(&home, &script), ours()));
        assert!(ran.err.contains(reason) && !ran.err.contains('\x1b'), "{reason}: {}", ran.err);
        assert_eq!((&ran.json()[0]["wins"], &ran.json()[0]["forfeits"]), (&json!([0, 1]), &json!([1, 0])));
        assert_nothing_is_left(&home);
    }
}

#[test]
fn an_engine_may_write_any_number_and_its_first_playable_move_is_played() {
    let on_the_floor = ["I", "O", "T", "S", "Z", "J", "L"]
        .map(|kind| json!({"location": {"type": kind, "orientation": "north", "x": 4.0, "y": 0.0}, "spin": null}));
    let unreadable = [json!(null), piece("X", "north", (4, 0), "none"), piece("T", "up", (99999, 0), "none")];
    let in_the_air = vec![piece("T", "north", (4, 9), "none"); 100];
    let moves = [&unreadable[..], &in_the_air, &on_the_floor, &unreadable].concat();
    for (info, nodes) in [(json!({"nodes": 23575.0, "nps": 1.5e6}), 23575.0), (json!("none"), 0.0)] {
        let home = Home::new();
        let engine = mock(&home, &answering_with(json!({"type": "suggestion", "moves": moves, "move_info": info})));
        let ran = home.run(&format!("match {engine} {} --alone --games 1 --pieces 1 --think-ms 1 --json", ours()));
        let seen = ["forfeits", "pieces", "nodes_per_piece"].map(|field| ran.json()[0][field][0].as_f64().unwrap());
        assert_eq!(seen, [0.0, 1.0, nodes], "{}", ran.err);
    }
}

#[test]
fn an_engine_is_paused_while_the_other_thinks_and_ends_with_an_interrupted_match() {
    let home = Home::new();
    let engine = mock(&home, &format!("exec '{SAMPAN}' bot"));
    let running = in_the_background(&home, &format!("match {engine} {engine} --think-ms 200"));
    eventually("a paused engine", || {
        let pids = std::fs::read_to_string(home.path("pids")).unwrap_or_default();
        pids.split_whitespace().any(|pid| is_in_state(pid, "T") == Some(true))
    });
    interrupt(running);
    assert_nothing_is_left(&home);
}

#[test]
fn an_interrupt_before_the_first_frame_leaves_no_engine_either() {
    let home = Home::new();
    let running = in_the_background(&home, &format!("tetris --mode versus {}", mock(&home, "sleep 1")));
    eventually("an engine", || home.path("pids").exists());
    interrupt(running);
    assert_nothing_is_left(&home);
}

#[test]
fn a_game_against_an_engine_is_unranked_and_its_replay_needs_none() {
    let home = Home::new();
    let engine = mock(&home, &format!("exec '{SAMPAN}' bot --think-ms 1"));
    let mut game = home.play(&format!("tetris --mode versus --pace 5 {engine}"));
    game.see("━ Sampan ━").see("Unranked").send(" ");
    eventually("the engine's pieces", || home.number("SELECT count(*) FROM moves WHERE action = '2:hard'") > 1);
    game.quit();
    assert_nothing_is_left(&home);

    let starts = home.read("pids");
    let mut game = home.play("tetris --continue");
    game.see("The computer stands in").send("p").send(" ".repeat(30)).see("Not ranked: a game against");
    game.quit();
    assert_eq!(home.read("pids"), starts, "a saved game starts no program");
    assert_eq!(home.run("replay export 1 exported").status, 0);
    assert!(!home.read("exported").contains("mock.sh") && home.run("replay verify exported").out.starts_with("ok: "));
}

#[test]
fn an_opponent_that_dies_forfeits_on_screen_and_one_that_hangs_goes_with_the_game() {
    let home = Home::new();
    let mut game = home.play(&format!("tetris --mode versus {}", mock(&home, HELLO)));
    game.see("Mock").send(" ").see("The engine forfeits: it has exited.").see("Victory");
    game.quit();
    let hanging = mock(&home, &format!("{HELLO}; grep -q suggest; touch asked; sleep 60"));
    let mut game = home.play(&format!("tetris --mode versus {hanging}"));
    game.see("Mock").send(" ");
    eventually("a question", || home.path("asked").exists());
    game.quit();
    assert_nothing_is_left(&home);
}

#[test]
fn bad_options_are_refused_by_name() {
    let (home, ours) = (Home::new(), ours());
    home.assert_refuses(&format!("match {ours}"), "two engines");
    home.assert_refuses(&format!("match {ours} --bot no-such-engine"), "cannot start the engine 'no-such-engine'");
    home.assert_refuses(&format!("match {ours} {ours} --games 0"), "from 1 to");
    home.assert_refuses("bot --think-ms 9999", "from 1 to 4000");
    home.assert_refuses(&format!("tetris {ours}"), "--mode versus");
    for items in ["--items on", "--queue I,T:line:0", "--hold box"] {
        home.assert_refuses(&format!("tetris --mode versus {items} {ours}"), "no item blocks");
    }
    home.assert_refuses(&format!("tetris --mode versus --difficulty easy {ours}"), "cannot be used with");
    home.assert_refuses("tetris --mode versus --bot true", "it has exited");
    home.assert_refuses(&format!("script tetris --mode versus {ours}"), "unexpected argument '--bot'");
}

#[cfg(feature = "ssh")]
#[test]
fn nobody_starts_an_engine_through_ssh() {
    let home = Home::new();
    let (server, engine) = (Server::start(&home, ""), mock(&home, HELLO));
    let mut client = server.connect().log_in("ada", None).unwrap().open(&format!("tetris --mode versus {engine}"));
    client.see("unexpected argument '--bot'");
    assert!(!home.path("pids").exists());
}

#[test]
fn tuning_moves_the_weights_alike_on_any_number_of_threads() {
    let tune = |options: &str| Home::new().run(&format!("tune --dig --games 2 --nodes 1 {options}")).out;
    let table = tune("--jobs 1");
    assert!(table.starts_with("Self::Attack => (1000, 0, 0),"), "{table}");
    assert!(table == tune("--jobs 2") && table != tune("--seed 7"));
}

#[test]
fn a_match_says_when_an_engine_takes_more_than_its_time() {
    let home = Home::new();
    let slow = mock(&home, &format!("'{SAMPAN}' bot | while read -r line; do sleep 0.1; echo \"$line\"; done"));
    let ran = home.run(&format!("match {} {slow} --alone --games 1 --pieces 2 --think-ms 1", ours()));
    assert!(ran.err.contains("B Sampan took") && ran.out.contains("rows/piece"), "{}{}", ran.err, ran.out);
}
