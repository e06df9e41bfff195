//! Zombie in the script protocol. A script never draws and never waits.

use serde_json::{Value, json};

use super::rules::{Action, Effect, Pick, Stat, Zombie};
use crate::games::{Policy, Script, Scriptable};

impl Scriptable for Zombie {
    const COMMANDS: &'static str = "a (1), b (2), give-up or auto";
    const POLICIES: &'static [Policy] = &[
        Policy::new("a", |_| &["a"]),
        Policy::new("b", |_| &["b"]),
        Policy::new("coin", |chance| if chance.below(2) == 0 { &["a"] } else { &["b"] }),
        Policy::AUTO,
    ];

    fn obey(script: &mut Script<Self>, words: &[&str]) -> Option<Result<(), String>> {
        let played = script.act(match words {
            ["a" | "1"] => Action::Pick(Pick::A),
            ["b" | "2"] => Action::Pick(Pick::B),
            ["give-up"] => Action::GiveUp,
            _ => return None,
        });
        Self::reach_a_decision(script);
        Some(played)
    }

    fn reach_a_decision(script: &mut Script<Self>) {
        if script.game().pace > 0 {
            script.act(Action::Pace(0)).ok();
        }
        script.act(Action::Draw).ok();
    }

    fn state(&self) -> Value {
        let survivor = &self.survivor;
        let deck = self.deck.counts().into_iter().map(|(card, copies)| (<&str>::from(card), copies));
        let pending = survivor
            .pending()
            .map(|due| json!({ "day": due.day, "card": <&str>::from(due.card), "effect": effect(due.effect) }));
        json!({
            "day": survivor.day,
            "hp": survivor[Stat::Hp],
            "food": survivor[Stat::Food],
            "infection": survivor[Stat::Infection],
            "treatments": survivor[Stat::Treatments],
            "rescue": survivor[Stat::Rescue],
            "card": self.card().map(<&str>::from),
            "offers": self.card().iter().flat_map(|_| Pick::BOTH).map(|pick| Action::Pick(pick).to_string()).collect::<Value>(),
            "deck_left": self.deck.left(),
            "deck": deck.collect::<Value>(),
            "pending": pending.collect::<Value>(),
            "days_survived": self.days_survived(),
        })
    }
}

fn effect(effect: Effect) -> Value {
    effect.iter().map(|(stat, change)| (<&str>::from(stat), *change)).collect()
}
