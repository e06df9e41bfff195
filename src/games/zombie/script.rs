//! Zombie in the script protocol. A script never draws and never waits.

use serde_json::{Map, Value, json};

use super::{
    days::{Action, Days, Strategy},
    world::{Pick, Stat},
};
use crate::interface::{ContentChoice, Policy, Script, Scriptable, Survey};

pub const ALWAYS_A: Policy = Policy::new("a", |_| &["a", "b"]);
pub const ALWAYS_B: Policy = Policy::new("b", |_| &["b", "a"]);
pub const COIN: Policy = Policy::new("coin", |chance| if chance.below(2) == 0 { &["a", "b"] } else { &["b", "a"] });

/// The part of the script protocol that differs between worlds.
pub trait Scripted: Strategy {
    const POLICIES: &'static [Policy];
    const SURVEY: Option<Survey> = None;

    fn id(&self, card: Self::Card) -> &'static str;

    /// A JSON object whose fields are added to those that every mode has.
    fn state(&self, card: Option<Self::Card>) -> Value;
}

impl<W: Scripted> Scriptable for Days<W> {
    const COMMANDS: &'static str = "a (1), b (2), give-up or auto";
    const POLICIES: &'static [Policy] = W::POLICIES;
    const SURVEY: Option<Survey> = W::SURVEY;

    fn run_command(script: &mut Script<Self>, words: &[&str]) -> Option<Result<(), String>> {
        let played = script.act(match words {
            ["a"] => Action::Pick(Pick::A),
            ["b"] => Action::Pick(Pick::B),
            [number @ ("1" | "2")] => match script.game().open_picks().nth(if *number == "1" { 0 } else { 1 }) {
                Some(pick) => Action::Pick(pick),
                None => return Some(Err("one choice is closed, so offers has no number 2".into())),
            },
            ["give-up"] => Action::GiveUp,
            _ => return None,
        });
        Self::advance_to_decision(script);
        Some(played)
    }

    fn advance_to_decision(script: &mut Script<Self>) {
        if script.game().pace > 0 {
            script.act(Action::Pace(0)).ok();
        }
        script.act(Action::Draw).ok();
    }

    /// A card counts as taken when it is answered with `a`.
    fn content_choices(&self) -> Vec<ContentChoice> {
        let choice =
            |card: W::Card| ContentChoice { id: self.world.id(card), command: Action::Pick(Pick::A).to_string() };
        self.card().map(choice).into_iter().collect()
    }

    fn state(&self) -> Value {
        let world = &self.world;
        let shared = json!({
            "day": world.day(),
            "days_survived": world.day() - 1,
            "hp": world.stat(Stat::Hp),
            "food": world.stat(Stat::Food),
            "infection": world.stat(Stat::Infection),
            "treatments": world.stat(Stat::Treatments),
            "rescue": world.stat(Stat::Rescue),
            "card": self.card().map(|card| world.id(card)),
            "offers": self.open_picks().map(|pick| Action::Pick(pick).to_string()).collect::<Value>(),
        });
        [shared, world.state(self.card())].iter().filter_map(Value::as_object).flat_map(Map::clone).collect()
    }
}

pub fn effect(effect: &[(Stat, i32)]) -> Value {
    effect.iter().map(|(stat, change)| (<&str>::from(stat), *change)).collect()
}
