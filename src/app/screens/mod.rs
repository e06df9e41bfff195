//! The screens. No screen knows another: each names where to go next by a route.

pub mod camp;
pub mod demo;
pub mod form;
pub mod game_screen;
pub mod help;
pub mod lessons;
pub mod menu;
pub mod modes;
pub mod options;
pub mod playback;
pub mod questions;
pub mod reference_screen;
pub mod saves;
pub mod scores;
pub mod settings;
pub mod share;
pub mod solo;
pub mod today;
