//! From a stored game to its route. That means playing it again, which can take long, so screens load these.

use super::route::{Recording, Route, SavedGame};
use crate::{
    engine::{Millis, Setup, replay::Record},
    games,
    store::{PlayerId, Store, Unfinished},
};

/// It changes nothing in the store, so a game that cannot be opened stays as it is.
pub fn resume(store: &Store, run: &Unfinished) -> anyhow::Result<Route> {
    let Record { setup, moves, clock } = store.read(|reader| reader.record(run.id))?;
    let spec = games::identify(setup)?;
    let game = spec.restore(&moves, clock)?;
    Ok(Route::Resume(SavedGame { id: run.id, spec, game, hinted: run.hinted }))
}

/// The splits of the player's best race like this one, if it can be read.
pub fn best_splits(store: &Store, player: &PlayerId, setup: &Setup, division: &str) -> Option<Vec<Millis>> {
    let best = store.read(|reader| reader.best_win(player, [&setup.game, &setup.mode, division])).ok()??;
    Some(games::identify(best.setup).ok()?.restore(&best.moves, best.clock).ok()?.splits()?.times)
}

pub fn playback(Record { setup, moves, clock }: Record) -> anyhow::Result<Route> {
    let spec = games::identify(setup)?;
    let length = spec.restore(&moves, clock)?.now();
    Ok(Route::Playback(Recording { spec, moves, length }))
}
