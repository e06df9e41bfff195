//! Who fills each seat, and whose game this is. None of that is the rules' concern.

use super::{Bots, Computer, Outcome, Seat, Setup, SetupError, nickname, number};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occupant {
    /// With a nickname, in an arcade.
    Person(Option<String>),
    /// Somebody else at the own seat's keyboard.
    Neighbour,
    Bot(&'static str),
    /// Another program, by the name that it gave.
    Engine(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup {
    /// Whose keys, screen and result these are. People play one match each from their own seat.
    pub own: Seat,
    occupants: Vec<Occupant>,
}

impl Lineup {
    /// The option that names an engine. The command that starts one is never part of a set-up.
    pub const ENGINE: &str = "engine";
    /// The options of a set-up that say who plays a match.
    pub const OPTIONS: [&str; 4] = ["seat", "player", "rival", Self::ENGINE];

    pub fn write(setup: Setup, own: Seat, player: &str, rival: &str) -> Setup {
        setup.with("seat", own.number()).with("player", player).with("rival", rival)
    }

    pub fn read<G: Computer>(setup: &Setup, seats: usize) -> Result<(Self, Bots<G>), SetupError> {
        let own = setup.option("seat", |text| number(text, 1..=seats))?.and_then(Seat::numbered).unwrap_or_default();
        let player = setup.option("player", nickname::check)?;
        let rival = setup.option("rival", nickname::check)?;
        let bot = G::opponent(setup)?.filter(|_| rival.is_none());
        let occupant = |seat: Seat| match &bot {
            _ if seat == own => Occupant::Person(player.clone()),
            Some(_) if let Some(name) = setup.options.get(Self::ENGINE) => Occupant::Engine(name.clone()),
            Some(bot) => Occupant::Bot(bot.id()),
            None if rival.is_none() => Occupant::Neighbour,
            None => Occupant::Person(rival.clone()),
        };
        let lineup = Self { own, occupants: Seat::all(seats).map(occupant).collect() };
        let bots = lineup.rivals().filter_map(|seat| Some((seat, bot.clone()?))).collect();
        Ok((lineup, Bots(bots)))
    }

    pub fn occupant(&self, seat: Seat) -> &Occupant {
        &self.occupants[seat.index()]
    }

    pub fn rivals(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.occupants.len()).filter(|seat| *seat != self.own)
    }

    pub fn has_an_engine(&self) -> bool {
        self.occupants.iter().any(|occupant| matches!(occupant, Occupant::Engine(_)))
    }

    pub fn at_the_keyboard(&self) -> Vec<Seat> {
        [self.own]
            .into_iter()
            .chain(self.rivals().filter(|seat| *self.occupant(*seat) == Occupant::Neighbour))
            .collect()
    }

    /// The own seat's result. Results compete only with those against the same kind of rival.
    pub fn outcome<G: Computer>(&self, game: &G) -> Option<Outcome> {
        let mut outcome = game.outcome(self.own)?;
        let opposition = self.rivals().next().and_then(|seat| match self.occupant(seat) {
            Occupant::Bot(id) => Some(*id),
            Occupant::Engine(_) => Some("engine"),
            Occupant::Person(_) => Some("duel"),
            Occupant::Neighbour => None,
        });
        outcome.division.splice(..0, opposition.map(String::from));
        Some(outcome)
    }
}
