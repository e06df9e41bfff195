//! The thread that writes. It puts whatever has been queued into one transaction, and owns what is not stored yet.

use std::{
    fs,
    path::PathBuf,
    sync::{
        Arc, Mutex,
        mpsc::{Receiver, RecvTimeoutError},
    },
    time::{Duration, Instant},
};

use rusqlite::{Connection, Transaction};

use super::{
    database::{Database, Durability},
    error::{Result, StoreError},
    folder::Folder,
    match_saves,
    results::RulesHooks,
    saving::{self, Stored},
    unsaved::{self, WholeGame},
};
use crate::background::{Reply, lock, pending};

const RETRY_INTERVAL: Duration = Duration::from_secs(1);
/// How long an exiting program keeps retrying a locked store.
const RETRY_TIME_AT_CLOSE: Duration = Duration::from_secs(3);

pub enum Message {
    Write(Job),
    /// A reader has met something that looks like damage.
    Repair(Reply<Result<()>>),
    /// Files of games that an earlier start could not store.
    Import(Vec<PathBuf>),
    Close(Reply<Vec<Unstored>>),
}

/// A game or match that could not be stored before the store closed.
pub struct Unstored {
    pub warning: String,
    /// The game could not be written to `unsaved/` either.
    pub is_lost: bool,
}

/// A write whose result type is erased.
trait Task: Send {
    fn run(&mut self, connection: &Connection) -> Result<()>;
    fn answer(self: Box<Self>, committed: Result<()>);
}

struct Typed<T, F> {
    work: F,
    value: Option<T>,
    reply: Reply<Result<T>>,
}

impl<T: Send, F: Fn(&Connection) -> Result<T> + Send> Task for Typed<T, F> {
    fn run(&mut self, connection: &Connection) -> Result<()> {
        self.value = Some((self.work)(connection)?);
        Ok(())
    }

    fn answer(self: Box<Self>, committed: Result<()>) {
        self.reply.send(committed.and(self.value.ok_or(StoreError::Stopped)));
    }
}

pub struct Job {
    task: Box<dyn Task>,
    /// The job is retried until it is stored or refused, and answers only then.
    retries: bool,
    durability: Durability,
    /// A whole game or match, which must not be lost with the program.
    game: Option<Arc<WholeGame>>,
    /// The file in `unsaved/` that holds the game until it is stored.
    file: Option<PathBuf>,
    failure: Option<StoreError>,
}

impl Job {
    pub fn new<T: Send + 'static>(
        reply: Reply<Result<T>>,
        work: impl Fn(&Connection) -> Result<T> + Send + 'static,
    ) -> Self {
        Self {
            task: Box::new(Typed { work, value: None, reply }),
            retries: false,
            durability: Durability::Disk,
            game: None,
            file: None,
            failure: None,
        }
    }

    pub fn with_retries(self) -> Self {
        Self { retries: true, ..self }
    }

    /// Skips the sync to disk, for a frequent write whose loss the next one would make up for.
    pub fn without_sync(self) -> Self {
        Self { durability: Durability::System, ..self }
    }

    /// A job that stores a whole game or match. Its answer has each player's result.
    pub fn keep(reply: Reply<Result<Vec<Option<Stored>>>>, whole: WholeGame) -> Self {
        let is_a_guests = matches!(&whole, WholeGame::Game(game) if game.player.id.is_guest());
        let whole = Arc::new(whole);
        let game = if is_a_guests { None } else { Some(Arc::clone(&whole)) };
        let work = move |connection: &Connection| match &*whole {
            WholeGame::Game(game) => Ok(vec![saving::save(connection, game)?.stored()]),
            WholeGame::Match(game) => match_saves::keep(connection, game),
        };
        Self { game, ..Self::new(reply, work).with_retries() }
    }

    /// The outer error fails the transaction, and the inner one only this job.
    fn run(&mut self, transaction: &mut Transaction) -> Result<Result<()>> {
        let savepoint = transaction.savepoint()?;
        match self.task.run(&savepoint) {
            Ok(()) => Ok(Ok(savepoint.commit()?)),
            Err(error) if error.is_local() => Ok(Err(error)),
            Err(error) => Err(error),
        }
    }
}

pub struct Writer {
    pub folder: Folder,
    pub hooks: RulesHooks,
    pub database: Database,
    pub set_aside: Arc<Mutex<Option<PathBuf>>>,
    /// The waiting jobs, oldest first.
    pub jobs: Vec<Job>,
    /// The pause after each transaction.
    pub pause: Duration,
}

impl Writer {
    pub fn run(mut self, queue: &Receiver<Message>) {
        loop {
            let first = if self.jobs.is_empty() {
                queue.recv().map_err(Into::into)
            } else {
                queue.recv_timeout(RETRY_INTERVAL)
            };
            if first.as_ref().is_err_and(|error| *error == RecvTimeoutError::Disconnected) {
                return;
            }
            for message in first.into_iter().chain(queue.try_iter()) {
                match message {
                    Message::Write(job) => self.jobs.push(job),
                    Message::Repair(reply) => reply.send(self.repair()),
                    Message::Import(files) => self.import(files),
                    Message::Close(reply) => return reply.send(self.close()),
                }
            }
            self.write();
            std::thread::sleep(self.pause);
        }
    }

    fn repair(&mut self) -> Result<()> {
        let repaired = self.database.repair();
        self.report_damage();
        repaired
    }

    fn import(&mut self, files: Vec<PathBuf>) {
        for file in files {
            if let Some(game) = unsaved::read(&file, self.hooks) {
                self.jobs.push(Job { file: Some(file), ..Job::keep(pending().0, game) });
            }
        }
    }

    fn write(&mut self) {
        let mut jobs = std::mem::take(&mut self.jobs);
        let Some(durability) = jobs.iter().map(|job| job.durability).max() else { return };
        let results =
            self.database.write(durability, |transaction| jobs.iter_mut().map(|job| job.run(transaction)).collect());
        let results: Vec<Result<()>> = results.unwrap_or_else(|error| vec![Err(error); jobs.len()]);
        self.report_damage();
        for (job, result) in jobs.into_iter().zip(results) {
            match result {
                Err(error) if job.retries && !error.is_refusal() => self.retry_later(job, error),
                result => {
                    if let Some(file) = job.file {
                        fs::remove_file(file).ok();
                    }
                    job.task.answer(result);
                }
            }
        }
    }

    /// Queues a failed job again. Its game goes to a file at once, since the program may be killed before it can close.
    fn retry_later(&mut self, mut job: Job, failure: StoreError) {
        if job.file.is_none()
            && let Some(game) = &job.game
        {
            job.file = unsaved::write(&self.folder, game).ok();
        }
        #[cfg(feature = "ssh")]
        if job.failure.is_none() {
            tracing::error!(%failure, file = ?job.file, "the store cannot take a write, and keeps trying");
        }
        self.jobs.push(Job { failure: Some(failure), ..job });
    }

    fn report_damage(&mut self) {
        if let Some(path) = self.database.set_aside.take() {
            *lock(&self.set_aside) = Some(path);
        }
    }

    /// Closes the database, and returns the games that could not be stored.
    fn close(mut self) -> Vec<Unstored> {
        let deadline = Instant::now() + RETRY_TIME_AT_CLOSE;
        self.write();
        while Instant::now() < deadline && self.jobs.iter().any(|job| matches!(job.failure, Some(StoreError::Locked))) {
            self.write();
        }
        self.jobs.iter().filter_map(unstored).collect()
    }
}

fn unstored(job: &Job) -> Option<Unstored> {
    let game = job.game.as_deref()?.describe();
    let failure = job.failure.as_ref()?;
    let warning = match &job.file {
        Some(file) => {
            format!("cannot save {game}: {failure}. It is kept in {}, and the next start takes it in", file.display())
        }
        None => format!("cannot save {game}: {failure}. It is lost"),
    };
    Some(Unstored { warning, is_lost: job.file.is_none() })
}
