//! Recovers the tables that say who gets in. What cannot be recovered stays closed.

use rusqlite::{Connection, params_from_iter};

use super::tables::{Incomplete, Index};
use crate::store::{
    closures::{self, Closure},
    error::Result,
    ids::PlayerId,
    nicknames, schema,
};

/// An account's settings are in no index, and may have asked for privacy.
const PRIVATE: &str = "watchers = false\n";

/// How to get a table's rows back from its indexes.
struct Recovery {
    table: &'static str,
    /// The columns of each index. Together they are the parameters of `values`.
    indexes: &'static [&'static [&'static str]],
    values: &'static str,
    /// A row that only an index has is taken even if the table seems whole, since it can only keep somebody out.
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
    // Which run was the attempt is in no index, so an unfinished one no longer counts.
    restriction("attempts", &[&["player", "daily", "game", "mode"]], "(?1, ?3, ?4, ?2, 0)"),
];

/// `new` is still at `version`. Afterwards `incomplete` tells how the tables stand with their indexes' help.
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
    /// Tells whether the table is known to have all its rows.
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

/// A key whose account is lost would pass for a new key, and so past its ban.
fn reopen_accounts_named_in(new: &Connection, table: &str) -> Result<()> {
    let query = format!("SELECT DISTINCT player FROM {table} WHERE player NOT IN (SELECT player FROM accounts)");
    let players: Vec<PlayerId> = new.prepare(&query)?.query_map([], |row| row.get(0))?.flatten().collect();
    for player in players.iter().filter(|player| matches!(player, PlayerId::Key(_))) {
        nicknames::add_account(new, player, "")?;
    }
    Ok(())
}

/// `new` is at the latest version.
pub fn close_what_is_unknown(new: &Connection, incomplete: &Incomplete) -> Result<()> {
    if incomplete.contains("keys") || !nicknames::of_keyless_accounts(new)?.is_empty() {
        closures::add(new, Closure::NewKeys)?;
    }
    if incomplete.contains("bans") || incomplete.contains("closures") {
        closures::add(new, Closure::AllKeys)?;
    }
    Ok(())
}
