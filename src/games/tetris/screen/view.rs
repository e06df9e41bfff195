//! What the screen remembers of the rules' events.

use std::collections::BTreeMap;

use crate::{
    engine::{Millis, Seat},
    games::tetris::rules::{Award, Event, Incident},
};

const AWARDS_KEPT: usize = 3;

#[derive(Clone, Default)]
pub struct View {
    awards: BTreeMap<Seat, Vec<Award>>,
    locks: BTreeMap<Seat, Millis>,
}

impl View {
    pub fn hear(&mut self, Event { seat, incident }: Event) {
        match incident {
            Incident::LockedByItself(at) => drop(self.locks.insert(seat, at)),
            Incident::Paid(award) => {
                let awards = self.awards.entry(seat).or_default();
                awards.insert(0, award);
                awards.truncate(AWARDS_KEPT);
            }
        }
    }

    pub fn locked_by_itself_at(&self, seat: Seat) -> Option<Millis> {
        self.locks.get(&seat).copied()
    }

    /// The latest payments, newest first.
    pub fn awards(&self, seat: Seat) -> &[Award] {
        self.awards.get(&seat).map_or(&[], Vec::as_slice)
    }
}
