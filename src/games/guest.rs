//! Another program in the computer's seat.

use std::{io, sync::Arc};

use crate::{
    core::{Bot, Setup},
    program::Program,
    ui::Text,
};

/// Starts an engine for one game.
pub type Invite<G> = fn(&Program, &Setup) -> io::Result<Invited<G>>;
pub type Invited<G> = (Arc<dyn Bot<G>>, Box<dyn BotProcess>);

/// A game's hold on its engine. Dropping it ends the program, even in the middle of a thought.
pub trait BotProcess: Send + Sync {
    /// Why it has forfeited, if it has.
    fn fault(&self) -> Option<Text>;
}
