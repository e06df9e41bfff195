//! Makes the runs, results and progress of a repaired store agree with each other.

use rusqlite::{Connection, params};

use super::tables::Incomplete;
use crate::{
    core::{Move, replay},
    store::{
        attempts::{self, Verdict},
        error::Result,
        ids::{PlayerId, RunId},
        moves,
        results::{self, Eligibility, Finish, RulesHooks},
        runs,
    },
};

const LACKS_ITS_RESULT: &str = "finished AND id NOT IN (SELECT id FROM results)";

/// Adds an empty run for each result whose run is lost, so that the result stays on its leaderboard.
pub fn give_every_result_a_run(new: &Connection) -> Result<()> {
    let runs = "SELECT id, player, game, '', -id, 1 FROM results WHERE id NOT IN (SELECT id FROM runs)";
    new.execute(&format!("INSERT OR IGNORE INTO runs (id, player, game, setup, lease, finished) {runs}"), [])?;
    Ok(())
}

pub fn recover(
    old: &Connection,
    new: &Connection,
    hooks: RulesHooks,
    wanted: WantedMoves,
    incomplete: &Incomplete,
) -> Result<()> {
    // A later run may get the id of a lost one.
    for table in ["move_blocks", "unfinished_matches"] {
        new.execute(&format!("DELETE FROM {table} WHERE run NOT IN (SELECT id FROM runs)"), [])?;
    }
    let mut query = new.prepare(&format!("SELECT id, packed, finished, {LACKS_ITS_RESULT} FROM runs"))?;
    let runs: Vec<(RunId, u32, bool, bool)> = query.query_map([], |row| row.try_into())?.flatten().collect();
    for (id, packed, is_finished, lacks_its_result) in runs {
        let is_wanted = match wanted {
            WantedMoves::All => true,
            WantedMoves::Only(run) => run == Some(id) || lacks_its_result,
        };
        if !is_wanted {
            continue;
        }
        moves::add_rows(new, id, packed as usize, &readable_rows(old, id, packed).unwrap_or_default())?;
        if !is_finished {
            cut_at_the_first_lost_move(new, id)?;
        }
    }
    if incomplete.contains("attempts") {
        rebuild_attempts(new)?;
    }
    // The placings of a lost match are still known, but not whether it was rated.
    new.execute(
        "INSERT OR IGNORE INTO matches (id, is_rated, finished_at) SELECT DISTINCT match, 0, 0 FROM places",
        [],
    )?;
    rebuild_lost_results(new, hooks)?;
    if incomplete.contains("progress") || incomplete.contains("backlog") {
        // The surviving progress is kept, and its counts are rebuilt from the results.
        new.execute_batch("UPDATE progress SET times = 0; INSERT OR IGNORE INTO backlog SELECT id FROM runs")?;
    }
    Ok(())
}

/// The unpacked moves from index `first` on, up to the first that is lost.
fn readable_rows(old: &Connection, id: RunId, first: u32) -> rusqlite::Result<Vec<Move>> {
    let mut query = old.prepare_cached(
        "WITH known (run, number, at, action) AS (SELECT * FROM moves)
         SELECT at, action, number FROM known WHERE run = ? AND number >= ? ORDER BY number",
    )?;
    let rows = query.query_map(params![id, first], |row| Ok((moves::from_row(row)?, row.get::<_, u32>(2)?)))?;
    let in_order = rows.zip(first..).map_while(|(row, expected)| row.ok().filter(|(_, number)| *number == expected));
    Ok(in_order.map(|(made, _)| made).collect())
}

fn cut_at_the_first_lost_move(new: &Connection, id: RunId) -> Result<()> {
    let kept = moves::read(new, id)?;
    let clock = kept.last().map_or(0, |last| last.at as i64);
    let mut cut =
        new.prepare_cached("UPDATE runs SET length = ?1, clock = ?2, lacks_moves = 1 WHERE id = ?3 AND length > ?1")?;
    if cut.execute(params![kept.len() as i64, clock, id])? > 0 {
        moves::delete(new, id)?;
        moves::pack_rows(new, id, 0, &kept)?;
    }
    Ok(())
}

/// Rebuilds the daily attempts: any stored run of an arcade's daily game uses up its player's attempt.
fn rebuild_attempts(new: &Connection) -> Result<()> {
    let mut query = new.prepare("SELECT player, setup FROM runs WHERE instr(setup, 'option seed secret') > 0")?;
    let runs: Vec<(PlayerId, String)> = query.query_map([], |row| row.try_into())?.flatten().collect();
    for (player, setup) in runs {
        if let Ok(setup) = replay::read_setup(&setup) {
            attempts::note(new, &player, &setup, RunId(0))?;
        }
    }
    Ok(())
}

/// Rebuilds each lost result by replaying its run.
fn rebuild_lost_results(new: &Connection, hooks: RulesHooks) -> Result<()> {
    let mut query = new
        .prepare(&format!("SELECT id, player, hinted, saved_ms / 1000, standing FROM runs WHERE {LACKS_ITS_RESULT}"))?;
    let lost: Vec<(RunId, PlayerId, bool, i64, Option<Eligibility>)> =
        query.query_map([], |row| row.try_into())?.flatten().collect();
    for (id, player, hinted, finished_at, eligibility) in lost {
        let Ok(record) = runs::record(new, id) else { continue };
        let Some(finish) = (hooks.finish)(&record, hinted) else { continue };
        let eligibility = match eligibility {
            Some(eligibility) => eligibility,
            None if attempts::verdict(new, &player, &record.setup, id, finished_at)? == Verdict::Counts => {
                finish.original_eligibility
            }
            None => Eligibility::Practice,
        };
        results::add(new, id, &player, &record.setup, record.clock, &Finish { eligibility, ..finish }, finished_at)?;
    }
    Ok(())
}

/// The runs whose unpacked moves are copied. A store from an earlier release has very many such rows.
#[derive(Clone, Copy)]
pub enum WantedMoves {
    All,
    Only(Option<RunId>),
}
