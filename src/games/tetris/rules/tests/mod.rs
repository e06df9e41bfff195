mod digging;
mod drills;
mod feel;
mod items;
mod modes;
mod movement;
mod properties;
mod puzzles;
mod rounds;
mod stats;
mod training;

use super::*;
use crate::{core::Setup, interface::FromSetup};

/// Starts a game from options written as `name=value name=value`, under the mode's first rules or those after an `@`.
fn game(mode: &str, options: &str) -> Tetris {
    Tetris::start(&setup(mode, options)).unwrap()
}

fn setup(mode: &str, options: &str) -> Setup {
    let pairs = options.split_whitespace().map(|pair| pair.split_once('=').unwrap());
    let first = || Tetris::PRESETS.iter().find(|preset| preset.mode == mode).unwrap().version;
    let (mode, rules) =
        mode.split_once('@').map_or_else(|| (mode, first()), |(mode, rules)| (mode, rules.parse().unwrap()));
    let mut setup = Setup { rules, ..Setup::new("tetris", mode, 1) };
    for (name, value) in pairs {
        match name {
            "players" => setup.seating.names = value.split(',').map(String::from).collect(),
            _ => setup = setup.with(name, value),
        }
    }
    setup
}

impl Tetris {
    fn field(&self) -> &Field {
        self.field_of(Seat::FIRST)
    }

    fn rival_field(&self) -> &Field {
        self.field_of(second())
    }

    fn ending(&self) -> Option<Ending> {
        self.ending_of(Seat::FIRST)
    }
}

fn second() -> Seat {
    Seat::numbered(2).unwrap()
}

/// Plays actions, `left*3` for several and `2:left` for the second seat, and numbers as waits.
fn play(game: &mut Tetris, script: &str) -> Vec<Event> {
    let mut events = Vec::new();
    for word in script.split_whitespace() {
        let (word, times) = word.split_once('*').map_or((word, 1), |(word, times)| (word, times.parse().unwrap()));
        let (seat, word) = word
            .split_once(':')
            .map_or((Seat::FIRST, word), |(seat, word)| (Seat::numbered(seat.parse().unwrap()).unwrap(), word));
        for _ in 0..times {
            events.extend(match word.parse::<Millis>() {
                _ if game.seats() > 2 && game.is_over() => Vec::new(),
                Ok(wait) => game.advance(game.now() + wait),
                Err(_) => game.apply(seat, word.parse().unwrap()).unwrap(),
            });
        }
    }
    events
}

fn played(mode: &str, options: &str, script: &str) -> Tetris {
    let mut game = game(mode, options);
    play(&mut game, script);
    game
}

fn rows(row: &str, count: usize) -> String {
    vec![row; count].join("/")
}

fn stack(game: &Tetris) -> String {
    game.field().board.letters().into_iter().skip_while(|row| row == "..........").collect::<Vec<_>>().join("/")
}

fn cells(game: &Tetris) -> Vec<Point> {
    let mut cells: Vec<Point> = game.field().falling().unwrap().cells().collect();
    cells.sort();
    cells
}

fn score(game: &Tetris) -> u64 {
    game.field().tally.score
}
