//! The settings screen. A change takes effect, and is kept, at once.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout,
    },
    text::Line,
};

use crate::{
    app::{
        context::{Context, sections},
        route::HelpTopic,
        screen::{Next, Screen},
    },
    ui::{
        Canvas, Chooser, Code, Event, Ink, Key, Legend, Look, Nav, Phase, Prefs, Section, Setting, centred, controls,
        format,
        prefs::{Clash, Kind, Value},
        t,
    },
};

const MOST_KEYS: usize = 4;

/// What the next key pressed is for.
#[derive(Clone, Copy)]
enum Capture {
    Replace,
    Add,
}

pub struct Settings {
    rows: Vec<(&'static Section, &'static Setting)>,
    chooser: Chooser,
    capture: Option<Capture>,
    clash: Option<Clash>,
}

impl Default for Settings {
    fn default() -> Self {
        let rows =
            sections().into_iter().flat_map(|section| section.settings.iter().map(move |setting| (section, *setting)));
        Self { rows: rows.collect(), chooser: Chooser::default(), capture: None, clash: None }
    }
}

/// The value one step on or back. For keys, a step back drops the last spare one.
fn stepped(setting: &Setting, prefs: &Prefs, is_forward: bool) -> Value {
    match setting.kind {
        Kind::Switch(_) => Value::Switch(!prefs.is_on(setting)),
        Kind::Choice(choices) => {
            let place = choices.iter().position(|(id, _)| *id == prefs.choice(setting)).unwrap_or(0);
            Value::Choice(choices[(place + if is_forward { 1 } else { choices.len() - 1 }) % choices.len()].0)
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

/// Shift or Ctrl counts as it comes up, since it may be down for the sake of another key.
fn captured(event: &Event) -> Option<Code> {
    match event {
        Event::Key(Key { code, phase }) if code.is_modifier() => Some(*code).filter(|_| *phase == Phase::Up),
        _ => event.pressed().filter(|code| code.to_string().parse() == Ok(*code)),
    }
}

fn with_key(keys: &[Code], code: Code, capture: Capture) -> Value {
    let others = |skipped: usize| keys.iter().copied().skip(skipped).filter(move |key| *key != code);
    Value::Keys(match capture {
        Capture::Replace => [code].into_iter().chain(others(1)).collect(),
        Capture::Add => others(0).take(MOST_KEYS - 1).chain([code]).collect(),
    })
}

fn shown(setting: &Setting, look: &Look) -> String {
    match (&setting.kind, look.prefs.value(setting)) {
        (Kind::Choice(choices), Value::Choice(id)) => {
            choices.iter().filter(|(known, _)| *known == id).map(|(_, name)| look.say(*name)).collect()
        }
        (_, Value::Switch(on)) => look.say(if on { t!("On", "켬") } else { t!("Off", "끔") }).into(),
        (_, Value::Millis(time)) => format!("{} ms", format::thousands(time.into())),
        _ => look.all_keys(setting),
    }
}

impl Settings {
    fn selected(&self) -> &'static Setting {
        self.rows[self.chooser.index].1
    }

    fn is_on_keys(&self) -> bool {
        matches!(self.selected().kind, Kind::Keys(_))
    }

    fn change(&mut self, value: Value, cx: &mut Context) {
        let mut tried = cx.look.prefs.clone();
        tried.set(self.selected(), value.clone());
        self.clash = tried.clash(&sections());
        if self.clash.is_none() && value != Value::Keys(Vec::new()) {
            cx.change(self.selected(), value);
        }
    }

    fn legend(&self) -> Legend {
        let moving = Legend::default().with(&[&controls::UP, &controls::DOWN], t!("move", "이동"));
        let legend = match (self.capture, self.is_on_keys()) {
            (Some(_), _) => return Legend::default().fixed("Esc", t!("cancel", "취소")),
            (None, true) => moving
                .with(&[&controls::PICK], t!("set key", "키 지정"))
                .with(&[&controls::RIGHT], t!("add", "추가"))
                .with(&[&controls::LEFT], t!("drop", "빼기")),
            (None, false) => moving.with(&[&controls::LEFT, &controls::RIGHT], t!("change", "변경")),
        };
        legend.with(&[&controls::REMOVE], t!("default", "기본값")).back()
    }

    fn message(&self, look: &Look) -> Line<'static> {
        match (self.capture, &self.clash) {
            (Some(_), _) => {
                let prompt = look.fill(
                    t!("Press the key for: {0}", "'{0}'에 쓸 키를 누르세요"),
                    &[&look.say(self.selected().label)],
                );
                look.strong(Ink::Warn, prompt).into()
            }
            (_, Some(Clash { key, settings })) => {
                let other = settings[usize::from(settings[0] == self.selected())];
                let text = t!("{0} is already the key for: {1}", "{0} 키는 이미 '{1}'에 쓰입니다");
                look.error(&look.fill(text, &[&look.key_name(*key), &look.say(other.label)]))
            }
            _ => look
                .span(
                    Ink::Dim,
                    look.fill(t!("In the settings file: {0}", "설정 파일의 항목: {0}"), &[&self.selected().path]),
                )
                .into(),
        }
    }
}

impl Screen for Settings {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        if let Some(capture) = self.capture {
            let Some(code) = captured(event) else { return Next::Stay };
            self.capture = None;
            if code != Code::Esc {
                self.change(with_key(cx.look.prefs.keys(self.selected()), code, capture), cx);
            }
            return Next::Stay;
        }
        self.clash.take_if(|_| event.typed().is_some());
        let is_picked = self.chooser.handle(event, &cx.look.prefs, self.rows.len()).is_some();
        match (cx.look.prefs.nav(event), is_picked, self.is_on_keys()) {
            (Some(Nav::Back), ..) => return Next::Back,
            (_, true, true) => self.capture = Some(Capture::Replace),
            (Some(Nav::Right), _, true) => self.capture = Some(Capture::Add),
            (Some(Nav::Right), ..) | (_, true, _) => self.change(stepped(self.selected(), &cx.look.prefs, true), cx),
            (Some(Nav::Left), ..) => self.change(stepped(self.selected(), &cx.look.prefs, false), cx),
            (Some(Nav::Remove), ..) => self.change(self.selected().default_value(), cx),
            _ => {}
        }
        Next::Stay
    }

    fn plays_with(&self, code: Code, _: &Prefs) -> bool {
        self.capture.is_some() && code.is_modifier()
    }

    fn help(&self) -> Option<HelpTopic> {
        self.capture.is_none().then(HelpTopic::default)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let look = canvas.look;
        let body = canvas.tall_page(look.say(t!("Settings", "설정")), &self.legend());
        let [list, message] = Layout::vertical([Fill(1), Length(1)]).areas(centred(body, (76, body.height)));
        let inside = canvas.panel(list, "");
        let section_width = if inside.width >= 70 { 14 } else { 0 };
        let line = |(section, setting): &(&Section, &Setting)| {
            let title = if section.settings[0] == *setting { look.say(section.title) } else { "" };
            let label = format::pad(look.say(setting.label), 32);
            Line::from(vec![
                look.strong(Ink::Accent, format::pad(title, section_width)),
                label.into(),
                look.span(Ink::Warn, shown(setting, look)),
            ])
        };
        self.chooser.draw(canvas, inside, self.rows.iter().map(line).collect());
        canvas.line(message, self.message(look).centered());
    }
}
