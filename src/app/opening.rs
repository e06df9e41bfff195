//! Turns stored games into routes. Replaying a game can take long, so screens do this in the background.

use super::{
    context::Context,
    route::{Recording, Route, SavedGame},
};
use crate::{
    background::Pending,
    core::{Millis, Move, Setup, replay::Record},
    games,
    interface::{Destination, GameSpec, LiveGame},
    store::{Attempt, PlayerId, RunId, Store, Unfinished},
    ui::{Text, t},
};

pub const PLAY_YOURS_FIRST: Text =
    t!("This daily game opens once you have played your own.", "오늘의 도전은 직접 플레이한 뒤에 볼 수 있습니다.");

/// Changes nothing in the store, so a game that cannot be opened stays as it is.
pub fn resume(store: &Store, run: &Unfinished) -> anyhow::Result<Route> {
    let Record { setup, moves, clock } = store.read(|reader| reader.record(run.id))?;
    let spec = games::identify(setup)?;
    let game = spec.restore(&moves, clock)?;
    Ok(Route::Resume(SavedGame { id: run.id, spec, game, hinted: run.hinted }))
}

/// Resumes an unfinished attempt at a daily game, if there is one. A new game would void it or let its day run out.
pub fn play(store: &Store, player: &PlayerId, spec: GameSpec) -> anyhow::Result<Route> {
    let Some(day) = spec.contested_day() else { return Ok(Route::Play(spec)) };
    let unfinished = store.read(|reader| {
        let Attempt::Unfinished(id, _) = reader.attempt(player, [spec.info.id, spec.mode.id], day)? else {
            return Ok(None);
        };
        Ok(reader.unfinished(player)?.into_iter().find(|run| run.id == id))
    });
    match unfinished {
        Ok(Some(run)) => resume(store, &run),
        Ok(None) | Err(_) => Ok(Route::Play(spec)),
    }
}

/// Loads the replay of anybody's finished game, unless it would spoil today's daily game.
pub fn replay(cx: &Context, id: RunId) -> Pending<anyhow::Result<Route>> {
    let player = cx.player.id.clone();
    let refusal = cx.look.say(PLAY_YOURS_FIRST);
    cx.load(move |store| {
        let record = store.read(|reader| reader.record(id))?;
        anyhow::ensure!(!store.read(|reader| reader.would_spoil(&player, &record.setup))?, refusal);
        playback(record)
    })
}

/// The player's best win in a division of this game's mode, played to its end.
pub fn best_win(store: &Store, player: &PlayerId, setup: &Setup, division: &[String]) -> Option<Box<dyn LiveGame>> {
    let best = store.read(|reader| reader.best_win(player, [&setup.game, &setup.mode, &division.join("+")])).ok()??;
    games::identify(best.setup).ok()?.restore(&best.moves, best.clock).ok()
}

pub fn new_game(setup: Setup) -> anyhow::Result<Route> {
    Ok(Route::Play(games::identify(setup)?))
}

/// `spec` is the game that sends the player there.
pub fn destination(destination: Destination, spec: &GameSpec) -> anyhow::Result<Route> {
    match destination {
        Destination::Screen(screen) => Ok(Route::GameScreen(screen)),
        Destination::NewGame(setup) => new_game(setup),
        Destination::OptionsForm => Ok(Route::Form(spec.clone())),
    }
}

/// A lesson's solution, at a pace that people can follow.
pub fn solution(spec: &GameSpec) -> anyhow::Result<Route> {
    const STEP: Millis = 600;
    const LONGEST_EFFECT: Millis = 2000;
    let actions = spec.mode.course.map(|course| (course.solution)(&spec.setup)).unwrap_or_default();
    let moves: Vec<Move> =
        (2..).zip(actions).map(|(beat, action)| Move { at: beat * STEP, action: action.into() }).collect();
    let clock = moves.last().map_or(0, |last| last.at) + LONGEST_EFFECT;
    playback(Record { setup: spec.setup.clone(), moves, clock })
}

pub fn playback(Record { setup, moves, clock }: Record) -> anyhow::Result<Route> {
    let spec = games::identify(setup)?;
    let length = spec.restore(&moves, clock)?.now();
    Ok(Route::Playback(Recording { spec, moves, length }))
}
