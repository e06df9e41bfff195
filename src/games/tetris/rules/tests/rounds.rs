use super::*;

fn top_out(game: &mut Tetris, seat: Seat) {
    while game.field_of(seat).ending().is_none() {
        game.apply(seat, Action::Tap(Step::Hard)).unwrap();
    }
}

fn wins(game: &Tetris) -> [u32; 2] {
    [Seat::FIRST, second()].map(|seat| game.rounds.won_by(seat))
}

#[test]
fn a_match_goes_on_until_somebody_has_won_enough_rounds() {
    let mut game = game("versus@2", "first-to=2");
    let mut deals = Vec::new();
    for (loser, after) in [(Seat::FIRST, [0, 1]), (second(), [1, 1]), (second(), [2, 1])] {
        assert_eq!((stack(&game).as_str(), game.ending()), ("", None));
        assert!(game.field().dealer == game.rival_field().dealer && !deals.contains(&game.field().dealer));
        deals.push(game.field().dealer.clone());
        top_out(&mut game, loser);
        assert_eq!(wins(&game), after);
        game.advance(game.now() + 3000);
    }
    let outcome = game.outcome(Seat::FIRST).unwrap();
    assert_eq!((outcome.won, game.now(), outcome.division), (true, 6000, vec!["first-to-2".to_string()]));
    assert!(game.field().stats.pieces > 0 && game.field().tally.placed == 0);
}

#[test]
fn a_break_takes_no_press_but_a_held_direction_stays_held() {
    let mut game = game("versus@2", "first-to=2 queue=O");
    top_out(&mut game, second());
    play(&mut game, "hard 1000 hard +left 1999");
    assert_eq!((stack(&game).as_str(), game.field().falling()), ("", None));
    play(&mut game, "140");
    assert_eq!((cells(&game)[0], game.field().stats.keys), ((0, 18), 0));
}

#[test]
fn giving_up_loses_the_whole_match_even_in_a_break() {
    for wait in [0, 3000] {
        let mut game = game("versus@2", "first-to=3");
        top_out(&mut game, second());
        play(&mut game, &format!("{wait} give-up"));
        assert_eq!([Seat::FIRST, second()].map(|seat| game.outcome(seat).unwrap().ending), ["gave_up", "finished"]);
    }
}

#[test]
fn a_drawn_round_is_played_again() {
    let mut game = game("versus@2", "first-to=2");
    while game.rounds.played == 0 {
        play(&mut game, "1000");
    }
    assert_eq!((wins(&game), game.ending()), ([0, 0], None));
}

fn room(options: &str) -> Tetris {
    game("versus@2", &format!("seats=4 players=ada,bo,cy {options}"))
}

fn places(game: &Tetris) -> Vec<Option<usize>> {
    Seat::all(game.seats()).map(|seat| game.place(seat)).collect()
}

#[test]
fn in_a_room_attacks_go_to_each_rival_who_stands_in_turn() {
    let board = ["#........."].into_iter().chain(["####..####"; 6]).collect::<Vec<_>>().join("/");
    let mut game = room(&format!("board={board} queue=O,O,O"));
    play(&mut game, "hard 3:give-up hard hard");
    let waiting: Vec<u32> = Seat::all(4).map(|seat| game.field_of(seat).garbage.waiting()).collect();
    assert_eq!(waiting, [0, 1 + 2, 0, 2]);
}

#[test]
fn a_room_is_placed_by_who_lasted_and_ends_with_its_last_person() {
    let mut game = room("");
    play(&mut game, "2:hard*15 1000");
    assert_eq!(places(&game), [None, Some(4), None, None]);
    play(&mut game, "give-up 1000 3:hard*15");
    assert_eq!(places(&game), [Some(3), Some(4), Some(2), Some(1)]);
    assert_eq!((game.ending_of(second()), game.was_forfeited()), (Some(Ending::ToppedOut), false));
}

#[test]
fn a_room_plays_its_rounds_on_without_one_who_has_given_up() {
    let mut game = room("first-to=2");
    play(&mut game, "2:hard*15 3:hard*15 4:hard*15 1000 2:give-up");
    assert_eq!((game.rounds.resumes_at, places(&game)), (Some(3000), vec![None, Some(4), None, None]));
    play(&mut game, "2000");
    assert_eq!((game.rival_field().ending(), game.field().ending()), (Some(Ending::GaveUp), None));
    play(&mut game, "3:hard*15 4:hard*15");
    assert_eq!(places(&game), [Some(1), Some(4), Some(2), Some(2)]);
}

#[test]
fn a_room_that_is_left_to_gravity_comes_to_an_end() {
    let mut game = room("");
    play(&mut game, "hard*15 2:hard*3 1000000");
    assert_eq!(places(&game), [Some(4), Some(3), Some(1), Some(1)]);
    assert_eq!([game.ending(), game.ending_of(second().next(4))], [Some(Ending::ToppedOut), Some(Ending::Draw)]);
}

#[test]
fn the_last_to_stay_wins_a_room_even_from_a_round_that_they_have_lost() {
    let mut game = game("versus@2", "seats=3 players=ada,bo,cy first-to=2");
    play(&mut game, "hard*15 2:give-up 1000 3:give-up");
    assert_eq!((game.ending(), game.place(Seat::FIRST)), (Some(Ending::Finished), Some(1)));
}
