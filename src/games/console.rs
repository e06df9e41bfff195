//! A game with no screen. Games implement [`Scriptable`]; scripts and simulations hold any of them as a [`Console`].

use serde_json::Value;

use crate::engine::{Chance, Computer, MAX_MOVES, Outcome, Run, Setup, SetupError};

/// A simple way to play, for measuring a game's balance.
pub struct Policy {
    pub name: &'static str,
    /// The commands to try for a decision. The first legal one is played.
    pub commands: fn(&mut Chance) -> &'static [&'static str],
    /// Follows each decision, to let time pass.
    pub then: Option<&'static str>,
}

impl Policy {
    pub const AUTO: Self = Self::new("auto", |_| &["auto"]);

    pub const fn new(name: &'static str, commands: fn(&mut Chance) -> &'static [&'static str]) -> Self {
        Self { name, commands, then: None }
    }
}

pub trait Scriptable: Computer {
    /// The commands, for help and for errors.
    const COMMANDS: &'static str;
    const POLICIES: &'static [Policy];

    /// Plays a command in lower case. `None` means that there is no such command.
    fn obey(run: &mut Run<Self>, words: &[&str]) -> Option<Result<(), String>>;

    /// Does for the player whatever needs no decision, at the start and around `auto`.
    fn reach_a_decision(_run: &mut Run<Self>) {}

    fn state(&self) -> Value;
}

pub trait Console {
    fn command(&mut self, line: &str) -> Result<(), String>;
    fn state(&self) -> Value;
    fn outcome(&self) -> Option<Outcome>;
}

struct Scripted<G> {
    run: Run<G>,
    /// What the last command did, if it was `auto`.
    chosen: Option<Vec<String>>,
}

pub fn start<G: Scriptable>(setup: &Setup) -> Result<Box<dyn Console>, SetupError> {
    let mut run = Run::<G>::start(setup)?;
    G::reach_a_decision(&mut run);
    Ok(Box::new(Scripted { run, chosen: None }))
}

impl<G: Scriptable> Scripted<G> {
    fn auto(&mut self) -> Vec<String> {
        G::reach_a_decision(&mut self.run);
        let advice = self.run.game().advice();
        self.run.act_all(advice.iter().copied());
        G::reach_a_decision(&mut self.run);
        advice.iter().map(G::Action::to_string).collect()
    }
}

impl<G: Scriptable> Console for Scripted<G> {
    fn command(&mut self, line: &str) -> Result<(), String> {
        let lowered = line.to_lowercase();
        let unknown = || Err(format!("unknown command '{line}'; use {}", G::COMMANDS));
        self.chosen = match lowered.split_whitespace().collect::<Vec<_>>()[..] {
            _ if self.outcome().is_some() => return Err("the game is over; no command is allowed".into()),
            _ if self.run.moves().len() >= MAX_MOVES => {
                return Err(format!("the game is at the limit of {MAX_MOVES} moves"));
            }
            ["auto"] => Some(self.auto()),
            ref words => G::obey(&mut self.run, words).unwrap_or_else(unknown).map(|()| None)?,
        };
        Ok(())
    }

    fn state(&self) -> Value {
        let mut state = self.run.game().state();
        state["ending"] = self.outcome().map(|outcome| outcome.ending).into();
        if let Some(actions) = &self.chosen {
            state["actions"] = actions.clone().into();
        }
        state
    }

    fn outcome(&self) -> Option<Outcome> {
        self.run.game().outcome()
    }
}
