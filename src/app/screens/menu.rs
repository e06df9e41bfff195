//! The menu.

use std::collections::BTreeMap;

use jiff::civil::Date;
use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Size,
    },
    text::{Line, Span},
};

use crate::{
    app::{
        context::Context,
        parts::{
            daily,
            loading::Loading,
            poster::{HARBOUR, Poster},
            saved_game,
        },
        route::Route,
        screen::{Next, Screen},
    },
    core::Setup,
    games::GAMES,
    interface::{Career, GameInfo, GameSpec, ModeInfo},
    results,
    store::{self, PlayerId, Reader, Unfinished},
    ui::{Chooser, Code, Event, Ink, Legend, Look, Nav, Surface, Text, art::Picture, centred, format, row, t},
};

const LIST_WIDTH: u16 = 34;
/// The width of a label that has a note after it.
const LABEL_WIDTH: usize = 16;
const MOTTO_HEIGHT: u16 = 2;
/// The rows that the headline takes.
const HEADLINE_HEIGHT: u16 = 4;
const QUIT: Text = t!("Quit", "종료");
const ALL_SAVED: Text = t!("Nothing is lost. See you next round.", "모두 저장되어 있습니다. 다음 판에 만나요.");
const NOT_ALL_SAVED: Text = t!(
    "Something is not saved yet. Sampan keeps trying while it runs.",
    "아직 저장하지 못한 것이 있습니다. 실행 중에는 계속 다시 시도합니다."
);

/// A menu entry that is not a game.
struct MenuItem {
    label: Text,
    pitch: Text,
    open: fn() -> Next,
}

#[cfg(feature = "ssh")]
const LOBBY: MenuItem = MenuItem {
    label: t!("Lobby", "로비"),
    pitch: t!(
        "See who is here. Challenge them, or watch them play.",
        "접속한 사람들을 만나 대전을 신청하거나 관전하세요."
    ),
    open: || Next::Open(Route::Lobby),
};
#[cfg(feature = "ssh")]
const ACCOUNT: MenuItem = MenuItem {
    label: t!("Account", "계정"),
    pitch: t!(
        "Change your nickname, or add the key of another computer.",
        "닉네임을 바꾸거나 다른 컴퓨터의 키를 추가합니다."
    ),
    open: || Next::Open(Route::Account),
};
const TODAY_PITCH: Text = t!(
    "One game each of Tetris, Zombie and Raid, the same for everybody. New ones come every day.",
    "테트리스, 좀비, 레이드를 한 판씩. 모두가 같은 게임으로 겨루고, 매일 새로 바뀝니다."
);
const ITEMS: [MenuItem; 4] = [
    MenuItem {
        label: t!("High scores", "기록"),
        pitch: t!(
            "Rankings, your history, and a replay of every finished game.",
            "순위와 지난 성적, 끝낸 모든 게임의 다시 보기."
        ),
        open: || Next::Open(Route::Scores),
    },
    MenuItem {
        label: t!("Saved games", "저장된 게임"),
        pitch: t!(
            "Every game that you left unfinished. Games save themselves.",
            "끝내지 못한 게임이 모두 여기 있습니다. 저장은 자동입니다."
        ),
        open: || Next::Open(Route::Saves),
    },
    MenuItem {
        label: t!("Demo", "데모"),
        pitch: t!("Sit back and watch the computer play.", "컴퓨터가 하는 게임을 편하게 구경하세요."),
        open: || Next::Open(Route::Demo),
    },
    MenuItem {
        label: t!("Settings", "설정"),
        pitch: t!("Language, colours, timing and every key.", "언어, 색상, 타이밍과 모든 키를 바꿉니다."),
        open: || Next::Open(Route::Settings),
    },
];

enum Entry {
    Continue(&'static GameInfo, Unfinished),
    Game(usize),
    LongGame(&'static GameInfo, &'static ModeInfo, Career),
    /// A long game with an unfinished run. Picking the entry continues that run.
    SavedLongGame(&'static GameInfo, &'static ModeInfo, Unfinished),
    Today {
        played: usize,
        streak: usize,
    },
    Item(&'static MenuItem),
    Quit,
}

/// What the menu shows of the player's progress.
#[derive(Default)]
struct Progress {
    saved: Vec<Unfinished>,
    /// By the id of the game.
    careers: BTreeMap<&'static str, Career>,
    played_today: usize,
    streak: usize,
}

impl Progress {
    fn read(reader: &Reader, player: &PlayerId, today: Date) -> store::Result<Self> {
        let streak = daily::streak(&reader.days_played(player)?, today);
        let mut progress = Self { saved: reader.unfinished(player)?, streak, ..Self::default() };
        for GameSpec { info, mode, .. } in daily::games_of(today) {
            if reader.has_played_daily(player, [info.id, mode.id], today)? {
                progress.played_today += 1;
            }
            if let Some(long_game) = info.long_game() {
                progress.careers.insert(info.id, results::career(reader, player, info.id, long_game.id)?);
            }
        }
        Ok(progress)
    }

    fn long_game_entry(&mut self, info: &'static GameInfo, mode: &'static ModeInfo) -> Entry {
        let is_of_the_mode = |setup: &Setup| setup.game == info.id && setup.mode == mode.id && setup.daily.is_none();
        match self.saved.iter().find(|run| run.setup.as_ref().is_ok_and(is_of_the_mode)) {
            Some(run) => Entry::SavedLongGame(info, mode, run.clone()),
            None => Entry::LongGame(info, mode, self.careers.remove(info.id).unwrap_or_default()),
        }
    }
}

#[derive(Default)]
pub struct Menu {
    entries: Vec<Entry>,
    chooser: Chooser,
    status: String,
    progress: Loading<Progress>,
    has_unsaved_work: bool,
}

fn long_game_label(info: &GameInfo, mode: &ModeInfo, note: Span<'static>, look: &Look) -> Line<'static> {
    let name = format::pad(&format!("   └ {}", look.say(mode.title)), LABEL_WIDTH);
    Line::from(vec![look.span(info.cover.ink, name), note])
}

impl Entry {
    fn label(&self, look: &Look) -> Line<'static> {
        match self {
            Self::Continue(info, _) => look
                .span(Ink::Warn, look.fill(t!("   Continue {0}", "   {0} 이어하기"), &[&look.say(info.title)]))
                .into(),
            Self::Game(index) => {
                look.strong(GAMES[*index].cover.ink, format!("{}  {}", index + 1, look.say(GAMES[*index].title))).into()
            }
            Self::LongGame(info, mode, career) => {
                long_game_label(info, mode, look.span(Ink::Dim, career.brief(look)), look)
            }
            Self::SavedLongGame(info, mode, _) => {
                long_game_label(info, mode, look.span(Ink::Warn, look.say(t!("continue", "이어하기"))), look)
            }
            Self::Today { played, streak } => {
                let name = format::pad(&format!("   {}", look.say(daily::TODAY)), LABEL_WIDTH);
                let mut note = format!("{played}/{}", GAMES.len());
                if *streak > 0 {
                    note += &look.fill(t!(", streak {0}", ", 연속 {0}일"), &[streak]);
                }
                Line::from(vec![look.strong(Ink::Warn, name), look.span(Ink::Dim, note)])
            }
            Self::Item(item) => format!("   {}", look.say(item.label)).into(),
            Self::Quit => format!("   {}", look.say(QUIT)).into(),
        }
    }

    /// The entry's picture, title and caption.
    fn preview(&self, has_unsaved_work: bool, look: &Look) -> (Picture, Text, String) {
        match self {
            Self::Continue(info, run) => {
                (info.cover, t!("Continue", "이어하기"), saved_game::describe(run, look).join("\n"))
            }
            Self::Game(index) => {
                let info = GAMES[*index];
                (info.cover, info.title, look.say(info.pitch).into())
            }
            Self::LongGame(info, mode, career) => {
                let pitch = look.say(mode.pitch);
                let caption =
                    if career.runs == 0 { pitch.into() } else { format!("{pitch}\n{}", career.summary(look)) };
                (info.cover, mode.title, caption)
            }
            Self::SavedLongGame(info, mode, run) => {
                let elsewhere = t!("For a new run, pick {0}.", "새로 시작하려면 '{0}' 메뉴를 고르세요.");
                let mut lines = saved_game::describe(run, look).to_vec();
                lines.push(look.fill(elsewhere, &[&look.say(info.title)]));
                (info.cover, mode.title, lines.join("\n"))
            }
            Self::Today { .. } => (HARBOUR, daily::TODAY, look.say(TODAY_PITCH).into()),
            Self::Item(item) => (HARBOUR, item.label, look.say(item.pitch).into()),
            Self::Quit => (HARBOUR, QUIT, look.say(if has_unsaved_work { NOT_ALL_SAVED } else { ALL_SAVED }).into()),
        }
    }
}

impl Menu {
    /// Games to continue come first. A selection at the top stays there, and any other stays on its entry.
    #[cfg_attr(not(feature = "ssh"), expect(unused_variables, reason = "only an arcade adds entries"))]
    fn list(&mut self, mut progress: Progress, cx: &Context) {
        let latest = |info: &&'static GameInfo| {
            progress.saved.iter().find(|run| run.game == info.id).map(|run| Entry::Continue(info, run.clone()))
        };

        let from_the_end = self.entries.len() - self.chooser.index;
        self.entries = GAMES.iter().filter_map(latest).collect();
        for (index, info) in GAMES.iter().enumerate() {
            self.entries.push(Entry::Game(index));
            if let Some(mode) = info.long_game() {
                self.entries.push(progress.long_game_entry(info, mode));
            }
        }
        #[cfg(feature = "ssh")]
        if cx.visit.is_some() {
            self.entries.push(Entry::Item(&LOBBY));
        }
        self.entries.push(Entry::Today { played: progress.played_today, streak: progress.streak });
        self.entries.extend(ITEMS.iter().map(Entry::Item));
        #[cfg(feature = "ssh")]
        if cx.key.is_some() {
            self.entries.push(Entry::Item(&ACCOUNT));
        }
        self.entries.push(Entry::Quit);
        if self.chooser.index > 0 {
            self.chooser.index = self.entries.len().saturating_sub(from_the_end);
        }
    }
}

impl Screen for Menu {
    fn enter(&mut self, cx: &mut Context) {
        if !matches!(self.entries.get(self.chooser.index), Some(Entry::Item(_) | Entry::Today { .. })) {
            self.chooser.index = 0;
        }
        self.list(Progress::default(), cx);
        self.store_changed(cx);
    }

    fn store_changed(&mut self, cx: &mut Context) {
        self.has_unsaved_work = cx.has_unsaved_work();
        let today = (cx.calendar)();
        self.progress.start(cx, move |reader, player| Progress::read(reader, player, today));
    }

    fn advance(&mut self, cx: &mut Context) {
        if let Some(progress) = self.progress.finish(cx) {
            self.list(progress, cx);
        }
    }

    #[cfg(feature = "ssh")]
    fn before_frame(&mut self, cx: &mut Context) {
        let Some(visit) = &cx.visit else { return };
        self.status = match visit.challenger() {
            Some(name) => cx.look.fill(t!("{0} challenges you in the lobby", "{0} 님이 로비에서 대전 신청"), &[&name]),
            None => visit.nickname(),
        };
    }

    fn is_loading(&self) -> bool {
        self.progress.is_under_way()
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        let picked = self.chooser.handle(event, &cx.look.prefs, self.entries.len());
        match (picked.map(|index| &self.entries[index]), cx.look.prefs.nav(event), event.pressed()) {
            (Some(Entry::Continue(_, run) | Entry::SavedLongGame(_, _, run)), ..) => saved_game::resume(run, cx),
            (Some(Entry::Game(index)), ..) => Next::Open(Route::Modes(GAMES[*index])),
            (Some(Entry::LongGame(info, mode, _)), ..) => Next::Open(Route::from_a_menu(GameSpec::new(info, mode))),
            (Some(Entry::Today { .. }), ..) => Next::Open(Route::Today),
            (Some(Entry::Item(item)), ..) => (item.open)(),
            (Some(Entry::Quit), ..) => Next::Quit,
            (_, Some(Nav::Back), _) => {
                self.chooser.index = self.entries.len() - 1;
                Next::Stay
            }
            (_, None, Some(Code::Char('q'))) => Next::Quit,
            (_, None, Some(Code::Char(digit @ '1'..='9'))) => {
                let info = GAMES.get(digit as usize - '1' as usize);
                info.map_or(Next::Stay, |info| Next::Open(Route::Play(GameSpec::new(info, &info.modes[0]))))
            }
            _ => Next::Stay,
        }
    }

    fn needs(&self) -> Size {
        Size::new(32, 8)
    }

    fn draw(&self, surface: &mut Surface) {
        let look = surface.look;
        let legend = Legend::list(t!("pick", "선택")).fixed(format!("1-{}", GAMES.len()), t!("play now", "바로 시작"));
        let body = surface.wide_page(0, "", &self.status, legend.fixed("q", t!("quit", "종료")).help());
        let Some(selected) = self.entries.get(self.chooser.index) else { return };
        let (picture, title, caption) = selected.preview(self.has_unsaved_work, look);
        let poster = Poster { headline: "Sampan", picture, title: look.say(title), caption: &caption };
        let has_room = body.height >= self.entries.len() as u16 + HEADLINE_HEIGHT + MOTTO_HEIGHT;
        let motto_height = if has_room { MOTTO_HEIGHT } else { 0 };
        let words = poster.draw(surface, body, self.entries.len() as u16 + motto_height);
        let [motto, list] = Layout::vertical([Length(motto_height), Fill(1)]).areas(words);
        let line = Line::from(look.dim(t!("Three games, one terminal", "터미널에서 즐기는 세 판")));
        surface.line(row(motto, 0), line.centered());
        let entries = self.entries.iter().map(|entry| entry.label(look)).collect();
        self.chooser.draw(surface, centred(list, (LIST_WIDTH, list.height)), entries);
    }
}
