//! What a Tetris player can do, and how replays spell it.

use std::{fmt, str::FromStr};

use super::Handling;

/// One press of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Step {
    Left,
    Right,
    Soft,
    Hard,
    Cw,
    Ccw,
    Flip,
    Hold,
    WallLeft,
    WallRight,
    /// Down as far as the piece goes, without locking it.
    Floor,
}

impl Step {
    pub const TURNS: [Self; 3] = [Self::Cw, Self::Ccw, Self::Flip];

    /// How many clockwise quarter turns the step makes.
    pub fn quarters(self) -> u8 {
        match self {
            Self::Cw => 1,
            Self::Flip => 2,
            Self::Ccw => 3,
            _ => 0,
        }
    }

    /// Whether the step moves a piece sideways or turns it. Finesse counts only these steps.
    pub fn steers(self) -> bool {
        !matches!(self, Self::Soft | Self::Floor | Self::Hard | Self::Hold)
    }

    pub fn repeats(self) -> bool {
        self.all_the_way().is_some()
    }

    /// The step that goes as far as this one would if it were held.
    pub fn all_the_way(self) -> Option<Self> {
        match self {
            Self::Left => Some(Self::WallLeft),
            Self::Right => Some(Self::WallRight),
            Self::Soft => Some(Self::Floor),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Tap(Step),
    /// A key goes down: the step is made once, and repeats until the key is released.
    Press(Step),
    /// A key was already down when play began or resumed. The step repeats at once.
    Carry(Step),
    Release(Step),
    /// The keyboard's own auto-repeat. The step is made as for a tap, but is not counted as a press.
    Echo(Step),
    Tune(Handling),
    Undo,
    /// Hides an opener's shape, or shows it again.
    Shape,
    GiveUp,
}

impl fmt::Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Action::Tap(step) => out.write_str(step.into()),
            Action::Press(step) => write!(out, "+{}", <&str>::from(step)),
            Action::Release(step) => write!(out, "-{}", <&str>::from(step)),
            Action::Carry(step) => write!(out, "={}", <&str>::from(step)),
            Action::Echo(step) => write!(out, "~{}", <&str>::from(step)),
            Action::Tune(Handling { das, arr, soft_drop }) => write!(out, "tune {das} {arr} {soft_drop}"),
            Action::Undo => out.write_str("undo"),
            Action::Shape => out.write_str("shape"),
            Action::GiveUp => out.write_str("give-up"),
        }
    }
}

impl FromStr for Action {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        read_action(text).ok_or(())
    }
}

fn read_action(text: &str) -> Option<Action> {
    let held = |name: &str| name.parse().ok().filter(|step: &Step| step.repeats());
    if let Some(name) = text.strip_prefix('+') {
        held(name).map(Action::Press)
    } else if let Some(name) = text.strip_prefix('-') {
        held(name).map(Action::Release)
    } else if let Some(name) = text.strip_prefix('=') {
        held(name).filter(|step| step.steers()).map(Action::Carry)
    } else if let Some(name) = text.strip_prefix('~') {
        held(name).map(Action::Echo)
    } else if let Some(times) = text.strip_prefix("tune ") {
        let times: Vec<u16> = times.split_whitespace().map(|time| time.parse::<u16>().ok()).collect::<Option<_>>()?;
        let [das, arr, soft_drop] = times.try_into().ok()?;
        Some(Action::Tune(Handling { das, arr, soft_drop }))
    } else if text == "undo" {
        Some(Action::Undo)
    } else if text == "shape" {
        Some(Action::Shape)
    } else if text == "give-up" {
        Some(Action::GiveUp)
    } else {
        text.parse().ok().map(Action::Tap)
    }
}
