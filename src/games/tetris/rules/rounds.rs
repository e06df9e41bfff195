//! The rounds of a match, and the seats' places in it.

use super::{Ending, Field};
use crate::core::{Millis, Seat};

/// The break between rounds, which is long enough to see who won and let go of the keys.
const BREAK: Millis = 3000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rounds {
    pub to_win: u32,
    /// The number of rounds before the current one.
    pub played: u32,
    /// When the next round starts, during a break.
    pub resumes_at: Option<Millis>,
    wins: Vec<u32>,
    /// When a seat gave up, or topped out with no round to come.
    out_at: Vec<Option<Millis>>,
}

impl Rounds {
    pub fn new(to_win: u32, seats: usize) -> Self {
        Self { to_win, played: 0, resumes_at: None, wins: vec![0; seats], out_at: vec![None; seats] }
    }

    pub fn won_by(&self, seat: Seat) -> u32 {
        self.wins[seat.index()]
    }

    pub fn is_out(&self, seat: Seat) -> bool {
        self.out_at[seat.index()].is_some()
    }

    pub fn seats_left(&self) -> usize {
        self.out_at.iter().filter(|out_at| out_at.is_none()).count()
    }

    /// A seat's place, from 1. Seats are ranked by how long they stayed in, and then by rounds won.
    pub fn place(&self, seat: Seat) -> usize {
        let result = |seat: Seat| (self.out_at[seat.index()].unwrap_or(Millis::MAX), self.won_by(seat));
        1 + Seat::all(self.wins.len()).filter(|other| result(*other) > result(seat)).count()
    }

    pub fn note_who_is_out(&mut self, fields: &[Field], now: Millis) {
        for (out_at, field) in self.out_at.iter_mut().zip(fields) {
            if field.ending().is_some_and(|ending| ending == Ending::GaveUp || self.to_win == 1) {
                out_at.get_or_insert(now);
            }
        }
    }

    /// Counts a round that has just ended, and starts a break unless the match is over. A drawn round is replayed.
    pub fn close(&mut self, fields: &[Field], people: usize, now: Millis) {
        for (wins, field) in self.wins.iter_mut().zip(fields) {
            *wins += u32::from(field.ending().is_none());
        }
        let has_players = self.seats_left() > 1 && Seat::all(people).any(|seat| !self.is_out(seat));
        let goes_on = self.to_win > 1 && has_players && !self.wins.contains(&self.to_win);
        self.resumes_at = goes_on.then_some(now + BREAK);
    }

    pub fn resume(&mut self) {
        self.played += 1;
        self.resumes_at = None;
    }
}
