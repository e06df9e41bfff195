//! How the high scores look.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::{Style, Stylize},
    text::Line,
    widgets::{Row, Sparkline, Table},
};

use super::{FIRST_TAB, NEXT_BOARD, Scores};
use crate::{
    app::play::Confirm,
    games::{CABINETS, Cabinet},
    store::results::{Board, Entry},
    ui::{Canvas, Ink, Legend, Look, columns, controls, format, row, t},
};

const NAME_WIDTH: u16 = 18;

pub fn draw(scores: &Scores, canvas: &mut Canvas) {
    let (look, cabinet) = (canvas.look, scores.cabinet());
    let body = canvas.page(look.say(t!("High scores", "기록")), "", &legend(scores));
    let heights = [
        Length(1),
        Fill(1),
        Length(if body.height >= 18 { 5 } else { 0 }),
        Length(cabinet.endings_to_find.len().min(1) as u16),
    ];
    let [tabs, ranking, own, endings] = Layout::vertical(heights).areas(body);
    canvas.tabs(tabs, &CABINETS.iter().map(|game| look.say(game.title)).collect::<Vec<_>>(), scores.game, FIRST_TAB);
    canvas.line(endings, found_endings(scores, look).centered());
    if let Some(board) = scores.boards.get(scores.board) {
        draw_ranking(scores, board, canvas, ranking);
        draw_own_record(scores, canvas, own);
    } else {
        let inside = canvas.panel(ranking.union(own), "");
        canvas.remark(
            inside,
            t!(
                "No results yet. Finish a game, and it will be here.",
                "아직 기록이 없습니다. 한 판을 끝내면 여기에 남습니다."
            ),
        );
    }
    scores.deleting.iter().for_each(|confirm| confirm.draw(canvas));
}

fn legend(scores: &Scores) -> Legend {
    let legend = if scores.entries.is_empty() { Legend::default() } else { Legend::list(t!("watch", "다시 보기")) };
    let legend = legend.with(&[&controls::SWITCH], t!("game", "게임"));
    let legend = if scores.boards.len() > 1 {
        legend.with(&[&controls::LEFT, &controls::RIGHT], t!("mode", "모드"))
    } else {
        legend
    };
    match (&scores.deleting, scores.own_selection()) {
        (Some(_), _) => Confirm::legend(),
        (_, Some(_)) => legend.with(&[&controls::REMOVE], t!("delete", "삭제")).back(),
        _ => legend.back(),
    }
}

fn draw_ranking(scores: &Scores, board: &Board, canvas: &mut Canvas, area: Rect) {
    let (look, cabinet, inside) = (canvas.look, scores.cabinet(), canvas.panel(area, ""));
    let daily = if board.daily.is_empty() {
        String::new()
    } else {
        look.fill(t!(", daily {0}", ", {0} 오늘의 도전"), &[&board.daily])
    };
    let mut title = look.dial(&(cabinet.contest(&board.mode, &board.division, look.lang) + &daily));
    title.spans.insert(0, " ".into());
    title.push_span(look.span(Ink::Dim, format!(" {}/{} ", scores.board + 1, scores.boards.len())));
    canvas.line(row(area, 0), title.centered());
    canvas.target(row(area, 0), NEXT_BOARD);

    scores.chooser.draw_table(canvas, inside, ranking(&scores.entries, board, cabinet, look), scores.entries.len());
}

/// Names take the room of two of the details.
fn ranking(entries: &[Entry], board: &Board, cabinet: &Cabinet, look: &Look) -> Table<'static> {
    let score = |score, won| cabinet.score(&board.mode, score, won, look.lang);
    let has_names = entries.iter().any(|entry| entry.nickname.is_some());
    let details = entries.iter().take(1).flat_map(|entry| entry.details.keys());
    let details: Vec<&String> = details.take(if has_names { 1 } else { 3 }).collect();

    let mut columns = vec![("#".to_string(), Length(4))];
    columns.extend(has_names.then(|| (look.say(t!("Player", "플레이어")).into(), Length(NAME_WIDTH))));
    columns.push((score(0, true)[0].clone(), Length(13)));
    columns.extend(details.iter().map(|id| (cabinet.detail(id, 0, look.lang)[0].clone(), Fill(1))));
    columns.push((look.say(t!("Ending", "결과")).into(), Length(11)));
    columns.push((look.say(t!("Date", "날짜")).into(), Length(10)));

    let row = |(place, entry): (usize, &Entry)| {
        let detail = |id: &&String| {
            cabinet.detail(id, entry.details.get(*id).and_then(|value| value.as_u64()).unwrap_or(0), look.lang)[1]
                .clone()
        };
        let mut cells = vec![if entry.is_ranked { place.to_string() } else { "-".into() }];
        cells.extend(has_names.then(|| format::pad(entry.nickname.as_deref().unwrap_or("-"), NAME_WIDTH.into())));
        cells.push(score(entry.score, entry.won)[1].clone());
        cells.extend(details.iter().map(detail));
        cells.extend([cabinet.term(&entry.ending, look.lang), format::day(entry.finished_at).to_string()]);
        Row::new(cells).style(if entry.won { look.ink(Ink::Good) } else { Style::new() })
    };
    let (header, widths): (Vec<_>, Vec<_>) = columns.into_iter().unzip();
    Table::new((1..).zip(entries).map(row), widths).header(Row::new(header).style(look.ink(Ink::Dim)))
}

fn draw_own_record(scores: &Scores, canvas: &mut Canvas, area: Rect) {
    let (look, summary) = (canvas.look, &scores.summary);
    let [history, totals] = Layout::horizontal([Fill(1), Length(26)]).areas(area);
    let inside = canvas.panel(history, look.say(t!("Your history, oldest first", "내 성적 (오래된 순)")));
    let bar_width = (usize::from(inside.width) / summary.history.len().max(1)).clamp(1, 4);
    let bar = |score: &u64| (0..bar_width).map(|column| if column == 3 { 0 } else { *score }).collect::<Vec<_>>();
    let bars: Vec<u64> = summary.history.iter().flat_map(bar).collect();
    let latest = &bars[bars.len().saturating_sub(inside.width.into())..];
    canvas.draw(Sparkline::default().data(latest).style(look.ink(Ink::Accent)), inside);

    let inside = canvas.panel(totals, look.say(t!("Your totals", "내 합계")));
    let totals = [
        (t!("Games", "게임"), format::thousands(summary.games)),
        (t!("Wins", "승리"), format::thousands(summary.wins)),
        (t!("Time played", "플레이 시간"), format::clock(summary.time)),
    ];
    canvas.lines(inside, totals.map(|(label, value)| columns(look.say(label), value.bold(), inside.width)).into());
}

fn found_endings(scores: &Scores, look: &Look) -> Line<'static> {
    let endings = scores.cabinet().endings_to_find;
    let ending = |id: &&str| match scores.found.contains(id) {
        true => look.span(Ink::Good, format!("  {}", scores.cabinet().term(id, look.lang))),
        false => look.span(Ink::Dim, "  ???"),
    };
    let count = look.fill(t!("Endings {0}/{1}:", "결말 {0}/{1}:"), &[&scores.found.len(), &endings.len()]);
    [count.into()].into_iter().chain(endings.iter().map(ending)).collect()
}
