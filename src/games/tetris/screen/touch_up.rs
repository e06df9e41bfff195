//! Most keys only move a piece, and then only it and its ghost are drawn again, where they were and where they are.

use ratatui::{layout::Rect, widgets::Clear};

use super::{figures, tiles::Tiler, well::Well};
use crate::{
    core::{Game, Seat},
    games::{
        Backdrop, Scene,
        tetris::rules::{Goal, Tetris, WIDTH},
    },
    ui::{LiveParts, Surface},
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
pub fn draw(scene: &Scene<Tetris>, surface: &mut Surface, last: &LiveParts) {
    for (seat, inside) in [scene.lineup.own].into_iter().chain(scene.lineup.rivals()).zip(&last.areas) {
        let Some(tiler) = Tiler::all(surface.look).find(|tiler| tiler.side * WIDTH as u16 == inside.width) else {
            continue;
        };
        let well = Well::of(scene, seat, tiler);
        let in_motion = well.in_motion(*inside);
        let stale = last.in_motion.iter().filter(|part| part.intersects(*inside));
        for part in merged(stale.chain(&in_motion).copied()) {
            surface.draw(Clear, part);
            well.render_part(*inside, part, surface.buffer);
            surface.live.touched.push(part);
        }
        surface.live.in_motion.extend(in_motion);
    }
}

/// A piece mostly overlaps its last place, and one rectangle then does for both.
fn merged(parts: impl Iterator<Item = Rect>) -> Vec<Rect> {
    let mut merged: Vec<Rect> = Vec::new();
    for part in parts {
        match merged.iter_mut().find(|other| other.intersects(part)) {
            Some(other) => *other = other.union(part),
            None => merged.push(part),
        }
    }
    merged
}
