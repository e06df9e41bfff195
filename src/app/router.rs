//! The one place that knows every screen.

use super::{
    context::Context,
    route::Route,
    screen::Screen,
    screens::{
        camp::Camp, demo::Demo, form::Form, game_screen::GameScreenHolder, help::Help, lessons::Lessons, menu::Menu,
        modes::Modes, options::Options, playback::Playback, questions::Questions, reference_screen::ReferenceScreen,
        saves::Saves, scores::Scores, settings::Settings, share::Share, solo::Solo, today::Today,
    },
};

#[cfg(feature = "ssh")]
use super::online::{account::Account, lobby::Lobby, standings::Standings, versus::Versus, watch::Watch};

pub fn menu() -> Box<dyn Screen> {
    Box::new(Menu::default())
}

pub fn screen(route: Route, cx: &Context) -> anyhow::Result<Box<dyn Screen>> {
    Ok(match route {
        Route::Modes(info) => Box::new(Modes::of(info)),
        Route::Options(spec) => Box::new(Options::new(spec, cx)),
        Route::Today => Box::new(Today::new(cx)),
        Route::Share(text) => Box::new(Share(text)),
        Route::Scores => Box::new(Scores::new(cx)),
        Route::Saves => Box::new(Saves::default()),
        Route::Demo => Box::new(Demo::new(0)?),
        Route::Settings => Box::new(Settings::default()),
        Route::Help(topic) => Box::new(Help::new(topic)),
        #[cfg(feature = "ssh")]
        Route::Account => Box::new(Account::default()),
        #[cfg(feature = "ssh")]
        Route::Standings => Box::new(Standings::default()),
        #[cfg(feature = "ssh")]
        Route::Lobby => Box::new(Lobby::default()),
        #[cfg(feature = "ssh")]
        Route::Watch(player) => Box::new(Watch::new(*player)),
        Route::Play(spec) if spec.open_question().is_some() => Box::new(Questions::new(spec)),
        Route::Play(spec) => match spec.open_course() {
            Some(course) => Box::new(Lessons::new(spec, course)),
            None => Box::new(Solo::start(cx.deal(spec), cx)?),
        },
        Route::Camp(spec, ladder) => Box::new(Camp::new(spec, ladder, &cx.look)),
        Route::Form(spec) => Box::new(Form::new(spec)),
        Route::Resume(saved) => Box::new(Solo::resume(saved)),
        #[cfg(feature = "ssh")]
        Route::Match(seat) => Box::new(Versus::new(seat)?),
        Route::Read(references, open) => Box::new(ReferenceScreen::new(references, open)),
        Route::GameScreen(screen) => Box::new(GameScreenHolder(screen)),
        Route::Playback(recording) => Box::new(Playback::new(recording)?),
    })
}
