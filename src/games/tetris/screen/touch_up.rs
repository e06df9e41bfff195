//! Most keys only move a piece, and then only its rows and its ghost's are drawn again.

use ratatui::widgets::Clear;

use super::{figures, tiles::Tiler, well::Well};
use crate::{
    engine::{Game, Seat},
    games::{
        Backdrop, Scene,
        tetris::rules::{Goal, Tetris, WIDTH},
    },
    ui::{Canvas, LiveParts},
};

/// A panel changes with an event, or with one of these.
pub fn backdrop(scene: &Scene<Tetris>) -> Option<Backdrop> {
    let game = scene.game;
    let has_more_in_motion = matches!(game.rules.goal, Goal::Survival | Goal::Puzzle(_)) || game.seats() > 2;
    if has_more_in_motion || game.is_over() || game.rounds.resumes_at.is_some() {
        return None;
    }
    let clock = if figures::shows_a_clock(game) { game.now() / figures::CLOCK_STEP } else { 0 };
    let of_the_game = [scene.view.events_heard, clock, scene.hint.is_some().into(), scene.best_splits.len() as u64];
    let of_a_field = |seat: Seat| {
        let field = game.field_of(seat);
        [field.turn.into(), field.hold_used.into(), field.tally.score, field.tally.dealt.into()]
    };
    Some(of_the_game.into_iter().chain(Seat::all(game.seats()).flat_map(of_a_field)).collect())
}

/// The live areas are the insides of the wells, the player's own first.
pub fn draw(scene: &Scene<Tetris>, canvas: &mut Canvas, last: &LiveParts) {
    for (seat, inside) in [scene.lineup.own].into_iter().chain(scene.lineup.rivals()).zip(&last.areas) {
        let Some(tiler) = Tiler::all(canvas.look).find(|tiler| tiler.side * WIDTH as u16 == inside.width) else {
            continue;
        };
        let well = Well::of(scene, seat, tiler);
        let in_motion = well.in_motion(*inside);
        let stale = last.in_motion.iter().filter(|band| band.intersects(*inside) && !in_motion.contains(band));
        for band in stale.chain(&in_motion) {
            canvas.draw(Clear, *band);
            well.render_band(*inside, *band, canvas.buffer);
        }
        canvas.live.in_motion.extend(in_motion);
    }
}
