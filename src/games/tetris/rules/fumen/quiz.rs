//! A comment such as `#Q=[S](T)OIL`, which names the hold, the piece in play and the queue.

use std::collections::VecDeque;

use crate::games::tetris::rules::{Kind, Piece};

pub const PREFIX: &str = "#Q=";
/// A longer queue is cut, so that the comment stays within a fumen's limit.
const MOST_PIECES_WRITTEN: usize = 1000;

/// The comment for a hold and a queue. A quiz knows no items, so it ends at the first.
pub fn quiz(hold: Option<Piece>, queue: &[Piece]) -> String {
    let letters = |pieces: &[Piece]| -> String {
        let kinds = pieces.iter().map(|piece| piece.kind).take_while(|kind| kind.turns());
        kinds.take(MOST_PIECES_WRITTEN).map(<&str>::from).collect()
    };
    let queue = letters(queue);
    let (current, next) = queue.split_at(queue.len().min(1));
    format!("{PREFIX}[{}]({current}){next}", letters(hold.as_slice()))
}

#[derive(Clone, Debug)]
pub struct Quiz {
    pub hold: Option<Piece>,
    /// The piece in play and those after it. The queue is never empty.
    pub queue: VecDeque<Piece>,
    /// The text after a `;`, which becomes the comment once these pieces are used up.
    sequel: String,
}

impl Quiz {
    /// Returns `None` if the comment is not a quiz, or has no pieces.
    pub fn read(comment: &str) -> Option<Self> {
        let text: String = comment.strip_prefix(PREFIX)?.split_whitespace().collect();
        let (own, sequel) = text.split_once(';').unwrap_or((&text, ""));
        let (hold, rest) = own.strip_prefix('[')?.split_once("](")?;
        let (current, next) = rest.split_once(')')?;
        if !is_one_piece_or_none(hold) || !is_one_piece_or_none(current) {
            return None;
        }
        let queue = pieces(current).chain(pieces(next)).collect();
        Self { hold: pieces(hold).next(), queue, sequel: sequel.into() }.with_a_piece_in_play()
    }

    /// The quiz after a piece is played, using the hold if needed. A piece that is not available changes nothing.
    pub fn after(mut self, kind: Kind) -> Option<Self> {
        let played = Some(Piece::plain(kind));
        if self.queue.front().copied() == played {
            self.queue.pop_front();
        } else if self.hold == played {
            self.hold = self.queue.pop_front();
        } else if self.hold.is_none() && self.queue.get(1).copied() == played {
            self.hold = self.queue.pop_front();
            self.queue.pop_front();
        }
        self.with_a_piece_in_play()
    }

    /// Refills an empty queue from the hold, or else moves on to the next quiz.
    fn with_a_piece_in_play(mut self) -> Option<Self> {
        if self.queue.is_empty() {
            self.queue.extend(self.hold.take());
        }
        if self.queue.is_empty() { Self::read(&self.sequel) } else { Some(self) }
    }
}

/// The pieces that a text begins with.
fn pieces(text: &str) -> impl Iterator<Item = Piece> {
    text.chars().map_while(|letter| letter.to_string().parse().ok())
}

fn is_one_piece_or_none(text: &str) -> bool {
    text.is_empty() || (text.len() == 1 && pieces(text).count() == 1)
}
