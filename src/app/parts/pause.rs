//! The pause menu.

use ratatui::text::Line;

use super::display::GameDisplay;
use crate::ui::{Chooser, Event, Ink, Legend, Nav, Prefs, Surface, Text, controls, t};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PauseChoice {
    Resume,
    Help,
    Settings,
    Restart,
    Solution,
    Form,
    Share,
    GiveUp,
    Finish,
    Leave,
}

const CHOICES: [(PauseChoice, Text); 10] = [
    (PauseChoice::Resume, t!("Resume", "계속하기")),
    (PauseChoice::Help, t!("Help", "도움말")),
    (PauseChoice::Settings, t!("Settings", "설정")),
    (PauseChoice::Restart, t!("New game", "새 게임")),
    (PauseChoice::Solution, t!("Watch the solution", "풀이 보기")),
    (PauseChoice::Form, t!("Set board and queue", "판과 블록 순서 정하기")),
    (PauseChoice::Share, t!("Board as a fumen", "테트보로 내보내기")),
    (PauseChoice::GiveUp, t!("Give up", "포기하기")),
    (PauseChoice::Finish, t!("Finish", "끝내기")),
    (PauseChoice::Leave, t!("Save and leave", "저장하고 나가기")),
];

pub struct PauseMenu {
    choices: Vec<(PauseChoice, Text)>,
    chooser: Chooser,
}

impl PauseMenu {
    pub fn new(GameDisplay { spec, game }: GameDisplay) -> Self {
        let choices = CHOICES.into_iter().filter(|(choice, _)| match choice {
            PauseChoice::Solution => spec.mode.course.is_some(),
            PauseChoice::Form => !spec.mode.form.is_empty(),
            // Elsewhere a pause hides the field.
            PauseChoice::Share => spec.mode.course.is_some() || !spec.mode.form.is_empty(),
            PauseChoice::GiveUp => game.can_give_up() && !spec.mode.is_practice,
            PauseChoice::Finish => spec.mode.is_practice,
            _ => true,
        });
        Self { choices: choices.collect(), chooser: Chooser::default() }
    }

    pub fn legend() -> Legend {
        Legend::list(t!("pick", "선택")).with(&[&controls::BACK, &controls::PAUSE], t!("resume", "계속")).help()
    }

    pub fn handle(&mut self, event: &Event, prefs: &Prefs) -> Option<PauseChoice> {
        if prefs.nav(event) == Some(Nav::Back) || prefs.binds(&controls::PAUSE, event.pressed()) {
            return Some(PauseChoice::Resume);
        }
        self.chooser.handle(event, prefs, self.choices.len()).map(|index| self.choices[index].0)
    }

    pub fn draw(&self, surface: &mut Surface) {
        let look = surface.look;
        let lines: Vec<Line> = self.choices.iter().map(|(_, label)| Line::from(look.say(*label))).collect();
        let width = lines.iter().map(|line| line.width() as u16 + 2).fold(18, u16::max);
        let inside = surface.dialog(look.say(t!("Paused", "일시정지")), Ink::Accent, (width, lines.len() as u16));
        self.chooser.draw(surface, inside, lines);
    }
}
