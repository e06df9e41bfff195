//! The countdown before a race, and keys that are held from one screen into the next.

use super::test_session::{TestArcade, TestSession, USUAL, speaking};
use crate::ui::Lang;

const COUNTING: &str = "starts it now";

fn sprint(steps: &str) -> TestSession {
    TestSession::new("tetris sprint queue=OOO", speaking(Lang::En)).play(steps)
}

/// The column of the falling piece, as it appears.
fn column(player: &mut TestSession) -> usize {
    let screen = player.screen(USUAL);
    screen.lines().nth(3).unwrap().split('┃').nth(1).unwrap().find("▁▟").expect(&screen) / 2
}

#[test]
fn the_clock_stands_through_the_count_and_a_key_of_play_cuts_it_short_and_counts() {
    let screen = sprint("2999ms y").screen(USUAL);
    assert!(screen.contains(COUNTING) && screen.contains("0:00.0") && screen.contains("▁▟▁▟"), "{screen}");
    assert!(sprint("3000ms 500ms").screen(USUAL).contains("0:00.5"));
    let mut early = sprint("700ms Left 200ms");
    assert!(column(&mut early) == 3 && early.screen(USUAL).contains("0:00.2"));
}

#[test]
fn a_pause_in_the_count_begins_it_again() {
    assert!(sprint("2000ms p 5000ms p 2999ms").screen(USUAL).contains(COUNTING));
    assert!(sprint("p Up Up Enter n").screen(USUAL).contains(COUNTING));
}

#[test]
fn a_direction_stays_held_through_a_retry_and_its_count() {
    let mut player = sprint("+Left 50ms +r -r 500ms ~Left 30ms ~Left");
    assert!(player.screen(USUAL).contains(COUNTING));
    assert_eq!(column(&mut player.play("2470ms 100ms")), 0);
    assert_eq!(column(&mut sprint("+Right +r -r 500ms +x 100ms")), 8);
    assert_eq!(column(&mut sprint("+Right +r -r -Right 3000ms 100ms")), 4);
    assert_eq!(column(&mut TestSession::new("tetris classic queue=O", speaking(Lang::En)).play("+Left +r 100ms")), 0);
}

#[test]
fn a_direction_stays_held_through_a_pause_unless_it_is_let_go() {
    assert_eq!(column(&mut sprint("+Left +p -p 9000ms +p 100ms")), 0);
    assert_eq!(column(&mut sprint("+Left +p -p -Left +p 500ms")), 3);
    assert_eq!(column(&mut sprint("Left +p -p +Right +p 200ms")), 8);
}

#[test]
fn a_direction_stays_held_into_a_match() {
    let server = TestArcade::new();
    let [ada, _bo] = ["ada", "bo"].map(|name| server.connect(name, "", speaking(Lang::En)).play("@Lobby Enter Enter"));
    let screen = ada.play("1000ms +Left 2000ms 200ms").screen(USUAL);
    let own_well = |line: &str| line.split('┃').nth(1).unwrap().to_string();
    assert!(screen.lines().skip(2).take(2).any(|line| own_well(line).starts_with("▁▟")), "{screen}");
}
