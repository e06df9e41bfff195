//! Today: one game of each kind, the same for everybody, with the player's streak and an arcade's leaders.

use jiff::{ToSpan, civil::Date};
use ratatui::{
    layout::{Rect, Size},
    style::Stylize,
    text::Line,
};

use crate::{
    app::{
        context::Context,
        opening,
        parts::{
            daily::{self, DailyEntry, Day},
            loading::Loading,
            poster::{HARBOUR, Poster},
        },
        route::{HelpTopic, Route},
        screen::{Next, Screen},
    },
    interface::{GameSpec, Topic},
    store::Attempt,
    ui::{Chooser, Code, Event, Ink, Legend, Look, Nav, Surface, Text, format, t, take_rows},
};

const SHARE: Text = t!("Share your results", "결과 공유");
const SHARE_PITCH: Text = t!(
    "A few lines to paste to a friend. They give nothing away.",
    "친구에게 붙여 넣을 몇 줄입니다. 게임 내용은 드러나지 않습니다."
);
const RULES: &Topic = &Topic {
    title: daily::TODAY,
    body: t!(
        "Everybody gets the same games, and new ones come at midnight UTC. Your first result in each is the one \
         that shows here and that you share. You may try again, though an arcade ranks only the first attempt. Your \
         streak grows on each day that you finish any of them, won or lost.",
        "모두가 같은 게임을 받고, UTC 자정에 새 게임으로 바뀝니다. 여기에 나오고 공유되는 것은 각 게임의 첫 결과입니다. \
         다시 할 수는 있지만 SSH 서버에서는 첫 도전만 순위에 오릅니다. 이기든 지든 한 판을 끝낸 날마다 연속 일수가 늘어납니다."
    ),
};
const WEEKDAYS: Text = t!("Mo Tu We Th Fr Sa Su", "월 화 수 목 금 토 일");
/// The rows of a game: its name, and under that its results.
const GAME_HEIGHT: u16 = 3;
const WEEK_HEIGHT: u16 = 4;

pub struct Today {
    date: Date,
    specs: Vec<GameSpec>,
    /// What the store knows of the games. They can be played without it.
    day: Option<Day>,
    loading: Loading<Day>,
    counts_once: bool,
    /// The row after the games shares their results.
    chooser: Chooser,
}

impl Today {
    pub fn new(cx: &Context) -> Self {
        let date = (cx.calendar)();
        let specs = daily::games_of(date);
        let counts_once = cx.has_an_account();
        Self { date, specs, day: None, loading: Loading::default(), counts_once, chooser: Chooser::default() }
    }

    fn entry(&self, index: usize) -> Option<&DailyEntry> {
        self.day.as_ref()?.games.get(index)
    }

    fn pick(&mut self, index: usize, cx: &mut Context) -> Next {
        let Some(spec) = self.specs.get(index).cloned() else { return self.share(cx) };
        // Past midnight the list is yesterday's.
        if (cx.calendar)() != self.date {
            *self = Self::new(cx);
            self.enter(cx);
            cx.tell(t!("A new day has begun, with new games.", "날이 바뀌어 새 게임이 나왔습니다."), &[]);
            return Next::Stay;
        }
        let player = cx.player.id.clone();
        Next::Load(cx.load(move |store| opening::play(store, &player, spec)))
    }

    fn share(&self, cx: &mut Context) -> Next {
        let Some(text) = self.day.as_ref().and_then(|day| day.share(&cx.look)) else {
            cx.tell(daily::NOTHING_TO_SHARE, &[]);
            return Next::Stay;
        };
        Next::Open(Route::Share(text))
    }

    fn label(&self, index: usize, look: &Look) -> Line<'static> {
        let Some(spec) = self.specs.get(index) else { return format!("   {}", look.say(SHARE)).into() };
        let name = format!("{}  {}", index + 1, spec.info.heading(spec.mode, look.lang));
        look.strong(spec.info.cover.ink, name).into()
    }

    /// The player's own result, and the leader's.
    fn results(&self, index: usize, width: u16, look: &Look) -> Vec<Line<'static>> {
        let Some(entry) = self.entry(index) else { return Vec::new() };
        let line =
            |ink: Ink, words: String| Line::from(look.span(ink, format::cut(&format!("     {words}"), width.into())));
        let own = match (entry.own_result(look), entry.state.attempt) {
            (Some(result), _) => line(Ink::Good, format!("● {}", look.fill(t!("You: {0}", "나: {0}"), &[&result]))),
            (None, Attempt::Unfinished(..)) => line(Ink::Warn, format!("○ {}", look.say(t!("Under way", "진행 중")))),
            (None, Attempt::Made) => line(Ink::Dim, format!("● {}", look.say(t!("Played", "플레이함")))),
            (None, Attempt::NotMade) => line(Ink::Dim, format!("○ {}", look.say(t!("Not played yet", "아직 안 함")))),
        };
        [own].into_iter().chain(entry.leader(look).map(|leader| line(Ink::Warn, format!("★ {leader}")))).collect()
    }

    fn caption(&self, spec: &GameSpec, look: &Look) -> String {
        let pitch = look.say(spec.mode.pitch);
        match self.entry(self.chooser.index).and_then(|entry| entry.advice(self.counts_once)) {
            Some(advice) => format!("{pitch}\n{}", look.say(advice)),
            None => pitch.into(),
        }
    }

    /// The streak, over the last seven days with a mark on each that was played.
    fn draw_week(&self, day: &Day, surface: &mut Surface, area: Rect) {
        let look = surface.look;
        let names: Vec<&str> = look.say(WEEKDAYS).split(' ').collect();
        let mut weekdays = Line::default();
        let mut marks = Line::default();
        for date in (self.date - 6.days()).series(1.day()).take(7) {
            weekdays
                .push_span(look.span(Ink::Dim, format!("{} ", names[date.weekday().to_monday_zero_offset() as usize])));
            marks.push_span(if day.days_played.contains(&date) {
                look.span(Ink::Good, "●  ")
            } else {
                look.span(Ink::Dim, "○  ")
            });
        }
        let streak = Line::from(daily::streak_words(day.streak(), look).bold());
        surface.lines(area, [Line::default(), streak, weekdays, marks].map(Line::centered).into());
    }
}

impl Screen for Today {
    fn enter(&mut self, cx: &mut Context) {
        self.store_changed(cx);
    }

    fn store_changed(&mut self, cx: &mut Context) {
        let date = self.date;
        self.loading.start(cx, move |reader, player| Day::read(reader, player, date));
    }

    /// The selection starts on the first game that is still to be played.
    fn advance(&mut self, cx: &mut Context) {
        let Some(day) = self.loading.finish(cx) else { return };
        if self.day.is_none() {
            self.chooser.index = day.games.iter().take_while(|game| game.state.own.is_some()).count();
        }
        self.day = Some(day);
    }

    fn is_loading(&self) -> bool {
        self.loading.is_under_way()
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        let prefs = &cx.look.prefs;
        let numbered = match (prefs.nav(event), event.pressed()) {
            (Some(Nav::Back), _) => return Next::Back,
            (None, Some(Code::Char(digit @ '1'..='9'))) => Some(Event::Choose(digit as usize - '1' as usize)),
            _ => None,
        };
        match self.chooser.handle(numbered.as_ref().unwrap_or(event), prefs, self.specs.len() + 1) {
            Some(index) => self.pick(index, cx),
            None => Next::Stay,
        }
    }

    fn needs(&self) -> Size {
        Size::new(40, self.specs.len() as u16 * GAME_HEIGHT + 3)
    }

    fn help(&self) -> Option<HelpTopic> {
        Some(HelpTopic { game: None, lead: Some(RULES) })
    }

    fn draw(&self, surface: &mut Surface) {
        let look = surface.look;
        let spec = self.specs.get(self.chooser.index);
        let legend = Legend::list(if spec.is_some() { t!("play", "시작") } else { t!("copy", "복사") });
        let body = surface.wide_page(0, look.say(daily::TODAY), &format!("{} UTC", self.date), legend.back().help());
        let (picture, title, caption) = match spec {
            Some(spec) => (spec.info.cover, spec.mode.title, self.caption(spec, look)),
            None => (HARBOUR, SHARE, look.say(SHARE_PITCH).into()),
        };
        let poster = Poster { headline: "Today", picture, title: look.say(title), caption: &caption };
        let mut words = poster.draw(surface, body, self.specs.len() as u16 * GAME_HEIGHT + 1 + WEEK_HEIGHT);
        for index in 0..=self.specs.len() {
            self.chooser.draw_part(surface, take_rows(&mut words, 1), index..index + 1, |_| self.label(index, look));
            if index < self.specs.len() {
                let area = take_rows(&mut words, GAME_HEIGHT - 1);
                surface.lines(area, self.results(index, area.width, look));
                surface.target(area, index);
            }
        }
        if let Some(day) = &self.day {
            self.draw_week(day, surface, words);
        }
    }
}
