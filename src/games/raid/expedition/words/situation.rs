//! Describes the hero's location and what the enemy is about to do.

use strum::VariantArray;

use super::{effects::Describer, item_name, listed, offers::Wording, say, statuses};
use crate::{
    games::raid::expedition::{
        content::{Cue, Effect, Status},
        rules::{
            Expedition, Fight, Foe, Hero, HonedSkill, Item, Offer, Stop,
            fight::{FATIGUE_A_TURN, LAST_FRESH_TURN},
            hero::POWER_A_HONING,
        },
    },
    ui::{Ink, Look, Text, t},
};

/// Fatigue is announced this many turns before it begins.
const FATIGUE_NOTICE: u32 = 4;

/// The picture and text of a stop outside a fight.
pub struct Location {
    /// A picture's id.
    pub picture: &'static str,
    pub title: &'static str,
    pub prose: String,
}

pub fn place(game: &Expedition, look: &Look) -> Option<Location> {
    let place =
        |picture: &'static str, title: Text, prose: String| Some(Location { picture, title: look.say(title), prose });
    if let Some(item) = game.wanted.and_then(Offer::item) {
        let wording = Wording::of_item(item, look);
        let prose = format!("{}: {}.", wording.name, wording.in_full(look));
        return place(picture_of(item), t!("No room for it", "자리가 없습니다"), prose);
    }
    match &game.stop {
        Stop::Event(event) => {
            Some(Location { picture: &event.id, title: say(&event.name, look), prose: say(&event.scene, look).into() })
        }
        Stop::Draft(items) if matches!(items.first(), Some(Item::Relic(_))) => {
            place("treasure", t!("A relic", "유물"), String::new())
        }
        Stop::Draft(items) => place("spoils", t!("A skill", "기술"), remarks(items, &game.hero, look)),
        Stop::Shop(items) => place("shop", t!("The pedlar", "행상인"), remarks(items, &game.hero, look)),
        Stop::Grindstone => {
            let prose = t!(
                "Each honing adds {0}% to a skill's figures, but not to its cost or its turns. Below are the skills as they would be.",
                "연마할 때마다 기술의 수치가 {0}% 오릅니다. 비용과 턴 수는 그대로입니다. 아래는 연마한 뒤의 모습입니다."
            );
            place("anvil", t!("The grindstone", "연마대"), look.fill(prose, &[&POWER_A_HONING]))
        }
        Stop::Fork | Stop::Fight(_) | Stop::Felled | Stop::Over(_) => None,
    }
}

/// Notes on offered skills that cost more than the hero's max MP or upgrade a held skill.
fn remarks(items: &[Item], hero: &Hero, look: &Look) -> String {
    let remark = |item: &Item| {
        let Item::Skill(HonedSkill { skill, .. }) = item else { return None };
        let text = match hero.holding(skill) {
            _ if hero.max_mp < -skill.mp => t!("{0} costs more MP than you can hold.", "{0}: 최대 MP가 모자랍니다."),
            Some(_) => t!("{0} hones the one that you have.", "{0}: 가진 기술을 연마합니다."),
            None => return None,
        };
        Some(look.fill(text, &[&item_name(*item, look)]))
    };
    items.iter().filter_map(remark).collect::<Vec<String>>().join(" ")
}

fn picture_of(item: Item) -> &'static str {
    if matches!(item, Item::Relic(_)) { "treasure" } else { "spoils" }
}

/// The statuses that the offers mention or, in a fight, those that are active or announced.
pub fn relevant_statuses(game: &Expedition) -> Vec<Status> {
    if let Some(Fight { hero, foe, .. }) = game.fight() {
        let announced = statuses::named_in(foe.intent.does.iter().chain(foe.intent.then));
        let is_its = |status: &Status| announced.contains(status) || foe.body.has(*status);
        let mut all: Vec<Status> =
            Status::VARIANTS.iter().copied().filter(|status| is_its(status) || hero.body.has(*status)).collect();
        // The hero's statuses come last: the player knows them, and there may be room for only one or two.
        all.sort_by_key(|status| (!announced.contains(status), !is_its(status)));
        return all;
    }
    let offers = game.wanted.map_or_else(|| game.offers(), |wanted| vec![wanted]);
    let effects = offers.into_iter().flat_map(|offer| match offer {
        Offer::Choose(choice) => choice.consequences().flat_map(|(_, consequence)| &consequence.omen).collect(),
        other => other.item().map_or(&[][..], Item::effects).iter().collect::<Vec<&Effect>>(),
    });
    statuses::named_in(effects)
}

pub fn progress(game: &Expedition, look: &Look) -> String {
    let map = &game.map;
    look.fill(
        t!("Act {0}, room {1}/{2}", "{0}막, 방 {1}/{2}"),
        &[&(map.act + 1), &map.trail.len(), &(map.floors() + 1)],
    )
}

pub fn omens(game: &Expedition, look: &Look) -> Option<String> {
    let omens = listed(game.omens.iter().map(|omen| Describer::yours(look).effects(omen)));
    if omens.is_empty() { None } else { Some(look.fill(t!("Next fight: {0}.", "다음 전투: {0}."), &[&omens])) }
}

/// The announced move and any that must follow it, as they would land if the hero did nothing.
pub fn coming_moves(fight: &Fight, look: &Look) -> (String, Option<String>) {
    let Foe { intent, power, .. } = fight.foe;
    let landed = |effects: &[Effect], fight: Fight| {
        Describer { landing_in: Some(&fight), ..Describer::its(power, look) }.effects(effects)
    };
    let then = if intent.then.is_empty() { None } else { Some(landed(intent.then, fight.as_it_moves_again())) };
    (landed(intent.does, fight.as_it_moves()), then)
}

/// The lines that announce the enemy's next moves and warn of fatigue.
pub fn intent(fight: &Fight, look: &Look) -> Vec<(String, Ink)> {
    let foe = &fight.foe;
    let (next, then) = coming_moves(fight, look);
    let mut lines = Vec::new();
    if foe.body.has(Status::Stun) {
        lines.push((look.say(t!("Next: stunned, loses its move", "다음: 기절해서 행동하지 못함")).into(), Ink::Good));
    } else {
        let ink = if foe.intent.is_an_attack() { Ink::Bad } else { Ink::Warn };
        lines.push((look.fill(t!("Next: {0}", "다음: {0}"), &[&next]), ink));
        if let Some(then) = then {
            lines.push((look.fill(t!("Then: {0}", "그다음: {0}"), &[&then]), Ink::Warn));
        }
    }
    if fight.turn + FATIGUE_NOTICE > LAST_FRESH_TURN {
        let text =
            t!("After turn {0}: HP -{1}, and {1} more each turn", "{0}턴 뒤부터 피로: HP -{1}, 턴마다 {1}씩 증가");
        lines.push((look.fill(text, &[&LAST_FRESH_TURN, &FATIGUE_A_TURN]), Ink::Bad));
    }
    lines
}

/// The enemy's traits, except those that act only at the start of the fight.
fn traits(fight: &Fight, look: &Look) -> Vec<String> {
    let traits = fight.foe.enemy.traits.iter().filter(|trigger| trigger.on != Cue::Start);
    traits.map(|trigger| Describer::its(fight.foe.power, look).trigger(trigger)).collect()
}

/// What the enemy does besides its announced move, the most urgent first.
pub fn behaviours(fight: &Fight, look: &Look) -> Vec<String> {
    let foe = &fight.foe;
    let describer = Describer::its(fight.foe.power, look);
    let phase = foe.second_phase_hp().zip(foe.enemy.second.as_ref()).map(|(hp, second)| {
        let when = if foe.body.hp <= hp {
            t!("Second phase after that: {1}", "그 뒤 2페이즈: {1}")
        } else {
            t!("Second phase at {0} HP: {1}", "HP {0} 이하에서 2페이즈: {1}")
        };
        look.fill(when, &[&hp, &describer.effects(&second.does)])
    });
    let reactions = foe.moves().iter().filter(|one| one.condition.is_some()).map(|one| describer.enemy_move(one));
    traits(fight, look).into_iter().chain(phase).chain(reactions).collect()
}

pub fn names(items: impl Iterator<Item = Item>, look: &Look) -> String {
    listed(items.map(|item| item_name(item, look)))
}
