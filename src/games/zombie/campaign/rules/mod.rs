//! The rules of the campaign.

mod city;
mod deck;
mod evening;
mod morning;
mod offer;
mod side_effects;
mod state;
mod survivor;

use super::content::{Content, DAYS, Kind, Sort, Stats, Tale};
use crate::{
    core::{Chance, Find, Outcome, content::Set, ladder, rank},
    games::zombie::world::{Ending, Pick, Stat, TURNS_AT, World},
};

pub use city::{City, Standing};
pub use deck::Deck;
pub use morning::{Morning, Stop};
pub use offer::TodaysChoice;
pub use side_effects::SideEffects;
pub use state::VisibleState;
pub use survivor::{Night, Survivor, UnmetNeed};

pub const BACKGROUND: &str = "background";
/// The stats that lead to the three wins.
pub const GOALS: [Stat; 3] = [Stat::Treatments, Stat::Rescue, Stat::Walls];
/// The albums of the collection. Finds are stored under these ids.
pub const CARDS: &str = "cards";
pub const THINGS: &str = "things";
pub const ENDINGS: &str = "endings";
const DRAWS: u64 = 0;
const ROLLS: u64 = 1;
const POINTS_A_WIN: i32 = 1000;
const POINTS_A_COMPANION: i32 = 50;
const POINTS_A_STEP: i32 = 10;

#[derive(Clone)]
pub struct Campaign {
    pub state: VisibleState,
    /// Today's places. There are none in rules without places, and while the deck is stacked.
    pub morning: Morning,
    /// Where the player has gone today.
    pub stop: Option<Stop>,
    last_day: Option<LastDay>,
    cards_played: Set,
    /// The things that the survivor has had on any morning.
    things_had: Set,
    /// The cards stacked on top of the deck for practice. The last is drawn first.
    stacked: Vec<usize>,
    draws: Chance,
    rolls: Chance,
}

/// What a closing story may depend on, besides the survivor.
#[derive(Clone, Copy)]
struct LastDay {
    card: usize,
    kind: Option<Kind>,
    /// Whether the run was still going on when the night began.
    had_a_night: bool,
}

/// What happened on one day, by cause.
#[derive(Clone, Copy)]
pub struct Report {
    pub before: VisibleState,
    pub card: usize,
    pub pick: Pick,
    pub is_lucky: bool,
    pub change: Stats,
    pub stop: Option<Stop>,
    /// The card of a story that was left for too long.
    pub missed: Option<usize>,
    pub night: Night,
    pub things_after: Set,
    pub city_after: City,
}

impl Campaign {
    pub fn begin(content: &'static Content, background: usize, level: usize, seed: u64) -> Self {
        let survivor = Survivor::new(content, background, level);
        let mut campaign = Self {
            state: VisibleState { survivor, deck: Deck::new(content), city: City::new(content, survivor.levels()) },
            morning: Morning::default(),
            stop: None,
            last_day: None,
            cards_played: Set::default(),
            things_had: Set::default(),
            stacked: Vec::new(),
            draws: Chance::new(seed, DRAWS),
            rolls: Chance::new(seed, ROLLS),
        };
        campaign.wake();
        campaign
    }

    /// Deals the morning's places. A stacked card needs no place, but must not replace the last day, which ends the run.
    pub fn wake(&mut self) {
        let survivor = &self.state.survivor;
        let is_stacked = !self.stacked.is_empty() && survivor.day < DAYS;
        let has_a_morning = survivor.content.has_mornings() && survivor.ending.is_none() && !is_stacked;
        self.stop = None;
        self.morning = if has_a_morning { Morning::deal(&self.state, &mut self.draws) } else { Morning::default() };
    }

    /// Stacks the deck for practice, so that these cards are drawn first, in order.
    pub fn with_top_cards(mut self, cards: Vec<usize>) -> Self {
        if !cards.is_empty() {
            self.stacked = cards.into_iter().rev().collect();
            self.wake();
        }
        self
    }

    fn finds(&self, ending: Ending) -> Vec<Find> {
        let content = self.content();
        let cards = self.cards_played.iter().map(|card| (CARDS, content.cards[card].id.as_str()));
        let things = self.things_had.with(self.state.survivor.things());
        let things = things.iter().map(|thing| (THINGS, content.things[thing].id.as_str()));
        cards.chain(things).chain([(ENDINGS, self.tale(ending).id.as_str())]).collect()
    }

    pub fn content(&self) -> &'static Content {
        self.state.survivor.content
    }

    /// The closing story that fits the run best. Every ending has a story without conditions.
    pub fn tale(&self, ending: Ending) -> &'static Tale {
        let content = self.content();
        let fits = |tale: &&Tale| {
            let fits_the_last_day = |last: LastDay| {
                tale.on.as_ref().is_none_or(|card| card.place(&content.cards) == last.card)
                    && tale.at_night.is_none_or(|at_night| at_night == last.had_a_night)
                    && tale.kind.is_none_or(|kind| last.kind == Some(kind) && !last.had_a_night)
            };
            tale.ending == ending
                && self.last_day.map_or(tale.on.is_none(), fits_the_last_day)
                && self.state.survivor.unmet_need(&tale.needs).is_none()
        };
        content.tales.iter().filter(fits).min_by_key(|tale| -tale.priority).unwrap_or(&content.tales[0])
    }
}

impl World for Campaign {
    type Card = usize;
    type Report = Report;

    const CAN_SKIP: bool = true;

    fn draw(&mut self) -> usize {
        let VisibleState { survivor, deck, .. } = &mut self.state;
        // A stacked card must not replace the last day's card, which ends the run.
        let card = match self.stacked.pop() {
            Some(card) if survivor.day < DAYS => card,
            _ => deck.next(survivor, &mut self.draws),
        };
        deck.take(card);
        card
    }

    fn place_picks(&self) -> &'static [Pick] {
        &Pick::ALL[..self.morning.stops().len()]
    }

    fn go(&mut self, place: Pick) -> usize {
        let stop = *self.stop.insert(self.morning.stops()[place as usize]);
        self.state.survivor.pay_a_toll(stop.toll);
        self.state.deck.take(stop.card);
        stop.card
    }

    fn picks(&self, card: usize) -> &'static [Pick] {
        &Pick::ALL[..TodaysChoice::all(&self.state.survivor, card).count()]
    }

    fn has_a_wait(&self, card: usize, pick: Pick) -> bool {
        !self.content().waits_only_for_rolls || TodaysChoice::new(&self.state.survivor, card, pick).odds().is_some()
    }

    fn is_open(&self, card: usize, pick: Pick) -> bool {
        TodaysChoice::find(&self.state.survivor, card, pick).is_some_and(|offer| offer.is_open())
    }

    fn play_day(&mut self, card: usize, pick: Pick) -> Report {
        let before = self.state;
        let offer = TodaysChoice::new(&before.survivor, card, pick);
        let is_lucky = offer.roll(&mut self.rolls);
        let change = self.state.choose(&offer, is_lucky);
        self.last_day = Some(LastDay { card, kind: offer.choice.kind, had_a_night: self.ending().is_none() });
        self.cards_played.put(card, true);
        self.things_had = self.things_had.with(before.survivor.things());
        let (missed, night) = self.state.end_the_day(&self.morning);
        let stop = self.stop;
        self.wake();
        let (things_after, city_after) = (self.state.survivor.things(), self.state.city);
        Report { before, card, pick, is_lucky, change, stop, missed, night, things_after, city_after }
    }

    fn ending(&self) -> Option<Ending> {
        self.state.survivor.ending
    }

    fn division(&self) -> Vec<String> {
        ladder::division(self.state.survivor.level).into_iter().chain(self.content().board.clone()).collect()
    }

    fn outcome(&self, ending: Ending) -> Outcome {
        let survivor = &self.state.survivor;
        let won = ending.is_win();
        let days = survivor.day as i32 - 1;
        let hp = survivor[Stat::Hp];
        let infection = survivor[Stat::Infection];
        let companions = survivor.things_of(Sort::Companion).count() as i32;
        let steps: i32 = GOALS.iter().map(|goal| survivor[*goal]).sum();
        let for_the_ending = if won {
            POINTS_A_WIN + hp + TURNS_AT - infection + POINTS_A_COMPANION * companions
        } else {
            POINTS_A_STEP * days
        };
        let score = for_the_ending + POINTS_A_STEP * steps;
        let details = [("days", days), ("hp", hp), ("infection", infection), ("companions", companions)];
        Outcome {
            ending: ending.into(),
            won,
            score: score.unsigned_abs().into(),
            rank: rank([won.into(), score.into(), 0, 0]),
            division: self.division(),
            details: details.map(|(name, value)| (name, value.unsigned_abs().into())).to_vec(),
            finds: self.finds(ending),
        }
    }

    fn day(&self) -> u32 {
        self.state.survivor.day
    }

    fn last_day(&self) -> Option<u32> {
        Some(DAYS)
    }

    fn stat(&self, stat: Stat) -> i32 {
        self.state.survivor[stat]
    }

    fn goals(&self) -> Vec<(Stat, i32)> {
        GOALS.map(|goal| (goal, self.content().goals[goal])).into()
    }
}
