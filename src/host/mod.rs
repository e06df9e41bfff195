//! The ways to reach a game: this machine's terminal, a script, and SSH.

#[cfg(feature = "ssh")]
pub mod admin;
pub mod boards;
mod driver;
mod lag;
mod lines;
pub mod local;
pub mod options;
pub mod script;
#[cfg(feature = "ssh")]
pub mod ssh;
