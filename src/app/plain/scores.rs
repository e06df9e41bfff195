//! The rankings, a sentence for each result.

use super::dialogue::Dialogue;
use crate::{
    app::parts::score_page::{ScorePage, WhichLeaderboard},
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
    let read = |dialogue: &mut Dialogue, leaderboard: usize| {
        dialogue.read(|reader, player| {
            ScorePage::read(reader, player, Some(game), &WhichLeaderboard::Number(leaderboard), PLACES)
        })
    };
    let Some(first) = read(dialogue, 0) else { return };
    let title = dialogue.cx.look.say(GAMES[game].title);
    let leaderboards = first
        .leaderboards
        .iter()
        .enumerate()
        .filter(|(_, leaderboard)| leaderboard.daily.is_empty() || leaderboard.daily == today);
    let pages: Vec<ScorePage> = leaderboards.filter_map(|(index, _)| read(dialogue, index)).collect();
    if pages.is_empty() {
        dialogue.say(t!("{0}: no results yet.", "{0}: 아직 기록이 없습니다."), &[&title]);
    }
    for page in pages {
        dialogue.print(ranking(&page, &dialogue.cx.look));
    }
    if !first.found.is_empty() {
        let info = first.info();
        let lang = dialogue.cx.look.lang;
        let names: Vec<String> = first.found.iter().map(|id| info.term(id, lang)).collect();
        let text = t!("Endings found, {0} of {1}: {2}.", "발견한 결말 {1}개 중 {0}개: {2}.");
        dialogue.say(text, &[&names.len(), &info.endings_to_find.len(), &names.join(", ")]);
    }
}

fn ranking(page: &ScorePage, look: &Look) -> Vec<String> {
    let Some(leaderboard) = page.leaderboards.get(page.leaderboard) else { return Vec::new() };
    let info = page.info();
    let summary = &page.summary;
    let daily = if leaderboard.daily.is_empty() { "" } else { look.say(t!(" (daily)", " (오늘의 도전)")) };
    let contest = info.contest(&leaderboard.mode, &leaderboard.division, look.lang) + daily;
    let heading = t!("{0}, {1}. You have played {2} and won {3}.", "{0}, {1}. 내 성적은 {2}판 {3}승.");
    let heading = look.fill(heading, &[&look.say(info.title), &contest, &summary.games, &summary.wins]);
    let places = (1..).zip(&page.entries).map(|(place, entry)| result(place, entry, leaderboard, info, look));
    [heading].into_iter().chain(places).collect()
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
