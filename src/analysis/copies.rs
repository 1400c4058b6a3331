//! Finds the games that are copies of others.
//!
//! A game is known by the set of all that it says: its moves, and each tag, comment, mark and variation. It is a
//! copy if another game says all of that too. So games that differ in a player, a round or a date are no copies,
//! and neither are two that each have a remark of their own.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::mirror::{normal, packed};
use crate::game::Snapshot;
use crate::record::{Declared, Line, Preface, Record, tag, tags_of};
use crate::referee::Verdict;

/// A hash of each thing that a game says. Its moves are part of each, so only games with the same moves share any.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sayings {
    play: u64,
    hashes: Vec<u64>,
}

pub(crate) fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl Sayings {
    /// The rules, the start and the main line. `verdict` must have the boards.
    pub fn of_play(record: &Record, verdict: &Verdict) -> Sayings {
        let moves: Vec<u64> = record.moves().map(|mv| packed(normal(mv))).collect();
        let rules = verdict.rules().map(tags_of).ok_or(record.tag(tag::VARIANT));
        let play = hash_of((rules, verdict.start.as_ref().map(Snapshot::to_string), verdict.first, moves));
        Sayings { play, hashes: vec![play] }
    }

    #[cfg(feature = "cli")]
    pub(super) fn play(&self) -> u64 {
        self.play
    }

    #[cfg(feature = "cli")]
    pub(super) fn count(&self) -> usize {
        self.hashes.len()
    }

    /// The same, for a game that is no copy of any with another `mark`.
    pub fn apart_by(self, mark: impl Hash) -> Sayings {
        let play = hash_of((self.play, mark));
        Sayings { play, hashes: vec![play] }
    }

    /// All the same things, said of a game between these players.
    pub fn among(mut self, players: impl Hash) -> Sayings {
        let players = hash_of(players);
        self.hashes.iter_mut().for_each(|hash| *hash = hash_of((*hash, players)));
        self
    }

    fn add(&mut self, saying: impl Hash) {
        self.hashes.push(hash_of((self.play, saying)));
    }

    /// The players, the round and the date, which tell games apart even where they are not written out.
    #[cfg(feature = "cli")]
    pub fn add_occasion(&mut self, record: &Record) {
        for name in [tag::BLACK, tag::WHITE, tag::ROUND, tag::DATE] {
            if let Some(tag) = record.filled_tag(name) {
                self.add((name.to_lowercase(), tag.value.trim()));
            }
        }
    }

    /// All else that a completed record has.
    #[cfg(feature = "cli")]
    pub fn add_details(&mut self, record: &Record, verdict: &Verdict) {
        self.add_head(record);
        self.add_body(record, verdict);
    }

    /// The tags and the titles.
    pub fn add_head(&mut self, record: &Record) {
        for tag in record.tags.iter().filter(|tag| tag.is_filled() && !tag.is_any(&tag::OF_SETUP)) {
            if !tag.is(tag::RESULT) || record.declared() != Declared::Unknown {
                self.add((tag.name.to_lowercase(), tag.value.trim()));
            }
        }
        for Preface::Title(text) | Preface::Comment(text) in &record.preface {
            self.add(text);
        }
    }

    /// What is written among the moves and after them.
    pub fn add_body(&mut self, record: &Record, verdict: &Verdict) {
        if let Some(stop) = record.stop {
            self.add(stop.kind.word());
        }
        self.add_notes(&record.line, 0);
        // The referee has filled in the claims and the result of a valid game, and left those of any other.
        if !verdict.is_valid() {
            let claims: Vec<String> = record.line.plies.iter().map(ToString::to_string).collect();
            self.add((claims, record.results.iter().map(|result| result.0.to_string()).collect::<Vec<_>>()));
        }
    }

    /// `path` stands for the moves that lead to the line.
    fn add_notes(&mut self, line: &Line, mut path: u64) {
        line.opening.comments.iter().for_each(|comment| self.add((path, comment)));
        let noted = line.plies.iter().rposition(|ply| ply.notes.is_some()).map_or(0, |last| last + 1);
        for ply in &line.plies[..noted] {
            let (notes, before) = (ply.notes(), path);
            path = hash_of((path, normal(ply.mv)));
            notes.comments.iter().chain(&notes.marks).for_each(|note| self.add((path, note)));
            for variation in &notes.variations {
                let mut branch = before;
                for ply in &variation.plies {
                    branch = hash_of((branch, normal(ply.mv)));
                    self.add(branch);
                }
                self.add_notes(variation, before);
            }
        }
    }
}

/// What many games say, in their order.
#[derive(Clone, Debug, Default)]
pub(crate) struct Copies {
    /// Those of each game are sorted.
    hashes: Vec<u64>,
    /// Where each game's hashes end.
    ends: Vec<usize>,
}

impl Copies {
    /// How many sayings it holds.
    #[cfg(feature = "cli")]
    pub fn size(&self) -> usize {
        self.hashes.len()
    }

    pub fn add(&mut self, mut sayings: Sayings) {
        sayings.hashes.sort_unstable();
        sayings.hashes.dedup();
        self.hashes.extend(sayings.hashes);
        self.ends.push(self.hashes.len());
    }

    fn said_by(&self, game: usize) -> &[u64] {
        &self.hashes[game.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[game]]
    }

    /// For each game, one that it is a copy of. Of games that say the same, the first is the original.
    pub fn originals(&self) -> impl Iterator<Item = Option<usize>> {
        let games = 0..self.ends.len();
        let mut index = Vec::with_capacity(self.hashes.len());
        index.extend(games.clone().flat_map(|game| self.said_by(game).iter().map(move |&hash| (hash, game))));
        index.sort_unstable();
        games.map(move |game| {
            let own = self.said_by(game);
            let sayers = |&hash: &u64| {
                &index[index.partition_point(|entry| entry.0 < hash)..index.partition_point(|entry| entry.0 <= hash)]
            };
            // Only the games that share its rarest saying need be looked at.
            let mut others = own.iter().map(sayers).min_by_key(|sayers| sayers.len())?.iter().map(|entry| entry.1);
            others.find(|&other| {
                let said = self.said_by(other);
                (other < game || said.len() > own.len()) && own.iter().all(|hash| said.binary_search(hash).is_ok())
            })
        })
    }
}
