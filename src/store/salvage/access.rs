//! Recovers the tables that say who gets in.

use rusqlite::{Connection, params_from_iter};

use super::{Incomplete, tables::Index};
use crate::store::{error::Result, schema};

/// How to get a table's rows back from its indexes.
struct Recovery {
    table: &'static str,
    /// The columns of each index. Together they are the values of `insert`.
    indexes: &'static [&'static [&'static str]],
    insert: &'static str,
}

const RECOVERIES: &[Recovery] = &[
    // An account's settings are in no index, and may have asked for privacy.
    Recovery { table: "accounts", indexes: &[&["player"], &["nickname"]], insert: "(?, ?, 'watchers = false\n')" },
    Recovery { table: "keys", indexes: &[&["fingerprint"], &["player"]], insert: "(?, ?, 0)" },
    Recovery { table: "bans", indexes: &[&["player"]], insert: "(?)" },
];

/// `new` is still at `version`. A table that proves to be whole leaves `incomplete`.
pub fn recover(old: &Connection, new: &Connection, version: usize, incomplete: &mut Incomplete) -> Result<()> {
    let tables = schema::tables_of(version);
    for recovery in RECOVERIES.iter().filter(|recovery| tables.contains(recovery.table)) {
        if incomplete.contains(recovery.table) && recovery.run(old, new)? {
            incomplete.remove(recovery.table);
        }
    }
    Ok(())
}

impl Recovery {
    /// Tells whether the table now has as many rows as an index that is whole.
    fn run(&self, old: &Connection, new: &Connection) -> Result<bool> {
        let Self { table, insert, .. } = self;
        let indexes: Vec<Index> = self.indexes.iter().map(|columns| Index::read(old, table, columns)).collect();
        let mut insert = new.prepare(&format!("INSERT OR IGNORE INTO {table} VALUES {insert}"))?;
        for number in indexes[0].rows.keys() {
            let parts: Option<Vec<_>> = indexes.iter().map(|index| index.rows.get(number)).collect();
            if let Some(parts) = parts {
                // A value of the wrong type is one more lost row, which the count below shows.
                insert.execute(params_from_iter(parts.into_iter().flatten())).ok();
            }
        }
        let rows: u32 = new.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0))?;
        Ok(indexes.iter().any(|index| index.is_whole && index.rows.len() == rows as usize))
    }
}
