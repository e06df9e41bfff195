//! The ways to reach a game: this machine's terminal, a script, and SSH.

#[cfg(feature = "ssh")]
pub mod admin;
mod driver;
mod lag;
pub mod leaderboards;
mod lines;
pub mod local;
pub mod options;
pub mod script;
#[cfg(feature = "ssh")]
pub mod ssh;
