//! Drives the real binary, for tests, benchmarks and pictures. Each of them uses only part of this.
#![allow(dead_code, unused_imports, clippy::unwrap_used)]

mod figures;
mod home;
mod pty;
mod screen;
pub mod spoilt_games;
#[cfg(feature = "ssh")]
mod ssh;

pub use figures::{arguments, milliseconds, percentile};
pub use home::{Home, Ran, SAMPAN, fixtures, without_waits};
pub use pty::{Pty, status_field};
pub use screen::{DOWN, ESC, LEFT, PATIENCE, RIGHT, Screen, UP, eventually};
#[cfg(feature = "ssh")]
pub use ssh::{Client, Connection, Server, key};
