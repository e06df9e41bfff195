//! The result screen, the same for every game.

use ratatui::layout::Rect;

use super::{
    comparison::{Comparison, Finished},
    daily,
    display::GameDisplay,
    loading::Loading,
    result_card::ResultCard,
    tools,
};
use crate::{
    app::context::Context,
    background::Pending,
    core::Millis,
    interface::{Career, GameSpec, LiveGame, ModeInfo, Suggestion, Tool, ToolMenu, Unranked, Viewer},
    results,
    store::{Store, autosave::Status},
    ui::{Code, Event, Ink, Legend, Look, Nav, Prefs, Surface, Text, controls, t},
};

/// This is longer than a keyboard's repeat delay, and than a player takes to notice an ending.
const STRAY_KEY_TIME: Millis = 700;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Again,
    /// The next lesson, or the next level.
    Next,
    /// A game with the value that is suggested for an option.
    Suggested,
    Solution,
    Share,
    LongGame,
    Replay,
    Tool(Tool),
    Leave,
}

const REPLAY: (Choice, Text) = (Choice::Replay, t!("Replay", "다시 보기"));

/// What the player of a game sees and does once it is over, alone or in a match.
pub struct ResultScreen {
    choices: Vec<(Choice, Text)>,
    index: usize,
    /// The last key typed in the game, which may still be held, and when it last arrived.
    last_key: Option<(Code, Millis)>,
    saving: Status,
    /// A result shows only once the store has it, or has failed.
    shown_at: Option<Millis>,
    /// The career before this game, so that the result can say what the game added.
    career: Option<Career>,
    loading_career: Loading<Career>,
    pub comparison: Option<Comparison>,
    comparing: Option<Pending<Comparison>>,
    /// The match was called off. The game's own ending would describe that as a forfeit.
    pub was_called_off: bool,
}

impl ResultScreen {
    pub fn new(game: &mut dyn LiveGame, again: Text, leave: Text) -> Self {
        let mut choices = vec![(Choice::Again, again), REPLAY];
        for tool in tools::list(game, ToolMenu::Result) {
            choices.push((Choice::Tool(tool), tool.label));
        }
        choices.push((Choice::Leave, leave));
        Self {
            choices,
            index: 0,
            last_key: None,
            saving: Status::Saving,
            shown_at: None,
            career: None,
            loading_career: Loading::default(),
            comparison: None,
            comparing: None,
            was_called_off: false,
        }
    }

    /// Call this before the game ends, so that the career does not include it.
    pub fn load_career(&mut self, spec: &GameSpec, cx: &Context) {
        if spec.counted_ladder().is_some() && !self.loading_career.is_under_way() {
            let (game, mode) = (spec.info.id, spec.mode.id);
            self.loading_career.start(cx, move |reader, player| results::career(reader, player, game, mode));
        }
    }

    /// Call this once the result is stored. If the store cannot be read, the result shows without its place.
    pub fn compare(&mut self, finished: Finished, cx: &Context) {
        let player = cx.player.id.clone();
        let compare = move |store: &Store| store.read(|reader| finished.compare(reader, &player)).unwrap_or_default();
        self.comparing = Some(cx.load(compare));
    }

    pub fn is_comparing(&self) -> bool {
        self.comparing.is_some()
    }

    /// Returns whether the comparison has just come.
    pub fn finish_comparing(&mut self) -> bool {
        let Some(comparison) = self.comparing.as_ref().and_then(Pending::take) else { return false };
        self.comparing = None;
        self.comparison = Some(comparison);
        true
    }

    /// Sets the buttons for the end of a game that is not an arcade's match.
    pub fn offer(&mut self, spec: &GameSpec, game: &mut dyn LiveGame, look: &Look) {
        let has_won = game.outcome().is_some_and(|outcome| outcome.won);
        let again = (Choice::Again, t!("Play again", "한 판 더"));
        let tools = tools::list(game, ToolMenu::Result).into_iter().map(|tool| (Choice::Tool(tool), tool.label));
        let (mut choices, leave) = if spec.setup.daily.is_some() {
            let share = (Choice::Share, t!("Share", "공유"));
            ([again, REPLAY].into_iter().chain(tools).chain([share]).collect(), daily::TODAY)
        } else if spec.mode.course.is_some() {
            let leads_on = has_won && spec.next_lesson().is_some();
            let first = if leads_on {
                (Choice::Next, t!("Next", "다음 문제"))
            } else {
                (Choice::Again, t!("Try again", "다시 풀기"))
            };
            (vec![first, (Choice::Solution, t!("Solution", "풀이 보기")), REPLAY], t!("List", "목록"))
        } else if spec.mode.ladder.is_some() {
            let leads_on = has_won && spec.next_level(look).is_some();
            (
                vec![if leads_on { (Choice::Next, t!("Next level", "다음 단계")) } else { again }, REPLAY],
                t!("Camp", "야영지"),
            )
        } else {
            let mut choices: Vec<_> = [again, REPLAY].into_iter().chain(tools).collect();
            if let Some(Comparison { suggestion: Some((_, Suggestion { button: Some(label), .. })), .. }) =
                self.comparison
            {
                choices.push((Choice::Suggested, label));
            }
            choices.extend(long_game_to_point_to(spec).map(|mode| (Choice::LongGame, mode.title)));
            (choices, t!("Menu", "메뉴"))
        };
        choices.push((Choice::Leave, leave));
        self.choices = choices;
    }

    pub fn legend(&self) -> Legend {
        let mut legend = Legend::default();
        if self.shown_at.is_some() {
            legend = legend
                .with(&[&controls::LEFT, &controls::RIGHT], t!("move", "이동"))
                .with(&[&controls::PICK], t!("pick", "선택"))
                .with(&[&controls::RETRY], t!("again", "한 판 더"));
        }
        legend.with(&[&controls::BACK], t!("leave", "나가기"))
    }

    /// Call this with each event of the game itself.
    pub fn note_key(&mut self, event: &Event, now: Millis) {
        if let Some(code) = event.typed() {
            self.last_key = Some((code, now));
        }
    }

    /// Updates the saving status, and shows the result once saving has succeeded or failed.
    pub fn update(&mut self, saving: Status, cx: &mut Context) {
        self.saving = saving;
        if let Some(career) = self.loading_career.finish(cx) {
            self.career = Some(career);
        }
        if self.shown_at.is_none() && matches!(saving, Status::Safe { .. } | Status::Failing) {
            self.shown_at = Some(cx.now);
            cx.ring();
        }
    }

    pub fn handle(&mut self, event: &Event, spec: &GameSpec, prefs: &Prefs, now: Millis) -> Option<Choice> {
        if self.last_key.is_some_and(|(code, at)| event.typed() == Some(code) && now < at + STRAY_KEY_TIME) {
            self.note_key(event, now);
            return None;
        }
        let is_unread = self.shown_at.is_none_or(|at| now < at + STRAY_KEY_TIME);
        let choice = self.choose(event, prefs)?;
        let is_hidden = self.saving == Status::Stalled && prefs.nav(event) != Some(Nav::Back);
        let is_stray = is_unread && is_game_key(event, spec, prefs);
        if is_hidden || is_stray { None } else { Some(choice) }
    }

    pub fn draw(&self, display: GameDisplay, unranked: Option<Unranked>, surface: &mut Surface, room: Rect) {
        if self.shown_at.is_none() {
            return;
        }
        let Some(outcome) = display.game.outcome() else { return };
        let look = surface.look;
        let mut card = if self.was_called_off {
            ResultCard::called_off(room, look)
        } else {
            ResultCard::new(display, &outcome, Viewer::Player, room, look)
        };
        let spec = display.spec;
        match result_note(self.saving, unranked, spec.mode.has_score(outcome.won)) {
            Some((text, Ink::Warn)) => {
                card.add(&format!("★ {} ★", look.say(text)), look.ink(Ink::Warn).bold());
                card.celebrate();
            }
            // A match at one keyboard is never ranked, so that is no news.
            Some((_, Ink::Dim)) if spec.mode.shares_a_keyboard() => {}
            Some((text, ink)) => card.add(look.say(text), look.ink(ink)),
            None => {}
        }
        for (line, ink) in self.comparison.iter().flat_map(|comparison| comparison.lines(spec, look)) {
            card.add(&line, look.ink(ink));
        }
        if let Some(news) = self.career.as_ref().and_then(|career| career.news(display.spec, outcome.finds, look)) {
            card.add(&news, look.ink(Ink::Accent));
        }
        if let Some(mode) = long_game_to_point_to(spec) {
            let words = t!("Want a longer game? Try the {0}.", "더 긴 게임을 원하면 {0} 모드를 해 보세요.");
            card.add_if_room(&look.fill(words, &[&look.say(mode.title)]), look.ink(Ink::Dim));
        }
        card.draw(surface, &self.choices.iter().map(|(_, label)| look.say(*label)).collect::<Vec<_>>(), self.index);
    }

    fn choose(&mut self, event: &Event, prefs: &Prefs) -> Option<Choice> {
        match (event, prefs.nav(event)) {
            (Event::Choose(index), _) => return self.choices.get(*index).map(|(choice, _)| *choice),
            (_, Some(Nav::Pick)) => return Some(self.choices[self.index].0),
            (_, Some(Nav::Retry)) => return Some(Choice::Again),
            (_, Some(Nav::Back)) => return Some(Choice::Leave),
            (_, Some(Nav::Left | Nav::Up)) => self.index = self.index.saturating_sub(1),
            (_, Some(Nav::Right | Nav::Down | Nav::Switch)) => {
                self.index = (self.index + 1).min(self.choices.len() - 1)
            }
            _ => {}
        }
        None
    }
}

/// A short game's ending points to its long game.
pub fn long_game_to_point_to(spec: &GameSpec) -> Option<&'static ModeInfo> {
    if spec.mode.ladder.is_some() || spec.setup.daily.is_some() { None } else { spec.info.long_game() }
}

/// A note that the result is unsaved, a personal best or unranked, if any of those applies.
pub fn result_note(saving: Status, unranked: Option<Unranked>, has_score: bool) -> Option<(Text, Ink)> {
    match saving {
        Status::Failing => Some((t!("Cannot save this result", "이 결과를 저장할 수 없습니다"), Ink::Bad)),
        Status::Safe { is_best: true } if has_score => Some((t!("New personal best!", "개인 최고 기록!"), Ink::Warn)),
        _ => unranked.map(|reason| (reason.text(), Ink::Dim)),
    }
}

/// In a turn-based game, Enter and clicks count as game keys too.
fn is_game_key(event: &Event, spec: &GameSpec, prefs: &Prefs) -> bool {
    let picks = matches!(event, Event::Choose(_)) || prefs.nav(event) == Some(Nav::Pick);
    (picks && !spec.is_real_time()) || spec.is_game_key(event.typed(), prefs)
}

/// Draws the result, if there is one yet, as watchers and replays see it: with no ranking note and no buttons.
pub fn draw_for_watchers(display: GameDisplay, surface: &mut Surface, room: Rect) {
    if let Some(outcome) = display.game.outcome() {
        ResultCard::new(display, &outcome, Viewer::Watcher, room, surface.look).draw(surface, &[], 0);
    }
}

#[cfg(feature = "ssh")]
pub fn draw_called_off_for_watchers(surface: &mut Surface, room: Rect) {
    ResultCard::called_off(room, surface.look).draw(surface, &[], 0);
}
