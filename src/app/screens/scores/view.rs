//! How the high scores look.

use std::ops::Range;

use ratatui::{
    layout::{
        Constraint::{self, Fill, Length},
        Layout, Margin, Rect,
    },
    style::Style,
    text::Line,
    widgets::{Row, Table},
};

use super::chart::{self, Figure};
use crate::{
    app::parts::{
        poster,
        score_page::{Ranking, ScorePage},
    },
    games::GAMES,
    interface::{GameInfo, ModeInfo},
    results,
    store::{Eligibility, Entry, Leaderboard},
    ui::{Chooser, Ink, Look, Surface, centred, format, row, t},
};

/// Click targets from here up are the games' tabs. The other controls have those just below.
pub const FIRST_TAB: usize = usize::MAX / 2;
pub const NEXT_LEADERBOARD: usize = FIRST_TAB - 1;
pub const PREVIOUS_LEADERBOARD: usize = FIRST_TAB - 2;
pub const FIND: usize = FIRST_TAB - 3;
pub const NEXT_FIGURE: usize = FIRST_TAB - 4;
const NAME_WIDTH: u16 = 18;
const WIDEST: u16 = 110;
/// A lower window has no chart.
const LOWEST_WITH_A_CHART: u16 = 18;
const TALLEST_CHART: u16 = 24;
/// The frame and the header of a ranking.
const RANKING_FRAME: u16 = 3;

/// `figure` counts the figures that the chart can show, round and round.
pub fn draw(page: &ScorePage, chooser: Chooser, figure: usize, surface: &mut Surface, body: Rect) {
    let look = surface.look;
    let info = page.info();
    let [tabs, middle, endings] =
        Layout::vertical([Length(1), Fill(1), Length(info.endings_to_find.len().min(1) as u16)]).areas(body);
    surface.tabs(tabs, &GAMES.iter().map(|game| look.say(game.title)).collect::<Vec<_>>(), Some(page.game), FIRST_TAB);
    surface.line(endings, found_endings(page, look).centered());
    let Some(ranking) = &page.ranking else {
        let area = poster::under(info.cover, surface, middle, RANKING_FRAME);
        let remark = t!(
            "No results yet. Finish a game, and it will be here.",
            "아직 기록이 없습니다. 한 판을 끝내면 여기에 남습니다."
        );
        return surface.remark(area, remark);
    };

    let middle = centred(middle, (WIDEST, middle.height));
    let mode = info.mode(&ranking.leaderboard.mode);
    let Some(mode) = mode.filter(|mode| !mode.is_practice()) else {
        return draw_ranking(page, ranking, chooser, surface, middle);
    };
    if body.height < LOWEST_WITH_A_CHART {
        return draw_ranking(page, ranking, chooser, surface, middle);
    }
    let rows =
        (ranking.entries.len().clamp(1, middle.height.into()) as u16 + RANKING_FRAME).min(middle.height * 45 / 100);
    let chart_height = (middle.height - rows).min(TALLEST_CHART);
    let [above, below] = Layout::vertical([Fill(1), Length(chart_height)]).areas(middle);
    draw_ranking(page, ranking, chooser, surface, above);
    draw_history(ranking, mode, figure, surface, below);
}

fn draw_ranking(page: &ScorePage, ranking: &Ranking, chooser: Chooser, surface: &mut Surface, area: Rect) {
    let look = surface.look;
    let info = page.info();
    let Ranking { leaderboard, entries, .. } = ranking;
    let inside = surface.boxed(area, "");
    let mut name = info.contest(&leaderboard.mode, &leaderboard.division, look.lang);
    if !leaderboard.daily.is_empty() {
        name += &look.fill(t!(", daily {0}", ", {0} 오늘의 도전"), &[&leaderboard.daily]);
    }
    let mut title = look.dial(&name).style(Style::reset());
    title.spans.insert(0, " ".into());
    title.push_span(" ");
    let place = centred(row(area, 0), (title.width() as u16, 1));
    surface.line(place, title);
    let [previous, middle, next] = Layout::horizontal([Length(3), Fill(1), Length(3)]).areas(place);
    surface.target(previous, PREVIOUS_LEADERBOARD);
    surface.target(middle, FIND);
    surface.target(next, NEXT_LEADERBOARD);

    if entries.is_empty() {
        return surface.remark(inside, t!("No results here.", "기록이 없습니다."));
    }
    chooser.draw_table(surface, inside, entries.len(), |rows| table(entries, rows, leaderboard, info, look));
}

fn draw_history(ranking: &Ranking, mode: &ModeInfo, figure: usize, surface: &mut Surface, area: Rect) {
    let look = surface.look;
    let figures = Figure::all(mode);
    let figure = figures[figure % figures.len()];
    let title = look.fill(t!("Your history: {0}", "내 성적: {0}"), &[&look.say(figure.label(mode))]);
    let inside = surface.boxed(area, &title);
    surface.target(area, NEXT_FIGURE);
    chart::draw(&ranking.history, figure, mode, surface, inside);

    let edges = area.inner(Margin::new(2, 0));
    surface.line(row(edges, 0), chart::key(mode, look).right_aligned());
    let summary = &ranking.summary;
    let mut totals = vec![look.fill(t!("Games {0}", "게임 {0}"), &[&format::thousands(summary.games)])];
    if mode.can_be_won {
        totals.push(look.fill(t!("Wins {0}", "승리 {0}"), &[&format::thousands(summary.wins)]));
    }
    totals.push(look.fill(t!("Time played {0}", "플레이 시간 {0}"), &[&format::clock(summary.time)]));
    let totals = Line::styled(format!(" {} ", totals.join(" · ")), Style::reset());
    surface.line(centred(row(edges, edges.height.saturating_sub(1)), (totals.width() as u16, 1)), totals);
}

/// Describes one of the player's own entries, for the question before deleting it.
pub fn describe(page: &ScorePage, index: usize, look: &Look) -> String {
    let info = page.info();
    let entry = &page.entries()[index];
    let contest = info.contest(&entry.leaderboard.mode, &entry.leaderboard.division, look.lang);
    let score = info.score(&entry.leaderboard.mode, entry.score, entry.won, look.lang).join(" ");
    let is_ranked = entry.eligibility == Eligibility::Ranked;
    let has_a_better_one = page.entries()[..index].iter().any(|other| other.player == entry.player);
    let place = if !is_ranked {
        t!("not ranked", "순위 제외")
    } else if has_a_better_one {
        t!("no. {0}", "{0}위")
    } else {
        t!("no. {0}, your best", "{0}위, 내 최고 기록")
    };
    format!("{contest}\n{score}, {}\n{}", format::day(entry.finished_at), look.fill(place, &[&(index + 1)]))
}

/// A column of the table: its heading, its width, and what it shows of an entry.
type Column<'a> = (String, Constraint, Box<dyn Fn(&Entry) -> String + 'a>);

/// The columns of figures: the mode's rates if it has any, and otherwise its details.
fn figure_columns<'a>(entries: &'a [Entry], info: &'a GameInfo, look: &'a Look) -> Vec<Column<'a>> {
    let Some(first) = entries.first() else { return Vec::new() };
    let mut columns: Vec<Column> = Vec::new();
    for rate in info.mode(&first.leaderboard.mode).iter().flat_map(|mode| mode.rates) {
        let cell = |entry: &Entry| rate.of(&results::past(entry)).map_or("-".into(), |value| rate.show(value));
        columns.push((look.say(rate.label).into(), Fill(1), Box::new(cell)));
    }
    if !columns.is_empty() {
        return columns;
    }
    for (id, _) in &first.details {
        let cell = move |entry: &Entry| {
            let own = entry.details.iter().find(|(own, _)| own == id);
            own.map_or("-".into(), |(_, value)| info.detail(id, *value, look.lang)[1].clone())
        };
        columns.push((info.detail(id, 0, look.lang)[0].clone(), Fill(1), Box::new(cell)));
    }
    columns
}

/// The table has three columns of figures. Names replace two of them, and a note of older rules replaces one.
fn table(
    entries: &[Entry],
    rows: Range<usize>,
    leaderboard: &Leaderboard,
    info: &GameInfo,
    look: &Look,
) -> Table<'static> {
    let score = |score, won| info.score(&leaderboard.mode, score, won, look.lang);
    let note = |entry: &Entry| info.older_rules_note(&leaderboard.mode, entry.rules, look.lang);
    let has_names = entries.iter().any(|entry| entry.nickname.is_some());
    let has_notes = entries.iter().any(|entry| note(entry).is_some());
    let figure_count = 3 - 2 * usize::from(has_names) - usize::from(has_notes);

    let mut columns: Vec<Column> = Vec::new();
    if has_names {
        let name = |entry: &Entry| format::pad(entry.nickname.as_deref().unwrap_or("-"), NAME_WIDTH.into());
        columns.push((look.say(t!("Player", "플레이어")).into(), Length(NAME_WIDTH), Box::new(name)));
    }
    columns.push((score(0, true)[0].clone(), Length(13), Box::new(|entry| score(entry.score, entry.won)[1].clone())));
    columns.extend(figure_columns(entries, info, look).into_iter().take(figure_count));
    if has_notes {
        columns.push((String::new(), Fill(1), Box::new(|entry| note(entry).unwrap_or_default())));
    }
    let ending = |entry: &Entry| info.ending(&leaderboard.mode, &entry.ending, look.lang);
    columns.push((look.say(t!("Ending", "결과")).into(), Length(11), Box::new(ending)));
    let date = |entry: &Entry| format::day(entry.finished_at).to_string();
    columns.push((look.say(t!("Date", "날짜")).into(), Length(10), Box::new(date)));

    let row = |(place, entry): (usize, &Entry)| {
        let place = if entry.eligibility == Eligibility::Ranked { place.to_string() } else { "-".into() };
        let cells = [place].into_iter().chain(columns.iter().map(|(_, _, cell)| cell(entry)));
        Row::new(cells).style(if entry.won { look.ink(Ink::Good) } else { Style::new() })
    };
    let header = ["#".to_string()].into_iter().chain(columns.iter().map(|(heading, ..)| heading.clone()));
    let widths = [Length(4)].into_iter().chain(columns.iter().map(|(_, width, _)| *width));
    Table::new((rows.start + 1..).zip(&entries[rows]).map(row), widths)
        .header(Row::new(header).style(look.ink(Ink::Dim)))
}

fn found_endings(page: &ScorePage, look: &Look) -> Line<'static> {
    let endings = page.info().endings_to_find;
    let ending = |id: &&str| {
        if page.found.contains(id) {
            look.span(Ink::Good, format!("  {}", page.info().term(id, look.lang)))
        } else {
            look.span(Ink::Dim, "  ???")
        }
    };
    let count = look.fill(t!("Endings {0}/{1}:", "결말 {0}/{1}:"), &[&page.found.len(), &endings.len()]);
    [count.into()].into_iter().chain(endings.iter().map(ending)).collect()
}
