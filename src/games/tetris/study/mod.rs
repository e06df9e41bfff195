//! What Tetris adds to the shared screens: the coach, fumens, splits, faults in a replay, and engines.

mod editor;
mod engine;
mod pages;
mod practice;
mod replay;
mod review;
mod share;

use std::any::Any;

use self::{editor::Editor, pages::Pages, practice::settled, review::Review, share::Share};
use super::{
    bot::coach::Turns,
    rules::{Goal, Tetris},
};
use crate::{
    core::{Game, Millis, Move, Stepper},
    interface::{Destination, Extension, Live, LiveGame, ReplayResponse, ReplayState, Tool, ToolMenu},
    os::Program,
    ui::{Legend, Look, t},
};

const SET_POSITION: Tool = Tool { label: t!("Set board and queue", "판과 블록 순서 정하기") };
const PAINT: Tool = Tool { label: t!("Paint the board", "판 그리기") };
const PAGES: Tool = Tool { label: t!("Step through pages", "테트보 페이지 보기") };
const SHARE: Tool = Tool { label: t!("Board as a fumen", "테트보로 내보내기") };
const REVIEW: Tool = Tool { label: t!("Review", "복기") };

impl Extension for Live<Tetris> {
    /// Only training, puzzles and drills offer the board in a pause. Other modes hide the field then.
    fn tools(&self, menu: ToolMenu) -> Vec<Tool> {
        match (menu, self.game().rules.goal) {
            (ToolMenu::Pause, Goal::Practice) => vec![SET_POSITION, PAINT, PAGES, SHARE],
            (ToolMenu::Pause, Goal::Puzzle(_) | Goal::Drill(_)) => vec![SHARE],
            (ToolMenu::Result, _) if has_a_coach(self) => vec![REVIEW],
            _ => Vec::new(),
        }
    }

    fn open_tool(&self, tool: Tool) -> Destination {
        let field = settled(self.game(), self.lineup.own);
        match tool {
            SET_POSITION => Destination::OptionsForm,
            PAINT => Destination::Screen(Box::new(Editor::new(field))),
            PAGES => Destination::Screen(Box::new(Pages::new(field, self.game().start.pages.clone()))),
            SHARE => Destination::Screen(Box::new(Share::new(field, Vec::new()))),
            _ => review(self, self.moves(), self.now()),
        }
    }

    fn replay_legend(&self, is_paused: bool) -> Legend {
        let mut legend = Legend::default();
        if is_paused {
            legend = legend
                .fixed(", .", t!("piece", "블록"))
                .fixed("b f", t!("fault", "실수"))
                .fixed("t", t!("take over", "이어서 연습"))
                .fixed("e", t!("fumen", "테트보"));
        }
        if has_a_coach(self) {
            legend = legend.fixed("v", t!("review", "복기"));
        }
        legend
    }

    fn handle_replay_key(&self, key: char, replay: ReplayState, look: &Look) -> ReplayResponse {
        match key {
            'f' | 'b' => replay::jump_to_a_fault(self.game(), self.lineup.own, replay, key == 'f', look),
            't' => ReplayResponse::Go(Destination::NewGame(practice::practice(&settled(self.game(), self.lineup.own)))),
            'e' => ReplayResponse::Go(share_a_stretch(self, replay)),
            'v' if has_a_coach(self) => ReplayResponse::Go(review(self, replay.moves, replay.length)),
            _ => ReplayResponse::Nothing,
        }
    }

    fn look_ahead(&mut self, moves: &[Move], clock: Millis) {
        self.view.coming = replay::next_landing(self.game(), self.lineup.own, moves, clock);
    }

    fn division_to_compare(&self) -> Option<Vec<String>> {
        self.game().rules.race_length()?;
        Some(self.game().division())
    }

    fn compare_with(&mut self, best: &dyn Any) {
        if let Some(best) = best.downcast_ref::<Self>() {
            self.view.best_splits = best.game().field_of(best.lineup.own).stats.splits.clone();
        }
    }

    fn seat_program(&mut self, program: Option<&Program>, look: &Look) -> Option<String> {
        engine::seat(self, program, look)
    }

    fn release_program(&mut self, look: &Look) -> Option<String> {
        engine::release(self, look)
    }
}

/// A puzzle has a solution instead of a coach, and a drill judges each piece itself.
fn has_a_coach(live: &Live<Tetris>) -> bool {
    !matches!(live.game().rules.goal, Goal::Puzzle(_) | Goal::Drill(_))
}

fn share_a_stretch(live: &Live<Tetris>, replay: ReplayState) -> Destination {
    let seat = live.lineup.own;
    let stepper = Stepper::new(live.game(), replay.moves[replay.position.moves..].to_vec(), replay.length);
    let turns = Turns::new(stepper, seat).take(share::MOST_PIECES).collect();
    Destination::Screen(Box::new(Share::new(settled(live.game(), seat), turns)))
}

fn review(live: &Live<Tetris>, moves: &[Move], length: Millis) -> Destination {
    let players = live.lineup.at_the_keyboard();
    Destination::Screen(Box::new(Review::new(live.game().restarted(), moves.to_vec(), length, players)))
}
