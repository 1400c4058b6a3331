//! Cuts a stream into chunks of whole games, each of which any thread can read.

use std::io::{self, Read};
use std::ops::Range;
use std::sync::Arc;

use encoding_rs::Encoding;

use super::Location;
use super::decode::{BrokenEncoding, Charset, Decoder};
use crate::formats::{Cut, Format, GameReader, Grammar, Splitter};
use crate::messages::message;
use crate::record::{DateOrder, Flaw, FlawKind, Record, limit};

/// Bytes read at a time: about a millisecond's work.
const BLOCK: usize = 256 << 10;
/// What a thread makes of a chunk can be a hundred times its size, and several wait to be written.
const CHUNK: usize = 32 << 10;
const MOST_GAMES: usize = 2048;
/// A file's rules are judged by so many of its first games, so its first chunk has those unless they are very long.
pub(crate) const SAMPLE_GAMES: usize = 200;
/// A splitter looks a little past a game's end before it cuts.
const SLACK: usize = 64 << 10;
/// How far past a game that is too large the next is looked for.
const SEARCH_LIMIT: usize = 256 << 20;

#[derive(Clone, Copy, PartialEq)]
enum Size {
    Fine,
    TooLarge,
    /// Too large, and no game was found after it.
    Endless,
}

struct GameInChunk {
    range: Range<usize>,
    start: Location,
    reader: usize,
    size: Size,
}

/// One or more games, in order.
pub(crate) struct Chunk {
    text: String,
    pieces: Vec<GameInChunk>,
    readers: Vec<Arc<dyn GameReader>>,
    first_number: u64,
    is_last: bool,
    /// As far as the file has shown it.
    pub charset: Charset,
    pub date_order: DateOrder,
}

/// One game's text, not yet read.
#[derive(Clone, Copy)]
pub(crate) struct GameText<'a> {
    pub text: &'a str,
    /// Its place among the file's games, from 1.
    pub number: u64,
    pub start: Location,
    /// The file has no other game.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub is_alone: bool,
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub charset: Charset,
    date_order: DateOrder,
    reader: &'a dyn GameReader,
    size: Size,
}

impl GameText<'_> {
    #[cfg(feature = "cli")]
    pub fn cell_for(
        &self,
        old: Option<&crate::record::Tag>,
        name: &str,
        value: &str,
    ) -> Option<crate::formats::NewCell> {
        self.reader.cell_for(self.text, old, name, value)
    }

    pub fn read(&self, grammar: Grammar, record: &mut Record) {
        record.clear();
        record.date_order = self.date_order;
        let flaw = match self.size {
            Size::Fine => self.reader.read(self.text, grammar, record).err(),
            size => {
                let mib = limit::BYTES >> 20;
                let message = match size {
                    Size::Endless => message!(file_game_endless, mib),
                    _ => message!(file_game_too_large, mib),
                };
                Some(Flaw { kind: FlawKind::TooLarge, span: (0..0).into(), message })
            }
        };
        record.flaws.extend(flaw);
        record.damage.keep_words(self.text);
    }
}

impl Chunk {
    pub fn len(&self) -> usize {
        self.pieces.len()
    }

    #[cfg(feature = "cli")]
    pub fn bytes(&self) -> usize {
        self.text.len()
    }

    /// Its games, with what stands before each.
    #[cfg(feature = "cli")]
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_first(&self) -> bool {
        self.first_number == 1
    }

    #[cfg(feature = "cli")]
    pub fn is_last(&self) -> bool {
        self.is_last
    }

    pub fn game(&self, index: usize) -> GameText<'_> {
        let piece = &self.pieces[index];
        GameText {
            text: &self.text[piece.range.clone()],
            number: self.first_number + index as u64,
            start: piece.start,
            is_alone: self.is_first() && self.is_last && self.len() == 1,
            charset: self.charset,
            date_order: self.date_order,
            reader: &*self.readers[piece.reader],
            size: piece.size,
        }
    }

    pub fn games(&self) -> impl Iterator<Item = GameText<'_>> {
        (0..self.len()).map(|index| self.game(index))
    }

    fn add(&mut self, range: Range<usize>, start: Location, reader: &Arc<dyn GameReader>, size: Size) {
        if !self.readers.last().is_some_and(|last| Arc::ptr_eq(last, reader)) {
            self.readers.push(reader.clone());
        }
        self.pieces.push(GameInChunk { range, start, reader: self.readers.len() - 1, size });
    }
}

pub(crate) struct Chunks<R> {
    decoder: Decoder<R>,
    format: Option<Format>,
    grammar: Grammar,
    splitter: Option<Box<dyn Splitter>>,
    buffer: String,
    /// How much of the buffer earlier chunks took, and the place in the file after that.
    taken: usize,
    location: Location,
    games: u64,
    is_finished: bool,
    broken: Option<BrokenEncoding>,
    /// The search for a game after one too large was given up.
    pub is_abandoned: bool,
}

fn start_of(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}

impl<R: Read> Chunks<R> {
    /// Without a format, it is recognised from the content.
    pub fn new(source: R, format: Option<Format>, grammar: Grammar) -> Chunks<R> {
        Chunks::in_encoding(source, None, format, grammar)
    }

    /// `named` is the encoding of a file that is not UTF-8.
    pub fn in_encoding(
        source: R,
        named: Option<&'static Encoding>,
        format: Option<Format>,
        grammar: Grammar,
    ) -> Chunks<R> {
        Chunks {
            decoder: Decoder::new(source, named),
            format,
            grammar,
            splitter: None,
            buffer: String::new(),
            taken: 0,
            location: Location::START,
            games: 0,
            is_finished: false,
            broken: None,
            is_abandoned: false,
        }
    }

    /// The file's format and first text. To be called before any chunk is taken.
    pub fn head(&mut self) -> io::Result<(Format, &str)> {
        if self.buffer.is_empty() && !self.decoder.at_end {
            self.fill()?;
        }
        Ok((*self.format.get_or_insert_with(|| Format::recognise(&self.buffer)), &self.buffer))
    }

    /// Reads a multiple of what is pending, so that cutting a long game again and again stays linear.
    fn fill(&mut self) -> io::Result<()> {
        self.buffer.drain(..std::mem::take(&mut self.taken));
        let wanted = (4 * self.buffer.len()).min(limit::BYTES + SLACK);
        loop {
            let known = self.buffer.len();
            if let Some(lines_before) = self.decoder.fill(BLOCK, &mut self.buffer)? {
                let line = self.location.after(&self.buffer[..known]).line + lines_before;
                self.broken = self.broken.or(Some(self.decoder.broken_at(line)));
            }
            if self.buffer.len() >= wanted || self.decoder.at_end {
                return Ok(());
            }
            self.buffer.reserve_exact(wanted + BLOCK - self.buffer.len());
        }
    }

    fn empty_chunk(&self) -> Chunk {
        Chunk {
            text: String::new(),
            pieces: Vec::new(),
            readers: Vec::new(),
            first_number: self.games + 1,
            is_last: false,
            charset: self.decoder.charset(),
            date_order: DateOrder::default(),
        }
    }

    /// The whole games that are pending; perhaps none.
    fn cut_games(&mut self, splitter: &mut dyn Splitter) -> Chunk {
        let (mut chunk, pending) = (self.empty_chunk(), &self.buffer[self.taken..]);
        let (mut located, mut end) = (0, 0);
        let most_bytes = |chunk: &Chunk| if chunk.is_first() && chunk.len() < SAMPLE_GAMES { 2 * BLOCK } else { CHUNK };
        while chunk.len() < MOST_GAMES && end <= most_bytes(&chunk) {
            let game = match splitter.cut(&pending[end..], self.decoder.at_end) {
                Cut::Game(game) => end + game.start..end + game.end,
                cut => {
                    self.is_finished = matches!(cut, Cut::Done);
                    break;
                }
            };
            self.location = self.location.after(&pending[located..game.start]);
            (located, end) = (game.start, game.end);
            let size = if game.len() > limit::BYTES { Size::TooLarge } else { Size::Fine };
            chunk.add(game, self.location, splitter.reader(), size);
        }
        self.location = self.location.after(&pending[located..end]);
        chunk.is_last = self.is_finished;
        if self.is_finished && self.taken == 0 {
            chunk.text = std::mem::take(&mut self.buffer);
        } else {
            chunk.text = pending[..end].to_owned();
            self.taken += end;
        }
        chunk
    }

    /// Gives up the pending game, and reads on to the next.
    fn skip_game(&mut self, splitter: &mut dyn Splitter) -> io::Result<Chunk> {
        let pending = &self.buffer[self.taken..];
        let game = pending.trim_start();
        let start = self.location.after(&pending[..pending.len() - game.len()]);
        let mut chunk = Chunk { text: start_of(game, 200).to_owned(), ..self.empty_chunk() };
        let mut skipped = 0;
        let size = loop {
            // The pending text is all of the one game, but for a tail that may hold the start of the next.
            let pending = &self.buffer[self.taken..];
            let tail = start_of(pending, pending.len().saturating_sub(SLACK)).len();
            let from = if skipped == 0 { tail } else { 0 };
            let next = splitter.resume(&pending[from..]).map(|at| from + at);
            let length = next.unwrap_or(tail);
            self.location = self.location.after(&pending[..length]);
            (self.taken, skipped) = (self.taken + length, skipped + length);
            if next.is_some() {
                break Size::TooLarge;
            } else if self.decoder.at_end || skipped > SEARCH_LIMIT {
                (self.is_finished, self.is_abandoned) = (true, !self.decoder.at_end);
                break Size::Endless;
            }
            self.fill()?;
        };
        self.buffer.shrink_to_fit();
        chunk.add(0..chunk.text.len(), start, splitter.reader(), size);
        Ok(chunk)
    }

    fn next_with(&mut self, splitter: &mut dyn Splitter) -> io::Result<Chunk> {
        loop {
            if let Some(broken) = self.broken {
                return Err(io::Error::other(broken));
            }
            let chunk = self.cut_games(splitter);
            if chunk.len() > 0 || self.is_finished {
                return Ok(chunk);
            } else if self.buffer.len() - self.taken >= limit::BYTES + SLACK {
                return self.skip_game(splitter);
            }
            self.fill()?;
        }
    }

    fn try_next(&mut self) -> io::Result<Chunk> {
        let mut splitter = match self.splitter.take() {
            Some(splitter) => splitter,
            None => {
                let (format, head) = self.head()?;
                format.admit(head).map_err(io::Error::other)?;
                format.splitter(self.grammar)
            }
        };
        let chunk = self.next_with(&mut *splitter)?;
        self.splitter = Some(splitter);
        self.games += chunk.len() as u64;
        Ok(chunk)
    }
}

impl<R: Read> Iterator for Chunks<R> {
    type Item = io::Result<Chunk>;

    fn next(&mut self) -> Option<io::Result<Chunk>> {
        if self.is_finished {
            return None;
        }
        match self.try_next() {
            Ok(chunk) if chunk.len() == 0 => None,
            Ok(chunk) => Some(Ok(chunk)),
            Err(error) => {
                self.is_finished = true;
                Some(Err(error))
            }
        }
    }
}
