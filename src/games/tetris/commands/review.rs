//! `sampan replay review`, which is the coach with no screen.

use std::io::{self, Write};

use anyhow::ensure;
use serde_json::{Value, json};

use crate::{
    core::{Stepper, replay::Record},
    games::tetris::{
        bot::coach::{Coach, Cost, Findings, Mistake},
        rules::Tetris,
    },
    interface::{
        FromSetup,
        command::{Report, progress_bar},
    },
    ui::{Lang, t},
};

pub fn run(record: &Record, report: Report) -> anyhow::Result<()> {
    let game = Tetris::start(&record.setup)?;
    ensure!(game.rules.drill().is_none(), "a drill judges each piece as it is played, and has no review");
    let mut coach = Coach::new(Stepper::new(&game, record.moves.clone(), record.clock), record.setup.seating.own);
    let bar = progress_bar(100, "percent")?.with_message("reviewing");
    while coach.judge_next() {
        bar.set_position(coach.percent_done());
    }
    bar.finish_and_clear();

    let findings = coach.findings();
    let text =
        if report.is_json { as_json(&findings, report.lang).to_string() } else { as_text(&findings, report.lang) };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn as_text(findings: &Findings, lang: Lang) -> String {
    let mut lines = vec![findings.headline(lang)];
    for mistake in &findings.mistakes {
        let piece = t!("Piece {0}", "{0}번째 블록").fill(lang, &[&mistake.piece]);
        lines.push(format!("{piece}: {} {}", mistake.reason(lang), mistake.aftermath(lang)));
    }
    lines.join("\n")
}

fn as_json(findings: &Findings, lang: Lang) -> Value {
    let entry = |mistake: &Mistake| {
        let cost = match mistake.cost {
            Cost::TheGame => json!({ "game": true }),
            Cost::Attack(tenths) => json!({ "attack": tenths as f64 / 10.0 }),
            Cost::Points(points) => json!({ "points": points }),
            Cost::Pieces(pieces, None) => json!({ "pieces": pieces }),
            Cost::Pieces(pieces, Some(time)) => json!({ "pieces": pieces, "time_ms": time }),
        };
        json!({
            "piece": mistake.piece,
            "reason": mistake.reason(lang),
            "cells": mistake.flaw.cells(),
            "cost": cost,
            "followers": mistake.followers,
        })
    };
    json!({
        "placements": findings.judged,
        "sound": findings.sound(),
        "mistakes": findings.mistakes.iter().map(|mistake| entry(mistake)).collect::<Value>(),
        "unsound": findings.unsound,
    })
}
