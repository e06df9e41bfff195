//! Measures Sampan, and a peer if one is given, from outside on an 80x24 pseudo-TTY. Linux only.
//!
//!     cargo bench --bench terminal -- /usr/games/vitetris 3
//!
//! The number is how many presses of Enter lead from the peer's first screen into play.

#[path = "../tests/support/mod.rs"]
mod support;

use std::time::{Duration, Instant};

use support::*;

/// The two programs take turns, so that a slow spell of the machine falls on both.
const ROUNDS: usize = 15;
const STARTS: usize = 5;
const MOVES: usize = 30;
/// So few pieces cannot fill the well.
const DROPS: usize = 5;
const FALLING: Duration = Duration::from_secs(5);
const FIGURES: [&str; 7] = [
    "first frame, ms",
    "key to screen, ms",
    "hard drop to screen, ms",
    "bytes a move",
    "bytes a second, falling",
    "wake-ups a second, falling",
    "resident memory, KiB",
];

/// The time from `since` to the first output that changed the picture, and all the bytes that came within `window`.
fn reaction(pty: &mut Pty, since: Instant, window: Duration) -> Option<(f64, f64)> {
    let before = pty.emulator.screen().contents_formatted();
    let bytes_before = pty.raw.len();
    let mut changed = None;
    while let Ok(at) = pty.pump(since + window) {
        let has_changed = !pty.text().trim().is_empty() && pty.emulator.screen().contents_formatted() != before;
        if has_changed && changed.is_none() {
            changed = Some(at);
        }
    }
    Some((milliseconds(changed? - since), (pty.raw.len() - bytes_before) as f64))
}

fn first_frame(command: &str) -> Option<f64> {
    let home = Home::new();
    let mut pty = Pty::start(&home, command, (80, 24));
    let started = pty.started;
    reaction(&mut pty, started, Duration::from_millis(200)).map(|(time, _)| time)
}

fn start_a_game(home: &Home, command: &str, enters: usize) -> Pty {
    let mut pty = Pty::start(home, command, (80, 24));
    pty.listen(Duration::from_secs(1));
    for _ in 0..enters {
        pty.send("\r").listen(Duration::from_millis(400));
    }
    pty
}

fn press(pty: &mut Pty, key: &str, window: Duration) -> Option<(f64, f64)> {
    let sent = Instant::now();
    pty.send(key);
    reaction(pty, sent, window)
}

fn hard_drop(pty: &mut Pty) -> f64 {
    let (time, _) = press(pty, " ", Duration::from_millis(400)).expect("Space to drop a piece");
    time
}

/// One round's figures, in the order of [`FIGURES`].
fn measure(command: &str, enters: usize) -> [f64; 7] {
    let first_frame = percentile(50, (0..STARTS).filter_map(|_| first_frame(command)));
    let home = Home::new();
    let mut pty = start_a_game(&home, command, enters);
    let keys = [LEFT, RIGHT].into_iter().cycle().take(MOVES);
    let (times, sizes): (Vec<f64>, Vec<f64>) =
        keys.filter_map(|key| press(&mut pty, key, Duration::from_millis(90))).unzip();
    assert!(times.len() > MOVES * 3 / 4, "the arrow keys do not move a piece in {command}:\n{}", pty.text());

    let wakeups = pty.wakeups();
    let bytes = pty.listen(FALLING);
    let [bytes, wakeups] = [bytes as u64, pty.wakeups() - wakeups].map(|count| count as f64 / FALLING.as_secs_f64());
    let memory = pty.resident_kib() as f64;
    let hard_drop = percentile(50, (0..DROPS).map(|_| hard_drop(&mut pty)));
    [first_frame, percentile(50, times), hard_drop, percentile(50, sizes), bytes, wakeups, memory]
}

fn main() {
    let arguments = arguments();
    let enters = arguments.get(1).and_then(|count| count.parse().ok()).unwrap_or(0);
    let mut own_rounds = Vec::new();
    let mut peer_rounds = Vec::new();
    for _ in 0..ROUNDS {
        own_rounds.push(measure(&format!("'{SAMPAN}' tetris --seed 1"), 0));
        if let Some(peer) = arguments.first() {
            peer_rounds.push(measure(peer, enters));
        }
    }
    println!("{:28}{:>10}{:>10}{:>8}", "", "sampan", "peer", "ratio");
    for (index, name) in FIGURES.iter().enumerate() {
        let median = |rounds: &[[f64; 7]]| percentile(50, rounds.iter().map(|figures| figures[index]));
        let own = median(&own_rounds);
        print!("{name:28}{own:10.2}");
        if !peer_rounds.is_empty() {
            let peer = median(&peer_rounds);
            print!("{peer:10.2}{:8.2}", own / peer);
        }
        println!();
    }
}
