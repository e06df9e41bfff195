//! The expedition's pictures, by the ids that its content gives them.

use std::sync::LazyLock;

use super::content::Class;
use crate::ui::{
    Ink,
    art::{Picture, Sheet, sheets},
};

static SHEET: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::read(sheets!("expedition": "marsh" "mine" "citadel" "groups" "events" "places" "stage")));

/// Panics on an unknown id. A content test looks up every id that the files use.
pub fn picture(id: &str) -> Picture {
    SHEET.picture(id, Ink::Warn).unwrap_or_else(|| panic!("a content file names the picture '{id}' in vain"))
}

pub fn victory(class: &Class) -> Picture {
    picture(&format!("victory-{}", class.id))
}
