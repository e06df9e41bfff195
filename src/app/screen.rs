//! What the session asks of a screen. No screen has a loop or a sleep of its own.

use ratatui::layout::Size;

use super::{Context, arcade::Showing, screens::Help};
use crate::{
    engine::Millis,
    ui::{Canvas, Event},
};

const SMALLEST_PAGE: Size = Size::new(60, 14);

pub enum Next {
    Stay,
    Open(Box<dyn Screen>),
    Back,
    /// Back to the menu, and from there into another screen if one is given.
    Home(Option<Box<dyn Screen>>),
    Quit,
}

impl Next {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }
}

pub trait Screen {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next;

    fn draw(&self, canvas: &mut Canvas);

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

    fn can_pause(&self) -> bool {
        true
    }

    fn close(&mut self, _cx: &mut Context) {}

    fn needs(&self, _available: Size) -> Size {
        SMALLEST_PAGE
    }

    /// Letters are text here, not hotkeys.
    fn is_typing(&self) -> bool {
        false
    }

    /// What the help key opens. With none, the screen gets that key like any other.
    fn help(&self) -> Option<Help> {
        Some(Help::general())
    }

    /// The game that watchers would see.
    fn showing(&self) -> Option<Showing<'_>> {
        None
    }
}
