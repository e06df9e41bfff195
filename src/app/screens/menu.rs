//! The menu.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect, Size,
    },
    style::Style,
    text::Line,
};

use super::{Lobby, Settings, demo::Demo, modes::Modes, saves::Saves, scores::Scores};
use crate::{
    app::{
        Context, GameSpec, launch,
        screen::{Next, Screen},
    },
    games::{CABINETS, Cabinet},
    store::runs::{self, Unfinished},
    ui::{Canvas, Chooser, Code, Event, Ink, Legend, Look, Nav, Text, centred, t, wrap_centred},
};

const LOGO: [&str; 5] = [
    r" █████  ████  ██   ██ █████   ████  ██  ██       |\     ",
    r"██     ██  ██ ███ ███ ██  ██ ██  ██ ███ ██      /|-\    ",
    r" ████  ██████ ██ █ ██ █████  ██████ ██████     /-|--\   ",
    r"    ██ ██  ██ ██   ██ ██     ██  ██ ██ ███   ____|_____ ",
    r"█████  ██  ██ ██   ██ ██     ██  ██ ██  ██  ~\________/~",
];
const LIST_WIDTH: u16 = 34;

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
    open: || Next::open(Lobby::default()),
};
const DOORS: [Door; 6] = [
    Door {
        label: t!("Daily games", "오늘의 도전"),
        pitch: t!(
            "A new deal each day, the same for everybody, with a ranking of its own.",
            "매일 새로운 한 판. 모두가 같은 게임으로 겨루고 순위도 따로 매깁니다."
        ),
        open: || Next::open(Modes::daily()),
    },
    Door {
        label: t!("High scores", "기록"),
        pitch: t!(
            "Rankings, your history, and a replay of every finished game.",
            "순위와 지난 성적, 끝낸 모든 게임의 다시 보기."
        ),
        open: || Next::open(Scores::default()),
    },
    Door {
        label: t!("Saved games", "저장된 게임"),
        pitch: t!(
            "Every game that you left unfinished. Games save themselves.",
            "끝내지 못한 게임이 모두 여기 있습니다. 저장은 자동입니다."
        ),
        open: || Next::open(Saves::default()),
    },
    Door {
        label: t!("Demo", "데모"),
        pitch: t!("Sit back and watch the computer play.", "컴퓨터가 하는 게임을 편하게 구경하세요."),
        open: || Demo::new(0).map_or(Next::Stay, Next::open),
    },
    Door {
        label: t!("Settings", "설정"),
        pitch: t!("Language, colours, timing and every key.", "언어, 색상, 타이밍과 모든 키를 바꿉니다."),
        open: || Next::open(Settings::default()),
    },
    Door {
        label: t!("Quit", "종료"),
        pitch: t!("Nothing is lost. See you next round.", "모두 저장되어 있습니다. 다음 판에 만나요."),
        open: || Next::Quit,
    },
];

enum Entry {
    Continue(&'static Cabinet, Unfinished),
    Game(usize),
    Door(&'static Door),
}

#[derive(Default)]
pub struct Menu {
    entries: Vec<Entry>,
    chooser: Chooser,
    nickname: String,
}

impl Entry {
    fn label(&self, look: &Look) -> Line<'static> {
        match self {
            Self::Continue(cabinet, _) => look
                .span(Ink::Warn, look.fill(t!("   Continue {0}", "   {0} 이어하기"), &[&look.say(cabinet.title)]))
                .into(),
            Self::Game(index) => {
                look.strong(CABINETS[*index].ink, format!("{}  {}", index + 1, look.say(CABINETS[*index].title))).into()
            }
            Self::Door(door) => format!("   {}", look.say(door.label)).into(),
        }
    }

    fn preview(&self, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        let (title, cabinet, pitch) = match self {
            Self::Continue(cabinet, run) => {
                (cabinet.title, Some(*cabinet), Saves::describe(cabinet, run, look).join("\n"))
            }
            Self::Game(index) => {
                (CABINETS[*index].title, Some(CABINETS[*index]), look.say(CABINETS[*index].pitch).into())
            }
            Self::Door(door) => (door.label, None, look.say(door.pitch).into()),
        };
        let inside = canvas.panel(area, look.say(title));
        let mut lines: Vec<Line> = wrap_centred(&pitch, inside.width, Style::new());
        if let Some(cabinet) = cabinet.filter(|cabinet| cabinet.art.len() + lines.len() < inside.height.into()) {
            lines.splice(..0, look.art(cabinet.art, cabinet.ink).into_iter().chain([Line::default()]));
        }
        canvas.lines(centred(inside, (inside.width, lines.len() as u16)), lines);
    }
}

impl Screen for Menu {
    fn enter(&mut self, cx: &mut Context) {
        let saved = cx.ask(|connection, player| runs::unfinished(connection, player)).unwrap_or_default();
        let latest = |cabinet: &&'static Cabinet| {
            saved.iter().find(|run| run.setup.game == cabinet.id).map(|run| Entry::Continue(cabinet, run.clone()))
        };
        let doors = cx.visit.as_ref().map(|_| &LOBBY).into_iter().chain(&DOORS).map(Entry::Door);
        let from_the_end = self.entries.len() - self.chooser.index;
        let was_on_a_door = matches!(self.entries.get(self.chooser.index), Some(Entry::Door(_)));
        self.entries =
            CABINETS.iter().filter_map(latest).chain((0..CABINETS.len()).map(Entry::Game)).chain(doors).collect();
        self.chooser.index = if was_on_a_door { self.entries.len() - from_the_end } else { 0 };
        self.nickname = cx.visit.as_ref().map(|visit| visit.nickname.clone()).unwrap_or_default();
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        let picked = self.chooser.handle(event, &cx.look.prefs, self.entries.len());
        match (picked.map(|index| &self.entries[index]), cx.look.prefs.nav(event), event.pressed()) {
            (Some(Entry::Continue(_, run)), ..) => launch::from_the_menu(launch::resume(run.id, cx), cx),
            (Some(Entry::Game(index)), ..) => Next::open(Modes::of(CABINETS[*index])),
            (Some(Entry::Door(door)), ..) => (door.open)(),
            (_, Some(Nav::Back), _) => {
                self.chooser.index = self.entries.len() - 1;
                Next::Stay
            }
            (_, None, Some(Code::Char('q'))) => Next::Quit,
            (_, None, Some(Code::Char(digit @ '1'..='9'))) => {
                let cabinet = CABINETS.get(digit as usize - '1' as usize);
                cabinet.map_or(Next::Stay, |cabinet| launch::begin(GameSpec::new(cabinet, &cabinet.modes[0]), cx))
            }
            _ => Next::Stay,
        }
    }

    fn needs(&self, _: Size) -> Size {
        Size::new(32, 8)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let look = canvas.look;
        let legend =
            Legend::list(t!("pick", "선택")).fixed(format!("1-{}", CABINETS.len()), t!("play now", "바로 시작"));
        let body = canvas.page("", &self.nickname, &legend.fixed("q", t!("quit", "종료")).help());
        let has_logo = body.height >= 20 && body.width >= 60;
        let body = centred(body, (76, 22));
        let [logo, lower] = Layout::vertical([Length(if has_logo { 8 } else { 0 }), Fill(1)]).areas(body);
        let mut lines = [vec![Line::default()], look.art(&LOGO, Ink::Accent)].concat();
        lines.extend([
            Line::default(),
            Line::from(look.dim(t!("Three games, one terminal", "터미널에서 즐기는 세 판"))).centered(),
        ]);
        canvas.lines(logo, lines);

        let list_width = if lower.width >= 60 { LIST_WIDTH } else { lower.width };
        let [list, preview] = Layout::horizontal([Length(list_width), Fill(1)]).areas(lower);
        let inside = canvas.panel(list, "");
        let inside = centred(inside, (inside.width, self.entries.len() as u16));
        self.chooser.draw(canvas, inside, self.entries.iter().map(|entry| entry.label(look)).collect());
        self.entries.get(self.chooser.index).into_iter().for_each(|entry| entry.preview(canvas, preview));
    }
}
