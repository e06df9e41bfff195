//! The pause menu.

use ratatui::text::Line;

use crate::{
    games::Table,
    ui::{Canvas, Chooser, Event, Ink, Legend, Nav, Prefs, Text, controls, t},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    Resume,
    Help,
    Settings,
    Restart,
    GiveUp,
    Leave,
}

const WISHES: [(Wish, Text); 6] = [
    (Wish::Resume, t!("Resume", "계속하기")),
    (Wish::Help, t!("Help", "도움말")),
    (Wish::Settings, t!("Settings", "설정")),
    (Wish::Restart, t!("New game", "새 게임")),
    (Wish::GiveUp, t!("Give up", "포기하기")),
    (Wish::Leave, t!("Save and leave", "저장하고 나가기")),
];

pub struct PauseMenu {
    wishes: Vec<(Wish, Text)>,
    chooser: Chooser,
}

impl PauseMenu {
    pub fn new(table: &dyn Table) -> Self {
        let wishes = WISHES.into_iter().filter(|(wish, _)| *wish != Wish::GiveUp || table.can_give_up());
        Self { wishes: wishes.collect(), chooser: Chooser::default() }
    }

    pub fn legend() -> Legend {
        Legend::list(t!("pick", "선택")).with(&[&controls::BACK, &controls::PAUSE], t!("resume", "계속")).help()
    }

    pub fn handle(&mut self, event: &Event, prefs: &Prefs) -> Option<Wish> {
        if prefs.nav(event) == Some(Nav::Back) || prefs.binds(&controls::PAUSE, event.pressed()) {
            return Some(Wish::Resume);
        }
        self.chooser.handle(event, prefs, self.wishes.len()).map(|index| self.wishes[index].0)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let look = canvas.look;
        let inside = canvas.dialog(look.say(t!("Paused", "일시정지")), Ink::Accent, (18, self.wishes.len() as u16));
        self.chooser.draw(canvas, inside, self.wishes.iter().map(|(_, label)| Line::from(look.say(*label))).collect());
    }
}
