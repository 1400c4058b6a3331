//! The results that some words of a line state, or may state. `record::sentence` reads the sentences.

use super::state::{LineFrames, SPELLING, is_spelling};
use crate::formats::sheet::fact::{Fact, Form, Sequel, Stray};
use crate::formats::sheet::lexer::terms_of;
use crate::record::sentence::{self, CANONICAL, Statement, Told, is_half};
use crate::words::meaning::*;
use crate::words::{self, Term, has, span_of, until};

/// The words that a result in canonical form says again.
const OF_RESULT: Meanings = SPELLING | OUTCOME | RESULT | ON_TIME | SCORE | GAME | AGAINST;
/// Those that say more than it does.
const BEYOND_RESULT: Meanings = PIECE | MANNER | FORFEIT | BLACK_WON | WHITE_WON | ONGOING;
/// Words that tell more results than this at once are no score sheet.
const MOST_STATEMENTS: usize = 32;
/// In lines above its answer.
const FARTHEST_HEADING: usize = 6;
/// What a spreadsheet makes of `1:0`, `0:1` and `1-0`.
const SCORES_AS_DATES: [&str; 3] = ["01:00", "00:01", "2000-01-01"];

pub(crate) fn is_canonical_result(word: &str) -> bool {
    CANONICAL.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// Whether a few words hold a slip of `resigns` or its like.
pub(super) fn has_mistyped_outcome(terms: &[Term]) -> bool {
    let words = terms.iter().filter(|term| !term.is(PUNCTUATION)).count();
    let wanted = if words == 1 { OUTCOME | SIDE } else { OUTCOME };
    words <= 5 && terms.iter().any(|term| term.is(UNKNOWN) && words::resembles(term.text, wanted))
}

/// Whether a player has a tick or a letter, as in a table of results: `Ann ✓`, `Ann (W)`.
fn is_marked(terms: &[Term]) -> bool {
    match terms {
        [_, tick] => tick.is(YES) && !tick.text.starts_with(char::is_alphabetic),
        [_, open, letter, ..] => open.is(OPEN) && letter.is(LETTER) && !letter.is(SIDE),
        _ => false,
    }
}

/// How `terms` put the result that those before `end` state.
fn form(terms: &[Term], own: &[Term], end: usize) -> Form {
    let is_terse = |term: &Term| term.is(SCORE | NO_RESULT | PAUSE) || is_canonical_result(term.text);
    let has_sign = has(terms, COLON | CELL | PAUSE | DASH);
    if has(&terms[..end], RESULT) || has(&terms[..end], VICTORY | DEFEAT) && has_sign {
        Form::Labelled
    } else if terms.iter().all(is_terse) {
        Form::Terse
    } else if !has(terms, UNKNOWN | SUPPOSED) || has(own, BEATS) {
        Form::Plain
    } else {
        Form::Wordy
    }
}

impl<'a> LineFrames<'a, '_> {
    pub fn results(&mut self, terms: &[Term<'a>], is_spent: &mut [bool]) {
        if let Some(told) = self.under_heading(terms) {
            return self.add(Fact::Result { told, form: Form::Wordy }, span_of(terms));
        }
        let subject = self.subject_elsewhere(terms).map(|subject| Term { span: 0..0, ..subject.clone() });
        let shift = usize::from(subject.is_some());
        let statements = sentence::statements(&subject.into_iter().chain(terms.iter().cloned()).collect::<Vec<_>>());
        if statements.len() > MOST_STATEMENTS {
            return self.add(Fact::Stray(Stray::Slip), span_of(terms));
        } else if statements.is_empty()
            && let Some(told) = self.unread_result(terms)
        {
            self.add(Fact::Result { told, form: Form::Wordy }, span_of(terms));
        }
        for Statement { told, terms: place } in statements {
            let place = place.start.saturating_sub(shift)..place.end - shift;
            let own = &terms[place.clone()];
            if self.names_mover(own) {
                self.add(Fact::Sequel(Sequel { mover: own[0].side(), ..Sequel::default() }), span_of(own));
                is_spent[place].fill(true);
                continue;
            }
            let told = if self.states_rule(terms) { Told::Hint } else { told };
            if let Told::Ending(_) = told {
                for (index, term) in terms.iter().enumerate() {
                    let is_said = place.contains(&index) && is_spelling(term, OF_RESULT) && !term.is(BEYOND_RESULT);
                    is_spent[index] |= is_said || term.is(RESULT);
                }
            }
            if !own.first().is_some_and(|star| star.is(NO_RESULT) && self.is_glued(star)) {
                let span = span_of(if told == Told::Hint { terms } else { own });
                self.add(Fact::Result { told, form: form(terms, own, place.end) }, span);
            }
        }
    }

    /// Above the moves, `Repetition = draw` and `King in a corner: White wins` may only say how a game can end.
    fn states_rule(&self, terms: &[Term]) -> bool {
        let case = until(terms, COLON);
        let is_equated = terms.get(case.len()).is_some_and(|sign| sign.text == "=");
        let is_case = !has(case, RESULT | VICTORY | DEFEAT | RESIGNATION | SIDE | VERSUS) && case.len() < terms.len();
        !self.has_moves() && is_case && (is_equated || has(case, MANNER | KING))
    }

    /// In `Ann plays f1-f3 and resigns`, and under a speaker's name, the subject is not among the words.
    fn subject_elsewhere(&self, terms: &[Term]) -> Option<&Term<'a>> {
        let first = &terms[0];
        if self.follows_move {
            return self.latest_mover.as_ref().filter(|_| first.is(AND) && has(terms, OUTCOME));
        }
        self.speaker.as_ref().filter(|name| name.span.end <= first.span.start && name.is(NAME) && first.is(OUTCOME))
    }

    /// `f1-f3 Noir` says whose move that is. It is the result in canonical spelling, or below moves that name no side.
    fn names_mover(&self, statement: &[Term]) -> bool {
        let is_side = matches!(statement, [side] if side.is(SIDE) && !CANONICAL.contains(&side.text));
        let follows_lone_move = self.follows_move && self.latest_mover.is_none() && self.line.moves() == 1;
        is_side && follows_lone_move && !self.setting.has_nameless_turns
    }

    /// A side alone on its line answers the heading above it, which need not ask who won: `Signature`, `My side`.
    fn under_heading(&self, terms: &[Term]) -> Option<Told> {
        let is_side = |terms: &[Term]| terms.iter().all(|term| term.is(SIDE | ARTICLE | PUNCTUATION));
        (self.setting.has_moves && is_side(terms)).then_some(())?;
        let side = terms.iter().find(|term| term.is(SIDE) && !CANONICAL.contains(&term.text))?;
        let mut lines = self.setting.text[..side.span.start].rsplit('\n');
        let words = |line: &'a str| Vec::from_iter(terms_of(line.trim_start_matches('#'), self.setting.spelling));
        is_side(&words(lines.next()?)).then_some(())?;
        let has_words = |line: &&'a str| line.contains(char::is_alphanumeric) && !is_side(&words(line));
        let above = lines.take(FARTHEST_HEADING).find(has_words)?.trim();
        let heading = words(above);
        let is_of_game = has(&heading, MOVE | SQUARE | SLIP | PASS | TAG | COMMENT | SIDE | ME | SCORE | NO_RESULT);
        let asks_for_winner = has(&heading, VICTORY | WINS | RESULT);
        let may_ask_for_loser = has(&heading, DEFEAT | LOSES | RESIGNATION | RESIGNS | TIMES_OUT);
        match above {
            _ if is_of_game || asks_for_winner || CANONICAL.contains(&above) && !side.is(NAME) => None,
            // In a chat, the name is who speaks next.
            _ if side.is(NAME) && !above.contains(char::is_uppercase) => None,
            _ if may_ask_for_loser && !has(&heading, UNKNOWN) => Some(Told::Nameless),
            // A name signs the words above it.
            _ if side.is(NAME) || above.starts_with('#') || has(&heading, OUTCOME) => None,
            _ => Some(Told::Hint),
        }
    }

    /// What words that state no result may still have been meant to tell.
    fn unread_result(&self, terms: &[Term]) -> Option<Told> {
        if self.has_moves() && has_mistyped_outcome(terms) {
            let unknown: Vec<&Term> = terms.iter().filter(|term| term.is(UNKNOWN)).collect();
            let is_sure = has(terms, SIDE) && matches!(unknown[..], [word] if !word.is_capitalised());
            return Some(if is_sure { Told::Nameless } else { Told::Hint });
        }
        // Whatever is said of a player after the last move may be the result, and so may a player's points.
        let is_of_player = if self.has_moves() {
            has(terms, SIDE | ME)
                && (has(terms, UNKNOWN)
                    || terms.iter().any(|term| term.says(Nuance::Ending))
                    || !self.has_own_move && is_marked(terms)
                    || terms.last().is_some_and(|last| last.text == "0")
                    || has(terms, GAME | POINTS) && !has(terms, COMMON))
                && !has(terms, TAKES | KNOB | BEGINS | TO_MOVE | GOES_ON | ONGOING)
        } else {
            has(terms, SIDE) && terms.last().is_some_and(|last| last.text == "0" || is_half(last.text))
        };
        let may_be_score = |term: &Term| SCORES_AS_DATES.contains(&term.text) || self.has_moves() && is_half(term.text);
        (is_of_player || terms.iter().any(may_be_score)).then_some(Told::Hint)
    }
}
