//! What the program needs of the operating system, apart from the terminal.

pub mod files;
#[cfg(unix)]
pub mod poll;
mod program;
#[cfg_attr(unix, path = "signals_unix.rs")]
#[cfg_attr(windows, path = "signals_windows.rs")]
mod signals;

pub use program::{Lines, MOST_LINE_BYTES, NoLine, Process, Program};
pub use signals::StopSignals;
