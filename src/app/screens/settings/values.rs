//! How a setting's value is shown, and what a key makes of it.

use crate::ui::{
    Code, Event, Key, Look, Phase, Prefs, Setting, format,
    prefs::{Kind, Value},
    t,
};

const MOST_KEYS: usize = 4;

/// What the next key pressed is for.
#[derive(Clone, Copy)]
pub enum Capture {
    Replace,
    Add,
}

/// The next or previous value of a setting. For keys, a step drops the last key unless it is the only one.
pub fn stepped(setting: &Setting, prefs: &Prefs, is_forward: bool) -> Value {
    match setting.kind {
        Kind::Switch(_) => Value::Switch(!prefs.is_on(setting)),
        Kind::Choice(choices) => {
            let place = choices.iter().position(|(id, _)| *id == prefs.choice(setting)).unwrap_or(0);
            let step = if is_forward { 1 } else { choices.len() - 1 };
            Value::Choice(choices[(place + step) % choices.len()].0)
        }
        Kind::Millis { most, step, .. } if is_forward => {
            Value::Millis(((prefs.millis(setting) / step + 1) * step).min(most))
        }
        Kind::Millis { step, .. } => Value::Millis(prefs.millis(setting).saturating_sub(1) / step * step),
        Kind::Keys(_) => {
            let keys = prefs.keys(setting);
            Value::Keys(keys.iter().copied().take(keys.len().max(2) - 1).collect())
        }
    }
}

/// The key that an event would bind. Shift or Ctrl counts on release, since it may be held for another key.
pub fn captured(event: &Event) -> Option<Code> {
    match event {
        Event::Key(Key { code, phase: Phase::Up }) if code.is_modifier() => Some(*code),
        Event::Key(Key { code, .. }) if code.is_modifier() => None,
        _ => event.pressed().filter(|code| code.to_string().parse() == Ok(*code)),
    }
}

pub fn with_key(keys: &[Code], code: Code, capture: Capture) -> Value {
    let others = |skipped: usize| keys.iter().copied().skip(skipped).filter(move |key| *key != code);
    Value::Keys(match capture {
        Capture::Replace => [code].into_iter().chain(others(1)).collect(),
        Capture::Add => others(0).take(MOST_KEYS - 1).chain([code]).collect(),
    })
}

pub fn shown(setting: &Setting, look: &Look) -> String {
    match (&setting.kind, look.prefs.value(setting)) {
        (Kind::Choice(choices), Value::Choice(id)) => {
            choices.iter().filter(|(known, _)| *known == id).map(|(_, name)| look.say(*name)).collect()
        }
        (_, Value::Switch(on)) => look.say(if on { t!("On", "켬") } else { t!("Off", "끔") }).into(),
        (_, Value::Millis(time)) => format!("{} ms", format::thousands(time.into())),
        _ => look.all_keys(setting),
    }
}
