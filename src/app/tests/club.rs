//! The screens that only an arcade has.

use super::{
    in_a_match,
    sitting::{Place, USUAL},
    snapshot,
};
use crate::ui::format;

const LOBBY: &str = "Down Down Down Enter";

#[test]
fn a_room_looks_as_designed_to_its_opener_and_from_the_lobby() {
    for (name, whose) in [("room", 0), ("room_in_the_lobby", 1)] {
        snapshot(name, |capabilities| {
            let place = Place::new();
            let opener = place.sit("ada", "", capabilities).play(LOBBY).play("Up Up Enter Right Right Tab Space + +");
            let _member = place.sit("동아리회장김철수입니다요", "", capabilities).play(LOBBY).play("Down Enter");
            let mut screens = [opener.play(""), place.sit("cy", "", capabilities).play(LOBBY).play("Down")];
            screens[whose].screen(USUAL)
        });
    }
}

#[test]
fn the_standings_and_the_matches_look_as_designed() {
    for (name, keys) in [("standings", "Up Enter"), ("past_matches", "Up Enter Enter")] {
        snapshot(name, |capabilities| {
            let place = Place::new();
            let (ada, rival) = in_a_match(&place, capabilities);
            let _rival = rival.play("Esc y");
            ada.play("800ms Esc").play(keys).screen(USUAL).replace(&format::today().to_string(), "YYYY-MM-DD")
        });
    }
}

#[test]
fn an_account_looks_as_designed() {
    for (name, keys) in [("account", "Up"), ("account_renaming", "Enter ! Enter")] {
        snapshot(name, |capabilities| {
            let place = Place::new();
            let mut ada = place.sit_with_keys("ada", capabilities).play("Up Up Enter").play(keys);
            ada.screen(USUAL).replace(&format::today().to_string(), "YYYY-MM-DD")
        });
    }
}
