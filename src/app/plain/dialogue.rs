//! Plain mode's input and output, a line at a time.

use std::{
    fmt::Display,
    time::{Duration, Instant},
};

use unicode_normalization::UnicodeNormalization;

use crate::{
    app::context::{CANNOT_LOAD, Context},
    core::Millis,
    interface::{Career, GameSpec},
    results,
    store::{self, PlayerId, Reader, autosave::STALL_AFTER},
    ui::{Code, Text, format, hotkeys, prefs, t},
};

/// The player has quit, their input has ended, or the program is told to stop.
#[derive(Debug, PartialEq, Eq)]
pub struct Left;

#[derive(Debug, PartialEq, Eq)]
pub enum Typed {
    Line(String),
    /// A line of more than this many bytes.
    OverLimit(usize),
}

/// A host's end of the dialogue.
pub trait LineIo {
    fn write_line(&mut self, line: &str);
    fn read_line(&mut self) -> Result<Typed, Left>;
    /// Lines that are typed during the pause are kept.
    fn pause(&mut self, time: Duration) -> Result<(), Left>;
}

pub struct Dialogue<'a> {
    pub cx: Context,
    line_io: &'a mut dyn LineIo,
    started: Instant,
}

impl<'a> Dialogue<'a> {
    pub fn new(mut cx: Context, line_io: &'a mut dyn LineIo) -> Self {
        cx.thinker.wait_for_each_job();
        cx.loader.wait_for_each_job();
        Self { cx, line_io, started: Instant::now() }
    }

    pub fn say(&mut self, text: Text, values: &[&dyn Display]) {
        self.print([self.cx.look.fill(text, values)]);
    }

    pub fn print(&mut self, lines: impl IntoIterator<Item = String>) {
        for line in lines {
            self.line_io.write_line(&self.cx.look.spelled_out(&format::printable(&line)));
        }
    }

    pub fn ring(&mut self) {
        if self.cx.look.prefs.is_on(&prefs::BELL) {
            self.line_io.write_line("\x07");
        }
    }

    pub fn complain(&mut self, message: &str) {
        self.print([self.cx.look.error(message).to_string()]);
    }

    /// Reads an answer exactly as it was typed.
    pub fn ask(&mut self) -> Result<String, Left> {
        loop {
            self.flush_notices();
            let typed = self.line_io.read_line()?;
            self.update_clock();
            match typed {
                Typed::Line(line) => return Ok(line),
                Typed::OverLimit(limit) => {
                    let message =
                        t!("The line is over the limit of {0} bytes.", "한 줄이 한도인 {0}바이트를 넘습니다.");
                    self.complain(&self.cx.look.fill(message, &[&limit]));
                }
            }
        }
    }

    /// Reads an answer in lower case with single spaces. The answers `q` and `quit` always quit.
    pub fn ask_for_command(&mut self) -> Result<String, Left> {
        let command = tidy(&self.ask()?);
        if matches!(command.as_str(), "q" | "quit") { Err(Left) } else { Ok(command) }
    }

    pub fn confirm(&mut self, question: Text) -> Result<bool, Left> {
        let allowed = self.cx.look.say(t!("Type y or n.", "y 또는 n을 입력하세요."));
        self.print([format!("{} {allowed}", self.cx.look.say(question))]);
        loop {
            match self.ask_for_command()?.as_str() {
                "y" | "yes" | "예" | "네" => return Ok(true),
                "n" | "no" | "아니요" => return Ok(false),
                _ => self.complain(allowed),
            }
        }
    }

    pub fn pause(&mut self, time: Millis) -> Result<(), Left> {
        self.line_io.pause(Duration::from_millis(time))
    }

    /// Waits a little for the writes that the store has been handed.
    pub fn wait_for_the_store(&mut self) {
        self.cx.store.flush().wait(Duration::from_millis(STALL_AFTER));
        self.update_clock();
    }

    /// Reads from the store. A failure is printed, and gives `None`.
    pub fn read<T>(&mut self, query: impl Fn(&Reader, &PlayerId) -> store::Result<T>) -> Option<T> {
        if self.cx.has_unsaved_work() {
            self.wait_for_the_store();
        }
        let answer = self.cx.store.read(|reader| query(reader, &self.cx.player.id));
        answer.inspect_err(|error| self.say(CANNOT_LOAD, &[error])).ok()
    }

    pub fn career(&mut self, spec: &GameSpec) -> Option<Career> {
        self.read(|reader, player| results::career(reader, player, spec.info.id, spec.mode.id))
    }

    pub fn flush_notices(&mut self) {
        self.print_notice();
        self.cx.collect_writes();
        self.print_notice();
        self.cx.report_damage();
        self.print_notice();
    }

    fn print_notice(&mut self) {
        let notice = self.cx.take_notice();
        self.print(notice);
    }

    fn update_clock(&mut self) {
        self.cx.now = self.started.elapsed().as_millis() as Millis;
    }
}

/// Normalizes an answer. A single letter stands for the key that typed it, as on a screen.
fn tidy(answer: &str) -> String {
    let answer = answer.trim();
    if let Ok(letter) = answer.parse()
        && let [Code::Char(key)] = hotkeys(Code::Char(letter))[..]
    {
        return key.into();
    }
    answer.nfkc().collect::<String>().to_lowercase().split_whitespace().collect::<Vec<&str>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_read_as_people_type_it() {
        assert_eq!(
            [" Ｂ ", "ㅂ", "Zombie \t NIGHTMARE", "좀비  ２"].map(tidy),
            ["b", "q", "zombie nightmare", "좀비 2"]
        );
    }
}
