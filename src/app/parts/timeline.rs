//! A recording, and a game that is kept at one position in it.

use crate::{
    app::route::Recording,
    core::{Millis, Move, SetupError},
    interface::{GameSpec, LiveGame, RecordPosition, ReplayResponse, ReplayState},
    ui::Look,
};

pub struct Timeline {
    pub spec: GameSpec,
    pub game: Box<dyn LiveGame>,
    pub length: Millis,
    moves: Vec<Move>,
    wanted: RecordPosition,
    /// The position that `game` is at.
    reached: RecordPosition,
    /// The positions of the player's decisions, found when first needed.
    decisions: Vec<RecordPosition>,
}

impl Timeline {
    pub fn new(Recording { spec, moves, length }: Recording) -> Result<Self, SetupError> {
        let start = RecordPosition::default();
        Ok(Self { game: spec.start()?, spec, length, moves, wanted: start, reached: start, decisions: Vec::new() })
    }

    pub fn position(&self) -> RecordPosition {
        self.wanted
    }

    pub fn go_to(&mut self, position: RecordPosition) {
        self.wanted = position;
    }

    /// Goes to a time, after all the moves made at that time.
    pub fn seek(&mut self, time: Millis) {
        let at = time.min(self.length);
        self.wanted = RecordPosition { at, moves: self.moves.partition_point(|recorded| recorded.at <= at) };
    }

    pub fn next_move_at(&self) -> Option<Millis> {
        self.moves.get(self.wanted.moves).map(|recorded| recorded.at)
    }

    /// Where each of the player's decisions begins.
    pub fn decisions(&mut self) -> &[RecordPosition] {
        if self.decisions.is_empty() {
            self.decisions = self.spec.mode.factory.decisions(&self.spec.setup, &self.moves, self.length);
        }
        &self.decisions
    }

    /// Brings the game to the wanted position. Going back replays from the start, so this runs once for many keys.
    pub fn catch_up(&mut self) {
        if self.wanted < std::mem::replace(&mut self.reached, self.wanted)
            && let Ok(start) = self.spec.start()
        {
            self.game = start;
        }
        let new = self.moves.get(self.game.moves().len()..self.wanted.moves).unwrap_or_default();
        self.game.follow(new, self.wanted.at).ok();
    }

    /// Gives the game the remaining moves while the replay is paused, and none while it plays.
    pub fn look_ahead(&mut self, is_paused: bool) {
        let Some(extension) = self.game.extension() else { return };
        if is_paused {
            extension.look_ahead(&self.moves[self.reached.moves..], self.length);
        } else {
            extension.look_ahead(&[], self.reached.at);
        }
    }

    /// Gives a key that the replay screen has no use for to the game.
    pub fn offer_key(&mut self, key: char, is_paused: bool, look: &Look) -> ReplayResponse {
        self.catch_up();
        let replay = ReplayState { moves: &self.moves, length: self.length, position: self.wanted, is_paused };
        match self.game.extension() {
            Some(extension) => extension.handle_replay_key(key, replay, look),
            None => ReplayResponse::Nothing,
        }
    }
}
