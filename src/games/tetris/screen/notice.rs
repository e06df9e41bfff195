//! The message in a well while nothing falls: a countdown, a round's result, or that the pieces have run out.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::{Style, Stylize},
    text::{Line, Text},
    widgets::{Clear, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::{controls, drill, words};
use crate::{
    core::{Game, Seat},
    games::tetris::rules::{Ending, Phase, Tetris},
    interface::{Scene, Viewer},
    ui::{Ink, Look, art::Lettering, centred, t, wrap_centred},
};

/// The rows left free above a notice, where the first piece waits.
const TOP: u16 = 4;
const COUNT_HEIGHT: u16 = 3;
const BADGE_WIDTH: usize = 10;

pub struct Notice<'a> {
    look: &'a Look,
    words: String,
    ink: Ink,
    count: Option<u64>,
}

impl<'a> Notice<'a> {
    /// `is_crowded` means that the layout has no panel for advice.
    pub fn of(scene: &Scene<Tetris>, seat: Seat, is_crowded: bool, look: &'a Look) -> Option<Self> {
        let game = scene.game;
        let field = game.field_of(seat);
        let is_untouched =
            game.rules.puzzle().is_some() && field.phase == game.first_field().phase && field.tally.placed == 0;
        let (words, ink, count) = match (scene.viewer, game.rounds.resumes_at) {
            (Viewer::Paused, _) => return None,
            (Viewer::Waiting(seconds), _) if game.rules.is_on_one_keyboard => {
                (controls::reminder(seat, &game.rules, look), Ink::Accent, Some(seconds))
            }
            (Viewer::Waiting(seconds), _) if seat == scene.lineup.own => (
                look.say(t!("A move or a turn starts it now", "조작 키를 누르면 바로 시작")).into(),
                Ink::Accent,
                Some(seconds),
            ),
            (_, Some(start)) => {
                let has_won = field.ending() == Some(Ending::Finished);
                let (words, ink) = if has_won {
                    (t!("Round won", "라운드 승리"), Ink::Good)
                } else {
                    (t!("Topped out", "천장에 닿음"), Ink::Bad)
                };
                (look.say(words).into(), ink, Some((start - game.now()).div_ceil(1000)))
            }
            _ if game.seats() > 2 && field.ending().is_some() && !game.is_over() => {
                let out = game.place(seat).map(|place| look.fill(t!("Out: no. {0}", "탈락: {0}위"), &[&place]));
                (out.unwrap_or_else(|| look.say(t!("Out", "탈락")).into()), Ink::Bad, None)
            }
            (Viewer::Player, _) if field.phase == Phase::Stuck => (controls::when_stuck(look), Ink::Warn, None),
            (Viewer::Player, _)
                if is_crowded
                    && is_untouched
                    && let Some(puzzle) = game.rules.puzzle() =>
            {
                (look.say((&puzzle.tip).into()).into(), Ink::Accent, None)
            }
            _ if is_crowded && field.drill.is_some() => (drill::last_miss(field, look)?, Ink::Warn, None),
            _ if is_crowded && seat == scene.lineup.own => (words::finesse(scene.view.coming?, look)?, Ink::Warn, None),
            _ => return None,
        };
        Some(Self { look, words, ink, count })
    }

    /// The notice as one short line for a miniature, if it fits.
    pub fn badge(&self) -> Option<Line<'static>> {
        if self.words.width() > BADGE_WIDTH {
            return None;
        }
        Some(Line::from(self.look.strong(self.ink, self.words.clone()).reversed()).centered())
    }
}

impl Widget for &Notice<'_> {
    /// `well` includes the walls.
    fn render(self, well: Rect, buffer: &mut Buffer) {
        let width = well.width.saturating_sub(4).min(24);
        let figure = self.count.map(|count| count.to_string()).unwrap_or_default();
        let mut count = Lettering::lines(&figure, Size::new(width, COUNT_HEIGHT), self.ink, self.look);
        if count.is_empty() && self.count.is_some() {
            count.push(self.look.strong(self.ink, figure).into());
        }
        let count = count.into_iter().map(Line::centered);
        let lines: Vec<Line> = count.chain(wrap_centred(&self.words, width, Style::new().bold())).collect();
        let rows = Rect { y: well.y + TOP * well.width / 22, height: lines.len() as u16, ..well }.intersection(well);
        let area = centred(rows, (width + 2, rows.height));
        Clear.render(area, buffer);
        Text::from(lines).render(area, buffer);
    }
}
