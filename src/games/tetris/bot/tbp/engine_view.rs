//! A game as an engine knows it. The front end keeps a copy, to see when the engine needs a new `start`.

use std::array;

use super::messages::{BOARD_ROWS, Randomizer, Start, Tetromino};
use crate::games::tetris::{
    bot::{
        path::Placement,
        strong::{Grid, Position, SearchRules, Stack},
    },
    rules::{Field, Momentum, Piece, Point, ROWS, Tile},
};

/// The protocol's usual rules: a piece appears on row 19 or the one above, and has no half turn.
const PROTOCOL_RULES: SearchRules =
    SearchRules { entry: 1..=2, turns: &[1, 3], counts_feats: true, is_digging: false, rows_to_go: None };

#[derive(Clone, Debug)]
pub struct EngineView {
    stack: Stack,
    hold: Option<Tetromino>,
    pub queue: Vec<Tetromino>,
}

impl Start {
    pub fn of(field: &Field) -> Self {
        let tetromino = |piece: Piece| Tetromino(piece.kind);
        let letter = |tile: Tile| tile.kind.map_or("G", <&str>::from).to_string();
        let cell = |point: Point| field.board.tile(point).map(letter);
        let bag = field.dealer.bag().map(|bag| bag.into_iter().map(Tetromino).collect());
        Self {
            hold: field.hold.map(tetromino),
            queue: field
                .falling()
                .map(|falling| falling.piece)
                .into_iter()
                .chain(field.dealer.preview())
                .map(tetromino)
                .collect(),
            combo: field.tally.momentum.streak as u16,
            back_to_back: field.tally.momentum.last_clear_was_difficult,
            board: (0..BOARD_ROWS).map(|y| array::from_fn(|x| cell((x as i32, y)))).collect(),
            randomizer: bag.map_or(Randomizer::Unknown, |bag_state| Randomizer::SevenBag { bag_state }),
        }
    }
}

impl EngineView {
    pub fn of(start: &Start) -> Self {
        let rows = || start.board.iter().take(ROWS).enumerate();
        let grid = Grid(array::from_fn(|x| rows().map(|(y, row)| u32::from(row[x].is_some()) << y).sum()));
        let momentum = Momentum { streak: start.combo.into(), last_clear_was_difficult: start.back_to_back };
        Self { stack: Stack { grid, momentum, ..Stack::default() }, hold: start.hold, queue: start.queue.clone() }
    }

    /// Returns `None` if there is no piece, or no room for it.
    pub fn position(&self) -> Option<Position> {
        let mut pieces = self.queue.iter().take(1).chain(&self.hold).chain(self.queue.iter().skip(1));
        let falling = self.stack.entry(Piece::plain(pieces.next()?.0), &PROTOCOL_RULES)?;
        let queue = pieces.map(|piece| Piece::plain(piece.0)).collect();
        Some(Position { stack: self.stack, falling, can_hold: true, queue, search_rules: PROTOCOL_RULES })
    }

    /// The view after a placement. Returns `None` if the piece is not available, or does not fit.
    pub fn after(mut self, placement: Placement) -> Option<Self> {
        let wanted = Tetromino(placement.landed.piece.kind);
        let mut queue = self.queue.into_iter();
        let played = match queue.next() {
            Some(first) if first == wanted => first,
            first => std::mem::replace(&mut self.hold, first).or_else(|| queue.next())?,
        };
        if played != wanted || !self.stack.grid.fits(placement.landed) {
            return None;
        }
        self.stack.place(placement, &PROTOCOL_RULES);
        Some(Self { queue: queue.collect(), ..self })
    }

    /// The pieces that have joined the queue, if nothing else has changed.
    pub fn new_pieces_in<'a>(&self, later: &'a Self) -> Option<&'a [Tetromino]> {
        if self.stack != later.stack || self.hold != later.hold {
            return None;
        }
        later.queue.strip_prefix(&self.queue[..])
    }
}
