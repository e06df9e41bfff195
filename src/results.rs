//! Connects the rules to the store: builds saves and results, reads careers, and verifies replays.

use anyhow::{Context, ensure};

use crate::{
    core::{
        ladder,
        replay::{Record, Replay},
    },
    games,
    interface::{Career, GameSpec, LiveGame, PastResult, Unranked, find_names},
    store::{
        self, CareerStep, CareerTotals, Eligibility, Entry, Exclusion, Finish, Lease, Player, PlayerId, Reader,
        RulesHooks, Save,
    },
};

/// This is over five hours of play by the `master` bot at its usual pace.
const MOST_POSITIONS_TO_CHECK: u64 = 1_000_000_000;

pub const RULES_HOOKS: RulesHooks = RulesHooks { finish: judge, has_a_career };

/// Returns `None` until the game has ended.
pub fn finish(spec: &GameSpec, game: &dyn LiveGame, hinted: bool) -> Option<Finish> {
    let original_eligibility = match spec.unranked(game, hinted) {
        None | Some(Unranked::OlderRules) => Eligibility::Ranked,
        Some(Unranked::ChosenSeed) => Eligibility::ChosenSeed,
        Some(_) => Eligibility::Practice,
    };
    let eligibility = if spec.has_older_rules() { Eligibility::Practice } else { original_eligibility };
    let outcome = game.outcome()?;
    let mut career = None;
    if spec.counted_ladder().is_some() {
        career =
            Some(CareerStep { level: spec.level(), finds: find_names(outcome.finds.clone()).into_iter().collect() });
    }
    Some(Finish { outcome, eligibility, original_eligibility, career })
}

pub fn unranked_for(exclusion: Exclusion) -> Unranked {
    match exclusion {
        Exclusion::LaterAttempt => Unranked::Repeat,
        Exclusion::PastItsDay => Unranked::PastItsDay,
        Exclusion::PlayedTwice => Unranked::PlayedTwice,
        Exclusion::Hint => Unranked::Hint,
        Exclusion::OnlyGuests => Unranked::OnlyGuests,
        Exclusion::BrokenOff => Unranked::BrokenOff,
    }
}

/// Builds a save of the moves from `first_move` on, as a new run.
pub fn save(spec: &GameSpec, game: &dyn LiveGame, player: Player, hinted: bool, first_move: usize) -> Save {
    Save {
        player,
        lease: Lease::fresh(),
        setup: spec.setup.clone(),
        base: None,
        first_move,
        moves: game.moves()[first_move..].to_vec(),
        clock: game.now(),
        hinted,
        finish: finish(spec, game, hinted),
        made_at: jiff::Timestamp::now(),
    }
}

fn judge(record: &Record, hinted: bool) -> Option<Finish> {
    let spec = games::identify(record.setup.clone()).ok()?;
    finish(&spec, spec.restore(&record.moves, record.clock).ok()?.as_ref(), hinted)
}

fn has_a_career(game: &str, mode: &str) -> bool {
    games::find(game).is_ok_and(|info| info.mode(mode).is_some_and(|mode| mode.ladder.is_some()))
}

pub fn career(reader: &Reader, player: &PlayerId, game: &str, mode: &str) -> store::Result<Career> {
    let CareerTotals { runs, wins, highest_level_won, finds } = reader.career(player, game, mode)?;
    let open_level = highest_level_won.map_or(0, |level| (level + 1).min(ladder::TOP));
    Ok(Career { runs, wins, open_level, finds, recent: reader.recent_setups(player, game, mode)? })
}

/// Prepares a stored result for a replay file. The rules know nothing of a match being called off, so the file of such
/// a match claims the ending that its moves reach.
pub fn for_export(mut replay: Replay) -> Replay {
    if replay.ending == store::CALLED_OFF
        && let Some(finish) = judge(&replay.record, false)
    {
        replay.ending = finish.outcome.ending.into();
    }
    replay
}

/// Checking a bot's moves means repeating its searches. Fails at once if those would take too long.
pub fn check_the_bots_work(Record { setup, moves, clock }: &Record) -> anyhow::Result<()> {
    let Some(game) = games::identify(setup.clone()).ok().and_then(|spec| spec.start().ok()) else { return Ok(()) };
    let checked_time = moves.iter().find(|made| made.is_late_mark()).map_or(*clock, |mark| mark.at);
    let positions = if game.seats().are_bots_repeatable() { game.seats().bot_load() * checked_time / 1000 } else { 0 };
    ensure!(
        positions <= MOST_POSITIONS_TO_CHECK,
        "the replay is over the limit of work: checking the computer's moves takes {positions} positions, and it may have {MOST_POSITIONS_TO_CHECK}"
    );
    Ok(())
}

/// Plays a replay again, and fails unless it ends as it claims. Returns the reason if it would be unranked.
pub fn verify(replay: &Replay) -> anyhow::Result<Option<Unranked>> {
    let Replay { record: Record { setup, moves, clock }, ending, score } = replay;
    let spec = games::identify(setup.clone())?;
    let is_that_days = setup.is_seed_secret || setup.daily.is_none_or(|day| setup.clone().daily(day) == *setup);
    ensure!(is_that_days, "the seed is not that day's");
    let game = spec.restore(moves, *clock)?;
    spec.start()?.seats().audit(moves, *clock)?;
    let claim = format!("the replay claims {ending} with a score of {score} at {clock} ms");
    let outcome = game.outcome().with_context(|| format!("{claim}, but the game has not ended by then"))?;
    let is_its_ending =
        outcome.ending == ending || spec.info.corrected_endings.iter().any(|names| *names == (outcome.ending, ending));
    ensure!(
        is_its_ending && (outcome.score, game.now()) == (*score, *clock),
        "{claim}, but it plays to {} with a score of {} at {} ms",
        outcome.ending,
        outcome.score,
        game.now()
    );
    Ok(spec.unranked(game.as_ref(), false))
}

pub fn past(entry: &Entry) -> PastResult {
    let parts = entry.leaderboard.division.split('+').filter(|part| !part.is_empty());
    PastResult {
        score: entry.score,
        won: entry.won,
        ending: entry.ending.clone(),
        clock: entry.clock,
        division: parts.map(String::from).collect(),
        details: entry.details.clone(),
    }
}
