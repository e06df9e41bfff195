//! The rankings, a sentence for each result.

use super::dialogue::Dialogue;
use crate::{
    app::parts::score_page::{self, AVERAGE_OF, Ranking},
    games::GAMES,
    interface::GameInfo,
    store::{Eligibility, Entry, Leaderboard},
    ui::{Look, format, t},
};

/// A list that is heard cannot be skimmed, so it is short.
const PLACES: usize = 10;

/// Prints a game's all-time leaderboards, and today's daily ones.
pub fn tell(dialogue: &mut Dialogue, game: usize) {
    let today = format::today().to_string();
    let info = GAMES[game];
    let read = dialogue.read(|reader, player| {
        let mut rankings = Vec::new();
        for leaderboard in score_page::leaderboards(reader, info)? {
            if leaderboard.daily.is_empty() || leaderboard.daily == today {
                rankings.push(Ranking::read(reader, player, leaderboard, PLACES)?);
            }
        }
        Ok((rankings, score_page::found_endings(reader, player, info)?))
    });
    let Some((rankings, found)) = read else { return };
    if rankings.is_empty() {
        dialogue.say(t!("{0}: no results yet.", "{0}: 아직 기록이 없습니다."), &[&dialogue.cx.look.say(info.title)]);
    }
    for ranking in rankings {
        dialogue.print(lines(&ranking, info, &dialogue.cx.look));
    }
    if !found.is_empty() {
        let names: Vec<String> = found.iter().map(|id| info.term(id, dialogue.cx.look.lang)).collect();
        let text = t!("Endings found, {0} of {1}: {2}.", "발견한 결말 {1}개 중 {0}개: {2}.");
        dialogue.say(text, &[&names.len(), &info.endings_to_find.len(), &names.join(", ")]);
    }
}

fn lines(ranking: &Ranking, info: &GameInfo, look: &Look) -> Vec<String> {
    let Ranking { leaderboard, summary, entries, .. } = ranking;
    let daily = if leaderboard.daily.is_empty() { "" } else { look.say(t!(" (daily)", " (오늘의 도전)")) };
    let contest = info.contest(&leaderboard.mode, &leaderboard.division, look.lang) + daily;
    let heading = t!("{0}, {1}. You have played {2} and won {3}.", "{0}, {1}. 내 성적은 {2}판 {3}승.");
    let heading = look.fill(heading, &[&look.say(info.title), &contest, &summary.games, &summary.wins]);
    let places = (1..).zip(entries).map(|(place, entry)| result(place, entry, leaderboard, info, look));
    [heading].into_iter().chain(places).chain(trend(ranking, info, look)).collect()
}

/// The recent average and the one before it, which is what a chart would show at a glance.
fn trend(Ranking { leaderboard, history, .. }: &Ranking, info: &GameInfo, look: &Look) -> Option<String> {
    let mode = info.mode(&leaderboard.mode)?;
    let with_a_score = history.iter().rev().filter(|milestone| mode.has_score(milestone.entry.won));
    let scores: Vec<u64> = with_a_score.map(|milestone| milestone.entry.score).collect();
    let mut averages =
        scores.chunks_exact(AVERAGE_OF).map(|scores| mode.score.show(scores.iter().sum::<u64>() / AVERAGE_OF as u64));
    let recent =
        look.fill(t!("Your last {0} average {1}.", "최근 {0}판 평균은 {1}입니다."), &[&AVERAGE_OF, &averages.next()?]);
    let before =
        averages.next().map(|average| look.fill(t!(" Those before: {0}.", " 그 전에는 {0}입니다."), &[&average]));
    Some(recent + &before.unwrap_or_default())
}

fn result(place: usize, entry: &Entry, leaderboard: &Leaderboard, info: &GameInfo, look: &Look) -> String {
    let place = if entry.eligibility == Eligibility::Ranked {
        place.to_string()
    } else {
        look.say(t!("Unranked", "순위 제외")).into()
    };
    let mut facts: Vec<String> = entry.nickname.iter().cloned().collect();
    facts.push(info.score(&leaderboard.mode, entry.score, entry.won, look.lang).join(" "));
    facts.push(info.ending(&leaderboard.mode, &entry.ending, look.lang));
    facts.extend(entry.details.iter().map(|(id, value)| info.detail(id, *value, look.lang).join(" ")));
    facts.extend(info.older_rules_note(&leaderboard.mode, entry.rules, look.lang));
    format!("{place}. {}, {}.", facts.join(", "), format::day(entry.finished_at))
}
