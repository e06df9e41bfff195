//! The screens that only an arcade has.

pub mod account;
pub mod account_words;
pub mod lobby;
pub mod standings;
pub mod versus;
pub mod watch;
