//! What each twist does.

use crate::{
    games::raid::expedition::content::Twist,
    ui::{Look, t},
};

pub fn explained(twist: Twist, look: &Look) -> String {
    use Twist::*;
    let text = match twist {
        ShieldStays => t!("Your Shield never halves", "내 방어막이 절반으로 줄지 않음"),
        PoisonGrows => t!("Poison on enemies grows by 1 each turn", "적의 독이 줄지 않고 턴마다 1 늘어남"),
        BurnStays => t!("Burn on enemies never halves", "적의 화상이 절반으로 줄지 않음"),
        ExposedStays => t!("Exposed never wears off enemies", "적의 취약이 저절로 풀리지 않음"),
        BloodMagic => t!("You may pay 1 HP for each {0} MP that you lack", "MP가 모자라면 HP로 대신 냄(MP {0}당 HP 1)"),
        Echo => t!("Your first spell in a fight works twice", "전투의 첫 주문이 두 번 발동"),
        Sweep => t!("Skills for one enemy reach them all", "적 하나를 노리는 기술이 모두에게 닿음"),
        FollowUp => t!(
            "Skill 1 strikes for free after any other skill that ends your turn",
            "다른 기술로 턴을 마치면 1번 기술이 공짜로 뒤따름"
        ),
        NoWaits => t!("Skills have no wait", "기술의 재사용 대기 없음"),
        SecondLife => t!("Once in each act you rise from death with {0}% HP", "막마다 한 번, 죽으면 HP {0}%로 부활"),
        MpShield => t!(
            "Half of the damage past your Shield costs MP instead, {0} for 1",
            "방어막을 넘은 피해의 절반을 1당 MP {0}씩으로 막음"
        ),
        HitsHeal => t!("Skills heal you by {0}% of their damage", "기술로 준 피해의 {0}%만큼 회복"),
        PotionsReturn => t!("Potions come back after each fight", "쓴 물약이 전투가 끝나면 돌아옴"),
        Execute => t!(
            "A skill or potion fells every enemy under {0}% HP",
            "기술이나 물약을 쓰면 HP {0}% 미만인 적이 모두 쓰러짐"
        ),
        SharedBonus => t!("Might and Focus both add to every hit", "힘과 집중이 모든 공격에 함께 더해짐"),
        LongWaits => t!("Every wait is 1 turn longer", "대기가 1턴씩 길어짐"),
        SoftHits => t!("Your hits deal {0}% less", "내 공격 피해 {0}% 감소"),
        HalfMp => t!("Fights begin with half of your MP", "전투를 MP 절반으로 시작"),
        CostlySpells => t!("Spells cost {0}% more", "주문의 MP 비용 {0}% 증가"),
        HalfShields => t!("You gain half as much Shield", "얻는 방어막이 절반"),
        Fragile => t!("Hits on you deal {0}% more", "받는 공격 피해 {0}% 증가"),
        WorseAilments => t!("You get twice as much Poison and Burn", "내가 받는 독과 화상이 두 배"),
        OneQuick => t!("Only one quick skill in a turn", "즉시 기술은 턴마다 하나만"),
        EarlyFatigue => {
            t!("After turn {0} of a fight you lose more HP each turn", "전투가 {0}턴을 넘기면 턴마다 HP를 더 많이 잃음")
        }
        NoGold => t!("Enemies leave no gold", "적이 골드를 남기지 않음"),
        NoSleep => t!("You cannot sleep at a campfire", "모닥불에서 잘 수 없음"),
        NoHoning => t!("You cannot hone", "연마할 수 없음"),
        OnePotion => t!("You keep one potion only", "물약은 하나만 지닐 수 있음"),
        NoPotions => t!("You keep no potions", "물약을 지닐 수 없음"),
        CostlyShops => t!("Shops ask twice as much", "상점 가격 두 배"),
        NarrowDrafts => t!("Each pick offers two, not three", "보상 후보가 셋에서 둘로 줄어듦"),
        EarlyPhase => t!("Bosses change at {0}% HP", "보스가 HP {0}%에서 변신"),
        ColdStart => t!("Skills with a wait miss turn 1", "대기가 있는 기술은 첫 턴에 못 씀"),
    };
    let figure = match twist {
        BloodMagic => Twist::MP_AN_HP,
        SecondLife => Twist::SECOND_LIFE_HP,
        MpShield => Twist::MP_A_DAMAGE,
        HitsHeal => Twist::HITS_HEAL,
        Execute => Twist::EXECUTE_UNDER,
        SoftHits => Twist::SOFT_HITS_CUT,
        CostlySpells => Twist::SPELL_SURCHARGE,
        Fragile => Twist::FRAGILE_BONUS,
        EarlyFatigue => Twist::LAST_FRESH_TURN as i32,
        EarlyPhase => Twist::EARLY_PHASE_HP,
        _ => 0,
    };
    look.fill(text, &[&figure])
}
