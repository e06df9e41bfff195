//! The real binary, driven as people and scripts drive it.
#![cfg(unix)]
#![allow(clippy::unwrap_used)]

#[path = "../support/mod.rs"]
mod support;

#[cfg(feature = "ssh")]
mod access;
#[cfg(feature = "ssh")]
mod arcade;
#[cfg(feature = "ssh")]
mod arcade_limits;
mod balance;
mod campaign;
mod coaching;
mod commands;
mod damage;
mod engines;
mod expedition;
mod faults;
mod games;
#[cfg(feature = "ssh")]
mod hosting;
mod manual;
#[cfg(feature = "ssh")]
mod matches;
#[cfg(feature = "ssh")]
mod members;
#[cfg(feature = "ssh")]
mod openssh;
mod plain;
mod practice;
mod released;
mod replays;
mod saves;
mod script;
mod settings;
mod terminal_exits;
mod terminal_input;
mod terminal_output;
mod upgrades;

/// A ranked raid that ten physical attacks are sure to win.
const EASY_RAID: &str = "raid --boss-hp 100 --name Kim --hp 200";
const WINNING_KEYS: &str = "1111111111";
const NO_WAIT: &str = "zombie.reveal = 0\n";
/// Enough hard drops to top out, as long as none of them clears a row.
const TOP_OUT: &str = "                              ";
