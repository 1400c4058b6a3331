//! Writes a file beside its target and renames it into place, so that the target is always whole.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::draft::Draft;

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub(super) fn is_same_file(one: &Path, other: &Path) -> bool {
    let whole = |path: &Path| {
        path.canonicalize().ok().or_else(|| Some(folder_of(path).canonicalize().ok()?.join(path.file_name()?)))
    };
    whole(one).is_some_and(|one| Some(one) == whole(other))
}

/// Dropped without [`commit`](Self::commit), it leaves the target as it was.
pub(super) struct NewFile {
    /// As the user gave it.
    path: PathBuf,
    out: BufWriter<File>,
    /// `None` for a device or a pipe, which cannot be replaced.
    draft: Option<Draft>,
    replaces: bool,
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// Gives `file` the owner and the permissions of the file that it replaces.
fn take_over(file: &File, old: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away, but a member of its group may keep that.
        _ = fchown(file, Some(old.uid()), Some(old.gid())).or_else(|_| fchown(file, None, Some(old.gid())));
    }
    file.set_permissions(old.permissions())
}

impl NewFile {
    pub fn create(path: &Path) -> Result<NewFile> {
        NewFile::open(path).with_context(|| cannot_write(path))
    }

    fn open(path: &Path) -> io::Result<NewFile> {
        let (old, target) = (fs::metadata(path).ok(), path.canonicalize().unwrap_or_else(|_| path.to_owned()));
        let (file, draft) = if old.as_ref().is_some_and(|old| !old.is_file()) {
            (File::options().append(true).open(path)?, None)
        } else if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            // A rename asks only the folder for leave.
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
        } else {
            let (file, draft) = Draft::beside(&target)?;
            old.iter().try_for_each(|old| take_over(&file, old))?;
            (file, Some(draft))
        };
        Ok(NewFile {
            path: path.to_owned(),
            out: BufWriter::with_capacity(64 << 10, file),
            draft,
            replaces: old.is_some(),
        })
    }

    pub fn commit(self) -> Result<()> {
        let NewFile { path, mut out, draft, replaces } = self;
        let finish = || {
            out.flush()?;
            let Some(draft) = draft else { return Ok(()) };
            if replaces {
                // Without this, a power cut could leave an empty file in place of the old one.
                out.get_ref().sync_all()?;
            }
            drop(out);
            draft.persist()
        };
        finish().with_context(|| cannot_write(&path))
    }

    pub fn save(path: &Path, text: &str) -> Result<()> {
        let mut file = NewFile::create(path)?;
        file.write_all(text.as_bytes())?;
        file.commit()
    }
}

impl Write for NewFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out
            .write(bytes)
            .map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", cannot_write(&self.path))))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
