use proptest::prelude::*;

use super::*;
use crate::{core::Setup, interface::FromSetup, testing::seeded};

const ACTIONS: &str = "left,right,soft,hard,cw,ccw,flip,hold,wall-left,wall-right,floor,+left,-left,+right,-right,\
    +soft,-soft,~left,=right,undo,tune 0 0 0,tune 90 0 0,tune 90 20 5";

fn games() -> impl Strategy<Value = (Tetris, Vec<(usize, Action, Millis)>)> {
    let modes: Vec<String> =
        Tetris::PRESETS.iter().map(|preset| format!("{}@{}", preset.mode, preset.version)).collect();
    let start = (prop::sample::select(modes), any::<u64>(), 0..35u32).prop_map(|(mode, seed, lines)| {
        let options = format!("lines={lines} queue=I,box,T:line:1,weight,O:double:2 board={}", rows("###....###", 3));
        let options = match mode.as_str() {
            "versus@2" | "two-player@2" => options + " first-to=2",
            "puzzle@2" => format!("puzzle={}", lines + 10),
            _ => options,
        };
        Tetris::start(&Setup { seed, ..setup(&mode, &options) }).unwrap()
    });
    let action = prop::sample::select(ACTIONS.split(',').collect::<Vec<_>>()).prop_map(|text| text.parse().unwrap());
    (start, prop::collection::vec((0..8usize, action, 0..400u64), 0..120))
}

/// The second seat, where there is one, gets one turn in eight.
fn seat(game: &Tetris, turn: usize) -> Seat {
    if turn == 0 { Seat::FIRST.next(game.seats()) } else { Seat::FIRST }
}

proptest! {
    #![proptest_config(seeded(160))]

    #[test]
    fn any_actions_keep_the_invariants((mut game, actions) in games()) {
        for (turn, action, wait) in actions {
            let before = game.clone();
            if game.apply(seat(&game, turn), action).is_err() {
                prop_assert_eq!(&game, &before);
            }
            game.advance(game.now() + wait);
            let field = game.field();
            prop_assert!(action == Action::Undo || game.rounds != before.rounds || field.tally.score >= before.field().tally.score);
            prop_assert!(game.due().is_none_or(|due| due > game.now()));
            prop_assert!(field.dealer.preview().count() == 5 || game.rules.puzzle().is_some());
            prop_assert_eq!(action.to_string().parse(), Ok(action));
            if let Some(falling) = field.falling() {
                prop_assert!(field.board.fits(falling) && !field.board.has_full_row());
            }
        }
    }

    #[test]
    fn one_step_of_time_equals_many((mut whole, actions) in games(), slice in 1..70u64) {
        let mut sliced = whole.clone();
        for (turn, action, wait) in actions {
            let seat = seat(&whole, turn);
            prop_assert_eq!(whole.apply(seat, action), sliced.apply(seat, action));
            let (from, to) = (whole.now(), whole.now() + wait);
            let events: Vec<Event> = (from..to).step_by(slice as usize).chain([to]).flat_map(|time| sliced.advance(time)).collect();
            prop_assert_eq!(whole.advance(to), events);
            prop_assert_eq!(&whole, &sliced);
        }
    }
}
