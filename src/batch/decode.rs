//! Bytes to text, as a stream.
//!
//! UTF-16 needs a byte-order mark. Anything else is UTF-8, and a line that is not valid UTF-8 is
//! Windows-1252; so files that were joined keep their letters. Every line ending becomes `\n`.

use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

pub(super) struct Decoder<R> {
    source: R,
    /// Bytes read and not yet decoded.
    raw: Vec<u8>,
    utf16: Option<encoding_rs::Decoder>,
    has_begun: bool,
    after_carriage_return: bool,
    pub at_end: bool,
}

/// Decodes all but a character that the end of `raw` may have cut, and says how much that was.
fn decode_8_bit(raw: &[u8], at_end: bool, mut emit: impl FnMut(&str)) -> usize {
    let mut rest = raw;
    loop {
        let error = match str::from_utf8(rest) {
            Ok(text) => {
                emit(text);
                return raw.len();
            }
            Err(error) => error,
        };
        let (valid, invalid) = rest.split_at(error.valid_up_to());
        if error.error_len().is_none() && !at_end {
            emit(&String::from_utf8_lossy(valid));
            return raw.len() - invalid.len();
        }
        let start = memchr::memrchr2(b'\n', b'\r', valid).map_or(0, |at| at + 1);
        let end = valid.len() + memchr::memchr2(b'\n', b'\r', invalid).unwrap_or(invalid.len());
        emit(&String::from_utf8_lossy(&valid[..start]));
        emit(&WINDOWS_1252.decode_without_bom_handling(&rest[start..end]).0);
        rest = &rest[end..];
    }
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
    pub fn new(source: R) -> Decoder<R> {
        Decoder { source, raw: Vec::new(), utf16: None, has_begun: false, after_carriage_return: false, at_end: false }
    }

    /// Reads `bytes` more, or all that is left, and adds their text to `out`.
    pub fn fill(&mut self, bytes: usize, out: &mut String) -> io::Result<()> {
        self.at_end = self.source.by_ref().take(bytes as u64).read_to_end(&mut self.raw)? < bytes;
        if !std::mem::replace(&mut self.has_begun, true)
            && let Some((encoding, mark)) = Encoding::for_bom(&self.raw)
        {
            self.utf16 = (encoding != UTF_8).then(|| encoding.new_decoder_without_bom_handling());
            self.raw.drain(..mark);
        }
        out.reserve_exact(self.raw.len());
        let mut emit = |text: &str| push_with_line_feeds(text, &mut self.after_carriage_return, out);
        let decoded = match &mut self.utf16 {
            Some(decoder) => {
                let mut text = String::with_capacity(decoder.max_utf8_buffer_length(self.raw.len()).unwrap_or(0));
                let (_, decoded, _) = decoder.decode_to_string(&self.raw, &mut text, self.at_end);
                emit(&text);
                decoded
            }
            None => decode_8_bit(&self.raw, self.at_end, emit),
        };
        self.raw.drain(..decoded);
        Ok(())
    }
}

/// The text of a small file, such as a board or a config. Past `limit` bytes it is an error.
pub(crate) fn decode_all(source: impl Read, limit: usize) -> io::Result<String> {
    let (mut decoder, mut text) = (Decoder::new(source), String::new());
    decoder.fill(limit + 1, &mut text)?;
    if decoder.at_end { Ok(text) } else { Err(io::Error::other(format!("it is larger than {} MiB", limit >> 20))) }
}
