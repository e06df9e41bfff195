//! `sampan solve`, which counts the orders of pieces that make a perfect clear.

use std::io::{self, Write};

use anyhow::{Context, anyhow};
use clap::{Arg, ArgAction, ArgMatches, Command};
use serde_json::json;

use crate::{
    games::tetris::rules::{
        Board, Kind, Pattern, Piece, fumen,
        solver::{self, Count, MOST_ROWS, Question, Rotations},
    },
    interface::command::{count, counted, progress_bar},
};

pub fn arguments(command: Command) -> Command {
    let board = Arg::new("board").long("board").value_name("ROWS").value_parser(read_board);
    let queue = Arg::new("queue").long("queue").value_name("PATTERN").value_parser(str::parse::<Pattern>);
    command
        .arg(board.help("Rows from the top, such as '####....##/####....##', or a fumen [default: an empty board]"))
        .arg(queue.required(true).help("The pieces, such as TILJS, or a pattern of them, such as 'T,[SZ]p2,*p4'"))
        .arg(count("rows", "4", MOST_ROWS).help(format!("The most rows to clear: 1 to {MOST_ROWS}")))
        .arg(Arg::new("json").long("json").action(ArgAction::SetTrue).help("Print JSON"))
}

fn read_board(text: &str) -> Result<Board, String> {
    if !fumen::looks_like_fumen(text) {
        return text.trim_start_matches('\u{feff}').parse();
    }
    fumen::read(text, None).map(|position| position.board).map_err(|error| error.to_string())
}

pub fn run(matches: &ArgMatches) -> anyhow::Result<()> {
    let board = matches.get_one::<Board>("board").copied().unwrap_or_default();
    let pattern = matches.get_one::<Pattern>("queue").context("give a queue")?;
    let [rows] = counted(matches, ["rows"]);
    let question = Question::new(&board, pattern, rows).map_err(|refusal| anyhow!("cannot solve: {refusal}"))?;

    let bar = progress_bar(question.searches, "orders")?.with_message("solving");
    let Count { solved, total } = question.answer(|| bar.inc(1));
    bar.finish_and_clear();
    let mut solution = None;
    if total == 1 && solved == 1 {
        pattern.for_each_order(|pieces| solution = solution_as_a_fumen(&board, pieces, rows));
    }

    let percent = 100.0 * solved as f64 / total as f64;
    let mut out = io::stdout().lock();
    if matches.get_flag("json") {
        let report = json!({ "solved": solved, "total": total, "percent": percent, "rows": rows, "fumen": solution });
        return Ok(writeln!(out, "{report}")?);
    }
    writeln!(out, "{solved} of {total} orders make a perfect clear within {rows} rows ({percent:.2}%)")?;
    if let Some(solution) = solution {
        writeln!(out, "{solution}")?;
    }
    Ok(())
}

/// A page for each piece. The first page has the queue as a quiz.
fn solution_as_a_fumen(board: &Board, pieces: &[Kind], rows: u32) -> Option<String> {
    let queue: Vec<Piece> = pieces.iter().copied().map(Piece::plain).collect();
    let mut board = *board;
    let mut pages = Vec::new();
    for piece in solver::solve(&board, pieces, rows, Rotations::Quarters)? {
        let comment = if pages.is_empty() { Some(fumen::quiz(None, &queue)) } else { None };
        pages.push(fumen::NewPage { board, piece: Some(piece), comment });
        board = board.after(piece);
    }
    Some(fumen::write_pages(&pages))
}
