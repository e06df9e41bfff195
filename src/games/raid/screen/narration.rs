//! Raid in lines of text.

use super::words;
use crate::{
    games::raid::rules::{Action, Raid, Turn},
    interface::{OfferText, Scene, Situation, TurnBased},
    ui::{Look, t},
};

impl TurnBased for Raid {
    fn narrate(&self, turn: &Turn, look: &Look) -> Vec<String> {
        vec![look.fill(t!("Turn {0}. {1}", "{0}턴. {1}"), &[&turn.number, &words::exchange(turn, look)])]
    }

    fn situation(scene: &Scene<Self>, look: &Look) -> Situation {
        situation(scene, look)
    }
}

fn situation(scene: &Scene<Raid>, look: &Look) -> Situation {
    let game = scene.game;
    let mut lines = vec![boss(game, look), hero(game, look)];
    if game.ending().is_none() {
        lines.extend(words::intent(game, look).0.lines().map(String::from));
        if game.is_resting() {
            lines.push(format!("{}.", look.say(words::TAKE_A_REWARD)));
        }
    }
    Situation {
        lines,
        offers: game.offers().into_iter().map(|action| offer(scene, action, look)).collect(),
        details: Vec::new(),
        refusal: scene.view.refusal.map(|refusal| words::refusal(refusal, game, look)),
    }
}

fn boss(game: &Raid, look: &Look) -> String {
    let boss = game.fight.boss;
    let text = if game.rules.has_stages() {
        t!("{0}, boss {3} of {4}. Boss HP {1} of {2}.", "{0} ({4}마리 중 {3}번째). 보스 HP {1} (최대 {2}).")
    } else {
        t!("{0}. Boss HP {1} of {2}.", "{0}. 보스 HP {1} (최대 {2}).")
    };
    let name = look.say(words::species(boss.species));
    look.fill(text, &[&name, &boss.hp, &boss.max_hp, &(game.stage + 1), &game.rules.bosses.len()])
}

fn hero(game: &Raid, look: &Look) -> String {
    let hero = game.fight.hero;
    let text = if game.rules.potions > 0 {
        t!("{0}: HP {1} of {2}, MP {3} of {4}, potions {5}.", "{0}: HP {1} (최대 {2}), MP {3} (최대 {4}), 물약 {5}.")
    } else {
        t!("{0}: HP {1} of {2}, MP {3} of {4}.", "{0}: HP {1} (최대 {2}), MP {3} (최대 {4}).")
    };
    look.fill(text, &[&game.name, &hero.hp, &hero.max_hp, &hero.mp, &hero.max_mp, &hero.potions])
}

fn offer(scene: &Scene<Raid>, action: Action, look: &Look) -> OfferText {
    let (name, effect) = words::offer(action, scene.game.fight.hero, look);
    let odds = words::odds(scene.game, action, look).map(|odds| format!(", {odds}")).unwrap_or_default();
    OfferText {
        command: action.to_string(),
        text: format!("{name}: {effect}{odds}."),
        is_advised: scene.hint == Some(action),
    }
}
