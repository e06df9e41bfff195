//! The built-in player at each game in turn. Nothing is stored.

use ratatui::layout::Size;

use super::Help;
use crate::{
    app::{
        Context, Ticket,
        play::{ResultCard, Stage},
        screen::{Next, Screen},
    },
    engine::{Millis, earliest},
    games::{CABINETS, Cabinet, Sight, Table},
    ui::{Canvas, Event, Legend, Nav, controls, t},
};

const QUICK_BEAT: Millis = 220;
const SLOW_BEAT: Millis = 1400;
const RESULT_TIME: Millis = 5000;

#[derive(Default)]
pub struct Demo {
    game: usize,
    table: Option<Box<dyn Table>>,
    synced_at: Millis,
    next_beat: Millis,
}

impl Demo {
    fn cabinet(&self) -> &'static Cabinet {
        CABINETS[self.game % CABINETS.len()]
    }

    fn beat(&self) -> Millis {
        if self.cabinet().machinery.is_real_time { QUICK_BEAT } else { SLOW_BEAT }
    }
}

impl Screen for Demo {
    fn enter(&mut self, cx: &mut Context) {
        let Ticket { cabinet, setup, .. } = Ticket::new(self.cabinet(), self.cabinet().modes[0].id);
        self.table = self.table.take().or_else(|| cabinet.start(&setup).ok());
        (self.synced_at, self.next_beat) = (cx.now, cx.now + self.beat());
    }

    fn advance(&mut self, cx: &mut Context) {
        let (beat, elapsed) = (self.beat(), cx.now - std::mem::replace(&mut self.synced_at, cx.now));
        let Some(table) = &mut self.table else { return };
        let (was_over, is_on_the_beat) = (table.outcome().is_some(), cx.now >= self.next_beat);
        table.advance(table.now() + elapsed.min(beat));
        if is_on_the_beat {
            table.play_a_beat();
            self.next_beat = cx.now + beat;
        }
        if was_over && is_on_the_beat {
            self.table = None;
            self.enter(cx);
        } else if !was_over && table.outcome().is_some() {
            self.next_beat = cx.now + RESULT_TIME;
        }
    }

    fn due(&self, _: &Context) -> Option<Millis> {
        let table = self.table.as_ref()?;
        earliest([table.due().map(|due| self.synced_at + due.saturating_sub(table.now())), Some(self.next_beat)])
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        match cx.look.prefs.nav(event) {
            Some(Nav::Back | Nav::Pick) => Next::Back,
            Some(Nav::Switch) => Next::Replace(Box::new(Self { game: self.game + 1, ..Self::default() })),
            _ => Next::Stay,
        }
    }

    fn needs(&self, available: Size) -> Size {
        self.table.as_ref().map_or(Size::ZERO, |table| table.size(available))
    }

    fn help(&self) -> Option<Help> {
        Some(Help::game(self.cabinet(), self.cabinet().modes[0].id))
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Some(table) = &self.table else { return };
        let legend = Legend::default().with(&[&controls::SWITCH], t!("next game", "다음 게임")).back().help();
        let stage = Stage { cabinet: self.cabinet(), mode: self.cabinet().modes[0].id, table: table.as_ref() };
        stage.draw(
            canvas,
            Sight::Watching,
            canvas.look.say(t!("The computer is playing", "컴퓨터가 플레이 중")),
            &legend,
        );
        ResultCard { stage, own: None }.draw(canvas);
    }
}
