//! How the high scores look.

use std::ops::Range;

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::{Style, Stylize},
    text::Line,
    widgets::{Row, Sparkline, Table},
};

use crate::{
    app::parts::{poster, score_page::ScorePage},
    games::GAMES,
    interface::GameInfo,
    store::{Eligibility, Entry, Leaderboard},
    ui::{Chooser, Ink, Look, Surface, centred, columns, format, row, t},
};

/// Click targets from here up are the games' tabs, and the one just below switches the leaderboard.
pub const FIRST_TAB: usize = usize::MAX / 2;
pub const NEXT_LEADERBOARD: usize = FIRST_TAB - 1;
const NAME_WIDTH: u16 = 18;
const WIDEST: u16 = 100;

pub fn draw(page: &ScorePage, chooser: Chooser, surface: &mut Surface, body: Rect) {
    let look = surface.look;
    let info = page.info();

    let own_height = if body.height >= 18 && !page.leaderboards.is_empty() { 5 } else { 0 };
    let [tabs, middle, endings] =
        Layout::vertical([Length(1), Fill(1), Length(info.endings_to_find.len().min(1) as u16)]).areas(body);
    surface.tabs(tabs, &GAMES.iter().map(|game| look.say(game.title)).collect::<Vec<_>>(), Some(page.game), FIRST_TAB);
    surface.line(endings, found_endings(page, look).centered());
    let rows = page.entries.len().min(body.height.into()) as u16 + 3;
    let tables = poster::under(info.cover, surface, middle, rows + own_height);
    let [ranking, own] =
        Layout::vertical([Fill(1), Length(own_height)]).areas(centred(tables, (WIDEST, tables.height)));
    if let Some(leaderboard) = page.leaderboards.get(page.leaderboard) {
        draw_ranking(page, chooser, leaderboard, surface, ranking);
        draw_own_record(page, surface, own);
    } else {
        let remark = t!(
            "No results yet. Finish a game, and it will be here.",
            "아직 기록이 없습니다. 한 판을 끝내면 여기에 남습니다."
        );
        surface.remark(ranking, remark);
    }
}

fn draw_ranking(page: &ScorePage, chooser: Chooser, leaderboard: &Leaderboard, surface: &mut Surface, area: Rect) {
    let look = surface.look;
    let info = page.info();
    let inside = surface.boxed(area, "");
    let daily = if leaderboard.daily.is_empty() {
        String::new()
    } else {
        look.fill(t!(", daily {0}", ", {0} 오늘의 도전"), &[&leaderboard.daily])
    };
    let mut title = look.dial(&(info.contest(&leaderboard.mode, &leaderboard.division, look.lang) + &daily));
    title.spans.insert(0, " ".into());
    title.push_span(look.span(Ink::Dim, format!(" {}/{} ", page.leaderboard + 1, page.leaderboards.len())));
    surface.line(row(area, 0), title.centered());
    surface.target(row(area, 0), NEXT_LEADERBOARD);

    if page.entries.is_empty() {
        return surface.remark(inside, t!("No results here.", "기록이 없습니다."));
    }
    chooser
        .draw_table(surface, inside, page.entries.len(), |rows| ranking(&page.entries, rows, leaderboard, info, look));
}

/// Describes one of the player's own entries, for the question before deleting it.
pub fn describe(page: &ScorePage, index: usize, look: &Look) -> String {
    let info = page.info();
    let entry = &page.entries[index];
    let contest = info.contest(&entry.leaderboard.mode, &entry.leaderboard.division, look.lang);
    let score = info.score(&entry.leaderboard.mode, entry.score, entry.won, look.lang).join(" ");
    let is_ranked = entry.eligibility == Eligibility::Ranked;
    let has_a_better_one = page.entries[..index].iter().any(|other| other.player == entry.player);
    let place = if !is_ranked {
        t!("not ranked", "순위 제외")
    } else if has_a_better_one {
        t!("no. {0}", "{0}위")
    } else {
        t!("no. {0}, your best", "{0}위, 내 최고 기록")
    };
    format!("{contest}\n{score}, {}\n{}", format::day(entry.finished_at), look.fill(place, &[&(index + 1)]))
}

/// The table has three columns of details. Names replace two of them, and a note of older rules replaces one.
fn ranking(
    entries: &[Entry],
    rows: Range<usize>,
    leaderboard: &Leaderboard,
    info: &GameInfo,
    look: &Look,
) -> Table<'static> {
    let score = |score, won| info.score(&leaderboard.mode, score, won, look.lang);
    let has_names = entries.iter().any(|entry| entry.nickname.is_some());
    let details = entries.iter().take(1).flat_map(|entry| entry.details.iter().map(|(id, _)| id));
    let note = |entry: &Entry| info.older_rules_note(&leaderboard.mode, entry.rules, look.lang);
    let has_notes = entries.iter().any(|entry| note(entry).is_some());
    let mut detail_count = if has_names { 1 } else { 3 };
    if has_notes {
        detail_count -= 1;
    }
    let details: Vec<&String> = details.take(detail_count).collect();

    let mut columns = vec![("#".to_string(), Length(4))];
    if has_names {
        columns.push((look.say(t!("Player", "플레이어")).into(), Length(NAME_WIDTH)));
    }
    columns.push((score(0, true)[0].clone(), Length(13)));
    columns.extend(details.iter().map(|id| (info.detail(id, 0, look.lang)[0].clone(), Fill(1))));
    if has_notes {
        columns.push((String::new(), Fill(1)));
    }
    columns.push((look.say(t!("Ending", "결과")).into(), Length(11)));
    columns.push((look.say(t!("Date", "날짜")).into(), Length(10)));

    let row = |(place, entry): (usize, &Entry)| {
        let detail = |id: &&String| {
            let own = entry.details.iter().find(|(own, _)| own == *id);
            own.map_or("-".into(), |(_, value)| info.detail(id, *value, look.lang)[1].clone())
        };
        let mut cells = vec![if entry.eligibility == Eligibility::Ranked { place.to_string() } else { "-".into() }];
        if has_names {
            cells.push(format::pad(entry.nickname.as_deref().unwrap_or("-"), NAME_WIDTH.into()));
        }
        cells.push(score(entry.score, entry.won)[1].clone());
        cells.extend(details.iter().map(detail));
        if has_notes {
            cells.push(note(entry).unwrap_or_default());
        }
        cells.extend([
            info.ending(&leaderboard.mode, &entry.ending, look.lang),
            format::day(entry.finished_at).to_string(),
        ]);
        Row::new(cells).style(if entry.won { look.ink(Ink::Good) } else { Style::new() })
    };
    let (header, widths): (Vec<_>, Vec<_>) = columns.into_iter().unzip();
    Table::new((rows.start + 1..).zip(&entries[rows]).map(row), widths)
        .header(Row::new(header).style(look.ink(Ink::Dim)))
}

fn draw_own_record(page: &ScorePage, surface: &mut Surface, area: Rect) {
    let look = surface.look;
    let summary = &page.summary;
    let [history, totals] = Layout::horizontal([Fill(1), Length(26)]).areas(area);
    let inside = surface.boxed(history, look.say(t!("Your history, oldest first", "내 성적 (오래된 순)")));
    let bar_width = (usize::from(inside.width) / summary.history.len().max(1)).clamp(1, 4);
    let bar = |score: &u64| (0..bar_width).map(|column| if column == 3 { 0 } else { *score }).collect::<Vec<_>>();
    let bars: Vec<u64> = summary.history.iter().flat_map(bar).collect();
    let latest = &bars[bars.len().saturating_sub(inside.width.into())..];
    surface.draw(Sparkline::default().data(latest).style(look.ink(Ink::Accent)), inside);

    let inside = surface.boxed(totals, look.say(t!("Your totals", "내 통산 기록")));
    let totals = [
        (t!("Games", "게임"), format::thousands(summary.games)),
        (t!("Wins", "승리"), format::thousands(summary.wins)),
        (t!("Time played", "플레이 시간"), format::clock(summary.time)),
    ];
    surface.lines(inside, totals.map(|(label, value)| columns(look.say(label), value.bold(), inside.width)).into());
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
