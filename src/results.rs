//! Where the rules meet the store: what an ending is stored as, what endings add up to, and whether a replay's claim is true.

use anyhow::{Context, ensure};

use crate::{
    engine::replay::{Record, Replay},
    games::{self, Career, GameSpec, LiveGame, Unranked},
    store::{self, Finish, Lease, Player, PlayerId, Reader, Save, Standing},
};

fn finish(spec: &GameSpec, game: &dyn LiveGame, hinted: bool) -> Option<Finish> {
    let standing = match spec.unranked(game, hinted) {
        None => Standing::Ranked,
        Some(Unranked::ChosenSeed) => Standing::ChosenSeed,
        Some(Unranked::Hint | Unranked::Practice | Unranked::LateBot | Unranked::Engine | Unranked::Repeat) => {
            Standing::Practice
        }
    };
    Some(Finish { outcome: game.outcome()?, standing })
}

/// The game from `first_move` on, as a new run.
pub fn save(spec: &GameSpec, game: &dyn LiveGame, player: Player, hinted: bool, first_move: usize) -> Save {
    Save {
        player,
        lease: Lease::fresh(),
        setup: spec.setup.clone(),
        base: None,
        first_move,
        moves: game.moves()[first_move..].to_vec(),
        clock: game.now(),
        hinted,
        finish: finish(spec, game, hinted),
    }
}

pub fn judge(record: &Record, hinted: bool) -> Option<Finish> {
    let spec = games::identify(record.setup.clone()).ok()?;
    finish(&spec, spec.restore(&record.moves, record.clock).ok()?.as_ref(), hinted)
}

/// Plays the player's finished games of a mode again. Practice counts for nothing, nor does one that cannot be read.
pub fn career(reader: &Reader, player: &PlayerId, game: &str, mode: &str) -> store::Result<Career> {
    let mut career = Career::default();
    for id in reader.finished(player, game, mode)? {
        if let Ok(Record { setup, moves, clock }) = reader.record(id)
            && let Some(spec) = games::identify(setup).ok().filter(|spec| !spec.is_practice())
            && let Ok(game) = spec.restore(&moves, clock)
        {
            career.add(spec.level(), game.outcome().is_some_and(|outcome| outcome.won), game.finds());
        }
    }
    Ok(career)
}

/// Plays a replay again, and fails unless it ends as it claims. Tells why it would not be ranked, if it would not.
pub fn verify(replay: &Replay) -> anyhow::Result<Option<Unranked>> {
    let Replay { record: Record { setup, moves, clock }, ending, score } = replay;
    let spec = games::identify(setup.clone())?;
    let is_that_days = setup.is_seed_secret || setup.daily.is_none_or(|day| setup.clone().daily(day) == *setup);
    ensure!(is_that_days, "the seed is not that day's");
    let game = spec.restore(moves, *clock)?;
    spec.start()?.audit(moves, *clock)?;
    let claim = format!("the replay claims {ending} with a score of {score} at {clock} ms");
    let outcome = game.outcome().with_context(|| format!("{claim}, but the game has not ended by then"))?;
    let is_its_ending = outcome.ending == ending
        || spec.cabinet.corrected_endings.iter().any(|names| *names == (outcome.ending, ending));
    ensure!(
        is_its_ending && (outcome.score, game.now()) == (*score, *clock),
        "{claim}, but it plays to {} with a score of {} at {} ms",
        outcome.ending,
        outcome.score,
        game.now()
    );
    Ok(spec.unranked(game.as_ref(), false))
}
