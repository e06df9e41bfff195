//! A frame that is only touched up must be the frame that would have been drawn whole.

use proptest::prelude::*;
use ratatui::{buffer::Buffer, layout::Size};

use super::sitting::{LARGE, Sitting, USUAL, speaking};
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

/// Tells how many of the steps needed no whole frame.
fn check(game: &str, lang: Lang, size: Size, steps: &str) -> usize {
    let [mut quick, mut thorough] = [(); 2].map(|()| Sitting::new(game, speaking(lang)));
    let ([mut shown, _], mut touch_ups) = ([&mut quick, &mut thorough].map(|sitting| sitting.frame(size)), 0);
    for step in steps.split_whitespace() {
        (quick, thorough) = (quick.play(step), thorough.play(step));
        let mut scratch = Buffer::empty(shown.area);
        let Some(parts) = quick.session.touch_up(&mut scratch) else {
            shown = quick.frame(size);
            continue;
        };
        parts.iter().flat_map(|part| part.positions()).for_each(|place| shown[place] = scratch[place].clone());
        let whole = thorough.frame(size);
        assert!(shown == whole, "after {step}:\n{}\n{}", text_of(&shown), text_of(&whole));
        touch_ups += 1;
    }
    touch_ups
}

#[test]
fn a_move_a_turn_and_a_fall_need_no_whole_frame_and_a_drop_does() {
    assert_eq!(check("tetris classic", Lang::En, USUAL, "Left x 1000ms Space Right"), 4);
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
}
