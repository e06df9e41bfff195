//! Tetris in the script protocol.

use serde_json::{Value, json};
use strum::VariantArray;

use super::rules::{
    Action, ClearKind, Field, Goal, Piece, Target, Tetris,
    drill::{Drill, News, Score},
    fumen,
};
use crate::{
    core::{Game, Millis, Seat, number},
    interface::{Policy, Script, Scriptable},
};

const LONGEST_WAIT: Millis = 1_000_000_000_000;
/// The limit for games in which no top-out is sure to end a wait.
const LONGEST_ENDLESS_WAIT: Millis = 3_600_000;

impl Scriptable for Tetris {
    const COMMANDS: &'static str = "left, right, wall-left, wall-right, cw, ccw, flip, soft, floor, hard, hold, undo, shape, give-up, wait MS, auto or best";
    const POLICIES: &'static [Policy] = &[
        Policy::AUTO,
        Policy { name: "paced", then: Some("wait 500"), ..Policy::AUTO },
        Policy { is_slow: true, ..Policy::new("best", |_| &["best"]) },
    ];

    fn run_command(script: &mut Script<Self>, words: &[&str]) -> Option<Result<(), String>> {
        let may_never_end =
            matches!(script.game().rules.goal, Goal::Practice | Goal::Drill(_)) || script.game().rounds.to_win > 1;
        let longest = if may_never_end { LONGEST_ENDLESS_WAIT } else { LONGEST_WAIT };
        Some(match words {
            ["wait", time] => number(time, 0..=longest)
                .map(|time| script.advance(script.game().now() + time))
                .map_err(|allowed| format!("cannot wait '{time}' ms; {allowed}")),
            ["undo"] => script.act(Action::Undo),
            ["shape"] => script.act(Action::Shape),
            ["give-up"] => script.act(Action::GiveUp),
            [step] => script.act(Action::Tap(step.parse().ok()?)),
            _ => return None,
        })
    }

    fn advance_to_decision(script: &mut Script<Self>) {
        while script.game().field_of(Seat::FIRST).falling().is_none()
            && let Some(due) = script.game().due()
        {
            script.advance(due);
        }
    }

    fn state(&self) -> Value {
        let mut state = field(self.field_of(Seat::FIRST));
        state["time_ms"] = self.now().into();
        if let Some(puzzle) = self.rules.puzzle() {
            let target = |(target, amount): (&Target, &u64)| json!({ "target": target, "needed": amount, "reached": self.field_of(Seat::FIRST).reached(*target) });
            state["puzzle"] =
                json!({ "title": puzzle.title.en, "goal": puzzle.goal.iter().map(target).collect::<Value>() });
        }
        if let Some(own) = &self.field_of(Seat::FIRST).drill {
            state["drill"] = drill(own, self.field_of(Seat::FIRST));
        }
        if let Some(rival) = Seat::all(self.seats()).nth(1) {
            state["rival"] = field(self.field_of(rival));
            state["round"] = (self.rounds.played + 1).into();
            state["rounds_won"] = self.rounds.won_by(Seat::FIRST).into();
            state["rival"]["rounds_won"] = self.rounds.won_by(rival).into();
            state["place"] = self.place(Seat::FIRST).into();
        }
        if self.seats() > 2 {
            state["rivals"] = Seat::all(self.seats()).skip(1).map(|seat| field(self.field_of(seat))).collect();
        }
        state
    }
}

fn piece(piece: Piece) -> Value {
    json!({ "kind": <&str>::from(piece.kind), "item": piece.item() })
}

fn drill(drill: &Drill, field: &Field) -> Value {
    let Score { tries, successes, streak, best_streak } = drill.score;
    let guide = drill.guide(&field.board).into_iter().map(|((x, y), kind)| json!([x, y, <&str>::from(kind)]));
    json!({
        "id": drill.kind.id(),
        "tries": tries,
        "successes": successes,
        "streak": streak,
        "best_streak": best_streak,
        "miss": if let Some(News::Missed(miss, _)) = drill.news { Some(<&str>::from(miss)) } else { None },
        "target": drill.target().map(|target| target.cells().collect::<Vec<_>>()),
        "guide": guide.collect::<Value>(),
    })
}

fn field(field: &Field) -> Value {
    let falling = field.falling().map(|falling| {
        let mut value = piece(falling.piece);
        value["cells"] = json!(falling.cells().collect::<Vec<_>>());
        value
    });
    json!({
        "board": field.board.letters(),
        "fumen": fumen::write(&field.board),
        "piece": falling,
        "next": field.dealer.preview().map(piece).collect::<Vec<_>>(),
        "hold": field.hold.map(piece),
        "score": field.tally.score,
        "lines": field.tally.lines,
        "level": field.tally.level(),
        "speed": field.tally.speed(),
        "pieces": field.tally.dealt,
        "keys": field.stats.keys,
        "finesse_faults": field.stats.faults,
        "attack": field.stats.attack,
        "clears": ClearKind::VARIANTS.iter().map(|kind| (<&str>::from(kind), field.stats.clears(*kind))).collect::<Value>(),
        "splits": field.stats.splits,
        "dug": field.cheese.dug,
        "garbage_waiting": field.garbage.waiting(),
        "garbage_sent": field.garbage.sent,
    })
}
