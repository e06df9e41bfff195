//! Times long games, a large store and an upgrade, through the real binary and from its start, and weighs stored games.
//!
//!     cargo bench --bench store

#[path = "../tests/support/mod.rs"]
mod support;

use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use rusqlite::params;
use support::*;

const SETUP: &str = "game tetris\nrules 1\nmode items\nseed 1\n";
const REPEATS: usize = 9;
const HOUR: i64 = 3_600_000;

struct Game {
    moves: Vec<(i64, String)>,
    clock: i64,
    score: i64,
}

/// The built-in player at about two pieces a second.
fn play_for(hours: i64) -> Game {
    let states = Home::new().pipe("script tetris --seed 1", "auto\nwait 450\n".repeat(8000 * hours as usize)).out;
    let mut game = Game { moves: Vec::new(), clock: 0, score: 0 };
    for state in states.lines().flat_map(serde_json::from_str::<serde_json::Value>) {
        let actions = state["actions"].as_array().into_iter().flatten().filter_map(|action| action.as_str());
        game.moves.extend(actions.map(|action| (game.clock, action.to_string())));
        [game.clock, game.score] = ["time_ms", "score"].map(|field| state[field].as_i64().expect("the player lasts"));
        if game.clock >= hours * HOUR {
            break;
        }
    }
    game
}

fn report(what: &str, mut measure: impl FnMut() -> Duration) {
    println!("{what:52}{:8.1} ms", percentile(50, (0..REPEATS).map(|_| milliseconds(measure()))));
}

fn time_to_show(home: &Home, arguments: &str, text: &str) -> Duration {
    let mut pty = home.play(arguments);
    pty.see(text);
    let time = pty.started.elapsed();
    pty.quit();
    time
}

fn time_of_key(screen: &mut Screen, key: &str, text: &str) -> Duration {
    let pressed = Instant::now();
    screen.send(key).see(text);
    pressed.elapsed()
}

fn long_game(hours: i64) -> rusqlite::Result<()> {
    let (home, Game { moves, clock, score }) = (Home::new(), play_for(hours));
    let lines: String = moves.iter().map(|(at, action)| format!("{at} {action}\n")).collect();
    home.write(
        "long.replay",
        format!("sampan-replay 1\n{SETUP}{lines}{clock} give-up\nresult gave_up {score} {clock} end\n"),
    );
    report(&format!("verify {hours} h ({} moves)", moves.len()), || {
        let started = Instant::now();
        assert_eq!(home.run("replay verify long.replay").status, 0);
        started.elapsed()
    });

    home.make_a_store();
    let mut store = home.store();
    let rows = store.transaction()?;
    let run =
        "INSERT INTO runs (id, player, game, setup, lease, length, clock) VALUES (1, 'local', 'tetris', ?, 0, ?, ?)";
    rows.execute(run, params![SETUP, moves.len() as i64, clock])?;
    for (number, (at, action)) in (0i64..).zip(&moves) {
        rows.execute("INSERT INTO moves VALUES (1, ?, ?, ?)", params![number, at, action])?;
    }
    rows.commit()?;
    drop(store);
    report(&format!("continue {hours} h"), || time_to_show(&home, "tetris --continue", "Paused"));

    // A pause shows only once it is stored, so this is the whole cost of a save.
    let mut pty = home.play("tetris --continue");
    report(&format!("move, save and pause after {hours} h"), || {
        time_of_key(pty.see("Paused").send("p").see_no("Paused"), "xp", "Paused")
    });
    Ok(())
}

fn many_results(count: u32) -> rusqlite::Result<()> {
    let home = Home::new();
    home.add_results(count);
    report(&format!("start to the menu, {count} results"), || time_to_show(&home, "", "Quit"));
    let mut pty = home.play("");
    pty.pick("High scores").see("Your history");
    report(&format!("open high scores, {count} results on one board"), || {
        time_of_key(pty.send(ESC).see("Quit"), "\r", "Your history")
    });
    Ok(())
}

/// With about `count` copies of the results that `condition` picks.
fn released_store_with(condition: &str, count: i64) -> Home {
    let home = Home::with_fixtures("3/career");
    home.multiply_results(condition, count);
    home
}

fn upgrade(what: &str, home: &Home) {
    let moves = home.number("SELECT count(*) FROM moves");
    let started = Instant::now();
    assert_eq!(home.run("--plain").status, 0);
    println!("{:52}{:8.1} ms", format!("upgrade {what} ({moves} moves), once"), milliseconds(started.elapsed()));
}

fn long_career() {
    let home = released_store_with("mode = 'expedition'", 2000);
    upgrade("2,000 expeditions", &home);
    let mut pty = home.play("");
    report("open the camp after 2,000 runs", || {
        pty.see("Quit").pick("3  Raid").see("Gauntlet").pick("Expedition");
        let picked = Instant::now();
        pty.see("Knight");
        let time = picked.elapsed();
        pty.send(ESC);
        time
    });
}

/// Two-minute games with the built-in player's keys at a person's uneven times, and with each release if
/// `has_releases`.
fn weigh(has_releases: bool) -> rusqlite::Result<()> {
    const GAMES: i64 = 300;
    let (home, mut chance) = (Home::with_fixtures("3/career"), ChaCha8Rng::seed_from_u64(1));
    let mut store = home.store();
    let rows = store.transaction()?;
    let mut played = play_for(10).moves.into_iter().peekable();
    for game in 1..=GAMES {
        let id = 100 + game;
        let (mut number, mut at) = (0, 0);
        let run =
            "INSERT INTO runs (id, player, game, setup, lease, finished) VALUES (?1, 'weighed', 'tetris', ?2, ?1, 1)";
        rows.execute(run, params![id, SETUP])?;
        while let Some((_, action)) = played.next_if(|(time, _)| *time < game * HOUR / 30) {
            let is_held = has_releases && matches!(action.as_str(), "left" | "right");
            for action in if is_held { vec![format!("+{action}"), format!("-{action}")] } else { vec![action] } {
                at += chance.random_range(20..240);
                rows.execute("INSERT INTO moves VALUES (?, ?, ?, ?)", params![id, number, at, action])?;
                number += 1;
            }
        }
        rows.execute("UPDATE runs SET length = ? WHERE id = ?", [number, id])?;
    }
    rows.commit()?;
    drop(store);
    home.run("--plain");
    let [moves, bytes] =
        ["length", "packed_bytes"].map(|column| home.number(&format!("SELECT sum({column}) FROM runs WHERE id > 100")));
    let keys = if has_releases { "presses and releases" } else { "presses" };
    println!("10 h of {keys}: {moves} moves in {bytes} bytes, {:.2} a move", bytes as f64 / moves as f64);
    Ok(())
}

fn main() -> rusqlite::Result<()> {
    [false, true].into_iter().try_for_each(weigh)?;
    long_career();
    upgrade("100,000 results", &released_store_with("game = 'tetris'", 100_000));
    [1, 100_000].into_iter().try_for_each(many_results)?;
    [1, 10].into_iter().try_for_each(long_game)
}
