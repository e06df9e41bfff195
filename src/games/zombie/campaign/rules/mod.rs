//! The rules of the campaign.

mod deck;
mod offer;
mod side_effects;
mod survivor;

use super::content::{Content, DAYS, Sort, Stats, Tale};
use crate::{
    core::{Chance, Find, Outcome, content::Set, ladder, rank},
    games::zombie::world::{Ending, Pick, Stat, TURNS_AT, World},
};

pub use deck::Deck;
pub use offer::TodaysChoice;
pub use side_effects::SideEffects;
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

/// All that a player can know. The order of the deck and the rolls to come are not in it.
#[derive(Clone, Copy)]
pub struct VisibleState {
    pub survivor: Survivor,
    pub deck: Deck,
}

#[derive(Clone)]
pub struct Campaign {
    pub state: VisibleState,
    pub background: usize,
    last_card: Option<usize>,
    cards_played: Set,
    /// The things that the survivor has had on any morning.
    things_had: Set,
    /// The cards stacked on top of the deck for practice. The last is drawn first.
    stacked: Vec<usize>,
    draws: Chance,
    rolls: Chance,
}

/// What happened on one day, by cause.
#[derive(Clone, Copy)]
pub struct Report {
    pub before: VisibleState,
    pub card: usize,
    pub pick: Pick,
    pub is_lucky: bool,
    pub change: Stats,
    pub night: Night,
    pub things_after: Set,
}

impl VisibleState {
    /// Applies a choice, but not the night after it, and returns the change to the stats.
    pub fn choose(&mut self, offer: &TodaysChoice, is_lucky: bool) -> Stats {
        let does = &offer.choice.branch(is_lucky).does;
        let change = offer.change(is_lucky);
        self.survivor.apply(does, change);
        self.deck.follow(does, &self.survivor);
        change
    }
}

impl Campaign {
    pub fn begin(content: &'static Content, background: usize, level: usize, seed: u64) -> Self {
        Self {
            state: VisibleState {
                survivor: Survivor::new(content, &content.backgrounds[background], level),
                deck: Deck::new(content),
            },
            background,
            last_card: None,
            cards_played: Set::default(),
            things_had: Set::default(),
            stacked: Vec::new(),
            draws: Chance::new(seed, DRAWS),
            rolls: Chance::new(seed, ROLLS),
        }
    }

    /// Stacks the deck for practice, so that these cards are drawn first, in order.
    pub fn with_top_cards(self, mut cards: Vec<usize>) -> Self {
        cards.reverse();
        Self { stacked: cards, ..self }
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

    /// The first closing story that fits the run. Every ending has a story without conditions.
    pub fn tale(&self, ending: Ending) -> &'static Tale {
        let content = self.content();
        let fits = |tale: &&Tale| {
            tale.ending == ending
                && tale.on.as_ref().is_none_or(|card| Some(card.place(&content.cards)) == self.last_card)
                && self.state.survivor.unmet_need(&tale.needs).is_none()
        };
        content.tales.iter().find(fits).unwrap_or(&content.tales[0])
    }
}

impl World for Campaign {
    type Card = usize;
    type Report = Report;

    const CAN_SKIP: bool = true;

    fn draw(&mut self) -> usize {
        let VisibleState { survivor, deck } = &mut self.state;
        // A stacked card must not replace the last day's card, which ends the run.
        let card = match self.stacked.pop() {
            Some(card) if survivor.day < DAYS => card,
            _ => deck.next(survivor, &mut self.draws),
        };
        deck.take(card);
        card
    }

    fn is_open(&self, card: usize, pick: Pick) -> bool {
        TodaysChoice::new(&self.state.survivor, card, pick).unmet_need.is_none()
    }

    fn play_day(&mut self, card: usize, pick: Pick) -> Report {
        let before = self.state;
        let offer = TodaysChoice::new(&before.survivor, card, pick);
        let is_lucky = offer.roll(&mut self.rolls);
        let change = self.state.choose(&offer, is_lucky);
        self.last_card = Some(card);
        self.cards_played.put(card, true);
        self.things_had = self.things_had.with(before.survivor.things());
        let night = self.state.survivor.sleep();
        Report { before, card, pick, is_lucky, change, night, things_after: self.state.survivor.things() }
    }

    fn ending(&self) -> Option<Ending> {
        self.state.survivor.ending
    }

    fn division(&self) -> Vec<String> {
        ladder::division(self.state.survivor.level)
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
        GOALS.map(|goal| (goal, self.content().goal)).into()
    }
}
