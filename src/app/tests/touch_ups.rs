//! A frame that is only touched up must be the frame that would have been drawn whole.

use proptest::prelude::*;
use ratatui::{buffer::Buffer, layout::Size};

use super::test_session::{LARGE, TestArcade, TestSession, USUAL, speaking};
use crate::{testing::text_of, ui::Lang};

const GAMES: &[&str] = &[
    "tetris items board=###....###/###....### queue=I,box,I,T:line:0,weight,all",
    "tetris marathon board=####..####/####..#### queue=O",
    "tetris sprint board=###....### queue=I",
    "tetris ultra",
    "tetris classic board=....##..../....##..../....##..../....##..../....##..../....##..../....##..../....##..../....##..../....##..../....##..../....##..../....##..../....##..../....##..../....##..../....##....",
    "tetris cheese",
    "tetris training",
    "tetris versus difficulty=hard first-to=2 board=#........./####..####/####..#### queue=O",
    "tetris two-player",
];

/// Brings `shown` up to date as the loop would, and tells whether that needed no whole frame.
fn follow(shown: &mut Buffer, quick: &mut TestSession, thorough: &mut TestSession) -> bool {
    let (mut scratch, size) = (Buffer::empty(shown.area), shown.area.as_size());
    let Some(parts) = quick.session.touch_up(&mut scratch) else {
        *shown = quick.frame(size);
        return false;
    };
    parts.iter().flat_map(|part| part.positions()).for_each(|place| shown[place] = scratch[place].clone());
    let whole = thorough.frame(size);
    assert!(*shown == whole, "{}\n{}", text_of(shown), text_of(&whole));
    true
}

/// Tells how many of the steps needed no whole frame.
fn check(game: &str, lang: Lang, size: Size, steps: &str) -> usize {
    let [mut quick, mut thorough] = [(); 2].map(|()| TestSession::new(game, speaking(lang)));
    let ([mut shown, _], mut touch_ups) = ([&mut quick, &mut thorough].map(|test_session| test_session.frame(size)), 0);
    for step in steps.split_whitespace() {
        (quick, thorough) = (quick.play(step), thorough.play(step));
        touch_ups += usize::from(follow(&mut shown, &mut quick, &mut thorough));
    }
    touch_ups
}

/// The same for a watcher, who misses what happens between two commas.
fn check_a_watcher(game: &str, size: Size, steps: &str) -> usize {
    let (place, terminal) = (TestArcade::new(), speaking(Lang::En));
    let mut player = place.sit("ada", game, terminal).play("");
    let [mut quick, mut thorough] =
        ["bo", "cy"].map(|name| place.sit(name, "", terminal).play("Down Down Down Enter Down Tab"));
    let ([mut shown, _], mut touch_ups) = ([&mut quick, &mut thorough].map(|test_session| test_session.frame(size)), 0);
    for steps in steps.split(',') {
        (player, quick, thorough) = (player.play(steps), quick.play(""), thorough.play(""));
        touch_ups += usize::from(follow(&mut shown, &mut quick, &mut thorough));
    }
    touch_ups
}

#[test]
fn a_move_a_turn_and_a_fall_need_no_whole_frame_and_a_drop_does() {
    assert_eq!(check("tetris classic", Lang::En, USUAL, "Left x 1000ms Space Right"), 4);
}

#[test]
fn a_watcher_needs_a_whole_frame_for_the_first_sight_a_pause_and_a_new_game() {
    assert_eq!(check_a_watcher("tetris classic", USUAL, "Left, Left, x 1000ms"), 2);
    assert_eq!(check_a_watcher("tetris classic", USUAL, "Left, p, p"), 0);
    assert_eq!(check_a_watcher("tetris classic", USUAL, "Left, r 6000ms"), 0);
}

proptest! {
    #![proptest_config(crate::testing::seeded(40))]

    #[test]
    fn no_panel_goes_stale(
        game in prop::sample::select(GAMES),
        lang in prop::sample::select(vec![Lang::En, Lang::Ko]),
        size in prop::sample::select(vec![USUAL, LARGE, Size::new(74, 22), Size::new(140, 46)]),
        steps in "((Left|Right|Down|Up|Space|Space|Space|[cdsiupqw]|30ms|30ms|70ms|400ms) ){50}",
    ) {
        check(game, lang, size, &steps);
    }

    #[test]
    fn no_panel_of_a_watchers_goes_stale(
        game in prop::sample::select(GAMES),
        size in prop::sample::select(vec![USUAL, LARGE]),
        steps in "((Left|Right|Down|Up|Space|Space|[cupr]|30ms|400ms)(, |, | )){30}",
    ) {
        check_a_watcher(game, size, &steps);
    }
}
