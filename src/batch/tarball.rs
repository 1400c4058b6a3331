//! The files in a tar stream, in order. Nothing is unpacked to disk.

use std::cell::Cell;
use std::io::{self, Read};
use std::ops::ControlFlow;

/// The most that a member's headers, or the padding at the end, may take.
const MOST_METADATA: u64 = 4 << 20;

pub(super) fn is_tar(head: &[u8], name: &str) -> bool {
    head.get(257..262) == Some(b"ustar") && head[..257].contains(&0) || name.ends_with(".tar")
}

/// The `tar` crate takes the end of the stream for the end of the archive, and reads a long name
/// whole. This makes both errors.
struct Guarded<'a, R> {
    source: R,
    allowance: &'a Cell<u64>,
}

impl<R: Read> Read for Guarded<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer)?;
        if length == 0 && !buffer.is_empty() {
            return Err(io::Error::other("the tar file is cut off"));
        }
        let left = self
            .allowance
            .get()
            .checked_sub(length as u64)
            .ok_or_else(|| io::Error::other("a header in the tar file is too large"))?;
        self.allowance.set(left);
        Ok(length)
    }
}

/// Gives `visit` the name and content of each file that is not hidden.
pub(super) fn each_member(
    source: impl Read,
    mut visit: impl FnMut(&str, &mut dyn Read) -> io::Result<ControlFlow<()>>,
) -> io::Result<()> {
    let allowance = Cell::new(MOST_METADATA);
    let mut archive = tar::Archive::new(Guarded { source: io::BufReader::new(source), allowance: &allowance });
    for member in archive.entries()? {
        let mut member = member?;
        allowance.set(u64::MAX);
        let path = String::from_utf8_lossy(&member.path_bytes()).into_owned();
        let name = path.trim_start_matches("./");
        let is_hidden = name.split('/').any(|part| part.starts_with('.') && !matches!(part, "." | ".."));
        let kind = member.header().entry_type();
        if (kind.is_file() || kind.is_contiguous() || kind.is_gnu_sparse())
            && !is_hidden
            && visit(name, &mut member)?.is_break()
        {
            return Ok(());
        }
        io::copy(&mut member, &mut io::sink())?;
        allowance.set(MOST_METADATA);
    }
    // Reading to the end also verifies the checksum of a packed stream.
    let mut padding = Vec::new();
    archive.into_inner().source.take(MOST_METADATA).read_to_end(&mut padding)?;
    if padding.len() as u64 == MOST_METADATA || padding.iter().any(|&byte| byte != 0) {
        return Err(io::Error::other("there is more data after the end of the tar file"));
    }
    Ok(())
}
