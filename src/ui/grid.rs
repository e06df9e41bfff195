//! Many small panels of one type, such as the cells of a board.

use ratatui::{
    layout::{Position, Rect, Size},
    widgets::Clear,
};

use super::{Panel, Surface, surface::AnyPanel};

/// Panels of one size, in rows from the top left. Each is drawn again only when its own value changes, as if it had been
/// shown by itself. They share one allocation, which makes comparing hundreds of them cheap.
pub struct Grid<P> {
    panels: Vec<P>,
    columns: u16,
    panel_size: Size,
    /// The indices of the panels that differ from the last frame's, or `None` if all must be drawn.
    changed: Option<Vec<usize>>,
}

impl<P: Panel> Grid<P> {
    pub fn new(panels: Vec<P>, columns: u16, panel_size: Size) -> Self {
        Self { panels, columns, panel_size, changed: None }
    }

    /// The area of one panel, if all of it lies in `area`.
    fn place(&self, index: usize, area: Rect) -> Option<Rect> {
        let (row, column) = (index as u16 / self.columns, index as u16 % self.columns);
        let corner = Position::new(area.x + column * self.panel_size.width, area.y + row * self.panel_size.height);
        let place = Rect::from((corner, self.panel_size));
        if place.right() <= area.right() && place.bottom() <= area.bottom() { Some(place) } else { None }
    }

    fn has_the_shape_of(&self, other: &Self) -> bool {
        self.panels.len() == other.panels.len() && self.columns == other.columns && self.panel_size == other.panel_size
    }
}

impl Surface<'_> {
    pub fn show_grid(&mut self, grid: Grid<impl Panel>, area: Rect) {
        self.show_any(grid, area);
    }
}

impl<P: Panel> AnyPanel for Grid<P> {
    fn replace(&mut self, next: Self) -> bool {
        if !self.has_the_shape_of(&next) {
            *self = next;
            return true;
        }
        let changed = self.changed.get_or_insert_default();
        changed.clear();
        changed.extend((0..next.panels.len()).filter(|index| self.panels[*index] != next.panels[*index]));
        self.panels = next.panels;
        !changed.is_empty()
    }

    fn draw(&self, surface: &mut Surface, area: Rect) {
        surface.draw(Clear, area);
        for (index, panel) in self.panels.iter().enumerate() {
            if let Some(place) = self.place(index, area) {
                Panel::draw(panel, surface, place);
            }
        }
    }

    fn draw_changes(&self, surface: &mut Surface, area: Rect, drawn: &mut Vec<Rect>) {
        let Some(changed) = &self.changed else {
            self.draw(surface, area);
            drawn.push(area);
            return;
        };
        for index in changed {
            if let Some(place) = self.place(*index, area) {
                self.panels[*index].draw_changes(surface, place, drawn);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        testing::text_of,
        ui::{Capabilities, Frame, Look, Prefs},
    };

    #[derive(PartialEq)]
    struct Letter(char);

    impl Panel for Letter {
        fn draw(&self, surface: &mut Surface, area: Rect) {
            surface.line(area, self.0.to_string());
        }
    }

    /// Draws a grid in a window of four cells by two. Returns its letters, and the areas that were drawn.
    fn draw(frame: &mut Frame, letters: &str, columns: u16) -> (String, Vec<Rect>) {
        let look = Look::new(Prefs::default(), Capabilities::default());
        let grid = Grid::new(letters.chars().map(Letter).collect(), columns, Size::new(2, 1));
        frame.draw(Size::new(4, 2), &look, |surface| surface.show_grid(grid, surface.area()));
        (text_of(&frame.buffer).split_whitespace().collect(), frame.changed.clone())
    }

    #[test]
    fn only_the_panels_that_differ_are_drawn_again() {
        let mut frame = Frame::default();
        draw(&mut frame, "abcd", 2);
        assert_eq!(draw(&mut frame, "abcd", 2), ("abcd".into(), vec![]));
        assert_eq!(draw(&mut frame, "axyd", 2), ("axyd".into(), vec![Rect::new(2, 0, 2, 1), Rect::new(0, 1, 2, 1)]));
    }

    #[test]
    fn a_grid_of_another_shape_is_drawn_whole_as_far_as_it_fits() {
        let mut frame = Frame::default();
        let whole = vec![Rect::new(0, 0, 4, 2)];
        draw(&mut frame, "abcd", 2);
        assert_eq!(draw(&mut frame, "abc", 2), ("abc".into(), whole.clone()));
        assert_eq!(draw(&mut frame, "abc", 3), ("ab".into(), whole));
        assert_eq!(draw(&mut frame, "abx", 3), ("ab".into(), vec![]));
    }
}
