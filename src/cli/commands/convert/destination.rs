//! Where converted games go: standard output, one file, or a folder with a file for each.

use std::io::Write;

use anyhow::{Result, bail};

use super::table_spool::TableSpool;
use crate::cli::console::Console;
use crate::formats::{Joining, Target};
use crate::output::{Folder, NewFile, Permit};
use crate::report::Review;

const LONGEST_STEM: usize = 60;

pub(super) enum Destination {
    Stream(Stream),
    Folder(FilePerGame),
}

/// Games as text, one after another.
pub(super) struct Stream {
    target: &'static Target,
    /// `None` is standard output.
    file: Option<(Permit, Box<NewFile>)>,
    /// In a format of one game a file, the game waits here until it is known to be the only one.
    held: Option<String>,
    table: Option<Box<TableSpool>>,
    games: u64,
}

impl Stream {
    pub fn standard_output(target: &'static Target) -> Stream {
        Stream { target, file: None, held: None, table: None, games: 0 }
    }

    pub fn file(target: &'static Target, permit: Permit) -> Result<Stream> {
        let file = Box::new(NewFile::create(&permit)?);
        Ok(Stream { target, file: Some((permit, file)), held: None, table: None, games: 0 })
    }

    pub fn permit(&self) -> Option<&Permit> {
        self.file.as_ref().map(|(permit, _)| permit)
    }

    fn write(&mut self, text: &str, console: &mut Console) -> Result<()> {
        match &mut self.file {
            Some((_, file)) => file.write_all(text.as_bytes())?,
            None => console.write_record(text)?,
        }
        Ok(())
    }

    pub fn add(&mut self, game: String, console: &mut Console) -> Result<()> {
        self.games += 1;
        match (self.target.joining, self.games) {
            (Joining::Alone, 1) => self.held = Some(game),
            (Joining::Alone, _) => bail!(
                "{} holds one game a file, and there are more: write to a folder with -o FOLDER/",
                self.target.name
            ),
            (Joining::Between(_), 1) => self.write(&game, console)?,
            (Joining::Between(separator), _) => self.write(&format!("{separator}{game}"), console)?,
            (Joining::Table, _) => match &mut self.table {
                Some(table) => table.add(&game)?,
                None => self.table.insert(Box::new(TableSpool::new()?)).add(&game)?,
            },
        }
        Ok(())
    }

    pub fn commit(mut self, console: &mut Console) -> Result<()> {
        if let Some(game) = self.held.take() {
            self.write(&game, console)?;
        }
        if let Some(table) = self.table.take() {
            table.finish(|line| self.write(line, console))?;
        }
        match self.file {
            Some((_, file)) => file.commit(),
            None => Ok(()),
        }
    }
}

pub(super) struct FilePerGame {
    folder: Folder,
    extension: &'static str,
    /// The games from tar files so far, which are numbered in one run.
    members: u64,
}

/// The plain characters of a file's name before its first extension.
fn stem_of(path: &str) -> String {
    let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
    let stem = name.trim_start_matches('.').split('.').next().unwrap_or_default();
    let plain: String = stem.chars().filter(|&c| c.is_alphanumeric() || "-_ ".contains(c)).take(LONGEST_STEM).collect();
    if plain.is_empty() { "game".into() } else { plain }
}

impl FilePerGame {
    pub fn new(folder: Folder, target: &Target) -> FilePerGame {
        FilePerGame { folder, extension: target.extension, members: 0 }
    }

    /// The file is named after the input file, with a number unless the game is alone there.
    /// No name inside a record or a tar file has any part in it.
    pub fn add(&mut self, review: &Review, is_alone: bool, text: &str) -> Result<()> {
        let stem = match &review.source.container {
            Some(container) => {
                self.members += 1;
                format!("{}-{:05}", stem_of(container), self.members)
            }
            None if is_alone => stem_of(&review.source.name),
            None => format!("{}-{:05}", stem_of(&review.source.name), review.number),
        };
        self.folder.save(&stem, self.extension, text.as_bytes())
    }
}
