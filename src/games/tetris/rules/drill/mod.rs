//! The drills. Each sets one task after another, judges every placement, and keeps a streak.

mod combo;
pub mod opener;
mod perfect_clear;
mod shapes;

use self::opener::{Opener, Shape};
pub use self::shapes::OPENERS;
use super::{
    Board, Falling, Kind, Landing, Point, Spin,
    solver::{self, Gaps, Rotations},
};
use crate::core::Chance;

const STREAM: u64 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillKind {
    Finesse,
    PerfectClear,
    Combo,
    Opener(&'static Opener),
}

/// How the tasks so far have gone. A task counts once: as a miss at its first wrong piece, or else as a success.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub tries: u32,
    pub successes: u32,
    pub streak: u32,
    pub best_streak: u32,
}

/// Why a piece was wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Miss {
    OffTarget,
    Fault,
    OffShape,
    /// The T is in its place, but got there with no spin or before its rows were ready.
    NoSpin,
    /// The piece is in its place, but the rest of the shape cannot be built after it.
    TooEarly,
    NoPerfectClear,
    NoClear,
}

/// What the drill says about the last piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Done,
    Missed(Miss, Landing),
}

/// What the field does after a piece.
pub enum Next {
    GoOn,
    GiveBack,
    NewTask,
}

/// A new task's board. A task with no pieces of its own takes them from the usual bags.
pub struct Deal {
    pub board: Board,
    pub pieces: Option<Vec<Kind>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    pub kind: DrillKind,
    pub score: Score,
    /// The finesse drill's score for each tetromino.
    pub by_piece: [Score; 7],
    pub news: Option<News>,
    /// Whether the player wants an opener's shape to show.
    pub wants_the_shape: bool,
    /// Whether this task has had a miss.
    has_missed: bool,
    /// Placements that finish the task, each on the board that the one before leaves.
    way: Vec<Falling>,
    /// The shapes that the opener can still become. The way builds the first.
    shapes: Vec<Shape>,
    /// The rows that the perfect clear has yet to clear.
    rows: u32,
    chance: Chance,
}

impl DrillKind {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Finesse, Self::PerfectClear, Self::Combo].into_iter().chain(OPENERS.iter().map(Self::Opener))
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Finesse => "finesse",
            Self::PerfectClear => "perfect-clear",
            Self::Combo => "combo",
            Self::Opener(opener) => opener.id,
        }
    }
}

impl Score {
    fn count(&mut self, is_a_success: bool) {
        self.tries += 1;
        if is_a_success {
            self.successes += 1;
            self.streak += 1;
            self.best_streak = self.best_streak.max(self.streak);
        } else {
            self.streak = 0;
        }
    }

    /// The share of the tries that succeeded, rounded down.
    pub fn percent(self) -> Option<u32> {
        (100 * self.successes).checked_div(self.tries)
    }
}

impl Drill {
    pub fn new(kind: DrillKind, seed: u64) -> Self {
        Self {
            kind,
            score: Score::default(),
            by_piece: Default::default(),
            news: None,
            wants_the_shape: true,
            has_missed: false,
            way: Vec::new(),
            shapes: Vec::new(),
            rows: 0,
            chance: Chance::new(seed, STREAM),
        }
    }

    /// Sets the next task. `pieces` are the held piece, if any, and then those that the usual bags will deal.
    pub fn deal(&mut self, pieces: &[Kind]) -> Deal {
        self.has_missed = false;
        match self.kind {
            DrillKind::Finesse => {
                self.way = vec![self.target_for(pieces[0])];
                Deal { board: Board::default(), pieces: None }
            }
            DrillKind::Combo => Deal { board: combo::well_for(pieces), pieces: None },
            DrillKind::PerfectClear => {
                let (board, pieces, way) = perfect_clear::deal(self.score.streak, &mut self.chance);
                self.way = way;
                self.rows = perfect_clear::ROWS;
                Deal { board, pieces: Some(pieces) }
            }
            DrillKind::Opener(opener) => {
                let (shapes, pieces) = opener.deal(&mut self.chance);
                self.keep_buildable(shapes, &Board::default(), &pieces, Rotations::Quarters);
                Deal { board: Board::default(), pieces: Some(pieces) }
            }
        }
    }

    fn target_for(&mut self, kind: Kind) -> Falling {
        let mut targets = Vec::new();
        let floor = Gaps::under(&Board::default(), 4);
        solver::locks(floor, kind, Rotations::Quarters, |_| true, |lock, _| targets.push(lock.piece()));
        targets[self.chance.below(targets.len() as u32) as usize]
    }

    /// Judges a piece that has cleared `rows` rows and left `board`. `pieces` are the held one and those to come.
    pub fn judge(&mut self, landing: Landing, rows: u32, board: &mut Board, pieces: &[Kind]) -> Next {
        let verdict = match self.kind {
            DrillKind::Finesse => self.judge_finesse(landing),
            DrillKind::PerfectClear => self.judge_perfect_clear(landing.piece, rows, board, pieces),
            DrillKind::Opener(_) => self.judge_opener(landing, rows, board, pieces),
            DrillKind::Combo => return self.judge_combo(landing, rows, board),
        };
        if let Err(miss) = verdict {
            self.count(News::Missed(miss, landing), landing);
            self.has_missed = true;
            return Next::GiveBack;
        }
        if !self.way.is_empty() {
            self.news = None;
            return Next::GoOn;
        }
        self.count(News::Done, landing);
        Next::NewTask
    }

    fn count(&mut self, news: News, landing: Landing) {
        let is_done = news == News::Done;
        // A task that is finished after a miss has been counted already, and earns no praise.
        self.news = if self.has_missed && is_done { None } else { Some(news) };
        if !self.has_missed {
            self.score.count(is_done);
            self.by_piece[landing.piece.piece.kind as usize].count(is_done);
        }
    }

    fn judge_finesse(&mut self, landing: Landing) -> Result<(), Miss> {
        if !self.way[0].fills_the_cells_of(landing.piece) {
            return Err(Miss::OffTarget);
        }
        if landing.shorter.is_some() {
            return Err(Miss::Fault);
        }
        self.way.clear();
        Ok(())
    }

    fn judge_combo(&mut self, landing: Landing, rows: u32, board: &mut Board) -> Next {
        if rows == 0 {
            self.count(News::Missed(Miss::NoClear, landing), landing);
            return Next::NewTask;
        }
        self.count(News::Done, landing);
        combo::raise_the_walls(board);
        Next::GoOn
    }

    fn judge_perfect_clear(&mut self, landed: Falling, rows: u32, board: &Board, pieces: &[Kind]) -> Result<(), Miss> {
        if board.stack().is_empty() {
            self.way.clear();
        } else if self.way[0].fills_the_cells_of(landed) {
            self.way.remove(0);
        } else {
            self.way = perfect_clear::way(board, pieces, self.rows - rows).ok_or(Miss::NoPerfectClear)?;
        }
        self.rows -= rows;
        Ok(())
    }

    fn judge_opener(&mut self, landing: Landing, rows: u32, board: &Board, pieces: &[Kind]) -> Result<(), Miss> {
        let spun_rows = if landing.spin == Spin::None { 0 } else { rows };
        let needed: Vec<(&Shape, u32)> =
            self.shapes.iter().filter_map(|shape| Some((shape, shape.spin_needed_at(landing.piece)?))).collect();
        if needed.is_empty() {
            return Err(Miss::OffShape);
        }
        let met = needed.into_iter().filter(|(_, needed_rows)| *needed_rows == spun_rows);
        let shapes: Vec<Shape> = met.map(|(shape, _)| shape.after(landing.piece)).collect();
        if shapes.is_empty() {
            return Err(Miss::NoSpin);
        }
        let mut all_rotations = [Rotations::Quarters, Rotations::QuartersAndHalves].into_iter();
        if all_rotations.any(|rotations| self.keep_buildable(shapes.clone(), board, pieces, rotations)) {
            Ok(())
        } else {
            Err(Miss::TooEarly)
        }
    }

    /// Keeps the shapes that can be built, and a way to build the first. With none, it changes nothing and is false.
    fn keep_buildable(&mut self, shapes: Vec<Shape>, board: &Board, pieces: &[Kind], rotations: Rotations) -> bool {
        let with_a_way = |shape: Shape| Some((shape.way(board, pieces, rotations)?, shape));
        let (ways, shapes): (Vec<_>, Vec<_>) = shapes.into_iter().filter_map(with_a_way).unzip();
        let Some(way) = ways.into_iter().next() else { return false };
        self.way = way;
        self.shapes = shapes;
        true
    }

    /// A right placement. `pieces` are the held one, the falling one and those to come.
    pub fn next_placement(&self, board: &Board, pieces: &[Kind]) -> Option<Falling> {
        if self.kind == DrillKind::Combo { combo::best_placement(board, pieces) } else { self.way.first().copied() }
    }

    /// The placement that the field marks: the finesse drill's target, or the next one after a miss.
    pub fn target(&self) -> Option<Falling> {
        let has_just_missed = self.has_missed && self.news.is_some();
        if self.kind == DrillKind::Finesse || has_just_missed { self.way.first().copied() } else { None }
    }

    pub fn is_mirrored(&self) -> bool {
        self.shapes.first().is_some_and(|shape| shape.is_mirrored)
    }

    /// The cells that show where the rest of the task's pieces go.
    pub fn guide(&self, board: &Board) -> Vec<(Point, Kind)> {
        match self.kind {
            DrillKind::Opener(_) if self.wants_the_shape || self.has_missed => self.shapes[0].guide(),
            DrillKind::PerfectClear if self.has_missed => perfect_clear::guide(board, &self.way),
            _ => Vec::new(),
        }
    }

    /// The tetrominoes that have been missed, the worst first.
    pub fn weak_pieces(&self) -> Vec<Kind> {
        let score = |kind: &Kind| self.by_piece[*kind as usize];
        let mut weak: Vec<Kind> =
            Kind::TETROMINOES.into_iter().filter(|kind| score(kind).successes < score(kind).tries).collect();
        weak.sort_by_key(|kind| score(kind).percent());
        weak
    }
}
