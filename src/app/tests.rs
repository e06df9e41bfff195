//! Whole sessions without a terminal: a snapshot of every screen, and every screen at any size.

use proptest::prelude::*;
use ratatui::{buffer::Buffer, layout::Size};
use unicode_width::UnicodeWidthStr;

use super::*;
use crate::{
    arcade::Arcade,
    background::Worker,
    games::{self, CABINETS, GameSpec},
    store::{Player, PlayerId, Purpose, Store},
    ui::{Capabilities, Code, Event, Lang, Look, Prefs},
};

const USUAL: Size = Size::new(80, 24);
/// A name, a game with its mode and options, and the keys and waits that reach the screen.
#[rustfmt::skip]
const SCREENS: &[(&str, &str, &str)] = &[
    ("menu", "", ""),
    ("modes", "", "Down Enter Down"),
    ("versus_options", "", "Enter Up Right Tab"),
    ("general_help", "", "?"),
    ("lobby", "", "Down Down Down Enter Enter"),
    ("settings", "", "Up Up Enter"),
    ("settings_clash", "", "Up Up Enter Up Enter i"),
    ("no_saves", "", "Up Up Up Up Enter"),
    ("no_scores", "", "Up Up Up Up Up Enter"),
    ("tetris", "tetris items board=L##....### queue=I,O,box,T:double:0,weight,all", "Space 200ms c"),
    ("tetris_flash", "tetris items board=###....### queue=I", "Space 100ms"),
    ("tetris_paused", "tetris classic difficulty=hard", "Space p"),
    ("tetris_over", "tetris classic queue=O,O,O,O,O,O,O,O,O,O,O", "Space Space Space Space Space Space Space Space Space Space Space"),
    ("tetris_ultra", "tetris ultra board=###....### queue=I", "Space 1250ms i"),
    ("tetris_versus", "tetris versus items=on", "Space 1000ms 1000ms 1000ms"),
    ("tetris_help", "tetris items", "?"),
    ("tetris_replay", "tetris items", "Space 1000ms Space Esc Up Up Enter y 800ms Right Enter 500ms Space"),
    ("zombie_opening", "zombie classic", ""),
    ("zombie_card", "zombie nightmare deck=pharmacy", "Enter Down i"),
    ("zombie_waiting", "zombie classic deck=corpse", "Enter a 1000ms"),
    ("zombie_morning", "zombie nightmare deck=horde,tower,surgery", "Enter b 2000ms Enter a 2000ms Enter b 2000ms"),
    ("zombie_warning", "zombie classic deck=surgery,surgery,surgery,truck", "Enter a 2000ms Enter a 2000ms Enter a 2000ms Enter"),
    ("zombie_give_up", "zombie classic", "Enter g"),
    ("zombie_over", "zombie classic deck=corpse", "Enter a 2000ms g y"),
    ("raid_error", "raid classic", "9 9 Enter"),
    ("raid_odds", "raid classic boss-hp=200 name=용사김철수", "1 6 0 , 4 0"),
    ("raid_fight", "raid classic boss-hp=100 name=Kim hp=170 rolls=15", "2 2"),
    ("raid_victory", "raid classic boss-hp=100 name=Kim hp=100 rolls=0,15,15,10,10", "2 2 2 1 1 2"),
    ("raid_failed", "raid classic boss-hp=300 name=Kim hp=1 rolls=20", "1"),
    ("raid_gauntlet", "raid gauntlet name=Kim hp=100", "2 2 3 i 500ms"),
    ("raid_reward", "raid gauntlet name=Kim hp=100", "2 2 1 3 2 1 500ms Down"),
];

struct Sitting {
    session: Session,
    store: Store,
    now: u64,
    _folder: tempfile::TempDir,
}

impl Sitting {
    fn new(game: &str, capabilities: Capabilities) -> Self {
        let launch = match game.split_whitespace().collect::<Vec<_>>()[..] {
            [game, mode, ref options @ ..] => {
                let setup = crate::engine::Setup::new(game, mode, 1);
                let setup = options
                    .iter()
                    .filter_map(|pair| pair.split_once('='))
                    .fold(setup, |setup, (name, value)| setup.with(name, value));
                Launch::Game(games::identify(setup).unwrap())
            }
            _ => Launch::Menu,
        };
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path().into(), crate::results::judge, Purpose::Play);
        let player = Player { id: PlayerId::Key("key".into()), quota_bytes: None };
        let waker = std::task::Waker::noop().clone();
        let visit =
            Arcade::new(std::sync::Arc::new(|| 0), store.clone(), 0).enter(player.clone(), "ada", waker.clone());
        let keeper = Keeper::File(folder.path().join("settings.toml"));
        let mut cx =
            Context::new(Look::new(Prefs::default(), capabilities), store.clone(), player, keeper, Some(visit), waker);
        cx.thinker = Worker::inline();
        cx.loader = Worker::inline();
        let mut session = Session::new(cx, launch).unwrap();
        session.resize(USUAL, USUAL);
        Self { session, store, now: 0, _folder: folder }
    }

    fn play(mut self, steps: &str) -> Self {
        for step in steps.split_whitespace() {
            self.now += step.strip_suffix("ms").map_or(0, |time| time.parse().unwrap());
            self.session.advance(self.now);
            step.parse::<Code>().into_iter().for_each(|code| self.session.handle(Event::tap(code)));
            self.finish_frame();
        }
        self.finish_frame();
        self
    }

    /// Waits for the store while the test's clock stands still, so no stall ever shows.
    fn finish_frame(&mut self) {
        loop {
            self.session.before_frame();
            self.store.flush().wait(std::time::Duration::from_secs(30));
            self.session.before_frame();
            if !self.session.holds_frame() {
                return;
            }
        }
    }

    fn screen(&mut self, size: Size) -> String {
        let mut buffer = Buffer::default();
        self.session.resize(size, size);
        self.session.draw(&mut buffer);
        let text = |row: &[ratatui::buffer::Cell]| {
            let mut line = String::new();
            while let Some(cell) = row.get(line.width()) {
                line.push_str(cell.symbol());
            }
            assert_eq!(line.width(), row.len(), "a wide letter hangs over the edge: {line}");
            format!("{}\n", line.trim_end())
        };
        buffer.content.chunks(usize::from(size.width.max(1))).map(text).collect()
    }
}

fn speaking(locale: Lang) -> Capabilities {
    Capabilities { locale, ..Capabilities::default() }
}

#[test]
fn every_screen_looks_as_designed_in_both_languages() {
    for (name, game, steps) in SCREENS {
        let [english, korean] =
            [Lang::En, Lang::Ko].map(|lang| Sitting::new(game, speaking(lang)).play(steps).screen(USUAL));
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(*name, format!("{english}\n{korean}"));
        });
    }
}

#[test]
fn tetris_compacts_and_then_says_what_it_needs() {
    let mut sitting = Sitting::new("tetris items", speaking(Lang::En)).play("Space");
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("tetris_sizes", sitting.screen(Size::new(46, 22)) + &sitting.screen(Size::new(45, 3)));
    });
}

#[test]
fn english_is_pure_ascii_when_asked() {
    for (name, game, steps) in SCREENS {
        let mut sitting = Sitting::new(game, Capabilities { ascii: true, ..speaking(Lang::En) }).play(steps);
        let screen = sitting.screen(USUAL) + &sitting.screen(Size::new(130, 50));
        assert!(screen.is_ascii() && (game.contains("용사") || !screen.contains("??")), "{name}:\n{screen}");
    }
}

#[test]
fn every_id_that_a_game_reports_has_words() {
    for (cabinet, mode) in CABINETS.iter().flat_map(|cabinet| cabinet.modes.iter().map(move |mode| (cabinet, mode))) {
        let mut game = GameSpec::new(cabinet, mode).start().unwrap();
        while game.outcome().is_none() {
            game.give_up();
            game.play_a_beat(&crate::background::Worker::inline());
        }
        let outcome = game.outcome().unwrap();
        assert!(outcome.details.iter().all(|(id, _)| cabinet.measure(id).is_some()));
        let reported = [outcome.ending].into_iter();
        let offered = mode.dials.iter().flat_map(|dial| dial.values).chain(cabinet.endings_to_find).copied();
        for id in reported.chain(offered) {
            assert!(!cabinet.term(id, Lang::Ko).is_ascii(), "{} has no words for '{id}'", cabinet.id);
        }
    }
}

#[test]
fn the_default_keys_do_not_clash() {
    assert_eq!(Prefs::default().clash(&sections()), None);
}

proptest! {
    #![proptest_config(crate::testing::seeded(2))]

    #[test]
    fn every_screen_draws_at_any_size(sizes in prop::collection::vec((0..140u16, 0..56u16), 24)) {
        let finished = "Enter g y 800ms Esc Down Down Down Down Down Enter";
        let dated = [("", "zombie classic", finished), ("", "zombie classic", "Enter Esc Up Enter Up Up Up Up Enter Delete")];
        let unseeded = [("", "", "Up Up Up Enter 900ms"), ("", "", "Down Down Down Down Enter")];
        for (_, game, steps) in SCREENS.iter().chain(&dated).chain(&unseeded) {
            for lang in [Lang::En, Lang::Ko] {
                let mut sitting = Sitting::new(game, speaking(lang)).play(steps);
                for size in sizes.iter().chain(&[(0, 0), (1, 1), (32, 8), (60, 14), (46, 22), (56, 17), (74, 18)]) {
                    let screen = sitting.screen((*size).into());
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
        let mut sitting = Sitting::new(start.1, speaking(Lang::Ko)).play(start.2).play(&steps);
        prop_assert!(sitting.session.is_over() || sitting.screen(USUAL).contains('─'));
    }
}

#[test]
fn no_key_of_play_dismisses_an_ending_that_has_only_just_appeared() {
    for (game, steps) in [
        (
            "zombie classic deck=surgery,surgery,surgery,truck",
            "Space a 2000ms Space a 2000ms Space a 2000ms Space a 2000ms",
        ),
        ("raid classic boss-hp=300 name=Kim hp=1 rolls=20", "1"),
    ] {
        let mut sitting = Sitting::new(game, speaking(Lang::En)).play(steps).play("150ms Enter");
        assert!(sitting.screen(USUAL).contains("Play again"), "{game}");
        assert!(!sitting.play("600ms Enter").screen(USUAL).contains("Play again"), "{game}");
    }
}

#[test]
fn a_held_space_drops_two_pieces() {
    let steps = format!("Space 500ms Space {}", "33ms Space ".repeat(30));
    assert!(
        Sitting::new("tetris classic", speaking(Lang::En))
            .play(&steps)
            .screen(USUAL)
            .contains("Pieces                3")
    );
}

#[test]
fn a_drop_just_after_a_piece_has_locked_by_itself_is_ignored() {
    for (wait, pieces) in [("499ms", 2), ("550ms", 2), ("700ms", 3)] {
        let steps = format!("{} {wait} Space", "Down ".repeat(18));
        let screen = Sitting::new("tetris classic queue=O", speaking(Lang::En)).play(&steps).screen(USUAL);
        assert!(screen.contains(&format!("Pieces                {pieces}")), "after {wait}:\n{screen}");
    }
}
