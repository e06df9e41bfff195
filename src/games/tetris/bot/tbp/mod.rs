//! The Tetris Bot Protocol, from both ends: as an engine for other front ends, and as a front end for other engines.

mod engine;
mod engine_view;
mod messages;
mod opponent;
mod serve;

pub use engine::{Engine, Fault};
pub use opponent::{EngineProcess, engine_name, start_opponent};
pub use serve::serve;
