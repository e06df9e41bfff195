//! Who fills each seat, and whose game this is. None of that is the rules' concern.

use super::{Autoplay, Bots, Outcome, Seat, Setup, SetupError, list, nickname, number};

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
    /// The option that says how many seats a match has, if not two.
    pub const SEATS: &str = "seats";
    /// The option that names the people in a room, by seat.
    pub const ROOM: &str = "players";
    /// The options of a set-up that say who plays a match.
    pub const OPTIONS: [&str; 5] = ["seat", "player", "rival", Self::ENGINE, Self::ROOM];

    /// Two people alone are a duel, and any other company is a room.
    pub fn write(setup: Setup, own: Seat, people: &[&str]) -> Setup {
        let setup = setup.with("seat", own.number());
        match (people, Self::seats_in(&setup)) {
            ([_, _], 2) => setup.with("player", people[own.index()]).with("rival", people[own.next(2).index()]),
            _ => setup.with(Self::ROOM, people.join(",")),
        }
    }

    pub fn people(setup: &Setup) -> usize {
        let in_a_room = setup.options.get(Self::ROOM).map(|names| names.split(',').count());
        in_a_room.unwrap_or(1 + usize::from(setup.options.contains_key("rival")))
    }

    pub fn read<G: Autoplay>(setup: &Setup, seats: usize) -> Result<(Self, Bots<G>), SetupError> {
        let room = setup.option(Self::ROOM, |names| list(names, nickname::check))?.unwrap_or_default();
        let last_own = if seats > 2 || !room.is_empty() { room.len().clamp(1, seats) } else { seats };
        let own = setup.option("seat", |text| number(text, 1..=last_own))?.and_then(Seat::numbered).unwrap_or_default();
        let player = setup.option("player", nickname::check)?;
        let rival = setup.option("rival", nickname::check)?;
        let bot = G::opponent(setup)?.filter(|_| rival.is_none());
        let occupant = |seat: Seat| match &bot {
            _ if let Some(name) = room.get(seat.index()) => Occupant::Person(Some(name.clone())),
            _ if seat == own => Occupant::Person(player.clone()),
            Some(_) if let Some(name) = setup.options.get(Self::ENGINE) => Occupant::Engine(name.clone()),
            Some(bot) => Occupant::Bot(bot.id()),
            None if rival.is_none() => Occupant::Neighbour,
            None => Occupant::Person(rival.clone()),
        };
        let lineup = Self { own, occupants: Seat::all(seats).map(occupant).collect() };
        let unmanned = lineup.rivals().filter(|seat| seat.index() >= room.len());
        let bots = unmanned.filter_map(|seat| Some((seat, bot.clone()?))).collect();
        Ok((lineup, Bots(bots)))
    }

    pub fn seats_in(setup: &Setup) -> usize {
        setup.option(Self::SEATS, |text| number(text, 2..=usize::MAX)).ok().flatten().unwrap_or(2)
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
    pub fn outcome<G: Autoplay>(&self, game: &G) -> Option<Outcome> {
        let mut outcome = game.outcome(self.own)?;
        let opposition = self.rivals().next().and_then(|seat| match self.occupant(seat) {
            Occupant::Bot(id) => Some(*id),
            Occupant::Engine(_) => Some("engine"),
            Occupant::Person(_) => Some(if self.occupants.len() > 2 { "room" } else { "duel" }),
            Occupant::Neighbour => None,
        });
        outcome.division.splice(..0, opposition.map(String::from));
        Some(outcome)
    }
}
