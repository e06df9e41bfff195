//! Raid on a screen.

pub mod art;
mod log;
mod panels;
mod words;

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect, Size,
};

use super::rules::{Action, Ending, Raid, Refusal};
use crate::{
    engine::{Game, Millis, Run},
    games::{Finale, Playable, Reaction, Sight},
    ui::{Canvas, Code::Char, Event, Legend, Look, Prefs, Section, Selection, Setting, controls, t},
};

const OFFER_KEYS: &[&Setting] = &[
    &Setting::keys("keys.raid.physical", t!("Physical attack", "물리 공격"), &[Char('1')]),
    &Setting::keys("keys.raid.magic", t!("Magic attack", "마법 공격"), &[Char('2')]),
    &Setting::keys("keys.raid.guard", t!("Guard (Gauntlet)", "방어 (연속 토벌)"), &[Char('3')]),
    &Setting::keys("keys.raid.potion", t!("Potion (Gauntlet)", "물약 (연속 토벌)"), &[Char('4')]),
];
pub const KEYS: Section = Section {
    title: t!("Raid keys", "레이드 키"),
    settings: OFFER_KEYS,
    beside: &[&controls::EVERYWHERE, &controls::MENUS],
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

    fn offer_keys(&self) -> &'static [&'static Setting] {
        &OFFER_KEYS[..self.offers().len()]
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
        panels::boss(self, canvas, boss);
        panels::hero(self, canvas, hero);
        panels::offers(self, view, canvas, offers);
        if let Some(refusal) = view.error {
            canvas.line(error, canvas.look.error(&words::refusal(refusal, self, canvas.look)).centered());
        }
        log::draw(self, canvas, log);
    }

    fn legend(&self) -> Legend {
        Legend::default().with(self.offer_keys(), t!("choose", "선택")).hint().pause()
    }

    fn finale(&self, _: Sight, look: &Look) -> Finale {
        let portrait = art::portrait(self.fight.boss.species);
        let art = if self.ending() == Some(Ending::Victory) { art::TROPHY } else { portrait.gloating };
        Finale { art, story: words::story(self, look) }
    }

    fn react(run: &mut Run<Self>, view: &mut View, event: &Event, prefs: &Prefs) -> Reaction {
        let game = run.game();
        if let Some(index) = view.selection.handle(event, prefs, game.offer_keys()) {
            view.error = run.act(game.offers()[index]).err();
            view.hint = view.hint.filter(|_| view.error.is_some());
        } else if matches!(event.pressed(), Some(Char(_)))
            && prefs.nav(event).is_none_or(|nav| nav == controls::Nav::Retry)
        {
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
