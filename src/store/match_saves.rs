//! Saving a match between people. While it lasts it is one run, as a solo game is. At its end each seat gets a run and
//! a result.

use rusqlite::{Connection, params};

use super::{
    error::{Result, StoreError},
    ids::{Lease, Player},
    matches::{self, Placing},
    results::{Eligibility, Finish},
    runs,
    saving::{self, Exclusion, Save, Saved, Stored},
};
use crate::core::{Seat, Seating, Setup};

/// The ending of a match that was called off, whose moves end in the forfeit of whoever was away.
pub const CALLED_OFF: &str = "called_off";

/// A person in a match.
#[derive(Clone)]
pub struct Participant {
    pub player: Player,
    pub nickname: String,
}

pub struct MatchSave {
    /// The match as one run. Its player is `Player::MATCH`, and its set-up has no nicknames.
    pub game: Save,
    /// The people in seat order. Bots fill any remaining seats.
    pub people: Vec<Participant>,
    pub is_rated: bool,
    pub end: Option<MatchEnd>,
}

pub struct MatchEnd {
    /// Every seat's placing in seat order, including the bots'.
    pub placings: Vec<Placing>,
    /// Each person's result. A guest who has left has none.
    pub finishes: Vec<Option<Finish>>,
    pub was_called_off: bool,
}

/// The set-up of one seat's own replay.
pub fn setup_for(seat: Seat, terms: &Setup, people: &[Participant]) -> Setup {
    let names = people.iter().map(|person| person.nickname.clone()).collect();
    Setup { seating: Seating { own: seat, names }, ..terms.clone() }
}

impl MatchSave {
    /// Each person's id and nickname, as they are stored.
    pub(super) fn names(&self) -> Vec<(String, String)> {
        self.people.iter().map(|person| (person.player.id.to_string(), person.nickname.clone())).collect()
    }

    /// The lease of a seat's run. It derives from the match's lease, so a match that is saved twice is recognised.
    fn lease_of(&self, seat: Seat) -> Lease {
        Lease(self.game.lease.0.wrapping_add(seat.number() as i64))
    }

    /// Why a person's result is unranked, if it is. Wins over guests do not count, since anybody can connect as a guest
    /// and lose to themselves.
    fn exclusion_of(&self, own: &Participant) -> Option<Exclusion> {
        let rivals: Vec<&Participant> = self.people.iter().filter(|other| other.player.id != own.player.id).collect();
        if !self.is_rated {
            Some(Exclusion::BrokenOff)
        } else if !rivals.is_empty() && rivals.iter().all(|rival| rival.player.id.is_guest()) {
            Some(Exclusion::OnlyGuests)
        } else {
            None
        }
    }
}

/// Adds to the run of a match that goes on.
pub fn save(connection: &Connection, save: &MatchSave) -> Result<Saved> {
    let saved = saving::save(connection, &save.game)?;
    if let Saved::Stored(Stored { id, .. }) = saved {
        let mut note = connection.prepare_cached(
            "INSERT INTO unfinished_matches VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET is_rated = 0 WHERE NOT ?3",
        )?;
        note.execute(params![id, serde_json::json!(save.names()).to_string(), save.is_rated])?;
    }
    Ok(saved)
}

/// Saves a match with all its moves. If it has ended, returns what became of each person's result.
pub fn keep(connection: &Connection, whole: &MatchSave) -> Result<Vec<Option<Stored>>> {
    let mut ended =
        connection.prepare("SELECT 1 FROM places WHERE lease = ?1 UNION ALL SELECT 1 FROM runs WHERE lease = ?1")?;
    if ended.exists([whole.lease_of(Seat::FIRST).0])? {
        return Ok(Vec::new());
    }
    let Some(MatchEnd { placings, finishes, .. }) = &whole.end else {
        save(connection, whole)?;
        return Ok(Vec::new());
    };

    runs::abandon(connection, whole.game.lease)?;
    if whole.people.len() > 1 {
        let leases: Vec<Lease> = Seat::all(placings.len()).map(|seat| whole.lease_of(seat)).collect();
        matches::add(connection, whole.is_rated, whole.game.made_at.as_second(), placings, &leases)?;
    }
    let add = |(seat, finish): (Seat, &Option<Finish>)| match finish {
        Some(finish) => add_result(connection, whole, seat, finish),
        None => Ok(None),
    };
    Seat::all(whole.people.len()).zip(finishes).map(add).collect()
}

fn add_result(connection: &Connection, whole: &MatchSave, seat: Seat, finish: &Finish) -> Result<Option<Stored>> {
    let person = &whole.people[seat.index()];
    let exclusion = whole.exclusion_of(person);
    let mut finish = finish.clone();
    if exclusion.is_some() {
        finish.eligibility = Eligibility::Practice;
    }
    if whole.end.as_ref().is_some_and(|end| end.was_called_off) {
        finish.outcome.ending = CALLED_OFF;
        finish.outcome.won = false;
    }
    let own = Save {
        player: person.player.clone(),
        lease: whole.lease_of(seat),
        setup: setup_for(seat, &whole.game.setup, &whole.people),
        finish: Some(finish),
        ..whole.game.clone()
    };
    match saving::save(connection, &own) {
        Ok(Saved::Stored(stored)) => Ok(Some(Stored { exclusion, ..stored })),
        // One player's full quota must not cost the others their results.
        Ok(_) | Err(StoreError::TooManyResults(_)) => Ok(None),
        Err(error) => Err(error),
    }
}
