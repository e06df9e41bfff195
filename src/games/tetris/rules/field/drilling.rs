//! What a field does between two pieces of a drill.

use super::Field;
use crate::games::tetris::rules::{
    Kind, Landing,
    drill::{Deal, Next},
};

impl Field {
    /// The held piece, the falling one and then those to come. Hold lets the player play either of the first two.
    pub fn pieces_in_hand(&self) -> Vec<Kind> {
        let falling = self.falling().map(|falling| falling.piece);
        self.hold.into_iter().chain(falling).chain(self.dealer.queue()).map(|piece| piece.kind).collect()
    }

    /// The pieces in hand between a lock and the next deal.
    fn pieces_left(&mut self) -> Vec<Kind> {
        self.dealer.fill_the_preview();
        self.hold.into_iter().chain(self.dealer.queue()).map(|piece| piece.kind).collect()
    }

    pub(super) fn begin_task(&mut self) {
        let pieces = self.pieces_left();
        let Some(drill) = &mut self.drill else { return };
        let Deal { board, pieces } = drill.deal(&pieces);
        self.board = board;
        if let Some(pieces) = pieces {
            self.hold = None;
            self.dealer.deal_only(&pieces);
        }
    }

    /// `rows` is the number of rows that the piece has cleared.
    pub(super) fn end_turn_in_a_drill(&mut self, landing: Landing, rows: u32) {
        let pieces = self.pieces_left();
        let Some(drill) = &mut self.drill else { return };
        match drill.judge(landing, rows, &mut self.board, &pieces) {
            Next::GoOn => self.remember(),
            Next::GiveBack => self.give_back(),
            Next::NewTask => {
                self.begin_task();
                self.remember();
            }
        }
        self.next_piece();
    }
}
