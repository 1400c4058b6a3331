//! Cuts a stream of bytes into messages of a bounded length.

use std::io::{self, BufRead, Read};

/// The rest of a longer line is dropped, and a longer frame is refused.
const LONGEST: u64 = 16 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Framing {
    Lines,
    /// A count of bytes, big-endian in four bytes, and then that many.
    Counted,
}

impl Framing {
    pub fn wrap(self, text: &str) -> Vec<u8> {
        match self {
            Framing::Lines => [text.as_bytes(), b"\n"].concat(),
            Framing::Counted => [&(text.len() as u32).to_be_bytes(), text.as_bytes()].concat(),
        }
    }

    /// Calls `take` for each message until it says no, or the stream ends or fails. Text that is no
    /// message is `Err`, and the last, since nothing after it can be told apart.
    pub fn read(self, stream: impl Read, take: impl FnMut(Result<String, String>) -> bool) -> io::Result<()> {
        let stream = io::BufReader::new(stream);
        match self {
            Framing::Lines => read_lines(stream, take),
            Framing::Counted => read_counted(stream, take),
        }
    }
}

fn text_of(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').trim().to_owned()
}

fn read_lines(mut stream: impl BufRead, mut take: impl FnMut(Result<String, String>) -> bool) -> io::Result<()> {
    let mut line = Vec::new();
    while stream.by_ref().take(LONGEST).read_until(b'\n', &mut line)? > 0 && take(Ok(text_of(&line))) {
        if !line.ends_with(b"\n") {
            stream.skip_until(b'\n')?;
        }
        line.clear();
    }
    Ok(())
}

fn read_counted(mut stream: impl BufRead, mut take: impl FnMut(Result<String, String>) -> bool) -> io::Result<()> {
    loop {
        let mut count = [0; 4];
        stream.read_exact(&mut count)?;
        let length = u32::from_be_bytes(count);
        if u64::from(length) > LONGEST {
            take(Err(text_of(&count)));
            return Ok(());
        }
        let mut body = vec![0; length as usize];
        stream.read_exact(&mut body)?;
        if !take(Ok(text_of(&body))) {
            return Ok(());
        }
    }
}
