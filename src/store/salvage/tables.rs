//! Reads damaged tables and indexes. Columns are read by position, since their names may be damaged.

use std::collections::{BTreeMap, BTreeSet};

use rusqlite::{
    Connection, Row, params_from_iter,
    types::{Value, ValueRef},
};

use crate::store::{
    error::{Result, StoreError},
    schema::is_garbled,
};

/// A bad page hides its rows. After this many unreadable rows in succession, the rest of the table counts as lost.
const MOST_LOST_ROWS: i64 = 100_000;

/// Copies the readable rows of `table`. Returns true if every row was copied intact.
pub fn copy(old: &Connection, new: &Connection, table: &str) -> Result<bool> {
    let Ok(mut from) = old.prepare(&format!("SELECT rowid, * FROM {table} WHERE rowid >= ? ORDER BY rowid")) else {
        return Ok(false);
    };
    let columns = new.prepare(&format!("SELECT * FROM {table}"))?.column_count();
    let mut insert =
        new.prepare(&format!("INSERT OR IGNORE INTO {table} VALUES ({})", vec!["?"; columns].join(", ")))?;
    let mut next = 0_i64;
    let mut last_read = 0;
    let mut is_whole = true;
    while next - last_read < MOST_LOST_ROWS {
        let Ok(mut rows) = from.query([next]) else { break };
        loop {
            let row = match rows.next() {
                Ok(Some(row)) => row,
                Ok(None) => return Ok(is_whole),
                Err(_) => break,
            };
            last_read = row.get(0).unwrap_or(next).clamp(next, i64::MAX / 2);
            next = last_read;
            match insert.execute(params_from_iter(values(row))).map_err(StoreError::from) {
                Ok(inserted) => is_whole &= inserted == 1 && !is_garbled(row),
                Err(error) if error.is_local() || error.suggests_damage() => is_whole = false,
                Err(error) => return Err(error),
            }
        }
        is_whole = false;
        next += 1;
    }
    Ok(false)
}

/// The contents of an index, keyed by rowid.
pub struct Index {
    pub rows: BTreeMap<i64, Vec<Value>>,
    pub is_whole: bool,
}

impl Index {
    /// Reads the index on `columns` from both ends, each as far as the first bad page.
    pub fn read(old: &Connection, table: &str, columns: &[&str]) -> Self {
        let mut index = Self { rows: BTreeMap::new(), is_whole: false };
        for direction in [" ASC", " DESC"] {
            let order = columns.iter().map(|column| format!("{column}{direction}")).collect::<Vec<_>>().join(", ");
            let query = format!("SELECT rowid, {} FROM {table} ORDER BY {order}", columns.join(", "));
            if !index.is_whole {
                index.is_whole = index.add_rows(old, &query).unwrap_or(false);
            }
        }
        index
    }

    /// Returns true if no row was garbled.
    fn add_rows(&mut self, old: &Connection, query: &str) -> rusqlite::Result<bool> {
        let mut query = old.prepare(query)?;
        let mut rows = query.query([])?;
        let mut is_sound = true;
        while let Some(row) = rows.next()? {
            if is_garbled(row) {
                is_sound = false;
            } else {
                self.rows.insert(row.get(0)?, values(row).collect());
            }
        }
        Ok(is_sound)
    }
}

/// The row's values, without the leading rowid.
fn values(row: &Row) -> impl Iterator<Item = Value> {
    (1..row.as_ref().column_count()).map(|column| match row.get_ref(column) {
        Ok(ValueRef::Text(text)) => Value::Text(String::from_utf8_lossy(text).into()),
        Ok(ValueRef::Integer(number)) => Value::Integer(number),
        Ok(ValueRef::Blob(bytes)) => Value::Blob(bytes.into()),
        _ => Value::Null,
    })
}

/// The tables that may have lost rows.
pub type Incomplete = BTreeSet<&'static str>;
