//! The top of a fight's screen: the enemies on the left and the hero on the right, each with its figures by it.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect, Size,
    },
    style::{Style, Stylize},
    text::{Line, Span},
    widgets::Clear,
};

use super::{
    menu::advised_target,
    panels::{fitting, meter},
    scenery::{Figure, Scenery},
    view::Exchange,
};
use crate::{
    games::raid::expedition::{
        rules::{Expedition, Fight, Fighter},
        words::{say, situation, statuses},
    },
    interface::Scene,
    ui::{Ink, Look, Surface, art::Zoom, columns, flow, t, take_columns, take_rows, wrap},
};

/// The smallest stage, in cells. It grows with the zoom.
pub const SIZE: Size = Size::new(78, 12);
const HERO_WIDTH: u16 = 20;
/// The width of the text beside a lone enemy, with its gap.
const LONE_TEXT_WIDTH: u16 = 26;
/// The rows above each enemy of a group: its name, its HP and two for its move.
const GROUP_TEXT_ROWS: u16 = 4;
const HERO_TEXT_ROWS: u16 = 3;

pub struct Stage<'a> {
    pub scene: &'a Scene<'a, Expedition>,
    pub fight: &'a Fight,
    pub exchange: Option<Exchange<'a>>,
    pub zoom: Zoom,
}

impl Stage<'_> {
    pub fn draw(&self, surface: &mut Surface, area: Rect) {
        let [foes, hero] = Layout::horizontal([Fill(1), Length(self.zoom.of(HERO_WIDTH))]).areas(area);
        if self.fight.foes().len() == 1 {
            self.draw_a_duel(surface, foes, hero);
        } else {
            self.draw_a_group(surface, foes, hero);
        }
        self.draw_the_hero(surface, hero);
    }

    fn draw_a_duel(&self, surface: &mut Surface, area: Rect, hero: Rect) {
        let look = surface.look;
        let [text, room] = Layout::horizontal([Length(self.zoom.of(LONE_TEXT_WIDTH)), Fill(1)]).areas(area);
        let figures = [Figure { fighter: Fighter::Foe(0), room }, hero_figure(hero)];
        self.draw_scenery(&figures, surface, room.union(hero));

        let mut text = Rect { width: text.width.saturating_sub(1), ..text };
        self.draw_name_and_hp(0, surface, take_rows(&mut text, 2));
        let foe = self.fight.foe(0);
        let mut lines = flow(statuses::of(&foe.body, look), text.width);
        lines.resize(lines.len().max(1), Line::default());
        lines.extend(self.intent(0, text.width, look));
        let hint = wrap(say(&foe.enemy.about, look), text.width, look.ink(Ink::Dim).italic());
        let behaviours =
            situation::behaviours(foe, look).into_iter().map(|words| wrap(&words, text.width, Style::new()));
        let rest = fitting([hint].into_iter().chain(behaviours), text.height.saturating_sub(lines.len() as u16));
        if lines.len() + rest.len() < text.height.into() {
            lines.push(Line::default());
        }
        surface.lines(text, [lines, rest].concat());
    }

    fn draw_a_group(&self, surface: &mut Surface, area: Rect, hero: Rect) {
        let look = surface.look;
        let places = Layout::horizontal(vec![Fill(1); self.fight.foes().len()]).split(area);
        let below_the_text = |mut column: Rect| {
            take_rows(&mut column, GROUP_TEXT_ROWS);
            column
        };
        let figure =
            |(place, column): (usize, &Rect)| Figure { fighter: Fighter::Foe(place), room: below_the_text(*column) };
        let figures: Vec<Figure> = places.iter().enumerate().map(figure).chain([hero_figure(hero)]).collect();
        let mut picture = area.union(hero);
        take_rows(&mut picture, GROUP_TEXT_ROWS);
        self.draw_scenery(&figures, surface, picture);

        let menu = self.scene.view.menu(self.scene.game);
        for (place, column) in places.iter().enumerate() {
            let mut text = Rect { width: column.width.saturating_sub(1), ..*column };
            self.draw_name_and_hp(place, surface, take_rows(&mut text, 2));
            if self.fight.foe(place).is_standing() {
                draw_over_the_picture(self.intent(place, text.width, look), surface, text);
                self.draw_statuses(Fighter::Foe(place), surface, text);
                surface.target(*column, menu.number_of_the_enemy(place));
            }
        }
    }

    fn draw_scenery(&self, figures: &[Figure], surface: &mut Surface, area: Rect) {
        let Self { scene, fight, exchange, zoom } = *self;
        let figures: Vec<Figure> =
            figures.iter().map(|figure| Figure { room: figure.room.intersection(area), ..*figure }).collect();
        surface.draw(Scenery { look: surface.look, game: scene.game, fight, figures: &figures, exchange, zoom }, area);
    }

    fn draw_name_and_hp(&self, place: usize, surface: &mut Surface, mut area: Rect) {
        let look = surface.look;
        let Scene { game, view, hint, .. } = *self.scene;
        let foe = self.fight.foe(place);
        let name = say(foe.name(), look);
        let is_the_target = self.fight.standing().count() > 1 && self.fight.target(view.aim) == place;
        let name = if !foe.is_standing() {
            look.span(Ink::Dim, name)
        } else if is_the_target {
            look.strong(Ink::Accent, format!("▸{name}")).reversed()
        } else if advised_target(game, view.aim, hint) == Some(place) {
            look.strong(Ink::Warn, format!("★{name}"))
        } else {
            name.bold()
        };
        surface.line(take_rows(&mut area, 1), vec![name, " ".into(), self.hp_change(Fighter::Foe(place), look)]);
        if foe.is_standing() {
            let before = self.before(|fight| fight.foe(place).body.hp);
            surface.draw(meter("HP", (foe.body.hp, foe.body.max_hp), before, Ink::Bad, look), area);
        }
    }

    fn draw_the_hero(&self, surface: &mut Surface, area: Rect) {
        let look = surface.look;
        let hero = &self.fight.hero;
        surface.draw(Clear, Rect { height: HERO_TEXT_ROWS, ..area }.intersection(area));
        let mut text = area;
        take_columns(&mut text, 1);
        let name = vec![format!("{} ", self.scene.game.name).bold(), self.hp_change(Fighter::Hero, look)];
        let turn = look.span(Ink::Dim, look.fill(t!("Turn {0}", "{0}턴"), &[&self.fight.turn]));
        surface.line(take_rows(&mut text, 1), columns(name, turn, text.width));
        let ink = if hero.body.is_under(25) { Ink::Bad } else { Ink::Good };
        let before = self.before(|fight| fight.hero.body.hp);
        surface.draw(meter("HP", (hero.body.hp, hero.body.max_hp), before, ink, look), take_rows(&mut text, 1));
        let before = self.before(|fight| fight.hero.mp);
        surface.draw(meter("MP", (hero.mp, hero.max_mp), before, Ink::Accent, look), take_rows(&mut text, 1));
        let mut lines = flow(statuses::of(&hero.body, look), text.width);
        for line in &mut lines {
            line.spans.insert(0, " ".into());
        }
        draw_over_the_picture(lines, surface, Rect { x: area.x, width: area.width, ..text });
    }

    /// An enemy of a group has its statuses at its feet, since its move fills the rows above it.
    fn draw_statuses(&self, fighter: Fighter, surface: &mut Surface, mut area: Rect) {
        let lines = flow(statuses::of(self.fight.body(fighter), surface.look), area.width);
        let rows_above = area.height.saturating_sub(lines.len() as u16);
        take_rows(&mut area, rows_above);
        draw_over_the_picture(lines, surface, area);
    }

    fn intent(&self, place: usize, width: u16, look: &Look) -> Vec<Line<'static>> {
        let mut lines = situation::intent(self.fight, place, look);
        // A group has no room for the word.
        let label = if self.fight.foes().len() == 1 { look.say(t!("Next:", "다음:")) } else { "→" };
        lines[0].0 = format!("{label} {}", lines[0].0);
        lines.into_iter().flat_map(|(words, ink)| wrap(&words, width, look.ink(ink).bold())).collect()
    }

    /// The change of a fighter's HP in the last exchange. It stays after the animation, for those who have none.
    fn hp_change(&self, fighter: Fighter, look: &Look) -> Span<'static> {
        match self.exchange.map_or(0, |exchange| exchange.hp_change(fighter)) {
            0 => Span::default(),
            change => look.strong(if change < 0 { Ink::Bad } else { Ink::Good }, format!("{change:+}")),
        }
    }

    /// The value that a gauge's animation starts from, and the current frame.
    fn before(&self, read: impl Fn(&Fight) -> i32) -> Option<(i32, usize)> {
        let exchange = self.exchange?;
        Some((read(exchange.before), exchange.frame?))
    }
}

fn hero_figure(mut room: Rect) -> Figure {
    take_rows(&mut room, HERO_TEXT_ROWS + 1);
    Figure { fighter: Fighter::Hero, room }
}

/// Draws lines from the top of an area, each on a blank row.
fn draw_over_the_picture(lines: Vec<Line<'static>>, surface: &mut Surface, mut area: Rect) {
    for line in lines {
        let row = take_rows(&mut area, 1);
        surface.draw(Clear, row);
        surface.line(row, line);
    }
}
