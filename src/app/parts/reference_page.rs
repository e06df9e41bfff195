//! Draws a page of a reference, with its picture above its text.

use ratatui::{
    layout::{Rect, Size},
    text::Line,
};

use crate::{
    interface::Page,
    ui::{Surface, art::Illustration, flow, take_rows, wrap},
};

/// A sprite is drawn only if the text leaves this many rows.
const SHORTEST_PICTURE: u16 = 11;

pub fn draw(page: &Page, surface: &mut Surface, mut area: Rect) {
    let broken = |line: &Line<'static>| match &line.spans[..] {
        [] => vec![Line::default()],
        [prose] => wrap(&prose.content, area.width, prose.style),
        spans => flow(spans.to_vec(), area.width),
    };
    let lines: Vec<Line> = page.body.iter().flat_map(broken).collect();
    let room = Size::new(area.width, area.height.saturating_sub(lines.len() as u16 + 1));
    if let Some(picture) = page.picture
        && (room.height >= SHORTEST_PICTURE || !surface.look.has_sprites())
    {
        let size = picture.size_in(room, surface.look);
        let place = take_rows(&mut area, size.height + size.height.min(1));
        surface.draw(Illustration(picture, surface.look), Rect { width: size.width, height: size.height, ..place });
    }
    surface.lines(area, lines);
}
