//! The screens around the games.

mod demo;
mod dials;
mod help;
mod lobby;
mod menu;
mod modes;
mod playback;
mod questions;
mod saves;
mod scores;
mod settings;
mod watch;

pub use help::Help;
pub use lobby::Lobby;
pub use menu::Menu;
pub use playback::Playback;
pub use questions::Questions;
pub use settings::Settings;
