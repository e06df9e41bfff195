//! What each pick does, and which stop follows it.

use super::{
    Ending, Expedition, Report, Stop,
    body::Side,
    events::{FightEvent, Recorder, hp_lost},
    fight::Fight,
    foe::Foe,
    hero::Item,
    map::Spot,
    offers::Offer,
};
use crate::games::raid::expedition::content::{Choice, Enemy, Prize, Rank, Room};

const DRAFT: usize = 3;
/// The number of skills that a shop sells, and also the number of relics.
const SHOP_STOCK: usize = 2;

impl Expedition {
    /// The offer must be open.
    pub(super) fn pick(&mut self, offer: Offer) {
        if offer.item().is_some_and(|item| !self.hero.in_the_way_of(item).is_empty()) {
            self.wanted = Some(offer);
            return;
        }
        let wanted = self.wanted.take();
        self.reports.push(Report::Picked(offer));
        match offer {
            Offer::Use(slot, _) => self.use_skill(slot),
            Offer::Go(spot) => self.enter(spot),
            Offer::Choose(choice) => self.choose(choice),
            Offer::Take(_) | Offer::Buy(..) | Offer::Hone(_) => self.acquire(offer, None),
            Offer::Drop(dropped) => {
                self.reports.extend(wanted.map(Report::Picked));
                self.acquire(wanted.unwrap_or(offer), Some(dropped));
            }
            Offer::Skip => {
                self.hero.add_gold(self.content.skip_gold);
                self.move_on();
            }
            Offer::Leave => self.move_on(),
            Offer::Back => {}
        }
    }

    fn acquire(&mut self, offer: Offer, dropped: Option<Item>) {
        let Some(item) = offer.item() else { return };
        self.hero.take(item, dropped);
        if !matches!(item, Item::Salve(_)) {
            self.journal.meet(item.id());
        }
        if let (Offer::Buy(_, price), Stop::Shop(items)) = (offer, &mut self.stop) {
            self.hero.add_gold(-price);
            items.retain(|other| *other != item);
        } else {
            self.move_on();
        }
    }

    fn choose(&mut self, choice: &'static Choice) {
        let luck = choice.odds.map(|odds| self.rng.is_lucky(odds));
        let consequence = if luck == Some(false) { &choice.otherwise } else { &choice.then };
        self.hero.apply(consequence);
        self.reports.push(Report::Chose(choice, consequence, luck));
        if !consequence.omen.is_empty() {
            self.omens.push(&consequence.omen);
        }
        self.prizes.extend(consequence.prize);
        self.move_on();
    }

    fn move_on(&mut self) {
        if self.map.here().is_some_and(|spot| self.map.room(spot) == Room::Boss) {
            self.begin_the_next_act();
        }
        self.stop = match self.prizes.pop() {
            None => Stop::Fork,
            Some(Prize::Skill) => Stop::Draft(self.rng.skills(DRAFT, &self.hero, self.map.act)),
            Some(Prize::Relic) => Stop::Draft(self.rng.relics(DRAFT, &self.hero)),
            Some(Prize::Hone) => Stop::Grindstone,
            Some(Prize::Elite) => return self.meet(Rank::Elite),
        };
    }

    fn enter(&mut self, spot: Spot) {
        self.map.trail.push(spot);
        self.journal.rooms += 1;
        self.reports.push(Report::Entered(spot.floor, self.map.room(spot)));
        match self.map.room(spot) {
            Room::Fight => self.meet(Rank::Common),
            Room::Elite => self.meet(Rank::Elite),
            Room::Boss => self.face(self.map.boss),
            Room::Rest => self.stop = Stop::Event(&self.content.rest),
            Room::Event => {
                let event = self.rng.event(&self.journal.met);
                self.journal.meet(&event.id);
                self.stop = Stop::Event(event);
            }
            Room::Shop => {
                let skills = self.rng.skills_for_sale(SHOP_STOCK, &self.hero, self.map.act);
                let relics = self.rng.relics(SHOP_STOCK, &self.hero);
                self.stop = Stop::Shop([skills, relics, vec![Item::Salve(self.content.salve_hp)]].concat());
            }
        }
    }

    fn meet(&mut self, rank: Rank) {
        let enemy = self.rng.enemy(self.map.act, rank, &self.journal.met);
        self.face(enemy);
    }

    fn face(&mut self, enemy: &'static Enemy) {
        self.is_unhurt = true;
        let mut recorder = Recorder::new(|bound| self.rng.rolls.below(bound));
        let mut fight = Fight::begin(self.hero, Foe::new(enemy, self.levels), &mut recorder);
        for omen in self.omens.drain(..) {
            fight.apply_omen(omen, &mut recorder);
        }
        let events = recorder.events;
        self.follow(fight, fight, events);
    }

    fn use_skill(&mut self, slot: usize) {
        let Some(&before) = self.fight() else { return };
        let mut after = before;
        let mut recorder = Recorder::new(|bound| self.rng.rolls.below(bound));
        after.use_skill(slot, &mut recorder);
        let events = recorder.events;
        if after.turn > before.turn || after.is_over() {
            self.journal.turns += 1;
        }
        self.follow(before, after, events);
    }

    fn follow(&mut self, before: Fight, after: Fight, events: Vec<FightEvent>) {
        self.is_unhurt &= hp_lost(&events, Side::Hero) == 0;
        self.reports.push(Report::Fought(Box::new(before), events));
        self.journal.meet(after.foe.id());
        self.hero = after.hero;
        self.last_foe = Some(after.foe);
        if after.is_lost() {
            self.stop = Stop::Over(Ending::Defeat);
        } else if after.is_over() {
            self.loot(after.foe);
        } else {
            self.stop = Stop::Fight(Box::new(after));
        }
    }

    fn loot(&mut self, foe: Foe) {
        let spoils = &self.content.spoils[foe.enemy.rank as usize];
        self.journal.felled.push(foe.enemy);
        if self.is_unhurt {
            self.journal.unhurt += 1;
        }
        self.hero.recover();
        let is_the_last = foe.enemy.rank == Rank::Boss && self.map.act + 1 == self.content.acts.len();
        let gold = self.hero.add_gold(if is_the_last { 0 } else { spoils.gold });
        self.reports.push(Report::Felled(foe, gold));
        self.prizes.extend(spoils.prizes.iter().rev());
        self.stop = if is_the_last { Stop::Over(Ending::Victory) } else { Stop::Felled };
    }

    fn begin_the_next_act(&mut self) {
        let scars: i32 = self.levels.iter().map(|level| level.scars).sum();
        let healed = self.hero.body.add_hp(self.hero.body.lost_hp() * (100 - scars) / 100);
        self.map = self.rng.map(self.map.act + 1);
        self.reports.push(Report::Arrived(self.map.act, healed));
    }
}
