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

    /// What one of the morning's picks leads to, for a simulation to count.
    fn place_id(&self, _pick: Pick) -> Option<&'static str> {
        None
    }

    /// A JSON object whose fields are added to those that every mode has.
    fn state(&self, card: Option<Self::Card>) -> Value;
}

impl<W: Scripted> Scriptable for Days<W> {
    const COMMANDS: &'static str = "a, b, c, the number of an offer, give-up or auto";
    const POLICIES: &'static [Policy] = W::POLICIES;
    const SURVEY: Option<Survey> = W::SURVEY;

    fn run_command(script: &mut Script<Self>, words: &[&str]) -> Option<Result<(), String>> {
        let played = script.act(match words {
            ["a"] => Action::Pick(Pick::A),
            ["b"] => Action::Pick(Pick::B),
            ["c"] => Action::Pick(Pick::C),
            [number @ ("1" | "2" | "3")] => match script.game().open_picks().nth(number.parse::<usize>().ok()? - 1) {
                Some(pick) => Action::Pick(pick),
                None => {
                    return Some(Err(format!("offers has no number {number}, since that choice is closed or missing")));
                }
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

    /// A card counts as taken when it is answered with `a`. Places and third choices count too, for a crib sheet.
    fn content_choices(&self) -> Vec<ContentChoice> {
        let choice = |pick: Pick| {
            let id = match (self.card(), pick) {
                (None, _) => self.world.place_id(pick)?,
                (Some(card), Pick::A) => self.world.id(card),
                (Some(_), Pick::B) => return None,
                (Some(_), Pick::C) => "any third choice",
            };
            Some(ContentChoice { id, command: Action::Pick(pick).to_string() })
        };
        self.picks().iter().copied().filter_map(choice).collect()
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
        let mut own = world.state(self.card());
        // A run can be given up in the morning, which the world does not know.
        if self.ending().is_some() && own.get("stop").is_some() {
            own["stop"] = Value::Null;
        }
        [shared, own].iter().filter_map(Value::as_object).flat_map(Map::clone).collect()
    }
}

pub fn effect(effect: &[(Stat, i32)]) -> Value {
    effect.iter().map(|(stat, change)| (<&str>::from(stat), *change)).collect()
}
