//! Every unfinished game, to continue or to delete.

use ratatui::text::Line;

use crate::{
    app::{
        context::Context,
        parts::{
            confirm::Confirm,
            loading::Loading,
            poster::{self, HARBOUR},
            saved_game,
        },
        screen::{Next, Screen},
    },
    games,
    store::Unfinished,
    ui::{Chooser, Event, Legend, Nav, Surface, centred, controls, format, t},
};

#[derive(Default)]
pub struct Saves {
    runs: Vec<Unfinished>,
    loading: Loading<Vec<Unfinished>>,
    chooser: Chooser,
    deleting: Option<Confirm>,
}

impl Screen for Saves {
    fn enter(&mut self, cx: &mut Context) {
        self.loading.start(cx, |reader, player| reader.unfinished(player));
    }

    fn store_changed(&mut self, cx: &mut Context) {
        // The list must not shift under a question about one of its rows.
        if self.deleting.is_none() {
            self.enter(cx);
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        if let Some(runs) = self.loading.finish(cx) {
            let selected = self.runs.get(self.chooser.index).map(|run| run.id);
            self.chooser.follow(runs.iter().position(|run| Some(run.id) == selected), runs.len());
            self.runs = runs;
        }
    }

    fn is_loading(&self) -> bool {
        self.loading.is_under_way()
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        let selected = self.runs.get(self.chooser.index).map(|run| run.id);
        if let Some(is_sure) = Confirm::resolve(&mut self.deleting, event, &cx.look.prefs) {
            if is_sure && let Some(id) = selected {
                cx.track(cx.store.delete(cx.player.id.clone(), id));
                self.enter(cx);
            }
            return Next::Stay;
        }
        match (self.chooser.handle(event, &cx.look.prefs, self.runs.len()), cx.look.prefs.nav(event)) {
            (Some(index), _) => return saved_game::resume(&self.runs[index], cx),
            (_, Some(Nav::Back)) => return Next::Back,
            (_, Some(Nav::Remove)) => {
                let question = t!("Delete this saved game for good?", "저장된 게임을 완전히 삭제할까요?");
                let subject =
                    self.runs.get(self.chooser.index).map(|run| saved_game::describe(run, &cx.look).join("\n"));
                self.deleting = subject.map(|subject| Confirm::about(subject, question));
            }
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, surface: &mut Surface) {
        let look = surface.look;
        let legend = if self.deleting.is_some() {
            Confirm::legend()
        } else if self.runs.is_empty() {
            Legend::default().back()
        } else {
            Legend::list(t!("continue", "이어하기")).with(&[&controls::REMOVE], t!("delete", "삭제")).back()
        };
        let body = surface.wide_page(0, look.say(t!("Saved games", "저장된 게임")), "", legend);
        let info = self.runs.get(self.chooser.index).and_then(|run| games::find(&run.game).ok());
        let rows = self.runs.len().clamp(1, body.height.max(1).into()) as u16;
        let list = poster::under(info.map_or(HARBOUR, |info| info.cover), surface, body, rows + 2);
        let inside = surface.boxed(centred(list, (76, list.height)), "");
        let line = |run: &Unfinished| {
            let [name, progress] = saved_game::describe(run, look);
            Line::from(format!("{} {progress}", format::pad(&name, 36)))
        };
        self.chooser.draw(surface, inside, self.runs.iter().map(line).collect());
        if self.runs.is_empty() && !self.is_loading() {
            surface.remark(
                inside,
                t!(
                    "Nothing is unfinished. A game that you leave will wait here.",
                    "하던 게임이 없습니다. 도중에 나간 게임은 여기에 보관됩니다."
                ),
            );
        }
        if let Some(confirm) = &self.deleting {
            confirm.draw(surface);
        }
    }
}
