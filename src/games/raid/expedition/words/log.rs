//! A turn of a fight in words: one sentence for each fighter that did something.

use super::{grammar, say, statuses};
use crate::{
    games::raid::expedition::{
        content::Status,
        rules::{Cause, Change, Fight, FightEvent, Fighter},
    },
    ui::{Lang, Look, Text, t},
};

/// One thing that a fighter did, to everybody whom it did that to.
struct Deed {
    /// The cause, if the sentence names it.
    cause: Option<Cause>,
    change: Change,
    subjects: Vec<Fighter>,
}

impl Deed {
    fn is_a_gain(&self) -> bool {
        matches!(self.change, Change::Status(_, 1..))
    }

    fn shares_a_clause_with(&self, next: &Self) -> bool {
        self.is_a_gain() && next.is_a_gain() && self.subjects == next.subjects
    }
}

struct Teller<'a> {
    /// The fight as it was before the events.
    fight: &'a Fight,
    actor: Fighter,
    look: &'a Look,
}

pub fn sentences(fight: &Fight, events: &[FightEvent], look: &Look) -> Vec<String> {
    let fighters = [Fighter::Hero].into_iter().chain((0..fight.foes().len()).map(Fighter::Foe));
    fighters.filter_map(|actor| sentence(actor, fight, events, look)).collect()
}

pub fn sentence(actor: Fighter, fight: &Fight, events: &[FightEvent], look: &Look) -> Option<String> {
    Teller { fight, actor, look }.sentence(events)
}

/// The hero's second life belongs in the hero's sentence, whoever dealt the blow.
fn actor_of(event: &FightEvent) -> Fighter {
    if matches!(event.change, Change::Rose(_)) && event.subject == Fighter::Hero { Fighter::Hero } else { event.actor }
}

/// The sum of two changes of one kind.
pub fn added(one: Change, other: Change) -> Option<Change> {
    match (one, other) {
        (Change::Hurt { lost, shielded }, Change::Hurt { lost: more, shielded: more_shielded }) => {
            Some(Change::Hurt { lost: lost + more, shielded: shielded + more_shielded })
        }
        (Change::Status(status, by), Change::Status(same, more)) if status == same && (by > 0) == (more > 0) => {
            Some(Change::Status(status, by + more))
        }
        (Change::Healed(hp), Change::Healed(more)) => Some(Change::Healed(hp + more)),
        (Change::Mp(mp), Change::Mp(more)) if (mp > 0) == (more > 0) => Some(Change::Mp(mp + more)),
        (Change::Foiled(status), Change::Foiled(same)) if status == same => Some(one),
        _ => None,
    }
}

/// Adds up what an actor did to each subject, and then joins the subjects to whom it did the same.
fn deeds(events: &[FightEvent], actor: Fighter) -> Vec<Deed> {
    let mut sums: Vec<Deed> = Vec::new();
    for event in events.iter().filter(|event| actor_of(event) == actor) {
        let is_named = event.change == Change::Used || matches!(event.cause, Cause::Status(_) | Cause::Fatigue);
        let cause = is_named.then_some(event.cause);
        let mut alike = sums.iter_mut().filter(|deed| deed.cause == cause && deed.subjects == [event.subject]);
        match alike.find_map(|deed| Some((added(deed.change, event.change)?, deed))) {
            Some((sum, deed)) => deed.change = sum,
            None => sums.push(Deed { cause, change: event.change, subjects: vec![event.subject] }),
        }
    }
    let is_another_foe = |deed: &Deed| deed.subjects[0] != actor && deed.subjects[0] != Fighter::Hero;
    let mut joined: Vec<Deed> = Vec::new();
    for deed in sums {
        let is_the_same = |known: &&mut Deed| {
            (known.cause, known.change) == (deed.cause, deed.change) && is_another_foe(known) && is_another_foe(&deed)
        };
        match joined.iter_mut().find(is_the_same) {
            Some(known) => known.subjects.extend(deed.subjects),
            None => joined.push(deed),
        }
    }
    joined
}

impl Teller<'_> {
    fn sentence(&self, events: &[FightEvent]) -> Option<String> {
        let look = self.look;
        let deeds = deeds(events, self.actor);
        let clause =
            |deeds: &[Deed]| if deeds[0].is_a_gain() { Some(self.gains(deeds)) } else { self.clause(&deeds[0]) };
        let clauses: Vec<String> = deeds.chunk_by(Deed::shares_a_clause_with).filter_map(clause).collect();
        if clauses.is_empty() {
            return None;
        }
        let subject = match self.actor {
            Fighter::Hero => look.say(t!("You", "나는")).into(),
            Fighter::Foe(place) => grammar::topic(say(self.fight.foe(place).name(), look), look),
        };
        Some(format!("{subject} {}", grammar::clauses(&clauses, look)))
    }

    /// The names of the enemies that a deed was done to.
    fn whom(&self, deed: &Deed) -> String {
        if deed.subjects.len() > 1 && deed.subjects.len() == self.fight.standing().count() {
            return self.look.say(t!("all", "모두")).into();
        }
        let name = |subject: &Fighter| match subject {
            Fighter::Foe(place) => Some(say(self.fight.foe(*place).name(), self.look)),
            Fighter::Hero => None,
        };
        grammar::names(&deed.subjects.iter().filter_map(name).collect::<Vec<&str>>(), self.look)
    }

    fn clause(&self, deed: &Deed) -> Option<String> {
        let look = self.look;
        let is_own = deed.subjects[0] == self.actor;
        let (text, value) = match deed.change {
            Change::TurnEnded => return None,
            Change::Used => return self.used(deed.cause?),
            Change::Hurt { lost, shielded } => return Some(self.hurt(deed, lost, shielded)),
            Change::Status(status, _) => {
                let text = if is_own { t!("shed {0}", "{0} 털어 냈") } else { t!("removed {0}", "{0} 없앴") };
                return Some(look.fill(text, &[&grammar::object(statuses::name(status, look), look)]));
            }
            Change::Transformed => return self.transformed(),
            Change::Foiled(Status::Dodge) => (t!("missed", "빗맞혔"), 0),
            Change::Foiled(Status::Alert) => (t!("failed to stun", "기절시키지 못했"), 0),
            Change::Foiled(Status::Shell) => (t!("hit only a Shell", "껍질에 막혔"), 0),
            Change::Foiled(_) => (t!("hit only a Ward", "결계에 막혔"), 0),
            Change::Healed(hp) if is_own => (t!("healed {0} HP", "HP를 {0} 회복했"), hp),
            Change::Healed(hp) => (t!("healed {1} by {0}", "{1}의 HP를 {0} 채웠"), hp),
            Change::Rose(hp) if is_own => (t!("rose again with {0} HP", "HP를 {0} 얻어 되살아났"), hp),
            Change::Rose(_) => (t!("raised {1}", "{1}에게 새 숨을 넣었"), 0),
            Change::Mp(mp) if is_own && mp > 0 => (t!("gained {0} MP", "MP를 {0} 얻었"), mp),
            Change::Mp(mp) if is_own => (t!("spent {0} more MP", "MP를 {0} 더 썼"), -mp),
            Change::Mp(mp) if mp > 0 => (t!("gave you {0} MP", "나에게 MP를 {0} 주었"), mp),
            Change::Mp(mp) => (t!("cost you {0} MP", "내 MP를 {0} 깎았"), -mp),
            Change::Hastened(_) => (t!("shortened your waits", "기술 대기를 줄였"), 0),
            Change::Gold(gold) if gold > 0 => (t!("took {0} gold", "골드를 {0} 얻었"), gold),
            Change::Gold(gold) => (t!("stole {0} gold", "골드를 {0} 훔쳤"), -gold),
            Change::MaxHp(hp) => (t!("gained {0} max HP", "최대 HP를 {0} 얻었"), hp),
            Change::MaxMp(mp) => (t!("gained {0} max MP", "최대 MP를 {0} 얻었"), mp),
            Change::Waited if self.is_winding_up() => (t!("wound up", "힘을 모았"), 0),
            Change::Waited => (t!("did nothing", "아무것도 하지 못했"), 0),
            Change::Stunned => (t!("lost its move", "기절해서 쉬었"), 0),
            Change::Interrupted => (t!("lost its attack", "공격이 끊겼"), 0),
            Change::Fell => (t!("fell", "쓰러졌"), 0),
        };
        Some(look.fill(text, &[&value, &self.whom(deed)]))
    }

    fn is_winding_up(&self) -> bool {
        matches!(self.actor, Fighter::Foe(place) if !self.fight.foe(place).intent.then.is_empty())
    }

    fn used(&self, cause: Cause) -> Option<String> {
        let name = match cause {
            Cause::Skill(honed) => &honed.skill.name,
            Cause::Potion(potion) => &potion.name,
            _ => return None,
        };
        Some(self.look.fill(t!("used {0}", "{0} 썼"), &[&grammar::object(say(name, self.look), self.look)]))
    }

    fn transformed(&self) -> Option<String> {
        let Fighter::Foe(place) = self.actor else { return None };
        let name = say(&self.fight.foe(place).coming_phase()?.name, self.look);
        Some(self.look.fill(t!("became {0}", "{0} 되었"), &[&grammar::subject(name, self.look)]))
    }

    fn hurt(&self, deed: &Deed, lost: i32, shielded: i32) -> String {
        let look = self.look;
        let subject = deed.subjects[0];
        let source = match deed.cause {
            Some(Cause::Status(status)) => statuses::name(status, look),
            _ => look.say(t!("fatigue", "피로")),
        };
        let text: Text = match (deed.cause, subject) {
            (Some(_), _) if subject == self.actor => t!("lost {0} HP to {2}", "{2} 때문에 HP를 {0} 잃었"),
            (None, _) if subject == self.actor => t!("paid {0} HP", "HP를 {0} 바쳤"),
            (Some(_), Fighter::Hero) => t!("pricked you for {0}{3}", "가시로 나에게 피해를 {0}{3} 주었"),
            (Some(_), Fighter::Foe(_)) => t!("returned {0}{3} with Thorns", "가시로 피해를 {0}{3} 돌려주었"),
            (None, Fighter::Hero) if lost == 0 && shielded > 0 => t!("was blocked", "방어막에 막혔"),
            (None, Fighter::Hero) => t!("hit you for {0}{3}", "나에게 피해를 {0}{3} 주었"),
            (None, _) if self.fight.standing().count() > 1 => t!("dealt {0}{3} to {1}", "{1}에게 피해를 {0}{3} 주었"),
            (None, _) => t!("dealt {0} damage{3}", "피해를 {0}{3} 주었"),
        };
        let blocked =
            if shielded > 0 { look.fill(t!(" ({0} blocked)", "({0} 막힘)"), &[&shielded]) } else { String::new() };
        look.fill(text, &[&lost, &self.whom(deed), &source, &blocked])
    }

    /// One clause for all the statuses that the same subjects got.
    fn gains(&self, deeds: &[Deed]) -> String {
        let look = self.look;
        let gain = |deed: &Deed| match deed.change {
            Change::Status(status, by) if look.lang == Lang::Ko => {
                Some(format!("{} {by}", statuses::name(status, look)))
            }
            Change::Status(status, by) => Some(format!("{by} {}", statuses::name(status, look))),
            _ => None,
        };
        let gains: Vec<String> = deeds.iter().filter_map(gain).collect();
        let gains = grammar::names(&gains.iter().map(String::as_str).collect::<Vec<&str>>(), look);
        let is_harmful = matches!(deeds[0].change, Change::Status(status, _) if status.is_harmful());
        let text = match deeds[0].subjects[0] {
            subject if subject == self.actor && is_harmful => t!("got {0}", "{0} 받았"),
            subject if subject == self.actor => t!("gained {0}", "{0} 얻었"),
            Fighter::Hero => t!("gave you {0}", "나에게 {0} 걸었"),
            Fighter::Foe(_) if self.fight.standing().count() > 1 => t!("gave {1} {0}", "{1}에게 {0} 걸었"),
            Fighter::Foe(_) => t!("gave it {0}", "{0} 걸었"),
        };
        look.fill(text, &[&grammar::object(&gains, look), &self.whom(&deeds[0])])
    }
}
