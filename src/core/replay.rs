//! The replay text format, described in docs/reference/saves.md. The store keeps set-ups in the same words.

use std::{
    borrow::Cow,
    fmt::{self, Display, Write},
};

use super::{MAX_MOVES, Millis, Move, Seating, Setup, number};

const MAGIC: &str = "sampan-replay";
const FORMAT_VERSION: u32 = 1;
pub const MAX_BYTES: u64 = 64 << 20;
const MAX_LINE_BYTES: usize = 64 << 10;
/// The limit on one option of a new game. It keeps a set-up well inside the limit of a line.
pub const MAX_OPTION_BYTES: usize = 32 << 10;
const MAX_HOURS: u64 = 100;
/// The limit on a replay's timer steps. It allows a step in every millisecond of eleven hours.
const MAX_TIMER_STEPS: u64 = 40_000_000;
/// Each move raises the limit on steps by this much, so that real play of any length is within it.
const TIMER_STEPS_A_MOVE: u64 = 100;

/// A game from its start until `clock`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub setup: Setup,
    pub moves: Vec<Move>,
    pub clock: Millis,
}

/// A finished game, and the result that it claims.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub record: Record,
    pub ending: String,
    pub score: u64,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error("not a replay: the first line must be '{MAGIC} {FORMAT_VERSION}'")]
    NotAReplay,
    #[error("the replay is cut short: its last line must be 'result ENDING SCORE TIME end'")]
    CutShort,
    #[error("the '{0}' line is missing")]
    Missing(&'static str),
    #[error("line {0}: {1}")]
    Line(usize, String),
    #[error("{0}")]
    Seating(String),
    #[error("the replay is over the limit of work: gravity and held keys take {steps} steps, and it may have {limit}")]
    TooMuchWork { steps: u64, limit: u64 },
}

/// Refuses a record that asks for far more work than its size suggests.
pub fn check_timer_steps(steps: u64, record: &Record) -> Result<(), ReplayError> {
    let limit = MAX_TIMER_STEPS + TIMER_STEPS_A_MOVE * record.moves.len() as u64;
    if steps > limit { Err(ReplayError::TooMuchWork { steps, limit }) } else { Ok(()) }
}

/// The lines that describe a set-up.
pub fn write_setup(setup: &Setup) -> String {
    let Setup { game, rules, mode, seed, .. } = setup;
    let mut text = format!("game {game}\nrules {rules}\nmode {mode}\nseed {seed}\n");
    if let Some(day) = setup.daily {
        let _ = writeln!(text, "daily {day}");
    }
    if setup.is_seed_chosen {
        let _ = writeln!(text, "option seed chosen");
    }
    if setup.is_seed_secret {
        let _ = writeln!(text, "option seed secret");
    }
    let mut options = setup.options.clone();
    setup.seating.write_into(&mut options, setup.seats());
    for (name, value) in options {
        let _ = writeln!(text, "option {name} {}", value.replace(['\r', '\n'], " "));
    }
    text
}

pub fn read_setup(text: &str) -> Result<Setup, ReplayError> {
    Reader::read(lines(text))?.finish().map(|(setup, _)| setup)
}

impl Display for Replay {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{MAGIC} {FORMAT_VERSION}\n{}", write_setup(&self.record.setup))?;
        for Move { at, action } in &self.record.moves {
            writeln!(out, "{at} {action}")?;
        }
        writeln!(out, "result {} {} {} end", self.ending, self.score, self.record.clock)
    }
}

impl Replay {
    pub fn parse(text: &str) -> Result<Self, ReplayError> {
        let text = &*with_line_feeds(text.trim_start_matches('\u{feff}'));
        let mut body = lines(text);
        let (number, first) = body.next().ok_or(ReplayError::NotAReplay)?;
        let (magic, version) = split_word(first);
        if !magic.eq_ignore_ascii_case(MAGIC) {
            return Err(ReplayError::NotAReplay);
        }
        check_format(version).map_err(|problem| ReplayError::Line(number, problem))?;
        // The claim is read first, so that a file that is cut short or too long is refused at once.
        let last = text.lines().rev().map(str::trim).find(|line| is_content(line)).unwrap_or_default();
        let (ending, score, clock) = read_claim(last, || lines(text).last().map_or(0, |(number, _)| number))?;
        let (setup, moves) = Reader::read(body.take_while(|(_, line)| !std::ptr::eq(*line, last)))?.finish()?;
        Ok(Self { record: Record { setup, moves, clock }, ending, score })
    }
}

/// Some editors end a line with a carriage return alone.
fn with_line_feeds(text: &str) -> Cow<'_, str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text.into() }
}

fn is_content(line: &str) -> bool {
    !line.is_empty() && !line.starts_with('#')
}

fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| is_content(line))
}

fn split_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim_start()))
}

fn check_format(text: &str) -> Result<(), String> {
    match number(text, 1..=u32::MAX)? {
        version if version > FORMAT_VERSION => Err(format!(
            "format version {version} is from a newer Sampan; this one reads up to version {FORMAT_VERSION}"
        )),
        _ => Ok(()),
    }
}

fn read_time(text: &str) -> Result<Millis, String> {
    let time = text.parse().ok().filter(|time| *time <= MAX_HOURS * 3_600_000);
    time.ok_or_else(|| format!("a time is a whole number of milliseconds, within the limit of {MAX_HOURS} hours"))
}

fn read_claim(line: &str, line_number: impl Fn() -> usize) -> Result<(String, u64, Millis), ReplayError> {
    let line = line.to_lowercase();
    let ["result", ending, score, clock, "end"] = line.split_whitespace().take(6).collect::<Vec<_>>()[..] else {
        return Err(ReplayError::CutShort);
    };
    let wrong = |problem| ReplayError::Line(line_number(), problem);
    Ok((ending.into(), number(score, 0..=u64::MAX).map_err(wrong)?, read_time(clock).map_err(wrong)?))
}

#[derive(Default)]
struct Reader {
    setup: Setup,
    seen: Vec<String>,
    moves: Vec<Move>,
}

impl Reader {
    fn read<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Self, ReplayError> {
        let mut reader = Self::default();
        for (number, line) in lines {
            reader.line(line).map_err(|problem| ReplayError::Line(number, problem))?;
        }
        Ok(reader)
    }

    fn line(&mut self, line: &str) -> Result<(), String> {
        if line.len() > MAX_LINE_BYTES {
            return Err(format!("the line is over the limit of {} KiB", MAX_LINE_BYTES >> 10));
        }
        match split_word(line) {
            (time, action) if time.starts_with(|first: char| first.is_ascii_digit()) => self.action(time, action),
            (key, value) => self.header(key.to_lowercase(), value),
        }
    }

    fn action(&mut self, time: &str, action: &str) -> Result<(), String> {
        let at = read_time(time)?;
        if self.moves.last().is_some_and(|last| last.at > at) {
            return Err("times must not go backwards".into());
        }
        if self.moves.len() == MAX_MOVES {
            return Err(format!("the game is over the limit of {MAX_MOVES} moves"));
        }
        self.moves.push(Move { at, action: compact_str::CompactString::from_str_to_lowercase(action) });
        Ok(())
    }

    fn header(&mut self, mut key: String, value: &str) -> Result<(), String> {
        match key.as_str() {
            "game" => self.setup.game = value.to_lowercase(),
            "mode" => self.setup.mode = value.to_lowercase(),
            "rules" => self.setup.rules = number(value, 1..=u32::MAX)?,
            "seed" => self.setup.seed = number(value, 0..=u64::MAX)?,
            "daily" => self.setup.daily = Some(value.parse().map_err(|_| "write the day as YYYY-MM-DD")?),
            "option" if self.setup.options.len() >= 32 => return Err("over the limit of 32 options".into()),
            "option" => {
                let (name, value) = split_word(value);
                key = format!("option {}", name.to_lowercase());
                if key == "option seed" && value.eq_ignore_ascii_case("chosen") {
                    self.setup.is_seed_chosen = true;
                } else if key == "option seed" && value.eq_ignore_ascii_case("secret") {
                    self.setup.is_seed_secret = true;
                } else {
                    self.setup.options.insert(name.to_lowercase(), value.into());
                }
            }
            _ => return Err(format!("unknown word '{key}'; use game, rules, mode, seed, daily, option or a time")),
        }
        if self.seen.contains(&key) {
            return Err(format!("'{key}' is given twice"));
        }
        self.seen.push(key);
        Ok(())
    }

    fn finish(mut self) -> Result<(Setup, Vec<Move>), ReplayError> {
        for key in ["game", "rules", "mode", "seed"] {
            if !self.seen.iter().any(|seen| seen == key) {
                return Err(ReplayError::Missing(key));
            }
        }
        self.setup.seating = Seating::take_from(&mut self.setup.options).map_err(ReplayError::Seating)?;
        Ok((self.setup, self.moves))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> Replay {
        let setup = Setup::new("raid", "classic", 0).daily(jiff::civil::date(2026, 1, 2)).with("name", "A #b");
        let moves = vec![Move { at: 5, action: "magic".into() }, Move { at: 90, action: "reward 2".into() }];
        Replay { record: Record { setup, moves, clock: 120 }, ending: "victory".into(), score: 100 }
    }

    fn error_after(from: &str, to: &str) -> String {
        Replay::parse(&sample().to_string().replace(from, to)).unwrap_err().to_string()
    }

    #[test]
    fn reads_back_however_the_file_was_saved() {
        let clean = sample().to_string();
        let shouted = clean.replace("magic", "MAGIC").replace("game raid", "Game  Raid");
        let padded = clean.replace('\n', " \t\n\n # note\n");
        let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
        let (old_mac, mixed) = (clean.replace('\n', "\r"), clean.replacen('\n', "\r", 3));
        for text in [&clean, &windows, &old_mac, &mixed, &shouted, &padded] {
            assert_eq!(Replay::parse(text), Ok(sample()));
        }
    }

    #[test]
    fn a_cut_at_any_byte_is_refused() {
        let text = sample().to_string();
        for end in 0..text.trim_end().len() {
            assert!(Replay::parse(&text[..end]).is_err(), "accepted {:?}", &text[..end]);
        }
    }

    #[test]
    fn errors_name_the_line_and_the_cause() {
        assert!(error_after("replay 1", "replay 2").starts_with("line 1: format version 2 is from a newer"));
        assert!(error_after("rules 1", "rules 0").starts_with("line 3: use a whole number"));
        assert!(error_after("120 end", "999999999999 end").contains("100 hours"));
        assert_eq!(error_after("90 reward", "4 reward"), "line 9: times must not go backwards");
        assert_eq!(error_after("mode classic\n", ""), "the 'mode' line is missing");
        assert_eq!(error_after("mode classic", "game raid"), "line 4: 'game' is given twice");
    }
}
