//! The study of a live game, whatever its type.

use super::Live;
use crate::{
    core::{Millis, Move, Setup, Stepper},
    games::{Coach, Decision, Playable, RecordPosition, Splits},
};

pub trait Studied {
    fn can_be_studied(&self) -> bool;
    fn splits(&self) -> Option<Splits>;
    /// Shows these splits beside the game's own.
    fn race_against(&mut self, best: Vec<Millis>);
    /// Each of the own seat's decisions in a record of this game, which has not begun.
    fn stops(&self, moves: &[Move], clock: Millis) -> Vec<Decision>;
    /// Shows what becomes of the open decision in the rest of a record. It is forgotten when the game changes.
    fn foresee(&mut self, moves: &[Move], clock: Millis);
    /// For one of the players at the keyboard, in a record of this game, which has not begun.
    fn coach(&self, player: usize, moves: Vec<Move>, clock: Millis) -> Option<Box<dyn Coach>>;
    fn position(&self) -> Option<String>;
    fn practice(&self) -> Option<Setup>;
}

impl<G: Playable> Studied for Live<G> {
    fn can_be_studied(&self) -> bool {
        G::STUDY.is_some()
    }

    fn splits(&self) -> Option<Splits> {
        (G::STUDY?.splits)(self.run.game(), self.lineup.own)
    }

    fn race_against(&mut self, best: Vec<Millis>) {
        self.best_splits = best;
    }

    fn stops(&self, moves: &[Move], clock: Millis) -> Vec<Decision> {
        let (seat, mut stops) = (self.lineup.own, Vec::new());
        let mut open = Decision { place: RecordPosition::default(), is_fault: false };
        let mut decision = self.run.game().decision(seat);
        let mut stepper = Stepper::new(self.run.game(), moves, clock);
        while let Some(events) = stepper.step() {
            let run = &stepper.run;
            open.is_fault |= G::STUDY.is_some_and(|study| events.iter().any(|event| (study.is_fault)(event, seat)));
            if let Some(next) = run.game().decision(seat).filter(|next| Some(*next) != decision) {
                decision = Some(next);
                stops.push(open);
                open = Decision {
                    place: RecordPosition { at: run.game().now(), moves: run.moves().len() },
                    is_fault: false,
                };
            }
        }
        stops.push(open);
        stops
    }

    fn foresee(&mut self, moves: &[Move], clock: Millis) {
        let (seat, game) = (self.lineup.own, self.run.game());
        let Some(decision) = game.decision(seat) else { return };
        let mut stepper = Stepper::new(game, moves, clock);
        while stepper.run.game().decision(seat) == Some(decision)
            && let Some(events) = stepper.step()
        {
            self.coming.extend(events);
        }
    }

    fn coach(&self, player: usize, moves: Vec<Move>, clock: Millis) -> Option<Box<dyn Coach>> {
        Some((G::STUDY?.coach)(
            Stepper::new(self.run.game(), moves, clock),
            *self.lineup.at_the_keyboard().get(player)?,
        ))
    }

    fn position(&self) -> Option<String> {
        Some((G::STUDY?.position)(self.run.game(), self.lineup.own))
    }

    fn practice(&self) -> Option<Setup> {
        Some((G::STUDY?.practice)(self.run.game(), self.lineup.own))
    }
}
