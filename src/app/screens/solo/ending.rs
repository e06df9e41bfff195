//! What the screen does once its game is over: it completes the result, and follows the button that the player picks.

use super::Solo;
use crate::{
    app::{
        context::Context,
        opening,
        parts::{comparison::Finished, result::Choice, tools},
        route::{Recording, Route},
        screen::Next,
    },
    interface::GameSpec,
    store::autosave::Status,
    ui::Event,
};

impl Solo {
    /// Runs before each frame once the game is over.
    pub(super) fn update_the_result(&mut self, cx: &mut Context) {
        self.bot_time = None;
        self.release_the_bot_program(cx);
        let is_yet_to_compare = self.result.comparison.is_none() && !self.result.is_comparing();
        if is_yet_to_compare
            && matches!(self.saving, Status::Safe { .. })
            && let Some(finished) = Finished::of(&self.spec, self.game.as_ref(), self.unranked().is_none())
        {
            self.result.compare(finished, cx);
        }
        self.result.finish_comparing();
        self.result.offer(&self.spec, self.game.as_mut(), &cx.look);
        self.result.update(self.saving, cx);
    }

    pub(super) fn after_the_game(&mut self, event: &Event, cx: &mut Context) -> Next {
        match self.result.handle(event, &self.spec, &cx.look.prefs, cx.now) {
            Some(Choice::Again) => Next::Open(Route::Play(self.spec.again())),
            Some(Choice::Replay) => Next::Open(Route::Playback(Recording::of(&self.spec, self.game.as_ref()))),
            Some(Choice::Tool(tool)) => tools::open(tool, &self.spec, self.game.as_mut(), cx),
            Some(Choice::Next) => {
                let next = self.spec.next_lesson().or_else(|| self.spec.next_level(&cx.look));
                next.map_or(Next::Stay, |next| Next::Open(Route::Play(next)))
            }
            Some(Choice::Suggested) => {
                let suggested = self.result.comparison.as_ref().and_then(|comparison| comparison.suggestion);
                let Some((option, suggestion)) = suggested else { return Next::Stay };
                Next::Open(Route::Play(self.spec.with_setup(self.spec.again().setup.with(option, suggestion.value))))
            }
            Some(Choice::Solution) => Next::open_or_refuse(opening::solution(&self.spec), cx),
            Some(Choice::Share) => {
                let comparison = self.result.comparison.as_ref();
                let text = comparison.and_then(|comparison| comparison.share(&self.spec, self.game.as_ref(), &cx.look));
                text.map_or(Next::Stay, |text| Next::Open(Route::Share(text)))
            }
            Some(Choice::LongGame) => {
                let Some(mode) = self.spec.info.long_game() else { return Next::Stay };
                Next::Open(Route::from_a_menu(GameSpec::new(self.spec.info, mode)))
            }
            Some(Choice::Leave) if self.spec.setup.daily.is_some() => Next::Open(Route::Today),
            Some(Choice::Leave) => match self.spec.mode.ladder {
                Some(ladder) => Next::Open(Route::Camp(self.spec.clone(), ladder)),
                None => self.leave(),
            },
            None => Next::Stay,
        }
    }
}
