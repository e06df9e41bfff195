//! Ratings by Weng and Lin's method. Ratings are computed from the matches and never stored, so a ban removes the
//! effect of that player's matches.

use std::{cmp::Reverse, collections::BTreeMap};

use skillratings::{
    MultiTeamOutcome,
    weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team},
};

use crate::store::{PastMatch, Placing, PlayerId};

const FIRST_RATING: f64 = 1000.0;
const POINTS_A_UNIT: f64 = 40.0;
/// A rating is this many standard deviations below the estimated skill, so a few lucky matches do not top the table.
const DEVIATIONS: f64 = 3.0;

pub struct Rated {
    pub player: PlayerId,
    pub name: String,
    pub matches: u32,
    /// The number of matches in which the player placed above every rated rival.
    pub wins: u32,
    pub losses: u32,
    skill: WengLinRating,
}

impl Rated {
    pub fn rating(&self) -> i64 {
        (FIRST_RATING + POINTS_A_UNIT * (self.skill.rating - DEVIATIONS * self.skill.uncertainty)).round() as i64
    }
}

#[derive(Default)]
pub struct Ratings(BTreeMap<PlayerId, Rated>);

impl Ratings {
    /// Matches must be added oldest first. A match counts only among its accounts, and only if it has two or more.
    pub fn add(&mut self, past: &PastMatch) {
        let people: Vec<(&PlayerId, &Placing)> =
            past.placings.iter().filter_map(|(placing, _)| Some((placing.player.as_ref()?, placing))).collect();
        if past.is_rated && people.len() > 1 {
            rate(&people, &mut self.0);
        }
    }

    /// Returns the players, highest rating first.
    pub fn into_table(self) -> Vec<Rated> {
        let mut table: Vec<Rated> = self.0.into_values().collect();
        table.sort_by_key(|rated| Reverse(rated.rating()));
        table
    }
}

fn rate(people: &[(&PlayerId, &Placing)], table: &mut BTreeMap<PlayerId, Rated>) {
    let skills: Vec<[WengLinRating; 1]> =
        people.iter().map(|(id, _)| [table.get(*id).map_or_else(WengLinRating::new, |rated| rated.skill)]).collect();
    let teams: Vec<(&[WengLinRating], MultiTeamOutcome)> = skills
        .iter()
        .zip(people)
        .map(|(skill, (_, placing))| (&skill[..], MultiTeamOutcome::new(placing.place as usize)))
        .collect();
    for ((id, placing), skill) in people.iter().zip(weng_lin_multi_team(&teams, &WengLinConfig::new()).concat()) {
        let best_rival =
            people.iter().filter(|(other, _)| other != id).map(|(_, other)| other.place).min().unwrap_or(0);
        let new = || Rated { player: (*id).clone(), name: placing.name.clone(), matches: 0, wins: 0, losses: 0, skill };
        let rated = table.entry((*id).clone()).or_insert_with(new);
        rated.skill = skill;
        rated.matches += 1;
        rated.wins += u32::from(placing.place < best_rival);
        rated.losses += u32::from(placing.place > best_rival);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `names` are in order of place, with `=` between those who tie. A name in brackets has no account.
    fn past(names: &str) -> PastMatch {
        let placing = |place, name: &str| Placing {
            place,
            name: name.into(),
            player: (!name.starts_with('(')).then(|| PlayerId::Key(name.into())),
        };
        let placings = (1..)
            .zip(names.split(' '))
            .flat_map(|(place, tied)| tied.split('=').map(move |name| (placing(place, name), None)));
        PastMatch { id: 0, is_rated: true, finished_at: 0, placings: placings.collect() }
    }

    fn standings(matches: &[PastMatch]) -> Vec<Rated> {
        let mut ratings = Ratings::default();
        matches.iter().for_each(|past| ratings.add(past));
        ratings.into_table()
    }

    fn table(matches: &[PastMatch]) -> Vec<(String, [u32; 3])> {
        standings(matches).into_iter().map(|rated| (rated.name, [rated.matches, rated.wins, rated.losses])).collect()
    }

    #[test]
    fn places_order_the_table_and_only_accounts_count() {
        let unrated = PastMatch { is_rated: false, ..past("cy ada") };
        let matches = [past("(hard) ada bo cy"), past("ada=bo"), past("cy (guest-1)"), unrated];
        assert_eq!(table(&matches), [("ada".into(), [2, 1, 0]), ("bo".into(), [2, 0, 1]), ("cy".into(), [1, 0, 1])]);
    }

    #[test]
    fn beating_one_weak_rival_again_and_again_earns_less_than_beating_the_best() {
        let farmed = vec![past("ada weak"); 30];
        let gain = |next: &str| {
            let rating =
                |matches: &[PastMatch]| standings(matches).iter().find(|rated| rated.name == "bo").unwrap().rating();
            let before = [&farmed[..], &[past("bo=cy")]].concat();
            rating(&[&before[..], &[past(next)]].concat()) - rating(&before)
        };
        assert!(gain("bo ada") > 2 * gain("bo weak") && gain("weak bo") < 0);
    }
}
