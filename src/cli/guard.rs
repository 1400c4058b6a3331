//! Decides whether a file may be overwritten.

use std::fs::File;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use same_file::Handle;

use super::new_file::is_same_file;
use crate::Format;
use crate::batch::{Input, Item, Opener, Source, is_packed_name};

/// What the file is, if it holds games.
fn peek(path: &Path, is_named: bool) -> Option<Arc<Source>> {
    let mut source = None;
    let mut sink = |item| {
        if let Item::Games(found, _) = item {
            source = Some(found);
        }
        if source.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let mut opener = Opener { format: None, grammar: Default::default(), sink: &mut sink };
    opener.read(&path.to_string_lossy(), is_named, || File::open(path));
    source
}

pub(super) struct Guard<'a> {
    inputs: &'a [Input],
    /// The files that flags have named so far, each with its flag.
    used: Vec<(PathBuf, &'static str)>,
}

impl Guard<'_> {
    pub fn new(inputs: &[Input]) -> Guard<'_> {
        Guard { inputs, used: Vec::new() }
    }

    /// The input that is this regular file, if one is.
    fn input_at(&self, path: &Path) -> Option<&Input> {
        let size = path.metadata().ok().filter(|file| file.is_file())?.len();
        self.inputs.iter().find(|input| match input.path() {
            Some(input) => input.metadata().is_ok_and(|file| file.len() == size) && is_same_file(input, path),
            None => matches!((input, Handle::stdin(), Handle::from_path(path)), (Input::Stdin, Ok(one), Ok(other)) if one == other),
        })
    }

    /// Refuses a file that another flag has named. A device such as `/dev/null` may serve twice.
    pub fn reserve(&mut self, path: &Path, flag: &'static str) -> Result<()> {
        let is_device = path.metadata().is_ok_and(|file| !file.is_file());
        if let Some((_, other)) = self.used.iter().find(|used| !is_device && is_same_file(&used.0, path)) {
            bail!("{other} and {flag} name the same file, {}", path.display());
        }
        self.used.push((path.to_owned(), flag));
        Ok(())
    }

    /// The input that an output would replace, if it is or may be a record and no earlier report.
    fn output(&mut self, path: &Path, flag: &'static str) -> Result<Option<&Input>> {
        let name = path.to_string_lossy();
        ensure!(!is_packed_name(&name), "{name} is named as packed, but the output is plain: pipe it to gzip or zstd");
        self.reserve(path, flag)?;
        Ok(self.input_at(path).filter(|input| !matches!(input, Input::Found(_)) || peek(path, false).is_some()))
    }

    /// For an output that must replace no games that the run reads.
    pub fn side_output(&mut self, path: &Path, flag: &'static str) -> Result<()> {
        ensure!(self.output(path, flag)?.is_none(), "{} is an input, and would be overwritten", path.display());
        Ok(())
    }

    /// For converted games, which may replace an input that is read in every detail. Gives that input.
    pub fn converted_output(&mut self, path: &Path) -> Result<Option<&Input>> {
        let (input, name) = (self.output(path, "-o")?, path.display());
        match input.and_then(|_| peek(path, true)) {
            Some(source) if source.is_packed => bail!("{name} is an input, and would be overwritten with plain text"),
            // The other readers pass over headers, the lines of a log, or keys.
            Some(source) if ![Format::Agn, Format::Otg].contains(&source.format) => {
                bail!("{name} is an input, and not all of {} is converted: write to another file", source.format)
            }
            _ => Ok(input),
        }
    }
}
