//! Compares new text with a file as it comes, and starts a replacement only at the first difference.

use std::fs::File;
use std::io::{BufReader, Read, Write};
use std::path::Path;

use anyhow::{Context, Result};

use super::new_file::NewFile;

pub(super) struct Rewrite<'a> {
    path: &'a Path,
    old: BufReader<File>,
    same_bytes: u64,
    differs: bool,
    new: Option<NewFile>,
    is_dry: bool,
}

impl Rewrite<'_> {
    /// A dry one only compares.
    pub fn new(path: &Path, is_dry: bool) -> Result<Rewrite<'_>> {
        let old = BufReader::new(File::open(path).with_context(|| format!("cannot read {}", path.display()))?);
        Ok(Rewrite { path, old, same_bytes: 0, differs: false, new: None, is_dry })
    }

    fn diverge(&mut self) -> Result<()> {
        self.differs = true;
        if !self.is_dry {
            let new = self.new.insert(NewFile::create(self.path)?);
            std::io::copy(&mut File::open(self.path)?.take(self.same_bytes), new)?;
        }
        Ok(())
    }

    pub fn add(&mut self, text: &str) -> Result<()> {
        if !self.differs {
            let mut old = vec![0; text.len()];
            if self.old.read_exact(&mut old).is_ok() && old == text.as_bytes() {
                self.same_bytes += text.len() as u64;
                return Ok(());
            }
            self.diverge()?;
        }
        Ok(self.new.iter_mut().try_for_each(|new| new.write_all(text.as_bytes()))?)
    }

    /// Says whether the file differed.
    pub fn finish(mut self) -> Result<bool> {
        if !self.differs && self.old.read(&mut [0])? > 0 {
            self.diverge()?;
        }
        self.new.map_or(Ok(()), NewFile::commit).map(|()| self.differs)
    }
}
