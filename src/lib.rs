mod app;
mod engine;
mod games;
mod store;
mod terminal;
#[cfg(test)]
mod testing;
mod ui;
