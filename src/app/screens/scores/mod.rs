//! High scores: a ranking for each game, mode and difficulty, and the way to every replay.

mod view;

use view::{FIRST_TAB, NEXT_BOARD};

use crate::{
    app::{
        context::Context,
        opening,
        parts::{confirm::Confirm, loading::Loading, score_page::ScorePage},
        screen::{Next, Screen},
    },
    store::{PlayerId, RunId},
    ui::{Canvas, Chooser, Event, Legend, Nav, controls, t},
};

/// Entries are fetched this many at a time, as the selection nears the end of those in hand.
const BATCH: usize = 100;

pub struct Scores {
    page: ScorePage,
    loading: Loading<ScorePage>,
    chooser: Chooser,
    player: PlayerId,
    deleting: Option<Confirm>,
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
        scores.fetch(None, 0, BATCH, cx);
        scores
    }

    fn own_selection(&self) -> Option<RunId> {
        self.page.entries.get(self.chooser.index).filter(|entry| entry.player == self.player).map(|entry| entry.id)
    }

    fn fetch(&mut self, game: Option<usize>, board: usize, count: usize, cx: &Context) {
        self.loading.start(cx, move |reader, player| ScorePage::read(reader, player, game, board, count));
    }

    fn turn_to(&mut self, game: usize, board: usize, cx: &Context) {
        self.chooser = Chooser::default();
        self.fetch(Some(game), board, BATCH, cx);
    }

    fn browse(&mut self, event: &Event, cx: &Context) -> Next {
        let count = self.page.entries.len();
        if let Some(index) = self.chooser.handle(event, &cx.look.prefs, count) {
            return Next::Load(opening::replay(cx, self.page.entries[index].id));
        }
        if count.is_multiple_of(BATCH) && self.chooser.index + 1 == count {
            self.fetch(Some(self.page.game), self.page.board, count + BATCH, cx);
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
        if self.page.boards.len() > 1 {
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
            self.page = page;
        }
    }

    fn store_changed(&mut self, cx: &mut Context) {
        if self.deleting.is_none() && !self.is_loading() {
            self.fetch(
                Some(self.page.game),
                self.page.board,
                self.page.entries.len().next_multiple_of(BATCH).max(BATCH),
                cx,
            );
        }
    }

    fn is_loading(&self) -> bool {
        self.loading.is_under_way()
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        let ScorePage { game, board, .. } = self.page;
        if let Some(is_sure) = Confirm::resolve(&mut self.deleting, event, &cx.look.prefs) {
            if let Some(id) = self.own_selection().filter(|_| is_sure) {
                cx.track(cx.store.delete(self.player.clone(), id));
                self.turn_to(game, board, cx);
            }
            return Next::Stay;
        }
        match (event, cx.look.prefs.nav(event)) {
            (_, Some(Nav::Back)) => return Next::Back,
            (Event::Choose(tab @ FIRST_TAB..), _) => self.turn_to(tab - FIRST_TAB, 0, cx),
            (_, Some(Nav::Switch)) => self.turn_to(game + 1, 0, cx),
            (Event::Choose(NEXT_BOARD), _) | (_, Some(Nav::Right)) => self.turn_to(game, board + 1, cx),
            (_, Some(Nav::Left)) => self.turn_to(game, board + self.page.boards.len().saturating_sub(1), cx),
            (_, Some(Nav::Remove)) => {
                let question =
                    t!("Delete this result and its replay for good?", "이 기록과 다시 보기를 완전히 삭제할까요?");
                self.deleting = self.own_selection().map(|_| Confirm::new(question));
            }
            _ => return self.browse(event, cx),
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        let body = canvas.stage(0, canvas.look.say(t!("High scores", "기록")), "", &self.legend());
        if !self.is_loading() || !self.page.boards.is_empty() {
            view::draw(&self.page, self.chooser, canvas, body);
        }
        if let Some(confirm) = &self.deleting {
            confirm.draw(canvas);
        }
    }
}
