//! All of the campaign's words, as a player meets them in the usual window.

use ratatui::text::Line;

use super::sitting::{Place, USUAL, speaking};
use crate::{
    games::{self, campaign_tour},
    testing::assert_shows,
    ui::{Lang, Look, Prefs},
};

fn every_text_fits(lang: Lang) {
    let (place, look) = (Place::new(), Look::new(Prefs::default(), speaking(lang)));
    for (seed, steps) in campaign_tour::runs(&look) {
        let mut sitting = place.sit("ada", &format!("zombie campaign seed={seed}"), speaking(lang));
        for (keys, texts) in steps {
            sitting = sitting.play(keys);
            let screen = sitting.screen(USUAL);
            texts.iter().for_each(|text| assert_shows(&screen, text));
        }
    }

    let ladder = games::find("zombie").unwrap().mode("campaign").unwrap().ladder.unwrap();
    let mut sitting = place.sit("ada", "", speaking(lang)).play("Down Enter Down Down Down Enter");
    let body = |lines: &[Line]| lines.iter().map(|line| format!("{line} ")).collect::<String>();
    for role in (ladder.roles)(&look) {
        assert_shows(&sitting.screen(USUAL), &body(&role.about));
        sitting = sitting.play("Down");
    }
    sitting = sitting.play("Tab");
    for album in (ladder.albums)(&look) {
        for (_, page) in album.pages {
            assert_shows(&sitting.screen(USUAL), &body(&page.body));
            sitting = sitting.play("Down");
        }
        sitting = sitting.play("Right");
    }
}

#[test]
fn every_text_fits_in_english() {
    every_text_fits(Lang::En);
}

#[test]
fn every_text_fits_in_korean() {
    every_text_fits(Lang::Ko);
}
