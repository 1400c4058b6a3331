//! Builds a record's lines from the facts among and below its moves.
//!
//! Reading goes on after an error, so that one run shows every slip. The replay must stop at the first, so what
//! follows that is set aside in the record's `damage`.

use std::ops::Range;

use super::fact::{Fact, Form, Sequel, Stray, TextLine};
use super::habits::Habits;
use super::headings::Headings;
use super::numbering::Numbering;
use crate::Side;
use crate::formats::moves::{self, Spelling};
use crate::game::Move;
use crate::messages::{Message, message};
use crate::record::sentence::Told;
use crate::record::{
    Declared, DoubtfulText, Ending, Flaw, Limit, Line, MoveNumber, Ply, Record, Slip, Span, limit, side_named,
};
use crate::text::excerpt;

/// What becomes of words among the moves that no frame takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Remarks {
    Kept,
    /// A program wrote the text, or it is a command.
    Refused,
}

/// A line that waits while a variation of it is read.
struct Parent {
    line: Line,
    /// The `(` that left it.
    bracket: Span,
    errors_before: usize,
}

/// Words that may tell the result, but not which side won.
pub(super) struct UnreadResult {
    pub span: Range<usize>,
    /// They surely tell it.
    pub is_sure: bool,
}

impl UnreadResult {
    pub fn possible(span: Range<usize>) -> UnreadResult {
        UnreadResult { span, is_sure: false }
    }
}

pub(super) struct Body<'a, 'r> {
    text: &'a str,
    spelling: Spelling,
    remarks: Remarks,
    pub record: &'r mut Record,
    /// The line being read.
    line: Line,
    parents: Vec<Parent>,
    numbering: Numbering,
    headings: Headings,
    pub habits: Habits<'a>,
    /// A move number that still waits for its move.
    number: Option<Span>,
    /// What may stand for a turn, since the latest move.
    gap: Option<Span>,
    /// The side that began, as far as the text shows it.
    pub first: Option<Side>,
    /// The latest result of the main line.
    pub ending: Option<(Form, Span)>,
    /// Since the latest move.
    pub unread_result: Option<UnreadResult>,
    /// How many moves each side has in a run of lines, while each line or cell names the side of its first.
    rows_by_side: Option<Vec<(Side, usize)>>,
    /// How many moves of the main line stand before the first error.
    stop: Option<usize>,
    errors: usize,
    plies: usize,
    notes: usize,
}

pub(super) fn in_comment(text: &str, span: &Range<usize>) -> DoubtfulText {
    let comment = &text[span.clone()];
    if comment.starts_with('{') && comment[1..].contains('{') {
        let message = message!(sheet_brace_in_comment);
        return DoubtfulText::new(span.start..span.start + 1, message);
    }
    let quoted = excerpt(comment.trim_start_matches([';', '#']).trim());
    let message = message!(sheet_game_in_comment, text = quoted);
    let doubt = DoubtfulText::new(span.clone(), message);
    if comment.starts_with('{') { doubt } else { doubt.of_layout() }
}

/// The place of a line's first result in which every word is known.
fn plain_result(line: &TextLine) -> Option<Range<usize>> {
    let is_plain = |fact: &Fact| matches!(fact, Fact::Result { told: Told::Ending(_), form } if *form != Form::Wordy);
    line.facts.iter().find(|(fact, _)| is_plain(fact)).map(|(_, span)| span.clone())
}

impl<'a, 'r> Body<'a, 'r> {
    pub fn new(text: &'a str, spelling: Spelling, remarks: Remarks, record: &'r mut Record) -> Body<'a, 'r> {
        Body {
            text,
            spelling,
            remarks,
            line: std::mem::take(&mut record.line),
            stop: record.is_cut_short().then_some(0),
            record,
            parents: Vec::new(),
            numbering: Numbering::default(),
            headings: Headings::default(),
            habits: Habits::default(),
            number: None,
            gap: None,
            first: None,
            ending: None,
            unread_result: None,
            rows_by_side: Some(Vec::new()),
            errors: 0,
            plies: 0,
            notes: 0,
        }
    }

    fn quote(&self, span: Span) -> String {
        excerpt(&self.text[span.range()])
    }

    fn count_rows_by_side(&mut self, line: &TextLine) {
        let Some(rows) = &mut self.rows_by_side else { return };
        let (mut side, is_numbered) = (None, line.number().is_some());
        for (fact, _) in &line.facts {
            let Fact::Move { ply, .. } = fact else { continue };
            // A sentence that names a second side goes on with the game.
            let may_start_row = !is_numbered && (side.is_none() || line.is_row);
            side = ply.notes().mover.map_or(side, |own| may_start_row.then_some(own));
            let Some(side) = side else { return self.rows_by_side = None };
            let earlier = rows.pop_if(|row| row.0 == side).map_or(0, |row| row.1);
            rows.push((side, earlier + 1));
        }
    }

    /// Fails only past a limit.
    pub fn take(&mut self, line: TextLine<'a>) -> Result<(), Flaw> {
        let is_blank_row = matches!(line.facts[..], [(Fact::Number { .. }, _)]);
        self.count_rows_by_side(&line);
        if self.spelling == Spelling::Hept {
            self.habits.take(self.text, &line);
            if let Some(doubt) = self.headings.take(self.text, &line) {
                self.record.add_doubt(doubt);
            }
        }
        let is_of_head = |fact: &Fact| matches!(fact, Fact::NewGame | Fact::First { .. } | Fact::Player { .. });
        let is_heading = !line.facts.is_empty() && line.facts.iter().all(|(fact, _)| is_of_head(fact));
        // A form has more numbered rows than the game has moves.
        if is_blank_row && self.number.is_some() {
            return Ok(());
        } else if is_heading {
            return self.comment(&self.text[line.span.clone()], line.span.into());
        }
        let is_only_words =
            !line.is_play && line.result_form().is_none() && !line.has(|fact| matches!(fact, Fact::Stray(_)));
        let is_numbered_words = is_only_words && line.number().is_some();
        // In `Ann won (resignation)` it is she who won, and not whoever moved last.
        let has_bare_stop =
            line.has(|fact| matches!(fact, Fact::Result { told: Told::Ending(Ending::Stop(_, None)), .. }));
        let may_be_aside = line.is_apart && !has_bare_stop;
        let result = if self.remarks == Remarks::Refused { plain_result(&line) } else { None };
        for (fact, span) in line.facts {
            match fact {
                // `Draw agreed` says more than its result, but is no stray text.
                Fact::Remark(words) if result.as_ref() == Some(&span) => self.comment(words, span.into())?,
                Fact::Remark(_) if is_numbered_words => self.stray(Stray::Slip, span.into()),
                fact => self.fact(fact, span.into(), may_be_aside)?,
            }
        }
        Ok(())
    }

    fn fact(&mut self, fact: Fact, span: Span, may_be_aside: bool) -> Result<(), Flaw> {
        if let (Fact::Move { .. } | Fact::Open, Some((form, ending))) = (&fact, self.ending) {
            // A report may give the result first, and a game that was adjourned may go on with its next number.
            let is_adjourned = form != Form::Terse && self.record.results.last() == Some(&(Declared::Unknown, ending));
            if is_adjourned && self.number.is_some() {
                self.record.results.pop();
            } else if self.plies > 0 || form == Form::Terse {
                self.error(span, message!(syntax_after_the_end, word = self.quote(span), ending = self.quote(ending)));
            }
            self.ending = None;
        }
        match fact {
            Fact::Move { ply, label } => {
                let is_placed = || self.number.is_some() || label.is_some() || ply.notes().mover.is_some();
                if let Some(gap) = self.gap.take().filter(|_| !is_placed()) {
                    self.stray(Stray::Doubtful, gap);
                }
                self.add_ply(ply)?
            }
            Fact::Gap => self.gap = Some(span),
            Fact::Sequel(Sequel { turns_knob: true, mover: Some(side), .. }) if self.latest_mover() != side => {
                self.stray(Stray::Knob, span)
            }
            // Words on the knob below the result are about the sheet, or about some earlier turn.
            Fact::Sequel(Sequel { turns_knob: true, .. }) if self.has_ended_above(span) => {
                self.stray(Stray::Knob, span)
            }
            Fact::Number { value, continued } => self.move_number(value, continued, span),
            Fact::Sequel(sequel) => self.sequel(sequel, span)?,
            Fact::Mark if !self.line.plies.is_empty() => {
                let mark = self.text[span.range()].into();
                self.line.last_notes().marks.push(mark);
                self.count_note(span)?;
            }
            Fact::Open => self.open(span)?,
            Fact::Close => self.close(span),
            Fact::Remark(_) if self.remarks == Remarks::Refused => self.stray(Stray::Slip, span),
            Fact::Comment(text) | Fact::Remark(text) => self.comment(text, span)?,
            Fact::Result { told: Told::Ending(ending), form } => self.end(ending, form, span)?,
            Fact::Result { told, .. } if self.unread_result.as_ref().is_none_or(|earlier| !earlier.is_sure) => {
                let is_sure = told == Told::Nameless && !may_be_aside;
                self.unread_result = Some(UnreadResult { span: span.range(), is_sure });
            }
            Fact::Stray(stray) => self.stray(stray, span),
            Fact::Tag { .. } => self.error(span, message!(sheet_misplaced_tag)),
            _ => {}
        }
        Ok(())
    }

    fn has_ended_above(&self, span: Span) -> bool {
        let between = self.ending.and_then(|(_, ending)| self.text.get(ending.range().end..span.range().start));
        between.is_some_and(|between| between.contains('\n'))
    }

    /// The side that the latest turn of Hept is given to, or else the one whose turn it was.
    fn latest_mover(&self) -> Side {
        let (plies, first) = (&self.line.plies, self.first.unwrap_or(Side::Black));
        plies.last().and_then(|ply| ply.notes().mover).unwrap_or(!first.shifted_by(plies.len()))
    }

    fn add_ply(&mut self, ply: Ply) -> Result<(), Flaw> {
        (self.plies, self.number, self.unread_result) = (self.plies + 1, None, None);
        self.push_ply(ply)
    }

    fn push_ply(&mut self, ply: Ply) -> Result<(), Flaw> {
        Limit::Moves.check(self.plies, ply.span)?;
        Limit::Claims.check(ply.claims.len(), ply.span)?;
        self.line.plies.push(ply);
        Ok(())
    }

    fn sequel(&mut self, sequel: Sequel, span: Span) -> Result<(), Flaw> {
        let is_after_slip = self.record.damage.slips.last().is_some_and(|slip| slip.place == self.line.plies.len());
        let Some(mut ply) = self.line.plies.pop_if(|_| !is_after_slip) else { return Ok(()) };
        if let Some(targets) = sequel.captures {
            targets.into_iter().for_each(|target| ply.claim(target));
            (ply.claims_some, ply.claimed_count) = (ply.claims.is_empty(), sequel.count.or(ply.claimed_count));
        }
        if let (Move::Hept(turn), true) = (&mut ply.mv, sequel.turns_knob) {
            turn.knob = true;
        }
        if let Some(side) = sequel.mover {
            ply.notes_mut().mover = Some(side);
        }
        // A mending replaces all that the move is made of, as far as that is on its line.
        let is_part_of_move = sequel.mover.is_none() || sequel.turns_knob;
        if is_part_of_move
            && let Some(between) = self.text.get(ply.span.range().end..span.range().end)
            && !between.contains(['\n', '{', '}'])
        {
            let bracket = usize::from(between.contains('(') && self.text[span.range().end..].starts_with(')'));
            ply.span = (ply.span.range().start..span.range().end + bracket).into();
        }
        self.push_ply(ply)
    }

    fn stray(&mut self, stray: Stray, span: Span) {
        let (text, quoted) = (&self.text[span.range()], self.quote(span));
        // Where no move has been read, a square was more likely meant as part of one.
        let is_in_remark = stray == Stray::Mention && self.plies > 0 || stray == Stray::Square && self.ending.is_some();
        match stray {
            Stray::InComment => self.record.add_doubt(in_comment(self.text, &span.range())),
            _ if is_in_remark => {
                let message = message!(sheet_square_in_remark, text = quoted);
                self.record.add_doubt(DoubtfulText::new(span, message).of_layout());
            }
            Stray::Unclosed if text.starts_with('{') => {
                self.error((span.range().start..span.range().start + 1).into(), message!(sheet_unclosed_comment))
            }
            Stray::Unclosed => self.error(span, message!(sheet_broken_tag, text = quoted)),
            Stray::Doubtful => {
                self.number = None;
                self.error(span, message!(sheet_doubtful_move, text = quoted));
            }
            Stray::Knob => self.error(span, message!(sheet_doubtful_knob, text = quoted)),
            Stray::Slip | Stray::Square | Stray::Mention => {
                self.number = None;
                if self.parents.is_empty() && self.errors < limit::FINDINGS {
                    self.record.damage.slips.push(Slip { span, place: self.line.plies.len() });
                }
                self.error(span, moves::complaint(text, self.spelling));
            }
        }
    }

    #[cold]
    pub fn error(&mut self, span: Span, message: Message) {
        self.stop = self.stop.or(Some(self.parents.first().map_or(&self.line, |parent| &parent.line).plies.len()));
        self.errors += 1;
        self.record.add_flaw(Flaw::syntax(span, message));
    }

    fn count_note(&mut self, span: Span) -> Result<(), Flaw> {
        self.notes += 1;
        Limit::Notes.check(self.notes, span)
    }

    fn comment(&mut self, comment: &str, span: Span) -> Result<(), Flaw> {
        self.line.last_notes().add_comment(comment.trim());
        self.count_note(span)
    }

    fn no_number_waits(&mut self) {
        if let Some(span) = self.number.take() {
            self.error(span, message!(sheet_number_without_move));
        }
    }

    fn move_number(&mut self, value: u32, continued: bool, span: Span) {
        self.no_number_waits();
        self.number = Some(span);
        if self.parents.is_empty() && value == 1 && !continued && self.line.plies.len() > 2 {
            self.error(span, message!(sheet_numbers_restart));
        } else if self.parents.is_empty() {
            let number = MoveNumber { value, continued, span, place: self.line.plies.len(), expected: None };
            self.numbering.take(number, self.record);
        }
    }

    fn end(&mut self, ending: Ending, form: Form, span: Span) -> Result<(), Flaw> {
        if !self.parents.is_empty() {
            // A variation has no result of its own.
            self.number = None;
            return self.comment(&self.text[span.range()], span);
        }
        if let Ending::Stop(_, None) = ending {
            if let Some((_, last)) = self.ending.filter(|(_, last)| side_named(&self.text[last.range()]).is_some()) {
                let (side, verb) = (self.quote(last), self.quote(span));
                self.error(span, message!(sheet_side_apart_from_verb, side, verb));
            } else if self.number.is_some() && self.numbering.skips_column(self.record) {
                let message = message!(sheet_stop_in_second_column, text = self.quote(span));
                self.record.add_doubt(DoubtfulText::new(span, message).of_layout());
            }
        }
        (self.ending, self.number) = (Some((form, span)), None);
        let is_known = self.record.results.iter().any(|stated| Ending::Declared(stated.0) == ending);
        match self.stop {
            None if is_known && form != Form::Terse => {}
            None => self.record.end_with(ending, span),
            Some(_) => self.record.damage.endings.push((ending, span)),
        }
        self.count_note(span)
    }

    fn open(&mut self, bracket: Span) -> Result<(), Flaw> {
        self.no_number_waits();
        Limit::Variations.check(self.parents.len() + 1, bracket)?;
        let errors_before = self.errors;
        if self.line.plies.is_empty() {
            self.error(bracket, message!(sheet_variation_without_move_before));
        }
        self.parents.push(Parent { line: std::mem::take(&mut self.line), bracket, errors_before });
        Ok(())
    }

    fn close(&mut self, bracket: Span) {
        self.no_number_waits();
        let Some(parent) = self.parents.pop() else {
            return self.error(bracket, message!(sheet_bracket_closes_nothing));
        };
        let variation = std::mem::replace(&mut self.line, parent.line);
        match (self.errors == parent.errors_before, variation.plies.is_empty()) {
            (true, false) => self.line.last_notes().variations.push(variation),
            (true, true) => self.error(bracket, message!(sheet_empty_variation)),
            (false, _) => {}
        }
    }

    /// Puts in order the moves of a sheet that has a row or a list for each side.
    fn interleave(&mut self) {
        let Some(&[(_, first), (_, second)]) = self.rows_by_side.as_deref() else { return };
        let can_alternate = first >= 2 && first.abs_diff(second) <= 1;
        let is_whole = self.errors == 0 && self.line.plies.len() == first + second;
        if !(can_alternate && is_whole) {
            return;
        }
        let mut rows = [self.line.plies.split_off(first), std::mem::take(&mut self.line.plies)].map(Vec::into_iter);
        for turn in 0..first + second {
            self.line.plies.extend(rows[(turn + usize::from(first >= second)) % 2].next());
        }
    }

    /// Gives the record its main line.
    pub fn finish(mut self) -> &'r mut Record {
        // A form ends in a numbered row that is blank, but a gap before that number may be a lost row.
        let is_blank_row = |number: Span| {
            let starts_line = self.text[..number.range().start].trim_end_matches([' ', '\t', '|', '"']).ends_with('\n');
            starts_line && self.record.flaws.iter().all(|flaw| flaw.span != number)
        };
        if self.number.is_some_and(is_blank_row) && self.plies > 0 {
            self.record.numbers.pop();
        } else {
            self.no_number_waits();
        }
        if let Some(parent) = self.parents.last() {
            self.error(parent.bracket, message!(sheet_unclosed_variation));
        }
        self.interleave();
        self.record.line = self.parents.into_iter().next().map_or(self.line, |parent| parent.line);
        if self.spelling == Spelling::Hept && self.stop.is_none() {
            self.numbering.check_rows(self.record, self.first == Some(Side::White));
        }
        if let Some(doubt) = self.habits.doubt(self.text, &self.record.line.plies) {
            self.record.add_doubt(doubt);
        }
        self.numbering.finish(self.record);
        if let Some(stop) = self.stop {
            self.record.damage.plies = self.record.line.plies.split_off(stop);
        }
        self.record
    }
}
