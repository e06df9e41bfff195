//! The players of an arcade.

use std::collections::BTreeSet;

use rusqlite::{Connection, OptionalExtension, params};

use super::{closures, keys};
use crate::store::{
    error::{Result, StoreError},
    ids::{IS_BANNED, IS_GUEST, PlayerId},
    nicknames, quota,
};

#[derive(Clone, Debug)]
pub struct Account {
    pub player: PlayerId,
    pub nickname: String,
    /// The player's settings, in the format of the settings file.
    pub settings: String,
    pub is_banned: bool,
}

/// An account as its host sees it.
pub struct Member {
    pub account: Account,
    pub keys: Vec<keys::Key>,
    pub results: u32,
    pub last_played: Option<i64>,
    /// How much of the player's share of the store is used.
    pub used_bytes: u64,
}

fn select(connection: &Connection, condition: &str, value: &dyn rusqlite::ToSql) -> Result<Option<Account>> {
    let query = format!("SELECT player, nickname, settings, {IS_BANNED} FROM accounts WHERE {condition}");
    let row = connection.query_row(&query, [value], |row| row.try_into()).optional()?;
    Ok(row.map(|(player, nickname, settings, is_banned)| Account { player, nickname, settings, is_banned }))
}

pub fn find(connection: &Connection, player: &PlayerId) -> Result<Option<Account>> {
    select(connection, "player = ?", player)
}

pub fn of_key(connection: &Connection, key: &str) -> Result<Option<Account>> {
    select(connection, "player = (SELECT player FROM keys WHERE fingerprint = ?)", &key)
}

pub fn named(connection: &Connection, nickname: &str) -> Result<Account> {
    select(connection, "nickname = ?", &nickname)?.ok_or_else(|| StoreError::NoSuchPlayer(nickname.into()))
}

pub fn count(connection: &Connection) -> Result<u32> {
    Ok(connection.query_row(&format!("SELECT count(*) FROM accounts WHERE NOT {IS_GUEST}"), [], |row| row.get(0))?)
}

/// An unused id for a key's new account. The key may have been removed from an account that is named after it.
fn id_for(connection: &Connection, key: &str) -> Result<PlayerId> {
    let mut id = key.to_string();
    while find(connection, &PlayerId::Key(id.clone()))?.is_some() {
        id.push('+');
    }
    Ok(PlayerId::Key(id))
}

pub fn members(connection: &Connection) -> Result<Vec<Member>> {
    let mut query = connection.prepare(&format!(
        "SELECT nickname, (SELECT count(*) FROM results WHERE player = accounts.player),
            (SELECT max(saved_ms) / 1000 FROM runs WHERE player = accounts.player)
        FROM accounts WHERE NOT {IS_GUEST} ORDER BY nickname"
    ))?;
    let member = |row: rusqlite::Result<(String, u32, Option<i64>)>| {
        let (nickname, results, last_played) = row?;
        let account = named(connection, &nickname)?;
        let keys = keys::of(connection, &account.player)?;
        let used_bytes = quota::used_bytes(connection, &account.player)?;
        Ok(Member { account, keys, results, last_played, used_bytes })
    };
    query.query_map([], |row| row.try_into())?.map(member).collect()
}

/// The account that a key opens, if any. It fails if a repair has closed the arcade to the key.
pub fn admit(connection: &Connection, key: &str) -> Result<Option<Account>> {
    let account = of_key(connection, key)?;
    closures::check(connection, account.is_some())?;
    Ok(account)
}

/// Opens an account for a key, unless another connection has just done so. With no key it is a guest's.
pub fn open(connection: &Connection, key: Option<&str>, wanted: &str) -> Result<Account> {
    let Some(key) = key else { return add_without_a_key(connection, &PlayerId::Guest(rand::random()), wanted) };
    if let Some(account) = admit(connection, key)? {
        return Ok(account);
    }
    let account = add_without_a_key(connection, &id_for(connection, key)?, wanted)?;
    keys::add(connection, &account.player, key)?;
    Ok(account)
}

pub fn banned(connection: &Connection) -> Result<BTreeSet<PlayerId>> {
    let mut query = connection.prepare("SELECT player FROM bans")?;
    Ok(query.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
}

/// Renames a player at their own request. Here and below, `nickname` must have passed `nickname::check`.
pub fn rename(connection: &Connection, player: &PlayerId, nickname: &str) -> Result<()> {
    if is_nickname_fixed(connection, player)? {
        return Err(StoreError::NicknameFixed);
    }
    set_nickname(connection, player, nickname)
}

/// Renames a player on the host's order. The player cannot change the name until [`free_nickname`].
pub fn fix_nickname(connection: &Connection, player: &PlayerId, nickname: &str) -> Result<()> {
    set_nickname(connection, player, nickname)?;
    connection.execute("INSERT OR IGNORE INTO fixed_nicknames VALUES (?)", [player])?;
    Ok(())
}

pub fn free_nickname(connection: &Connection, player: &PlayerId) -> Result<()> {
    connection.execute("DELETE FROM fixed_nicknames WHERE player = ?", [player])?;
    Ok(())
}

pub fn is_nickname_fixed(connection: &Connection, player: &PlayerId) -> Result<bool> {
    Ok(connection.prepare_cached("SELECT 1 FROM fixed_nicknames WHERE player = ?")?.exists([player])?)
}

fn set_nickname(connection: &Connection, player: &PlayerId, nickname: &str) -> Result<()> {
    let holder = select(connection, "nickname = ?", &nickname)?;
    if nicknames::is_for_guests(nickname) || holder.is_some_and(|holder| holder.player != *player) {
        return Err(StoreError::NicknameTaken(nickname.into()));
    }
    connection.execute("UPDATE accounts SET nickname = ? WHERE player = ?", params![nickname, player])?;
    Ok(())
}

pub fn set_banned(connection: &Connection, player: &PlayerId, is_banned: bool) -> Result<()> {
    let change = if is_banned { "INSERT OR IGNORE INTO bans VALUES (?)" } else { "DELETE FROM bans WHERE player = ?" };
    connection.execute(change, [player])?;
    Ok(())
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
    for table in ["runs", "progress", "fixed_nicknames", "accounts"] {
        connection
            .execute(&format!("DELETE FROM {table} WHERE {IS_GUEST} AND player = coalesce(?, player)"), [guest])?;
    }
    Ok(())
}

fn add_without_a_key(connection: &Connection, player: &PlayerId, wanted: &str) -> Result<Account> {
    let nickname = nicknames::add_account(connection, player, wanted)?;
    Ok(Account { player: player.clone(), nickname, settings: String::new(), is_banned: false })
}
