//! The runner: it passes time and actions to a game, and keeps the record that is both save and replay.

use compact_str::{CompactString, ToCompactString};

use super::{Computer, Millis, Setup, SetupError, earliest};

/// Bounds a game's memory. It is over a day of Tetris at twenty actions a second.
pub const MAX_MOVES: usize = 2_000_000;

/// An action in its text form, and when it happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub at: Millis,
    pub action: CompactString,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the move '{action}' at {at} ms cannot be played: {reason}")]
pub struct MoveError {
    at: Millis,
    action: CompactString,
    reason: String,
}

pub struct Run<G> {
    game: G,
    moves: Vec<Move>,
}

impl<G: Computer> Run<G> {
    pub fn start(setup: &Setup) -> Result<Self, SetupError> {
        Ok(Self { game: G::start(setup)?, moves: Vec::new() })
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The game as it stands, without the record of how it got there.
    pub fn snapshot(&self) -> Self {
        Self { game: self.game.clone(), moves: Vec::new() }
    }

    pub fn due(&self) -> Option<Millis> {
        earliest([self.game.due(), self.rival_due()])
    }

    pub fn act(&mut self, action: G::Action) -> Result<(), G::Refusal> {
        if self.moves.len() < MAX_MOVES {
            self.game.apply(action)?;
            self.moves.push(Move { at: self.game.now(), action: action.to_compact_string() });
        }
        Ok(())
    }

    /// Plays actions that the program chose, for which a refusal only means that the game has moved on.
    pub fn act_all(&mut self, actions: impl IntoIterator<Item = G::Action>) {
        for action in actions {
            self.act(action).ok();
        }
    }

    /// Lets time pass in live play. A computer opponent's actions are recorded like anyone's, so replays never think.
    pub fn advance(&mut self, to: Millis) {
        while let Some(due) = self.rival_due().filter(|due| *due <= to) {
            self.game.advance(due);
            self.act_all(self.game.rival_actions());
        }
        self.game.advance(to);
    }

    /// Plays recorded moves, then lets time pass until `to`.
    pub fn follow(&mut self, moves: &[Move], to: Millis) -> Result<(), MoveError> {
        self.moves.reserve(moves.len());
        for recorded in moves {
            let failed = |reason: String| MoveError { at: recorded.at, action: recorded.action.clone(), reason };
            let action = recorded.action.parse().map_err(|_| failed("this game has no such action".into()))?;
            self.game.advance(recorded.at);
            self.game.apply(action).map_err(|refusal| failed(refusal.to_string()))?;
            self.moves.push(recorded.clone());
        }
        self.game.advance(to);
        Ok(())
    }

    fn rival_due(&self) -> Option<Millis> {
        self.game.rival_due().filter(|_| self.moves.len() < MAX_MOVES)
    }
}
