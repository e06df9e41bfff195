//! The levels and roles of a mode that gets harder with each win.

use super::{
    Setup, SetupError,
    content::{Entry, place_among},
    number,
};

pub const OPTION: &str = "level";
pub const TOP: usize = 10;

pub fn level(setup: &Setup) -> Result<usize, SetupError> {
    Ok(setup.option(OPTION, |text| number(text, 0..=TOP))?.unwrap_or(0))
}

/// The place of the one that this option names, or else the first.
pub fn role(setup: &Setup, option: &'static str, roles: &[impl Entry]) -> Result<usize, SetupError> {
    let place = setup.option(option, |id| match place_among(roles, id)? {
        1.. if setup.daily.is_some() => Err(format!("everybody plays a daily game as {}", roles[0].id())),
        place => Ok(place),
    })?;
    Ok(place.unwrap_or(0))
}

/// Each level has its own board.
pub fn division(level: usize) -> Vec<String> {
    vec![format!("{OPTION}-{level}")]
}
