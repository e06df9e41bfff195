//! The coach's findings: the player's line in one well, and the better one beside it.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Flex, Layout, Rect,
    },
    style::{Style, Stylize},
    text::Line,
    widgets::{Row, Table},
};

use super::{tiles::Tiler, view::History, well::Well};
use crate::{
    games::tetris::{
        bot::{
            Hint,
            coach::{Flaw, Frame, Mistake},
        },
        rules::Piece,
        terms,
    },
    ui::{Ink, Look, Moment, Motion, Surface, Text, centred, format, t, take_rows, wrap},
};

const NARROWEST_WORDS: u16 = 32;
const WIDEST_WORDS: u16 = 42;

/// A flaw's name and its explanation.
fn words(flaw: Flaw) -> (Text, Text) {
    match flaw {
        Flaw::Fatal => (
            t!("Tops out", "천장에 닿음"),
            t!(
                "After this the stack reaches the top. There was a way out.",
                "이 수 뒤에는 천장에 닿습니다. 살 길이 있었습니다."
            ),
        ),
        Flaw::MissesAClear => (
            t!("Missed clear", "놓친 줄"),
            t!("A better clear was there to be taken.", "줄을 더 좋게 지울 수 있었습니다."),
        ),
        Flaw::Wasteful => {
            (t!("Wasteful", "낭비"), t!("It spends rows or a T for too little.", "줄이나 T 블록을 헐값에 썼습니다."))
        }
        Flaw::MakesHoles => (
            t!("Makes holes", "구멍 생김"),
            t!("It shuts in cells that must be dug out later.", "나중에 파내야 할 빈칸을 덮었습니다."),
        ),
        Flaw::BuriesHoles => (
            t!("Buries holes", "구멍 덮음"),
            t!("It leaves the holes harder to get at.", "구멍을 파내기가 더 어려워졌습니다."),
        ),
        Flaw::SpoilsAChance => (
            t!("Lost chance", "놓친 기회"),
            t!("It passes up a T-spin, a combo or a back-to-back.", "T스핀이나 콤보, 백투백 기회를 놓쳤습니다."),
        ),
        Flaw::Rough => (
            t!("Rough stack", "울퉁불퉁"),
            t!("It leaves the top uneven, or the well blocked.", "윗면이 고르지 않거나 비워 둔 자리가 막혔습니다."),
        ),
        Flaw::TooHigh => {
            (t!("Too high", "너무 높음"), t!("It builds too near the top.", "천장에 너무 가깝게 쌓았습니다."))
        }
        Flaw::Awkward => (
            t!("Bad for next", "다음이 곤란"),
            t!("It leaves no good place for the pieces that follow.", "뒤에 오는 블록을 놓을 자리가 마땅치 않습니다."),
        ),
    }
}

fn letter(piece: Piece) -> String {
    <&str>::from(piece.kind)[..1].to_uppercase()
}

impl Mistake {
    pub fn summary(&self, look: &Look) -> Line<'static> {
        let number = look.fill(t!("No. {0}", "{0}번째"), &[&(self.actual[0].field.stats.pieces + 1)]);
        let cost = if self.verdict.flaw == Flaw::Fatal {
            String::new()
        } else {
            format!("-{:.1}", self.verdict.cost as f32 / 1000.0)
        };
        let name = look.say(words(self.verdict.flaw).0);
        Line::from(vec![
            format!("{}{}", format::pad(&number, 10), format::pad(name, 14)).into(),
            format!("{cost:>6}").bold(),
        ])
    }

    pub fn steps(&self) -> usize {
        self.better.len().max(self.actual.len())
    }

    /// Draws both lines at `step`. Returns the area that is left for a list `rows` high.
    pub fn draw(&self, step: usize, rows: u16, surface: &mut Surface, area: Rect) -> Rect {
        let look = surface.look;
        let fits = |tiler: &Tiler| {
            let size = Well::size(tiler.side);
            tiler.side == Tiler::SMALLEST_SIDE
                || (2 * size.width + WIDEST_WORDS + 2 <= area.width && size.height <= area.height)
        };
        let Some(tiler) = Tiler::all(look).find(fits) else { return Rect::ZERO };
        let size = Well::size(tiler.side);
        let words_width = area.width.saturating_sub(2 * size.width + 4).clamp(NARROWEST_WORDS, WIDEST_WORDS);
        let columns = Layout::horizontal([words_width, size.width, size.width]).spacing(1).flex(Flex::Center);
        let [mut left, own, better] = columns.areas(centred(area, (area.width, size.height)));

        let frames = [&self.actual, &self.better].map(|line| &line[step.min(line.len() - 1)]);
        let titles = [t!("Your move", "내 수"), t!("Better", "더 좋은 수")];
        for ((frame, title), place) in frames.iter().zip(titles).zip([own, better]) {
            draw_frame(frame, look.say(title), tiler, surface, place);
        }
        let list = take_rows(&mut left, rows);
        self.explain(step, frames, surface, left);
        list
    }
}

/// The piece is drawn only where it lands. At the top it would hide a fatal move, and shift the view.
fn draw_frame(frame: &Frame, title: &str, tiler: Tiler, surface: &mut Surface, area: Rect) {
    let hint = frame.hint();
    let mut field = frame.field.clone();
    field.halt();
    field.hold_used = true;
    let title = match hint {
        Some(Hint::Place { hold: true, .. }) => tiler.look.fill(t!("{0}: hold", "{0}: 홀드"), &[&title]),
        _ => title.into(),
    };
    let effects = History::default().effects(Moment { now: 0, motion: Motion::Off });
    Well { tiler, field: &field, title: &title, hint, effects, is_hidden: false, notice: None }.draw(surface, area);
}

impl Mistake {
    fn explain(&self, step: usize, frames: [&Frame; 2], surface: &mut Surface, mut area: Rect) {
        let look = surface.look;
        let first = &self.actual[0].field;
        let (name, sentence) = words(self.verdict.flaw);
        let inside = surface.section(take_rows(&mut area, 6), look.say(name));
        let hold = first.hold.map_or("-".into(), letter);
        let next = first.dealer.preview().map(letter).collect::<Vec<String>>().join(" ");
        let now = first.falling().map(|falling| letter(falling.piece)).unwrap_or_default();
        let pieces =
            look.fill(t!("Piece {0}  Hold {1}  Next {2}", "블록 {0}  홀드 {1}  다음 {2}"), &[&now, &hold, &next]);
        let sentence = wrap(look.say(sentence), inside.width, Style::new());
        surface.lines(inside, [sentence, vec![Line::default(), look.span(Ink::Dim, pieces).into()]].concat());

        let title = look.fill(t!("After move {0} of {1}", "{1}수 중 {0}수 뒤"), &[&(step + 1), &self.steps()]);
        let frames = frames.map(Frame::played_out);
        let inside = surface.section(area, &title);
        let row = |label: Text, figure: &dyn Fn(&Frame) -> i64| {
            let figures = frames.each_ref().map(|frame| Line::from(figure(frame).to_string()).right_aligned());
            Row::new([Line::from(look.say(label))].into_iter().chain(figures))
        };
        let lines = |frame: &Frame| i64::from(frame.field.stats.lines) - i64::from(first.stats.lines);
        let attack = |frame: &Frame| i64::from(frame.field.stats.attack) - i64::from(first.stats.attack);
        let mut rows = vec![row(terms::LINES.label, &lines)];
        if first.tally.rules.counts_feats {
            rows.push(row(t!("Attack", "공격"), &attack));
        }
        rows.push(row(t!("Holes", "구멍"), &|frame| frame.holes().into()));
        rows.push(row(t!("Height", "높이"), &|frame| frame.field.board.stack().len() as i64));
        let heads = ["", look.say(t!("You", "나")), look.say(t!("Better", "더 좋은 수"))];
        let header = Row::new(heads.map(|head| Line::from(head).right_aligned())).style(look.ink(Ink::Dim));
        surface.draw(Table::new(rows, [Fill(1), Length(6), Length(11)]).header(header), inside);
    }
}
