//! A session's latest frame, from which the next is made by drawing only what differs.

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect, Size},
};

use super::{Look, Surface, ascii, linux_console, surface::PlacedPanel};

#[derive(Default)]
pub struct Frame {
    pub buffer: Buffer,
    pub cursor: Option<Position>,
    /// Every cell that may differ from the frame before is in one of these areas.
    pub changed: Vec<Rect>,
    /// The frame's panels and their look, if it consists of nothing else.
    panels: Option<(Vec<PlacedPanel>, Look)>,
}

impl Frame {
    /// Replaces this frame with what `draw` puts on a blank surface.
    pub fn draw(&mut self, size: Size, look: &Look, draw: impl FnOnce(&mut Surface)) {
        let area = Rect::from((Position::ORIGIN, size));
        let last = self.panels.take().filter(|(_, last_look)| self.buffer.area == area && last_look == look);
        self.buffer.resize(area);

        let mut surface = Surface::new(look, &mut self.buffer);
        surface.waiting = Some(Vec::with_capacity(last.as_ref().map_or(0, |(panels, _)| panels.len())));
        draw(&mut surface);
        self.cursor = surface.cursor.filter(|cursor| area.contains(*cursor));

        self.changed.clear();
        match (surface.waiting.take(), last) {
            (Some(panels), Some((last_panels, last_look))) if have_the_same_areas(&panels, &last_panels) => {
                draw_changed(&panels, &last_panels, &mut surface, &mut self.changed);
                self.panels = Some((panels, last_look));
            }
            (Some(panels), _) => {
                surface.buffer().reset();
                for panel in &panels {
                    panel.draw(&mut surface);
                }
                self.changed.push(area);
                self.panels = Some((panels, look.clone()));
            }
            (None, _) => self.changed.push(area),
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

fn have_the_same_areas(panels: &[PlacedPanel], others: &[PlacedPanel]) -> bool {
    panels.iter().map(|panel| panel.area).eq(others.iter().map(|panel| panel.area))
}

/// Draws the changed panels, and any later ones that overlap them. A panel blanks its area, so earlier ones are never
/// needed.
fn draw_changed(panels: &[PlacedPanel], last: &[PlacedPanel], surface: &mut Surface, changed: &mut Vec<Rect>) {
    for (panel, before) in panels.iter().zip(last) {
        if !panel.has_the_value_of(before) || changed.iter().any(|area| area.intersects(panel.area)) {
            panel.draw(surface);
            changed.push(panel.area);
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
