//! Obeying and lifting the closures that a repair has made.

use rusqlite::Connection;

use crate::store::{
    closures::Closure,
    error::{Result, StoreError},
};

/// The strictest closure in force. An unknown name counts as the strictest.
pub fn current(connection: &Connection) -> Result<Option<Closure>> {
    let mut query = connection.prepare_cached("SELECT max(name != ?) FROM closures")?;
    let is_wide: Option<bool> = query.query_row([<&str>::from(Closure::NewKeys)], |row| row.get(0))?;
    Ok(is_wide.map(|is_wide| if is_wide { Closure::AllKeys } else { Closure::NewKeys }))
}

/// Fails if a closure refuses the key. `is_known` says whether the key has an account.
pub fn check(connection: &Connection, is_known: bool) -> Result<()> {
    match current(connection)? {
        None => Ok(()),
        Some(Closure::NewKeys) if is_known => Ok(()),
        Some(_) => Err(StoreError::Closed),
    }
}

/// Lifts all closures, and returns true if there were any.
pub fn lift(connection: &Connection) -> Result<bool> {
    Ok(connection.execute("DELETE FROM closures WHERE true", [])? > 0)
}
