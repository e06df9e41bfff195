//! A run's moves. The latest are rows, which are cheap to add to, and all earlier ones are packed into blocks.

use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use rusqlite::{Connection, Row, params};
use serde::{Deserialize, Serialize};

use super::{
    error::{Result, StoreError},
    ids::RunId,
};
use crate::core::{Millis, Move};

pub const MOVES_A_BLOCK: usize = 1024;
const COMPRESSION_LEVEL: u8 = 6;
/// The limit for one unpacked block, so that damaged data cannot ask for all memory.
const MOST_UNPACKED_BYTES: usize = 1 << 20;

/// A block of moves, encoded by postcard and compressed by zlib. The format is released and must not change. Similar
/// values are stored together, so they compress well.
#[derive(Default, Deserialize, Serialize)]
struct Block<'a> {
    /// The distinct actions in this block.
    #[serde(borrow)]
    names: Vec<&'a str>,
    /// Each move's index into `names`.
    actions: Vec<usize>,
    /// Each move's time since the previous move in this block, or since 0 for the first.
    waits: Vec<Millis>,
}

fn pack(moves: &[Move]) -> Result<Vec<u8>> {
    let mut block = Block::default();
    let mut previous: Millis = 0;
    for Move { at, action } in moves {
        let known = block.names.iter().position(|name| *name == action.as_str());
        block.actions.push(known.unwrap_or(block.names.len()));
        if known.is_none() {
            block.names.push(action);
        }
        block.waits.push(at.wrapping_sub(previous));
        previous = *at;
    }
    let bytes = postcard::to_allocvec(&block).map_err(|error| StoreError::Unreadable(error.to_string()))?;
    Ok(compress_to_vec_zlib(&bytes, COMPRESSION_LEVEL))
}

/// Returns `None` if the data is damaged, which zlib's checksum detects.
fn unpack(data: &[u8]) -> Option<Vec<Move>> {
    let bytes = decompress_to_vec_zlib_with_limit(data, MOST_UNPACKED_BYTES).ok()?;
    let block: Block = postcard::from_bytes(&bytes).ok()?;
    let mut at: Millis = 0;
    let mut moves = Vec::with_capacity(block.actions.len());
    for (action, wait) in block.actions.iter().zip(&block.waits) {
        at = at.wrapping_add(*wait);
        moves.push(Move { at, action: (*block.names.get(*action)?).into() });
    }
    Some(moves)
}

pub fn from_row(row: &Row) -> rusqlite::Result<Move> {
    Ok(Move { at: row.get::<_, i64>(0)?.unsigned_abs(), action: row.get_ref(1)?.as_str()?.into() })
}

/// `first` is the index of `moves[0]` in the whole run.
pub fn add_rows(connection: &Connection, id: RunId, first: usize, moves: &[Move]) -> Result<()> {
    let mut insert = connection.prepare_cached("INSERT OR REPLACE INTO moves VALUES (?, ?, ?, ?)")?;
    for (number, Move { at, action }) in (first as i64..).zip(moves) {
        insert.execute(params![id, number, *at as i64, action.as_str()])?;
    }
    Ok(())
}

/// Packs the run's rows, and then `more`, into blocks after the `packed` moves that are in blocks already.
pub fn pack_rows(connection: &Connection, id: RunId, packed: usize, more: &[Move]) -> Result<()> {
    let mut moves = rows(connection, id, packed)?;
    moves.extend_from_slice(more);
    let mut insert = connection.prepare_cached("INSERT OR REPLACE INTO move_blocks VALUES (?, ?, ?)")?;
    let mut bytes = 0;
    for (first, block) in (packed..).step_by(MOVES_A_BLOCK).zip(moves.chunks(MOVES_A_BLOCK)) {
        let data = pack(block)?;
        bytes += data.len();
        insert.execute(params![id, first as i64, data])?;
    }
    connection.prepare_cached("DELETE FROM moves WHERE run = ?")?.execute([id])?;
    let update = "UPDATE runs SET packed = ?, packed_bytes = packed_bytes + ? WHERE id = ?";
    connection.prepare_cached(update)?.execute(params![(packed + moves.len()) as i64, bytes as i64, id])?;
    Ok(())
}

/// The run's moves, up to the first that is lost.
pub fn read(connection: &Connection, id: RunId) -> Result<Vec<Move>> {
    let mut moves = Vec::new();
    let mut query = connection.prepare_cached("SELECT first, data FROM move_blocks WHERE run = ? ORDER BY first")?;
    for block in query.query_map([id], |row| row.try_into())? {
        let (first, data): (i64, Vec<u8>) = block?;
        match unpack(&data) {
            Some(block) if first == moves.len() as i64 => moves.extend(block),
            _ => return Ok(moves),
        }
    }
    moves.extend(rows(connection, id, moves.len())?);
    Ok(moves)
}

/// The unpacked moves from index `first` on, up to the first that is lost.
fn rows(connection: &Connection, id: RunId, first: usize) -> Result<Vec<Move>> {
    let mut query = connection
        .prepare_cached("SELECT at, action, number FROM moves WHERE run = ? AND number >= ? ORDER BY number")?;
    let mut rows = query.query(params![id, first as i64])?;
    let mut moves = Vec::new();
    while let Some(row) = rows.next()?
        && row.get::<_, i64>("number")? == (first + moves.len()) as i64
    {
        moves.push(from_row(row)?);
    }
    Ok(moves)
}

pub fn delete(connection: &Connection, id: RunId) -> Result<()> {
    connection.execute("DELETE FROM moves WHERE run = ?", [id])?;
    connection.execute("DELETE FROM move_blocks WHERE run = ?", [id])?;
    connection.execute("UPDATE runs SET packed = 0, packed_bytes = 0 WHERE id = ?", [id])?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(64))]

        #[test]
        fn a_block_gives_back_its_moves_and_a_damaged_one_never_gives_others(
            pairs in prop::collection::vec((any::<u64>(), "(left|2:hard|tune 1 2 3|\\PC{0,9})"), 0..300),
            place in any::<prop::sample::Index>(),
        ) {
            let moves: Vec<Move> = pairs.iter().map(|(at, action)| Move { at: *at, action: action.into() }).collect();
            let mut data = pack(&moves).unwrap();
            prop_assert_eq!(&unpack(&data).unwrap(), &moves);
            *place.get_mut(&mut data) ^= 0x10;
            prop_assert!(unpack(&data).is_none_or(|read| read == moves));
        }
    }

    #[test]
    fn the_format_of_a_block_is_fixed() {
        let moves = [(5, "left"), (305, "hard"), (305, "left")].map(|(at, action)| Move { at, action: action.into() });
        let bytes = decompress_to_vec_zlib_with_limit(&pack(&moves).unwrap(), 99).unwrap();
        assert_eq!(bytes, b"\x02\x04left\x04hard\x03\x00\x01\x00\x03\x05\xac\x02\x00");
    }
}
