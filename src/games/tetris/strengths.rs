//! What each strength of the computer means, and which one suits a player next.

use strum::VariantArray;

use super::rules::Strength;
use crate::{
    interface::{PastResult, Suggestion},
    ui::{Text, t},
};

/// A suggestion looks at so many of the latest games at one strength.
const RECENT_GAMES: usize = 3;

/// docs/reference/tetris.md says how the figures were measured.
pub fn explain(strength: &str) -> Text {
    match strength.parse().unwrap_or_default() {
        Strength::Easy => t!(
            "For a first match. It plays 0.6 pieces a second, and sends about 4 rows a minute.",
            "첫 대전에 알맞습니다. 초당 0.6개를 놓고, 1분에 4줄쯤 보냅니다."
        ),
        Strength::Normal => t!(
            "It builds for four-row clears, at 1 piece a second, and sends about 20 rows a minute.",
            "네 줄 지우기를 노립니다. 초당 1개를 놓고, 1분에 20줄쯤 보냅니다."
        ),
        Strength::Hard => t!(
            "As Normal, but at 2 pieces a second. It sends about 45 rows a minute.",
            "보통과 같되 초당 2개를 놓습니다. 1분에 45줄쯤 보냅니다."
        ),
        Strength::Expert => t!(
            "It plans ahead and spins, at 1.5 pieces a second, and sends about 55 rows a minute.",
            "수를 내다보고 스핀을 씁니다. 초당 1.5개를 놓고, 1분에 55줄쯤 보냅니다."
        ),
        Strength::Master => t!(
            "It plans far ahead, at 2.5 pieces a second, and sends about 130 rows a minute.",
            "멀리 내다봅니다. 초당 2.5개를 놓고, 1분에 130줄쯤 보냅니다."
        ),
    }
}

/// The strength of a game that tells how the player does against it. One that was given up, or had another pace, does not.
fn strength_of(result: &PastResult) -> Option<Strength> {
    if result.ending == "gave_up" || result.division.iter().any(|part| part.starts_with("pace-")) {
        return None;
    }
    result.division.first()?.parse().ok()
}

pub fn suggest(results: &[PastResult]) -> Option<Suggestion> {
    let strength = results.iter().rev().find_map(strength_of)?;
    let at_that_strength = results.iter().rev().filter(|result| strength_of(result) == Some(strength));
    let recent: Vec<bool> = at_that_strength.take(RECENT_GAMES).map(|result| result.won).collect();
    let wins = recent.iter().filter(|won| **won).count();
    let suggestion = |strength: Strength, reason, button| Some(Suggestion { value: strength.into(), reason, button });

    if recent[0]
        && 2 * wins > recent.len()
        && let Some(stronger) = Strength::VARIANTS.get(strength as usize + 1)
    {
        let reason = t!("You are ready for {0}.", "이제 {0} 상대에 도전해 보세요.");
        return suggestion(*stronger, reason, Some(t!("Stronger", "더 강하게")));
    }
    if wins == 0 && recent.len() > 1 && strength != Strength::Easy {
        let reason = t!("{0} may be a closer match.", "{0} 상대가 더 알맞을 수 있습니다.");
        return suggestion(Strength::VARIANTS[strength as usize - 1], reason, Some(t!("Weaker", "더 약하게")));
    }
    suggestion(strength, t!("{0} suits you for now.", "지금은 {0} 상대가 알맞습니다."), None)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each word is a division and then `:won`, `:lost` or `:gave_up`.
    fn suggested(games: &str) -> Option<&'static str> {
        let result = |game: &str| {
            let (division, ending) = game.split_once(':').unwrap();
            let division = division.split('+').map(String::from).collect();
            PastResult { won: ending == "won", ending: ending.into(), division, ..PastResult::default() }
        };
        suggest(&games.split_whitespace().map(result).collect::<Vec<_>>()).map(|suggestion| suggestion.value)
    }

    #[test]
    fn wins_lead_up_and_losses_down_one_strength_at_a_time() {
        for (games, strength) in [
            ("", None),
            ("duel:won engine:won", None),
            ("normal:won", Some("hard")),
            ("normal+items:lost", Some("normal")),
            ("normal:lost normal:lost", Some("easy")),
            ("normal:lost normal:lost normal:won", Some("normal")),
            ("normal:lost normal:won normal:won", Some("hard")),
            ("hard:won expert:gave_up expert:gave_up", Some("expert")),
            ("easy:won master+pace-0.5:won", Some("normal")),
            ("easy:lost easy:lost", Some("easy")),
            ("master:won", Some("master")),
        ] {
            assert_eq!(suggested(games), strength, "{games}");
        }
    }
}
