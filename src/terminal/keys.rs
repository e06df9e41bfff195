//! The meaning of one whole sequence. Termina parses it, after any spelling that Termina lacks has been rewritten.

use termina::{
    Parser,
    event::{KeyCode, KeyEvent, ModifierKeyCode, Modifiers, MouseButton, MouseEvent, MouseEventKind},
};

use crate::ui::{Code, Event};

pub fn parse(bytes: &[u8]) -> Option<termina::Event> {
    let mut parser = Parser::default();
    parser.parse(bytes, false);
    parser.pop()
}

/// Rewrites keys from modes that a terminal may keep on although it was told to end them.
pub fn respell(bytes: Vec<u8>) -> Vec<u8> {
    let other_key = || {
        let (modifiers, key) =
            str::from_utf8(&bytes).ok()?.strip_prefix("\x1b[27;")?.strip_suffix('~')?.split_once(';')?;
        Some(format!("\x1b[{key};{modifiers}u").into_bytes())
    };
    match bytes[..] {
        // The application keypad sends `*` to `9` as `j` to `y`, and `=` and Enter likewise.
        [0x1b, b'O', key @ (b'j'..=b'y' | b'M')] => vec![key - 0x40],
        [0x1b, b'O', b'X'] => vec![b'='],
        _ => other_key().unwrap_or(bytes),
    }
}

/// A key in the kitty protocol's spelling: `CSI number:shifted:base;rest u`.
pub struct KittyKey<'a> {
    pub number: u32,
    /// What the same key is on a US keyboard, if that differs.
    base: Option<&'a str>,
    rest: &'a str,
}

impl<'a> KittyKey<'a> {
    pub fn read(bytes: &'a [u8]) -> Option<Self> {
        let text = str::from_utf8(bytes).ok()?.strip_prefix("\x1b[")?.strip_suffix('u')?;
        let (numbers, rest) = text.split_at(text.find(';').unwrap_or(text.len()));
        let mut numbers = numbers.split(':');
        Some(Self { number: numbers.next()?.parse().ok()?, base: numbers.nth(1), rest })
    }

    /// The same event for the US layout's key, if neither the key nor what it has `typed` is ASCII. So Latin layouts
    /// keep their own letters, and every layout its own digits and signs.
    pub fn on_base_layout(&self, typed: KeyEvent) -> Option<termina::Event> {
        if self.number <= 0x7f || matches!(typed.code, KeyCode::Char(letter) if letter.is_ascii()) {
            return None;
        }
        parse(format!("\x1b[{}{}u", self.base?, self.rest).as_bytes())
    }
}

pub fn code(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<Code> {
    Some(match code {
        KeyCode::Char(_) if modifiers.intersects(Modifiers::ALT | Modifiers::SUPER) => return None,
        KeyCode::Char(letter) if modifiers.contains(Modifiers::CONTROL) => {
            match crate::ui::hotkeys(Code::Char(letter))[..] {
                [Code::Char(key)] => Code::Ctrl(key),
                _ => return None,
            }
        }
        KeyCode::Char('/') if modifiers.contains(Modifiers::SHIFT) => Code::Char('?'),
        KeyCode::Char(letter) => Code::Char(letter),
        KeyCode::Function(number) => Code::Function(number),
        KeyCode::Enter => Code::Enter,
        KeyCode::Escape => Code::Esc,
        KeyCode::Tab => Code::Tab,
        KeyCode::BackTab => Code::BackTab,
        KeyCode::Backspace => Code::Backspace,
        KeyCode::Delete => Code::Delete,
        KeyCode::Insert => Code::Insert,
        KeyCode::Left => Code::Left,
        KeyCode::Right => Code::Right,
        KeyCode::Up => Code::Up,
        KeyCode::Down => Code::Down,
        KeyCode::Home => Code::Home,
        KeyCode::End => Code::End,
        KeyCode::PageUp => Code::PageUp,
        KeyCode::PageDown => Code::PageDown,
        KeyCode::Modifier(ModifierKeyCode::LeftShift | ModifierKeyCode::RightShift) => Code::Shift,
        KeyCode::Modifier(ModifierKeyCode::LeftControl | ModifierKeyCode::RightControl) => Code::Control,
        _ => return None,
    })
}

pub fn mouse(MouseEvent { kind, column, row, .. }: MouseEvent) -> Option<Event> {
    match kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Event::Click { x: column, y: row }),
        MouseEventKind::Drag(MouseButton::Left) => Some(Event::Drag { x: column, y: row }),
        MouseEventKind::ScrollUp => Some(Event::Scroll { up: true }),
        MouseEventKind::ScrollDown => Some(Event::Scroll { up: false }),
        _ => None,
    }
}
