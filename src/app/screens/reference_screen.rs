//! References as tabs, each with a list of its pages beside the selected page.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Margin, Size,
};

use crate::{
    app::{
        context::Context,
        parts::reference_page,
        screen::{Next, Screen},
    },
    interface::Reference,
    ui::{Chooser, Event, Legend, Nav, Surface, controls, t, take_rows},
};

const LIST_WIDTH: u16 = 27;
/// Click targets from here up are tabs.
const FIRST_TAB: usize = usize::MAX / 2;

pub struct ReferenceScreen {
    references: Vec<(Reference, Chooser)>,
    open: usize,
}

impl ReferenceScreen {
    pub fn new(references: Vec<Reference>, open: usize) -> Self {
        Self { references: references.into_iter().map(|reference| (reference, Chooser::default())).collect(), open }
    }
}

impl Screen for ReferenceScreen {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        let count = self.references.len();
        let prefs = &cx.look.prefs;
        match (event, prefs.nav(event)) {
            (_, Some(Nav::Back | Nav::Pick)) => return Next::Back,
            (Event::Choose(target @ FIRST_TAB..), _) => self.open = (target - FIRST_TAB) % count,
            (_, Some(Nav::Right | Nav::Switch)) => self.open = (self.open + 1) % count,
            (_, Some(Nav::Left)) => self.open = (self.open + count - 1) % count,
            _ => {
                let (reference, chooser) = &mut self.references[self.open];
                chooser.handle(event, prefs, reference.pages.len());
            }
        }
        Next::Stay
    }

    fn needs(&self) -> Size {
        Size::new(56, 17)
    }

    fn draw(&self, surface: &mut Surface) {
        let (reference, chooser) = &self.references[self.open];
        let legend = Legend::default()
            .with(&[&controls::UP, &controls::DOWN], t!("read", "읽기"))
            .with(&[&controls::LEFT, &controls::RIGHT], t!("switch", "전환"));
        let mut body = surface.page(&reference.title, "", legend.back().help()).inner(Margin::new(1, 0));
        let titles: Vec<&str> = self.references.iter().map(|(reference, _)| reference.title.as_str()).collect();
        surface.tabs(take_rows(&mut body, 1), &titles, Some(self.open), FIRST_TAB);
        take_rows(&mut body, 1);
        let Some(page) = reference.pages.get(chooser.index) else {
            return surface.remark(body, t!("Nothing here yet.", "아직 아무것도 없습니다."));
        };
        let list_width = LIST_WIDTH.min(body.width / 3 + 1);
        let [list, beside] = Layout::horizontal([Length(list_width), Fill(1)]).spacing(2).areas(body);
        chooser.draw(surface, list, reference.pages.iter().map(|page| page.label.clone()).collect());
        reference_page::draw(page, surface, beside);
    }
}
