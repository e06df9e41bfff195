//! Three games for the terminal and SSH. The program is the interface: this library exports only [`run`].

mod app;
mod cli;
mod engine;
mod games;
mod host;
mod store;
mod terminal;
#[cfg(test)]
mod testing;
mod ui;

pub use cli::run;
