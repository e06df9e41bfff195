//! The pause menu.

use ratatui::text::Line;

use super::tools;
use crate::{
    interface::{LiveGame, ModeInfo, Tool, ToolMenu},
    ui::{Chooser, Event, Ink, Legend, Nav, Prefs, Surface, Text, controls, t},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PauseChoice {
    Resume,
    Help,
    Settings,
    Restart,
    Solution,
    Tool(Tool),
    GiveUp,
    Finish,
    Leave,
}

pub struct PauseMenu {
    choices: Vec<(PauseChoice, Text)>,
    chooser: Chooser,
}

impl PauseMenu {
    pub fn new(mode: &ModeInfo, game: &mut dyn LiveGame) -> Self {
        let mut choices = vec![
            (PauseChoice::Resume, t!("Resume", "계속하기")),
            (PauseChoice::Help, t!("Help", "도움말")),
            (PauseChoice::Settings, t!("Settings", "설정")),
            (PauseChoice::Restart, t!("New game", "새 게임")),
        ];
        if mode.course.is_some() {
            choices.push((PauseChoice::Solution, t!("Watch the solution", "풀이 보기")));
        }
        for tool in tools::list(game, ToolMenu::Pause) {
            choices.push((PauseChoice::Tool(tool), tool.label));
        }
        if mode.factory.can_give_up && (mode.is_practice() || mode.is_endless) {
            choices.push((PauseChoice::Finish, t!("Finish", "끝내기")));
        } else if mode.factory.can_give_up {
            choices.push((PauseChoice::GiveUp, t!("Give up", "포기하기")));
        }
        choices.push((PauseChoice::Leave, t!("Save and leave", "저장하고 나가기")));
        Self { choices, chooser: Chooser::default() }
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
