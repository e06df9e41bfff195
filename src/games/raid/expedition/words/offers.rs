//! Offers in words.

use super::{effects, effects::Describer, item_name, listed, room, say, span_of};
use crate::{
    games::raid::expedition::{
        content::{Choice, Rank, Room, Skill},
        rules::{ClosedReason, Expedition, Forecast, Item, Offer, Refusal, Spot, Stop},
    },
    ui::{Look, Text, t},
};

pub struct Wording {
    pub name: String,
    /// Set if the offer is a skill, whose MP and wait are shown too.
    pub skill: Option<&'static Skill>,
    pub text: String,
}

impl Wording {
    fn plain(name: &str, text: String) -> Self {
        Self { name: name.into(), skill: None, text }
    }

    pub fn of_item(item: Item, look: &Look) -> Self {
        let (skill, text) = match item {
            Item::Skill(honed) => (Some(honed.skill), effects::skill(honed, look)),
            Item::Relic(relic) => (None, Describer::yours(look).trigger(&relic.gift)),
            Item::Salve(hp) => (None, format!("HP +{hp}")),
        };
        Self { name: item_name(item, look), skill, text }
    }

    pub fn of(offer: Offer, game: &Expedition, look: &Look) -> Self {
        match offer {
            Offer::Use(_, honed) | Offer::Hone(honed) => Self::of_item(Item::Skill(honed), look),
            Offer::Take(item) | Offer::Buy(item, _) | Offer::Drop(item) => Self::of_item(item, look),
            Offer::Go(spot) => Self::plain(look.say(room(game.map.room(spot)).0), way(spot, game, look)),
            Offer::Choose(choice) => Self::plain(say(&choice.label, look), outcomes(choice, look)),
            Offer::Skip => {
                let gold = look.fill(effects::GOLD, &[&format!("{:+}", game.content.skip_gold)]);
                Self::plain(look.say(t!("Take none", "받지 않기")), gold)
            }
            Offer::Leave => Self::plain(look.say(t!("Move on", "계속 가기")), String::new()),
            Offer::Back => {
                Self::plain(look.say(t!("Back", "돌아가기")), look.say(t!("Drop nothing", "버리지 않음")).into())
            }
        }
    }

    /// The description with a skill's MP and wait appended, for places that have no columns for them.
    pub fn in_full(&self, look: &Look) -> String {
        let Some(skill) = self.skill else { return self.text.clone() };
        let wait = match skill.wait {
            _ if skill.once => Some(look.say(t!("once a fight", "전투당 1회")).into()),
            0 => None,
            turns => Some(look.fill(t!("wait {0}", "대기 {0}턴"), &[&turns])),
        };
        format!("{} ({})", self.text, listed([format!("MP {:+}", skill.mp)].into_iter().chain(wait)))
    }
}

pub fn outcomes(choice: &Choice, look: &Look) -> String {
    let consequence = |(chance, consequence)| match chance {
        100 => effects::consequence(consequence, look),
        _ => format!("{chance}%: {}", effects::consequence(consequence, look)),
    };
    choice.consequences().map(consequence).collect::<Vec<String>>().join(" / ")
}

fn way(spot: Spot, game: &Expedition, look: &Look) -> String {
    let spoils = |rank: Rank| {
        let spoils = &game.content.spoils[rank as usize];
        let prizes = spoils.prizes.iter().map(|prize| look.say(effects::prize(*prize)).into());
        let all = listed([look.fill(effects::GOLD, &[&format!("{:+}", spoils.gold)])].into_iter().chain(prizes));
        look.fill(t!("For a win: {0}", "이기면 {0}"), &[&all])
    };
    match game.map.room(spot) {
        Room::Fight => spoils(Rank::Common),
        Room::Elite => spoils(Rank::Elite),
        Room::Boss => say(&game.map.boss.name, look).into(),
        Room::Rest => {
            game.content.rest.choices.iter().map(|choice| outcomes(choice, look)).collect::<Vec<String>>().join(" / ")
        }
        Room::Shop => look.say(t!("Skills, relics and a salve, for gold", "골드로 기술, 유물, 연고를 삽니다")).into(),
        Room::Event => look.say(t!("A bargain or a gamble, never fatal", "거래나 도박. 죽지는 않습니다")).into(),
    }
}

/// The rooms that a room leads to.
pub fn beyond(spot: Spot, game: &Expedition, look: &Look) -> Option<String> {
    let rooms = listed(game.map.ways(Some(spot)).map(|way| look.say(room(game.map.room(way)).0).into()));
    if rooms.is_empty() { None } else { Some(look.fill(t!("then {0}", "다음: {0}"), &[&rooms])) }
}

/// The heading above the offers.
pub fn question(game: &Expedition) -> Text {
    match game.stop {
        _ if game.wanted.is_some() => t!("Drop one", "버릴 것 선택"),
        Stop::Fork => t!("Where next?", "어디로 갈까요?"),
        Stop::Fight(_) => t!("Your move", "내 차례"),
        Stop::Felled => t!("It falls", "쓰러뜨렸습니다"),
        Stop::Draft(_) => t!("Take one", "하나 선택"),
        Stop::Shop(_) => t!("For sale", "파는 물건"),
        Stop::Grindstone => t!("Hone one", "연마할 기술"),
        Stop::Event(_) | Stop::Over(_) => t!("What do you do?", "어떻게 할까요?"),
    }
}

pub fn price(gold: i32, look: &Look) -> String {
    look.fill(t!("{0} gold", "{0} 골드"), &[&gold])
}

/// Why an offer is closed, in few enough words for a table column.
pub fn closed_reason(reason: ClosedReason, look: &Look) -> String {
    let (text, value) = match reason {
        ClosedReason::Mp(mp) => (t!("needs {0} MP", "MP {0} 필요"), mp),
        ClosedReason::Turns(turns) => (t!("ready in {0}", "{0}턴 뒤 가능"), turns.into()),
        ClosedReason::Spent => (t!("used", "사용함"), 0),
        ClosedReason::Silenced => (t!("silenced", "침묵 중"), 0),
        ClosedReason::Gold(gold) => (t!("needs {0} gold", "{0} 골드 필요"), gold),
        ClosedReason::Hp(hp) => (t!("needs {0} HP", "HP {0} 필요"), hp + 1),
        ClosedReason::MaxMp(mp) => (t!("needs {0} max MP", "최대 MP {0} 필요"), mp),
        ClosedReason::FirstSkill => (t!("always kept", "버릴 수 없음"), 0),
        ClosedReason::NothingToHone => (t!("all are honed", "모두 연마함"), 0),
    };
    look.fill(text, &[&value])
}

pub fn forecast(forecast: Forecast, look: &Look) -> String {
    let text = match forecast {
        Forecast { kills: true, .. } => t!("Deals {0} and wins; you take {1}.", "피해 {0} 주고 승리, 받는 피해 {1}."),
        Forecast { is_fatal: true, .. } => t!("Deals {0}, and you die.", "주는 피해 {0}. 죽습니다."),
        Forecast { may_be_fatal: true, .. } => {
            t!("Deals {0}; you take {1}, and may die.", "주는 피해 {0}, 받는 피해 {1}. 죽을 수 있습니다.")
        }
        Forecast { still_to_take: Some(_), .. } => {
            t!("Deals {0}; you would still take {2}.", "주는 피해 {0}, 이대로면 받을 피해 {2}.")
        }
        _ => t!("Deals {0}; you take {1}.", "주는 피해 {0}, 받는 피해 {1}."),
    };
    look.fill(
        text,
        &[&forecast.dealt, &span_of(forecast.taken, look), &span_of(forecast.still_to_take.unwrap_or_default(), look)],
    )
}

/// `keys` lists the keys of the open offers.
pub fn refusal(refusal: Refusal, keys: &str, look: &Look) -> String {
    match refusal {
        Refusal::Closed(reason) => look.fill(
            t!("Not now: {0}. Pick {1}.", "지금은 안 됩니다({0}). {1} 중에서 고르세요."),
            &[&closed_reason(reason, look), &keys],
        ),
        Refusal::NotOpen | Refusal::Over => look.fill(t!("Pick {0}.", "{0} 중에서 고르세요."), &[&keys]),
    }
}
