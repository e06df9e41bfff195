//! Keys and rules. The keys are the player's own, as bound just now.

use std::cell::Cell;

use ratatui::{layout::Margin, style::Style, text::Line, widgets::Paragraph};

use crate::{
    app::{
        context::Context,
        route::HelpTopic,
        screen::{Next, Screen},
    },
    games::GAMES,
    ui::{Code, Event, Ink, Legend, Look, Nav, Section, Setting, Surface, Text, controls, format, t, wrap},
};

const KEY_COLUMN: usize = 38;
const LABEL_WIDTH: usize = 20;
const KEYS: Text = t!("Keys", "키");

const ALWAYS: Text = t!(
    "Ctrl-C saves and quits, and Ctrl-L repaints. The mouse picks too.",
    "Ctrl-C는 저장하고 종료, Ctrl-L은 화면을 다시 그립니다. 마우스로도 고를 수 있습니다."
);

pub struct Help {
    topic: HelpTopic,
    scroll: usize,
    /// The largest useful scroll offset, which only drawing can work out.
    furthest: Cell<usize>,
    /// The rows in view.
    page: Cell<usize>,
}

impl Help {
    pub fn new(topic: HelpTopic) -> Self {
        Self { topic, scroll: 0, furthest: Cell::new(usize::MAX), page: Cell::new(1) }
    }

    /// The shared keys that do nothing on the screen that this help describes.
    fn idle_keys(&self) -> &'static [&'static Setting] {
        match self.topic {
            HelpTopic { game: Some((_, mode)), .. } if mode.shares_a_keyboard() => &[&controls::HINT, &controls::RETRY],
            HelpTopic { game: Some((_, mode)), lead: None } if mode.factory.is_real_time => &[],
            HelpTopic { game: Some(_), lead: None } => &[&controls::PAUSE, &controls::RETRY],
            _ => &[&controls::PAUSE, &controls::HINT, &controls::RETRY],
        }
    }

    fn lines(&self, look: &Look, width: u16) -> Vec<Line<'static>> {
        let part = |title: Text, body: Vec<Line<'static>>| {
            [vec![look.strong(Ink::Accent, look.say(title)).into()], body, vec![Line::default()]].concat()
        };
        let topic = |title: Text, body: Text| part(title, wrap(look.say(body), width, Style::new()));
        let is_in_use = |key: &&'static Setting| !self.idle_keys().contains(key);
        let shared = controls::EVERYWHERE.settings.iter().copied().filter(is_in_use);
        let keys = |own: &[&'static Setting]| key_table(own.iter().copied().chain(shared.clone()), look, width);
        let always = wrap(look.say(ALWAYS), width, look.ink(Ink::Dim));

        let mut lines = self.topic.lead.map(|lead| topic(lead.title, lead.body)).unwrap_or_default();
        let Some((_, mode)) = self.topic.game else {
            lines.extend(part(KEYS, [keys(controls::MENUS.settings), always].concat()));
            lines.extend(GAMES.iter().flat_map(|game| topic(game.title, game.pitch)));
            return lines;
        };
        lines.extend(wrap(&format!("{}: {}", look.say(mode.title), look.say(mode.pitch)), width, Style::new().bold()));
        lines.extend(mode.help.iter().flat_map(|rule| topic(rule.title, rule.body)));
        let table = match mode.keys {
            [own] => keys(own.settings),
            players => [players_key_table(players, look), keys(&[])].concat(),
        };
        lines.extend(part(KEYS, table));
        lines.extend(mode.more_help.iter().flat_map(|rule| topic(rule.title, rule.body)));
        lines.extend(always);
        lines
    }
}

/// A row for each action, and a column for each player at the keyboard.
fn players_key_table(players: &[&Section], look: &Look) -> Vec<Line<'static>> {
    let row = |label: &str, cells: Vec<String>| {
        let cells = cells.iter().map(|cell| look.strong(Ink::Warn, format::pad(cell, KEY_COLUMN - LABEL_WIDTH)));
        [format::pad(label, LABEL_WIDTH).into()].into_iter().chain(cells).collect::<Line>()
    };
    let mut lines = vec![row("", players.iter().map(|player| look.say(player.title).into()).collect())];
    for (index, action) in players[0].settings.iter().enumerate() {
        lines.push(row(
            look.say(action.label),
            players.iter().map(|player| look.all_keys(player.settings[index])).collect(),
        ));
    }
    lines
}

fn key_table(keys: impl Iterator<Item = &'static Setting>, look: &Look, width: u16) -> Vec<Line<'static>> {
    let entry = |setting: &Setting| {
        [
            format::pad(look.say(setting.label), LABEL_WIDTH).into(),
            look.strong(Ink::Warn, format::pad(&look.all_keys(setting), KEY_COLUMN - LABEL_WIDTH)),
        ]
    };
    let entries: Vec<_> = keys.map(entry).collect();
    entries.chunks((usize::from(width) / KEY_COLUMN).max(1)).map(|row| Line::from(row.concat())).collect()
}

impl Screen for Help {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        let scroll = self.scroll.min(self.furthest.get());
        self.scroll = match (cx.look.prefs.nav(event), event.typed()) {
            (Some(Nav::Back | Nav::Help | Nav::Pick), _) => return Next::Back,
            (Some(Nav::Up), _) => scroll.saturating_sub(1),
            (Some(Nav::Down), _) => scroll + 1,
            (_, Some(Code::PageUp)) => scroll.saturating_sub(self.page.get()),
            (_, Some(Code::PageDown | Code::Char(' '))) => scroll + self.page.get(),
            _ => scroll,
        };
        Next::Stay
    }

    fn help(&self) -> Option<HelpTopic> {
        None
    }

    fn draw(&self, surface: &mut Surface) {
        let look = surface.look;
        let legend = Legend::default().with(&[&controls::UP, &controls::DOWN], t!("scroll", "스크롤"));
        let legend = legend.fixed("Space", t!("next page", "다음 쪽")).back();
        let game = self.topic.game.map(|(info, _)| look.say(info.title));
        let area =
            surface.page(look.say(t!("Help", "도움말")), game.unwrap_or_default(), legend).inner(Margin::new(2, 0));
        let lines = self.lines(look, area.width);
        self.furthest.set(lines.len().saturating_sub(area.height.into()));
        self.page.set(area.height.into());
        let first = self.scroll.min(self.furthest.get());
        surface.scrollbar(area.outer(Margin::new(1, 0)), first, lines.len());
        surface.draw(Paragraph::new(lines).scroll((first as u16, 0)), area);
    }
}
