//! What the screen says about bosses, moves and endings.

use super::controls;
use crate::{
    games::raid::rules::{
        Action, Ending, Fight, Hero, Intent, Raid, Refusal, Reply, Reward, Skill, Species, Turn,
        fight::{MAGIC_COST, MP_GAIN, POTION_HP},
    },
    ui::{Ink, Look, Text, format, t},
};

/// A strike whose maximum damage is at least this is announced as heavy.
const HEAVY_BLOW: u32 = 30;

pub const TAKE_A_REWARD: Text = t!("Take a reward", "보상 선택");

pub fn species(species: Species) -> Text {
    match species {
        Species::Demon => t!("Horned Tyrant", "뿔 달린 폭군"),
        Species::Slime => t!("Bog Slime", "늪 슬라임"),
        Species::Crab => t!("Iron Crab", "무쇠 게"),
        Species::Wraith => t!("Pale Wraith", "창백한 망령"),
        Species::Golem => t!("Gate Golem", "관문 골렘"),
        Species::Dragon => t!("Ash Dragon", "잿빛 용"),
    }
}

pub fn intent(game: &Raid, look: &Look) -> (String, Ink) {
    if game.fight.boss.hp == 0 {
        let next = game.next_boss().map(|boss| {
            look.fill(
                t!("You rest: all MP, half your HP.\nAhead: {0}", "휴식: MP 전부, HP 절반 회복\n다음 상대: {0}"),
                &[&look.say(species(boss.species))],
            )
        });
        return (next.unwrap_or_default(), Ink::Good);
    }
    let strike = t!("Next: strikes for {0} to {1}", "다음: 공격, 피해 {0}~{1}");
    let (text, first, second, ink) = match game.fight.boss.intent() {
        Intent::Strike(least, most) if most < HEAVY_BLOW => (strike, least, most, Ink::Warn),
        Intent::Strike(least, most) => {
            (t!("Next: a HEAVY blow, {0} to {1}!", "다음: 강타! 피해 {0}~{1}"), least, most, Ink::Bad)
        }
        Intent::Gather => (t!("Next: gathers its strength", "다음: 힘을 모읍니다"), 0, 0, Ink::Good),
        Intent::Shell(counter) => (
            t!("Shell up: a physical attack bounces back for {0}", "껍질: 물리 공격을 튕겨 내고 피해 {0}"),
            counter,
            0,
            Ink::Magic,
        ),
        Intent::Ward(counter) => {
            (t!("Ward up: magic bounces back for {0}", "결계: 마법을 튕겨 내고 피해 {0}"), counter, 0, Ink::Magic)
        }
        Intent::Drain(mp) => {
            (t!("Next: drains {0} MP unless you guard", "다음: 방어하지 않으면 MP {0} 흡수"), mp, 0, Ink::Magic)
        }
        Intent::Mend(hp) => {
            (t!("Next: mends {0} HP unless magic hits", "다음: 마법을 안 맞으면 HP {0} 재생"), hp, 0, Ink::Magic)
        }
    };
    (look.fill(text, &[&first, &second]), ink)
}

fn action_name(action: Action) -> Text {
    match action {
        Action::Use(Skill::Physical) => t!("Physical", "물리"),
        Action::Use(Skill::Magic) => t!("Magic", "마법"),
        Action::Use(Skill::Guard) => t!("Guard", "방어"),
        Action::Use(Skill::Potion) => t!("Potion", "물약"),
        Action::Take(Reward::Blade) => t!("Keen blade", "예리한 검"),
        Action::Take(Reward::Tome) => t!("Old tome", "낡은 마법서"),
        Action::Take(Reward::Feast) => t!("Feast", "푸짐한 만찬"),
    }
}

/// An action's name, and what it does.
pub fn offer(action: Action, hero: Hero, look: &Look) -> (&'static str, String) {
    let (effect, first, second) = match action {
        Action::Use(Skill::Physical) => (t!("{0} damage, +{1} MP", "피해 {0}, MP +{1}"), hero.physical, MP_GAIN),
        Action::Use(Skill::Magic) => (t!("{0} damage, -{1} MP", "피해 {0}, MP -{1}"), hero.magic, MAGIC_COST),
        Action::Use(Skill::Guard) => (t!("blocks 75%, +{0} MP", "피해 75% 막음, MP +{0}"), MP_GAIN, 0),
        Action::Use(Skill::Potion) if hero.hp == hero.max_hp => (t!("HP is full", "HP가 가득 참"), 0, 0),
        Action::Use(Skill::Potion) => (t!("+{0} HP", "HP {0} 회복"), POTION_HP.min(hero.max_hp - hero.hp), 0),
        Action::Take(Reward::Blade) => (t!("+{0} physical damage", "물리 피해 +{0}"), Reward::BLADE_DAMAGE, 0),
        Action::Take(Reward::Tome) => (t!("+{0} magic damage", "마법 피해 +{0}"), Reward::TOME_DAMAGE, 0),
        Action::Take(Reward::Feast) => {
            (t!("+{0} maximum HP, and a potion", "최대 HP +{0}, 물약 하나"), Reward::FEAST_HP, 0)
        }
    };
    (look.say(action_name(action)), look.fill(effect, &[&first, &second]))
}

pub fn blow(turn: &Turn, look: &Look) -> String {
    let name = look.say(action_name(Action::Use(turn.skill)));
    match turn.skill {
        Skill::Physical | Skill::Magic => look.fill(t!("{0}: {1} damage", "{0}: 피해 {1}"), &[&name, &turn.dealt]),
        Skill::Guard | Skill::Potion => name.into(),
    }
}

pub fn reply(reply: Reply, look: &Look) -> String {
    let (text, first, second) = match reply {
        Reply::Fell => (t!("Falls", "쓰러짐"), 0, 0),
        Reply::Struck { roll: 0, .. } => (t!("Misses: 0 damage", "빗나감: 피해 0"), 0, 0),
        Reply::Struck { roll, taken } if roll == taken => (t!("Strikes: {0} damage", "공격: 피해 {0}"), taken, 0),
        Reply::Struck { roll, taken } => (t!("Strikes: {1}, cut to {0}", "공격: 피해 {0}(원래 {1})"), taken, roll),
        Reply::Countered(taken) => (t!("Counters: {0} damage", "반격: 피해 {0}"), taken, 0),
        Reply::Drained(mp) => (t!("Drains {0} MP", "MP {0} 흡수"), mp, 0),
        Reply::Mended(hp) => (t!("Mends {0} HP", "HP {0} 재생"), hp, 0),
        Reply::Waited => (t!("Does no harm", "피해 없음"), 0, 0),
    };
    look.fill(text, &[&first, &second])
}

pub fn refusal(refusal: Refusal, game: &Raid, look: &Look) -> String {
    let offer = |(action, key)| format!("{} ({})", look.key(key), look.say(action_name(action)));
    let offers: Vec<String> =
        game.offers().into_iter().zip(controls::offer_keys(game).iter().copied()).map(offer).collect();
    match refusal {
        Refusal::LowMp => look.fill(
            t!("Magic needs {0} MP. Use {1} to gain some.", "마법에는 MP {0}이 필요합니다. {1}로 MP를 모으세요."),
            &[&MAGIC_COST, &offers[0]],
        ),
        Refusal::NoPotion => {
            look.say(t!("No potion is left. Attack or guard.", "물약이 없습니다. 공격하거나 방어하세요.")).into()
        }
        Refusal::NotOpen | Refusal::Over => {
            look.fill(t!("Press one of {0}.", "{0} 중에서 고르세요."), &[&offers.join(", ")])
        }
    }
}

/// Describes both sides' moves in a turn.
pub fn exchange(turn: &Turn, look: &Look) -> String {
    let answer = match turn.reply {
        Reply::Fell => look.say(t!("Boss falls", "보스가 쓰러졌습니다")).into(),
        other => look.fill(t!("Boss {0}", "보스의 {0}"), &[&reply(other, look).to_lowercase()]),
    };
    format!("{}. {answer}.", blow(turn, look))
}

/// Describes both sides' state after a turn.
pub fn aftermath(turn: &Turn, look: &Look) -> String {
    let (hero, boss) = (turn.after.hero, turn.after.boss);
    look.fill(
        t!("Boss HP {0}, your HP {1}, MP {2}.", "보스 HP {0}, 내 HP {1}, MP {2}."),
        &[&boss.hp, &hero.hp, &hero.mp],
    )
}

pub fn story(game: &Raid, look: &Look) -> String {
    let text = match game.ending() {
        Some(Ending::Victory) => t!("{0} felled the {1} in {2} turns.", "{0}, {2}턴 만에 {1} 토벌!"),
        _ => t!("{0} falls on turn {2}. The {1} laughs.", "{0}, {2}턴 만에 쓰러졌습니다. {1}의 웃음소리가 울립니다."),
    };
    look.fill(text, &[&game.name, &look.say(species(game.fight.boss.species)), &game.turns()])
}

pub fn praise(game: &Raid, look: &Look) -> Option<String> {
    let Fight { hero, boss } = game.fight;
    if game.ending() == Some(Ending::Victory) {
        let percent = (100 * hero.hp).div_ceil(hero.max_hp);
        return Some(look.fill(t!("You kept {0}% of your HP.", "HP를 {0}% 남기고 이겼습니다."), &[&percent]));
    }
    let percent = 100 * (boss.max_hp - boss.hp) / boss.max_hp;
    if percent == 0 {
        return None;
    }
    Some(look.fill(t!("You took {0}% of this boss's HP.", "이 보스의 HP를 {0}% 깎았습니다."), &[&percent]))
}

/// The chance of winning after an action, where it can be worked out.
pub fn odds(game: &Raid, action: Action, look: &Look) -> Option<String> {
    let Action::Use(skill) = action else { return None };
    if game.ending().is_some() {
        return None;
    }
    let odds = game.odds_after(skill)?;
    Some(look.fill(t!("wins {0}", "승률 {0}"), &[&format::percent(odds)]))
}
