//! Finds where AGN games begin, and which rules each inherits.
//!
//! A new game starts at a tag after moves, at a tag name already seen, after a result, or at move
//! number 1 again after move 2 or later. The titles above it go with it.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hasher};
use std::sync::Arc;

use super::lexer::{self, Lexer, Token, is_space};
use super::{AgnReader, titles};
use crate::formats::moves::dash;
use crate::formats::{Cut, GameReader, Grammar, Splitter};
use crate::record::{Declared, Ending, Record, Tag, limit, tag};

/// No decision is taken this near the end of an unfinished text.
const LOOKAHEAD: usize = 8 * titles::LONGEST_TITLE;
const MOST_TITLES: usize = 6;
const BLOCK: usize = 32;

pub(crate) fn splitter(grammar: Grammar) -> Box<dyn Splitter> {
    let reader = Arc::new(AgnReader::default());
    Box::new(AgnSplitter {
        grammar,
        reader,
        named: Record::default(),
        inherited: Record::default(),
        seen: HashSet::new(),
    })
}

struct AgnSplitter {
    grammar: Grammar,
    reader: Arc<dyn GameReader>,
    /// The rules tags of the game at hand.
    named: Record,
    inherited: Record,
    /// Hashes of the game's tag names.
    seen: HashSet<u64>,
}

/// Whether a byte can be part of anything but a plain move or a move number above 1.
#[inline(always)]
fn stands_out(before: u8, byte: u8, after: u8) -> bool {
    let is_letter = |byte: u8| (byte | 0x20).wrapping_sub(b'a') < 26;
    let is_digit = |byte: u8| byte.wrapping_sub(b'0') < 10;
    let is_sign = (byte >= b'{') | (byte == b'[') | (byte == b';') | (byte == b'#') | (byte.wrapping_sub(b'(') < 3);
    let in_word = is_letter(byte) & is_letter(before) & (before != b'x');
    let is_odd_number = (byte == b'0') | (byte == b'1') & !is_digit(after) | (before.wrapping_sub(b'-') < 3);
    is_sign | in_word | is_digit(byte) & !is_digit(before) & !is_letter(before) & is_odd_number
}

/// The first byte from `at` (above 0) that stands out, or one near the end. Blocks are tested
/// without branches, which lets the compiler test many bytes at once.
fn next_to_stand_out(bytes: &[u8], mut at: usize) -> usize {
    while let Some(block) = bytes[at - 1..].first_chunk::<{ BLOCK + 2 }>() {
        let test = |index: usize| stands_out(block[index], block[index + 1], block[index + 2]);
        let flags: [u8; BLOCK] = std::array::from_fn(|index| u8::from(test(index)));
        if flags.iter().fold(0, |any, flag| any | flag) != 0 {
            return at + flags.iter().take_while(|&&flag| flag == 0).count();
        }
        at += BLOCK;
    }
    at
}

fn name_hash(name: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    for part in name.as_bytes().chunks(8) {
        hasher.write_u64(part.iter().fold(0, |word, byte| word << 8 | u64::from(byte.to_ascii_lowercase())));
    }
    hasher.finish()
}

/// Whether titles, and then a new game, stand at `line`.
fn heads_next_game(lexer: &Lexer, line: usize, may_restart: bool) -> bool {
    let mut lexer = Lexer { at: line, ..*lexer };
    for read in 0..=MOST_TITLES {
        lexer.skip_separators();
        let (title, mut ahead) = (titles::title(&lexer.text[lexer.at..]), lexer.clone());
        let touches_game = || !lexer.text[..line - 1].trim_end_matches([' ', '\t']).ends_with('\n');
        if read == 0 && title.is_none_or(|title| titles::could_end_game(title, touches_game())) {
            return false;
        }
        match (title, ahead.next()) {
            // "Black wins on time" is meant as this game's result, and must not slip into the next.
            (_, (Token::Ending(ending), span))
                if matches!(ending, Ending::Stop(..)) || lexer.text[span.clone()].contains(' ') =>
            {
                return false;
            }
            // Apart from what follows, the result in it may be this game's.
            (Some(title), _) if title.contains('\n') && lexer.text[lexer.at + title.len()..].starts_with("\n\n") => {
                return false;
            }
            (Some(title), _) => lexer.at += title.len(),
            (None, (Token::Comment(_), _)) => lexer = ahead,
            (None, (token, _)) => {
                return matches!(token, Token::Tag { .. })
                    || may_restart && matches!(token, Token::Number { value: 1, .. });
            }
        }
    }
    false
}

/// Whether an ending on the line directly below `first` says more about the same game.
fn restates(first: Ending, stands_alone: bool, next: Ending) -> bool {
    use Declared::{Result, Score};
    match (first, next) {
        (Ending::Declared(Result(_) | Score { .. }), Ending::Stop(..)) => true,
        // After moves on its line it may be a list, in which the next line is a game without moves.
        (Ending::Declared(Result(_)), Ending::Declared(Score { .. }))
        | (Ending::Declared(Score { .. }), Ending::Declared(Result(_))) => stands_alone,
        _ => false,
    }
}

/// Where the game ends, given that `lexer` has just read its `first` ending; `None` if moves follow on the line.
fn end_after_result(lexer: &mut Lexer, first: Ending, stands_alone: bool) -> Option<usize> {
    let (mut end, mut awaits_result) = (lexer.at, matches!(first, Ending::Stop(..)));
    loop {
        let before = lexer.clone();
        let (token, span) = lexer.next();
        let same_line = end == before.at && !lexer.text[end..span.start].contains('\n');
        match token {
            Token::End => return Some(lexer.at),
            Token::Comment(_) if same_line => end = span.end,
            // These head the next game, if there is one.
            Token::Comment(_) => {}
            Token::Ending(_) if same_line => (end, awaits_result) = (span.end, false),
            // `*` or `white` alone may be a game without moves, but `Black resigns` is about this one.
            Token::Ending(ending)
                if (awaits_result && matches!(ending, Ending::Declared(_))
                    || lexer.text[span.clone()].contains(' ')
                    || lexer.text[end..span.start].matches('\n').count() == 1
                        && restates(first, stands_alone, ending))
                    && titles::title(&lexer.text[span.start..]).is_none() =>
            {
                (end, awaits_result) = (span.end, false);
            }
            Token::Word | Token::Open | Token::Close if same_line => {
                *lexer = before;
                return None;
            }
            _ => return Some(end),
        }
    }
}

/// How far into its moves a game is.
#[derive(Default)]
struct Progress {
    moves: i32,
    is_past_move_two: bool,
    depth: usize,
    has_just_opened: bool,
}

impl Progress {
    fn count(&mut self, word: &str) {
        let is_dash = dash(word.as_bytes()).is_ok_and(|(rest, _)| rest.is_empty());
        let is_move = word.starts_with(|c: char| c.is_ascii_alphanumeric() && !"xX".contains(c));
        self.moves += i32::from(is_move) - i32::from(is_dash);
        self.is_past_move_two |= self.moves > 2;
    }
}

impl AgnSplitter {
    /// Reads titles and tags. Gives the game's end if the next begins before any move.
    fn header(&mut self, lexer: &mut Lexer) -> Option<usize> {
        self.named.tags.clear();
        self.seen.clear();
        loop {
            lexer.skip_separators();
            if let Some(title) = self.seen.is_empty().then(|| titles::title(&lexer.text[lexer.at..])).flatten() {
                lexer.at += title.len();
                continue;
            }
            let (token, span) = lexer.next();
            match token {
                Token::Tag { name, value } => {
                    if self.seen.len() <= limit::TAGS && !self.seen.insert(name_hash(name)) {
                        return Some(span.start);
                    }
                    if self.named.tags.len() < tag::OF_RULES.len()
                        && tag::OF_RULES.iter().any(|known| known.eq_ignore_ascii_case(name))
                    {
                        // Enough of it to be too large, if it is.
                        let mut value = lexer::unescape(value);
                        value.truncate(value.ceil_char_boundary(limit::RULES_BYTES + 1));
                        self.named.tags.extend(Some(Tag::implied(name, value)).filter(Tag::is_of_rules));
                    }
                }
                Token::Comment(_) | Token::BrokenTag => {}
                _ => {
                    lexer.at = span.start;
                    return None;
                }
            }
        }
    }

    /// Makes the rules that the game at hand names those that later games inherit.
    fn pass_rules_on(&mut self) {
        if self.named.tags != self.inherited.tags && self.named.names_rules() {
            self.inherited.tags.clone_from(&self.named.tags);
            self.reader = Arc::new(AgnReader { inherited: self.inherited.clone() });
        }
    }

    /// Reads on to the end of the game.
    fn body(lexer: &mut Lexer) -> usize {
        let (text, body_start) = (lexer.text, lexer.at);
        let (mut progress, mut plain_until) = (Progress::default(), 0);
        loop {
            let lexed = lexer.at;
            if progress.is_past_move_two && !progress.has_just_opened && lexed > plain_until {
                plain_until = next_to_stand_out(text.as_bytes(), lexed);
                let skipped = &text.as_bytes()[lexed..plain_until];
                lexer.at += skipped.iter().rposition(|byte| matches!(byte, b' ' | b'\n' | b',' | b'\t')).unwrap_or(0);
            }
            let (token, span) = lexer.next();
            let line = memchr::memrchr(b'\n', &text.as_bytes()[lexed..span.start]).map(|at| lexed + at + 1);
            if let Some(line) = line
                && matches!(token, Token::Word | Token::Number { .. } | Token::Ending(_))
                && heads_next_game(lexer, line, progress.moves > 0 || progress.is_past_move_two)
            {
                return line;
            }
            let starts_line = || line.is_some_and(|line| text[line..span.start].chars().all(is_space));
            let has_just_opened = std::mem::take(&mut progress.has_just_opened);
            match token {
                Token::End => return text.len(),
                Token::Tag { .. } if span.start > body_start => return span.start,
                Token::BrokenTag if starts_line() => return span.start,
                // A variation that was never closed must not swallow the next game.
                Token::Number { value: 1, continued }
                    if progress.is_past_move_two
                        && (if continued {
                            progress.depth == 0 && starts_line()
                        } else {
                            progress.depth == 0 || starts_line() && !has_just_opened
                        }) =>
                {
                    return span.start;
                }
                Token::Number { value: 2.., .. } => progress.is_past_move_two |= progress.depth == 0,
                Token::Word if progress.depth == 0 && !progress.is_past_move_two => progress.count(&text[span]),
                Token::Open => (progress.depth, progress.has_just_opened) = (progress.depth + 1, true),
                Token::Close => progress.depth = progress.depth.saturating_sub(1),
                Token::Comment(_) => progress.has_just_opened = has_just_opened,
                Token::Ending(ending) if progress.depth == 0 || !closes_variation(lexer.clone()) => {
                    if let Some(end) = end_after_result(lexer, ending, starts_line()) {
                        return end;
                    }
                }
                _ => {}
            }
        }
    }
}

fn closes_variation(mut lexer: Lexer) -> bool {
    std::iter::repeat_with(|| lexer.next().0).find(|token| !matches!(token, Token::Comment(_))) == Some(Token::Close)
}

impl Splitter for AgnSplitter {
    fn cut(&mut self, text: &str, at_end: bool) -> Cut {
        let start = text.len() - text.trim_start_matches(is_space).len();
        let mut lexer = Lexer::new(text, start, self.grammar.of(&self.inherited));
        let early_end = self.header(&mut lexer);
        if self.named.names_rules() {
            lexer.family = self.grammar.of(&self.named);
        }
        let end = early_end.unwrap_or_else(|| AgnSplitter::body(&mut lexer));
        if !at_end && lexer.at + LOOKAHEAD > text.len() {
            return Cut::More;
        }
        let mut content = Lexer::new(&text[..end], start, lexer.family);
        if std::iter::repeat_with(|| content.next().0).find(|token| !matches!(token, Token::Comment(_)))
            == Some(Token::End)
        {
            return Cut::Done;
        }
        self.pass_rules_on();
        Cut::Game(start..end)
    }

    fn reader(&self) -> &Arc<dyn GameReader> {
        &self.reader
    }

    fn resume(&mut self, text: &str) -> Option<usize> {
        self.pass_rules_on();
        let find = |start: &'static str| memchr::memmem::find_iter(text.as_bytes(), start);
        let follows_moves = |&at: &usize| at > 0 && !text[..at].ends_with(']') && lexer::is_tag_line(&text[at + 1..]);
        find("\n[").find(follows_moves).into_iter().chain(find("\n\n1. ").next()).min()
    }
}
