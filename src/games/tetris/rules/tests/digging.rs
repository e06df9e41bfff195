use super::*;
use crate::{
    core::{Autoplay, Setup},
    interface::FromSetup,
};

fn holes(game: &Tetris) -> Vec<u32> {
    game.field().board.stack().iter().map(|row| (FULL_ROW & !row).trailing_zeros()).collect()
}

fn place_by_autoplay(game: &mut Tetris) {
    for action in game.advice(Seat::FIRST) {
        game.apply(Seat::FIRST, action).unwrap();
    }
}

#[test]
fn cheese_shows_ten_rows_with_no_two_holes_in_line() {
    for seed in 0..50 {
        let game = Tetris::start(&Setup { seed, ..setup("cheese", "goal=100") }).unwrap();
        assert!(game.field().board.stack().iter().all(|row| row.count_ones() == 9));
        assert!(holes(&game).len() == 10 && holes(&game).windows(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn a_cheese_race_ends_with_its_last_grey_row_and_no_other_row_counts() {
    for goal in [10, 18, 100] {
        let mut game = game("cheese", &format!("goal={goal}"));
        let grey_rows = |game: &Tetris| {
            let is_grey = |cell| game.field().board.tile(cell).is_some_and(|tile| tile.kind.is_none());
            (0..28).filter(|y| (0..WIDTH).any(|x| is_grey((x, *y)))).count() as u32
        };
        while !game.is_over() {
            assert!((1..=10.min(goal - game.field().cheese.dug)).contains(&grey_rows(&game)));
            place_by_autoplay(&mut game);
        }
        assert_eq!((game.ending(), game.field().cheese.dug, grey_rows(&game)), (Some(Ending::Finished), goal, 0));
        assert!(game.field().tally.lines > goal);
    }
}

#[test]
fn the_flood_rises_on_time_ever_faster_and_lifts_the_piece() {
    let mut game = played("survival", "queue=O", "3900 floor 99");
    assert_eq!((holes(&game).len(), cells(&game)[0]), (0, (4, 0)));
    play(&mut game, "1");
    assert_eq!((holes(&game).len(), cells(&game)[0]), (1, (4, 1)));
    assert_eq!(game.field().cheese.due, Some(4000 + 3902));
}

#[test]
fn survival_is_ranked_by_the_time_lasted_and_stalling_does_not_help() {
    let [idle, stalling] = [false, true].map(|stalls| {
        let mut game = game("survival", "");
        while !game.is_over() {
            game.apply(Seat::FIRST, Action::Tap(if stalls { Step::Cw } else { Step::Hard })).unwrap();
            game.advance(game.now() + 450);
        }
        game.outcome(Seat::FIRST).unwrap()
    });
    assert!(idle.rank < stalling.rank && stalling.score < 75_000, "{idle:?} {stalling:?}");
}
