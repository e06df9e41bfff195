//! High scores: a ranking for each game, mode and difficulty, and the way to every replay.

mod view;

use view::{FIRST_TAB, NEXT_LEADERBOARD};

use crate::{
    app::{
        context::Context,
        opening,
        parts::{
            confirm::Confirm,
            loading::Loading,
            score_page::{ScorePage, WhichLeaderboard},
        },
        screen::{Next, Screen},
    },
    store::{Entry, PlayerId, RunId},
    ui::{Chooser, Event, Legend, Look, Nav, Surface, controls, t},
};

/// Entries are loaded this many at a time, when the selection reaches the last loaded one.
const BATCH: usize = 100;

pub struct Scores {
    page: ScorePage,
    loading: Loading<ScorePage>,
    chooser: Chooser,
    player: PlayerId,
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
            deleting: None,
        };
        scores.fetch(None, WhichLeaderboard::Number(0), BATCH, cx);
        scores
    }

    fn selected(&self) -> Option<&Entry> {
        self.page.entries.get(self.chooser.index)
    }

    fn own_selection(&self) -> Option<&Entry> {
        self.selected().filter(|entry| entry.player == self.player)
    }

    fn fetch(&mut self, game: Option<usize>, leaderboard: WhichLeaderboard, count: usize, cx: &Context) {
        self.loading.start(cx, move |reader, player| ScorePage::read(reader, player, game, &leaderboard, count));
    }

    /// Reloads the current leaderboard, with room for `more` entries.
    fn refresh(&mut self, more: usize, cx: &Context) {
        let leaderboard = self
            .page
            .leaderboards
            .get(self.page.leaderboard)
            .cloned()
            .map_or(WhichLeaderboard::Number(0), WhichLeaderboard::Same);
        let count = (self.page.entries.len() + more).next_multiple_of(BATCH).max(BATCH);
        self.fetch(Some(self.page.game), leaderboard, count, cx);
    }

    fn turn_to(&mut self, game: usize, leaderboard: usize, cx: &Context) {
        let wanted = match self.page.leaderboards.get(leaderboard % self.page.leaderboards.len().max(1)) {
            Some(leaderboard) if game == self.page.game => WhichLeaderboard::Same(leaderboard.clone()),
            _ => WhichLeaderboard::Number(0),
        };
        self.chooser = Chooser::default();
        self.fetch(Some(game), wanted, BATCH, cx);
    }

    fn ask_to_delete(&mut self, look: &Look) {
        let Some(entry) = self.own_selection() else { return };
        let question = t!("Delete this result and its replay for good?", "이 기록과 다시 보기를 완전히 삭제할까요?");
        let subject = view::describe(&self.page, self.chooser.index, look);
        self.deleting = Some((Confirm::about(subject, question), entry.id));
    }

    fn browse(&mut self, event: &Event, cx: &Context) -> Next {
        let count = self.page.entries.len();
        if let Some(index) = self.chooser.handle(event, &cx.look.prefs, count) {
            return Next::Load(opening::replay(cx, self.page.entries[index].id));
        }
        if count.is_multiple_of(BATCH) && self.chooser.index + 1 == count {
            self.refresh(BATCH, cx);
        }
        Next::Stay
    }

    fn legend(&self) -> Legend {
        if self.deleting.is_some() {
            return Confirm::legend();
        }
        let mut legend =
            if self.page.entries.is_empty() { Legend::default() } else { Legend::list(t!("watch", "다시 보기")) };
        legend = legend.with(&[&controls::SWITCH], t!("game", "게임"));
        if self.page.leaderboards.len() > 1 {
            legend = legend.with(&[&controls::LEFT, &controls::RIGHT], t!("mode", "모드"));
        }
        if self.own_selection().is_some() {
            legend = legend.with(&[&controls::REMOVE], t!("delete", "삭제"));
        }
        legend.back()
    }
}

impl Screen for Scores {
    fn advance(&mut self, cx: &mut Context) {
        if let Some(page) = self.loading.finish(cx) {
            let selected = self.selected().map(|entry| entry.id);
            self.chooser.follow(page.entries.iter().position(|entry| Some(entry.id) == selected), page.entries.len());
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
        let ScorePage { game, leaderboard, .. } = self.page;
        if let Some((confirm, id)) = &mut self.deleting {
            let Some(is_sure) = confirm.handle(event, &cx.look.prefs) else { return Next::Stay };
            if is_sure {
                cx.track(cx.store.delete(self.player.clone(), *id));
                self.refresh(0, cx);
            }
            self.deleting = None;
            return Next::Stay;
        }
        match (event, cx.look.prefs.nav(event)) {
            (_, Some(Nav::Back)) => return Next::Back,
            (Event::Choose(tab @ FIRST_TAB..), _) => self.turn_to(tab - FIRST_TAB, 0, cx),
            (_, Some(Nav::Switch)) => self.turn_to(game + 1, 0, cx),
            (Event::Choose(NEXT_LEADERBOARD), _) | (_, Some(Nav::Right)) => self.turn_to(game, leaderboard + 1, cx),
            (_, Some(Nav::Left)) => {
                self.turn_to(game, leaderboard + self.page.leaderboards.len().saturating_sub(1), cx)
            }
            (_, Some(Nav::Remove)) => self.ask_to_delete(&cx.look),
            _ => return self.browse(event, cx),
        }
        Next::Stay
    }

    fn draw(&self, surface: &mut Surface) {
        let body = surface.wide_page(0, surface.look.say(t!("High scores", "기록")), "", self.legend());
        if !self.is_loading() || !self.page.leaderboards.is_empty() {
            view::draw(&self.page, self.chooser, surface, body);
        }
        if let Some((confirm, _)) = &self.deleting {
            confirm.draw(surface);
        }
    }
}
