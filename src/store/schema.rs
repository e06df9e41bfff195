//! The tables: making and migrating them, and telling whether they are still as they were made.

use rusqlite::{Connection, types::ValueRef};

use super::error::{Result, StoreError};

/// The schema's version is the number of these that have run. A released one is never edited.
const MIGRATIONS: &[&str] = &[include_str!("migrations/1.sql"), include_str!("migrations/2.sql")];

/// Every column by name, so that a query fails here if it would fail anywhere.
const EVERYTHING: [&str; 10] = [
    "SELECT player, nickname, settings FROM accounts",
    "SELECT id, player, game, setup, lease, length, clock, hinted, finished, saved_ms FROM runs",
    "SELECT run, number, at, action FROM moves",
    "SELECT id, player, game, mode, division, daily, ranked, rank, score, won, ending, clock, details, finished_at
    FROM results INDEXED BY results_by_player",
    "SELECT fingerprint, player, added_at FROM keys",
    "SELECT player FROM bans",
    "SELECT player, game, mode, daily, run FROM attempts",
    "SELECT id, is_rated, finished_at FROM matches",
    "SELECT match, seat, place, player, name, lease FROM places",
    "SELECT seats, replay FROM adjourned",
];

/// How many of those each version has.
const TABLES_BY_VERSION: [usize; MIGRATIONS.len() + 1] = [0, 4, 10];

/// Fails unless the store is at this release's version.
pub fn check_version(connection: &Connection) -> Result<()> {
    if missing(connection, MIGRATIONS)?.is_empty() { Ok(()) } else { Err(StoreError::NotReady) }
}

pub fn migrate(connection: &mut Connection) -> Result<()> {
    apply(connection, MIGRATIONS)
}

/// Reads the first row of each table, which is quick and finds the worst.
pub fn glance(connection: &Connection) -> Result<()> {
    for query in EVERYTHING {
        connection.prepare(query)?.exists([])?;
    }
    Ok(())
}

/// Reads every page and every value, also of a store that is yet to be migrated.
pub fn examine(connection: &Connection) -> Result<()> {
    let version = MIGRATIONS.len() - missing(connection, MIGRATIONS)?.len();
    let verdict: String = connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if verdict != "ok" {
        return Err(StoreError::Damaged(verdict));
    }
    for query in &EVERYTHING[..TABLES_BY_VERSION[version]] {
        let mut query = connection.prepare(query)?;
        let columns = query.column_count();
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            let is_garbled =
                |column| matches!(row.get_ref(column), Ok(ValueRef::Text(text)) if str::from_utf8(text).is_err());
            if (0..columns).any(is_garbled) {
                return Err(StoreError::Damaged("a text is not UTF-8".into()));
            }
        }
    }
    Ok(())
}

fn missing<'a>(connection: &Connection, migrations: &'a [&'a str]) -> Result<&'a [&'a str]> {
    let query = "SELECT user_version, EXISTS (SELECT 1 FROM sqlite_schema) FROM pragma_user_version";
    let (version, has_tables): (i64, bool) = connection.query_row(query, [], |row| row.try_into())?;
    match usize::try_from(version) {
        Ok(version) if version > 0 || !has_tables => migrations.get(version..).ok_or(StoreError::Newer(version as i64)),
        _ => Err(StoreError::Damaged("it has lost its version".into())),
    }
}

fn apply(connection: &mut Connection, migrations: &[&str]) -> Result<()> {
    let transaction = connection.transaction()?;
    for migration in missing(&transaction, migrations)? {
        transaction.execute_batch(migration)?;
    }
    transaction.pragma_update(None, "user_version", migrations.len() as i64)?;
    Ok(transaction.commit()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn migrations_keep_the_data_and_a_failed_one_changes_nothing() {
        let mut store = Connection::open_in_memory().unwrap();
        let (first, second) = ("CREATE TABLE t (a); INSERT INTO t VALUES (7)", "ALTER TABLE t ADD b DEFAULT 1");
        apply(&mut store, &[first]).unwrap();
        assert!(apply(&mut store, &[first, second, "nonsense"]).is_err());
        apply(&mut store, &[first, second]).unwrap();
        assert_eq!(store.query_row("SELECT a + b FROM t", [], |row| row.get(0)), Ok(8));
        assert!(matches!(apply(&mut store, &[first]), Err(StoreError::Newer(2))));
    }
}
