//! Turns keys into steps: presses, the repeats of held keys, and input buffered for the next piece.

use super::{Ending, Field, Phase, input::Input};
use crate::games::tetris::rules::{Action, Step};

impl Field {
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Tap(step) => self.handle_input(Input::Press(step)),
            Action::Press(step) => {
                self.repeat.press(step, self.now);
                self.handle_input(Input::Press(step));
            }
            Action::Carry(step) => self.repeat.carry(step, self.now),
            Action::Release(step) => self.repeat.release(step, self.now),
            Action::Echo(step) => self.handle_input(Input::Echo(step)),
            Action::Tune(handling) => self.repeat.tune(handling, self.now),
            Action::Undo => self.undo(),
            Action::Shape => {
                if let Some(drill) = &mut self.drill {
                    drill.wants_the_shape = !drill.wants_the_shape;
                }
            }
            Action::GiveUp => self.phase = Phase::Over(Ending::GaveUp),
        }
        self.process_keys();
    }

    /// Performs the buffered input, and the repeats of held keys that are due now.
    pub(super) fn process_keys(&mut self) {
        if self.falling().is_some() && !self.rules().feel.keeps_presses {
            self.perform_buffered_hold_and_turn();
        }
        while self.falling().is_some()
            && let Some(input) = self.buffered.pop_front()
        {
            self.perform(input);
        }
        while let Some((step, times)) = self.repeat.fire(self.now) {
            (0..times).for_each(|_| self.handle_input(Input::Repeat(step)));
        }
        self.apply_instant_repeats();
    }

    /// Loops until the piece stops, because a slide can let it drop, and a drop can let it slide further.
    fn apply_instant_repeats(&mut self) {
        loop {
            let before = self.phase;
            self.repeat.instant_steps().for_each(|step| self.step(step));
            if self.phase == before {
                return;
            }
        }
    }

    fn handle_input(&mut self, input: Input) {
        match (self.phase, input) {
            (Phase::Busy(_), Input::Press(_) | Input::Echo(_)) => {
                // Held keys are buffered too, because they may be released before the next piece appears.
                self.buffered.extend(self.repeat.instant_steps().map(Input::Repeat));
                self.buffered.push_back(input);
            }
            // Until a press is buffered, repeats belong to the last piece and are dropped.
            (Phase::Busy(_), Input::Repeat(_)) if !self.buffered.is_empty() => self.buffered.push_back(input),
            (Phase::Stuck, Input::Press(Step::Hard)) => self.phase = Phase::Over(Ending::Failed),
            (Phase::Steering(_), _) => self.perform(input),
            _ => {}
        }
    }

    fn perform(&mut self, input: Input) {
        match (input, self.last_input.replace(input)) {
            (Input::Press(step), _) => self.stats.press(step),
            // A keyboard's first auto-repeat looks like a press until the second arrives.
            (Input::Echo(step), Some(Input::Press(_))) => self.stats.take_back(step),
            _ => {}
        }
        self.step(input.step());
    }

    /// Performs a buffered hold, and then all buffered turns as one. Other buffered input is dropped.
    fn perform_buffered_hold_and_turn(&mut self) {
        let buffered: Vec<Step> = self.buffered.drain(..).map(Input::step).collect();
        if buffered.contains(&Step::Hold) {
            self.perform(Input::Press(Step::Hold));
        }
        let quarters = buffered.iter().fold(0, |sum, step| (sum + step.quarters()) % 4);
        if let Some(turn) = Step::TURNS.into_iter().find(|turn| turn.quarters() == quarters) {
            self.perform(Input::Press(turn));
        }
    }
}
