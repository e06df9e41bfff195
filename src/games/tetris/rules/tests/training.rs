use super::*;

fn position(game: &Tetris) -> impl PartialEq + std::fmt::Debug + use<> {
    let Field { board, phase, dealer, hold, hold_used, tally, stats, .. } = game.field().clone();
    (board, phase, dealer, hold, hold_used, tally, stats)
}

#[test]
fn with_no_gravity_a_piece_neither_falls_nor_locks_and_time_still_passes() {
    let game = played("training", "queue=O", "60000 floor 60000");
    assert_eq!((cells(&game)[0], game.now(), game.due()), ((4, 0), 120_000, None));
    assert_eq!(cells(&played("training", "queue=O gravity=5", "710"))[0], (4, 16));
    assert_eq!(cells(&played("training", "queue=O gravity=NONE", "710"))[0], (4, 18));
}

#[test]
fn a_full_field_is_emptied_and_undo_brings_it_back() {
    let mut game = played("training", "queue=OOOOOOOOOOOO", "hard*10");
    let tower = position(&game);
    play(&mut game, "hard");
    assert_eq!((stack(&game).as_str(), game.ending()), ("", None));
    play(&mut game, "undo");
    assert_eq!(position(&game), tower);
    assert_eq!(played("training", "", "hard*300").ending(), None);
}

#[test]
fn undo_walks_back_through_every_turn_and_stops_at_the_first() {
    let mut game = game("training", "board=###....### queue=I,T,box,O,weight hold=L");
    let mut positions = Vec::new();
    for turn in ["hard", "hold wall-left hard", "hard 120", "cw hard", "hard 2000"] {
        positions.push(position(&game));
        play(&mut game, turn);
    }
    for earlier in positions.iter().rev().chain([&positions[0]]) {
        play(&mut game, "left undo");
        assert_eq!(&position(&game), earlier);
    }
}

#[test]
fn undo_during_an_effect_takes_back_that_piece_and_the_presses_after_it() {
    let mut game = played("training", "queue=O,box", "hard");
    let before = position(&game);
    play(&mut game, "hard left hard undo 500");
    assert_eq!(position(&game), before);
}

#[test]
fn other_modes_refuse_undo() {
    assert_eq!(game("sprint@2", "").apply(Seat::FIRST, Action::Undo), Err(Refusal::NoUndo));
}

#[test]
fn a_long_queue_is_dealt_in_order_through_undos_and_then_the_bag_follows() {
    let upcoming = |game: &Tetris| write_queue(&Vec::from(game.field().dealer.far_ahead()));
    let game = played("training", &format!("queue={}", "TILJSZO".repeat(20)), "hard*3 undo");
    assert_eq!(upcoming(&game), "TILJSZO".repeat(20)[3..]);
    assert_eq!(write_queue(&game.field().dealer.preview().collect::<Vec<_>>()), "JSZOT");
    let (short, plain) = (played("training", "queue=TILJSZO", "hard*7"), played("training", "", ""));
    assert_eq!(upcoming(&short), upcoming(&plain));
}
