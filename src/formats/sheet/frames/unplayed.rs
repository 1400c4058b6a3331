//! Whether a move was played at all, or is only supposed, spoken of or taken back.

use super::names;
use super::play::VERB;
use super::state::LineFrames;
use crate::formats::sheet::fact::{Fact, Stray};
use crate::game::Move;
use crate::hept::{self, Action};
use crate::record::Ply;
use crate::words::meaning::*;
use crate::words::{self, Term, has, is_some, since, until};

/// `Ann plays`
fn has_player_and_verb(words: &[Term]) -> bool {
    words.array_windows().any(|[player, verb]| (player.is(SIDE) || names::is_capitalised_name(player)) && verb.is(VERB))
}

/// Whether some words end in `with`, so that the move is how they were done.
fn lead_to_means(words: &[Term]) -> bool {
    words.last().is_some_and(|last| last.is(HOW) && !last.is(TO | FROM))
}

/// Whether the move is the object of a word such as `prevents`, with these words between them.
fn is_object_of(word: &Term, between: &[Term]) -> bool {
    let has_noun = matches!(between, [the, noun, ..] if the.is(ARTICLE) && !noun.is(VERB | TAKES | TURN | MOVES));
    let leads_to_verb =
        has(between, TO_MOVE) || between.array_windows().any(|[of, verb]| of.is(FROM) && verb.is(VERB | PLAYS));
    // `threatens mate with` still supposes the move.
    let is_played = lead_to_means(between) || has_player_and_verb(between) || has(between, GAME);
    leads_to_verb || !has_noun && (word.is(SUPPOSED) || !is_played)
}

/// Whether the words before a move only suppose it.
fn supposes_move(lead: &[Term]) -> bool {
    let supposes = |(at, term): (usize, &Term)| match term.is(THREAT) {
        true => is_object_of(term, &lead[at + 1..]),
        false => term.is(SUPPOSED),
    };
    lead.iter().enumerate().any(supposes) || is_some(lead.last(), OFFER)
}

impl LineFrames<'_, '_> {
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
        let is_played = has_player_and_verb(lead) || lead_to_means(lead) && !has(lead, THREAT);
        let has_unread_word = !is_played && until(lead, VERB).iter().any(is_unread);
        let is_numbered = self.line.number().is_some();
        if self.follows_move {
            let row = self.line.facts.iter().rev().take_while(|(fact, _)| !matches!(fact, Fact::Number { .. }));
            let is_row_full = is_numbered && row.filter(|(fact, _)| matches!(fact, Fact::Move { .. })).nth(1).is_some();
            let is_aim = matches!(lead, [.., to, verb] if to.is(BY | TO) && !to.is(HOW | FROM) && is_unread(verb));
            return has_unread_word && (is_aim || is_row_full && self.variations == 0);
        }
        let label = if self.label & SIDE == 0 { self.label } else { 0 };
        // `Page 2:` only says where the moves go on.
        let is_labelled = |meanings| label & meanings != 0 && label & NUMBER == 0;
        let has_onlooker = || lead.iter().any(|term| term.is(STRANGER) && !words::resembles(term.text, SIDE));
        let is_aside = is_labelled(REMARK) || is_labelled(STRANGER) && has_onlooker();
        let stands_out = self.setting.has_nameless_turns && (has_unread_word || is_labelled(UNKNOWN))
            || self.setting.has_bare_moves && is_aside;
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
            // `- = pass`
            let follows_equals = || self.setting.text[..ply.span.range().start].trim_end().ends_with('=');
            let is_defined = || !self.has_moves() && !has_mover && follows_equals();
            if is_in_sentence || action == Action::Pass && (has_object || leads_somewhere || is_defined()) {
                return Some(Stray::Square);
            }
            // `Both pass`
            if action == Action::Pass && (has(lead, TWO) || has(tail, TWO)) {
                return Some(Stray::Doubtful);
            }
        }
        let has_rival = is_some(after.first(), OR) || has(lead, OR);
        let is_denied = has(lead, NOT) && !has(lead, LETTER) || lead.iter().any(|term| term.says(Nuance::Unplayed));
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
