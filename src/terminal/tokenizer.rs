//! Cuts a byte stream into whole keys, sequences and pastes, in bounded memory and whatever the reads were.

use crate::core::{Millis, replay::MAX_OPTION_BYTES};

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
/// This is longer than the gaps that a slow link leaves inside a sequence, and short enough for Esc to feel prompt.
const SEQUENCE_TIMEOUT: Millis = 65;
const PASTE_TIMEOUT: Millis = 500;
/// The start of an answer to a status query. No key begins so, and a delayed tail must not be taken for keys.
const ANSWER_START: &[u8] = b"\x1b[?";
const ANSWER_TIMEOUT: Millis = 1500;
const MOST_SEQUENCE_BYTES: usize = 64;
/// The limit is above what any field accepts, so that a longer paste is refused there and not cut down to a valid one.
const MOST_PASTE_BYTES: usize = 2 * MAX_OPTION_BYTES;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

#[derive(Debug, PartialEq, Eq)]
pub enum Token {
    Sequence(Vec<u8>),
    /// An Esc with more bytes close behind it. Together with the next token it may be one key, pressed with Alt.
    Prefix,
    Paste(Vec<u8>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Ground,
    Escape,
    Csi,
    /// The sequence has this many more bytes, of any value.
    Counted(u8),
    Utf8(u8),
    /// A terminal's reply, such as a colour or a version, which nobody asked for.
    Reply,
    /// Inside a paste, with this many bytes of the end marker seen.
    Paste(usize),
}

#[derive(Default)]
pub struct Tokenizer {
    state: State,
    pending: Vec<u8>,
    last_byte: Millis,
    /// A paste has timed out, and the rest of it may yet come.
    owes_paste_end: bool,
}

impl Tokenizer {
    pub fn feed(&mut self, bytes: &[u8], now: Millis, out: &mut Vec<Token>) {
        if matches!(self.state, State::Paste(_)) && bytes == [CTRL_C] && now > self.last_byte + SEQUENCE_TIMEOUT {
            self.state = State::Ground;
        }
        let ends_a_paste = || bytes.windows(PASTE_END.len()).any(|window| window == PASTE_END);
        if self.owes_paste_end && (bytes.len() > MOST_SEQUENCE_BYTES || ends_a_paste()) {
            self.state = State::Paste(0);
            self.owes_paste_end = false;
        }
        for byte in bytes {
            self.state = self.next(*byte, out);
            self.last_byte = now;
        }
    }

    pub fn due(&self) -> Option<Millis> {
        match self.state {
            State::Ground => None,
            State::Paste(_) => Some(self.last_byte + PASTE_TIMEOUT),
            State::Csi if self.pending.starts_with(ANSWER_START) => Some(self.last_byte + ANSWER_TIMEOUT),
            _ => Some(self.last_byte + SEQUENCE_TIMEOUT),
        }
    }

    /// Ends an incomplete token whose time is up. A lone Esc and a paste are passed on, and half a sequence is dropped.
    pub fn expire(&mut self, now: Millis, out: &mut Vec<Token>) {
        if self.due().is_some_and(|due| due <= now) {
            let pending = std::mem::take(&mut self.pending);
            match std::mem::take(&mut self.state) {
                State::Escape => out.push(Token::Sequence(pending)),
                State::Paste(_) => {
                    self.owes_paste_end = true;
                    out.push(Token::Paste(pending));
                }
                _ => {}
            }
        }
    }

    fn next(&mut self, byte: u8, out: &mut Vec<Token>) -> State {
        match (self.state, byte) {
            (State::Paste(matched), _) => self.paste(matched, byte, out),
            (State::Ground, _) => self.begin(byte, out),
            (State::Escape, b'[') => self.keep(byte, State::Csi),
            (State::Escape, b'O') => self.keep(byte, State::Counted(1)),
            (State::Escape, b']' | b'P' | b'_' | b'^') => self.keep(byte, State::Reply),
            // These bytes end a reply, and make no token.
            (State::Escape, b'\\') | (State::Reply, 0x07) => State::Ground,
            (State::Escape, _) => {
                out.push(Token::Prefix);
                self.begin(byte, out)
            }
            (_, ESC | CTRL_C) => self.begin(byte, out),
            (State::Reply, _) => {
                self.pending.clear();
                State::Reply
            }
            (State::Csi, b'M') if self.pending.len() == 2 => self.keep(byte, State::Counted(3)),
            (State::Csi, b'[') if self.pending.len() == 2 => self.keep(byte, State::Counted(1)),
            (State::Csi, 0x20..=0x3f) => self.keep(byte, State::Csi),
            (State::Csi, 0x40..=0x7e) | (State::Counted(1), _) | (State::Utf8(1), 0x80..=0xbf) => self.end(byte, out),
            (State::Counted(left), _) => self.keep(byte, State::Counted(left - 1)),
            (State::Utf8(left), 0x80..=0xbf) => self.keep(byte, State::Utf8(left - 1)),
            (State::Csi | State::Utf8(_), _) => self.begin(byte, out),
        }
    }

    fn begin(&mut self, byte: u8, out: &mut Vec<Token>) -> State {
        self.pending.clear();
        match byte {
            ESC => self.keep(byte, State::Escape),
            0..=0x7f => self.end(byte, out),
            0xc2..=0xf4 => self.keep(byte, State::Utf8(byte.leading_ones() as u8 - 1)),
            _ => State::Ground,
        }
    }

    fn keep(&mut self, byte: u8, state: State) -> State {
        if self.pending.len() < MOST_SEQUENCE_BYTES {
            self.pending.push(byte);
        }
        state
    }

    fn end(&mut self, byte: u8, out: &mut Vec<Token>) -> State {
        self.pending.push(byte);
        let sequence = std::mem::take(&mut self.pending);
        if sequence == PASTE_START {
            return State::Paste(0);
        }
        if sequence.len() <= MOST_SEQUENCE_BYTES {
            out.push(Token::Sequence(sequence));
        }
        State::Ground
    }

    fn paste(&mut self, matched: usize, byte: u8, out: &mut Vec<Token>) -> State {
        if byte != PASTE_END[matched] {
            if self.pending.len() < MOST_PASTE_BYTES {
                self.pending.extend(&PASTE_END[..matched]);
                if byte != ESC {
                    self.pending.push(byte);
                }
            }
            return State::Paste(if byte == ESC { 1 } else { 0 });
        }
        if matched + 1 < PASTE_END.len() {
            return State::Paste(matched + 1);
        }
        out.push(Token::Paste(std::mem::take(&mut self.pending)));
        State::Ground
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::noise;

    proptest! {
        #![proptest_config(crate::testing::seeded(512))]

        #[test]
        fn any_bytes_cut_anywhere_give_the_same_tokens(bytes in noise(), size in 1..9usize) {
            let (mut whole, mut cut) = (Vec::new(), Vec::new());
            let mut tokenizer = Tokenizer::default();
            Tokenizer::default().feed(&bytes, 0, &mut whole);
            bytes.chunks(size).for_each(|piece| tokenizer.feed(piece, 0, &mut cut));
            prop_assert_eq!(cut, whole);
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(128))]

        #[test]
        fn memory_is_bounded_after_any_opening(opening in "\x1b(\\[200~|\\[|\\]|P|O)?", filler in any::<u8>()) {
            let mut tokenizer = Tokenizer::default();
            tokenizer.feed(opening.as_bytes(), 0, &mut Vec::new());
            tokenizer.feed(&vec![filler; MOST_PASTE_BYTES + 1000], 0, &mut Vec::new());
            prop_assert!(tokenizer.pending.len() <= MOST_PASTE_BYTES + PASTE_END.len());
        }
    }
}
