//! Raid on a screen.

pub mod art;
pub mod controls;
mod fighters;
mod log;
mod narration;
mod offers;
mod words;

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect, Size,
};

use self::fighters::{BossPanel, HeroPanel};
use super::rules::{Action, Raid, Refusal, Turn};
use crate::{
    engine::{Game, Millis, Seat},
    games::{Finale, Narrator, Playable, Reaction, Scene, Viewer},
    ui::{Canvas, Code::Char, Event, Legend, Look, Moment, Nav, Prefs, Selection, t},
};

/// How long a boss reels from a hit.
const FLINCH: Millis = 400;
const TURNS_KEPT: usize = 12;
const SMALLEST: Size = Size::new(74, 18);

#[derive(Clone, Default)]
pub struct View {
    selection: Selection,
    /// The latest turns, newest first.
    log: Vec<Turn>,
    error: Option<Refusal>,
}

impl View {
    /// The turn that the boss is still reeling from.
    fn hit(&self, game: &Raid) -> Option<&Turn> {
        self.log
            .first()
            .filter(|turn| turn.dealt > 0 && turn.after.boss == game.fight.boss && turn.at + FLINCH > game.now())
    }
}

impl Playable for Raid {
    const IS_REAL_TIME: bool = false;
    const NARRATOR: Option<Narrator<Self>> = Some(narration::NARRATOR);
    type View = View;
    type Hint = Action;

    fn hear(view: &mut View, turn: Turn) {
        view.log.insert(0, turn);
        view.log.truncate(TURNS_KEPT);
    }

    fn smallest(&self) -> Size {
        SMALLEST
    }

    fn draw(scene: &Scene<Self>, canvas: &mut Canvas, area: Rect) -> Rect {
        let Scene { game, view, viewer, hint, .. } = *scene;
        let selection = if viewer == Viewer::Player { view.selection } else { Selection::default() };
        let [arena, error, log] =
            Layout::vertical([Length(if area.height >= 26 { 15 } else { 13 }), Length(1), Fill(1)]).areas(area);
        let [boss, side] = Layout::horizontal([Fill(1), Fill(1)]).areas(arena);
        let [hero, offers] = Layout::vertical([Length(5), Fill(1)]).areas(side);
        let hit = view.hit(game).map(|turn| turn.dealt);
        canvas.draw(BossPanel { look: canvas.look, game, hit }, boss);
        canvas.draw(HeroPanel { look: canvas.look, game }, hero);
        offers::draw(game, selection, hint, canvas, offers);
        if let Some(refusal) = view.error.filter(|_| viewer == Viewer::Player) {
            canvas.line(error, canvas.look.error(&words::refusal(refusal, game, canvas.look)).centered());
        }
        log::draw(game, &view.log, canvas, log);
        if game.ending().is_some() {
            canvas.clear(area);
        }
        area
    }

    fn legend(&self) -> Legend {
        Legend::default().with(controls::offer_keys(self), t!("choose", "선택")).hint().pause()
    }

    fn finale(scene: &Scene<Self>, look: &Look) -> Finale {
        let last_turn =
            scene.game.last_turn.iter().flat_map(|turn| [words::exchange(turn, look), words::aftermath(turn, look)]);
        Finale { story: words::story(scene.game, look), last_turn: last_turn.collect() }
    }

    fn react(&self, _: Seat, view: &mut View, event: &Event, prefs: &Prefs) -> Reaction<Action> {
        if let Some(index) = view.selection.handle(event, prefs, controls::offer_keys(self)) {
            view.error = None;
            return Reaction::Act(self.offers()[index]);
        }
        if matches!(event.pressed(), Some(Char(_))) && prefs.nav(event).is_none_or(|nav| nav == Nav::Retry) {
            view.error = Some(Refusal::NotOpen);
        }
        Reaction::None
    }

    fn refused(view: &mut View, refusal: Refusal) {
        view.error = Some(refusal);
    }

    /// A reward takes no turn, and leads to the next stage.
    fn decision(&self, _: Seat) -> Option<u32> {
        Some(self.turns() + self.stage as u32)
    }

    fn hint(&self, _: Seat) -> Option<Action> {
        Some(self.best_action())
    }

    fn next_frame(&self, view: &View, _: Moment) -> Option<Millis> {
        view.hit(self).map(|turn| turn.at + FLINCH)
    }
}
