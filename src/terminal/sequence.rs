//! A control sequence, such as `ESC [ 1 ; 7 m`. A frame has many, so they are made without `format!` or the heap.

use compact_str::{CompactString, ToCompactString};

/// The parameters of a control sequence.
#[derive(Default)]
pub struct Sequence(CompactString);

impl Sequence {
    pub fn parameter(&mut self, number: impl Into<u16>) -> &mut Self {
        if !self.0.is_empty() {
            self.0.push(';');
        }
        self.0.push_str(&number.into().to_compact_string());
        self
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn write(&self, command: u8, out: &mut Vec<u8>) {
        out.extend_from_slice(b"\x1b[");
        out.extend_from_slice(self.0.as_bytes());
        out.push(command);
    }
}
