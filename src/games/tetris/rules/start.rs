//! The parameters of a game: a preset's rules, as its options have changed them.

use std::sync::Arc;

use super::{Board, Difficulty, Goal, Gravity, Items, Opposition, Piece, Rules, puzzle, write_queue};
use crate::core::{Chance, Seat, Seating, Setup, SetupError};

pub const MOST_SEATS: usize = 6;
const DAILY_PUZZLE_STREAM: u64 = 4;

/// Everything that a field starts from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub rules: Rules,
    pub seed: u64,
    pub difficulty: Difficulty,
    pub opposition: Opposition,
    pub engine_name: Option<String>,
    own_seat: Seat,
    pub has_items: bool,
    pub rounds_to_win: u32,
    pub lines: u32,
    pub board: Board,
    pub queue: Arc<[Piece]>,
    pub hold: Option<Piece>,
    /// The fumen that the board came from, if it has several pages, and the number of that page.
    pub pages: Option<(Arc<str>, usize)>,
    /// What else must match for two results in this mode to compete.
    pub division: Vec<String>,
}

impl Start {
    /// In puzzle mode, picks the first puzzle, or a random one in a daily game. An option may replace it.
    pub fn new(rules: Rules, seed: u64, is_daily: bool, seating: &Seating) -> Self {
        let people = if rules.is_on_one_keyboard { rules.seats } else { seating.people() };
        let mut start = Self {
            rules,
            seed,
            difficulty: Difficulty::default(),
            opposition: Opposition::new(people),
            engine_name: None,
            own_seat: seating.own,
            has_items: rules.items == Items::Always,
            rounds_to_win: 1,
            lines: 0,
            board: Board::default(),
            queue: Arc::default(),
            hold: None,
            pages: None,
            division: Vec::new(),
        };
        if matches!(rules.goal, Goal::Puzzle(_)) {
            let count = puzzle::all().count() as u32;
            let index = if is_daily { Chance::new(seed, DAILY_PUZZLE_STREAM).below(count) } else { 0 };
            start.set_puzzle(index as usize + 1);
        }
        start
    }

    /// `number` counts from 1.
    pub fn set_puzzle(&mut self, number: usize) {
        let Some((_, puzzle)) = puzzle::all().nth(number - 1) else { return };
        self.rules.goal = Goal::Puzzle(Some(puzzle));
        self.board = puzzle.board.cells;
        self.queue = puzzle.queue.as_slice().into();
        self.division = vec![format!("puzzle-{number}")];
    }

    /// Refuses options that are each allowed, but do not go together.
    pub fn check(&self) -> Result<(), SetupError> {
        if self.opposition.pace().is_some() && self.opposition.people == 1 && self.own_seat != Seat::FIRST {
            let allowed = "a computer that keeps a pace has the second seat";
            return Err(SetupError::new("seat", self.own_seat.number(), allowed));
        }
        if self.opposition.is_engine { self.check_for_an_engine() } else { Ok(()) }
    }

    fn check_for_an_engine(&self) -> Result<(), SetupError> {
        const NO_ITEMS: &str = "an engine knows no item blocks";
        let has_an_item = |pieces: &[Piece]| pieces.iter().any(|piece| piece.item().is_some());
        if self.rules.seats > 2 {
            Err(SetupError::new(Setup::SEATS, self.rules.seats, "an engine plays only with 2 seats"))
        } else if self.has_items {
            Err(SetupError::new("items", "on", NO_ITEMS))
        } else if has_an_item(&self.queue) {
            Err(SetupError::new("queue", write_queue(&self.queue), NO_ITEMS))
        } else if has_an_item(self.hold.as_slice()) {
            Err(SetupError::new("hold", write_queue(self.hold.as_slice()), NO_ITEMS))
        } else {
            Ok(())
        }
    }

    /// One seat's start. A bot with a fixed pace has no gravity, which would otherwise hurry it.
    pub fn of(&self, seat: Seat) -> Self {
        let mut start = self.clone();
        if seat.index() >= self.opposition.people && self.opposition.pace().is_some() {
            start.rules.gravity = Gravity::Off;
            start.rules.has_an_engines_top = self.opposition.is_engine;
        }
        start
    }
}
