//! `arbitre serve`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::thread;

use anyhow::Result;
use clap::Args;

use crate::cli::console::Console;
use crate::cli::options::{InputOptions, RulesOptions};
use crate::cli::profile::{Demands, Profiles};
use crate::messages::message;
use crate::review::Profile;
use crate::serve::{GamesFolder, Workbench};

/// Check, record and keep games on a page in your browser
#[derive(Args)]
#[command(after_help = "Example:\n  arbitre serve corpus/tournament")]
pub(super) struct Serve {
    /// A folder whose games the page lists, opens and saves
    #[arg(value_name = "FOLDER")]
    folder: Option<PathBuf>,
    /// The port to listen on, which only this computer can reach [default: a free one]
    #[arg(long, value_name = "PORT")]
    port: Option<u16>,
    /// Only print the page's address, and leave the browser alone
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    rules: RulesOptions,
}

impl Serve {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let options = InputOptions { rules: self.rules, ..InputOptions::default() };
        let profiles = Mutex::new(Profiles::new(options, Demands::default()));
        let config_of = move |folder: &Path| {
            let (profile, excludes) = profiles.lock().unwrap_or_else(PoisonError::into_inner).of_folder(folder)?;
            // The command's hints name flags, which the page's reader has no way to give.
            Ok((Profile { offer: |_| None, ..profile }, excludes))
        };
        let (profile, _) = config_of(self.folder.as_deref().unwrap_or(Path::new(".")))?;
        let folder = self.folder.map(|path| GamesFolder::new(&path, Box::new(config_of))).transpose()?;
        let workbench = Workbench::listen(self.port, profile, folder)?;
        let address = workbench.address();
        writeln!(console, "{address}")?;
        console.say(message!(serve_listening));
        if !self.no_open {
            // Some launchers wait for the browser, which waits for the page. If none works, the address is printed.
            thread::spawn(move || open::that_detached(address));
        }
        workbench.run()
    }
}
