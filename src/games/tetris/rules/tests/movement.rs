use super::*;
use crate::interface::FromSetup;

#[test]
fn pieces_appear_flat_side_down_on_row_18() {
    for (piece, expected) in [
        ("I", vec![(3, 18), (4, 18), (5, 18), (6, 18)]),
        ("O", vec![(4, 18), (4, 19), (5, 18), (5, 19)]),
        ("T", vec![(3, 18), (4, 18), (4, 19), (5, 18)]),
        ("S", vec![(3, 18), (4, 18), (4, 19), (5, 19)]),
        ("Z", vec![(3, 19), (4, 18), (4, 19), (5, 18)]),
        ("J", vec![(3, 18), (3, 19), (4, 18), (5, 18)]),
        ("L", vec![(3, 18), (4, 18), (5, 18), (5, 19)]),
        ("all", vec![(4, 18), (4, 19), (5, 18), (5, 19)]),
        ("box", vec![(4, 18)]),
        ("weight", vec![(3, 18), (4, 18), (4, 19), (5, 18), (5, 19), (6, 18)]),
    ] {
        assert_eq!(cells(&game("items", &format!("queue={piece}"))), expected, "{piece}");
    }
}

#[test]
fn a_blocked_piece_appears_higher_and_locking_up_there_ends_the_game() {
    let tower = |height| format!("queue=O board={}", rows("....#.....", height));
    assert_eq!(cells(&game("classic", &tower(19)))[0], (4, 19));
    assert_eq!(cells(&game("classic", &tower(20)))[0], (4, 20));
    assert_eq!(played("classic", &tower(20), "hard").ending(), Some(Ending::ToppedOut));
    let no_room = played("classic", &tower(19), "hard");
    assert_eq!((no_room.ending(), no_room.field().tally.dealt), (Some(Ending::ToppedOut), 2));
}

#[test]
fn gravity_follows_the_table() {
    for (difficulty, table) in [
        ("easy", [1200, 960, 780, 600, 420, 250, 120]),
        ("normal", [1000, 800, 650, 500, 350, 200, 100]),
        ("hard", [800, 640, 520, 400, 280, 160, 80]),
    ] {
        for (speed, ms) in table.into_iter().enumerate() {
            let mut game = game("classic", &format!("queue=I difficulty={difficulty} lines={}", speed * 5));
            game.advance(ms - 1);
            assert_eq!(cells(&game)[0].1, 18);
            game.advance(ms);
            assert_eq!(cells(&game)[0].1, 17);
        }
    }
}

#[test]
fn level_and_speed_round_down_and_stop() {
    let rules = game("items", "").rules;
    assert_eq!([0, 1, 2, 17, 18, 99].map(|lines| rules.level(lines)), [1, 1, 2, 9, 10, 10]);
    let speeds = [(4, 29), (5, 1), (0, 30), (10, 90), (99, 1)].map(|(lines, pieces)| rules.speed(lines, pieces));
    assert_eq!(speeds, [0, 1, 1, 3, 6]);
}

#[test]
fn a_resting_piece_locks_after_500_ms_and_soft_drops_never_lock() {
    assert_eq!(stack(&played("classic", "queue=I", "soft*30 499")), "");
    assert_eq!(stack(&played("classic", "queue=I", "soft*30 499 soft 1")), "...####...");
}

#[test]
fn moves_restart_the_lock_delay_fifteen_times() {
    let mut game = played("classic", "queue=O", "soft*18");
    for step in ["left", "right"].iter().cycle().take(16) {
        play(&mut game, &format!("400 {step}"));
    }
    play(&mut game, "99");
    assert_eq!(game.field().tally.placed, 0);
    play(&mut game, "1");
    assert_eq!(game.field().tally.placed, 1);
}

#[test]
fn turning_without_end_does_not_stall_the_game() {
    let mut game = played("classic", "queue=T lines=30", "soft*18");
    (0..100).for_each(|_| _ = play(&mut game, "150 cw"));
    assert!(game.field().tally.placed > 0);
}

#[test]
fn turns_kick_off_walls_and_the_floor() {
    assert_eq!(cells(&played("classic", "queue=T", "cw left*9 ccw")), [(0, 18), (1, 18), (1, 19), (2, 18)]);
    assert_eq!(cells(&played("classic", "queue=T", "soft*18 cw")), [(3, 0), (3, 1), (3, 2), (4, 1)]);
    assert_eq!(cells(&played("classic", "queue=I", "cw right*9 cw")), [(6, 17), (7, 17), (8, 17), (9, 17)]);
    assert_eq!(cells(&played("classic", "queue=I", "soft*18 cw")), [(6, 0), (6, 1), (6, 2), (6, 3)]);
    assert_eq!(cells(&played("classic", "queue=I", "soft*18 ccw")), [(3, 0), (3, 1), (3, 2), (3, 3)]);
    assert_eq!(cells(&played("classic", "queue=T", "soft*18 flip")), [(3, 1), (4, 0), (4, 1), (5, 1)]);
}

#[test]
fn hold_works_once_a_piece() {
    let kind = |game: &Tetris| game.field().falling().unwrap().piece.kind;
    let mut game = played("classic", "queue=I,O,T", "cw hold hold");
    assert_eq!((kind(&game), game.field().tally.dealt), (Kind::O, 2));
    play(&mut game, "hard hold");
    assert_eq!(
        (cells(&game)[0], game.field().hold, game.field().tally.dealt),
        ((3, 18), Some(Piece::plain(Kind::T)), 3)
    );
}

#[test]
fn a_flash_ignores_moves_and_keeps_a_turn_and_a_hold() {
    let mut game = played("classic", "queue=I,O,T board=###....###", "hard left hard cw hold 149");
    assert_eq!((stack(&game).as_str(), score(&game)), ("##########", 0));
    play(&mut game, "1");
    assert_eq!((stack(&game).as_str(), score(&game)), ("", 100));
    assert_eq!(cells(&game), [(4, 17), (4, 18), (4, 19), (5, 18)]);
}

#[test]
fn a_held_direction_waits_for_das_then_repeats_through_a_turn() {
    let mut game = game("classic", "queue=O");
    let mut column_after = |script| {
        play(&mut game, script);
        cells(&game)[0].0
    };
    assert_eq!(["+left 166", "1", "cw 33", "-left 500"].map(&mut column_after), [3, 2, 1, 1]);
    assert_eq!(["+left +right 167", "-right 167"].map(column_after), [2, 1]);
}

#[test]
fn a_held_direction_charges_during_a_flash() {
    assert_eq!(cells(&played("classic", "queue=I,O board=###....###", "hard +left 167"))[0].0, 3);
}

#[test]
fn handling_is_the_players_own() {
    let mut game = game("classic", "queue=O");
    game.apply(Seat::FIRST, "tune 50 0 10".parse().unwrap()).unwrap();
    play(&mut game, "+right +soft 50");
    assert_eq!(cells(&game)[0], (8, 12));
}

#[test]
fn bad_options_name_the_value_and_what_is_allowed() {
    for (options, expected) in [
        ("board=##########", "is full"),
        ("board=#.", "rows of 10"),
        ("board=#.x#######", "'x' is not a cell"),
        ("queue=I,Q", "'Q' is not allowed; use one of I, O"),
        ("queue=box:line:0", "write a piece as"),
        ("queue=T:line:4", "from 0 to 3"),
        ("difficulty=brutal", "'brutal' for --difficulty: use one of easy, normal, hard"),
    ] {
        let message = Tetris::start(&setup("items", options)).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn one_press_goes_to_a_wall_or_the_floor_and_never_locks() {
    assert_eq!(cells(&played("classic", "queue=O", "wall-left"))[0], (0, 18));
    assert_eq!(cells(&played("classic", "queue=O board=........#.", "floor wall-right"))[0], (6, 0));
    let weight = played("marathon", "queue=weight", "floor floor");
    assert_eq!((cells(&weight)[0], score(&weight)), ((3, 0), 18));
}

#[test]
fn an_engines_piece_appears_on_its_own_rows_and_may_lock_above_the_field() {
    let tower = |rows: usize| format!("queue=I,I,I board={}", vec!["...####..."; rows].join("/"));
    assert_eq!(game("arena", &tower(17)).field().falling().unwrap().bottom(), 19);
    let mut blocked = game("arena", &tower(20));
    play(&mut blocked, "hard");
    assert_eq!(blocked.field().ending(), Some(Ending::ToppedOut));
    let mut aside = game("arena", &format!("queue=O,O board={}", ["####.#...."; 20].join("/")));
    play(&mut aside, "wall-left hard");
    assert_eq!((aside.field().board.stack().len(), aside.field().ending()), (22, None));
}
