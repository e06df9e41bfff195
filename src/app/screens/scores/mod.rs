//! High scores: a ranking for each game, mode and difficulty, a chart of the player's own, and the way to every replay.

mod chart;
mod finder;
mod view;

use jiff::{ToSpan, civil::Date};

use self::{
    finder::{Finder, Found},
    view::{FIND, FIRST_TAB, NEXT_FIGURE, NEXT_LEADERBOARD, PREVIOUS_LEADERBOARD},
};
use crate::{
    app::{
        context::Context,
        opening,
        parts::{
            confirm::Confirm,
            loading::Loading,
            score_page::{ScorePage, Which},
        },
        route::HelpTopic,
        screen::{InputMode, Next, Screen},
    },
    games::GAMES,
    store::{Entry, Leaderboard, PlayerId, RunId},
    ui::{Chooser, Code, Event, Legend, Look, Nav, Surface, controls, t},
};

/// Entries are loaded this many at a time, when the selection reaches the last loaded one.
const BATCH: usize = 100;
/// Left and right pass over daily leaderboards that are older than this, which the finder reaches.
const DAYS_AT_HAND: i32 = 2;

pub struct Scores {
    page: ScorePage,
    loading: Loading<ScorePage>,
    chooser: Chooser,
    player: PlayerId,
    today: Date,
    /// How often the chart has been switched to its next figure.
    figure: usize,
    finder: Option<Finder>,
    /// The question, and the result that it is about.
    deleting: Option<(Confirm, RunId)>,
}

impl Scores {
    pub fn new(cx: &Context) -> Self {
        let mut scores = Self {
            page: ScorePage::default(),
            loading: Loading::default(),
            chooser: Chooser::default(),
            player: cx.player.id.clone(),
            today: (cx.calendar)(),
            figure: 0,
            finder: None,
            deleting: None,
        };
        scores.turn_to(Which::LastPlayed(None), cx);
        scores
    }

    fn leaderboard(&self) -> Option<&Leaderboard> {
        self.page.ranking.as_ref().map(|ranking| &ranking.leaderboard)
    }

    fn selected(&self) -> Option<&Entry> {
        self.page.entries().get(self.chooser.index)
    }

    fn own_selection(&self) -> Option<&Entry> {
        self.selected().filter(|entry| entry.player == self.player)
    }

    fn fetch(&mut self, which: Which, count: usize, cx: &Context) {
        self.loading.start(cx, move |reader, player| ScorePage::read(reader, player, &which, count));
    }

    /// Reloads the current leaderboard, with room for `more` entries.
    fn refresh(&mut self, more: usize, cx: &Context) {
        let which = self.leaderboard().cloned().map_or(Which::LastPlayed(Some(self.page.game)), Which::Same);
        let count = (self.page.entries().len() + more).next_multiple_of(BATCH).max(BATCH);
        self.fetch(which, count, cx);
    }

    fn turn_to(&mut self, which: Which, cx: &Context) {
        self.chooser = Chooser::default();
        self.fetch(which, BATCH, cx);
    }

    /// The leaderboards that left and right step through.
    fn at_hand(&self) -> Vec<&Leaderboard> {
        let oldest = (self.today - (DAYS_AT_HAND - 1).days()).to_string();
        let is_at_hand = |leaderboard: &&Leaderboard| {
            leaderboard.daily.is_empty() || leaderboard.daily >= oldest || Some(*leaderboard) == self.leaderboard()
        };
        self.page.leaderboards.iter().filter(is_at_hand).collect()
    }

    fn step(&mut self, is_forward: bool, cx: &Context) {
        let at_hand = self.at_hand();
        let Some(index) = at_hand.iter().position(|other| Some(*other) == self.leaderboard()) else { return };
        let step = if is_forward { 1 } else { at_hand.len() - 1 };
        self.turn_to(Which::Same(at_hand[(index + step) % at_hand.len()].clone()), cx);
    }

    fn open_the_finder(&mut self, look: &Look) {
        if self.page.leaderboards.len() > 1 {
            self.finder = Some(Finder::new(&self.page.leaderboards, self.page.info(), look));
        }
    }

    fn ask_to_delete(&mut self, look: &Look) {
        let Some(entry) = self.own_selection() else { return };
        let question = t!("Delete this result and its replay for good?", "이 기록과 다시 보기를 완전히 삭제할까요?");
        let subject = view::describe(&self.page, self.chooser.index, look);
        self.deleting = Some((Confirm::about(subject, question), entry.id));
    }

    fn browse(&mut self, event: &Event, cx: &Context) -> Next {
        let count = self.page.entries().len();
        if let Some(index) = self.chooser.handle(event, &cx.look.prefs, count) {
            return Next::Load(opening::replay(cx, self.page.entries()[index].id));
        }
        if count.is_multiple_of(BATCH) && self.chooser.index + 1 == count {
            self.refresh(BATCH, cx);
        }
        Next::Stay
    }

    fn legend(&self, look: &Look) -> Legend {
        if self.deleting.is_some() {
            return Confirm::legend();
        }
        if self.finder.is_some() {
            return Finder::legend(look);
        }
        let mut legend = Legend::default();
        if !self.page.entries().is_empty() {
            legend = legend.with(&[&controls::PICK], t!("watch", "보기"));
        }
        legend = legend.with(&[&controls::SWITCH], t!("game", "게임"));
        if self.page.leaderboards.len() > 1 {
            legend =
                legend.with(&[&controls::LEFT, &controls::RIGHT], t!("board", "순위표")).fixed("/", t!("find", "찾기"));
        }
        let mode = self.leaderboard().and_then(|leaderboard| self.page.info().mode(&leaderboard.mode));
        if mode.is_some_and(|mode| !mode.rates.is_empty()) {
            legend = legend.fixed("Space", t!("chart", "그래프"));
        }
        if self.own_selection().is_some() {
            legend = legend.with(&[&controls::REMOVE], t!("remove", "삭제"));
        }
        legend.back()
    }
}

impl Screen for Scores {
    fn advance(&mut self, cx: &mut Context) {
        if let Some(page) = self.loading.finish(cx) {
            let selected = self.selected().map(|entry| entry.id);
            let entries = page.entries();
            self.chooser.follow(entries.iter().position(|entry| Some(entry.id) == selected), entries.len());
            self.page = page;
        }
    }

    fn store_changed(&mut self, cx: &mut Context) {
        if !self.is_loading() {
            self.refresh(0, cx);
        }
    }

    fn is_loading(&self) -> bool {
        self.loading.is_under_way()
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        if let Some((confirm, id)) = &mut self.deleting {
            let Some(is_sure) = confirm.handle(event, &cx.look.prefs) else { return Next::Stay };
            if is_sure {
                cx.track(cx.store.delete(self.player.clone(), *id));
                self.refresh(0, cx);
            }
            self.deleting = None;
            return Next::Stay;
        }
        if let Some(finder) = &mut self.finder {
            let Some(found) = finder.handle(event) else { return Next::Stay };
            self.finder = None;
            if let Found::Leaderboard(leaderboard) = found {
                self.turn_to(Which::Same(leaderboard), cx);
            }
            return Next::Stay;
        }
        match (event, cx.look.prefs.nav(event), event.pressed()) {
            (_, Some(Nav::Back), _) => return Next::Back,
            (Event::Choose(tab @ FIRST_TAB..), ..) => self.turn_to(Which::LastPlayed(Some(tab - FIRST_TAB)), cx),
            (_, Some(Nav::Switch), _) => self.turn_to(Which::LastPlayed(Some((self.page.game + 1) % GAMES.len())), cx),
            (Event::Choose(NEXT_LEADERBOARD), ..) | (_, Some(Nav::Right), _) => self.step(true, cx),
            (Event::Choose(PREVIOUS_LEADERBOARD), ..) | (_, Some(Nav::Left), _) => self.step(false, cx),
            (Event::Choose(FIND), ..) | (_, None, Some(Code::Char('/'))) => self.open_the_finder(&cx.look),
            (Event::Choose(NEXT_FIGURE), ..) | (_, None, Some(Code::Char(' '))) => self.figure += 1,
            (_, Some(Nav::Remove), _) => self.ask_to_delete(&cx.look),
            _ => return self.browse(event, cx),
        }
        Next::Stay
    }

    fn input_mode(&self) -> InputMode {
        if self.finder.is_some() { InputMode::Typing } else { InputMode::KeysAndClicks }
    }

    fn help(&self) -> Option<HelpTopic> {
        if self.finder.is_some() { None } else { Some(HelpTopic::default()) }
    }

    fn draw(&self, surface: &mut Surface) {
        let look = surface.look;
        let body = surface.wide_page(0, look.say(t!("High scores", "기록")), "", self.legend(look));
        if let Some(finder) = &self.finder {
            return finder.draw(surface, body);
        }
        if !self.is_loading() || self.page.ranking.is_some() {
            view::draw(&self.page, self.chooser, self.figure, surface, body);
        }
        if let Some((confirm, _)) = &self.deleting {
            confirm.draw(surface);
        }
    }
}
