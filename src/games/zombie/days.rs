//! Zombie's daily cycle: a draw or a walk to a place, a pick, a wait and a result.

use std::{fmt, str::FromStr};

use super::world::{Ending, Pick, World};
use crate::core::{Autoplay, Game, Millis, Outcome, Seat};

/// The default wait for a result, in milliseconds. Stored games rely on it, so it must never change.
pub const USUAL_PACE: u16 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Draw,
    Pick(Pick),
    /// Ends the wait for a result.
    Skip,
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
            Self::Pick(Pick::C) => out.write_str("c"),
            Self::Skip => out.write_str("skip"),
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
            "c" => Ok(Self::Pick(Pick::C)),
            "skip" => Ok(Self::Skip),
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
    #[error("that choice is closed; take another")]
    Closed,
    #[error("pick a place first")]
    NoPlace,
    #[error("there is no such offer")]
    NotOffered,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase<Card> {
    FaceDown,
    Choosing(Card),
    Waiting { card: Card, pick: Pick, since: Millis, until: Millis },
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event<Report> {
    Drawn { at: Millis },
    Resolved { at: Millis, report: Report },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Days<W: World> {
    pub world: W,
    pub phase: Phase<W::Card>,
    pub pace: u16,
    now: Millis,
}

/// A world that has a built-in player.
pub trait Strategy: World {
    fn best_pick(&self, card: Self::Card) -> Pick;

    /// Only a world with places is asked.
    fn best_place(&self) -> Pick {
        Pick::A
    }
}

impl<W: World> Days<W> {
    pub fn begin(world: W) -> Self {
        Self { world, phase: Phase::FaceDown, pace: USUAL_PACE, now: 0 }
    }

    pub fn card(&self) -> Option<W::Card> {
        match self.phase {
            Phase::Choosing(card) | Phase::Waiting { card, .. } => Some(card),
            Phase::FaceDown | Phase::Over(_) => None,
        }
    }

    /// Whether the player is to pick a place.
    pub fn is_morning(&self) -> bool {
        self.phase == Phase::FaceDown && !self.world.place_picks().is_empty()
    }

    /// The morning's places or the card's choices, closed ones too.
    pub fn picks(&self) -> &'static [Pick] {
        match self.card() {
            Some(card) => self.world.picks(card),
            None if self.is_morning() => self.world.place_picks(),
            None => &[],
        }
    }

    pub fn open_picks(&self) -> impl Iterator<Item = Pick> {
        self.picks().iter().copied().filter(|pick| self.card().is_none_or(|card| self.world.is_open(card, *pick)))
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Phase::Over(ending) = self.phase { Some(ending) } else { None }
    }

    fn reveal_if_due(&mut self) -> Option<Event<W::Report>> {
        let Phase::Waiting { card, pick, until, .. } = self.phase else { return None };
        if until == self.now { Some(self.reveal(card, pick)) } else { None }
    }

    fn reveal(&mut self, card: W::Card, pick: Pick) -> Event<W::Report> {
        let report = self.world.play_day(card, pick);
        self.phase = self.world.ending().map_or(Phase::FaceDown, Phase::Over);
        Event::Resolved { at: self.now, report }
    }
}

impl<W: Strategy> Days<W> {
    pub fn best_pick(&self) -> Option<Pick> {
        match self.phase {
            Phase::Choosing(card) => Some(self.world.best_pick(card)),
            _ if self.is_morning() => Some(self.world.best_place()),
            _ => None,
        }
    }
}

impl<W: Strategy> Autoplay for Days<W> {
    fn advice(&self, _: Seat) -> Vec<Action> {
        match self.phase {
            Phase::FaceDown if !self.is_morning() => vec![Action::Draw],
            _ => self.best_pick().map(Action::Pick).into_iter().collect(),
        }
    }
}

impl<W: World> Game for Days<W> {
    type Action = Action;
    type Refusal = Refusal;
    type Event = Event<W::Report>;

    fn now(&self) -> Millis {
        self.now
    }

    fn due(&self) -> Option<Millis> {
        if let Phase::Waiting { until, .. } = self.phase { Some(until) } else { None }
    }

    fn advance(&mut self, to: Millis) -> Vec<Self::Event> {
        let mut events = Vec::new();
        while self.now < to && self.ending().is_none() {
            self.now = self.due().map_or(to, |due| due.min(to));
            events.extend(self.reveal_if_due());
        }
        events
    }

    fn apply(&mut self, _: Seat, action: Action) -> Result<Vec<Self::Event>, Refusal> {
        match (self.phase, action) {
            (Phase::Over(_), _) => return Err(Refusal::Over),
            (_, Action::GiveUp) => self.phase = Phase::Over(Ending::GaveUp),
            (_, Action::Pace(wait)) => self.pace = wait,
            (Phase::FaceDown | Phase::Choosing(_), Action::Pick(pick))
                if !self.picks().is_empty() && !self.picks().contains(&pick) =>
            {
                return Err(Refusal::NotOffered);
            }
            (Phase::FaceDown, Action::Pick(place)) if self.is_morning() => {
                self.phase = Phase::Choosing(self.world.go(place));
                return Ok(vec![Event::Drawn { at: self.now }]);
            }
            (Phase::FaceDown, _) if self.is_morning() => return Err(Refusal::NoPlace),
            (Phase::FaceDown, Action::Draw) => {
                self.phase = Phase::Choosing(self.world.draw());
                return Ok(vec![Event::Drawn { at: self.now }]);
            }
            (Phase::Waiting { card, pick, .. }, Action::Skip) if W::CAN_SKIP => {
                return Ok(vec![self.reveal(card, pick)]);
            }
            (Phase::Choosing(card), Action::Pick(pick)) if !self.world.is_open(card, pick) => {
                return Err(Refusal::Closed);
            }
            (Phase::Choosing(card), Action::Pick(pick)) => {
                let wait = if self.world.has_a_wait(card, pick) { self.pace.into() } else { 0 };
                self.phase = Phase::Waiting { card, pick, since: self.now, until: self.now + wait };
            }
            (Phase::FaceDown, _) => return Err(Refusal::NoCard),
            (Phase::Choosing(_), _) => return Err(Refusal::AlreadyDrawn),
            (Phase::Waiting { .. }, _) => return Err(Refusal::Waiting),
        }
        Ok(self.reveal_if_due().into_iter().collect())
    }

    fn division(&self) -> Vec<String> {
        self.world.division()
    }

    fn outcome(&self, _: Seat) -> Option<Outcome> {
        Some(self.world.outcome(self.ending()?))
    }
}
