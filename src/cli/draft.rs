//! The hidden file in which new content waits, and its removal when the program is told to stop.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::new_file::folder_of;
#[cfg(unix)]
use crate::batch::room_for_threads;

/// Each draft, with the file that it is to become.
type Drafts = BTreeMap<PathBuf, PathBuf>;

/// A signal is dealt with under the same lock, so it finds a draft either waiting or in its place.
fn drafts() -> MutexGuard<'static, Drafts> {
    static DRAFTS: Mutex<Drafts> = Mutex::new(Drafts::new());
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Dropped without [`persist`](Self::persist), it is removed.
pub(super) struct Draft(PathBuf);

impl Draft {
    pub fn beside(target: &Path) -> io::Result<(File, Draft)> {
        #[cfg(unix)]
        if room_for_threads() > 1 {
            signals::watch();
        }
        let mut drafts = drafts();
        // Made like any new file, so that the umask applies. Hidden, so that no walk finds it after a kill.
        let create = |draft: &Path| File::options().write(true).create_new(true).open(draft);
        let made = tempfile::Builder::new().prefix(".arbitre-").suffix(".tmp").make_in(folder_of(target), create)?;
        let (file, path) = made.keep().map_err(|error| error.error)?;
        drafts.insert(path.clone(), target.to_owned());
        Ok((file, Draft(path)))
    }

    pub fn persist(self) -> io::Result<()> {
        let mut drafts = drafts();
        drafts.get(&self.0).map_or(Ok(()), |target| fs::rename(&self.0, target))?;
        drafts.remove(&self.0);
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let mut drafts = drafts();
        if drafts.remove(&self.0).is_some() {
            _ = fs::remove_file(&self.0);
        }
    }
}

/// Makes a write past `ulimit -f` fail as on a full disk, where it would kill the program without a word.
pub(super) fn survive_size_limit() {
    #[cfg(unix)]
    drop(signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default()));
}

#[cfg(unix)]
mod signals {
    use std::io::{self, Write};
    use std::sync::{Once, mpsc};
    use std::{fs, thread};

    use signal_hook::consts::{SIGINT, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    use crate::report::safe;

    fn stop(signal: i32) {
        let drafts = super::drafts();
        for (draft, target) in drafts.iter() {
            _ = fs::remove_file(draft);
            _ = writeln!(io::stderr(), "error: interrupted; {} is left as it was", safe(&target.to_string_lossy()));
        }
        _ = emulate_default_handler(signal);
    }

    /// The thread takes the signals over itself: if it cannot start, they must still end the program.
    pub fn watch() {
        static BEGUN: Once = Once::new();
        BEGUN.call_once(|| {
            let (ready, is_ready) = mpsc::channel::<()>();
            let watcher = move || {
                let signals = Signals::new([SIGINT, SIGTERM]);
                drop(ready);
                signals.into_iter().for_each(|mut signals| signals.forever().for_each(stop));
            };
            _ = thread::Builder::new().spawn(watcher).map(|_| is_ready.recv());
        });
    }
}
