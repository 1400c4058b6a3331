//! The solver, pruning and all, against plain minimax.

mod advice;
mod hept;
mod minimax;
mod tafl;

/// `ARBITRE_SOLVER_ROUNDS=100` tries a hundred times as many positions.
fn seeds(usual: u64) -> std::ops::Range<u64> {
    let rounds = std::env::var("ARBITRE_SOLVER_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    0..usual * rounds
}
