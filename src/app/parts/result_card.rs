//! Draws a result in the area that its game leaves free.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Style,
    text::Line,
};
use unicode_width::UnicodeWidthStr;

use super::display::GameDisplay;
use crate::{
    core::Outcome,
    interface::Viewer,
    ui::{Ink, Look, Surface, art::Lettering, centred, framed, row, t, wrap, wrap_centred},
};

const WIDEST: u16 = 56;
/// A border and a column of padding on each side.
const FRAME: u16 = 4;
const TALLEST_SCORE: u16 = 8;

pub struct ResultCard {
    room: Rect,
    title: String,
    ink: Ink,
    /// The score to draw in large letters if there is room, or an empty string.
    score: String,
    lines: Vec<Line<'static>>,
}

impl ResultCard {
    pub fn new(
        GameDisplay { spec, game }: GameDisplay,
        outcome: &Outcome,
        viewer: Viewer,
        room: Rect,
        look: &Look,
    ) -> Self {
        let ending = spec.info.ending(spec.mode.id, outcome.ending, look.lang);
        let [label, score] = spec.info.detail(spec.mode.score.id, outcome.score, look.lang);
        let mut card = Self {
            room: centred(room, (WIDEST, room.height)),
            title: if outcome.won { format!("★ {ending} ★") } else { ending },
            ink: if outcome.won { Ink::Good } else { Ink::Bad },
            score: if spec.mode.has_score(outcome.won) && outcome.score > 0 {
                score.replace(',', "")
            } else {
                String::new()
            },
            lines: Vec::new(),
        };
        let epilogue = game.epilogue(viewer, look);
        card.add(&epilogue.story, Style::new());
        for line in &epilogue.last_turn {
            card.add(line, Style::new());
        }
        if !epilogue.chronicle.is_empty() {
            card.lines.push(Line::default());
        }
        for line in &epilogue.chronicle {
            card.lines.extend(wrap(line, card.width(), look.ink(Ink::Dim)));
        }
        card.lines.push(Line::default());
        card.add(&format!("{label} {score}"), Style::new().bold());
        card.add_figures(outcome.details.iter().map(|(id, value)| spec.info.detail(id, *value, look.lang).join(" ")));
        card
    }

    pub fn called_off(room: Rect, look: &Look) -> Self {
        let mut card = Self {
            room: centred(room, (WIDEST, room.height)),
            title: look.say(t!("Called off", "대전 무효")).into(),
            ink: Ink::Warn,
            score: String::new(),
            lines: Vec::new(),
        };
        let story =
            t!("Not everybody came back, so nobody wins or loses.", "돌아오지 않은 사람이 있어 승패 없이 끝났습니다.");
        card.add(look.say(story), Style::new());
        card
    }

    pub fn add(&mut self, prose: &str, style: Style) {
        self.lines.extend(wrap_centred(prose, self.width(), style));
    }

    /// Draws the buttons in a row, or in a column if the card is too narrow for that.
    pub fn draw(self, surface: &mut Surface, buttons: &[&str], current: usize) {
        let look = surface.look;
        let is_row = Surface::tabs_width(buttons) <= self.width();
        let button_rows = if is_row { buttons.len().min(1) } else { buttons.len() } as u16;
        let footing = button_rows + button_rows.min(1);
        let height = self.lines.len() as u16 + footing + 2;
        let score = self.large_score(self.room.height.saturating_sub(height), look);

        let area = centred(self.room, (self.room.width, height + score.len() as u16));
        let inside = framed(look.dialog(&self.title, self.ink), area, surface.buffer());
        let [words, below] = Layout::vertical([Fill(1), Length(button_rows)]).areas(inside);
        surface.lines(words, [score, self.lines].concat());
        if is_row {
            return surface.tabs(below, buttons, Some(current), 0);
        }
        for (index, button) in buttons.iter().enumerate() {
            let selected = if index == current { Some(0) } else { None };
            surface.tabs(row(below, index as u16), &[button], selected, index);
        }
    }

    fn width(&self) -> u16 {
        self.room.width.saturating_sub(FRAME)
    }

    /// Adds all the figures on one line, or two or one to a line if they do not fit.
    fn add_figures(&mut self, figures: impl Iterator<Item = String>) {
        let figures: Vec<String> = figures.collect();
        let rows = |count: usize| figures.chunks(count).map(|row| row.join("   ")).collect::<Vec<String>>();
        let fits = |rows: &Vec<String>| rows.iter().all(|row| row.width() <= self.width().into());
        let rows = [figures.len().max(1), 2].map(rows).into_iter().find(fits).unwrap_or_else(|| rows(1));
        self.lines.extend(rows.into_iter().map(|row| Line::from(row).centered()));
    }

    /// The score in large letters, with a blank line above and below it.
    fn large_score(&self, spare_rows: u16, look: &Look) -> Vec<Line<'static>> {
        let room = (self.width(), spare_rows.saturating_sub(2).min(TALLEST_SCORE).min(self.room.height / 5));
        let lines = Lettering::lines(&self.score, room.into(), self.ink, look);
        if lines.is_empty() {
            return Vec::new();
        }
        [Line::default()].into_iter().chain(lines.into_iter().map(Line::centered)).chain([Line::default()]).collect()
    }
}
