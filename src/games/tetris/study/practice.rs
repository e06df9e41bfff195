//! Turns a position from any game into a training set-up.

use crate::{
    core::{Seat, Setup},
    games::tetris::rules::{Field, Goal, Gravity, Piece, Tetris, fumen, write_queue},
};

/// A seat's field, once any flash or drill is over.
pub fn settled(game: &Tetris, seat: Seat) -> Field {
    let mut field = game.field_of(seat).clone();
    field.wait_out_effects();
    field
}

/// Training with no board of its own. It keeps the gravity of `field`, if that is training too.
pub fn training(field: &Field) -> Setup {
    let rules = &field.tally.rules;
    let setup = Setup { rules: 2, ..Setup::new("tetris", "training", field.turn.into()) };
    if rules.goal == Goal::Practice && rules.gravity == Gravity::ByLevel {
        setup.with("gravity", rules.first_level)
    } else {
        setup
    }
}

/// The falling piece, and those that will really follow it.
pub fn coming_pieces(field: &Field) -> Vec<Piece> {
    field.falling().map(|falling| falling.piece).into_iter().chain(field.dealer.far_ahead()).collect()
}

pub fn practice(field: &Field) -> Setup {
    let rows = field.board.letters().join("/");
    // A fumen keeps colours but not marks, so a board with marks is written as rows.
    let board = if rows.contains(['L', 'D']) { rows } else { fumen::write(&field.board) };
    let mut setup = training(field).with("board", board);
    for (option, pieces) in [("queue", &coming_pieces(field)[..]), ("hold", field.hold.as_slice())] {
        if !pieces.is_empty() {
            setup = setup.with(option, write_queue(pieces));
        }
    }
    setup
}
