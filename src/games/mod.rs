//! The games, and the three faces that each shows the rest of the program: a cabinet, a table and a console.

mod cabinet;
mod console;
mod raid;
mod table;
mod tetris;
mod zombie;

pub use cabinet::{Cabinet, Dial, Flag, Machinery, ModeCard, Question, Topic};
pub use console::{Console, Policy, Scriptable};
pub use table::{Finale, Playable, Reaction, Sight, Table};

/// The registry. The menu, commands, settings, saves, scores and the arcade are all built from it.
pub const CABINETS: &[&Cabinet] = &[&tetris::CABINET, &zombie::CABINET, &raid::CABINET];

pub fn find(id: &str) -> anyhow::Result<&'static Cabinet> {
    CABINETS.iter().copied().find(|cabinet| cabinet.id.eq_ignore_ascii_case(id.trim())).ok_or_else(|| {
        let known: Vec<&str> = CABINETS.iter().map(|cabinet| cabinet.id).collect();
        anyhow::anyhow!("there is no game '{id}'; use one of {}", known.join(", "))
    })
}
