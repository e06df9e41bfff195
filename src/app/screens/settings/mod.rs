//! The settings screen. A change takes effect and is saved at once.

mod rows;
mod trial;
mod values;

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::Line,
};

use self::{
    rows::{Entry, Row},
    trial::Trial,
    values::{Capture, captured, stepped, with_key},
};
use crate::{
    app::{
        context::{Context, sections},
        parts::confirm::Confirm,
        route::HelpTopic,
        screen::{Next, Screen},
    },
    core::{Millis, number},
    ui::{
        Chooser, Code, Event, Ink, Legend, LineEditor, Look, Nav, Prefs, Setting, Surface, centred, controls,
        prefs::{Change, Clash, KeyPreset, Kind, Value},
        t,
    },
};

/// A window that has fewer rows than this for the list shows the trial only while it is played.
const SHORTEST_LIST: u16 = 9;

/// What receives the keys just now.
enum Focus {
    List,
    Key(&'static Setting, Capture),
    Time(&'static Setting, u16, LineEditor),
    Preset(&'static KeyPreset, Confirm),
    Trial(Trial),
}

pub struct Settings {
    rows: Vec<Row>,
    chooser: Chooser,
    focus: Focus,
    /// A remark about the last change, shown until the next key.
    remark: Option<Line<'static>>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { rows: rows::all(), chooser: Chooser::default(), focus: Focus::List, remark: None }
    }
}

impl Settings {
    fn row(&self) -> Row {
        self.rows[self.chooser.index]
    }

    fn change(&mut self, changes: Vec<Change>, cx: &mut Context) {
        let look = &cx.look;
        let mut tried = look.prefs.clone();
        for (setting, value) in &changes {
            tried.set(setting, value.clone());
        }
        let is_changed = |setting: &Setting| changes.iter().any(|(own, _)| own.path == setting.path);
        if let Some(Clash { key, settings }) = tried.clash(&sections()) {
            let other = if is_changed(settings[0]) { settings[1] } else { settings[0] };
            let text = t!("{0} is already the key for: {1}", "{0} 키는 이미 '{1}'에 쓰입니다");
            self.remark = Some(look.error(&look.fill(text, &[&look.key_name(key), &look.say(other.label)])));
        } else if changes.iter().all(|(_, value)| *value != Value::Keys(Vec::new())) {
            tried.drop_shadowed_defaults(&sections());
            let has_lost = |setting: &&&Setting| {
                !is_changed(setting) && tried.keys(setting).len() < look.prefs.keys(setting).len()
            };
            self.remark =
                self.row().section.settings.iter().chain(controls::EVERYWHERE.settings).find(has_lost).map(|loser| {
                    let text = t!("The key is taken from: {0}", "'{0}'에서 이 키를 가져왔습니다");
                    look.span(Ink::Warn, look.fill(text, &[&look.say(loser.label)])).into()
                });
            cx.change(changes);
        }
    }

    fn browse(&mut self, event: &Event, cx: &mut Context) -> Next {
        let is_picked = self.chooser.handle(event, &cx.look.prefs, self.rows.len()).is_some();
        match (cx.look.prefs.nav(event), self.row().entry) {
            (Some(Nav::Back), _) => return Next::Back,
            (Some(Nav::Switch), _) => {
                self.focus = self.row().trial.and_then(|info| Trial::new(info, cx)).map_or(Focus::List, Focus::Trial);
            }
            (_, Entry::Preset(preset)) if is_picked => {
                let question = t!("Replace this game's keys with the preset?", "이 게임의 키를 프리셋으로 바꿀까요?");
                self.focus = Focus::Preset(preset, Confirm::expecting_yes(question));
            }
            (_, Entry::Preset(_)) => {}
            (_, Entry::Setting(setting)) => self.adjust(setting, is_picked, event, cx),
        }
        Next::Stay
    }

    fn adjust(&mut self, setting: &'static Setting, is_picked: bool, event: &Event, cx: &mut Context) {
        let prefs = &cx.look.prefs;
        let is_digit = matches!(event.pressed(), Some(Code::Char('0'..='9')));
        match (&setting.kind, prefs.nav(event)) {
            (Kind::Keys(_), _) if is_picked => self.focus = Focus::Key(setting, Capture::Replace),
            (Kind::Keys(_), Some(Nav::Right)) => self.focus = Focus::Key(setting, Capture::Add),
            (Kind::Millis { most, .. }, nav) if is_picked || (is_digit && nav.is_none()) => {
                let mut editor = LineEditor::default();
                if !is_picked {
                    editor.handle(event);
                }
                self.focus = Focus::Time(setting, *most, editor);
            }
            (_, Some(Nav::Left)) => self.change(vec![(setting, stepped(setting, prefs, false))], cx),
            (_, Some(Nav::Remove)) => self.change(vec![(setting, setting.default_value())], cx),
            (_, nav) if is_picked || nav == Some(Nav::Right) => {
                self.change(vec![(setting, stepped(setting, prefs, true))], cx)
            }
            _ => {}
        }
    }

    /// Passes an event to `focus`, and returns the focus for the next event.
    fn handle_in_focus(&mut self, mut focus: Focus, event: &Event, cx: &mut Context) -> Focus {
        match &mut focus {
            Focus::List => {}
            Focus::Key(..) | Focus::Time(..) if event.pressed() == Some(Code::Esc) => {}
            Focus::Key(setting, capture) => {
                let Some(code) = captured(event) else { return focus };
                self.change(vec![(setting, with_key(cx.look.prefs.keys(setting), code, *capture))], cx);
            }
            Focus::Time(setting, most, editor) if event.pressed() == Some(Code::Enter) => {
                let Ok(time) = number(editor.take().trim().trim_end_matches("ms"), 0..=*most) else {
                    let allowed = t!("Type a whole number from 0 to {0}.", "0부터 {0}까지의 정수를 입력하세요.");
                    self.remark = Some(cx.look.error(&cx.look.fill(allowed, &[most])));
                    return focus;
                };
                self.change(vec![(setting, Value::Millis(time))], cx);
            }
            Focus::Time(.., editor) => {
                editor.handle(event);
                return focus;
            }
            Focus::Preset(preset, confirm) => match confirm.handle(event, &cx.look.prefs) {
                Some(true) => self.change(preset.changes(self.row().section), cx),
                Some(false) => {}
                None => return focus,
            },
            Focus::Trial(_) if cx.look.prefs.nav(event) == Some(Nav::Back) => {}
            Focus::Trial(trial) => {
                trial.handle(event, &cx.look.prefs);
                return focus;
            }
        }
        Focus::List
    }

    fn legend(&self) -> Legend {
        let cancel = |legend: Legend| legend.fixed("Esc", t!("cancel", "취소"));
        let moving = Legend::default().with(&[&controls::UP, &controls::DOWN], t!("move", "이동"));
        let changing = moving.clone().with(&[&controls::LEFT, &controls::RIGHT], t!("change", "변경"));
        let legend = match (&self.focus, self.row().entry) {
            (Focus::Key(..), _) => return cancel(Legend::default()),
            (Focus::Time(..), _) => return cancel(Legend::default().fixed("Enter", t!("set", "입력"))),
            (Focus::Preset(..), _) => return Confirm::legend(),
            (Focus::Trial(trial), _) => return trial.legend(),
            (_, Entry::Preset(_)) => return moving.with(&[&controls::PICK], t!("use it", "적용")).back(),
            (_, Entry::Setting(Setting { kind: Kind::Keys(_), .. })) => moving
                .with(&[&controls::PICK], t!("set key", "키 지정"))
                .with(&[&controls::RIGHT], t!("add", "추가"))
                .with(&[&controls::LEFT], t!("drop", "빼기")),
            (_, Entry::Setting(Setting { kind: Kind::Millis { .. }, .. })) => {
                changing.fixed("0-9", t!("type", "직접 입력"))
            }
            _ => changing,
        };
        legend.with(&[&controls::REMOVE], t!("default", "기본값")).back()
    }

    fn message(&self, look: &Look) -> Line<'static> {
        let (ink, text) = match (&self.focus, self.row().entry) {
            (Focus::Key(setting, _), _) => {
                let prompt =
                    look.fill(t!("Press the key for: {0}", "'{0}'에 쓸 키를 누르세요"), &[&look.say(setting.label)]);
                return look.strong(Ink::Warn, prompt).into();
            }
            (_, Entry::Setting(setting)) => {
                (Ink::Dim, look.fill(t!("In the settings file: {0}", "설정 파일의 항목: {0}"), &[&setting.path]))
            }
            (_, Entry::Preset(_)) => {
                (Ink::Dim, look.say(t!("It sets all the keys above at once.", "위의 키를 한꺼번에 바꿉니다.")).into())
            }
        };
        self.remark.clone().unwrap_or_else(|| look.span(ink, text).into())
    }

    fn draw_list(&self, surface: &mut Surface, area: Rect) {
        let look = surface.look;
        let inside = surface.boxed(area, "");
        let section_width = if inside.width >= 70 { 14 } else { 0 };
        self.chooser.draw(surface, inside, self.rows.iter().map(|row| row.line(section_width, look)).collect());
    }
}

impl Screen for Settings {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        if event.typed().is_some() {
            self.remark = None;
        }
        match std::mem::replace(&mut self.focus, Focus::List) {
            Focus::List => return self.browse(event, cx),
            focus => self.focus = self.handle_in_focus(focus, event, cx),
        }
        Next::Stay
    }

    fn advance(&mut self, cx: &mut Context) {
        if let Focus::Trial(trial) = &mut self.focus {
            trial.advance(cx);
        }
    }

    fn due(&self, cx: &Context) -> Option<Millis> {
        if let Focus::Trial(trial) = &self.focus { trial.due(cx) } else { None }
    }

    fn interrupt(&mut self, cx: &mut Context) {
        if let Focus::Trial(trial) = &mut self.focus {
            trial.release_keys(&cx.look.prefs);
        }
    }

    fn plays_with(&self, code: Code, prefs: &Prefs) -> bool {
        match &self.focus {
            Focus::Key(..) => code.is_modifier(),
            Focus::Trial(trial) => trial.plays_with(code, prefs),
            _ => false,
        }
    }

    fn help(&self) -> Option<HelpTopic> {
        matches!(self.focus, Focus::List).then(HelpTopic::default)
    }

    fn draw(&self, surface: &mut Surface) {
        let look = surface.look;
        let body = surface.tall_page(look.say(t!("Settings", "설정")), self.legend());
        let trial = if let Focus::Trial(trial) = &self.focus { Some(trial) } else { None };
        let shows_trial = trial.is_some() || body.height > SHORTEST_LIST + trial::HEIGHT;
        let tried = if shows_trial { self.row().trial } else { None };
        let trial_height = if tried.is_some() { trial::HEIGHT } else { 0 };
        let rows = [Fill(1), Length(trial_height), Length(1)];
        let [list, below, message] = Layout::vertical(rows).areas(centred(body, (76, body.height)));
        self.draw_list(surface, list);
        if let Some(info) = tried {
            trial::draw(info, trial, surface, below);
        }
        surface.line(message, self.message(look).centered());
        match &self.focus {
            Focus::Time(setting, most, editor) => {
                let inside = surface.dialog(look.say(setting.label), Ink::Accent, (32, 1));
                surface.line(inside, Line::from(look.span(Ink::Dim, format!("0-{most} ms"))).right_aligned());
                editor.draw(surface, Rect { width: inside.width / 2, ..inside });
            }
            Focus::Preset(_, confirm) => confirm.draw(surface),
            Focus::Trial(_) => surface.cursor = None,
            Focus::List | Focus::Key(..) => {}
        }
    }
}
