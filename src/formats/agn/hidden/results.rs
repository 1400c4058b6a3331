//! Prose that seems to tell how a game ended.

use crate::formats::agn::lines::Line;
use crate::formats::agn::tokens::{Lexer, Token, count_words};
use crate::formats::moves::Spelling;
use crate::record::{Doubt, Ending, sentence, tag};
use crate::text::{excerpt, fold, is_blank};
use crate::words::{self, Meaning};

/// In bytes. A longer line is not searched for slips, which is slow.
const LONGEST_MISTYPED: usize = 40;
const HOW_TO_END: &str = "write it like `White wins`, `Black resigns` or `draw`";

fn is_of_result(meaning: Meaning) -> bool {
    use Meaning::{Beats, Draw, Hint, Noun, OnTime, Verb, Won};
    matches!(meaning, Verb(_) | Noun(_) | Beats | Won(_) | Draw | OnTime | Hint | Meaning::Tag(tag::RESULT))
}

/// `resings`, `wh ite`, `White wnis` or `Partie nule`.
fn is_mistyped_result(text: &str) -> bool {
    if text.len() > LONGEST_MISTYPED {
        return false;
    }
    let is_near = |word: &str, test: fn(Meaning) -> bool| {
        let is_one_slip = |known: &str| known.len().abs_diff(word.len()) <= 1 && strsim::osa_distance(known, word) <= 1;
        word.len() >= 4 && words::all(test).any(is_one_slip)
    };
    let folded = fold(text);
    let letters = folded.replace(|c: char| !c.is_alphabetic(), "");
    let mut unknown =
        folded.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty() && words::meanings(word).is_empty());
    let is_verb = |meaning| matches!(meaning, Meaning::Verb(_) | Meaning::Noun(_) | Meaning::Draw);
    // The slip is the only word that is not known, or it has joined a side to its verb.
    let has_one_slip = match (unknown.next(), unknown.next()) {
        (Some(word), None) => {
            let is_joined =
                |side| word.strip_prefix(side).is_some_and(|verb| words::meanings(verb).iter().copied().any(is_verb));
            is_near(word, is_verb) || words::all(|meaning| matches!(meaning, Meaning::Side(_))).any(is_joined)
        }
        _ => false,
    };
    has_one_slip || is_near(&letters, |meaning| matches!(meaning, Meaning::Side(_) | Meaning::Terse))
}

/// `0.5-0.5`, `Score: 0:1`, `Black 1, White 0`: two numbers of points that make one.
fn has_points(text: &str) -> bool {
    let text = text.replace(['½'], "0.5").replace("0,5", "0.5");
    let numbers = text.split(|c: char| !c.is_ascii_digit() && c != '.').map(|number| number.trim_end_matches('.'));
    let numbers: Vec<&str> = numbers.filter(|number| !number.is_empty()).take(3).collect();
    matches!(numbers[..], ["0.5", "0.5"] | ["1", "0"] | ["0", "1"])
}

/// `drawGame 2`, where a line end was lost.
fn starts_with_result(text: &str) -> bool {
    let mut capitals = text.match_indices(char::is_uppercase).map(|(at, _)| &text[..at]);
    capitals
        .find(|before| before.ends_with(char::is_lowercase))
        .is_some_and(|before| Ending::of_field(before).is_some())
}

/// Whether text seems to tell how a game ended.
pub(in crate::formats::agn) fn tells_result(text: &str) -> bool {
    let is_score = |token| matches!(token, Token::Ending(_));
    words::each(text).flatten().any(|&meaning| is_of_result(meaning))
        || !text.contains('*') && Lexer::new(text, 0, Spelling::Tafl).tokens().any(is_score) && !names_both_sides(text)
        || has_points(text)
        || is_mistyped_result(text)
        || starts_with_result(text)
}

fn sides_named(text: &str) -> usize {
    words::each(text).flatten().filter(|meaning| matches!(meaning, Meaning::Side(_))).count()
}

fn names_both_sides(text: &str) -> bool {
    sides_named(text) > 1
}

/// Whether prose directly under so many `moves` may be the game's last line: `North wins`, `White by a mile`, `3. oops`.
pub(in crate::formats::agn) fn may_end_game(text: &str, moves: usize) -> bool {
    let (first, span) = Lexer::new(text, 0, Spelling::Tafl).next();
    let (number, rest) = text.split_at(span.end);
    let is_numbered = match first {
        Token::Number { value: 2.., .. } if number.ends_with(['.', ')']) => true,
        // `3 March` is a date, but `3- oops` is a row if 3 is the number that comes next.
        Token::Number { value: value @ 2.., .. } => {
            value as usize == moves / 2 + 1 && (number.ends_with(is_blank) || rest.starts_with('\t'))
        }
        _ => false,
    };
    is_numbered || sides_named(text) == 1 || tells_result(text)
}

/// Whether prose that [may end a game](may_end_game) could as well head the next, as `The lost game` could.
pub(in crate::formats::agn) fn may_be_title(line: &Line) -> bool {
    line.text.starts_with(char::is_alphabetic) && sides_named(line.text) == 0 && !line.has_result_label()
}

/// The error for words that tell of a result which cannot be read.
pub(in crate::formats::agn) fn unclear_result(text: &str) -> String {
    let cause = match sentence::result(text).filter(|(rest, _)| count_words(&text[..text.len() - rest.len()]) > 1) {
        Some((rest, _)) if !rest.trim().is_empty() => format!("`{}` is no part of one", excerpt(rest.trim())),
        _ => "which side won cannot be read from it".into(),
    };
    format!("`{}` seems to be a result, but {cause}: {HOW_TO_END}", excerpt(text))
}

/// For a line below a game that has no result.
pub(in crate::formats::agn) fn result_in(line: &Line, role: &str) -> Option<Doubt> {
    tells_result(line.text).then(|| {
        let message = format!(
            "`{}` is read as {role}, but may be the result of the game above: {HOW_TO_END} under the moves, or `*` for none",
            excerpt(line.text)
        );
        Doubt::new(line.span(), message).of_layout()
    })
}

/// The value of a title such as `Result: North` or `Winner = W`.
pub(in crate::formats::agn) fn labelled_result(text: &str) -> Option<&str> {
    let is_sign = |c: char| !c.is_alphanumeric();
    let (meanings, rest) = words::leading(text.trim_start_matches(is_sign))?;
    let is_label = meanings.iter().any(Meaning::is_result_label);
    let value = rest.trim_start_matches(is_sign);
    let has_sign = rest[..rest.len() - value.len()].contains([':', '=', '-', '–', '\t']);
    (is_label && has_sign && !value.is_empty()).then_some(value)
}

/// For such a title. Beside a result that is read, a player's name or the like does no harm.
pub(in crate::formats::agn) fn unread_result(line: &Line, has_other: bool) -> Option<Doubt> {
    let message =
        format!("`{}` is read as a title, and gives no result: write it like `Result: white`", excerpt(line.text));
    let value = labelled_result(line.text)?;
    let may_name_winner = !has_other && value.split_whitespace().count() <= 2;
    (may_name_winner || tells_result(value)).then(|| Doubt::new(line.span(), message))
}

pub(in crate::formats::agn) fn result_on_top(line: &Line) -> Doubt {
    let message = format!(
        "`{}` is read as a game without moves, but may be the result of the game below: put a result under its moves",
        excerpt(line.text)
    );
    Doubt::new(line.span(), message).of_layout()
}
