//! Three games for the terminal and SSH. The program is the interface: this library exports only [`run`].

mod app;
#[cfg(feature = "ssh")]
mod arcade;
mod background;
mod cli;
mod core;
mod games;
mod host;
mod interface;
mod os;
mod results;
mod settings;
mod store;
mod terminal;
#[cfg(test)]
mod testing;
mod ui;

pub use cli::run;
