//! The rules of Tetris. A game has a field for each seat, and the fields send each other garbage.

mod action;
mod bags;
mod board;
mod cheese;
mod dealer;
pub mod drill;
mod feats;
mod field;
pub mod finesse;
pub mod fumen;
mod garbage;
mod handling;
mod lock;
mod opposition;
mod pattern;
mod piece;
pub mod presets;
pub mod puzzle;
mod repeat;
pub mod rotation;
mod rounds;
mod score;
pub mod solver;
mod start;
mod stats;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::core::{Game, Millis, Outcome, Seat, earliest, rank};
pub use bags::PREVIEWS;
use cheese::Cheese;
use dealer::Dealer;
use garbage::Garbage;
use lock::LockDelay;
use rounds::Rounds;

pub use action::{Action, Step};
pub use board::{BOX_REACH, Board, Cleared, FULL_ROW, ROWS, Tile, VISIBLE_ROWS, WIDTH};
pub use drill::{Drill, DrillKind};
pub use feats::{Feats, Momentum};
pub use field::{Effect, Ending, Field, FieldEvent, Phase};
pub use garbage::{MOST_ROWS_A_PIECE, attack};
pub use handling::Handling;
pub use opposition::{Opposition, Pace, Strength};
pub use pattern::Pattern;
pub use piece::{Falling, Kind, Mark, Piece, Point, read_queue, write_queue};
pub use presets::{Difficulty, Goal, Gravity, Items, Ranking, Rules, Scoring};
pub use puzzle::{Puzzle, Target};
pub use repeat::Repeat;
pub use rotation::Spin;
pub use score::{Award, Cause, Part, Tally};
pub use start::{MOST_SEATS, Start};
pub use stats::{ClearKind, LINES_A_SPLIT, Landing, Stats};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("undo belongs to --mode training and --mode puzzle")]
    NoUndo,
    #[error("shape belongs to the drill of an opener")]
    NoShape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub seat: Seat,
    pub at: Millis,
    pub kind: FieldEvent,
}

impl Event {
    pub fn landing_of(&self, seat: Seat) -> Option<Landing> {
        match self.kind {
            FieldEvent::Landed(landing) if self.seat == seat => Some(landing),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tetris {
    pub rules: Rules,
    pub start: Arc<Start>,
    pub rounds: Rounds,
    fields: Vec<Field>,
    last_targets: Vec<Seat>,
    now: Millis,
}

impl Tetris {
    pub fn begin(start: Arc<Start>) -> Self {
        Self {
            rules: start.rules,
            fields: Seat::all(start.rules.seats).map(|seat| Field::new(&start.of(seat))).collect(),
            last_targets: Seat::all(start.rules.seats).collect(),
            rounds: Rounds::new(start.rounds_to_win, start.rules.seats),
            start,
            now: 0,
        }
    }

    /// This game as it was before its first move.
    pub fn restarted(&self) -> Self {
        Self::begin(Arc::clone(&self.start))
    }

    /// The field as it was before any key.
    pub fn first_field(&self) -> Field {
        Field::new(&self.start)
    }

    pub fn field_of(&self, seat: Seat) -> &Field {
        &self.fields[seat.index()]
    }

    pub fn is_over(&self) -> bool {
        self.is_round_over() && self.rounds.resumes_at.is_none()
    }

    fn is_round_over(&self) -> bool {
        let is_out = |seat: Seat| self.field_of(seat).ending().is_some();
        let out = Seat::all(self.seats()).filter(|seat| is_out(*seat)).count();
        match self.rules.goal {
            // The round also ends once only bots are left, so that nobody has to watch them play on.
            Goal::LastStanding => out + 1 >= self.fields.len() || Seat::all(self.start.opposition.people).all(is_out),
            _ => out > 0 || self.rules.time_limit() == Some(self.now),
        }
    }

    pub fn ending_of(&self, seat: Seat) -> Option<Ending> {
        if !self.is_over() {
            return None;
        }
        let is_first = |seat: &Seat| self.seats() > 1 && self.rounds.place(*seat) == 1;
        let ending = self.field_of(seat).ending().unwrap_or(Ending::Finished);
        if ending == Ending::ToppedOut && is_first(&seat) {
            let is_tied = Seat::all(self.seats()).filter(is_first).count() > 1;
            return Some(if is_tied { Ending::Draw } else { Ending::Finished });
        }
        Some(ending)
    }

    pub fn was_forfeited(&self) -> bool {
        let quitters = self.fields.iter().filter(|field| field.ending() == Some(Ending::GaveUp)).count();
        quitters > 0 && quitters + 1 >= self.seats()
    }

    /// Sends each seat's attack to a rival, collects the fields' events, and closes the round if it is over.
    fn exchange(&mut self, events: &mut Vec<Event>) {
        let seats = self.seats();
        for seat in Seat::all(seats) {
            let field = &mut self.fields[seat.index()];
            events.extend(field.events.drain(..).map(|kind| Event { seat, at: self.now, kind }));
            if seats > 1
                && let rows @ 1.. = field.garbage.send()
            {
                self.attack(seat, rows);
            }
        }
        self.rounds.note_who_is_out(&self.fields, self.now);
        if !self.is_round_over() {
            self.fields.iter_mut().filter(|field| field.ending().is_some()).for_each(Field::halt);
        }
        let is_in_a_break = self.rounds.resumes_at.is_some();
        if seats > 1 && self.is_round_over() && !is_in_a_break {
            self.rounds.close(&self.fields, self.start.opposition.people, self.now);
            if self.rounds.resumes_at.is_some() {
                self.fields.iter_mut().for_each(Field::halt);
            }
        }
    }

    /// A seat attacks each remaining rival in turn, so that players cannot gang up on one.
    fn attack(&mut self, from: Seat, rows: u32) {
        let seats = self.seats();
        let after_last_target = self.last_targets[from.index()].next(seats);
        let in_turn = std::iter::successors(Some(after_last_target), |seat| Some(seat.next(seats)));
        let rival = in_turn.take(seats).find(|seat| *seat != from && self.field_of(*seat).ending().is_none());
        let target = rival.unwrap_or(from.next(seats));
        self.last_targets[from.index()] = target;
        self.fields[target.index()].garbage.receive(rows);
    }

    fn next_round(&mut self) {
        self.rounds.resume();
        // The shift keeps a round's seed far from those of other daily games and other runs of a simulation.
        let seed = self.start.seed ^ u64::from(self.rounds.played) << 40;
        for seat in Seat::all(self.seats()).filter(|seat| !self.rounds.is_out(*seat)) {
            self.fields[seat.index()].next_round(&self.start.of(seat), seed);
        }
    }
}

impl Game for Tetris {
    type Action = Action;
    type Refusal = Refusal;
    type Event = Event;

    fn seats(&self) -> usize {
        self.fields.len()
    }

    fn now(&self) -> Millis {
        self.now
    }

    fn due(&self) -> Option<Millis> {
        if self.is_over() {
            return None;
        }
        earliest(self.fields.iter().map(Field::due).chain([self.rules.time_limit(), self.rounds.resumes_at]))
    }

    fn advance(&mut self, to: Millis) -> Vec<Event> {
        let mut events = Vec::new();
        while self.now < to && !self.is_over() {
            self.now = self.due().map_or(to, |due| due.min(to));
            self.fields.iter_mut().for_each(|field| field.tick(self.now));
            if self.rounds.resumes_at == Some(self.now) {
                self.next_round();
            }
            self.exchange(&mut events);
        }
        events
    }

    fn apply(&mut self, seat: Seat, action: Action) -> Result<Vec<Event>, Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        if action == Action::Undo && !self.rules.has_undo {
            return Err(Refusal::NoUndo);
        }
        if action == Action::Shape && !self.rules.is_an_opener_drill() {
            return Err(Refusal::NoShape);
        }
        let mut events = Vec::new();
        let people = Seat::all(self.start.opposition.people);
        let is_the_last_person = people.filter(|other| *other != seat).all(|other| self.rounds.is_out(other));
        let ends_the_match = action == Action::GiveUp && (self.rounds.seats_left() <= 2 || is_the_last_person);
        if ends_the_match && self.rounds.resumes_at.is_some() {
            self.next_round();
        }
        self.fields[seat.index()].apply(action);
        self.exchange(&mut events);
        Ok(events)
    }

    fn place(&self, seat: Seat) -> Option<usize> {
        (self.is_over() || self.rounds.is_out(seat)).then(|| self.rounds.place(seat))
    }

    fn division(&self) -> Vec<String> {
        self.start.division.clone()
    }

    fn outcome(&self, seat: Seat) -> Option<Outcome> {
        let ending = self.ending_of(seat)?;
        let won = ending == Ending::Finished;
        let field @ Field { tally, stats, garbage, .. } = self.field_of(seat);
        let lines = ("lines", stats.lines.into());
        let pieces = ("pieces", stats.pieces.into());
        let time = ("time_ms", self.now);
        let faults = ("finesse_faults", stats.faults.into());
        let keys = ("keys", stats.keys.into());
        // Any finish beats any failure, and the quicker finish is the better.
        let race = |progress: u32| if won { i64::MAX / 2 - self.now as i64 } else { progress.into() };
        let (score, rank, details) = match self.rules.ranking {
            Ranking::Time => (self.now, race(field.progress()), vec![lines, pieces, faults, keys]),
            Ranking::Keys => (stats.keys.into(), rank([won.into(), -i64::from(stats.keys), 0, 0]), vec![pieces, time]),
            Ranking::Streak => {
                let drill::Score { best_streak, tries, successes, .. } = field.drill.as_ref()?.score;
                let details = vec![("tries", tries.into()), ("successes", successes.into()), pieces, time];
                (best_streak.into(), best_streak.into(), details)
            }
            Ranking::Endurance => {
                (self.now, self.now as i64, vec![("dug", field.cheese.dug.into()), lines, pieces, faults, keys])
            }
            // A forfeit can come at once, so it ranks below every win that was played out.
            Ranking::Attack if won && self.was_forfeited() => {
                (garbage.sent.into(), u32::MAX.into(), vec![time, lines, pieces])
            }
            Ranking::Attack => (garbage.sent.into(), race(garbage.sent), vec![time, lines, pieces]),
            Ranking::Points => {
                let mut details = vec![lines, time, ("level", tally.level().into()), pieces];
                if self.rules.time_limit().is_some() {
                    details.extend([faults, keys]);
                }
                (tally.score, tally.score as i64, details)
            }
        };
        Some(Outcome { ending: ending.into(), won, score, rank, division: self.division(), details, finds: Vec::new() })
    }
}
