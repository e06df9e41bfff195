//! The pages that describe content entries, during a run or in the collection.

use ratatui::{style::Stylize, text::Line};

use super::{
    effects::Describer,
    offers::{self, Wording},
    rank, say, statuses,
};
use crate::{
    games::raid::expedition::{
        art,
        content::{Class, Effect, Event, Status, Verb},
        rules::{Foe, Item},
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

pub fn item(item: Item, look: &Look) -> Page {
    let wording = Wording::of_item(item, look);
    let mut body: Vec<Line> = vec![wording.name.clone().bold().into(), wording.in_full(look).into(), Line::default()];
    if let Some(skill) = wording.skill {
        let is_not_a_hit = skill.does.iter().any(|effect| effect.verb == Verb::Damage);
        let notes = [
            (skill.is_a_blow(), t!("A blow: it hits physically.", "타격: 물리 공격을 하는 기술입니다.")),
            (skill.is_a_spell(), t!("A spell: it costs MP.", "주문: MP를 쓰는 기술입니다.")),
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
        Some(second) => {
            look.fill(t!("At half HP: {0}", "HP 절반에서: {0}"), &[&describer.effects(&second.does)]).into()
        }
        None => dim(say(&enemy.about, look), look),
    });
    body.extend(enemy.traits.iter().map(|trigger| describer.trigger(trigger).into()));
    body.extend(foe.moves().iter().map(|one| format!("- {}", describer.enemy_move(one)).into()));
    Page { label: say(foe.name(), look).into(), picture: Some(art::picture(foe.id())), body }
}

/// A page for each of the enemy's phases, with the phase's id.
pub fn phases(foe: Foe, look: &Look) -> impl Iterator<Item = (&'static str, Page)> {
    let phases = [false, true].map(|is_in_second_phase| Foe { is_in_second_phase, ..foe });
    let count = if foe.enemy.second.is_some() { 2 } else { 1 };
    phases.into_iter().take(count).map(|foe| (foe.id(), enemy(&foe, look)))
}

pub fn event(event: &'static Event, look: &Look) -> Page {
    let choices = event
        .choices
        .iter()
        .map(|choice| format!("{}: {}", say(&choice.label, look), offers::outcomes(choice, look)).into());
    let body = [dim(say(&event.scene, look), look)].into_iter().chain(choices).collect();
    Page { label: say(&event.name, look).into(), picture: Some(art::picture(&event.id)), body }
}
