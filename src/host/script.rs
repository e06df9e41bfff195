//! The script protocol: a command a line in, a JSON object a line out.

use std::io::{self, BufRead, Read, Write};

use serde_json::json;

use crate::{interface::Console, ui::format};

const MOST_LINE_BYTES: usize = 4096;

/// Runs commands until the input ends. Returns true if every command was legal.
pub fn play(console: &mut dyn Console, mut input: impl BufRead, mut output: impl Write) -> io::Result<bool> {
    let mut say =
        |value: serde_json::Value| output.write_all(format!("{value}\n").as_bytes()).and_then(|()| output.flush());
    let mut is_clean = true;
    say(console.state())?;
    loop {
        let mut line = Vec::new();
        if input.by_ref().take(MOST_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            return Ok(is_clean);
        }
        let is_too_long = line.len() > MOST_LINE_BYTES && !line.ends_with(b"\n");
        let text = String::from_utf8_lossy(&line);
        let (command, has_comment) = match text.split_once('#') {
            Some((command, _)) => (command, true),
            None => (&*text, false),
        };
        let answer = match command.trim_start_matches('\u{feff}').trim() {
            _ if is_too_long && !has_comment => {
                Some(Err(format!("the line is over the limit of {MOST_LINE_BYTES} bytes")))
            }
            "" => None,
            command => Some(console.command(command)),
        };
        is_clean &= !matches!(answer, Some(Err(_)));
        match answer {
            Some(Ok(())) => say(console.state())?,
            Some(Err(problem)) => say(json!({ "error": format!("[ERROR] {}", format::printable(&problem)) }))?,
            None => {}
        }
        if is_too_long {
            input.skip_until(b'\n')?;
        }
    }
}
