//! The store as the rest of the program holds it. A write is queued and never blocks; a read blocks only its caller.

use std::{
    path::PathBuf,
    sync::{
        Arc, Mutex, OnceLock,
        mpsc::{self, Sender},
    },
    thread,
    time::Duration,
};

use rusqlite::Connection;

use super::{
    database::Database,
    error::{Result, StoreError},
    folder::Folder,
    idle_readers::IdleReaders,
    ids::{Lease, Player, PlayerId, RunId},
    quota,
    reader::{self, Reader},
    results::RulesHooks,
    runs,
    saving::{self, Save, Saved, Stored},
    schema,
    unsaved::{self, WholeGame},
    upgrade,
    writer::{Job, Message, Unstored, Writer},
};
use crate::background::{Pending, Reply, lock, pending};

/// How long to wait for the writer to make the store, or to repair a large one.
const LONGEST_WAIT: Duration = Duration::from_secs(600);
/// A damaged store of an earlier release needs a repair and an upgrade.
const MOST_REMEDIES: usize = 2;
const IMPORT_TIMEOUT: Duration = Duration::from_secs(1);
const PAUSE_ON_A_SERVER: Duration = Duration::from_millis(20);
const IDLE_READERS_ON_A_SERVER: usize = 8;
const CLOSE_TIMEOUT: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// A damaged store is replaced by what can be read of it.
    Play,
    /// Like `Play`, but the writer pauses between transactions, so that many players' saves share one, and readers are
    /// used again.
    Serve,
    /// A damaged store is read as far as it can be, and left where it is.
    Inspect,
}

#[derive(Clone)]
pub struct Store(Arc<Shared>);

struct Shared {
    folder: Folder,
    hooks: RulesHooks,
    purpose: Purpose,
    /// The writer starts with the first write.
    queue: OnceLock<Sender<Message>>,
    idle_readers: Arc<IdleReaders>,
    set_aside: Arc<Mutex<Option<PathBuf>>>,
}

impl<T> Pending<Result<T>> {
    /// Waits for a write. No answer in time counts as a store that has stopped.
    pub fn outcome(&self, timeout: Duration) -> Result<T> {
        self.wait(timeout).unwrap_or(Err(StoreError::Stopped))
    }
}

impl Store {
    /// Opens the store, and imports the games in `unsaved/`. If there are none, no file is changed until the store is
    /// used.
    pub fn open(folder: PathBuf, hooks: RulesHooks, purpose: Purpose) -> Self {
        let folder = Folder(folder);
        let files = unsaved::list(&folder);
        let most_idle_readers = if purpose == Purpose::Serve { IDLE_READERS_ON_A_SERVER } else { 0 };
        let store = Self(Arc::new(Shared {
            folder,
            hooks,
            purpose,
            queue: OnceLock::new(),
            idle_readers: Arc::new(IdleReaders::new(most_idle_readers)),
            set_aside: Arc::default(),
        }));
        // A write would migrate the store, which a read-only command must not do.
        let may_write = || purpose != Purpose::Inspect || store.games_to_upgrade().is_none();
        if !files.is_empty() && may_write() {
            store.send(Message::Import(files));
            store.flush().wait(IMPORT_TIMEOUT);
        }
        store
    }

    /// `query` may run more than once: on a store that proves damaged, and on the new one.
    pub fn read<T>(&self, query: impl Fn(&Reader) -> Result<T>) -> Result<T> {
        let read = || self.0.idle_readers.read(&self.0.folder, &query);
        for _ in 0..MOST_REMEDIES {
            match read() {
                Err(StoreError::NotReady) => self.upgrade(|_| {})?,
                Err(error) if error.suggests_damage() && self.0.purpose != Purpose::Inspect => {
                    self.ask(Message::Repair).outcome(LONGEST_WAIT)?;
                }
                result => return result,
            }
        }
        read()
    }

    /// How many games an upgrade has to go through. None if the store is up to date, or is missing or cannot be read.
    pub fn games_to_upgrade(&self) -> Option<u64> {
        let connection = reader::connect(&self.0.folder).ok()?;
        let table = match schema::check_version(&connection) {
            Err(StoreError::NotReady) => "runs",
            Ok(()) if !upgrade::is_done(&connection).ok()? => "backlog",
            _ => return None,
        };
        connection.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).map(i64::unsigned_abs).ok()
    }

    /// Makes or migrates the store. After each batch of games, `report` gets the number that are left.
    pub fn upgrade(&self, mut report: impl FnMut(u64)) -> Result<()> {
        let hooks = self.0.hooks;
        loop {
            let left = self
                .write_without_sync(move |connection| upgrade::do_a_batch(connection, hooks))
                .outcome(LONGEST_WAIT)?;
            report(left);
            if left == 0 {
                return Ok(());
            }
        }
    }

    /// Returns a reader on which `trial` has succeeded, so that a command can print as it reads and never fail halfway.
    /// A missing, damaged or outdated store is left unchanged. The reader then uses an in-memory copy that is only sure
    /// to have the moves of the `wanted` run, and any damage is returned with it.
    pub fn inspect(
        &self,
        wanted: Option<RunId>,
        trial: impl Fn(&Reader) -> Result<()>,
    ) -> Result<(Reader, Option<StoreError>)> {
        let folder = &self.0.folder;
        // The writer has started only if there were games to import.
        let is_making_the_store = !folder.has_database()? && self.0.queue.get().is_some();
        if is_making_the_store || folder.repaired().exists() {
            self.flush().wait(LONGEST_WAIT);
        }
        match Reader::open(folder).and_then(|reader| trial(&reader).map(|()| reader)) {
            Ok(reader) => Ok((reader, None)),
            Err(StoreError::NotReady) => Ok((Reader::salvaged(folder, self.0.hooks, wanted)?, None)),
            Err(error) if error.suggests_damage() => Ok((Reader::salvaged(folder, self.0.hooks, wanted)?, Some(error))),
            Err(error) => Err(error),
        }
    }

    /// Answers once every earlier write has been tried.
    pub fn flush(&self) -> Pending<Result<()>> {
        self.write_without_sync(|_| Ok(()))
    }

    /// Whether a new game of this player's could be saved just now.
    pub fn check(&self, player: Player) -> Pending<Result<()>> {
        self.write_without_sync(move |connection| quota::check_room_to_save(connection, &player))
    }

    /// Saves a game without retrying, since an open screen saves again by itself.
    pub fn save(&self, save: Save) -> Pending<Result<Saved>> {
        let is_a_result = save.finish.is_some();
        let work = move |connection: &Connection| saving::save(connection, &save);
        if is_a_result { self.write(work) } else { self.write_without_sync(work) }
    }

    /// Stores a whole game, retrying if necessary.
    pub fn save_whole(&self, whole: Save) -> Pending<Result<Vec<Option<Stored>>>> {
        self.send_whole(WholeGame::Game(whole))
    }

    pub(super) fn send_whole(&self, whole: WholeGame) -> Pending<Result<Vec<Option<Stored>>>> {
        self.ask(|reply| Message::Write(Job::keep(reply, whole)))
    }

    /// Drops an unfinished run.
    pub fn abandon(&self, lease: Lease) -> Pending<Result<()>> {
        self.write_with_retries(move |connection| runs::abandon(connection, lease))
    }

    pub fn delete(&self, player: PlayerId, id: RunId) -> Pending<Result<()>> {
        self.write(move |connection| runs::delete(connection, &player, id))
    }

    /// The path to which a damaged store was moved. Each path is returned once.
    pub fn take_set_aside(&self) -> Option<PathBuf> {
        lock(&self.0.set_aside).take()
    }

    /// Finishes the queued writes and closes the database. Returns whatever could not be stored.
    pub fn close(&self) -> Vec<Unstored> {
        // The writer's connection must be the last to close, since the last one moves the log into the database.
        self.0.idle_readers.close();
        if self.0.queue.get().is_none() {
            return Vec::new();
        }
        let warning = "the store did not answer in time, so the latest moves may not be saved".into();
        let late = || vec![Unstored { warning, is_lost: true }];
        self.ask(Message::Close).wait(CLOSE_TIMEOUT).unwrap_or_else(late)
    }

    #[cfg(feature = "ssh")]
    pub(super) fn folder(&self) -> &Folder {
        &self.0.folder
    }

    /// Tries once, and answers before the write is on disk.
    pub(super) fn write_without_sync<T: Send + 'static>(
        &self,
        work: impl Fn(&Connection) -> Result<T> + Send + 'static,
    ) -> Pending<Result<T>> {
        self.ask(|reply| Message::Write(Job::new(reply, work).without_sync()))
    }

    /// Tries once, and answers when the write is on disk.
    pub(super) fn write<T: Send + 'static>(
        &self,
        work: impl Fn(&Connection) -> Result<T> + Send + 'static,
    ) -> Pending<Result<T>> {
        self.ask(|reply| Message::Write(Job::new(reply, work)))
    }

    /// Tries until the write is on disk or refused.
    pub(super) fn write_with_retries<T: Send + 'static>(
        &self,
        work: impl Fn(&Connection) -> Result<T> + Send + 'static,
    ) -> Pending<Result<T>> {
        self.ask(|reply| Message::Write(Job::new(reply, work).with_retries()))
    }

    fn ask<T>(&self, message: impl FnOnce(Reply<T>) -> Message) -> Pending<T> {
        let (reply, answer) = pending();
        self.send(message(reply));
        answer
    }

    fn send(&self, message: Message) {
        self.0.queue.get_or_init(|| self.start()).send(message).ok();
    }

    fn start(&self) -> Sender<Message> {
        let Shared { folder, hooks, purpose, idle_readers, set_aside, .. } = &*self.0;
        let database = Database::new(folder.clone(), *hooks, *purpose != Purpose::Inspect, Arc::clone(idle_readers));
        let writer = Writer {
            folder: folder.clone(),
            hooks: *hooks,
            database,
            set_aside: Arc::clone(set_aside),
            jobs: Vec::new(),
            pause: if *purpose == Purpose::Serve { PAUSE_ON_A_SERVER } else { Duration::ZERO },
        };
        let (sender, queue) = mpsc::channel();
        // Without a thread nothing is ever answered, which screens show as a stall and `close` reports.
        thread::Builder::new().name("store".into()).spawn(move || writer.run(&queue)).ok();
        sender
    }
}
