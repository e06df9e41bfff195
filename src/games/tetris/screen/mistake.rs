//! One of the coach's findings: the player's line in one well, and the better one beside it.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Flex, Layout, Rect,
    },
    style::{Style, Stylize},
    text::Line,
    widgets::{Row, Table},
};

use super::still::{Still, largest_well};
use crate::{
    games::tetris::{
        bot::{
            Hint,
            coach::{Mistake, Turn, holes},
        },
        rules::{Field, Piece, Point, Ranking},
        terms,
    },
    ui::{Ink, Look, Surface, Text, centred, format, t, take_rows, wrap},
};

const NARROWEST_WORDS: u16 = 32;
const WIDEST_WORDS: u16 = 42;
/// A title, a header and three figures.
const TABLE_HEIGHT: u16 = 5;

fn letter(piece: Piece) -> String {
    <&str>::from(piece.kind)[..1].to_uppercase()
}

impl Mistake {
    pub fn summary(&self, look: &Look) -> Line<'static> {
        let name = look.say(self.flaw.name());
        Line::from(vec![
            format!("{:>4} {}", self.piece, format::pad(name, 15)).into(),
            format::pad(&self.cost.brief(look.lang), 8).bold(),
        ])
    }

    pub fn steps(&self) -> usize {
        self.better.len().max(self.actual.len())
    }

    /// Draws both lines at `step`. Returns the area that is left for a list `rows` high.
    pub fn draw(&self, step: usize, rows: u16, surface: &mut Surface, area: Rect) -> Rect {
        let look = surface.look;
        let size =
            largest_well(look, |size| 2 * size.width + WIDEST_WORDS + 2 <= area.width && size.height <= area.height);
        let words_width = area.width.saturating_sub(2 * size.width + 4).clamp(NARROWEST_WORDS, WIDEST_WORDS);
        let columns = Layout::horizontal([words_width, size.width, size.width]).spacing(1).flex(Flex::Center);
        let [mut left, own, better] = columns.areas(centred(area, (area.width, size.height)));

        let marks = if step == 0 { self.flaw.cells() } else { &[] };
        draw_line(&self.actual, step, t!("Your move", "내 수"), marks, surface, own);
        draw_line(&self.better, step, t!("Better", "더 좋은 수"), &[], surface, better);
        let list = take_rows(&mut left, rows);
        let words_height = left.height.saturating_sub(TABLE_HEIGHT);
        self.explain(surface, take_rows(&mut left, words_height));
        self.compare(step, surface, left);
        list
    }

    fn explain(&self, surface: &mut Surface, area: Rect) {
        let look = surface.look;
        let first = &self.actual[0].before;
        let inside = surface.section(area, look.say(self.flaw.name()));
        let hold = first.hold.map_or("-".into(), letter);
        let next: String = first.dealer.preview().map(letter).collect();
        let now = first.falling().map(|falling| letter(falling.piece)).unwrap_or_default();
        let pieces =
            look.fill(t!("Piece {0}  Hold {1}  Next {2}", "블록 {0}  홀드 {1}  다음 {2}"), &[&now, &hold, &next]);
        let mut lines = wrap(&self.reason(look.lang), inside.width, Style::new());
        lines.extend(wrap(&self.aftermath(look.lang), inside.width, look.ink(Ink::Warn)));
        lines.push(look.span(Ink::Dim, pieces).into());
        surface.lines(inside, lines);
    }

    fn compare(&self, step: usize, surface: &mut Surface, area: Rect) {
        let look = surface.look;
        let first = &self.actual[0].before;
        let title = look.fill(t!("After move {0} of {1}", "{1}수 중 {0}수 뒤"), &[&(step + 1), &self.steps()]);
        let inside = surface.section(area, &title);
        let fields = [&self.actual, &self.better].map(|line| &line[step.min(line.len() - 1)].after);
        let row = |label: Text, figure: &dyn Fn(&Field) -> u64| {
            let figures = fields.map(|field| Line::from(format::thousands(figure(field))).right_aligned());
            Row::new([Line::from(look.say(label))].into_iter().chain(figures))
        };
        let gained =
            |label: Text, total: fn(&Field) -> u64| row(label, &|field| total(field).saturating_sub(total(first)));
        let gain = match first.tally.rules.ranking {
            Ranking::Attack => gained(t!("Attack", "공격"), |field| field.stats.attack.into()),
            Ranking::Points => gained(terms::SCORE.label, |field| field.tally.score - field.tally.drop_points),
            _ if first.cheese.is_in_view() => gained(terms::DUG.label, |field| field.cheese.dug.into()),
            _ => gained(terms::LINES.label, |field| field.stats.lines.into()),
        };
        let rows = [
            gain,
            row(t!("Holes", "구멍"), &|field| holes(field) as u64),
            row(t!("Height", "높이"), &|field| field.board.stack().len() as u64),
        ];
        let heads = ["", look.say(t!("You", "나")), look.say(t!("Better", "더 좋은 수"))];
        let header = Row::new(heads.map(|head| Line::from(head).right_aligned())).style(look.ink(Ink::Dim));
        surface.draw(Table::new(rows, [Fill(1), Length(7), Length(11)]).header(header), inside);
    }
}

/// The piece is drawn only where it lands. At the top it would hide a fatal move, and shift the view. Past its end, a
/// line shows the board that it has left.
fn draw_line(line: &[Turn], step: usize, title: Text, marks: &[Point], surface: &mut Surface, area: Rect) {
    let look = surface.look;
    let hint = line.get(step).map(Turn::hint);
    let mut field = line.get(step).map_or(&line[line.len() - 1].after, |turn| &turn.before).clone();
    field.halt();
    let title = match hint {
        Some(Hint::Place { hold: true, .. }) => look.fill(t!("{0}: hold", "{0}: 홀드"), &[&look.say(title)]),
        _ => look.say(title).into(),
    };
    Still { field: &field, title: &title, hint, marks }.draw(surface, area);
}
