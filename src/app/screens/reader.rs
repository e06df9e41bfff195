//! Shelves as tabs: the pages of one in a list, beside the page that is selected.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Margin, Size,
};

use crate::{
    app::{
        context::Context,
        parts::leaf,
        screen::{Next, Screen},
    },
    games::Shelf,
    ui::{Canvas, Chooser, Event, Legend, Nav, controls, t, take_rows},
};

const LIST_WIDTH: u16 = 27;
/// Click targets from here up are tabs.
const FIRST_TAB: usize = usize::MAX / 2;

pub struct Reader {
    shelves: Vec<(Shelf, Chooser)>,
    open: usize,
}

impl Reader {
    pub fn new(shelves: Vec<Shelf>, open: usize) -> Self {
        Self { shelves: shelves.into_iter().map(|shelf| (shelf, Chooser::default())).collect(), open }
    }
}

impl Screen for Reader {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        let (count, prefs) = (self.shelves.len(), &cx.look.prefs);
        match (event, prefs.nav(event)) {
            (_, Some(Nav::Back | Nav::Pick)) => return Next::Back,
            (Event::Choose(target @ FIRST_TAB..), _) => self.open = (target - FIRST_TAB) % count,
            (_, Some(Nav::Right | Nav::Switch)) => self.open = (self.open + 1) % count,
            (_, Some(Nav::Left)) => self.open = (self.open + count - 1) % count,
            _ => {
                let (shelf, chooser) = &mut self.shelves[self.open];
                chooser.handle(event, prefs, shelf.pages.len());
            }
        }
        Next::Stay
    }

    fn needs(&self) -> Size {
        Size::new(56, 17)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (shelf, chooser) = &self.shelves[self.open];
        let legend = Legend::default()
            .with(&[&controls::UP, &controls::DOWN], t!("read", "읽기"))
            .with(&[&controls::LEFT, &controls::RIGHT], t!("switch", "전환"));
        let mut body = canvas.page(&shelf.title, "", &legend.back().help()).inner(Margin::new(1, 0));
        let titles: Vec<&str> = self.shelves.iter().map(|(shelf, _)| shelf.title.as_str()).collect();
        canvas.tabs(take_rows(&mut body, 1), &titles, Some(self.open), FIRST_TAB);
        take_rows(&mut body, 1);
        let Some(page) = shelf.pages.get(chooser.index) else {
            return canvas.remark(body, t!("Nothing here yet.", "아직 아무것도 없습니다."));
        };
        let list_width = LIST_WIDTH.min(body.width / 3 + 1);
        let [list, beside] = Layout::horizontal([Length(list_width), Fill(1)]).spacing(2).areas(body);
        chooser.draw(canvas, list, shelf.pages.iter().map(|page| page.label.clone()).collect());
        leaf::draw(page, canvas, beside);
    }
}
