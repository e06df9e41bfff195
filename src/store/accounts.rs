//! The players of an arcade. A public key is an account, and keeps the nickname that it was first given.

use rusqlite::{Connection, OptionalExtension, params};

use super::{
    error::{Result, StoreError},
    ids::{IS_GUEST, PlayerId},
};
use crate::engine::nickname;

const GUEST_NICKNAME: &str = "guest";

#[derive(Clone, Debug)]
pub struct Account {
    pub nickname: String,
    /// The player's settings, in the format of the settings file.
    pub settings: String,
}

pub fn find(connection: &Connection, player: &PlayerId) -> Result<Option<Account>> {
    let read = |row: &rusqlite::Row| Ok(Account { nickname: row.get(0)?, settings: row.get(1)? });
    Ok(connection.query_row("SELECT nickname, settings FROM accounts WHERE player = ?", [player], read).optional()?)
}

/// Opens an account under the free nickname nearest to `wanted`, unless another connection has just done so.
pub fn open(connection: &Connection, player: &PlayerId, wanted: &str) -> Result<Account> {
    if let Some(account) = find(connection, player)? {
        return Ok(account);
    }
    let nickname = if player.is_guest() { guest_nickname(connection)? } else { free_nickname(connection, wanted)? };
    connection.execute("INSERT INTO accounts (player, nickname) VALUES (?, ?)", params![player, nickname])?;
    Ok(Account { nickname, settings: String::new() })
}

fn guest_nickname(connection: &Connection) -> Result<String> {
    first_free(connection, |number| format!("{GUEST_NICKNAME}-{number}"))
}

fn free_nickname(connection: &Connection, wanted: &str) -> Result<String> {
    let wanted = Some(nickname::clean(wanted)).filter(|name| !name.to_lowercase().starts_with(GUEST_NICKNAME));
    let wanted = wanted.unwrap_or_else(|| nickname::clean(""));
    first_free(connection, |number| {
        let suffix = if number == 1 { String::new() } else { format!("-{number}") };
        wanted.chars().take(nickname::MAX_CHARS.saturating_sub(suffix.len())).chain(suffix.chars()).collect()
    })
}

fn first_free(connection: &Connection, candidate: impl Fn(u32) -> String) -> Result<String> {
    let mut is_taken = connection.prepare_cached("SELECT 1 FROM accounts WHERE nickname = ?")?;
    let mut number = 1;
    while is_taken.exists([candidate(number)])? {
        number += 1;
    }
    Ok(candidate(number))
}

/// Rewrites the stored settings, so that two sessions of one player do not undo each other's changes.
pub fn edit_settings(connection: &Connection, player: &PlayerId, edit: impl Fn(&str) -> Result<String>) -> Result<()> {
    let account = find(connection, player)?.ok_or(StoreError::Unreadable("the account is missing".into()))?;
    connection
        .execute("UPDATE accounts SET settings = ? WHERE player = ?", params![edit(&account.settings)?, player])?;
    Ok(())
}

/// Removes all that one guest has stored, or with no guest named, all that any has.
pub fn forget_guests(connection: &Connection, guest: Option<&PlayerId>) -> Result<()> {
    for table in ["runs", "accounts"] {
        connection
            .execute(&format!("DELETE FROM {table} WHERE {IS_GUEST} AND player = coalesce(?, player)"), [guest])?;
    }
    Ok(())
}
