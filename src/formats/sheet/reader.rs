//! Reads the text of one game, and reconciles its facts wherever each stood.

use std::ops::Range;

use super::body::{Body, Remarks, UnreadResult};
use super::cast::Cast;
use super::fact::{Fact, Form, TextLine};
use super::glossary::Glossary;
use super::habits::Habits;
use super::head::Head;
use super::lexer::terms_of;
use super::lines::{Heritage, Lines};
use super::plain;
use crate::Side;
use crate::formats::moves::{self, Spelling};
use crate::formats::{GameReader, Grammar};
use crate::game::{Family, Move};
use crate::hept::{self, Action};
use crate::messages::{Message, message};
use crate::record::sentence::{self, Told};
use crate::record::{self, Declared, DoubtfulText, Ending, Flaw, Limit, Ply, Record, Tag, tag};
use crate::text::{excerpt, word_length};
use crate::words::meaning::*;
use crate::words::{self, Term};

#[derive(Clone, Default)]
pub(super) struct SheetReader {
    pub heritage: Heritage,
    /// The game has so much text besides its moves that its end was not looked for.
    pub is_given_up: bool,
}

impl GameReader for SheetReader {
    fn read(&self, text: &str, grammar: Grammar, record: &mut Record) -> Result<(), Flaw> {
        if self.is_given_up {
            record.imply_rules(self.heritage.rules.iter().cloned());
            return Err(Limit::OtherText.passed_at(0..0));
        }
        let may_be_plain = self.heritage.customs.are_none();
        let plain_end = may_be_plain.then(|| plain::game(text, grammar, &self.heritage.rules, record, true)).flatten();
        if plain_end.is_none_or(|end| !text[end..].trim().is_empty()) {
            record.clear();
            self.read_in_full(text, grammar, record)?;
        }
        record.find_forfeit(text);
        Ok(())
    }
}

/// The facts that may stand anywhere in a game.
#[derive(Default)]
struct Circumstances {
    firsts: Vec<(Side, Range<usize>)>,
    /// By the toss, or by the order of the columns.
    likely_first: Option<Side>,
    /// The place of the words that leave it open, and those words.
    unclear_first: Option<(Range<usize>, String)>,
    variant: Option<Range<usize>>,
    /// The words of the last result.
    result: Option<Range<usize>>,
}

impl SheetReader {
    pub fn read_in_full(&self, text: &str, grammar: Grammar, record: &mut Record) -> Result<(), Flaw> {
        let mut lines = Lines::new(text, 0, grammar, self.heritage.clone());
        lines.glossary = self.heritage.customs.glossary(text);
        let mut survey = lines.clone();
        survey.skims = true;
        let cast = Cast::of(&mut survey, grammar);
        let spelling = survey.lexer.spelling;
        (lines.glossary, lines.lexer.spelling, lines.is_settled) = (cast.glossary.clone(), spelling, true);
        lines.moves_start = cast.play.as_ref().map_or(usize::MAX, |play| play.start);

        let (mut head, mut known) = (Head::new(cast.glossary.clone()), Circumstances::default());
        let mut habits = Habits::default();
        let mut lines = lines.inspect(|line| known.take(text, line, &cast)).peekable();
        while let Some(line) = lines.next_if(|line| cast.play.as_ref().is_none_or(|play| line.span.start < play.start))
        {
            head.take(text, &line, record)?;
            if spelling == Spelling::Hept {
                habits.take_title(text, &line);
            }
        }
        for field in head.take_tags() {
            if record.find_tag(&field.name).is_none() {
                record.tags.push(field);
            }
        }
        let mut body = Body::new(text, spelling, Remarks::Kept, record);
        (body.habits, body.first) = (habits, cast.first);
        let read = lines.try_for_each(|line| body.take(line));
        drop(lines);
        let (ending, unread) = (body.ending, body.unread_result.take());
        let record = body.finish();

        if !record.names_rules() && !record.has_rules_left_open() {
            let mut rules = survey.rules().tags;
            rules.retain(Tag::is_of_rules);
            // A variant that no title names would be lost in canonical form.
            let is_in_title = known.variant.as_ref().is_none_or(|span| head.title_around(span).is_some());
            let is_kept = is_in_title || !survey.heritage.is_from_title;
            rules.iter_mut().for_each(|tag| tag.implied = is_kept);
            record.imply_rules(rules);
        }
        if spelling == Spelling::Hept {
            part_turns(text, record);
        }
        let above_play = &text[..cast.play.as_ref().map_or(0, |play| play.start)];
        known.likely_first = known.likely_first.or_else(|| self.heritage.customs.first(&cast.glossary, above_play));
        let by_custom =
            || Some((record.line.plies.first()?.span.range(), self.heritage.customs.changing_first()?.into()));
        known.unclear_first = known.unclear_first.or_else(by_custom);
        let mut sheet = GameDraft { text, head, cast, record };
        sheet.check_surname_in_result(known.result.clone());
        sheet.settle_players();
        sheet.settle_first(known, spelling);
        sheet.settle_result(ending.map(|(form, _)| form), unread);
        sheet.check_titles(spelling);
        read
    }
}

impl Circumstances {
    fn take(&mut self, text: &str, line: &TextLine, cast: &Cast) {
        let play = cast.play.clone().unwrap_or(usize::MAX..usize::MAX);
        let (is_above, is_below) = (line.span.start <= play.start, line.span.end >= play.end && !line.is_play);
        for (fact, span) in &line.facts {
            let quoted = || Some((span.clone(), excerpt(&text[span.clone()])));
            match *fact {
                Fact::First { side, is_firm: true } if (is_above || is_below) && self.firsts.len() < 10 => {
                    self.firsts.push((side, span.clone()))
                }
                Fact::First { side, .. } if is_above => self.likely_first = self.likely_first.or(Some(side)),
                Fact::SidelessFirst(_) if is_above => self.unclear_first = quoted(),
                Fact::UnclearFirst if is_above || is_below => self.unclear_first = quoted(),
                Fact::Variant(_) if is_above => self.variant = Some(span.clone()),
                Fact::Result { told: Told::Ending(_), .. } => self.result = Some(span.clone()),
                _ => {}
            }
        }
    }
}

/// No game of Hept can start by moving a peg, so on a sheet that seems to, `b3 - a5` is two turns.
fn part_turns(text: &str, record: &mut Record) {
    let halves = |ply: &Ply| {
        let Move::Hept(hept::Move { action: Action::Move(one, other), knob }) = ply.mv else { return None };
        let own = text.get(ply.span.range())?;
        let is_dash = |word: &str| word.chars().all(|c| "-–—".contains(c));
        if !own.contains([' ', '\t']) || !own.split_whitespace().nth(1).is_some_and(is_dash) {
            return None;
        }
        let placing = |hole, knob| Move::Hept(hept::Move { action: Action::Place(hole), knob });
        let first = Ply { span: ply.span, ..Ply::new(placing(one, false)) };
        Some([first, Ply { mv: placing(other, knob), ..ply.clone() }])
    };
    if record.filled_tag(tag::POSITION).is_none() && record.line.plies.first().and_then(halves).is_some() {
        let plies = std::mem::take(&mut record.line.plies);
        record.line.plies = plies.iter().flat_map(|ply| halves(ply).map_or(vec![ply.clone()], Vec::from)).collect();
        record.numbers.clear();
        record.flaws.retain(Flaw::is_error);
    }
}

struct GameDraft<'a, 'r> {
    text: &'a str,
    head: Head,
    cast: Cast<'a>,
    record: &'r mut Record,
}

impl GameDraft<'_, '_> {
    fn quote(&self, span: &Range<usize>) -> String {
        excerpt(&self.text[span.clone()])
    }

    /// `White wins` has two readings where Jo White has Black. After a tag or a label `White`, it means the side.
    /// So does `White resigns`, which is the canonical form.
    fn check_surname_in_result(&mut self, result: Option<Range<usize>>) {
        let glossary = &self.cast.glossary;
        let is_canonical =
            |span: &Range<usize>| plain::RESULTS.iter().any(|(words, _)| self.text[span.clone()].starts_with(words));
        let Some(span) = result.filter(|span| glossary.has_surnames() && !is_canonical(span)) else { return };
        let is_unclear = |term: &Term| {
            let player = term.side().and_then(|side| self.cast.players[side as usize].as_ref());
            let starts_so = |at: usize| self.text[at..at + word_length(&self.text[at..])] == *term.text;
            let is_label = player.is_some_and(|own| own.is_firm && (own.span.is_empty() || starts_so(own.span.start)));
            term.is_capitalised() && !term.is(NAME) && glossary.is_opponents_surname(term.text) && !is_label
        };
        if let Some(word) = glossary.terms(&self.text[span.clone()]).into_iter().find(is_unclear) {
            self.record.add_flaw(Flaw::syntax(span, message!(sheet_side_or_surname, word = excerpt(word.text))));
        }
    }

    /// A tag beats any other text.
    fn settle_players(&mut self) {
        for side in Side::BOTH {
            let (name, player) = (side.to_string(), &self.cast.players[side as usize]);
            let Some(player) = player.as_ref().filter(|_| self.record.filled_tag(&name).is_none()) else { continue };
            let span = if player.is_firm { player.span.clone() } else { player.span.start..player.span.start };
            self.record.tags.retain(|tag| !tag.is(&name));
            self.record.tags.push(self.head.field(self.text, &name, &player.text, &span));
            if let Some((_, rival)) = self.cast.dispute.as_ref().filter(|dispute| dispute.0 == side) {
                let message =
                    message!(sheet_two_names, side, one = excerpt(&player.text), other = excerpt(&rival.text));
                self.record.add_flaw(Flaw::syntax(rival.span.clone(), message));
            }
        }
    }

    fn settle_first(&mut self, known: Circumstances, spelling: Spelling) {
        Glossary::name_first_side(self.record);
        if self.record.tags_say_who_starts() {
            return;
        } else if let Some((side, span)) = known.firsts.first() {
            if let Some((_, other)) = known.firsts.iter().find(|other| other.0 != *side) {
                let message = message!(sheet_two_firsts, one = self.quote(span), other = self.quote(other));
                self.record.add_flaw(Flaw::syntax(other.clone(), message));
            }
            return self.record.tags.push(self.head.field(self.text, tag::FIRST, side.word(), span));
        }
        // A turn of Hept does not show whose it is.
        let starts_second = self.record.numbers.first().is_some_and(|number| number.continued && number.value == 1);
        let usual = known.likely_first.unwrap_or(Side::Black);
        let first = self.record.first_named_mover().unwrap_or(if starts_second { !usual } else { usual });
        let is_shown = known.likely_first.or(self.record.first_named_mover()).is_some();
        if spelling == Spelling::Hept && (first == Side::White || usual == Side::White) {
            self.record.set_tag(tag::FIRST, first.word());
        } else if let Some((span, text)) = known.unclear_first.filter(|_| spelling == Spelling::Hept && !is_shown) {
            self.record.add_flaw(Flaw::syntax(span, message!(sheet_nameless_first, text)));
        }
    }

    /// Makes results of the tags that name a winner, and gives the text of any that does not show the side.
    fn read_result_tags(&mut self) -> Option<Range<usize>> {
        let mut unread = None;
        for index in 0..self.record.tags.len() {
            let tag = &self.record.tags[index];
            let is_result = words::tag_named(&tag.name) == Some(tag::RESULT);
            let names_winner = words::meanings(&tag.name) & (VICTORY | RESULT) == VICTORY;
            let is_canonical = tag.is(tag::RESULT) && Ending::of_field(&tag.value).is_some();
            if is_canonical || !tag.is_filled() || !(is_result || names_winner) {
                continue;
            }
            let (span, has_result) = (tag.span, self.record.filled_tag(tag::RESULT).is_some());
            let is_stated = |declared| {
                self.record.declared() == declared || self.record.results.first().is_some_and(|own| own.0 == declared)
            };
            match sentence::sole_ending(&self.cast.glossary.terms(&tag.value)) {
                Some(ending) if tag.is(tag::RESULT) => self.record.tags[index].value = ending.to_string(),
                Some(_) if is_result && has_result => {}
                Some(Ending::Declared(declared)) if is_stated(declared) => {}
                Some(ending) => {
                    self.record.results.retain(|stated| stated.0 != Declared::Unknown);
                    self.record.end_with(ending, span);
                }
                None if !tag.is(tag::RESULT) => unread = Some(span.range()),
                None => {}
            }
        }
        unread
    }

    /// `last_words` is the form of the result below the moves, and `unread` any words there that may be one.
    fn settle_result(&mut self, last_words: Option<Form>, unread: Option<UnreadResult>) {
        let mut unread = unread.or(self.read_result_tags().map(UnreadResult::possible));
        let mut is_labelled = self.record.filled_tag(tag::RESULT).is_some();
        for (told, form, span) in std::mem::take(&mut self.head.results) {
            let has_tag = self.record.filled_tag(tag::RESULT).is_some();
            // Beside a canonical result a sentence in the title is only that, as in `White escapes`.
            let is_title = form != Form::Labelled && (is_labelled || last_words == Some(Form::Terse));
            is_labelled |= form == Form::Labelled && matches!(told, Told::Ending(ending) if ending != Ending::UNKNOWN);
            // `Result: 2 games to 1` is that of a match.
            let is_of_match = || {
                words::terms(&self.text[span.clone()]).any(|term| term.is(NUMBER) && !["0", "1"].contains(&term.text))
            };
            match told {
                _ if is_title || told == Told::Ending(Ending::UNKNOWN) => {}
                Told::Ending(Ending::Stop(_, None)) if form != Form::Labelled => {}
                Told::Ending(ending) if has_tag => self.record.end_with(ending, span.into()),
                Told::Ending(ending) => {
                    self.record.tags.push(self.head.field(self.text, tag::RESULT, &ending.to_string(), &span))
                }
                Told::Hint if form == Form::Labelled && is_of_match() => {}
                Told::Nameless | Told::Hint => unread = unread.or(Some(UnreadResult::possible(span))),
            }
        }
        let record = &mut *self.record;
        // A stop without a side is that of the side to move, unless a winner was meant to be named.
        let means_winner = unread.as_ref().is_some_and(|unread| unread.is_sure);
        let has_stop = record.stop.is_some_and(|stop| stop.loser.is_some() || !means_winner);
        let has_words = record.results.iter().any(|stated| !matches!(stated.0, Declared::Score { .. }));
        if has_stop || has_words || record.filled_tag(tag::RESULT).is_some() || !record.damage.endings.is_empty() {
            return self.check_other_games();
        }
        let Some(UnreadResult { span, is_sure }) = unread else { return self.read_last_mark() };
        if record.results.is_empty() {
            let message = message!(sheet_nameless_result, text = excerpt(&self.text[span.clone()]));
            if is_sure {
                record.add_flaw(Flaw::syntax(span, message))
            } else {
                record.add_doubt(DoubtfulText { is_of_result: true, ..DoubtfulText::new(span, message).of_layout() })
            }
        }
    }

    /// In a list of results, a line that gives no sides is read as a title of its neighbour.
    fn check_other_games(&mut self) {
        if self.cast.play.as_ref().is_some_and(|play| !play.is_empty()) {
            return;
        }
        let tells_of_others = |title: &&Range<usize>| {
            let terms = self.cast.glossary.terms(&self.text[(*title).clone()]);
            let strangers = terms.iter().filter(|term| term.is(STRANGER)).count();
            strangers > 1 && words::has(&terms, BEATS | DRAW | SCORE) && !words::has(&terms, NAME)
        };
        if let Some(title) = self.head.titles.iter().find(tells_of_others) {
            let message = message!(sheet_game_without_sides, text = self.quote(title));
            self.record.add_doubt(DoubtfulText::new(title.clone(), message).of_layout());
        }
    }

    /// Published games end in `++` where the king is captured, and in `--` where he escapes.
    fn read_last_mark(&mut self) {
        let plies = &self.record.line.plies;
        let Some((last, first)) = plies.last().zip(self.cast.first) else { return };
        let mover = !first.shifted_by(plies.len());
        let winning_mark = if mover == Side::Black { "++" } else { "--" };
        if last.notes().marks.last().is_some_and(|mark| mark == winning_mark) && !self.record.is_cut_short() {
            self.record.end_with(Ending::win(mover), last.span);
        }
    }

    /// A title must have a game below it, and must not be the game's first move.
    fn check_titles(&mut self, spelling: Spelling) {
        let is_numbered = self.head.has_tags || self.record.numbers.first().is_some_and(|number| number.place == 0);
        let has_no_game = self.cast.play.is_none() && self.record.tags.iter().all(|tag| tag.implied);
        let has_no_moves = self.cast.play.as_ref().is_none_or(Range::is_empty);
        let may_hold_move = !is_numbered || has_no_moves && self.head.strays.len() > 1;
        if let Some(title) = self.head.last_title().filter(|_| has_no_game) {
            let message = message!(sheet_title_without_game, text = self.quote(title));
            self.record.add_flaw(Flaw::syntax(title.clone(), message));
        } else if let Some(stray) = self.head.strays.first().filter(|_| may_hold_move) {
            let squares = terms_of(&self.text[stray.clone()], Spelling::Tafl).filter(|term| term.is(SQUARE)).count();
            let message = message!(sheet_move_in_title, text = self.quote(stray));
            let ends_title = self.head.title_around(stray).is_some_and(|title| title.end == stray.end);
            if self.record.line.plies.is_empty() || spelling == Spelling::Hept && (squares > 0 || ends_title) {
                self.record.add_flaw(Flaw::syntax(stray.clone(), message));
            } else if squares + self.head.strays.len() > 2 {
                self.record.add_doubt(DoubtfulText::new(stray.clone(), message).of_layout());
            }
        }
    }
}

/// Reads the moves, comments, variations and ending in a part of a game's text, such as a table's cell.
pub(crate) fn read_moves(
    text: &str,
    part: Range<usize>,
    spelling: Spelling,
    remarks: Remarks,
    record: &mut Record,
) -> Result<(), Flaw> {
    let text = &text[..part.end];
    if plain::moves(text, part.start, spelling, record) {
        return Ok(());
    }
    let mut lines = Lines::new(text, part.start, Grammar::default(), Heritage::default());
    lines.glossary = Glossary::of_record(record);
    (lines.lexer.spelling, lines.is_settled, lines.moves_start) = (spelling, true, 0);
    let mut body = Body::new(text, spelling, remarks, record);
    let read = lines.try_for_each(|line| body.take(line));
    let awaits_result = remarks == Remarks::Kept && body.ending.is_none();
    if let Some(UnreadResult { span, is_sure: true }) = body.unread_result.take().filter(|_| awaits_result) {
        body.error(span.clone().into(), moves::complaint(&text[span], spelling));
    }
    body.finish();
    read
}

/// Reads a text that is one tafl move and nothing else.
#[inline]
pub(crate) fn read_one_move(text: &str) -> Option<Ply> {
    plain::lone_move(text).or_else(|| moves::whole(text, Spelling::Tafl))
}

/// Reads moves in any spelling, as a player types them, with no result.
pub(crate) fn typed_line(text: &str, family: Family) -> Result<record::Line, Message> {
    let mut record = Record::default();
    read_moves(text, 0..text.len(), family.into(), Remarks::Refused, &mut record).map_err(|flaw| flaw.message)?;
    if let Some(flaw) = record.flaws.iter().find(|flaw| flaw.is_error()) {
        return Err(flaw.message.clone());
    } else if record.stop.is_some() || !record.results.is_empty() {
        return Err(message!(sheet_result_among_typed_moves, text = excerpt(text)));
    }
    Ok(record.line)
}
