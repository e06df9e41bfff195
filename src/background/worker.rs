//! The threads that do a session's jobs.

use std::{
    collections::VecDeque,
    panic::{self, AssertUnwindSafe},
    sync::{Arc, Mutex},
    task::Waker,
    thread,
};

use super::{Pending, lock, pending};

type Job = Box<dyn FnOnce() + Send>;

/// A bounded number of threads, which last only as long as there are jobs.
pub struct Pool {
    most_threads: usize,
    /// Its threads give way to others that want the processor.
    gives_way: bool,
    queue: Mutex<Queue>,
}

#[derive(Default)]
struct Queue {
    urgent: VecDeque<Job>,
    leisurely: VecDeque<Job>,
    threads: usize,
}

/// A session's way into a pool. Each answer wakes the session.
pub struct Worker {
    waker: Waker,
    pool: Arc<Pool>,
    waits: bool,
}

impl Pool {
    /// For all the thinking of a server. It leaves a core for everybody's keys.
    pub fn shared() -> Arc<Self> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        Arc::new(Self { most_threads: (cores - 1).max(1), gives_way: true, queue: Mutex::default() })
    }

    fn private() -> Arc<Self> {
        Arc::new(Self { most_threads: 1, gives_way: false, queue: Mutex::default() })
    }

    fn add(self: &Arc<Self>, job: Job, is_urgent: bool) {
        let mut queue = lock(&self.queue);
        if is_urgent {
            queue.urgent.push_back(job)
        } else {
            queue.leisurely.push_back(job)
        }
        if queue.threads >= self.most_threads {
            return;
        }
        queue.threads += 1;
        drop(queue);
        // With no thread to be had, late is better than never.
        if self.start_a_thread().is_err() {
            self.work();
        }
    }

    fn start_a_thread(self: &Arc<Self>) -> std::io::Result<thread::JoinHandle<()>> {
        let pool = Arc::clone(self);
        thread::Builder::new().name("worker".into()).spawn(move || {
            if pool.gives_way {
                lower_this_threads_priority();
            }
            pool.work();
        })
    }

    fn work(&self) {
        while let Some(job) = self.next_job() {
            job();
        }
    }

    /// A thread that gets none is counted out.
    fn next_job(&self) -> Option<Job> {
        let mut queue = lock(&self.queue);
        let job = queue.urgent.pop_front().or_else(|| queue.leisurely.pop_front());
        queue.threads -= usize::from(job.is_none());
        job
    }
}

/// On other systems a priority belongs to the whole process.
fn lower_this_threads_priority() {
    #[cfg(target_os = "linux")]
    rustix::process::setpriority_process(None, 10).ok();
}

impl Worker {
    /// With one thread of its own, so it does its jobs in turn.
    pub fn new(waker: Waker) -> Self {
        Self::sharing(&Pool::private(), waker)
    }

    pub fn sharing(pool: &Arc<Pool>, waker: Waker) -> Self {
        Self { waker, pool: Arc::clone(pool), waits: false }
    }

    /// From now on each job is done by the time that `run` returns, for a session that has no frames to draw.
    pub fn wait_for_each_job(&mut self) {
        self.waits = true;
    }

    #[cfg(test)]
    pub fn inline() -> Self {
        Self { waits: true, ..Self::new(Waker::noop().clone()) }
    }

    /// A job whose answer has been dropped by its turn is skipped.
    pub fn run<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> Pending<T> {
        self.add(job, true)
    }

    /// The same, behind every opponent's thought. The job must be short, since nothing interrupts it.
    pub fn run_at_leisure<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> Pending<T> {
        self.add(job, false)
    }

    fn add<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static, is_urgent: bool) -> Pending<T> {
        let (reply, answer) = pending();
        answer.poll(&self.waker);
        let job = move || {
            if reply.0.strong_count() > 0 {
                reply.fill(panic::catch_unwind(AssertUnwindSafe(job)));
            }
        };
        self.pool.add(Box::new(job), is_urgent);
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
    fn sessions_share_a_pools_threads_and_games_go_before_reviews() {
        let pool = Pool::private();
        let [ada, bo] = [(); 2].map(|()| Worker::sharing(&pool, Waker::noop().clone()));
        let ((go, gate), (report, order)) = (mpsc::channel::<()>(), mpsc::channel());
        let note = |what: &'static str| {
            let report = report.clone();
            move || report.send(what).unwrap()
        };
        let _held = ada.run(move || gate.recv());
        let _answers = [ada.run_at_leisure(note("review")), bo.run(note("bot"))];
        assert_eq!(lock(&pool.queue).threads, 1);
        drop(go);
        assert_eq!(order.iter().take(2).collect::<Vec<_>>(), ["bot", "review"]);
    }

    #[test]
    #[should_panic(expected = "in the job")]
    fn a_panic_reaches_whoever_asked() {
        Worker::new(Waker::noop().clone()).run(|| panic!("in the job")).wait(PATIENCE);
    }
}
