//! Finding a free nickname for a new account. A repair of the store makes accounts too.

use rusqlite::{Connection, params};

use super::{
    error::Result,
    ids::{IS_GUEST, PlayerId},
};
use crate::core::nickname;

const GUEST_NICKNAME: &str = "guest";

/// Adds an account with no key, under the free nickname nearest to `wanted`, and returns that nickname.
pub fn add_account(connection: &Connection, player: &PlayerId, wanted: &str) -> Result<String> {
    let nickname = if player.is_guest() { guest_nickname(connection)? } else { nearest_unused(connection, wanted)? };
    connection.execute("INSERT INTO accounts (player, nickname) VALUES (?, ?)", params![player, nickname])?;
    Ok(nickname)
}

pub fn of_keyless_accounts(connection: &Connection) -> Result<Vec<String>> {
    let query =
        format!("SELECT nickname FROM accounts WHERE NOT {IS_GUEST} AND player NOT IN (SELECT player FROM keys)");
    Ok(connection.prepare(&query)?.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
}

pub fn is_for_guests(nickname: &str) -> bool {
    nickname.to_lowercase().starts_with(GUEST_NICKNAME)
}

fn guest_nickname(connection: &Connection) -> Result<String> {
    first_free(connection, |number| format!("{GUEST_NICKNAME}-{number}"))
}

fn nearest_unused(connection: &Connection, wanted: &str) -> Result<String> {
    let mut wanted = nickname::clean(wanted);
    if is_for_guests(&wanted) {
        wanted = nickname::clean("");
    }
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
