//! The past days, read from the view's log.

use crate::{
    core::Millis,
    games::zombie::{
        days::{Days, Event},
        world::World,
    },
    interface::TurnView,
};

/// The oldest day comes first.
pub fn reports<W: World>(view: &TurnView<Days<W>>) -> Vec<W::Report> {
    let report = |event: &Event<W::Report>| match event {
        Event::Resolved { report, .. } => Some(report.clone()),
        Event::Drawn { .. } => None,
    };
    view.log().rev().filter_map(report).collect()
}

/// When the card last began to turn over.
pub fn turned_at<W: World>(view: &TurnView<Days<W>>) -> Option<Millis> {
    let (Event::Drawn { at } | Event::Resolved { at, .. }) = view.latest()?;
    Some(*at)
}
