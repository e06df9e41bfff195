//! What Tetris adds to the shared screens: the coach, fumens, splits, faults in a replay, and engines.

mod engine;
mod practice;
mod replay;
mod review;
mod share;

use std::any::Any;

use self::{practice::settled, review::Review, share::Share};
use super::rules::{Goal, Tetris, fumen};
use crate::{
    core::{Game, Millis, Move},
    interface::{Destination, Extension, Live, LiveGame, ReplayResponse, ReplayState, Tool, ToolMenu},
    os::Program,
    ui::{Legend, Look, t},
};

const SET_POSITION: Tool = Tool { label: t!("Set board and queue", "판과 블록 순서 정하기") };
const SHARE: Tool = Tool { label: t!("Board as a fumen", "테트보로 내보내기") };
const REVIEW: Tool = Tool { label: t!("Review", "복기") };

impl Extension for Live<Tetris> {
    /// Only training and puzzles offer the board in a pause. Other modes hide the field then.
    fn tools(&self, menu: ToolMenu) -> Vec<Tool> {
        match (menu, self.game().rules.goal) {
            (ToolMenu::Pause, Goal::Practice) => vec![SET_POSITION, SHARE],
            (ToolMenu::Pause, Goal::Puzzle(_)) => vec![SHARE],
            (ToolMenu::Result, _) if has_a_coach(self) => vec![REVIEW],
            _ => Vec::new(),
        }
    }

    fn open_tool(&self, tool: Tool) -> Destination {
        if tool == SET_POSITION {
            Destination::OptionsForm
        } else if tool == SHARE {
            share(self)
        } else {
            review(self, self.moves(), self.now())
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
            'e' => ReplayResponse::Go(share(self)),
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

/// A puzzle has a solution instead of a coach.
fn has_a_coach(live: &Live<Tetris>) -> bool {
    live.game().rules.puzzle().is_none()
}

fn share(live: &Live<Tetris>) -> Destination {
    Destination::Screen(Box::new(Share(fumen::write(&settled(live.game(), live.lineup.own).board))))
}

fn review(live: &Live<Tetris>, moves: &[Move], length: Millis) -> Destination {
    let players = live.lineup.at_the_keyboard();
    Destination::Screen(Box::new(Review::new(live.game().restarted(), moves.to_vec(), length, players)))
}
