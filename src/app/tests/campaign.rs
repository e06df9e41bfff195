//! All of the campaign's text fits the usual window.

use ratatui::text::Line;

use super::test_session::{TestArcade, USUAL, player, speaking};
use crate::{
    games::{self, campaign_tour},
    interface::find_names,
    testing::assert_shows,
    ui::{Lang, Look, Prefs},
};

fn every_run_fits(lang: Lang) {
    let server = TestArcade::new();
    let look = Look::new(Prefs::default(), speaking(lang));
    for (options, steps) in campaign_tour::runs(&look) {
        let mut player = server.connect("ada", &format!("zombie campaign {options}"), speaking(lang));
        for (keys, texts) in steps {
            player = player.play(keys);
            let screen = player.screen(USUAL);
            for text in &texts {
                assert_shows(&screen, text);
            }
        }
    }
}

fn every_page_of_the_camp_fits(lang: Lang) {
    let server = TestArcade::new();
    let look = Look::new(Prefs::default(), speaking(lang));
    let ladder = games::find("zombie").unwrap().mode("campaign").unwrap().ladder.unwrap();

    server.store.open_account(Some("bea".into()), "bea".into()).wait(std::time::Duration::from_secs(30));
    let store = rusqlite::Connection::open(server.folder.path().join("sampan.db")).unwrap();
    for album in (ladder.albums)(&look) {
        for find in find_names(album.pages.iter().map(|(id, _)| (album.id, *id)).collect()) {
            let insert = "INSERT INTO progress VALUES (?, 'zombie', 'campaign', 'find', ?, 1, 0)";
            store.execute(insert, (player("bea").id, find)).unwrap();
        }
    }
    let mut player = server.connect("bea", "", speaking(lang)).play("@Zombie Enter @Campaign Enter");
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
fn every_run_fits_in_english() {
    every_run_fits(Lang::En);
}

#[test]
fn every_run_fits_in_korean() {
    every_run_fits(Lang::Ko);
}

#[test]
fn the_camp_and_the_collection_fit() {
    every_page_of_the_camp_fits(Lang::En);
    every_page_of_the_camp_fits(Lang::Ko);
}
