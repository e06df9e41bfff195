//! Results as text and as JSON, for the command line and for SSH.

use serde_json::{Value, json};

use crate::{
    games,
    interface::{GameInfo, Rate},
    results,
    store::{Eligibility, Entry, Leaderboard},
    ui::{Look, format, t},
};

pub fn json(entry: &Entry) -> Value {
    let Leaderboard { game, mode, division, daily } = &entry.leaderboard;
    json!({
        "id": entry.id.0,
        "game": game,
        "mode": mode,
        "division": (!division.is_empty()).then_some(division),
        "daily": (!daily.is_empty()).then_some(daily),
        "rules": entry.rules,
        "score": entry.score,
        "ending": entry.ending,
        "won": entry.won,
        "ranked": entry.eligibility == Eligibility::Ranked,
        "chosen_seed": entry.eligibility == Eligibility::ChosenSeed,
        "player": entry.nickname,
        "time_ms": entry.clock,
        "details": entry.details.iter().cloned().collect::<Value>(),
        "rates": rates(entry),
        "finished_at": format::timestamp(entry.finished_at),
    })
}

/// A rate that the result lacks the details for is null.
fn rates(entry: &Entry) -> Value {
    let mode = games::find(&entry.leaderboard.game).ok().and_then(|info| info.mode(&entry.leaderboard.mode));
    let rate = |rate: &Rate| {
        let shown =
            rate.of(&results::past(entry)).and_then(|value| rate.show(value).trim_end_matches('%').parse().ok());
        (rate.id, shown.unwrap_or(Value::Null))
    };
    mode.iter().flat_map(|mode| mode.rates).map(rate).collect()
}

pub fn title(leaderboard: &Leaderboard, info: &GameInfo, look: &Look) -> String {
    let contest = info.contest(&leaderboard.mode, &leaderboard.division, look.lang).replace(" ·", ",");
    format!("{}: {contest} {}", look.say(info.title), leaderboard.daily).trim_end().into()
}

/// A header, and a line for each entry.
pub fn table<'a>(
    leaderboard: &Leaderboard,
    entries: impl IntoIterator<Item = &'a Entry>,
    info: &GameInfo,
    look: &Look,
) -> String {
    let [score, _] = info.score(&leaderboard.mode, 0, true, look.lang);
    let header = line(["#", "id", &score, look.say(t!("Ending", "결과")), look.say(t!("Date", "날짜")), ""]);
    let mut table = header;
    for (place, entry) in (1..).zip(entries) {
        table.push('\n');
        table += &row(place, entry, info, look);
    }
    table
}

fn row(place: usize, entry: &Entry, info: &GameInfo, look: &Look) -> String {
    let place = if entry.eligibility == Eligibility::Ranked { place.to_string() } else { "-".into() };
    let mut notes: Vec<String> = Vec::new();
    if let Some(name) = &entry.nickname {
        notes.push(name.chars().map(|letter| if letter.is_ascii() || !look.ascii { letter } else { '?' }).collect());
    }
    notes.extend(entry.details.iter().map(|(id, value)| info.detail(id, *value, look.lang).join(" ")));
    if entry.eligibility == Eligibility::ChosenSeed {
        notes.push(look.say(t!("chosen seed", "직접 고른 시드")).into());
    }
    notes.extend(info.older_rules_note(&entry.leaderboard.mode, entry.rules, look.lang));
    line([
        &place,
        &entry.id.to_string(),
        &info.score(&entry.leaderboard.mode, entry.score, entry.won, look.lang)[1],
        &info.ending(&entry.leaderboard.mode, &entry.ending, look.lang),
        &format::day(entry.finished_at).to_string(),
        &notes.join(", "),
    ])
}

fn line([place, id, score, ending, day, more]: [&str; 6]) -> String {
    let line = format!(
        "{place:>4} {id:>6}  {}{}{}{more}",
        format::pad(score, 15),
        format::pad(ending, 13),
        format::pad(day, 12)
    );
    format::printable(line.trim_end())
}
