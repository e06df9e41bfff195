//! A session's way to hand a job to another thread.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{Arc, Mutex, Weak},
    task::Waker,
    time::Instant,
};

use super::{
    Pending, lock, pending,
    pool::{Pool, Priority},
    shared::{Reservation, SharedThreads},
};

/// Each answer wakes the session.
pub struct Worker {
    waker: Waker,
    threads: Threads,
    waits: bool,
    /// The latest that it has made.
    reservation: Mutex<Weak<Reservation>>,
}

enum Threads {
    Own(Arc<Pool>),
    Shared(Arc<SharedThreads>),
}

/// The shared threads have no time for more bots.
#[derive(Debug, PartialEq, Eq)]
pub struct NoTime;

impl Worker {
    /// With one thread of its own, so it does its jobs in turn.
    pub fn new(waker: Waker) -> Self {
        Self::with(Threads::Own(Pool::new(1, Priority::Usual)), waker)
    }

    pub fn sharing(threads: &Arc<SharedThreads>, waker: Waker) -> Self {
        Self::with(Threads::Shared(Arc::clone(threads)), waker)
    }

    fn with(threads: Threads, waker: Waker) -> Self {
        Self { waker, threads, waits: false, reservation: Mutex::default() }
    }

    /// From now on each job is done by the time that `run` returns, for a session that has no frames to draw.
    pub fn wait_for_each_job(&mut self) {
        self.waits = true;
    }

    #[cfg(test)]
    pub fn inline() -> Self {
        Self { waits: true, ..Self::new(Waker::noop().clone()) }
    }

    /// Sets time aside for a game's bots. There is nothing to hold if they do not search, or if the thread is this
    /// worker's own. A game that replaces one with the same bots shares its reservation.
    pub fn reserve(&self, positions_a_second: u64) -> Result<Option<Arc<Reservation>>, NoTime> {
        let Threads::Shared(threads) = &self.threads else { return Ok(None) };
        if positions_a_second == 0 {
            return Ok(None);
        }
        let mut latest = lock(&self.reservation);
        let reservation = match latest.upgrade() {
            Some(held) if held.positions_a_second == positions_a_second => held,
            _ => Arc::new(threads.reserve(positions_a_second).ok_or(NoTime)?),
        };
        *latest = Arc::downgrade(&reservation);
        Ok(Some(reservation))
    }

    /// On a server it gives way to games. A job whose answer has been dropped by its turn is skipped.
    pub fn run<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> Pending<T> {
        match &self.threads {
            Threads::Own(pool) => self.add(pool, job),
            Threads::Shared(threads) => self.add(&threads.leisure, job),
        }
    }

    /// The same for a bot's search through this many positions, which a game waits for.
    pub fn search<T: Send + 'static>(&self, positions: u64, job: impl FnOnce() -> T + Send + 'static) -> Pending<T> {
        let Threads::Shared(threads) = &self.threads else { return self.run(job) };
        let (pool, threads) = (threads.pool_for(positions), Arc::clone(threads));
        self.add(&pool, move || {
            let started = Instant::now();
            let answer = job();
            threads.note_a_search(positions, started.elapsed());
            answer
        })
    }

    fn add<T: Send + 'static>(&self, pool: &Arc<Pool>, job: impl FnOnce() -> T + Send + 'static) -> Pending<T> {
        let (reply, answer) = pending();
        answer.poll(&self.waker);
        pool.add(Box::new(move || {
            if reply.0.strong_count() > 0 {
                reply.fill(panic::catch_unwind(AssertUnwindSafe(job)));
            }
        }));
        if self.waits {
            answer.wait_until_ready();
        }
        answer
    }
}

#[cfg(test)]
mod tests {
    use std::{sync::mpsc, time::Duration};

    use super::*;

    const PATIENCE: Duration = Duration::from_secs(30);

    #[test]
    fn a_job_that_nobody_waits_for_is_skipped() {
        let worker = Worker::new(Waker::noop().clone());
        let (go, gate) = mpsc::channel();
        let (report, ran) = mpsc::channel();
        let first = worker.run(move || gate.recv());
        drop(worker.run(move || report.send(())));
        assert!(first.take().is_none());
        go.send(()).unwrap();
        assert_eq!(worker.run(|| 7).wait(PATIENCE), Some(7));
        assert!(ran.try_recv().is_err());
    }

    #[test]
    fn a_cheap_search_waits_neither_for_a_costly_one_nor_for_a_review() {
        let threads = SharedThreads::new(1);
        let [ada, bo] = [(); 2].map(|()| Worker::sharing(&threads, Waker::noop().clone()));
        let [(_search_ends, search), (_review_ends, review)] = [(); 2].map(|()| mpsc::channel::<()>());
        let _held = [ada.search(20_000, move || search.recv()), ada.run(move || review.recv())];
        let behind = bo.search(20_000, || 1);
        assert_eq!((bo.search(1500, || 7).wait(PATIENCE), behind.take()), (Some(7), None));
    }

    #[test]
    fn a_game_that_is_started_again_keeps_its_time_though_no_other_gets_any() {
        let threads = SharedThreads::new(1);
        let [ada, bo] = [(); 2].map(|()| Worker::sharing(&threads, Waker::noop().clone()));
        let games = [(); 2].map(|()| ada.reserve(900_000));
        assert!(games.iter().all(Result::is_ok) && bo.reserve(900_000).is_err() && bo.reserve(0).is_ok());
        drop(games);
        assert!(bo.reserve(900_000).is_ok());
    }

    #[test]
    #[should_panic(expected = "in the job")]
    fn a_panic_reaches_whoever_asked() {
        Worker::new(Waker::noop().clone()).run(|| panic!("in the job")).wait(PATIENCE);
    }
}
