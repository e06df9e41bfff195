//! All of the campaign's text fits the usual window.

use ratatui::text::Line;

use super::test_session::{TestArcade, USUAL, speaking};
use crate::{
    games::{self, campaign_tour},
    testing::assert_shows,
    ui::{Lang, Look, Prefs},
};

fn every_text_fits(lang: Lang) {
    let server = TestArcade::new();
    let look = Look::new(Prefs::default(), speaking(lang));
    for (seed, steps) in campaign_tour::runs(&look) {
        let mut player = server.connect("ada", &format!("zombie campaign seed={seed}"), speaking(lang));
        for (keys, texts) in steps {
            player = player.play(keys);
            let screen = player.screen(USUAL);
            for text in &texts {
                assert_shows(&screen, text);
            }
        }
    }

    let ladder = games::find("zombie").unwrap().mode("campaign").unwrap().ladder.unwrap();
    let mut player = server.connect("ada", "", speaking(lang)).play("@Zombie Enter @Campaign Enter");
    let body = |lines: &[Line]| lines.iter().map(|line| format!("{line} ")).collect::<String>();
    for role in (ladder.roles)(&look) {
        assert_shows(&player.screen(USUAL), &body(&role.about));
        player = player.play("Down");
    }
    player = player.play("Tab");
    for album in (ladder.albums)(&look) {
        for (_, page) in album.pages {
            assert_shows(&player.screen(USUAL), &body(&page.body));
            player = player.play("Down");
        }
        player = player.play("Right");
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
