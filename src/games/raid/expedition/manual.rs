//! The rules text for the help screen.

use crate::{interface::Topic, ui::t};

pub const RULES: &[Topic] = &[
    Topic {
        title: t!("A fight", "전투"),
        body: t!(
            "You use one skill, and then each enemy makes the move that it has announced. Quick skills and potions leave \
             the turn with you. Against a group, you aim at the marked enemy, and Tab or a click marks another. Most \
             blows gain MP, spells spend it, and each fight starts with all of your MP. Most skills must wait some turns \
             between two uses. Lost HP stays lost until you rest, or beat the act's boss.",
            "기술을 하나 쓰면 적들이 예고한 행동을 합니다. 즉시 기술과 물약은 쓰고 나서도 내 차례입니다. 무리와 싸울 때는 \
             표시된 적을 조준하며, Tab이나 클릭으로 조준을 바꿉니다. 대개 타격으로 MP를 모으고 주문으로 쓰며, 전투는 MP가 가득 \
             찬 채로 시작합니다. 기술은 대개 몇 턴을 기다려야 다시 쓸 수 있습니다. 잃은 HP는 휴식하거나 그 막의 보스를 \
             잡아야 돌아옵니다."
        ),
    },
    Topic {
        title: t!("Reading the screen", "화면 읽기"),
        body: t!(
            "A card shows what its skill would do now, with every status and relic counted in. Deal is the HP that the \
             enemies lose before they move, to poison and burns too, and a figure after a plus comes later, as from thorns. Take is the HP that you \
             lose by your next decision. On a quick skill, Then is what you would still take this turn. The arrow keys \
             explain a card, and the read key opens every enemy, item and status in full.",
            "카드는 상태와 유물을 모두 반영해 지금 그 기술을 쓰면 어떻게 되는지 보여 줍니다. '피해'는 적이 행동하기 전에 \
             독과 화상까지 합쳐 잃을 HP이고, + 뒤의 수는 가시처럼 나중에 들어갑니다. '피격'은 다음 선택까지 내가 잃을 HP이며, 즉시 기술의 \
             '이후'는 그 기술을 쓰고도 이번 턴에 받을 피해입니다. 방향키로 카드를 고르면 설명이 나오고, 읽기 키는 모든 적과 \
             물건, 상태를 자세히 보여 줍니다."
        ),
    },
    Topic {
        title: t!("Your kit", "기술과 유물"),
        body: t!(
            "You hold six skills, four relics and two potions. Past that, taking one means dropping another, though never \
             your first skill. A boss relic changes a rule, has a price, and needs none of those slots. Honing makes a \
             skill stronger, up to +3, and taking a skill that you hold hones it. Enemies leave potions only if you have \
             room.",
            "기술은 여섯 개, 유물은 네 개, 물약은 두 개까지 가집니다. 더 받으려면 하나를 버려야 하며, 첫 기술은 버릴 수 \
             없습니다. 보스 유물은 규칙을 바꾸고 대가가 있으며 이 자리를 차지하지 않습니다. 기술은 +3까지 연마할 수 있고, \
             가진 기술을 또 받아도 연마됩니다. 적은 빈자리가 있을 때만 물약을 남깁니다."
        ),
    },
    Topic {
        title: t!("The road", "길"),
        body: t!(
            "Each of three acts is eight rooms and a boss. On the map a sword is a fight, which brings a skill, and a skull \
             an elite, which brings a relic too. A tent is a rest, a diamond a shop and a question mark an event. In the \
             last act an anvil is an armoury, and a ring a seal that strengthens the queen until you break it. A boss \
             changes its moves at half of its HP, and its companions flee when it falls.",
            "세 개의 막은 각각 방 여덟 개와 보스로 이루어집니다. 지도의 칼은 기술을 주는 전투, 해골은 유물도 주는 정예입니다. \
             천막은 휴식, 보석은 상점, 물음표는 사건입니다. 마지막 막의 모루는 무기고이고, 고리는 부수기 전까지 여왕을 강하게 \
             하는 봉인입니다. 보스는 HP가 절반이 되면 행동이 바뀌고, 보스가 쓰러지면 부하는 달아납니다."
        ),
    },
    Topic {
        title: t!("Score and camp", "점수와 야영지"),
        body: t!(
            "Rooms and enemies score, elites and bosses most, and so does a fight won unhurt. A win adds 1,000, and more \
             for HP left and for few turns. It opens the next level. What you meet and hold goes into the collection, \
             which opens classes.",
            "지나온 방과 잡은 적이 점수가 되며 정예와 보스가 가장 큽니다. 다치지 않고 이긴 전투에도 점수가 붙습니다. \
             승리하면 1,000점에 남은 HP와 아낀 턴만큼을 더하고 다음 단계가 열립니다. 만난 것과 가졌던 것은 도감에 \
             쌓이고, 도감이 차면 새 직업이 열립니다."
        ),
    },
];
