use super::*;
use crate::interface::FromSetup;

/// What the clears paid, without the drops.
fn paid(mode: &str, options: &str, script: &str) -> Vec<u64> {
    let points = |event: Event| match event.kind {
        FieldEvent::Paid(award) => Some(award.points),
        _ => None,
    };
    play(&mut game(mode, options), script).into_iter().filter_map(points).collect()
}

#[test]
fn sprint_finishes_at_40_lines_and_ranks_by_time() {
    let finish = |wait| {
        played("sprint", "queue=I lines=39 board=###....###", &format!("{wait} hard 999")).outcome(Seat::FIRST).unwrap()
    };
    assert_eq!((finish(100).ending, finish(100).score), ("finished", 250));
    assert!(finish(100).rank > finish(101).rank);
    assert!(finish(900).rank > played("sprint", "lines=39", "give-up").outcome(Seat::FIRST).unwrap().rank);
}

#[test]
fn ultra_stops_at_two_minutes() {
    let game = played("ultra", "queue=O,O,O", "left*4 hard left*4 20000 right*4 500000");
    assert_eq!((game.ending(), game.now()), (Some(Ending::Finished), 120_000));
}

#[test]
fn marathon_speeds_up_and_finishes_at_150_lines() {
    assert_eq!(cells(&played("marathon", "queue=I lines=140", "70"))[0].1, 8);
    let last_row = "queue=I lines=149 board=#........./###....###";
    assert_eq!(played("marathon", last_row, "hard 150").ending(), Some(Ending::Finished));
    assert_eq!(paid("marathon", last_row, "hard 150"), [1500]);
}

#[test]
fn drops_pay_only_in_modern_scoring() {
    assert_eq!(score(&played("ultra", "queue=I", "soft*3 hard")), 3 + 2 * 15);
    assert_eq!(score(&played("classic", "queue=I", "soft*3 hard")), 0);
}

#[test]
fn t_spins() {
    let slot = "queue=T board=####....../###...####/####.#####";
    assert_eq!(paid("ultra", slot, "cw soft*20 cw hard 150"), [1200]);
    assert_eq!(paid("classic", slot, "cw soft*20 cw hard 150"), [300]);
    assert_eq!(paid("ultra", "queue=T board=.#########", "left*3 soft*20 cw hard 150"), [200]);
    assert_eq!(paid("ultra", "queue=T board=.########.", "left*3 soft*20 cw hard"), [100]);
    assert_eq!(paid("ultra", "queue=T board=.#########", "cw left*4 hard 150"), [100]);
    let triple = "queue=T board=##......../#........./#.########/#..#######/#.########";
    assert_eq!(paid("ultra", triple, "soft*20 left*2 cw hard 150"), [1600]);
}

#[test]
fn back_to_back_combo_and_perfect_clear_add_up() {
    let options = format!("queue=I,I board={}", rows("#####.####", 8));
    assert_eq!(paid("ultra", &options, "cw hard 150 cw hard 150"), [800, 1200 + 50 + 3200]);
}

#[test]
fn a_piece_that_clears_nothing_breaks_a_combo_but_not_back_to_back() {
    let options = format!("queue=I,O,I board={}", rows("#####.####", 8));
    assert_eq!(paid("ultra", &options, "cw hard 150 left*4 hard cw hard 150"), [800, 1200]);
}

fn versus_after_a_four() -> Tetris {
    played("versus", &format!("queue=I,O,O board={}", rows("#####.####", 5)), "cw hard 150")
}

#[test]
fn both_sides_get_the_same_pieces() {
    let game = game("versus", "items=on");
    assert_eq!(game.field(), game.rival_field());
}

#[test]
fn garbage_waits_then_rises_under_a_piece_that_clears_nothing() {
    let mut game = versus_after_a_four();
    assert_eq!(game.rival_field().garbage.waiting(), 4);
    play(&mut game, "2:hard");
    let rival = game.rival_field();
    assert_eq!((rival.garbage.waiting(), rival.board.stack().len()), (0, 10));
    assert!(rival.board.stack()[..4].iter().all(|row| row.count_ones() == 9 && *row == rival.board.stack()[0]));
}

#[test]
fn a_clear_cancels_waiting_garbage() {
    let mut game = versus_after_a_four();
    play(&mut game, "2:cw 2:hard 150");
    assert_eq!([game.field(), game.rival_field()].map(|field| field.garbage.waiting()), [0, 0]);
}

#[test]
fn each_seat_has_its_own_result() {
    let game = played("versus", "", "2:give-up");
    assert_eq!([Seat::FIRST, second()].map(|seat| game.outcome(seat).unwrap().ending), ["finished", "gave_up"]);
}

#[test]
fn a_sprint_has_four_lengths_and_the_usual_one_keeps_its_board() {
    for (goal, division) in [(20, vec!["lines-20"]), (40, vec![]), (1000, vec!["lines-1000"])] {
        let options = format!("goal={goal} lines={} board=###....### queue=I", goal - 1);
        let outcome = played("sprint@2", &options, "hard").outcome(Seat::FIRST).unwrap();
        assert!(outcome.won && outcome.division == division, "{outcome:?}");
    }
}

#[test]
fn a_marathon_stays_at_its_first_level_until_the_lines_catch_up() {
    let level = |lines| game("marathon", &format!("level=5 lines={lines}")).field().tally.level();
    assert_eq!([0, 49, 50].map(level), [5, 5, 6]);
    let game = played("marathon", "level=5 queue=I", "355 give-up");
    assert_eq!(game.outcome(Seat::FIRST).unwrap().division, ["level-5"]);
}

#[test]
fn an_option_says_what_it_takes() {
    for (mode, option, allowed) in [
        ("sprint", "goal=30", "use one of 20, 40, 100, 1000"),
        ("marathon", "level=16", "use a whole number from 1 to 15"),
    ] {
        let error = Tetris::start(&setup(mode, option)).unwrap_err();
        assert!(error.allowed.starts_with(allowed), "{error}");
    }
}

#[test]
fn a_queue_may_be_letters_alone() {
    let from_text = piece::read_queue("T,I,L,box,all,J,S:line:1");
    assert!(from_text.is_ok() && piece::read_queue("t iL, box,ALL,J,S:line:1") == from_text);
    assert!(piece::read_queue("TIX").unwrap_err().starts_with("'TIX' is not allowed"));
}
