//! High scores: a ranking for each game, mode and difficulty, and the way to every replay.

mod view;

use super::Playback;
use crate::{
    app::{
        Context, launch,
        play::Confirm,
        screen::{Next, Screen},
    },
    games::{CABINETS, Cabinet},
    store::{
        results::{self, Board, Entry, Summary},
        runs,
    },
    ui::{Canvas, Chooser, Event, Nav, t},
};

/// Entries are fetched this many at a time, as the selection nears the end of those in hand.
const BATCH: usize = 100;
/// Click targets from here up are the games' tabs, and the one just below is the choice of board.
const FIRST_TAB: usize = usize::MAX / 2;
const NEXT_BOARD: usize = FIRST_TAB - 1;

#[derive(Default)]
pub struct Scores {
    game: usize,
    boards: Vec<Board>,
    board: usize,
    entries: Vec<Entry>,
    summary: Summary,
    found: Vec<&'static str>,
    chooser: Chooser,
    player: String,
    deleting: Option<Confirm>,
}

impl Scores {
    fn cabinet(&self) -> &'static Cabinet {
        CABINETS[self.game]
    }

    fn own_selection(&self) -> Option<i64> {
        self.entries.get(self.chooser.index).filter(|entry| entry.player == self.player).map(|entry| entry.id)
    }

    fn open_game(&mut self, game: usize, cx: &mut Context) {
        self.game = game % CABINETS.len();
        let cabinet = self.cabinet();
        let read = move |connection: &mut _, player: &str| {
            let is_found = |ending: &&str| results::has_found(connection, player, cabinet.id, ending).unwrap_or(false);
            Ok((
                results::boards(connection, cabinet.id)?,
                cabinet.endings_to_find.iter().copied().filter(is_found).collect(),
            ))
        };
        (self.boards, self.found) = cx.ask(read).unwrap_or_default();
        // Standing boards in the menu's order, and then the daily ones from the latest.
        let place = |board: &Board| cabinet.modes.iter().position(|mode| mode.id == board.mode);
        self.boards
            .sort_by_key(|board| (!board.daily.is_empty(), std::cmp::Reverse(board.daily.clone()), place(board)));
        self.open_board(0, cx);
    }

    fn open_board(&mut self, board: usize, cx: &mut Context) {
        (self.board, self.chooser) = (board % self.boards.len().max(1), Chooser::default());
        let board = self.boards.get(self.board).cloned().unwrap_or_default();
        self.summary =
            cx.ask(move |connection, player| results::summary(connection, &board, player)).unwrap_or_default();
        self.fetch(BATCH, cx);
    }

    fn fetch(&mut self, count: usize, cx: &mut Context) {
        let board = self.boards.get(self.board).cloned().unwrap_or_default();
        self.entries = cx
            .ask(move |connection, player| results::ranking(connection, &board, player, count as i64))
            .unwrap_or_default();
    }

    fn browse(&mut self, event: &Event, cx: &mut Context) -> Next {
        let (picked, count) = (self.chooser.handle(event, &cx.look.prefs, self.entries.len()), self.entries.len());
        if count % BATCH == 0 && self.chooser.index + 1 == count {
            self.fetch(count + BATCH, cx);
        }
        let Some(id) = picked.and_then(|index| self.entries.get(index)).map(|entry| entry.id) else {
            return Next::Stay;
        };
        match cx.ask(move |connection, _| runs::record(connection, id)).map(Playback::new) {
            Some(Ok(playback)) => Next::open(playback),
            Some(Err(error)) => launch::refuse(&error, cx),
            None => Next::Stay,
        }
    }
}

impl Screen for Scores {
    fn enter(&mut self, cx: &mut Context) {
        if self.player.is_empty() {
            self.player.clone_from(&cx.player.id);
            // Opens on the first game that has anything to show.
            for game in (0..CABINETS.len()).chain([0]) {
                self.open_game(game, cx);
                if !self.boards.is_empty() {
                    break;
                }
            }
        }
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        if let Some(is_sure) = Confirm::resolve(&mut self.deleting, event, &cx.look.prefs) {
            if let Some(id) = self.own_selection().filter(|_| is_sure) {
                cx.ask(move |connection, player| runs::delete(connection, player, id));
                self.open_board(self.board, cx);
            }
            return Next::Stay;
        }
        match (event, cx.look.prefs.nav(event)) {
            (_, Some(Nav::Back)) => return Next::Back,
            (Event::Choose(tab @ FIRST_TAB..), _) => self.open_game(tab - FIRST_TAB, cx),
            (_, Some(Nav::Switch)) => self.open_game(self.game + 1, cx),
            (Event::Choose(NEXT_BOARD), _) | (_, Some(Nav::Right)) => self.open_board(self.board + 1, cx),
            (_, Some(Nav::Left)) => self.open_board(self.board + self.boards.len().saturating_sub(1), cx),
            (_, Some(Nav::Remove)) => {
                let question =
                    t!("Delete this result and its replay for good?", "이 기록과 다시 보기를 완전히 삭제할까요?");
                self.deleting = self.own_selection().map(|_| Confirm::new(question));
            }
            _ => return self.browse(event, cx),
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(self, canvas);
    }
}
