//! Games and matches that the store could not take, kept as replay files until it can.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    copies::Base,
    disk_reserve,
    folder::Folder,
    ids::{Lease, Player, PlayerId, RunId},
    match_saves::{self, MatchEnd, MatchSave, Participant},
    matches::Placing,
    results::{Finish, RulesHooks},
    saving::Save,
};
use crate::{
    core::{
        Seat, Seating,
        replay::{self, Record, Replay},
    },
    os::files,
};

/// The start of a file's first line, before the player, lease, hint flag and base. It is a comment, so the file is
/// still an ordinary replay.
const HEADER: &str = "# unsaved";
/// The second line of a file, which earlier releases did not write.
const DETAILS: &str = "# details ";
const UNFINISHED: &str = "unfinished";

/// A game or match with all its moves.
pub enum WholeGame {
    Game(Save),
    Match(MatchSave),
}

#[derive(Deserialize, Serialize)]
struct Details {
    made_at_ms: i64,
    of_a_match: Option<MatchDetails>,
}

#[derive(Deserialize, Serialize)]
struct MatchDetails {
    /// Each person's id and nickname.
    people: Vec<(String, String)>,
    is_rated: bool,
    /// Each seat's place and name, once the match has ended.
    placings: Option<Vec<(u32, String)>>,
    was_called_off: bool,
}

impl WholeGame {
    fn game(&self) -> &Save {
        match self {
            Self::Game(game) | Self::Match(MatchSave { game, .. }) => game,
        }
    }

    /// A description of the game for a warning.
    pub fn describe(&self) -> String {
        let Save { setup, moves, player, finish, .. } = self.game();
        let state = match self {
            Self::Game(_) => finish.as_ref().map_or(UNFINISHED, |finish| finish.outcome.ending),
            Self::Match(MatchSave { end: Some(_), .. }) => "finished",
            Self::Match(_) => UNFINISHED,
        };
        let whose = match self {
            Self::Game(_) => format!("player {}", player.id),
            Self::Match(MatchSave { people, .. }) => {
                let nicknames: Vec<&str> = people.iter().map(|person| person.nickname.as_str()).collect();
                format!("the match of {}", nicknames.join(", "))
            }
        };
        format!("{} {} ({state}, {} moves, {whose})", setup.game, setup.mode, moves.len())
    }

    /// The game as a replay. A match is seen from the first seat that has a result.
    fn replay(&self) -> Replay {
        let Save { setup, moves, clock, finish, .. } = self.game();
        let (setup, finish) = match self {
            Self::Game(_) => (setup.clone(), finish.as_ref()),
            Self::Match(MatchSave { people, end, .. }) => {
                let finishes = end.iter().flat_map(|end| &end.finishes);
                let first =
                    Seat::all(people.len()).zip(finishes).find_map(|(seat, finish)| Some((seat, finish.as_ref()?)));
                let (seat, finish) = first.unzip();
                (match_saves::setup_for(seat.unwrap_or_default(), setup, people), finish)
            }
        };
        let (ending, score) = finish.map_or((UNFINISHED, 0), |finish| (finish.outcome.ending, finish.outcome.score));
        Replay { record: Record { setup, moves: moves.clone(), clock: *clock }, ending: ending.into(), score }
    }
}

impl MatchDetails {
    fn of(save: &MatchSave) -> Self {
        let placed =
            |end: &MatchEnd| end.placings.iter().map(|placing| (placing.place, placing.name.clone())).collect();
        Self {
            people: save.names(),
            is_rated: save.is_rated,
            was_called_off: save.end.as_ref().is_some_and(|end| end.was_called_off),
            placings: save.end.as_ref().map(placed),
        }
    }

    /// Returns `None` if this release cannot play the match to its end.
    fn with_game(self, mut game: Save, hooks: RulesHooks) -> Option<MatchSave> {
        game.setup.seating = Seating::default();
        let participant = |(id, nickname): (String, String)| Participant { player: unlimited(&id), nickname };
        let people: Vec<Participant> = self.people.into_iter().map(participant).collect();
        let end = match self.placings {
            Some(places) => Some(MatchEnd {
                placings: placings(places, &people),
                finishes: finishes(&game, &people, hooks)?,
                was_called_off: self.was_called_off,
            }),
            None => None,
        };
        Some(MatchSave { game, people, is_rated: self.is_rated, end })
    }
}

fn placings(places: Vec<(u32, String)>, people: &[Participant]) -> Vec<Placing> {
    let account = |index: usize| people.get(index).map(|person| person.player.id.clone()).filter(|id| !id.is_guest());
    places
        .into_iter()
        .enumerate()
        .map(|(index, (place, name))| Placing { place, player: account(index), name })
        .collect()
}

/// Each person's result, found by replaying the match. Guests have left by now, and get none.
fn finishes(game: &Save, people: &[Participant], hooks: RulesHooks) -> Option<Vec<Option<Finish>>> {
    let finish_of = |(seat, person): (Seat, &Participant)| {
        if person.player.id.is_guest() {
            return Some(None);
        }
        let setup = match_saves::setup_for(seat, &game.setup, people);
        (hooks.finish)(&Record { setup, moves: game.moves.clone(), clock: game.clock }, false).map(Some)
    };
    Seat::all(people.len()).zip(people).map(finish_of).collect()
}

fn unlimited(id: &str) -> Player {
    Player { id: PlayerId::parse(id), quota_bytes: None }
}

pub fn write(folder: &Folder, whole: &WholeGame) -> io::Result<PathBuf> {
    let Save { player, lease, setup, base, hinted, made_at, .. } = whole.game();
    let base = base.map(|base| format!(" {} {}", base.id, base.length)).unwrap_or_default();
    let of_a_match = if let WholeGame::Match(save) = whole { Some(MatchDetails::of(save)) } else { None };
    let details = serde_json::to_string(&Details { made_at_ms: made_at.as_millisecond(), of_a_match })?;
    let text = format!("{HEADER} {} {} {hinted}{base}\n{DETAILS}{details}\n{}", player.id, lease.0, whole.replay());
    let path = folder.unsaved().join(format!("{}-{:016x}.replay", setup.game, lease.0));
    disk_reserve::with_room_for(folder, text.len(), || files::replace(&path, &text))?;
    Ok(path)
}

pub fn list(folder: &Folder) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder.unsaved()).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "replay")).collect()
}

/// Returns `None` if this release cannot read the file or replay it to its ending. Such a file is left in place.
pub fn read(path: &Path, hooks: RulesHooks) -> Option<WholeGame> {
    let text = files::read_text(path, replay::MAX_BYTES).ok()?;
    let mut words = text.lines().next()?.strip_prefix(HEADER)?.split_whitespace();
    let player = unlimited(words.next()?);
    let lease = Lease(words.next()?.parse().ok()?);
    let hinted = words.next()?.parse().ok()?;
    let base = words
        .next()
        .zip(words.next())
        .and_then(|(id, length)| Some(Base { id: RunId(id.parse().ok()?), length: length.parse().ok()? }));
    let details = match text.lines().nth(1)?.strip_prefix(DETAILS) {
        Some(json) => serde_json::from_str(json).ok()?,
        None => Details { made_at_ms: Timestamp::now().as_millisecond(), of_a_match: None },
    };
    let made_at = Timestamp::from_millisecond(details.made_at_ms).ok()?;

    let Replay { record, ending, .. } = Replay::parse(&text).ok()?;
    let is_a_finished_game = ending != UNFINISHED && details.of_a_match.is_none();
    let finish = if is_a_finished_game { Some((hooks.finish)(&record, hinted)?) } else { None };
    let Record { setup, moves, clock } = record;
    let game = Save { player, lease, setup, base, first_move: 0, moves, clock, hinted, finish, made_at };
    match details.of_a_match {
        Some(details) => details.with_game(game, hooks).map(WholeGame::Match),
        None => Some(WholeGame::Game(game)),
    }
}
