//! What a player does, whatever the terminal or host.

use std::{fmt, str::FromStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    Char(char),
    Ctrl(char),
    Function(u8),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Insert,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
    /// Shift or Ctrl pressed alone, which only some terminals report.
    Shift,
    Control,
}

impl Code {
    pub fn is_modifier(self) -> bool {
        matches!(self, Self::Shift | Self::Control)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A press on a terminal that reports no releases, where key repeat looks like more taps.
    Tap,
    /// A tap that comes in the rhythm of a held key.
    HeldTap,
    Down,
    Repeat,
    Up,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub code: Code,
    pub phase: Phase,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    Paste(String),
    Focus(bool),
    Click {
        x: u16,
        y: u16,
    },
    /// The mouse has moved to this place with its button down.
    Drag {
        x: u16,
        y: u16,
    },
    Scroll {
        up: bool,
    },
    /// A click that the session has traced to a numbered thing on the screen.
    Choose(usize),
    /// A drag that the session has traced likewise.
    DragOver(usize),
}

impl Event {
    pub fn tap(code: Code) -> Self {
        Self::Key(Key { code, phase: Phase::Tap })
    }

    /// A key that has just gone down.
    pub fn pressed(&self) -> Option<Code> {
        match self {
            Self::Key(Key { code, phase: Phase::Tap | Phase::HeldTap | Phase::Down }) => Some(*code),
            _ => None,
        }
    }

    /// A key that has just gone down, or is repeating.
    pub fn typed(&self) -> Option<Code> {
        match self {
            Self::Key(Key { code, phase }) if *phase != Phase::Up => Some(*code),
            _ => None,
        }
    }
}

const NAMES: [(Code, &str); 18] = [
    (Code::Char(' '), "Space"),
    (Code::Enter, "Enter"),
    (Code::Esc, "Esc"),
    (Code::Tab, "Tab"),
    (Code::BackTab, "BackTab"),
    (Code::Backspace, "Backspace"),
    (Code::Delete, "Delete"),
    (Code::Insert, "Insert"),
    (Code::Left, "Left"),
    (Code::Right, "Right"),
    (Code::Up, "Up"),
    (Code::Down, "Down"),
    (Code::Home, "Home"),
    (Code::End, "End"),
    (Code::PageUp, "PageUp"),
    (Code::PageDown, "PageDown"),
    (Code::Shift, "Shift"),
    (Code::Control, "Ctrl"),
];

/// The name that the settings file uses.
impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, NAMES.iter().find(|(code, _)| code == self)) {
            (_, Some((_, name))) => out.write_str(name),
            (Self::Char(letter), _) => write!(out, "{letter}"),
            (Self::Ctrl(letter), _) => write!(out, "Ctrl-{}", letter.to_ascii_uppercase()),
            (Self::Function(number), _) => write!(out, "F{number}"),
            _ => Ok(()),
        }
    }
}

/// Reads the keys that can be bound. A letter with Ctrl cannot: the terminal and the session use those.
impl FromStr for Code {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.trim().to_ascii_lowercase();
        let function = name.strip_prefix('f').and_then(|number| number.parse().ok()).filter(|n| (1..=12).contains(n));
        let named = NAMES.iter().find(|(_, known)| known.eq_ignore_ascii_case(&name)).map(|(code, _)| *code);
        let letter = name.parse().ok().filter(char::is_ascii_graphic).map(Self::Char);
        named.or(function.map(Self::Function)).or(letter).ok_or_else(|| {
            let names = NAMES.map(|(_, name)| name).join(", ");
            format!("'{text}' is not a key; use one ASCII character, F1 to F12, or one of {names}")
        })
    }
}
