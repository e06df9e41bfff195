//! The terminal's own language: bytes to events, and cells to bytes. Nothing here does I/O.

mod capabilities;
mod decoder;
mod held;
mod keys;
pub mod modes;
mod painter;
mod sequence;
mod style;
mod tokenizer;

pub use capabilities::detect;
pub use decoder::Decoder;
pub use painter::Painter;
