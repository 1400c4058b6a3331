//! Counts move sequences, which is how move generators are compared.

use super::{Move, Playable};

/// The number of legal move sequences of `depth` plies. The game is left as it was.
///
/// ```
/// let mut game = arbitre::AnyGame::new(&"hept".parse()?);
/// assert_eq!(arbitre::perft(&mut game, 2), 1852);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn perft(game: &mut impl Playable, depth: u32) -> u64 {
    if depth == 0 { 1 } else { count(game, depth, &mut Vec::new()) }
}

/// `pending` holds the moves of every depth above this one, so that no position allocates.
fn count(game: &mut impl Playable, depth: u32, pending: &mut Vec<Move>) -> u64 {
    if depth == 1 {
        return game.count_moves() as u64;
    }
    let first = pending.len();
    game.find_move(|mv| {
        pending.push(mv);
        false
    });
    let mut sequences = 0;
    for index in first..pending.len() {
        game.make(pending[index]).expect("a listed move is legal");
        sequences += count(game, depth - 1, pending);
        game.undo();
    }
    pending.truncate(first);
    sequences
}
