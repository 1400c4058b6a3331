//! What the moves show of the start, whatever the rules.
//!
//! A square that is first left by a move, or first emptied by a capture, held a piece. One that is first
//! entered or crossed was empty, unless a capture that the record does not list had emptied it.

use crate::game::Move;
use crate::record::{Ply, Record, Target, tag};
use crate::tafl::{self, MAX_SIZE, Square};

const SMALLEST_BOARD: u8 = 5;
/// The weight of a sighting that only a damaged record gets wrong.
const SURE: u32 = 12;
/// A king who has moved this often, and never further than one square, is taken to be unable to.
const TELLING_KING_MOVES: usize = 20;

/// Black and White are not known yet: team 0 opens the first game, and team 1 is the other.
pub(super) type Team = usize;

/// The weight of the sightings of one square.
#[derive(Clone, Copy, Default)]
pub(super) struct Votes {
    pub empty: u32,
    pub teams: [u32; 2],
}

impl Votes {
    pub fn add(&mut self, other: Votes) {
        self.empty += other.empty;
        self.teams[0] += other.teams[0];
        self.teams[1] += other.teams[1];
    }

    pub fn total(self) -> u32 {
        self.empty + self.teams[0] + self.teams[1]
    }

    /// The team that most likely stood there, if a piece did.
    pub fn holder(self) -> Option<Team> {
        let team = usize::from(self.teams[1] > self.teams[0]);
        (self.teams[team] > self.empty).then_some(team)
    }

    pub fn is_unanimous(self) -> bool {
        self.total() > 0 && [self.empty, self.teams[0], self.teams[1]].contains(&self.total())
    }
}

pub(super) fn tafl_moves(record: &Record) -> impl Iterator<Item = (tafl::Move, &Ply)> {
    record.line.plies.iter().map_while(|ply| if let Move::Tafl(mv) = ply.mv { Some((mv, ply)) } else { None })
}

/// The smallest board that holds four games in five, so that one slip of the pen does not decide it.
pub(super) fn smallest_size(records: &[&Record]) -> Option<u8> {
    let mut widths = Vec::new();
    for record in records {
        let squares = tafl_moves(record).flat_map(|(mv, _)| [mv.from, mv.to]).filter(|square| square.is_on(MAX_SIZE));
        widths.extend(squares.map(|square| square.file().max(square.rank()) + 1).max());
    }
    widths.sort_unstable();
    let width = *widths.get(widths.len() * 4 / 5)?;
    Some((width | 1).max(SMALLEST_BOARD))
}

/// The squares that a straight move crosses, and the one where it ends.
fn path(mv: tafl::Move) -> impl Iterator<Item = Square> {
    let towards = |from: u8, to: u8, steps: u8| if from < to { from + steps } else { from - steps.min(from - to) };
    (1..=mv.length()).map(move |steps| {
        Square::at(towards(mv.from.file(), mv.to.file(), steps), towards(mv.from.rank(), mv.to.rank(), steps))
    })
}

/// The first sighting of each square in one game, with the side that opens it as team 0.
fn sightings(record: &Record, size: u8) -> Vec<Votes> {
    let mut votes = vec![Votes::default(); usize::from(size).pow(2)];
    let mut see = |square: Square, team: Option<Team>, weight: u32| {
        let first = &mut votes[square.index_on(size)];
        match team {
            _ if first.total() > 0 => {}
            Some(team) => first.teams[team] = weight,
            None => first.empty = weight,
        }
    };
    let lists_captures = record.line.any_ply(&Ply::claims_any);
    let (mut mover, mut last_square) = (1, None);
    for (index, (mv, ply)) in tafl_moves(record).enumerate() {
        if !mv.is_straight() || !mv.from.is_on(size) || !mv.to.is_on(size) {
            break;
        }
        // A piece that moves twice running is in a berserk run.
        if last_square != Some(mv.from) {
            mover = 1 - mover;
        }
        last_square = Some(mv.to);
        see(mv.from, Some(mover), SURE);
        // The longer a game has gone on, the more squares unlisted captures may have emptied.
        let weight_of_empty = if lists_captures { SURE } else { (SURE / (1 + index as u32 / 4)).max(1) };
        path(mv).for_each(|square| see(square, None, weight_of_empty));
        for claim in &ply.claims {
            if let Target::Square(square) = claim.target
                && square.is_on(size)
            {
                see(square, Some(1 - mover), SURE);
            }
        }
    }
    votes
}

/// The lengths of the moves of the piece that starts on `middle`.
fn king_moves(record: &Record, middle: Square) -> Vec<u8> {
    let (mut king, mut lengths) = (middle, Vec::new());
    for (mv, _) in tafl_moves(record) {
        if mv.from == king {
            king = mv.to;
            lengths.push(mv.length());
        }
    }
    lengths
}

pub(super) struct Evidence {
    pub size: u8,
    votes: Vec<Votes>,
    /// How many games each team opens.
    pub openings: [usize; 2],
    pub king_seems_slow: bool,
}

impl Evidence {
    pub fn gather(records: &[&Record], size: u8) -> Evidence {
        let votes = vec![Votes::default(); usize::from(size).pow(2)];
        let mut evidence = Evidence { size, votes, openings: [0; 2], king_seems_slow: false };
        let mut lengths = Vec::new();
        for record in records.iter().filter(|record| record.filled_tag(tag::POSITION).is_none()) {
            evidence.add_game(sightings(record, size));
            lengths.extend(king_moves(record, evidence.middle()));
        }
        evidence.king_seems_slow = lengths.len() >= TELLING_KING_MOVES && lengths.iter().all(|&length| length == 1);
        evidence
    }

    /// Where lots decide, either team may open a game; it is the one that makes it agree with the earlier games.
    fn add_game(&mut self, game: Vec<Votes>) {
        let mut agreement = [0_u64; 2];
        for (square, seen) in Square::all(self.size).zip(&game) {
            for known in (0..8).map(|symmetry| self.of(square.mirrored(self.size, symmetry))) {
                for team in 0..2 {
                    agreement[0] += u64::from(seen.teams[team] * known.teams[team]);
                    agreement[1] += u64::from(seen.teams[team] * known.teams[1 - team]);
                }
            }
        }
        let opener = usize::from(agreement[1] > agreement[0]);
        self.openings[opener] += 1;
        for (known, mut seen) in self.votes.iter_mut().zip(game) {
            seen.teams.rotate_left(opener);
            known.add(seen);
        }
    }

    pub fn of(&self, square: Square) -> Votes {
        self.votes[square.index_on(self.size)]
    }

    pub fn middle(&self) -> Square {
        Square::at(self.size / 2, self.size / 2)
    }
}
