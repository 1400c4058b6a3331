//! People's names, and the places that they have beside any field: a chat's speaker, a letter's writer, a move's label.

use std::ops::Range;

use crate::formats::sheet::fact::Fact;
use crate::words::meaning::*;
use crate::words::{Term, has, is_some, since, span_of};

const MOST_NAME_WORDS: usize = 3;
pub(super) const PRONOUN: Meanings = ME | YOU | OTHER;

pub(super) fn is_side_word(term: &Term) -> bool {
    term.is(SIDE) && !term.is(NAME)
}

pub(super) fn is_of_name(term: &Term) -> bool {
    term.is(UNKNOWN | NAME | TITLE) && !term.is(PRONOUN) || term.is(LETTER) && !term.is(SIDE) && term.text != "I"
}

/// The name that some terms end in: a few capitalised words, or any one word.
pub(super) fn last_name<'t, 'a>(terms: &'t [Term<'a>]) -> &'t [Term<'a>] {
    // `Marie D.`
    let end = terms.len() - usize::from(matches!(terms, [.., initial, stop] if initial.is(LETTER) && stop.text == "."));
    let words = terms[..end].iter().rev().take(MOST_NAME_WORDS).take_while(|term| is_capitalised_name(term));
    let length = words.count().max(usize::from(terms[..end].last().is_some_and(is_of_name)));
    &terms[end - length..end]
}

/// One term for a name of several words.
fn joined<'a>(text: &'a str, name: &[Term<'a>]) -> Option<Term<'a>> {
    let (span, side) = (span_of(name), name.iter().find(|term| term.is(SIDE)));
    Some(Term { text: &text[span.clone()], meanings: side.or(name.last())?.meanings, span })
}

/// Who says a line such as `[20:14] Ann: f1-f3`.
pub(super) fn speaker<'a>(text: &'a str, terms: &[Term<'a>]) -> Option<Term<'a>> {
    let colon = terms.iter().position(|term| term.text == ":" || term.text == ">")?;
    let name = last_name(&terms[..colon]);
    let only_time =
        terms[..colon - name.len()].iter().all(|term| term.is(STAMP | PUNCTUATION | COMMON | NUMBER | TURN | HOW));
    joined(text, name).filter(|_| only_time)
}

/// A line that only names who speaks next: `Ann — Today at 7:02 PM`, or `Black:` where that `is_expected`.
pub(super) fn speaker_alone<'a>(text: &'a str, terms: &[Term<'a>], is_expected: bool) -> Option<Term<'a>> {
    if let [side, signs @ ..] = terms
        && is_side_word(side)
        && signs.iter().all(|sign| sign.text == ":")
    {
        return (!signs.is_empty() || is_expected && side.is_capitalised()).then(|| side.clone());
    }
    let (name, time) = terms.split_at(terms.iter().take_while(|term| is_of_name(term)).count());
    let is_time = time.iter().all(|term| term.is(STAMP | PUNCTUATION | COMMON | HOW | BY));
    let has_time = time.iter().any(|term| term.is(STAMP) && term.text.contains([':', 'h']));
    joined(text, name).filter(|_| name.len() <= MOST_NAME_WORDS && is_time && has_time)
}

/// The name that some terms start with.
pub(super) fn first_name<'t, 'a>(terms: &'t [Term<'a>]) -> &'t [Term<'a>] {
    &terms[..terms.iter().take(MOST_NAME_WORDS).take_while(|term| is_capitalised_name(term)).count()]
}

/// The name that some terms start with, perhaps after words such as `my brother`.
fn name_after_role<'t, 'a>(terms: &'t [Term<'a>]) -> &'t [Term<'a>] {
    match terms {
        [my, role, rest @ ..] if my.is(ARTICLE) && role.is(UNKNOWN) && !role.is_capitalised() => first_name(rest),
        _ => first_name(terms),
    }
}

pub(super) fn is_capitalised_name(term: &Term) -> bool {
    is_of_name(term) && term.is_capitalised()
}

/// Who a letter's `I`, `you` or `she` is, if the line shows that.
pub(super) fn correspondent<'a>(
    text: &'a str,
    terms: &[Term<'a>],
    has_moves: bool,
) -> Option<(Fact<'a>, Range<usize>)> {
    let position = |meanings| terms.iter().position(|term| term.is(meanings));
    let names_nobody = |&at: &usize| !terms[..at].iter().rev().take(4).any(is_capitalised_name);
    let (pronoun, name) = match terms {
        [greeting, ..] if greeting.is(GREETING) => (YOU, first_name(&terms[1..])),
        [from, colon, ..] if from.is(FROM | WRITTEN_BY) && colon.is(COLON) => (ME, first_name(&terms[2..])),
        [by, rest @ ..]
            if by.is(BY)
                && by.says(Nuance::Byline)
                && let name @ [_, ..] = first_name(rest) =>
        {
            (ME, name)
        }
        _ if let Some(at) = position(WRITTEN_BY) => match first_name(&terms[at + 1..]) {
            [] => (ME, terms.get(at + 1..at + 2).filter(|handle| is_of_name(&handle[0]))?),
            name => (ME, name),
        },
        _ if let Some(at) = position(WROTE) => (ME, last_name(&terms[..at])),
        _ if let Some(at) = position(VERSUS | BEATS).filter(names_nobody) => (OTHER, name_after_role(&terms[at + 1..])),
        _ if !has_moves && let Some(name) = my_opponent(terms) => (OTHER, name),
        _ => (ME, signature(terms)?),
    };
    let ends_line = terms.last()?.span.end == name.last()?.span.end;
    let is_signature = pronoun == ME && ends_line && !has(terms, FROM | WRITTEN_BY | BY);
    let span = span_of(name);
    let person = Fact::Person { pronoun, name: &text[span.clone()], is_signature };
    (!is_signature || name[0].is_capitalised()).then_some((person, span))
}

/// The name in `Opponent: Bo`, `my opponent (Bo)`, `I played Bo` or `I played Hept with Bo`.
fn my_opponent<'t, 'a>(terms: &'t [Term<'a>]) -> Option<&'t [Term<'a>]> {
    const OF_MY_GAME: Meanings = HAS | VARIANT | TO | ARTICLE | GAME;
    let in_clause = |clause: &'t [Term<'a>]| match clause {
        [role, sign, rest @ ..] | [_, role, sign, rest @ ..] if role.is(OPPONENT) && sign.is(COLON | OPEN) => {
            clause[0].is(OPPONENT | ARTICLE).then(|| first_name(rest))
        }
        [me, rest @ ..] if me.is(ME) => {
            let verb = &rest[..rest.iter().take_while(|term| term.is(OF_MY_GAME)).count()];
            let end = verb.iter().rposition(|term| term.is(PLAYS | WITH)).filter(|_| has(verb, PLAYS))?;
            Some(name_after_role(&rest[end + 1..]))
        }
        _ => None,
    };
    let name = terms.split(|term| term.is(SENTENCE_END | PAUSE)).filter_map(in_clause).find(|name| !name.is_empty());
    name.filter(|_| !has(terms, SUPPOSED | ELSEWHERE))
}

/// The two names that a sentence sets against each other. Whom `I` beat is for [`correspondent`] to say.
pub(super) fn opponents<'a>(text: &'a str, terms: &[Term<'a>]) -> Option<(Fact<'a>, Range<usize>)> {
    const OF_PHRASE: Meanings = SIDE | HAS | ARTICLE | PIECE | OPEN | CLOSE | OUTCOME;
    let is_against = |term: &Term| term.is(VERSUS | BEATS);
    // `Ann played Bo`, or `Ann lost to Bo`
    let has_object = |[verb, next]: &[Term; 2]| verb.is(PLAYS) && is_capitalised_name(next) && !next.is(LETTER);
    let lists_players = |and: usize| terms[0].is(PLAYERS) && is_some(terms.get(1), COLON) && !has(&terms[..and], PAUSE);
    let is_after_verb = |[verb, next]: &[Term; 2]| verb.is(OUTCOME) && next.is(AGAINST);
    let at = (terms.iter().position(is_against))
        .or_else(|| terms.iter().position(|term| term.is(AND)).filter(|&at| lists_players(at)))
        .or_else(|| terms.array_windows().position(has_object))
        .or_else(|| Some(terms.array_windows().position(is_after_verb)? + 1))?;
    let before = since(&terms[..at], SENTENCE_END);
    let is_of_phrase = |term: &&Term| !is_of_name(term) && (term.is(OF_PHRASE) || term.text == ",");
    let one = last_name(&before[..before.len() - before.iter().rev().take_while(is_of_phrase).count()]);
    let other = first_name(&terms[at + 1..]);
    // `Next: Ann v Bo` and `Ann beat Bo in the cup` tell of other games.
    let after = &terms[at + 1 + other.len()..];
    let says_how = matches!(after, [how, manner, ..] if how.is(HOW) && manner.is(RESIGNATION | MANNER));
    let goes_on_with_subject = matches!(after, [and, verb, ..] if and.is(AND) && verb.is(HAS | BEGINS));
    let ends_clause = says_how
        || goes_on_with_subject
        || after.first().is_none_or(|next| next.is(PUNCTUATION | SCORE | WITH | ON_TIME));
    let is_title = text[..terms[0].span.start].trim_end().is_empty();
    let is_announced = is_some(terms.first(), FILLER) || is_some(terms.first(), WHEN) && !is_title;
    let is_of_this_game = ends_clause && !has(terms, SUPPOSED | NOT | ELSEWHERE) && !is_announced;
    let are_names = [one, other].iter().all(|name| name.first().is_some_and(Term::is_capitalised));
    (are_names && is_of_this_game).then(|| {
        let (one, other) = (span_of(one), span_of(other));
        (Fact::Opponents([&text[one.clone()], &text[other.clone()]]), one.start..other.end)
    })
}

/// The name of a line such as `Cheers, Ann`.
fn signature<'t, 'a>(terms: &'t [Term<'a>]) -> Option<&'t [Term<'a>]> {
    let name = last_name(terms);
    // A forum's buttons stand further apart than the words of a name.
    let is_one_name = name.array_windows().all(|[one, next]| next.span.start <= one.span.end + 1);
    let is_alone = terms[..terms.len() - name.len()].iter().all(|term| term.is(COMMON | PAUSE | DASH));
    (is_one_name && is_alone).then_some(name)
}

/// The side or the name that the words before a move give it to.
pub(super) fn mover<'a>(text: &'a str, lead: &[Term<'a>]) -> Option<Term<'a>> {
    if lead.iter().any(|term| term.is(VERSUS) && !term.is(NAME | LETTER)) {
        return None;
    }
    // After `White begins:` come the moves of both sides, but the first is still White's.
    let last_part = lead.split_inclusive(|term| term.text == ":").rfind(|part| has(part, SIDE));
    // `I wrote down f1-f3` does not say who played it.
    let is_plain = lead.iter().all(|term| !term.is(UNKNOWN | COMMON | MOVES) || term.is(GOES));
    let named = last_part.and_then(|part| part.iter().find(|term| term.is(SIDE) && (is_plain || !term.is(PRONOUN))));
    let is_glue = |term: &Term| {
        term.is(PUNCTUATION | FILLER | ARTICLE | GOES | PLACES | SWAPS | FROM | TO | PIECE | HAS) && !is_of_name(term)
    };
    let name = last_name(&lead[..lead.iter().rposition(|term| !is_glue(term)).map_or(0, |last| last + 1)]);
    let is_label = name.first().is_some_and(Term::is_capitalised) || is_some(lead.last(), COLON);
    named.cloned().or_else(|| joined(text, name).filter(|_| is_label))
}
