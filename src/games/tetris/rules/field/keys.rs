//! Turns keys into steps: presses, the repeats of held keys, and input buffered for the next piece.

use super::{Ending, Field, Phase, input::Input};
use crate::games::tetris::rules::{Action, Step};

impl Field {
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Tap(step) => self.take(Input::Press(step)),
            Action::Press(step) => {
                self.repeat.press(step, self.now);
                self.take(Input::Press(step));
            }
            Action::Carry(step) => self.repeat.carry(step, self.now),
            Action::Release(step) => self.repeat.release(step, self.now),
            Action::Echo(step) => self.take(Input::Echo(step)),
            Action::Tune(handling) => self.repeat.tune(handling, self.now),
            Action::Undo => self.undo(),
            Action::GiveUp => self.phase = Phase::Over(Ending::GaveUp),
        }
        self.follow_keys();
    }

    /// Performs the buffered input, and the repeats of held keys that are due now.
    pub(super) fn follow_keys(&mut self) {
        if self.falling().is_some() && !self.rules().feel.keeps_presses {
            self.make_kept_hold_and_turn();
        }
        while self.falling().is_some()
            && let Some(input) = self.kept.pop_front()
        {
            self.make(input);
        }
        while let Some((step, times)) = self.repeat.fire(self.now) {
            (0..times).for_each(|_| self.take(Input::Repeat(step)));
        }
        self.go_as_far_as_held_keys_ask();
    }

    /// Loops until the piece stops, because a slide can let it drop, and a drop can let it slide further.
    fn go_as_far_as_held_keys_ask(&mut self) {
        loop {
            let before = self.phase;
            self.repeat.instant_steps().for_each(|step| self.step(step));
            if self.phase == before {
                return;
            }
        }
    }

    fn take(&mut self, input: Input) {
        match (self.phase, input) {
            (Phase::Busy(_), Input::Press(_) | Input::Echo(_)) => {
                // Held keys are buffered too, because they may be released before the next piece appears.
                self.kept.extend(self.repeat.instant_steps().map(Input::Repeat));
                self.kept.push_back(input);
            }
            // Until a press is buffered, repeats belong to the last piece and are dropped.
            (Phase::Busy(_), Input::Repeat(_)) if !self.kept.is_empty() => self.kept.push_back(input),
            (Phase::Stuck, Input::Press(Step::Hard)) => self.phase = Phase::Over(Ending::Failed),
            (Phase::Steering(_), _) => self.make(input),
            _ => {}
        }
    }

    fn make(&mut self, input: Input) {
        match (input, self.last_input.replace(input)) {
            (Input::Press(step), _) => self.stats.press(step),
            // A keyboard's first auto-repeat looks like a press until the second arrives.
            (Input::Echo(step), Some(Input::Press(_))) => self.stats.take_back(step),
            _ => {}
        }
        self.step(input.step());
    }

    /// Performs a buffered hold, and then all buffered turns as one. Other buffered input is dropped.
    fn make_kept_hold_and_turn(&mut self) {
        let kept: Vec<Step> = self.kept.drain(..).map(Input::step).collect();
        if kept.contains(&Step::Hold) {
            self.make(Input::Press(Step::Hold));
        }
        let quarters = kept.iter().fold(0, |sum, step| (sum + step.quarters()) % 4);
        if let Some(turn) = Step::TURNS.into_iter().find(|turn| turn.quarters() == quarters) {
            self.make(Input::Press(turn));
        }
    }
}
