//! Raid in the script protocol.

use serde_json::{Value, json};

use super::rules::{Action, Intent, Raid, Reply};
use crate::interface::{Policy, Script, Scriptable};

impl Scriptable for Raid {
    const COMMANDS: &'static str =
        "physical (1), magic (2) or auto; in gauntlet also guard (3), potion (4), and the rewards blade, tome or feast";
    const POLICIES: &'static [Policy] = &[
        Policy::new("physical", |_| &["physical", "blade"]),
        Policy::new("magic", |_| &["magic", "physical", "tome"]),
        Policy::AUTO,
    ];

    fn run_command(script: &mut Script<Self>, words: &[&str]) -> Option<Result<(), String>> {
        let [word] = words else { return None };
        let offers = || (1..).zip(script.game().offers());
        let numbered = offers().find(|(number, _)| number.to_string() == *word);
        let action = numbered.map(|(_, action)| action).or(word.parse().ok())?;
        if offers().all(|(_, offer)| offer != action) {
            let open: Vec<String> = offers().map(|(number, offer)| format!("{offer} ({number})")).collect();
            return Some(Err(format!("that is not open now; use one of {}", open.join(", "))));
        }
        Some(script.act(action))
    }

    fn state(&self) -> Value {
        let (hero, boss) = (self.fight.hero, self.fight.boss);
        let roll =
            self.last_turn.and_then(|turn| if let Reply::Struck { roll, .. } = turn.reply { Some(roll) } else { None });
        let mut state = json!({
            "turn": self.turns(),
            "name": self.name,
            "boss_hp": boss.hp,
            "hp": hero.hp,
            "mp": hero.mp,
            "boss_roll": roll,
            "odds": self.odds(),
            "offers": self.offers().iter().map(Action::to_string).collect::<Value>(),
        });
        if self.rules.has_stages() {
            state["boss"] = <&str>::from(boss.species).into();
            state["stage"] = (self.stage + 1).into();
            state["intent"] = if boss.hp > 0 { intent(boss.intent()) } else { Value::Null };
            state["potions"] = hero.potions.into();
        }
        state
    }
}

fn intent(intent: Intent) -> Value {
    let (kind, least, most) = match intent {
        Intent::Strike(least, most) => ("strike", least, most),
        Intent::Gather => ("gather", 0, 0),
        Intent::Shell(counter) => ("shell", counter, counter),
        Intent::Ward(counter) => ("ward", counter, counter),
        Intent::Drain(mp) => ("drain", mp, mp),
        Intent::Mend(hp) => ("mend", hp, hp),
    };
    json!({ "kind": kind, "least": least, "most": most })
}
