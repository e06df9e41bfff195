//! A session's way to hand a job to another thread.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::Arc,
    task::Waker,
};

use super::{
    Pending, pending,
    pool::{Job, Pool, Priority},
};

/// Runs a session's jobs on other threads, and wakes the session with each answer.
pub struct Worker {
    waker: Waker,
    threads: Box<dyn Threads>,
    waits: bool,
}

/// Where a worker's jobs run. The defaults are those of a thread that one session has to itself.
pub trait Threads: Send + Sync {
    fn add(&self, job: Job);

    /// Adds a bot's search through this many positions, which a game waits for.
    fn add_search(&self, _positions: u64, job: Job) {
        self.add(job);
    }

    fn reserve(&self, _positions_a_second: u64) -> Result<Option<Reservation>, NoTime> {
        Ok(None)
    }
}

impl Threads for Arc<Pool> {
    fn add(&self, job: Job) {
        Pool::add(self, job);
    }
}

/// Holds time for a game's bots until it is dropped.
pub type Reservation = Arc<dyn Send + Sync>;

/// The threads have no time for more bots.
#[derive(Debug, PartialEq, Eq)]
pub struct NoTime;

impl Worker {
    /// A worker with one thread of its own, which runs its jobs in order.
    pub fn new(waker: Waker) -> Self {
        Self::with(Pool::new(1, Priority::Usual), waker)
    }

    pub fn with(threads: impl Threads + 'static, waker: Waker) -> Self {
        Self { waker, threads: Box::new(threads), waits: false }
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
    /// worker's own.
    pub fn reserve(&self, positions_a_second: u64) -> Result<Option<Reservation>, NoTime> {
        self.threads.reserve(positions_a_second)
    }

    /// Runs a job, at low priority on a server. The job is skipped if its [`Pending`] is dropped before it starts.
    pub fn run<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> Pending<T> {
        self.submit(job, |job| self.threads.add(job))
    }

    /// Runs a bot's search through this many positions, which a game waits for.
    pub fn search<T: Send + 'static>(&self, positions: u64, job: impl FnOnce() -> T + Send + 'static) -> Pending<T> {
        self.submit(job, |job| self.threads.add_search(positions, job))
    }

    fn submit<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static, add: impl FnOnce(Job)) -> Pending<T> {
        let (reply, answer) = pending();
        answer.poll(&self.waker);
        add(Box::new(move || {
            let is_wanted = reply.0.strong_count() > 0;
            if is_wanted {
                reply.fill(panic::catch_unwind(AssertUnwindSafe(job)));
            }
            is_wanted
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

    const TIMEOUT: Duration = Duration::from_secs(30);

    #[test]
    fn a_job_that_nobody_waits_for_is_skipped() {
        let worker = Worker::new(Waker::noop().clone());
        let (go, gate) = mpsc::channel();
        let (report, ran) = mpsc::channel();
        let first = worker.run(move || gate.recv());
        drop(worker.run(move || report.send(())));
        assert!(first.take().is_none());
        go.send(()).unwrap();
        assert_eq!(worker.run(|| 7).wait(TIMEOUT), Some(7));
        assert!(ran.try_recv().is_err());
    }

    #[test]
    #[should_panic(expected = "in the job")]
    fn a_panic_reaches_whoever_asked() {
        Worker::new(Waker::noop().clone()).run(|| panic!("in the job")).wait(TIMEOUT);
    }
}
