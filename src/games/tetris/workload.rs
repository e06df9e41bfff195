//! An estimate of the work needed to replay a record, made without playing it.
//!
//! Gravity and held keys act with no recorded move, so a short record can ask for a step every millisecond for days.

use super::rules::{Action, Difficulty, Repeat, Rules, Step, Tetris};
use crate::{
    core::{Game, Millis, Seat, replay::Record},
    interface::FromSetup,
};

/// The most field updates that timers can cause in a record. Returns 0 for a set-up that cannot start.
pub fn timer_steps(record: &Record) -> u64 {
    let Ok(game) = Tetris::start(&record.setup) else { return 0 };
    // Moves are played even if they come after the time that the result claims.
    let length = record.clock.max(record.moves.last().map_or(0, |last| last.at));
    let of_seat = |seat| falls(&game.rules, length) + repeats(&game.rules, record, seat);
    let moments: u64 = Seat::all(game.seats()).map(of_seat).sum();
    // Every field takes a step whenever one of them does.
    moments.min(length) * game.seats() as u64 + searches(&game.rules, record)
}

/// A drill searches after each piece, which takes as long as very many steps.
fn searches(rules: &Rules, record: &Record) -> u64 {
    const STEPS_A_SEARCH: u64 = 1000;
    if rules.drill().is_none() {
        return 0;
    }
    STEPS_A_SEARCH
        * record.moves.iter().filter(|made| made.parts().1.parse() == Ok(Action::Tap(Step::Hard))).count() as u64
}

/// How many rows a piece falls in `time` at the top speed.
fn falls(rules: &Rules, time: Millis) -> u64 {
    rules.ms_per_row(Difficulty::Hard, rules.top_speed()).map_or(0, |row| time / row)
}

fn repeats(rules: &Rules, record: &Record, seat: Seat) -> u64 {
    let mut keys = Repeat::new(rules.feel.has_instant_repeats);
    let mut since = 0;
    let mut count = 0;
    for made in record.moves.iter().filter(|made| made.seat() == seat) {
        count += keys.repeats_within(made.at.saturating_sub(since));
        since = made.at;
        match made.parts().1.parse() {
            Ok(Action::Press(step) | Action::Carry(step)) => keys.press(step, made.at),
            Ok(Action::Release(step)) => keys.release(step, made.at),
            Ok(Action::Tune(handling)) => keys.tune(handling, made.at),
            _ => {}
        }
    }
    count + keys.repeats_within(record.clock.saturating_sub(since))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::{
        Move, Setup,
        replay::{Replay, check_timer_steps},
    };

    const HOUR: Millis = 3_600_000;

    fn record(header: &str, moves: &str, clock: Millis) -> Record {
        let lines = format!("game tetris,rules 2,seed 1,mode {header},{moves},result gave_up 0 {clock} end");
        Replay::parse(&format!("sampan-replay 1,{lines}").replace(',', "\n")).unwrap().record
    }

    #[test]
    fn gravity_and_held_keys_count_at_their_rates() {
        for (header, moves, steps) in [
            ("training", "0 left", 0),
            ("training,option gravity 15", "", 1000),
            ("training", "0 tune 0 10 5,0 +left,1000 +right,1000 +soft,2000 -soft", 700 + 200),
            ("training", "0 tune 0 0 0,0 +left,0 +soft", 0),
            ("training,option gravity 15", "0 tune 0 1 1,0 =left,0 +soft", 7000),
            ("training", "0 tune 0 1 1,0 +soft,9000 -soft", 9000),
            ("training", "0 hard", 0),
            ("two-player", "0 2:tune 0 1 1,0 2:+left", 2 * 7000),
        ] {
            assert_eq!(timer_steps(&record(header, moves, 7000)), steps, "{header}: {moves}");
        }
    }

    #[test]
    fn any_ten_hours_alone_are_within_the_limit_and_so_are_a_hundred_of_real_play() {
        let held = record("training,option gravity 15", "0 tune 0 1 1,0 +left,0 +soft", 10 * HOUR);
        // A slide to the wall every 400 ms, at the fastest repeat.
        let slide = |turn: Millis| [(400 * turn, "+left"), (400 * turn + 150, "-left")];
        let moves = [(0, "tune 100 1 1")].into_iter().chain((0..100 * HOUR / 400).flat_map(slide));
        let moves = moves.map(|(at, action)| Move { at, action: action.into() }).collect();
        let played =
            Record { setup: Setup { rules: 2, ..Setup::new("tetris", "classic", 1) }, moves, clock: 100 * HOUR };
        for record in [held, played] {
            assert_eq!(check_timer_steps(timer_steps(&record), &record), Ok(()));
        }
    }
}
