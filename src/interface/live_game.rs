//! A game in play as the app holds it, whatever its type. What only some games have is in the smaller traits.

use std::any::Any;

use ratatui::layout::{Rect, Size};

use super::{
    extension::Extension,
    narration::Situation,
    playable::{Epilogue, Reaction, Viewer},
    reference::Reference,
};
use crate::{
    background::Worker,
    core::{Lineup, Millis, Move, MoveError, Outcome, Seat, Seating, SetupError},
    ui::{Code, Event, Legend, Look, Motion, Prefs, Surface},
};

pub trait LiveGame: Any + Send + Sync {
    fn now(&self) -> Millis;
    /// The time until the game or its picture next changes.
    fn next_change(&self, motion: Motion) -> Option<Millis>;
    fn moves(&self) -> &[Move];
    fn outcome(&self) -> Option<Outcome>;

    /// Lets time pass in live play, and collects whatever `thinker` has finished.
    fn advance_by(&mut self, elapsed: Millis, thinker: &Worker);
    /// Plays recorded moves, among them those of any bot, and then lets time pass until `to`.
    fn follow(&mut self, moves: &[Move], to: Millis) -> Result<(), MoveError>;

    fn react(&mut self, event: &Event, prefs: &Prefs) -> Reaction<()>;
    /// Tells the game that only the `held` keys are down, and what the player's settings are now.
    fn sync_keys(&mut self, held: &[Code], prefs: &Prefs);
    /// Returns whether there is a decision to advise on.
    fn ask_for_hint(&mut self, thinker: &Worker) -> bool;
    fn give_up(&mut self);

    fn smallest(&self) -> Size;
    /// Returns the area that the game leaves free for the result.
    fn draw(&self, viewer: Viewer, surface: &mut Surface, area: Rect) -> Rect;
    fn legend(&self) -> Legend;
    fn epilogue(&self, viewer: Viewer, look: &Look) -> Epilogue;

    fn seats(&self) -> &dyn Seats;
    fn real_time(&self) -> Option<&dyn RealTime>;
    fn turns(&mut self) -> Option<&mut dyn Turns>;
    fn extension(&mut self) -> Option<&mut dyn Extension>;
}

/// Who plays a game, and copies of it for the other people who play or watch.
#[cfg_attr(not(feature = "ssh"), expect(dead_code, reason = "only an arcade has matches and watchers"))]
pub trait Seats {
    fn lineup(&self) -> &Lineup;
    /// A seat's place in a match, from 1, once the seat has no more part in it.
    fn place(&self, seat: Seat) -> Option<usize>;
    /// The division that the result will have.
    fn division(&self) -> Vec<String>;
    fn was_bot_late(&self) -> bool;
    /// The number of positions that the bots search per second.
    fn bot_load(&self) -> u64;
    /// Whether the bots always make the same moves in the same game. If they do not, an audit checks nothing.
    fn are_bots_repeatable(&self) -> bool;
    /// Checks that the bots would have made their moves in a record. This game must not have begun.
    fn audit(&self, moves: &[Move], clock: Millis) -> Result<(), MoveError>;
    /// A copy of the game's current state, without its moves, for a watcher.
    fn snapshot(&self) -> Box<dyn LiveGame>;
    /// A copy of the game with all its moves, as seen from another seat.
    fn reseated(&self, seating: &Seating) -> Result<Box<dyn LiveGame>, SetupError>;
}

/// A game whose time runs between keys. Such a game pauses when the player looks away, and has a retry key.
pub trait RealTime {
    /// How long a new game is shown before its clock starts, unless the player presses a game key first.
    fn countdown(&self) -> Millis {
        0
    }

    /// A sentence on what has just gone wrong, if the player's settings ask for a new game after that.
    fn reason_to_restart(&self, _look: &Look) -> Option<String> {
        None
    }

    /// The player has achieved nothing yet, so starting again loses nothing.
    fn is_blank(&self) -> bool {
        false
    }
}

/// A turn-based game, which can be played as text. Implementing `TurnBased` gives a game this trait.
pub trait Turns {
    /// Starts keeping events for `narrate`, and returns the game's opening lines.
    fn begin_narration(&mut self, look: &Look) -> Vec<String>;
    /// Describes what has happened since the last call.
    fn narrate(&mut self, look: &Look) -> Vec<String>;
    fn situation(&self, look: &Look) -> Situation;
    /// Plays a move that needs no decision, such as drawing a card, if one is due.
    fn make_forced_move(&mut self);
    fn references(&self, look: &Look) -> Vec<Reference>;
    /// The index of the reference that a key opens.
    fn reference_for(&self, event: &Event, prefs: &Prefs) -> Option<usize>;
}
