//! The tables: making and migrating them, and telling whether they are still as they were made.

use std::{collections::BTreeSet, ops::RangeInclusive};

use rusqlite::{Connection, Row, types::ValueRef};

use super::error::{Result, StoreError};

/// The schema's version is the number of these that have run. A released one is never edited.
const MIGRATIONS: &[&str] =
    &[include_str!("migrations/1.sql"), include_str!("migrations/2.sql"), include_str!("migrations/3.sql")];
const LATEST: usize = MIGRATIONS.len();

/// The columns that one table has in some versions. Selecting them by name detects a missing or renamed column.
struct Columns {
    versions: RangeInclusive<usize>,
    table: &'static str,
    names: &'static str,
}

const fn since(version: usize, table: &'static str, names: &'static str) -> Columns {
    Columns { versions: version..=LATEST, table, names }
}

const COLUMNS: &[Columns] = &[
    since(1, "accounts", "player, nickname, settings"),
    since(1, "runs", "id, player, game, setup, lease, length, clock, hinted, finished, saved_ms"),
    since(1, "moves", "run, number, at, action"),
    since(
        1,
        "results",
        "id, player, game, mode, division, daily, ranked, rank, score, won, ending, clock, details, finished_at",
    ),
    since(2, "keys", "fingerprint, player, added_at"),
    since(2, "bans", "player"),
    since(2, "attempts", "player, game, mode, daily, run"),
    since(2, "matches", "id, is_rated, finished_at"),
    since(2, "places", "match, seat, place, player, name, lease"),
    Columns { versions: 2..=2, table: "adjourned", names: "seats, replay" },
    since(3, "runs", "packed, packed_bytes, has_replay, is_played_twice, lacks_moves, standing"),
    since(3, "results", "rules"),
    since(3, "move_blocks", "run, first, data"),
    since(3, "progress", "player, game, mode, kind, name, times, lowest_score"),
    since(3, "unfinished_matches", "run, people, is_rated"),
    since(3, "fixed_nicknames", "player"),
    since(3, "closures", "name"),
    since(3, "backlog", "run"),
];

/// Several queries of results name this index, and so fail without it.
const NAMED_INDEX: &str = "SELECT id FROM results INDEXED BY results_by_player";

fn columns_of(version: usize) -> impl Iterator<Item = &'static Columns> {
    COLUMNS.iter().filter(move |columns| columns.versions.contains(&version))
}

fn queries_of(version: usize) -> Vec<String> {
    let select = |Columns { table, names, .. }: &Columns| format!("SELECT {names} FROM {table}");
    let mut queries: Vec<String> = columns_of(version).map(select).collect();
    if version > 0 {
        queries.push(NAMED_INDEX.into());
    }
    queries
}

pub fn tables_of(version: usize) -> BTreeSet<&'static str> {
    columns_of(version).map(|columns| columns.table).collect()
}

/// The later of the version that a store's tables show and the one that it states. If neither can be read, the latest
/// version.
pub fn likely_version(connection: &Connection) -> usize {
    let has_table = |table: &str| {
        let query = connection.prepare("SELECT 1 FROM sqlite_schema WHERE tbl_name = ?");
        query.and_then(|mut query| query.exists([table])).unwrap_or(false)
    };
    let has_a_table_of =
        |version: &usize| tables_of(*version).difference(&tables_of(version - 1)).any(|new| has_table(new));
    let shown = (1..=LATEST).rfind(has_a_table_of);
    let stated = connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0)).ok();
    let stated = stated.map(|version| version as usize).filter(|version| (1..=LATEST).contains(version));
    shown.max(stated).unwrap_or(LATEST)
}

/// Fails unless the store is at this release's version.
pub fn check_version(connection: &Connection) -> Result<()> {
    if missing(connection, MIGRATIONS)?.is_empty() { Ok(()) } else { Err(StoreError::NotReady) }
}

pub fn is_blank(connection: &Connection) -> Result<bool> {
    Ok(missing(connection, MIGRATIONS)?.len() == LATEST)
}

/// The migration is atomic only if the caller runs it in a transaction.
pub fn migrate(connection: &Connection) -> Result<()> {
    migrate_to(connection, LATEST)
}

pub fn migrate_to(connection: &Connection, version: usize) -> Result<()> {
    apply(connection, &MIGRATIONS[..version])
}

/// A quick check for damage. It reads the first row of each table, and the whole of those that control sign-in.
pub fn quick_check(connection: &Connection) -> Result<()> {
    for table in ["keys", "bans", "closures"] {
        check_integrity(connection, table)?;
    }
    for query in queries_of(LATEST) {
        connection.prepare(&query)?.exists([])?;
    }
    Ok(())
}

/// A full check for damage. It reads every page and value, and also works on a store that is not yet migrated.
pub fn full_check(connection: &Connection) -> Result<()> {
    let version = LATEST - missing(connection, MIGRATIONS)?.len();
    if version > 0 && likely_version(connection) > version {
        return Err(StoreError::Damaged("its version is lower than its tables show".into()));
    }
    check_integrity(connection, "1")?;
    for query in queries_of(version) {
        let mut query = connection.prepare(&query)?;
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            if is_garbled(row) {
                return Err(StoreError::Damaged("a text is not UTF-8".into()));
            }
        }
    }
    Ok(())
}

pub fn is_garbled(row: &Row) -> bool {
    let is_bad_text = |column| matches!(row.get_ref(column), Ok(ValueRef::Text(text)) if str::from_utf8(text).is_err());
    (0..row.as_ref().column_count()).any(is_bad_text)
}

/// `scope` is a table, or for the whole store the number of faults to stop at.
fn check_integrity(connection: &Connection, scope: &str) -> Result<()> {
    let verdict: String = connection.query_row(&format!("PRAGMA integrity_check({scope})"), [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(StoreError::Damaged(verdict)) }
}

fn missing<'a>(connection: &Connection, migrations: &'a [&'a str]) -> Result<&'a [&'a str]> {
    let mut query = connection
        .prepare_cached("SELECT user_version, EXISTS (SELECT 1 FROM sqlite_schema) FROM pragma_user_version")?;
    let (version, has_tables): (i64, bool) = query.query_row([], |row| row.try_into())?;
    match usize::try_from(version) {
        Ok(version) if version > 0 || !has_tables => migrations.get(version..).ok_or(StoreError::Newer(version as i64)),
        _ => Err(StoreError::Damaged("it has lost its version".into())),
    }
}

fn apply(connection: &Connection, migrations: &[&str]) -> Result<()> {
    for migration in missing(connection, migrations)? {
        connection.execute_batch(migration)?;
    }
    Ok(connection.pragma_update(None, "user_version", migrations.len() as i64)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn migrations_keep_the_data_and_a_failed_one_changes_nothing() {
        let mut store = Connection::open_in_memory().unwrap();
        let (first, second) = ("CREATE TABLE t (a); INSERT INTO t VALUES (7)", "ALTER TABLE t ADD b DEFAULT 1");
        apply(&store, &[first]).unwrap();
        assert!(apply(&store.transaction().unwrap(), &[first, second, "nonsense"]).is_err());
        apply(&store, &[first, second]).unwrap();
        assert_eq!(store.query_row("SELECT a + b FROM t", [], |row| row.get(0)), Ok(8));
        assert!(matches!(apply(&store, &[first]), Err(StoreError::Newer(2))));
    }
}
