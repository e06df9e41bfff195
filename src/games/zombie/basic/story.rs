//! The prose of every card and ending.

use super::rules::{Card, Rules};
use crate::{
    games::zombie::{screen::art, world::Ending},
    ui::{Text, art::Picture, t},
};

pub struct CardStory {
    pub name: Text,
    pub art: Picture,
    pub scene: Text,
    /// Each choice's label and the text of its result.
    pub choices: [(Text, Text); 2],
}

pub const OPENING: Text = t!(
    "They closed the bridges at dawn. By noon the mark on your arm had turned grey. Nobody is coming unless you make them.",
    "새벽에 다리가 모두 막혔다. 정오가 되자 팔의 물린 자국이 잿빛으로 변했다. 가만히 있으면 아무도 오지 않는다."
);

pub fn goal(rules: &Rules) -> Text {
    match rules.last_day {
        None => t!(
            "There is no way out. Keep HP above 0 and infection below 100 for as long as you can.",
            "탈출구는 없습니다. 체력은 0보다 높게, 감염도는 100보다 낮게 지키며 최대한 버티세요."
        ),
        Some(_) => t!(
            "Win with 5 treatments, with 3 rescue points from the 10th day on, or by lasting 15 days. Keep HP above 0 and infection below 100.",
            "치료 5회, 10일째 이후 구조 포인트 3점, 15일 생존 중 하나를 이루면 이깁니다. 체력이 0이 되거나 감염도가 100이 되면 집니다."
        ),
    }
}

pub fn card(card: Card) -> &'static CardStory {
    &STORIES[card as usize]
}

/// The stories, in the order of [`Card`]'s variants.
#[rustfmt::skip]
const STORIES: [CardStory; 12] = [
    CardStory {
        name: t!("Survivor's corpse", "생존자 시체"),
        art: art::CORPSE,
        scene: t!("Someone almost made it. Their pack is still full, but the straps are soaked in something dark.",
                  "거의 살아남을 뻔한 사람이다. 배낭은 아직 가득 찼지만 어깨끈이 검붉게 젖어 있다."),
        choices: [
            (t!("Take the whole pack", "배낭을 통째로 가져간다"),
             t!("Three tins, and a smear on your wrist that will not wash off.", "통조림 세 개를 얻었다. 손목에 묻은 얼룩은 씻어도 지워지지 않는다.")),
            (t!("Take only what is in reach", "손 닿는 것만 챙긴다"),
             t!("You hook one tin with a stick, and mumble a thank-you.", "막대기로 통조림 하나를 끌어오고, 고맙다고 작게 중얼거렸다.")),
        ],
    },
    CardStory {
        name: t!("Wounded soldier", "부상당한 군인"),
        art: art::SOLDIER,
        scene: t!("He sits against a wall with a medic's case on his knees. He has seen your arm, and he is hungry.",
                  "군인이 의무 가방을 안고 벽에 기대 있다. 당신의 팔을 본 눈치다. 몹시 굶주렸다."),
        choices: [
            (t!("Trade food for medicine", "식량을 주고 약을 받는다"),
             t!("His hands shake, but he finds the vein. The fever backs away.", "그는 떨리는 손으로 혈관을 찾아냈다. 열이 한 걸음 물러난다.")),
            (t!("Fight him for his food", "싸워서 식량을 빼앗는다"),
             t!("He had more fight left than you thought. You eat without looking back.", "그에게는 생각보다 힘이 남아 있었다. 뒤돌아보지 않고 먹었다.")),
        ],
    },
    CardStory {
        name: t!("Makeshift surgery", "임시 수술"),
        art: art::SURGERY,
        scene: t!("A kitchen table, a lamp, a blade boiled clean. The grey has spread another inch since morning.",
                  "식탁 하나, 등불 하나, 삶아 둔 칼 하나. 잿빛은 아침보다 한 뼘 더 번졌다."),
        choices: [
            (t!("Cut the bite out", "물린 곳을 도려낸다"),
             t!("You wake on the floor. The bandage is red, and red is the good colour.", "바닥에서 깨어났다. 붕대가 붉다. 붉은색이면 다행이다.")),
            (t!("Bear it", "그냥 견딘다"),
             t!("You put the blade down. The arm throbs all night like a second heart.", "칼을 내려놓았다. 팔은 밤새 또 하나의 심장처럼 욱신거렸다.")),
        ],
    },
    CardStory {
        name: t!("Military convoy", "군용 차량 행렬"),
        art: art::CONVOY,
        scene: t!("Engines on the ring road. Between you and them lie two hundred metres of open, crowded street.",
                  "순환도로에서 엔진 소리가 난다. 그 사이에는 놈들이 서성이는 거리가 200미터나 있다."),
        choices: [
            (t!("Run out and signal", "뛰어나가 신호를 보낸다"),
             t!("A gunner marks you on his map. Nails rake your back on the way home.", "사수가 지도에 위치를 적었다. 돌아오는 길에 손톱이 등을 긁었다.")),
            (t!("Stay low and watch", "몸을 낮추고 지켜본다"),
             t!("The noise draws the dead away, and for once you sleep.", "소음을 따라 놈들이 멀어졌다. 모처럼 깊이 잠들었다.")),
        ],
    },
    CardStory {
        name: t!("Tainted puddle", "오염된 웅덩이"),
        art: art::PUDDLE,
        scene: t!("Your tongue has been leather since yesterday. The water is cold and close, and something floats in it.",
                  "어제부터 혀가 가죽처럼 말랐다. 물은 차갑고 가깝다. 그리고 무언가 떠 있다."),
        choices: [
            (t!("Drink", "마신다"),
             t!("It tastes of coins. You feel better, and then you feel warm.", "쇠 맛이 났다. 기운이 나는가 싶더니 몸이 뜨거워진다.")),
            (t!("Wait for rain", "비를 기다린다"),
             t!("The clouds take all day. You catch a mouthful in a hubcap.", "구름은 온종일 뜸을 들였다. 겨우 한 모금을 받아 마셨다.")),
        ],
    },
    CardStory {
        name: t!("Rescue truck", "구조 트럭"),
        art: art::TRUCK,
        scene: t!("A loudspeaker calls for survivors, three streets away and moving. Your legs are already trembling.",
                  "확성기가 생존자를 찾으며 세 블록 너머를 지나간다. 다리는 벌써 후들거린다."),
        choices: [
            (t!("Sprint for it", "전력으로 쫓아간다"),
             t!("It is full, but the driver shouts that they will be back for you.", "자리는 없었다. 운전사가 꼭 다시 오겠다고 소리쳤다.")),
            (t!("Rest", "쉰다"),
             t!("You listen to the voice fade, and let your legs mend.", "멀어지는 목소리를 들으며 다리를 쉬게 했다.")),
        ],
    },
    CardStory {
        name: t!("Looted pharmacy", "털린 약국"),
        art: art::PHARMACY,
        scene: t!("Under the shelves lies one trial ampoule. Its label is mostly warnings. Beside it, plain painkillers.",
                  "진열대 밑에 임상용 앰플이 하나 남아 있다. 라벨은 온통 경고문이다. 옆에는 평범한 진통제가 있다."),
        choices: [
            (t!("Inject the ampoule", "앰플을 주사한다"),
             t!("It works at once. The label says that the cramps begin later.", "효과는 바로 왔다. 라벨에 따르면 경련은 나중에 온다.")),
            (t!("Take the painkillers", "진통제를 먹는다"),
             t!("Nothing hurts, so you forget to clean the wound.", "아픈 데가 없으니 상처 소독도 잊어버렸다.")),
        ],
    },
    CardStory {
        name: t!("Stranger's knock", "낯선 방문객"),
        art: art::STRANGER,
        scene: t!("A thin woman asks for two meals. She says that her people never forget a kindness, or the other thing.",
                  "야윈 여자가 두 끼만 나눠 달라고 한다. 자기 일행은 은혜도 원한도 잊지 않는다면서."),
        choices: [
            (t!("Share your food", "식량을 나눠 준다"),
             t!("She chalks a small circle on your door, and is gone.", "여자는 문에 분필로 작은 동그라미를 그리고 사라졌다.")),
            (t!("Snatch her bag", "가방을 낚아챈다"),
             t!("She chalks a small cross on your door, and is gone.", "여자는 문에 분필로 작은 가위표를 그리고 사라졌다.")),
        ],
    },
    CardStory {
        name: t!("Mouldy pantry", "곰팡이 핀 창고"),
        art: art::PANTRY,
        scene: t!("Shelves of food, furred with grey. The few sealed jars stand at the very top, above a rotten ladder.",
                  "선반 가득한 음식에 잿빛 곰팡이가 피었다. 밀봉된 병 몇 개는 썩은 사다리 꼭대기에 있다."),
        choices: [
            (t!("Scrape off the mould", "곰팡이를 긁어내고 챙긴다"),
             t!("A feast. The grey on the bread looked rather like your arm.", "잔치가 따로 없다. 빵의 잿빛이 팔의 색과 닮긴 했지만.")),
            (t!("Climb for the jars", "병을 꺼내러 올라간다"),
             t!("The ladder gives way, but the jars land on you and not the floor.", "사다리가 부러졌다. 병은 바닥 대신 당신 위로 떨어져 무사하다.")),
        ],
    },
    CardStory {
        name: t!("Radio tower", "송신탑"),
        art: art::TOWER,
        scene: t!("The beacon only needs its cable pushed home, sixty metres up. The guard's hut below stands open.",
                  "60미터 위의 케이블만 꽂으면 신호기가 살아난다. 아래 경비실은 문이 열려 있다."),
        choices: [
            (t!("Climb and start the beacon", "올라가 신호기를 켠다"),
             t!("Your palms are raw, but a red light blinks. Someone will see it.", "손바닥이 다 까졌지만 붉은 불이 깜빡인다. 누군가는 볼 것이다.")),
            (t!("Search the hut", "경비실을 뒤진다"),
             t!("The guard left his lunch. He had not quite left himself.", "경비원은 도시락을 남겼다. 그리고 아직 거기 있었다.")),
        ],
    },
    CardStory {
        name: t!("The horde", "몰려오는 무리"),
        art: art::HORDE,
        scene: t!("They fill the avenue from wall to wall. There is a gap by the grocer's, and a drain at your feet.",
                  "놈들이 대로를 가득 메웠다. 식료품점 쪽에 틈이 하나, 발밑에는 하수구가 있다."),
        choices: [
            (t!("Fight through the gap", "틈을 뚫고 나간다"),
             t!("You come out bruised, with a tin that you used as a club.", "멍투성이로 빠져나왔다. 손에는 휘두르던 통조림이 들려 있다.")),
            (t!("Crawl through the drain", "하수구로 기어간다"),
             t!("The water ruins a meal, and soaks your bandage through.", "구정물이 한 끼를 망치고 붕대 속까지 스며들었다.")),
        ],
    },
    CardStory {
        name: t!("Boarded house", "판자 친 집"),
        art: art::SHELTER,
        scene: t!("Four sound walls and a stove, with fuel for one fire. It can cook a stew or boil your bandages.",
                  "튼튼한 벽과 난로가 있다. 땔감은 한 번 쓸 만큼뿐. 죽을 끓일까, 붕대를 삶을까."),
        choices: [
            (t!("Cook a hot meal", "따뜻한 죽을 끓인다"),
             t!("For an hour it is only an evening at home.", "한 시간 동안은 그저 평범한 저녁이었다.")),
            (t!("Scald the wound clean", "상처를 뜨겁게 소독한다"),
             t!("You bite through a spoon, but the grey draws back.", "숟가락이 휘도록 이를 악물었다. 잿빛이 조금 물러났다.")),
        ],
    },
];

#[rustfmt::skip]
pub fn ending(ending: Ending) -> (Picture, Text) {
    match ending {
        Ending::Death => (art::DEATH, t!(
            "You sit down for a moment, and the moment does not end. At least you were still yourself.",
            "잠깐만 쉬려고 앉았는데, 그 잠깐이 끝나지 않았다. 적어도 마지막까지 사람이었다.")),
        Ending::Turned => (art::TURNED, t!(
            "The fever breaks, and nothing hurts any more. Down the street somebody is alive, and you are so hungry.",
            "열이 내리고 더는 아프지 않다. 길 건너에 산 사람이 있다. 너무나 배가 고프다.")),
        Ending::Cured => (art::CURED, t!(
            "You unwind the bandage and find a pink, ordinary scar. What is in your blood may save the whole city.",
            "붕대를 풀자 평범한 분홍빛 흉터가 나왔다. 당신의 피가 이 도시를 구할지도 모른다.")),
        Ending::Rescued => (art::RESCUED, t!(
            "They kept their word. A gloved hand hauls you aboard, and the rooftops shrink to a map.",
            "그들은 약속을 지켰다. 장갑 낀 손이 당신을 끌어올리고, 지붕들이 지도처럼 작아진다.")),
        Ending::Survived => (art::SURVIVED, t!(
            "On the sixteenth morning the rescue team arrives. You walk out to meet them on your own two feet.",
            "열엿새째 아침, 구조대가 도착했다. 당신은 제 발로 걸어 나가 그들을 맞는다.")),
        Ending::GaveUp => (art::GAVE_UP, t!(
            "You lay the cards down and pinch out the candle. The city goes on without you.",
            "카드를 내려놓고 촛불을 껐다. 도시는 당신 없이도 흘러간다.")),
    }
}
