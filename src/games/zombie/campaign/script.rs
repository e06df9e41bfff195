//! The campaign in the script protocol.

use serde_json::{Value, json};

use super::{
    content::{Content, newest},
    rules::{Campaign, SideEffects, Stop, TodaysChoice, UnmetNeed},
};
use crate::{
    games::zombie::{
        days::Action,
        script::{ALWAYS_A, ALWAYS_B, COIN, Scripted, effect},
        world::{Pick, Stat},
    },
    interface::{Policy, Survey, Way},
};

/// The built-in player, but with its places picked at random.
const WANDER: Policy =
    Policy { way: Way::RandomWhen(|state| state["stop"] == "morning"), ..Policy::new("wander", |_| &[]) };

fn open_choices(state: &Value) -> Option<usize> {
    (state["stop"] == "card").then(|| state["offers"].as_array().map_or(0, Vec::len))
}

impl Scripted for Campaign {
    const POLICIES: &'static [Policy] = &[ALWAYS_A, ALWAYS_B, COIN, Policy::AUTO, WANDER, Policy::BLIND, Policy::CRIB];
    const SURVEY: Option<Survey> = Some(Survey {
        noun: "cards",
        ids: || newest().cards.iter().map(|card| card.id.as_str()).collect(),
        fair: 10..=90,
        counts: &[
            ("days whose card has one open choice", |state| Some(open_choices(state)? == 1)),
            ("days whose card has a third choice open", |state| {
                open_choices(state)?;
                Some(state["offers"].as_array()?.contains(&"c".into()))
            }),
        ],
    });

    fn id(&self, card: usize) -> &'static str {
        &self.content().cards[card].id
    }

    /// What a player could note down about a place: its name, or that a story or a way out waits there.
    fn place_id(&self, pick: Pick) -> Option<&'static str> {
        let stop = self.morning.stops().get(pick as usize)?;
        let card = &self.content().cards[stop.card];
        Some(if card.is_announced() { &card.name.en } else { &self.content().places[stop.place].name.en })
    }

    fn state(&self, card: Option<usize>) -> Value {
        let content = self.content();
        let survivor = &self.state.survivor;
        let deck = &self.state.deck;
        let id = |card: usize| self.id(card);
        let pool = deck.pool(survivor);
        let coming = deck.coming(survivor).into_iter().map(|(day, card)| json!({ "day": day, "card": id(card) }));
        let choices = card.map(|card| {
            let entry = |offer: TodaysChoice| (Action::Pick(offer.pick).to_string(), self.choice(&offer));
            TodaysChoice::all(survivor, card).map(entry).collect::<Value>()
        });
        let stops = if card.is_none() { self.morning.stops() } else { &[] };
        let stop = match (card, stops) {
            (Some(_), _) => Some("card"),
            (None, []) => None,
            (None, _) => Some("morning"),
        };
        let place_id = |stop: &Stop| content.places[stop.place].id.as_str();
        let announced = |stop: &Stop| content.cards[stop.card].is_announced().then(|| id(stop.card));
        json!({
            "stop": stop,
            "places": stops.iter().map(place_id).collect::<Value>(),
            "waiting": stops.iter().map(announced).collect::<Value>(),
            "tolls": stops.iter().map(|stop| stop.toll).collect::<Value>(),
            "place": self.stop.as_ref().map(place_id),
            "walls": survivor[Stat::Walls],
            "act": survivor.act() + 1,
            "level": survivor.level,
            "background": content.backgrounds[survivor.background].id,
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
            let side_effects = SideEffects::of_a_choice(&self.state, offer, is_lucky);
            json!({
                "chance": chance,
                "effect": effect(&offer.change(is_lucky).listed()),
                "gains": thing(side_effects.gains),
                "loses": thing(side_effects.loses),
                "adds": card(side_effects.adds),
                "removes": card(side_effects.removes),
                "closes": side_effects.closes.map(|place| &content.places[place].id),
                "puts_off": side_effects.puts_off,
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
        UnmetNeed::Past => json!({ "past": true }),
        UnmetNeed::Time => json!({ "time": true }),
    }
}
