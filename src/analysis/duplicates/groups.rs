//! The groups of each kind, and the tags in which a group's games differ.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::entry::{Entry, Occasion};
use super::{near, prefixes};
use crate::analysis::Copies;
use crate::analysis::linked;

/// Unfinished games with fewer moves are alike by chance, unless their tags give them one occasion.
const FEWEST_TELLING_PLIES: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Same,
    Mirrored,
    Prefix,
    Near,
}

pub(crate) struct Group<'a> {
    kind: Kind,
    /// In the order of the input.
    pub games: Vec<&'a Entry>,
}

impl<'a> Group<'a> {
    pub const KINDS: [&'static str; 4] = ["same", "mirrored", "prefix", "near"];

    pub fn kind(&self) -> &'static str {
        Group::KINDS[self.kind as usize]
    }

    /// For each game, those of its tags that some other game lacks, or has another value for.
    pub fn differing_tags(&self) -> impl Iterator<Item = Vec<(&'a str, &'a str)>> {
        let key = |(name, value): &'a (String, String)| (name.to_lowercase(), value.as_str());
        let mut holders: HashMap<_, usize> = HashMap::new();
        for tag in self.games.iter().flat_map(|game| &game.tags) {
            *holders.entry(key(tag)).or_default() += 1;
        }
        self.games.iter().map(move |game| {
            let differing = game.tags.iter().filter(|tag| holders[&key(tag)] < self.games.len());
            differing.map(|(name, value)| (name.as_str(), value.as_str())).collect()
        })
    }
}

/// Joins linked games, and all that are linked to those. Each set is in rising order.
fn joined(count: usize, links: Vec<[usize; 2]>) -> Vec<Vec<usize>> {
    let mut sets: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (game, set) in linked::sets(count, links).into_iter().enumerate() {
        sets.entry(set).or_default().push(game);
    }
    sets.into_values().filter(|set| set.len() > 1).collect()
}

/// What games with the same moves must share too. `None` if nothing could show that this is a copy.
/// A game that names no players is taken to have the `only_players` that the others name.
fn needed_occasion(game: &Entry, only_players: Option<u64>) -> Option<Occasion> {
    if !game.is_short() {
        Some(Occasion::default())
    } else if game.is_whole || game.plies() >= FEWEST_TELLING_PLIES {
        Some(Occasion::of_players(game.occasion.players.or(only_players)))
    } else {
        Some(game.occasion).filter(|occasion| occasion.players.is_some() && game.plies() > 0)
    }
}

/// Pairs of a short game that `convert --unique` drops and the game that it repeats.
fn copies(entries: &[Entry]) -> Vec<[usize; 2]> {
    let (mut copies, mut games) = (Copies::default(), Vec::new());
    for (game, entry) in entries.iter().enumerate() {
        if let Some(sayings) = &entry.sayings {
            copies.add(sayings.clone());
            games.push(game);
        }
    }
    games.iter().zip(copies.originals()).filter_map(|(&copy, original)| Some([copy, games[original?]])).collect()
}

/// Links the `same` games among those that have one least image, and gives the groups of mirror images.
fn of_one_line(entries: &[Entry], line: &[usize], same: &mut Vec<[usize; 2]>) -> Vec<(Kind, Vec<usize>)> {
    let mut named = line.iter().filter_map(|&game| entries[game].occasion.players);
    let only_players = named.next().filter(|&first| named.all(|other| other == first));
    let keyed = line.iter().filter_map(|&game| {
        let entry = &entries[game];
        Some(((needed_occasion(entry, only_players)?, entry.unread), (entry.play, &entry.moves), game))
    });
    let mut keyed: Vec<_> = keyed.collect();
    keyed.sort_unstable();
    let mut groups = Vec::new();
    for images in keyed.chunk_by(|one, other| one.0 == other.0) {
        same.extend(images.array_windows().filter(|[one, next]| one.1 == next.1).map(|[one, next]| [one.2, next.2]));
        if images.iter().any(|image| image.1 != images[0].1) {
            groups.push((Kind::Mirrored, images.iter().map(|image| image.2).collect()));
        }
    }
    groups
}

/// By kind, and then the longest first, since those say most. A game may be in a group of each kind.
pub(crate) fn groups(entries: &[Entry]) -> Vec<Group<'_>> {
    let mut order: Vec<usize> = (0..entries.len()).collect();
    order.sort_by_key(|&game| entries[game].line());
    let lines: Vec<&[usize]> = order.chunk_by(|&one, &other| entries[one].line() == entries[other].line()).collect();

    let mut same = copies(entries);
    let mut found: Vec<_> =
        lines.iter().filter(|line| line.len() > 1).flat_map(|line| of_one_line(entries, line, &mut same)).collect();
    for (kind, links) in
        [(Kind::Same, same), (Kind::Prefix, prefixes::links(entries, &lines)), (Kind::Near, near::links(entries))]
    {
        found.extend(joined(entries.len(), links).into_iter().map(|games| (kind, games)));
    }
    found.iter_mut().for_each(|(_, games)| games.sort_unstable());
    found.sort_by_cached_key(|(kind, games)| {
        (*kind, Reverse(games.iter().map(|&game| entries[game].plies()).min()), games[0])
    });
    let group =
        |(kind, games): (Kind, Vec<usize>)| Group { kind, games: games.iter().map(|&game| &entries[game]).collect() };
    found.into_iter().map(group).collect()
}
