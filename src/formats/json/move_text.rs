//! The moves in a JSON string or array, read as AGN.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::object::{Field, Object};
use crate::formats::agn::{self, Lexer, Token};
use crate::formats::moves::Spelling;
use crate::record::{Flaw, Ply, Record, Span, limit};
use crate::text::excerpt;

/// Enough to tell moves from other text, however long that is.
const FIRST_TOKENS: usize = 64;

/// A move as an object.
#[derive(Deserialize)]
struct Squares<'a> {
    #[serde(borrow)]
    from: &'a RawValue,
    #[serde(borrow)]
    to: &'a RawValue,
}

/// Text without its quotes and escapes, which knows where each part of it stood.
#[derive(Default)]
pub(super) struct MoveText {
    text: String,
    /// Offsets here and in the JSON, at which the two run alike again.
    anchors: Vec<(u32, u32)>,
}

/// The character that `escaped` starts with, and the length of its escape.
fn unescape(escaped: &str) -> Option<(String, usize)> {
    // The longest is a pair of surrogates.
    [2, 6, 12].into_iter().find_map(|length| {
        let character = serde_json::from_str(&format!("\"{}\"", escaped.get(..length)?)).ok()?;
        Some((character, length))
    })
}

impl MoveText {
    pub fn of(field: Field, object: &Object) -> Result<MoveText, Flaw> {
        let mut moves = MoveText::default();
        if memchr::memchr2_iter(b',', b'\\', field.raw.as_bytes()).count() > limit::NOTES {
            return Err(Flaw::too_large(field.span, limit::PLIES, "moves"));
        }
        let Ok(items) = serde_json::from_str::<Vec<&RawValue>>(field.raw) else {
            moves.add_string(field)?;
            return Ok(moves);
        };
        for item in items {
            if item.get().starts_with('{')
                && let Ok(Squares { from, to }) = serde_json::from_str(item.get())
            {
                moves.add_string(object.field(from.get()))?;
                moves.text.push('-');
                moves.add_string(object.field(to.get()))?;
            } else {
                moves.add_string(object.field(item.get()))?;
            }
            moves.text.push('\n');
        }
        Ok(moves)
    }

    fn add_string(&mut self, field: Field) -> Result<(), Flaw> {
        let Some(mut rest) = field.raw.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) else {
            return Err(Flaw::syntax(field.span, format!("`{}` is not a move such as \"d1-d3\"", excerpt(field.raw))));
        };
        let end = field.span.range().end - 1;
        loop {
            self.add(rest.split('\\').next().unwrap_or_default(), end - rest.len());
            let Some(at) = rest.find('\\') else { return Ok(()) };
            let (character, length) = unescape(&rest[at..]).unwrap_or((char::REPLACEMENT_CHARACTER.into(), 6));
            self.add(&character.replace('\r', " "), end - rest.len() + at);
            rest = rest.get(at + length..).unwrap_or_default();
        }
    }

    fn add(&mut self, text: &str, place: usize) {
        self.anchors.push((self.text.len() as u32, place as u32));
        self.text += text;
    }

    /// How many moves it has, counting to two. Other words may follow the first, but not stand before it.
    pub fn count_moves(&self, spelling: Spelling) -> usize {
        let mut tokens = Lexer::new(&self.text, 0, spelling).tokens().take(FIRST_TOKENS);
        match tokens.find(|token| matches!(token, Token::Move(_) | Token::Slip) || token.is_stray()) {
            Some(Token::Move(_)) => 1 + usize::from(tokens.any(|token| matches!(token, Token::Move(_)))),
            Some(Token::Slip) => 2 * usize::from(tokens.any(|token| matches!(token, Token::Move(_)))),
            _ => 0,
        }
    }

    fn relocate(&self, span: &mut Span) {
        let place = |offset: usize| {
            let passed = self.anchors.partition_point(|anchor| anchor.0 as usize <= offset);
            self.anchors[..passed].last().map_or(0, |&(here, there)| there as usize + offset - here as usize)
        };
        let (start, end) = (place(span.range().start), place(span.range().end));
        *span = (start..end.max(start)).into();
    }

    fn relocate_plies(&self, plies: &mut [Ply]) {
        for ply in plies {
            self.relocate(&mut ply.span);
            for variation in ply.notes.iter_mut().flat_map(|notes| &mut notes.variations) {
                self.relocate_plies(&mut variation.plies);
            }
        }
    }

    /// `record` must have no moves, results or flaws yet.
    pub fn read(&self, spelling: Spelling, record: &mut Record) -> Result<(), Flaw> {
        let mut read = agn::read_moves(&self.text, 0..self.text.len(), spelling, record);
        self.relocate_plies(&mut record.line.plies);
        self.relocate_plies(&mut record.damage.plies);
        let mut spans = Vec::new();
        spans.extend(record.flaws.iter_mut().chain(read.as_mut().err()).map(|flaw| &mut flaw.span));
        spans.extend(record.doubts.iter_mut().map(|doubt| &mut doubt.span));
        spans.extend(record.numbers.iter_mut().map(|number| &mut number.span));
        spans.extend(record.results.iter_mut().map(|result| &mut result.1));
        spans.extend(record.stop.as_mut().map(|stop| &mut stop.span));
        spans.extend(record.damage.slips.iter_mut().map(|slip| &mut slip.span));
        spans.extend(record.damage.endings.iter_mut().map(|ending| &mut ending.1));
        for span in spans {
            self.relocate(span);
        }
        read
    }
}
