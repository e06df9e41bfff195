//! Turns a fumen that a player gives a new game into the options that are stored.
//!
//! A stored fumen always means its first page, so other pages and quizzes are worked out here, before the game starts.

use super::{
    options::PAGES,
    rules::{
        Piece,
        fumen::{self, FumenError, Position},
        write_queue,
    },
};
use crate::core::{Setup, SetupError, number, replay::MAX_OPTION_BYTES};

/// Puts one page's board in place of a fumen, and its quiz into the options for the queue and the hold.
pub fn resolve_fumen(mut setup: Setup) -> Result<Setup, SetupError> {
    let Some(Position { board, quiz }) = read_fumen(&setup)? else { return Ok(setup) };
    let page = setup.options.remove("page").and_then(|page| number(&page, 1..=usize::MAX).ok()).unwrap_or(1);
    let text: String = setup.options["board"].split_whitespace().collect();
    let pages = format!("{page}+{text}");
    if setup.mode == "training"
        && pages.len() <= MAX_OPTION_BYTES
        && fumen::count_pages(&text).is_ok_and(|count| count > 1)
    {
        setup = setup.with(PAGES, pages);
    }
    setup = setup.with("board", fumen::write(&board));
    let has_own_pieces = setup.options.contains_key("queue") || setup.options.contains_key("hold");
    if let Some(quiz) = quiz
        && !has_own_pieces
    {
        setup = setup.with("queue", write_queue(&Vec::<Piece>::from(quiz.queue)));
        if let Some(hold) = quiz.hold {
            setup = setup.with("hold", write_queue(&[hold]));
        }
    }
    Ok(setup)
}

fn read_fumen(setup: &Setup) -> Result<Option<Position>, SetupError> {
    let page = setup.options.get("page");
    let Some(text) = setup.options.get("board").filter(|text| fumen::looks_like_fumen(text)) else {
        return match page {
            Some(page) => Err(SetupError::new("page", page, "it is a page of a fumen; give one as the board")),
            None => Ok(None),
        };
    };
    let read_page = |page: &String| {
        number(page, 1..=usize::MAX).map_err(|_| SetupError::new("page", page, "use a whole number from 1"))
    };
    let page = page.map(read_page).transpose()?;
    fumen::read(text, page).map(Some).map_err(|error| match (&error, page) {
        (FumenError::NoSuchPage(_), Some(page)) => SetupError::new("page", page, error),
        _ => SetupError::new("board", text, error),
    })
}
