//! Where converted games go: standard output, one file, or a folder with a file for each.

use std::collections::HashSet;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::batch::Source;
use crate::cli::console::Console;
use crate::cli::new_file::NewFile;
use crate::formats::Target;

/// Games as text, one after another.
pub(super) struct Stream {
    target: &'static Target,
    /// `None` is standard output.
    file: Option<NewFile>,
    /// In a format of one game a file, the game waits here until it is known to be the only one.
    held: Option<String>,
    pub games: u64,
}

impl Stream {
    pub fn new(target: &'static Target, path: Option<&Path>) -> Result<Stream> {
        Ok(Stream { target, file: path.map(NewFile::create).transpose()?, held: None, games: 0 })
    }

    fn write(&mut self, text: &str, console: &mut Console) -> Result<()> {
        match &mut self.file {
            Some(file) => file.write_all(text.as_bytes())?,
            None => console.write_record(text)?,
        }
        Ok(())
    }

    pub fn add(&mut self, game: String, console: &mut Console) -> Result<()> {
        self.games += 1;
        match (self.target.separator, self.games) {
            (None, 1) => self.held = Some(game),
            (None, _) => bail!(
                "{} holds one game a file, and there are more: write to a folder with -o FOLDER/",
                self.target.name
            ),
            (Some(_), 1) => self.write(&game, console)?,
            (Some(separator), _) => self.write(&format!("{separator}{game}"), console)?,
        }
        Ok(())
    }

    pub fn commit(mut self, console: &mut Console) -> Result<()> {
        self.held.take().map_or(Ok(()), |game| self.write(&game, console))?;
        self.file.map_or(Ok(()), NewFile::commit)
    }
}

pub(super) struct Folder {
    path: PathBuf,
    extension: &'static str,
    /// In lower case, as some file systems ignore it.
    used_names: HashSet<String>,
    inputs: HashSet<PathBuf>,
    /// The folder has some of the inputs, so its other files are records too and not old output.
    is_shared: bool,
    members: u64,
}

impl Folder {
    pub fn new<'a>(path: &Path, target: &Target, inputs: impl Iterator<Item = &'a Path>) -> Result<Folder> {
        std::fs::create_dir_all(path).with_context(|| format!("cannot make the folder {}", path.display()))?;
        let inputs: HashSet<PathBuf> = inputs.filter_map(|input| input.canonicalize().ok()).collect();
        let folder = path.canonicalize()?;
        let is_shared = inputs.iter().any(|input| input.parent() == Some(&folder));
        Ok(Folder {
            path: path.to_owned(),
            extension: target.extension,
            used_names: HashSet::new(),
            inputs,
            is_shared,
            members: 0,
        })
    }

    /// The file is named after the input file, with the game's `number` if that has several.
    /// No name inside a record or a tar file has any part in it.
    pub fn add(&mut self, source: &Source, number: Option<u64>, game: &str) -> Result<()> {
        self.members += u64::from(source.container.is_some());
        let number = if source.container.is_some() { Some(self.members) } else { number };
        let input = source.container.as_ref().unwrap_or(&source.name).rsplit(['/', '\\']).next().unwrap_or_default();
        let stem = input.trim_start_matches('.').split('.').next().unwrap_or_default();
        let stem: String = stem.chars().filter(|&c| c.is_alphanumeric() || "-_ ".contains(c)).take(60).collect();
        let stem = format!(
            "{}{}",
            if stem.is_empty() { "game" } else { &stem },
            number.map(|number| format!("-{number:05}")).unwrap_or_default()
        );
        let mut name = format!("{stem}.{}", self.extension);
        if !self.used_names.insert(name.to_lowercase()) {
            name = format!("{stem}~{}.{}", self.used_names.len(), self.extension);
            self.used_names.insert(name.to_lowercase());
        }
        let path = self.path.join(name);
        if path.canonicalize().is_ok_and(|path| self.inputs.contains(&path)) {
            bail!("{} is an input, and would be overwritten: write to another folder", path.display());
        }
        if self.is_shared && std::fs::read(&path).is_ok_and(|old| old != game.as_bytes()) {
            bail!("{} lies beside the inputs, and would be overwritten: write to another folder", path.display());
        }
        NewFile::save(&path, game)
    }
}
