//! How a game compares with the player's others: the score to beat while it lasts, and its place once it is over.

use crate::{
    app::parts::daily,
    interface::{GameSpec, LiveGame, PastResult, Suggestion},
    results,
    store::{self, Entry, Leaderboard, Place, PlayerId, Reader},
    ui::{Ink, Lang, Look, Text, format, t},
};

/// A suggestion is made from so many of the latest results.
const RESULTS_FOR_A_SUGGESTION: u32 = 20;
const TRY_NUMBER: Text = t!("Try no. {0}", "{0}번째 도전");
const YOUR_BEST: Text = t!("Your best: {0}", "내 최고 기록: {0}");

pub fn leaderboard(spec: &GameSpec, game: &dyn LiveGame) -> Leaderboard {
    Leaderboard::of(&spec.setup, &game.seats().division())
}

/// In a daily game that is the leader's result, and in any other the player's own best.
pub fn to_beat(reader: &Reader, player: &PlayerId, leaderboard: &Leaderboard) -> store::Result<Option<Entry>> {
    if leaderboard.daily.is_empty() {
        Ok(reader.best(leaderboard, player, 1)?.pop())
    } else {
        reader.leader(leaderboard, player)
    }
}

pub fn to_beat_words(spec: &GameSpec, entry: &Entry, look: &Look) -> Option<String> {
    Some(look.fill(t!("Best: {0}", "최고 기록: {0}"), &[&summarise(spec, entry, look)?]))
}

fn summarise(spec: &GameSpec, entry: &Entry, look: &Look) -> Option<String> {
    spec.mode.summarise(&results::past(entry), look.lang)
}

/// The option that the game suggests a value for, with that value.
pub fn suggestion(
    reader: &Reader,
    player: &PlayerId,
    spec: &GameSpec,
) -> store::Result<Option<(&'static str, Suggestion)>> {
    if spec.mode.options().all(|option| option.suggest.is_none()) {
        return Ok(None);
    }
    let latest = reader.latest(player, [spec.info.id, spec.mode.id], None, RESULTS_FOR_A_SUGGESTION)?;
    Ok(spec.mode.suggestion(&latest.iter().map(results::past).collect::<Vec<_>>()))
}

/// A game that has just ended, and is stored.
pub struct Finished {
    spec: GameSpec,
    leaderboard: Leaderboard,
    /// The result's rank, if it takes a place on the leaderboard.
    rank: Option<i64>,
}

#[derive(Default)]
pub struct Comparison {
    /// The player's two best results, the best first.
    best: Vec<Entry>,
    /// The result's places among the player's own and among everybody's, if it has any.
    places: Option<[Place; 2]>,
    pub suggestion: Option<(&'static str, Suggestion)>,
    /// The player's streak, if the game is a daily one.
    streak: Option<usize>,
    /// How many results the player has in this daily game.
    tries: u64,
}

impl Finished {
    pub fn of(spec: &GameSpec, game: &dyn LiveGame, is_ranked: bool) -> Option<Self> {
        let outcome = game.outcome()?;
        let rank = outcome.rank;
        let is_a_mark = spec.mode.summarise(&PastResult::of(outcome, game.now()), Lang::En).is_some();
        let rank = if is_ranked && is_a_mark { Some(rank) } else { None };
        Some(Self { spec: spec.clone(), leaderboard: leaderboard(spec, game), rank })
    }

    pub fn compare(&self, reader: &Reader, player: &PlayerId) -> store::Result<Comparison> {
        let Self { spec, leaderboard, rank } = self;
        let mut comparison = Comparison { best: reader.best(leaderboard, player, 2)?, ..Comparison::default() };
        if let Some(rank) = rank {
            comparison.places = Some(reader.places(leaderboard, player, *rank)?);
        }
        if let Some(day) = spec.setup.daily {
            comparison.streak = Some(daily::streak(&reader.days_played(player)?, day));
            comparison.tries = reader.summary(leaderboard, player)?.games;
        } else if !spec.is_practice() {
            comparison.suggestion = suggestion(reader, player, spec)?;
        }
        Ok(comparison)
    }
}

impl Comparison {
    /// A daily game's result as lines to paste to a friend.
    pub fn share(&self, spec: &GameSpec, game: &dyn LiveGame, look: &Look) -> Option<String> {
        let result = PastResult::of(game.outcome()?, game.now());
        let mut text = daily::share(spec.setup.daily?, &[(spec, result)], self.streak?, look);
        if self.tries > 1 {
            text = format!("{text}\n{}", look.fill(TRY_NUMBER, &[&self.tries]));
        }
        Some(text)
    }

    /// Sentences on the result's place, each with its colour.
    pub fn lines(&self, spec: &GameSpec, look: &Look) -> Vec<(String, Ink)> {
        let best = |index: usize| summarise(spec, self.best.get(index)?, look);
        let mut lines = Vec::new();
        match self.places {
            Some([Place { among: 1, .. }, _]) => {
                lines.push((look.say(t!("Your first result here.", "첫 기록입니다.")).into(), Ink::Accent));
            }
            Some([Place { number: 1, .. }, _]) => {
                lines.extend(
                    best(1).map(|last| (look.fill(t!("Last best: {0}", "이전 최고: {0}"), &[&last]), Ink::Accent)),
                );
            }
            Some([own, _]) => {
                lines.push((place_words(t!("No. {0} of your {1}", "내 기록 {1}개 중 {0}위"), own, look), Ink::Accent));
                lines.extend(best(0).map(|best| (look.fill(YOUR_BEST, &[&best]), Ink::Accent)));
            }
            None => lines.extend(best(0).map(|best| (look.fill(YOUR_BEST, &[&best]), Ink::Accent))),
        }
        if let Some([own, overall]) = self.places
            && overall.among > own.among
        {
            lines.push((place_words(t!("No. {0} of {1} in all", "전체 {1}개 중 {0}위"), overall, look), Ink::Accent));
        }
        if let Some((_, Suggestion { value, reason, button: Some(_) })) = self.suggestion {
            lines.push((look.fill(reason, &[&spec.info.term(value, look.lang)]), Ink::Warn));
        }
        if self.tries > 1 && self.places.is_none() {
            lines.push((look.fill(TRY_NUMBER, &[&self.tries]), Ink::Accent));
        }
        lines.extend(self.streak.map(|streak| (daily::streak_words(streak, look), Ink::Warn)));
        lines
    }
}

fn place_words(words: Text, place: Place, look: &Look) -> String {
    look.fill(words, &[&format::thousands(place.number.into()), &format::thousands(place.among.into())])
}
