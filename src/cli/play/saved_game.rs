//! The file that a live game is saved in. It never replaces anything but that same game.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::Format;
use crate::batch::Chunks;
use crate::cli::new_file::{NewFile, is_same_file};
use crate::record::{Record, limit, tag};
use crate::referee::{Referee, complete};
use crate::report::safe;

pub(super) struct SavedGame {
    path: PathBuf,
    /// What the file held when it was last read or written; `None` if it is not there yet.
    content: Option<Vec<u8>>,
}

impl SavedGame {
    pub fn create(path: &Path) -> Result<SavedGame> {
        let name = path.display();
        match path.symlink_metadata() {
            Err(_) => Ok(SavedGame { path: path.to_owned(), content: None }),
            Ok(file) if file.is_file() && file.len() == 0 => {
                Ok(SavedGame { path: path.to_owned(), content: Some(Vec::new()) })
            }
            Ok(_) => bail!("{name} already exists: go on with `arbitre play {name}`, or save to another file"),
        }
    }

    pub fn resume(path: &Path, referee: &mut Referee) -> Result<(Record, SavedGame)> {
        let name = path.display();
        ensure!(path.exists(), "{name} does not exist: start a new game in it with `arbitre play -o {name}`");
        ensure!(path.metadata()?.len() <= limit::BYTES as u64, "{name} is too large to be one game");
        let content = std::fs::read(path).with_context(|| format!("cannot read {name}"))?;
        let grammar = referee.settings().grammar();
        let mut chunks = Chunks::new(&content[..], None, grammar);
        let format = chunks.head()?.0;
        ensure!(format == Format::Agn, "{name} is {format}, and play saves AGN: `arbitre convert --to agn` makes that");
        let chunks = chunks.collect::<Result<Vec<_>, _>>()?;
        let [game] = chunks.iter().flat_map(|chunk| chunk.games()).take(2).collect::<Vec<_>>()[..] else {
            bail!("{name} must hold exactly one game to go on with");
        };
        let mut record = Record::default();
        game.read(grammar, &mut record);
        let verdict = referee.judge(&record);
        if let Some(error) = verdict.findings.iter().find(|finding| finding.is_error()) {
            bail!("{name} cannot go on, as {}; `arbitre check` shows where", error.message);
        }
        if record.moves().len() > 0 || record.filled_tag(tag::FIRST).is_some() {
            complete(&mut record, &verdict);
        }
        Ok((record, SavedGame { path: path.to_owned(), content: Some(content) }))
    }

    pub fn is_at(&self, path: &Path) -> bool {
        is_same_file(&self.path, path)
    }

    pub fn is_new(&self) -> bool {
        self.content.as_ref().is_none_or(Vec::is_empty)
    }

    pub fn save(&mut self, text: String) -> Result<()> {
        let now = std::fs::read(&self.path).ok();
        ensure!(
            now.is_none() || now == self.content,
            "something else has changed {}, so it is not overwritten",
            self.path.display()
        );
        NewFile::save(&self.path, &text)?;
        self.content = Some(text.into_bytes());
        Ok(())
    }

    pub fn farewell(&self) -> String {
        format!("The game is saved in {}.", safe(&self.path.to_string_lossy()))
    }
}
