//! Step three: where a game ends.
//!
//! A new game starts at a tag or a field after moves, after a result, or at move number 1 again after
//! move 2 or later. The titles above it go with it.

use super::head::Head;
use super::lines::{Kind, Line};
use super::tokens::{Lexer, Token};
use super::{hidden, plain};
use crate::record::{Declared, Ending, limit, tag};

pub(super) struct End {
    pub at: usize,
    /// How far the text was looked at.
    pub seen: usize,
    /// The game has too much text that is no part of it, and only its start lies before `at`.
    pub is_given_up: bool,
    /// Its result may stand among the titles of the next game.
    pub may_lack_result: bool,
    /// It is only a result in words, above the moves of the next game.
    pub may_be_heading: bool,
}

/// The end of the game that has this head.
pub(super) fn end<'a>(head: &Head<'a>, lexer: Lexer<'a>) -> End {
    let mut scan = Scan {
        lexer,
        has_head: !head.is_empty,
        moves: 0,
        is_past_move_two: false,
        depth: 0,
        ended: None,
        next_head: None,
        strays: head.lines_kept,
        seen: head.body.end(),
    };
    let at = head.early_end.unwrap_or_else(|| scan.run(head.body_as(lexer)));
    let may_be_heading = match head.body.kind {
        Kind::Result { first, text, .. } if head.is_empty && text.contains(' ') => {
            let below = Line::next(Lexer::new(lexer.text, head.body.end(), lexer.spelling));
            // Canonical form writes a game that is only a resignation so, with a blank line below it.
            below.kind == Kind::Moves && !(below.is_apart && matches!(first, Ending::Stop(..)))
        }
        _ => false,
    };
    End {
        at,
        seen: scan.seen.max(scan.lexer.at),
        is_given_up: scan.strays > limit::NOTES,
        may_lack_result: scan.ended.is_none() && scan.next_head.is_some_and(|head| head.may_be_result),
        may_be_heading,
    }
}

/// The results at the end of a game so far.
#[derive(Clone, Copy)]
struct Ended {
    first: Ending,
    last: Ending,
    /// No move stands on the line of the first.
    stands_alone: bool,
}

impl Ended {
    /// Whether a result on a later line says more about this game, and is not the next game's.
    fn is_restated_by(self, line: &Line, next: Ending, text: &str) -> bool {
        use Declared::{Result, Score};
        let names_winner = matches!((self.last, next), (Ending::Stop(..), Ending::Declared(_)));
        let adds_to_it = match (self.first, next) {
            (Ending::Declared(Result(_) | Score { .. }), Ending::Stop(..)) => true,
            // After moves on its line it may be a list, in which the next line is a game without moves.
            (Ending::Declared(Result(_)), Ending::Declared(Score { .. }))
            | (Ending::Declared(Score { .. }), Ending::Declared(Result(_))) => self.stands_alone,
            _ => false,
        };
        names_winner
            || if line.is_terse_result() { text.contains(' ') || adds_to_it && !line.is_apart } else { !line.is_apart }
    }
}

/// Lines below the moves that will head the next game, if one follows.
#[derive(Clone, Copy, Default)]
struct NextHead {
    start: usize,
    is_apart: bool,
    /// A blank line stands above or among them.
    has_gap: bool,
    has_field: bool,
    has_result: bool,
    /// One of them may be meant as this game's result.
    may_be_result: bool,
}

/// Follows one game's body to its end.
struct Scan<'a> {
    lexer: Lexer<'a>,
    has_head: bool,
    moves: usize,
    is_past_move_two: bool,
    depth: usize,
    ended: Option<Ended>,
    next_head: Option<NextHead>,
    /// How many lines and words there have been that are no moves or notes. A real game has few.
    strays: usize,
    /// How far the text has been looked at.
    seen: usize,
}

impl<'a> Scan<'a> {
    fn next_line(&mut self) -> Line<'a> {
        let line = Line::next(self.lexer);
        self.seen = self.seen.max(line.end());
        line
    }

    fn add_to_next_head(&mut self, line: &Line) -> &mut NextHead {
        let (start, is_apart) = (line.start, line.is_apart);
        let head = self.next_head.get_or_insert(NextHead { start, is_apart, ..NextHead::default() });
        head.has_gap |= is_apart;
        // A result with a blank line and more of the head below it does not touch the next game.
        head.may_be_result |= head.has_result && is_apart;
        head
    }

    /// The end of the game whose body starts with `line`.
    fn run(&mut self, mut line: Line<'a>) -> usize {
        // Under tags, prose stands where the moves should.
        if line.kind == Kind::Prose {
            line.kind = Kind::Moves;
        }
        while self.strays <= limit::NOTES {
            self.lexer.move_to(line.end());
            self.seen = self.seen.max(line.end());
            self.strays += usize::from(!matches!(line.kind, Kind::Moves | Kind::Comment(_)));
            let starts_game = match line.kind {
                Kind::End => return self.lexer.text.len(),
                Kind::Tag { .. } | Kind::BrokenTag => true,
                Kind::Moves => self.moves_start_game(&line),
                Kind::Result { first, last, text } => self.result_starts_game(&line, first, last, text),
                _ => {
                    self.text_line(&line);
                    false
                }
            };
            if starts_game {
                return self.next_head.map_or(line.start, |head| head.start);
            } else if line.kind == Kind::Moves {
                self.next_head = None;
                self.lexer.move_to(line.start);
                if let Some(end) = self.moves_line() {
                    return end;
                }
            }
            // A Markdown heading is a comment, and what stands under it is as far from the moves as it is.
            let is_heading = line.is_apart && line.text.starts_with('#') && matches!(line.kind, Kind::Comment(_));
            line = self.next_line();
            line.is_apart |= is_heading && matches!(line.kind, Kind::Result { .. }) && !line.is_terse_result();
        }
        line.start
    }

    /// A comment, a field, a heading or prose.
    fn text_line(&mut self, line: &Line) {
        let is_under_moves = self.ended.is_none() && self.next_head.is_none();
        match line.kind {
            Kind::Comment(_) if is_under_moves => {}
            Kind::Fields => {
                let (head, has_result) = (self.add_to_next_head(line), line.fields().has(tag::RESULT));
                (head.has_field, head.has_result) = (true, head.has_result || has_result);
                head.may_be_result |= !head.is_apart && has_result;
            }
            // The reader will ask what it means.
            Kind::Prose if is_under_moves && self.may_end_game(line) => self.is_past_move_two |= self.moves > 0,
            Kind::Prose if is_under_moves => {
                self.add_to_next_head(line).may_be_result = hidden::tells_result(line.text)
            }
            _ => _ = self.add_to_next_head(line),
        }
    }

    fn may_end_game(&mut self, line: &Line) -> bool {
        if line.is_apart {
            line.has_result_label() && self.line_below().is_none()
        } else {
            hidden::may_end_game(line.text, self.moves) && !(hidden::may_be_title(line) && self.tops_next_game())
        }
    }

    /// Whether a move number 1 stands directly under the line just taken.
    fn tops_next_game(&mut self) -> bool {
        let below = self.next_line();
        let first = Lexer::new(self.lexer.text, below.start, self.lexer.spelling).next().0;
        self.moves > 0 && !below.is_apart && matches!(first, Token::Number { value: 1, .. })
    }

    /// What stands directly under the line just taken.
    fn line_below(&mut self) -> Option<Kind<'a>> {
        let below = self.next_line();
        below.touches_above().then_some(below.kind)
    }

    fn result_starts_game(&mut self, line: &Line, first: Ending, last: Ending, text: &str) -> bool {
        if let Some(head) = self.next_head.filter(|head| head.has_field || self.ended.is_none()) {
            let below = self.next_line();
            let touches_below = below.touches_above();
            if self.ended.is_none() && !head.has_gap && !line.is_apart && !touches_below && below.kind != Kind::Moves {
                // It and the remarks above it touch this game alone.
                (self.ended, self.next_head) = (Some(Ended { first, last, stands_alone: true }), None);
                return false;
            }
            // Under a title it is the next game's, if it touches that game, or has a label and the moves come next.
            let is_plain = touches_below || line.has_result_label() && below.kind == Kind::Moves;
            let head = self.add_to_next_head(line);
            (head.has_result, head.may_be_result) = (true, head.may_be_result || !is_plain);
            return head.has_field;
        }
        // Apart from this game and on top of the next, it is that game's heading.
        let below = if line.is_apart && !line.is_terse_result() { self.line_below() } else { None };
        if let Some(below) = below.filter(|below| !matches!(below, Kind::Result { .. } | Kind::Comment(_))) {
            let head = self.add_to_next_head(line);
            (head.has_result, head.may_be_result) = (true, below == Kind::Prose || !line.has_result_label());
            return false;
        }
        match self.ended {
            None => self.ended = Some(Ended { first, last, stands_alone: true }),
            Some(ended) if !self.has_next_title(line) && ended.is_restated_by(line, first, text) => {
                (self.ended, self.next_head) = (Some(Ended { last, ..ended }), None);
            }
            Some(_) if line.is_terse_result() || self.has_next_title(line) => return true,
            Some(_) => _ = self.add_to_next_head(line),
        }
        false
    }

    /// Whether more than comments stand between this game's result and `line`.
    fn has_next_title(&self, line: &Line) -> bool {
        self.next_head.is_some_and(|head| {
            let mut between = Lexer::new(&self.lexer.text[..line.start], head.start, self.lexer.spelling).tokens();
            between.any(|token| !matches!(token, Token::Comment(_) | Token::LineEnd))
        })
    }

    fn moves_start_game(&self, line: &Line) -> bool {
        let Some(head) = self.next_head.filter(|_| self.ended.is_none()) else { return self.ended.is_some() };
        let has_moves = self.moves > 0 || self.is_past_move_two;
        match Lexer::new(self.lexer.text, line.start, self.lexer.spelling).next().0 {
            Token::Number { value, .. } => has_moves && value == 1,
            // Without numbers, prose may as well be a remark amid the game, unless the games here have titles.
            _ => has_moves && (head.has_field || head.is_apart && self.has_head),
        }
    }

    fn count_move(&mut self) {
        self.moves += usize::from(self.depth == 0);
        self.is_past_move_two |= self.moves > 2;
    }

    fn skip_plain_moves(&mut self) {
        while let Some(plain) = plain::next(self.lexer.text, self.lexer.at, self.lexer.spelling) {
            match plain.number {
                Some((1, _)) if self.is_past_move_two => return,
                Some((2.., _)) => self.is_past_move_two |= self.depth == 0,
                _ => {}
            }
            self.count_move();
            self.lexer.move_to(plain.span.end);
        }
    }

    /// Whether the next token but comments closes a variation.
    fn closes_variation(&mut self) -> bool {
        let mut ahead = self.lexer;
        let next = std::iter::repeat_with(|| ahead.next().0)
            .find(|token| !matches!(token, Token::Comment(_) | Token::LineEnd));
        self.seen = self.seen.max(ahead.at);
        matches!(next, Some(Token::Close))
    }

    /// Takes a line of moves. Gives the game's end, if the next begins within the line.
    fn moves_line(&mut self) -> Option<usize> {
        let (line_start, mut has_stray) = (self.lexer.at, false);
        while self.strays <= limit::NOTES {
            if self.ended.is_none() {
                self.skip_plain_moves();
            }
            let before = self.lexer.at;
            let (token, span) = self.lexer.next();
            has_stray |= token.is_stray();
            // Cut off from what follows, such a `;` would start a comment, which would hide the stray word.
            let may_cut = !has_stray || !self.lexer.text[before..span.start].contains(';');
            self.strays += usize::from(token.is_stray() || matches!(token, Token::Number { .. } | Token::Ending(_)));
            match token {
                Token::LineEnd | Token::End => {
                    self.lexer.move_to(span.start);
                    return None;
                }
                Token::Tag { .. } => return Some(span.start),
                Token::Number { .. } | Token::BrokenTag if self.ended.is_some() => return Some(before),
                Token::Number { value: 1, continued }
                    if may_cut && self.restarts(continued, before == line_start, span.start) =>
                {
                    return Some(span.start);
                }
                Token::Number { value: 2.., .. } => self.is_past_move_two |= self.depth == 0,
                Token::Ending(last) if self.depth == 0 || !self.closes_variation() => {
                    let first = self.ended.map_or(last, |ended| ended.first);
                    self.ended = Some(Ended { first, last, stands_alone: false });
                }
                Token::Comment(_) | Token::Number { .. } | Token::Ending(_) => {}
                // A move on the line of a result is an error in this game, and not the start of the next.
                other => {
                    self.ended = None;
                    match other {
                        Token::Move(_) | Token::Slip => self.count_move(),
                        Token::Open => self.depth += 1,
                        Token::Close => self.depth = self.depth.saturating_sub(1),
                        _ => {}
                    }
                }
            }
        }
        Some(self.lexer.at)
    }

    /// Whether a move number 1 at `at` starts a new game. A variation that was never closed must not swallow one.
    fn restarts(&self, continued: bool, starts_line: bool, at: usize) -> bool {
        let opens_variation = || self.lexer.text[..at].trim_end().ends_with(['(', '}']);
        self.is_past_move_two
            && if self.depth == 0 { starts_line || !continued } else { starts_line && !continued && !opens_variation() }
    }
}
