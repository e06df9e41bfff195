//! The rows that players send each other in versus.

use std::collections::VecDeque;

use super::{Board, Cleared, Feats, Spin, WIDTH};
use crate::core::Chance;

pub const MOST_ROWS_A_PIECE: u32 = 8;
const COMBO_ROWS: [u32; 11] = [0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Garbage {
    /// The hole of each row that waits to rise.
    incoming: VecDeque<u32>,
    outgoing: u32,
    pub sent: u32,
    pub received: u32,
    holes: Chance,
}

pub fn attack(cleared: Cleared, feats: Feats) -> u32 {
    let rows = cleared.rows + u32::from(cleared.line_bonus);
    let clear = match feats.spin {
        Spin::Full => 2 * rows,
        _ if rows >= 4 => rows,
        _ => rows.saturating_sub(1),
    };
    let combo = COMBO_ROWS[(feats.combo as usize).min(COMBO_ROWS.len() - 1)];
    clear + cleared.doubled + combo + u32::from(feats.back_to_back) + 10 * u32::from(feats.perfect)
}

impl Garbage {
    pub fn new(seed: u64) -> Self {
        Self { incoming: VecDeque::new(), outgoing: 0, sent: 0, received: 0, holes: Chance::new(seed, 2) }
    }

    pub fn waiting(&self) -> u32 {
        self.incoming.len() as u32
    }

    /// A clear cancels waiting rows first, and sends what is left of its attack.
    pub fn cancel_and_attack(&mut self, cleared: Cleared, feats: Feats) {
        let rows = attack(cleared, feats);
        let cancelled = rows.min(self.waiting());
        self.incoming.drain(..cancelled as usize);
        self.outgoing += rows - cancelled;
    }

    /// Takes the outgoing rows, for a rival to receive.
    pub fn send(&mut self) -> u32 {
        self.sent += self.outgoing;
        std::mem::take(&mut self.outgoing)
    }

    /// The rows of one attack share their hole.
    pub fn receive(&mut self, rows: u32) {
        if rows > 0 {
            self.received += rows;
            let hole = self.holes.below(WIDTH as u32);
            self.incoming.extend((0..rows).map(|_| hole));
        }
    }

    /// Raises waiting rows into the board. Returns false if they push the stack out of the field.
    pub fn rise(&mut self, board: &mut Board) -> bool {
        let rows = self.waiting().min(MOST_ROWS_A_PIECE);
        self.incoming.drain(..rows as usize).all(|hole| board.raise(hole))
    }
}
