//! The keys that mean the same on every screen.

use super::{
    Code::{self, Char},
    Event, Prefs, Section, Setting, t,
};

pub const BACK: Setting = Setting::keys("keys.back", t!("Back or pause", "뒤로, 일시정지"), &[Code::Esc]);
pub const PAUSE: Setting = Setting::keys("keys.pause", t!("Pause", "일시정지"), &[Char('p')]);
pub const HELP: Setting = Setting::keys("keys.help", t!("Help", "도움말"), &[Char('?'), Code::Function(1)]);
pub const HINT: Setting =
    Setting::keys("keys.hint", t!("Hint (unranks)", "힌트 (순위 제외)"), &[Char('i'), Char('=')]).optional();
pub const RETRY: Setting =
    Setting::keys("keys.retry", t!("Start again", "다시 시작"), &[Char('r'), Code::Function(5)]).optional();
pub const EVERYWHERE: Section =
    Section {
        title: t!("Shared keys", "공통 키"), settings: &[&BACK, &PAUSE, &HELP, &HINT, &RETRY], used_with: &[]
    };

pub const UP: Setting = Setting::keys("keys.menu.up", t!("Up", "위로"), &[Code::Up, Char('k')]);
pub const DOWN: Setting = Setting::keys("keys.menu.down", t!("Down", "아래로"), &[Code::Down, Char('j')]);
pub const LEFT: Setting = Setting::keys("keys.menu.left", t!("Left", "왼쪽"), &[Code::Left, Char('h')]);
pub const RIGHT: Setting = Setting::keys("keys.menu.right", t!("Right", "오른쪽"), &[Code::Right, Char('l')]);
pub const PICK: Setting = Setting::keys("keys.menu.pick", t!("Pick", "선택"), &[Code::Enter]);
pub const SWITCH: Setting = Setting::keys("keys.menu.switch", t!("Next tab", "다음 탭"), &[Code::Tab]);
pub const REMOVE: Setting =
    Setting::keys("keys.menu.remove", t!("Delete or reset", "삭제, 초기화"), &[Code::Delete, Code::Backspace]);
pub const MENUS: Section = Section {
    title: t!("Menu keys", "메뉴 키"),
    settings: &[&UP, &DOWN, &LEFT, &RIGHT, &PICK, &SWITCH, &REMOVE],
    used_with: &[&EVERYWHERE],
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    Pick,
    Switch,
    Remove,
    Back,
    Help,
    Hint,
    Retry,
}

const REPEATING: [(&Setting, Nav); 4] = [(&UP, Nav::Up), (&DOWN, Nav::Down), (&LEFT, Nav::Left), (&RIGHT, Nav::Right)];
const ONCE: [(&Setting, Nav); 7] = [
    (&PICK, Nav::Pick),
    (&SWITCH, Nav::Switch),
    (&REMOVE, Nav::Remove),
    (&BACK, Nav::Back),
    (&HELP, Nav::Help),
    (&HINT, Nav::Hint),
    (&RETRY, Nav::Retry),
];

impl Prefs {
    pub fn nav(&self, event: &Event) -> Option<Nav> {
        if let Event::Scroll { up } = event {
            return Some(if *up { Nav::Up } else { Nav::Down });
        }
        self.meaning(&REPEATING, event.typed()).or_else(|| self.meaning(&ONCE, event.pressed()))
    }

    /// What a key stands for in a table of bindings.
    pub fn meaning<T: Copy>(&self, bindings: &[(&Setting, T)], code: Option<Code>) -> Option<T> {
        bindings.iter().find(|(setting, _)| self.binds(setting, code)).map(|(_, meaning)| *meaning)
    }
}
