//! Times `sampan solve`, beside solution-finder's `percent` on one thread if a command for it is given.
//!
//!     cargo bench --bench solver -- java -jar /path/to/sfinder.jar
//!
//! Sampan's time is that of its whole process. The peer's is what its own stopwatch says, which leaves out Java's start.

#[path = "../tests/support/mod.rs"]
mod support;

use std::{process::Command, time::Instant};

use support::*;

/// Each board's rows from the top, and a pattern. The board's height is the number of rows to clear.
const QUESTIONS: [(&str, &str); 12] = [
    ("####.....#/####....##/####...###/####....##", "I,*p4"),
    ("....######/....######/....######/....######", "*p5"),
    ("#####...../#####...../#####...../#####.....", "*p6"),
    ("......####/......####/......####/......####", "*p7"),
    ("#........./##......../###.....##/####..####", "*p7"),
    ("........../##......../####.....#/#####.####", "*p7"),
    (".......###/.......###/.......###/.......###", "T,*p7"),
    ("........../........../####....##/####....##", "*p7,*"),
    ("........##/........##/........##/........##", "[SZ]!,*p7"),
    ("........../........../........../..........", "I,O,T,S,Z,J,L,*p4"),
    ("###....###/###....###/###....###/###....###/###....###/###....###", "*p7"),
    ("........../..........", "*p3,*p3"),
];

/// The solved and the total orders, and the milliseconds taken.
type Answer = ([u64; 2], f64);

fn ask_sampan(board: &str, pattern: &str) -> Answer {
    let rows = board.split('/').count();
    let home = Home::new();
    let start = Instant::now();
    let report =
        home.run(&format!("solve --board '{board}' --queue '{pattern}' --rows {rows} --json")).json().remove(0);
    (["solved", "total"].map(|name| report[name].as_u64().expect("a count")), milliseconds(start.elapsed()))
}

fn ask_the_peer(peer: &[String], board: &str, pattern: &str) -> Answer {
    let home = Home::new();
    let rows = board.replace('/', "\n").replace('#', "X").replace('.', "_");
    home.write("field.txt", format!("{}\n{rows}\n", board.split('/').count()));
    let mut command = Command::new(&peer[0]);
    command
        .args(&peer[1..])
        .args(["percent", "-fp", "field.txt", "-p", pattern, "-th", "1"])
        .current_dir(home.path(""));
    let out = String::from_utf8(command.output().expect("the peer").stdout).expect("text");
    let between = |text: &str, start: &str, end: &str| -> Option<String> {
        Some(text.split_once(start)?.1.split_once(end)?.0.into())
    };
    let counts = between(&out, "success = ", "\n").and_then(|line| between(&line, "(", ")")).expect("a count");
    let counts: Vec<u64> = counts.split('/').flat_map(str::parse).collect();
    let time = between(&out, "avg.time = ", " ms").and_then(|time| time.parse().ok()).expect("a time");
    ([counts[0], counts[1]], time)
}

fn main() {
    let peer = arguments();
    let mut slow_totals = [0.0; 2];
    println!("{:>8}{:>8}{:>11}{:>10}{:>8}  board and pattern", "solved", "total", "Sampan ms", "peer ms", "ratio");
    for (board, pattern) in QUESTIONS {
        let (counts @ [solved, total], time) = ask_sampan(board, pattern);
        let mut beside = String::new();
        if !peer.is_empty() {
            let (peers_counts, peers_time) = ask_the_peer(&peer, board, pattern);
            assert_eq!(counts, peers_counts, "{board} {pattern}");
            beside = format!("{peers_time:10.0}{:8.3}", time / peers_time);
            if peers_time > 1000.0 {
                slow_totals = [slow_totals[0] + time, slow_totals[1] + peers_time];
            }
        }
        println!("{solved:8}{total:8}{time:11.0}{beside:18}  {board} {pattern}");
    }
    let [own, peers] = slow_totals;
    if peers > 0.0 {
        println!(
            "where the peer takes over a second: {own:.0} ms against {peers:.0} ms, a ratio of {:.3}",
            own / peers
        );
    }
}
