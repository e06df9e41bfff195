//! What the coach says about a mistake.

use crate::{
    games::tetris::{
        bot::coach::{Cost, Findings, Flaw, Mistake},
        rules::ClearKind,
    },
    ui::{Lang, Text, format, t},
};

/// English spells out a small number.
fn number(count: usize, lang: Lang) -> String {
    const WORDS: [&str; 11] = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    match WORDS.get(count) {
        Some(word) if lang == Lang::En => word.to_string(),
        _ => count.to_string(),
    }
}

fn counted(one: Text, several: Text, count: usize, lang: Lang) -> String {
    (if count == 1 { one } else { several }).fill(lang, &[&number(count, lang)])
}

impl Flaw {
    pub fn name(&self) -> Text {
        match self {
            Self::TopsOut => t!("Tops out", "천장에 닿음"),
            Self::MissesAPerfectClear(_) => t!("Perfect missed", "놓친 퍼펙트"),
            Self::PutsOffTheFinish => t!("Late finish", "늦은 마무리"),
            Self::Covers(_) => t!("Covers cells", "빈칸을 덮음"),
            Self::Buries(_) => t!("Buries a hole", "구멍 위에 쌓음"),
            Self::SpoilsASlot(_) => t!("Spoils a slot", "T 자리를 망침"),
            Self::MissesAClear => t!("Missed clear", "놓친 줄"),
            Self::EndsABackToBack => t!("Ends a chain", "백투백 끊김"),
            Self::SmallClear(_) => t!("Small clear", "작게 지움"),
            Self::SpendsTheT => t!("Spends the T", "T 낭비"),
            Self::LeavesNoPlace => t!("No place left", "다음이 곤란"),
            Self::DigsAPit(_) => t!("Second pit", "깊은 골"),
            Self::TooHigh(_) => t!("Too high", "너무 높음"),
            Self::MakesAStep(_) => t!("Tall step", "높은 턱"),
            Self::LosesAChance => t!("Lost chance", "놓친 기회"),
        }
    }

    fn sentence(&self, lang: Lang) -> Option<String> {
        let say = |text: Text| text.say(lang).to_string();
        let with = |text: Text, count: usize| text.fill(lang, &[&number(count, lang)]);
        Some(match self {
            Self::TopsOut => {
                say(t!("This leaves no room for the next pieces.", "이 수 뒤에는 다음 블록들을 놓을 자리가 없습니다."))
            }
            Self::MissesAPerfectClear(pieces) => counted(
                t!("This misses a perfect clear in {0} piece.", "블록 {0}개면 되는 퍼펙트 클리어를 놓칩니다."),
                t!("This misses a perfect clear in {0} pieces.", "블록 {0}개면 되는 퍼펙트 클리어를 놓칩니다."),
                *pieces,
                lang,
            ),
            Self::PutsOffTheFinish => say(t!("This puts off the finish.", "마무리가 늦어집니다.")),
            Self::Covers(cells) => counted(
                t!("This covers {0} cell.", "빈칸 {0}개를 덮습니다."),
                t!("This covers {0} cells.", "빈칸 {0}개를 덮습니다."),
                cells.len(),
                lang,
            ),
            Self::Buries(_) => {
                say(t!("This builds over the next hole to dig out.", "다음에 파내야 할 구멍 위에 쌓습니다."))
            }
            Self::SpoilsASlot(_) => {
                say(t!("This spoils a slot that was ready for a T-spin.", "준비된 T스핀 자리를 망칩니다."))
            }
            Self::MissesAClear => say(t!("This passes up a clear.", "지울 수 있는 줄을 놓칩니다.")),
            Self::EndsABackToBack => {
                say(t!("This small clear ends a back-to-back.", "줄을 작게 지워 백투백이 끊깁니다."))
            }
            Self::SmallClear(rows) => counted(
                t!("This clears only {0} row.", "{0}줄만 지웁니다."),
                t!("This clears only {0} rows.", "{0}줄만 지웁니다."),
                *rows as usize,
                lang,
            ),
            Self::SpendsTheT => say(t!("This spends the T with no spin.", "T를 스핀 없이 써 버립니다.")),
            Self::LeavesNoPlace => say(t!(
                "After this, the next piece must make a hole.",
                "이 수 뒤에는 다음 블록이 구멍을 만들 수밖에 없습니다."
            )),
            Self::DigsAPit(cells) => {
                with(t!("This leaves another pit, {0} cells deep.", "깊이 {0}칸인 골이 하나 더 생깁니다."), cells.len())
            }
            Self::TooHigh(rows) => {
                with(t!("This raises the stack to {0} rows.", "높이가 {0}줄까지 올라갑니다."), *rows)
            }
            Self::MakesAStep(rows) => {
                with(t!("This leaves a step of {0} rows.", "{0}줄 높이의 턱이 생깁니다."), *rows as usize)
            }
            Self::LosesAChance => return None,
        })
    }
}

impl Cost {
    /// A few letters for a list.
    pub fn brief(self, lang: Lang) -> String {
        match self {
            Self::TheGame => t!("the game", "패배").say(lang).into(),
            Self::Attack(tenths) => format!("-{}.{}", tenths / 10, tenths % 10),
            Self::Points(points) => format!("-{}", format::thousands(points)),
            Self::Pieces(pieces, _) => format!("+{pieces}"),
        }
    }

    pub fn sentence(self, lang: Lang) -> String {
        let (words, amount) = match self {
            Self::TheGame => (t!("It cost the game.", "이 실수로 졌습니다."), String::new()),
            Self::Attack(tenths) => (
                t!("It cost about {0} rows of attack.", "공격 약 {0}줄을 손해 봤습니다."),
                format!("{}.{}", tenths / 10, tenths % 10),
            ),
            Self::Points(points) => {
                (t!("It cost about {0} points.", "약 {0}점을 손해 봤습니다."), format::thousands(points))
            }
            Self::Pieces(pieces, Some(time @ 100..)) => {
                let words = t!("It cost about {0} pieces, or {1} seconds.", "블록 약 {0}개, {1}초를 손해 봤습니다.");
                return words.fill(lang, &[&pieces, &format!("{}.{}", time / 1000, time % 1000 / 100)]);
            }
            Self::Pieces(pieces, _) => {
                (t!("It cost about {0} pieces.", "블록 약 {0}개를 손해 봤습니다."), pieces.to_string())
            }
        };
        words.fill(lang, &[&amount])
    }
}

impl Findings {
    pub fn headline(&self, lang: Lang) -> String {
        let text = if self.is_complete {
            t!("{0} of {1} placements were sound", "{1}수 중 {0}수가 좋은 수")
        } else {
            t!("Thinking: {0} of {1} sound", "분석 중: {1}수 중 {0}수 좋음")
        };
        text.fill(lang, &[&self.sound(), &self.judged])
    }
}

impl Mistake {
    /// What happened, and what the better move leads to.
    pub fn reason(&self, lang: Lang) -> String {
        let promise = self.promise().map(|(kind, pieces)| promise(kind, pieces, lang));
        self.flaw.sentence(lang).into_iter().chain(promise).collect::<Vec<String>>().join(" ")
    }

    /// What the slip and its mess cost.
    pub fn aftermath(&self, lang: Lang) -> String {
        if self.followers == 0 {
            return self.cost.sentence(lang);
        }
        let followers = counted(
            t!("It led to {0} more mistake.", "실수 {0}번이 뒤따랐습니다."),
            t!("It led to {0} more mistakes.", "실수 {0}번이 뒤따랐습니다."),
            self.followers as usize,
            lang,
        );
        format!("{followers} {}", self.cost.sentence(lang))
    }
}

fn promise(kind: ClearKind, pieces: usize, lang: Lang) -> String {
    let clear = match kind {
        ClearKind::Perfect => t!("a perfect clear", "퍼펙트 클리어"),
        ClearKind::SpinTriple => t!("a T-spin triple", "T스핀 트리플"),
        ClearKind::SpinDouble => t!("a T-spin double", "T스핀 더블"),
        ClearKind::SpinSingle => t!("a T-spin single", "T스핀 싱글"),
        _ => t!("a Tetris", "테트리스"),
    };
    let words = match pieces {
        0 => t!("The better move is {0}.", "더 좋은 수는 {0}입니다."),
        1 => t!("The better move leaves {0} for the next piece.", "더 좋은 수를 두면 다음 블록이 {0}입니다."),
        _ => t!("The better move leaves {0} in {1} pieces.", "더 좋은 수를 두면 {1}수 뒤가 {0}입니다."),
    };
    words.fill(lang, &[&clear.say(lang), &number(pieces, lang)])
}
