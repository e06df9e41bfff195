//! Compares one placement with the strong player's.

use super::{
    cost::{PIECE, ROW_OF_ATTACK},
    flaw::{Flaw, covered, feat},
    turns::Turn,
};
use crate::games::tetris::{
    bot::{
        ADVICE_NODES,
        path::Placement,
        strong::{self, Plan, Position, Search},
    },
    rules::{
        Field, Kind, Ranking, rotation,
        solver::{self, Rotations},
    },
};

/// How many pieces of each line are shown, starting at the mistake.
pub const STEPS: usize = 6;
/// The budget of each search.
const NODES: usize = 15_000;
/// The highest loss that is no mistake, for a move that leaves holes and for any other. Two searches of one position
/// can differ by the second, so a smaller loss counts only if it can be seen on the board.
const NEGLIGIBLE_WITH_HOLES: i32 = 300;
const NEGLIGIBLE: i32 = 1500;
/// The search tucks pieces under a roof at no cost, but a person spends time on each covered cell beyond the first.
const REPAIR_A_CELL: i32 = 300;
const TOP_OUT: i32 = 20 * ROW_OF_ATTACK;
/// A perfect clear sends ten rows, but a stack that is not cleared keeps about half of that worth.
const PERFECT_CLEAR: i32 = 5 * ROW_OF_ATTACK;
/// Nobody is expected to see a perfect clear that takes more pieces.
const PIECES_OF_A_PLAIN_CLEAR: usize = 3;

#[derive(Clone)]
pub struct Verdict {
    /// What the placement lost, in thousandths of a row of attack.
    pub loss: i32,
    pub flaw: Flaw,
    /// How the game could have gone, under the same attacks. The line is never empty.
    pub better: Vec<Turn>,
}

impl Verdict {
    /// Judges the first of `actual`, of which `straight` lead straight to each other. A sound one has no verdict.
    pub fn on(actual: &[Turn], straight: &[Turn]) -> Option<Self> {
        let turn = &actual[0];
        if let Some(way) = missed_perfect_clear(turn) {
            let better = line_from(&way, actual);
            return Some(Self { loss: PERFECT_CLEAR, flaw: Flaw::MissesAPerfectClear(way.len()), better });
        }
        let position = Position::of(&turn.before)?;
        // The advice avoids tucks, which are slow for a person. A tuck that the player has chosen is not held against them.
        let advice = Search::new(&position, NODES).for_a_person().run()?.line[0];
        let search = |first: &[Placement]| Search::new(&position, NODES).beginning_with(first).run();
        if advice.has_the_cells_of(turn.played.landed) && advice.spin == turn.played.spin {
            return None;
        }
        // Each move gets its own search, so that both are searched equally deeply. The player may have seen more than
        // that search does, so what they really played next counts too.
        let best = search(&[advice]).filter(|best| !best.is_doomed())?;
        let played: Vec<Placement> = straight.iter().map(|turn| turn.played).collect();
        let own = [&played[..1], &played].into_iter().filter_map(search).max_by_key(|plan| plan.value)?;

        let (loss, flaw) = compare(&best, &own);
        let advised = Turn::new(turn.before.clone(), advice);
        let flaw = flaw.or_else(|| Flaw::between(turn, &advised));
        let extra_cells = covered(turn).len().saturating_sub(covered(&advised).len() + 1);
        let loss = loss + REPAIR_A_CELL * extra_cells as i32;
        let negligible = match flaw {
            Some(Flaw::PutsOffTheFinish) => PIECE,
            Some(Flaw::Covers(_)) => NEGLIGIBLE_WITH_HOLES,
            _ => NEGLIGIBLE,
        };
        if loss <= negligible {
            return None;
        }
        let better = line_from(&[advice], actual);
        let has_lost_a_chance = !turn.before.tally.rules.is_about_time() && promise(&better, actual).is_some();
        Some(Self { loss, flaw: flaw.or(has_lost_a_chance.then_some(Flaw::LosesAChance))?, better })
    }
}

/// The loss, and the flaw if the searches themselves show one.
fn compare(best: &Plan, own: &Plan) -> (i32, Option<Flaw>) {
    if own.is_doomed() {
        return (TOP_OUT, Some(Flaw::TopsOut));
    }
    if !best.finishes() {
        return (best.value - own.value, None);
    }
    let pieces_needed = own.line.len() + usize::from(!own.finishes());
    let extra_pieces = pieces_needed as i32 - best.line.len() as i32;
    (extra_pieces * PIECE, Some(Flaw::PutsOffTheFinish))
}

/// A short perfect clear that was there before the turn, and is gone after it.
fn missed_perfect_clear(turn: &Turn) -> Option<Vec<Placement>> {
    let rules = &turn.before.tally.rules;
    if !rules.counts_feats || !matches!(rules.ranking, Ranking::Points | Ranking::Attack) {
        return None;
    }
    let way = |field: &Field, most_pieces: usize| {
        let in_view = field.pieces_in_hand().into_iter().take(most_pieces + 1);
        let pieces: Vec<Kind> = in_view.take_while(|kind| kind.turns()).collect();
        solver::solve(&field.board, &pieces, 4, Rotations::Quarters).filter(|way| way.len() <= most_pieces)
    };
    let missed = way(&turn.before, PIECES_OF_A_PLAIN_CLEAR)?;
    if turn.after.board.stack().is_empty() || way(&turn.after, STEPS - 1).is_some() {
        return None;
    }
    let mut board = turn.before.board;
    let placements = missed.into_iter().map(|landed| {
        let spin = rotation::spin(&board, landed, false);
        board = board.after(landed);
        Placement { landed, spin }
    });
    Some(placements.collect())
}

/// Plays `opening` from where `actual` starts, and lets the strong player go on from there.
fn line_from(opening: &[Placement], actual: &[Turn]) -> Vec<Turn> {
    let mut line: Vec<Turn> = Vec::new();
    let mut field = actual[0].before.clone();
    for step in 0..STEPS {
        if let Some(real) = actual.get(step) {
            field.garbage.receive(real.before.garbage.received.saturating_sub(field.garbage.received));
        }
        // The strong player searches again at each step, because more of the queue has come into view.
        let Some(played) = opening.get(step).copied().or_else(|| strong::advice(&field, ADVICE_NODES / 4)) else {
            break;
        };
        line.push(Turn::new(field, played));
        field = line[step].after.clone();
    }
    line
}

/// The step at which the better line first makes a kind of clear that the actual one does not.
pub fn promise(better: &[Turn], actual: &[Turn]) -> Option<usize> {
    let made: Vec<_> = actual.iter().take(STEPS).filter_map(feat).collect();
    better.iter().position(|turn| feat(turn).is_some_and(|kind| !made.contains(&kind)))
}
