//! A recording, and a game that is kept at one place in it.

use crate::{
    app::route::Recording,
    core::{Millis, Move, SetupError},
    games::{Decision, GameSpec, LiveGame, RecordPosition},
};

pub struct Timeline {
    pub spec: GameSpec,
    pub game: Box<dyn LiveGame>,
    pub length: Millis,
    moves: Vec<Move>,
    wanted: RecordPosition,
    /// Where `game` is.
    reached: RecordPosition,
    /// Found when first needed.
    stops: Vec<Decision>,
}

impl Timeline {
    pub fn new(Recording { spec, moves, length }: Recording) -> Result<Self, SetupError> {
        let start = RecordPosition::default();
        Ok(Self { game: spec.start()?, spec, length, moves, wanted: start, reached: start, stops: Vec::new() })
    }

    pub fn recording(&self) -> Recording {
        Recording { spec: self.spec.clone(), moves: self.moves.clone(), length: self.length }
    }

    pub fn place(&self) -> RecordPosition {
        self.wanted
    }

    pub fn go_to(&mut self, place: RecordPosition) {
        self.wanted = place;
    }

    /// To a time, with all of its moves made.
    pub fn seek(&mut self, time: Millis) {
        let at = time.min(self.length);
        self.wanted = RecordPosition { at, moves: self.moves.partition_point(|recorded| recorded.at <= at) };
    }

    pub fn next_move_at(&self) -> Option<Millis> {
        self.moves.get(self.wanted.moves).map(|recorded| recorded.at)
    }

    pub fn stops(&mut self) -> &[Decision] {
        if self.stops.is_empty() {
            self.stops = self.spec.start().map(|start| start.stops(&self.moves, self.length)).unwrap_or_default();
        }
        &self.stops
    }

    /// Going back means playing again from the start, so the game follows only once for any number of keys.
    pub fn catch_up(&mut self) {
        if self.wanted < std::mem::replace(&mut self.reached, self.wanted)
            && let Ok(start) = self.spec.start()
        {
            self.game = start;
        }
        let new = self.moves.get(self.game.moves().len()..self.wanted.moves).unwrap_or_default();
        self.game.follow(new, self.wanted.at).ok();
    }

    pub fn foresee(&mut self) {
        self.game.foresee(&self.moves[self.reached.moves..], self.length);
    }
}
