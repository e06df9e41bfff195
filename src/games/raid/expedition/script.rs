//! The expedition in the script protocol.

use serde_json::{Value, json};

use super::{
    content::newest,
    rules::{Action, Body, Expedition, Fight, Item, Offer, Play, Spot, Stop},
    words::{effects::Describer, offers::Wording, situation},
};
use crate::{
    core::number,
    interface::{ContentChoice, Policy, Script, Scriptable, Survey},
    ui::{Capabilities, Look, Prefs},
};

impl Scriptable for Expedition {
    const COMMANDS: &'static str = "one of the state's offers or its number, give-up or auto";
    const POLICIES: &'static [Policy] = &[
        Policy::new("first", |_| &["1"]),
        Policy::RANDOM,
        Policy::AUTO,
        Policy::BLIND,
        Policy::RANDOM_DRAFTS,
        Policy::new("no-aim", |_| &["auto no-aim"]),
        Policy::new("no-potions", |_| &["auto no-potions"]),
        Policy { is_slow: true, ..Policy::new("build-1", |_| &["auto build-1"]) },
        Policy { is_slow: true, ..Policy::new("build-2", |_| &["auto build-2"]) },
        Policy { is_slow: true, ..Policy::new("build-3", |_| &["auto build-3"]) },
    ];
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
        if let ["auto", habit] = words {
            let Some(offer) = script.game().best_with_a_habit(habit) else {
                return Some(Err("after auto, use no-aim, no-potions or build-1 to build-3".into()));
            };
            return Some(script.act(offer.action()));
        }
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
        let first = fight.map(|fight| fight.foe(fight.target(None)));
        let open = self.open_offers();
        let skills = hero.skills().map(|honed| json!({ "id": honed.skill.id, "honed": honed.times }));
        let english = Look::new(Prefs::default(), Capabilities::default());
        json!({
            "stop": if self.wanted.is_some() { "drop" } else { <&str>::from(&self.stop) },
            "name": self.name,
            "class": hero.class.id,
            "level": self.level(),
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
            "boss_omens": self.boss_omens.iter().map(|omen| Describer::yours(&english).effects(omen)).collect::<Value>(),
            "skills": skills.collect::<Value>(),
            "relics": hero.relics().map(|relic| relic.id.as_str()).collect::<Value>(),
            "potions": hero.held_potions().map(|potion| potion.id.as_str()).collect::<Value>(),
            "boss": first.map(|foe| &foe.enemy.id),
            "boss_hp": first.map(|foe| foe.body.hp),
            "boss_statuses": first.map(|foe| statuses(&foe.body)),
            "phase": first.map(|foe| 1 + u8::from(foe.is_in_second_phase)),
            "intent": fight.map(|fight| intent(fight, fight.target(None), &english)),
            "enemies": fight.map_or(json!([]), |fight| enemies(fight, &english)),
            "event": if let Stop::Event(event) = self.stop { Some(&event.id) } else { None },
            "act_boss": self.map.boss.id,
            "map": if matches!(self.stop, Stop::Fork) { Some(self.rooms_ahead()) } else { None },
            "offers": open.iter().map(|offer| offer.action().to_string()).collect::<Value>(),
            "choices": open.iter().map(|offer| (offer.action().to_string(), self.choice(*offer, &english))).collect::<Value>(),
        })
    }
}

impl Expedition {
    /// The built-in player's pick among the offers that a habit allows, or `None` if there is no such habit.
    fn best_with_a_habit(&self, habit: &str) -> Option<Offer> {
        let mut offers = self.open_offers();
        match habit {
            "no-aim" => offers.retain(|offer| !matches!(offer, Offer::Play(_, Some(_)))),
            "no-potions" => offers.retain(|offer| {
                !matches!(offer, Offer::Play(Play::Potion(..), _)) && !matches!(offer.item(), Some(Item::Potion(_)))
            }),
            _ => {
                let builds = &self.hero.class.builds;
                let build = builds.get(number(habit.strip_prefix("build-")?, 1..=builds.len()).ok()? - 1)?;
                let is_in_it = |skill| build.skills.iter().any(|link| self.content.skill(link) == skill);
                offers.retain(|offer| match offer.item() {
                    Some(Item::Skill(new)) => is_in_it(new.skill) || self.hero.holding(new.skill).is_some(),
                    _ => true,
                });
            }
        }
        self.best_among(&offers)
    }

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
            (Offer::Play(play, aim), Some(fight)) => {
                let forecast = fight.forecast(play, aim);
                choice["deal"] = (forecast.dealt + forecast.dealt_later).into();
                choice["take"] = json!({ "least": forecast.taken.0, "most": forecast.taken.1 });
                choice["heal"] = json!({ "least": forecast.healed.0, "most": forecast.healed.1 });
                choice["interrupts"] = forecast.interrupts.into();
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

/// The enemies that still stand.
fn enemies(fight: &Fight, look: &Look) -> Value {
    let enemy = |place: usize| {
        let foe = fight.foe(place);
        json!({
            "id": foe.enemy.id,
            "number": place + 1,
            "hp": foe.body.hp,
            "statuses": statuses(&foe.body),
            "intent": intent(fight, place, look),
        })
    };
    fight.standing().map(enemy).collect()
}

fn intent(fight: &Fight, place: usize, look: &Look) -> Value {
    let (text, then) = situation::coming_moves(fight, place, look);
    json!({ "attacks": fight.foe(place).intent.is_an_attack(), "text": text, "then": then })
}
