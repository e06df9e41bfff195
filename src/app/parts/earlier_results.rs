//! The player's earlier results that a game in play is compared with. They load while the game begins.

use super::comparison;
use crate::{
    app::{context::Context, opening},
    background::Pending,
    interface::{GameSpec, LiveGame},
    store::{Entry, Store},
    ui::Look,
};

#[derive(Default)]
pub struct EarlierResults {
    has_asked: bool,
    to_beat: Option<Entry>,
    loading_to_beat: Option<Pending<Option<Entry>>>,
    /// The player's best win, which goes to the game once it has loaded.
    loading_best_win: Option<Pending<Option<Box<dyn LiveGame>>>>,
}

impl EarlierResults {
    /// Asks the store for the results once, and takes whatever has finished loading.
    pub fn update(&mut self, spec: &GameSpec, game: &mut dyn LiveGame, cx: &Context) {
        if !self.has_asked && game.outcome().is_none() {
            self.has_asked = true;
            self.load_the_result_to_beat(spec, game, cx);
            self.load_the_best_win(spec, game, cx);
        }
        if let Some(entry) = self.loading_to_beat.as_ref().and_then(Pending::take) {
            self.loading_to_beat = None;
            self.to_beat = entry;
        }
        if let Some(loaded) = self.loading_best_win.as_ref().and_then(Pending::take) {
            self.loading_best_win = None;
            if let Some(best) = loaded
                && let Some(extension) = game.extension()
            {
                extension.compare_with(best.as_ref());
            }
        }
    }

    /// The result to beat, in words for the top of the screen.
    pub fn to_beat(&self, spec: &GameSpec, look: &Look) -> Option<String> {
        comparison::to_beat_words(spec, self.to_beat.as_ref()?, look)
    }

    fn load_the_result_to_beat(&mut self, spec: &GameSpec, game: &dyn LiveGame, cx: &Context) {
        if spec.is_practice() {
            return;
        }
        let player = cx.player.id.clone();
        let leaderboard = comparison::leaderboard(spec, game);
        let load = move |store: &Store| store.read(|reader| comparison::to_beat(reader, &player, &leaderboard)).ok()?;
        self.loading_to_beat = Some(cx.load(load));
    }

    fn load_the_best_win(&mut self, spec: &GameSpec, game: &mut dyn LiveGame, cx: &Context) {
        let Some(division) = game.extension().and_then(|extension| extension.division_to_compare()) else { return };
        let player = cx.player.id.clone();
        let setup = spec.setup.clone();
        self.loading_best_win = Some(cx.load(move |store| opening::best_win(store, &player, &setup, &division)));
    }
}
