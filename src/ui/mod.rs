//! What every screen is made of: words, keys, colours, settings and widgets.

pub mod art;
mod ascii;
mod canvas;
pub mod controls;
mod event;
pub mod format;
mod hotkeys;
mod keyboard;
mod line_editor;
mod linux_console;
mod look;
mod motion;
pub mod prefs;
mod rhythm;
mod text;
mod theme;
mod widgets;

pub use canvas::{Canvas, LiveParts};
pub use controls::Nav;
pub use event::{Code, Event, Key, Phase};
pub use hotkeys::hotkeys;
pub use keyboard::Keyboard;
pub use line_editor::LineEditor;
pub use look::{Capabilities, Look};
pub use motion::{Animation, Moment, Motion};
pub use prefs::{Prefs, Section, Setting};
pub use rhythm::Rhythm;
pub(crate) use text::t;
pub use text::{Lang, Text};
pub use theme::{BASIC_COLOURS, Depth, Hue, Ink};
pub use widgets::{
    Chooser, Legend, Meanwhile, Meter, Selection, centred, columns, flow, framed, row, take_rows, wrap, wrap_centred,
};
