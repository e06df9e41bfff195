//! The options of a new game, as a player gives them, turned into those that are stored.
//!
//! The rules read a stored set-up as they always have. So what a fumen's pages mean is worked out here, and so
//! is the refusal of an option that the rules would pass over.

use super::rules::{
    Goal, Piece, Tetris,
    fumen::{self, FumenError, Position},
    write_queue,
};
use crate::core::{Game, Setup, SetupError, number};

pub fn resolve(setup: Setup) -> Result<Setup, SetupError> {
    let rules = setup.preset(Tetris::PRESETS)?;
    if matches!(rules.goal, Goal::Puzzle(_)) {
        setup.keep_for("training", &["board", "page"])?;
    }
    // In versus it is the computer's strength.
    let has_a_computer = rules.seats > 1 && !rules.is_on_one_keyboard;
    if !rules.has_difficulty && !has_a_computer {
        setup
            .option("difficulty", |_| Err::<(), &str>("it belongs to --mode items, --mode classic or --mode versus"))?;
    }
    resolve_fumen(setup)
}

/// Puts one page's board in place of a fumen, and its quiz into the options for the queue and the hold.
fn resolve_fumen(mut setup: Setup) -> Result<Setup, SetupError> {
    let Some(Position { board, quiz }) = read_fumen(&setup)? else { return Ok(setup) };
    setup.options.remove("page");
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
    let Some(text) = setup.options.get("board").filter(|text| fumen::is_meant(text)) else {
        return setup.option("page", |_| Err("it is a page of a fumen; give one as the board"));
    };
    let page = setup.option("page", |page| number(page, 1..=usize::MAX).map_err(|_| "use a whole number from 1"))?;
    fumen::read(text, page).map(Some).map_err(|error| match (&error, page) {
        (FumenError::NoSuchPage(_), Some(page)) => SetupError::new("page", &page.to_string(), error),
        _ => SetupError::new("board", text, error),
    })
}
