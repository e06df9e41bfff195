//! Plays a record on a copy of its game, one move or timer at a time.

use super::{Game, Millis, Move, Run};

pub struct Stepper<G: Game, M = Vec<Move>> {
    pub run: Run<G>,
    moves: M,
    clock: Millis,
}

impl<G: Game, M: AsRef<[Move]>> Stepper<G, M> {
    pub fn new(game: &G, moves: M, clock: Millis) -> Self {
        Self { run: Run::new(game.clone()), moves, clock }
    }

    /// Plays the next move or timer, and returns its events.
    pub fn step(&mut self) -> Option<Vec<G::Event>> {
        let game = self.run.game();
        let next = self.moves.as_ref().get(self.run.moves().len());
        let until = next.map_or(self.clock, |next| next.at);
        // A timer that is due right now fires only when time moves on.
        match game.due().map(|due| due.max(game.now() + 1)).filter(|due| *due <= until) {
            Some(due) => self.run.advance(due),
            None => self.run.follow(std::slice::from_ref(next?), until).ok()?,
        }
        Some(self.run.take_events())
    }

    /// Progress counts both moves and time, since a record may have little of either.
    pub fn percent_done(&self) -> u64 {
        let done = self.run.moves().len() as u64 + self.run.game().now();
        100 * done / (self.moves.as_ref().len() as u64 + self.clock).max(1)
    }
}
