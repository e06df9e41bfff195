//! Games of the strong player with one bad drop put in, and what the coach makes of them.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Stdio},
};

use serde_json::Value;

use super::Home;

const PIECES_AFTER: usize = 20;
/// Long enough for full rows to flash, and too short for a piece to fall.
const BEAT: u64 = 200;

/// A game that is played through `sampan script`, and written down as a replay.
pub struct Game {
    script: Child,
    answers: BufReader<ChildStdout>,
    state: Value,
    header: String,
    moves: String,
    _home: Home,
}

pub struct Trial {
    pub is_ranked_first: bool,
    pub placements_before: usize,
    pub sound_before: usize,
}

impl Game {
    /// `mode` may have flags after it.
    pub fn start(mode: &str, seed: u64) -> Self {
        let home = Home::new();
        let mut command = home.command(&Home::line(&format!("script tetris --seed {seed} --mode {mode}")));
        let mut script = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut answers = BufReader::new(script.stdout.take().unwrap());
        let state = read_state(&mut answers);
        let mode = mode.replace(" --", "\noption ");
        let header = format!("sampan-replay 1\ngame tetris\nrules {}\nseed {seed}\nmode {mode}\n", state["rules"]);
        Self { script, answers, state, header, moves: String::new(), _home: home }
    }

    fn send(&mut self, command: &str) {
        writeln!(self.script.stdin.as_mut().unwrap(), "{command}").unwrap();
        self.state = read_state(&mut self.answers);
    }

    /// Places `pieces` pieces, each by these commands.
    pub fn play(mut self, commands: &str, pieces: usize) -> Self {
        for _ in 0..pieces {
            for command in commands.split(' ') {
                let time = self.state["time_ms"].clone();
                self.send(command);
                let played = self.state["actions"].as_array().cloned().unwrap_or(vec![command.into()]);
                for action in played {
                    self.moves += &format!("{time} {}\n", action.as_str().unwrap());
                }
            }
            self.send(&format!("wait {BEAT}"));
        }
        self
    }

    /// The filled cells, as x from the left and y from the floor.
    fn stack(&self) -> Vec<(i64, i64)> {
        let rows = (0..).zip(self.state["board"].as_array().unwrap().iter().rev());
        let cells =
            rows.flat_map(|(y, row)| (0..).zip(row.as_str().unwrap().chars()).map(move |(x, cell)| (x, y, cell)));
        cells.filter(|(.., cell)| *cell != '.').map(|(x, y, _)| (x, y)).collect()
    }

    /// Each straight drop of the unturned piece that fills no row and covers at least `cells` cells, as its commands.
    fn bad_drops(&self, cells: i64) -> Vec<String> {
        let stack = self.stack();
        let height = |x: i64| stack.iter().filter(|cell| cell.0 == x).map(|cell| cell.1 + 1).max().unwrap_or(0);
        let piece: Vec<(i64, i64)> = serde_json::from_value(self.state["piece"]["cells"].clone()).unwrap();
        let is_bad = |shift: &i64| {
            let fall = piece.iter().map(|(x, y)| y - height(x + shift)).min().unwrap();
            let landed: Vec<(i64, i64)> = piece.iter().map(|(x, y)| (x + shift, y - fall)).collect();
            let after = [&stack[..], &landed].concat();
            let fills_a_row = landed.iter().any(|(_, y)| after.iter().filter(|cell| cell.1 == *y).count() == 10);
            let lowest = landed.iter().filter(|(x, y)| !landed.contains(&(*x, y - 1)));
            lowest.map(|(x, y)| y - height(*x)).sum::<i64>() >= cells && !fills_a_row
        };
        let shifts = (-9..=9).filter(|shift| piece.iter().all(|(x, _)| (0..10).contains(&(x + shift))));
        let commands =
            |shift: i64| if shift < 0 { "left " } else { "right " }.repeat(shift.unsigned_abs() as usize) + "hard";
        shifts.filter(is_bad).map(commands).collect()
    }

    pub fn replay(mut self) -> String {
        let time = self.state["time_ms"].clone();
        self.send("give-up");
        drop(self.script.stdin.take());
        self.script.wait().unwrap();
        format!("{}{}{time} give-up\nresult gave_up 0 {time} end\n", self.header, self.moves)
    }
}

fn read_state(answers: &mut impl BufRead) -> Value {
    let mut line = String::new();
    answers.read_line(&mut line).unwrap();
    serde_json::from_str(&line).unwrap()
}

impl Trial {
    /// The drop covers at least `cells` cells. The seed also picks when it comes, and which of the possible ones it is.
    pub fn run(mode: &str, cells: i64, seed: u64) -> Self {
        let mut placements_before = 10 + seed as usize * 7 % 30;
        let mut game = Game::start(mode, seed).play("best", placements_before);
        while game.bad_drops(cells).is_empty() {
            game = game.play("best", 1);
            placements_before += 1;
        }
        let drops = game.bad_drops(cells);
        let game = game.play(&drops[seed as usize % drops.len()], 1).play("best", PIECES_AFTER);

        let home = Home::new();
        home.write("game.replay", game.replay());
        let review = home.run("replay review game.replay --json").json().remove(0);
        let unsound: Vec<usize> = serde_json::from_value(review["unsound"].clone()).unwrap();

        Self {
            is_ranked_first: review["mistakes"][0]["piece"] == placements_before + 1,
            placements_before,
            sound_before: placements_before - unsound.iter().filter(|piece| **piece <= placements_before).count(),
        }
    }
}
