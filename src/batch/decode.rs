//! Bytes to text, as a stream.
//!
//! A library decodes a stream that has a byte-order mark or a named encoding. Anything else is UTF-8, and a line
//! that is not valid UTF-8 is Windows-1252, so that files which were joined keep their letters. Every line ending
//! becomes `\n`.

use std::io::{self, Read};

use encoding_rs::{Encoding, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// Bytes transcoded at a time. UTF-8 needs none, and a larger buffer costs more than reading a small file.
const TRANSCODED: usize = 1000;

/// What is known of a stream's encoding, apart from any byte-order mark.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the command names an encoding"))]
pub(super) enum Charset {
    Unknown,
    /// Of the whole stream.
    Whole(&'static Encoding),
    /// Of any line that is not UTF-8.
    OddLines(&'static Encoding),
}

impl Charset {
    /// What arbitre writes is UTF-8, and must read the same under a config that names the encoding of the other files.
    #[cfg(feature = "cli")]
    pub fn of(head: &[u8], named: Option<&'static Encoding>) -> Charset {
        let Some(named) = named else { return Charset::Unknown };
        let may_be_utf8 = !str::from_utf8(head).is_err_and(|error| error.error_len().is_some());
        let is_ruled_out = Encoding::for_bom(head).is_some() || may_be_utf8 && named.is_ascii_compatible();
        if is_ruled_out { Charset::OddLines(named) } else { Charset::Whole(named) }
    }
}

pub(super) struct Decoder<R> {
    source: DecodeReaderBytes<R, Vec<u8>>,
    charset: Charset,
    /// Bytes read and not yet decoded.
    raw: Vec<u8>,
    after_carriage_return: bool,
    pub at_end: bool,
    /// Some line was taken for Windows-1252, which nothing had named.
    pub has_guessed: bool,
}

fn not_valid(encoding: &'static Encoding) -> io::Error {
    io::Error::other(format!("it has bytes that are not {}", encoding.name()))
}

fn push_with_line_feeds(mut text: &str, after_carriage_return: &mut bool, out: &mut String) {
    while !text.is_empty() {
        if std::mem::take(after_carriage_return) {
            text = text.strip_prefix('\n').unwrap_or(text);
        }
        let Some(at) = memchr::memchr(b'\r', text.as_bytes()) else { return out.push_str(text) };
        out.extend([&text[..at], "\n"]);
        (text, *after_carriage_return) = (&text[at + 1..], true);
    }
}

impl<R: Read> Decoder<R> {
    pub fn new(source: R, charset: Charset) -> Decoder<R> {
        let whole = if let Charset::Whole(encoding) = charset { Some(encoding) } else { None };
        let source = DecodeReaderBytesBuilder::new()
            .encoding(whole)
            .utf8_passthru(true)
            .strip_bom(true)
            .build_with_buffer(source, vec![0; TRANSCODED])
            .expect("a buffer of four bytes or more");
        Decoder { source, charset, raw: Vec::new(), after_carriage_return: false, at_end: false, has_guessed: false }
    }

    /// Reads `bytes` more, or all that is left, and adds their text to `out`.
    pub fn fill(&mut self, bytes: usize, out: &mut String) -> io::Result<()> {
        self.at_end = self.source.by_ref().take(bytes as u64).read_to_end(&mut self.raw)? < bytes;
        out.reserve_exact(self.raw.len());
        let (mut raw, start) = (std::mem::take(&mut self.raw), out.len());
        let left = self.decode(&raw, out)?;
        raw.drain(..raw.len() - left);
        self.raw = raw;
        match self.charset {
            Charset::Whole(encoding) if out[start..].contains(char::REPLACEMENT_CHARACTER) => Err(not_valid(encoding)),
            _ => Ok(()),
        }
    }

    /// Says how many bytes are left, which the end of `raw` may have cut from the rest of their character or line.
    fn decode(&mut self, raw: &[u8], out: &mut String) -> io::Result<usize> {
        let mut emit = |text: &str| push_with_line_feeds(text, &mut self.after_carriage_return, out);
        let mut rest = raw;
        loop {
            let error = match str::from_utf8(rest) {
                Ok(text) => {
                    emit(text);
                    return Ok(0);
                }
                Err(error) => error,
            };
            let (valid, invalid) = rest.split_at(error.valid_up_to());
            if error.error_len().is_none() && !self.at_end {
                emit(&String::from_utf8_lossy(valid));
                return Ok(invalid.len());
            }
            let start = memchr::memrchr2(b'\n', b'\r', valid).map_or(0, |at| at + 1);
            emit(&String::from_utf8_lossy(&valid[..start]));
            let end = match memchr::memchr2(b'\n', b'\r', invalid) {
                Some(length) => valid.len() + length,
                None if self.at_end || rest[start..].len() == raw.len() => rest.len(),
                None => return Ok(rest.len() - start),
            };
            let encoding = if let Charset::OddLines(encoding) = self.charset { encoding } else { WINDOWS_1252 };
            let line = encoding.decode_without_bom_handling_and_without_replacement(&rest[start..end]);
            emit(&line.ok_or_else(|| not_valid(encoding))?);
            self.has_guessed |= matches!(self.charset, Charset::Unknown);
            rest = &rest[end..];
        }
    }
}

/// The text of a small file, such as a board or a config. Past `limit` bytes it is an error.
pub(crate) fn decode_all(source: impl Read, limit: usize) -> io::Result<String> {
    let (mut decoder, mut text) = (Decoder::new(source, Charset::Unknown), String::new());
    decoder.fill(limit + 1, &mut text)?;
    if decoder.at_end { Ok(text) } else { Err(io::Error::other(format!("it is larger than {} MiB", limit >> 20))) }
}
