//! The rules of Tetris. A game is one field, or two that send each other garbage.

mod action;
mod board;
mod dealer;
mod field;
mod garbage;
mod lock;
mod mode;
mod piece;
mod repeat;
pub mod rotation;
mod score;
#[cfg(test)]
mod tests;

pub use action::{Action, Input, Step};
pub use board::{Board, Cleared, FULL_ROW, Tile, VISIBLE_ROWS, WIDTH};
use dealer::Dealer;
pub use field::{Effect, Ending, Field, Phase};
use garbage::Garbage;
use lock::LockDelay;
pub use mode::{Difficulty, Mode};
pub use piece::{Falling, Kind, Mark, Piece, Point};
pub use repeat::Handling;
use repeat::Repeat;
pub use rotation::Spin;
pub use score::{Award, Cause, Feats, Tally};

use crate::engine::{Game, Millis, Outcome, Setup, SetupError, earliest, list, named, nickname, number};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("only versus has a second field")]
    NoSuchSide,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rival {
    Computer(Difficulty),
    Person(String),
}

#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
enum Switch {
    Off,
    On,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tetris {
    pub mode: Mode,
    pub rival: Option<Rival>,
    /// The nickname on this side of a match between people.
    pub player: Option<String>,
    /// When the other side last acted.
    pub rival_acted: Millis,
    /// Whose result this is. Two people play the same match, each from their own seat.
    pub seat: usize,
    items: bool,
    fields: Vec<Field>,
    now: Millis,
}

impl Tetris {
    pub fn field(&self) -> &Field {
        &self.fields[self.seat]
    }

    pub fn rival_field(&self) -> Option<&Field> {
        self.fields.get(1 - self.seat)
    }

    pub fn action(&self, input: Input) -> Action {
        Action { side: self.seat, input }
    }

    pub fn ending(&self) -> Option<Ending> {
        let rival_is_out = self.rival_field().is_some_and(|field| field.ending().is_some());
        let time_is_up = self.mode.time_limit() == Some(self.now);
        self.field().ending().or((rival_is_out || time_is_up).then_some(Ending::Finished))
    }

    fn exchange_garbage(&mut self) {
        if let [first, second] = &mut self.fields[..] {
            first.garbage.deliver(&mut second.garbage);
            second.garbage.deliver(&mut first.garbage);
        }
    }

    fn division(&self) -> String {
        let opposition = match &self.rival {
            Some(Rival::Computer(strength)) => strength.into(),
            Some(Rival::Person(_)) => "duel",
            None if self.mode.has_difficulty() => self.field().tally.difficulty.into(),
            None => "",
        };
        if self.rival.is_some() && self.items { format!("{opposition}+items") } else { opposition.into() }
    }
}

fn read_field(setup: &Setup, mode: Mode, difficulty: Difficulty, items: bool) -> Result<Field, SetupError> {
    let most_lines = mode.line_goal().map_or(1_000_000, |goal| goal - 1);
    let lines = setup.option("lines", |text| number(text, 0..=most_lines))?.unwrap_or(0);
    let board = setup.option("board", str::parse)?.unwrap_or_default();
    let queue = setup.option("queue", |text| list(text, str::parse))?.unwrap_or_default();
    let tally = Tally::new(mode, if mode.has_difficulty() { difficulty } else { Difficulty::Normal }, lines);
    Ok(Field::new(board, Dealer::new(setup.seed, items, &queue), tally, Garbage::new(setup.seed)))
}

impl Game for Tetris {
    type Action = Action;
    type Refusal = Refusal;

    fn start(setup: &Setup) -> Result<Self, SetupError> {
        let mode = setup.mode()?;
        let versus = mode == Mode::Versus;
        let difficulty = setup.option("difficulty", named)?.unwrap_or_default();
        let wants_items = setup.option("items", |text| match named(text)? {
            switch if versus => Ok(switch),
            _ => Err("it belongs to --mode versus; alone, use --mode items or --mode classic".to_string()),
        })?;
        let items = mode == Mode::Items || wants_items == Some(Switch::On);
        let sides = 1 + usize::from(versus);
        let person = setup.option("rival", nickname::check)?.map(Rival::Person);
        Ok(Self {
            mode,
            rival: versus.then(|| person.unwrap_or(Rival::Computer(difficulty))),
            player: setup.option("player", nickname::check)?,
            rival_acted: 0,
            seat: setup.option("seat", |text| number(text, 1..=sides))?.unwrap_or(1) - 1,
            items,
            fields: vec![read_field(setup, mode, difficulty, items)?; sides],
            now: 0,
        })
    }

    fn now(&self) -> Millis {
        self.now
    }

    fn due(&self) -> Option<Millis> {
        let due = earliest(self.fields.iter().map(Field::due).chain([self.mode.time_limit()]));
        due.filter(|_| self.ending().is_none())
    }

    fn advance(&mut self, to: Millis) {
        while let Some(due) = self.due().filter(|_| self.now < to) {
            self.now = due.min(to);
            self.fields.iter_mut().for_each(|field| field.tick(due.min(to)));
            self.exchange_garbage();
        }
    }

    fn apply(&mut self, Action { side, input }: Action) -> Result<(), Refusal> {
        if self.ending().is_some() {
            return Err(Refusal::Over);
        }
        self.fields.get_mut(side).ok_or(Refusal::NoSuchSide)?.apply(input);
        if side != self.seat {
            self.rival_acted = self.now;
        }
        self.exchange_garbage();
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        let ending = self.ending()?;
        let won = ending == Ending::Finished;
        let Field { tally, garbage, .. } = self.field();
        let (lines, pieces, time) =
            (("lines", tally.lines.into()), ("pieces", tally.placed.into()), ("time_ms", self.now));
        // Any finish beats any failure, and the quicker finish is the better.
        let race = |progress: u32| if won { i64::MAX / 2 - self.now as i64 } else { progress.into() };
        let (score, rank, details) = match self.mode {
            Mode::Sprint => (self.now, race(tally.lines), vec![lines, pieces]),
            // A forfeit can come at once, so it stands below every win that was played for.
            Mode::Versus if self.rival_field().and_then(Field::ending) == Some(Ending::GaveUp) => {
                (garbage.sent.into(), u32::MAX.into(), vec![time, lines, pieces])
            }
            Mode::Versus => (garbage.sent.into(), race(garbage.sent), vec![time, lines, pieces]),
            _ => (tally.score, tally.score as i64, vec![lines, time, ("level", tally.level().into()), pieces]),
        };
        Some(Outcome { ending: ending.into(), won, score, rank, division: self.division(), details })
    }
}
