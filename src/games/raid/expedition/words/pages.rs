//! The pages that describe content entries, during a run or in the collection.

use ratatui::{style::Stylize, text::Line};

use super::{
    effects::Describer,
    item_kind,
    offers::{self, Wording},
    rank, say, statuses,
};
use crate::{
    games::raid::expedition::{
        art,
        content::{Class, Effect, Event, Status, Verb},
        rules::{Foe, Hero, Item},
    },
    interface::Page,
    ui::{Ink, Look, t},
};

fn dim(prose: impl Into<String>, look: &Look) -> Line<'static> {
    look.span(Ink::Dim, prose.into()).into()
}

fn glossary(effects: &[Effect], look: &Look) -> Vec<Line<'static>> {
    statuses::named_in(effects).into_iter().map(|status| dim(statuses::explained(status, look), look)).collect()
}

pub fn status(status: Status, look: &Look) -> Page {
    let kind = if Status::BOONS.contains(&status) {
        Some(t!("A boon.", "강화 효과입니다."))
    } else if Status::AILMENTS.contains(&status) {
        Some(t!("An ailment.", "상태 이상입니다."))
    } else {
        None
    };
    let body = [statuses::explained(status, look).into()].into_iter().chain(kind.map(|kind| dim(look.say(kind), look)));
    Page { label: statuses::name(status, look).into(), picture: None, body: body.collect() }
}

/// With a hero, the figures are those that the item has for that hero.
pub fn item(item: Item, hero: Option<&Hero>, look: &Look) -> Page {
    let wording = Wording::of_item(item, hero, look);
    let (kind, ink) = item_kind(item);
    let title = Line::from(vec![wording.name.clone().bold(), look.span(ink, format!(" ({})", look.say(kind)))]);
    let mut body: Vec<Line> = vec![title, wording.in_full(look).into(), Line::default()];
    if let Item::Skill(honed) = item {
        let skill = honed.skill;
        let is_not_a_hit = skill.does.iter().any(|effect| effect.verb == Verb::Damage);
        let notes = [
            (skill.is_a_blow(), t!("A blow: it hits physically.", "타격: 물리 공격을 하는 기술입니다.")),
            (skill.is_a_spell(), t!("A spell: Silence stops it.", "주문: 침묵 중에는 쓸 수 없습니다.")),
            (skill.quick, t!("Quick: the turn stays yours.", "즉시: 쓰고 나서도 내 차례입니다.")),
            (
                is_not_a_hit,
                t!("Damage is no hit: only a shield changes it.", "피해는 공격이 아니어서 방어막으로만 줄어듭니다."),
            ),
        ];
        body.extend(notes.into_iter().filter(|(holds, _)| *holds).map(|(_, note)| dim(look.say(note), look)));
    }
    body.extend(glossary(item.effects(), look));
    Page { label: wording.name.into(), picture: None, body }
}

pub fn gift(class: &'static Class, look: &Look) -> Page {
    let name = say(&class.name, look);
    let lines = [name.bold().into(), Describer::yours(look).trigger(&class.gift).into(), Line::default()];
    Page {
        label: name.into(),
        picture: Some(art::picture(&class.id)),
        body: [lines.into(), glossary(&class.gift.does, look)].concat(),
    }
}

/// The page for the enemy's current phase.
pub fn enemy(foe: &Foe, look: &Look) -> Page {
    let enemy = foe.enemy;
    let describer = Describer::its(foe.power, look);
    let heading = t!("Act {0}, {1}, HP {2}", "{0}막, {1}, HP {2}");
    let mut body = vec![look.fill(heading, &[&enemy.act, &look.say(rank(enemy.rank)), &foe.body.max_hp]).bold().into()];
    body.push(match foe.second_phase() {
        Some(second) => look
            .fill(t!("At {1} HP: {0}", "HP {1}에서: {0}"), &[&describer.effects(&second.does), &foe.phase_hp()])
            .into(),
        None => dim(say(&enemy.about, look), look),
    });
    body.extend(foe.traits().map(|trigger| describer.trigger(trigger).into()));
    body.extend(foe.moves().iter().map(|one| format!("- {}", describer.enemy_move(one)).into()));
    Page { label: say(foe.name(), look).into(), picture: Some(art::picture(foe.id())), body }
}

/// A page for the enemy's phase and for any that is to come, with the phase's id.
pub fn phases(foe: Foe, look: &Look) -> impl Iterator<Item = (&'static str, Page)> {
    let mut second = foe;
    second.is_in_second_phase = true;
    let still_to_come = foe.coming_phase().map(|_| second);
    [foe].into_iter().chain(still_to_come).map(|foe| (foe.id(), enemy(&foe, look)))
}

pub fn event(event: &'static Event, look: &Look) -> Page {
    let choices = event
        .choices
        .iter()
        .map(|choice| format!("{}: {}", say(&choice.label, look), offers::outcomes(choice, None, look)).into());
    let body = [dim(say(&event.scene, look), look)].into_iter().chain(choices).collect();
    Page { label: say(&event.name, look).into(), picture: Some(art::picture(&event.id)), body }
}
