//! The opponents in versus, as far as they affect the rules.

use crate::core::Millis;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantNames,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Strength {
    Easy,
    #[default]
    Normal,
    Hard,
    Expert,
    Master,
}

/// A bot's speed, in tenths of a piece a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace(u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opposition {
    /// The number of people. They have the first seats, and bots have the rest.
    pub people: usize,
    pub strength: Strength,
    /// The pace that the set-up names, if any.
    pub chosen_pace: Option<Pace>,
    pub is_engine: bool,
}

impl Pace {
    /// The time from one piece to the next.
    pub fn period(self) -> Millis {
        10_000 / Millis::from(self.0)
    }

    pub fn per_second(self) -> f32 {
        f32::from(self.0) / 10.0
    }

    /// Parses a pace. `usual` gives `None`, which leaves the pace to the strength.
    pub fn read(text: &str) -> Result<Option<Self>, &'static str> {
        if text.trim().eq_ignore_ascii_case("usual") {
            return Ok(None);
        }
        let tenths = text.trim().parse::<f64>().map_or(0.0, |pace| pace * 10.0);
        let is_allowed = (5.0..=50.0).contains(&tenths) && (tenths - tenths.round()).abs() < 1e-6;
        if !is_allowed {
            return Err("use 0.5 to 5 pieces a second, in tenths, or usual");
        }
        Ok(Some(Self(tenths.round() as u16)))
    }
}

impl Opposition {
    pub fn new(people: usize) -> Self {
        Self { people, strength: Strength::default(), chosen_pace: None, is_engine: false }
    }

    /// The bot's fixed pace. A bot with none plays under gravity, and steers and drops on separate beats.
    pub fn pace(self) -> Option<Pace> {
        self.chosen_pace.or(match self.strength {
            Strength::Expert => Some(Pace(15)),
            Strength::Master => Some(Pace(25)),
            _ => self.is_engine.then_some(Pace(15)),
        })
    }
}
