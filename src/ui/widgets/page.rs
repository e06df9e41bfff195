//! The frame of every screen: where you are at the top, and which keys work at the bottom.

use ratatui::{
    layout::{Rect, Size},
    style::{Style, Stylize},
    text::{Line, Span},
    widgets::{Block, Borders},
};
use smallvec::SmallVec;
use unicode_width::UnicodeWidthStr;

use super::{centred, row, take_rows, wrap, wrap_centred};
use crate::ui::{Ink, Look, Panel, Setting, Surface, Text, controls, t};

const BRAND: Text = t!(" SAMPAN ", " 삼판 ");
/// Text is hard to read across a wide window, so pages stop growing here.
const LARGEST_PAGE: Size = Size::new(100, 30);
/// Pages for pictures stop growing here.
const LARGEST_WIDE_PAGE: Size = Size::new(200, 64);
/// A legend is made for every frame, so it starts with enough room not to grow.
const USUAL_LEGEND_ENTRIES: usize = 8;

/// What happens while a window is too small for its screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WhileTooSmall {
    Paused,
    OwnGameGoesOn,
    Watching,
}

/// Keys and what they do. A narrow window drops entries from the end, but keeps the last.
#[derive(Clone, PartialEq)]
pub struct Legend(Vec<(Keys, Text)>);

#[derive(Clone, PartialEq)]
enum Keys {
    /// The usual few keys need no allocation.
    Bound(SmallVec<[&'static Setting; 4]>),
    Fixed(String),
}

impl Default for Legend {
    fn default() -> Self {
        Self(Vec::with_capacity(USUAL_LEGEND_ENTRIES))
    }
}

impl Legend {
    pub fn with(mut self, keys: &[&'static Setting], meaning: Text) -> Self {
        self.0.push((Keys::Bound(keys.into()), meaning));
        self
    }

    pub fn fixed(mut self, keys: impl Into<String>, meaning: Text) -> Self {
        self.0.push((Keys::Fixed(keys.into()), meaning));
        self
    }

    pub fn followed_by(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    pub fn without(mut self, unwanted: &[&Setting]) -> Self {
        self.0.retain(|(keys, _)| !matches!(keys, Keys::Bound(keys) if keys.iter().any(|key| unwanted.contains(key))));
        self
    }

    pub fn moves() -> Self {
        Self::default().with(&[&controls::UP, &controls::DOWN], t!("move", "이동"))
    }

    /// The entries that the legend of a list begins with.
    pub fn list(pick: Text) -> Self {
        Self::moves().with(&[&controls::PICK], pick)
    }

    pub fn back(self) -> Self {
        self.with(&[&controls::BACK], t!("back", "뒤로"))
    }

    pub fn pause(self) -> Self {
        self.with(&[&controls::BACK], t!("menu", "메뉴"))
    }

    pub fn hint(self) -> Self {
        self.with(&[&controls::HINT], t!("hint", "힌트"))
    }

    pub fn help(self) -> Self {
        self.with(&[&controls::HELP], t!("help", "도움말"))
    }

    pub fn line(&self, look: &Look, width: u16) -> Line<'static> {
        let entry = |(keys, meaning): &(Keys, Text)| {
            let keys = match keys {
                Keys::Bound(keys) => keys.iter().map(|setting| look.key(setting)).collect::<Vec<_>>().join(" "),
                Keys::Fixed(keys) => keys.clone(),
            };
            [look.strong(Ink::Accent, keys), " ".into(), look.dim(*meaning), "  ".into()]
        };
        let mut entries: Vec<[Span; 4]> = self.0.iter().map(entry).filter(|[keys, ..]| keys.width() > 0).collect();
        while entries.len() > 1 && entries.iter().flatten().map(Span::width).sum::<usize>() > usize::from(width) + 2 {
            entries.remove(entries.len() - 2);
        }
        let mut spans = entries.into_iter().flatten().collect::<Vec<_>>();
        spans.pop();
        Line::from(spans).centered()
    }
}

impl Panel for Line<'static> {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        surface.draw(self, area);
    }
}

impl Panel for Legend {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        surface.line(area, self.line(surface.look, area.width));
    }
}

/// The top line of a page.
#[derive(PartialEq)]
struct Heading {
    title: String,
    status: String,
}

impl Heading {
    /// The part of `area` between the title and the status.
    fn rule(&self, look: &Look, area: Rect) -> Rect {
        let width_with = |text: &str, padding: usize| if text.is_empty() { 0 } else { text.width() + padding };
        let start = (look.say(BRAND).width() + width_with(&self.title, 3)) as u16;
        let end = 1 + width_with(&self.status, 1) as u16;
        Rect { x: area.x + start, width: area.width.saturating_sub(start + end), ..area }
    }
}

impl Panel for Heading {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        let Self { title, status } = self;
        let look = surface.look;
        let mut line = Line::from(look.strong(Ink::Accent, look.say(BRAND)));
        if !title.is_empty() {
            line.extend([look.span(Ink::Dim, "› "), format!("{title} ").bold()]);
        }
        let status = look.span(Ink::Warn, if status.is_empty() { " ".into() } else { format!(" {status} ") });
        let rule = Block::new().borders(Borders::TOP).border_style(look.ink(Ink::Dim));
        surface.draw(rule.title_style(Style::reset()).title(Line::from(status).right_aligned()).title(line), area);
    }
}

impl Surface<'_> {
    /// Draws the frame, and returns the area between its top and bottom lines.
    pub fn page(&mut self, title: &str, status: &str, legend: Legend) -> Rect {
        self.frame(centred(self.area(), LARGEST_PAGE), 0, title, status, legend)
    }

    /// A taller page, for a list that is longer than any window.
    pub fn tall_page(&mut self, title: &str, legend: Legend) -> Rect {
        self.frame(centred(self.area(), (LARGEST_PAGE.width, LARGEST_WIDE_PAGE.height)), 0, title, "", legend)
    }

    /// A page for pictures, which takes the window. It drops its own lines where they would leave fewer than `rows`.
    pub fn wide_page(&mut self, rows: u16, title: &str, status: &str, legend: Legend) -> Rect {
        self.frame(centred(self.area(), LARGEST_WIDE_PAGE), rows, title, status, legend)
    }

    fn frame(&mut self, mut area: Rect, rows: u16, title: &str, status: &str, legend: Legend) -> Rect {
        let spare = area.height.saturating_sub(rows);
        let top = take_rows(&mut area, u16::from(spare > 1));
        let body_height = area.height - u16::from(spare > 0);
        self.body = take_rows(&mut area, body_height);
        let heading = Heading { title: title.into(), status: status.into() };
        self.rule = heading.rule(self.look, top);
        self.show(heading, top);
        self.show(legend, area);
        self.body
    }

    /// A message across the top of whatever is on the screen.
    pub fn banner(&mut self, message: &str) {
        let page = centred(self.area(), LARGEST_PAGE);
        let area = if page.y > 0 { Rect { y: 0, ..page } } else { page };
        let style = self.look.ink(Ink::Warn).reversed();
        for (index, line) in (0..2).zip(wrap(message, area.width.saturating_sub(2), style)) {
            self.show(line.centered().style(style), row(area, index));
        }
    }

    pub fn too_small(&mut self, needed: Size, meanwhile: WhileTooSmall) {
        let message = match meanwhile {
            WhileTooSmall::Paused => t!(
                "Paused: this needs a window of {0}x{1}.\n{2}: menu. Ctrl-C: quit.",
                "일시정지: 창을 {0}x{1} 이상으로 키우세요.\n{2}: 메뉴, Ctrl-C: 종료"
            ),
            WhileTooSmall::OwnGameGoesOn => {
                t!(
                    "The game goes on! It needs a window of {0}x{1}.",
                    "게임은 계속됩니다! 창을 {0}x{1} 이상으로 키우세요."
                )
            }
            WhileTooSmall::Watching => t!(
                "To watch, you need a window of {0}x{1}.\n{2}: menu. Ctrl-C: quit.",
                "관전하려면 창을 {0}x{1} 이상으로 키우세요.\n{2}: 메뉴, Ctrl-C: 종료"
            ),
        };
        let message = self.look.fill(message, &[&needed.width, &needed.height, &self.look.key(&controls::BACK)]);
        self.in_the_middle(self.area(), &message, Ink::Warn);
    }

    /// Says why an area is empty.
    pub fn remark(&mut self, area: Rect, remark: Text) {
        self.in_the_middle(area, self.look.say(remark), Ink::Dim);
    }

    fn in_the_middle(&mut self, area: Rect, message: &str, ink: Ink) {
        let lines = wrap_centred(message, area.width, self.look.ink(ink));
        self.lines(centred(area, (area.width, lines.len() as u16)), lines);
    }
}
