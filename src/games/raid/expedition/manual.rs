//! The rules text for the help screen.

use crate::{interface::Topic, ui::t};

pub const RULES: &[Topic] = &[
    Topic {
        title: t!("A fight", "전투"),
        body: t!(
            "You use one skill, and the enemy makes the move that it has announced. A quick skill leaves the turn with \
             you, and works once in it. Blows gain MP and spells spend it, and each fight starts with all of your MP. \
             Most skills must wait some turns between two uses. An enemy never makes one move twice running, not even a \
             reaction, and it finishes what it has wound up first. Lost HP stays lost until you rest, or beat the \
             act's boss.",
            "기술을 하나 쓰면 적이 예고한 행동을 합니다. 즉시 기술은 쓰고 나서도 내 차례이며, 턴마다 한 번씩 쓸 수 \
             있습니다. 타격으로 MP를 모으고 주문으로 쓰며, 전투는 MP가 가득 찬 채로 시작합니다. 기술은 대개 몇 턴을 \
             기다려야 다시 쓸 수 있습니다. 적은 반응이라도 같은 행동을 연달아 하지 않고, 준비하던 공격부터 마칩니다. \
             잃은 HP는 휴식하거나 그 막의 보스를 잡아야 돌아옵니다."
        ),
    },
    Topic {
        title: t!("Reading the screen", "화면 읽기"),
        body: t!(
            "Beside each skill, deal and take are the HP that each side will have lost by your next decision, with every \
             status and relic counted in, but no healing. KO wins the fight, and ! means that you may die. Beside a quick \
             skill, the brackets hold what you would still take this turn. The read key opens the enemy's moves, and \
             every skill, relic and status in full.",
            "기술 옆의 '공격'과 '피격'은 다음 선택까지 양쪽이 잃을 HP이며, 상태와 유물은 반영되고 회복은 빠져 있습니다. \
             KO는 승리를, !는 죽을 수도 있음을 뜻합니다. 즉시 기술 옆의 괄호는 그 기술을 쓰고도 이번 턴에 받을 피해입니다. \
             읽기 키를 누르면 적의 행동과 모든 기술, 유물, 상태를 자세히 볼 수 있습니다."
        ),
    },
    Topic {
        title: t!("Your kit", "기술과 유물"),
        body: t!(
            "You hold six skills and four relics. Past that, taking one means dropping another, though never your first \
             skill. Honing makes a skill stronger, up to +3. Skills of later acts come honed, and taking one that you \
             hold hones it.",
            "기술은 여섯 개, 유물은 네 개까지 가집니다. 더 받으려면 하나를 버려야 하며, 첫 기술은 버릴 수 없습니다. \
             기술은 +3까지 연마할 수 있습니다. 뒤의 막에서는 연마된 기술이 나오고, 이미 가진 기술을 또 받아도 \
             연마됩니다."
        ),
    },
    Topic {
        title: t!("The road", "길"),
        body: t!(
            "Each of three acts is eight rooms and a boss. Fights bring skills, and elites bring relics too. Avoid them \
             all, and you meet the boss unarmed. A boss changes its moves at half of its HP.",
            "세 개의 막은 각각 방 여덟 개와 보스로 이루어집니다. 전투에서는 기술을, 정예에게서는 유물도 얻습니다. 모두 \
             피하면 빈손으로 보스를 만납니다. 보스는 HP가 절반이 되면 행동이 바뀝니다."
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
