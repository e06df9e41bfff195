//! What one placement cost, and why.

use crate::games::tetris::{
    bot::{
        path::Placement,
        strong::{Position, Search, Supply, Weights},
    },
    rules::{Field, Kind},
};

/// The budget of each of a verdict's three searches.
const NODES: usize = 15_000;
/// The cost charged for delaying a finish beyond the preview, where the real cost is unknown.
const LATE_FINISH: i32 = 2000;
/// The smallest difference in one respect that is named as the flaw.
const SMALLEST_NAMED_GAP: i32 = 400;

#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    /// The cost, in thousandths of a row of attack.
    pub cost: i32,
    pub flaw: Flaw,
    pub better: Placement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Fatal,
    MissesAClear,
    /// A small clear, or a T with no spin.
    Wasteful,
    MakesHoles,
    BuriesHoles,
    SpoilsAChance,
    Rough,
    TooHigh,
    /// The placement looks no worse, but does not suit the next pieces.
    Awkward,
}

impl Verdict {
    /// Returns `None` if the strong player makes the same move, or if every move tops out.
    pub fn on(field: &Field, played: Placement) -> Option<Self> {
        let position = Position::of(field)?;
        let search = || Search::new(&position, NODES).for_a_person();
        let better = search().run()?.line[0];
        if better.has_the_cells_of(played.landed) && better.spin == played.spin {
            return None;
        }
        // Each move gets its own search, so that both are searched equally deeply.
        let [best, actual] = [better, played].map(|first| search().beginning_with(first).run());
        let (best, actual) = (best?, actual?);
        if best.is_doomed() {
            return None;
        }
        let cost = if best.finishes() && !actual.finishes() && !actual.is_doomed() {
            LATE_FINISH
        } else {
            best.value - actual.value
        };
        let flaw = if actual.is_doomed() { Flaw::Fatal } else { flaw(&position, played, better) };
        Some(Self { cost, flaw, better })
    }
}

/// The respect in which a placement falls furthest behind the better one.
fn flaw(position: &Position, played: Placement, better: Placement) -> Flaw {
    let weights = Weights::suited_to(&position.search_rules);
    let [(stack, clear, gain, worth), (_, better_clear, better_gain, better_worth)] =
        [played, better].map(|placement| {
            let mut stack = position.stack;
            let clear = stack.place(placement, &position.search_rules);
            let worth = weights.of_stack(&stack, Supply { held: Kind::O, has_t_coming: true });
            (stack, clear, weights.of_move(placement.landed.piece.kind, &clear), worth)
        });
    let has_new_holes = stack.grid.hole_count() > position.stack.grid.hole_count();
    let is_missed = better_clear.cleared.rows > clear.cleared.rows;
    let gaps = [
        (better_gain - gain, if is_missed { Flaw::MissesAClear } else { Flaw::Wasteful }),
        (better_worth.holes - worth.holes, if has_new_holes { Flaw::MakesHoles } else { Flaw::BuriesHoles }),
        (better_worth.prospects - worth.prospects, Flaw::SpoilsAChance),
        (better_worth.surface - worth.surface, Flaw::Rough),
        (better_worth.height - worth.height, Flaw::TooHigh),
        (SMALLEST_NAMED_GAP, Flaw::Awkward),
    ];
    gaps.into_iter().max_by_key(|(gap, _)| *gap).map_or(Flaw::Awkward, |(_, flaw)| flaw)
}
