//! Paths of files that may not exist yet.

use std::path::{Path, PathBuf};

pub(crate) fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

/// The canonical path that the file has, or will have.
fn resolved(path: &Path) -> Option<PathBuf> {
    if let Ok(existing) = path.canonicalize() {
        return Some(existing);
    }
    let folder = folder_of(path).canonicalize().ok()?;
    Some(folder.join(path.file_name()?))
}

pub(super) fn is_same_file(one: &Path, other: &Path) -> bool {
    let one = resolved(one);
    one.is_some() && one == resolved(other)
}
