//! The store's rules, on a database in memory and with made-up games.

mod copies;
mod daily;

use rusqlite::Connection;

use super::{saving, schema, *};
use crate::core::{Move, Outcome, Setup};

fn store() -> Connection {
    let store = Connection::open_in_memory().unwrap();
    schema::migrate(&store).unwrap();
    store
}

fn ada() -> PlayerId {
    PlayerId::Key("ada".into())
}

/// A new game of Ada's, with no moves yet.
fn game() -> Save {
    Save {
        player: Player { id: ada(), quota_bytes: None },
        lease: Lease::fresh(),
        setup: Setup::new("raid", "classic", rand::random()),
        base: None,
        first_move: 0,
        moves: Vec::new(),
        clock: 0,
        hinted: false,
        finish: None,
        made_at: jiff::Timestamp::now(),
    }
}

impl Save {
    fn moved(mut self, count: usize) -> Self {
        self.moves.extend(std::iter::repeat_n(Move { at: self.clock, action: "physical".into() }, count));
        self
    }

    fn won(self) -> Self {
        let outcome = Outcome {
            ending: "victory",
            won: true,
            score: 1,
            rank: 1,
            division: Vec::new(),
            details: Vec::new(),
            finds: Vec::new(),
        };
        Self {
            finish: Some(Finish {
                outcome,
                eligibility: Eligibility::Ranked,
                original_eligibility: Eligibility::Ranked,
                career: None,
            }),
            ..self.moved(1)
        }
    }

    /// Saves the game, and continues from that save as a session does.
    fn saved(self, store: &Connection) -> Self {
        match saving::save(store, &self).unwrap() {
            Saved::Stored(stored) => Self { base: Some(Base { id: stored.id, length: self.moves.len() }), ..self },
            _ => self,
        }
    }

    /// The same game in another session.
    fn continued(&self) -> Self {
        Self { lease: Lease::fresh(), ..self.clone() }
    }
}

/// Whether each result is ranked, by id.
fn ranked(store: &Connection) -> Vec<bool> {
    let mut query = store.prepare("SELECT ranked > 0 FROM results ORDER BY id").unwrap();
    query.query_map([], |row| row.get(0)).unwrap().map(|ranked| ranked.unwrap()).collect()
}

#[test]
fn a_long_game_reads_back_whole_however_it_was_saved() {
    let store = store();
    let mut game = game();
    for count in [1, 1022, 1, 5, 3000, 0, 7] {
        game = Save { clock: game.clock + 250, ..game }.moved(count).saved(&store);
        assert_eq!(runs::record(&store, RunId(1)).unwrap().moves, game.moves);
    }
    let game = game.won().saved(&store);
    assert_eq!(runs::record(&store, RunId(1)).unwrap().moves, game.moves);
    assert_eq!(store.query_row("SELECT count(*) FROM moves", [], |row| row.get(0)), Ok(0));
}

#[test]
fn a_result_that_is_saved_twice_and_during_an_upgrade_counts_once() {
    let store = store();
    let begun = game().moved(1).saved(&store);
    store.execute("INSERT INTO backlog SELECT id FROM runs", []).unwrap();
    begun.won().saved(&store).saved(&store);
    upgrade::do_a_batch(&store, RulesHooks { finish: |_, _| None, has_a_career: |_, _| false }).unwrap();
    assert_eq!(
        (ranked(&store), store.query_row("SELECT max(times) FROM progress", [], |row| row.get(0))),
        (vec![true], Ok(1))
    );
}
