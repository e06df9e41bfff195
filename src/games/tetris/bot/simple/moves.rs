//! Where a piece can go with a player's moves: turn, slide, drop.

use crate::games::tetris::rules::{Board, Falling, Kind, Step, rotation};

const TURNS: [Option<Step>; 4] = [None, Some(Step::Cw), Some(Step::Flip), Some(Step::Ccw)];

#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub landed: Falling,
    quarters: u8,
    slide: i32,
}

impl Placement {
    pub fn steps(self) -> impl Iterator<Item = Step> {
        let side = if self.slide < 0 { Step::Left } else { Step::Right };
        let slides = std::iter::repeat_n(side, self.slide.unsigned_abs() as usize);
        TURNS[usize::from(self.quarters)].into_iter().chain(slides).chain([Step::Hard])
    }

    pub fn effort(self) -> i32 {
        i32::from(self.quarters > 0) + self.slide.abs()
    }

    /// The board once the piece has had its effect, and the rows that it cleared.
    pub fn result(self, mut board: Board) -> (Board, u32) {
        match self.landed.piece.kind {
            Kind::AllClear => board = Board::default(),
            Kind::Box => board.blast(self.landed.corner),
            Kind::Weight => {
                let mut weight = self.landed;
                while let Some(lower) = board.drill(weight) {
                    weight = lower;
                }
            }
            _ => board.settle(self.landed),
        }
        let rows = board.clear_full_rows().rows;
        (board, rows)
    }
}

pub fn placements(board: &Board, falling: Falling) -> impl Iterator<Item = Placement> {
    let distinct_facings = match falling.piece.kind {
        Kind::T | Kind::J | Kind::L => 4,
        Kind::I | Kind::S | Kind::Z => 2,
        _ => 1,
    };
    let turn = move |quarters| match quarters {
        0 => Some((0, falling)),
        _ => rotation::turned(board, falling, quarters).map(|(turned, _)| (quarters, turned)),
    };
    (0..distinct_facings).filter_map(turn).flat_map(move |(quarters, start)| {
        let along = move |step| std::iter::successors(Some(start), move |at| board.shifted(*at, (step, 0)));
        let place =
            move |at: Falling| Placement { landed: board.dropped(at), quarters, slide: at.corner.0 - start.corner.0 };
        along(-1).chain(along(1).skip(1)).map(place)
    })
}
