//! What a row's other cells say of its game. One that may change the points is read, or else is an error.

use super::heading::is_round_word;
use super::listed::{is_bye, is_proper_noun, terms_in};
use super::row::Row;
use super::score::{Score, is_full_score};
use crate::formats::csv::layout::{Column, Layout};
use crate::formats::csv::reader::ending_in_cell;
use crate::formats::sheet::Glossary;
use crate::messages::{Message, message};
use crate::record::{Declared, Ending, Flaw, Forfeit, Record, is_nobody};
use crate::text::{excerpt, fold};
use crate::words::meaning::*;
use crate::words::{self, Term, has, is_some};

/// A cell that is neither a name nor a result.
struct Remark<'a> {
    text: &'a str,
    terms: Vec<Term<'a>>,
    /// Those of the whole text.
    meanings: Meanings,
    heading: &'a str,
}

fn is_scored(record: &Record) -> bool {
    record.declared() != Declared::Unknown || record.forfeit() == Some(Forfeit::Double)
}

/// `½`, or a word for a draw and no more than how it came about.
fn is_drawn(cell: &str) -> bool {
    let terms = terms_in(cell);
    let says_no_more = terms.iter().all(|term| term.is(DRAW | HOW | BY | MANNER | ACCEPT | PUNCTUATION));
    has(&terms, DRAW) && says_no_more || Score::read(cell).is_some_and(|score| score.halves == 1)
}

/// Whether a clause of some words ends by saying that a game does not count.
pub(super) fn makes_void(terms: &[Term]) -> bool {
    terms.split(|term| term.is(CLAUSE_END)).filter_map(<[Term]>::last).any(|term| term.says(Nuance::Unplayed))
}

impl Remark<'_> {
    fn is_under(&self, wanted: Meanings) -> bool {
        has(&terms_in(self.heading), wanted)
    }

    /// Its own words, or those of the heading that it ticks.
    fn told(&self) -> &str {
        if self.meanings & YES != 0 { self.heading } else { self.text }
    }

    /// Whether it says that the `player` did not come, and not that somebody else did not.
    fn tells_of_absence(&self, player: &str) -> bool {
        let terms = terms_in(self.told());
        let is_of_other = |term: &Term| term.is(OPPONENT) || is_proper_noun(term) && !player.contains(term.text);
        has(&terms, ABSENT) && !has(&terms, NOT) && !terms.iter().any(is_of_other)
    }

    fn is_own_forfeit(&self) -> bool {
        self.meanings & FORFEIT != 0 && self.meanings & (DEFEAT | LOSES) != 0
    }

    /// Whether it may give a bye less than a win.
    fn may_lessen_bye(&self) -> bool {
        self.is_under(REMARK) && ["half", "demi", "½", "1/2", "0"].iter().any(|part| fold(self.text).contains(part))
    }

    /// Whether a row with it and with one name may be no bye. `Winner` in the place of a round makes it none.
    fn may_deny_bye(&self) -> bool {
        let is_for_round = terms_in(self.heading).iter().any(is_round_word) && self.meanings & (COMMON | VICTORY) != 0;
        let tells_of_bye = self.terms.iter().any(|term| is_bye(term) || term.is(FORFEIT));
        is_for_round || self.is_under(REMARK) && !tells_of_bye && self.text.contains(char::is_alphabetic)
    }
}

impl Row<'_, '_> {
    /// Whether a cell is a score, a player's name, or a tick under a heading such as `1-0`, `1`, `N` or `2`.
    fn may_tell_result(&self, Remark { text, heading, meanings, .. }: &Remark) -> bool {
        let is_choice = Score::read(heading).is_some() || matches!(heading.as_bytes(), [b'2' | b'N' | b'X']);
        is_full_score(text) || self.player_called(text).is_some() || is_choice && meanings & YES != 0
    }

    /// Why a remark does not go with the result that the `record` has.
    fn objection(&self, remark: &Remark, record: &Record) -> Option<Message> {
        let (meanings, cell) = (remark.meanings, excerpt(remark.text));
        // People also write `0-0` for a game that is put off.
        let is_put_off = record.forfeit() == Some(Forfeit::Double) && has(&remark.terms, UNDO | ONGOING | HINT);
        let is_void =
            is_scored(record) && (meanings & (UNDO | ONGOING) != 0 || makes_void(&remark.terms)) || is_put_off;
        let is_of_other_game = |score: Score| {
            words::meanings(remark.heading) & NEW_GAME != 0 || !score.is_lone && remark.is_under(GAME | REMATCH)
        };
        let is_under_byes = || ["bye", "exempt"].iter().any(|word| fold(remark.heading).starts_with(word));
        Some(match () {
            () if is_void && meanings & DOUBLE_FORFEIT == 0 => message!(csv_result_of_unplayed_game, cell),
            () if Score::read(remark.text).is_some_and(is_of_other_game) => message!(csv_second_game_in_row, cell),
            () if !self.table.has_results() && self.may_tell_result(remark) => {
                message!(csv_result_under_other_heading, cell)
            }
            () if remark.terms.iter().any(is_proper_noun) && is_under_byes() => message!(csv_bye_beside_game, cell),
            _ => return None,
        })
    }

    /// The result of a row without an opponent and without points, unless it is a plain bye.
    fn unplayed_ending(&self, remarks: &[Remark], nobody: usize) -> Result<Option<Ending>, Flaw> {
        let (player, names_bye) = (self.names()[1 - nobody], !self.names()[nobody].is_empty());
        // Beside the word for a bye, a forfeit is that of the opponent who was due.
        let is_absence = |remark: &Remark| remark.tells_of_absence(player) || remark.is_own_forfeit() && !names_bye;
        if has(&terms_in(player), ABSENT) || remarks.iter().any(is_absence) {
            return Ok(Some(Ending::win(self.side_of(nobody))));
        }
        match remarks.iter().find(|remark| remark.may_lessen_bye() || !names_bye && remark.may_deny_bye()) {
            Some(Remark { text, .. }) => {
                Err(Flaw::syntax(self.span_of(text), message!(csv_unclear_bye, cell = excerpt(text))))
            }
            None => Ok(None),
        }
    }

    /// Reads what the other cells say of the game: that it was forfeited, drawn or not played.
    pub fn read_remarks(&self, layout: &Layout, record: &mut Record) -> Result<(), Flaw> {
        let mut remarks = Vec::new();
        for (index, column) in layout.columns.iter().enumerate() {
            let (Column::Tag(heading) | Column::Game(heading), Some(text)) = (column, self.filled(index)) else {
                continue;
            };
            let meanings = words::meanings(text.trim_end_matches([':', ' ']));
            if !self.table.players.contains(&index) {
                remarks.push(Remark { text, terms: terms_in(text), meanings, heading });
            } else if meanings & DITTO != 0 {
                return Err(Flaw::syntax(self.span_of(text), message!(csv_ditto_for_name, cell = excerpt(text))));
            } else if meanings & (ABSENT | FORFEIT) != 0 {
                return Err(Flaw::syntax(self.span_of(text), message!(csv_absence_for_name, cell = excerpt(text))));
            }
        }
        if self.table.has_winner_first {
            // Under those headings, a draw shows only in another cell.
            let is_draw = (0..layout.columns.len())
                .filter_map(|at| self.filled(at))
                .chain(remarks.iter().map(Remark::told))
                .any(is_drawn);
            record.end_with(if is_draw { Ending::DRAWN } else { Ending::win(self.side_of(0)) }, self.whole_span());
        }
        for remark in &remarks {
            let span = self.span_of(remark.text);
            if let Some(message) = self.objection(remark, record) {
                return Err(Flaw::syntax(span, message));
            }
            let forfeit = Forfeit::told_by(remark.told());
            forfeit.into_iter().for_each(|forfeit| record.set_forfeit(forfeit));
            if forfeit.is_some() || is_scored(record) && is_some(remark.terms.last(), OUTCOME) {
                // `Ann forfeits` must agree with the score.
                let players = Glossary::of_record(record);
                let told =
                    ending_in_cell(remark.text, false, &players).filter(|_| has(&players.terms(remark.text), NAME));
                told.into_iter().for_each(|ending| record.end_with(ending, span));
            }
        }
        if let Some(nobody) = self.names().iter().position(|name| is_nobody(name)).filter(|_| !is_scored(record))
            && let Some(ending) = self.unplayed_ending(&remarks, nobody)?
        {
            record.end_with(ending, self.whole_span());
        }
        Ok(())
    }
}
