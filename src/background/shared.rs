//! The threads that all sessions of a server share, and how much searching by bots they have time for.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};

use super::{
    lock,
    pool::{Pool, Priority},
};

/// Of the threads' time. The rest takes up bots that are due at the same moment.
const SHARE_FOR_SEARCHES: f64 = 0.5;
/// What a search is taken to cost until one has been timed.
const USUAL_TIME_A_POSITION: Duration = Duration::from_nanos(500);
/// A search that took longer was held up by something that has passed, such as a stopped server.
const LONGEST_SEARCH: Duration = Duration::from_millis(250);
/// The estimate follows about this many of the latest positions.
const POSITIONS_REMEMBERED: u64 = 1_000_000;

pub struct SharedThreads {
    threads: usize,
    /// By the positions of a search, so that a cheap bot never waits behind a costly one.
    searches: Mutex<BTreeMap<u64, Arc<Pool>>>,
    /// For hints, demos and reviews.
    pub(super) leisure: Arc<Pool>,
    budget: Mutex<Budget>,
}

struct Budget {
    /// In positions a second.
    reserved: u64,
    /// By the clock on the wall, so other programs' load counts too.
    seconds_a_position: f64,
}

/// A game's share of the time for searches, until this is dropped.
pub struct Reservation {
    threads: Arc<SharedThreads>,
    pub(super) positions_a_second: u64,
}

impl SharedThreads {
    /// It leaves a core for everybody's keys.
    pub fn for_this_machine() -> Arc<Self> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        Self::new((cores - 1).max(1))
    }

    pub fn new(threads: usize) -> Arc<Self> {
        Arc::new(Self {
            threads,
            searches: Mutex::default(),
            leisure: Pool::new(threads, Priority::Low),
            budget: Mutex::new(Budget { reserved: 0, seconds_a_position: USUAL_TIME_A_POSITION.as_secs_f64() }),
        })
    }

    pub(super) fn pool_for(&self, positions: u64) -> Arc<Pool> {
        Arc::clone(lock(&self.searches).entry(positions).or_insert_with(|| Pool::new(self.threads, Priority::Usual)))
    }

    pub(super) fn note_a_search(&self, positions: u64, time: Duration) {
        let time = time.min(LONGEST_SEARCH);
        let mut budget = lock(&self.budget);
        let remembered = budget.seconds_a_position * POSITIONS_REMEMBERED as f64;
        budget.seconds_a_position = (remembered + time.as_secs_f64()) / (POSITIONS_REMEMBERED + positions) as f64;
    }

    /// A first game is always taken, since only a search can correct the estimate.
    pub(super) fn reserve(self: &Arc<Self>, positions_a_second: u64) -> Option<Reservation> {
        let mut budget = lock(&self.budget);
        let threads_needed = (budget.reserved + positions_a_second) as f64 * budget.seconds_a_position;
        if budget.reserved > 0 && threads_needed > self.threads as f64 * SHARE_FOR_SEARCHES {
            return None;
        }
        budget.reserved += positions_a_second;
        Some(Reservation { threads: Arc::clone(self), positions_a_second })
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        lock(&self.threads.budget).reserved -= self.positions_a_second;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_takes_as_many_games_as_it_has_time_for_and_fewer_on_a_busy_machine() {
        let threads = SharedThreads::new(1);
        let games_taken = || (0..100).map_while(|_| threads.reserve(45_000)).collect::<Vec<_>>().len();
        assert_eq!([games_taken(), games_taken()], [22, 22]);
        (0..500).for_each(|_| threads.note_a_search(20_000, Duration::from_millis(30)));
        assert_eq!(games_taken(), 7);
        threads.note_a_search(20_000, Duration::from_secs(40));
        assert_eq!(games_taken(), 6);
        (0..500).for_each(|_| threads.note_a_search(20_000, Duration::from_secs(1)));
        assert_eq!(games_taken(), 1);
    }
}
