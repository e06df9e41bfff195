use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

const MODES: [&str; 6] = ["items", "classic", "sprint", "ultra", "marathon", "versus"];
const ACTIONS: [&str; 18] = [
    "left",
    "right",
    "soft",
    "hard",
    "cw",
    "ccw",
    "flip",
    "hold",
    "+left",
    "-left",
    "+right",
    "-right",
    "+soft",
    "-soft",
    "2:hard",
    "2:left",
    "tune 0 0 0",
    "tune 90 20 5",
];

fn games() -> impl Strategy<Value = (Tetris, Vec<(Action, Millis)>)> {
    let start = (prop::sample::select(&MODES[..]), any::<u64>(), 0..35u32).prop_map(|(mode, seed, lines)| {
        let options = format!("lines={lines} queue=I,box,T:line:1,weight,O:double:2 board={}", rows("###....###", 3));
        Tetris::start(&Setup { seed, ..setup(mode, &options) }).unwrap()
    });
    let action = prop::sample::select(&ACTIONS[..]).prop_map(|text| text.parse().unwrap());
    (start, prop::collection::vec((action, 0..400u64), 0..120))
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn any_actions_keep_the_invariants((mut game, actions) in games()) {
        for (action, wait) in actions {
            let before = game.clone();
            if game.apply(action).is_err() {
                prop_assert_eq!(&game, &before);
            }
            game.advance(game.now() + wait);
            let field = game.field();
            prop_assert!(field.tally.score >= before.field().tally.score);
            prop_assert!(game.due().is_none_or(|due| due > game.now()));
            prop_assert_eq!(field.dealer.preview().count(), 5);
            prop_assert_eq!(action.to_string().parse(), Ok(action));
            if let Some(falling) = field.falling() {
                prop_assert!(field.board.fits(falling) && !field.board.has_full_row());
            }
        }
    }

    #[test]
    fn one_step_of_time_equals_many((mut whole, actions) in games(), slice in 1..70u64) {
        let mut sliced = whole.clone();
        for (action, wait) in actions {
            prop_assert_eq!(whole.apply(action), sliced.apply(action));
            let (from, to) = (whole.now(), whole.now() + wait);
            whole.advance(to);
            (from..to).step_by(slice as usize).chain([to]).for_each(|time| sliced.advance(time));
            prop_assert_eq!(&whole, &sliced);
        }
    }
}
