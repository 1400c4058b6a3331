//! Changes inputs in place, or shows how they would change. Only plain files are taken.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use tempfile::NamedTempFile;

use super::console::{Console, is_closed_pipe};
use super::corpus::Corpus;
use crate::batch::{Charset, Input, StandIn, has_extension};
use crate::formats::Format;
use crate::messages::message;
use crate::office::is_office_file;
use crate::output::{Rewrite, never_rewritten};
use crate::report::diff;
use crate::review::{Edit, GameInHand, apply_edits};
use crate::room::ensure_room;

/// A subcommand that rewrites its inputs.
#[derive(Clone, Copy)]
pub(super) struct InPlace {
    pub command: &'static str,
    /// The command line that does its job for any other format.
    pub otherwise: &'static str,
    /// What it takes beside AGN. A command that has any makes edits in the old text, where others write a new one.
    pub other_formats: &'static [Format],
    /// Nothing is written, and the changes are only shown.
    pub is_dry: bool,
}

enum Outlet {
    File(Box<Rewrite>),
    /// The new text waits here until it is known to be whole.
    StandardOutput(Vec<u8>),
}

/// The new text of one input, on its way.
pub(super) struct Revision {
    pub name: String,
    outlet: Outlet,
    /// Where the old text can be read again. For standard input that is a copy.
    old: (PathBuf, Option<NamedTempFile>),
    is_dry: bool,
    has_shown: bool,
}

/// Of a folder's files only those named `.agn` are taken.
pub(super) fn is_passed_over(input: &Input) -> bool {
    matches!(input, Input::Found(path) if !has_extension(&path.to_string_lossy(), &["agn"]))
}

impl InPlace {
    fn keeps_text(self) -> bool {
        !self.other_formats.is_empty()
    }

    /// Calls `revise` with a corpus of one input at a time.
    /// A failure ends only its own input. Games that are not selected are visited too, and must be kept.
    pub fn each_input(
        self,
        corpus: &mut Corpus,
        console: &mut Console,
        mut revise: impl FnMut(&mut Corpus, Revision, &mut Console) -> Result<()>,
    ) -> Result<()> {
        let mut inputs = std::mem::take(&mut corpus.inputs);
        inputs.retain(|input| !is_passed_over(input));
        ensure!(!inputs.is_empty() || !corpus.needs_games, message!(in_place_no_file));
        corpus.visit_unselected();
        for input in inputs {
            if let Input::Unreadable(cause) = &input {
                console.fail(message!(in_place_cannot_list, cause));
                continue;
            }
            let revision = match input.path() {
                Some(path) => self.begin_file(corpus, path),
                None => self.begin_standard_input(corpus),
            };
            corpus.inputs = vec![input];
            match revision.and_then(|revision| revise(corpus, revision, console)) {
                Err(error) if is_closed_pipe(&error) => return Err(error),
                Err(error) => console.fail_with(&error),
                Ok(()) => {}
            }
        }
        corpus.say_notes(console);
        Ok(())
    }

    fn begin_file(self, corpus: &mut Corpus, path: &Path) -> Result<Revision> {
        let name = path.to_string_lossy().into_owned();
        ensure!(!is_office_file(&name, &[]), never_rewritten(&name));
        let endings = [("json", Format::ArchiveJson), ("otg", Format::Otg), ("csv", Format::Csv), ("tsv", Format::Csv)];
        let is_named_otherwise = endings
            .iter()
            .any(|(ending, format)| has_extension(&name, &[ending]) && !self.other_formats.contains(format));
        ensure!(!is_named_otherwise, message!(in_place_named_otherwise, file = name, otherwise = self.otherwise));
        // Edits need the old text twice, and a pipe gives it once.
        let is_stream = || path.metadata().is_ok_and(|file| !file.is_file());
        ensure!(self.is_dry || !self.keeps_text() || !is_stream(), message!(in_place_not_a_file, file = name));
        let rewrite = Rewrite::new(path, self.is_dry)?;
        corpus.stand_in = rewrite.content().map(|content| StandIn::Content(content.to_vec()));
        let (outlet, old) = (Outlet::File(Box::new(rewrite)), (path.into(), None));
        Ok(Revision { name, outlet, old, is_dry: self.is_dry, has_shown: false })
    }

    fn begin_standard_input(self, corpus: &mut Corpus) -> Result<Revision> {
        let mut old = (PathBuf::new(), None);
        if self.keeps_text() {
            let mut copy = NamedTempFile::new().with_context(|| message!(in_place_no_temporary_file))?;
            io::copy(&mut io::stdin(), &mut copy).with_context(|| message!(in_place_cannot_copy))?;
            corpus.stand_in = Some(StandIn::File(copy.path().to_owned()));
            old = (copy.path().to_owned(), Some(copy));
        }
        let outlet = Outlet::StandardOutput(Vec::new());
        Ok(Revision { name: corpus.name_of_standard_input(), outlet, old, is_dry: self.is_dry, has_shown: false })
    }

    /// Fails if the game's file cannot be changed in place.
    pub fn admit(self, game: &GameInHand) -> Result<()> {
        let (file, InPlace { command, otherwise, .. }) = (&game.source.name, self);
        ensure!(game.source.places.is_none(), never_rewritten(game.source.container.as_ref().unwrap_or(file)));
        ensure!(!game.source.is_packed, message!(in_place_packed, file, command));
        if let Some(format) = game.uneditable_format(false).filter(|format| !self.other_formats.contains(format)) {
            bail!(message!(in_place_other_format, file, format, command, otherwise));
        }
        Ok(())
    }
}

impl Revision {
    pub fn is_of_file(&self) -> bool {
        matches!(self.outlet, Outlet::File(_))
    }

    /// Adds to the new text.
    pub fn add(&mut self, bytes: &[u8]) -> Result<()> {
        match &mut self.outlet {
            Outlet::File(rewrite) => rewrite.add(bytes),
            Outlet::StandardOutput(_) if self.is_dry => Ok(()),
            Outlet::StandardOutput(text) => {
                text.extend_from_slice(bytes);
                Ok(ensure_room(2 * text.len(), message!(room_new_text))?)
            }
        }
    }

    /// Shows part of the change, under the input's name.
    pub fn show(&mut self, hunks: &str, console: &mut Console) -> Result<()> {
        console.found_errors(true);
        if !std::mem::replace(&mut self.has_shown, true) {
            write!(console, "{}", diff::heading(&self.name, console.palette))?;
        }
        Ok(write!(console, "{hunks}")?)
    }

    /// The old text with these edits in it, in a temporary file.
    pub fn trial(&self, edits: &[Edit], charset: Charset) -> Result<File> {
        ensure!(self.old.0.is_file(), message!(in_place_not_a_file, file = self.name));
        let mut new = BufWriter::new(tempfile::tempfile().with_context(|| message!(in_place_no_temporary_file))?);
        let write = || -> io::Result<File> {
            apply_edits(BufReader::new(File::open(&self.old.0)?), charset.encoding, edits, |bytes| {
                new.write_all(bytes)
            })?;
            new.rewind()?;
            Ok(new.into_inner()?)
        };
        write().with_context(|| message!(in_place_cannot_mend, file = self.name))
    }

    /// Saves the old text with these edits in it.
    pub fn apply(mut self, edits: &[Edit], charset: Charset, console: &mut Console) -> Result<()> {
        if self.is_dry || edits.is_empty() && self.is_of_file() {
            return Ok(());
        }
        let file = self.name.clone();
        let failure = || message!(in_place_cannot_mend, file);
        let old = BufReader::new(File::open(&self.old.0).with_context(failure)?);
        apply_edits(old, charset.encoding, edits, |bytes| self.add(bytes)).with_context(failure)?;
        self.save(console).map(drop)
    }

    /// Saves the new text, and says whether it differs from a file's.
    pub fn save(&mut self, console: &mut Console) -> Result<bool> {
        match std::mem::replace(&mut self.outlet, Outlet::StandardOutput(Vec::new())) {
            Outlet::File(rewrite) => rewrite.finish(),
            Outlet::StandardOutput(text) => Ok(console.write_record_bytes(&text).map(|()| false)?),
        }
    }
}
