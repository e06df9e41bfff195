//! The levels and roles of a mode that gets harder with each win.

use std::ops::RangeInclusive;

use super::content::{Entry, index_of};

pub const OPTION: &str = "level";
pub const TOP: usize = 10;
pub const LEVELS: RangeInclusive<u32> = 0..=TOP as u32;

/// Finds the role with this id. Everybody plays a daily game in the first role.
pub fn role(id: &str, roles: &[impl Entry], is_daily: bool) -> Result<usize, String> {
    let place = index_of(roles, id)?;
    if is_daily && place > 0 {
        return Err(format!("everybody plays a daily game as {}", roles[0].id()));
    }
    Ok(place)
}

/// Each level has its own leaderboard.
pub fn division(level: usize) -> Vec<String> {
    vec![format!("{OPTION}-{level}")]
}
