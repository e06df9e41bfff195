//! The arcade's ratings, and every match between people.

use std::{ops::Range, sync::Arc};

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Style,
    text::Line,
    widgets::{Row, Table},
};

use crate::{
    app::{
        context::Context,
        opening,
        parts::{
            loading::Loading,
            poster::{self, HARBOUR},
        },
        screen::{Next, Screen},
    },
    arcade::Rated,
    core::Millis,
    store::{MatchPage, PastMatch, Placing, PlayerId},
    ui::{Chooser, Event, Ink, Legend, Look, Nav, Surface, centred, controls, format, t},
};

const WIDTH: u16 = 78;
const FIRST_TAB: usize = usize::MAX / 2;
/// How many matches are loaded around the selection. This is more than twice what any window shows.
const MATCHES_HELD: usize = 200;
/// More matches are loaded once the selection is this near the end of the loaded ones.
const MARGIN: usize = 40;
/// However often matches end, the screen reads them again no sooner than this.
const REFRESH_AFTER: Millis = 1000;

#[derive(Default)]
enum Tab {
    #[default]
    Ratings,
    Matches,
    /// One player's matches, with the player's nickname.
    MatchesOf(PlayerId, String),
}

#[derive(Default)]
pub struct Standings {
    own: Option<PlayerId>,
    tab: Tab,
    ratings: Arc<[Rated]>,
    /// The loaded matches, or `None` until this tab has loaded.
    page: Option<MatchPage>,
    /// The longest that any tab's list has been.
    most_rows: usize,
    loading: Loading<(Arc<[Rated]>, MatchPage)>,
    /// The version of the ratings that was last requested, at `asked_at`.
    version: u64,
    asked_at: Millis,
    chooser: Chooser,
}

impl Standings {
    fn count(&self) -> usize {
        match self.tab {
            Tab::Ratings => self.ratings.len(),
            Tab::Matches | Tab::MatchesOf(..) => self.page.as_ref().map_or(0, |page| page.total),
        }
    }

    fn match_at(&self, row: usize) -> Option<&PastMatch> {
        let page = self.page.as_ref()?;
        page.matches.get(row.checked_sub(page.first)?)
    }

    fn holds_the_rows_near(&self, row: usize) -> bool {
        let last = self.count().saturating_sub(1);
        let ends = [row.saturating_sub(MARGIN), (row + MARGIN).min(last)];
        matches!(self.tab, Tab::Ratings) || self.count() == 0 || ends.iter().all(|end| self.match_at(*end).is_some())
    }

    fn is_stale(&self, cx: &Context) -> bool {
        cx.visit.as_ref().is_some_and(|visit| visit.arcade.ratings.version() != self.version)
    }

    fn load(&mut self, cx: &Context) {
        let Some(arcade) = cx.visit.as_ref().map(|visit| Arc::clone(&visit.arcade)) else { return };
        let version = arcade.ratings.version();
        self.version = version;
        self.asked_at = cx.now;
        let (whose, row) = match &self.tab {
            Tab::Ratings => (None, 0),
            Tab::Matches => (None, self.chooser.index),
            Tab::MatchesOf(player, _) => (Some(player.clone()), self.chooser.index),
        };
        let first = row.saturating_sub(MATCHES_HELD / 2);
        self.loading.start(cx, move |reader, _| {
            Ok((arcade.ratings.get(version, reader)?, reader.matches(whose.as_ref(), first..first + MATCHES_HELD)?))
        });
    }

    /// The selection stays on its player or its match.
    fn apply_loaded(&mut self, ratings: Arc<[Rated]>, page: MatchPage) {
        let place = if matches!(self.tab, Tab::Ratings) {
            let selected = self.ratings.get(self.chooser.index).map(|rated| &rated.player);
            ratings.iter().position(|rated| Some(&rated.player) == selected)
        } else {
            let selected = self.match_at(self.chooser.index).map(|past| past.id);
            page.matches.iter().position(|past| Some(past.id) == selected).map(|place| page.first + place)
        };
        self.most_rows = self.most_rows.max(ratings.len()).max(page.total);
        self.ratings = ratings;
        self.page = Some(page);
        self.chooser.follow(place, self.count());
    }

    fn turn_to(&mut self, tab: Tab, cx: &Context) {
        let place = match (&self.tab, &tab) {
            (Tab::MatchesOf(player, _), Tab::Ratings) => self.ratings.iter().position(|rated| rated.player == *player),
            _ => None,
        };
        self.chooser.index = place.unwrap_or(0);
        self.tab = tab;
        self.page = None;
        self.load(cx);
    }

    fn browse(&mut self, event: &Event, cx: &mut Context) -> Next {
        let count = self.count();
        let Some(row) = self.chooser.handle(event, &cx.look.prefs, count) else {
            if !self.holds_the_rows_near(self.chooser.index) {
                self.load(cx);
            }
            return Next::Stay;
        };
        if matches!(self.tab, Tab::Ratings) {
            let Rated { player, name, .. } = &self.ratings[row];
            self.turn_to(Tab::MatchesOf(player.clone(), name.clone()), cx);
            return Next::Stay;
        }
        self.match_at(row).map_or(Next::Stay, |past| self.watch(past, cx))
    }

    /// Opens a match's replay, from the player's own seat if they had one.
    fn watch(&self, past: &PastMatch, cx: &mut Context) -> Next {
        let kept = past.placings.iter().filter_map(|(placing, run)| Some((placing.player != self.own, (*run)?)));
        let Some((_, id)) = kept.min() else {
            cx.tell(t!("No replay of that match is kept.", "그 대전의 다시 보기는 남아 있지 않습니다."), &[]);
            return Next::Stay;
        };
        Next::Load(opening::replay(cx, id))
    }

    fn draw_ratings(&self, surface: &mut Surface, area: Rect) {
        let look = surface.look;
        let heads = [
            t!("Player", "플레이어"),
            t!("Rating", "레이팅"),
            t!("Matches", "대전"),
            t!("Won", "승"),
            t!("Lost", "패"),
        ];
        let header = Row::new(["#"].into_iter().chain(heads.map(|head| look.say(head)))).style(look.ink(Ink::Dim));
        let row = |(place, rated): (usize, &Rated)| {
            let figures = [rated.rating(), rated.matches.into(), rated.wins.into(), rated.losses.into()];
            let cells =
                [place.to_string(), rated.name.clone()].into_iter().chain(figures.map(|figure| figure.to_string()));
            Row::new(cells).style(if self.own.as_ref() == Some(&rated.player) {
                look.ink(Ink::Good)
            } else {
                Style::new()
            })
        };
        let widths = [Length(4), Fill(1), Length(9), Length(9), Length(6), Length(6)];
        let table = |rows: Range<usize>| {
            Table::new((rows.start + 1..).zip(&self.ratings[rows]).map(row), widths).header(header)
        };
        self.chooser.draw_table(surface, area, self.ratings.len(), table);
    }
}

fn match_line(past: &PastMatch, look: &Look) -> Line<'static> {
    let placed = |(placing, _): &(Placing, _)| format!("{}.{}", placing.place, placing.name);
    let sides = match &past.placings[..] {
        [(first, _), (second, _)] if !past.is_rated => {
            look.fill(t!("{0} and {1} were broken off", "{0}, {1} 대전 중단"), &[&first.name, &second.name])
        }
        [(first, _), (second, _)] if first.place == second.place => {
            look.fill(t!("{0} drew with {1}", "{0}, {1} 무승부"), &[&first.name, &second.name])
        }
        [(first, _), (second, _)] => look.fill(t!("{0} beat {1}", "{0} 승, {1} 패"), &[&first.name, &second.name]),
        all => {
            // The computer's seats are only counted, so that the people fit.
            let people: Vec<String> =
                all.iter().filter(|(placing, _)| !placing.is_the_computers()).map(placed).collect();
            look.fill(t!("{0} seats: {1}", "{0}인: {1}"), &[&all.len(), &people.join("  ")])
        }
    };
    let mut line = Line::from(vec![
        look.span(Ink::Dim, format!("{}  ", format::day(past.finished_at))),
        format::printable(&sides).into(),
    ]);
    if !past.is_rated {
        line.push_span(look.dim(t!("  not rated", "  레이팅 제외")));
    }
    line
}

impl Screen for Standings {
    fn enter(&mut self, cx: &mut Context) {
        self.own = Some(cx.player.id.clone());
        self.load(cx);
    }

    fn advance(&mut self, cx: &mut Context) {
        if self.is_stale(cx) && !self.loading.is_under_way() && cx.now >= self.asked_at + REFRESH_AFTER {
            self.load(cx);
        }
        if let Some((ratings, page)) = self.loading.finish(cx) {
            self.apply_loaded(ratings, page);
        }
    }

    fn due(&self, cx: &Context) -> Option<Millis> {
        if self.is_stale(cx) && !self.loading.is_under_way() { Some(self.asked_at + REFRESH_AFTER) } else { None }
    }

    /// A refresh in the background does not delay keys.
    fn is_loading(&self) -> bool {
        self.loading.is_under_way() && (self.page.is_none() || !self.holds_the_rows_near(self.chooser.index))
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        match (event, cx.look.prefs.nav(event), &self.tab) {
            (Event::Choose(FIRST_TAB), ..)
            | (_, Some(Nav::Back), Tab::MatchesOf(..))
            | (_, Some(Nav::Switch), Tab::Matches | Tab::MatchesOf(..)) => self.turn_to(Tab::Ratings, cx),
            (Event::Choose(FIRST_TAB..), ..) | (_, Some(Nav::Switch), _) => self.turn_to(Tab::Matches, cx),
            (_, Some(Nav::Back), _) => return Next::Back,
            _ => return self.browse(event, cx),
        }
        Next::Stay
    }

    fn draw(&self, surface: &mut Surface) {
        let look = surface.look;
        let count = self.count();
        let (tab, action, name) = match &self.tab {
            Tab::Ratings => (0, t!("their matches", "전적"), ""),
            Tab::Matches => (1, t!("watch", "다시 보기"), ""),
            Tab::MatchesOf(_, name) => (1, t!("watch", "다시 보기"), name.as_str()),
        };
        let legend = if count > 0 { Legend::list(action) } else { Legend::default() };
        let legend = legend.with(&[&controls::SWITCH], t!("next tab", "다음 탭")).back();
        let body = surface.wide_page(0, look.say(t!("Standings", "레이팅")), "", legend);
        let rows = self.most_rows.max(1).min(body.height.into()) as u16;
        // Both tabs take the same room, so that they stay where they are.
        let [tabs, list] =
            Layout::vertical([Length(1), Fill(1)]).areas(poster::under(HARBOUR, surface, body, rows + 4));
        surface.tabs(
            tabs,
            &[t!("Ratings", "순위"), t!("Matches", "지난 대전")].map(|title| look.say(title)),
            Some(tab),
            FIRST_TAB,
        );

        let inside = surface.boxed(centred(list, (WIDTH, list.height)), name);
        match self.tab {
            _ if self.page.is_none() => {}
            _ if count == 0 => surface.remark(
                inside,
                t!("Nothing yet. Play somebody in the lobby.", "아직 없습니다. 로비에서 대전해 보세요."),
            ),
            Tab::Ratings => self.draw_ratings(surface, inside),
            Tab::Matches | Tab::MatchesOf(..) => {
                let line = |row: usize| self.match_at(row).map(|past| match_line(past, look)).unwrap_or_default();
                self.chooser.draw_some(surface, inside, count, line);
            }
        }
    }
}
