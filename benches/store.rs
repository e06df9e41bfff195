//! Times long games and a large store, through the real binary and from its start.
//!
//!     cargo bench --bench store

#[path = "../tests/support/mod.rs"]
mod support;

use std::time::{Duration, Instant};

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

    home.scores("");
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
    pty.pick("High scores").see("Your totals");
    report(&format!("open high scores, {count} results on one board"), || {
        time_of_key(pty.send(ESC).see("Quit"), "\r", "Your totals")
    });
    Ok(())
}

fn main() -> rusqlite::Result<()> {
    [1, 100_000].into_iter().try_for_each(many_results)?;
    [1, 10].into_iter().try_for_each(long_game)
}
