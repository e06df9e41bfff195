//! The runner: it passes time and actions to a game, and keeps the record that is both save and replay.

use std::fmt::Display;

use compact_str::{CompactString, ToCompactString, format_compact};

use super::{Game, Millis, Seat};

/// This limit bounds a game's memory. It allows over a day of play at twenty actions a second.
pub const MAX_MOVES: usize = 2_000_000;
/// Recorded in place of an action when the game has gone on without waiting for a bot.
const LATE_MARK: &str = "late";

/// An action in its text form, and when it happened. Seats after the first put their number before it: `2:left`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub at: Millis,
    pub action: CompactString,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the move '{action}' at {at} ms does not hold: {reason}")]
pub struct MoveError {
    at: Millis,
    action: CompactString,
    reason: String,
}

impl Move {
    pub(super) fn new(at: Millis, seat: Seat, action: impl Display) -> Self {
        let action = if seat == Seat::FIRST {
            action.to_compact_string()
        } else {
            format_compact!("{}:{action}", seat.number())
        };
        Self { at, action }
    }

    pub fn seat(&self) -> Seat {
        self.parts().0
    }

    pub fn is_late_mark(&self) -> bool {
        self.parts().1 == LATE_MARK
    }

    pub fn refused(&self, reason: impl Display) -> MoveError {
        MoveError { at: self.at, action: self.action.clone(), reason: reason.to_string() }
    }

    /// The seat, and the action without its prefix.
    pub fn parts(&self) -> (Seat, &str) {
        let seated = |(number, action): (&str, _)| Some((Seat::numbered(number.parse().ok()?)?, action));
        self.action.split_once(':').and_then(seated).unwrap_or((Seat::FIRST, &self.action))
    }
}

#[derive(Clone)]
pub struct Run<G: Game> {
    game: G,
    moves: Vec<Move>,
    events: Vec<G::Event>,
    /// When each seat last acted.
    acted_at: Vec<Millis>,
    was_bot_late: bool,
}

impl<G: Game> Run<G> {
    /// A run with no record of how its game got there.
    pub fn new(game: G) -> Self {
        Self { acted_at: vec![0; game.seats()], game, moves: Vec::new(), events: Vec::new(), was_bot_late: false }
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn is_full(&self) -> bool {
        self.moves.len() >= MAX_MOVES
    }

    pub fn acted_at(&self, seat: Seat) -> Millis {
        self.acted_at[seat.index()]
    }

    pub fn was_bot_late(&self) -> bool {
        self.was_bot_late
    }

    /// What has happened since this was last called.
    pub fn take_events(&mut self) -> Vec<G::Event> {
        std::mem::take(&mut self.events)
    }

    pub fn advance(&mut self, to: Millis) {
        self.events.extend(self.game.advance(to));
    }

    pub fn act(&mut self, seat: Seat, action: G::Action) -> Result<(), G::Refusal> {
        if !self.is_full() {
            self.apply(seat, action)?;
            self.moves.push(Move::new(self.game.now(), seat, action));
        }
        Ok(())
    }

    /// Plays actions that the program chose, for which a refusal only means that the game has moved on.
    pub fn act_all(&mut self, seat: Seat, actions: impl IntoIterator<Item = G::Action>) {
        for action in actions {
            self.act(seat, action).ok();
        }
    }

    pub fn mark_late(&mut self, seat: Seat) {
        if !self.was_bot_late && !self.is_full() {
            self.moves.push(Move::new(self.game.now(), seat, LATE_MARK));
        }
        self.was_bot_late = true;
    }

    /// Plays recorded moves, then lets time pass until `to`.
    pub fn follow(&mut self, moves: &[Move], to: Millis) -> Result<(), MoveError> {
        self.moves.reserve(moves.len());
        for recorded in moves {
            self.advance(recorded.at);
            self.replay(recorded)?;
            self.moves.push(recorded.clone());
        }
        self.advance(to);
        Ok(())
    }

    fn replay(&mut self, recorded: &Move) -> Result<(), MoveError> {
        let (seat, text) = recorded.parts();
        if seat.index() >= self.game.seats() {
            return Err(recorded.refused("this game has no such seat"));
        }
        if text == LATE_MARK && self.game.seats() > 1 {
            self.was_bot_late = true;
            return Ok(());
        }
        let action = text.parse().map_err(|_| recorded.refused("this game has no such action"))?;
        self.apply(seat, action).map_err(|refusal| recorded.refused(refusal))
    }

    fn apply(&mut self, seat: Seat, action: G::Action) -> Result<(), G::Refusal> {
        self.events.extend(self.game.apply(seat, action)?);
        self.acted_at[seat.index()] = self.game.now();
        Ok(())
    }
}
