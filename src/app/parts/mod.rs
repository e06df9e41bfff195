//! The parts that several screens and plain mode share.

pub mod comparison;
pub mod confirm;
pub mod daily;
pub mod dials;
pub mod display;
pub mod earlier_results;
pub mod loading;
pub mod pause;
pub mod poster;
pub mod reference_page;
pub mod result;
mod result_card;
pub mod saved_game;
pub mod saver;
pub mod score_page;
pub mod timeline;
pub mod tools;
