//! The Tetris Bot Protocol, from both ends: as an engine for other front ends, and as a front end for other engines.

mod engine;
mod guest;
mod messages;
mod serve;
mod sight;

pub use engine::{Engine, Fault};
pub use guest::{engine_name, invite};
pub use serve::serve;
