//! The frames of a game's circumstances: who plays which side, which game it is, and the other fields.
//!
//! ```text
//! player = side ":" name | name "(" side ")" | name (has | ":" | "-")* side | side ("(" | "-" | cell)* name
//! field  = label ":" value
//! ```

use std::ops::Range;

use super::first;
use super::form::sole_side;
use super::names::{PRONOUN, first_name, is_capitalised_name, is_of_name, is_side_word, last_name};
use super::whole_names::follows_first_name;
use crate::formats::sheet::fact::{Fact, Facts};
use crate::record::sentence::is_half;
use crate::record::subject::clause_around;
use crate::record::{Tag, tag};
use crate::words::meaning::*;
use crate::words::{self, Term, all_meanings, has, is_some, since, span_of, until};

/// Whether the term at `at` is the label of another field.
fn starts_field(text: &str, terms: &[Term], at: usize) -> bool {
    let is_labelled = terms.get(after_alias(terms, at)).is_some_and(|next| next.is(COLON));
    let before = &text[..terms[at].span.start];
    let stands_apart = at > 0 && (terms[at - 1].is(PAUSE | CELL) || before.ends_with("  "));
    is_labelled
        && (terms[at].is(LABEL | RESULT | VICTORY | DEFEAT | BEGINS)
            || is_side_word(&terms[at])
            || stands_apart
            || is_side_word(&terms[0]) && terms[at].is(COMMON | POINTS | PLAYER))
}

/// The index after a label and any other word for the same side: `Black (attackers)`.
fn after_alias(terms: &[Term], at: usize) -> usize {
    let is_of_player = is_some(terms[..at].iter().rev().skip(1).find(|term| !term.is(NUMBER)), PLAYER);
    match &terms[at..] {
        [label, open, alias, close, ..]
            if open.is(OPEN)
                && close.is(CLOSE)
                && alias.side().is_some()
                && alias.side() == label.side()
                && !alias.is(NAME) =>
        {
            at + 4
        }
        // `Name (black pegs):`
        [_, piece, close, colon, ..] if piece.is(PIECE) && close.is(CLOSE) && colon.is(COLON) => at + 3,
        [_, close, colon, ..] if close.is(CLOSE) && colon.is(COLON) && is_of_player => at + 2,
        [_, player, ..] if player.is(PLAYER | PIECE | WHEN) => at + 2,
        _ => at + 1,
    }
}

/// The terms of the value that starts at `start`: up to the next cell or field, without the signs before that.
fn value<'t, 'a>(text: &str, terms: &'t [Term<'a>], start: usize) -> &'t [Term<'a>] {
    let start = start
        + terms[start..]
            .iter()
            .take_while(|term| term.is(CELL | COLON | STOP) || term.text == ";" || term.text == ",")
            .count();
    let end = (start..terms.len())
        .find(|&at| terms[at].is(CELL) || starts_field(text, terms, at) && at > start)
        .unwrap_or(terms.len());
    // The field may stand in brackets.
    let end =
        if has(until(&terms[start..end], OPEN), CLOSE) { start + until(&terms[start..], CLOSE).len() } else { end };
    let is_edge =
        |term: &Term| term.is(PAUSE | DASH | COLON | STOP | VERSUS | AND | PIECE | PLAYER) && !term.is(NAME | LETTER);
    let length = terms[start..end].iter().rposition(|term| !is_edge(term)).map_or(0, |last| last + 1);
    &terms[start..start + length]
}

fn is_points(value: &[Term]) -> bool {
    matches!(value, [points] if ["0", "1"].contains(&points.text) || is_half(points.text))
}

/// The name in a field's value. What follows it in `Ann (starts)` or `Ann (1850)` is no part of it, but `Ann (Lille)` is whole.
fn name_in_value<'t, 'a>(value: &'t [Term<'a>]) -> &'t [Term<'a>] {
    let says_more =
        |at: usize| all_meanings(&value[at..]) & (BEGINS | OUTCOME | TOSS) != 0 || value[at..].iter().any(is_side_word);
    let is_rating = |at: usize| matches!(&value[at..], [open, number, close] if open.is(OPEN) && words::is_rating(number.text) && close.is(CLOSE));
    // `Ann, 12 years old` or `Ann who starts`
    let starts_remark = |at: usize| match &value[at..] {
        [sign, next, _, ..] if sign.is(PAUSE | DASH) && sign.span.end < next.span.start => {
            !next.is_capitalised() && !next.is_particle()
        }
        [word, ..] => word.is(FILLER | BEGINS) && !word.is_capitalised() && says_more(at),
        [] => false,
    };
    let ends_name = |&at: &usize| {
        value[at].is(STOP) && !value[at - 1].is(LETTER) && value[at - 1].text.len() > 3
            || value[at].is(CLAUSE_END) && (says_more(at) || is_rating(at))
            || value[0].is_capitalised() && starts_remark(at)
            // `Leeds 1` may be a team, but `Ann 0` has lost.
            || is_points(&value[at..]) && value[at].text != "1"
    };
    let name = &value[..(1..value.len()).find(ends_name).unwrap_or(value.len())];
    let may_be_surname = |term: &Term| term.is_capitalised() && !term.is(SIDE | KING | MOVE | SQUARE | SLIP);
    let is_nobody = matches!(name, [word] if word.is(NOT) && !word.is(LETTER) || word.says(Nuance::Nobody));
    let is_name = name.first().is_some_and(|first| {
        is_of_name(first)
            || first.is_capitalised()
                && !first.is(OUTCOME | GOES | PLACES | SWAPS | BEGINS | TAKES | KNOB)
                && !is_side_word(first)
            || first.is(NUMBER | COMMON) && name.len() <= 2 && !is_points(name)
            || first.is_particle() && name.iter().find(|term| !term.is_particle()).is_some_and(may_be_surname)
    });
    if is_name && !is_nobody && name.len() <= 10 { name } else { &[] }
}

/// The terms that name a side's player.
struct NamedPlayer<'t, 'a> {
    name: &'t [Term<'a>],
    is_firm: bool,
    /// The index after the terms that say so.
    end: usize,
}

/// The index after the last of `part`, which is a part of `terms`.
fn end_of(terms: &[Term], part: &[Term]) -> usize {
    part.last().and_then(|last| terms.iter().position(|term| term.span == last.span)).map_or(0, |last| last + 1)
}

/// Whether the phrase that gives someone a side can end before `next`. It cannot in `Ann takes the black peg on b3`.
fn ends_phrase(next: Option<&Term>) -> bool {
    const ENDS: Meanings = CLAUSE_END | COLON | VERSUS | PIECE | ARTICLE | FILLER | SYMBOL | NUMBER | SCORE | COMMON;
    next.is_none_or(|next| next.is(ENDS) && !next.is(HAS) || next.is(PRONOUN) || is_capitalised_name(next))
}

/// The pronoun of `I had Black` or `Black for me`. `glue` stands between `before` and the side.
fn pronoun<'t, 'a>(before: &'t [Term<'a>], glue: &[Term], after: &'t [Term<'a>]) -> Option<&'t Term<'a>> {
    const LINKS: Meanings = HAS | OPEN | COLON | ARTICLE;
    let is_linked = |last: &&Term| last.is(PRONOUN) && (has(glue, LINKS) || last.is(LINKS));
    let leading = before.last().filter(is_linked).filter(|_| ends_phrase(after.first()));
    let [link, pronoun, rest @ ..] = after else { return leading };
    let ends_clause = rest.first().is_none_or(|next| next.is(CLAUSE_END | FILLER));
    leading.or(Some(pronoun).filter(|_| link.is(BY | COLON | OPEN) && pronoun.is(PRONOUN) && ends_clause))
}

/// Whom `with Black` is said of, after these terms: the subject, as in `Ann beat Bo` and `Ann won`.
/// It may be either after `Ann v Bo` or `Ann beat Bo,`, and so may `playing Black`.
fn up_to_subject<'t, 'a>(terms: &'t [Term<'a>], with: &Term) -> Option<&'t [Term<'a>]> {
    const VERB: Meanings = OUTCOME | BEGINS | HAS | VERSUS | AGAINST;
    let has_comma = terms.last().is_some_and(|last| last.text == ",");
    let phrase = &terms[..terms.len() - usize::from(has_comma)];
    let object = last_name(phrase).len().max(usize::from(is_some(phrase.last(), PRONOUN)));
    let before = &phrase[..phrase.len() - object];
    let is_of_verb = |term: &&Term| term.is(VERB | FILLER | ARTICLE | GAME) && !is_of_name(term) && !term.is(PRONOUN);
    let (subject, verb) = before.split_at(before.len() - before.iter().rev().take_while(is_of_verb).count());
    let has_subject = subject.last().is_some_and(|last| is_of_name(last) || last.is(PRONOUN));
    match verb {
        _ if !has_subject || !has(verb, VERB) => Some(terms),
        _ if (has_comma || with.is(PLAYS)) && object > 0 => None,
        [only] if only.is(VERSUS) && !is_some(subject.last(), PRONOUN) => None,
        _ => Some(subject),
    }
}

/// The terms before an aside, as in `Ann (Leeds) has Black` or `Ann, our host, has Black`. `glue` follows them.
fn without_aside<'t, 'a>(terms: &'t [Term<'a>], glue: &[Term]) -> &'t [Term<'a>] {
    let Some((end, inside)) = terms.split_last() else { return terms };
    let start = match (end.text, glue.first()) {
        (")" | "]", Some(next)) if next.is(HAS | ARTICLE) => inside.iter().rposition(|term| term.is(OPEN)),
        (",", Some(next)) if next.is(HAS) && !next.is(WITH) => inside.iter().rposition(|term| term.is(CLAUSE_END)),
        _ => None,
    };
    let is_aside = |&start: &usize| {
        let is_set_off = inside[start].text == "," && !inside.get(start + 1).is_some_and(Term::is_capitalised);
        // In `Today, our host Ann, has Black` the commas are around the subject.
        let ends_in_subject = matches!(inside, [.., role, name] if !role.is(BY) && is_capitalised_name(name));
        (is_set_off && !ends_in_subject || end.is(CLOSE)) && !has(&inside[start..], SIDE)
    };
    &terms[..start.filter(is_aside).unwrap_or(terms.len())]
}

/// The name that some terms end in. In `Ann from Leeds` that is not Leeds alone.
fn name_with_place<'t, 'a>(terms: &'t [Term<'a>]) -> &'t [Term<'a>] {
    let name = last_name(terms);
    match &terms[..terms.len() - name.len()] {
        [before @ .., from] if from.is(FROM) && before.last().is_some_and(is_capitalised_name) && !name.is_empty() => {
            &terms[before.len() - last_name(before).len()..]
        }
        _ => name,
    }
}

/// The two names that are all of one side of a pairing, as in `Ann and Bo (Black) v Cy and Di (White)`.
fn partners<'t, 'a>(terms: &'t [Term<'a>]) -> Option<&'t [Term<'a>]> {
    let names = since(terms, VERSUS | COLON);
    let (one, other) = (first_name(names).len(), last_name(names).len());
    (one > 0 && other > 0 && one + 1 + other == names.len() && names[one].is(AND)).then_some(names)
}

/// `ann lee`, where those words are all that their clause has so far. In `luckily ann had black` the first is no name,
/// so the other player on the `line` must have two words too.
fn name_without_capitals<'t, 'a>(terms: &'t [Term<'a>], line: &[Term]) -> Option<&'t [Term<'a>]> {
    let is_name = |words: &[Term]| matches!(words, [first, last] if first.is_strange() && last.is_strange());
    let words = since(terms, CLAUSE_END | COLON | VERSUS | FROM);
    (is_name(words) && line.split(|term| !term.is_strange()).filter(|run| is_name(run)).count() == 2).then_some(words)
}

/// Whether the word for a `side` belongs to a label or a name that is no player's: `Club des noirs : Lille`,
/// `Referee: Luc Blanc` or `Salle Roger Blanc`.
fn is_of_something_else(lead: &[Term], side: &Term, after: &[Term]) -> bool {
    match (lead, after) {
        ([.., thing, of], [colon, ..]) => {
            thing.is(COMMON | LABEL) && !thing.is(PLAYER | WHEN) && of.is(BY) && colon.is(COLON)
        }
        ([label, .., name], []) => {
            let is_surname = follows_first_name(name, side) && words::is_colour(side.text) && side.is_capitalised();
            label.is(COMMON) && !label.is(PLAYERS | PLAYER | WHEN | GAME) && is_surname
        }
        _ => false,
    }
}

/// The player of the side at `at`. The terms before `free` belong to another.
fn player<'t, 'a>(text: &str, terms: &'t [Term<'a>], at: usize, free: usize) -> Option<NamedPlayer<'t, 'a>> {
    let end = after_alias(terms, at);
    let after = &terms[end..];
    let lead = &terms[clause_around(terms, at).start.max(free)..at];
    let starts_clause = lead.iter().all(|term| term.is(ARTICLE | PIECE | PLAYER | NO_RESULT | HAS));
    if is_of_something_else(lead, &terms[at], after) {
        return None;
    }
    // `Black: Ann`
    if is_some(after.first(), COLON)
        && let name @ [_, ..] = name_in_value(value(text, terms, end))
    {
        // `Black team: Leeds` gives way to a player's name, and `Black: 16 pieces` has none.
        let (alias, end) = (&terms[at + 1..end], end_of(terms, name));
        let is_team = has(alias, COMMON) && has(alias, PLAYER);
        let is_count = name[0].is(NUMBER)
            && (is_some(terms.get(end), PIECE) || name[1..].iter().any(|unit| !unit.is_capitalised()));
        return (!is_count).then_some(NamedPlayer { name, is_firm: starts_clause && !is_team, end });
    }

    // `Playing Black for Leeds: Ann`, or `Defending the king: Bo`
    if let [link, object, colon, rest @ ..] = after
        && starts_clause
        && (link.is(BY) && object.is(UNKNOWN) || link.is(ARTICLE) && object.is(KING))
        && colon.is(COLON)
        && let name @ [_, ..] = first_name(rest)
    {
        return Some(NamedPlayer { name, is_firm: false, end: end_of(terms, name) });
    }

    const GLUE: Meanings = HAS | ARTICLE | PIECE | FILLER | COLON | DASH | OPEN | PLAYER;
    let is_glue = |term: &&Term| term.is(GLUE) && !is_of_name(term) && !term.is(PRONOUN);
    let (before, glue) = terms[free..at].split_at(at - free - terms[free..at].iter().rev().take_while(is_glue).count());
    let has_one_side = || terms.iter().filter(|term| is_side_word(term)).count() == 1;
    let follows_verb = is_some(before.iter().rfind(|term| !term.is(PAUSE)), BEGINS);
    let before = if is_some(glue.first(), WITH | OPEN) && follows_verb || is_some(glue.first(), WITH) && has_one_side()
    {
        up_to_subject(before, &glue[0])?
    } else {
        before
    };
    if let Some(pronoun) = pronoun(before, glue, after) {
        return Some(NamedPlayer { name: std::slice::from_ref(pronoun), is_firm: true, end });
    }

    // `Ann (Black)`, `Ann has Black`, `Ann, who has Black`
    let subject = match without_aside(before, glue) {
        [subject @ .., Term { text: ",", .. }] if has(glue, HAS) => subject,
        subject => subject,
    };
    let has_verb = subject.len() == before.len() && glue.first().is_some_and(|first| first.is(HAS) && !first.is(WITH));
    let name = if has_verb { name_with_place(subject) } else { last_name(subject) };
    // In `Bo replaces Cy with White`, the side may be that of either.
    if matches!(&subject[..subject.len() - name.len()], [.., one, verb] if is_capitalised_name(one) && verb.is_strange())
        && is_some(glue.first(), WITH)
    {
        return None;
    }
    let name = partners(subject).filter(|_| has(terms, VERSUS)).unwrap_or(name);
    let name = name_without_capitals(subject, terms).filter(|_| has(glue, OPEN | HAS | ARTICLE)).unwrap_or(name);
    // Someone who types no capitals gives none to a name.
    let is_bare_pair = before.len() == name.len() || is_some(before.iter().nth_back(name.len()), CLAUSE_END);
    let may_lack_capital = || is_bare_pair && !terms.iter().any(|term| term.text.starts_with(char::is_uppercase));
    // `Ann follows (Black)`
    let follows_name = subject.iter().nth_back(name.len()).is_some_and(is_capitalised_name);
    if let Some(first) = name.first().filter(|_| ends_phrase(after.first()))
        && (first.is_capitalised() || has(glue, OPEN | COLON | HAS) && !follows_name || may_lack_capital())
    {
        // `Ann en noir` may be how she was dressed.
        let is_firm = first.is_capitalised() && has(glue, OPEN | HAS) && glue.iter().all(|term| term.text != "en");
        return Some(NamedPlayer { name, is_firm, end });
    }

    let is_link = |term: &&Term| {
        term.is(DASH | OPEN | CELL | HAS | FILLER | BY | MOVES) && !is_of_name(term) || term.is(PAUSE) && starts_clause
    };
    let links = after.iter().take_while(is_link).count();
    let name = first_name(&after[links..]);
    // In `Ann, black, Bo, white` each name stands before its side.
    if let [earlier @ .., comma] = before
        && comma.is(PAUSE | CELL)
        && last_name(earlier).first().is_some_and(Term::is_capitalised)
        && ends_phrase(after.first())
        && (name.is_empty() || links > 0)
    {
        return Some(NamedPlayer { name: last_name(earlier), is_firm: false, end });
    }

    // `Black - Ann`, `Black (Ann):`
    let rest = &after[links + name.len()..];
    let is_whole = rest.first().is_none_or(|next| next.is(CLAUSE_END | VERSUS | SIDE));
    let heads_moves = is_some(rest.get(1), COLON | GOES | PLACES) || rest.len() == 2 && rest[1].is(PAUSE | CELL);
    let is_firm = is_some(after[..links].last(), OPEN) && is_some(rest.first(), CLOSE) && heads_moves;
    (!name.is_empty() && is_whole).then_some(NamedPlayer { name, is_firm, end: terms.len() - rest.len() })
}

/// `T = turns the knob`, `* = prise`, or a sentence that gives a star its meaning.
fn legend<'a>(terms: &[Term<'a>], at: usize) -> Option<Fact<'a>> {
    let term = &terms[at];
    let is_defined = terms[at + 1..].iter().find(|next| !next.is(CLOSE)).is_some_and(|next| next.is(COLON | MEANS));
    let sign = match term.text {
        _ if term.is(STAR) => "*",
        sign if sign.chars().count() <= 2
            && (is_defined || term.is(NO_RESULT | SYMBOL))
            && !term.is(NUMBER | SIDE | TURN) =>
        {
            sign
        }
        _ => return None,
    };
    // `P=place M=move`
    if let [letter, equals, verb, ..] = &terms[at..]
        && letter.is(LETTER)
        && equals.text == "="
        && verb.is(PLACES | GOES | SWAPS)
    {
        return Some(Fact::Legend { sign, meanings: verb.meanings & (PLACES | GOES | SWAPS) });
    }
    let sense = until(&terms[at + 1..], PAUSE | SENTENCE_END);
    let meanings = all_meanings(sense) & (KNOB | TAKES);
    // `* = no turn`
    let is_denied = || has(&sense[clause_around(sense, until(sense, meanings).len())], NOT);
    let is_mark = sign.chars().all(|c| "!+".contains(c));
    let is_equated = terms.get(at + 1).is_some_and(|next| next.text == "=");
    if meanings == 0 && is_equated && (is_mark || term.is(KNOB) && words::meanings(sign) & KNOB == 0) {
        // `! = good move` ends what an earlier legend made of that sign.
        return Some(Fact::Legend { sign, meanings: if is_mark { MARK } else { COMMON } });
    }
    (meanings != 0 && !is_denied()).then_some(Fact::Legend { sign, meanings })
}

/// `Ann v Bo: Black wins`, `Ann - Bo 1-0` or `Ann 1-0 Bo`, given what stands on either side of the sign between the names.
fn is_pairing(before: &[Term], after: &[Term], has_score: bool) -> bool {
    let is_name = is_capitalised_name;
    // A score bears out names such as `Bill King` and `Di O'Hara`.
    let may_be_of_name =
        |term: &Term| term.is_capitalised() && !term.is(OUTCOME | RESULT) || term.is_particle() || term.is(SYMBOL);
    let after = if has(after, OUTCOME) { until(after, COLON | PAUSE | DASH) } else { after };
    let is_plain = |term: &Term| {
        is_name(term)
            || has_score && may_be_of_name(term)
            || term.is(PUNCTUATION | SIDE | NUMBER | SCORE | STAMP | GAME | COMMON)
    };
    before.iter().any(is_name) && after.iter().any(is_name) && before.iter().chain(after).all(is_plain)
}

/// What the words before a move say of the whole game.
pub(super) fn read_lead<'a>(text: &'a str, lead: &[Term<'a>], follows_moves: bool, facts: &mut Facts<'a>) {
    let mut all = Vec::new();
    read(text, lead, None, follows_moves, &mut all);
    // After `Black:` comes the move, and no name.
    let is_label = |span: &Range<usize>| {
        let is_in_brackets = text[span.end..].trim_start().starts_with([')', ']']);
        lead.iter().any(|side| is_side_word(side) && side.span.start == span.start) && !is_in_brackets
    };
    facts.extend(all.into_iter().filter(|(fact, span)| !matches!(fact, Fact::Player { .. }) || !is_label(span)));
    // A row that has a player's name and a side.
    let cells = Vec::from_iter(lead.split(|term| term.is_put_in()).map(|cell| since(cell, CELL)));
    for [one, other, _] in cells.array_windows() {
        let (side, name) = if matches!(one, [side] if is_side_word(side)) { (one, other) } else { (other, one) };
        if let ([side], [first, ..]) = (side, name)
            && let Some(side) = side.side().filter(|_| is_side_word(side) && is_of_name(first))
            && name.iter().all(|term| is_of_name(term) || term.is_particle() || term.is(STOP))
        {
            facts.push((Fact::Player { side, name: &text[span_of(name)], is_firm: true }, span_of(name)));
        }
    }
}

/// The tag that the label at `at` names, and the terms of its value.
fn field<'t, 'a>(text: &str, terms: &'t [Term<'a>], at: usize) -> Option<(&'static str, &'t [Term<'a>])> {
    const READ_ELSEWHERE: [&str; 4] = [tag::BOARD, tag::TERMINATION, tag::RESULT, tag::FIRST];
    let signs = if at == 0 { COLON | CELL | PAUSE } else { COLON | CELL };
    let label = Some(&terms[at]).filter(|label| label.is(LABEL) && is_some(terms.get(at + 1), signs))?;
    let name = words::tag_named(label.text).filter(|name| !READ_ELSEWHERE.contains(name))?;
    let value = value(text, terms, at + 1);
    (!span_of(value).is_empty() && Tag::can_have(name, &text[span_of(value)])).then_some((name, value))
}

/// Whether a phrase between these terms is said outright. `Same colours? No` and `same colours as game 1` are not.
fn is_whole_clause(before: &[Term], after: &[Term]) -> bool {
    let is_small = |term: &Term| term.is(SOMEBODY | FILLER | NEW_GAME) || term.text.eq_ignore_ascii_case("on");
    let ends_clause = match after {
        [sign, rest @ ..] => sign.is(CLAUSE_END) && !sign.is(QUESTION) || sign.is(COLON) && rest.is_empty(),
        [] => true,
    };
    ends_clause && since(before, CLAUSE_END | COLON).iter().all(is_small)
}

/// What the word at `at` says as part of a title.
fn title<'a>(terms: &[Term<'a>], at: usize) -> Option<Fact<'a>> {
    let (term, before, after) = (&terms[at], &terms[..at], &terms[at + 1..]);
    let is_counted = is_some(after.first(), NUMBER | COUNT) || is_some(before.last(), ORDINAL);
    if term.is(VARIANT) && !has(since(before, CLAUSE_END), SUPPOSED | NOT) {
        words::variant_named(term.text).map(Fact::Variant)
    } else if let Some(legend) = legend(terms, at) {
        Some(legend)
    } else if term.is(SAME_SIDES | OTHER_SIDES) && is_whole_clause(before, after) {
        Some(Fact::SidesAsBefore { are_swapped: term.is(OTHER_SIDES) })
    } else if term.is(NEW_GAME) || term.is(GAME) && !term.is(COUNT) && is_counted {
        Some(Fact::NewGame)
    } else {
        let parts_names = term.is(VERSUS | SCORE) || term.is(DASH) && has(after, SCORE);
        (parts_names && is_pairing(before, after, has(terms, SCORE))).then_some(Fact::Pairing)
    }
}

/// Adds the facts that some words state. True if they are fields and nothing else.
pub(super) fn read<'a>(
    text: &'a str,
    terms: &[Term<'a>],
    speaker: Option<&Term<'a>>,
    follows_moves: bool,
    facts: &mut Facts<'a>,
) -> bool {
    // The terms before `free` are taken, and `in_fields` of them are labels and their values.
    let (mut free, mut in_fields) = (0, 0);
    for (at, term) in terms.iter().enumerate() {
        if at < free {
            continue;
        }
        let starts_clause = at == free || terms[at - 1].is(PUNCTUATION | NO_RESULT);
        if let Some((name, value)) = field(text, terms, at).filter(|_| starts_clause) {
            let place = span_of(value);
            facts.push((Fact::Field { name, value: &text[place.clone()] }, term.span.start..place.end));
            // An event may name the variant that is played, but a place only has the name of one.
            if name != tag::EVENT {
                free = end_of(terms, value);
            }
            in_fields += value.len() + 1;
        } else if let Some(side) = term.side().filter(|_| is_side_word(term))
            && let Some(NamedPlayer { name, is_firm, end }) = player(text, terms, at, free)
        {
            // A speaker's name may stand on a line above, which is then no part of this fact.
            let place = span_of(name);
            let name = speaker.filter(|_| name[0].is(ME)).map_or(name, std::slice::from_ref);
            let fact = match name[0].meanings & PRONOUN {
                0 => Some(Fact::Player { side, name: &text[span_of(name)], is_firm }),
                pronoun => speaker.is_none().then_some(Fact::Pronoun { pronoun, side }),
            };
            facts.extend(fact.map(|fact| (fact, place.start.min(term.span.start)..place.end.max(term.span.end))));
            free = end;
            if is_some(terms.get(at + 1), COLON) {
                in_fields += name.len() + 1;
            }
        } else if let [label, sign, value @ ..] = &terms[at..]
            && label.is(OWN_SIDE)
            && sign.is(COLON | CELL)
            && let Some(side) = sole_side(until(value, CELL | PAUSE))
        {
            facts.push((Fact::Pronoun { pronoun: ME, side }, label.span.clone()));
        } else {
            facts.extend(title(terms, at).map(|fact| (fact, term.span.clone())));
        }
    }
    // After the moves, whose turn it is says who plays next.
    let may_tell_start = |&at: &usize| !(follows_moves && terms[at].is(TO_MOVE));
    facts.extend((0..terms.len()).filter(may_tell_start).filter_map(|at| first::read(terms, at, follows_moves)));
    in_fields > 0 && in_fields >= terms.iter().filter(|term| !term.is(PUNCTUATION)).count()
}
