//! The levels of a mode that gets harder with each win.

use super::{Setup, SetupError, number};

pub const OPTION: &str = "level";
pub const TOP: usize = 10;

pub fn level(setup: &Setup) -> Result<usize, SetupError> {
    Ok(setup.option(OPTION, |text| number(text, 0..=TOP))?.unwrap_or(0))
}

/// Each level has its own board.
pub fn division(level: usize) -> Vec<String> {
    vec![format!("{OPTION}-{level}")]
}
