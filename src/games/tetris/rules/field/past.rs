//! What an undo goes back to.

use std::{collections::VecDeque, sync::Arc};

use crate::games::tetris::rules::{Board, Piece, Stats, Tally, dealer::Dealer};

/// A field just before a turn's piece is dealt.
#[derive(Debug, PartialEq, Eq)]
pub struct TurnStart {
    pub board: Board,
    pub dealer: Dealer,
    pub hold: Option<Piece>,
    pub tally: Tally,
    pub stats: Stats,
}

/// The start of each turn so far. Entries are shared, because a game is copied for every hint and watcher.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Past(pub VecDeque<Arc<TurnStart>>);
