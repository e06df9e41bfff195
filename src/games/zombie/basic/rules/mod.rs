//! The rules of the twelve-card game.

mod cards;
mod deck;
pub mod presets;
mod survivor;
#[cfg(test)]
mod tests;

use crate::{
    core::{Outcome, SetupError, rank},
    games::zombie::world::{Ending, Pick, Stat, World},
};
pub use cards::{Card, Effect};
use deck::Deck;
pub use presets::Rules;
use presets::{POINTS_TO_RESCUE, TREATMENTS_TO_CURE};
pub use survivor::{Report, Survivor};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Basic {
    pub survivor: Survivor,
    pub deck: Deck,
}

impl Basic {
    /// Fails if the deck has too few copies for `top_cards`.
    pub fn begin(rules: &'static Rules, seed: u64, top_cards: &[Card]) -> Result<Self, SetupError> {
        let deck = Deck::new(rules, seed, top_cards).map_err(|problem| {
            let ids: Vec<&str> = top_cards.iter().map(<&str>::from).collect();
            SetupError::new("deck", ids.join(","), problem)
        })?;
        Ok(Self { survivor: Survivor::new(rules), deck })
    }
}

impl World for Basic {
    type Card = Card;
    type Report = Report;

    fn draw(&mut self) -> Card {
        self.deck.draw()
    }

    fn play_day(&mut self, card: Card, pick: Pick) -> Report {
        let (survivor, report) = self.survivor.after(card, pick);
        self.survivor = survivor;
        report
    }

    fn ending(&self) -> Option<Ending> {
        self.survivor.ending()
    }

    fn outcome(&self, ending: Ending) -> Outcome {
        let won = ending.is_win();
        let days = i64::from(self.survivor.day - 1);
        let [hp, food, infection] = [Stat::Hp, Stat::Food, Stat::Infection].map(|stat| self.survivor[stat]);
        // A win ranks higher the sooner it came, and a loss the later. HP and infection break ties.
        let rank = rank([won.into(), if won { -days } else { days }, hp.into(), (-infection).into()]);
        let details = [("hp", hp), ("food", food), ("infection", infection)];
        let details = details.map(|(name, value)| (name, value.unsigned_abs().into())).to_vec();
        Outcome {
            ending: ending.into(),
            won,
            score: days.unsigned_abs(),
            rank,
            division: Vec::new(),
            details,
            finds: Vec::new(),
        }
    }

    fn day(&self) -> u32 {
        self.survivor.day
    }

    fn last_day(&self) -> Option<u32> {
        self.survivor.rules.last_day
    }

    fn stat(&self, stat: Stat) -> i32 {
        self.survivor[stat]
    }

    fn goals(&self) -> Vec<(Stat, i32)> {
        let ways_out = [(Stat::Treatments, TREATMENTS_TO_CURE), (Stat::Rescue, POINTS_TO_RESCUE)];
        if self.last_day().is_some() { ways_out.into() } else { Vec::new() }
    }
}
