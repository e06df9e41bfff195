//! Learning from a game: its replay, its splits, and practice from any piece of it.

use super::test_session::{TestArcade, TestSession, USUAL, speaking};
use crate::{
    testing::assert_shows,
    ui::{Lang, prefs::Value},
};

const GIVE_UP_AND_WATCH: &str = "Esc Up Up Enter y 800ms Right Enter Space Home";

fn well(player: &mut TestSession) -> String {
    let screen = player.screen(USUAL);
    screen.lines().filter_map(|line| line.split('┃').nth(1)).collect::<Vec<_>>().join("\n").replace("<>", " .")
}

/// The hold and the queue.
fn trays(player: &mut TestSession) -> Vec<String> {
    let screen = player.screen(USUAL);
    screen.lines().flat_map(|line| line.split('│').skip(1).step_by(2)).map(String::from).collect()
}

#[test]
fn steps_go_piece_by_piece_through_one_moment_a_flash_and_a_lock_by_itself() {
    let game = "tetris marathon board=....###### queue=O,O,T,I,S";
    let keys = "10ms s Space Left Left Space 150ms d 500ms 200ms f Space 10ms";
    let mut replay = TestSession::new(game, speaking(Lang::En)).play(keys).play(GIVE_UP_AND_WATCH);
    let mut seen = vec![trays(&mut replay)];
    for _ in 0..4 {
        replay = replay.play(".");
        assert!(!seen.contains(&trays(&mut replay)) && !well(&mut replay).contains("**"));
        seen.push(trays(&mut replay));
    }
    replay = replay.play(".");
    assert!(replay.screen(USUAL).contains("Gave up"));
    for earlier in seen.iter().rev() {
        replay = replay.play(",");
        assert_eq!(&trays(&mut replay), earlier);
    }
}

#[test]
fn a_jump_stops_before_each_fault_and_says_what_would_have_done() {
    let keys = "10ms Space Left Left Left Left Space f Space x x x Space 10ms";
    let replay = TestSession::new("tetris sprint queue=I,O,O,T", speaking(Lang::En)).play(keys).play(GIVE_UP_AND_WATCH);
    let mut first = replay.play("f");
    assert!(first.screen(USUAL).contains("O took 4 presses, and") && first.screen(USUAL).contains("<><>"));
    let mut second = first.play("f");
    assert!(second.screen(USUAL).contains("T took 3 presses, and"));
    let mut past = second.play("f");
    assert!(past.screen(USUAL).contains("This game has 2"));
    assert!(past.play("b").screen(USUAL).contains("O took 4"));
}

#[test]
fn taking_over_keeps_the_board_its_marks_the_hold_and_the_pieces_to_come() {
    for game in ["tetris classic", "tetris items queue=T:line:1,J,O:double:0,S,box,weight"] {
        let keys = "10ms s Space c f Space Space Space 10ms";
        let mut replay = TestSession::new(game, speaking(Lang::En)).play(keys).play(GIVE_UP_AND_WATCH).play("End , ,");
        let before = (trays(&mut replay), well(&mut replay));
        let mut practice = replay.play("t");
        assert!(practice.screen(USUAL).contains("Training"));
        // The replay marks where the piece went, over its ghost.
        let top = |well: &str| well.lines().take(4).collect::<String>();
        assert_eq!((trays(&mut practice), top(&well(&mut practice))), (before.0, top(&before.1)));
        let bottom_left = |well: &str| well.lines().last().unwrap().chars().take(6).collect::<String>();
        assert_eq!(bottom_left(&well(&mut practice)), bottom_left(&before.1));
    }
}

#[test]
fn a_setting_restarts_a_race_at_a_fault_and_says_which() {
    let mut server = TestArcade::new();
    let after_a_fault = |server: &TestArcade, game: &str| {
        server.connect("ada", game, speaking(Lang::En)).play("3000ms Left Right Space").screen(USUAL)
    };
    let is_restarted = |screen: String| screen.contains("A move or a turn") && screen.contains("took 2 presses");
    assert!(!is_restarted(after_a_fault(&server, "tetris sprint")));
    let setting = crate::app::sections()
        .into_iter()
        .flat_map(|section| section.settings)
        .find(|setting| setting.path == "tetris.restart_on_fault");
    server.prefs.set(setting.unwrap(), Value::Switch(true));
    assert!(
        is_restarted(after_a_fault(&server, "tetris sprint")) && is_restarted(after_a_fault(&server, "tetris cheese"))
    );
    assert!(!is_restarted(after_a_fault(&server, "tetris ultra")));
}

#[test]
fn splits_stand_against_the_best_ranked_race_of_the_same_length() {
    let server = TestArcade::new();
    let race = |game: &str, pace: &str| server.connect("ada", game, speaking(Lang::En)).race(game, pace);
    race("tetris sprint goal=20", "200ms");
    race("tetris sprint goal=20", "300ms");
    let screen = race("tetris sprint goal=20", "100ms").screen(USUAL);
    let split = screen.lines().find(|line| line.trim_start().starts_with("20 ")).unwrap();
    let [_, time, gap, ..] = split.split_whitespace().collect::<Vec<_>>()[..] else { panic!("{screen}") };
    assert_eq!(gap[1..].parse::<f32>(), time[2..].parse(), "half the best time:\n{screen}");
    assert!(gap.starts_with('-') && !race("tetris cheese", "100ms").screen(USUAL).contains("against best"));
}

#[test]
fn a_jump_finds_a_fault_on_the_piece_that_is_already_falling() {
    let game = TestSession::new("tetris sprint queue=O", speaking(Lang::En)).play("Left 10ms Left Left Space 10ms");
    assert!(game.play("Esc Up Up Enter y 800ms Right Enter f").screen(USUAL).contains("O took 3"));
}

#[test]
fn steps_get_past_a_lock_that_falls_due_the_moment_it_is_set() {
    // With no restart left, a repeat takes the piece off its ledge just as its time runs out, and a press puts it back.
    let spent = "Right Left ".repeat(7);
    let keys = format!("d {spent} Left 333ms +Right 167ms -Right Left 10ms");
    let game = TestSession::new("tetris classic queue=O board=#####.....", speaking(Lang::En)).play(&keys);
    assert!(game.play(GIVE_UP_AND_WATCH).play(". . .").screen(USUAL).contains("Gave up"));
}

#[test]
fn a_review_opens_from_a_replay_and_one_key_plays_on_from_a_mistake() {
    let game = TestSession::new("tetris classic board=....#..... queue=I,Z,O,T,I,L,J,S", speaking(Lang::En))
        .play("Space 10ms");
    let mut review = game.play(GIVE_UP_AND_WATCH).play("v");
    assert_shows(&review.screen(USUAL), "0 of 1 placements");
    let mut practice = review.play("Right Enter");
    assert!(
        practice.screen(USUAL).contains("Training")
            && well(&mut practice).lines().last().unwrap().contains("        ▁▟          ")
    );
}

#[test]
fn two_at_one_keyboard_each_have_their_review() {
    let game = TestSession::new("tetris two-player", speaking(Lang::En)).play("3000ms").play(&"Up ".repeat(13));
    let mut first = game.play("800ms Tab Tab Enter");
    assert!(first.screen(USUAL).contains("Review · 1P") && first.screen(USUAL).contains("No piece was placed"));
    assert!(first.play("Tab").screen(USUAL).contains("Your move"));
}

#[test]
fn a_new_game_leaves_the_store_alone_until_its_second_frame() {
    let arcade = TestArcade::new();
    let mut game = arcade.connect("ada", "tetris classic", speaking(Lang::En));
    let has_a_store = || arcade.folder.path().join("sampan.db").exists();
    game.session.before_frame();
    assert!(!game.session.holds_frame() && !has_a_store());
    game.session.before_frame();
    assert!(has_a_store());
}

#[test]
fn a_game_is_light_enough_to_share_a_thread_and_its_replay_is_not() {
    let game = TestSession::new("tetris classic", speaking(Lang::En)).play("Space");
    assert!(game.session.is_light());
    assert!(!game.play(GIVE_UP_AND_WATCH).session.is_light());
}
