//! The front end's side of the protocol, which drives an engine in another process.

use std::{
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use super::{
    engine_view::EngineView,
    messages::{Answer, Move, Randomizer, Request, Start},
};
use crate::{
    games::tetris::{
        bot::path::Placement,
        rules::{Field, Step},
    },
    os::{NoLine, Process},
    ui::{Text, format, t},
};

const ANSWER_TIMEOUT: Duration = Duration::from_secs(5);
/// The most lines that an engine may write before the expected answer.
const MOST_LINES: usize = 1000;
/// An engine with no move may just have had no processor time, so it is asked again after this wait.
const RETRY_WAIT: Duration = Duration::from_millis(100);

/// Why an engine forfeits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Hung,
    Died,
    Flooded,
    Garbled,
    Refused,
    NoMove,
    Impossible,
}

impl Fault {
    pub fn text(self) -> Text {
        match self {
            Self::Hung => t!("it did not answer within 5 seconds", "5초 안에 응답하지 않았습니다"),
            Self::Died => t!("it has exited", "프로그램이 종료되었습니다"),
            Self::Flooded => t!("it flooded its output", "출력을 너무 많이 보냈습니다"),
            Self::Garbled => t!("it wrote a line that is not of the protocol", "프로토콜에 맞지 않는 줄을 보냈습니다"),
            Self::Refused => t!("it refused the rules", "규칙을 거부했습니다"),
            Self::NoMove => t!("it had no move to suggest", "둘 수를 내놓지 못했습니다"),
            Self::Impossible => t!("it suggested an impossible move", "불가능한 수를 제안했습니다"),
        }
    }
}

pub struct Engine {
    process: Arc<Process>,
    /// The engine's name, once it has sent one.
    name: Option<String>,
    is_ready: bool,
    /// The last move and the position after it. The engine is told of the move at the start of its next turn.
    last_move: Option<(Move, EngineView)>,
    /// The total time that the engine has taken.
    pub time: Duration,
    /// The total nodes that the engine has reported.
    pub nodes: u64,
}

/// Asks an engine to quit, and then ends its process.
pub fn shut_down(process: &Process) {
    send(process, &Request::Quit);
    process.end();
}

fn send(process: &Process, request: &Request) {
    process.send(serde_json::to_string(request).unwrap_or_default());
}

/// The first move that can be played. There may be thousands, so duplicates and places in mid-air are skipped.
fn first_playable(moves: &[Option<Move>], field: &Field) -> Option<(Move, Vec<Step>)> {
    let mut tried = Vec::new();
    for choice in moves.iter().flatten() {
        let placement = Placement::from(*choice);
        let rests = field.board.fits(placement.landed) && field.board.shifted(placement.landed, (0, -1)).is_none();
        if !rests || tried.contains(&placement) {
            continue;
        }
        if let Some(steps) = placement.steps(field) {
            return Some((*choice, steps));
        }
        tried.push(placement);
    }
    None
}

impl Engine {
    pub fn new(process: Arc<Process>) -> Self {
        Self { process, name: None, is_ready: false, last_move: None, time: Duration::ZERO, nodes: 0 }
    }

    /// Waits for the engine's `info` message if it has not come yet, and returns the engine's name.
    pub fn read_name(&mut self) -> Result<&str, Fault> {
        if self.name.is_none() {
            let name = self.receive(|answer| if let Answer::Info { name, .. } = answer { Some(name) } else { None })?;
            self.name = Some(format::label(&name));
        }
        Ok(self.name.as_deref().unwrap_or_default())
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    pub fn shut_down(&self) {
        shut_down(&self.process);
    }

    /// Lets the engine think for `time`, and returns its move. Between turns the engine is paused, or else stopped.
    pub fn turn(&mut self, field: &Field, time: Duration) -> Result<Vec<Step>, Fault> {
        let start = Start::of(field);
        self.process.set_paused(false);
        self.agree_on_the_rules(&start)?;
        let began = Instant::now();
        let engine_view = EngineView::of(&start);
        self.send_position(start, &engine_view);
        let mut moves = self.request_moves(time)?;
        if moves.is_empty() {
            moves = self.request_moves(RETRY_WAIT)?;
        }
        self.process.set_paused(true);
        self.time += began.elapsed();

        let fault = if moves.is_empty() { Fault::NoMove } else { Fault::Impossible };
        let (choice, steps) = first_playable(&moves, field).ok_or(fault)?;
        self.last_move = match engine_view.after(choice.into()) {
            Some(after) if Process::CAN_PAUSE => Some((choice, after)),
            _ => None,
        };
        if self.last_move.is_none() {
            self.send(&Request::Stop);
        }
        Ok(steps)
    }

    fn agree_on_the_rules(&mut self, start: &Start) -> Result<(), Fault> {
        if !self.is_ready {
            self.read_name()?;
            let randomizer = if matches!(start.randomizer, Randomizer::Unknown) { "unknown" } else { "seven_bag" };
            self.send(&Request::Rules { randomizer });
            self.receive(|answer| matches!(answer, Answer::Ready).then_some(()))?;
            self.is_ready = true;
        }
        Ok(())
    }

    /// Sends just the last move and new pieces if the game went as the engine expects, and otherwise restarts it.
    fn send_position(&mut self, start: Start, engine_view: &EngineView) {
        if let Some((r#move, expected)) = self.last_move.take() {
            if let Some(pieces) = expected.new_pieces_in(engine_view) {
                self.send(&Request::Play { r#move });
                for piece in pieces {
                    self.send(&Request::NewPiece { piece: *piece });
                }
                return;
            }
            self.send(&Request::Stop);
        }
        self.send(&Request::Start(start));
    }

    fn request_moves(&mut self, after: Duration) -> Result<Vec<Option<Move>>, Fault> {
        thread::sleep(after);
        self.send(&Request::Suggest);
        let (moves, info) = self.receive(|answer| match answer {
            Answer::Suggestion { moves, move_info } => Some((moves, move_info)),
            _ => None,
        })?;
        self.nodes = self.nodes.saturating_add(info.unwrap_or_default().node_count());
        Ok(moves)
    }

    fn send(&self, request: &Request) {
        send(&self.process, request);
    }

    fn receive<T>(&self, wanted: impl Fn(Answer) -> Option<T>) -> Result<T, Fault> {
        let deadline = Instant::now() + ANSWER_TIMEOUT;
        for _ in 0..MOST_LINES {
            let answer = match self.process.output.next_within(deadline.saturating_duration_since(Instant::now())) {
                Ok(line) if line.is_empty() => continue,
                Ok(line) => serde_json::from_str(&line).map_err(|_| Fault::Garbled)?,
                Err(NoLine::NotYet) => return Err(Fault::Hung),
                Err(NoLine::Ended) => return Err(Fault::Died),
                Err(NoLine::TooLong) => return Err(Fault::Flooded),
            };
            if matches!(answer, Answer::Error {}) {
                return Err(Fault::Refused);
            }
            if let Some(found) = wanted(answer) {
                return Ok(found);
            }
        }
        Err(Fault::Flooded)
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.shut_down();
    }
}
