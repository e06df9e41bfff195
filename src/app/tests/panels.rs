//! A frame that is made from the one before must equal the frame that is drawn from nothing.

use proptest::prelude::*;
use ratatui::layout::Size;

use super::test_session::{LARGE, TestArcade, TestSession, USUAL, speaking};
use crate::{
    testing::text_of,
    ui::{Capabilities, Frame, Lang},
};

const GAMES: &[&str] = &[
    "tetris items board=###....###/###....### queue=I,box,I,T:line:0,weight,all",
    "tetris marathon board=####..####/####..####/###....### queue=O,I",
    "tetris sprint board=###....### queue=I",
    "tetris ultra",
    "tetris cheese",
    "tetris survival",
    "tetris training",
    "tetris puzzle puzzle=40",
    "tetris versus difficulty=hard first-to=2 board=#........./####..####/####..#### queue=O",
    "tetris versus seats=4",
    "tetris two-player",
];
/// The piece and its ghost each leave four tiles and enter four, and a tile is two cells wide.
const MOST_CELLS_A_MOVE: u32 = 2 * (4 + 4) * 2;

/// Brings `frame` up to date, checks it, and returns how many cells were drawn again.
fn follow(frame: &mut Frame, player: &mut TestSession, size: Size) -> u32 {
    let before = frame.buffer.clone();
    let whole = player.frame(size);
    player.session.draw(frame);
    assert!(frame.buffer == whole, "{}\n{}", text_of(&frame.buffer), text_of(&whole));
    for place in before.area.positions().filter(|place| before[*place] != whole[*place]) {
        assert!(frame.changed.iter().any(|area| area.contains(place)), "the painter would miss {place}");
    }
    frame.changed.iter().map(|area| area.area()).sum()
}

/// The cells that are drawn again after each step.
fn cells_drawn(game: &str, terminal: Capabilities, size: Size, steps: &str) -> Vec<u32> {
    let mut player = TestSession::new(game, terminal);
    let mut frame = Frame::default();
    follow(&mut frame, &mut player, size);
    let mut cells = Vec::new();
    for step in steps.split_whitespace() {
        player = player.play(step);
        cells.push(follow(&mut frame, &mut player, size));
    }
    cells
}

#[test]
fn in_every_mode_a_move_draws_only_the_piece_and_its_ghost_and_a_drop_less_than_half_of_the_window() {
    for mode in ["items", "sprint", "survival", "training", "puzzle puzzle=40", "versus", "versus seats=6"] {
        let cells = cells_drawn(&format!("tetris {mode}"), speaking(Lang::En), USUAL, "Right Left Space 1ms");
        assert!((1..=MOST_CELLS_A_MOVE).contains(&cells[1]) && cells[2] < 80 * 24 / 2, "{mode}: {cells:?}");
    }
}

#[test]
fn a_watcher_sees_a_move_drawn_as_cheaply_and_a_new_game_drawn_right() {
    let server = TestArcade::new();
    let terminal = speaking(Lang::En);
    let mut player = server.connect("ada", "tetris classic", terminal).play("");
    let mut watcher = server.connect("bo", "", terminal).play("@Lobby Enter Down Tab");
    let mut frame = Frame::default();
    let mut cells = Vec::new();
    for steps in ["Left", "Left", "Space p", "p", "r 6000ms"] {
        (player, watcher) = (player.play(steps), watcher.play(""));
        cells.push(follow(&mut frame, &mut watcher, USUAL));
    }
    assert!((1..=MOST_CELLS_A_MOVE).contains(&cells[1]), "{cells:?}");
}

proptest! {
    #![proptest_config(crate::testing::seeded(50))]

    #[test]
    fn no_panel_goes_stale(
        game in prop::sample::select(GAMES),
        lang in prop::sample::select(vec![Lang::En, Lang::Ko]),
        ascii in prop::bool::weighted(0.2),
        size in prop::sample::select(vec![USUAL, LARGE, Size::new(74, 22), Size::new(140, 46)]),
        steps in "((Left|Right|Down|Up|Space|Space|Space|[cdsupqw]|30ms|30ms|70ms|400ms) ){40}",
    ) {
        cells_drawn(game, Capabilities { ascii, ..speaking(lang) }, size, &steps);
    }
}
