//! The screens that only an arcade has.

use super::{
    in_a_match, snapshot,
    test_session::{TestArcade, USUAL, speaking},
};
use crate::ui::{Lang, format};

const LOBBY: &str = "@Lobby Enter";

#[test]
fn a_room_looks_as_designed_to_its_opener_and_from_the_lobby() {
    for (name, whose) in [("room", 0), ("room_in_the_lobby", 1)] {
        snapshot(name, |capabilities| {
            let server = TestArcade::new();
            let opener = server
                .connect("ada", "", capabilities)
                .play(LOBBY)
                .play("@Open Enter Right Right Down Right Down Right Down Right Right");
            let _member = server.connect("동아리회장김철수입니다요", "", capabilities).play(LOBBY).play("Down Enter");
            let mut screens = [opener.play(""), server.connect("cy", "", capabilities).play(LOBBY).play("Down")];
            screens[whose].screen(USUAL)
        });
    }
}

#[test]
fn the_standings_and_the_matches_look_as_designed() {
    for (name, keys) in [("standings", "@Standings Enter"), ("past_matches", "@Standings Enter Enter")] {
        snapshot(name, |capabilities| {
            let server = TestArcade::new();
            let (ada, rival) = in_a_match(&server, capabilities);
            let _rival = rival.play("Esc y");
            ada.play("800ms Esc").play(keys).screen(USUAL).replace(&format::today().to_string(), "YYYY-MM-DD")
        });
    }
}

#[test]
fn an_account_looks_as_designed() {
    for (name, keys) in [("account", "Up"), ("account_renaming", "Enter ! Enter")] {
        snapshot(name, |capabilities| {
            let server = TestArcade::new();
            let mut ada = server.connect_with_keys("ada", capabilities).play("@Account Enter").play(keys);
            ada.screen(USUAL).replace(&format::today().to_string(), "YYYY-MM-DD")
        });
    }
}

#[test]
fn a_watcher_is_told_of_a_wait_and_follows_a_player_who_comes_back() {
    let server = TestArcade::new();
    let terminal = speaking(Lang::En);
    let (ada, rival) = in_a_match(&server, terminal);
    let watcher = server.connect("cy", "", terminal).play(LOBBY).play("Down Tab");
    drop(rival);
    let ada = ada.play("");
    let mut watcher = watcher.play("");
    assert!(watcher.screen(USUAL).contains("Waiting for "), "{}", watcher.screen(USUAL));
    drop(ada);
    watcher = watcher.play("");
    assert!(watcher.screen(USUAL).contains("no game to watch"));
    let ada = server.connect("ada", "", terminal).play("");
    watcher = watcher.play("");
    let _ada = ada.play("");
    assert!(watcher.play("").screen(USUAL).contains("Hold"));
}

#[test]
fn a_rooms_countdown_leaves_out_whoever_has_forfeited() {
    let server = TestArcade::new();
    let terminal = speaking(Lang::En);
    let ada = server.connect("ada", "", terminal).play(LOBBY).play("@Open Enter Right");
    let [bo, cy] = ["bo", "cy"].map(|name| server.connect(name, "", terminal).play(LOBBY).play("Down Enter"));
    let mut ada = ada.play("Enter");
    assert!(ada.screen(USUAL).contains("Against bo, cy."), "{}", ada.screen(USUAL));
    let _bo = bo.play("");
    drop(cy);
    assert!(ada.play("20000ms").screen(USUAL).contains("Against bo."));
}

#[test]
fn a_window_that_is_too_small_says_paused_only_where_something_is() {
    let server = TestArcade::new();
    let terminal = speaking(Lang::En);
    let small = ratatui::layout::Size::new(60, 8);
    let (ada, _rival) = in_a_match(&server, terminal);
    let watcher = server.connect("cy", "", terminal).play(LOBBY).play("Down Tab");
    let mut helped = ada.play("?");
    assert!(watcher.play("").screen(small).contains("To watch, you need"));
    assert!(helped.screen(ratatui::layout::Size::new(50, 3)).contains("The game goes on"));
}

#[test]
fn the_lobby_says_that_whoever_is_out_of_a_room_watches_it() {
    let server = TestArcade::new();
    let terminal = speaking(Lang::En);
    let ada = server.connect("ada", "", terminal).play(LOBBY).play("@Open Enter Right");
    let [bo, cy] = ["bo", "cy"].map(|name| server.connect(name, "", terminal).play(LOBBY).play("Down Enter"));
    let ada = ada.play("Enter 3000ms");
    let _players = [cy.play("Esc y"), bo.play(""), ada.play("")];
    let lobby = server.connect("di", "", terminal).play(LOBBY).screen(USUAL);
    let line = |name: &str| lobby.lines().find(|line| line.contains(&format!("   {name}  "))).unwrap();
    assert!(line("cy").contains("is out, and watches") && line("ada").contains("plays against bo "), "{lobby}");
}

#[test]
fn only_a_rooms_opener_is_shown_dials_to_turn() {
    let server = TestArcade::new();
    let terminal = speaking(Lang::En);
    let opener = server.connect("ada", "", terminal).play(LOBBY).play("@Open Enter");
    let member = server.connect("bo", "", terminal).play(LOBBY).play("Down Enter");
    let screens = [opener, member].each_mut().map(|player| player.screen(USUAL));
    assert_eq!(screens.map(|screen| (screen.contains("Seats"), screen.contains('◂'))), [(true, true), (true, false)]);
}
