//! The expedition in the script protocol.

use serde_json::{Value, json};

use super::{
    content::newest,
    rules::{Action, Body, Expedition, Fight, Offer, Spot, Stop},
    words::{effects::Describer, offers::Wording, situation},
};
use crate::{
    interface::{ContentChoice, Policy, Script, Scriptable, Survey},
    ui::{Capabilities, Look, Prefs},
};

impl Scriptable for Expedition {
    const COMMANDS: &'static str = "one of the state's offers or its number, give-up or auto";
    const POLICIES: &'static [Policy] =
        &[Policy::new("first", |_| &["1"]), Policy::RANDOM, Policy::AUTO, Policy::BLIND, Policy::RANDOM_DRAFTS];
    const SURVEY: Option<Survey> = Some(Survey {
        noun: "skills and relics",
        ids: || {
            let skills = newest().skills_to_find().map(|skill| skill.id.as_str());
            skills.chain(newest().relics.iter().map(|relic| relic.id.as_str())).collect()
        },
        fair: 5..=90,
        counts: &[],
    });

    fn run_command(script: &mut Script<Self>, words: &[&str]) -> Option<Result<(), String>> {
        let command = words.join("-");
        let open = script.game().open_offers();
        let numbered = (1..).zip(&open).find(|(number, _)| number.to_string() == command);
        let action = numbered.map(|(_, offer)| offer.action()).or(command.parse::<Action>().ok());
        let played = action.map_or(Err("unknown command".into()), |action| script.act(action));
        Some(played.map_err(|reason| {
            let open: Vec<String> =
                (1..).zip(open).map(|(number, offer)| format!("{} ({number})", offer.action())).collect();
            format!("{reason}; use one of {}, give-up or auto", open.join(", "))
        }))
    }

    /// Only drafts count as content choices, because no price affects the pick there.
    fn content_choices(&self) -> Vec<ContentChoice> {
        let choice = |offer: Offer| match offer {
            Offer::Take(item) => Some(ContentChoice { id: item.id(), command: offer.action().to_string() }),
            _ => None,
        };
        self.offers().into_iter().filter_map(choice).collect()
    }

    fn state(&self) -> Value {
        let hero = &self.hero;
        let fight = self.fight();
        let open = self.open_offers();
        let skills = hero.skills().map(|honed| json!({ "id": honed.skill.id, "honed": honed.times }));
        let english = Look::new(Prefs::default(), Capabilities::default());
        json!({
            "stop": if self.wanted.is_some() { "drop" } else { <&str>::from(&self.stop) },
            "name": self.name,
            "class": hero.class.id,
            "level": self.levels.len(),
            "act": self.map.act + 1,
            "floor": self.map.trail.len(),
            "turn": self.journal.turns,
            "score": self.score(),
            "hp": hero.body.hp,
            "max_hp": hero.body.max_hp,
            "mp": hero.mp,
            "max_mp": hero.max_mp,
            "gold": hero.gold,
            "statuses": statuses(&hero.body),
            "omens": self.omens.iter().map(|omen| Describer::yours(&english).effects(omen)).collect::<Value>(),
            "skills": skills.collect::<Value>(),
            "relics": hero.relics().map(|relic| relic.id.as_str()).collect::<Value>(),
            "boss": fight.map(|fight| &fight.foe.enemy.id),
            "boss_hp": fight.map(|fight| fight.foe.body.hp),
            "boss_statuses": fight.map(|fight| statuses(&fight.foe.body)),
            "phase": fight.map(|fight| 1 + u8::from(fight.foe.is_in_second_phase)),
            "intent": fight.map(|fight| intent(fight, &english)),
            "event": if let Stop::Event(event) = self.stop { Some(&event.id) } else { None },
            "act_boss": self.map.boss.id,
            "map": if matches!(self.stop, Stop::Fork) { Some(self.rooms_ahead()) } else { None },
            "offers": open.iter().map(|offer| offer.action().to_string()).collect::<Value>(),
            "choices": open.iter().map(|offer| (offer.action().to_string(), self.choice(*offer, &english))).collect::<Value>(),
        })
    }
}

impl Expedition {
    fn rooms_ahead(&self) -> Value {
        let room = |spot: Spot| {
            let ways: Value = self.map.ways(Some(spot)).map(|way| way.lane + 1).collect();
            json!({ "floor": spot.floor + 1, "lane": spot.lane + 1, "room": <&str>::from(self.map.room(spot)), "to": ways })
        };
        self.map.beyond(self.map.here()).into_iter().map(room).collect()
    }

    fn choice(&self, offer: Offer, look: &Look) -> Value {
        let mut choice = json!({ "text": Wording::of(offer, self, look).in_full(look) });
        match (offer, self.fight()) {
            (Offer::Use(slot, _), Some(fight)) => {
                let forecast = fight.forecast(slot);
                choice["deal"] = forecast.dealt.into();
                choice["take"] = json!({ "least": forecast.taken.0, "most": forecast.taken.1 });
            }
            (Offer::Go(spot), _) => choice["room"] = <&str>::from(self.map.room(spot)).into(),
            (Offer::Buy(_, price), _) => choice["price"] = price.into(),
            _ => {}
        }
        choice
    }
}

fn statuses(body: &Body) -> Value {
    body.statuses().map(|(status, value)| (<&str>::from(status), value)).collect()
}

fn intent(fight: &Fight, look: &Look) -> Value {
    let (text, then) = situation::coming_moves(fight, look);
    json!({ "attacks": fight.foe.intent.is_an_attack(), "text": text, "then": then })
}
