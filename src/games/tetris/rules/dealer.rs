//! The 7-bag, the items that are mixed into it, and the preview.

use std::{collections::VecDeque, sync::Arc};

use super::{Kind, Mark, PREVIEWS, Piece, Start};
use crate::core::Chance;

const ONE_ITEM_IN: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealer {
    queue: VecDeque<Piece>,
    /// The set-up's pieces, which are dealt first. They are shared, because there may be tens of thousands and a
    /// dealer is copied for every undo.
    given: Arc<[Piece]>,
    /// How many of the given pieces have joined the queue.
    taken: usize,
    /// Whether the deal ends after the given pieces, as in a puzzle.
    is_finite: bool,
    bag: Vec<Kind>,
    bag_chance: Chance,
    /// Items have their own random stream, so that a seed gives the same tetrominoes with and without them.
    item_chance: Option<Chance>,
}

impl Dealer {
    pub fn new(start: &Start, seed: u64) -> Self {
        let taken = start.queue.len().min(PREVIEWS);
        Self {
            queue: start.queue[..taken].iter().copied().collect(),
            given: Arc::clone(&start.queue),
            taken,
            is_finite: start.rules.puzzle().is_some(),
            bag: Vec::new(),
            bag_chance: Chance::new(seed, 0),
            item_chance: start.has_items.then(|| Chance::new(seed, 1)),
        }
    }

    pub fn deal(&mut self) -> Option<Piece> {
        self.fill_the_preview();
        self.queue.pop_front()
    }

    /// Draws the next piece to deal, and the preview that follows it.
    pub fn fill_the_preview(&mut self) {
        while self.queue.len() <= PREVIEWS
            && let Some(piece) = self.next_piece()
        {
            self.queue.push_back(piece);
        }
    }

    /// Replaces the rest of the deal with these pieces.
    pub fn deal_only(&mut self, kinds: &[Kind]) {
        self.queue = kinds.iter().copied().map(Piece::plain).collect();
        self.is_finite = true;
    }

    /// Every piece that has been drawn and not yet dealt.
    pub fn queue(&self) -> impl Iterator<Item = Piece> {
        self.queue.iter().copied()
    }

    pub fn preview(&self) -> impl Iterator<Item = Piece> {
        self.queue.iter().copied().take(PREVIEWS)
    }

    /// The preview, and then the rest of the set-up's pieces.
    pub fn foreseen(&self) -> impl Iterator<Item = Piece> {
        self.queue().chain(self.given[self.taken..].iter().copied())
    }

    /// The pieces left in the bag after the preview, in a fixed order. Returns `None` if the set-up gave a queue.
    pub fn bag(&self) -> Option<Vec<Kind>> {
        if !self.given.is_empty() {
            return None;
        }
        let is_left = |kind: &Kind| self.bag.is_empty() || self.bag.contains(kind);
        Some(Kind::TETROMINOES.into_iter().filter(is_left).collect())
    }

    /// The next hundred pieces or so, up to the end of a bag.
    pub fn far_ahead(&self) -> VecDeque<Piece> {
        let mut dealer = self.clone();
        dealer.queue.extend(&self.given[self.taken..]);
        while !dealer.is_finite && (dealer.queue.len() < 100 || !dealer.bag.is_empty()) {
            let drawn = dealer.draw();
            dealer.queue.push_back(drawn);
        }
        dealer.queue
    }

    fn next_piece(&mut self) -> Option<Piece> {
        if let Some(piece) = self.given.get(self.taken) {
            self.taken += 1;
            return Some(*piece);
        }
        if self.is_finite { None } else { Some(self.draw()) }
    }

    fn draw(&mut self) -> Piece {
        let Some(chance) = &mut self.item_chance else { return Piece::plain(self.tetromino()) };
        let mark = match chance.below(5 * ONE_ITEM_IN) {
            0 => return Piece::plain(Kind::AllClear),
            1 => return Piece::plain(Kind::Box),
            2 => return Piece::plain(Kind::Weight),
            3 => Some((Mark::Line, chance.below(4) as u8)),
            4 => Some((Mark::Double, chance.below(4) as u8)),
            _ => None,
        };
        Piece { kind: self.tetromino(), mark }
    }

    fn tetromino(&mut self) -> Kind {
        if self.bag.is_empty() {
            self.bag.extend(Kind::TETROMINOES);
            self.bag_chance.shuffle(&mut self.bag);
        }
        self.bag.remove(0)
    }
}
