//! The games. Each has a folder, and a line in [`GAMES`].

mod raid;
mod tetris;
mod zombie;

#[cfg(all(test, feature = "ssh"))]
pub use zombie::tour as campaign_tour;

use crate::{
    core::Setup,
    interface::{GameInfo, GameSpec, Unknown},
};

/// The menu, commands, settings, saves, scores and the arcade are all built from this list.
pub const GAMES: &[&GameInfo] = &[&tetris::INFO, &zombie::INFO, &raid::INFO];

pub fn find(id: &str) -> Result<&'static GameInfo, Unknown> {
    GAMES.iter().copied().find(|info| info.id.eq_ignore_ascii_case(id.trim())).ok_or_else(|| {
        let known: Vec<&str> = GAMES.iter().map(|info| info.id).collect();
        Unknown::Game(id.into(), known.join(", "))
    })
}

/// Every set-up from a save or a replay comes in through this function.
pub fn identify(setup: Setup) -> Result<GameSpec, Unknown> {
    GameSpec::of_stored(find(&setup.game)?, setup)
}

#[cfg(test)]
mod tests;
