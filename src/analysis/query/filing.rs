//! What a game has for a key of the query language, by which it is filed or sorted.

use std::cmp::Ordering;
use std::str::FromStr;

use super::board::features_of;
use super::date_doubts::DateDoubts;
use super::keys::{Mention, TAG_PREFIX};
use super::round::without_label;
use super::sightings::Sightings;
use super::subject::{Candidate, QueriedGame};
use super::tag_names::TagName;
use super::values::{number, plain};
use crate::GameResult;
use crate::analysis::ending::ending_of;
use crate::analysis::opening::first_moves;
use crate::messages::{Message, message};
use crate::record::{Date, DateOrder, WrittenDate, names_date, without_note};
use crate::text::{fold, shortened};

/// A value is known by so many characters.
const LONGEST_VALUE: usize = 200;
const BYTES_A_VALUE: usize = 80;
/// As many as `stats` takes for an opening.
const OPENING_PLIES: usize = 2;

/// A game may have no value, or several, as it has two players.
type ValuesOf = fn(&mut QueriedGame) -> Vec<String>;

const KEYS: &[(&str, ValuesOf)] = &[
    ("player", |game| game.record().players().into_iter().flatten().map(|name| without_note(&name).into()).collect()),
    ("variant", |game| Vec::from_iter(game.rules().map(|rules| rules.name().into()))),
    ("opening", opening),
    ("winner", winner),
    ("result", |game| Vec::from_iter(game.verdict().result.map(|result| result.word().into()))),
    ("ending", |game| vec![ending_of(game.verdict()).into()]),
    ("plies", |game| vec![game.verdict().plies.to_string()]),
    ("captures", |game| vec![game.verdict().captures.to_string()]),
    ("alignments", |game| vec![game.verdict().alignments.to_string()]),
    ("valid", |game| vec![game.verdict().is_valid().to_string()]),
    ("finding", |game| game.verdict().findings.iter().map(|finding| finding.code.word().into()).collect()),
    ("has", features_of),
];

fn opening(game: &mut QueriedGame) -> Vec<String> {
    let Some(rules) = game.rules() else { return Vec::new() };
    let moves: Vec<_> = game.record().moves().take(OPENING_PLIES).collect();
    let moves = first_moves(game.record(), &rules, &moves, OPENING_PLIES);
    Vec::from_iter(moves.map(|moves| moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")))
}

/// The player, or else the side.
fn winner(game: &mut QueriedGame) -> Vec<String> {
    let Some(GameResult::Win(side)) = game.verdict().result else { return Vec::new() };
    vec![game.record().players()[side as usize].as_deref().map_or(side.word(), without_note).into()]
}

#[derive(Clone)]
enum Origin {
    Game(ValuesOf),
    Tag(TagName),
    /// A part of the `Date` tag.
    Date(fn(Date) -> Option<String>),
}

#[derive(Clone)]
pub(crate) struct FilingKey(Origin);

impl FromStr for FilingKey {
    type Err = Message;

    fn from_str(name: &str) -> Result<FilingKey, Message> {
        let name = fold(name.trim());
        Ok(FilingKey(match (&*name, KEYS.iter().find(|key| key.0 == name)) {
            ("", _) => return Err(message!(filing_no_key)),
            (_, Some(&(_, values))) => Origin::Game(values),
            ("year", _) => Origin::Date(|date| Some(format!("{:04}", date.year))),
            ("month", _) => Origin::Date(|date| Some(format!("{:02}", date.month?))),
            _ => Origin::Tag(TagName::new(name.strip_prefix(TAG_PREFIX).unwrap_or(&name))),
        }))
    }
}

/// Dates and numbers go by their value, and before any text.
#[derive(PartialEq, PartialOrd)]
enum Rank {
    Date(Date),
    Number(f64),
    Text(Box<str>),
}

/// Puts each number's length in front of it, so that `3.10` sorts after `3.9`.
fn with_counted_digits(text: &str) -> Box<str> {
    let (mut counted, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let end = rest[start..].find(|c: char| !c.is_ascii_digit()).map_or(rest.len(), |length| start + length);
        let digits = rest[start..end].trim_start_matches('0');
        counted += &format!("{}{:03}{digits}", &rest[..start], digits.len());
        rest = &rest[end..];
    }
    (counted + rest).into()
}

impl FilingKey {
    fn tag(&self) -> Option<TagName> {
        match &self.0 {
            Origin::Game(_) => None,
            Origin::Tag(name) => Some(name.clone()),
            Origin::Date(_) => Some(TagName::new("date")),
        }
    }

    fn values(&self, game: &mut QueriedGame) -> Vec<String> {
        let mut values = match &self.0 {
            Origin::Game(values) => values(game),
            Origin::Tag(name) => {
                // A form left blank has only signs, such as `????.??.??` or `-`.
                let value =
                    game.tag(name).filter(|value| !value.chars().all(|c| c.is_whitespace() || "?.-".contains(c)));
                Vec::from_iter(value.map(|value| shortened(value.trim(), LONGEST_VALUE).into()))
            }
            Origin::Date(part) => {
                let date =
                    game.tag(&TagName::new("date")).and_then(|text| WrittenDate::read(text).get(game.date_order));
                Vec::from_iter(date.and_then(part))
            }
        };
        values.sort_unstable();
        values.dedup();
        values
    }

    fn rank(&self, game: &mut QueriedGame) -> Option<Rank> {
        let values = self.values(game);
        let text = plain(values.first()?);
        match (&self.0, number(&text)) {
            (Origin::Tag(name), _) if names_date(&name.folded) => {
                WrittenDate::read(&text).get(game.date_order).map(Rank::Date)
            }
            (Origin::Tag(name), _) if name.is_round() => Some(Rank::Text(with_counted_digits(without_label(&text)))),
            (_, Some(number)) => Some(Rank::Number(number)),
            (_, None) => Some(Rank::Text(with_counted_digits(&text))),
        }
    }
}

/// `date`, or `-date` for the latest first.
#[derive(Clone)]
pub(crate) struct SortKey {
    key: FilingKey,
    is_descending: bool,
}

impl FromStr for SortKey {
    type Err = Message;

    fn from_str(text: &str) -> Result<SortKey, Message> {
        let descending = text.trim().strip_prefix('-');
        Ok(SortKey { key: descending.unwrap_or(text).parse()?, is_descending: descending.is_some() })
    }
}

/// Where one game goes.
#[derive(PartialEq)]
pub(crate) struct Filed {
    /// The values of each key that names its file.
    pub values: Vec<Vec<String>>,
    /// For each key that it is sorted by, with whether that descends.
    ranks: Vec<(Option<Rank>, bool)>,
}

impl Filed {
    /// A game that lacks a key comes last, whichever way that is sorted.
    pub fn against(&self, other: &Filed) -> Ordering {
        let pairs = self.ranks.iter().zip(&other.ranks);
        let mut orders = pairs.map(|((own, is_descending), (other, _))| match (own, other) {
            (Some(own), Some(other)) => {
                let order = own.partial_cmp(other).expect("no number is NaN");
                if *is_descending { order.reverse() } else { order }
            }
            _ => own.is_none().cmp(&other.is_none()),
        });
        orders.find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
    }

    /// About how much memory it holds.
    pub fn bytes(&self) -> usize {
        let ranks = self.ranks.iter().map(|(rank, _)| if let Some(Rank::Text(text)) = rank { text.len() } else { 0 });
        ranks.chain(self.values.iter().flatten().map(String::len)).map(|text| BYTES_A_VALUE + text).sum()
    }
}

/// The keys that name a run's files, and those that order its games.
pub(crate) struct Filing {
    naming: Vec<FilingKey>,
    sorting: Vec<SortKey>,
    pub reads_dates: bool,
    sightings: Sightings,
    doubts: DateDoubts,
}

impl Filing {
    pub fn new(naming: Vec<FilingKey>, sorting: Vec<SortKey>) -> Filing {
        let keys = naming.iter().chain(sorting.iter().map(|sort| &sort.key));
        let tags: Vec<TagName> = keys.filter_map(FilingKey::tag).collect();
        let reads_dates = tags.iter().any(|tag| names_date(&tag.folded));
        let sightings = Sightings::new(tags.into_iter().map(Mention::Tag));
        Filing { naming, sorting, reads_dates, sightings, doubts: DateDoubts::default() }
    }

    fn filed(&self, game: &mut QueriedGame) -> Filed {
        Filed {
            values: self.naming.iter().map(|key| key.values(game)).collect(),
            ranks: self.sorting.iter().map(|sort| (sort.key.rank(game), sort.is_descending)).collect(),
        }
    }

    /// `file` is the name of the one that the game comes from.
    pub fn file(&self, candidate: &mut dyn Candidate, file: &str) -> Filed {
        self.sightings.look_at(candidate.record());
        let mut game = QueriedGame::new(candidate);
        let filed = self.filed(&mut game);
        if self.reads_dates && game.date_order.is_open() {
            game.date_order = DateOrder::MONTH_FIRST;
            if self.filed(&mut game) != filed {
                self.doubts.add(file);
            }
        }
        filed
    }

    /// What the user should be told once the games are read.
    pub fn notes(&self) -> Vec<Message> {
        self.sightings.messages().into_iter().chain(self.doubts.message()).collect()
    }
}
