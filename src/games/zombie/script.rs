//! Zombie in the script protocol. A script never draws and never waits.

use serde_json::{Value, json};

use super::rules::{Action, Effect, Pick, Stat, Zombie};
use crate::{
    engine::Run,
    games::{Policy, Scriptable},
};

impl Scriptable for Zombie {
    const COMMANDS: &'static str = "a, b, give-up or auto";
    const POLICIES: &'static [Policy] = &[
        Policy::new("a", |_| &["a"]),
        Policy::new("b", |_| &["b"]),
        Policy::new("coin", |chance| if chance.below(2) == 0 { &["a"] } else { &["b"] }),
        Policy::AUTO,
    ];

    fn obey(run: &mut Run<Self>, words: &[&str]) -> Option<Result<(), String>> {
        let played = run.act(match words {
            ["a"] => Action::Pick(Pick::A),
            ["b"] => Action::Pick(Pick::B),
            ["give-up"] => Action::GiveUp,
            _ => return None,
        });
        Self::reach_a_decision(run);
        Some(played.map_err(|refusal| refusal.to_string()))
    }

    fn reach_a_decision(run: &mut Run<Self>) {
        let no_wait = (run.game().pace > 0).then_some(Action::Pace(0));
        run.act_all(no_wait.into_iter().chain([Action::Draw]));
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
