//! What surrounds any game in play: its clock, pause, saves and result.

mod confirm;
mod duel;
mod pause;
mod result;
mod saver;
mod solo;
mod stage;

pub use confirm::Confirm;
pub use duel::Duel;
pub use result::Card as ResultCard;
pub use saver::Saver;
pub use solo::Play;
pub use stage::Stage;
