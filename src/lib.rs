//! Three games for the terminal and SSH. The program is the interface: this library exports only [`run`].
// Without the server nobody enters the arcade or has an account. The default build checks that code.
#![cfg_attr(not(feature = "ssh"), allow(dead_code, unused_imports))]

mod app;
mod arcade;
mod background;
mod cli;
mod core;
mod games;
mod host;
mod interface;
mod os;
mod ratings;
mod results;
mod store;
mod terminal;
#[cfg(test)]
mod testing;
mod ui;

pub use cli::run;
