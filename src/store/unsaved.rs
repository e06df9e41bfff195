//! Games that the store could not take, kept as replay files until it can.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    copies::Base,
    files,
    folder::Folder,
    ids::{Lease, Player, PlayerId, RunId},
    results::Judge,
    saving::Save,
};
use crate::engine::replay::{self, Record, Replay};

/// A comment, so that the file is an ordinary replay. The player, lease, hint and base follow it.
const HEADER: &str = "# unsaved";

/// The second line of a file, which earlier releases did not write.
const DETAILS: &str = "# details ";

#[derive(Deserialize, Serialize)]
struct Details {
    made_at_ms: i64,
}

/// `save` holds the whole game.
pub fn write(folder: &Folder, save: &Save) -> io::Result<PathBuf> {
    let Save { player, lease, hinted, .. } = save;
    let base = save.base.map(|base| format!(" {} {}", base.id, base.length)).unwrap_or_default();
    let (ending, score) =
        save.finish.as_ref().map_or(("unfinished", 0), |finish| (finish.outcome.ending, finish.outcome.score));
    let record = Record { setup: save.setup.clone(), moves: save.moves.clone(), clock: save.clock };
    let replay = Replay { record, ending: ending.into(), score };

    let path = folder.unsaved().join(format!("{}-{:016x}.replay", save.setup.game, lease.0));
    let details = serde_json::to_string(&Details { made_at_ms: save.made_at.as_millisecond() })?;
    files::replace(&path, &format!("{HEADER} {} {} {hinted}{base}\n{DETAILS}{details}\n{replay}", player.id, lease.0))?;
    Ok(path)
}

pub fn list(folder: &Folder) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder.unsaved()).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "replay")).collect()
}

/// A file that this release cannot read, or whose ending it does not reach, is left where it is.
pub fn read(path: &Path, judge: Judge) -> Option<Save> {
    let text = files::read_text(path, replay::MAX_BYTES).ok()?;
    let mut words = text.lines().next()?.strip_prefix(HEADER)?.split_whitespace();
    let player = Player { id: PlayerId::parse(words.next()?), quota_bytes: None };
    let lease = Lease(words.next()?.parse().ok()?);
    let hinted = words.next()?.parse().ok()?;
    let base = words
        .next()
        .zip(words.next())
        .and_then(|(id, length)| Some(Base { id: RunId(id.parse().ok()?), length: length.parse().ok()? }));
    let Replay { record, ending, .. } = Replay::parse(&text).ok()?;
    let finish = if ending == "unfinished" { None } else { Some((judge.finish)(&record, hinted)?) };
    let Record { setup, moves, clock } = record;
    let made_at = match text.lines().nth(1)?.strip_prefix(DETAILS) {
        Some(json) => Timestamp::from_millisecond(serde_json::from_str::<Details>(json).ok()?.made_at_ms).ok()?,
        None => Timestamp::now(),
    };
    Some(Save { player, lease, setup, base, first_move: 0, moves, clock, hinted, finish, made_at })
}
