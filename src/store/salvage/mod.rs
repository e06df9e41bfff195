//! Copies whatever can still be read out of a damaged store.

mod access;
mod games;
mod tables;

use rusqlite::Connection;

use self::tables::Incomplete;
use super::{error::Result, results::RulesHooks, schema};

pub use self::games::WantedMoves;

/// Fails only if `new` cannot be written.
pub fn copy(old: &Connection, new: &mut Connection, hooks: RulesHooks, wanted: WantedMoves) -> Result<()> {
    // This pragma makes SQLite skip a table whose definition it cannot read.
    old.pragma_update(None, "writable_schema", true).ok();
    new.pragma_update(None, "foreign_keys", false)?;

    // The copy starts at the old store's version, so that the usual migrations bring it up to date.
    let version = schema::likely_version(old);
    let copy = new.transaction()?;
    schema::migrate_to(&copy, version)?;
    let mut incomplete = Incomplete::new();
    for table in schema::tables_of(version) {
        if table != "moves" && !tables::copy(old, &copy, table)? {
            incomplete.insert(table);
        }
    }
    access::recover(old, &copy, version, &mut incomplete)?;
    games::give_every_result_a_run(&copy)?;
    schema::migrate(&copy)?;
    access::close_what_is_unknown(&copy, &incomplete)?;
    games::recover(old, &copy, hooks, wanted, &incomplete)?;
    Ok(copy.commit()?)
}
