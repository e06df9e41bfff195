//! Describes and opens an unfinished game, for the menu and the list of saved games.

use crate::{
    app::{context::Context, opening, screen::Next},
    games,
    store::Unfinished,
    ui::{Look, format, t},
};

/// Returns the game's name, and either its progress or why it cannot be opened.
pub fn describe(run: &Unfinished, look: &Look) -> [String; 2] {
    let Some(spec) = run.setup.clone().ok().and_then(|setup| games::identify(setup).ok()) else {
        let title =
            games::find(&run.game).map_or_else(|_| format::printable(&run.game), |info| look.say(info.title).into());
        return [title, look.say(t!("this Sampan cannot open it", "이 버전에서는 열 수 없음")).into()];
    };
    let daily = if spec.setup.daily.is_some() { look.say(t!(" (daily)", " (오늘의 도전)")) } else { "" };
    let progress = look
        .fill(t!("{0} in, saved {1}", "{0} 진행, {1} 저장"), &[&format::clock(run.clock), &format::day(run.saved_at)]);
    [spec.heading(look.lang) + daily, progress]
}

pub fn resume(run: &Unfinished, cx: &Context) -> Next {
    let run = run.clone();
    Next::Load(cx.load(move |store| opening::resume(store, &run)))
}
