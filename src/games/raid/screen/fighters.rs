//! The boss and the hero, each in a panel.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Stylize,
    text::Line,
    widgets::{Paragraph, Widget},
};

use super::{art, words};
use crate::{
    games::raid::{rules::Raid, terms::BOSS_HP},
    ui::{Ink, Look, Meter, centred, columns, format, framed, prefs, row, t, wrap_centred},
};

fn meter<'a>(name: &str, value: u32, most: u32, ink: Ink, look: &'a Look) -> Meter<'a> {
    let label = Line::from(vec![format!("{name} ").into(), format!("{:<7}", format!("{value}/{most}")).bold()]);
    Meter { look, label, value: value.into(), most: most.into(), ink }
}

pub struct BossPanel<'a> {
    pub look: &'a Look,
    pub game: &'a Raid,
    /// The damage that it is reeling from.
    pub hit: Option<u32>,
}

impl BossPanel<'_> {
    fn title(&self) -> String {
        let name = self.look.say(words::species(self.game.fight.boss.species));
        if self.game.rules.has_stages() {
            format!("{name}  {}/{}", self.game.stage + 1, self.game.rules.bosses.len())
        } else {
            name.into()
        }
    }

    fn pose(&self) -> Vec<Line<'static>> {
        let fight = self.game.fight;
        let portrait = art::portrait(fight.boss.species);
        let (rows, ink) = match (fight.boss.hp, fight.hero.hp, self.hit) {
            (0, ..) => (portrait.hurt, Ink::Dim),
            (_, 0, _) => (portrait.gloating, Ink::Bad),
            (.., Some(_)) if !self.look.prefs.is_on(&prefs::REDUCED_FLASHING) => (portrait.hurt, Ink::Bad),
            (.., Some(_)) => (portrait.hurt, portrait.ink),
            _ => (portrait.calm, portrait.ink),
        };
        self.look.art(rows, ink)
    }
}

impl Widget for BossPanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (look, boss) = (self.look, self.game.fight.boss);
        let inside = framed(look.panel(&self.title()), area, buffer);
        let [health, stage, intent] = Layout::vertical([Length(1), Fill(1), Length(2)]).areas(inside);
        meter(look.say(BOSS_HP), boss.hp, boss.max_hp, Ink::Bad, look).render(health, buffer);

        let pose = self.pose();
        let place = centred(stage, (stage.width, pose.len() as u16));
        Paragraph::new(pose).render(place, buffer);
        if let Some(damage) = self.hit {
            Line::from(look.strong(Ink::Bad, format!("-{damage}"))).right_aligned().render(row(stage, 1), buffer);
        }
        let (announcement, ink) = words::intent(self.game, look);
        Paragraph::new(wrap_centred(&announcement, intent.width, look.ink(ink).bold())).render(intent, buffer);
    }
}

pub struct HeroPanel<'a> {
    pub look: &'a Look,
    pub game: &'a Raid,
}

impl Widget for HeroPanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (look, hero) = (self.look, self.game.fight.hero);
        let inside = framed(look.panel(&self.game.name), area, buffer);
        let health = if hero.hp * 4 > hero.max_hp { Ink::Good } else { Ink::Bad };
        meter("HP", hero.hp, hero.max_hp, health, look).render(row(inside, 0), buffer);
        meter("MP", hero.mp, hero.max_mp, Ink::Accent, look).render(row(inside, 1), buffer);
        let last = match self.game.odds() {
            Some(odds) => {
                columns(look.say(t!("Chance of winning", "승률")), format::percent(odds).bold(), inside.width)
            }
            None => Line::from(vec![
                look.fill(t!("Potions {0} ", "물약 {0} "), &[&hero.potions]).into(),
                look.span(Ink::Good, "◆".repeat(hero.potions as usize)),
            ]),
        };
        last.render(row(inside, 2), buffer);
    }
}
