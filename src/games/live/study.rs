//! The study of a live game, whatever its type.

use super::Live;
use crate::{
    engine::{Game, Millis, Move, Run, Setup},
    games::{Place, Playable, Splits, Stop},
};

pub trait Studied {
    fn can_be_studied(&self) -> bool;
    fn splits(&self) -> Option<Splits>;
    /// Shows these splits beside the game's own.
    fn race_against(&mut self, best: Vec<Millis>);
    /// Each of the own seat's decisions in a record of this game, which has not begun.
    fn stops(&self, moves: &[Move], clock: Millis) -> Vec<Stop>;
    /// Shows what becomes of the open decision in the rest of a record. It is forgotten when the game changes.
    fn foresee(&mut self, moves: &[Move], clock: Millis);
    fn position(&self) -> Option<String>;
    fn practice(&self) -> Option<Setup>;
}

/// Plays moves on a copy of `game`, and shows `visit` each thing that happens, by a move or by itself,
/// for as long as it asks for more.
fn walk<G: Game>(game: &G, moves: &[Move], clock: Millis, mut visit: impl FnMut(&Run<G>, Vec<G::Event>) -> bool) {
    let (mut run, mut moves) = (Run::from_game(game.clone()), moves.iter().peekable());
    loop {
        let until = moves.peek().map_or(clock, |next| next.at);
        // What is due at this very moment happens only as time moves on.
        let due = run.game().due().map(|due| due.max(run.game().now() + 1));
        match (due.filter(|due| *due <= until), moves.peek()) {
            (Some(due), _) => run.advance(due),
            (None, Some(next)) if run.follow(std::slice::from_ref(next), until).is_ok() => drop(moves.next()),
            _ => return,
        }
        let events = run.take_events();
        if !visit(&run, events) {
            return;
        }
    }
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

    fn stops(&self, moves: &[Move], clock: Millis) -> Vec<Stop> {
        let (seat, mut stops) = (self.lineup.own, Vec::new());
        let mut open = Stop { place: Place::default(), is_fault: false };
        let mut decision = self.run.game().decision(seat);
        walk(self.run.game(), moves, clock, |run, events| {
            open.is_fault |= G::STUDY.is_some_and(|study| events.iter().any(|event| (study.is_fault)(event, seat)));
            if let Some(next) = run.game().decision(seat).filter(|next| Some(*next) != decision) {
                decision = Some(next);
                stops.push(open);
                open = Stop { place: Place { at: run.game().now(), moves: run.moves().len() }, is_fault: false };
            }
            true
        });
        stops.push(open);
        stops
    }

    fn foresee(&mut self, moves: &[Move], clock: Millis) {
        let (seat, game) = (self.lineup.own, self.run.game());
        let Some(decision) = game.decision(seat) else { return };
        walk(game, moves, clock, |run, events| {
            self.coming.extend(events);
            run.game().decision(seat) == Some(decision)
        });
    }

    fn position(&self) -> Option<String> {
        Some((G::STUDY?.position)(self.run.game(), self.lineup.own))
    }

    fn practice(&self) -> Option<Setup> {
        Some((G::STUDY?.practice)(self.run.game(), self.lineup.own))
    }
}
