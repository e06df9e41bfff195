//! Finding one of a game's leaderboards, by typing part of its name or date.

use ratatui::{layout::Rect, text::Line};

use crate::{
    interface::GameInfo,
    store::Leaderboard,
    ui::{Chooser, Code, Event, Ink, Legend, LineEditor, Look, Prefs, Surface, centred, framed, t, take_rows},
};

const WIDTH: u16 = 60;
const MOST_CHARS: usize = 40;

pub struct Finder {
    /// Each leaderboard, with its name.
    all: Vec<(Leaderboard, String)>,
    /// The indices of those that match what is typed.
    matches: Vec<usize>,
    editor: LineEditor,
    chooser: Chooser,
}

pub enum Found {
    Leaderboard(Leaderboard),
    Nothing,
}

/// Every typed word must be in the name. A date may be typed without its dashes.
fn matches(name: &str, typed: &str) -> bool {
    let name = name.to_lowercase();
    let without_dashes = name.replace('-', "");
    typed.to_lowercase().split_whitespace().all(|word| name.contains(word) || without_dashes.contains(word))
}

impl Finder {
    pub fn new(leaderboards: &[Leaderboard], info: &GameInfo, look: &Look) -> Self {
        let named = |leaderboard: &Leaderboard| {
            let Leaderboard { mode, division, daily, .. } = leaderboard;
            let contest = info.contest(mode, division, look.lang);
            (leaderboard.clone(), if daily.is_empty() { contest } else { format!("{daily}  {contest}") })
        };
        Self {
            all: leaderboards.iter().map(named).collect(),
            matches: (0..leaderboards.len()).collect(),
            editor: LineEditor::holding("", MOST_CHARS),
            chooser: Chooser::default(),
        }
    }

    /// Returns `None` while the player is still looking.
    pub fn handle(&mut self, event: &Event) -> Option<Found> {
        if event.pressed() == Some(Code::Esc) {
            return Some(Found::Nothing);
        }
        let is_for_the_list = matches!(event, Event::Choose(_) | Event::Scroll { .. })
            || matches!(event.typed(), Some(Code::Up | Code::Down | Code::PageUp | Code::PageDown | Code::Enter));
        if is_for_the_list {
            // Letters are text here, so the list obeys the usual keys whatever the player has bound.
            let picked = self.chooser.handle(event, &Prefs::default(), self.matches.len())?;
            return Some(Found::Leaderboard(self.all[self.matches[picked]].0.clone()));
        }
        let before = self.editor.text().to_string();
        self.editor.handle(event);
        if self.editor.text() != before {
            self.matches =
                (0..self.all.len()).filter(|index| matches(&self.all[*index].1, self.editor.text())).collect();
            self.chooser = Chooser::default();
        }
        None
    }

    pub fn legend(look: &Look) -> Legend {
        let arrows = format!("{} {}", look.key_name(Code::Up), look.key_name(Code::Down));
        let legend = Legend::default().fixed(arrows, t!("move", "이동"));
        legend.fixed("Enter", t!("show", "보기")).fixed("Esc", t!("back", "뒤로"))
    }

    pub fn draw(&self, surface: &mut Surface, body: Rect) {
        let look = surface.look;
        let mut area = centred(body, (WIDTH, body.height));
        let field = take_rows(&mut area, 3);
        let inside = surface.boxed(area, &look.fill(t!("Boards: {0}", "순위표 {0}개"), &[&self.matches.len()]));
        self.chooser.draw_some(surface, inside, self.matches.len(), |index| {
            Line::from(self.all[self.matches[index]].1.clone())
        });
        if self.matches.is_empty() {
            surface.remark(inside, t!("No board has such a name or date.", "그런 이름이나 날짜의 순위표가 없습니다."));
        }
        let title = look.say(t!("Type a mode or a date, such as 03-14", "모드나 날짜를 입력하세요. 예: 03-14"));
        let inside = framed(look.bold_box(title, Ink::Accent), field, surface.buffer());
        self.editor.draw(surface, inside);
    }
}
