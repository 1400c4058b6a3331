//! Unpacks gzip and zstd as streams. A stream that is cut short or corrupt is an error.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use flate2::bufread::MultiGzDecoder;
use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

use super::names::{GZIP, ZSTD, has_extension};

/// Most small files end within it, and are then read with no further call.
const HEAD: usize = 8 << 10;

/// A stream whose first bytes can be seen before it is read.
pub(super) struct Peeked<'a> {
    head: Cursor<Vec<u8>>,
    rest: Option<Box<dyn Read + 'a>>,
    pub is_unpacked: bool,
}

impl<'a> Peeked<'a> {
    fn new(mut source: impl Read + 'a) -> io::Result<Peeked<'a>> {
        let mut head = Vec::with_capacity(HEAD);
        let goes_on = source.by_ref().take(HEAD as u64).read_to_end(&mut head)? == HEAD;
        let rest = goes_on.then(|| Box::new(source) as Box<dyn Read>);
        Ok(Peeked { head: Cursor::new(head), rest, is_unpacked: false })
    }

    pub fn head(&self) -> &[u8] {
        self.head.get_ref()
    }
}

impl Read for Peeked<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match (self.head.read(buffer)?, &mut self.rest) {
            (0, Some(rest)) => rest.read(buffer),
            (length, _) => Ok(length),
        }
    }
}

/// Every frame of a zstd stream, with each checksum verified.
struct Zstd<R> {
    source: R,
    frame: FrameDecoder,
    in_frame: bool,
}

impl<R: BufRead> Zstd<R> {
    fn begin_frame(&mut self) -> io::Result<()> {
        match self.frame.reset(&mut self.source) {
            Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame { length, .. })) => {
                let skipped = io::copy(&mut self.source.by_ref().take(length.into()), &mut io::sink())?;
                if skipped < length.into() { Err(io::ErrorKind::UnexpectedEof.into()) } else { Ok(()) }
            }
            Err(error) => Err(io::Error::other(error)),
            Ok(()) => {
                self.in_frame = true;
                Ok(())
            }
        }
    }
}

impl<R: BufRead> Read for Zstd<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            if !self.in_frame {
                if self.source.fill_buf()?.is_empty() {
                    return Ok(0);
                }
                self.begin_frame()?;
            } else if self.frame.can_collect() > 0 {
                return self.frame.read(buffer);
            } else if !self.frame.is_finished() {
                self.frame
                    .decode_blocks(&mut self.source, BlockDecodingStrategy::UptoBlocks(1))
                    .map_err(io::Error::other)?;
            } else if self
                .frame
                .get_checksum_from_data()
                .is_some_and(|stated| Some(stated) != self.frame.get_calculated_checksum())
            {
                return Err(io::Error::other("its checksum is wrong"));
            } else {
                self.in_frame = false;
            }
        }
    }
}

/// Says which layer failed.
struct Unpacking<R>(&'static str, R);

impl<R: Read> Read for Unpacking<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1
            .read(buffer)
            .map_err(|error| io::Error::other(format!("the {} data is cut off or corrupt: {error}", self.0)))
    }
}

/// The content of a stream, unpacked if its first bytes or its name say that it is packed.
pub(super) fn unpack<'a>(source: impl Read + 'a, name: &str) -> io::Result<Peeked<'a>> {
    let source = Peeked::new(source)?;
    let is_zstd = matches!(source.head(), [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..]);
    let unpacked = if is_zstd || has_extension(name, &ZSTD) {
        let frames = Zstd { source: BufReader::new(source), frame: FrameDecoder::new(), in_frame: false };
        Peeked::new(Unpacking("zstd", frames))?
    } else if source.head().starts_with(&[0x1f, 0x8b]) || has_extension(name, &GZIP) {
        Peeked::new(Unpacking("gzip", MultiGzDecoder::new(BufReader::new(source))))?
    } else {
        return Ok(source);
    };
    Ok(Peeked { is_unpacked: true, ..unpacked })
}
