//! `sampan bot`: the strong player as an engine.

use std::{
    cell::RefCell,
    io::Write,
    time::{Duration, Instant},
};

use anyhow::bail;

use super::{
    engine_view::EngineView,
    messages::{Answer, MoveInfo, Request},
};
use crate::{
    games::tetris::bot::strong::{Plan, Search},
    os::{Lines, MOST_LINE_BYTES, NoLine},
};

/// Without a fixed time, a search is sized to the wait before the last `suggest`, within these bounds.
const SHORTEST_SEARCH: Duration = Duration::from_millis(1);
const LONGEST_SEARCH: Duration = Duration::from_secs(1);
const FIRST_SEARCH: Duration = Duration::from_millis(10);
/// A search that has to be hurried at its end is worse than a slightly smaller one.
const SHARE_OF_THE_TIME: f64 = 0.9;
const FIRST_NODES_A_SECOND: f64 = 3e6;
const MOST_NODES: f64 = 5e6;

struct Server {
    input: Lines,
    /// A line that came during a search.
    waiting: RefCell<Option<Result<String, NoLine>>>,
    fixed_time: Option<Duration>,
    usual_time: Duration,
    nodes_a_second: f64,
    engine_view: Option<EngineView>,
    position_set_at: Instant,
    /// The result of searching the current position, once the search has run.
    search_result: Option<Option<Plan>>,
}

/// Runs until `quit` or the end of the input. `warn` is called for each line that cannot be used.
pub fn serve(
    input: Lines,
    mut output: impl Write,
    fixed_time: Option<Duration>,
    warn: impl Fn(String),
) -> anyhow::Result<()> {
    let mut say = |answer: Answer| anyhow::Ok(writeln!(output, "{}", serde_json::to_string(&answer)?)?);
    let version = env!("CARGO_PKG_VERSION");
    say(Answer::Info { name: "Sampan".into(), version, author: "Sampan", features: vec!["move_info"] })?;
    let mut server = Server::new(input, fixed_time);
    loop {
        let line = match server.next_line() {
            Ok(line) if line.is_empty() => continue,
            Ok(line) => line,
            Err(NoLine::TooLong) => bail!("a line is over the limit of {} MiB", MOST_LINE_BYTES >> 20),
            Err(NoLine::Ended | NoLine::NotYet) => return Ok(()),
        };
        match serde_json::from_str(&line) {
            Ok(Request::Rules { .. }) => say(Answer::Ready)?,
            Ok(Request::Start(start)) => server.set_position(Some(EngineView::of(&start))),
            Ok(Request::Stop) => server.set_position(None),
            Ok(Request::Suggest) => say(server.suggestion())?,
            Ok(Request::Play { r#move }) => {
                let after = server.engine_view.take().and_then(|engine_view| engine_view.after(r#move.into()));
                if after.is_none() {
                    warn("that move cannot be played; send start".into());
                }
                server.set_position(after);
            }
            Ok(Request::NewPiece { piece }) => {
                let mut engine_view = server.engine_view.take();
                if let Some(engine_view) = &mut engine_view {
                    engine_view.queue.push(piece);
                }
                server.set_position(engine_view);
            }
            Ok(Request::Quit) => return Ok(()),
            Ok(Request::Unknown) => {}
            Err(error) => warn(format!("a line is not a message of the protocol: {error}")),
        }
    }
}

impl Server {
    fn new(input: Lines, fixed_time: Option<Duration>) -> Self {
        Self {
            input,
            waiting: RefCell::default(),
            fixed_time,
            usual_time: FIRST_SEARCH,
            nodes_a_second: FIRST_NODES_A_SECOND,
            engine_view: None,
            position_set_at: Instant::now(),
            search_result: None,
        }
    }

    fn set_position(&mut self, engine_view: Option<EngineView>) {
        self.engine_view = engine_view;
        self.position_set_at = Instant::now();
        self.search_result = None;
    }

    /// Waits for the next line, and searches first if none has come.
    fn next_line(&mut self) -> Result<String, NoLine> {
        if self.search_result.is_none() && self.peek().is_none() {
            self.think(false);
        }
        self.waiting.take().unwrap_or_else(|| self.input.next_within(Duration::MAX))
    }

    /// The next line, if it has come, without taking it.
    fn peek(&self) -> Option<Result<String, NoLine>> {
        let mut waiting = self.waiting.borrow_mut();
        if waiting.is_none() {
            *waiting = match self.input.next_within(Duration::ZERO) {
                Err(NoLine::NotYet) => None,
                line => Some(line),
            };
        }
        waiting.clone()
    }

    /// Whether the next line makes the current position out of date.
    fn is_outdated(&self) -> bool {
        let request = self.peek().and_then(|line| serde_json::from_str(&line.ok()?).ok());
        matches!(request, Some(Request::NewPiece { .. } | Request::Stop))
    }

    fn think(&mut self, is_asked: bool) {
        let time = self.fixed_time.unwrap_or(self.usual_time);
        let began = Instant::now();
        let is_hurried = || match self.fixed_time {
            Some(time) => began.elapsed() >= time || (!is_asked && self.is_outdated()),
            None => !is_asked && self.peek().is_some(),
        };
        let budget = (self.nodes_a_second * time.as_secs_f64() * SHARE_OF_THE_TIME).min(MOST_NODES) as usize;
        let position = self.engine_view.as_ref().and_then(EngineView::position);
        let plan = position.and_then(|position| Search::new(&position, budget).until(&is_hurried).run());
        if let Some(plan) = &plan
            && plan.nodes > budget / 4
        {
            self.nodes_a_second += (plan.nodes as f64 / began.elapsed().as_secs_f64() - self.nodes_a_second) / 4.0;
        }
        self.search_result = Some(plan);
    }

    fn suggestion(&mut self) -> Answer {
        self.usual_time = self.position_set_at.elapsed().clamp(SHORTEST_SEARCH, LONGEST_SEARCH);
        if self.search_result.is_none() {
            self.think(true);
        }
        let plan = self.search_result.as_ref().and_then(Option::as_ref);
        Answer::Suggestion {
            moves: plan.map(|plan| Some(plan.line[0].into())).into_iter().collect(),
            move_info: plan.map(|plan| MoveInfo { nodes: plan.nodes.into(), depth: plan.line.len().into() }),
        }
    }
}
