//! Where what one line says goes on in a later one. That is given as a lexer at the start of that line.

use super::frames::{heads_entry, is_canonical_result};
use super::glossary::Glossary;
use super::lexer::Lexer;
use crate::text::is_blank;
use crate::words::meaning::*;
use crate::words::{Term, has, is_some};

/// A mail has broken a sentence after these terms.
pub(super) fn rest_of_sentence<'a>(lexer: &Lexer<'a>, terms: &[Term]) -> Option<Lexer<'a>> {
    const NARROWEST_PAGE: usize = 55;
    const SMALL: Meanings = TO | FROM | BY | ARTICLE | HAS | FILLER | AND | GOES | PLACES | SWAPS | AGAINST;
    let (text, last) = (lexer.text, terms.last()?);
    let is_prose = terms.iter().filter(|term| term.is(SMALL)).count() > 2 && !terms[0].is(NUMBER | DASH);
    let parts_cells = |[sign, next]: &[Term; 2]| sign.is(PAUSE) && sign.touches(next) && !next.is(NUMBER);
    let is_row = || terms.array_windows().filter(|pair| parts_cells(pair)).count() > 1;
    (is_prose && !is_row() && !last.is(SENTENCE_END | COLON | COMMENT)).then_some(())?;
    text[..last.span.end].chars().rev().take_while(|&c| c != '\n' && c != '\t').nth(NARROWEST_PAGE - 1)?;
    let mut next_line = lexer.clone();
    next_line.at += usize::from(text[next_line.at..].starts_with('\n'));
    let first = next_line.clone().next().filter(|first| !first.is(NUMBER | PUNCTUATION | TAG | COMMENT))?;
    let is_word = first.text.starts_with(char::is_lowercase) && !first.is(MOVE | SIDE | ME | YOU | OTHER | UNKNOWN);
    // A word such as `ok` needs nothing after it, so a result below it stays one.
    let is_result = is_canonical_result(first.text) && next_line.clone().nth(1).is_none();
    (last.is(if is_result { SMALL & !FILLER } else { SMALL }) || is_word).then_some(next_line)
}

/// Whether a line only asks who won, lost, began or had a side. Without a sign, `resigns` is a result, but `Winner` asks.
pub(super) fn asks_for_player(terms: &[Term]) -> bool {
    const OF_PLAYER: Meanings = VICTORY | DEFEAT | WINS | LOSES | RESIGNATION | RESIGNS | TIMES_OUT | RESULT | BEGINS;
    let (label, wanted) = match terms {
        [label @ .., sign] if sign.is(COLON | QUESTION) => (label, OF_PLAYER),
        [first, ..] if first.is_capitalised() => (terms, VICTORY | DEFEAT),
        _ => return false,
    };
    // `Who had Black?`
    let asks_for_holder = is_some(label.first(), PLAYER) && is_some(terms.last(), QUESTION) && !has(label, OF_PLAYER);
    let (wanted, barred) = if asks_for_holder { (SIDE, NAME) } else { (wanted, SIDE | NAMELIKE) };
    let is_of_label = |term: &Term| term.is(wanted | ARTICLE | BY | HAS | PLAYER | GAME | PIECE) && !term.is(barred);
    has(label, wanted) && label.iter().all(is_of_label)
}

/// Whether a line is the label of a player's field and has no sign after it, as `Your side` is.
pub(super) fn is_bare_label(text: &str, terms: &[Term]) -> bool {
    let is_of_writer = matches!(terms, [label] if label.is(WRITTEN_BY | OWN_SIDE | OPPONENT));
    is_of_writer && terms[0].is_capitalised() && text[terms[0].span.end..].starts_with('\n')
}

/// Whether a line is a player, perhaps with how the game ended. A word that is not known counts where it `may_be_name`.
fn is_player(terms: &[Term], may_be_name: bool) -> bool {
    let is_name = |term: &Term| term.is(SIDE) || may_be_name && term.is(UNKNOWN) && term.is_capitalised();
    let says_no_more =
        |term: &Term| term.is(ARTICLE | TITLE | BY | RESIGNATION | ON_TIME | PAUSE | STOP | OPEN | CLOSE);
    let terms = if is_some(terms.first(), DASH) { &terms[1..] } else { terms };
    terms.iter().find(|term| !term.is(ARTICLE | TITLE | STOP)).is_some_and(is_name)
        && terms.iter().all(|term| (is_name(term) || says_no_more(term)) && !term.is(SQUARE))
}

/// Whether a line says what became of the `subject` above it. Under a side alone, `resigns` is how the other side lost.
fn is_predicate(subject: &[Term], terms: &[Term]) -> bool {
    let is_label = is_some(subject.last(), COLON);
    let wanted = if is_label { OUTCOME } else { WINS | LOSES | RESIGNS };
    let verb = terms.iter().find(|term| !term.is(HAS) || term.is(wanted));
    verb.is_some_and(|verb| verb.is(wanted) && (is_label || !is_canonical_result(verb.text)))
        && terms[0].text.starts_with(char::is_lowercase)
        && !has(terms, SIDE | UNKNOWN | MOVE | SQUARE | COLON)
}

/// A field or a short phrase is parted between a player and what is said of that player. Read by itself, a side
/// under `Loser:` or over `lost` would be the winner.
pub(super) fn rest_of_field<'a>(
    lexer: &Lexer<'a>,
    terms: &[Term],
    glossary: &Glossary,
    has_moves: bool,
) -> Option<Lexer<'a>> {
    const MOST_TERMS: usize = 8;
    let subject = if terms.last()?.is(COLON) { &terms[..terms.len() - 1] } else { terms };
    let is_subject = has_moves && terms[0].is_capitalised() && is_player(subject, false);
    let is_open = has_moves && terms.last()?.is(COLON | QUESTION | BY | ARTICLE) && !has(terms, SIDE | MOVE | SQUARE);
    let asks = asks_for_player(terms) || !has_moves && is_bare_label(lexer.text, terms);
    (is_subject || is_open || asks).then_some(())?;
    let rest = &lexer.text[lexer.at..];
    let gap = &rest[..rest.len() - rest.trim_start_matches(|c| c == '\n' || is_blank(c)).len()];
    let below = Lexer::new(lexer.text, lexer.at + gap.len(), lexer.spelling);
    let mut next = Some(Vec::from_iter(below.clone().take(MOST_TERMS + 1))).filter(|next| next.len() <= MOST_TERMS)?;
    // A name under any other words signs them, and after a blank line an unknown word is more likely a title.
    let is_adjacent = gap.matches('\n').count() == 1;
    let heads_next_sheet = heads_entry(lexer.text, lexer.spelling, &next);
    if asks || is_subject {
        glossary.explain_all(&mut next);
    }
    let goes_on = match is_subject {
        true => is_adjacent && is_predicate(terms, &next),
        false => (asks || is_adjacent) && is_player(&next, asks && is_adjacent) && !heads_next_sheet,
    };
    goes_on.then_some(below)
}
