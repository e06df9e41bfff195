//! A player's own account on an arcade: the nickname, and the keys that open it.

use ratatui::{
    layout::Rect,
    style::{Style, Stylize},
    text::Line,
};

use crate::{
    app::{
        context::{CANNOT_SAVE, Context},
        online::account_words::{ALLOWED, FIXED, HOW_TO_LINK, IN_USE, KEEP_IT_SECRET, NOT_ITSELF, REMOVE, TAKEN},
        parts::{
            confirm::Confirm,
            loading::Loading,
            poster::{self, HARBOUR},
        },
        route::HelpTopic,
        screen::{InputMode, Next, Screen},
    },
    arcade::{CODE_MINUTES, Visit},
    background::Pending,
    core::nickname,
    store::{self, Key, StoreError},
    ui::{
        Chooser, Code, Event, Ink, Legend, LineEditor, Look, Nav, Surface, Text, centred, controls, format, row, t,
        wrap, wrap_centred,
    },
};

const WIDTH: u16 = 76;
const DIALOG_WIDTH: u16 = 52;
/// The nickname and "Add a key" come before the keys.
const FIRST_KEY: usize = 2;

#[derive(Default)]
pub struct Account {
    nickname: String,
    own_key: Option<String>,
    keys: Vec<Key>,
    loading: Loading<Vec<Key>>,
    chooser: Chooser,
    dialog: Option<Dialog>,
    /// A change that the store is writing. The arcade is told once it is stored.
    change: Option<(Change, Pending<store::Result<()>>)>,
}

enum Dialog {
    /// The editor, and what was wrong with the last answer.
    Renaming(LineEditor, Option<Text>),
    Linking(String),
    Removing(Confirm, String),
}

enum Change {
    Nickname(String),
    KeyRemoved(String),
}

impl Account {
    fn selected_key(&self) -> Option<&Key> {
        self.keys.get(self.chooser.index.checked_sub(FIRST_KEY)?)
    }

    fn is_own(&self, key: &Key) -> bool {
        self.own_key.as_ref() == Some(&key.fingerprint)
    }

    fn browse(&mut self, event: &Event, cx: &mut Context) -> Next {
        let nav = cx.look.prefs.nav(event);
        match (self.chooser.handle(event, &cx.look.prefs, FIRST_KEY + self.keys.len()), self.selected_key()) {
            _ if nav == Some(Nav::Back) => return Next::Back,
            (Some(0), _) => self.dialog = Some(Dialog::Renaming(LineEditor::holding(&self.nickname, 64), None)),
            (Some(1), _) => {
                self.dialog =
                    cx.visit.as_ref().map(|visit| Dialog::Linking(visit.arcade.link_codes.issue(&cx.player.id)));
            }
            (_, Some(key)) if nav == Some(Nav::Remove) && self.is_own(key) => {
                cx.tell(NOT_ITSELF, &[]);
            }
            (_, Some(key)) if nav == Some(Nav::Remove) => {
                self.dialog =
                    Some(Dialog::Removing(Confirm::about(key.fingerprint.clone(), REMOVE), key.fingerprint.clone()));
            }
            _ => {}
        }
        Next::Stay
    }

    /// Handles an event in a dialog, and returns the dialog unless it has closed.
    fn handle_in_dialog(&mut self, mut dialog: Dialog, event: &Event, cx: &mut Context) -> Option<Dialog> {
        let player = cx.player.id.clone();
        match (&mut dialog, event.pressed()) {
            (Dialog::Renaming(..), Some(Code::Esc)) => return None,
            (Dialog::Renaming(editor, mistake), Some(Code::Enter)) => match nickname::check(editor.text()) {
                Ok(name) => self.change = Some((Change::Nickname(name.clone()), cx.store.rename(player, name))),
                Err(_) => *mistake = Some(ALLOWED),
            },
            (Dialog::Renaming(editor, _), _) => editor.handle(event),
            (Dialog::Linking(_), _) if matches!(cx.look.prefs.nav(event), Some(Nav::Back | Nav::Pick)) => return None,
            (Dialog::Linking(_), _) => {}
            (Dialog::Removing(confirm, key), _) => {
                let Some(is_sure) = confirm.handle(event, &cx.look.prefs) else { return Some(dialog) };
                if is_sure {
                    self.change = Some((Change::KeyRemoved(key.clone()), cx.store.remove_key(player, key.clone())));
                } else {
                    self.change = None;
                }
                return None;
            }
        }
        Some(dialog)
    }

    fn poll_change(&mut self, cx: &mut Context) {
        let Some(answer) = self.change.as_ref().and_then(|(_, receipt)| receipt.poll(&cx.waker)) else { return };
        let Some((change, _)) = self.change.take() else { return };
        let Some(Visit { arcade, .. }) = &cx.visit else { return };
        match (answer, change, &mut self.dialog) {
            (Err(StoreError::NicknameTaken(_)), _, Some(Dialog::Renaming(_, mistake))) => {
                *mistake = Some(TAKEN);
                return;
            }
            (Err(StoreError::NicknameFixed), ..) => cx.tell(FIXED, &[]),
            (Err(error), ..) => cx.tell(CANNOT_SAVE, &[&error]),
            (Ok(()), Change::Nickname(name), _) => arcade.rename(&cx.player.id, &name),
            (Ok(()), Change::KeyRemoved(key), _) => arcade.key_was_removed(&cx.player.id, &key),
        }
        self.dialog = None;
        self.enter(cx);
    }

    fn entries(&self, look: &Look) -> Vec<Line<'static>> {
        let label = |text: Text| format::pad(look.say(text), 10);
        let key = |key: &Key| {
            let note = if self.is_own(key) {
                look.span(Ink::Good, look.say(IN_USE))
            } else {
                look.span(Ink::Dim, key.added_at.map(|at| format::day(at).to_string()).unwrap_or_default())
            };
            Line::from(vec![
                format!("{}{}", format::pad(look.say(t!("Key", "키")), 6), format::pad(&key.fingerprint, 53)).into(),
                note,
            ])
        };
        let name = Line::from(vec![label(t!("Nickname", "닉네임")).into(), self.nickname.clone().bold()]);
        [name, look.say(t!("Add a key...", "키 추가...")).into()].into_iter().chain(self.keys.iter().map(key)).collect()
    }

    fn legend(&self) -> Legend {
        match (&self.dialog, self.selected_key()) {
            (Some(Dialog::Renaming(..)), _) => {
                Legend::default().fixed("Enter", t!("change", "바꾸기")).fixed("Esc", t!("back", "뒤로"))
            }
            (Some(Dialog::Linking(_)), _) => Legend::default().back(),
            (Some(Dialog::Removing(..)), _) => Confirm::legend(),
            (None, None) => Legend::list(t!("pick", "선택")).back(),
            (None, Some(key)) if self.is_own(key) => {
                Legend::default().with(&[&controls::UP, &controls::DOWN], t!("move", "이동")).back()
            }
            (None, Some(_)) => Legend::default()
                .with(&[&controls::UP, &controls::DOWN], t!("move", "이동"))
                .with(&[&controls::REMOVE], t!("remove", "지우기"))
                .back(),
        }
    }
}

fn draw_renaming(editor: &LineEditor, mistake: Option<Text>, surface: &mut Surface) {
    let look = surface.look;
    let inside = surface.dialog(look.say(t!("Nickname", "닉네임")), Ink::Accent, (DIALOG_WIDTH, 4));
    let ink = if mistake.is_some() { Ink::Bad } else { Ink::Dim };
    let note = wrap(look.say(mistake.unwrap_or(ALLOWED)), DIALOG_WIDTH, look.ink(ink));
    surface.lines(Rect { y: inside.y + 2, height: 2, ..inside }, note);
    editor.draw(surface, row(inside, 0));
}

fn draw_linking(code: &str, surface: &mut Surface) {
    let look = surface.look;
    let prose = |text: Text| wrap_centred(&look.fill(text, &[&CODE_MINUTES]), DIALOG_WIDTH, Style::new());
    let command = Line::from(look.strong(Ink::Accent, format!("link {code}"))).centered();
    let lines = [prose(HOW_TO_LINK), vec![Line::default(), command, Line::default()], prose(KEEP_IT_SECRET)].concat();
    let inside = surface.dialog(look.say(t!("Add a key", "키 추가")), Ink::Accent, (DIALOG_WIDTH, lines.len() as u16));
    surface.lines(inside, lines);
}

impl Screen for Account {
    fn enter(&mut self, cx: &mut Context) {
        self.own_key.clone_from(&cx.key);
        self.loading.start(cx, |reader, player| reader.keys(player));
    }

    fn store_changed(&mut self, cx: &mut Context) {
        if matches!(self.dialog, Some(Dialog::Linking(_))) {
            self.dialog = None;
        }
        self.enter(cx);
    }

    fn advance(&mut self, cx: &mut Context) {
        self.poll_change(cx);
        if let Some(keys) = self.loading.finish(cx) {
            let selected = self.selected_key().map(|key| &key.fingerprint);
            let place = keys.iter().position(|key| Some(&key.fingerprint) == selected);
            self.chooser.follow(place.map(|place| FIRST_KEY + place), FIRST_KEY + keys.len());
            self.keys = keys;
        }
    }

    fn before_frame(&mut self, cx: &mut Context) {
        self.nickname = cx.visit.as_ref().map(Visit::nickname).unwrap_or_default();
    }

    fn is_loading(&self) -> bool {
        self.loading.is_under_way() || self.change.is_some()
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        let Some(dialog) = self.dialog.take() else { return self.browse(event, cx) };
        self.dialog = self.handle_in_dialog(dialog, event, cx);
        Next::Stay
    }

    fn input_mode(&self) -> InputMode {
        match self.dialog {
            Some(Dialog::Renaming(..)) => InputMode::Typing,
            // The mouse is for copying the code.
            Some(Dialog::Linking(_)) => InputMode::KeysOnly,
            Some(Dialog::Removing(..)) | None => InputMode::KeysAndClicks,
        }
    }

    fn help(&self) -> Option<HelpTopic> {
        self.dialog.is_none().then(HelpTopic::default)
    }

    fn draw(&self, surface: &mut Surface) {
        let look = surface.look;
        let entries = self.entries(look);
        let body = surface.wide_page(0, look.say(t!("Account", "계정")), "", self.legend());
        let list = poster::under(HARBOUR, surface, body, entries.len() as u16 + 2);
        let inside = surface.boxed(centred(list, (WIDTH, list.height)), "");
        self.chooser.draw(surface, inside, entries);
        match &self.dialog {
            Some(Dialog::Renaming(editor, mistake)) => draw_renaming(editor, *mistake, surface),
            Some(Dialog::Linking(code)) => draw_linking(code, surface),
            Some(Dialog::Removing(confirm, _)) => confirm.draw(surface),
            None => {}
        }
    }
}
