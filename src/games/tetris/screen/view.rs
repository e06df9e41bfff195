//! What the screen remembers of the rules' events.

use std::collections::BTreeMap;

use super::guard::DropGuard;
use crate::{
    engine::Seat,
    games::tetris::rules::{Award, Event, Incident},
};

const AWARDS_KEPT: usize = 3;

#[derive(Clone, Default)]
pub struct View {
    awards: BTreeMap<Seat, Vec<Award>>,
    guards: BTreeMap<Seat, DropGuard>,
}

impl View {
    pub fn hear(&mut self, Event { seat, incident }: Event) {
        match incident {
            Incident::LockedByItself(at) => self.guard(seat).note_lock(at),
            Incident::Paid(award) => {
                let awards = self.awards.entry(seat).or_default();
                awards.insert(0, award);
                awards.truncate(AWARDS_KEPT);
            }
        }
    }

    pub fn guard(&mut self, seat: Seat) -> &mut DropGuard {
        self.guards.entry(seat).or_default()
    }

    /// The latest payments, newest first.
    pub fn awards(&self, seat: Seat) -> &[Award] {
        self.awards.get(&seat).map_or(&[], Vec::as_slice)
    }
}
