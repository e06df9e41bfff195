//! The rules text for the help screen.

use crate::{interface::Topic, ui::t};

pub const A_TURN: Topic = Topic {
    title: t!("A turn", "한 턴"),
    body: t!(
        "You strike first. A physical attack deals 10 and gains 10 MP; magic deals 20 and costs 30 MP. In Classic \
         a boss that still lives then deals 0 to 20. Each attack shows your exact chance of winning after it.",
        "내가 먼저 공격합니다. 물리 공격은 피해 10에 MP를 10 얻고, 마법은 피해 20에 MP를 30 씁니다. 클래식에서는 \
         살아남은 보스가 0~20의 피해를 줍니다. 공격 옆의 숫자는 그 공격을 골랐을 때의 정확한 승률입니다."
    ),
};

pub const GAUNTLET: Topic = Topic {
    title: t!("Gauntlet", "연속 토벌"),
    body: t!(
        "Guard cuts a blow to a quarter, stops a drain and gains 10 MP. A potion heals 40; you start with three. \
         A shell turns back steel, a ward turns back magic, and only magic stops a boss from mending. After each \
         boss you take a reward, and regain all your MP and half your maximum HP.",
        "방어는 피해를 4분의 1로 줄이고 흡수를 막으며 MP를 10 얻습니다. 물약은 HP를 40 채우고 처음에 세 개를 \
         가집니다. 껍질은 물리를, 결계는 마법을 되받아치며, 재생은 마법으로만 끊을 수 있습니다. 보스를 잡을 \
         때마다 보상을 하나 고르고 MP 전부와 최대 HP의 절반을 회복합니다."
    ),
};
