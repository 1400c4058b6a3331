//! One solved position, for programs.

use serde::Serialize;

use super::Solved;
use super::words::spelt;
use crate::game::{AnyGame, Playable};
use crate::{Side, Solution};

impl Solved {
    pub fn for_programs(&self) -> impl Serialize {
        let is_over = self.game.outcome().is_some();
        SolvedJson {
            file: self.origin.as_ref().map(|origin| &*origin.0),
            game: self.origin.as_ref().map(|origin| origin.1),
            valid: true,
            position: Some(self.game.snapshot().to_string()),
            turn: (!is_over).then(|| self.game.turn()),
            resigned: self.resigned,
            proof: ProofJson::new(&self.solution, &self.game),
        }
    }
}

/// The line for a game that has an error, and is not searched.
pub(crate) fn invalid_for_programs(file: &str, game: u64) -> impl Serialize {
    SolvedJson { file: Some(file), game: Some(game), ..SolvedJson::default() }
}

#[derive(Default, Serialize)]
struct SolvedJson<'a> {
    file: Option<&'a str>,
    game: Option<u64>,
    valid: bool,
    position: Option<String>,
    turn: Option<Side>,
    resigned: Option<Side>,
    #[serde(flatten)]
    proof: ProofJson,
}

#[derive(Default, Serialize)]
pub(super) struct ProofJson {
    winner: Option<Side>,
    plies: Option<usize>,
    shortest: bool,
    line: Vec<String>,
    none_within: usize,
    nodes: u64,
}

impl ProofJson {
    pub fn new(solution: &Solution, game: &AnyGame) -> ProofJson {
        let win = solution.win.as_ref();
        ProofJson {
            winner: win.map(|win| win.winner),
            plies: win.map(|win| win.line.len()),
            shortest: win.is_some_and(|win| win.is_shortest),
            line: win.map(|win| spelt(&win.line, game)).unwrap_or_default(),
            none_within: solution.none_within,
            nodes: solution.nodes,
        }
    }
}
