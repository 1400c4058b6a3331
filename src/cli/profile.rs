//! The settings for one file: the flags, over the nearest config, over the defaults.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use ignore::gitignore::Gitignore;

use super::config::{Config, FILE_NAME, Requirement, read_small_file};
use super::new_file::folder_of;
use super::options::InputOptions;
use crate::hept::Board;
use crate::{Code, RuleSet, Settings, Severity};

/// What `check` adds to the shared flags.
#[derive(Default)]
pub(super) struct Demands {
    /// Whether the config's `require` and `levels` count.
    pub apply: bool,
    pub require: Vec<Requirement>,
    pub allow: Vec<Code>,
}

pub(super) struct Profile {
    pub settings: Settings,
    /// A flag or a config named the rules.
    pub names_rules: bool,
    /// `--variant auto`.
    pub guesses_rules: bool,
    /// The first entry for a code counts; `None` drops the finding.
    pub severities: Vec<(Code, Option<Severity>)>,
    excludes: Option<Gitignore>,
}

pub(super) struct Profiles {
    pub options: InputOptions,
    demands: Demands,
    by_config: HashMap<Option<PathBuf>, Arc<Profile>>,
    /// With each folder's canonical path.
    by_folder: HashMap<PathBuf, (PathBuf, Arc<Profile>)>,
}

fn load_board(path: &Path) -> Result<Arc<Board>> {
    let board = read_small_file(path)?.parse::<Board>();
    Ok(Arc::new(board.map_err(|error| anyhow!("{}:{}: {}", path.display(), error.line, error.cause))?))
}

fn nearest_config(folder: &Path) -> Option<PathBuf> {
    folder.ancestors().map(|folder| folder.join(FILE_NAME)).find(|path| path.is_file())
}

impl Profiles {
    pub fn new(options: InputOptions, demands: Demands) -> Profiles {
        Profiles { options, demands, by_config: HashMap::new(), by_folder: HashMap::new() }
    }

    fn build(&self, config: Config) -> Result<Profile> {
        let (options, flags) = (&self.options, &self.options.rules);
        let hept_board = flags
            .hept_board
            .as_ref()
            .or(config.hept_board.as_ref())
            .map_or_else(|| Ok(Board::star().clone()), |path| load_board(path))?;
        let flagged = flags
            .variant
            .as_ref()
            .map(|name| (name, "--variant".into()))
            .or(flags.rules.as_ref().map(|rules| (rules, "--rules".into())));
        let named: Option<(&String, String)> =
            flagged.or(config.variant.as_ref().map(|name| (name, config.path.display().to_string())));
        if options.force_rules && named.is_none() {
            bail!("--force-rules needs --variant or --rules");
        }
        let guesses_rules = named.as_ref().is_some_and(|named| named.0.eq_ignore_ascii_case("auto"));
        let rules = match named.as_ref().filter(|_| !guesses_rules) {
            Some((text, origin)) => RuleSet::named(text, &hept_board).with_context(|| origin.clone())?,
            None => RuleSet::default(),
        };
        let requires = |requirement| {
            self.demands.apply && (self.demands.require.contains(&requirement) || config.require.contains(&requirement))
        };
        let allowed = self.demands.allow.iter().map(|&code| (code, None));
        Ok(Profile {
            settings: Settings {
                rules,
                force_rules: options.force_rules,
                hept_board,
                one_zero: options.one_zero.or(config.one_zero),
                require_ending: requires(Requirement::Ending),
                require_captures: requires(Requirement::Captures),
            },
            names_rules: named.is_some(),
            guesses_rules,
            severities: allowed.chain(config.severities.iter().copied().filter(|_| self.demands.apply)).collect(),
            excludes: config.excludes,
        })
    }

    fn for_folder(&mut self, folder: &Path) -> Result<&(PathBuf, Arc<Profile>)> {
        if !self.by_folder.contains_key(folder) {
            let canonical = folder.canonicalize().unwrap_or_default();
            let discover = || nearest_config(&canonical).or_else(|| nearest_config(&std::env::current_dir().ok()?));
            let path =
                self.options.rules.config.clone().or_else(|| discover().filter(|_| !self.options.rules.isolated));
            if !self.by_config.contains_key(&path) {
                let profile = self.build(path.as_deref().map(Config::load).transpose()?.unwrap_or_default())?;
                self.by_config.insert(path.clone(), Arc::new(profile));
            }
            self.by_folder.insert(folder.to_owned(), (canonical, self.by_config[&path].clone()));
        }
        Ok(&self.by_folder[folder])
    }

    /// The nearest config above the file wins, else the nearest above the working folder.
    pub fn for_file(&mut self, path: Option<&Path>) -> Result<Arc<Profile>> {
        Ok(self.for_folder(path.map_or(Path::new("."), folder_of))?.1.clone())
    }

    pub fn is_excluded(&mut self, path: &Path) -> Result<bool> {
        let (folder, profile) = self.for_folder(folder_of(path))?;
        let excludes = profile.excludes.as_ref().filter(|excludes| folder.starts_with(excludes.path()));
        Ok(excludes.is_some_and(|excludes| {
            excludes.matched_path_or_any_parents(folder.join(path.file_name().unwrap_or_default()), false).is_ignore()
        }))
    }
}
