//! The rules text for the help screen.

use crate::{interface::Topic, ui::t};

pub const A_DAY: Topic = Topic {
    title: t!("A day", "하루"),
    body: t!(
        "Draw a card and pick one of its two choices. After its effects, you lose 10 HP if you have no food. \
             Then you eat one food, and the infection rises by 3. The 20 cards are reshuffled when they run out.",
        "카드를 한 장 뽑고 둘 중 하나를 고릅니다. 효과가 적용된 뒤 식량이 없으면 체력을 10 잃습니다. 이어서 \
             식량을 하나 먹고 감염도가 3 오릅니다. 카드 20장을 다 쓰면 다시 섞습니다."
    ),
};

pub const ENDINGS: Topic = Topic {
    title: t!("How it ends", "결말"),
    body: t!(
        "You die at 0 HP, and turn at 100 infection. Otherwise 5 treatments cure you, 3 rescue points get you out \
             from the 10th pick on, and the 15th pick sees you through. An infection of 0 is not a cure.",
        "체력이 0이면 사망하고 감염도가 100이면 좀비가 됩니다. 그 전에 치료 5회를 마치면 완치, 구조 포인트 3점을 \
             모으면 10번째 선택부터 구조, 15번째 선택을 넘기면 생존입니다. 감염도가 0이어도 완치는 아닙니다."
    ),
};

pub const NIGHTMARE: Topic = Topic {
    title: t!("A day", "하루"),
    body: t!(
        "Draw a card and pick one of its two choices. Some have a consequence days later. At night you lose 20 HP if \
         you have no food. Then you eat one food, and the infection rises by 6.",
        "카드를 한 장 뽑고 둘 중 하나를 고릅니다. 어떤 선택은 며칠 뒤에 결과가 돌아옵니다. 밤에 식량이 없으면 체력을 \
         20 잃습니다. 이어서 식량을 하나 먹고 감염도가 6 오릅니다."
    ),
};

pub const ENDLESS: Topic = Topic {
    title: t!("A day", "하루"),
    body: t!(
        "Draw a card and pick one of its two choices. Some have a consequence days later. At night you lose 10 HP if \
         you have no food. Then you eat one food, and the infection rises by 2, and by one more every ten days. You \
         die at 0 HP, and turn at 100 infection.",
        "카드를 한 장 뽑고 둘 중 하나를 고릅니다. 어떤 선택은 며칠 뒤에 결과가 돌아옵니다. 밤에 식량이 없으면 체력을 \
         10 잃습니다. 이어서 식량을 하나 먹고 감염도가 2 오르며, 열흘마다 1씩 더 빨라집니다. 체력이 0이면 사망하고 \
         감염도가 100이면 좀비가 됩니다."
    ),
};

pub const CAMPAIGN: &[Topic] = &[
    Topic {
        title: t!("A day", "하루"),
        body: t!(
            "Pick a place, and then a choice on its card. At night you eat one food, or lose 15 HP if you have none, \
             and the infection rises by 3. You die at 0 HP, and turn at 100 infection.",
            "갈 곳을 고르고, 그곳의 카드에서 하나를 고릅니다. 밤에는 식량을 하나 먹거나, 없으면 체력을 15 잃고, \
             감염도가 3 오릅니다. 체력이 0이면 사망하고 감염도가 100이면 좀비가 됩니다."
        ),
    },
    Topic {
        title: t!("Three ways out", "세 갈래 길"),
        body: t!(
            "Choose one early. From day 24, 7 treatments bring the last dose, which takes 50 HP, and 8 rescue points \
             bring a helicopter, which takes nobody at 60 infection or more. Or hold out: the dead come on days 10, \
             20 and 30, and it takes 1, 4 and 11 walls to stop them. The last night takes 30 HP even so.",
            "일찍 하나를 정하세요. 24일째부터 치료 7회면 마지막 주사(체력 50 소모)가, 구조 포인트 8점이면 헬기(감염도 \
             60 이상은 탑승 불가)가 옵니다. 끝까지 버틸 수도 있습니다. 10, 20, 30일째에 몰려오는 무리는 방벽 1, 4, \
             11로 막습니다. 마지막 밤은 막아도 체력이 30 듭니다."
        ),
    },
];

pub const MORE_OF_THE_CAMPAIGN: &[Topic] = &[
    Topic {
        title: t!("The city", "도시"),
        body: t!(
            "Each place says what it tends to give and to risk, or whose story waits there and until when. Places run \
             dry, open and fall. A way out that you have earned waits for you until the last day.",
            "장소마다 주로 얻는 것과 잃는 것, 또는 누구의 이야기가 언제까지 기다리는지가 적혀 있습니다. 장소는 \
             바닥나기도, 열리기도, 무너지기도 합니다. 얻어 낸 살길은 마지막 날까지 기다려 줍니다."
        ),
    },
    Topic {
        title: t!("Choices", "선택"),
        body: t!(
            "A choice shows all that it does, with your companions and gear counted in. A gamble shows its odds. One \
             that you cannot pay for is closed. Some put a card on a later day, which you can read in the deck.",
            "선택지에는 동료와 장비를 반영한 효과가 모두 나옵니다. 도박에는 확률이 적혀 있고, 값을 치를 수 없는 \
             선택은 막힙니다. 어떤 선택은 며칠 뒤의 카드를 정하며, 그 카드는 덱에서 읽을 수 있습니다."
        ),
    },
    Topic {
        title: t!("Party and gear", "일행과 장비"),
        body: t!(
            "Companions and gear open third choices, and help with others or at night. Each companion \
             eats one food every 5th night, and leaves if there is none. At 50 and at 70 infection the fever gives \
             powers.",
            "동료와 장비는 셋째 선택지를 열고, 다른 선택이나 밤에도 돕습니다. 동료는 5일마다 식량을 하나씩 먹고, 없으면 \
             떠납니다. 감염도 50과 70에서는 열병이 힘을 줍니다."
        ),
    },
    Topic {
        title: t!("Score and camp", "점수와 야영지"),
        body: t!(
            "A win scores 1,000, with your HP, 100 less the infection, and 50 a companion. A loss scores 10 a day. \
             Each treatment, rescue point and wall adds 10. A win opens the next level. Cards, things and endings \
             that you find go into the collection, which opens backgrounds.",
            "이기면 1,000점에 체력, 100에서 감염도를 뺀 값, 동료마다 50점을 더합니다. 지면 하루에 10점입니다. 치료, \
             구조 포인트, 방벽은 하나에 10점입니다. 이기면 다음 단계가 열리고, 찾은 카드와 물건과 결말이 도감에 쌓이면 \
             새 배경이 열립니다."
        ),
    },
];
