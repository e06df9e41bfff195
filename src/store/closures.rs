//! A closure refuses sign-ins after a repair has lost keys or bans. Only the host can lift it.

use rusqlite::Connection;

use super::error::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Closure {
    /// Some keys are lost, so an unknown key may be a member's or a banned player's.
    NewKeys,
    /// Some bans may be lost, so any key may be a banned player's.
    AllKeys,
}

pub fn add(connection: &Connection, closure: Closure) -> Result<()> {
    connection.execute("INSERT OR IGNORE INTO closures VALUES (?)", [<&str>::from(closure)])?;
    Ok(())
}
