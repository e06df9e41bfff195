//! Who fills each seat, and whose game this is. The rules know neither.

use super::{Autoplay, Bots, Outcome, Seat, Seating, SetupError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occupant {
    /// A person has a nickname only on an arcade.
    Person(Option<String>),
    /// A second person at the same keyboard.
    SameKeyboard,
    Bot(&'static str),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup {
    /// The seat of the player whom this game belongs to.
    pub own: Seat,
    occupants: Vec<Occupant>,
}

impl Lineup {
    pub fn new<G: Autoplay>(game: &G, seating: &Seating) -> Result<(Self, Bots<G>), SetupError> {
        check(seating, game.seats())?;
        let mut occupants = Vec::new();
        let mut bots = Vec::new();
        for seat in Seat::all(game.seats()) {
            if seat == seating.own || seat.index() < seating.names.len() {
                occupants.push(Occupant::Person(seating.names.get(seat.index()).cloned()));
            } else if let Some(bot) = game.opponent() {
                occupants.push(Occupant::Bot(bot.id()));
                bots.push((seat, bot));
            } else {
                occupants.push(Occupant::SameKeyboard);
            }
        }
        Ok((Self { own: seating.own, occupants }, Bots(bots)))
    }

    pub fn occupant(&self, seat: Seat) -> &Occupant {
        &self.occupants[seat.index()]
    }

    pub fn rivals(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.occupants.len()).filter(|seat| *seat != self.own)
    }

    pub fn at_the_keyboard(&self) -> Vec<Seat> {
        let neighbours = self.rivals().filter(|seat| *self.occupant(*seat) == Occupant::SameKeyboard);
        [self.own].into_iter().chain(neighbours).collect()
    }

    /// The own seat's result.
    pub fn outcome<G: Autoplay>(&self, game: &G) -> Option<Outcome> {
        let outcome = game.outcome(self.own)?;
        Some(Outcome { division: self.division(game), ..outcome })
    }

    /// Results compete only with those against the same kind of rival.
    pub fn division<G: Autoplay>(&self, game: &G) -> Vec<String> {
        self.kind_of_rival().map(String::from).into_iter().chain(game.division()).collect()
    }

    fn kind_of_rival(&self) -> Option<&'static str> {
        match self.occupant(self.rivals().next()?) {
            Occupant::Bot(id) => Some(id),
            Occupant::Person(_) if self.occupants.len() > 2 => Some("room"),
            Occupant::Person(_) => Some("duel"),
            Occupant::SameKeyboard => None,
        }
    }
}

fn check(seating: &Seating, seats: usize) -> Result<(), SetupError> {
    if seating.names.len() > seats {
        return Err(SetupError::new("players", seating.names.join(","), "there are more players than seats"));
    }
    let may_have_either_seat = seating.names.is_empty() && seats == 2;
    let last = if may_have_either_seat { seats } else { seating.people() };
    if seating.own.number() > last {
        return Err(SetupError::new("seat", seating.own.number(), format!("use a whole number from 1 to {last}")));
    }
    Ok(())
}
