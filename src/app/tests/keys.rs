//! Keys that the player did not mean.

use super::test_session::{TestArcade, TestSession, USUAL, speaking};
use crate::ui::Lang;

#[test]
fn no_key_of_play_dismisses_an_ending_that_has_only_just_appeared() {
    for (game, steps) in [
        (
            "zombie classic deck=surgery,surgery,surgery,truck",
            "Space a 2000ms Space a 2000ms Space a 2000ms Space a 2000ms",
        ),
        ("raid classic boss-hp=300 name=Kim hp=1 rolls=20", "1"),
    ] {
        let mut player = TestSession::new(game, speaking(Lang::En)).play(steps).play("150ms Enter");
        assert!(player.screen(USUAL).contains("Play again"), "{game}");
        assert!(!player.play("600ms Enter").screen(USUAL).contains("Play again"), "{game}");
    }
}

#[test]
fn a_held_space_drops_two_pieces() {
    let steps = format!("Space 500ms Space {}", "33ms Space ".repeat(30));
    assert!(
        TestSession::new("tetris classic", speaking(Lang::En))
            .play(&steps)
            .screen(USUAL)
            .contains("Pieces               3")
    );
}

#[test]
fn a_space_that_is_held_through_a_countdown_does_not_lose_the_match() {
    let server = TestArcade::new();
    let [ada, _bo] = ["ada", "bo"].map(|name| server.connect(name, "", speaking(Lang::En)).play("@Lobby Enter Enter"));
    let mut ada = ada.play("2100ms Space 500ms Space");
    assert!(ada.screen(USUAL).contains("Starting in 1"));
    let screen = ada.play(&"33ms Space ".repeat(45)).screen(USUAL);
    assert!(screen.contains("forfeit") && !screen.contains("Starting in"), "{screen}");
}

#[test]
fn a_drop_just_after_a_piece_has_locked_by_itself_is_ignored() {
    for (wait, pieces) in [("499ms", 2), ("550ms", 2), ("700ms", 3)] {
        let steps = format!("{} {wait} Space", "Down ".repeat(18));
        let screen = TestSession::new("tetris classic queue=O", speaking(Lang::En)).play(&steps).screen(USUAL);
        assert!(screen.contains(&format!("Pieces               {pieces}")), "after {wait}:\n{screen}");
    }
}
