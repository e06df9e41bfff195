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
