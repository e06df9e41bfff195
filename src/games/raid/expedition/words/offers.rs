//! Offers in words.

use super::{effects, effects::Describer, item_name, listed, room, say, twists};
use crate::{
    games::raid::expedition::{
        content::{Choice, Consequence, Rank, Room, Skill, Twist},
        rules::{ClosedReason, Expedition, Hero, Item, Offer, Play, Refusal, Spot, Stop},
    },
    ui::{Look, Text, t},
};

/// A skill's MP and wait, after any twists.
#[derive(Clone, Copy)]
pub struct Costs {
    pub skill: &'static Skill,
    pub mp: i32,
    pub wait: u8,
}

pub struct Wording {
    pub name: String,
    /// Set if the offer is a skill.
    pub costs: Option<Costs>,
    pub text: String,
    /// A boss relic's price, or what else the player should know before taking the item.
    pub warning: Option<String>,
}

impl Costs {
    pub fn mp_words(self) -> String {
        format!("MP {:+}", self.mp)
    }

    pub fn wait_words(self, look: &Look) -> Option<String> {
        match self.wait {
            _ if self.skill.once => Some(look.say(t!("once", "1회")).into()),
            0 => None,
            turns => Some(look.fill(t!("wait {0}", "대기 {0}"), &[&turns])),
        }
    }
}

impl Wording {
    fn plain(name: &str, text: String) -> Self {
        Self { name: name.into(), costs: None, text, warning: None }
    }

    /// With a hero, the figures are those that the item would have for that hero.
    pub fn of_item(item: Item, hero: Option<&Hero>, look: &Look) -> Self {
        let text = match item {
            Item::Skill(honed) => effects::skill(honed, look),
            Item::Relic(relic) => effects::relic(relic, look),
            Item::Potion(potion) => Describer::yours(look).effects(&potion.does),
            Item::Salve(hp) => effects::healing(hp, hero.map_or(hp, |hero| hp.min(hero.body.lost_hp())), look),
        };
        let mut wording = Self::plain(&item_name(item, look), text);
        match item {
            Item::Skill(honed) => {
                let skill = honed.skill;
                let (mp, wait) =
                    hero.map_or((skill.mp, skill.wait), |hero| (hero.mp_change(skill), hero.wait_of(skill)));
                wording.costs = Some(Costs { skill, mp, wait });
            }
            Item::Relic(relic) => {
                let price = |twist| look.fill(t!("Price: {0}", "대가: {0}"), &[&twists::explained(twist, look)]);
                wording.warning = relic.price.map(price);
            }
            Item::Potion(_) | Item::Salve(_) => {}
        }
        wording
    }

    pub fn of(offer: Offer, game: &Expedition, look: &Look) -> Self {
        let of_item = |item: Item| Self::of_item(item, Some(&game.hero), look);
        match offer {
            Offer::Play(Play::Skill(_, honed), _) | Offer::Hone(honed) => of_item(Item::Skill(honed)),
            Offer::Play(Play::Potion(_, potion), _) => of_item(Item::Potion(potion)),
            Offer::Drop(item) => of_item(item),
            Offer::Take(item) | Offer::Buy(item, _) => {
                let mut wording = of_item(item);
                if game.closed_reason(offer) != Some(ClosedReason::Sold) {
                    wording.warning = wording.warning.or(warning(item, &game.hero).map(|text| look.say(text).into()));
                }
                wording
            }
            Offer::Go(spot) => Self::plain(look.say(room(game.map.room(spot)).0), way(spot, game, look)),
            Offer::Choose(choice) => {
                let hero = if game.closed_reason(offer).is_none() { Some(&game.hero) } else { None };
                Self::plain(say(&choice.label, look), outcomes(choice, hero, look))
            }
            Offer::Skip => {
                let gold = look.fill(effects::GOLD, &[&format!("{:+}", game.content.skip_gold)]);
                Self::plain(look.say(t!("Take none", "받지 않기")), gold)
            }
            Offer::Leave => Self::plain(look.say(t!("Move on", "계속 가기")), String::new()),
            Offer::Back => {
                Self::plain(look.say(t!("Back", "돌아가기")), look.say(t!("Choose again", "다시 고르기")).into())
            }
        }
    }

    /// The description, with its warning.
    pub fn with_warning(&self) -> String {
        match &self.warning {
            Some(warning) => format!("{}. {warning}", self.text),
            None => self.text.clone(),
        }
    }

    /// The description with a skill's MP and wait appended, for places that have no columns for them.
    pub fn in_full(&self, look: &Look) -> String {
        let Some(costs) = self.costs else { return self.with_warning() };
        let kind = costs.skill.is_a_spell().then(|| look.say(t!("spell", "주문")).into());
        let costs = kind.into_iter().chain([costs.mp_words()]).chain(costs.wait_words(look));
        format!("{} ({})", self.with_warning(), listed(costs))
    }
}

/// Says if a skill would be of no use, or would only hone one that the hero has.
fn warning(item: Item, hero: &Hero) -> Option<Text> {
    let Item::Skill(honed) = item else { return None };
    if hero.max_mp < -hero.mp_change(honed.skill) && !hero.has(Twist::BloodMagic) {
        return Some(t!("Over your max MP", "최대 MP 부족"));
    }
    hero.holding(honed.skill).map(|_| t!("Hones yours", "가진 기술 연마"))
}

/// With a hero, the figures are those that the hero would really get.
pub fn outcomes(choice: &Choice, hero: Option<&Hero>, look: &Look) -> String {
    let outcome = |(chance, consequence): (u32, &Consequence)| {
        let gains = hero.copied().map(|mut hero| hero.apply(consequence));
        let words = effects::consequence(consequence, gains, look);
        if chance == 100 { words } else { format!("{chance}%: {words}") }
    };
    choice.consequences().map(outcome).collect::<Vec<String>>().join(" / ")
}

fn way(spot: Spot, game: &Expedition, look: &Look) -> String {
    let spoils = |rank: Rank| {
        let prizes =
            game.content.spoils[rank as usize].prizes.iter().map(|prize| look.say(effects::prize(*prize)).into());
        listed([look.fill(effects::GOLD, &[&format!("{:+}", game.gold_for(rank))])].into_iter().chain(prizes))
    };
    let text = match game.map.room(spot) {
        Room::Fight => return spoils(Rank::Common),
        Room::Elite => return spoils(Rank::Elite),
        Room::Boss => return say(&game.map.boss.name, look).into(),
        Room::Rest => {
            let open =
                game.content.rest.choices.iter().filter(|choice| game.closed_reason(Offer::Choose(choice)).is_none());
            return open.map(|choice| outcomes(choice, Some(&game.hero), look)).collect::<Vec<String>>().join(" / ");
        }
        Room::Shop => t!("Things to buy with gold", "골드로 물건을 삽니다"),
        Room::Event => t!("A bargain or a gamble, never fatal", "거래나 도박. 죽지는 않습니다"),
        Room::Armoury => t!("A honing, a rare skill or a potion", "연마, 희귀 기술, 물약 중 하나"),
        Room::Seal => t!("Break it to weaken the last boss", "부수면 마지막 보스가 약해집니다"),
    };
    look.say(text).into()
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
        Stop::Shop { .. } => t!("For sale", "파는 물건"),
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
        ClosedReason::Spent | ClosedReason::Drunk => (t!("used", "사용함"), 0),
        ClosedReason::Silenced => (t!("silenced", "침묵 중"), 0),
        ClosedReason::Gold(gold) => (t!("needs {0} gold", "{0} 골드 필요"), gold),
        ClosedReason::Hp(hp) => (t!("needs {0} HP", "HP {0} 필요"), hp + 1),
        ClosedReason::MaxMp(mp) => (t!("needs {0} max MP", "최대 MP {0} 필요"), mp),
        ClosedReason::FirstSkill => (t!("always kept", "버릴 수 없음"), 0),
        ClosedReason::NothingToHone => (t!("all are honed", "모두 연마함"), 0),
        ClosedReason::Sold => (t!("sold", "판매 완료"), 0),
        ClosedReason::FullyHoned => (t!("fully honed", "연마 완료"), 0),
        ClosedReason::FullHp => (t!("not needed", "필요 없음"), 0),
        ClosedReason::OneQuick => (t!("one quick a turn", "즉시는 턴마다 하나"), 0),
        ClosedReason::Forbidden => (t!("a relic's price", "유물의 대가"), 0),
    };
    look.fill(text, &[&value])
}

/// `keys` lists the keys of the open offers.
pub fn refusal(refusal: Refusal, keys: &str, look: &Look) -> String {
    match refusal {
        Refusal::Closed(reason) => look.fill(
            t!("Not now: {0}. Pick {1}.", "지금은 안 됩니다({0}). 고를 수 있는 것: {1}"),
            &[&closed_reason(reason, look), &keys],
        ),
        Refusal::NotOpen | Refusal::Over => look.fill(t!("Pick {0}.", "고를 수 있는 것: {0}"), &[&keys]),
    }
}
