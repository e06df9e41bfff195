//! A game on its page, as players, watchers and replays all see it.

use crate::{
    games::{Cabinet, Sight, Table},
    ui::{Canvas, Legend},
};

#[derive(Clone, Copy)]
pub struct Stage<'a> {
    pub cabinet: &'static Cabinet,
    pub mode: &'a str,
    pub table: &'a dyn Table,
}

impl Stage<'_> {
    pub fn draw(self, canvas: &mut Canvas, sight: Sight, status: &str, legend: &Legend) {
        let size = self.table.size(canvas.area().as_size());
        let body = canvas.page_for(size, &self.cabinet.heading(self.mode, canvas.look.lang), status, legend);
        self.table.draw(sight, canvas, body);
    }
}
