//! The threads that all sessions of a server share, and how much searching by bots they have time for.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, Weak},
    task::Waker,
    thread,
    time::{Duration, Instant},
};

use crate::background::{Job, NoTime, Pool, Priority, Reservation, Threads, Worker, lock};

/// The share of the threads' time that bots may reserve. The rest is slack for bots that are due at the same moment.
const SHARE_FOR_SEARCHES: f64 = 0.5;
/// The assumed time to search one position, until a search has been timed.
const USUAL_TIME_A_POSITION: Duration = Duration::from_nanos(500);
/// A search counts for at most this long. A longer one was delayed by something temporary, such as a stopped server.
const LONGEST_SEARCH: Duration = Duration::from_millis(250);
/// The estimate follows about this many of the latest positions.
const POSITIONS_REMEMBERED: u64 = 1_000_000;

pub struct SharedThreads {
    threads: usize,
    /// One pool for each size of search, in positions, so that a cheap bot never waits behind a costly one.
    searches: Mutex<BTreeMap<u64, Arc<Pool>>>,
    /// The low-priority pool for hints, demos and reviews.
    low_priority: Arc<Pool>,
    budget: Mutex<Budget>,
}

struct Budget {
    /// The total of all reservations, in positions per second.
    reserved: u64,
    /// The estimated cost of a position. This is wall-clock time, so other programs' load counts too.
    seconds_a_position: f64,
}

/// A game's share of the time for searches, until this is dropped.
struct ReservedTime {
    threads: Arc<SharedThreads>,
    positions_a_second: u64,
}

/// The shared threads, as one session or one match uses them.
struct Share {
    threads: Arc<SharedThreads>,
    latest: Mutex<Weak<ReservedTime>>,
}

impl Threads for Share {
    fn add(&self, job: Job) {
        self.threads.low_priority.add(job);
    }

    fn add_search(&self, positions: u64, job: Job) {
        let threads = Arc::clone(&self.threads);
        self.threads.pool_for(positions).add(Box::new(move || {
            let started = Instant::now();
            let has_run = job();
            if has_run {
                threads.note_a_search(positions, started.elapsed());
            }
            has_run
        }));
    }

    /// A game that replaces one with the same bots shares its reservation.
    fn reserve(&self, positions_a_second: u64) -> Result<Option<Reservation>, NoTime> {
        if positions_a_second == 0 {
            return Ok(None);
        }
        let mut latest = lock(&self.latest);
        let time = match latest.upgrade() {
            Some(held) if held.positions_a_second == positions_a_second => held,
            _ => Arc::new(self.threads.reserve(positions_a_second).ok_or(NoTime)?),
        };
        *latest = Arc::downgrade(&time);
        Ok(Some(time))
    }
}

impl SharedThreads {
    pub fn worker(self: &Arc<Self>, waker: Waker) -> Worker {
        Worker::with(Share { threads: Arc::clone(self), latest: Mutex::default() }, waker)
    }

    /// Uses all cores but one, which is left for handling keys.
    pub fn for_this_machine() -> Arc<Self> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        Self::new((cores - 1).max(1))
    }

    pub fn new(threads: usize) -> Arc<Self> {
        Arc::new(Self {
            threads,
            searches: Mutex::default(),
            low_priority: Pool::new(threads, Priority::Low),
            budget: Mutex::new(Budget { reserved: 0, seconds_a_position: USUAL_TIME_A_POSITION.as_secs_f64() }),
        })
    }

    fn pool_for(&self, positions: u64) -> Arc<Pool> {
        Arc::clone(lock(&self.searches).entry(positions).or_insert_with(|| Pool::new(self.threads, Priority::Usual)))
    }

    fn note_a_search(&self, positions: u64, time: Duration) {
        let time = time.min(LONGEST_SEARCH);
        let mut budget = lock(&self.budget);
        let remembered = budget.seconds_a_position * POSITIONS_REMEMBERED as f64;
        budget.seconds_a_position = (remembered + time.as_secs_f64()) / (POSITIONS_REMEMBERED + positions) as f64;
    }

    /// The first game is always accepted, since only a search can correct the estimate.
    fn reserve(self: &Arc<Self>, positions_a_second: u64) -> Option<ReservedTime> {
        let mut budget = lock(&self.budget);
        let threads_needed = (budget.reserved + positions_a_second) as f64 * budget.seconds_a_position;
        if budget.reserved > 0 && threads_needed > self.threads as f64 * SHARE_FOR_SEARCHES {
            return None;
        }
        budget.reserved += positions_a_second;
        Some(ReservedTime { threads: Arc::clone(self), positions_a_second })
    }
}

impl Drop for ReservedTime {
    fn drop(&mut self) {
        lock(&self.threads.budget).reserved -= self.positions_a_second;
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    const PATIENCE: Duration = Duration::from_secs(30);

    #[test]
    fn a_cheap_search_waits_neither_for_a_costly_one_nor_for_a_review() {
        let threads = SharedThreads::new(1);
        let [ada, bo] = [(); 2].map(|()| threads.worker(Waker::noop().clone()));
        let [(_search_ends, search), (_review_ends, review)] = [(); 2].map(|()| mpsc::channel::<()>());
        let _held = [ada.search(20_000, move || search.recv()), ada.run(move || review.recv())];
        let behind = bo.search(20_000, || 1);
        assert_eq!((bo.search(1500, || 7).wait(PATIENCE), behind.take()), (Some(7), None));
    }

    #[test]
    fn a_game_that_is_started_again_keeps_its_time_though_no_other_gets_any() {
        let threads = SharedThreads::new(1);
        let [ada, bo] = [(); 2].map(|()| threads.worker(Waker::noop().clone()));
        let games = [(); 2].map(|()| ada.reserve(900_000));
        assert!(games.iter().all(Result::is_ok) && bo.reserve(900_000).is_err() && bo.reserve(0).is_ok());
        drop(games);
        assert!(bo.reserve(900_000).is_ok());
    }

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
