mod engine;
mod games;
#[cfg(test)]
mod testing;
