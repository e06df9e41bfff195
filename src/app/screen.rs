//! What the session asks of a screen. No screen has a loop or a sleep of its own.

use ratatui::layout::Size;

use super::{
    context::{CANNOT_OPEN, Context},
    route::{HelpTopic, Route},
};
use crate::{
    arcade::GameOnScreen,
    background::Pending,
    core::Millis,
    games::{Backdrop, LiveGame},
    ui::{Code, Event, Prefs, Surface},
};

const SMALLEST_PAGE: Size = Size::new(60, 14);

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
        route.inspect_err(|error| cx.tell(CANNOT_OPEN, &[error])).map_or(Self::Stay, Self::Open)
    }
}

pub trait Screen: Send {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next;

    fn draw(&self, surface: &mut Surface);

    /// While this stays the same, a frame is only its game's live parts, drawn again.
    fn backdrop(&self) -> Option<(Backdrop, &dyn LiveGame)> {
        None
    }

    /// The screen has come to the top, for the first time or again.
    fn enter(&mut self, _cx: &mut Context) {}

    /// Catches up with `cx.now`.
    fn advance(&mut self, _cx: &mut Context) {}

    /// When `advance` next has something to do.
    fn due(&self, _cx: &Context) -> Option<Millis> {
        None
    }

    /// The last word before a frame, after all waiting events.
    fn before_frame(&mut self, _cx: &mut Context) {}

    /// The player cannot see or steer for now.
    fn interrupt(&mut self, _cx: &mut Context) {}

    /// What it shows is on its way from the store, and keys wait for that.
    fn is_loading(&self) -> bool {
        false
    }

    /// It would show a turn or a result that is about to be stored, so the last frame stays up for a moment.
    fn is_saving(&self) -> bool {
        false
    }

    /// A write of this session's has been answered.
    fn store_changed(&mut self, _cx: &mut Context) {}

    /// The player is taken up with it though they press nothing.
    fn is_watching(&self) -> bool {
        false
    }

    /// No key and no frame takes long here. Seeking in a replay, for one, may.
    fn is_light(&self) -> bool {
        false
    }

    /// One that cannot is advanced even while another covers it.
    fn can_pause(&self) -> bool {
        true
    }

    fn close(&mut self, _cx: &mut Context) {}

    fn needs(&self) -> Size {
        SMALLEST_PAGE
    }

    /// Letters are text here, not hotkeys.
    fn is_typing(&self) -> bool {
        false
    }

    /// Whether a key steers a game just now. Shift and Ctrl by themselves reach only a screen that says so of them.
    fn plays_with(&self, _code: Code, _prefs: &Prefs) -> bool {
        false
    }

    /// One that does not leaves the mouse to the terminal, for selecting text.
    fn takes_clicks(&self) -> bool {
        true
    }

    /// What the help key opens. With none, the screen gets that key like any other.
    fn help(&self) -> Option<HelpTopic> {
        Some(HelpTopic::default())
    }

    /// The game that watchers would see.
    fn game_on_screen(&self) -> Option<GameOnScreen<'_>> {
        None
    }
}
