//! The words that lead to a move: where they begin, whose they make it, and whether it was played at all.

use super::names;
use super::play::VERB;
use super::state::LineFrames;
use crate::formats::sheet::fact::{Fact, Stray};
use crate::game::Move;
use crate::hept::{self, Action};
use crate::record::Ply;
use crate::words::meaning::*;
use crate::words::{self, Term, all_meanings, has, is_some, since, until};

/// Whether the words before a move only suppose it. `prevents the escape with` has another object, and so does not.
fn supposes_move(lead: &[Term]) -> bool {
    let has_other_object = |after: &[Term]| {
        let leads_to_verb =
            has(after, TO_MOVE) || after.array_windows().any(|[of, verb]| of.is(FROM) && verb.is(VERB | PLAYS));
        matches!(after, [the, noun, ..] if the.is(ARTICLE) && !noun.is(VERB | TAKES | TURN | MOVES)) && !leads_to_verb
    };
    let supposes =
        |(at, term): (usize, &Term)| term.is(SUPPOSED) && !(term.is(THREAT) && has_other_object(&lead[at + 1..]));
    lead.iter().enumerate().any(supposes) || is_some(lead.last(), OFFER)
}

impl<'a> LineFrames<'a, '_> {
    /// Where the words begin that lead to the next move, and say nothing of the one before.
    pub fn start_of_lead(&self, words: &[Term]) -> usize {
        let starts_clause = |term: &Term| term.is(CLAUSE_END) && !term.is(OPEN | CLOSE | DASH);
        if !self.follows_move {
            // `Black, f1-f3` or `Black (Ann), f1-f3`
            let is_of_label = |term: &Term| term.is(SIDE | PUNCTUATION) || names::is_capitalised_name(term);
            let starts_with_side =
                matches!(words, [side, sign, ..] if side.is(SIDE) && sign.is(OPEN | DASH)) && !has(words, SENTENCE_END);
            let is_name = words.iter().all(is_of_label) && (starts_with_side || !has(words, UNKNOWN | TITLE));
            // `White (Ann, began): a7`
            let has_aside = matches!(words, [.., close, colon] if close.is(CLOSE) && colon.is(COLON));
            return if is_name || starts_with_side && has_aside {
                0
            } else {
                words.iter().rposition(starts_clause).map_or(0, |end| end + 1)
            };
        }
        let has_sequel = has(words, TAKES | KNOB);
        let ends_sequel = |term: &Term| {
            starts_clause(term)
                || term.is(CLOSE | DASH | SQUARE)
                || term.is(TAKES | KNOB) && !term.is(HAS)
                || term.is(PIECE | NUMBER) && has_sequel
        };
        let Some(end) = words.iter().rposition(ends_sequel) else { return 0 };
        // In `, Bo - f1-f3` and `, Bo (white) f1-f3` the sign is part of the lead.
        let follows_name = !is_some(words[..end].last(), KNOB | TAKES);
        let is_of_lead = words[end].is(DASH | CLOSE) && follows_name && !has(&words[end + 1..], SIDE | UNKNOWN);
        let earlier_end = words[..end].iter().rposition(|term| starts_clause(term) || term.is(DASH | CLOSE));
        earlier_end.filter(|_| is_of_lead).unwrap_or(end) + 1
    }

    /// The side or the name that a move is given to. `words` stand between it and the move before, and end in `lead`.
    pub fn mover(&self, words: &[Term<'a>], lead: &[Term<'a>], after: &[Term]) -> Option<Term<'a>> {
        // In `Ann has Black and Bo White: f1-f3` or `I had White: f1-f3`, the last side need not be the mover.
        let names_both = all_meanings(since(words, SENTENCE_END | CELL)) & SIDE == SIDE;
        let gives_side = has(lead, ME | YOU) && has(lead, HAS) && lead.iter().any(names::is_side_word);
        let is_pairing = !self.follows_move && (names_both || gives_side) && !has(lead, GOES | PLACES | BEGINS);
        // Someone who gives several moves is telling of both sides.
        let is_speakers = !has(after, MOVE) || lead.is_empty() && self.is_hept();
        let named = names::mover(self.setting.text, lead).filter(|_| !is_pairing);
        // `Ann had White and opened at a7`
        let earlier = since(&words[..words.len() - lead.len()], SENTENCE_END);
        let has_own_side = has(earlier, HAS) && all_meanings(earlier) & SIDE != SIDE && !has(earlier, TOSS | NOT);
        let shares_subject = is_some(earlier.last(), AND) && is_some(lead.first(), BEGINS) && has_own_side;
        let named = named.or_else(|| earlier.first().filter(|first| shares_subject && first.is(SIDE)).cloned());
        named.or_else(|| self.speaker.clone().filter(|_| is_speakers))
    }

    /// Whether the `words` before a move only take back the one before, as `sorry` or `(no,` does.
    fn is_correction(&self, words: &[Term]) -> bool {
        let (words, is_in_bracket) = (since(words, OPEN | CLOSE), self.asides > 0);
        // Outside a bracket `no` may be said of the knob, and `enfin` may end a list of tafl moves.
        let takes_back = |(at, term): (usize, &Term)| match term {
            _ if term.is(REGRET) => is_in_bracket || self.is_hept() || !term.is(FILLER),
            _ => term.is(NOT) && is_in_bracket && is_some(words.get(at + 1), PUNCTUATION),
        };
        let says_no_more = words.iter().all(|term| term.is(PUNCTUATION | REGRET | NOT));
        self.has_moves() && says_no_more && words.iter().enumerate().any(takes_back)
    }

    /// Whether the words that lead to a move are no way of playing it, in a place where this sheet's moves have none.
    /// No list could hold all the ways to speak of a move, so an unknown word is enough.
    fn is_mentioned(&self, lead: &[Term]) -> bool {
        let is_unread = |term: &Term| term.is_strange() && !term.is_adverb() || term.is(THREAT);
        let is_played = lead.array_windows().any(|[player, verb]| player.is(SIDE) && verb.is(VERB));
        let has_unread_word = !is_played && until(lead, VERB).iter().any(is_unread);
        let is_numbered = self.line.number().is_some();
        if self.follows_move {
            let row = self.line.facts.iter().rev().take_while(|(fact, _)| !matches!(fact, Fact::Number { .. }));
            let is_row_full = is_numbered && row.filter(|(fact, _)| matches!(fact, Fact::Move { .. })).count() > 1;
            let is_aim = matches!(lead, [.., to, verb] if to.is(BY | TO) && !to.is(HOW | FROM) && is_unread(verb));
            return has_unread_word && (is_aim || is_row_full && self.variations == 0);
        }
        let label = if self.label & SIDE == 0 { self.label } else { 0 };
        let has_onlooker = || lead.iter().any(|term| term.is(STRANGER) && !words::resembles(term.text, SIDE));
        let stands_out = self.setting.has_nameless_turns && (has_unread_word || label & UNKNOWN != 0)
            || self.setting.has_bare_moves && (label & REMARK != 0 || label & STRANGER != 0 && has_onlooker());
        let is_other_play = self.setting.has_moves && label & (ELSEWHERE | SUPPOSED) != 0;
        self.setting.knows_names && (stands_out && !is_numbered || is_other_play)
    }

    /// Why what looks like a move may be none. `words` stand between it and the piece before, and end in `lead`.
    pub fn doubt(&self, ply: &Ply, words: &[Term], lead: &[Term], has_mover: bool, after: &[Term]) -> Option<Stray> {
        if self.is_correction(words) {
            return Some(Stray::Doubtful);
        }
        let tail = until(after, CLAUSE_END | MOVE | COMMENT);
        let is_numbered = matches!(self.line.facts.last(), Some((Fact::Number { .. }, _)));
        let is_announced = has_mover || is_numbered;
        // A hole and a pass are also ordinary words.
        if let Move::Hept(hept::Move { action: action @ (Action::Place(_) | Action::Pass), knob: false }) = ply.mv {
            // One strange word among turns is a slip, and makes no sentence of them.
            let is_among_turns =
                self.follows_move || has(after, MOVE) || lead.is_empty() && self.setting.has_nameless_turns;
            let is_prose = |words: &[Term]| {
                let is_slip = is_among_turns && matches!(words, [word] if word.is_strange());
                has(words, UNKNOWN | COMMON | GAME | VARIANT) && !is_slip
            };
            let lead = match lead {
                [game, number, colon] if game.is(GAME) && number.is(NUMBER) && colon.is(COLON) => &[],
                _ => lead,
            };
            // `b3 nice`
            let starts_line = self.line.facts.is_empty() && words.is_empty();
            let is_remark = is_among_turns && starts_line && matches!(tail, [word] if word.is(COMMON));
            let is_in_sentence =
                !is_announced && !has(lead, PLACES) && (is_prose(lead) || is_prose(tail) && !is_remark);
            let object = tail.iter().find(|term| !term.is(ARTICLE | BY));
            let has_object =
                object.is_some_and(|next| next.is(UNKNOWN | COMMON | YOU | VARIANT) && !next.is_capitalised());
            let leads_somewhere =
                is_some(tail.first(), TO) && !has(tail, KNOB) && !tail.iter().all(|term| term.is(FILLER));
            if is_in_sentence || action == Action::Pass && (has_object || leads_somewhere) {
                return Some(Stray::Square);
            }
            // `Both pass`
            if action == Action::Pass && (has(lead, TWO) || has(tail, TWO)) {
                return Some(Stray::Doubtful);
            }
        }
        let has_rival = is_some(after.first(), OR) || has(lead, OR);
        let is_denied = has(lead, NOT) && !has(lead, LETTER);
        let is_judged = tail.iter().any(|term| term.is(SUPPOSED) && !term.is(THREAT));
        let has_strange_word =
            || [since(words, OPEN), until(after, CLOSE)].iter().any(|part| has(part, UNKNOWN | REGRET));
        let is_in_aside = self.follows_move && self.asides > 0 && !has(since(lead, OPEN), SIDE) && has_strange_word();
        // Where the moves stand bare, one in a sentence of its own is more likely talked of than played.
        let is_talk = self.setting.has_bare_moves && self.line.is_apart && !self.follows_move && has(lead, UNKNOWN);
        let is_asked = is_some(after.iter().find(|term| term.is(SENTENCE_END | MOVE)), QUESTION) && has(lead, UNKNOWN);
        let is_supposed = supposes_move(lead)
            || is_denied
            || is_asked
            || is_in_aside
            || !is_announced && (is_judged || is_talk)
            || self.is_mentioned(lead);
        // Beside a numbered row of tafl, the numbers and the pieces show that no move is missing.
        let is_row_full = || self.line.moves() > 1 || self.asides > 0 || !is_judged;
        let is_beside_row =
            || self.follows_move && is_row_full() && self.line.number().is_some() && !is_numbered && !self.is_hept();
        if is_supposed && is_beside_row() {
            Some(Stray::Mention)
        } else {
            (has_rival || is_supposed).then_some(Stray::Doubtful)
        }
    }
}
