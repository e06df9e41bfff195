//! Finesse faults in a replay, and where its next piece will land.

use crate::{
    core::{Millis, Move, Seat, Stepper},
    games::tetris::rules::{Event, Landing, Tetris},
    interface::{Playable, RecordPosition, ReplayResponse, ReplayState, decisions},
    ui::{Look, t},
};

/// Pauses at the next or previous fault. The piece in view counts as next, unless the replay is paused at its start.
pub fn jump_to_a_fault(
    game: &Tetris,
    seat: Seat,
    replay: ReplayState,
    is_forward: bool,
    look: &Look,
) -> ReplayResponse {
    let is_fault = |event: &Event| event.landing_of(seat).is_some_and(|landing| landing.shorter.is_some());
    let pieces = decisions(&game.restarted(), seat, replay.moves, replay.length, is_fault);
    let faults: Vec<RecordPosition> =
        pieces.iter().filter(|piece| piece.is_marked).map(|piece| piece.position).collect();
    let here = replay.position;
    let found = if is_forward {
        let piece_in_view = pieces.iter().map(|piece| piece.position).rfind(|start| *start <= here).unwrap_or_default();
        faults.iter().find(|fault| **fault >= piece_in_view && (**fault != here || !replay.is_paused))
    } else {
        faults.iter().rfind(|fault| **fault < here)
    };
    match found {
        Some(position) => ReplayResponse::PauseAt(*position),
        None => {
            let message = t!(
                "No more faults that way. This game has {0}.",
                "그쪽에는 실수가 더 없습니다. 이 판의 실수는 {0}번입니다."
            );
            ReplayResponse::PauseAndTell(look.fill(message, &[&faults.len()]))
        }
    }
}

/// How the piece in play lands in the rest of a record, unless it goes into hold first.
pub fn next_landing(game: &Tetris, seat: Seat, moves: &[Move], clock: Millis) -> Option<Landing> {
    let piece = game.decision(seat)?;
    let mut stepper = Stepper::new(game, moves, clock);
    while stepper.run.game().decision(seat) == Some(piece) {
        if let Some(landing) = stepper.step()?.iter().find_map(|event| event.landing_of(seat)) {
            return Some(landing);
        }
    }
    None
}
