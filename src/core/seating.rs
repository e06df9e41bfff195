//! The people in a match, and how saves and replays write them.

use std::collections::BTreeMap;

use super::{
    Seat, nickname,
    parse::{list, number},
};

/// Everybody in a match has a set-up of their own, and those differ only in `own`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seating {
    /// The seat of the player whom this set-up belongs to.
    pub own: Seat,
    /// The people's nicknames, by seat. A game outside an arcade has none.
    pub names: Vec<String>,
}

const SEAT: &str = "seat";
/// A match of just two people is written as `player` and `rival`, and any other as the list `players`.
const PLAYER: &str = "player";
const RIVAL: &str = "rival";
const PLAYERS: &str = "players";

impl Seating {
    /// People have the first seats, and the computer has any others.
    pub fn people(&self) -> usize {
        self.names.len().max(1)
    }

    /// Takes the seating's lines out of a file's options. The error names the option that is wrong.
    pub(super) fn take_from(options: &mut BTreeMap<String, String>) -> Result<Self, String> {
        let own =
            take(options, SEAT, |text| number(text, 1..=usize::MAX))?.and_then(Seat::numbered).unwrap_or_default();
        let player = take(options, PLAYER, nickname::check)?;
        let rival = take(options, RIVAL, nickname::check)?;
        let players = take(options, PLAYERS, |names| list(names, nickname::check))?;
        let names = match (players, player, rival) {
            (Some(players), ..) => players,
            (None, player, Some(rival)) => {
                let player = player.unwrap_or_else(|| nickname::UNNAMED.into());
                if own == Seat::FIRST { vec![player, rival] } else { vec![rival, player] }
            }
            (None, Some(player), None) if own == Seat::FIRST => vec![player],
            (None, _, None) => Vec::new(),
        };
        Ok(Self { own, names })
    }

    pub(super) fn write_into(&self, options: &mut BTreeMap<String, String>, seats: usize) {
        if *self == Self::default() {
            return;
        }
        options.insert(SEAT.into(), self.own.number().to_string());
        if let [first, second] = &self.names[..]
            && seats == 2
        {
            let (player, rival) = if self.own == Seat::FIRST { (first, second) } else { (second, first) };
            options.insert(PLAYER.into(), player.clone());
            options.insert(RIVAL.into(), rival.clone());
        } else if !self.names.is_empty() {
            options.insert(PLAYERS.into(), self.names.join(","));
        }
    }
}

fn take<T>(
    options: &mut BTreeMap<String, String>,
    name: &str,
    parse: impl Fn(&str) -> Result<T, String>,
) -> Result<Option<T>, String> {
    let Some(text) = options.remove(name) else { return Ok(None) };
    parse(&text).map(Some).map_err(|allowed| format!("invalid value '{text}' for the option {name}: {allowed}"))
}
