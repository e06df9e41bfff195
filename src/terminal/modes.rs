//! The modes that a session switches on, and the bytes that put all of them back.

/// The other screen, no cursor, no wrapping, marked pastes, focus reports, and the kitty keyboard protocol.
/// The last sequence asks whether that protocol is there; an answer is used if it ever comes.
pub const ENTER: &[u8] = b"\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[?1004h\x1b[>15u\x1b[?u";
/// Ends with the main screen, because the kitty protocol is kept for each screen apart.
pub const LEAVE: &[u8] = b"\x1b[m\x1b[<u\x1b[?1000l\x1b[?1006l\x1b[?1004l\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";

/// The modes that change during a session.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modes {
    pub mouse: bool,
    /// In a text field the kitty protocol must pass text through, or input methods stop working.
    pub plain_text: bool,
}

impl Modes {
    pub fn switch_to(&mut self, wanted: Self, out: &mut Vec<u8>) {
        if wanted.mouse != self.mouse {
            out.extend(if wanted.mouse { b"\x1b[?1000h\x1b[?1006h" } else { b"\x1b[?1000l\x1b[?1006l" });
        }
        if wanted.plain_text != self.plain_text {
            out.extend(if wanted.plain_text { &b"\x1b[=3u"[..] } else { b"\x1b[=15u" });
        }
        *self = wanted;
    }
}
