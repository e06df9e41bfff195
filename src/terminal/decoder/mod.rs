//! Bytes to events. The tokenizer finds whole sequences, and the decoder interprets them and tracks held keys.

use termina::event::{KeyEvent, KeyEventKind, Modifiers};

use super::{
    held::{HeldKeys, KeyPosition},
    keys::{self, KittyKey},
    tokenizer::{Token, Tokenizer},
};
use crate::{
    core::{Millis, earliest},
    ui::{Code, Event, Phase},
};

/// The kitty protocol's flag for reports of repeats and releases.
const REPORTS_RELEASES: u8 = 2;
/// A slow link may leave this long between the two bytes of a key pressed with Alt.
const ALT_GAP: Millis = 45;

#[derive(Default)]
pub struct Decoder {
    /// A text field has the focus.
    pub is_typing: bool,
    /// How many times the terminal has answered a status query.
    pub answers: usize,
    pub reports_releases: bool,
    tokenizer: Tokenizer,
    held: HeldKeys,
    after_carriage_return: bool,
    heard_at: Millis,
}

impl Decoder {
    /// Decodes input. New bytes are read before any timeout is applied, so a late call never splits a sequence.
    pub fn feed(&mut self, bytes: &[u8], now: Millis) -> Vec<Event> {
        let mut tokens = Vec::new();
        self.tokenizer.feed(bytes, now, &mut tokens);
        self.tokenizer.expire(now, &mut tokens);
        let may_be_alt = self.may_be_alt(bytes, tokens.len(), now);
        let mut events = Vec::new();
        let mut tokens = tokens.into_iter().peekable();
        while let Some(token) = tokens.next() {
            // No key is bound with Alt, so both halves are dropped.
            if token == Token::Prefix && may_be_alt && tokens.next_if(|next| takes_alt(next, self.is_typing)).is_some()
            {
                continue;
            }
            events.extend(self.interpret(token, now));
        }
        events.extend(self.held.release_overdue(now));
        events
    }

    /// Tracks an event that was decoded elsewhere, so that a lost release of its key is also made up.
    pub fn track(&mut self, event: &Event, now: Millis) {
        if let Event::Key(key) = event {
            self.held.note(KeyPosition::Named(key.code), Some(key.code), key.phase, now);
        }
    }

    /// When `feed` should be called, even with no bytes.
    pub fn due(&self) -> Option<Millis> {
        earliest([self.tokenizer.due(), self.held.due()])
    }

    /// Whether an Esc before a key may mean Alt. Scripts send the same bytes for two keys, so it is Alt only when the
    /// pair comes alone, or in a text field, where Alt edits words and Esc would lose the input.
    fn may_be_alt(&mut self, bytes: &[u8], tokens: usize, now: Millis) -> bool {
        let starts_here = bytes.starts_with(b"\x1b");
        let is_close = starts_here || now <= self.heard_at + ALT_GAP || bytes.len() > 1;
        if !bytes.is_empty() {
            self.heard_at = now;
        }
        if self.is_typing { is_close } else { starts_here && tokens == 2 && self.tokenizer.due().is_none() }
    }

    fn interpret(&mut self, token: Token, now: Millis) -> Option<Event> {
        let bytes = match token {
            Token::Paste(bytes) => return Some(Event::Paste(String::from_utf8_lossy(&bytes).into())),
            Token::Prefix => vec![0x1b],
            Token::Sequence(bytes) => keys::respell(bytes),
        };
        let after_carriage_return = std::mem::replace(&mut self.after_carriage_return, bytes == b"\r");
        match &bytes[..] {
            b"\n" | b"\0" if after_carriage_return => None,
            b"\n" => Some(Event::tap(Code::Enter)),
            b"\x08" => Some(Event::tap(Code::Backspace)),
            [0x1b, b'[', b'?', .., b'c'] => {
                self.answers += 1;
                None
            }
            [0x1b, b'[', b'?', flags @ .., b'u'] => {
                let flags: u8 = str::from_utf8(flags).ok()?.parse().ok()?;
                self.reports_releases |= flags & REPORTS_RELEASES != 0;
                None
            }
            _ => match keys::parse(&bytes)? {
                termina::Event::Key(event) => self.key(event, &bytes, now),
                termina::Event::Mouse(event) => keys::mouse(event),
                termina::Event::FocusIn => Some(Event::Focus(true)),
                termina::Event::FocusOut => Some(Event::Focus(false)),
                _ => None,
            },
        }
    }

    fn key(&mut self, typed: KeyEvent, bytes: &[u8], now: Millis) -> Option<Event> {
        let kitty = KittyKey::read(bytes);
        let is_text = self.is_typing && !typed.modifiers.contains(Modifiers::CONTROL);
        let code = match kitty.as_ref().and_then(|key| key.on_base_layout(typed)) {
            Some(termina::Event::Key(base)) if !is_text => keys::code(base),
            _ => keys::code(typed),
        };
        let phase = self.phase(typed.kind, bytes.starts_with(b"\x1b["));
        let place = kitty.map(|key| KeyPosition::Numbered(key.number)).or(code.map(KeyPosition::Named))?;
        self.held.note(place, code, phase, now).map(Event::Key)
    }

    fn phase(&mut self, kind: KeyEventKind, may_be_kitty: bool) -> Phase {
        self.reports_releases |= kind != KeyEventKind::Press;
        match kind {
            KeyEventKind::Press if self.reports_releases && may_be_kitty => Phase::Down,
            KeyEventKind::Press => Phase::Tap,
            KeyEventKind::Repeat => Phase::Repeat,
            KeyEventKind::Release => Phase::Up,
        }
    }
}

/// Whether a token can be the key of an Alt pair: a character or an arrow. Ctrl-C never is. Outside a text field the
/// menu keys are not either, since scripts send them after Esc.
fn takes_alt(token: &Token, is_typing: bool) -> bool {
    let Token::Sequence(bytes) = token else { return false };
    match bytes[..] {
        [0x1b, b'[' | b'O', b'A'..=b'D'] | [b'\r' | b'\n' | b'0'..=b'9' | b'q' | b'y' | b'n'] => is_typing,
        [0x1b | 0x03, ..] => false,
        _ => true,
    }
}

#[cfg(test)]
mod tests;
