//! Giving an account another key, which may merge two accounts.

use rusqlite::Connection;

use super::{
    accounts::{self, Account},
    keys,
};
use crate::store::{PlayerId, StoreError, error::Result, progress::ADD_UP};

/// Adds a key that no account has.
pub fn give(connection: &Connection, player: &PlayerId, key: &str) -> Result<()> {
    match accounts::of_key(connection, key)? {
        Some(holder) => Err(StoreError::KeyInUse(holder.nickname)),
        None => keys::add(connection, player, key),
    }
}

/// Moves a key to `player`'s account. An account that this leaves with no key is merged into it.
pub fn link(connection: &Connection, player: &PlayerId, key: &str) -> Result<()> {
    let former = accounts::of_key(connection, key)?;
    keys::add(connection, player, key)?;
    match former {
        Some(former) if keys::of(connection, &former.player)?.is_empty() => {
            merge(connection, &former.player, player)?;
            hand_on_a_fixed_nickname(connection, &former, player)
        }
        _ => Ok(()),
    }
}

/// Passes a nickname that the host has fixed to the surviving account, so that a merge cannot undo it.
fn hand_on_a_fixed_nickname(connection: &Connection, closed: &Account, heir: &PlayerId) -> Result<()> {
    if accounts::is_nickname_fixed(connection, &closed.player)? {
        accounts::free_nickname(connection, &closed.player)?;
        accounts::fix_nickname(connection, heir, &closed.nickname)?;
    }
    Ok(())
}

/// Merges two accounts. If both played a daily game, only the attempt of `into` stays ranked. If both sat in one match,
/// the worse place counts.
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
    merge_progress(connection, from, into)?;
    for table in ["attempts", "accounts"] {
        connection.execute(&format!("DELETE FROM {table} WHERE player = ?"), [from])?;
    }
    Ok(())
}

/// Adds one account's progress to another's.
fn merge_progress(connection: &Connection, from: &PlayerId, into: &PlayerId) -> Result<()> {
    let rows = "SELECT ?2, game, mode, kind, name, times, lowest_score FROM progress WHERE player = ?1";
    connection.execute(&format!("INSERT INTO progress {rows} {ADD_UP}"), [from, into])?;
    connection.execute("DELETE FROM progress WHERE player = ?", [from])?;
    Ok(())
}
