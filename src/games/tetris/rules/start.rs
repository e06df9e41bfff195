//! What a set-up's options make of a preset.

use std::sync::Arc;

use super::{Board, Difficulty, Goal, Gravity, Items, Opposition, Piece, Puzzle, Rules, piece::read_queue, puzzle};
use crate::core::{Chance, Lineup, Seat, Setup, SetupError, named, number};

const MOST_SEATS: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
enum Switch {
    Off,
    On,
}

/// All that a field begins from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub rules: Rules,
    pub seed: u64,
    pub difficulty: Difficulty,
    pub opposition: Opposition,
    pub has_items: bool,
    pub rounds_to_win: u32,
    pub lines: u32,
    pub board: Board,
    pub queue: Arc<[Piece]>,
    pub hold: Option<Piece>,
    /// What sets this contest apart from others in its mode.
    pub division: Vec<String>,
}

impl Start {
    pub fn read(preset: &Rules, setup: &Setup) -> Result<Self, SetupError> {
        setup.option("page", |_| Err::<(), &str>("a stored game holds the page's board, and not its number"))?;
        let rules = Rules { goal: read_goal(preset, setup)?, first_level: read_level(preset, setup)?, ..*preset };
        let rules = read_gravity(Rules { seats: read_seats(preset, setup)?, ..rules }, setup)?;
        let most_lines = rules.line_goal().map_or(1_000_000, |goal| goal - 1);
        let (difficulty, opposition) = read_challenge(&rules, setup)?;
        let start = Self {
            rules,
            seed: setup.seed,
            has_items: read_items(&rules, setup)?,
            difficulty,
            opposition,
            rounds_to_win: own_option(setup, ("first-to", "versus or --mode two-player"), rules.seats > 1, |text| {
                number(text, 1..=99)
            })?
            .unwrap_or(1),
            lines: setup.option("lines", |text| number(text, 0..=most_lines))?.unwrap_or(0),
            board: setup.option("board", str::parse)?.unwrap_or_default(),
            queue: setup.option("queue", read_queue)?.unwrap_or_default().into(),
            hold: setup.option("hold", |text| text.trim().parse())?,
            division: Vec::new(),
        };
        let start = Self { division: start.division(preset), ..start };
        if let Some(option) = start.source_of_items().filter(|_| opposition.is_engine) {
            setup.option(option, |_| Err::<(), &str>("an engine knows no item blocks"))?;
        }
        match read_puzzle(preset, setup)? {
            Some((number, puzzle)) => Ok(start.with_puzzle(number, puzzle)),
            None => Ok(start),
        }
    }

    /// Gravity would hurry a computer that keeps a pace, so its piece waits at the top.
    pub fn of(&self, seat: Seat) -> Self {
        let mut start = self.clone();
        if seat.index() >= self.opposition.people && self.opposition.pace().is_some() {
            start.rules.gravity = Gravity::Off;
            start.rules.has_an_engines_top = self.opposition.is_engine;
        }
        start
    }

    /// An option that brings any into the game.
    fn source_of_items(&self) -> Option<&'static str> {
        let is_item = |piece: &Piece| piece.item().is_some();
        let sources = [
            ("items", self.has_items),
            ("queue", self.queue.iter().any(is_item)),
            ("hold", self.hold.iter().any(is_item)),
        ];
        sources.into_iter().find_map(|(option, brings_items)| brings_items.then_some(option))
    }

    fn with_puzzle(self, number: usize, puzzle: &'static Puzzle) -> Self {
        Self {
            rules: Rules { goal: Goal::Puzzle(Some(puzzle)), ..self.rules },
            board: puzzle.board.cells,
            queue: puzzle.queue.as_slice().into(),
            division: vec![format!("puzzle-{number}")],
            ..self
        }
    }

    /// A mode's usual contest has none of the later parts, so that it keeps its board.
    fn division(&self, preset: &Rules) -> Vec<String> {
        let rules = &self.rules;
        let difficulty = rules.has_difficulty.then(|| <&str>::from(self.difficulty).into());
        let items = (rules.items == Items::Optional && self.has_items).then(|| "items".into());
        let goal = match rules.goal {
            Goal::Lines(lines) if rules.goal != preset.goal => Some(format!("lines-{lines}")),
            Goal::Cheese(rows) => Some(format!("rows-{rows}")),
            _ => None,
        };
        let level = (rules.first_level > 1).then(|| format!("level-{}", rules.first_level));
        let rounds = (self.rounds_to_win > 1).then(|| format!("first-to-{}", self.rounds_to_win));
        let pace = self.opposition.chosen_pace.map(|pace| format!("pace-{}", pace.per_second()));
        let seats = (rules.seats > preset.seats).then(|| format!("seats-{}", rules.seats));
        [difficulty, pace, seats, items, goal, level, rounds].into_iter().flatten().collect()
    }
}

/// Reads an option that only some modes take. `home` names them.
fn own_option<T>(
    setup: &Setup,
    (name, home): (&str, &str),
    is_taken: bool,
    parse: impl FnOnce(&str) -> Result<T, String>,
) -> Result<Option<T>, SetupError> {
    setup.option(name, |text| if is_taken { parse(text) } else { Err(format!("it belongs to --mode {home}")) })
}

/// One option names the difficulty of a game alone, and the computer's strength in versus.
fn read_challenge(rules: &Rules, setup: &Setup) -> Result<(Difficulty, Opposition), SetupError> {
    if rules.seats > 1 && !rules.is_on_one_keyboard {
        return Ok((Difficulty::default(), Opposition::read(setup)?));
    }
    own_option(setup, ("pace", "versus"), false, |_| Ok(()))?;
    let difficulty = setup.option("difficulty", named)?.filter(|_| rules.has_difficulty);
    Ok((difficulty.unwrap_or_default(), Opposition::none(rules.seats)))
}

fn read_seats(preset: &Rules, setup: &Setup) -> Result<usize, SetupError> {
    let has_rivals = preset.seats > 1 && !preset.is_on_one_keyboard;
    let most =
        if setup.options.contains_key(Lineup::ENGINE) || setup.options.contains_key("rival") { 2 } else { MOST_SEATS };
    let seats =
        own_option(setup, ("seats", "versus"), has_rivals, |text| number(text, 2..=most))?.unwrap_or(preset.seats);
    setup.option(Lineup::ROOM, |_| {
        (Lineup::people(setup) <= seats).then_some(()).ok_or("there are more players than seats")
    })?;
    Ok(seats)
}

fn read_items(rules: &Rules, setup: &Setup) -> Result<bool, SetupError> {
    let home = "versus; alone, use --mode items or --mode classic";
    let wanted = own_option(setup, ("items", home), rules.items == Items::Optional, named::<Switch>)?;
    Ok(rules.items == Items::Always || wanted == Some(Switch::On))
}

fn read_goal(preset: &Rules, setup: &Setup) -> Result<Goal, SetupError> {
    let sizes = preset.goal_sizes;
    let size = own_option(setup, ("goal", "sprint or --mode cheese"), !sizes.is_empty(), |text| {
        let allowed = || format!("use one of {}", sizes.iter().map(u32::to_string).collect::<Vec<_>>().join(", "));
        number(text, 0..=u32::MAX).ok().filter(|size| sizes.contains(size)).ok_or_else(allowed)
    })?;
    Ok(match (preset.goal, size) {
        (Goal::Lines(_), Some(lines)) => Goal::Lines(lines),
        (Goal::Cheese(_), Some(rows)) => Goal::Cheese(rows),
        (goal, _) => goal,
    })
}

fn read_level(preset: &Rules, setup: &Setup) -> Result<u32, SetupError> {
    let rises = preset.gravity == Gravity::ByLevel && preset.top_level > 1;
    Ok(own_option(setup, ("level", "marathon"), rises, |text| number(text, 1..=preset.top_level))?.unwrap_or(1))
}

/// A chosen gravity is that of a level of the marathon, and stays.
fn read_gravity(rules: Rules, setup: &Setup) -> Result<Rules, SetupError> {
    let level = own_option(setup, ("gravity", "training"), rules.goal == Goal::Practice, |text| {
        let is_none = text.trim().eq_ignore_ascii_case("none");
        if is_none { Ok(0) } else { number(text, 0..=15).map_err(|_| "use none, or a level from 1 to 15".into()) }
    })?;
    Ok(match level {
        Some(level @ 1..) => Rules { gravity: Gravity::ByLevel, first_level: level, top_level: level, ..rules },
        _ => rules,
    })
}

/// With none named it is the first, or in a daily game the one that the day draws.
fn read_puzzle(preset: &Rules, setup: &Setup) -> Result<Option<(usize, &'static Puzzle)>, SetupError> {
    let is_puzzle = matches!(preset.goal, Goal::Puzzle(_));
    let named = own_option(setup, ("puzzle", "puzzle"), is_puzzle, |text| number(text, 1..=puzzle::all().count()))?;
    if !is_puzzle {
        return Ok(None);
    }
    for name in ["lines", "board", "queue", "hold"] {
        own_option(setup, (name, "training; a puzzle has its own"), false, |_| Ok(()))?;
    }
    let drawn = setup.daily.map(|_| Chance::new(setup.seed, 4).below(puzzle::all().count() as u32) as usize + 1);
    let number = named.or(drawn).unwrap_or(1);
    Ok(puzzle::all().nth(number - 1).map(|(_, puzzle)| (number, puzzle)))
}
