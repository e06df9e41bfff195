//! Draws a result in the area that its game leaves free.

use std::ops::Range;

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
    ui::{Ink, Look, Surface, art::Lettering, centred, framed, t, wrap, wrap_centred},
};

const WIDEST: u16 = 56;
/// A border and a column of padding on each side.
const FRAME: u16 = 4;
const TALLEST_SCORE: u16 = 8;
const MOST_FIGURES: usize = 5;

pub struct ResultCard {
    room: Rect,
    title: String,
    ink: Ink,
    /// The score to draw in large letters if there is room, or an empty string.
    score: String,
    paragraphs: Vec<Paragraph>,
}

struct Paragraph {
    lines: Vec<Line<'static>>,
    need: Need,
}

/// A card that is too tall for its room leaves out its least needed paragraphs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Spacing,
    IfRoom,
    Chronicle,
    Always,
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
        // At one keyboard the result belongs to both players, so it is neither a loss nor one side's figures.
        let is_shared = spec.mode.shares_a_keyboard();
        let has_a_score = spec.mode.has_score(outcome.won) && outcome.score > 0 && !is_shared;
        let ink = if is_shared || !spec.mode.can_be_won {
            Ink::Accent
        } else if outcome.won {
            Ink::Good
        } else {
            Ink::Bad
        };
        let mut card = Self {
            room: centred(room, (WIDEST, room.height)),
            title: if outcome.won && !is_shared { format!("★ {ending} ★") } else { ending },
            ink,
            score: if has_a_score { score.replace(',', "") } else { String::new() },
            paragraphs: Vec::new(),
        };
        let epilogue = game.epilogue(viewer, look);
        card.add(&epilogue.story, Style::new());
        for line in &epilogue.last_turn {
            card.add(line, Style::new());
        }
        if !epilogue.chronicle.is_empty() {
            card.add_spacing();
        }
        for line in &epilogue.chronicle {
            card.push(wrap(line, card.width(), look.ink(Ink::Dim)), Need::Chronicle);
        }
        if is_shared {
            return card;
        }
        card.add_spacing();
        card.add(&format!("{label} {score}"), Style::new().bold());
        let figures = outcome.details.iter().take(MOST_FIGURES);
        card.add_figures(figures.map(|(id, value)| spec.info.detail(id, *value, look.lang).join(" ")));
        if viewer == Viewer::Player {
            card.add_spacing();
            if let Some(praise) = &epilogue.praise {
                card.add_if_room(praise, look.ink(Ink::Good));
            }
        }
        card
    }

    /// Gives the card the colour of a win, whatever its ending.
    pub fn celebrate(&mut self) {
        self.ink = Ink::Good;
    }

    pub fn called_off(room: Rect, look: &Look) -> Self {
        let mut card = Self {
            room: centred(room, (WIDEST, room.height)),
            title: look.say(t!("Called off", "대전 무효")).into(),
            ink: Ink::Warn,
            score: String::new(),
            paragraphs: Vec::new(),
        };
        let story =
            t!("Not everybody came back, so nobody wins or loses.", "돌아오지 않은 사람이 있어 승패 없이 끝났습니다.");
        card.add(look.say(story), Style::new());
        card
    }

    pub fn add(&mut self, prose: &str, style: Style) {
        self.push(wrap_centred(prose, self.width(), style), Need::Always);
    }

    pub fn add_if_room(&mut self, prose: &str, style: Style) {
        self.push(wrap_centred(prose, self.width(), style), Need::IfRoom);
    }

    fn add_spacing(&mut self) {
        self.push(vec![Line::default()], Need::Spacing);
    }

    fn push(&mut self, lines: Vec<Line<'static>>, need: Need) {
        self.paragraphs.push(Paragraph { lines, need });
    }

    pub fn draw(mut self, surface: &mut Surface, buttons: &[&str], current: usize) {
        let look = surface.look;
        let button_rows = self.button_rows(buttons);
        if !buttons.is_empty() && self.paragraphs.last().is_some_and(|last| last.need != Need::Spacing) {
            self.add_spacing();
        }
        let fixed_height = button_rows.len() as u16 + 2;
        let lines = self.lines_within(self.room.height.saturating_sub(fixed_height));
        let height = lines.len() as u16 + fixed_height;
        let score = self.large_score(self.room.height.saturating_sub(height), look);

        let area = centred(self.room, (self.room.width, height + score.len() as u16));
        let inside = framed(look.dialog(&self.title, self.ink), area, surface.buffer());
        let [words, below] = Layout::vertical([Fill(1), Length(button_rows.len() as u16)]).areas(inside);
        surface.lines(words, [score, lines].concat());
        for (place, range) in below.rows().zip(button_rows) {
            let selected = if range.contains(&current) { Some(current - range.start) } else { None };
            surface.tabs(place, &buttons[range.clone()], selected, range.start);
        }
    }

    /// The buttons are spread evenly over as few rows as hold them.
    fn button_rows(&self, buttons: &[&str]) -> Vec<Range<usize>> {
        let count = buttons.len();
        let fits = |per_row: &usize| buttons.chunks(*per_row).all(|row| Surface::tabs_width(row) <= self.width());
        let per_row = (1..=count).map(|rows| count.div_ceil(rows)).find(fits).unwrap_or(1);
        (0..count).step_by(per_row).map(|first| first..count.min(first + per_row)).collect()
    }

    fn lines_within(&mut self, height: u16) -> Vec<Line<'static>> {
        let mut paragraphs = std::mem::take(&mut self.paragraphs);
        while paragraphs.iter().map(|paragraph| paragraph.lines.len()).sum::<usize>() > height.into()
            && let Some(index) = (0..paragraphs.len()).min_by_key(|index| paragraphs[*index].need)
            && paragraphs[index].need != Need::Always
        {
            paragraphs.remove(index);
        }
        paragraphs.into_iter().flat_map(|paragraph| paragraph.lines).collect()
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
        self.push(rows.into_iter().map(|row| Line::from(row).centered()).collect(), Need::Always);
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
