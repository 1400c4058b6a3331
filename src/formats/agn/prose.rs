//! Running text as one game: a chat, a forum post, sentences or a program's script.
//!
//! Every move is taken, wherever it stands. So are lines that are a tag or a field, and a result below the last move.

use std::sync::Arc;

use super::hidden;
use super::lines::{Kind, Line};
use super::tokens::{Lexer, unescape};
use crate::formats::moves::{self, Spelling};
use crate::formats::whole_file::WholeFile;
use crate::formats::{GameReader, Grammar, Splitter};
use crate::record::{Doubt, Flaw, Record, Span, limit};
use crate::text::{excerpt, is_word_char};

pub(crate) fn splitter(_: Grammar) -> Box<dyn Splitter> {
    Box::new(WholeFile(Arc::new(ProseReader)))
}

struct ProseReader;

/// Takes the moves of `line`, a slice of `text`, and counts its other words.
fn read_sentence(line: &str, text: &str, spelling: Spelling, record: &mut Record) -> Result<(), Flaw> {
    let (mut rest, mut has_square) = (line, false);
    while let Some(start) = rest.find(|c: char| c.is_alphanumeric() || c == '×').map(|at| &rest[at..]) {
        let span_to = |rest: &str| Span::of(&start[..start.len() - rest.len()], text);
        if let Ok((after, mut ply)) = moves::ply(start, spelling, moves::end_in_sentence) {
            ply.span = span_to(after);
            if record.line.plies.len() == limit::PLIES {
                return Err(Flaw::too_large(ply.span, limit::PLIES, "moves"));
            } else if ply.claims.len() > limit::CLAIMS {
                return Err(Flaw::too_large(ply.span, limit::CLAIMS, "claims on one move"));
            }
            record.line.plies.push(ply);
            (rest, has_square) = (after, false);
            continue;
        }
        let slip = moves::slip(start).ok().map(|(after, _)| after);
        rest = slip.unwrap_or(start.trim_start_matches('×')).trim_start_matches(is_word_char);
        record.passed_over += usize::from(!start.starts_with(|c: char| c.is_ascii_digit()));
        // The second of two squares with no move between them: `from f1 down to f3`.
        let is_square = moves::likely_square(start).is_ok_and(|(after, _)| after.len() == rest.len());
        if slip.is_some() || is_square && has_square {
            let word = excerpt(&text[span_to(rest).range()]);
            record.add_doubt(Some(Doubt::new(
                span_to(rest),
                format!("`{word}` is passed over, but may be part of a move"),
            )));
        }
        has_square |= is_square;
    }
    Ok(())
}

impl GameReader for ProseReader {
    fn read(&self, text: &str, grammar: Grammar, record: &mut Record) -> Result<(), Flaw> {
        // What the lines below the latest move say of the end.
        let (mut ending, mut doubt) = (None, None);
        for line in text.lines() {
            let (spelling, plies) = (grammar.of(record).into(), record.line.plies.len());
            let told = Line::next(Lexer::new(line, 0, spelling));
            let (span, fields) = (Span::of(told.text, text), told.fields().known);
            match told.kind {
                Kind::Tag { name, value } if plies == 0 && record.tags.len() < limit::TAGS => {
                    record.add_tag(name, unescape(value), span);
                    read_sentence(&line[told.end()..], text, grammar.of(record).into(), record)?;
                }
                Kind::Fields if plies == 0 && fields.iter().all(|(name, _)| record.find_tag(name).is_none()) => {
                    fields.into_iter().for_each(|(name, value)| record.add_tag(name, value, span));
                }
                Kind::Result { first, .. } if ending.is_none() => ending = Some((first, span)),
                _ => {
                    read_sentence(line, text, spelling, record)?;
                    if record.line.plies.len() > plies {
                        (ending, doubt) = (None, None);
                    } else if plies > 0 && doubt.is_none() && hidden::tells_result(line) {
                        doubt = Some(Doubt::new(Span::of(line, text), hidden::unclear_result(line)));
                    }
                }
            }
        }
        match ending {
            Some((ending, span)) => record.end_with(ending, span),
            None if record.line.plies.is_empty() => return Err(Flaw::syntax(0..0, "the text has no move")),
            None => record.add_doubt(doubt),
        }
        Ok(())
    }
}
