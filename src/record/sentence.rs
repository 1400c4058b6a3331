//! What a sentence says of how a game ended. It counts whole or not at all.
//!
//! ```text
//! statement = side verb tail | verb (by | against) side tail | side noun tail | noun [by | against] side tail
//!           | (verb | noun) [how] ":" side | label side | draw tail | side points side points | score
//! tail      = (filler | against side)* [how anything]
//! ```
//!
//! A clause that is denied, supposed, offered or asked is no statement, and neither is one whose verb has an
//! object: `White won the toss`, `Black lost a piece`.

use std::ops::Range;

use super::subject::{NOUN, SMALL, Subject, clause_around, label_end, subject_after, subject_before, whose};
use super::{Declared, Ending, StopKind};
use crate::Side;
use crate::words::meaning::*;
use crate::words::{self, Term, has, is_some, since, until};

/// The words of a result in AGN.
pub(crate) const CANONICAL: [&str; 6] = ["black", "white", "draw", "resigns", "timeout", "resigned"];
/// In bytes. Longer text is no result.
const LONGEST: usize = 300;
const WHOLE_RESULT: Meanings = BLACK_WON | WHITE_WON | DRAW | ONGOING;
/// What may follow a verb without being its object.
const NO_OBJECT: Meanings =
    SMALL | WITH | OUTCOME | OFFER | SCORE | NUMBER | SYMBOL | VARIANT | NEW_GAME | WHEN | STAMP;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Told {
    Ending(Ending),
    /// Somebody won or lost, but the text does not show which side.
    Nameless,
    /// It may tell of a result.
    Hint,
}

#[derive(Clone, Debug)]
pub(crate) struct Statement {
    pub told: Told,
    /// Which of the terms say so.
    pub terms: Range<usize>,
}

fn befalls(word: &Term, side: Option<Side>) -> Option<Ending> {
    match word {
        _ if word.is(RESIGNS | RESIGNATION) => Some(Ending::Stop(StopKind::Resigned, side)),
        _ if word.is(TIMES_OUT) => Some(Ending::Stop(StopKind::Timeout, side)),
        _ if word.is(LOSES | DEFEAT) => side.map(|side| Ending::win(!side)),
        _ if word.is(ESCAPES) => side.filter(|&side| side == Side::White).map(Ending::win),
        _ => side.map(Ending::win),
    }
}

/// The same win as a stop, if a term says that it came on time or by resignation.
fn with_manner(ending: Ending, term: &Term) -> Ending {
    match ending.loser() {
        loser @ Some(_) if term.is(ON_TIME | TIMES_OUT) => Ending::Stop(StopKind::Timeout, loser),
        loser @ Some(_) if term.is(RESIGNATION) => Ending::Stop(StopKind::Resigned, loser),
        _ => ending,
    }
}

/// `en confiance` is what one gains in, where `en bloquant` and `en finale` tell how and when one won.
fn is_quality(terms: &[Term]) -> bool {
    let is_bare_noun = |word: &Term| word.is_strange() && !word.text.ends_with("ant");
    matches!(terms, [en, word, rest @ ..] if en.text == "en" && is_bare_noun(word) && until(rest, CLAUSE_END).is_empty())
}

/// Reads on from `from` to the end of the clause, and gives the ending as amended. `None` if the verb has an object.
fn with_tail(terms: &[Term], from: usize, word: &Term, mut ending: Ending) -> Option<(Ending, usize)> {
    let (mut is_manner, mut is_opposed) = (false, word.is(BEATS));
    for (index, term) in terms.iter().enumerate().skip(from) {
        // One gives up the centre or the post of treasurer, but no known word is what that verb is said of.
        let is_stop = word.is(RESIGNS | RESIGNATION | TIMES_OUT);
        let is_no_object = !terms[index - 1].is(ARTICLE) && (term.is_adverb() || is_stop && !term.is(UNKNOWN));
        let starts_statement = term.is(NOUN) && matches!(subject_after(terms, index, BY), Subject::Side(..));
        match term.side() {
            _ if term.is(CLAUSE_END | COLON) || starts_statement => return Some((ending, index)),
            // `timeout draw`
            _ if term.is(DRAW) && is_stop && index == from => return Some((ending, index)),
            // `with Black` tells the subject's side, and not the opponent's.
            Some(_) if is_some(terms[..index].iter().rfind(|term| !term.is(ARTICLE)), WITH) && !term.is(NAME) => {}
            Some(side) if is_opposed => {
                let other = if word.is(RESIGNS | RESIGNATION | TIMES_OUT | LOSES | DEFEAT) { !side } else { side };
                ending.loser().is_none_or(|loser| loser == other).then_some(())?;
            }
            // `lost two defenders`
            Some(_) if !is_manner => return (!terms[index - 1].is(TWO | THREE | NUMBER)).then_some((ending, index)),
            _ if term.is(TOSS | BEGINS) => return None,
            _ if term.is(SERIES) && is_some(terms.get(index + 1), NUMBER) => return None,
            _ if is_opposed && !is_manner && term.is(STRANGER) && !has(until(&terms[from..], AND), SIDE) => {
                return None;
            }
            _ if term.is(ON_TIME | TIMES_OUT | RESIGNATION) => ending = with_manner(ending, term),
            _ if term.is(AGAINST) => (is_opposed, is_manner) = (true, is_manner || term.is(HOW)),
            _ if word.is(WINS | LOSES) && !is_manner && is_quality(&terms[index..]) => return None,
            // The table does not tell `à` from the English article.
            _ if term.is(HOW) && term.text != "a" => is_manner = true,
            _ if is_manner || is_opposed && term.is(UNKNOWN | ME | YOU) => {}
            _ if term.is(NO_OBJECT) || is_no_object || term.is(PIECE) && terms[index - 1].is(SIDE) => {}
            _ => return None,
        }
    }
    Some((ending, terms.len()))
}

fn is_side_alone(terms: &[Term]) -> bool {
    matches!(terms.iter().filter(|term| !term.is(YES)).collect::<Vec<_>>()[..], [side] if side.is(SIDE))
}

/// Whether the verb at `at` has a person for its object: `Ann beat Bo` or `Anne l'a battu`, but not `Anne bat en retraite`.
fn beats_somebody(sentence: &[Term], at: usize) -> bool {
    const PERSON: Meanings = SIDE | ME | YOU | SOMEBODY | OTHER;
    let mut object = until(&sentence[at + 1..], CLAUSE_END).iter().take(3);
    let has_pronoun = has(since(&sentence[..at], PERSON | UNKNOWN | CLAUSE_END), ARTICLE);
    has_pronoun || object.any(|term| term.is(PERSON) || term.is_capitalised())
}

/// Whether the words before a whole result such as `draw` make it part of something else.
fn leads_elsewhere(lead: &[Term]) -> bool {
    let last = lead.iter().rfind(|term| !term.is(ARTICLE));
    // `plays for a draw`, or `4 wins, 1 draw`
    let is_aim = last.is_some_and(|last| last.is(BY) && !last.is(HOW | TO)) && !has(lead, AGREES | YES | MANNER);
    let is_counted = matches!(lead, [count] if count.is(NUMBER));
    is_aim || is_counted || lead.iter().any(Term::is_strange)
}

/// Whether the terms after a word make it a form's question, and do not say yes: `Draw:`, `Draw (Y/N): N`.
fn is_unaffirmed(after: &[Term]) -> bool {
    let has_no_words = after.iter().all(|term| term.is(PUNCTUATION | SYMBOL | NUMBER | STAMP | LETTER | YES | NOT));
    let answer = since(after, COLON);
    has_no_words
        && has(after, COLON)
        && (has(answer, NOT) || !answer.iter().any(|term| term.is(YES | SIDE) || is_half(term.text)))
}

/// The statement whose key word is at `at`. `is_first` says that none stands before it in its sentence.
fn statement(sentence: &[Term], at: usize, is_first: bool) -> Option<Statement> {
    let (word, clause) = (&sentence[at], clause_around(sentence, at));
    // Whatever else is said with `adjourned`, it hides no result.
    let hint =
        (!word.is(ONGOING) || word.is(DOUBLE_FORFEIT)).then(|| Statement { told: Told::Hint, terms: at..at + 1 });
    // In `nulle sur proposition de Lise` the offer is how it came about.
    let is_offered = |index: usize| sentence[index].is(OFFER) && !(index > at && sentence[index - 1].is(HOW));
    let is_accepted = has(&sentence[at..], ACCEPT) && !has(&sentence[at..], NOT);
    let is_only_offered = clause.clone().any(is_offered) && !is_accepted;
    let is_of_toss = matches!(sentence, [label, colon, ..] if label.is(TOSS) && colon.is(COLON));
    // `Ann (Black, 2 wins)`
    let is_counted = word.is(WINS) && matches!(&sentence[clause.start..at], [count] if count.is(NUMBER));
    // `Léa était gagnante mais perd au temps`
    let next_verb = sentence[clause.end..].iter().find(|term| !term.is(AND | FILLER | PAUSE));
    let is_overturned =
        word.is(VICTORY) && has(&sentence[clause.end..], AND) && is_some(next_verb, LOSES | RESIGNS | TIMES_OUT);
    // `White wins;no`. In a table, that cell answers its own heading.
    let is_denied = matches!(&sentence[clause.end..], [sign, no] if no.is(NOT) && !sign.is_put_in());
    let is_unreal = |index: usize| sentence[index].is(NOT | SUPPOSED) && !(index > at && sentence[index].is(THREAT));
    if has(&sentence[clause.clone()], TOSS) || is_of_toss || is_counted {
        return None;
    } else if clause.clone().any(is_unreal)
        || has(&sentence[..clause.end], ELSEWHERE) && !word.is(ONGOING)
        || has(sentence, OR | QUESTION)
        || is_only_offered
        || is_overturned
        || is_denied
        || word.is(BEATS) && !beats_somebody(sentence, at)
    {
        return hint;
    }
    let (subject, after) = if word.is(WHOLE_RESULT) { (Subject::None, at + 1) } else { whose(sentence, at, is_first) };
    let lead = since(&sentence[clause.start..at], COLON);
    // Whatever leads to settling for a draw, it is one.
    let is_agreed = word.is(DRAW) && is_some(lead.iter().rfind(|term| !term.is(ARTICLE | FILLER | BY)), ACCEPT);
    let is_of_others = has(lead, STRANGER) && !has(lead, SIDE) || !is_agreed && leads_elsewhere(lead);
    let ending = match subject {
        _ if word.is(WHOLE_RESULT) && is_of_others => return hint,
        Subject::None if at == clause.start && !word.is(VICTORY) && is_unaffirmed(&sentence[at + 1..]) => return hint,
        // A form with two boxes ticked.
        _ if word.is(DRAW) && has(sentence, RESULT | VICTORY) && is_side_alone(lead) => return hint,
        _ if word.is(DRAW) => Ending::DRAWN,
        _ if word.is(ONGOING) => Ending::UNKNOWN,
        _ if word.is(WHOLE_RESULT) => Ending::win(if word.is(BLACK_WON) { Side::Black } else { Side::White }),
        Subject::Side(side, _) => befalls(word, Some(side)).unwrap_or(Ending::UNKNOWN),
        Subject::Stranger => Ending::UNKNOWN,
        // `Ran out of time` may be said of the evening.
        Subject::None if word.is(TIMES_OUT) && has(sentence, UNKNOWN | ONGOING) => return hint,
        Subject::None if let Some(stop) = befalls(word, None) => stop,
        // A form's label, whose value is left blank or tells the result by itself.
        Subject::None if word.is(VICTORY) && is_some(sentence.get(after), COLON | CELL) => {
            return None;
        }
        Subject::None | Subject::Unclear => {
            return hint.filter(|_| word.is(RESIGNS) && at + 1 == clause.end || !has(&sentence[clause], PIECE));
        }
    };
    let is_nameless = ending == Ending::UNKNOWN && !word.is(ONGOING);
    let start = if let Subject::Side(_, index) = subject { index.min(clause.start) } else { clause.start };
    let label = label_end(sentence, at).map_or(&[][..], |end| &sentence[at + 1..=end]);
    let ending = label.iter().fold(ending, with_manner);
    match with_tail(sentence, after, word, ending) {
        _ if is_nameless && word.is(NOUN) => Some(Statement { told: Told::Nameless, terms: start..clause.end }),
        Some((_, end)) if is_nameless => Some(Statement { told: Told::Nameless, terms: start..end }),
        Some((ending, end)) => Some(Statement { told: Told::Ending(ending), terms: start..end }),
        None => hint.filter(|_| !has(&sentence[at..clause.end], PIECE | BEGINS)),
    }
}

/// `Result: white`, or `Result: North`.
fn labelled(sentence: &[Term], at: usize) -> Option<Statement> {
    let value = at + 1 + sentence[at + 1..].iter().position(|term| !term.is(PUNCTUATION))?;
    let clause = clause_around(sentence, value);
    let words = &sentence[value..clause.end];
    if has(words, OUTCOME | SCORE | NO_RESULT) || has(sentence, OR) {
        return None;
    }
    // `Result: Ann - Bo` only says who played.
    let names_next = |side| {
        let (next, after) = (sentence.get(clause.end + 1), sentence.get(clause.end + 2));
        next.is_some_and(|next| next.side() == Some(side) && (next.is(NAME) || !is_some(after, COLON)))
    };
    let told = match subject_after(sentence, at, PUNCTUATION) {
        Subject::Side(side, _) if names_next(!side) => Told::Hint,
        Subject::Side(side, index) => with_tail(sentence, index + 1, &sentence[at], Ending::win(side))
            .filter(|&(_, end)| end == clause.end)
            .map_or(Told::Hint, |(ending, _)| Told::Ending(ending)),
        Subject::Stranger if words.len() <= 2 => Told::Nameless,
        _ => Told::Hint,
    };
    Some(Statement { told, terms: at..clause.end })
}

fn counts_other_things(lead: &[Term]) -> bool {
    let is_label = has(lead, COLON) || lead.iter().any(Term::is_strange);
    (has(lead, PIECE) || is_label && has(lead, UNKNOWN)) && !has(lead, RESULT | POINTS)
}

/// `Ann 1 - 0 Bo`, `Ann 0, Bo 1`, `Ann - Bo 1-0` or `1-0 for Ann`.
fn by_points(sentence: &[Term]) -> Option<Told> {
    let mut sides: Vec<(usize, Side)> =
        sentence.iter().enumerate().filter_map(|(index, term)| Some((index, term.side()?))).collect();
    sides.dedup_by_key(|side| side.1);
    let numbers: Vec<(usize, &Term)> =
        sentence.iter().enumerate().filter(|(_, term)| term.is(NUMBER | SCORE)).collect();
    let (at, first_won) = match numbers[..] {
        [(at, score)] if score.is(SCORE) && score.text.len() <= "1 – 0".len() && !is_even_score(score.text) => {
            (at, score.text.starts_with('1'))
        }
        [(at, one), (_, other)] => match (one.text, other.text) {
            // `Ann (Black, ½) v Bo (White, ½)` may give the standings.
            _ if has(sentence, ELSEWHERE)
                || is_some(sentence[..at].last(), PAUSE) && is_some(sentence.get(at + 1), CLOSE) =>
            {
                return None;
            }
            // `Warnings: Black 1, White 0`
            _ if counts_other_things(until(sentence, SIDE | NUMBER)) => {
                return None;
            }
            ("1", "0") | ("0", "1") => (at, one.text == "1"),
            (one, other) if is_half(one) && is_half(other) => return Some(Told::Ending(Ending::DRAWN)),
            _ => return None,
        },
        _ => return None,
    };
    let is_score = numbers.len() == 1;
    match sides[..] {
        _ if has(sentence, OUTCOME | TAKES | OR | QUESTION | SUPPOSED) => None,
        [(index, first), (_, _)] if index < at => {
            Some(Told::Ending(Ending::win(if first_won { first } else { !first })))
        }
        [(index, side)] if is_score && index > at && sentence[at + 1].is(BY) => Some(Told::Ending(Ending::win(side))),
        _ => (!is_score).then_some(Told::Hint),
    }
}

/// A form's `Black / White / Draw`, and any answer after it.
fn by_choices(sentence: &[Term]) -> Option<Told> {
    has(sentence, DRAW).then_some(())?;
    let words: Vec<&Term> = sentence.iter().filter(|term| !term.is(PUNCTUATION | ARTICLE) || term.is(SIDE)).collect();
    let is_list = |choices: &[&Term; 3]| {
        let offers = |meanings| choices.iter().any(|choice| choice.is(meanings));
        let is_between = |term: &&Term| (choices[0].span.end..choices[2].span.start).contains(&term.span.start);
        let strokes = sentence.iter().filter(is_between).filter(|sign| sign.text == "/").count();
        // `Black - White: draw` and `Ann, Bo, draw` tell who drew.
        let is_labelled =
            sentence.iter().any(|term| term.is(RESULT | VICTORY) && term.span.end <= choices[0].span.start);
        let is_parted = sentence.iter().filter(is_between).any(|sign| sign.is(COLON | OPEN | CLOSE));
        let offers_all = offers(BLACK) && offers(WHITE) || offers(WINS | VICTORY) && offers(LOSES | DEFEAT);
        offers(DRAW) && offers_all && (strokes == 2 || is_labelled && !is_parted)
    };
    let end = words.array_windows().position(is_list)? + 3;
    Some(match words[end..] {
        [answer] if answer.is(DRAW) => Told::Ending(Ending::DRAWN),
        [answer] if let Some(side) = answer.side().filter(|_| words[..end].iter().any(|word| word.is(SIDE))) => {
            Told::Ending(Ending::win(side))
        }
        _ => Told::Hint,
    })
}

pub(crate) fn is_half(points: &str) -> bool {
    ["½", "0.5", "0,5"].contains(&points)
}

/// `½-½`, `1/2-1/2` or `0.5-0.5`.
pub(crate) fn is_even_score(score: &str) -> bool {
    score.contains(['½', '/', '5'])
}

fn of_score(score: &str) -> Ending {
    if is_even_score(score) {
        Ending::DRAWN
    } else {
        Ending::Declared(Declared::Score { one_zero: score.starts_with('1') })
    }
}

/// `Win 3 points, draw 1` only says how games are scored.
fn is_scale(sentence: &[Term]) -> bool {
    let numbers = || sentence.iter().filter(|term| term.is(NUMBER)).count();
    has(sentence, DRAW) && has(sentence, WINS | VICTORY) && !has(sentence, SIDE | RESULT) && numbers() > 1
}

/// Points, perhaps with how the game was won: `Ann 0 - Bo 1 (resignation)`.
fn by_points_and_manner(sentence: &[Term]) -> Option<Told> {
    match sentence {
        [points @ .., open, how, close] if open.is(OPEN) && how.is(RESIGNATION | ON_TIME) && close.is(CLOSE) => {
            let Told::Ending(ending) = by_points(points)? else { return None };
            Some(Told::Ending(with_manner(ending, how)))
        }
        _ => by_points(sentence),
    }
}

fn read_sentence(sentence: &[Term]) -> Vec<Statement> {
    if is_scale(sentence) {
        return Vec::new();
    } else if let Some(told) = by_choices(sentence).or_else(|| by_points_and_manner(sentence)) {
        return vec![Statement { told, terms: 0..sentence.len() }];
    }
    let (mut statements, mut at) = (Vec::<Statement>::new(), 0);
    while let Some(term) = sentence.get(at) {
        let alone = |told| Some(Statement { told, terms: at..at + 1 });
        let is_first = statements.iter().all(|earlier| earlier.told == Told::Hint);
        let found = match term {
            _ if term.is(NAME) => None,
            _ if term.is(SCORE) => alone(Told::Ending(of_score(term.text))),
            _ if term.is(OUTCOME) => statement(sentence, at, is_first),
            _ if term.is(RESULT) => labelled(sentence, at),
            _ if term.is(HINT | ON_TIME) => alone(Told::Hint),
            _ => None,
        };
        at = found.as_ref().map_or(0, |found| found.terms.end).max(at + 1);
        statements.extend(found);
    }
    statements
}

fn is_spelt_as_in_agn(terms: &[Term]) -> bool {
    terms.iter().all(|term| term.is(PUNCTUATION | SCORE) || CANONICAL.contains(&term.text))
}

/// All that some terms say of a game's end.
pub(crate) fn statements(terms: &[Term]) -> Vec<Statement> {
    let (mut all, mut start) = (Vec::new(), 0);
    for sentence in terms.split_inclusive(|term| term.is(SENTENCE_END)) {
        for Statement { told, terms } in read_sentence(sentence) {
            all.push(Statement { told, terms: start + terms.start..start + terms.end });
        }
        start += sentence.len();
    }
    // A side or a `*` is a result by itself only where nothing else is said.
    let mut is_spare = vec![true; terms.len()];
    for statement in all.iter().filter(|statement| statement.told != Told::Hint) {
        is_spare[statement.terms.clone()].fill(false);
    }
    let spare = || terms.iter().enumerate().filter(|&(index, term)| is_spare[index] && !term.is(CLAUSE_END));
    let is_bare = |term: &Term| term.is(SIDE | NO_RESULT) && !term.is(NAME | LETTER);
    let lacks_subject = all.iter().any(|statement| statement.told == Told::Nameless);
    // `Black -` waits for a name.
    if !lacks_subject
        && terms.last().is_none_or(|last| last.text != "-")
        && spare().all(|(_, term)| is_bare(term) || term.is(RESULT))
    {
        // `timeout white` is AGN for White's win, but `Timeout White` may name who lost.
        if let Some(stop) =
            all.iter_mut().find(|statement| matches!(statement.told, Told::Ending(Ending::Stop(_, None))))
            && let Some((side, _)) = spare().rfind(|(_, term)| term.is(SIDE))
            && stop.terms.end <= side
            && !is_spelt_as_in_agn(&terms[stop.terms.start..=side])
        {
            *stop = Statement { told: Told::Nameless, terms: stop.terms.start..side + 1 };
            return all;
        }
        for (index, term) in spare().filter(|(_, term)| is_bare(term)) {
            let ending = term.side().map_or(Ending::UNKNOWN, Ending::win);
            // `Attack!` may only be a cheer.
            let told = if term.is(ACTION) && !has(terms, RESULT) { Told::Hint } else { Told::Ending(ending) };
            all.push(Statement { told, terms: index..index + 1 });
        }
        all.sort_by_key(|statement| statement.terms.start);
    } else if all.is_empty() && is_some(terms.last(), NO_RESULT) {
        all.push(Statement { told: Told::Ending(Ending::UNKNOWN), terms: terms.len() - 1..terms.len() });
    }
    if has(terms, UNSURE) {
        all.iter_mut().for_each(|statement| statement.told = Told::Hint);
    }
    all
}

/// The one result that a tag's value or a table's cell gives. A side alone is the winner.
pub(crate) fn sole_ending(terms: &[Term]) -> Option<Ending> {
    if let Subject::Side(side, _) = subject_before(terms, terms.len())
        && terms.iter().all(|term| term.side() == Some(side) || term.is(ARTICLE | PUNCTUATION))
    {
        return Some(Ending::win(side));
    }
    let mut endings = Vec::new();
    for statement in statements(terms) {
        let Told::Ending(ending) = statement.told else { return None };
        endings.push(ending);
    }
    // The fullest names both the loser and the manner.
    let fullest =
        *endings.iter().max_by_key(|ending| (ending.loser().is_some(), matches!(ending, Ending::Stop(..))))?;
    let agrees = |other: &Ending| match other {
        Ending::Stop(_, None) | Ending::Declared(Declared::Score { .. }) => fullest != Ending::DRAWN,
        _ => other.loser() == fullest.loser() && (*other == Ending::DRAWN) == (fullest == Ending::DRAWN),
    };
    let has_score = |one_zero: bool| endings.contains(&Ending::Declared(Declared::Score { one_zero }));
    (endings.iter().all(agrees) && !(has_score(true) && has_score(false))).then_some(fullest)
}

impl Ending {
    /// Reads a tag's value or a table's cell, where nothing and `?` mean unknown.
    pub fn of_field(text: &str) -> Option<Ending> {
        match text.trim() {
            "" | "?" => Some(Ending::UNKNOWN),
            // Nearly every table and program writes one of these, and the table of words takes far longer.
            "Black" | "black" => Some(Ending::win(Side::Black)),
            "White" | "white" => Some(Ending::win(Side::White)),
            "Draw" | "draw" => Some(Ending::DRAWN),
            "*" | "Ongoing" => Some(Ending::UNKNOWN),
            text if text.len() > LONGEST => None,
            text => sole_ending(&words::terms(text).collect::<Vec<_>>()),
        }
    }
}
