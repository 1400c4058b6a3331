//! What each key means. A key is a row of [`KEYS`], and a function that makes a test of one value.

use super::board;
use super::compare::{Wanted, one_of};
use super::subject::{GameTest, QueriedGame, TestOrCause};
use super::syntax::{QueryFault, Relation, WrittenTerm};
use super::tag_names::TagName;
use super::values::PlainValue;
use crate::analysis::ending::{ending_of, endings};
use crate::analysis::{Opening, UNKNOWN_VARIANT};
use crate::game::RuleSet;
use crate::messages::{List, message};
use crate::record::{names_date, side_named, tag, without_note};
use crate::tafl::RulesError;
use crate::text::{excerpt, fold};
use crate::{Code, GameResult, Side, Verdict, tafl, words};

/// Before a tag's name, where a key has that name too.
pub(super) const TAG_PREFIX: &str = "tag:";
/// Each value of these keys sets every game up again.
const REPLAYING: [&str; 3] = ["opening", "position", "has"];
const MOST_REPLAYS: usize = 100;

/// How much of a game a key needs, the least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum KeyCost {
    Tags,
    Rules,
    Verdict,
    Position,
    Events,
}

/// Which relations a key takes, beside `=` and `!=`.
#[derive(Clone, Copy)]
enum Signs {
    NoOther,
    Contains,
    Order,
    All,
}

type KeyRow = (&'static str, KeyCost, Signs, fn(Relation, &str) -> TestOrCause);

const KEYS: &[KeyRow] = &[
    ("player", KeyCost::Tags, Signs::All, player),
    ("variant", KeyCost::Rules, Signs::Contains, variant),
    ("opening", KeyCost::Rules, Signs::NoOther, opening),
    ("winner", KeyCost::Verdict, Signs::Contains, winner),
    ("result", KeyCost::Verdict, Signs::NoOther, result),
    ("ending", KeyCost::Verdict, Signs::Contains, ending),
    ("plies", KeyCost::Verdict, Signs::Order, |relation, text| count(relation, text, |verdict| verdict.plies)),
    ("captures", KeyCost::Verdict, Signs::Order, |relation, text| count(relation, text, |verdict| verdict.captures)),
    ("alignments", KeyCost::Verdict, Signs::Order, |relation, text| {
        count(relation, text, |verdict| verdict.alignments)
    }),
    ("valid", KeyCost::Verdict, Signs::NoOther, valid),
    ("finding", KeyCost::Verdict, Signs::Contains, finding),
    ("position", KeyCost::Position, Signs::NoOther, board::position),
    ("has", KeyCost::Events, Signs::NoOther, board::has),
];

/// The keys, with the two tags that are thought of as keys.
#[cfg(feature = "cli")]
pub(super) fn names() -> impl Iterator<Item = &'static str> {
    KEYS.iter().map(|key| key.0).chain(["black", "white"])
}

/// What a term names that may be a slip of the pen, if no game has it.
#[derive(Clone)]
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(super) enum Mention {
    Tag(TagName),
    /// A name that is not built in, and the nearest that is.
    Variant(String, &'static str),
}

pub(super) struct CompiledTerm {
    pub cost: KeyCost,
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub names: Vec<Mention>,
    is_negated: bool,
    alternatives: Vec<GameTest>,
}

impl CompiledTerm {
    #[cfg(feature = "cli")]
    pub fn reads_dates(&self) -> bool {
        matches!(&self.names[..], [Mention::Tag(name)] if names_date(&name.folded))
    }

    pub fn holds_for(&self, subject: &mut QueriedGame) -> bool {
        self.alternatives.iter().any(|test| test(subject)) != self.is_negated
    }
}

impl Signs {
    /// Fails with the signs that there are.
    fn check(self, relation: Relation) -> Result<(), &'static [&'static str]> {
        match (self, relation) {
            (_, Relation::Is) | (Signs::All, _) | (Signs::Contains, Relation::Contains) => Ok(()),
            (Signs::NoOther, _) => Err(&["=", "!="]),
            (Signs::Contains, _) => Err(&["=", "!=", "~", "!~"]),
            (Signs::Order, Relation::Contains) => Err(&["=", "!=", "<", "<=", ">", ">="]),
            (Signs::Order, _) => Ok(()),
        }
    }
}

fn compile_term<'a>(term: WrittenTerm<'a>) -> Result<CompiledTerm, QueryFault<'a>> {
    let tests = |make: &dyn Fn(Relation, &str) -> TestOrCause| -> Result<Vec<GameTest>, QueryFault<'a>> {
        let made = term.values.iter().map(|value| (value.written, make(term.relation, value.text)));
        made.map(|(written, made)| made.map_err(|cause| QueryFault::new(written, cause))).collect()
    };
    let (written_key, is_negated) = (fold(term.key.text), term.is_negated);
    let Some(&(key, cost, signs, make)) = KEYS.iter().find(|key| key.0 == written_key) else {
        let name = written_key.strip_prefix(TAG_PREFIX).unwrap_or(&written_key);
        let alternatives = tests(&|relation, text| any_tag(name, relation, text))?;
        return Ok(CompiledTerm {
            cost: KeyCost::Tags,
            names: vec![Mention::Tag(TagName::new(name))],
            is_negated,
            alternatives,
        });
    };
    if let Err(signs) = signs.check(term.relation) {
        return Err(QueryFault::new(term.sign, message!(query_wrong_sign, key, signs = List::and(signs))));
    }
    let mut names = Vec::new();
    if key == "variant" && term.relation == Relation::Is {
        for value in &term.values {
            if let Err(RulesError::UnknownVariant { nearest: Some(nearest), .. }) = value.text.parse::<RuleSet>() {
                names.push(Mention::Variant(value.text.into(), nearest));
            }
        }
    }
    Ok(CompiledTerm { cost, names, is_negated, alternatives: tests(&make)? })
}

pub(super) fn compile(terms: Vec<WrittenTerm<'_>>) -> Result<Vec<CompiledTerm>, QueryFault<'_>> {
    let replays = |term: &&WrittenTerm| REPLAYING.contains(&&*fold(term.key.text));
    if let Some(value) = terms.iter().filter(replays).flat_map(|term| &term.values).nth(MOST_REPLAYS) {
        let cause = message!(query_too_many_replays, most = MOST_REPLAYS, keys = List::and(REPLAYING));
        return Err(QueryFault::new(value.written, cause));
    }
    terms.into_iter().map(compile_term).collect()
}

fn any_tag(name: &str, relation: Relation, text: &str) -> TestOrCause {
    let wanted = match words::tag_named(name) {
        Some(tag::BLACK | tag::WHITE) => Wanted::name(relation, text),
        Some(tag::ROUND) => Wanted::round(relation, text),
        _ if names_date(name) => Wanted::date(relation, text)?,
        _ => Wanted::new(relation, text),
    };
    let name = TagName::new(name);
    Ok(Box::new(move |game| game.meets(game.tag(&name).unwrap_or_default(), &wanted)))
}

fn is_player(game: &QueriedGame, side: Side, wanted: &Wanted) -> bool {
    let name = game.record().tag(if side == Side::Black { tag::BLACK } else { tag::WHITE }).unwrap_or_default();
    game.meets(name, wanted) || name.ends_with(')') && game.meets(without_note(name), wanted)
}

fn player(relation: Relation, text: &str) -> TestOrCause {
    let wanted = Wanted::name(relation, text);
    Ok(Box::new(move |game| Side::BOTH.into_iter().any(|side| is_player(game, side, &wanted))))
}

/// A player's name, or a side.
fn winner(relation: Relation, text: &str) -> TestOrCause {
    let wanted = Wanted::name(relation, text);
    let wanted_side = side_named(text).filter(|_| relation == Relation::Is);
    Ok(Box::new(move |game| match game.verdict().result {
        Some(GameResult::Win(side)) => wanted_side == Some(side) || is_player(game, side, &wanted),
        _ => false,
    }))
}

fn variant(relation: Relation, text: &str) -> TestOrCause {
    let as_written = Wanted::new(relation, text);
    let built_in = tafl::Variant::find(text).ok().filter(|_| relation == Relation::Is);
    let wanted = Wanted::new(relation, built_in.map_or(text, |variant| variant.name()));
    Ok(Box::new(move |game| match game.rules() {
        Some(rules) => wanted.is_met_by(&PlainValue::new(rules.name()), game.date_order),
        None => {
            as_written.is_met_by(&PlainValue::new(UNKNOWN_VARIANT), game.date_order)
                || game.record().tag(tag::VARIANT).is_some_and(|name| game.meets(name, &as_written))
        }
    }))
}

fn opening(_: Relation, text: &str) -> TestOrCause {
    let opening = Opening::read(text)?;
    Ok(Box::new(move |game| match game.start() {
        Some((record, game)) => !opening.mirrors_of(record, &game.rules()).is_empty(),
        None => false,
    }))
}

fn result(_: Relation, text: &str) -> TestOrCause {
    let wanted = match (side_named(text), &*fold(text)) {
        (Some(side), _) => Some(GameResult::Win(side)),
        (None, "draw" | "nulle" | "1/2-1/2" | "½-½") => Some(GameResult::Draw),
        (None, "unknown" | "none" | "*") => None,
        _ => return Err(message!(query_not_a_result, value = excerpt(text))),
    };
    Ok(Box::new(move |game| game.verdict().result == wanted))
}

fn ending(relation: Relation, text: &str) -> TestOrCause {
    let wanted = one_of(relation, text, "ending", endings().collect())?;
    Ok(Box::new(move |game| wanted.contains(&ending_of(game.verdict()))))
}

fn finding(relation: Relation, text: &str) -> TestOrCause {
    let wanted = one_of(relation, text, "finding", Code::ALL.iter().map(|code| code.word()).collect())?;
    Ok(Box::new(move |game| game.verdict().findings.iter().any(|finding| wanted.contains(&finding.code.word()))))
}

fn count(relation: Relation, text: &str, counted: fn(&Verdict) -> usize) -> TestOrCause {
    let wanted: usize = text.parse().map_err(|_| message!(query_not_a_number, value = excerpt(text)))?;
    Ok(Box::new(move |game| relation.admits(counted(game.verdict()).cmp(&wanted))))
}

fn valid(_: Relation, text: &str) -> TestOrCause {
    let wanted = match &*fold(text) {
        "true" | "yes" => true,
        "false" | "no" => false,
        _ => return Err(message!(query_not_true_or_false, value = excerpt(text))),
    };
    Ok(Box::new(move |game| game.verdict().is_valid() == wanted))
}
