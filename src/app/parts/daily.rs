//! Today's games, the player's streak, and the lines that they can share. Screens and plain mode both use these.

use std::collections::BTreeSet;

use jiff::civil::Date;

use crate::{
    games::GAMES,
    interface::{GameSpec, PastResult},
    results,
    store::{self, Attempt, Entry, Leaderboard, PlayerId, Reader, Today},
    ui::{Look, Text, t},
};

pub const TODAY: Text = t!("Today", "오늘의 도전");
pub const NOTHING_TO_SHARE: Text = t!(
    "Finish one of today's games, and there is something to share.",
    "오늘의 도전을 하나 끝내면 공유할 수 있습니다."
);

/// One of the day's games, and what the store knows of it.
pub struct DailyEntry {
    pub spec: GameSpec,
    pub state: Today,
}

pub struct Day {
    pub date: Date,
    pub games: Vec<DailyEntry>,
    pub days_played: BTreeSet<Date>,
}

pub fn games_of(date: Date) -> Vec<GameSpec> {
    GAMES.iter().map(|info| GameSpec::of_the_day(info, date)).collect()
}

/// How many days in a row the player has played a daily game. A streak stands until today has passed without one.
pub fn streak(days_played: &BTreeSet<Date>, today: Date) -> usize {
    let earlier = std::iter::successors(today.yesterday().ok(), |day| day.yesterday().ok());
    earlier.take_while(|day| days_played.contains(day)).count() + usize::from(days_played.contains(&today))
}

pub fn streak_words(streak: usize, look: &Look) -> String {
    let words =
        if streak == 1 { t!("Streak: {0} day", "연속 {0}일") } else { t!("Streak: {0} days", "연속 {0}일") };
    look.fill(words, &[&streak])
}

/// A result in words that give away no card, enemy or ending.
pub fn result_words(spec: &GameSpec, result: &PastResult, look: &Look) -> String {
    let summary = spec.mode.summarise(result, look.lang);
    summary.unwrap_or_else(|| look.say(t!("lost", "패배")).into())
}

/// The text to paste to a friend: the day, a line for each result, and the streak.
pub fn share(date: Date, results: &[(&GameSpec, PastResult)], streak: usize, look: &Look) -> String {
    let mut lines = vec![look.fill(t!("Sampan {0}", "삼판 {0}"), &[&date])];
    for (spec, result) in results {
        let contest = spec.info.contest(spec.mode.id, &result.division.join("+"), look.lang);
        lines.push(format!("{} · {contest}: {}", look.say(spec.info.title), result_words(spec, result, look)));
    }
    lines.push(streak_words(streak, look));
    look.spelled_out(&lines.join("\n"))
}

impl Day {
    pub fn read(reader: &Reader, player: &PlayerId, date: Date) -> store::Result<Self> {
        let mut games = Vec::new();
        for spec in games_of(date) {
            let division = spec.start().map(|game| game.seats().division()).unwrap_or_default();
            let state = reader.today(player, &Leaderboard::of(&spec.setup, &division), date)?;
            games.push(DailyEntry { spec, state });
        }
        Ok(Self { date, games, days_played: reader.days_played(player)? })
    }

    pub fn streak(&self) -> usize {
        streak(&self.days_played, self.date)
    }

    /// The player's first try at each game, or `None` if they have finished none.
    pub fn share(&self, look: &Look) -> Option<String> {
        let played = self.games.iter().filter_map(|game| Some((&game.spec, results::past(game.state.own.as_ref()?))));
        let played: Vec<_> = played.collect();
        if played.is_empty() {
            return None;
        }
        Some(share(self.date, &played, self.streak(), look))
    }
}

impl DailyEntry {
    fn words_for(&self, entry: &Entry, look: &Look) -> String {
        result_words(&self.spec, &results::past(entry), look)
    }

    pub fn own_result(&self, look: &Look) -> Option<String> {
        Some(self.words_for(self.state.own.as_ref()?, look))
    }

    /// The leader's name and result. Only an arcade's results have names.
    pub fn leader(&self, look: &Look) -> Option<String> {
        let leader = self.state.leader.as_ref()?;
        Some(format!("{}, {}", leader.nickname.as_ref()?, self.words_for(leader, look)))
    }

    /// What playing the game now would mean. On an arcade each player's first attempt `counts_once`.
    pub fn advice(&self, counts_once: bool) -> Option<Text> {
        Some(match self.state.attempt {
            Attempt::Unfinished(_, day) if Some(day) < self.spec.setup.daily => {
                t!("First finish yesterday's, by 01:00 UTC.", "어제의 도전부터 01:00 UTC까지 끝내세요.")
            }
            Attempt::Unfinished(..) => t!("Your attempt goes on from its save.", "하던 도전을 이어서 합니다."),
            Attempt::Made => t!("Another try is not ranked.", "다시 해도 순위에는 오르지 않습니다."),
            Attempt::NotMade if counts_once => t!("Only your first attempt counts.", "첫 도전만 순위에 오릅니다."),
            Attempt::NotMade => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use jiff::{ToSpan, civil::date};

    use super::*;

    #[test]
    fn a_streak_counts_days_in_a_row_up_to_today_or_yesterday() {
        let today = date(2027, 3, 1);
        let streak_of = |days_ago: &[i32]| streak(&days_ago.iter().map(|days| today - days.days()).collect(), today);
        assert_eq!([&[][..], &[0], &[1, 2], &[0, 1, 2, 4], &[2, 3]].map(streak_of), [0, 1, 2, 3, 0]);
    }

    #[test]
    fn a_game_with_a_rota_has_another_mode_each_day_and_every_daily_game_starts() {
        let has_a_rota = |spec: &GameSpec| spec.info.daily_games.len() > 1;
        let modes = |day: Date| games_of(day).into_iter().filter(has_a_rota).map(|spec| spec.mode.id);
        for day in date(2026, 12, 20).series(1.day()).take(30) {
            assert!(modes(day).zip(modes(day + 1.day())).all(|(today, tomorrow)| today != tomorrow));
            assert!(games_of(day).iter().all(|spec| spec.contested_day() == Some(day) && spec.start().is_ok()));
        }
    }

    /// Players of different releases must get the same games.
    #[test]
    fn the_rota_never_changes() {
        let modes: Vec<&str> = games_of(date(2027, 1, 1)).iter().map(|spec| spec.mode.id).collect();
        assert!(modes.starts_with(&["survival", "endless", "expedition"]), "{modes:?}");
    }
}
