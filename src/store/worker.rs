//! One thread owns the connection, so that a slow disk never holds up a frame.

use std::{
    path::PathBuf,
    sync::{
        Arc, Mutex, OnceLock,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::Duration,
};

use rusqlite::Connection;

use super::{Result, StoreError, database::Database};

const PATIENCE_AT_CLOSE: Duration = Duration::from_secs(7);

/// Returns whether the thread goes on.
type Job = Box<dyn FnOnce(&mut Database) -> bool + Send>;

#[derive(Clone)]
pub struct Store {
    folder: PathBuf,
    jobs: Arc<OnceLock<Sender<Job>>>,
    set_aside: Arc<Mutex<Option<PathBuf>>>,
}

/// The answer to a job, once it has run.
pub struct Receipt<T>(Receiver<Result<T>>);

impl<T> Receipt<T> {
    pub fn wait(&self, patience: Duration) -> Option<Result<T>> {
        match self.0.recv_timeout(patience) {
            Ok(result) => Some(result),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Err(StoreError::Stopped)),
        }
    }
}

fn start(folder: PathBuf) -> Sender<Job> {
    let (jobs, queue) = mpsc::channel::<Job>();
    let work = move || {
        let mut database = Database::new(folder);
        while queue.recv().is_ok_and(|job| job(&mut database)) {}
        // Closed before the queue is, which is what `close` waits for.
        drop(database);
    };
    // Without a thread the queue is closed, and every job answers `Stopped`.
    thread::Builder::new().name("store".into()).spawn(work).ok();
    jobs
}

impl Store {
    /// Starts no thread and touches nothing on disk until the first job.
    pub fn at(folder: PathBuf) -> Self {
        Self { folder, jobs: Arc::default(), set_aside: Arc::default() }
    }

    /// Queues a job. It may run twice: on a store that proves damaged, and on the new one.
    pub fn tell<T: Send + 'static>(&self, job: impl Fn(&mut Connection) -> Result<T> + Send + 'static) -> Receipt<T> {
        let (answer, receipt) = mpsc::sync_channel(1);
        let set_aside = Arc::clone(&self.set_aside);
        let job = move |database: &mut Database| {
            let result = database.run(&job);
            if let (Some(path), Ok(mut news)) = (database.set_aside.take(), set_aside.lock()) {
                *news = Some(path);
            }
            answer.send(result).ok();
            true
        };
        self.jobs.get_or_init(|| start(self.folder.clone())).send(Box::new(job)).ok();
        Receipt(receipt)
    }

    pub fn ask<T: Send + 'static>(&self, job: impl Fn(&mut Connection) -> Result<T> + Send + 'static) -> Result<T> {
        self.tell(job).0.recv().unwrap_or(Err(StoreError::Stopped))
    }

    /// Where a damaged store was put, told once.
    pub fn take_set_aside(&self) -> Option<PathBuf> {
        self.set_aside.lock().ok()?.take()
    }

    /// Finishes the queued jobs and closes the file, and tells whether that was done in time.
    pub fn close(&self) -> bool {
        let Some(jobs) = self.jobs.get() else { return true };
        jobs.send(Box::new(|_| false)).ok();
        self.tell(|_| Ok(())).wait(PATIENCE_AT_CLOSE).is_some()
    }
}
