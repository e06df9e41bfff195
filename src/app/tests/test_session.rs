//! A whole session with no terminal, on a clock that the test moves.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    task::Waker,
    time::Duration,
};

use ratatui::{buffer::Buffer, layout::Size};

use crate::{
    app::{Context, Launch, Session, SettingsHome},
    arcade::{Arcade, MatchConfig},
    background::Worker,
    core::Setup,
    games,
    interface::GameSpec,
    store::{Player, PlayerId, Purpose, Store},
    testing::text_of,
    ui::{Capabilities, Code, Event, Frame, Key, Lang, Look, Phase, Prefs},
};

pub const TODAY: jiff::civil::Date = jiff::civil::date(2027, 1, 4);
pub const USUAL: Size = Size::new(80, 24);
pub const LARGE: Size = Size::new(120, 36);
/// The entries that tests select by name: a word of the English label, and the same in Korean.
const ENTRY_NAMES: &[(&str, &str)] = &[
    ("Zombie", "좀비"),
    ("Raid", "레이드"),
    ("Campaign", "캠페인"),
    ("Expedition", "원정"),
    ("Versus", "대전"),
    ("Lobby", "로비"),
    ("Today", "오늘의"),
    ("Open", "방만들기"),
    ("Standings", "레이팅"),
    ("High", "기록"),
    ("Saved", "저장된"),
    ("Demo", "데모"),
    ("Settings", "설정"),
    ("Account", "계정"),
];

/// An arcade and its store, which several sessions can share.
#[derive(Clone)]
pub struct TestArcade {
    pub arcade: Arc<Arcade>,
    pub store: Store,
    clock: Arc<AtomicU64>,
    pub folder: Arc<tempfile::TempDir>,
    /// The settings of the next session that connects.
    pub prefs: Prefs,
}

pub struct TestSession {
    pub session: Session,
    server: TestArcade,
}

impl TestArcade {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let clock = Arc::new(AtomicU64::new(0));
        let store = Store::open(folder.path().into(), crate::results::RULES_HOOKS, Purpose::Play);
        let time = Arc::clone(&clock);
        let arcade = Arcade::new(MatchConfig::for_tests(Arc::new(move || time.load(Ordering::SeqCst)), store.clone()));
        Self { arcade, store, clock, folder: folder.into(), prefs: Prefs::default() }
    }

    /// `game` is a game, its mode and options as `name=value`, or nothing for the menu.
    pub fn connect(&self, nickname: &str, game: &str, capabilities: Capabilities) -> TestSession {
        self.connect_with_key(None, nickname, game, capabilities)
    }

    /// Connects at the menu, with an account that has two keys.
    pub fn connect_with_keys(&self, nickname: &str, capabilities: Capabilities) -> TestSession {
        let [first, second] = ["A", "b"].map(|letter| format!("SHA256:{}", letter.repeat(43)));
        self.store.open_account(Some(nickname.into()), nickname.into());
        self.store.link_key(player(nickname).id, first.clone());
        self.store.link_key(player(nickname).id, second);
        self.store.remove_key(player(nickname).id, nickname.into()).wait(Duration::from_secs(30));
        self.connect_with_key(Some(first), nickname, "", capabilities)
    }

    fn connect_with_key(
        &self,
        key: Option<String>,
        nickname: &str,
        game: &str,
        capabilities: Capabilities,
    ) -> TestSession {
        let launch = spec(game).map_or(Launch::Menu, Launch::Game);
        let player = player(nickname);
        let waker = Waker::noop().clone();
        let visit = self.arcade.enter(player.clone(), nickname, waker.clone());
        let settings_home = SettingsHome::File(self.folder.path().join("settings.toml"));
        let look = Look::new(self.prefs.clone(), capabilities);
        let mut cx = Context::new(look, self.store.clone(), player, settings_home, waker);
        cx.visit = Some(visit);
        cx.now = self.clock.load(Ordering::SeqCst);
        cx.key = key;
        cx.calendar = || TODAY;
        cx.thinker = Worker::inline();
        cx.loader = Worker::inline();
        let mut session = Session::new(cx, launch).unwrap();
        session.resize(USUAL, USUAL);
        TestSession { session, server: self.clone() }
    }
}

fn spec(words: &str) -> Option<GameSpec> {
    let [game, mode, ref options @ ..] = words.split_whitespace().collect::<Vec<_>>()[..] else { return None };
    let info = games::find(game).unwrap();
    let rules = *info.mode(mode).unwrap().versions().last().unwrap();
    let options = options.iter().filter_map(|pair| pair.split_once('='));
    let setup = options.fold(Setup { rules, ..Setup::new(game, mode, 1) }, |setup, option| match option {
        ("seed", seed) => Setup { seed: seed.parse().unwrap(), ..setup },
        (name, value) => setup.with(name, value),
    });
    Some(games::identify(setup).unwrap())
}

pub fn player(nickname: &str) -> Player {
    Player { id: PlayerId::Key(nickname.into()), quota_bytes: None }
}

impl TestSession {
    pub fn new(game: &str, capabilities: Capabilities) -> Self {
        TestArcade::new().connect("ada", game, capabilities)
    }

    /// Plays keys by name, and waits such as `500ms`. A `+`, `~` or `-` before a key makes it go down, repeat or come
    /// up. `@Lobby` selects that entry of a list, wherever it is.
    pub fn play(mut self, steps: &str) -> Self {
        for step in steps.split_whitespace().chain(["0ms"]) {
            let wait = step.strip_suffix("ms").map_or(0, |time| time.parse().unwrap());
            self.session.advance(self.server.clock.fetch_add(wait, Ordering::SeqCst) + wait);
            if let Some(name) = step.strip_prefix('@').filter(|name| !name.is_empty()) {
                self.select(name);
            }
            if let Ok(code) = step.parse::<Code>() {
                self.session.handle(Event::tap(code));
            }
            for (sign, phase) in [('+', Phase::Down), ('~', Phase::Repeat), ('-', Phase::Up)] {
                if let Some(name) = step.strip_prefix(sign)
                    && let Ok(code) = name.parse()
                {
                    self.session.handle(Event::Key(Key { code, phase }));
                }
            }
            self.finish_frame();
        }
        self
    }

    fn select(&mut self, name: &str) {
        const LONGEST_LIST: usize = 20;
        const LIST_WIDTH: u16 = 26;
        let (english, korean) = ENTRY_NAMES.iter().find(|(english, _)| *english == name).expect("a row in ENTRY_NAMES");
        for _ in 0..LONGEST_LIST {
            self.finish_frame();
            let mut frame = Frame::default();
            self.session.draw(&mut frame);
            let cursor = frame.cursor.expect("a selection");
            let columns = cursor.x..frame.buffer.area.width.min(cursor.x + LIST_WIDTH);
            let selected: String = columns.map(|x| frame.buffer[(x, cursor.y)].symbol().trim()).collect();
            if selected.contains(english) || selected.contains(korean) {
                return;
            }
            self.session.handle(Event::tap(Code::Down));
        }
        panic!("no entry is named {name}:\n{}", self.screen(USUAL));
    }

    /// Plays Tetris to the end with the built-in player's keys, and waits for `wait` after each piece.
    pub fn race(self, game: &str, wait: &str) -> Self {
        self.play_pieces(game, usize::MAX, wait)
    }

    pub fn play_pieces(mut self, game: &str, count: usize, wait: &str) -> Self {
        let spec = spec(game).unwrap();
        let mut console = spec.start_console().unwrap();
        for _ in 0..count {
            if console.command("auto").is_err() {
                break;
            }
            for action in console.state()["actions"].as_array().unwrap() {
                let keys = [
                    ("left", "h"),
                    ("right", "l"),
                    ("cw", "x"),
                    ("ccw", "z"),
                    ("flip", "a"),
                    ("hold", "c"),
                    ("hard", "Space"),
                ];
                self = self.play(keys.iter().find(|(name, _)| action == name).unwrap().1);
            }
            self = self.play(wait);
        }
        self
    }

    /// Waits for the store while the test's clock stands still, so no stall ever shows.
    fn finish_frame(&mut self) {
        // A new game leaves the store alone before its first frame.
        self.session.before_frame();
        loop {
            self.session.before_frame();
            self.server.store.flush().wait(Duration::from_secs(30));
            self.session.before_frame();
            if !self.session.holds_frame() {
                return;
            }
        }
    }

    pub fn frame(&mut self, size: Size) -> Buffer {
        self.session.resize(size, size);
        let mut frame = Frame::default();
        self.session.draw(&mut frame);
        frame.buffer
    }

    pub fn screen(&mut self, size: Size) -> String {
        text_of(&self.frame(size))
    }
}

pub fn speaking(locale: Lang) -> Capabilities {
    Capabilities { locale, ..Capabilities::default() }
}
