//! The totals of a match, as a table or as JSON.

use std::time::Duration;

use serde_json::{Value, json};

use crate::{games::tetris::bot::arena::EngineResult, os::Program, ui::format};

/// Pipes and the scheduler take some time from any engine.
const SLACK_MS: f64 = 5.0;

pub struct Report {
    sides: [Side; 2],
    games: u32,
    time: Duration,
    is_alone: bool,
}

#[derive(Default)]
struct Side {
    name: String,
    wins: u32,
    top_outs: u32,
    forfeits: u32,
    pieces: u32,
    attack: u32,
    spins: u32,
    time: Duration,
    nodes: f64,
}

impl Side {
    /// A total divided by the pieces placed, to three decimals.
    fn a_piece(&self, total: f64) -> f64 {
        (total / f64::from(self.pieces.max(1)) * 1000.0).round() / 1000.0
    }

    fn means(&self) -> [f64; 3] {
        [self.attack.into(), self.time.as_secs_f64() * 1000.0, self.nodes].map(|total| self.a_piece(total))
    }
}

impl Report {
    /// An engine is named after its program until it sends a name.
    pub fn new(programs: [&Program; 2], time: Duration, is_alone: bool) -> Self {
        let sides = programs.map(|program| Side { name: format::label(&program.path), ..Side::default() });
        Self { sides, games: 0, time, is_alone }
    }

    pub fn add(&mut self, results: &[EngineResult]) {
        self.games += 1;
        for (side, result) in self.sides.iter_mut().zip(results) {
            if let Some(name) = result.name.as_ref().filter(|name| !name.is_empty()) {
                side.name.clone_from(name);
            }
            side.wins += u32::from(result.has_won);
            side.top_outs += u32::from(result.has_topped_out);
            side.forfeits += u32::from(result.fault.is_some());
            side.pieces += result.pieces;
            side.attack += result.attack;
            side.spins += result.spins;
            side.time += result.time;
            side.nodes += result.nodes as f64;
        }
    }

    pub fn name(&self, side: usize) -> String {
        format!("{} {}", ["A", "B"][side], self.sides[side].name)
    }

    /// A warning for each engine that took much longer than allowed. A late answer cannot be cut short.
    pub fn overruns(&self) -> impl Iterator<Item = String> {
        let allowed = self.time.as_secs_f64() * 1000.0;
        let taken = self.sides.iter().map(|side| side.means()[1]).enumerate();
        taken.filter(move |(_, taken)| *taken > 1.25 * allowed + SLACK_MS).map(move |(side, taken)| {
            format!(
                "{} took {taken:.0} ms a piece and was given {allowed:.0}, so the match was not even",
                self.name(side)
            )
        })
    }

    pub fn score(&self) -> String {
        if self.is_alone { String::new() } else { format!("{} to {}", self.sides[0].wins, self.sides[1].wins) }
    }

    pub fn json(&self) -> Value {
        let both = |figure: fn(&Side) -> Value| self.sides.each_ref().map(figure);
        json!({
            "wins": both(|side| side.wins.into()),
            "draws": self.draws(),
            "games": self.games,
            "think_ms": self.time.as_millis(),
            "names": both(|side| side.name.as_str().into()),
            "top_outs": both(|side| side.top_outs.into()),
            "forfeits": both(|side| side.forfeits.into()),
            "pieces": both(|side| side.pieces.into()),
            "spins": both(|side| side.spins.into()),
            "attack_per_piece": both(|side| side.means()[0].into()),
            "ms_per_piece": both(|side| side.means()[1].into()),
            "nodes_per_piece": both(|side| side.means()[2].into()),
        })
    }

    pub fn table(&self) -> String {
        let line = |(index, side): (usize, &Side)| {
            let Side { wins, top_outs, forfeits, pieces, spins, .. } = side;
            let [attack, ms, _] = side.means();
            let name = format::pad(&format::cut(&self.name(index), 18), 18);
            format!("{name}{wins:5}{top_outs:10}{forfeits:10}{pieces:8}{spins:7}{attack:12.3}{ms:10.1}\n")
        };
        let lines: String = self.sides.iter().enumerate().map(line).collect();
        let draws = if self.is_alone { String::new() } else { format!(", draws: {}", self.draws()) };
        let header = "engine             wins  top-outs  forfeits  pieces  spins  rows/piece  ms/piece";
        format!("{header}\n{lines}games: {}{draws}", self.games)
    }

    fn draws(&self) -> u32 {
        if self.is_alone { 0 } else { self.games - self.sides[0].wins - self.sides[1].wins }
    }
}
