//! What each pick outside a fight does, and which stop follows it.

use super::{Expedition, Report, Stop, hero::Item, map::Spot, offers::Offer};
use crate::games::raid::expedition::content::{Choice, Prize, Rank, Room, Twist};

const DRAFT: usize = 3;
/// How many skills a shop sells, and also how many relics and how many potions.
const SHOP_STOCK: usize = 2;

impl Expedition {
    /// The offer must be open.
    pub(super) fn pick(&mut self, offer: Offer) {
        if offer.item().is_some_and(|item| !self.hero.in_the_way_of(item).is_empty()) {
            self.wanted = Some(offer);
            return;
        }
        let wanted = self.wanted.take();
        let before_honing = self.before_honing.take();
        self.reports.push(Report::Picked(offer));
        match offer {
            Offer::Play(play, aim) => self.play(play, aim),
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
            Offer::Back => {
                if let Some(before) = before_honing {
                    (self.hero, self.stop) = *before;
                }
            }
        }
    }

    fn acquire(&mut self, offer: Offer, dropped: Option<Item>) {
        let Some(item) = offer.item() else { return };
        self.hero.take(item, dropped);
        if !matches!(item, Item::Salve(_)) {
            self.journal.meet(item.id());
        }
        if let (Offer::Buy(_, price), Stop::Shop { sold, .. }) = (offer, &mut self.stop) {
            self.hero.add_gold(-price);
            sold.push(item);
        } else {
            self.move_on();
        }
    }

    fn choose(&mut self, choice: &'static Choice) {
        let luck = choice.odds.map(|odds| self.rng.is_lucky(odds));
        let consequence = if luck == Some(false) { &choice.otherwise } else { &choice.then };
        if luck.is_none() && consequence.prize == Some(Prize::Hone) {
            self.before_honing = Some(Box::new((self.hero, self.stop.clone())));
        }
        let gains = self.hero.apply(consequence);
        self.reports.push(Report::Chose { choice, consequence, gains, luck });
        if !consequence.omen.is_empty() {
            self.omens.push(&consequence.omen);
        }
        if !consequence.boss_omen.is_empty() {
            self.boss_omens.push(&consequence.boss_omen);
        }
        self.prizes.extend(consequence.prize);
        self.move_on();
    }

    pub(super) fn move_on(&mut self) {
        if self.map.here().is_some_and(|spot| self.map.room(spot) == Room::Boss) {
            self.begin_the_next_act();
        }
        match self.prizes.pop() {
            None => self.stop = Stop::Fork,
            Some(Prize::Hone) => self.stop = Stop::Grindstone,
            Some(Prize::Elite) => self.meet(Rank::Elite),
            Some(prize) => {
                let items = self.draft(prize);
                // A long run can use up the relics, and then the prize is the gold for taking none.
                if items.is_empty() { self.pick(Offer::Skip) } else { self.stop = Stop::Draft(items) }
            }
        }
    }

    fn draft(&mut self, prize: Prize) -> Vec<Item> {
        let hero = &self.hero;
        let act = self.map.act;
        let count = DRAFT - usize::from(hero.has(Twist::NarrowDrafts));
        match prize {
            Prize::Skill => self.rng.skills(count, hero, act, self.content.rare_odds[act]),
            Prize::RareSkill => self.rng.skills(count, hero, act, 100),
            Prize::Relic => self.rng.relics(count, hero, act),
            Prize::BossRelic => self.rng.boss_relics(count, hero),
            Prize::Potion => self.rng.potions(count, hero),
            Prize::Hone | Prize::Elite => Vec::new(),
        }
    }

    fn enter(&mut self, spot: Spot) {
        let room = self.map.room(spot);
        let act = self.map.act;
        self.map.trail.push(spot);
        self.journal.rooms += 1;
        self.last_fight = None;
        self.reports.push(Report::Entered(spot.floor, room));
        match room {
            Room::Fight => self.meet(Rank::Common),
            Room::Elite => self.meet(Rank::Elite),
            Room::Boss => {
                self.omens.append(&mut self.boss_omens);
                self.face(self.map.boss);
            }
            Room::Rest => self.stop = Stop::Event(&self.content.rest),
            Room::Event | Room::Armoury | Room::Seal => {
                let event = self.rng.event(act, room, &self.journal.met);
                self.journal.meet(&event.id);
                self.stop = Stop::Event(event);
            }
            Room::Shop => {
                let stock = [
                    self.rng.skills_for_sale(SHOP_STOCK, &self.hero, act),
                    self.rng.relics(SHOP_STOCK, &self.hero, act),
                    self.rng.potions(SHOP_STOCK, &self.hero),
                    vec![Item::Salve(self.content.salve_hp)],
                ];
                self.stop = Stop::Shop { stock: stock.concat(), sold: Vec::new() };
            }
        }
    }

    fn begin_the_next_act(&mut self) {
        let scars: i32 = self.hero.levels().iter().map(|level| level.scars).sum();
        let healed = self.hero.body.add_hp(self.hero.body.lost_hp() * (100 - scars) / 100);
        self.hero.has_risen = false;
        self.map = self.rng.map(self.map.act + 1);
        self.reports.push(Report::Arrived(self.map.act, healed));
    }
}
