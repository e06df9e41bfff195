//! Statistics on the built-in player's choices, for the report and for the policies that copy it.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::{
    core::Outcome,
    interface::{ContentChoice, Survey},
};

const RUNS_OF_A_PLAYER: usize = 10;

#[derive(Clone, Copy, Default)]
struct Share {
    offered: u32,
    taken: u32,
}

#[derive(Default)]
pub struct Notes {
    shares: BTreeMap<&'static str, Share>,
    /// Each of the survey's own counts, by its words.
    counts: BTreeMap<&'static str, Share>,
    /// The content that was offered in each game.
    games: Vec<BTreeSet<&'static str>>,
    /// The best win's rank, and its commands.
    best: Option<(i64, Vec<String>)>,
    /// The content offered in the current game, and the commands typed in it.
    met: BTreeSet<&'static str>,
    typed: Vec<String>,
}

pub fn strings(list: &Value) -> Vec<String> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str).map(String::from).collect()
}

impl Share {
    fn percent(self) -> f64 {
        100.0 * f64::from(self.taken) / f64::from(self.offered.max(1))
    }
}

impl Notes {
    pub fn watch(&mut self, choices: &[ContentChoice], commands: Vec<String>) {
        for ContentChoice { id, command } in choices {
            let share = self.shares.entry(id).or_default();
            share.offered += 1;
            share.taken += u32::from(commands.contains(command));
            self.met.insert(id);
        }
        self.typed.extend(commands);
    }

    pub fn count(&mut self, survey: &Survey, state: &Value) {
        for (words, test) in survey.counts {
            if let Some(passes) = test(state) {
                let share = self.counts.entry(words).or_default();
                share.offered += 1;
                share.taken += u32::from(passes);
            }
        }
    }

    /// Takes each ten games as one player's first ten. Returns how much of `ids` is new in each of the last three.
    fn late_novelty(&self, ids: &[&str]) -> Option<[f64; 3]> {
        let players = self.games.chunks_exact(RUNS_OF_A_PLAYER);
        let count = Some(players.len()).filter(|count| *count > 0)?;
        let new_in = |runs: &[BTreeSet<&str>], run: usize| {
            runs[run]
                .iter()
                .filter(|id| ids.contains(id) && runs[..run].iter().all(|earlier| !earlier.contains(*id)))
                .count()
        };
        Some([3, 2, 1].map(|from_the_end| {
            players.clone().map(|runs| new_in(runs, RUNS_OF_A_PLAYER - from_the_end)).sum::<usize>() as f64
                / count as f64
        }))
    }

    pub fn end_a_game(&mut self, outcome: Option<Outcome>) {
        self.games.push(std::mem::take(&mut self.met));
        if let Some(outcome) = outcome
            && outcome.won
        {
            self.best = self.best.take().max(Some((outcome.rank, self.typed.clone())));
        }
        self.typed.clear();
    }

    pub fn best_game(&self) -> &[String] {
        self.best.as_ref().map_or(&[], |(_, commands)| commands)
    }

    /// Sorts `offers` by how often the built-in player took them. An offer with no statistics counts as 50%.
    pub fn crib(&self, choices: &[ContentChoice], mut offers: Vec<String>) -> Vec<String> {
        let share = |offer: &String| {
            let choice = choices.iter().find(|choice| choice.command == *offer);
            choice.and_then(|choice| self.shares.get(choice.id)).map_or(50.0, |share| share.percent())
        };
        offers.sort_by(|one, other| share(other).total_cmp(&share(one)));
        offers
    }

    pub fn report(&self, Survey { noun, ids, fair, .. }: &Survey, lists_each: bool) -> String {
        let ids = ids();
        let least = f64::from(*fair.start());
        let most = f64::from(*fair.end());
        let shares: Vec<Share> = ids.iter().filter_map(|id| self.shares.get(id).copied()).collect();
        let in_one_game = self.games.iter().map(|met| ids.iter().filter(|id| met.contains(*id)).count()).max();
        let lopsided = shares.iter().filter(|share| !(least..=most).contains(&share.percent())).count();
        let counts = [
            ("that auto met".to_string(), shares.len()),
            ("in one game, at most".to_string(), in_one_game.unwrap_or(0)),
            (format!("taken under {least}% or over {most}% of the time"), lopsided),
        ];
        let mut report = counts.map(|(which, count)| format!("{noun} {which}: {count} of {}\n", ids.len())).concat();
        if let Some([eighth, ninth, tenth]) = self.late_novelty(&ids) {
            report += &format!("new {noun} in a player's eighth to tenth runs: {eighth:.1}, {ninth:.1}, {tenth:.1}\n");
        }
        for (words, share) in &self.counts {
            report += &format!("{words}: {:.1}%\n", share.percent());
        }
        if lists_each {
            for id in &ids {
                let share = self.shares.get(id).copied().unwrap_or_default();
                report += &format!("{id:20} {:>5.1}% of {}\n", share.percent(), share.offered);
            }
        }
        report
    }
}
