//! The expedition's camp and collection show whole in the usual window.

use ratatui::{buffer::Buffer, layout::Rect, text::Line};

use super::test_session::{TestSession, USUAL, speaking};
use crate::{
    app::{screen::Screen, screens::reference_screen::ReferenceScreen},
    games,
    interface::{Ladder, Reference},
    testing::{assert_shows, text_of},
    ui::{Lang, Look, Prefs, Surface},
};

fn ladder() -> &'static Ladder {
    games::find("raid").unwrap().mode("expedition").unwrap().ladder.unwrap()
}

fn words(lines: &[Line]) -> String {
    lines.iter().map(|line| format!("{line} ")).collect()
}

#[test]
fn every_class_fits_the_camp() {
    for lang in [Lang::En, Lang::Ko] {
        let mut player = TestSession::new("", speaking(lang)).play("@Raid Enter @Expedition Enter");
        for class in (ladder().roles)(&Look::new(Prefs::default(), speaking(lang))) {
            assert_shows(&player.screen(USUAL), &words(&class.about));
            player = player.play("Down");
        }
    }
}

#[test]
fn every_page_of_the_collection_fits() {
    for lang in [Lang::En, Lang::Ko] {
        let look = Look::new(Prefs::default(), speaking(lang));
        for (id, page) in (ladder().albums)(&look).into_iter().flat_map(|album| album.pages) {
            let label = page.label.to_string();
            let body = words(&page.body);
            let mut buffer = Buffer::empty(Rect::from((Default::default(), USUAL)));
            let reference = Reference { id, title: String::new(), pages: vec![page] };
            ReferenceScreen::new(vec![reference], 0).draw(&mut Surface::new(&look, &mut buffer));
            assert_shows(&text_of(&buffer), &label);
            assert_shows(&text_of(&buffer), &body);
        }
    }
}
