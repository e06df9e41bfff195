//! The settings file: TOML that a player may edit, and that saving changes as little as it can.

use std::{io::ErrorKind, ops::Range, path::Path};

use anyhow::{Context, anyhow};
use toml_edit::{Document, DocumentMut, Item, TableLike};

use crate::{
    os::files,
    ui::{
        Code, Prefs, Section, Setting,
        prefs::{Change, Clash, Kind, Value},
    },
};

/// The limit leaves room for every setting with long comments, and keeps parsing quick.
const MAX_BYTES: u64 = 32 << 10;

/// This is more than the number of true-or-false settings.
const MOST_SWITCHES: usize = 32;

#[derive(Debug, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct Mistake {
    line: usize,
    message: String,
}

impl Mistake {
    fn new(text: &str, span: Option<Range<usize>>, message: String) -> Self {
        let before = span.and_then(|span| text.get(..span.start)).unwrap_or_default();
        Self { line: before.matches('\n').count() + 1, message }
    }
}

pub fn load(path: &Path, sections: &[&'static Section]) -> anyhow::Result<Prefs> {
    parse(&read(path)?, sections).map_err(|mistake| anyhow!("{}, {mistake}", path.display()))
}

/// Reads the file afresh, so that edits made meanwhile are kept, and leaves it alone if they are wrong.
pub fn save(path: &Path, sections: &[&'static Section], changes: &[Change]) -> anyhow::Result<()> {
    let text = edit(&read(path)?, sections, changes).map_err(|mistake| anyhow!("{}, {mistake}", path.display()))?;
    files::replace(path, &text).with_context(|| path.display().to_string())
}

fn read(path: &Path) -> anyhow::Result<String> {
    match files::read_text(path, MAX_BYTES) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(String::new()),
        result => result.with_context(|| path.display().to_string()),
    }
}

pub fn parse(text: &str, sections: &[&'static Section]) -> Result<Prefs, Mistake> {
    let (prefs, mistake) = parse_leniently(text, sections);
    mistake.map_or(Ok(prefs), Err)
}

/// Returns every setting that can be read, and the first mistake. An account's owner has no file to correct, and must
/// still be able to sign in.
pub fn parse_leniently(text: &str, sections: &[&'static Section]) -> (Prefs, Option<Mistake>) {
    let mut prefs = Prefs::default();
    // Most players have no settings, and skipping the parser shortens their start.
    if text.is_empty() {
        return (prefs, None);
    }
    let document = match Document::parse(with_plain_switches(text)) {
        Ok(document) => document,
        Err(error) => return (prefs, Some(Mistake::new(text, error.span(), error.message().into()))),
    };
    let known: Vec<&Setting> = sections.iter().flat_map(|section| section.settings).copied().collect();
    let entries = flatten(document.as_table(), "");
    let mut first_mistake = None;
    for (path, span, item) in &entries {
        match entry(path, item, &known) {
            Ok((setting, value)) => prefs.set(setting, value),
            Err(message) => first_mistake = first_mistake.or_else(|| Some(Mistake::new(text, span.clone(), message))),
        }
    }
    prefs.drop_shadowed_defaults(sections);
    let clash = prefs.clash(sections).map(|Clash { key, settings: [first, second] }| {
        let culprit = entries.iter().rfind(|(path, ..)| path == first.path || path == second.path);
        let message =
            format!("the key '{key}' is bound to both {} and {}; give it to only one", first.path, second.path);
        Mistake::new(text, culprit.and_then(|(_, span, _)| span.clone()), message)
    });
    (prefs, first_mistake.or(clash))
}

/// Puts values such as `True` in lower case, which TOML requires. Byte offsets do not change.
fn with_plain_switches(text: &str) -> String {
    let mut text = text.to_string();
    for _ in 0..MOST_SWITCHES {
        if let Err(error) = Document::parse(text.as_str())
            && let Some(start) = error.span().map(|span| span.start)
            && let Some(word) = ["true", "false"].into_iter().find(|word| {
                text.get(start..start + word.len())
                    .is_some_and(|found| found != *word && found.eq_ignore_ascii_case(word))
            })
        {
            text.replace_range(start..start + word.len(), word);
        } else {
            break;
        }
    }
    text
}

fn entry<'a>(path: &str, item: &Item, known: &[&'a Setting]) -> Result<(&'a Setting, Value), String> {
    let setting = known.iter().find(|setting| setting.path == path).ok_or_else(|| unknown(path, known))?;
    let value =
        value(setting, item).map_err(|allowed| format!("invalid value {} for {path}: {allowed}", shown(item)))?;
    Ok((setting, value))
}

/// Every value with its dotted path and the place of its key.
fn flatten<'a>(table: &'a dyn TableLike, prefix: &str) -> Vec<(String, Option<Range<usize>>, &'a Item)> {
    let entries = |(name, item): (&str, &'a Item)| {
        // Names are cut to 40 characters, which no known one reaches, since a table's name is copied for each key.
        let path = format!("{prefix}{:.40}", name.to_lowercase());
        match item.as_table_like() {
            Some(inner) => flatten(inner, &format!("{path}.")),
            None => vec![(path, table.key(name).and_then(toml_edit::Key::span), item)],
        }
    };
    table.iter().flat_map(entries).collect()
}

fn shown(item: &Item) -> String {
    match (item.as_str(), item.as_integer()) {
        (Some(text), _) => format!("'{text}'"),
        (_, Some(number)) => number.to_string(),
        _ => format!("of type {}", item.type_name()),
    }
}

fn unknown(path: &str, known: &[&Setting]) -> String {
    let table = |path: &str| path.rsplit_once('.').map_or(String::new(), |(table, _)| table.into());
    let paths = || known.iter().map(|setting| setting.path);
    let beside: Vec<&str> = paths().filter(|known| table(known) == table(path)).collect();
    let allowed = if beside.is_empty() { paths().collect() } else { beside };
    format!("unknown setting '{path}'; use one of {}", allowed.join(", "))
}

fn value(setting: &Setting, item: &Item) -> Result<Value, String> {
    match setting.kind {
        Kind::Switch(_) => item.as_bool().map(Value::Switch).ok_or("use true or false".into()),
        Kind::Choice(choices) => {
            let ids: Vec<&str> = choices.iter().map(|(id, _)| *id).collect();
            let text = match item.as_bool() {
                Some(true) => "on",
                Some(false) => "off",
                None => item.as_str().unwrap_or_default(),
            };
            let chosen = ids.iter().find(|id| text.trim().eq_ignore_ascii_case(id));
            chosen.map(|id| Value::Choice(id)).ok_or(format!("use one of {}", ids.join(", ")))
        }
        Kind::Millis { most, .. } => {
            let time = item.as_integer().and_then(|time| u16::try_from(time).ok()).filter(|time| *time <= most);
            time.map(Value::Millis).ok_or(format!("use a whole number of milliseconds from 0 to {most}"))
        }
        Kind::Keys(_) => {
            let names =
                item.as_array().map_or(vec![item.as_str()], |list| list.iter().map(|name| name.as_str()).collect());
            let names = names.into_iter().collect::<Option<Vec<&str>>>().filter(|names| !names.is_empty());
            let names = names.ok_or(r#"use a key or a list of keys, such as ["Left", "h"]"#)?;
            let mut keys = Vec::new();
            for key in names.into_iter().map(str::parse) {
                let key = key?;
                if !keys.contains(&key) {
                    keys.push(key);
                }
            }
            Ok(Value::Keys(keys))
        }
    }
}

/// The text with some settings changed. Comments, order and spacing stay.
pub fn edit(text: &str, sections: &[&'static Section], changes: &[Change]) -> Result<String, Mistake> {
    parse(text, sections)?;
    let mut document: DocumentMut = with_plain_switches(text).parse().unwrap_or_default();
    for (setting, value) in changes {
        write(&mut document, setting, value);
    }
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let edited: String = document.to_string().lines().flat_map(|line| [line, line_end]).collect();
    parse(&edited, sections)?;
    Ok(edited)
}

fn write(document: &mut DocumentMut, setting: &Setting, value: &Value) {
    let mut item = document.as_item_mut();
    for name in setting.path.split('.') {
        if item.is_none() {
            let mut table = toml_edit::Table::new();
            table.set_implicit(true);
            *item = table.into();
        }
        let from_text =
            item.as_table_like().and_then(|table| table.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)));
        let from_text = from_text.map_or(name, |(key, _)| key).to_string();
        item = &mut item[&from_text];
    }
    let mut written: toml_edit::Value = match value {
        Value::Switch(on) => (*on).into(),
        Value::Choice(id) => (*id).into(),
        Value::Millis(time) => i64::from(*time).into(),
        Value::Keys(keys) => keys.iter().map(Code::to_string).collect(),
    };
    *written.decor_mut() = item.as_value().map(|old| old.decor().clone()).unwrap_or_default();
    *item = written.into();
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::{controls, prefs};

    const SECTIONS: &[&Section] = &[&prefs::GENERAL, &controls::EVERYWHERE, &controls::MENUS];

    #[test]
    fn saving_keeps_comments_and_spelling() {
        let text = "# mine\nTheme = \"Mono\"  # easy on the eyes\n";
        let text = edit(text, SECTIONS, &[(&prefs::THEME, Value::Choice("default"))]).unwrap();
        let text = edit(&text, SECTIONS, &[(&controls::UP, Value::Keys(vec![Code::Char('w')]))]).unwrap();
        assert_eq!(text, "# mine\nTheme = \"default\"  # easy on the eyes\n\n[keys.menu]\nup = [\"w\"]\n");
    }

    #[test]
    fn true_and_false_may_have_any_letter_case() {
        let text = "mouse = False # TRUE\nASCII=TRUE\n";
        let prefs = parse(text, SECTIONS).unwrap();
        assert_eq!([&prefs::MOUSE, &prefs::ASCII].map(|setting| prefs.is_on(setting)), [false, true]);
        let edited = edit(text, SECTIONS, &[(&prefs::WATCHERS, Value::Switch(false))]).unwrap();
        assert_eq!(edited, "mouse = false # TRUE\nASCII=true\nwatchers = false\n");
    }

    #[test]
    fn a_default_key_that_a_later_release_adds_gives_way_to_the_players_own() {
        const UNDO: Setting = Setting::keys("keys.undo", controls::BACK.label, &[Code::Char('u')]).optional();
        const LATER: Section = Section { settings: &[&UNDO], used_with: &[&controls::MENUS], ..controls::MENUS };
        let prefs = parse("keys.menu.up = ['u', 'j']", &[&controls::MENUS, &LATER]).unwrap();
        assert_eq!(prefs.keys(&controls::UP), ['u', 'j'].map(Code::Char));
        assert_eq!((prefs.keys(&UNDO), prefs.keys(&controls::DOWN)), (&[][..], &[Code::Down][..]));
    }

    #[test]
    fn a_mistake_is_named_with_its_line_and_what_is_allowed() {
        for (text, expected) in [
            ("\ntheme = 'pink'", "line 2: invalid value 'pink' for theme: use one of default, colour-blind, mono"),
            ("mouse = 1", "line 1: invalid value 1 for mouse: use true or false"),
            ("[keys]\n\nhlep = 'q'", "line 3: unknown setting 'keys.hlep'; use one of keys.back, keys.pause"),
            ("keys.help = []", "line 1: invalid value of type array for keys.help: use a key or a list"),
            ("keys.help = 'Hyper'", "line 1: invalid value 'Hyper' for keys.help: 'Hyper' is not a key"),
            (
                "keys.hint = 'i'\n\nkeys.menu.up = 'I'",
                "line 3: the key 'i' is bound to both keys.hint and keys.menu.up",
            ),
            ("keys.help = 'Enter'", "line 1: the key 'Enter' is bound to both keys.help and keys.menu.pick"),
            ("\nascii = tru", "line 2: "),
        ] {
            let message = parse(text, SECTIONS).unwrap_err().to_string();
            assert!(message.starts_with(expected), "{message}");
            assert!(edit(text, SECTIONS, &[(&prefs::ASCII, Value::Switch(true))]).is_err());
        }
    }
}
