//! The expedition: three acts on a branching map, with skills that are drafted along the way.

mod art;
mod bot;
mod camp;
mod content;
mod manual;
mod rules;
mod screen;
mod script;
#[cfg(test)]
mod tests;
mod words;

pub use camp::{LADDER, advised_hp};
pub use content::{Content, MODE, VERSIONS};
pub use manual::RULES;
#[cfg(test)]
pub use rules::Ending;
pub use rules::{CLASS, Expedition, Hero};
pub use screen::controls::KEYS;
