//! The file that a live game is saved in. It never replaces anything but that same game.

use std::path::Path;

use anyhow::{Result, bail, ensure};

use crate::Format;
use crate::batch::Chunks;
use crate::output::LiveFile;
use crate::record::{Record, limit, tag};
use crate::referee::{Referee, complete};
use crate::report::safe;

pub(super) struct SavedGame {
    file: LiveFile,
}

impl SavedGame {
    pub fn create(path: &Path) -> Result<SavedGame> {
        let name = path.display();
        let Some(file) = LiveFile::create(path) else {
            bail!("{name} already exists: go on with `arbitre play {name}`, or save to another file");
        };
        Ok(SavedGame { file })
    }

    pub fn resume(path: &Path, referee: &mut Referee) -> Result<(Record, SavedGame)> {
        let name = path.display();
        ensure!(path.exists(), "{name} does not exist: start a new game in it with `arbitre play -o {name}`");
        ensure!(path.metadata()?.len() <= limit::BYTES as u64, "{name} is too large to be one game");
        let file = LiveFile::open(path)?;
        let grammar = referee.settings().grammar();
        let mut chunks = Chunks::new(file.content(), None, grammar);
        let (format, _) = chunks.head()?;
        ensure!(format == Format::Agn, "{name} is {format}, and play saves AGN: `arbitre convert --to agn` makes that");
        let chunks = chunks.collect::<Result<Vec<_>, _>>()?;
        let games: Vec<_> = chunks.iter().flat_map(|chunk| chunk.games()).take(2).collect();
        let [game] = games[..] else {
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
        Ok((record, SavedGame { file }))
    }

    pub fn is_at(&self, path: &Path) -> bool {
        self.file.is_at(path)
    }

    pub fn is_new(&self) -> bool {
        self.file.content().is_empty()
    }

    pub fn save(&mut self, text: String) -> Result<()> {
        let old = self.file.content();
        let kept = old.iter().zip(text.bytes()).take_while(|(old, new)| *old == new).count();
        self.file.replace_end(kept, &text.as_bytes()[kept..])
    }

    pub fn farewell(&self) -> String {
        format!("The game is saved in {}.", safe(&self.file.path().to_string_lossy()))
    }
}
