//! Paths to files, in order.

use std::path::{Path, PathBuf};

use ignore::WalkBuilder;

/// Something to read.
pub(crate) enum Input {
    Stdin,
    /// A file on the command line: it must hold games.
    Named(PathBuf),
    /// A file in a folder: it may be anything.
    Found(PathBuf),
    /// What could not be listed, and why.
    Unreadable(String),
}

impl Input {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Input::Named(path) | Input::Found(path) => Some(path),
            Input::Stdin | Input::Unreadable(_) => None,
        }
    }
}

/// Folders are sorted, honour `.gitignore` and `.ignore`, and leave out hidden files and links.
pub(crate) fn walk(paths: &[PathBuf]) -> Vec<Input> {
    let mut inputs = Vec::new();
    for path in paths {
        if path.as_os_str() == "-" {
            inputs.push(Input::Stdin);
        } else if path.is_dir() {
            let mut files = Vec::new();
            for entry in WalkBuilder::new(path).require_git(false).git_global(false).build() {
                match entry {
                    Ok(entry) if entry.file_type().is_some_and(|kind| kind.is_file()) => files.push(entry.into_path()),
                    Ok(_) => {}
                    Err(error) => inputs.push(Input::Unreadable(error.to_string())),
                }
            }
            files.sort_unstable_by(|one, other| one.as_os_str().cmp(other.as_os_str()));
            let tidy = |file: PathBuf| {
                if path.as_os_str() == "." { file.strip_prefix(".").map_or(file.clone(), Path::to_owned) } else { file }
            };
            inputs.extend(files.into_iter().map(tidy).map(Input::Found));
        } else {
            inputs.push(Input::Named(path.clone()));
        }
    }
    inputs
}
