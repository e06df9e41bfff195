//! Games with no screen and no clock. The seats take turns, a piece each, so they keep the same pace.

use std::{io, sync::Arc, time::Duration};

use super::{
    actions::taps,
    tbp::{Engine, Fault},
};
use crate::{
    core::{Game, Seat, Setup, SetupError},
    games::tetris::rules::{Action, ClearKind, Ending, Field, Step, Tetris},
    interface::FromSetup,
    os::{Process, Program},
};

const SPINS: [ClearKind; 4] = [ClearKind::Mini, ClearKind::SpinSingle, ClearKind::SpinDouble, ClearKind::SpinTriple];

/// How one game went for one engine.
#[derive(Clone, Debug)]
pub struct EngineResult {
    pub name: Option<String>,
    pub has_won: bool,
    pub has_topped_out: bool,
    pub fault: Option<Fault>,
    pub pieces: u32,
    pub attack: u32,
    pub spins: u32,
    pub time: Duration,
    pub nodes: u64,
}

/// The limits of a game between engines.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub time: Duration,
    pub most_pieces: u32,
    pub is_called_off: &'a (dyn Fn() -> bool + Sync),
}

#[derive(Debug, thiserror::Error)]
pub enum ArenaError {
    #[error("cannot start the engine '{0}': {1}")]
    Start(String, io::Error),
    #[error(transparent)]
    Setup(#[from] SetupError),
}

pub(super) fn setup(mode: &str, seed: u64) -> Setup {
    Setup { rules: 2, ..Setup::new("tetris", mode, seed) }
}

/// Plays until the game is over or each seat has placed `most_pieces`. A player that returns `None` gives up.
pub(super) fn play_out(game: &mut Tetris, most_pieces: u32, mut player: impl FnMut(Seat, &Field) -> Option<Vec<Step>>) {
    let seats = game.seats();
    for seat in (0..most_pieces).flat_map(|_| Seat::all(seats)) {
        if game.is_over() {
            return;
        }
        for action in player(seat, game.field_of(seat)).map_or(vec![Action::GiveUp], taps) {
            game.apply(seat, action).ok();
        }
    }
}

pub fn start(program: &Program) -> Result<Process, ArenaError> {
    program.start().map_err(|error| ArenaError::Start(program.path.clone(), error))
}

/// Plays one game: solo with one program, and versus with two. The programs are started afresh.
pub fn play(programs: &[&Program], seed: u64, limits: Limits) -> Result<Vec<EngineResult>, ArenaError> {
    let mut game = Tetris::start(&setup(if programs.len() > 1 { "arena" } else { "arena-alone" }, seed))?;
    let processes = programs.iter().copied().map(start).collect::<Result<Vec<_>, ArenaError>>()?;
    let mut sides: Vec<(Engine, Option<Fault>)> =
        processes.into_iter().map(|process| (Engine::new(Arc::new(process)), None)).collect();
    play_out(&mut game, limits.most_pieces, |seat, field| {
        if (limits.is_called_off)() {
            return None;
        }
        let (engine, fault) = &mut sides[seat.index()];
        engine.turn(field, limits.time).inspect_err(|found| *fault = Some(*found)).ok()
    });
    let result = |(seat, (engine, fault)): (Seat, &(Engine, Option<Fault>))| {
        let field @ Field { stats, .. } = game.field_of(seat);
        EngineResult {
            name: engine.name().map(String::from),
            has_won: game.ending_of(seat) == Some(Ending::Finished),
            has_topped_out: field.ending() == Some(Ending::ToppedOut),
            fault: *fault,
            pieces: stats.pieces,
            attack: stats.attack,
            spins: SPINS.into_iter().map(|kind| stats.clears(kind)).sum(),
            time: engine.time,
            nodes: engine.nodes,
        }
    };
    Ok(Seat::all(game.seats()).zip(&sides).map(result).collect())
}
