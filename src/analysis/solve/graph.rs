//! For tests, a game that is only a graph of positions.
//!
//! Minimax can solve one to any depth, and a search of one is so quick that a test can try every budget.

use fastrand::Rng;

use crate::search_node::Node;
use crate::tafl::{Move, Square};
use crate::{Outcome, Reason, Side};

struct Vertex {
    key: u64,
    turn: Side,
    /// The game is over here.
    winner: Option<Side>,
    /// The vertices that its moves lead to.
    next: Vec<usize>,
}

pub(super) struct Graph {
    vertices: Vec<Vertex>,
    /// For each vertex, who can force a win there and in how few plies.
    wins: Vec<Option<(Side, usize)>>,
}

impl Graph {
    fn new(vertices: Vec<Vertex>) -> Graph {
        Graph { wins: minimax(&vertices), vertices }
    }

    /// Most moves lead a little way on, and some lead back. A side often moves twice, as in a berserk run.
    pub fn random(seed: u64) -> Graph {
        const SIZE: usize = 60;
        let mut rng = Rng::with_seed(seed);
        let mut vertices = Vec::new();
        for index in 0..SIZE {
            let is_over = index + 1 == SIZE || rng.u8(..10) == 0;
            let winner = is_over.then_some(if rng.u8(..4) == 0 { Side::White } else { Side::Black });
            let moves = if is_over { 0 } else { rng.usize(1..=3) };
            let next = (0..moves).map(|_| rng.usize(index.saturating_sub(1)..SIZE.min(index + 10))).collect();
            vertices.push(Vertex { key: rng.u64(1..), turn: rng.choice(Side::BOTH).unwrap(), winner, next });
        }
        Graph::new(vertices)
    }

    /// The sides make one forced move each, in the order of `turns`, and then Black has won. The first side alone
    /// has a second move, after which the game goes on for ever.
    pub fn corridor(turns: &[Side]) -> Graph {
        let mut rng = Rng::with_seed(0);
        let mut vertex = |turn, winner, next| Vertex { key: rng.u64(1..), turn, winner, next };
        let mut vertices = Vec::new();
        for (index, &turn) in turns.iter().enumerate() {
            vertices.push(vertex(turn, None, vec![index + 1]));
        }
        vertices.push(vertex(Side::White, Some(Side::Black), Vec::new()));
        let endless = vertices.len();
        vertices.push(vertex(Side::White, None, vec![endless]));
        vertices[0].next.push(endless);
        Graph::new(vertices)
    }

    /// With keys that all fall in one bucket of a table, which then forgets nearly everything.
    pub fn crowded(mut self) -> Graph {
        for vertex in &mut self.vertices {
            vertex.key <<= 32;
        }
        self
    }

    pub fn nodes(&self) -> impl Iterator<Item = GraphNode<'_>> {
        (0..self.vertices.len()).map(|index| GraphNode { graph: self, index })
    }
}

/// Finds the wins in one ply, then those in two, and so on.
fn minimax(vertices: &[Vertex]) -> Vec<Option<(Side, usize)>> {
    let mut wins = Vec::from_iter(vertices.iter().map(|vertex| vertex.winner.map(|winner| (winner, 0))));
    for plies in 1..vertices.len() {
        let shorter = wins.clone();
        let is_won = |side, index: usize| shorter[index].is_some_and(|(winner, _)| winner == side);
        for (vertex, win) in vertices.iter().zip(&mut wins).filter(|(_, win)| win.is_none()) {
            if vertex.next.iter().any(|&next| is_won(vertex.turn, next)) {
                *win = Some((vertex.turn, plies));
            } else if vertex.next.iter().all(|&next| is_won(!vertex.turn, next)) {
                *win = Some((!vertex.turn, plies));
            }
        }
    }
    wins
}

#[derive(Clone, Copy)]
pub(super) struct GraphNode<'a> {
    graph: &'a Graph,
    pub index: usize,
}

/// A solution holds the moves of a real game, so a vertex's moves are called `a1-a2`, `b1-b2` and so on.
fn move_numbered(number: usize) -> Move {
    Move { from: Square::at(number as u8, 0), to: Square::at(number as u8, 1) }
}

impl<'a> GraphNode<'a> {
    fn vertex(&self) -> &'a Vertex {
        &self.graph.vertices[self.index]
    }

    /// Who can force a win and in how few plies, by minimax.
    pub fn quickest_win(&self) -> Option<(Side, usize)> {
        self.graph.wins[self.index]
    }

    /// Whether `side` can force a win within so many plies, by minimax.
    pub fn is_won_within(&self, side: Side, plies: usize) -> bool {
        self.quickest_win().is_some_and(|(winner, fewest)| winner == side && fewest <= plies)
    }

    pub fn children(&self) -> Vec<(Move, GraphNode<'a>)> {
        let next = self.vertex().next.iter().enumerate();
        next.map(|(number, &index)| (move_numbered(number), GraphNode { index, ..*self })).collect()
    }

    /// The positions of a game of random moves from here.
    pub fn random_game(self, most_plies: usize, rng: &mut Rng) -> Vec<GraphNode<'a>> {
        let mut positions = vec![self];
        while positions.len() <= most_plies
            && let Some((_, child)) = rng.choice(positions[positions.len() - 1].children())
        {
            positions.push(child);
        }
        positions
    }
}

impl Node for GraphNode<'_> {
    type Choice = Move;

    fn turn(&self) -> Side {
        self.vertex().turn
    }

    fn outcome(&self) -> Option<Outcome> {
        self.vertex().winner.map(|winner| Outcome::win(winner, Reason::NoMoves))
    }

    fn key(&self) -> u64 {
        self.vertex().key
    }

    fn after(&self, choice: Move) -> Option<Self> {
        let &index = self.vertex().next.get(usize::from(choice.from.file()))?;
        Some(GraphNode { index, ..*self })
    }

    fn passed(&self) -> Option<Self> {
        None
    }

    fn moves(&self, moves: &mut Vec<Move>) {
        moves.extend((0..self.vertex().next.len()).map(move_numbered));
    }

    fn finishes(&self, moves: &mut Vec<Move>) {
        self.moves(moves);
    }

    /// Only the first move, so that a small effort often finds a slow win and overlooks a quick one.
    fn threats(&self, moves: &mut Vec<Move>) {
        moves.push(move_numbered(0));
    }

    fn promise(&self, _: Side) -> i32 {
        0
    }
}
