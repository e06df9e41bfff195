//! The choice of a mode and its options: for one game, or among all of today's daily games.

use jiff::civil::Date;
use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout,
    },
    text::Line,
};

use crate::{
    app::{
        context::Context,
        opening,
        parts::{dials::Dials, loading::Loading, poster::Poster},
        route::{HelpTopic, Route},
        screen::{Next, Screen},
    },
    games::GAMES,
    interface::{Dial, GameInfo, GameSpec, ModeInfo},
    store::{Attempt, Today},
    ui::{Chooser, Code, Event, Ink, Legend, Look, Nav, Surface, centred, controls, format, t},
};

const LIST_WIDTH: u16 = 26;
const DAILY_LIST_WIDTH: u16 = 34;
const HEADING_WIDTH: usize = 21;
const LEADER_WIDTH: usize = 9;
const GROUP_WIDTH: usize = 10;
const DIALS_HEIGHT: u16 = 4;

pub struct Modes {
    modes: Vec<(&'static GameInfo, &'static ModeInfo)>,
    daily: Option<Date>,
    /// Today's attempt and leader for each of `modes`, in the list of daily games.
    today: Vec<Today>,
    loading: Loading<Vec<Today>>,
    counts_once: bool,
    chooser: Chooser,
    dials: Dials,
}

impl Modes {
    pub fn of(info: &'static GameInfo) -> Self {
        Self::new(&[info], None)
    }

    pub fn daily() -> Self {
        Self::new(GAMES, Some(format::today()))
    }

    fn new(games: &[&'static GameInfo], daily: Option<Date>) -> Self {
        let modes = games.iter().flat_map(|info| info.modes.iter().map(|mode| (*info, mode)));
        let modes = modes.filter(|(_, mode)| daily.is_none() || !mode.is_practice()).collect();
        Self {
            modes,
            daily,
            today: Vec::new(),
            loading: Loading::default(),
            counts_once: false,
            chooser: Chooser::default(),
            dials: Dials::default(),
        }
    }

    fn current(&self) -> (&'static GameInfo, &'static ModeInfo, Vec<Dial>) {
        let (info, mode) = self.modes[self.chooser.index];
        (info, mode, mode.menu_dials())
    }

    /// A daily game's line, with its leader and a mark if the player has attempted it.
    fn daily_line(&self, index: usize, look: &Look) -> Line<'static> {
        let (info, mode) = self.modes[index];
        let today = self.today.get(index);
        let mark = match today.map(|today| today.attempt) {
            Some(Attempt::Made) => look.span(Ink::Good, "● "),
            Some(Attempt::Unfinished(..)) => look.span(Ink::Warn, "○ "),
            _ => "  ".into(),
        };
        let leader = today.and_then(|today| today.leader.as_ref());
        let leader =
            leader.map(|entry| entry.nickname.clone().unwrap_or_else(|| mode.shown_score(entry.score, entry.won)));
        let heading = format::pad(&info.heading(mode, look.lang), HEADING_WIDTH);
        Line::from(vec![
            mark,
            heading.into(),
            look.span(Ink::Warn, format::cut(&leader.unwrap_or_default(), LEADER_WIDTH)),
        ])
    }

    /// The mode's pitch or today's leader, and then the state of the player's own attempt.
    fn caption(&self, look: &Look) -> String {
        let (info, mode, _) = self.current();
        let Some(Today { attempt, leader }) = self.today.get(self.chooser.index) else {
            return look.say(mode.pitch).into();
        };
        let lead = match leader {
            Some(entry) => {
                let score = info.score(mode.id, entry.score, entry.won, look.lang).join(" ");
                let name = entry.nickname.as_deref().unwrap_or(look.say(t!("you", "나")));
                let contest = info.contest(mode.id, &entry.leaderboard.division, look.lang);
                look.fill(t!("Leader: {0}, {1} ({2})", "1위: {0}, {1} ({2})"), &[&name, &score, &contest])
            }
            None => look.say(mode.pitch).into(),
        };
        let own = match attempt {
            Attempt::Made if self.counts_once => {
                t!("Played. Another try is not ranked.", "이미 플레이해서 다시 해도 순위 제외입니다.")
            }
            Attempt::Made => t!("You have played it.", "이미 플레이했습니다."),
            Attempt::Unfinished(_, day) if Some(*day) < self.daily => {
                t!("First finish yesterday's, by 01:00 UTC.", "어제의 도전부터 01:00 UTC까지 끝내세요.")
            }
            Attempt::Unfinished(..) => t!("Your attempt goes on from its save.", "하던 도전을 이어서 합니다."),
            Attempt::NotMade if self.counts_once => t!("Only your first attempt counts.", "첫 도전만 순위에 오릅니다."),
            Attempt::NotMade => return lead,
        };
        format!("{lead}\n{}", look.say(own))
    }

    fn spec(&self) -> GameSpec {
        let (info, mode, dials) = self.current();
        let spec = GameSpec::new(info, mode);
        let setup = self.dials.apply(spec.setup, &dials);
        GameSpec { setup: if self.daily.is_some() { setup.daily(format::today()) } else { setup }, ..spec }
    }
}

impl Screen for Modes {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        let prefs = &cx.look.prefs;
        self.dials.handle(event, prefs, &self.current().2);
        let numbered = match (prefs.nav(event), event.pressed()) {
            (Some(Nav::Back), _) => return Next::Back,
            (None, Some(Code::Char(digit @ '1'..='9'))) if self.daily.is_none() => {
                Some(Event::Choose(digit as usize - '1' as usize))
            }
            _ => None,
        };
        let picked = self.chooser.handle(numbered.as_ref().unwrap_or(event), prefs, self.modes.len());
        let spec = self.spec();
        let player = cx.player.id.clone();
        match picked {
            None => Next::Stay,
            Some(_) if self.counts_once => Next::Load(cx.load(move |store| opening::play(store, &player, spec))),
            Some(_) => Next::Open(Route::from_a_menu(spec)),
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        let Some(day) = self.daily else { return };
        self.counts_once = cx.has_an_account();
        let contests: Vec<[&str; 2]> = self.modes.iter().map(|(info, mode)| [info.id, mode.id]).collect();
        self.loading.start(cx, move |reader, player| {
            contests.iter().map(|contest| reader.today(player, *contest, day)).collect()
        });
    }

    fn advance(&mut self, cx: &mut Context) {
        if let Some(today) = self.loading.finish(cx) {
            self.today = today;
        }
    }

    fn is_loading(&self) -> bool {
        self.loading.is_under_way()
    }

    fn help(&self) -> Option<HelpTopic> {
        Some(HelpTopic { game: Some(self.modes[self.chooser.index]), lead: None })
    }

    fn draw(&self, surface: &mut Surface) {
        let look = surface.look;
        let (info, mode, dials) = self.current();
        let title = look.say(if self.daily.is_some() { t!("Daily games", "오늘의 도전") } else { info.title });
        let legend = Dials::legend(Legend::list(t!("play", "시작")), &dials).back().help();
        // With this many dials, the legend drops the most obvious keys to make room.
        let legend =
            if dials.len() < DIALS_HEIGHT.into() { legend } else { legend.without(&[&controls::UP, &controls::BACK]) };
        let body = surface.wide_page(0, title, &self.daily.map(|day| format!("{day} UTC")).unwrap_or_default(), legend);
        let headline = if self.daily.is_some() { "Daily" } else { info.id };
        let caption = self.caption(look);
        let poster = Poster { headline, picture: info.cover, title: look.say(mode.title), caption: &caption };
        let words = poster.draw(surface, body, self.modes.len() as u16 + 1 + DIALS_HEIGHT);
        let rows = Layout::vertical([Fill(1), Length(DIALS_HEIGHT)]).spacing(1);
        let list_width = if self.daily.is_some() { DAILY_LIST_WIDTH } else { LIST_WIDTH };
        let [list, options] = rows.areas(centred(words, (list_width, words.height)));

        let group_width = if info.modes[0].group.is_some() { GROUP_WIDTH } else { 0 };
        let label = |(index, (_, mode)): (usize, &(&GameInfo, &ModeInfo))| match self.daily {
            Some(_) => self.daily_line(index, look),
            None => {
                let key = if index < 9 { (index + 1).to_string() } else { String::new() };
                let group = format::pad(mode.group.map_or("", |group| look.say(group)), group_width);
                Line::from(vec![look.span(Ink::Accent, group), format!("{key:1}  {}", look.say(mode.title)).into()])
            }
        };
        self.chooser.draw(surface, list, self.modes.iter().enumerate().map(label).collect());
        self.dials.draw(surface, options, info, &dials);
    }
}
