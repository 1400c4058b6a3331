//! The one folder that the page may read and write: its games, its standings, and the files that are opened and saved.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::io::Read;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use encoding_rs::Encoding;
use ignore::gitignore::Gitignore;
use serde::Serialize;
use serde_json::Value;

use super::check::players;
use super::http::{LONGEST_WORK, MOST_BYTES};
use super::import;
use super::sheet::ensure_fits;
use crate::analysis::standings::{Encounter, Tournament};
use crate::batch::{self, Charset, Input, is_text_of_games, may_hold_games, unpacked_name};
use crate::game::Family;
use crate::messages::message;
use crate::output::{LiveFile, folder_of, never_rewritten};
use crate::referee::Detail;
use crate::report::page::parts;
use crate::report::tournament::FileTracker;
use crate::report::{story, with_causes};
use crate::review::{GameInHand, Profile};
use crate::{Document, office};

const MOST_GAMES: usize = 20_000;

/// The profile of a folder's own files, and the patterns that its config excludes.
type ConfigOf = dyn Fn(&Path) -> Result<(Profile, Option<Arc<Gitignore>>)> + Sync;

pub(crate) struct GamesFolder {
    /// Canonical.
    root: PathBuf,
    config_of: Box<ConfigOf>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct FiledGame {
    file: String,
    /// Its place in that file, from 0.
    index: usize,
    players: Option<String>,
    summary: String,
    is_valid: bool,
}

#[derive(Serialize)]
pub(super) struct Listing {
    games: Vec<FiledGame>,
    /// Why some files have no games in the list, and so none in the standings.
    failures: Vec<String>,
    standings: Value,
}

#[derive(Serialize)]
pub(super) struct Filed {
    name: String,
    text: String,
    /// Shows at the next save that the file is still the same. `None` if it may not be replaced.
    version: Option<String>,
}

fn version_of(bytes: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    format!("{}-{:x}", bytes.len(), hasher.finish())
}

/// A file's new text, with the line ends and the byte-order mark of its `old` bytes, and in an encoding that keeps them.
fn like(old: &[u8], text: &str, name: &str, profile: &Profile) -> Result<Vec<u8>> {
    let mark = if Encoding::for_bom(old).is_some() { "\u{feff}" } else { "" };
    let chunks = import::chunks(name, old, true, profile).unwrap_or_default();
    let charset = chunks.last().map_or(Charset::UTF_8, |(_, last)| last.charset);
    Ok(charset.rewritten(&[mark, text].concat())?)
}

impl GamesFolder {
    pub fn new(path: &Path, config_of: Box<ConfigOf>) -> Result<GamesFolder> {
        let root = path.canonicalize().with_context(|| message!(file_cannot_read, file = path))?;
        ensure!(root.is_dir(), message!(serve_not_a_folder, path));
        Ok(GamesFolder { root, config_of })
    }

    pub(super) fn name(&self) -> String {
        self.root.file_name().unwrap_or(self.root.as_os_str()).to_string_lossy().into_owned()
    }

    /// Where a name leads, which has `/` between its parts. That is inside the folder, past no link, and to nothing
    /// hidden and nothing but a file that may hold games.
    fn path_of(&self, name: &str) -> Result<PathBuf> {
        let refusal = || message!(serve_bad_name, name);
        let mut path = self.root.clone();
        for part in name.split('/') {
            // On Windows, a colon names a drive or a file's hidden stream.
            let is_plain = Path::new(part).components().eq([Component::Normal(part.as_ref())])
                && !part.starts_with('.')
                && !(cfg!(windows) && part.contains(':'));
            ensure!(is_plain, refusal());
            path.push(part);
            ensure!(!path.is_symlink(), refusal());
        }
        ensure!(may_hold_games(&unpacked_name(name)) && (path.is_file() || !path.exists()), refusal());
        Ok(path)
    }

    /// The settings for the file of this name. A name that leads nowhere has those of the folder itself.
    pub(super) fn profile_of(&self, name: &str) -> Result<Profile> {
        let path = self.path_of(name).ok();
        Ok((self.config_of)(path.as_deref().map_or(&self.root, folder_of))?.0)
    }

    fn read(&self, name: &str) -> Result<Vec<u8>> {
        let (path, mut bytes) = (self.path_of(name)?, Vec::new());
        let read = File::open(path).and_then(|file| file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes));
        read.with_context(|| message!(file_cannot_read, file = name))?;
        ensure!(bytes.len() <= MOST_BYTES, message!(serve_request_too_large, mib = MOST_BYTES >> 20));
        Ok(bytes)
    }

    /// The name of a file that the walk has found, unless it is none of the games' or the config excludes it.
    fn name_of(&self, path: &Path) -> Option<String> {
        // A config that cannot be read is told of with each of its files.
        let excludes = (self.config_of)(folder_of(path)).ok().and_then(|(_, excludes)| excludes);
        let excludes = excludes.filter(|excludes| path.starts_with(excludes.path()));
        let is_excluded =
            excludes.is_some_and(|excludes| excludes.matched_path_or_any_parents(path, false).is_ignore());
        let parts: Vec<_> = path.strip_prefix(&self.root).ok()?.iter().map(|part| part.to_string_lossy()).collect();
        Some(parts.join("/")).filter(|name| !is_excluded && may_hold_games(&unpacked_name(name)))
    }

    fn document(&self, name: &str) -> Result<Document> {
        let profile = self.profile_of(name)?;
        Ok(Document::of_chunks(import::chunks(name, &self.read(name)?, false, &profile)?, profile)?)
    }

    pub(super) fn list(&self) -> Result<Listing> {
        let (mut games, mut failures, mut is_hept) = (Vec::new(), Vec::new(), Vec::new());
        let (mut tournament, mut files, began) = (Tournament::default(), FileTracker::default(), Instant::now());
        // To honour ignore files, the walk would read those of the folders above.
        for input in batch::walk(std::slice::from_ref(&self.root), false).inputs {
            if let Input::Unreadable(cause) = &input {
                failures.push(message!(file_cannot_list, cause).to_string());
            }
            let Some(file) = input.path().and_then(|path| self.name_of(path)) else { continue };
            let first = games.len();
            let add = |game: &mut GameInHand| {
                let verdict = game.judge(Detail::Findings);
                let _topic = verdict.rules().map(|rules| rules.topic());
                let outcome =
                    if verdict.is_valid() { story::winner(verdict.result) } else { message!(outline_with_errors) };
                let summary = format!("{} · {outcome}", verdict.rules().map_or("?", |rules| rules.name()));
                let (index, is_valid) = (games.len() - first, verdict.is_valid());
                games.push(FiledGame { file: file.clone(), index, players: players(game.record), summary, is_valid });
                is_hept.push(game.family() == Family::Hept);
                // Each member of an archive, and each worksheet, is a file of its own.
                if files.begins_file(game.source) {
                    tournament.begin_file();
                }
                tournament.add(Encounter::new(game.record, &verdict));
            };
            match self.document(&file) {
                Ok(mut document) => _ = document.ask(|_| true, add),
                Err(error) => {
                    failures.push(message!(run_labelled, label = file, text = with_causes(&error)).to_string())
                }
            }
            ensure!(games.len() <= MOST_GAMES && began.elapsed() < LONGEST_WORK, message!(serve_folder_too_large));
        }
        Ok(Listing { games, failures, standings: parts::standings(&tournament, &is_hept)? })
    }

    pub(super) fn open(&self, name: &str) -> Result<Filed> {
        let bytes = self.read(name)?;
        let imported = import::text_of(name, &bytes, &self.profile_of(name)?)?;
        Ok(Filed { name: name.into(), text: imported.text, version: imported.is_whole.then(|| version_of(&bytes)) })
    }

    /// Writes a new file, or replaces the one whose `version` this is. A name that a folder's walk would pass over
    /// gets `.agn`.
    pub(super) fn save(&self, name: &str, text: &str, version: Option<&str>) -> Result<Filed> {
        ensure_fits(text.len())?;
        if office::is_office_file(name, &[]) {
            return Err(never_rewritten(name));
        }
        let name = if is_text_of_games(name) { name.to_owned() } else { format!("{name}.agn") };
        let path = self.path_of(&name)?;
        let (mut file, bytes) = match LiveFile::create(&path) {
            Some(file) => (file, text.into()),
            None => {
                let version = version.with_context(|| message!(serve_name_taken, name))?;
                let changed = || message!(serve_changed_meanwhile, name);
                ensure!(fs::metadata(&path)?.len() <= MOST_BYTES as u64, changed());
                let file = LiveFile::open(&path)?;
                ensure!(version_of(file.content()) == version, changed());
                let bytes = like(file.content(), text, &name, &self.profile_of(&name)?);
                (file, bytes.with_context(|| message!(output_cannot_write, file = name))?)
            }
        };
        file.save(bytes)?;
        Ok(Filed { name, text: text.into(), version: Some(version_of(file.content())) })
    }
}
