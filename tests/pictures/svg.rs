//! Screens as SVG: one still, or a film that plays by itself.

use std::{collections::BTreeMap, time::Duration};

use vt100::{Cell, Color, Screen};

const CELL: (u16, u16) = (9, 18);
const PAPER: &str = "#16161a";
const INK: &str = "#dcdcdc";
const LETTERS: &str = r#"font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15""#;

/// One row of a screen. What has one colour is one element, which keeps a film small.
#[derive(Default)]
struct Row {
    /// By colour, the pixels as their half of the row and their column.
    pixels: BTreeMap<String, Vec<(u16, u16)>>,
    /// By colour and thickness.
    strokes: BTreeMap<(String, u16), String>,
    /// By colour and boldness, the letters with their columns.
    letters: BTreeMap<(String, bool), Vec<(u16, char)>>,
}

fn colour(colour: Color, usual: &str) -> String {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match colour {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Idx(0) => [0; 3],
        Color::Idx(1..16) => [255; 3],
        Color::Idx(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Idx(cube) => [(cube - 16) / 36, (cube - 16) / 6 % 6, (cube - 16) % 6].map(level),
        Color::Default => return usual.into(),
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Lines and bars are shapes, because no font joins them up in every viewer.
fn stroke(symbol: char, x: u16) -> Option<(String, u16)> {
    // The lower half of this block is drawn with the other half blocks.
    if symbol == '▟' {
        return Some((format!("M{} 9v-9", x + 7), 4));
    }
    let arms = [("─━═╮╯┓┛╗╝", "h-4.5"), ("─━═╭╰┏┗╔╚", "h4.5"), ("│┃║╰╯┗┛╚╝", "v-9"), ("│┃║╭╮┏┓╔╗", "v9")];
    let arms = arms.iter().filter(|(symbols, _)| symbols.contains(symbol));
    let lines: String = arms.map(|(_, arm)| format!("M{}.5 9{arm}", x + 4)).collect();
    match "▁▂▃▄▅▆▇".chars().zip(1..).find(|(bar, _)| *bar == symbol) {
        Some((_, eighths)) => Some((format!("M{}.5 18v-{}", x + 4, CELL.1 * eighths / 8), CELL.0)),
        None => (!lines.is_empty()).then(|| (lines, if "─│╭╮╰╯".contains(symbol) { 1 } else { 2 })),
    }
}

/// Each word has a place of its own, so that a font of another width does not drift far.
fn word(letters: &[(u16, char)]) -> String {
    let text: String = letters.iter().map(|(_, letter)| letter).collect();
    format!(r#"<text x="{}" y="14">{}</text>"#, letters[0].0 * CELL.0, text.replace('&', "&amp;").replace('<', "&lt;"))
}

impl Row {
    fn add(&mut self, cell: &Cell, column: u16) {
        let (ink, paper) = (colour(cell.fgcolor(), INK), colour(cell.bgcolor(), PAPER));
        let (ink, paper) = if cell.inverse() { (paper, ink) } else { (ink, paper) };
        let symbol = cell.contents().chars().next().unwrap_or(' ');
        for (half, blocks) in (0..).zip(["▀█", "▄█▟"]) {
            let pixels = self.pixels.entry(if blocks.contains(symbol) { &ink } else { &paper }.clone()).or_default();
            pixels.extend((column..=column + u16::from(cell.is_wide())).map(|column| (half, column)));
        }
        if " ▀▄█".contains(symbol) {
            return;
        }
        if let Some((path, thickness)) = stroke(symbol, column * CELL.0) {
            self.strokes.entry((ink, thickness)).or_default().push_str(&path);
        } else {
            self.letters.entry((ink, cell.bold())).or_default().push((column, symbol));
        }
    }

    fn svg(mut self) -> String {
        self.pixels.remove(PAPER);
        let pixels = self.pixels.into_iter().map(|(colour, mut pixels)| {
            pixels.sort_unstable();
            let runs = pixels.chunk_by(|left, right| (left.0, left.1 + 1) == *right);
            let path: String = runs.map(|run| format!("M{} {}h{}", run[0].1, run[0].0, run.len())).collect();
            format!(r#"<path d="{path}" stroke="{colour}"/>"#)
        });
        let strokes = self.strokes.into_iter().map(|((colour, thickness), path)| {
            format!(r#"<path d="{path}" stroke="{colour}" stroke-width="{thickness}"/>"#)
        });
        let letters = self.letters.into_iter().map(|((colour, is_bold), letters)| {
            let weight = if is_bold { r#" font-weight="bold""# } else { "" };
            let words = letters.chunk_by(|left, right| left.0 + 1 == right.0 && left.1.is_ascii()).map(word);
            format!(r#"<g fill="{colour}"{weight}>{}</g>"#, words.collect::<String>())
        });
        let (pixels, rest): (String, String) = (pixels.collect(), strokes.chain(letters).collect());
        format!(r#"<g transform="matrix(9 0 0 9 0 4.5)">{pixels}</g>{rest}"#)
    }
}

/// Frames, one under another on a strip that slides behind the picture's edges. A row that recurs is stored once.
#[derive(Default)]
pub struct Film {
    rows: Vec<String>,
    /// Each frame's rows, and how long it shows.
    frames: Vec<(Vec<usize>, Duration)>,
    columns: u16,
}

impl Film {
    pub fn add(&mut self, screen: &Screen, length: Duration) {
        let (rows, columns) = screen.size();
        self.columns = columns.into();
        let frame: Vec<usize> = (0..rows.into()).map(|y| self.keep_row(screen, y)).collect();
        match self.frames.last_mut() {
            Some((last, shown)) if *last == frame => *shown += length,
            _ => self.frames.push((frame, length)),
        }
    }

    fn keep_row(&mut self, screen: &Screen, y: u16) -> usize {
        let mut row = Row::default();
        let cells = (0..self.columns).filter_map(|x| Some((screen.cell(y, x)?, x)));
        cells.filter(|(cell, _)| !cell.is_wide_continuation()).for_each(|(cell, x)| row.add(cell, x));
        let row = row.svg();
        self.rows.iter().position(|kept| *kept == row).unwrap_or_else(|| {
            self.rows.push(row);
            self.rows.len() - 1
        })
    }

    pub fn svg(&self) -> String {
        let row_count = self.frames.first().map_or(0, |(rows, _)| rows.len());
        let (width, height) = ((self.columns + 2) * CELL.0, (row_count + 1) * usize::from(CELL.1));
        let rows: String =
            self.rows.iter().enumerate().map(|(id, row)| format!("<g id=\"r{id}\">{row}</g>\n")).collect();
        let frame = |(index, (rows, _)): (usize, &(Vec<usize>, Duration))| {
            let place = |(y, id): (usize, &usize)| format!(r##"<use href="#r{id}" y="{}"/>"##, y * usize::from(CELL.1));
            let rows: String = rows.iter().enumerate().map(place).collect();
            format!("<g transform=\"translate(9 {})\">{rows}</g>\n", index * height + 9)
        };
        let (style, strip) = (self.style(height), self.frames.iter().enumerate().map(frame).collect::<String>());
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
            {LETTERS} shape-rendering=\"crispEdges\">\n{style}<defs>\n{rows}</defs>\n\
            <rect width=\"{width}\" height=\"{height}\" fill=\"{PAPER}\"/>\n<g id=\"strip\">\n{strip}</g>\n</svg>\n"
        )
    }

    /// A reader who has asked for less motion sees the first frame.
    fn style(&self, height: usize) -> String {
        if self.frames.len() < 2 {
            return String::new();
        }
        let total: f64 = self.frames.iter().map(|(_, length)| length.as_secs_f64()).sum();
        let (mut steps, mut start) = (String::new(), 0.0);
        for (index, (_, length)) in self.frames.iter().enumerate() {
            steps += &format!("{:.2}%{{transform:translateY(-{}px)}}", 100.0 * start / total, index * height);
            start += length.as_secs_f64();
        }
        format!(
            "<style>@keyframes film{{{steps}}}\n@media (prefers-reduced-motion:no-preference)\
            {{#strip{{animation:film {total:.2}s step-end infinite}}}}</style>\n"
        )
    }
}
