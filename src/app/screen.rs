//! What the session asks of a screen. No screen has a loop or a sleep of its own.

use ratatui::layout::Size;

use super::{
    context::{CANNOT_OPEN, Context},
    route::{HelpTopic, Route},
};
use crate::{
    background::Pending,
    core::Millis,
    ui::{Code, Event, Prefs, Surface},
};

pub const SMALLEST_PAGE: Size = Size::new(60, 14);

pub enum Next {
    Stay,
    Open(Route),
    /// Opens a route once it has been loaded, or stays and says why it could not be.
    Load(Pending<anyhow::Result<Route>>),
    Back,
    Menu,
    Quit,
}

impl Next {
    /// Stays, and says why, if the route could not be made.
    pub fn open_or_refuse(route: anyhow::Result<Route>, cx: &mut Context) -> Self {
        match route {
            Ok(route) => Self::Open(route),
            Err(error) => {
                cx.tell(CANNOT_OPEN, &[&error]);
                Self::Stay
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InputMode {
    KeysAndClicks,
    /// The mouse is left to the terminal, for selecting text.
    KeysOnly,
    /// Letters are text, and not hotkeys.
    Typing,
}

/// What the session must know of a screen on which the player has a game.
#[derive(Clone, Copy)]
pub struct PlayStatus {
    /// A turn or a result is about to be stored, so the last frame stays up for a moment.
    pub is_saving: bool,
    /// A game that cannot pause is advanced even while another screen covers it.
    pub can_pause: bool,
}

pub trait Screen: Send {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next;

    fn draw(&self, surface: &mut Surface);

    /// The screen has come to the top, for the first time or again.
    fn enter(&mut self, _cx: &mut Context) {}

    /// Catches up with `cx.now`.
    fn advance(&mut self, _cx: &mut Context) {}

    /// When `advance` next has something to do.
    fn due(&self, _cx: &Context) -> Option<Millis> {
        None
    }

    /// Runs just before a frame is drawn, after all waiting events.
    fn before_frame(&mut self, _cx: &mut Context) {}

    /// The player cannot see or control the screen for now.
    fn interrupt(&mut self, _cx: &mut Context) {}

    /// Whether the screen is waiting for data from the store. Keys are queued meanwhile.
    fn is_loading(&self) -> bool {
        false
    }

    fn play_status(&self) -> Option<PlayStatus> {
        None
    }

    /// The store has answered one of this session's writes.
    fn store_changed(&mut self, _cx: &mut Context) {}

    /// Whether the player is watching a game, and so is not idle even without pressing keys.
    fn is_watching(&self) -> bool {
        false
    }

    /// Whether every key and frame is quick here. Seeking in a replay, for example, may be slow.
    fn is_light(&self) -> bool {
        false
    }

    fn close(&mut self, _cx: &mut Context) {}

    fn needs(&self) -> Size {
        SMALLEST_PAGE
    }

    fn input_mode(&self) -> InputMode {
        InputMode::KeysAndClicks
    }

    /// Whether a key controls a game just now. Shift or Ctrl alone reaches a screen only if this is true of it.
    fn plays_with(&self, _code: Code, _prefs: &Prefs) -> bool {
        false
    }

    /// The topic that the help key opens. With `None`, the screen gets that key like any other.
    fn help(&self) -> Option<HelpTopic> {
        Some(HelpTopic::default())
    }

    /// The game that watchers would see.
    #[cfg(feature = "ssh")]
    fn game_on_screen(&self) -> Option<crate::arcade::GameOnScreen<'_>> {
        None
    }
}
