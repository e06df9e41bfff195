//! The camp between runs: the classes, the levels and the collection, from the newest content.

use ratatui::text::{Line, Span};

use super::{
    art,
    content::{BASE_POWER, Class, Rank, newest},
    rules::{CLASS, ENEMIES, EVENTS, Foe, Hero, HonedSkill, Item, POTIONS, RELICS, SKILLS},
    words::{self, effects::Describer, listed, offers::Wording, pages, say, twists},
};
use crate::{
    core::content::{Entry, index_of},
    interface::{Album, Ladder, Role},
    ui::{Ink, Look, t},
};

pub const LADDER: Ladder =
    Ladder { role_option: CLASS, role_label: t!("Class", "직업"), roles, describe_level, albums };

/// The starting HP that suits the class with this id, or the first class.
pub fn advised_hp(class: Option<&str>) -> u32 {
    let classes = &newest().classes;
    classes[class.and_then(|id| index_of(classes, id).ok()).unwrap_or(0)].advised_hp
}

fn roles(look: &Look) -> Vec<Role> {
    let role = |class: &'static Class| {
        let skill = |honed: HonedSkill| {
            let wording = Wording::of_item(Item::Skill(honed), None, look);
            Line::from(format!("{}: {}", wording.name, wording.in_full(look)))
        };
        let gift = look.span(Ink::Accent, Describer::yours(look).trigger(&class.gift));
        let builds = listed(class.builds.iter().map(|build| say(&build.name, look).into()));
        let about = look.fill(t!("{0} Builds: {1}.", "{0} 빌드: {1}."), &[&say(&class.about, look), &builds]);
        let mut about = vec![look.span(Ink::Dim, about).into(), gift.into()];
        about.extend(Hero::new(newest(), class, (1, 0), &[]).skills().map(skill));
        Role {
            id: &class.id,
            name: (&class.name).into(),
            picture: art::picture(&class.id),
            about,
            opens_at: class.opens_at,
        }
    };
    newest().classes.iter().map(role).collect()
}

fn describe_level(level: usize, look: &Look) -> Vec<Span<'static>> {
    let level = &newest().levels[level - 1];
    let who = match level.ranks[..] {
        [Rank::Common] => t!("Common foes", "일반 적"),
        [Rank::Elite] => t!("Elites", "정예"),
        [Rank::Boss] => t!("Bosses", "보스"),
        [Rank::Elite, Rank::Boss] => t!("Elites, bosses", "정예와 보스"),
        _ => t!("All foes", "모든 적"),
    };
    let who = look.say(who);
    let figures = [
        (level.hp, t!("{1}: {0}% more HP", "{1}: HP {0}% 증가")),
        (level.power, t!("{1}: {0}% stronger", "{1}: 위력 {0}% 증가")),
        (level.prices, t!("Shops ask {0}% more", "상점 가격 {0}% 인상")),
        (level.scars, t!("{0}% of wounds outlast an act", "막이 끝나도 잃은 HP의 {0}%가 남음")),
    ];
    let mut sentences: Vec<String> = level.twist.iter().map(|twist| twists::explained(*twist, look)).collect();
    if level.escort {
        sentences.push(look.fill(t!("{0} bring an escort", "{0}에게 호위가 붙음"), &[&who]));
    }
    let describer = Describer::its(BASE_POWER, look);
    sentences.extend(level.traits.iter().map(|trigger| format!("{who}. {}", describer.trigger(trigger))));
    let figures = figures.into_iter().filter(|(percent, _)| *percent > 0);
    sentences.extend(figures.map(|(percent, text)| look.fill(text, &[&percent, &who])));
    // A line may break between any two spans, so each word is one.
    (sentences.join(". ") + ". ").split_inclusive(' ').map(|word| look.span(Ink::Bad, word.to_string())).collect()
}

fn albums(look: &Look) -> Vec<Album> {
    let content = newest();
    let item = |item: Item| (item.id(), pages::item(item, None, look));
    let enemies = content.enemies.iter().flat_map(|enemy| pages::phases(Foe::new(enemy, &[]), look));
    let skills = content.skills.iter().map(|skill| Item::Skill(HonedSkill { skill, times: 0 }));
    let events = content.events.iter().map(|event| (event.id(), pages::event(event, look)));
    vec![
        Album { id: ENEMIES, title: t!("Bestiary", "몬스터"), pages: enemies.collect() },
        Album { id: SKILLS, title: words::SKILLS, pages: skills.map(item).collect() },
        Album { id: RELICS, title: words::RELICS, pages: content.relics.iter().map(Item::Relic).map(item).collect() },
        Album {
            id: POTIONS,
            title: words::POTIONS,
            pages: content.potions.iter().map(Item::Potion).map(item).collect(),
        },
        Album { id: EVENTS, title: t!("Events", "사건"), pages: events.collect() },
    ]
}
