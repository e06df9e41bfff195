//! Describes the hero's location and what the enemies are about to do.

use strum::VariantArray;

use super::{effects::Describer, item_name, listed, offers::Wording, say, statuses};
use crate::{
    games::raid::expedition::{
        content::{Cue, Effect, Rarity, Status},
        rules::{Expedition, Fight, Foe, Item, Offer, Stop, fight::FATIGUE_A_TURN, hero::POWER_A_HONING},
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
        let wording = Wording::of_item(item, Some(&game.hero), look);
        let prose = format!("{}: {}.", wording.name, wording.in_full(look));
        let picture = if matches!(item, Item::Relic(_)) { "treasure" } else { "spoils" };
        return place(picture, t!("No room for it", "자리가 없습니다"), prose);
    }
    match &game.stop {
        Stop::Event(event) => {
            Some(Location { picture: &event.id, title: say(&event.name, look), prose: say(&event.scene, look).into() })
        }
        Stop::Draft(items) => match items.first()? {
            Item::Relic(relic) if relic.rarity == Rarity::Boss => {
                let prose = t!(
                    "Each changes a rule and has a price, but takes no relic's slot.",
                    "저마다 규칙을 바꾸고 대가를 요구하지만, 유물 자리는 차지하지 않습니다."
                );
                place("treasure", t!("A boss relic", "보스 유물"), look.say(prose).into())
            }
            Item::Relic(_) => place("treasure", t!("A relic", "유물"), String::new()),
            Item::Potion(_) => place("witch", t!("A potion", "물약"), String::new()),
            Item::Skill(_) | Item::Salve(_) => place("spoils", t!("The spoils", "전리품"), String::new()),
        },
        Stop::Felled => place("spoils", t!("The spoils", "전리품"), String::new()),
        Stop::Shop { .. } => place("shop", t!("The pedlar", "행상인"), String::new()),
        Stop::Grindstone => {
            let prose = t!(
                "Each honing adds {0}% of a skill's first figures, and leaves its cost and its turns. Below are the skills as they would be.",
                "연마할 때마다 기술의 수치가 처음의 {0}%만큼 오릅니다. 비용과 턴 수는 그대로입니다. 아래는 연마한 뒤의 모습입니다."
            );
            place("anvil", t!("The grindstone", "연마대"), look.fill(prose, &[&POWER_A_HONING]))
        }
        Stop::Fork | Stop::Fight(_) | Stop::Over(_) => None,
    }
}

/// The statuses that an offer mentions.
pub fn statuses_of(offer: Offer) -> Vec<Status> {
    match offer {
        Offer::Play(play, _) => statuses::named_in(play.effects()),
        Offer::Drop(item) => statuses::named_in(item.effects()),
        Offer::Choose(choice) => statuses::named_in(
            choice.consequences().flat_map(|(_, result)| result.omen.iter().chain(&result.boss_omen)),
        ),
        other => statuses::named_in(other.item().map_or(&[][..], Item::effects)),
    }
}

/// The statuses that the offers mention or, in a fight, those that are active or announced.
pub fn relevant_statuses(game: &Expedition) -> Vec<Status> {
    let named: Vec<Status> = match game.fight() {
        Some(fight) => {
            let foes = || fight.standing().map(|place| fight.foe(place));
            let announced = statuses::named_in(foes().flat_map(|foe| foe.intent.does.iter().chain(foe.intent.then)));
            let bodies = foes().map(|foe| &foe.body).chain([&fight.hero.body]);
            bodies.flat_map(|body| body.statuses()).map(|(status, _)| status).chain(announced).collect()
        }
        None => game.wanted.into_iter().chain(game.offers()).flat_map(statuses_of).collect(),
    };
    Status::VARIANTS.iter().copied().filter(|status| named.contains(status)).collect()
}

pub fn progress(game: &Expedition, look: &Look) -> String {
    let map = &game.map;
    look.fill(
        t!("Act {0}, room {1}/{2}", "{0}막, 방 {1}/{2}"),
        &[&(map.act + 1), &map.trail.len(), &(map.floors() + 1)],
    )
}

/// What events have queued for the next fight and for the boss.
pub fn omens(game: &Expedition, look: &Look) -> Vec<String> {
    let sentence = |text: Text, omens: &[&[Effect]]| {
        let words = listed(omens.iter().map(|omen| Describer::yours(look).omen(omen)));
        if omens.is_empty() { None } else { Some(look.fill(text, &[&words])) }
    };
    let next = sentence(t!("Next fight: {0}.", "다음 전투: {0}."), &game.omens);
    next.into_iter().chain(sentence(t!("Boss fight: {0}.", "보스전: {0}."), &game.boss_omens)).collect()
}

/// An enemy's announced move and any that must follow it, as they would land if the hero did nothing.
pub fn coming_moves(fight: &Fight, place: usize, look: &Look) -> (String, Option<String>) {
    let foe = fight.foe(place);
    let describer = Describer::its(foe.power, look);
    let then =
        if foe.intent.then.is_empty() { None } else { Some(describer.move_after_next(&fight.move_after_next(place))) };
    (describer.next_move(&fight.next_move(place)), then)
}

/// The lines that announce an enemy's next moves.
pub fn intent(fight: &Fight, place: usize, look: &Look) -> Vec<(String, Ink)> {
    let foe = fight.foe(place);
    if foe.body.has(Status::Stun) {
        return vec![(look.say(t!("Stunned: no move", "기절: 행동 없음")).into(), Ink::Good)];
    }
    let (next, then) = coming_moves(fight, place, look);
    match then {
        None if foe.intent.does.is_empty() => vec![(look.say(t!("No move", "행동 없음")).into(), Ink::Good)],
        Some(then) if foe.intent.does.is_empty() => {
            vec![(look.fill(t!("Winds up for {0}", "힘을 모아 다음 턴에 {0}"), &[&then]), Ink::Warn)]
        }
        _ => {
            let ink = if foe.intent.is_an_attack() { Ink::Bad } else { Ink::Warn };
            let then = then.map(|then| (look.fill(t!("Then: {0}", "그다음: {0}"), &[&then]), Ink::Warn));
            [(next, ink)].into_iter().chain(then).collect()
        }
    }
}

pub fn fatigue_warning(fight: &Fight, look: &Look) -> Option<String> {
    if fight.turn + FATIGUE_NOTICE <= fight.last_fresh_turn() {
        return None;
    }
    let text = t!(
        "Fatigue after turn {0}: HP -{1}, and {1} more each turn.",
        "{0}턴 뒤부터 피로: HP -{1}, 턴마다 {1}씩 증가."
    );
    Some(look.fill(text, &[&fight.last_fresh_turn(), &FATIGUE_A_TURN]))
}

/// What an enemy does besides its announced move, the most urgent first.
pub fn behaviours(foe: &Foe, look: &Look) -> Vec<String> {
    let describer = Describer::its(foe.power, look);
    let traits = foe.traits().filter(|trigger| trigger.on != Cue::Start).map(|trigger| describer.trigger(trigger));
    let phase = foe.coming_phase().map(|second| {
        let when = if foe.body.hp <= foe.phase_hp() {
            t!("About to change: {1}", "곧 변신: {1}")
        } else {
            t!("Changes at {0} HP: {1}", "HP {0} 이하에서 변신: {1}")
        };
        look.fill(when, &[&foe.phase_hp(), &describer.effects(&second.does)])
    });
    let reactions = foe.moves().iter().filter(|one| one.condition.is_some()).map(|one| describer.enemy_move(one));
    traits.chain(phase).chain(reactions).collect()
}

pub fn names(items: impl Iterator<Item = Item>, look: &Look) -> String {
    listed(items.map(|item| item_name(item, look)))
}
