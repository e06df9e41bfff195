//! Effects, which change the picture and never the game.

use ratatui::{buffer::Buffer, style::Color};

use super::test_session::{LARGE, TestArcade, TestSession, USUAL, speaking};
use crate::ui::{
    Capabilities, Lang, Setting,
    prefs::{EFFECTS, REDUCED_FLASHING, Value},
};

const RAID: &str = "raid classic boss-hp=100 name=Kim hp=100 rolls=15,15";
const FOUR_ROWS: &str = "board=#########./#########./#########./#########./.#########";
const INTO_THE_GAP: &str = "x Right Right Right Right Right Space";

fn with(setting: &Setting, is_on: bool, game: &str, lang: Lang) -> TestSession {
    let mut server = TestArcade::new();
    server.prefs.set(setting, Value::Switch(is_on));
    server.connect("ada", game, speaking(lang))
}

/// Returns every distinct frame of the next second.
fn frames_of_a_second(mut player: TestSession) -> (Vec<Buffer>, TestSession) {
    let mut frames = Vec::new();
    for _ in 0..100 {
        frames.push(player.frame(USUAL));
        player = player.play("10ms");
    }
    frames.dedup();
    (frames, player)
}

#[test]
fn a_card_turns_and_a_boss_reels_into_the_frame_that_shows_at_once_without_effects() {
    for (game, key) in [("zombie classic", "Enter"), (RAID, "2")] {
        let (frames, player) = frames_of_a_second(with(&EFFECTS, true, game, Lang::En).play(key));
        assert!(frames.len() > 5 && player.session.due().is_none(), "{game}");
        let slow = TestSession::new(game, Capabilities { is_slow: true, ..speaking(Lang::En) });
        for still in [with(&EFFECTS, false, game, Lang::En), slow].map(|still| still.play(key)) {
            assert_eq!(still.session.due(), None, "{game}");
            assert_eq!(frames_of_a_second(still).0, frames[frames.len() - 1..], "{game}");
        }
    }
}

#[test]
fn words_and_keys_never_wait_for_an_effect() {
    let mut zombie = with(&EFFECTS, true, "zombie classic deck=truck", Lang::En).play("Enter");
    assert!(zombie.screen(USUAL).contains("Sprint for it"));
    assert!(zombie.play("10ms b 2000ms").screen(USUAL).contains("Day 2"));
    assert!(with(&EFFECTS, true, RAID, Lang::En).play("2 10ms 2").screen(USUAL).contains("Boss HP 60/100"));
}

#[test]
fn effects_leave_no_trace_in_a_save_and_a_continued_game_does_not_play_one_again() {
    let saves = [true, false].map(|is_on| {
        let mut server = TestArcade::new();
        server.prefs.set(&EFFECTS, Value::Switch(is_on));
        server.connect("ada", RAID, speaking(Lang::En)).play("300ms 1 100ms 5000ms 1 400ms 400ms").session.close();
        let continued = server.connect("ada", "", speaking(Lang::En)).play("Enter");
        assert_eq!(continued.session.due(), None);
        assert!(frames_of_a_second(continued).1.screen(USUAL).contains("Boss HP 80/100"));
        let store = rusqlite::Connection::open(server.folder.path().join("sampan.db")).unwrap();
        store.query_row("SELECT clock FROM runs", [], |row| row.get::<_, i64>(0)).unwrap()
    });
    assert_eq!(saves, [1800; 2]);
}

#[test]
fn a_paused_replay_shows_no_effect_half_done() {
    let replay =
        TestSession::new("zombie classic deck=truck", speaking(Lang::En)).play("Enter 900ms g y 800ms Right Enter");
    assert!(
        replay.play("100ms Space").screen(USUAL).matches("Rescue truck").count() == 2,
        "on the card, and in the deck"
    );
}

#[test]
fn a_boss_does_not_flash_when_flashing_is_reduced() {
    let whitest = |is_reduced| {
        let (frames, _) = frames_of_a_second(with(&REDUCED_FLASHING, is_reduced, RAID, Lang::En).play("2"));
        frames.iter().map(|frame| frame.content.iter().filter(|cell| cell.bg == Color::Indexed(231)).count()).max()
    };
    assert!(whitest(false) > Some(150) && whitest(true) < Some(30));
}

#[test]
fn a_clear_sweeps_and_is_called_for_a_moment() {
    let game = format!("tetris marathon {FOUR_ROWS} queue=I");
    let mut player = with(&EFFECTS, true, &game, Lang::En).play(INTO_THE_GAP);
    for left in [10, 8, 6, 4, 2] {
        assert_eq!(player.screen(USUAL).matches("**").count(), 4 * left);
        player = player.play("30ms");
    }
    assert!(player.screen(USUAL).contains("TETRIS") && !player.play("900ms").screen(USUAL).contains("TETRIS"));
    let mut still = with(&EFFECTS, false, &game, Lang::En).play(INTO_THE_GAP).play("140ms");
    assert_eq!(still.screen(USUAL).matches("**").count(), 40);
    assert!(!still.play("10ms").screen(USUAL).contains("TETRIS"));
}

#[test]
fn a_box_shows_its_square_and_then_bursts() {
    let mut player = with(&EFFECTS, true, "tetris items board=#.#######./#.#######. queue=box,O", Lang::En);
    assert_eq!(player.screen(USUAL).matches("><").count(), 10);
    player = player.play("Space 120ms");
    assert!(player.screen(USUAL).contains("::::::"));
    assert!(!player.play("220ms").screen(USUAL).contains("::"));
}

#[test]
fn a_weight_marks_the_tiles_under_it_even_with_effects_off() {
    let mut player = with(&EFFECTS, false, "tetris items board=#.#######./#.#.#####. queue=weight", Lang::En);
    assert_eq!(player.screen(USUAL).matches("><").count(), 7);
}

#[test]
fn a_clear_with_a_double_shows_its_sum() {
    let game = "tetris items lines=2 board=D########./#########./#########./#########. queue=I";
    let screen = TestSession::new(game, speaking(Lang::En)).play(INTO_THE_GAP).play("200ms").screen(USUAL);
    crate::testing::assert_shows(&screen, "3 rows 500 1 row with D, twice + 200 Level x 2 = +1,400");
}

#[test]
fn a_race_has_no_callouts() {
    let game = "tetris sprint board=#########./#########./#########./#########. queue=I";
    let screen = TestSession::new(game, speaking(Lang::En)).play(INTO_THE_GAP).play("200ms").screen(USUAL);
    assert!(screen.contains("4/40") && !screen.contains("TETRIS"), "{screen}");
}

#[test]
fn a_piece_that_falls_through_a_call_is_never_hidden_even_by_half_a_wide_letter() {
    let (_, game, steps) = super::SCREENS.iter().find(|(name, ..)| *name == "tetris_call").unwrap();
    for shift in ["Left Left", "", "Right", "Right Right"] {
        let [mut lively, mut still] =
            [true, false].map(|is_on| with(&EFFECTS, is_on, game, Lang::Ko).play(steps).play(shift));
        let in_the_well = |line: &str| line.split('┃').nth_back(1).is_some_and(|well| well.contains("T스핀 더블"));
        assert!(lively.screen(USUAL).lines().any(in_the_well));
        for _ in 0..9 {
            (lively, still) = (lively.play("Down"), still.play("Down"));
            let [seen, expected] = [&mut lively, &mut still].map(|player| player.screen(USUAL).matches("▁▟").count());
            assert_eq!(seen, expected);
        }
    }
}

#[test]
fn the_ghost_is_hollow_in_its_pieces_colour_and_each_style_of_tile_differs() {
    let frames = ["bricks", "solid", "studs"].map(|style| {
        let mut server = TestArcade::new();
        let tiles =
            super::sections().into_iter().flat_map(|section| section.settings).find(|one| one.path == "tetris.tiles");
        server.prefs.set(tiles.unwrap(), Value::Choice(style));
        let mut player = server.connect("ada", "tetris classic queue=S", speaking(Lang::En));
        [USUAL, LARGE].map(|size| player.frame(size))
    });
    for [usual, _] in &frames {
        let (piece, ghost) = (&usual[(38, 3)], &usual[(38, 21)]);
        assert_eq!((ghost.symbol(), ghost.fg), ("▒", piece.fg));
        assert_ne!(piece.bg, ghost.bg);
    }
    assert_eq!(frames.each_ref().map(|[usual, _]| usual[(38, 3)].symbol()), ["▁", " ", "("]);
    assert!(frames[0][1] != frames[1][1] && frames[1][1] != frames[2][1] && frames[0][1] != frames[2][1]);
}
