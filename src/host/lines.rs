//! Plain mode on any stream of bytes: it finds the lines, and does a terminal's echo where nothing else does.

use std::{collections::VecDeque, time::Duration};

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::{
    app::plain::{Left, LineIo, Typed},
    ui::format,
};

const MOST_LINE_BYTES: usize = 1024;
const CTRL_C: u8 = 0x03;
const CTRL_D: u8 = 0x04;
const BACKSPACE: u8 = 0x08;
const CTRL_U: u8 = 0x15;
const DELETE: u8 = 0x7f;

pub trait Stream {
    /// Waits for some bytes. None means that no more will come.
    fn receive(&mut self) -> Option<Vec<u8>>;
    fn send(&mut self, bytes: Vec<u8>);
    /// Fails at once if the player has gone or the program is told to stop.
    fn sleep(&mut self, time: Duration) -> Result<(), Left>;
}

pub struct Lines<'a> {
    stream: &'a mut dyn Stream,
    /// The far end is a terminal in raw mode, which leaves echo, erasing and carriage returns to us.
    is_raw: bool,
    unread: VecDeque<u8>,
    unsent: Vec<u8>,
    after_carriage_return: bool,
    /// The rest of a line that has been refused is still to come.
    is_skipping: bool,
}

impl<'a> Lines<'a> {
    pub fn new(stream: &'a mut dyn Stream, is_raw: bool) -> Self {
        Self {
            stream,
            is_raw,
            unread: VecDeque::new(),
            unsent: Vec::new(),
            after_carriage_return: false,
            is_skipping: false,
        }
    }

    fn flush(&mut self) {
        if !self.unsent.is_empty() {
            self.stream.send(std::mem::take(&mut self.unsent));
        }
    }

    /// The next byte of input. Enter comes as one line feed, however it was sent.
    fn next_byte(&mut self) -> Option<u8> {
        loop {
            let Some(byte) = self.unread.pop_front() else {
                self.flush();
                self.unread = self.stream.receive()?.into();
                continue;
            };
            let is_second_half = self.after_carriage_return && byte == b'\n';
            self.after_carriage_return = byte == b'\r';
            if !is_second_half {
                return Some(if byte == b'\r' { b'\n' } else { byte });
            }
        }
    }

    /// Applies a typed byte to `line` and echoes it, as a terminal's own line editing would.
    fn edit(&mut self, line: &mut Vec<u8>, byte: u8) -> Result<(), Left> {
        let before = shown(line);
        match byte {
            CTRL_C | CTRL_D => return Err(Left),
            CTRL_U => line.clear(),
            BACKSPACE | DELETE => line.truncate(last_letter(line)),
            _ => push_composed(line, byte),
        }
        self.echo_change(&before, &shown(line));
        Ok(())
    }

    /// Erases back to where the two differ, and writes the rest anew.
    fn echo_change(&mut self, before: &str, after: &str) {
        let shared = before.graphemes(true).zip(after.graphemes(true)).take_while(|(old, new)| old == new);
        let kept: usize = shared.map(|(old, _)| old.len()).sum();
        self.unsent.extend(b"\x08 \x08".repeat(before[kept..].width()));
        self.unsent.extend(after[kept..].bytes());
    }

    fn end_echo(&mut self) {
        if self.is_raw {
            self.write_line("");
        }
    }
}

/// Some systems send a Hangul syllable in parts, which are composed as they come.
fn push_composed(line: &mut Vec<u8>, byte: u8) {
    line.push(byte);
    if let Ok(text) = str::from_utf8(line) {
        *line = text.nfc().collect::<String>().into();
    }
}

/// The byte offset at which the last UTF-8 character begins.
fn last_letter(line: &[u8]) -> usize {
    line.iter().rposition(|byte| byte & 0xc0 != 0x80).unwrap_or(0)
}

/// The text to echo: only complete characters, with control characters escaped.
fn shown(line: &[u8]) -> String {
    line.utf8_chunks().map(|chunk| format::printable(chunk.valid())).collect()
}

impl LineIo for Lines<'_> {
    fn write_line(&mut self, line: &str) {
        let ending = if self.is_raw { "\r\n" } else { "\n" };
        self.unsent.extend((line.replace('\n', ending) + ending).bytes());
    }

    fn read_line(&mut self) -> Result<Typed, Left> {
        self.pause(Duration::ZERO)?;
        while self.is_skipping {
            self.is_skipping = self.next_byte().ok_or(Left)? != b'\n';
        }
        let mut line = Vec::new();
        while line.len() <= MOST_LINE_BYTES {
            match self.next_byte() {
                // A file may lack its last line feed. A player who is cut off has not finished their answer.
                None if line.is_empty() || self.is_raw || self.stream.sleep(Duration::ZERO).is_err() => {
                    return Err(Left);
                }
                None | Some(b'\n') => {
                    self.end_echo();
                    return Ok(Typed::Line(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').into()));
                }
                Some(byte) if self.is_raw => self.edit(&mut line, byte)?,
                Some(byte) => line.push(byte),
            }
        }
        self.is_skipping = true;
        self.end_echo();
        Ok(Typed::OverLimit(MOST_LINE_BYTES))
    }

    fn pause(&mut self, time: Duration) -> Result<(), Left> {
        self.flush();
        self.stream.sleep(time)
    }
}

impl Drop for Lines<'_> {
    fn drop(&mut self) {
        self.flush();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Delivers one byte at a time, the hardest way to split input.
    struct Drip(VecDeque<u8>, Vec<u8>);

    impl Stream for Drip {
        fn receive(&mut self) -> Option<Vec<u8>> {
            self.0.pop_front().map(|byte| vec![byte])
        }

        fn send(&mut self, bytes: Vec<u8>) {
            self.1.extend(bytes);
        }

        fn sleep(&mut self, _: Duration) -> Result<(), Left> {
            Ok(())
        }
    }

    fn type_in(input: &str, is_raw: bool) -> (Vec<Typed>, String) {
        let mut stream = Drip(input.bytes().collect(), Vec::new());
        let mut lines = Lines::new(&mut stream, is_raw);
        let typed = std::iter::from_fn(|| lines.read_line().ok()).collect();
        drop(lines);
        (typed, String::from_utf8(stream.1).unwrap())
    }

    fn line(text: &str) -> Typed {
        Typed::Line(text.into())
    }

    #[test]
    fn every_line_ending_counts_once_and_the_last_needs_none() {
        assert_eq!(
            type_in("\u{feff}a\r\nb\r\rc\n용사", false),
            (["a", "b", "", "c", "용사"].map(line).into(), String::new())
        );
    }

    #[test]
    fn a_long_line_is_refused_whole_and_the_next_is_heard() {
        let input = format!("{}\n{}\n1\n", "x".repeat(1024), "y".repeat(9000));
        assert_eq!(type_in(&input, false).0, [line(&"x".repeat(1024)), Typed::OverLimit(1024), line("1")]);
    }

    #[test]
    fn a_raw_terminal_gets_its_echo_and_its_erasing_but_never_an_escape_back() {
        let (typed, echo) = type_in("no\x15a김\x7f\x1b\r\x03more\r", true);
        assert_eq!(typed, [line("a\x1b")]);
        assert_eq!(type_in("1\r2", true).0, [line("1")], "an answer with no Enter is none");
        assert_eq!(echo, "no\x08 \x08\x08 \x08a김\x08 \x08\x08 \x08\\u{1b}\r\n");
    }

    #[test]
    fn hangul_in_parts_is_echoed_and_erased_as_whole_syllables() {
        let (typed, echo) = type_in(&"김철수\x7f\r".nfd().collect::<String>(), true);
        let mut terminal = vt100::Parser::default();
        terminal.process(echo.as_bytes());
        assert_eq!((typed, terminal.screen().contents().trim()), (vec![line("김철")], "김철"));
    }
}
