//! The study of a live game, whatever its type.

use super::Live;
use crate::{
    engine::Millis,
    games::{Playable, study::Splits},
};

pub trait Studied {
    fn splits(&self) -> Option<Splits>;
    /// Shows these splits beside the game's own.
    fn race_against(&mut self, best: Vec<Millis>);
}

impl<G: Playable> Studied for Live<G> {
    fn splits(&self) -> Option<Splits> {
        (G::STUDY?.splits)(self.run.game(), self.lineup.own)
    }

    fn race_against(&mut self, best: Vec<Millis>) {
        self.best_splits = best;
    }
}
