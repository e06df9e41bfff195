//! A control sequence, such as `ESC [ 1 ; 7 m`. A frame has many, so they are made without `format!` or the heap.

/// A reset, four attributes and two true colours take 43 bytes.
const LONGEST: usize = 48;

/// The parameters of a control sequence.
pub struct Sequence {
    bytes: [u8; LONGEST],
    len: usize,
}

impl Default for Sequence {
    fn default() -> Self {
        Self { bytes: [0; LONGEST], len: 0 }
    }
}

impl Sequence {
    pub fn parameter(&mut self, number: impl Into<u16>) -> &mut Self {
        if self.len > 0 {
            self.push(b';');
        }
        self.push_digits(number.into());
        self
    }

    fn push_digits(&mut self, number: u16) {
        if number >= 10 {
            self.push_digits(number / 10);
        }
        self.push(b'0' + (number % 10) as u8);
    }

    fn push(&mut self, byte: u8) {
        self.bytes[self.len] = byte;
        self.len += 1;
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn write(&self, command: u8, out: &mut Vec<u8>) {
        out.extend_from_slice(b"\x1b[");
        out.extend_from_slice(&self.bytes[..self.len]);
        out.push(command);
    }
}
