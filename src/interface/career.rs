//! A player's progress on a ladder, and what it unlocks.

use std::collections::BTreeSet;

use super::{Album, GameSpec, Ladder, Page, Reference, Role};
use crate::{
    core::{Find, Setup, ladder},
    ui::{Ink, Look, t},
};

#[derive(Clone, Debug, Default)]
pub struct Career {
    pub runs: usize,
    pub wins: usize,
    /// The highest level that the player may play.
    pub open_level: usize,
    /// The names of the player's finds, as [`find_name`] makes them.
    pub finds: BTreeSet<String>,
    /// The set-ups of the latest runs, newest first.
    pub recent: Vec<Setup>,
}

/// The name under which a find is stored, so neither id may ever change.
fn find_name((album, id): Find) -> String {
    format!("{album}/{id}")
}

pub fn find_names(finds: Vec<Find>) -> BTreeSet<String> {
    finds.into_iter().map(find_name).collect()
}

impl Career {
    pub fn found(&self) -> usize {
        self.finds.len()
    }

    /// A new game at this level and with this role, and with the player's last answer to each set-up question.
    pub fn next_run(&self, spec: &GameSpec, ladder: &Ladder, level: usize, role: &Role) -> GameSpec {
        let mut next = spec.on_the_ladder(ladder, level, role);
        let had_the_role = |past: &Setup| match past.options.get(ladder.role_option) {
            Some(id) => role.id.eq_ignore_ascii_case(id.trim()),
            None => role.opens_at == 0,
        };
        for question in spec.questions() {
            let mut fitting = self.recent.iter().filter(|past| !question.depends_on_the_role || had_the_role(past));
            if let Some(answer) = fitting.find_map(question.answer_in)
                && let Some(setup) = (question.accept)(next.setup.clone(), &answer)
            {
                next.setup = setup;
            }
        }
        next
    }

    /// Says how to unlock a role, or returns `None` if the role is unlocked.
    pub fn role_lock(&self, role: &Role, look: &Look) -> Option<String> {
        let text = t!("{0} opens at {1} finds. You have {2}.", "{0}: 도감 {1}개부터 열립니다. 지금은 {2}개입니다.");
        if self.found() >= role.opens_at {
            return None;
        }
        Some(look.fill(text, &[&look.say(role.name), &role.opens_at, &self.found()]))
    }

    pub fn level_lock(&self, level: usize, look: &Look) -> Option<String> {
        let text = t!("Win level {1} to open level {0}.", "{0}단계는 {1}단계에서 이기면 열립니다.");
        if level <= self.open_level {
            return None;
        }
        Some(look.fill(text, &[&level, &(level - 1)]))
    }

    pub fn lock_reason(&self, spec: &GameSpec, look: &Look) -> Option<String> {
        let role = || self.role_lock(&spec.role(look)?, look);
        self.level_lock(spec.level(), look).or_else(role)
    }

    /// Describes the finds and roles that a finished run adds to this career, if it adds any.
    pub fn news(&self, spec: &GameSpec, finds: Vec<Find>, look: &Look) -> Option<String> {
        let ladder = spec.counted_ladder()?;
        let before = self.found();
        let after = self.finds.union(&find_names(finds)).count();
        if after <= before {
            return None;
        }
        let opened = (ladder.roles)(look).into_iter().filter(|role| (before + 1..=after).contains(&role.opens_at));
        let opened = opened.map(|role| look.fill(t!(" Unlocked: {0}!", " {0} 해금!"), &[&look.say(role.name)]));
        let found = look.fill(t!("New finds: {0}.", "도감에 {0}개 추가."), &[&(after - before)]);
        Some(found + &opened.collect::<String>())
    }

    /// Returns each album's found pages, and a last page that counts the missing ones.
    pub fn collection(&self, ladder: &Ladder, look: &Look) -> Vec<Reference> {
        let blank = |missing: usize| Page {
            label: look.span(Ink::Dim, "???").into(),
            picture: None,
            body: vec![
                look.span(Ink::Dim, look.fill(t!("{0} more to find.", "찾을 것이 {0}개 남았습니다."), &[&missing]))
                    .into(),
            ],
        };
        let reference = |Album { id, title, pages }: Album| {
            let count = pages.len();
            let found = pages.into_iter().filter(|(entry, _)| self.finds.contains(&find_name((id, entry))));
            let mut pages: Vec<Page> = found.map(|(_, page)| page).collect();
            let title = format!("{} {}/{count}", look.say(title), pages.len());
            let missing = count - pages.len();
            if missing > 0 {
                pages.push(blank(missing));
            }
            Reference { id, title, pages }
        };
        (ladder.albums)(look).into_iter().map(reference).collect()
    }

    /// How far the player has come, in few enough words for a menu.
    pub fn brief(&self, look: &Look) -> String {
        if self.runs == 0 {
            return look.say(t!("not played yet", "시작 전")).into();
        }
        look.fill(t!("lv {0}, {1} finds", "{0}단계, 도감 {1}"), &[&self.open_level, &self.found()])
    }

    pub fn summary(&self, look: &Look) -> String {
        let text = t!("Runs {0}, wins {1}, finds {2}", "{0}판, {1}승, 도감 {2}개");
        look.fill(text, &[&self.runs, &self.wins, &self.found()])
    }
}

impl GameSpec {
    /// The ladder on which this game counts. A practice game counts on none.
    pub fn counted_ladder(&self) -> Option<&'static Ladder> {
        if self.is_practice() { None } else { self.mode.ladder }
    }

    pub fn role(&self, look: &Look) -> Option<Role> {
        let ladder = self.mode.ladder?;
        let wanted = self.setup.options.get(ladder.role_option);
        (ladder.roles)(look).into_iter().find(|role| wanted.is_none_or(|id| role.id.eq_ignore_ascii_case(id.trim())))
    }

    /// A new game with a fresh seed, at this level and with this role.
    pub fn on_the_ladder(&self, ladder: &Ladder, level: usize, role: &Role) -> Self {
        let spec = Self::new(self.info, self.mode);
        spec.with_setup(spec.setup.clone().with(ladder::OPTION, level).with(ladder.role_option, role.id))
    }

    /// The game that winning this one unlocks, with the same answers to the set-up questions.
    pub fn next_level(&self, look: &Look) -> Option<Self> {
        let level = self.level() + 1;
        if level > ladder::TOP {
            return None;
        }
        let mut next = self.on_the_ladder(self.counted_ladder()?, level, &self.role(look)?);
        next.setup.options = self.setup.options.clone().into_iter().chain(next.setup.options).collect();
        Some(next)
    }
}
