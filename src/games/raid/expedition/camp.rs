//! The camp between runs: the classes, the levels and the collection, from the newest content.

use ratatui::text::{Line, Span};

use super::{
    art,
    content::{Class, newest},
    rules::{CLASS, ENEMIES, EVENTS, Foe, Hero, HonedSkill, Item, RELICS, SKILLS},
    words::{self, effects::Describer, listed, offers::Wording, pages, say},
};
use crate::{
    core::content::Entry,
    interface::{Album, Ladder, Role},
    ui::{Ink, Look, t},
};

pub const LADDER: Ladder =
    Ladder { role_option: CLASS, role_label: t!("Class", "직업"), roles, describe_level, albums };

fn roles(look: &Look) -> Vec<Role> {
    let role = |class: &'static Class| {
        let skill = |honed: HonedSkill| {
            let wording = Wording::of_item(Item::Skill(honed), look);
            Line::from(format!("{}: {}", wording.name, wording.in_full(look)))
        };
        let gift = look.span(Ink::Accent, Describer::yours(look).trigger(&class.gift));
        let mut about = vec![look.span(Ink::Dim, say(&class.about, look)).into(), gift.into()];
        about.extend(Hero::new(newest(), class, 1, 0).skills().map(skill));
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
    let ranks = listed(level.ranks.iter().map(|rank| look.say(words::rank(*rank)).into()));
    let all = [
        (level.hp, t!("{1}: {0}% more HP", "{1}: HP {0}% 증가")),
        (level.power, t!("{1}: {0}% stronger", "{1}: 위력 {0}% 증가")),
        (level.prices, t!("Shops ask {0}% more", "상점 가격 {0}% 인상")),
        (level.scars, t!("{0}% of wounds outlast an act", "막이 끝나도 잃은 HP의 {0}%가 남음")),
    ];
    let all = all.into_iter().filter(|(percent, _)| *percent > 0);
    all.map(|(percent, text)| look.span(Ink::Bad, look.fill(text, &[&percent, &ranks]) + "  ")).collect()
}

fn albums(look: &Look) -> Vec<Album> {
    let content = newest();
    let item = |item: Item| (item.id(), pages::item(item, look));
    let enemies = content.enemies.iter().flat_map(|enemy| pages::phases(Foe::new(enemy, &[]), look));
    let skills = content.skills.iter().map(|skill| Item::Skill(HonedSkill { skill, times: 0 }));
    let events = content.events.iter().map(|event| (event.id(), pages::event(event, look)));
    vec![
        Album { id: ENEMIES, title: t!("Bestiary", "몬스터"), pages: enemies.collect() },
        Album { id: SKILLS, title: words::SKILLS, pages: skills.map(item).collect() },
        Album { id: RELICS, title: words::RELICS, pages: content.relics.iter().map(Item::Relic).map(item).collect() },
        Album { id: EVENTS, title: t!("Events", "사건"), pages: events.collect() },
    ]
}
