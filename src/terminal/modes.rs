//! The modes that a session switches on, and the bytes that put all of them back.

use crossterm::{
    Command,
    clipboard::CopyToClipboard,
    cursor,
    event::{
        DisableBracketedPaste, DisableFocusChange, EnableBracketedPaste, EnableFocusChange,
        KeyboardEnhancementFlags as Flags, PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
    },
    style::ResetColor,
    terminal::{Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen},
};

/// Every terminal answers this (DA1), and only after all that was sent before it.
pub const STATUS_QUERY: &[u8] = b"\x1b[c";
pub const BELL: u8 = 0x07;
/// Asks whether the kitty protocol is on, without waiting for the answer as crossterm's own query would.
const ASK_FOR_KITTY: &str = "\x1b[?u";
/// Reports only clicks, drags and the wheel. Crossterm's command would also report every movement, and wake the program.
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1002h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1002l\x1b[?1000l\x1b[?1006l";

/// Undoes what an earlier program may have left on, and that would change keys or drawing.
const PLAIN_STATE: &str = concat!(
    "\x1b[?1l\x1b>",                                                   // application cursor keys and keypad
    "\x1b[>4;0m\x1b[?7727l\x1b[?9001l", // xterm's, mintty's and Windows's ways to spell keys
    "\x1b[?1036h",                      // Alt as an Esc before the key, and not as its eighth bit
    "\x1b[?9l\x1b[?1002l\x1b[?1003l\x1b[?1005l\x1b[?1015l\x1b[?1016l", // other mouse reports
    "\x1b[2l\x1b[4l\x1b[20l",           // a locked keyboard, insertion, and CR LF for Enter
    "\x1b[?6l\x1b[?69l\x1b[r",          // margins
    "\x1b[?2026l\x1b(B\x0f",            // held output, and line-drawing letters
);

const PLAY_FLAGS: Flags = Flags::DISAMBIGUATE_ESCAPE_CODES
    .union(Flags::REPORT_EVENT_TYPES)
    .union(Flags::REPORT_ALTERNATE_KEYS)
    .union(Flags::REPORT_ALL_KEYS_AS_ESCAPE_CODES);
/// In a text field the kitty protocol must pass text through, or input methods stop working.
const TEXT_FLAGS: Flags = PLAY_FLAGS.difference(Flags::REPORT_ALL_KEYS_AS_ESCAPE_CODES);

/// How keys reach the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// Keys come as bytes for our own decoder, so the terminal may be sent queries and use the kitty protocol.
    Bytes,
    /// Keys come as the Windows console's events, through crossterm, which decodes neither answers nor the kitty
    /// protocol.
    #[cfg_attr(not(windows), allow(dead_code))]
    Console,
}

/// A command as text, since it may be for the far end of a connection and not for this process's terminal.
fn ansi(command: impl Command) -> String {
    let mut text = String::new();
    command.write_ansi(&mut text).ok();
    text
}

pub fn copy(text: &str) -> Vec<u8> {
    ansi(CopyToClipboard::to_clipboard_from(text)).into()
}

pub fn enter(input: Input) -> Vec<u8> {
    let mut parts = vec![
        ansi(EnterAlternateScreen),
        PLAIN_STATE.into(),
        MOUSE_OFF.into(),
        ansi(cursor::Hide),
        ansi(DisableLineWrap),
        ansi(EnableBracketedPaste),
        ansi(EnableFocusChange),
    ];
    if input == Input::Bytes {
        parts.extend([ansi(PushKeyboardEnhancementFlags(PLAY_FLAGS)), ASK_FOR_KITTY.into()]);
    }
    parts.concat().into()
}

/// The bytes that restore the terminal. They clear the screen, for terminals that have only one. They return to the
/// main screen last, because each screen has its own kitty flags.
pub fn leave(input: Input) -> Vec<u8> {
    let keyboard = if input == Input::Bytes { ansi(PopKeyboardEnhancementFlags) } else { String::new() };
    let parts = [
        ansi(ResetColor),
        keyboard,
        MOUSE_OFF.into(),
        ansi(DisableFocusChange),
        ansi(DisableBracketedPaste),
        ansi(EnableLineWrap),
        ansi(cursor::Show),
        ansi(cursor::MoveTo(0, 0)),
        ansi(Clear(ClearType::FromCursorDown)),
        ansi(LeaveAlternateScreen),
    ];
    parts.concat().into()
}

/// The modes that change during a session.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modes {
    pub mouse: bool,
    pub plain_text: bool,
}

impl Modes {
    pub fn switch_to(&mut self, wanted: Self, input: Input, out: &mut Vec<u8>) {
        if wanted.mouse != self.mouse && input == Input::Bytes {
            out.extend(if wanted.mouse { MOUSE_ON } else { MOUSE_OFF }.bytes());
        }
        if wanted.plain_text != self.plain_text && input == Input::Bytes {
            let flags = if wanted.plain_text { TEXT_FLAGS } else { PLAY_FLAGS };
            out.extend(format!("\x1b[={}u", flags.bits()).bytes());
        }
        *self = wanted;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_windows_console_never_hears_of_the_kitty_protocol() {
        let kitty_sequences = |input| {
            let mut bytes = [enter(input), leave(input)].concat();
            Modes::default().switch_to(Modes { mouse: true, plain_text: true }, input, &mut bytes);
            bytes.iter().filter(|byte| **byte == b'u').count()
        };
        assert_eq!([Input::Bytes, Input::Console].map(kitty_sequences), [4, 0]);
    }
}
