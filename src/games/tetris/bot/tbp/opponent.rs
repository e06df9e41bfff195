//! An engine as the opponent in versus.

use std::{
    io,
    sync::{Arc, Mutex},
    time::Duration,
};

use anyhow::anyhow;

use super::engine::{Engine, Fault, shut_down};
use crate::{
    background::lock,
    core::{Bot, Effort, Millis, Seat},
    games::tetris::{
        bot::{actions::taps, arena, opponent::next_turn},
        rules::{Action, Opposition, Pace, Tetris},
    },
    os::{Process, Program},
    ui::{Lang, Text},
};

/// How long an engine thinks about each piece. It is paused otherwise, so its memory cannot grow while it waits.
const THINKING_TIME: Millis = 100;

struct EngineOpponent {
    engine: Mutex<Engine>,
    period: Millis,
    fault: Arc<Mutex<Option<Fault>>>,
}

/// A running engine. Dropping this ends the process, even during a search.
pub struct EngineProcess {
    process: Arc<Process>,
    fault: Arc<Mutex<Option<Fault>>>,
}

/// Starts a program once, to check that it is an engine and read its name.
pub fn engine_name(program: &Program) -> anyhow::Result<String> {
    let process = arena::start(program)?;
    let name = Engine::new(Arc::new(process)).read_name().map(String::from);
    let name =
        name.map_err(|fault| anyhow!("the engine '{}' forfeits: {}", program.path, fault.text().say(Lang::En)))?;
    Ok(if name.is_empty() { "TBP".into() } else { name })
}

impl EngineProcess {
    /// Why the engine has forfeited, if it has.
    pub fn fault(&self) -> Option<Text> {
        lock(&self.fault).map(Fault::text)
    }
}

pub fn start_opponent(program: &Program, opposition: Opposition) -> io::Result<(Arc<dyn Bot<Tetris>>, EngineProcess)> {
    let period = opposition.pace().map_or(0, Pace::period);
    let process = Arc::new(program.start()?);
    let fault = Arc::default();
    let engine = Mutex::new(Engine::new(Arc::clone(&process)));
    Ok((Arc::new(EngineOpponent { engine, period, fault: Arc::clone(&fault) }), EngineProcess { process, fault }))
}

impl Bot<Tetris> for EngineOpponent {
    fn id(&self) -> &'static str {
        "engine"
    }

    fn due(&self, game: &Tetris, seat: Seat, acted_at: Millis) -> Option<Millis> {
        next_turn(game, seat, acted_at, self.period.saturating_sub(THINKING_TIME))
    }

    fn think(&self, game: &Tetris, seat: Seat) -> Vec<Action> {
        let field = game.field_of(seat);
        if field.falling().is_none() {
            return Vec::new();
        }
        let mut engine = lock(&self.engine);
        match engine.turn(field, Duration::from_millis(THINKING_TIME)) {
            Ok(steps) => taps(steps),
            Err(fault) => {
                engine.shut_down();
                *lock(&self.fault) = Some(fault);
                vec![Action::GiveUp]
            }
        }
    }

    fn effort(&self) -> Effort {
        Effort::Background
    }

    fn is_repeatable(&self) -> bool {
        false
    }
}

impl Drop for EngineProcess {
    fn drop(&mut self) {
        shut_down(&self.process);
    }
}
