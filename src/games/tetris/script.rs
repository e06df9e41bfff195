//! Tetris in the script protocol.

use serde_json::{Value, json};

use super::rules::{Field, Input, Phase, Piece, Tetris};
use crate::{
    engine::{Game, Millis, Run, number},
    games::{Policy, Scriptable},
};

const LONGEST_WAIT: Millis = 1_000_000_000_000;

impl Scriptable for Tetris {
    const COMMANDS: &'static str = "left, right, cw, ccw, flip, soft, hard, hold, wait MS or auto";
    const POLICIES: &'static [Policy] =
        &[Policy::AUTO, Policy { name: "paced", then: Some("wait 500"), ..Policy::AUTO }];

    fn obey(run: &mut Run<Self>, words: &[&str]) -> Option<Result<(), String>> {
        Some(match words {
            ["wait", time] => number(time, 0..=LONGEST_WAIT)
                .map(|time| run.advance(run.game().now() + time))
                .map_err(|allowed| format!("cannot wait '{time}' ms; {allowed}")),
            [step] => run.act(run.game().action(Input::Tap(step.parse().ok()?))).map_err(|refusal| refusal.to_string()),
            _ => return None,
        })
    }

    fn reach_a_decision(run: &mut Run<Self>) {
        while let (Phase::Busy(_), Some(due)) = (run.game().field().phase, run.game().due()) {
            run.advance(due);
        }
    }

    fn state(&self) -> Value {
        let mut state = field(self.field());
        state["time_ms"] = self.now().into();
        if let Some(rival) = self.rival_field() {
            state["rival"] = field(rival);
        }
        state
    }
}

fn piece(piece: Piece) -> Value {
    json!({ "kind": <&str>::from(piece.kind), "item": piece.item() })
}

fn field(field: &Field) -> Value {
    let falling = field.falling().map(|falling| {
        let mut value = piece(falling.piece);
        value["cells"] = json!(falling.cells().collect::<Vec<_>>());
        value
    });
    json!({
        "board": field.board.letters(),
        "piece": falling,
        "next": field.dealer.preview().map(piece).collect::<Vec<_>>(),
        "hold": field.hold.map(piece),
        "score": field.tally.score,
        "lines": field.tally.lines,
        "level": field.tally.level(),
        "speed": field.tally.speed(),
        "pieces": field.tally.dealt,
        "garbage_waiting": field.garbage.waiting(),
        "garbage_sent": field.garbage.sent,
    })
}
