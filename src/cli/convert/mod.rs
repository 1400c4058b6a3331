//! `arbitre convert`.

mod conversion;
mod delivery;
mod destination;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use super::console::Console;
use super::guard::Guard;
use super::is_closed_pipe;
use super::options::InputOptions;
use super::profile::Demands;
use super::run::Run;
use crate::batch::Input;
use crate::formats::Target;
use delivery::{Output, Tally};
use destination::{Folder, Stream};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Strip {
    /// Comments, titles and marks
    Comments,
    /// Variations
    Variations,
    /// All tags but those that give the rules, the start and the result
    Tags,
}

/// Rewrite games in another format
#[derive(Args)]
#[command(after_help = "Example:\n  arbitre convert corpus/valid/copenhagen.agn --to otg -o game.otg")]
pub(super) struct Convert {
    #[command(flatten)]
    input: InputOptions,
    /// The format to write
    #[arg(long, value_name = "FORMAT", value_parser = target_parser(), help_heading = "Output")]
    to: &'static Target,
    /// A file, or FOLDER/ for a file a game [default: standard output]
    #[arg(short, long, value_name = "PATH", help_heading = "Output")]
    output: Option<PathBuf>,
    /// Write invalid games too, as they were read
    #[arg(long, help_heading = "Output")]
    keep_invalid: bool,
    /// Collect the games that are invalid or cannot be expressed: as AGN, or as the name's .csv or .json says
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    rejects: Option<PathBuf>,
    /// Leave these out
    #[arg(long, value_name = "WHAT", value_delimiter = ',', help_heading = "Output")]
    strip: Vec<Strip>,
    /// Drop a game whose rules, start, moves and result are those of an earlier one
    #[arg(long, help_heading = "Output")]
    unique: bool,
}

fn target_parser() -> impl TypedValueParser<Value = &'static Target> {
    let named = |name: String| Target::ALL.iter().find(|target| target.name == name).ok_or("not a format");
    PossibleValuesParser::new(Target::ALL.iter().map(|target| target.name)).try_map(named)
}

impl Convert {
    fn rejects_target(&self) -> Option<&'static Target> {
        let extension = self.rejects.as_ref()?.extension().unwrap_or_default();
        Target::ALL
            .iter()
            .find(|target| ["csv", "json"].contains(&target.extension) && extension == target.extension)
            .or(Target::ALL.first())
    }

    /// Refuses files that must not be overwritten, and says whether `output` replaces an input.
    fn check_files(&self, output: Option<&Path>, inputs: &[Input], console: &mut Console) -> Result<bool> {
        let mut guard = Guard::new(inputs);
        self.rejects.iter().try_for_each(|path| guard.side_output(path, "--rejects"))?;
        let Some(output) = output else { return Ok(false) };
        let Some(input) = guard.converted_output(output)? else { return Ok(false) };
        if let Some(rejects) = self.rejects.as_ref().filter(|path| path.metadata().is_ok_and(|file| file.len() > 0)) {
            bail!("{} may hold the only copy of an earlier run's rejects: name a new file", rejects.display());
        }
        if matches!(input, Input::Found(_)) && !self.unique {
            console.note(&format!("{} is an input too, and keeps its games; --unique drops repeats", output.display()));
        }
        Ok(true)
    }

    pub fn run(mut self, console: &mut Console) -> Result<()> {
        self.output.take_if(|path| path.as_os_str() == "-");
        let mut run = Run::new(self.input.clone(), Demands::default())?;
        let is_folder = |path: &Path| path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator);
        let (mut output, replaces_input) = match self.output.as_deref() {
            Some(folder) if is_folder(folder) => {
                self.check_files(None, &run.inputs, console)?;
                (Output::Folder(Folder::new(folder, self.to, run.inputs.iter().filter_map(Input::path))?), false)
            }
            file => {
                let replaces_input = self.check_files(file, &run.inputs, console)?;
                (Output::Stream(Stream::new(self.to, file)?), replaces_input)
            }
        };
        let mut rejects =
            self.rejects_target().map(|target| Stream::new(target, self.rejects.as_deref())).transpose()?;
        let mut tally = Tally::default();
        let converted = run.each_game(
            console,
            |game| Some(self.convert(game)),
            |game, console, _| self.deliver(game, &mut output, &mut rejects, &mut tally, console),
        );
        if let Some(path) = self.rejects.as_ref().filter(|_| converted.as_ref().is_err_and(is_closed_pipe)) {
            bail!("{} is not written, as standard output was closed before the last game", path.display());
        }
        converted?;
        // The rejects first: the output may replace their only other copy.
        rejects.filter(|_| !console.has_failed()).map_or(Ok(()), |rejects| rejects.commit(console))?;
        self.finish(output, replaces_input, &tally, console)
    }
}
