//! The rules, as the help screen tells them.

use crate::{games::Topic, ui::t};

pub const RULES: &[Topic] = &[
    Topic {
        title: t!("A day", "하루"),
        body: t!(
            "Draw a card and pick one of its two choices. After its effects, you lose 10 HP if you have no food. \
             Then you eat one food, and the infection rises by 3. The 20 cards are reshuffled when they run out.",
            "카드를 한 장 뽑고 둘 중 하나를 고릅니다. 효과가 적용된 뒤 식량이 없으면 체력을 10 잃습니다. 이어서 \
             식량을 하나 먹고 감염도가 3 오릅니다. 카드 20장을 다 쓰면 다시 섞습니다."
        ),
    },
    Topic {
        title: t!("How it ends", "결말"),
        body: t!(
            "You die at 0 HP, and turn at 100 infection. Otherwise 5 treatments cure you, 3 rescue points get you out \
             from the 10th pick on, and the 15th pick sees you through. No infection is not a cure.",
            "체력이 0이면 사망하고 감염도가 100이면 좀비가 됩니다. 그 전에 치료 5회를 마치면 완치, 구조 포인트 3점을 \
             모으면 10번째 선택부터 구조, 15번째 선택을 넘기면 생존입니다. 감염도가 0이어도 완치는 아닙니다."
        ),
    },
    Topic {
        title: t!("Nightmare and Endless", "악몽과 끝없는 밤"),
        body: t!(
            "Both add cards whose consequences land days later. In Nightmare starving costs 20 HP, and the infection \
             rises by 6. Endless has no way out: the infection rises by 2 a day, and by one more every ten days.",
            "두 모드에는 며칠 뒤에 결과가 돌아오는 카드가 있습니다. 악몽에서는 굶으면 체력을 20 잃고 감염도가 하루에 6 \
             오릅니다. 끝없는 밤에는 탈출구가 없고, 감염도가 하루에 2씩 오르다가 열흘마다 1씩 더 빨라집니다."
        ),
    },
];
