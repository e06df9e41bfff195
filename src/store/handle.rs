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

/// For the writer to make the store, or to repair a large one.
const LONGEST_WAIT: Duration = Duration::from_secs(600);
/// A damaged store of an earlier release needs a repair and an upgrade.
const MOST_REMEDIES: usize = 2;
const PATIENCE_TO_TAKE_IN: Duration = Duration::from_secs(1);
const REST_ON_A_SERVER: Duration = Duration::from_millis(20);
const PATIENCE_AT_CLOSE: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// A damaged store is replaced by what can be read of it.
    Play,
    /// The same, and the writer rests between transactions, so that a crowd's saves share them.
    Serve,
    /// A damaged store is read as far as it can be, and left where it is.
    Inspect,
}

#[derive(Clone)]
pub struct Store(Arc<Shared>);

struct Shared {
    folder: Folder,
    judge: RulesHooks,
    purpose: Purpose,
    /// The writer starts with the first write.
    queue: OnceLock<Sender<Message>>,
    set_aside: Arc<Mutex<Option<PathBuf>>>,
}

impl<T> Pending<Result<T>> {
    /// Waits for a write. No answer in time counts as a store that has stopped.
    pub fn outcome(&self, patience: Duration) -> Result<T> {
        self.wait(patience).unwrap_or(Err(StoreError::Stopped))
    }
}

impl Store {
    /// Takes in the games that an earlier start could not store. With none, it touches nothing until it is used.
    pub fn open(folder: PathBuf, judge: RulesHooks, purpose: Purpose) -> Self {
        let folder = Folder(folder);
        let files = unsaved::list(&folder);
        let store =
            Self(Arc::new(Shared { folder, judge, purpose, queue: OnceLock::new(), set_aside: Arc::default() }));
        // A write would migrate the store, which a command that only looks must leave to the release that made it.
        let may_write = || purpose != Purpose::Inspect || store.games_to_upgrade().is_none();
        if !files.is_empty() && may_write() {
            store.send(Message::TakeIn(files));
            store.flush().wait(PATIENCE_TO_TAKE_IN);
        }
        store
    }

    /// `query` may run more than once: on a store that proves damaged, and on the new one.
    pub fn read<T>(&self, query: impl Fn(&Reader) -> Result<T>) -> Result<T> {
        let read = || query(&Reader::open(&self.0.folder)?);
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
        let judge = self.0.judge;
        loop {
            let left = self
                .once_without_sync(move |connection| upgrade::do_a_batch(connection, judge))
                .outcome(LONGEST_WAIT)?;
            report(left);
            if left == 0 {
                return Ok(());
            }
        }
    }

    /// A reader on which `trial` has run to its end, so that a command can print as it reads and never stop halfway.
    /// A store that is damaged or from an earlier release stays as it is. The reader is then on a copy, which has the
    /// moves of the `wanted` run alone, and any damage comes with it.
    pub fn inspect(
        &self,
        wanted: Option<RunId>,
        trial: impl Fn(&Reader) -> Result<()>,
    ) -> Result<(Reader, Option<StoreError>)> {
        let folder = &self.0.folder;
        if !folder.has_database()? || folder.repaired().exists() {
            self.flush().wait(LONGEST_WAIT);
        }
        match Reader::open(folder).and_then(|reader| trial(&reader).map(|()| reader)) {
            Ok(reader) => Ok((reader, None)),
            Err(StoreError::NotReady) => Ok((Reader::salvaged(folder, self.0.judge, wanted)?, None)),
            Err(error) if error.suggests_damage() => Ok((Reader::salvaged(folder, self.0.judge, wanted)?, Some(error))),
            Err(error) => Err(error),
        }
    }

    /// Answers once every earlier write has been tried.
    pub fn flush(&self) -> Pending<Result<()>> {
        self.once_without_sync(|_| Ok(()))
    }

    /// Whether a new game of this player's could be saved just now.
    pub fn check(&self, player: Player) -> Pending<Result<()>> {
        self.once_without_sync(move |connection| quota::check_room_to_save(connection, &player))
    }

    /// Tries once, for a screen that is still there to try again.
    pub fn save(&self, save: Save) -> Pending<Result<Saved>> {
        let is_a_result = save.finish.is_some();
        let work = move |connection: &Connection| saving::save(connection, &save);
        if is_a_result { self.once(work) } else { self.once_without_sync(work) }
    }

    /// Hands over a whole game, which is the store's to look after from here on.
    pub fn keep(&self, whole: Save) -> Pending<Result<Vec<Option<Stored>>>> {
        self.keep_whole(WholeGame::Game(whole))
    }

    pub(super) fn keep_whole(&self, whole: WholeGame) -> Pending<Result<Vec<Option<Stored>>>> {
        self.ask(|reply| Message::Write(Job::keep(reply, whole)))
    }

    /// Drops an unfinished run.
    pub fn abandon(&self, lease: Lease) -> Pending<Result<()>> {
        self.insist(move |connection| runs::abandon(connection, lease))
    }

    pub fn delete(&self, player: PlayerId, id: RunId) -> Pending<Result<()>> {
        self.once(move |connection| runs::delete(connection, &player, id))
    }

    /// Where a damaged store was put, told once.
    pub fn take_set_aside(&self) -> Option<PathBuf> {
        lock(&self.0.set_aside).take()
    }

    /// Finishes the queued writes and closes the file. Tells of whatever is not stored.
    pub fn close(&self) -> Vec<Unstored> {
        if self.0.queue.get().is_none() {
            return Vec::new();
        }
        let warning = "the store did not answer in time, so the latest moves may not be saved".into();
        let late = || vec![Unstored { warning, is_lost: true }];
        self.ask(Message::Close).wait(PATIENCE_AT_CLOSE).unwrap_or_else(late)
    }

    #[cfg(feature = "ssh")]
    pub(super) fn folder(&self) -> &Folder {
        &self.0.folder
    }

    /// Tries once, and answers before the write is on disk.
    pub(super) fn once_without_sync<T: Send + 'static>(
        &self,
        work: impl Fn(&Connection) -> Result<T> + Send + 'static,
    ) -> Pending<Result<T>> {
        self.ask(|reply| Message::Write(Job::once(reply, work).without_waiting_for_the_disk()))
    }

    /// Tries once, and answers when the write is on disk.
    pub(super) fn once<T: Send + 'static>(
        &self,
        work: impl Fn(&Connection) -> Result<T> + Send + 'static,
    ) -> Pending<Result<T>> {
        self.ask(|reply| Message::Write(Job::once(reply, work)))
    }

    /// Tries until the write is on disk or refused.
    pub(super) fn insist<T: Send + 'static>(
        &self,
        work: impl Fn(&Connection) -> Result<T> + Send + 'static,
    ) -> Pending<Result<T>> {
        self.ask(|reply| Message::Write(Job::once(reply, work).insistent()))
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
        let Shared { folder, judge, purpose, set_aside, .. } = &*self.0;
        let database = Database::new(folder.clone(), *judge, *purpose != Purpose::Inspect);
        let writer = Writer {
            folder: folder.clone(),
            judge: *judge,
            database,
            set_aside: Arc::clone(set_aside),
            jobs: Vec::new(),
            rest: if *purpose == Purpose::Serve { REST_ON_A_SERVER } else { Duration::ZERO },
        };
        let (sender, queue) = mpsc::channel();
        // Without a thread nothing is ever answered, which screens show as a stall and `close` reports.
        thread::Builder::new().name("store".into()).spawn(move || writer.run(&queue)).ok();
        sender
    }
}
