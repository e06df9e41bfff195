//! Every unfinished game, to continue or to delete.

use ratatui::text::Line;

use crate::{
    app::{
        Context, launch,
        play::Confirm,
        screen::{Next, Screen},
    },
    games::{self, Cabinet},
    store::runs::{self, Unfinished},
    ui::{Canvas, Chooser, Event, Legend, Look, Nav, centred, controls, format, t},
};

#[derive(Default)]
pub struct Saves {
    runs: Vec<(&'static Cabinet, Unfinished)>,
    chooser: Chooser,
    deleting: Option<Confirm>,
}

impl Saves {
    pub fn describe(cabinet: &Cabinet, run: &Unfinished, look: &Look) -> [String; 2] {
        let daily = run.setup.daily.map_or("", |_| look.say(t!(" (daily)", " (오늘의 도전)")));
        let progress = look.fill(
            t!("{0} in, saved {1}", "{0} 진행, {1} 저장"),
            &[&format::clock(run.clock), &format::day(run.saved_at)],
        );
        [format!("{} · {}{daily}", look.say(cabinet.title), cabinet.contest(&run.setup.mode, "", look.lang)), progress]
    }
}

impl Screen for Saves {
    fn enter(&mut self, cx: &mut Context) {
        let runs = cx.ask(|connection, player| runs::unfinished(connection, player)).unwrap_or_default();
        self.runs = runs.into_iter().filter_map(|run| Some((games::find(&run.setup.game).ok()?, run))).collect();
        self.chooser.index = self.chooser.index.min(self.runs.len().saturating_sub(1));
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        let selected = self.runs.get(self.chooser.index).map(|(_, run)| run.id);
        if let Some(is_sure) = Confirm::resolve(&mut self.deleting, event, &cx.look.prefs) {
            if let Some(id) = selected.filter(|_| is_sure) {
                cx.ask(move |connection, player| runs::delete(connection, player, id));
                self.enter(cx);
            }
            return Next::Stay;
        }
        match (self.chooser.handle(event, &cx.look.prefs, self.runs.len()), cx.look.prefs.nav(event)) {
            (Some(index), _) => return launch::from_the_menu(launch::resume(self.runs[index].1.id, cx), cx),
            (_, Some(Nav::Back)) => return Next::Back,
            (_, Some(Nav::Remove)) => {
                self.deleting = selected
                    .map(|_| Confirm::new(t!("Delete this saved game for good?", "저장된 게임을 완전히 삭제할까요?")))
            }
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        let look = canvas.look;
        let legend = match (&self.deleting, self.runs.is_empty()) {
            (Some(_), _) => Confirm::legend(),
            (None, true) => Legend::default().back(),
            (None, false) => {
                Legend::list(t!("continue", "이어하기")).with(&[&controls::REMOVE], t!("delete", "삭제")).back()
            }
        };
        let body = canvas.page(look.say(t!("Saved games", "저장된 게임")), "", &legend);
        let inside = canvas.panel(centred(body, (76, body.height)), "");
        let line = |(cabinet, run): &(&Cabinet, Unfinished)| {
            let [name, progress] = Self::describe(cabinet, run, look);
            Line::from(format!("{} {progress}", format::pad(&name, 36)))
        };
        self.chooser.draw(canvas, inside, self.runs.iter().map(line).collect());
        if self.runs.is_empty() {
            canvas.remark(
                inside,
                t!(
                    "Nothing is unfinished. A game that you leave will wait here.",
                    "하던 게임이 없습니다. 도중에 나간 게임은 여기에 보관됩니다."
                ),
            );
        }
        self.deleting.iter().for_each(|confirm| confirm.draw(canvas));
    }
}
