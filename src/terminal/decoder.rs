//! Bytes to events. The framer finds whole sequences, and termina's parser says what each one means.

use termina::{
    Parser,
    event::{KeyCode, KeyEvent, KeyEventKind, Modifiers, MouseButton, MouseEvent, MouseEventKind},
};

use super::{
    framer::{Frame, Framer},
    held::HeldKeys,
};
use crate::{
    engine::{Millis, earliest},
    ui::{Code, Event, Key, Phase},
};

/// The kitty protocol's flag for reports of repeats and releases.
const REPORTS_RELEASES: u8 = 2;

#[derive(Default)]
pub struct Decoder {
    framer: Framer,
    held: HeldKeys,
    after_carriage_return: bool,
    reports_releases: bool,
}

impl Decoder {
    /// Bytes that are waiting always count before a time-out, so a late reader never splits a sequence.
    pub fn feed(&mut self, bytes: &[u8], now: Millis) -> Vec<Event> {
        let mut frames = Vec::new();
        self.framer.feed(bytes, now, &mut frames);
        self.framer.expire(now, &mut frames);
        let mut events: Vec<Event> = frames.into_iter().filter_map(|frame| self.interpret(frame, now)).collect();
        events.extend(self.held.release_overdue(now));
        events
    }

    /// Sees an event that was decoded elsewhere, so that its release is made up for like any other.
    pub fn overhear(&mut self, event: &Event, now: Millis) {
        if let Event::Key(key) = event {
            self.held.note(*key, now);
        }
    }

    /// When `feed` should be called, even with no bytes.
    pub fn due(&self) -> Option<Millis> {
        earliest([self.framer.due(), self.held.due()])
    }

    fn interpret(&mut self, frame: Frame, now: Millis) -> Option<Event> {
        let bytes = match frame {
            Frame::Paste(bytes) => return Some(Event::Paste(String::from_utf8_lossy(&bytes).into())),
            Frame::Sequence(bytes) => bytes,
        };
        let after_carriage_return = std::mem::replace(&mut self.after_carriage_return, bytes == b"\r");
        match &bytes[..] {
            b"\n" | b"\0" if after_carriage_return => None,
            b"\n" | b"\x1bOM" => Some(Event::tap(Code::Enter)),
            b"\x08" => Some(Event::tap(Code::Backspace)),
            [0x1b, b'[', b'?', flags @ .., b'u'] => {
                let flags: u8 = str::from_utf8(flags).ok()?.parse().ok()?;
                self.reports_releases |= flags & REPORTS_RELEASES != 0;
                None
            }
            _ => self.parse(&bytes, now),
        }
    }

    fn parse(&mut self, bytes: &[u8], now: Millis) -> Option<Event> {
        let mut parser = Parser::default();
        parser.parse(bytes, false);
        match parser.pop()? {
            termina::Event::Key(event) => {
                let phase = self.phase(event.kind, bytes.starts_with(b"\x1b["));
                let key = Key { code: code(event)?, phase };
                self.held.note(key, now);
                Some(Event::Key(key))
            }
            termina::Event::Mouse(event) => mouse(event),
            termina::Event::FocusIn => Some(Event::Focus(true)),
            termina::Event::FocusOut => Some(Event::Focus(false)),
            _ => None,
        }
    }

    fn phase(&mut self, kind: KeyEventKind, may_be_kitty: bool) -> Phase {
        self.reports_releases |= kind != KeyEventKind::Press;
        match kind {
            KeyEventKind::Press if self.reports_releases && may_be_kitty => Phase::Down,
            KeyEventKind::Press => Phase::Tap,
            KeyEventKind::Repeat => Phase::Repeat,
            KeyEventKind::Release => Phase::Up,
        }
    }
}

fn code(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<Code> {
    Some(match code {
        KeyCode::Char(_) if modifiers.intersects(Modifiers::ALT | Modifiers::SUPER) => return None,
        KeyCode::Char(letter) if modifiers.contains(Modifiers::CONTROL) => {
            match crate::ui::hotkeys(Code::Char(letter))[..] {
                [Code::Char(key)] => Code::Ctrl(key),
                _ => return None,
            }
        }
        KeyCode::Char('/') if modifiers.contains(Modifiers::SHIFT) => Code::Char('?'),
        KeyCode::Char(letter) => Code::Char(letter),
        KeyCode::Function(number) => Code::Function(number),
        KeyCode::Enter => Code::Enter,
        KeyCode::Escape => Code::Esc,
        KeyCode::Tab => Code::Tab,
        KeyCode::BackTab => Code::BackTab,
        KeyCode::Backspace => Code::Backspace,
        KeyCode::Delete => Code::Delete,
        KeyCode::Insert => Code::Insert,
        KeyCode::Left => Code::Left,
        KeyCode::Right => Code::Right,
        KeyCode::Up => Code::Up,
        KeyCode::Down => Code::Down,
        KeyCode::Home => Code::Home,
        KeyCode::End => Code::End,
        KeyCode::PageUp => Code::PageUp,
        KeyCode::PageDown => Code::PageDown,
        _ => return None,
    })
}

fn mouse(MouseEvent { kind, column, row, .. }: MouseEvent) -> Option<Event> {
    match kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Event::Click { x: column, y: row }),
        MouseEventKind::ScrollUp => Some(Event::Scroll { up: true }),
        MouseEventKind::ScrollDown => Some(Event::Scroll { up: false }),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Feeds the pieces 40 ms apart, and then waits out every time-out.
    fn decode<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> Vec<Event> {
        let (mut decoder, mut events, mut now) = (Decoder::default(), Vec::new(), 0);
        for piece in pieces.into_iter().filter(|piece| !piece.is_empty()) {
            events.extend(decoder.feed(b"", now + 39));
            now += 40;
            events.extend(decoder.feed(piece, now));
        }
        events.extend(decoder.feed(b"", now + 600));
        events
    }

    fn key(code: Code, phase: Phase) -> Event {
        Event::Key(Key { code, phase })
    }

    #[test]
    fn every_encoding_of_a_key_survives_a_split_at_any_byte() {
        for (bytes, event) in [
            (&b"\x1b[D"[..], Event::tap(Code::Left)),
            (b"\x1bOD", Event::tap(Code::Left)),
            (b"\x1b[1;2D", Event::tap(Code::Left)),
            (b"\x1b[1;1:3D", key(Code::Left, Phase::Up)),
            (b"\x1b[122u", Event::tap(Code::Char('z'))),
            (b"\x1b[47:63;2u", Event::tap(Code::Char('?'))),
            (b"\x1b[1089::99;5u", Event::tap(Code::Ctrl('c'))),
            (b"\x1b[[A", Event::tap(Code::Function(1))),
            (b"\r\n", Event::tap(Code::Enter)),
            ("ㅋ".as_bytes(), Event::tap(Code::Char('ㅋ'))),
            (b"\x1b[<0;5;3M", Event::Click { x: 4, y: 2 }),
            (b"\x1b[M %#", Event::Click { x: 4, y: 2 }),
            (b"\x1b[200~a\x1b[Db\x1b[201~", Event::Paste("a\x1b[Db".into())),
            (b"\x1b]11;rgb:00/00/00\x1b\\\x1bP>|term\x1b\\\x1b[?62;4c\x1b[3;4Rx", Event::tap(Code::Char('x'))),
        ] {
            for cut in 0..bytes.len() {
                assert_eq!(
                    decode([&bytes[..cut], &bytes[cut..]]),
                    std::slice::from_ref(&event),
                    "{bytes:?} cut at {cut}"
                );
            }
        }
    }

    #[test]
    fn escapes_in_one_read_stay_apart_and_the_last_comes_within_100_ms() {
        let mut decoder = Decoder::default();
        assert_eq!(decoder.feed(b"\x1b\x1bp\x1b", 0), [Code::Esc, Code::Esc, Code::Char('p')].map(Event::tap));
        assert_eq!(decoder.feed(b"", 99), [Event::tap(Code::Esc)]);
    }

    #[test]
    fn a_lost_release_is_made_up_but_a_turn_does_not_let_go_of_a_direction() {
        let mut decoder = Decoder::default();
        assert_eq!(decoder.feed(b"\x1b[?15u\x1b[D", 0), [key(Code::Left, Phase::Down)]);
        decoder.feed(b"\x1b[120u\x1b[120;1:3u", 100);
        assert_eq!(decoder.feed(b"", 1500), []);
        assert_eq!(decoder.feed(b"", 2100), [key(Code::Left, Phase::Up)]);
        assert_eq!(decoder.due(), None);
    }

    #[test]
    fn the_rest_of_a_stalled_paste_is_still_a_paste_and_keys_between_are_keys() {
        let mut decoder = Decoder::default();
        decoder.feed(b"\x1b[200~one", 0);
        assert_eq!(decoder.feed(b"", 600), [Event::Paste("one".into())]);
        assert_eq!(decoder.feed(b"x", 700), [Event::tap(Code::Char('x'))]);
        assert_eq!(decoder.feed(b"more\x1b[201~", 800), [Event::Paste("more".into())]);
        decoder.feed(b"\x1b[200~", 900);
        assert_eq!(decoder.feed(b"\x03", 1100), [Event::tap(Code::Ctrl('c'))]);
    }

    #[test]
    fn esc_and_a_key_that_could_begin_a_reply_are_both_keys() {
        assert_eq!(decode([&b"\x1bP"[..]]), [Code::Esc, Code::Char('P')].map(Event::tap));
    }

    fn noise() -> impl Strategy<Value = Vec<u8>> {
        let sequence = "\x1b[\\[O\\]P][<?>M]?([0-9]{0,6}[;:]){0,3}[0-9]{0,3}[A-Za-z~]?".prop_map(String::into_bytes);
        let piece = prop_oneof![sequence, prop::collection::vec(any::<u8>(), 0..6), Just(b"\x1b[200~".to_vec())];
        prop::collection::vec(piece, 0..8).prop_map(|pieces| pieces.concat())
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(4000))]

        #[test]
        fn any_bytes_cut_anywhere_mean_the_same_and_later_keys_work(bytes in noise(), size in 1..9usize) {
            let (mut whole, mut cut) = (Decoder::default(), Decoder::default());
            let from_pieces: Vec<Event> = bytes.chunks(size).flat_map(|piece| cut.feed(piece, 0)).collect();
            prop_assert_eq!(from_pieces, whole.feed(&bytes, 0));
            cut.feed(b"", 5000);
            prop_assert_eq!(cut.feed(b"x", 5000), [Event::tap(Code::Char('x'))]);
        }
    }
}
