//! The players of an arcade. A public key is an account, and keeps the nickname that it was first given.

use rusqlite::{Connection, OptionalExtension, params};

use super::Result;
use crate::engine::nickname;

pub const GUEST_PREFIX: &str = "guest:";
const GUEST_NICKNAME: &str = "guest";

#[derive(Clone, Debug)]
pub struct Account {
    pub nickname: String,
    /// The player's settings, in the format of the settings file.
    pub settings: String,
}

/// Finds the player's account, or opens one under the free nickname nearest to `wanted`.
pub fn sign_in(connection: &mut Connection, player: &str, wanted: &str) -> Result<Account> {
    let transaction = connection.transaction()?;
    let read = |row: &rusqlite::Row| Ok(Account { nickname: row.get(0)?, settings: row.get(1)? });
    if let Some(account) =
        transaction.query_row("SELECT nickname, settings FROM accounts WHERE player = ?", [player], read).optional()?
    {
        return Ok(account);
    }
    let nickname = if player.starts_with(GUEST_PREFIX) {
        guest_nickname(&transaction)?
    } else {
        free_nickname(&transaction, wanted)?
    };
    transaction.execute("INSERT INTO accounts (player, nickname) VALUES (?, ?)", [player, &nickname])?;
    transaction.commit()?;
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
pub fn edit_settings(connection: &Connection, player: &str, edit: impl Fn(&str) -> Option<String>) -> Result<()> {
    let old: String =
        connection.query_row("SELECT settings FROM accounts WHERE player = ?", [player], |row| row.get(0))?;
    connection
        .execute("UPDATE accounts SET settings = ? WHERE player = ?", params![edit(&old).unwrap_or(old), player])?;
    Ok(())
}

/// Removes all that one guest has stored, or with no guest named, all that any has.
pub fn forget_guests(connection: &Connection, guest: Option<&str>) -> Result<()> {
    let pattern = guest.map_or(format!("{GUEST_PREFIX}*"), String::from);
    connection.execute("DELETE FROM runs WHERE player GLOB ?", [&pattern])?;
    connection.execute("DELETE FROM accounts WHERE player GLOB ?", [&pattern])?;
    Ok(())
}
