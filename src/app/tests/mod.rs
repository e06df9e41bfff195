//! Whole sessions without a terminal: a snapshot of every screen, and every screen at any size.

mod campaign;
mod effects;
mod expedition;
mod keys;
mod online;
mod panels;
mod progress;
mod races;
mod study;
pub mod test_session;

use proptest::prelude::*;
use ratatui::layout::Size;

use super::sections;
use crate::{
    arcade::Challenge,
    games::GAMES,
    interface::GameSpec,
    testing::assert_shows,
    ui::{Capabilities, Frame, Lang, Prefs, controls, format, prefs},
};
use test_session::{LARGE, TestArcade, TestSession, USUAL, player, speaking};

const FIFTEEN_DAYS: &str = "Enter b 2000ms Enter b 2000ms Enter b 2000ms Enter b 2000ms Enter b 2000ms \
    Enter b 2000ms Enter b 2000ms Enter b 2000ms Enter b 2000ms Enter b 2000ms \
    Enter b 2000ms Enter b 2000ms Enter b 2000ms Enter b 2000ms Enter b 2000ms";
/// A name, a game with its mode and options, and the keys and waits that reach the screen.
#[rustfmt::skip]
const SCREENS: &[(&str, &str, &str)] = &[
    ("menu", "", ""),
    ("modes", "", "Down Enter Down"),
    ("tetris_modes", "", "Enter"),
    ("today", "", "@Today Enter"),
    ("versus_options", "", "Enter @Versus Enter Down Right Down Right Up Up Right Right"),
    ("general_help", "", "?"),
    ("lobby", "", "@Lobby Enter Enter"),
    ("settings", "", "@Settings Enter"),
    ("settings_clash", "", "@Settings Enter Up Enter p"),
    ("settings_timing", "", "@Settings Enter PageDown Down 9 0 0 0 Enter 8"),
    ("settings_trial", "", "@Settings Enter PageDown PageDown Down Down Down Down Down Down Down Down Down Enter y Tab q Space Left"),
    ("no_saves", "", "@Saved Enter"),
    ("no_scores", "", "@High Enter"),
    ("tetris", "tetris items board=L##....### queue=I,O,box,T:double:0,weight,all", "Space 200ms c"),
    ("tetris_flash", "tetris items board=###....### queue=I", "Space 100ms"),
    ("tetris_call", "tetris marathon board=####....../###...####/####.##### queue=T,O", "x Down Down Down Down Down Down Down Down Down Down Down Down Down Down Down Down Down Down Down x Space 200ms"),
    ("tetris_paused", "tetris classic difficulty=hard", "Space p"),
    ("tetris_over", "tetris classic queue=O,O,O,O,O,O,O,O,O,O,O", "Space Space Space Space Space Space Space Space Space Space Space"),
    ("tetris_ultra", "tetris ultra board=###....### queue=I", "Space 1250ms i"),
    ("tetris_versus", "tetris versus items=on", "Space 1000ms 1000ms 1000ms"),
    ("tetris_match_item", "tetris versus items=on queue=T:line:1", "3000ms"),
    ("tetris_versus_over", "tetris versus", "Space Space Space Space Space Space Space Space Space Space Space Space Space"),
    ("tetris_two_help", "tetris two-player", "?"),
    ("tetris_six", "tetris versus seats=6 difficulty=hard first-to=2", "Space 2000ms 2000ms 2000ms"),
    ("tetris_four_over", "tetris versus seats=4", "Space Space Space Space Space Space Space Space Space Space Space Space Space"),
    ("tetris_count", "tetris cheese goal=18", "1200ms"),
    ("tetris_round", "tetris versus first-to=2", "Space Space Space Space Space Space Space Space Space Space Space Space 1000ms"),
    ("tetris_two_count", "tetris two-player first-to=3", ""),
    ("tetris_two", "tetris two-player", "3000ms q w PageDown Up r b . 900ms"),
    ("tetris_fault", "tetris sprint lines=8 board=....######/....###### queue=I,I,T", "s Space 1500ms Left Left Left Space 2000ms"),
    ("tetris_sprint_won", "tetris sprint goal=20 lines=19 board=###....### queue=I,O", "c s Space 2000ms 2210ms c Space"),
    ("tetris_opener", "tetris puzzle puzzle=43", "Space"),
    ("tetris_above", "tetris classic queue=O,O,O,O,O,O,O,O,O,O,T", "Space Space Space Space Space Space Space Space Space Space"),
    ("tetris_solved", "tetris puzzle puzzle=10", "x d x Space"),
    ("tetris_puzzles", "tetris puzzle puzzle=1", "f Left Space 800ms Esc"),
    ("tetris_review", "tetris sprint", "s Space 400ms Right Right Right Right Space 400ms Space Esc Up Up Enter y 800ms Right Enter Home , f"),
    ("tetris_coach", "tetris marathon board=#########./#########./#########./#########. queue=I,T,S,O,L,J,Z", "Space Space Space Space Space Space Esc Up Up Enter y 800ms Right Right Enter Down Right"),
    ("tetris_drills", "", "Enter Up Up Right Right Right"),
    ("tetris_drill_finesse", "tetris drill", "Left Right Space"),
    ("tetris_drill_opener", "tetris drill drill=dt-cannon", "g x Space"),
    ("tetris_drill_clear", "tetris drill drill=perfect-clear", "s Space"),
    ("tetris_drill_combo", "tetris drill drill=combo", "Space"),
    ("tetris_drill_done", "tetris drill", "Left Right Space Esc Up Up Enter y 800ms"),
    ("tetris_editor", "tetris training", "p Down Down Down Down Down Enter f f Right 4 f Space Right"),
    ("tetris_pages", "tetris training pages=1+v115@vhCxOYNAzYlSASYlWBPNhRAlAAAATtB1wB", "p Down Down Down Down Down Down Enter Right"),
    ("tetris_fumen", "tetris puzzle puzzle=43", "Esc Down Down Down Down Enter End Space , e"),
    ("tetris_training", "tetris training", "Space p"),
    ("tetris_form", "tetris training queue=TIL", "p Down Down Down Down Enter v 1 1 5 @ v h Enter"),
    ("tetris_two_over", "tetris two-player", "3000ms Up Up Up Up Up Up Up Up Up Up Up Up Up"),
    ("tetris_stuck", "tetris puzzle puzzle=10", "Space"),
    ("tetris_help", "tetris items", "?"),
    ("tetris_replay", "tetris items", "Space 1000ms Space Esc Up Up Enter y 800ms Right Enter 500ms Space"),
    ("zombie_opening", "zombie classic", ""),
    ("zombie_card", "zombie nightmare deck=pharmacy", "Enter Down i 300ms"),
    ("zombie_waiting", "zombie classic deck=corpse", "Enter a 1000ms"),
    ("zombie_morning", "zombie nightmare deck=horde,tower,surgery", "Enter b 2000ms Enter a 2000ms Enter b 2000ms 300ms"),
    ("zombie_much_to_come", "zombie nightmare deck=tower,stranger,pantry,horde,pharmacy", "Enter 1 2000ms Enter 1 2000ms Enter 1 2000ms Enter 2 2000ms Enter 300ms"),
    ("zombie_warning", "zombie classic deck=surgery,surgery,surgery,truck", "Enter a 2000ms Enter a 2000ms Enter a 2000ms Enter 300ms"),
    ("zombie_endless", "zombie endless deck=soldier,surgery", "Enter a 2000ms Enter 300ms"),
    ("zombie_survived", "zombie classic deck=corpse,truck,corpse,convoy,corpse,truck,corpse,convoy,soldier,truck,soldier,convoy,soldier,soldier,puddle", FIFTEEN_DAYS),
    ("zombie_deck", "zombie nightmare", "d Up Up Up Up Up"),
    ("zombie_log", "zombie nightmare deck=horde,tower,surgery", "Enter b 2000ms Enter a 2000ms Enter b 2000ms o"),
    ("zombie_give_up", "zombie classic", "Enter g"),
    ("zombie_over", "zombie classic deck=corpse", "Enter a 2000ms g y"),
    ("campaign_camp", "", "@Zombie Enter @Campaign Enter"),
    ("campaign_locked", "", "@Zombie Enter @Campaign Enter Down Enter"),
    ("campaign_opening", "zombie campaign", ""),
    ("campaign_card", "zombie campaign deck=dog", "Enter i 300ms"),
    ("campaign_gamble", "zombie campaign deck=girl,wedding", "Enter a Enter 300ms"),
    ("campaign_closed", "zombie campaign deck=ferryman", "Enter 300ms"),
    ("campaign_morning", "zombie campaign deck=thief,neighbour,dog,hotline,girl", "Enter a Enter b Enter a Enter a Enter a 300ms"),
    ("campaign_deck", "zombie campaign deck=dog", "Enter a d"),
    ("campaign_pack", "zombie campaign deck=dog", "Enter a e"),
    ("campaign_won", "zombie campaign deck=dog,girl,lender,brother,landing", "Enter a Enter b Enter a Enter a Enter a 300ms"),
    ("campaign_help", "zombie campaign", "?"),
    ("raid_error", "raid classic", "9 9 Enter"),
    ("raid_odds", "raid classic boss-hp=200 name=용사김철수", "1 6 0 , 4 0"),
    ("raid_fight", "raid classic boss-hp=100 name=Kim hp=170 rolls=15", "2 2 100ms"),
    ("raid_victory", "raid classic boss-hp=100 name=Kim hp=100 rolls=0,15,15,10,10", "2 2 2 1 1 2"),
    ("raid_failed", "raid classic boss-hp=300 name=Kim hp=1 rolls=20", "1"),
    ("raid_gauntlet", "raid gauntlet name=Kim hp=100", "2 2 3 i 500ms"),
    ("raid_reward", "raid gauntlet name=Kim hp=100", "2 2 1 3 2 1 500ms Down"),
    ("expedition_camp", "", "@Raid Enter @Expedition Enter Down"),
    ("expedition_split", "raid expedition name=Kim", ""),
    ("expedition_gate", "raid expedition seed=11 name=Kim hp=130", ""),
    ("expedition_draft", "raid expedition seed=11 name=Kim hp=130", "4 Right"),
    ("expedition_map", "raid expedition seed=11 name=Kim hp=130", "2 2 1 Tab 2 3 1 Tab 1 2 3 1 1 2 3 1 4 1 2 3 1 4 1 3 1 2 1"),
    ("expedition_group", "raid expedition seed=11 name=Kim hp=130", "2 2 1 Tab 2 i 500ms"),
    ("expedition_fight", "raid expedition seed=11 name=Kim hp=130", "2 2 1 Tab 2 3 1 Tab 1 2 3 1 1 2 3 1 4 1 2 3 1 4 1 3 1 2 1 1 4 3 500ms"),
    ("expedition_won", "raid expedition seed=11 name=Kim hp=130", "2 2 1 Tab 2 3 1 Tab 1 2 3 1 1 2 500ms"),
    ("expedition_shop", "raid expedition seed=1 name=Kim hp=130", "2 3 1 2 3 1 2 3 1 1 1 2 1 1 1 2 2 1 4 3 2 4 1 3 4 1 1 1 1 1 3 1 3 1 2 5 4 3 1 1 5 4 3 1 4 2 3 2 4 3 5 4 3 2 2 1 2 1 1 1 5 6 4 2 1 5 4 6 3 4 2 3 3 1 1 1"),
    ("expedition_drop", "raid expedition seed=11 name=Kim hp=130", "2 2 1 Tab 2 3 1 Tab 1 2 3 1 1 2 3 1 4 1 2 3 1 4 1 3 1 2 1 1 4 3 2 5 3 4 1 5 3 2 1 1 4 5 6 3 5 1 4 1 2"),
    ("expedition_boss", "raid expedition seed=11 name=Kim hp=130", "2 2 1 Tab 2 3 1 Tab 1 2 3 1 1 2 3 1 4 1 2 3 1 4 1 3 1 2 1 1 4 3 2 5 3 4 1 5 3 2 1 1 4 5 6 3 5 1 4 1 2 6 2 1 3 7 4 3 6 5 8 1 3 4 1 6 5 1 1 4 1 3 2 2 2 2 4 6 5 2 3 5 4 6 1 2 2 2 4 1 2 5 1 2 500ms"),
    ("expedition_reader", "raid expedition seed=11 name=Kim hp=130", "2 2 1 e"),
    ("expedition_failed", "raid expedition seed=8 name=Kim hp=1", "3 1 1 1 1"),
    ("expedition_help", "raid expedition seed=8 name=Kim hp=100", "?"),
];

fn snapshot(name: &str, screen: impl Fn(Capabilities) -> String) {
    let [english, korean] = [Lang::En, Lang::Ko].map(|lang| screen(speaking(lang)));
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, format!("{english}\n{korean}"));
    });
}

#[test]
fn every_screen_looks_as_designed_in_both_languages() {
    for (name, game, steps) in SCREENS {
        snapshot(name, |capabilities| TestSession::new(game, capabilities).play(steps).screen(USUAL));
    }
}

/// Returns Ada and a rival with the longest allowed nickname, one second into a match on seed 1.
fn in_a_match(server: &TestArcade, capabilities: Capabilities) -> (TestSession, TestSession) {
    let rival = "동아리회장김철수입니다요";
    let (info, mode) = Challenge::mode().unwrap();
    let mut terms = GameSpec::new(info, mode);
    terms.setup.seed = 1;
    terms.setup.is_seed_chosen = true;
    let ada = server.connect("ada", "", capabilities);
    // The rival challenges from one connection, and plays from another.
    let challenger = server.arcade.enter(player(rival), rival, std::task::Waker::noop().clone());
    challenger.challenge(Some(Challenge { to: None, terms }));
    let ada = ada.play("@Lobby Enter Enter");
    let rival = server.connect(rival, "", capabilities).play("3000ms Left Space");
    (ada.play("1000ms Right Space"), rival)
}

#[test]
fn a_match_its_result_and_its_watcher_look_as_designed() {
    snapshot("match", |capabilities| in_a_match(&TestArcade::new(), capabilities).0.screen(USUAL));
    snapshot("match_won", |capabilities| {
        let (ada, rival) = in_a_match(&TestArcade::new(), capabilities);
        let _rival = rival.play("Esc y");
        ada.play("").screen(USUAL)
    });
    snapshot("watching", |capabilities| {
        let server = TestArcade::new();
        let (ada, _rival) = in_a_match(&server, capabilities);
        let watcher = server.connect("cy", "", capabilities).play("@Lobby Enter Down Tab");
        let _ada = ada.play("");
        watcher.play("").screen(USUAL)
    });
}

#[test]
fn a_challenge_rings_the_bell() {
    let mut server = TestArcade::new();
    server.prefs.set(&prefs::BELL, prefs::Value::Switch(true));
    let mut ada = server.connect("ada", "", speaking(Lang::En)).play("");
    assert!(!ada.session.take_bell());
    let _bo = server.connect("bo", "", speaking(Lang::En)).play("@Lobby Enter Down Enter");
    let mut ada = ada.play("");
    assert!(ada.screen(USUAL).contains("bo challenges you") && ada.session.take_bell() && !ada.session.take_bell());
}

#[test]
fn a_filled_leaderboard_and_the_question_before_a_deletion_look_as_designed() {
    for (name, keys) in [("scores", ""), ("scores_deleting", "Down Delete")] {
        snapshot(name, |capabilities| {
            let server = TestArcade::new();
            for (nickname, options) in [
                ("ada", "boss-hp=100"),
                ("동아리회장김철수입니다요", "boss-hp=120"),
                ("ada", "boss-hp=110"),
                ("ada", "boss-hp=100 rolls=0"),
            ] {
                server.store.open_account(Some(nickname.into()), nickname.into());
                server
                    .connect(nickname, &format!("raid classic name=Kim hp=200 {options}"), capabilities)
                    .play(&"1 ".repeat(12));
            }
            let store = rusqlite::Connection::open(server.folder.path().join("sampan.db")).unwrap();
            store.execute("UPDATE results SET finished_at = 1767225600", []).unwrap();
            server.connect("ada", "", capabilities).play("@High Enter").play(keys).screen(USUAL)
        });
    }
}

/// The demo has a random seed, so this shows its last game, whose first turn is the same for any seed.
#[test]
fn the_demo_looks_as_designed() {
    snapshot("demo", |capabilities| TestSession::new("", capabilities).play("@Demo Enter Tab Tab").screen(USUAL));
}

#[test]
fn tetris_compacts_and_then_says_what_it_needs() {
    let mut player = TestSession::new("tetris items", speaking(Lang::En)).play("Space");
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("tetris_sizes", player.screen(Size::new(46, 22)) + &player.screen(Size::new(45, 3)));
    });
}

#[test]
fn the_smallest_window_has_the_puzzles_and_their_tips() {
    let mut list = TestSession::new("tetris puzzle", speaking(Lang::En)).play("");
    let screens = list.screen(Size::new(46, 22)) + &list.play("Enter").screen(Size::new(46, 22));
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("tetris_puzzle_small", screens);
    });
}

#[test]
fn each_game_fills_a_large_window_and_has_line_art_for_ascii() {
    for (name, game, steps) in SCREENS.iter().filter(|(name, ..)| {
        ["tetris", "zombie_card", "raid_gauntlet", "expedition_fight", "expedition_group", "expedition_map"]
            .contains(name)
    }) {
        let player = |capabilities| TestSession::new(game, capabilities).play(steps);
        snapshot(&format!("{name}_large"), |capabilities| player(capabilities).screen(LARGE));
        snapshot(&format!("{name}_ascii"), |capabilities| {
            player(Capabilities { ascii: true, ..capabilities }).screen(USUAL)
        });
    }
}

#[test]
fn the_cursor_rests_on_the_selection() {
    for (game, steps, under_it) in [
        ("", "Down", "▸ 2"),
        ("tetris items", "p Down", "▸ Help"),
        ("zombie classic deck=truck", "Enter Down Down", " 2  Rest"),
        ("zombie classic", "g Right", " No (n) ]"),
        ("raid gauntlet name=Kim hp=100", "Down Up", "▸4 Potion"),
        ("raid classic boss-hp=300 name=Kim hp=1 rolls=20", "1 Right", " Replay ]"),
    ] {
        let mut frame = Frame::default();
        TestSession::new(game, speaking(Lang::En)).play(steps).session.draw(&mut frame);
        let cursor = frame.cursor.unwrap();
        let buffer = frame.buffer;
        let text: String = (cursor.x..USUAL.width).map(|x| buffer[(x, cursor.y)].symbol()).collect();
        assert!(text.starts_with(under_it), "{game}: {text}");
    }
}

#[test]
fn english_is_pure_ascii_when_asked() {
    for (name, game, steps) in SCREENS {
        let mut player = TestSession::new(game, Capabilities { ascii: true, ..speaking(Lang::En) }).play(steps);
        let screen = player.screen(USUAL) + &player.screen(Size::new(130, 50));
        assert!(screen.is_ascii() && (game.contains("용사") || !screen.contains("??")), "{name}:\n{screen}");
    }
}

#[test]
fn every_puzzle_shows_its_whole_tip_and_a_solution_that_solves_it() {
    let tetris = GAMES[0];
    let lessons = (tetris.mode("puzzle").unwrap().course.unwrap().lessons)();
    for lang in [Lang::En, Lang::Ko] {
        let mut list = TestSession::new("tetris puzzle", speaking(lang));
        for (number, lesson) in (1..).zip(&lessons) {
            assert!(list.screen(USUAL).contains(&format!("{number} {}", lesson.title.say(lang))), "{number}");
            list = list.play("Tab");
            let screen = list.screen(USUAL);
            assert!(screen.lines().nth(22).unwrap().trim_start().starts_with('┗'), "the tip may be cut:\n{screen}");
            list = list.play("End");
            assert!(list.screen(USUAL).contains('★'), "{number}");
            list = list.play("Esc Down");
        }
    }
}

#[test]
fn the_first_page_of_every_modes_help_has_its_essentials_and_all_its_keys() {
    for (info, mode) in GAMES.iter().flat_map(|info| info.modes.iter().map(move |mode| (info, mode))) {
        for lang in [Lang::En, Lang::Ko] {
            let answers = if info.id == "raid" { "name=Kim hp=100" } else { "" };
            let screen = TestSession::new(&format!("{} {} {answers}", info.id, mode.id), speaking(lang))
                .play("F1")
                .screen(USUAL);
            assert!(screen.lines().nth(1).unwrap().trim_start().starts_with(mode.title.say(lang)), "{screen}");
            for topic in mode.help {
                assert_shows(&screen, &topic.body.say(lang).replace('\n', " "));
            }
            for key in mode.keys.iter().flat_map(|section| section.settings).chain([&&controls::HELP]) {
                assert!(screen.contains(&format::cut(key.label.say(lang), 20)), "{} is missing:\n{screen}", key.path);
            }
        }
    }
}

#[test]
fn neither_the_default_keys_nor_a_preset_clash() {
    assert_eq!(Prefs::default().clash(&sections()), None);
    for (info, preset) in GAMES.iter().flat_map(|info| info.key_presets.iter().map(move |preset| (info, preset))) {
        let mut prefs = Prefs::default();
        preset.changes(info.modes[0].keys[0]).into_iter().for_each(|(setting, keys)| prefs.set(setting, keys));
        assert_eq!(prefs.clash(&sections()), None);
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(2))]

    #[test]
    fn every_screen_draws_at_any_size(sizes in prop::collection::vec((0..140u16, 0..56u16), 24)) {
        let finished = "Enter g y 800ms Esc @High Enter";
        let dated = [("", "zombie classic", finished), ("", "zombie classic", "Enter Esc Up Enter @Saved Enter Delete")];
        let unseeded = [("", "", "@Demo Enter 900ms"), ("", "", "@Today Enter")];
        for (_, game, steps) in SCREENS.iter().chain(&dated).chain(&unseeded) {
            for lang in [Lang::En, Lang::Ko] {
                let mut player = TestSession::new(game, speaking(lang)).play(steps);
                for size in sizes.iter().chain(&[(0, 0), (1, 1), (32, 8), (60, 14), (46, 22), (56, 17), (74, 18)]) {
                    let screen = player.screen((*size).into());
                    prop_assert!(size.0 < 2 || size.1 == 0 || !screen.trim().is_empty(), "nothing shows at {size:?}");
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(48))]

    #[test]
    fn any_keys_on_any_screen_leave_something_to_see(
        start in prop::sample::select(SCREENS),
        steps in "((Up|Down|Left|Right|Enter|Enter|Esc|Tab|Space|Delete|End|[1-4gyir?]|700ms) ){0,60}",
    ) {
        let mut player = TestSession::new(start.1, speaking(Lang::Ko)).play(start.2).play(&steps);
        prop_assert!(player.session.is_over() || player.screen(USUAL).contains(['─', '▸']));
    }
}
