//! A game with no screen. Games implement [`Scriptable`]; scripts and simulations hold any of them as a [`Console`].

use serde_json::Value;

use super::{
    FromSetup,
    policy::{ContentChoice, Policy, Survey},
};
use crate::core::{Autoplay, Bots, Lineup, MAX_MOVES, Millis, Outcome, Run, Seat, Setup, SetupError};

pub trait Scriptable: Autoplay {
    /// The commands, for help and for errors.
    const COMMANDS: &'static str;
    /// The ways in which `sampan simulate` plays the game.
    const POLICIES: &'static [Policy] = &[Policy::AUTO];
    const SURVEY: Option<Survey> = None;

    /// Plays a command in lower case. `None` means that there is no such command.
    fn run_command(script: &mut Script<Self>, words: &[&str]) -> Option<Result<(), String>>;

    /// Plays any moves that need no decision. The script calls this at the start, and before and after `auto`.
    fn advance_to_decision(_script: &mut Script<Self>) {}

    /// A JSON object. A game of turns lists the commands that are open now under `offers`.
    fn state(&self) -> Value;

    /// The content that the current decision offers, in a game that has a survey.
    fn content_choices(&self) -> Vec<ContentChoice> {
        Vec::new()
    }
}

pub trait Console {
    fn command(&mut self, line: &str) -> Result<(), String>;
    fn state(&self) -> Value;
    fn outcome(&self) -> Option<Outcome>;
    fn content_choices(&self) -> Vec<ContentChoice>;
}

/// A run played by commands. A command is for the script's own seat unless it names another, as in `2:left`. Nothing
/// waits in real time, so bots move at once.
pub struct Script<G: Autoplay> {
    setup: Setup,
    run: Run<G>,
    lineup: Lineup,
    /// The seat that the current command is for.
    seat: Seat,
    bots: Bots<G>,
    /// The actions that the last command played, if it was `auto` or `best`.
    chosen: Option<Vec<String>>,
}

pub fn start<G: Scriptable + FromSetup>(setup: &Setup) -> Result<Box<dyn Console>, SetupError> {
    let run = Run::new(G::start(setup)?);
    let (lineup, bots) = Lineup::new(run.game(), &setup.seating)?;
    let mut script = Script { setup: setup.clone(), run, seat: lineup.own, lineup, bots, chosen: None };
    G::advance_to_decision(&mut script);
    Ok(Box::new(script))
}

impl<G: Scriptable> Script<G> {
    pub fn game(&self) -> &G {
        self.run.game()
    }

    pub fn act(&mut self, action: G::Action) -> Result<(), String> {
        self.run.act(self.seat, action).map_err(|refusal| refusal.to_string())
    }

    pub fn advance(&mut self, to: Millis) {
        self.bots.advance(&mut self.run, to);
    }

    fn auto(&mut self, adviser: fn(&G, Seat) -> Vec<G::Action>) -> Vec<String> {
        G::advance_to_decision(self);
        let advice = adviser(self.game(), self.seat);
        self.run.act_all(self.seat, advice.iter().copied());
        G::advance_to_decision(self);
        advice.iter().map(G::Action::to_string).collect()
    }
}

impl<G: Scriptable> Console for Script<G> {
    fn command(&mut self, line: &str) -> Result<(), String> {
        let lowered = line.to_lowercase();
        let seated = self
            .lineup
            .at_the_keyboard()
            .into_iter()
            .skip(1)
            .find_map(|seat| Some((seat, lowered.strip_prefix(&format!("{}:", seat.number()))?)));
        let (seat, lowered) = seated.unwrap_or((self.lineup.own, &lowered));
        self.seat = seat;
        let unknown = || Err(format!("unknown command '{line}'; use state, {}", G::COMMANDS));
        self.chosen = match lowered.split_whitespace().collect::<Vec<_>>()[..] {
            ["state"] => return Ok(()),
            _ if self.outcome().is_some() => return Err("the game is over; only state is allowed".into()),
            _ if self.run.is_full() => return Err(format!("the game is at the limit of {MAX_MOVES} moves")),
            ["auto"] => Some(self.auto(G::advice)),
            ["best"] => Some(self.auto(G::best_advice)),
            ref words => {
                G::run_command(self, words).unwrap_or_else(unknown)?;
                None
            }
        };
        // A script reads states, not events.
        self.run.take_events();
        Ok(())
    }

    fn state(&self) -> Value {
        let mut state = self.game().state();
        let outcome = self.outcome();
        state["seed"] = self.setup.seed.into();
        state["rules"] = self.setup.rules.into();
        state["won"] = outcome.as_ref().map(|outcome| outcome.won).into();
        state["ending"] = outcome.map(|outcome| outcome.ending).into();
        if let Some(actions) = &self.chosen {
            state["actions"] = actions.clone().into();
        }
        state
    }

    fn outcome(&self) -> Option<Outcome> {
        self.lineup.outcome(self.game())
    }

    fn content_choices(&self) -> Vec<ContentChoice> {
        self.game().content_choices()
    }
}
