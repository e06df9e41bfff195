//! The campaign in the script protocol.

use serde_json::{Value, json};

use super::{
    content::{Content, newest},
    rules::{Campaign, SideEffects, TodaysChoice, UnmetNeed},
};
use crate::{
    games::zombie::{
        days::Action,
        script::{ALWAYS_A, ALWAYS_B, COIN, Scripted, effect},
        world::{Pick, Stat},
    },
    interface::{Policy, Survey},
};

impl Scripted for Campaign {
    const POLICIES: &'static [Policy] = &[ALWAYS_A, ALWAYS_B, COIN, Policy::AUTO, Policy::BLIND, Policy::CRIB];
    const SURVEY: Option<Survey> = Some(Survey {
        noun: "cards",
        ids: || newest().cards.iter().map(|card| card.id.as_str()).collect(),
        fair: 10..=90,
    });

    fn id(&self, card: usize) -> &'static str {
        &self.content().cards[card].id
    }

    fn state(&self, card: Option<usize>) -> Value {
        let content = self.content();
        let survivor = &self.state.survivor;
        let deck = &self.state.deck;
        let id = |card: usize| self.id(card);
        let pool = deck.pool(survivor);
        let coming = deck.coming(survivor).into_iter().map(|(day, card)| json!({ "day": day, "card": id(card) }));
        let choices = card.map(|card| {
            let entry =
                |pick: Pick| (Action::Pick(pick).to_string(), self.choice(&TodaysChoice::new(survivor, card, pick)));
            Pick::BOTH.map(entry).into_iter().collect::<Value>()
        });
        json!({
            "walls": survivor[Stat::Walls],
            "act": survivor.act() + 1,
            "level": survivor.level,
            "background": content.backgrounds[self.background].id,
            "things": survivor.things().iter().map(|thing| content.things[thing].id.as_str()).collect::<Value>(),
            "choices": choices,
            "deck_left": pool.len(),
            "deck": pool.iter().map(|card| (id(card), 1)).collect::<Value>(),
            "coming": coming.collect::<Value>(),
            "tale": survivor.ending.map(|ending| &self.tale(ending).id),
        })
    }
}

impl Campaign {
    fn choice(&self, offer: &TodaysChoice) -> Value {
        let content = self.content();
        let thing = |place: Option<usize>| place.map(|thing| &content.things[thing].id);
        let card = |place: Option<usize>| place.map(|card| self.id(card));
        let outcome = |(is_lucky, chance): (bool, i32)| {
            let side_effects = SideEffects::today(&self.state, &offer.choice.branch(is_lucky).does);
            json!({
                "chance": chance,
                "effect": effect(&offer.change(is_lucky).listed()),
                "gains": thing(side_effects.gains),
                "loses": thing(side_effects.loses),
                "adds": card(side_effects.adds),
                "removes": card(side_effects.removes),
                "ends": side_effects.ends.map(<&str>::from),
            })
        };
        json!({
            "kind": offer.choice.kind.map(<&str>::from),
            "lacks": offer.unmet_need.map(|unmet_need| unmet_need_json(content, unmet_need)),
            "outcomes": offer.branches().map(outcome).collect::<Value>(),
        })
    }
}

/// An unmet need, in the format of the content files.
fn unmet_need_json(content: &Content, unmet_need: UnmetNeed) -> Value {
    match unmet_need {
        UnmetNeed::Thing(thing) => json!({ "has": content.things[thing].id }),
        UnmetNeed::Least(stat, least) => json!({ "least": effect(&[(stat, least)]) }),
        UnmetNeed::Most(stat, most) => json!({ "most": effect(&[(stat, most)]) }),
    }
}
