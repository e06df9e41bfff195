//! The rules, as the help screen tells them. Each mode names the topics that it needs.

use crate::{interface::Topic, ui::t};

pub const ITEMS: Topic = Topic {
    title: t!("The five items", "다섯 가지 아이템"),
    body: t!(
        "A*  All Clear empties the field, and pays 500 x (speed + 1).\n\
         B!  Box blasts 5x5 cells, and pays 300 x level.\n\
         L+  Line bonus: its clear is paid as one row more.\n\
         D2  Double: its row pays 200 by itself, so 4 rows with a D pay 700.\n\
         Wv  Weight drills to the floor once it lands, and pays nothing.",
        "A*  올 클리어: 필드를 모두 비웁니다. 점수는 500 x (속도 + 1).\n\
         B!  박스: 5x5칸을 터뜨립니다. 점수는 300 x 레벨.\n\
         L+  줄 보너스: 한 줄을 더 지운 것으로 계산합니다.\n\
         D2  더블: 그 줄만 따로 200점입니다. D가 하나 든 네 줄은 700점입니다.\n\
         Wv  무게추: 닿은 뒤 바닥까지 뚫고 내려갑니다. 점수는 없습니다."
    ),
};

pub const CLASSIC_POINTS: Topic = Topic {
    title: t!("Points", "점수"),
    body: t!(
        "One to four rows pay 100, 300, 500 or 800, times the level, times 0.9 on Easy or 1.1 on Hard. \
         The level rises every 2 lines, to 10. The speed rises every 5 lines or 30 pieces, to 6.",
        "한 줄부터 네 줄까지 100, 300, 500, 800점에 레벨을 곱하고, 쉬움은 0.9배, 어려움은 1.1배입니다. \
         레벨은 2줄마다 10까지, 속도는 5줄 또는 블록 30개마다 6까지 오릅니다."
    ),
};

pub const MODERN_POINTS: Topic = Topic {
    title: t!("Points", "점수"),
    body: t!(
        "One to four rows pay 100, 300, 500 or 800, times the level. A T-spin pays 400 to 1,600 and a mini 100 to 400. \
         Four rows or a spin straight after another pays half as much again. Each step of a combo adds 50, and a \
         perfect clear 800 to 3,200. Drops pay 1 or 2 a row.",
        "한 줄부터 네 줄까지 100, 300, 500, 800점에 레벨을 곱합니다. T스핀은 400~1,600점, 미니는 100~400점입니다. \
         네 줄이나 스핀을 연달아 하면 1.5배가 됩니다. 콤보는 단계마다 50점, 퍼펙트 클리어는 800~3,200점을 더합니다. \
         드롭은 한 칸에 1점 또는 2점입니다."
    ),
};

pub const RACE: Topic = Topic {
    title: t!("The race", "기록 경기"),
    body: t!(
        "Only the time counts, so clear rows any way you like. Each ten lines are set against your best race. If the \
         stack reaches the top, the race has no time.",
        "시간만 겨루므로 줄은 어떻게 지워도 됩니다. 10줄마다 내 최고 기록과 비교합니다. 블록이 천장에 닿으면 기록은 \
         남지 않습니다."
    ),
};

pub const CHEESE: Topic = Topic {
    title: t!("Grey rows", "회색 줄"),
    body: t!(
        "Each grey row has one hole, and only grey rows count. Up to ten show at once. More rise after a piece that \
         clears nothing.",
        "회색 줄에는 구멍이 하나씩 있고, 회색 줄만 셉니다. 한 번에 열 줄까지 보이며, 줄을 못 지운 블록 뒤에 더 올라옵니다."
    ),
};

pub const SURVIVAL: Topic = Topic {
    title: t!("Grey rows", "회색 줄"),
    body: t!(
        "Each grey row has one hole. The first rises after 4 seconds, and each comes sooner than the last.",
        "회색 줄에는 구멍이 하나씩 있습니다. 4초 뒤에 첫 줄이 올라오고 간격이 점점 짧아집니다."
    ),
};

pub const PRACTICE: Topic = Topic {
    title: t!("Taking your time", "천천히 생각하기"),
    body: t!(
        "Undo takes back a piece. With no gravity only a hard drop locks, so go to the floor, slide or turn, and \
         then drop. A puzzle is ranked by the fewest keys. The pause has its solution, and in Training a place \
         to paste a board.",
        "되돌리기는 블록 하나를 무릅니다. 중력이 없으면 하드 드롭으로만 굳으니 바닥까지 내리고, 밀거나 돌린 뒤 \
         떨어뜨리세요. 퍼즐 순위는 키를 적게 누른 순입니다. 일시정지에서 퍼즐의 풀이를 보거나 트레이닝에 판을 붙여 \
         넣을 수 있습니다."
    ),
};

pub const DRILLS: Topic = Topic {
    title: t!("Drills", "드릴"),
    body: t!(
        "A wrong piece ends your streak and comes back, with a right way marked. In Combo the well starts again. \
         Only a hard drop locks, and hold swaps as often as you like. Choose Finish in the pause to put your best \
         streak and your success rate in the high scores.",
        "잘못 놓은 블록은 연속 기록을 끊고 되돌아오며, 맞는 자리가 표시됩니다. 콤보에서는 우물이 새로 놓입니다. \
         하드 드롭으로만 굳고, 홀드는 몇 번이든 됩니다. 일시정지에서 끝내기를 고르면 최고 연속과 성공률이 기록됩니다."
    ),
};

pub const ATTACK: Topic = Topic {
    title: t!("Attack", "공격"),
    body: t!(
        "Two, three or four rows send 1, 2 or 4 rows of garbage; spins and combos send more. The meter beside \
         your field shows what is coming. Your own attack cancels it first, and the rest rises when a piece clears \
         nothing.",
        "두 줄, 세 줄, 네 줄을 지우면 방해 줄을 1, 2, 4줄 보내고 스핀과 콤보는 더 보냅니다. 필드 옆 게이지는 \
         올라올 방해 줄입니다. 공격하면 먼저 상쇄되고, 남은 것은 줄을 못 지우고 블록을 놓을 때 올라옵니다."
    ),
};

pub const ITEMS_IN_A_MATCH: Topic = Topic {
    title: t!("Items, if they are on", "아이템을 켰을 때"),
    body: t!(
        "A*  All Clear empties your field, and sends nothing.\n\
         B!  Box blasts 5x5 cells. Only rows that then fill send anything.\n\
         L+  Line bonus: its clear attacks as if it had one row more.\n\
         D2  Double: its row sends 1 more row of garbage.\n\
         Wv  Weight drills to the floor, through garbage too.",
        "A*  올 클리어: 내 필드를 모두 비웁니다. 공격은 없습니다.\n\
         B!  박스: 5x5칸을 터뜨립니다. 그 뒤에 채워진 줄만 공격이 됩니다.\n\
         L+  줄 보너스: 한 줄을 더 지운 만큼 공격합니다.\n\
         D2  더블: 그 줄은 방해 줄을 1줄 더 보냅니다.\n\
         Wv  무게추: 방해 줄까지 뚫고 바닥으로 내려갑니다."
    ),
};

pub const FIELD: Topic = Topic {
    title: t!("The field", "기본 규칙"),
    body: t!(
        "Fill a row to clear it. A resting piece locks after half a second; a move or turn restarts that wait, \
         up to 15 times on one row. Hold swaps once a piece. The game ends when a piece has no room to appear.",
        "가로줄을 채우면 그 줄이 지워집니다. 바닥에 닿은 블록은 0.5초 뒤에 굳고, 움직이거나 돌리면 한 줄에서 15번까지 \
         시간이 다시 주어집니다. 홀드는 블록마다 한 번입니다. 새 블록이 나올 자리가 없으면 끝납니다."
    ),
};

pub const GETTING_BETTER: Topic = Topic {
    title: t!("Getting better", "실력 키우기"),
    body: t!(
        "A finesse fault is a piece that took more moves and turns than it needs; a held key is one press, and \
         tucks and spins never count. Two quarter turns are a fault only once you have used the half turn in that game. Pause a replay to step through its pieces, jump to each fault, or take \
         over from there. Review lists the pieces that cost most.",
        "피네스 실수는 필요한 것보다 많이 움직이거나 돌린 블록입니다. 누르고 있는 키는 한 번으로 치고, 밀어 넣기와 \
         스핀은 세지 않습니다. 두 번 돌리기는 그 판에서 180도 회전을 쓴 뒤에만 실수가 됩니다. 다시 보기를 멈추면 블록 단위로 넘기고, 실수로 건너뛰고, 그 자리에서 이어서 연습할 수 \
         있습니다. 복기는 손해가 컸던 수를 보여 줍니다."
    ),
};
