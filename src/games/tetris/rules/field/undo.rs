//! Taking pieces back.

use std::sync::Arc;

use super::{Field, Phase, past::TurnStart};

const MOST_UNDOS: usize = 500;

impl Field {
    pub(super) fn remember(&mut self) {
        if !self.rules().has_undo && self.drill.is_none() {
            return;
        }
        if self.past.0.len() > MOST_UNDOS || self.drill.is_some() {
            self.past.0.pop_front();
        }
        self.past.0.push_back(Arc::new(TurnStart {
            board: self.board,
            dealer: self.dealer.clone(),
            hold: self.hold,
            tally: self.tally.clone(),
            stats: self.stats.clone(),
        }));
    }

    /// Puts the board and the pieces back as they were before the last placement. Unlike an undo, it keeps the counts.
    pub(super) fn give_back(&mut self) {
        let Some(position) = self.past.0.back() else { return };
        self.board = position.board;
        self.dealer = position.dealer.clone();
        self.hold = position.hold;
        self.tally.momentum = position.tally.momentum;
    }

    /// Goes back to the start of the turn that placed the last piece, or of this turn if there is no earlier one.
    pub(super) fn undo(&mut self) {
        let is_placed = matches!(self.phase, Phase::Busy(_));
        if !is_placed && self.past.0.len() > 1 {
            self.past.0.pop_back();
        }
        let Some(position) = self.past.0.back() else { return };
        self.board = position.board;
        self.dealer = position.dealer.clone();
        self.hold = position.hold;
        self.tally = position.tally.clone();
        self.stats = position.stats.clone();
        self.buffered.clear();
        self.events.push(super::FieldEvent::Undone);
        self.next_piece();
    }
}
