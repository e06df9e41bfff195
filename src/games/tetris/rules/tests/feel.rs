//! What version 2 changes, each beside version 1.

use super::*;

const ONE_ROW: &str = "board=###....### queue=I,T,O,L";

fn tuned(mode: &str, options: &str, tuning: &str) -> Tetris {
    let mut game = game(mode, options);
    game.apply(Seat::FIRST, format!("tune {tuning}").parse().unwrap()).unwrap();
    game
}

#[test]
fn presses_during_a_flash_are_made_in_order_on_the_pieces_after_it() {
    let keys = "hard cw wall-left hard wall-right hard left 150";
    assert_eq!(stack(&played("classic@1", ONE_ROW, keys)), "");
    let game = played("classic@2", ONE_ROW, keys);
    assert_eq!(stack(&game), "#........./##......##/#.......##");
    assert_eq!((cells(&game)[0], score(&game)), ((2, 18), 100));
}

#[test]
fn kept_presses_wait_again_through_a_flash_that_they_cause() {
    let options = format!("board={} queue=I,I,O", rows("###....###", 2));
    let mut game = played("items@2", &options, "hard hard wall-left hard 299");
    assert_eq!((game.field().tally.lines, game.field().falling()), (1, None));
    play(&mut game, "1");
    assert_eq!(stack(&game), "##......../##........");
}

#[test]
fn a_key_that_is_only_held_through_a_flash_is_not_kept() {
    let mut game = game("classic@2", "board=....###### queue=I,O");
    play(&mut game, "+left 300 hard 140 -left 10");
    assert_eq!(cells(&game)[0], (4, 18));
}

#[test]
fn a_drop_during_a_flash_lands_where_the_held_key_had_the_piece() {
    let mut game = tuned("classic@2", ONE_ROW, "50 0 0");
    play(&mut game, "hard 10 +left 60 cw hard -left 80");
    assert_eq!(stack(&game), "#........./##......../#.........");
}

#[test]
fn races_and_versus_have_no_clear_delay() {
    for (mode, delay) in
        [("items", 150), ("classic", 150), ("marathon", 150), ("sprint", 0), ("ultra", 0), ("versus", 0)]
    {
        let mut game = played(&format!("{mode}@2"), ONE_ROW, "hard");
        while game.field().falling().is_none() {
            play(&mut game, "1");
        }
        assert_eq!((game.now(), game.field().tally.lines), (delay, 1), "{mode}");
    }
}

#[test]
fn restarts_refill_on_a_new_lowest_row() {
    let spent_then_lower = "floor left right*1 left right left right left right left right left right left right left \
        wall-right floor 400 left 400";
    let options = "board=######.... queue=O";
    assert_eq!(played("classic@1", options, spent_then_lower).field().tally.placed, 1);
    assert_eq!(played("classic@2", options, spent_then_lower).field().tally.placed, 0);
}

#[test]
fn gravity_starts_afresh_off_a_ledge() {
    let row_after =
        |mode, wait| cells(&played(mode, "board=######.... queue=O", &format!("900 floor wall-right {wait}")))[0].1;
    assert_eq!([row_after("classic@1", 100), row_after("classic@2", 999), row_after("classic@2", 1000)], [0, 1, 0]);
}

#[test]
fn stepping_on_and_off_a_ledge_cannot_stop_gravity_for_good() {
    let game = played("classic@2", "board=#####..... queue=O", &format!("floor {}", "right 900 left ".repeat(20)));
    assert!(game.field().tally.placed > 0);
}

#[test]
fn a_repeat_of_0_is_instant_after_a_turn_and_a_spawn() {
    let keys = "+left 105 cw hard hard";
    let [first, second] = ["sprint@1", "sprint@2"].map(|mode| {
        let mut game = tuned(mode, "queue=I,O", "100 0 0");
        play(&mut game, keys);
        stack(&game)
    });
    assert_eq!(first, "..#......./..#......./..#.##..../..#.##....");
    assert_eq!(second, "##......../##......../#........./#........./#........./#.........");
}

#[test]
fn instant_keys_tuck_together_and_need_no_clock() {
    let mut game = tuned("sprint@2", "queue=O board=##......../........../..........", "0 0 0");
    play(&mut game, "+soft +left");
    assert_eq!((cells(&game)[0], game.due()), ((0, 0), Some(500)));
}
