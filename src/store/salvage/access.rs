//! Recovers the tables that control sign-in. Where they cannot be recovered, keys are refused.

use rusqlite::{Connection, params_from_iter};

use super::tables::{Incomplete, Index};
use crate::store::{
    closures::{self, Closure},
    error::Result,
    ids::PlayerId,
    nicknames, schema,
};

/// The settings of a recovered account. Its own are lost, and may have forbidden watchers.
const PRIVATE: &str = "watchers = false\n";

/// How to get a table's rows back from its indexes.
struct Recovery {
    table: &'static str,
    /// The columns of each index. Together they are the parameters of `values`.
    indexes: &'static [&'static [&'static str]],
    values: &'static str,
    /// The table's rows only restrict players, so a row found only in an index is taken even if the table seems whole.
    only_restricts: bool,
}

const fn restriction(table: &'static str, index: &'static [&'static [&'static str]], values: &'static str) -> Recovery {
    Recovery { table, indexes: index, values, only_restricts: true }
}

const RECOVERIES: &[Recovery] = &[
    Recovery { table: "accounts", indexes: &[&["player"], &["nickname"]], values: "(?, ?, '')", only_restricts: false },
    Recovery { table: "keys", indexes: &[&["fingerprint"], &["player"]], values: "(?, ?, 0)", only_restricts: false },
    restriction("bans", &[&["player"]], "(?)"),
    restriction("fixed_nicknames", &[&["player"]], "(?)"),
    restriction("closures", &[&["name"]], "(?)"),
    // No index records which run was the attempt, so an unfinished attempt no longer counts.
    restriction("attempts", &[&["player", "daily", "game", "mode"]], "(?1, ?3, ?4, ?2, 0)"),
];

/// Restores lost rows from the indexes, and updates `incomplete` to match. `new` must still be at `version`.
pub fn recover(old: &Connection, new: &Connection, version: usize, incomplete: &mut Incomplete) -> Result<()> {
    let tables = schema::tables_of(version);
    let last_copied: i64 = new.query_row("SELECT coalesce(max(rowid), 0) FROM accounts", [], |row| row.get(0))?;
    for recovery in RECOVERIES.iter().filter(|recovery| tables.contains(recovery.table)) {
        if recovery.run(old, new, !incomplete.contains(recovery.table))? {
            incomplete.remove(recovery.table);
        } else {
            incomplete.insert(recovery.table);
        }
    }
    for table in ["runs", "results", "keys", "bans"].into_iter().filter(|table| tables.contains(table)) {
        reopen_accounts_named_in(new, table)?;
    }
    new.execute("UPDATE accounts SET settings = ? WHERE rowid > ?", (PRIVATE, last_copied))?;
    Ok(())
}

impl Recovery {
    /// Returns true if the table is known to have all its rows.
    fn run(&self, old: &Connection, new: &Connection, seemed_whole: bool) -> Result<bool> {
        let Self { table, values, .. } = self;
        let indexes: Vec<Index> = self.indexes.iter().map(|columns| Index::read(old, table, columns)).collect();
        if self.only_restricts || !seemed_whole {
            let mut insert = new.prepare(&format!("INSERT OR IGNORE INTO {table} VALUES {values}"))?;
            for number in indexes[0].rows.keys() {
                let parts: Option<Vec<_>> = indexes.iter().map(|index| index.rows.get(number)).collect();
                if let Some(parts) = parts {
                    // A value of the wrong type is one more lost row, which the count below shows.
                    insert.execute(params_from_iter(parts.into_iter().flatten())).ok();
                }
            }
        }
        let rows: u32 = new.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0))?;
        let lacks_some = indexes.iter().any(|index| index.rows.len() > rows as usize);
        let is_counted = seemed_whole || indexes.iter().any(|index| index.is_whole);
        Ok(is_counted && !lacks_some)
    }
}

/// Recreates the lost accounts that `table` refers to. Otherwise their keys would count as new, and escape a ban.
fn reopen_accounts_named_in(new: &Connection, table: &str) -> Result<()> {
    let query = format!("SELECT DISTINCT player FROM {table} WHERE player NOT IN (SELECT player FROM accounts)");
    let players: Vec<PlayerId> = new.prepare(&query)?.query_map([], |row| row.get(0))?.flatten().collect();
    for player in players.iter().filter(|player| matches!(player, PlayerId::Key(_))) {
        nicknames::add_account(new, player, "")?;
    }
    Ok(())
}

/// Adds the closures that lost keys or bans call for. `new` must be at the latest version.
pub fn close_what_is_unknown(new: &Connection, incomplete: &Incomplete) -> Result<()> {
    if incomplete.contains("keys") || !nicknames::of_keyless_accounts(new)?.is_empty() {
        closures::add(new, Closure::NewKeys)?;
    }
    if incomplete.contains("bans") || incomplete.contains("closures") {
        closures::add(new, Closure::AllKeys)?;
    }
    Ok(())
}
