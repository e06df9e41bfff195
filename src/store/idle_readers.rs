//! The readers that a server keeps from one read to the next, since opening one takes longer than most reads.

use std::sync::Mutex;

use super::{error::Result, folder::Folder, reader::Reader};
use crate::background::lock;

pub struct IdleReaders {
    limit: usize,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// Each reader, with the identity of the file that it has open.
    readers: Vec<(Reader, Option<u64>)>,
    times_closed: u64,
}

impl IdleReaders {
    pub fn new(limit: usize) -> Self {
        Self { limit, state: Mutex::default() }
    }

    /// Runs `query` on an idle reader, or on a new one if none is idle. A reader that fails is never used again.
    pub fn read<T>(&self, folder: &Folder, query: impl Fn(&Reader) -> Result<T>) -> Result<T> {
        let identity = folder.identity();
        let mut state = lock(&self.state);
        let times_closed = state.times_closed;
        let idle = state.readers.pop();
        drop(state);

        let reader = match idle {
            Some((reader, its_file)) if its_file == identity => reader.begin()?,
            _ => Reader::open(folder)?,
        };
        let answer = query(&reader)?;

        if let Some(reader) = reader.end() {
            let mut state = lock(&self.state);
            if state.times_closed == times_closed && state.readers.len() < self.limit {
                state.readers.push((reader, identity));
            }
        }
        Ok(answer)
    }

    /// Closes the idle readers. A reader that is in use closes when its read ends.
    pub fn close(&self) {
        let mut state = lock(&self.state);
        state.times_closed += 1;
        let readers = std::mem::take(&mut state.readers);
        // Closing a reader is I/O, so the lock is released first.
        drop(state);
        drop(readers);
    }
}

#[cfg(test)]
mod tests {
    use rusqlite::Connection;

    use super::*;
    use crate::store::{StoreError, schema};

    fn make_a_store(folder: &Folder) -> Connection {
        let writer = Connection::open(folder.database()).unwrap();
        writer.pragma_update(None, "journal_mode", "WAL").unwrap();
        schema::migrate(&writer).unwrap();
        writer
    }

    /// Marks a reader by a setting of its connection, and returns whether it had the mark already.
    fn mark(reader: &Reader) -> Result<bool> {
        let was_marked = reader.0.pragma_query_value(None, "recursive_triggers", |row| row.get(0))?;
        reader.0.pragma_update(None, "recursive_triggers", true)?;
        Ok(was_marked)
    }

    fn count_bans(reader: &Reader) -> Result<u32> {
        Ok(reader.0.query_row("SELECT count(*) FROM bans", [], |row| row.get(0))?)
    }

    #[test]
    fn a_reader_is_used_again_and_sees_what_was_written_meanwhile() {
        let home = tempfile::tempdir().unwrap();
        let folder = Folder(home.path().into());
        let writer = make_a_store(&folder);
        let idle = IdleReaders::new(1);
        let read = || idle.read(&folder, |reader| Ok((mark(reader)?, count_bans(reader)?)));
        assert_eq!(read().unwrap(), (false, 0));
        writer.execute("INSERT INTO bans (player) VALUES ('ada')", []).unwrap();
        assert_eq!(read().unwrap(), (true, 1));
        writer.pragma_update(None, "user_version", 99).unwrap();
        assert!(matches!(read(), Err(StoreError::Newer(99))));
    }

    #[test]
    fn a_reader_is_not_used_again_after_a_failure_or_a_close_or_past_the_limit() {
        let home = tempfile::tempdir().unwrap();
        let folder = Folder(home.path().into());
        let _writer = make_a_store(&folder);
        let idle = IdleReaders::new(1);
        let is_used_again = || idle.read(&folder, mark).unwrap();
        assert_eq!([is_used_again(), is_used_again()], [false, true]);

        idle.read(&folder, |_| Err::<(), _>(StoreError::Locked)).unwrap_err();
        assert!(!is_used_again());
        idle.close();
        assert!(!is_used_again());
        let close_during_the_read = |_: &Reader| {
            idle.close();
            Ok(())
        };
        idle.read(&folder, close_during_the_read).unwrap();
        assert!(!is_used_again());

        let none = IdleReaders::new(0);
        assert_eq!([(); 2].map(|()| none.read(&folder, mark).unwrap()), [false, false]);
    }

    #[cfg(unix)]
    #[test]
    fn a_store_that_has_been_replaced_is_read_from_its_new_file() {
        let home = tempfile::tempdir().unwrap();
        let folder = Folder(home.path().join("data"));
        std::fs::create_dir(&folder.0).unwrap();
        let _old_writer = make_a_store(&folder);
        let idle = IdleReaders::new(1);
        assert_eq!(idle.read(&folder, count_bans).unwrap(), 0);

        std::fs::rename(&folder.0, home.path().join("old")).unwrap();
        std::fs::create_dir(&folder.0).unwrap();
        make_a_store(&folder).execute("INSERT INTO bans (player) VALUES ('ada')", []).unwrap();
        assert_eq!(idle.read(&folder, count_bans).unwrap(), 1);
    }
}
