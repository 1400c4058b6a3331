//! A file that is saved again and again as it grows, and that is whole whenever the program is killed.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::draft::Replaces;
use super::guard::{Permit, refuse_read_only};
use super::new_file::{NewFile, cannot_write};
use super::paths::is_same_file;
use super::stamp::Stamp;

/// A kill can part a write only between two pages of the file.
const PAGE: usize = 4096;

pub(crate) struct LiveFile {
    path: PathBuf,
    /// What the file held when it was last read or written.
    content: Vec<u8>,
    /// The stamp that goes with that content, if it is known.
    stamp: Option<Stamp>,
    /// This run made the file, so its encoding is known and it has no older hard links.
    is_own: bool,
}

impl LiveFile {
    /// `None` if something is in the way. Nothing is written until the first save.
    pub fn create(path: &Path) -> Option<LiveFile> {
        Permit::is_vacant(path).then(|| LiveFile {
            path: path.to_owned(),
            content: Vec::new(),
            stamp: None,
            is_own: false,
        })
    }

    pub fn open(path: &Path) -> Result<LiveFile> {
        let content = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        Ok(LiveFile { path: path.to_owned(), content, stamp: None, is_own: false })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_at(&self, path: &Path) -> bool {
        is_same_file(&self.path, path)
    }

    pub fn content(&self) -> &[u8] {
        &self.content
    }

    fn permit(&self) -> Result<Permit> {
        Permit::live(&self.path, &self.content, self.stamp).with_context(|| cannot_write(&self.path))
    }

    /// Replaces the whole file.
    pub fn save(&mut self, content: Vec<u8>) -> Result<()> {
        NewFile::save(&self.permit()?, &content)?;
        self.content = content;
        self.stamp = None;
        self.is_own = true;
        Ok(())
    }

    /// Replaces what follows the first `kept` bytes. A longer end within one page is written in place, at a cost
    /// that does not grow with the file. The file's format must allow empty lines at its end.
    pub fn replace_end(&mut self, kept: usize, end: &[u8]) -> Result<()> {
        let length = kept + end.len();
        let fits_in_place = length > self.content.len() && kept / PAGE == (length - 1) / PAGE;
        if self.is_own
            && fits_in_place
            && let Replaces::Only(stamp) = self.permit()?.replaces()
            && let Ok(file) = File::options().write(true).open(&self.path)
        {
            let stamp = self.write_in_place(file, stamp, kept, end).with_context(|| cannot_write(&self.path))?;
            self.stamp = Some(stamp);
            self.content.truncate(kept);
            self.content.extend_from_slice(end);
            return Ok(());
        }
        self.save([&self.content[..kept], end].concat())
    }

    fn write_in_place(&self, mut file: File, stamp: Stamp, kept: usize, end: &[u8]) -> io::Result<Stamp> {
        stamp.lock(&file, &self.path)?;
        refuse_read_only(&file.metadata()?)?;
        // Empty lines take the room first, so that a full disk or a power cut cannot leave half of the new end.
        let room = vec![b'\n'; kept + end.len() - self.content.len()];
        for (offset, bytes) in [(self.content.len(), &room[..]), (kept, end)] {
            file.seek(SeekFrom::Start(offset as u64))?;
            file.write_all(bytes)?;
            file.sync_data()?;
        }
        Ok(Stamp::new(&file.metadata()?))
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs;
    use std::os::unix::fs::MetadataExt;

    use super::{LiveFile, PAGE};

    #[test]
    fn a_growing_file_is_written_anew_only_around_the_edge_of_a_page() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.agn");
        let mut file = LiveFile::create(&path).unwrap();
        let mut moves = "x".repeat(PAGE - 100);
        file.save(format!("{moves}\n*\n").into_bytes()).unwrap();
        let mut renames = 0;
        for _ in 0..30 {
            let inode = path.metadata().unwrap().ino();
            file.replace_end(moves.len(), b" f1-f3\n*\n").unwrap();
            moves += " f1-f3";
            assert_eq!(fs::read_to_string(&path).unwrap(), format!("{moves}\n*\n"));
            renames += usize::from(path.metadata().unwrap().ino() != inode);
        }
        assert_eq!(renames, 1);
    }
}
