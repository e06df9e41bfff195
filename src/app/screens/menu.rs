//! The menu.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Size,
    },
    text::Line,
};

use crate::{
    app::{
        context::Context,
        parts::{
            loading::Loading,
            poster::{HARBOUR, Poster},
            saved_game,
        },
        route::Route,
        screen::{Next, Screen},
    },
    arcade::Visit,
    games::{CABINETS, Cabinet, GameSpec},
    store::Unfinished,
    ui::{Canvas, Chooser, Code, Event, Ink, Legend, Look, Nav, Text, art::Picture, centred, row, t},
};

const LIST_WIDTH: u16 = 26;
const QUIT: Text = t!("Quit", "종료");
const ALL_SAVED: Text = t!("Nothing is lost. See you next round.", "모두 저장되어 있습니다. 다음 판에 만나요.");
const NOT_ALL_SAVED: Text = t!(
    "Something is not saved yet. Sampan keeps trying while it runs.",
    "아직 저장하지 못한 것이 있습니다. 실행 중에는 계속 다시 시도합니다."
);

/// A menu entry that is not a game.
struct Door {
    label: Text,
    pitch: Text,
    open: fn() -> Next,
}

const LOBBY: Door = Door {
    label: t!("Lobby", "로비"),
    pitch: t!(
        "See who is here. Challenge them, or watch them play.",
        "접속한 사람들을 만나 대전을 신청하거나 관전하세요."
    ),
    open: || Next::Open(Route::Lobby),
};
const ACCOUNT: Door = Door {
    label: t!("Account", "계정"),
    pitch: t!(
        "Change your nickname, or add the key of another computer.",
        "닉네임을 바꾸거나 다른 컴퓨터의 키를 추가합니다."
    ),
    open: || Next::Open(Route::Account),
};
const DOORS: [Door; 5] = [
    Door {
        label: t!("Daily games", "오늘의 도전"),
        pitch: t!(
            "A new deal each day, the same for everybody, with a ranking of its own.",
            "매일 새로운 한 판. 모두가 같은 게임으로 겨루고 순위도 따로 매깁니다."
        ),
        open: || Next::Open(Route::Daily),
    },
    Door {
        label: t!("High scores", "기록"),
        pitch: t!(
            "Rankings, your history, and a replay of every finished game.",
            "순위와 지난 성적, 끝낸 모든 게임의 다시 보기."
        ),
        open: || Next::Open(Route::Scores),
    },
    Door {
        label: t!("Saved games", "저장된 게임"),
        pitch: t!(
            "Every game that you left unfinished. Games save themselves.",
            "끝내지 못한 게임이 모두 여기 있습니다. 저장은 자동입니다."
        ),
        open: || Next::Open(Route::Saves),
    },
    Door {
        label: t!("Demo", "데모"),
        pitch: t!("Sit back and watch the computer play.", "컴퓨터가 하는 게임을 편하게 구경하세요."),
        open: || Next::Open(Route::Demo),
    },
    Door {
        label: t!("Settings", "설정"),
        pitch: t!("Language, colours, timing and every key.", "언어, 색상, 타이밍과 모든 키를 바꿉니다."),
        open: || Next::Open(Route::Settings),
    },
];

enum Entry {
    Continue(&'static Cabinet, Unfinished),
    Game(usize),
    Door(&'static Door),
    Quit,
}

#[derive(Default)]
pub struct Menu {
    entries: Vec<Entry>,
    chooser: Chooser,
    status: String,
    saved: Loading<Vec<Unfinished>>,
    has_unsaved_work: bool,
}

impl Entry {
    fn label(&self, look: &Look) -> Line<'static> {
        match self {
            Self::Continue(cabinet, _) => look
                .span(Ink::Warn, look.fill(t!("   Continue {0}", "   {0} 이어하기"), &[&look.say(cabinet.title)]))
                .into(),
            Self::Game(index) => look
                .strong(CABINETS[*index].cover.ink, format!("{}  {}", index + 1, look.say(CABINETS[*index].title)))
                .into(),
            Self::Door(door) => format!("   {}", look.say(door.label)).into(),
            Self::Quit => format!("   {}", look.say(QUIT)).into(),
        }
    }

    /// Its picture, title and caption.
    fn preview(&self, has_unsaved_work: bool, look: &Look) -> (Picture, Text, String) {
        match self {
            Self::Continue(cabinet, run) => (cabinet.cover, cabinet.title, saved_game::describe(run, look).join("\n")),
            Self::Game(index) => {
                let cabinet = CABINETS[*index];
                (cabinet.cover, cabinet.title, look.say(cabinet.pitch).into())
            }
            Self::Door(door) => (HARBOUR, door.label, look.say(door.pitch).into()),
            Self::Quit => (HARBOUR, QUIT, look.say(if has_unsaved_work { NOT_ALL_SAVED } else { ALL_SAVED }).into()),
        }
    }
}

impl Menu {
    /// Games to continue come first. A selection at the top stays there, and any other stays on its entry.
    fn list(&mut self, saved: &[Unfinished], cx: &Context) {
        let latest = |cabinet: &&'static Cabinet| {
            saved.iter().find(|run| run.game == cabinet.id).map(|run| Entry::Continue(cabinet, run.clone()))
        };
        let doors = cx
            .visit
            .as_ref()
            .map(|_| &LOBBY)
            .into_iter()
            .chain(&DOORS)
            .chain(cx.key.as_ref().map(|_| &ACCOUNT))
            .map(Entry::Door);
        let games = (0..CABINETS.len()).map(Entry::Game);
        let from_the_end = self.entries.len() - self.chooser.index;
        self.entries = CABINETS.iter().filter_map(latest).chain(games).chain(doors).chain([Entry::Quit]).collect();
        if self.chooser.index > 0 {
            self.chooser.index = self.entries.len().saturating_sub(from_the_end);
        }
    }
}

impl Screen for Menu {
    fn enter(&mut self, cx: &mut Context) {
        if !matches!(self.entries.get(self.chooser.index), Some(Entry::Door(_))) {
            self.chooser.index = 0;
        }
        self.list(&[], cx);
        self.store_changed(cx);
    }

    fn store_changed(&mut self, cx: &mut Context) {
        self.has_unsaved_work = cx.has_unsaved_work();
        self.saved.start(cx, |reader, player| reader.unfinished(player));
    }

    fn advance(&mut self, cx: &mut Context) {
        if let Some(saved) = self.saved.finish(cx) {
            self.list(&saved, cx);
        }
    }

    fn before_frame(&mut self, cx: &mut Context) {
        let challenger = cx.visit.as_ref().and_then(Visit::challenger);
        let challenge = challenger
            .map(|name| cx.look.fill(t!("{0} challenges you in the lobby", "{0} 님이 로비에서 대전 신청"), &[&name]));
        self.status = challenge.or_else(|| cx.visit.as_ref().map(Visit::nickname)).unwrap_or_default();
    }

    fn is_loading(&self) -> bool {
        self.saved.is_under_way()
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        let picked = self.chooser.handle(event, &cx.look.prefs, self.entries.len());
        match (picked.map(|index| &self.entries[index]), cx.look.prefs.nav(event), event.pressed()) {
            (Some(Entry::Continue(_, run)), ..) => saved_game::resume(run, cx),
            (Some(Entry::Game(index)), ..) => Next::Open(Route::Modes(CABINETS[*index])),
            (Some(Entry::Door(door)), ..) => (door.open)(),
            (Some(Entry::Quit), ..) => Next::Quit,
            (_, Some(Nav::Back), _) => {
                self.chooser.index = self.entries.len() - 1;
                Next::Stay
            }
            (_, None, Some(Code::Char('q'))) => Next::Quit,
            (_, None, Some(Code::Char(digit @ '1'..='9'))) => {
                let cabinet = CABINETS.get(digit as usize - '1' as usize);
                cabinet.map_or(Next::Stay, |cabinet| Next::Open(Route::Play(GameSpec::new(cabinet, &cabinet.modes[0]))))
            }
            _ => Next::Stay,
        }
    }

    fn needs(&self) -> Size {
        Size::new(32, 8)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let look = canvas.look;
        let legend =
            Legend::list(t!("pick", "선택")).fixed(format!("1-{}", CABINETS.len()), t!("play now", "바로 시작"));
        let body = canvas.stage(0, "", &self.status, &legend.fixed("q", t!("quit", "종료")).help());
        let Some(selected) = self.entries.get(self.chooser.index) else { return };
        let (picture, title, caption) = selected.preview(self.has_unsaved_work, look);
        let poster = Poster { headline: "Sampan", picture, title: look.say(title), caption: &caption };
        let motto_height = if body.height >= 20 { 2 } else { 0 };
        let words = poster.draw(canvas, body, self.entries.len() as u16 + motto_height);
        let [motto, list] = Layout::vertical([Length(motto_height), Fill(1)]).areas(words);
        let line = Line::from(look.dim(t!("Three games, one terminal", "터미널에서 즐기는 세 판")));
        canvas.line(row(motto, 0), line.centered());
        let entries = self.entries.iter().map(|entry| entry.label(look)).collect();
        self.chooser.draw(canvas, centred(list, (LIST_WIDTH, list.height)), entries);
    }
}
