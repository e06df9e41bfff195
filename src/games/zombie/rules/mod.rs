//! The rules of Zombie: each day a draw, a pick, a wait and a result.

mod cards;
mod deck;
pub mod presets;
mod survivor;
#[cfg(test)]
mod tests;

use std::{fmt, str::FromStr};

pub use cards::{Card, Effect, Pick, Stat};
use deck::Deck;
pub use presets::Rules;
pub use survivor::{Ending, Report, Survivor};

use crate::engine::{Game, Millis, Outcome, Preset, Seat, Setup, SetupError, list, named, rank};

/// The wait for a result until a game's record says otherwise, so it can never change.
pub const USUAL_PACE: u16 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Draw,
    Pick(Pick),
    GiveUp,
    /// Sets the wait between a pick and its result.
    Pace(u16),
}

impl fmt::Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Draw => out.write_str("draw"),
            Self::Pick(Pick::A) => out.write_str("a"),
            Self::Pick(Pick::B) => out.write_str("b"),
            Self::GiveUp => out.write_str("give-up"),
            Self::Pace(wait) => write!(out, "pace {wait}"),
        }
    }
}

impl FromStr for Action {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text {
            "draw" => Ok(Self::Draw),
            "a" => Ok(Self::Pick(Pick::A)),
            "b" => Ok(Self::Pick(Pick::B)),
            "give-up" => Ok(Self::GiveUp),
            _ => text.strip_prefix("pace ").and_then(|wait| wait.trim().parse().ok()).map(Self::Pace).ok_or(()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("draw a card first")]
    NoCard,
    #[error("today's card is already drawn")]
    AlreadyDrawn,
    #[error("the last pick is still waiting for its result")]
    Waiting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    FaceDown,
    Choosing(Card),
    Waiting { card: Card, pick: Pick, since: Millis, until: Millis },
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Drawn { at: Millis },
    Resolved { at: Millis, report: Report },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zombie {
    pub survivor: Survivor,
    pub deck: Deck,
    pub phase: Phase,
    pub pace: u16,
    now: Millis,
}

impl Zombie {
    pub fn card(&self) -> Option<Card> {
        match self.phase {
            Phase::Choosing(card) | Phase::Waiting { card, .. } => Some(card),
            Phase::FaceDown | Phase::Over(_) => None,
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Phase::Over(ending) = self.phase { Some(ending) } else { None }
    }

    pub fn days_survived(&self) -> u32 {
        self.survivor.day - 1
    }

    fn reveal_if_due(&mut self) -> Option<Event> {
        let Phase::Waiting { card, pick, until, .. } = self.phase else { return None };
        if until != self.now {
            return None;
        }
        let (survivor, report) = self.survivor.after(card, pick);
        self.survivor = survivor;
        self.phase = survivor.ending().map_or(Phase::FaceDown, Phase::Over);
        Some(Event::Resolved { at: self.now, report })
    }
}

impl Game for Zombie {
    type Rules = Rules;
    type Action = Action;
    type Refusal = Refusal;
    type Event = Event;

    const PRESETS: &'static [Preset<Rules>] = presets::PRESETS;

    fn new(rules: &'static Rules, setup: &Setup) -> Result<Self, SetupError> {
        let top = setup.option("deck", |text| list(text, named))?.unwrap_or_default();
        let stacked = setup.options.get("deck").map_or("", String::as_str);
        let deck = Deck::new(rules, setup.seed, &top).map_err(|problem| SetupError::new("deck", stacked, problem))?;
        Ok(Self { survivor: Survivor::new(rules), deck, phase: Phase::FaceDown, pace: USUAL_PACE, now: 0 })
    }

    fn now(&self) -> Millis {
        self.now
    }

    fn due(&self) -> Option<Millis> {
        if let Phase::Waiting { until, .. } = self.phase { Some(until) } else { None }
    }

    fn advance(&mut self, to: Millis) -> Vec<Event> {
        let mut events = Vec::new();
        while self.now < to && self.ending().is_none() {
            self.now = self.due().map_or(to, |due| due.min(to));
            events.extend(self.reveal_if_due());
        }
        events
    }

    fn apply(&mut self, _: Seat, action: Action) -> Result<Vec<Event>, Refusal> {
        match (self.phase, action) {
            (Phase::Over(_), _) => return Err(Refusal::Over),
            (_, Action::GiveUp) => self.phase = Phase::Over(Ending::GaveUp),
            (_, Action::Pace(wait)) => self.pace = wait,
            (Phase::FaceDown, Action::Draw) => {
                self.phase = Phase::Choosing(self.deck.draw());
                return Ok(vec![Event::Drawn { at: self.now }]);
            }
            (Phase::Choosing(card), Action::Pick(pick)) => {
                self.phase = Phase::Waiting { card, pick, since: self.now, until: self.now + Millis::from(self.pace) };
            }
            (Phase::FaceDown, _) => return Err(Refusal::NoCard),
            (Phase::Choosing(_), _) => return Err(Refusal::AlreadyDrawn),
            (Phase::Waiting { .. }, _) => return Err(Refusal::Waiting),
        }
        Ok(self.reveal_if_due().into_iter().collect())
    }

    fn outcome(&self, _: Seat) -> Option<Outcome> {
        let ending = self.ending()?;
        let (won, days) = (ending.is_win(), i64::from(self.days_survived()));
        let [hp, food, infection] = [Stat::Hp, Stat::Food, Stat::Infection].map(|stat| self.survivor[stat]);
        // A winner wants out soon and in good health; anyone else wants to have lasted.
        let rank = rank([won.into(), if won { -days } else { days }, hp.into(), (-infection).into()]);
        let details = [("hp", hp), ("food", food), ("infection", infection)];
        let details = details.map(|(name, value)| (name, value.unsigned_abs().into())).to_vec();
        Some(Outcome { ending: ending.into(), won, score: days.unsigned_abs(), rank, division: Vec::new(), details })
    }
}
