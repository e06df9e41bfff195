//! The public keys that open each account.

use rusqlite::{Connection, params};

use super::{
    accounts::{self, Account},
    error::{Result, StoreError},
    ids::PlayerId,
    progress,
};

const MOST_KEYS: u32 = 10;

#[derive(Clone, Debug)]
pub struct Key {
    pub fingerprint: String,
    pub added_at: Option<i64>,
}

/// The oldest first.
pub fn of(connection: &Connection, player: &PlayerId) -> Result<Vec<Key>> {
    let mut query = connection
        .prepare_cached("SELECT fingerprint, nullif(added_at, 0) FROM keys WHERE player = ? ORDER BY rowid")?;
    let keys = query.query_map([player], |row| Ok(Key { fingerprint: row.get(0)?, added_at: row.get(1)? }))?;
    Ok(keys.collect::<rusqlite::Result<_>>()?)
}

pub fn add(connection: &Connection, player: &PlayerId, key: &str) -> Result<()> {
    if of(connection, player)?.len() >= MOST_KEYS as usize {
        return Err(StoreError::TooManyKeys(MOST_KEYS));
    }
    Ok(connection.execute("INSERT OR REPLACE INTO keys VALUES (?, ?, unixepoch())", params![key, player]).map(drop)?)
}

/// Adds a key that no account has.
pub fn give(connection: &Connection, player: &PlayerId, key: &str) -> Result<()> {
    match accounts::of_key(connection, key)? {
        Some(holder) => Err(StoreError::KeyInUse(holder.nickname)),
        None => add(connection, player, key),
    }
}

pub fn remove(connection: &Connection, player: &PlayerId, key: &str) -> Result<()> {
    connection.execute("DELETE FROM keys WHERE player = ? AND fingerprint = ?", params![player, key])?;
    if of(connection, player)?.is_empty() { Err(StoreError::LastKey) } else { Ok(()) }
}

/// Moves a key to `player`'s account. An account that this leaves with no key is merged into it.
pub fn link(connection: &Connection, player: &PlayerId, key: &str) -> Result<()> {
    let former = accounts::of_key(connection, key)?;
    add(connection, player, key)?;
    match former {
        Some(former) if of(connection, &former.player)?.is_empty() => {
            merge(connection, &former.player, player)?;
            hand_on_a_fixed_nickname(connection, &former, player)
        }
        _ => Ok(()),
    }
}

/// A merge would otherwise be a way around the host's nickname.
fn hand_on_a_fixed_nickname(connection: &Connection, closed: &Account, heir: &PlayerId) -> Result<()> {
    if accounts::is_nickname_fixed(connection, &closed.player)? {
        accounts::free_nickname(connection, &closed.player)?;
        accounts::fix_nickname(connection, heir, &closed.nickname)?;
    }
    Ok(())
}

/// Where both have played a daily game, only the attempt of the account that stays keeps its place.
/// Where both sat in one match, the worse place counts.
fn merge(connection: &Connection, from: &PlayerId, into: &PlayerId) -> Result<()> {
    let changes = [
        "UPDATE OR IGNORE attempts SET player = ?2 WHERE player = ?1",
        "UPDATE results SET player = ?2, ranked = iif(id IN (SELECT run FROM attempts WHERE player = ?1), 0, ranked)
        WHERE player = ?1",
        "UPDATE runs SET player = ?2, standing = (SELECT ranked FROM results WHERE id = runs.id) WHERE player = ?1",
        "UPDATE places AS own SET player = '' WHERE player IN (?1, ?2) AND EXISTS (SELECT 1 FROM places
            WHERE match = own.match AND player IN (?1, ?2) AND (place, seat) > (own.place, own.seat))",
        "UPDATE places SET player = ?2 WHERE player = ?1",
    ];
    for change in changes {
        connection.execute(change, [from, into])?;
    }
    progress::merge(connection, from, into)?;
    for table in ["attempts", "accounts"] {
        connection.execute(&format!("DELETE FROM {table} WHERE player = ?"), [from])?;
    }
    Ok(())
}
