mod engine;
mod games;
mod terminal;
#[cfg(test)]
mod testing;
mod ui;
