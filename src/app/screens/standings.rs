//! The arcade's ratings, and every match between people.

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
    ratings::{self, Rated},
    store::{PastMatch, Placing, PlayerId},
    ui::{Canvas, Chooser, Event, Ink, Legend, Look, Nav, centred, controls, format, t},
};

const WIDTH: u16 = 78;
const FIRST_TAB: usize = usize::MAX / 2;

#[derive(Default)]
enum Page {
    #[default]
    Ratings,
    /// Everybody's, or those of the player at this place in the ratings.
    Matches(Option<usize>),
}

#[derive(Default)]
pub struct Standings {
    own: Option<PlayerId>,
    ratings: Vec<Rated>,
    /// The latest first.
    matches: Vec<PastMatch>,
    loading: Loading<(Vec<Rated>, Vec<PastMatch>)>,
    page: Page,
    chooser: Chooser,
}

impl Standings {
    fn matches_of(&self, whose: Option<usize>) -> Vec<&PastMatch> {
        let player = whose.and_then(|place| self.ratings.get(place)).map(|rated| &rated.player);
        let has_them = |past: &&PastMatch| past.placings.iter().any(|(placing, _)| placing.player.as_ref() == player);
        self.matches.iter().filter(|past| player.is_none() || has_them(past)).collect()
    }

    fn count(&self) -> usize {
        match self.page {
            Page::Ratings => self.ratings.len(),
            Page::Matches(whose) => self.matches_of(whose).len(),
        }
    }

    fn turn_to(&mut self, page: Page) {
        let index = if let (Page::Matches(whose), Page::Ratings) = (&self.page, &page) { *whose } else { None };
        self.chooser.index = index.unwrap_or(0);
        self.page = page;
    }

    /// From the player's own seat, if they had one.
    fn watch(&self, past: &PastMatch, cx: &mut Context) -> Next {
        let kept = past.placings.iter().filter_map(|(placing, run)| Some((placing.player != self.own, (*run)?)));
        let Some((_, id)) = kept.min() else {
            cx.tell(t!("No replay of that match is kept.", "그 대전의 다시 보기는 남아 있지 않습니다."), &[]);
            return Next::Stay;
        };
        Next::Load(opening::replay(cx, id))
    }

    fn draw_ratings(&self, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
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
        let table = Table::new(
            (1..).zip(&self.ratings).map(row),
            [Length(4), Fill(1), Length(9), Length(9), Length(6), Length(6)],
        );
        self.chooser.draw_table(canvas, area, table.header(header), self.ratings.len());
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
    line.extend((!past.is_rated).then(|| look.dim(t!("  not rated", "  레이팅 제외"))));
    line
}

impl Screen for Standings {
    fn enter(&mut self, cx: &mut Context) {
        if self.own.replace(cx.player.id.clone()).is_none() {
            self.loading.start(cx, |reader, _| reader.matches().map(|matches| (ratings::standings(&matches), matches)));
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        if let Some((ratings, matches)) = self.loading.finish(cx) {
            self.ratings = ratings;
            self.matches = matches.into_iter().rev().collect();
        }
    }

    fn is_loading(&self) -> bool {
        self.loading.is_under_way()
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        match (event, cx.look.prefs.nav(event), &self.page) {
            (Event::Choose(FIRST_TAB), ..)
            | (_, Some(Nav::Back), Page::Matches(Some(_)))
            | (_, Some(Nav::Switch), Page::Matches(_)) => {
                self.turn_to(Page::Ratings);
            }
            (Event::Choose(FIRST_TAB..), ..) | (_, Some(Nav::Switch), _) => self.turn_to(Page::Matches(None)),
            (_, Some(Nav::Back), _) => return Next::Back,
            _ => {
                let count = self.count();
                match (self.chooser.handle(event, &cx.look.prefs, count), &self.page) {
                    (Some(place), Page::Ratings) => self.turn_to(Page::Matches(Some(place))),
                    (Some(index), Page::Matches(whose)) => return self.watch(self.matches_of(*whose)[index], cx),
                    (None, _) => {}
                }
            }
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (look, count) = (canvas.look, self.count());
        let (tab, action, whose) = match self.page {
            Page::Ratings => (0, t!("their matches", "전적"), None),
            Page::Matches(whose) => (1, t!("watch", "다시 보기"), whose),
        };
        let legend = if count > 0 { Legend::list(action) } else { Legend::default() };
        let legend = legend.with(&[&controls::SWITCH], t!("next tab", "다음 탭")).back();
        let body = canvas.stage(0, look.say(t!("Standings", "레이팅")), "", &legend);
        let rows = self.ratings.len().max(self.matches.len()).max(1).min(body.height.into()) as u16;
        // Both tabs take the same room, so that they stay where they are.
        let [tabs, list] = Layout::vertical([Length(1), Fill(1)]).areas(poster::under(HARBOUR, canvas, body, rows + 4));
        canvas.tabs(
            tabs,
            &[t!("Ratings", "순위"), t!("Matches", "지난 대전")].map(|title| look.say(title)),
            Some(tab),
            FIRST_TAB,
        );
        let name = whose.and_then(|place| self.ratings.get(place)).map_or("", |rated| &rated.name);
        let inside = canvas.panel(centred(list, (WIDTH, list.height)), name);
        match self.page {
            _ if self.is_loading() => {}
            _ if count == 0 => canvas.remark(
                inside,
                t!("Nothing yet. Play somebody in the lobby.", "아직 없습니다. 로비에서 대전해 보세요."),
            ),
            Page::Ratings => self.draw_ratings(canvas, inside),
            Page::Matches(_) => {
                let matches = self.matches_of(whose);
                self.chooser.draw_some(canvas, inside, count, |index| match_line(matches[index], look));
            }
        }
    }
}
