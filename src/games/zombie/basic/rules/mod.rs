//! The rules of the twelve-card game.

mod cards;
mod deck;
pub mod presets;
mod survivor;
#[cfg(test)]
mod tests;

pub use cards::{Card, Effect};
use deck::Deck;
pub use presets::Rules;
use presets::{POINTS_TO_RESCUE, TREATMENTS_TO_CURE};
pub use survivor::{Report, Survivor};

use crate::{
    core::{Outcome, Preset, Setup, SetupError, ladder, list, named, rank},
    games::zombie::world::{Ending, Pick, Stat, World},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Basic {
    pub survivor: Survivor,
    pub deck: Deck,
}

impl World for Basic {
    type Rules = Rules;
    type Card = Card;
    type Report = Report;

    const PRESETS: &'static [Preset<Rules>] = presets::PRESETS;

    fn new(rules: &'static Rules, setup: &Setup) -> Result<Self, SetupError> {
        setup.keep_for("campaign", &[ladder::OPTION, "background"])?;
        let top = setup.option("deck", |text| list(text, named))?.unwrap_or_default();
        let stacked = setup.options.get("deck").map_or("", String::as_str);
        let deck = Deck::new(rules, setup.seed, &top).map_err(|problem| SetupError::new("deck", stacked, problem))?;
        Ok(Self { survivor: Survivor::new(rules), deck })
    }

    fn draw(&mut self) -> Card {
        self.deck.draw()
    }

    fn live(&mut self, card: Card, pick: Pick) -> Report {
        let (survivor, report) = self.survivor.after(card, pick);
        self.survivor = survivor;
        report
    }

    fn ending(&self) -> Option<Ending> {
        self.survivor.ending()
    }

    fn outcome(&self, ending: Ending) -> Outcome {
        let (won, days) = (ending.is_win(), i64::from(self.survivor.day - 1));
        let [hp, food, infection] = [Stat::Hp, Stat::Food, Stat::Infection].map(|stat| self.survivor[stat]);
        // A winner wants out soon and in good health; anyone else wants to have lasted.
        let rank = rank([won.into(), if won { -days } else { days }, hp.into(), (-infection).into()]);
        let details = [("hp", hp), ("food", food), ("infection", infection)];
        let details = details.map(|(name, value)| (name, value.unsigned_abs().into())).to_vec();
        Outcome { ending: ending.into(), won, score: days.unsigned_abs(), rank, division: Vec::new(), details }
    }

    fn day(&self) -> u32 {
        self.survivor.day
    }

    fn last_day(&self) -> Option<u32> {
        self.survivor.rules.last_day
    }

    fn figure(&self, stat: Stat) -> i32 {
        self.survivor[stat]
    }

    fn goals(&self) -> Vec<(Stat, i32)> {
        let ways_out = [(Stat::Treatments, TREATMENTS_TO_CURE), (Stat::Rescue, POINTS_TO_RESCUE)];
        self.last_day().map_or_else(Vec::new, |_| ways_out.into())
    }
}
