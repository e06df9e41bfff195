//! How a game adds its own screens and behaviour to the shared screens.

use std::any::Any;

use ratatui::layout::Size;

use super::{decisions::RecordPosition, terms::Topic};
use crate::{
    background::Worker,
    core::{Millis, Move, Setup},
    os::Program,
    ui::{Event, Legend, Look, Surface, Text},
};

pub trait Extension {
    /// The entries that the game adds to a menu.
    fn tools(&self, menu: ToolMenu) -> Vec<Tool>;
    fn open_tool(&self, tool: Tool) -> Destination;

    /// The keys that the game adds to a replay.
    fn replay_legend(&self, is_paused: bool) -> Legend;
    /// The caller has already brought this game to the replay's position.
    fn handle_replay_key(&self, key: char, replay: ReplayState, look: &Look) -> ReplayResponse;
    /// Gives the game the rest of its record while a replay is paused, and no moves or time while it plays.
    fn look_ahead(&mut self, moves: &[Move], clock: Millis);

    /// The division in which the game wants to be compared with the player's best win, if it does.
    fn division_to_compare(&self) -> Option<Vec<String>>;
    /// `best` is that win, played to its end, as a `Live` of this game's type.
    fn compare_with(&mut self, best: &dyn Any);

    /// Offers the game the program that `--bot` named, if any. Returns what the player should be told.
    fn seat_program(&mut self, program: Option<&Program>, look: &Look) -> Option<String>;
    /// Ends the `--bot` program once the game is over. Returns what the player should be told.
    fn release_program(&mut self, look: &Look) -> Option<String>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ToolMenu {
    Pause,
    Result,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Tool {
    pub label: Text,
}

/// Where a game sends the player.
pub enum Destination {
    Screen(Box<dyn GameScreen>),
    NewGame(Setup),
    /// The form of this game's typed options, from which a new game starts.
    OptionsForm,
}

#[derive(Clone, Copy)]
pub struct ReplayState<'a> {
    pub moves: &'a [Move],
    pub length: Millis,
    pub position: RecordPosition,
    pub is_paused: bool,
}

pub enum ReplayResponse {
    Nothing,
    PauseAt(RecordPosition),
    PauseAndTell(String),
    Go(Destination),
}

/// A screen that belongs to one game.
pub trait GameScreen: Send {
    fn handle(&mut self, event: &Event, look: &Look) -> Response;
    fn draw(&self, surface: &mut Surface);

    /// Starts jobs on `thinker`, and collects those that are done.
    fn advance(&mut self, _thinker: &Worker) {}

    /// The smallest window, if the screen needs more than a usual page.
    fn smallest(&self) -> Option<Size> {
        None
    }

    /// The topic that help begins with.
    fn help(&self) -> Option<&'static Topic> {
        None
    }

    /// The screen leaves the mouse to the terminal, so that the player can select text.
    fn has_text_to_select(&self) -> bool {
        false
    }
}

pub enum Response {
    Stay,
    Back,
    /// Sends this text to the clipboard.
    Copy(String),
    NewGame(Setup),
}
