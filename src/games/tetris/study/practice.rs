//! Turns a position from any game into a training set-up.

use crate::{
    core::{Seat, Setup},
    games::tetris::rules::{Field, Tetris, fumen, write_queue},
};

/// A seat's field, once any flash or drill is over.
pub fn settled(game: &Tetris, seat: Seat) -> Field {
    let mut field = game.field_of(seat).clone();
    field.wait_out_effects();
    field
}

pub fn practice(field: &Field) -> Setup {
    let rows = field.board.letters().join("/");
    // A fumen keeps colours but not marks, so a board with marks is written as rows.
    let board = if rows.contains(['L', 'D']) { rows } else { fumen::write(&field.board) };
    let queue: Vec<_> =
        field.falling().map(|falling| falling.piece).into_iter().chain(field.dealer.far_ahead()).collect();
    let mut setup = Setup { rules: 2, ..Setup::new("tetris", "training", field.turn.into()) }.with("board", board);
    for (option, pieces) in [("queue", &queue[..]), ("hold", field.hold.as_slice())] {
        if !pieces.is_empty() {
            setup = setup.with(option, write_queue(pieces));
        }
    }
    setup
}
