//! Raid on a screen.

pub mod art;
pub mod controls;
mod fighters;
mod log;
mod offers;
mod words;

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect, Size,
};

use self::fighters::{BossPanel, HeroPanel};
use super::rules::{Action, Ending, Raid, Refusal};
use crate::{
    engine::{Game, Millis, Run},
    games::{Finale, Playable, Reaction, Sight},
    ui::{Canvas, Code::Char, Event, Legend, Look, Nav, Prefs, Selection, t},
};

/// How long a boss reels from a hit.
const FLINCH: Millis = 400;
const SMALLEST: Size = Size::new(74, 18);

#[derive(Clone, Default)]
pub struct View {
    selection: Selection,
    hint: Option<Action>,
    error: Option<Refusal>,
}

impl Raid {
    fn flinches_until(&self) -> Option<Millis> {
        let hit = self.log.back().filter(|turn| turn.dealt > 0 && turn.after.boss == self.fight.boss);
        hit.map(|turn| turn.at + FLINCH).filter(|until| *until > self.now())
    }
}

impl Playable for Raid {
    const IS_REAL_TIME: bool = false;
    type View = View;

    fn size(&self, _: Size) -> Size {
        SMALLEST
    }

    fn draw(&self, view: &View, _: Sight, canvas: &mut Canvas, area: Rect) {
        let [arena, error, log] =
            Layout::vertical([Length(if area.height >= 26 { 15 } else { 13 }), Length(1), Fill(1)]).areas(area);
        let [boss, side] = Layout::horizontal([Fill(1), Fill(1)]).areas(arena);
        let [hero, offers] = Layout::vertical([Length(5), Fill(1)]).areas(side);
        let hit = self.flinches_until().and(self.log.back()).map(|turn| turn.dealt);
        canvas.draw(BossPanel { look: canvas.look, game: self, hit }, boss);
        canvas.draw(HeroPanel { look: canvas.look, game: self }, hero);
        offers::draw(self, view.selection, view.hint, canvas, offers);
        if let Some(refusal) = view.error {
            canvas.line(error, canvas.look.error(&words::refusal(refusal, self, canvas.look)).centered());
        }
        log::draw(self, canvas, log);
    }

    fn legend(&self) -> Legend {
        Legend::default().with(controls::offer_keys(self), t!("choose", "선택")).hint().pause()
    }

    fn finale(&self, _: Sight, look: &Look) -> Finale {
        let portrait = art::portrait(self.fight.boss.species);
        let art = if self.ending() == Some(Ending::Victory) { art::TROPHY } else { portrait.gloating };
        Finale { art, story: words::story(self, look) }
    }

    fn react(run: &mut Run<Self>, view: &mut View, event: &Event, prefs: &Prefs) -> Reaction {
        let game = run.game();
        if let Some(index) = view.selection.handle(event, prefs, controls::offer_keys(game)) {
            view.error = run.act(game.offers()[index]).err();
            view.hint = view.hint.filter(|_| view.error.is_some());
        } else if matches!(event.pressed(), Some(Char(_))) && prefs.nav(event).is_none_or(|nav| nav == Nav::Retry) {
            view.error = Some(Refusal::NotOpen(""));
        }
        Reaction::None
    }

    fn hint(&self, view: &mut View) -> bool {
        view.hint = Some(self.best_action());
        true
    }

    fn next_frame(&self) -> Option<Millis> {
        self.flinches_until()
    }
}
