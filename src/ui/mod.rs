//! What every screen is made of: words, keys, colours, settings and widgets.

pub mod art;
mod ascii;
pub mod controls;
mod event;
pub mod format;
mod frame;
mod grid;
mod hotkeys;
mod keyboard;
mod line_editor;
mod linux_console;
mod look;
mod motion;
pub mod prefs;
mod rhythm;
mod surface;
mod text;
mod theme;
mod widgets;

pub use controls::Nav;
pub use event::{Code, Event, Key, Phase};
pub use frame::Frame;
pub use grid::Grid;
pub use hotkeys::hotkeys;
pub use keyboard::Keyboard;
pub use line_editor::LineEditor;
pub use look::{Capabilities, Look};
pub use motion::{Animation, Moment, Motion};
pub use prefs::{Prefs, Section, Setting};
pub use rhythm::Rhythm;
pub use surface::{Panel, Surface};
pub(crate) use text::t;
pub use text::{Lang, Text};
pub use theme::{BASIC_COLOURS, Depth, Hue, Ink};
pub use widgets::{
    Chooser, Legend, Meter, WhileTooSmall, centred, columns, flow, framed, row, take_columns, take_rows, wrap,
    wrap_centred,
};
