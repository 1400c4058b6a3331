//! The flags that limit the solver.

use clap::{Args, value_parser};

use crate::Solver;

const MEBIBYTE: u64 = 1 << 20;

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Search")]
pub(super) struct SearchOptions {
    /// Try every move to N plies, each side's move being one: the answer is exact, however long it takes
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=i64::from(Solver::MOST_PLIES)))]
    plies: Option<u8>,
    /// The budget for each game, in positions
    #[arg(long, value_name = "N", default_value_t = Solver::DEFAULT_NODES, conflicts_with = "plies", value_parser = value_parser!(u64).range(1..))]
    nodes: u64,
    /// The most memory for each thread's table of positions, in MiB
    #[arg(long, value_name = "MIB", default_value_t = Solver::DEFAULT_MEMORY as u64 / MEBIBYTE, value_parser = value_parser!(u64).range(1..=MEBIBYTE))]
    memory: u64,
}

impl SearchOptions {
    pub fn solver(self) -> Solver {
        let solver = self.plies.map_or(Solver::with_nodes(self.nodes), Solver::with_plies);
        solver.memory(usize::try_from(self.memory * MEBIBYTE).unwrap_or(usize::MAX))
    }
}
