//! A session's latest frame, from which the next is made by drawing only what differs.

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect, Size},
};

use super::{
    Look, Surface, ascii, linux_console,
    surface::{PanelList, PlacedPanel},
};

#[derive(Default)]
pub struct Frame {
    pub buffer: Buffer,
    pub cursor: Option<Position>,
    /// Every cell that may differ from the frame before is in one of these areas.
    pub changed: Vec<Rect>,
    /// The frame's panels. There are none if the frame has anything else.
    panels: Vec<PlacedPanel>,
    /// The look in which the panels were drawn.
    look: Option<Look>,
}

impl Frame {
    /// Replaces this frame with what `draw` puts on a blank surface.
    pub fn draw(&mut self, size: Size, look: &Look, draw: impl FnOnce(&mut Surface)) {
        let area = Rect::from((Position::ORIGIN, size));
        if self.buffer.area != area || self.look.as_ref() != Some(look) {
            self.buffer.resize(area);
            self.look = Some(look.clone());
            self.panels.clear();
        }

        let mut surface = Surface::new(look, &mut self.buffer);
        surface.waiting = Some(PanelList { panels: std::mem::take(&mut self.panels), ..PanelList::default() });
        draw(&mut surface);
        self.cursor = surface.cursor.filter(|cursor| area.contains(*cursor));

        self.changed.clear();
        if let Some(mut list) = surface.waiting.take() {
            if list.is_rearranged || list.shown < list.panels.len() || list.shown == 0 {
                list.panels.truncate(list.shown);
                list.draw_all(&mut surface);
                self.changed.push(area);
            } else {
                list.draw_changes(&mut surface, &mut self.changed);
            }
            self.panels = list.panels;
        } else {
            self.changed.push(area);
        }
        self.replace_missing_symbols(look);
    }

    fn replace_missing_symbols(&mut self, look: &Look) {
        for area in &self.changed {
            if look.ascii {
                ascii::flatten(&mut self.buffer, *area, look.lang);
            } else if look.capabilities.is_linux_console {
                linux_console::flatten(&mut self.buffer, *area, look.lang);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        testing::text_of,
        ui::{Capabilities, Lang, Panel, Prefs},
    };

    #[derive(PartialEq)]
    struct Word(&'static str);

    impl Panel for Word {
        fn draw(&self, surface: &mut Surface, area: Rect) {
            surface.line(area, self.0);
        }
    }

    /// Draws three words of which the third covers the end of the second. Returns the text, and the changed columns.
    fn draw(frame: &mut Frame, words: [&'static str; 3], lang: Lang, direct: &'static str) -> (String, Vec<u16>) {
        let look = Look::new(Prefs::default(), Capabilities { locale: lang, ..Capabilities::default() });
        frame.draw(Size::new(10, 1), &look, |surface| {
            for (word, x) in words.into_iter().zip([0, 3, 5]) {
                surface.show(Word(word), Rect::new(x, 0, 3, 1));
            }
            surface.line(Rect::new(9, 0, direct.len() as u16, 1), direct);
        });
        (text_of(&frame.buffer).trim_end().into(), frame.changed.iter().map(|area| area.width).collect())
    }

    #[test]
    fn only_a_changed_panel_and_those_over_it_are_drawn_again() {
        let mut frame = Frame::default();
        assert_eq!(draw(&mut frame, ["aaa", "bbb", "ccc"], Lang::En, ""), ("aaabbccc".into(), vec![10]));
        assert_eq!(draw(&mut frame, ["aaa", "bbb", "ccc"], Lang::En, ""), ("aaabbccc".into(), vec![]));
        assert_eq!(draw(&mut frame, ["aaa", "bbb", "d"], Lang::En, ""), ("aaabbd".into(), vec![3]));
        assert_eq!(draw(&mut frame, ["aaa", "eee", "d"], Lang::En, ""), ("aaaeed".into(), vec![3, 3]));
    }

    #[test]
    fn another_look_or_a_direct_stroke_draws_the_whole_frame_and_leaves_nothing_behind() {
        let mut frame = Frame::default();
        let words = ["a", "b", "c"];
        draw(&mut frame, words, Lang::En, "");
        assert_eq!(draw(&mut frame, words, Lang::Ko, "").1, [10]);
        assert_eq!(draw(&mut frame, words, Lang::Ko, "!"), ("a  b c   !".into(), vec![10]));
        assert_eq!(draw(&mut frame, words, Lang::Ko, ""), ("a  b c".into(), vec![10]));
    }
}
