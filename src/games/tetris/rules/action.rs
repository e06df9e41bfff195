//! What a Tetris player can do, and how replays spell it.

use std::{fmt, str::FromStr};

use super::Handling;

/// One press of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Step {
    Left,
    Right,
    Soft,
    Hard,
    Cw,
    Ccw,
    Flip,
    Hold,
}

impl Step {
    pub fn repeats(self) -> bool {
        matches!(self, Self::Left | Self::Right | Self::Soft)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Tap(Step),
    /// Acts once, and then repeats until its release.
    Press(Step),
    Release(Step),
    Tune(Handling),
    GiveUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    /// 0, or 1 for the second field of a match.
    pub side: usize,
    pub input: Input,
}

impl fmt::Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(if self.side == 0 { "" } else { "2:" })?;
        match self.input {
            Input::Tap(step) => out.write_str(step.into()),
            Input::Press(step) => write!(out, "+{}", <&str>::from(step)),
            Input::Release(step) => write!(out, "-{}", <&str>::from(step)),
            Input::Tune(Handling { das, arr, soft_drop }) => write!(out, "tune {das} {arr} {soft_drop}"),
            Input::GiveUp => out.write_str("give-up"),
        }
    }
}

impl FromStr for Action {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (side, text) = text.strip_prefix("2:").map_or((0, text), |rest| (1, rest));
        read_input(text).map(|input| Self { side, input }).ok_or(())
    }
}

fn read_input(text: &str) -> Option<Input> {
    let held = |name: &str| name.parse().ok().filter(|step: &Step| step.repeats());
    if let Some(name) = text.strip_prefix('+') {
        held(name).map(Input::Press)
    } else if let Some(name) = text.strip_prefix('-') {
        held(name).map(Input::Release)
    } else if let Some(times) = text.strip_prefix("tune ") {
        let times: Vec<u16> = times.split_whitespace().map(|time| time.parse::<u16>().ok()).collect::<Option<_>>()?;
        let [das, arr, soft_drop] = times.try_into().ok()?;
        Some(Input::Tune(Handling { das, arr, soft_drop }))
    } else if text == "give-up" {
        Some(Input::GiveUp)
    } else {
        text.parse().ok().map(Input::Tap)
    }
}
