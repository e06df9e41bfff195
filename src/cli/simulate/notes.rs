//! What somebody who watched the built-in player would write down.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::{
    core::Outcome,
    interface::{ContentChoice, Survey},
};

#[derive(Clone, Copy, Default)]
struct Share {
    offered: u32,
    taken: u32,
}

#[derive(Default)]
pub struct Notes {
    shares: BTreeMap<&'static str, Share>,
    most_in_a_game: usize,
    /// The best win's rank, and its commands.
    best: Option<(i64, Vec<String>)>,
    /// Of the game in hand.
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
    pub fn watch(&mut self, content_choices: &[ContentChoice], commands: Vec<String>) {
        for ContentChoice { id, command } in content_choices {
            let share = self.shares.entry(id).or_default();
            share.offered += 1;
            share.taken += u32::from(commands.contains(command));
            self.met.insert(id);
        }
        self.typed.extend(commands);
    }

    pub fn end_a_game(&mut self, outcome: Option<Outcome>) {
        self.most_in_a_game = self.most_in_a_game.max(std::mem::take(&mut self.met).len());
        let game = (outcome.filter(|outcome| outcome.won)).map(|outcome| (outcome.rank, self.typed.clone()));
        self.best = self.best.take().max(game);
        self.typed.clear();
    }

    pub fn best_game(&self) -> &[String] {
        self.best.as_ref().map_or(&[], |(_, commands)| commands)
    }

    /// `offers`, the most often taken first. One that is no stake counts as taken half of the time.
    pub fn crib(&self, content_choices: &[ContentChoice], mut offers: Vec<String>) -> Vec<String> {
        let share = |offer: &String| {
            let choice = content_choices.iter().find(|choice| choice.command == *offer);
            choice.and_then(|choice| self.shares.get(choice.id)).map_or(50.0, |share| share.percent())
        };
        offers.sort_by(|one, other| share(other).total_cmp(&share(one)));
        offers
    }

    pub fn report(&self, Survey { noun, ids, fair }: &Survey, lists_each: bool) -> String {
        let (ids, [least, most]) = (ids(), [fair.start(), fair.end()].map(|bound| f64::from(*bound)));
        let lopsided = self.shares.values().filter(|share| !(least..=most).contains(&share.percent())).count();
        let counts = [
            ("that auto met".to_string(), self.shares.len()),
            ("in one game, at most".to_string(), self.most_in_a_game),
            (format!("taken under {least}% or over {most}% of the time"), lopsided),
        ];
        let counts = counts.map(|(which, count)| format!("{noun} {which}: {count} of {}\n", ids.len()));
        let each = ids.iter().filter(|_| lists_each).map(|id| {
            let share = self.shares.get(id).copied().unwrap_or_default();
            format!("{id:20} {:>5.1}% of {}\n", share.percent(), share.offered)
        });
        counts.into_iter().chain(each).collect()
    }
}
