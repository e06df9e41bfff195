//! A bounded number of threads, which last only as long as there are jobs.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
    thread,
};

use super::lock;

/// A job returns true if it did its work, and false if it skipped it.
pub type Job = Box<dyn FnOnce() -> bool + Send>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Priority {
    Usual,
    /// The pool's threads yield the processor to other threads.
    Low,
}

pub struct Pool {
    most_threads: usize,
    priority: Priority,
    queue: Mutex<Queue>,
}

#[derive(Default)]
struct Queue {
    jobs: VecDeque<Job>,
    threads: usize,
}

impl Pool {
    pub fn new(most_threads: usize, priority: Priority) -> Arc<Self> {
        Arc::new(Self { most_threads, priority, queue: Mutex::default() })
    }

    pub fn add(self: &Arc<Self>, job: Job) {
        let mut queue = lock(&self.queue);
        queue.jobs.push_back(job);
        if queue.threads >= self.most_threads {
            return;
        }
        queue.threads += 1;
        drop(queue);
        // If no thread can be started, the job runs on the caller's.
        if self.start_a_thread().is_err() {
            self.work();
        }
    }

    fn start_a_thread(self: &Arc<Self>) -> std::io::Result<thread::JoinHandle<()>> {
        let pool = Arc::clone(self);
        thread::Builder::new().name("worker".into()).spawn(move || {
            if pool.priority == Priority::Low {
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

    /// Takes the next job. If there is none, the calling thread is about to exit and is no longer counted.
    fn next_job(&self) -> Option<Job> {
        let mut queue = lock(&self.queue);
        let job = queue.jobs.pop_front();
        if job.is_none() {
            queue.threads -= 1;
        }
        job
    }
}

/// Only Linux has priorities for single threads, so elsewhere this does nothing.
fn lower_this_threads_priority() {
    #[cfg(target_os = "linux")]
    rustix::process::setpriority_process(None, 10).ok();
}
