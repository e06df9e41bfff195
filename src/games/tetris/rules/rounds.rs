//! A match of several rounds.

use super::{Ending, Field};
use crate::engine::{Millis, Seat};

/// Long enough to see who won, and to take one's hands off the keys.
const BREAK: Millis = 3000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rounds {
    pub to_win: u32,
    /// Those before the one on the fields.
    pub played: u32,
    /// Set during the break after a round.
    pub resumes_at: Option<Millis>,
    wins: Vec<u32>,
}

impl Rounds {
    pub fn new(to_win: u32, seats: usize) -> Self {
        Self { to_win, played: 0, resumes_at: None, wins: vec![0; seats] }
    }

    pub fn won_by(&self, seat: Seat) -> u32 {
        self.wins[seat.index()]
    }

    /// Counts a round that has just ended, and calls a break unless the match is over too. A draw is played again.
    pub fn close(&mut self, fields: &[Field], now: Millis) {
        for (wins, field) in self.wins.iter_mut().zip(fields) {
            *wins += u32::from(field.ending().is_none());
        }
        let is_forfeited = fields.iter().any(|field| field.ending() == Some(Ending::GaveUp));
        let goes_on = self.to_win > 1 && !is_forfeited && !self.wins.contains(&self.to_win);
        self.resumes_at = goes_on.then_some(now + BREAK);
    }

    pub fn resume(&mut self) {
        self.played += 1;
        self.resumes_at = None;
    }
}
