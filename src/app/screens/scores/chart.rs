//! The chart of a player's results: each one, their recent average, and those that were a best.

use ratatui::{
    layout::Rect,
    symbols::Marker,
    text::Line,
    widgets::{Axis, Chart, Dataset, GraphType},
};

use crate::{
    app::parts::score_page::{AVERAGE_OF, Milestone},
    interface::{ModeInfo, Rate, Unit},
    results,
    ui::{Ink, Look, Surface, Text, format, t},
};

const SECONDS_A_DAY: i64 = 86_400;
/// Results that span fewer days than this are spaced evenly, since by time they would stand in one or two heaps.
const FEWEST_DAYS_FOR_A_TIME_AXIS: i64 = 7;
/// Results with no figure lie this share of the range above all the others.
const GAP_TO_THE_UNFINISHED: f64 = 0.2;

const GAME: char = '•';
const BEST: char = '★';
const LOSS: char = 'x';
const AVERAGE: char = '─';

type Point = (f64, f64);

/// The figure that the chart shows.
#[derive(Clone, Copy)]
pub enum Figure {
    Score,
    Rate(&'static Rate),
}

impl Figure {
    pub fn all(mode: &ModeInfo) -> Vec<Self> {
        [Self::Score].into_iter().chain(mode.rates.iter().map(Self::Rate)).collect()
    }

    pub fn label(self, mode: &ModeInfo) -> Text {
        match self {
            Self::Score => mode.score.label,
            Self::Rate(rate) => rate.label,
        }
    }

    fn of(self, Milestone { entry, .. }: &Milestone, mode: &ModeInfo) -> Option<f64> {
        match self {
            Self::Score if mode.has_score(entry.won) => Some(entry.score as f64),
            Self::Score => None,
            Self::Rate(rate) => rate.of(&results::past(entry)),
        }
    }

    fn show(self, value: f64, mode: &ModeInfo) -> String {
        match self {
            Self::Score if mode.score.unit == Unit::Time => format::clock(value.round() as u64),
            Self::Score => format::thousands(value.round() as u64),
            Self::Rate(rate) => rate.show(value),
        }
    }
}

/// Every result is in one of `plain`, `losses` and `bests`.
#[derive(Debug, Default, PartialEq)]
struct Series {
    plain: Vec<Point>,
    losses: Vec<Point>,
    bests: Vec<Point>,
    average: Vec<Point>,
    /// The lowest and the highest figure.
    range: [f64; 2],
    /// The height of the losses that have no figure, if there are any.
    unfinished_at: Option<f64>,
}

/// Where each result lies along the chart, from 0 to 1.
fn places(history: &[Milestone]) -> Vec<f64> {
    let times: Vec<i64> = history.iter().map(|milestone| milestone.entry.finished_at).collect();
    let first = times.iter().copied().min().unwrap_or(0);
    let span = times.iter().copied().max().unwrap_or(0) - first;
    if span >= FEWEST_DAYS_FOR_A_TIME_AXIS * SECONDS_A_DAY {
        times.iter().map(|time| (time - first) as f64 / span as f64).collect()
    } else {
        (0..times.len()).map(|index| (index as f64 + 0.5) / times.len() as f64).collect()
    }
}

impl Series {
    fn of(history: &[Milestone], figure: Figure, mode: &ModeInfo) -> Self {
        let values: Vec<Option<f64>> = history.iter().map(|milestone| figure.of(milestone, mode)).collect();
        let lowest = values.iter().flatten().copied().reduce(f64::min).unwrap_or(0.0);
        let highest = values.iter().flatten().copied().reduce(f64::max).unwrap_or(0.0);
        let range = if lowest < highest { [lowest, highest] } else { [0.0, (2.0 * highest).max(2.0)] };
        let above_all = range[1] + GAP_TO_THE_UNFINISHED * (range[1] - range[0]);

        let mut series = Self { range, ..Self::default() };
        let mut recent: Vec<f64> = Vec::new();
        for ((milestone, value), x) in history.iter().zip(values).zip(places(history)) {
            let is_a_loss = mode.is_a_loss(milestone.entry.won);
            let Some(value) = value else {
                if matches!(figure, Figure::Score) {
                    series.losses.push((x, above_all));
                    series.unfinished_at = Some(above_all);
                }
                continue;
            };
            if is_a_loss {
                series.losses.push((x, value));
            } else if milestone.was_a_best && milestone.entry.score > 0 {
                series.bests.push((x, value));
            } else {
                series.plain.push((x, value));
            }
            recent.push(value);
            let recent = &recent[recent.len().saturating_sub(AVERAGE_OF)..];
            series.average.push((x, recent.iter().sum::<f64>() / recent.len() as f64));
        }
        series
    }
}

/// What the marks mean.
pub fn key(mode: &ModeInfo, look: &Look) -> Line<'static> {
    let entry = |mark: char, ink: Ink, words: Text| look.span(ink, format!(" {mark} {} ", look.say(words)));
    let mut key = vec![entry(GAME, Ink::Accent, t!("game", "게임")), entry(BEST, Ink::Warn, t!("best", "최고"))];
    if mode.can_be_won {
        key.push(entry(LOSS, Ink::Bad, t!("loss", "패배")));
    }
    key.push(entry(AVERAGE, Ink::Good, t!("recent average", "최근 평균")));
    key.into()
}

pub fn draw(history: &[Milestone], figure: Figure, mode: &ModeInfo, surface: &mut Surface, area: Rect) {
    let look = surface.look;
    let series = Series::of(history, figure, mode);
    if series.average.is_empty() && series.losses.is_empty() {
        return surface.remark(area, t!("Your results here will make a chart.", "내 기록이 쌓이면 그래프가 나옵니다."));
    }
    let marks = |points, mark: char, ink: Ink| {
        Dataset::default().data(points).marker(Marker::Custom(mark)).style(look.ink(ink))
    };
    let datasets = vec![
        marks(&series.average, AVERAGE, Ink::Good).graph_type(GraphType::Line),
        marks(&series.plain, GAME, Ink::Accent),
        marks(&series.losses, LOSS, Ink::Bad),
        marks(&series.bests, BEST, Ink::Warn),
    ];

    let [low, high] = series.range;
    let top = series.unfinished_at.unwrap_or(high);
    let mut figures = [low, (low + top) / 2.0, top].map(|value| figure.show(value, mode));
    if series.unfinished_at.is_some() {
        figures[2] = look.say(t!("lost", "미완주")).into();
    }
    if series.average.is_empty() {
        figures[..2].fill(String::new());
    }
    let axis =
        |bounds: [f64; 2], labels: Vec<String>| Axis::default().bounds(bounds).labels(labels).style(look.ink(Ink::Dim));
    let chart = Chart::new(datasets).x_axis(axis([0.0, 1.0], dates(history))).y_axis(axis([low, top], figures.into()));
    surface.draw(chart, area);
}

/// The labels of the start, the middle and the end of the time axis.
fn dates(history: &[Milestone]) -> Vec<String> {
    let times = || history.iter().map(|milestone| milestone.entry.finished_at);
    let (first, last) = (times().min().unwrap_or(0), times().max().unwrap_or(0));
    let date = |time: i64| {
        format::day(time).strftime(if last - first > 300 * SECONDS_A_DAY { "%Y-%m" } else { "%m-%d" }).to_string()
    };
    if last - first < FEWEST_DAYS_FOR_A_TIME_AXIS * SECONDS_A_DAY {
        return vec![date(first), date(last)];
    }
    vec![date(first), date(first.midpoint(last)), date(last)]
}
