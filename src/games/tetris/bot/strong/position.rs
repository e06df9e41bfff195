//! What the strong player knows, which is what a person can see, and how a placement changes it.

use std::ops::RangeInclusive;

use super::{
    grid::{Grid, below, without},
    reach,
};
use crate::games::tetris::{
    bot::path::Placement,
    rules::{
        Cleared, Falling, Feats, Field, Goal, Kind, MOST_ROWS_A_PIECE, Mark, Momentum, Piece, Point, VISIBLE_ROWS,
        WIDTH, attack,
    },
};

#[derive(Clone, Debug)]
pub struct Position {
    pub stack: Stack,
    pub falling: Falling,
    pub can_hold: bool,
    /// The held piece, if any, and then the preview. Each turn plays the next of these, or the piece left over.
    pub queue: Vec<Piece>,
    pub search_rules: SearchRules,
}

/// The rules that differ between games and matter to the search.
#[derive(Clone, Debug)]
pub struct SearchRules {
    /// How far above its usual place a new piece may appear.
    pub entry: RangeInclusive<i32>,
    /// The turns that are allowed, in clockwise quarters.
    pub turns: &'static [u8],
    pub counts_feats: bool,
    pub is_digging: bool,
    /// The rows that are left to clear, or to dig, in a game that has a finish.
    pub rows_to_go: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stack {
    pub grid: Grid,
    pub momentum: Momentum,
    /// Bit masks of the rows that hold each kind of mark.
    pub line_marks: u32,
    pub double_marks: u32,
    /// A bit mask of the cheese rows.
    pub cheese: u32,
    pub incoming: u32,
    /// The garbage rows that have risen. Their holes are not known in advance, so they only lift the grid.
    pub risen: i32,
}

/// What one placement did.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clear {
    pub cleared: Cleared,
    pub feats: Feats,
    pub attack: u32,
    pub dug: u32,
    pub tops_out: bool,
}

impl Position {
    pub fn of(field: &Field) -> Option<Self> {
        let rules = &field.tally.rules;
        let rows_with = |mark: Mark| {
            let is_marked = |cell: Point| field.board.tile(cell).is_some_and(|tile| tile.mark == Some(mark));
            let rows = (0..field.board.stack().len() as i32).filter(|y| (0..WIDTH).any(|x| is_marked((x, *y))));
            rows.map(|y| 1 << y).sum()
        };
        let stack = Stack {
            grid: Grid::of(&field.board),
            momentum: field.tally.momentum,
            line_marks: rows_with(Mark::Line),
            double_marks: rows_with(Mark::Double),
            cheese: below(field.cheese.on_field as i32),
            incoming: field.garbage.waiting(),
            risen: 0,
        };
        let search_rules = SearchRules {
            entry: 0..=2,
            turns: &[1, 3, 2],
            counts_feats: rules.counts_feats && rules.race_length().is_none() && rules.goal != Goal::Survival,
            is_digging: matches!(rules.goal, Goal::Cheese(_) | Goal::Survival),
            rows_to_go: rules.race_length().map(|goal| goal.saturating_sub(field.progress())),
        };
        let queue = field.hold.into_iter().chain(field.dealer.preview()).collect();
        Some(Self { stack, falling: field.falling()?, can_hold: !field.hold_used, queue, search_rules })
    }

    /// The fewest holes that the falling piece, or the one that hold gives, can leave.
    pub fn fewest_holes_after_a_piece(&self) -> i32 {
        let other = self.queue.first().and_then(|piece| self.stack.entry(*piece, &self.search_rules));
        let mut placements = Vec::new();
        for start in [self.falling].into_iter().chain(other) {
            reach::placements(&self.stack.grid, start, self.search_rules.turns, &mut placements);
        }
        let holes_after = |placement: Placement| {
            let mut stack = self.stack;
            stack.place(placement, &self.search_rules);
            stack.grid.hole_count()
        };
        placements.into_iter().map(holes_after).min().unwrap_or(i32::MAX)
    }
}

impl Stack {
    /// Where a new piece appears, unless it has no room.
    pub fn entry(&self, piece: Piece, search_rules: &SearchRules) -> Option<Falling> {
        let spawned = piece.spawned();
        search_rules
            .entry
            .clone()
            .map(|up| spawned.moved((0, up - self.risen)))
            .find(|falling| self.grid.fits(*falling))
    }

    pub fn place(&mut self, Placement { landed, spin }: Placement, search_rules: &SearchRules) -> Clear {
        let is_above_the_field = self.put(landed);
        let full = self.grid.full_rows();
        if full == 0 {
            self.momentum.streak = 0;
            let rising = self.incoming.min(MOST_ROWS_A_PIECE);
            self.incoming -= rising;
            self.risen += rising as i32;
            return Clear { tops_out: is_above_the_field, ..Clear::default() };
        }
        let cleared = Cleared {
            rows: full.count_ones(),
            doubled: (full & self.double_marks).count_ones(),
            line_bonus: full & self.line_marks != 0,
        };
        let dug = (full & self.cheese).count_ones();
        self.grid.remove(full);
        for rows in [&mut self.line_marks, &mut self.double_marks, &mut self.cheese] {
            *rows = without(*rows, full);
        }
        let is_empty = self.grid.top() + self.risen == 0;
        let feats = if search_rules.counts_feats {
            self.momentum.feats(cleared.rows, spin, is_empty)
        } else {
            Feats::default()
        };
        let attack = attack(cleared, feats);
        self.incoming = self.incoming.saturating_sub(attack);
        Clear { cleared, feats, attack, dug, tops_out: false }
    }

    /// Applies a piece to the stack, and returns whether it locked wholly above the field.
    fn put(&mut self, landed: Falling) -> bool {
        match landed.piece.kind {
            Kind::AllClear => *self = Self { momentum: self.momentum, incoming: self.incoming, ..Self::default() },
            Kind::Box => self.grid.blast(landed.corner),
            Kind::Weight => self.grid.drill(landed),
            _ => {
                if let Some((mark, cell)) = landed.piece.mark {
                    let marks = if mark == Mark::Line { &mut self.line_marks } else { &mut self.double_marks };
                    *marks |= landed.cells().nth(cell.into()).map_or(0, |(_, y)| 1 << y);
                }
                return self.grid.settle(landed) + self.risen >= VISIBLE_ROWS;
            }
        }
        false
    }
}
