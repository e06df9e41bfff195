//! The computer player: the hint, `auto`, the demo and the opponent in versus.

mod judge;
mod moves;
mod search;

use judge::Aim;
pub use search::Plan;

use super::rules::{Action, Difficulty, Input, Mode, Rival, Tetris};
use crate::engine::{Computer, Game, Millis, one_beat};

/// The opponent steers on one beat and drops on the next.
fn strength(difficulty: Difficulty) -> (Millis, Aim) {
    match difficulty {
        Difficulty::Easy => (900, Aim::Survive),
        Difficulty::Normal => (550, Aim::Attack),
        Difficulty::Hard => (250, Aim::Attack),
    }
}

fn actions(plan: Option<Plan>, side: usize) -> Vec<Action> {
    plan.into_iter().flat_map(Plan::steps).map(|step| Action { side, input: Input::Tap(step) }).collect()
}

impl Tetris {
    pub fn plan(&self) -> Option<Plan> {
        let aim =
            if matches!(self.mode, Mode::Items | Mode::Classic | Mode::Sprint) { Aim::Survive } else { Aim::Attack };
        search::plan(self.field(), aim)
    }

    fn computer(&self) -> Option<(Millis, Aim)> {
        if let Some(Rival::Computer(difficulty)) = self.rival { Some(strength(difficulty)) } else { None }
    }
}

impl Computer for Tetris {
    fn advice(&self) -> Vec<Action> {
        actions(self.plan(), self.seat)
    }

    fn rival_due(&self) -> Option<Millis> {
        let (beat, _) = self.computer().filter(|_| self.ending().is_none())?;
        let field = self.rival_field()?;
        let ready = if field.falling().is_some() { self.now() } else { field.due()? };
        Some(ready.max(self.rival_acted + beat))
    }

    fn rival_actions(&self) -> Vec<Action> {
        let plan = self.computer().zip(self.rival_field()).and_then(|((_, aim), field)| search::plan(field, aim));
        one_beat(actions(plan, 1 - self.seat))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Run, Setup};

    fn start(mode: &str, options: &[(&str, &str)]) -> Run<Tetris> {
        let setup = options.iter().fold(Setup::new("tetris", mode, 5), |setup, (name, value)| setup.with(name, value));
        Run::start(&setup).unwrap()
    }

    fn place(run: &mut Run<Tetris>, wait: Millis) {
        run.act_all(run.game().advice());
        run.advance(run.game().now() + wait);
    }

    #[test]
    fn it_keeps_the_stack_low() {
        let mut run = start("items", &[]);
        while run.game().field().tally.placed < 400 {
            place(&mut run, 50);
            assert!(run.game().field().board.stack().len() < 12);
        }
    }

    #[test]
    fn it_holds_to_reach_an_item_that_helps() {
        let mut run = start("items", &[("queue", "S,all,O"), ("board", "#.#.#.#.#./.#.#.#.#.#")]);
        place(&mut run, 160);
        assert!(run.game().field().board.stack().is_empty());
    }

    #[test]
    fn each_strength_beats_an_idle_player_and_its_match_replays() {
        for difficulty in ["easy", "normal", "hard"] {
            let [mut live, mut sliced, mut replayed] =
                [(); 3].map(|()| start("versus", &[("difficulty", difficulty), ("items", "on")]));
            live.advance(600_000);
            (0..=600_000).step_by(125).for_each(|time| sliced.advance(time));
            replayed.follow(live.moves(), live.game().now()).unwrap();
            assert_eq!(live.game().outcome().unwrap().ending, "topped_out");
            assert!(live.game().rival_field().unwrap().tally.lines > 5);
            assert_eq!([sliced.game(), replayed.game()], [live.game(); 2]);
        }
    }
}
