//! The grammar of a query. It knows nothing of what the keys mean.
//!
//! ```text
//! query  = term { space term }
//! term   = key sign value { "," value }
//! sign   = "=" | "!=" | "~" | "!~" | "<" | "<=" | ">" | ">="
//! value  = word | quoted text
//! ```

use nom::branch::alt;
use nom::bytes::complete::{tag, take_until, take_while, take_while1};
use nom::combinator::{consumed, cut, value};
use nom::error::{ErrorKind, ParseError};
use nom::multi::separated_list1;
use nom::sequence::{delimited, preceded};
use nom::{IResult, Offset, Parser};

use super::QueryError;
use crate::text::{excerpt, fold, grouped, is_blank};

const MOST_BYTES: usize = 16 << 10;
const SIGN_CHARACTERS: &str = "=!~<>≠≤≥";
/// Word processors and phones put in the last three.
const QUOTES: [(&str, &str); 5] = [("\"", "\""), ("'", "'"), ("“", "”"), ("‘", "’"), ("«", "»")];

/// What is wrong, and the part of the query that it is wrong with.
pub(super) struct QueryFault<'a> {
    pub at: &'a str,
    pub cause: String,
}

impl<'a> QueryFault<'a> {
    pub fn new(at: &'a str, cause: impl Into<String>) -> QueryFault<'a> {
        QueryFault { at, cause: cause.into() }
    }

    pub fn placed_in(self, query: &str) -> QueryError {
        let start = query.offset(self.at);
        QueryError { span: start..start + self.at.len(), cause: self.cause }
    }
}

impl<'a> ParseError<&'a str> for QueryFault<'a> {
    /// Every rule that can end the parse replaces this with a cause of its own.
    fn from_error_kind(input: &'a str, _: ErrorKind) -> QueryFault<'a> {
        QueryFault::new(input, "")
    }

    fn append(_: &'a str, _: ErrorKind, other: QueryFault<'a>) -> QueryFault<'a> {
        other
    }
}

type Parsed<'a, T> = IResult<&'a str, T, QueryFault<'a>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Relation {
    Is,
    Contains,
    Below,
    AtMost,
    Above,
    AtLeast,
}

/// A key or a value.
#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    /// With any quotes.
    pub written: &'a str,
    pub text: &'a str,
}

pub(super) struct WrittenTerm<'a> {
    pub key: Word<'a>,
    pub sign: &'a str,
    pub relation: Relation,
    pub is_negated: bool,
    pub values: Vec<Word<'a>>,
}

fn is_space(c: char) -> bool {
    c == '\n' || is_blank(c)
}

fn space(input: &str) -> Parsed<'_, &str> {
    take_while(is_space).parse(input)
}

/// Up to the next space.
fn next_word(input: &str) -> &str {
    &input[..input.find(is_space).unwrap_or(input.len())]
}

fn failure<'a, T>(at: &'a str, cause: impl Into<String>) -> Parsed<'a, T> {
    Err(nom::Err::Failure(QueryFault::new(at, cause)))
}

fn quoted(input: &str) -> Parsed<'_, &str> {
    let Some(&(open, close)) = QUOTES.iter().find(|(open, _)| input.starts_with(open)) else {
        return Err(nom::Err::Error(QueryFault::new(input, "")));
    };
    let closed: Parsed<'_, &str> = delimited(tag(open), take_until(close), tag(close)).parse(input);
    closed.or_else(|_| failure(input, format!("this quote has no {close} to close it")))
}

fn word(input: &str) -> Parsed<'_, Word<'_>> {
    let bare = take_while1(|c: char| !is_space(c) && c != ',' && c != '"' && !SIGN_CHARACTERS.contains(c));
    consumed(alt((quoted, bare))).map(|(written, text)| Word { written, text }).parse(input)
}

/// The relation, and whether it is negated.
fn sign(input: &str) -> Parsed<'_, (Relation, bool)> {
    alt((
        value((Relation::Is, true), alt((tag("!="), tag("<>"), tag("≠")))),
        value((Relation::Contains, true), tag("!~")),
        value((Relation::AtMost, false), alt((tag("<="), tag("≤")))),
        value((Relation::AtLeast, false), alt((tag(">="), tag("≥")))),
        value((Relation::Is, false), alt((tag("=="), tag("=")))),
        value((Relation::Contains, false), tag("~")),
        value((Relation::Below, false), tag("<")),
        value((Relation::Above, false), tag(">")),
    ))
    .parse(input)
}

fn one_value(input: &str) -> Parsed<'_, Word<'_>> {
    let (rest, found) = match word(input) {
        Err(nom::Err::Error(_)) => return failure(next_word(input), "a value is missing here"),
        parsed => parsed?,
    };
    if rest.starts_with(|c| !is_space(c) && c != ',') {
        let cause = "this cannot be part of the value: put a space between terms, and quotes around such a value";
        return failure(next_word(rest), cause);
    }
    Ok((rest, found))
}

fn lone_word_cause(word: &str) -> String {
    match &*fold(word) {
        "and" | "&&" => "terms need only a space between them, and must all hold".into(),
        "or" | "||" => "commas give alternatives, as in result=black,draw".into(),
        "not" => "a term is negated by its sign, as in result!=draw".into(),
        _ => format!("`{}` is no term: write KEY=VALUE, with quotes around a value that has spaces", excerpt(word)),
    }
}

fn term(input: &str) -> Parsed<'_, WrittenTerm<'_>> {
    let (rest, key) = match word(input) {
        Err(nom::Err::Error(_)) => return failure(next_word(input), "a term starts with a key, as in plies<60"),
        parsed => parsed?,
    };
    let Ok((rest, (sign, (relation, is_negated)))) = preceded(space, consumed(sign)).parse(rest) else {
        return failure(key.written, lone_word_cause(key.text));
    };
    let (rest, values) = separated_list1((space, tag(",")), preceded(space, cut(one_value))).parse(rest)?;
    Ok((rest, WrittenTerm { key, sign, relation, is_negated, values }))
}

pub(super) fn terms(query: &str) -> Result<Vec<WrittenTerm<'_>>, QueryFault<'_>> {
    if query.len() > MOST_BYTES {
        return Err(QueryFault::new(
            &query[..0],
            format!("the query has more than {} bytes", grouped(MOST_BYTES as u64)),
        ));
    }
    let mut terms = Vec::new();
    let mut rest = query.trim_start_matches(is_space);
    while !rest.is_empty() {
        let (after, found) = nom::Finish::finish(term(rest))?;
        terms.push(found);
        rest = after.trim_start_matches(is_space);
    }
    if terms.is_empty() {
        return Err(QueryFault::new(query, "the query is empty"));
    }
    Ok(terms)
}
