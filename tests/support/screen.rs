//! A terminal emulator at the far end of a pseudo-TTY or an SSH channel.

use std::{
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::{Duration, Instant},
};

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);
pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
/// Esc as the kitty protocol spells it, which cannot run together with the next key.
pub const ESC: &str = "\x1b[27u";

const STATUS_QUERY: &[u8] = b"\x1b[c";

pub type Chunk = (Instant, Vec<u8>);
pub type Keyboard = Box<dyn FnMut(&[u8]) + Send>;

pub struct Screen {
    pub emulator: vt100::Parser,
    /// Every byte so far.
    pub raw: Vec<u8>,
    /// It answers no status query, as a script that only reads does not.
    pub is_mute: bool,
    pub(super) output: Receiver<Chunk>,
    pub(super) keyboard: Keyboard,
}

/// Waits for something that does not show on a screen.
#[track_caller]
pub fn eventually(what: &str, mut is_so: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !is_so() {
        assert!(Instant::now() < deadline, "never happened: {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

impl Screen {
    pub fn new((columns, rows): (u16, u16), output: Receiver<Chunk>, keyboard: Keyboard) -> Self {
        let mut screen = Self { emulator: vt100::Parser::default(), raw: Vec::new(), is_mute: false, output, keyboard };
        screen.set_size((columns, rows));
        screen
    }

    pub fn set_size(&mut self, (columns, rows): (u16, u16)) {
        if let (Ok(columns), Ok(rows)) = (columns.try_into(), rows.try_into()) {
            self.emulator.screen_mut().set_size(rows, columns);
        }
    }

    pub fn send(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        (self.keyboard)(keys.as_ref());
        self
    }

    pub fn text(&self) -> String {
        self.emulator.screen().contents()
    }

    pub fn raw_text(&self) -> String {
        String::from_utf8_lossy(&self.raw).into()
    }

    /// Takes in one piece of output, and tells when it came.
    pub fn pump(&mut self, deadline: Instant) -> Result<Instant, RecvTimeoutError> {
        let (at, bytes) = self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()))?;
        self.emulator.process(&bytes);
        // A status query may have begun in the last piece.
        let start = self.raw.len().saturating_sub(STATUS_QUERY.len() - 1);
        self.raw.extend(bytes);
        if !self.is_mute {
            for _ in self.raw[start..].windows(STATUS_QUERY.len()).filter(|window| *window == STATUS_QUERY) {
                (self.keyboard)(b"\x1b[?62c");
            }
        }
        Ok(at)
    }

    /// Takes in output for a while, and tells how many bytes came.
    pub fn listen(&mut self, time: Duration) -> usize {
        let (before, deadline) = (self.raw.len(), Instant::now() + time);
        while Instant::now() < deadline && self.pump(deadline).is_ok() {}
        self.raw.len() - before
    }

    /// Waits until every key so far has been taken and the screen is whole, or else until the output has ended.
    /// It asks for a repaint, which a status query follows.
    #[track_caller]
    pub fn settle(&mut self) -> &mut Self {
        let start = self.raw.len();
        self.send("\x0c").read_until_or_to_the_end("a repaint", |raw| {
            let new = String::from_utf8_lossy(&raw[start..]);
            new.rsplit_once("\x1b[2J").is_some_and(|(_, frame)| frame.contains("\x1b[c"))
        })
    }

    /// Takes in all that a program wrote before it ended.
    #[track_caller]
    pub fn read_to_the_end(&mut self) -> &mut Self {
        self.read_until_or_to_the_end("the end of the output", |_| false)
    }

    #[track_caller]
    fn read_until_or_to_the_end(&mut self, what: &str, is_so: impl Fn(&[u8]) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !is_so(&self.raw) {
            match self.pump(deadline) {
                Err(RecvTimeoutError::Disconnected) => break,
                got => assert!(got.is_ok() && Instant::now() < deadline, "never saw {what}:\n{}", self.text()),
            }
        }
        self
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, is_so: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !is_so(self) {
            assert!(Instant::now() < deadline && self.pump(deadline).is_ok(), "never saw {what}:\n{}", self.text());
        }
        self
    }

    #[track_caller]
    pub fn see(&mut self, text: &str) -> &mut Self {
        self.until(text, |screen| screen.shows(text))
    }

    #[track_caller]
    pub fn see_no(&mut self, text: &str) -> &mut Self {
        self.until(&format!("the end of {text}"), |screen| !screen.shows(text))
    }

    /// Runs of spaces count as one.
    pub fn shows(&self, text: &str) -> bool {
        self.text().split_whitespace().collect::<Vec<_>>().join(" ").contains(text)
    }

    /// Moves the selection to the entry that says `text`, and picks it. It follows the cursor, as a screen reader does.
    #[track_caller]
    pub fn pick(&mut self, text: &str) -> &mut Self {
        let selected = |screen: &Self| {
            let screen = screen.emulator.screen();
            let (y, x) = screen.cursor_position();
            let entry =
                (x..).map_while(|x| screen.cell(y, x).filter(|cell| cell.inverse() || cell.is_wide_continuation()));
            Some(entry.map(vt100::Cell::contents).collect::<String>()).filter(|entry| entry.starts_with('▸'))
        };
        self.until("a list", |screen| selected(screen).is_some()).settle();
        for _ in 0..60 {
            let before = selected(self);
            if before.as_ref().is_some_and(|entry| entry.contains(text)) {
                return self.send("\r");
            }
            self.send(DOWN)
                .until("the selection move", |screen| selected(screen).is_some() && selected(screen) != before);
        }
        panic!("no entry says {text}:\n{}", self.text())
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let lines: Vec<String> = self.see(text).emulator.screen().rows(0, 500).collect();
        let (y, x) =
            (1..).zip(lines).find_map(|(y, line)| Some((y, line[..line.find(text)?].chars().count() + 1))).unwrap();
        self.send(format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"))
    }

    /// The solid cells of a solo Tetris field at 80x24, as x from the left and y from the floor.
    pub fn blocks(&self) -> Vec<(u16, u16)> {
        let is_a_block = |cell: &vt100::Cell| cell.contents() == "▁" || (cell.inverse() && cell.contents() == "[");
        let is_solid = |(x, y): &(u16, u16)| self.emulator.screen().cell(21 - y, 30 + 2 * x).is_some_and(is_a_block);
        (0..10).flat_map(|x| (0..20).map(move |y| (x, y))).filter(is_solid).collect()
    }

    /// Waits for so many solid cells in the player's own field, in a match for two at 80x24.
    #[track_caller]
    pub fn see_blocks_in_a_match(&mut self, count: usize) -> &mut Self {
        self.until(&format!("{count} blocks"), |screen| {
            let cells = (2..22).flat_map(|y| (18..38).map(move |x| (y, x)));
            cells
                .filter(|(y, x)| screen.emulator.screen().cell(*y, *x).is_some_and(|cell| cell.contents() == "▁"))
                .count()
                == count
        })
    }

    #[track_caller]
    pub fn see_leftmost_block_at(&mut self, x: u16) -> &mut Self {
        self.until(&format!("a piece at x = {x}"), |screen| screen.blocks().first().is_some_and(|block| block.0 == x))
    }

    /// Reads to the end, and checks that every mode that was switched on is off again.
    #[track_caller]
    pub fn assert_restored(&mut self) {
        self.until("the main screen", |screen| {
            screen.raw_text().contains("\x1b[?1049l") && !screen.emulator.screen().alternate_screen()
        });
        let (screen, raw) = (self.emulator.screen(), self.raw_text());
        assert!(!screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(raw.matches("\x1b[>15u").count(), raw.matches("\x1b[<1u").count(), "the keyboard protocol");
        assert!(raw.rfind("\x1b[?1004l") > raw.rfind("\x1b[?1004h") && raw.rfind("\x1b[?7h") > raw.rfind("\x1b[?7l"));
    }
}
