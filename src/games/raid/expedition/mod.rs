//! The expedition: three acts on a branching map, with a bar of skills that is drafted on the way.

mod art;
mod book;
mod bot;
mod rules;
mod words;
