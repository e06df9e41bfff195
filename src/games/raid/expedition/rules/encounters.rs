//! A fight as part of a run: who is met, what the journal keeps of it, and its spoils.

use super::{
    Ending, Expedition, Report, Stop,
    body::Fighter,
    events::{FightEvent, Recorder, hp_lost},
    fight::{Fight, MOST_FOES},
    foe::Foe,
    hero::Item,
    plays::{Aim, Play},
};
use crate::games::raid::expedition::content::{Enemy, Rank, Twist};

impl Expedition {
    /// The leader, its companions, and any escort that the level adds.
    pub fn group_of(&self, leader: &'static Enemy) -> Vec<Foe> {
        let levels = self.hero.levels();
        let has_an_escort = levels.iter().any(|level| level.escort && level.ranks.contains(&leader.rank));
        let escort = if has_an_escort { self.content.acts[leader.act - 1].escort.as_ref() } else { None };
        let mut group = vec![leader];
        for companion in leader.companions.iter().chain(escort).map(|link| self.content.enemy(link)) {
            if group.len() < MOST_FOES && !group.contains(&companion) {
                group.push(companion);
            }
        }
        group.into_iter().map(|enemy| Foe::new(enemy, levels)).collect()
    }

    pub(super) fn meet(&mut self, rank: Rank) {
        let enemy = self.rng.enemy(self.map.act, rank, &self.journal.met);
        self.face(enemy);
    }

    pub(super) fn face(&mut self, leader: &'static Enemy) {
        self.is_unhurt = true;
        let mut group = self.group_of(leader);
        self.rng.arrange(&mut group);
        let mut recorder = Recorder::new(|bound| self.rng.rolls.below(bound));
        let mut fight = Fight::begin(self.hero, leader, &group, &mut recorder);
        for omen in self.omens.drain(..) {
            fight.apply_omen(omen, &mut recorder);
        }
        let events = recorder.events;
        self.follow(fight, fight, events);
    }

    pub(super) fn play(&mut self, play: Play, aim: Aim) {
        let Some(&before) = self.fight() else { return };
        let mut after = before;
        let mut recorder = Recorder::new(|bound| self.rng.rolls.below(bound));
        after.play(play, aim, &mut recorder);
        let events = recorder.events;
        if after.turn > before.turn || after.is_over() {
            self.journal.turns += 1;
        }
        self.journal.note_a_play(play, &after, &events);
        self.follow(before, after, events);
    }

    fn follow(&mut self, before: Fight, after: Fight, events: Vec<FightEvent>) {
        self.is_unhurt &= hp_lost(&events, Fighter::Hero) == 0;
        self.reports.push(Report::Fought(Box::new(before), events));
        for foe in after.foes() {
            self.journal.meet(foe.id());
        }
        self.hero = after.hero;
        self.last_fight = Some(Box::new(after));
        if after.is_lost() {
            self.stop = Stop::Over(Ending::Defeat);
        } else if after.is_over() {
            self.loot(&after);
        } else {
            self.stop = Stop::Fight(Box::new(after));
        }
    }

    fn loot(&mut self, fight: &Fight) {
        let leader = fight.leader;
        let spoils = &self.content.spoils[leader.rank as usize];
        self.journal.felled.push(leader);
        if self.is_unhurt {
            self.journal.unhurt += 1;
        }
        self.hero.recover();
        if self.hero.has(Twist::PotionsReturn) {
            self.hero.potions = fight.potions;
        }
        if leader.rank == Rank::Boss && self.map.act + 1 == self.content.acts.len() {
            self.stop = Stop::Over(Ending::Victory);
            return;
        }
        let gold = self.hero.add_gold(self.gold_for(leader.rank));
        self.reports.push(Report::Won(gold));
        if let Some(found @ Item::Potion(potion)) = self.rng.dropped_potion(&self.hero)
            && self.hero.in_the_way_of(found).is_empty()
        {
            self.hero.take(found, None);
            self.journal.meet(found.id());
            self.reports.push(Report::Found(potion));
        }
        self.prizes.extend(spoils.prizes.iter().rev());
        if self.content.spoils_at_once { self.move_on() } else { self.stop = Stop::Felled }
    }

    /// The gold for winning a fight of this rank.
    pub fn gold_for(&self, rank: Rank) -> i32 {
        if self.hero.has(Twist::NoGold) { 0 } else { self.content.spoils[rank as usize].gold }
    }
}
