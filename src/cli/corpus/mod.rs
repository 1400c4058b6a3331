//! The games of a subcommand's inputs, each under the flags and the config that apply to its file.
//!
//! A subcommand opens a [`Corpus`] and calls [`each_game`](Corpus::each_game). A filter for one subcommand is
//! added with [`Corpus::filter`]; one for them all is a flag in `InputOptions` and that call in [`Corpus::open`].

mod filter;
mod game_in_hand;
mod other_formats;
mod tally;
mod worker;

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;

use super::console::Console;
use super::options::InputOptions;
use super::profile::{Demands, Profile, Profiles};
use crate::Format;
use crate::batch::{self, Assignment, Batch, Chunk, Input, Source};
use crate::output::{Content, Guard, InputFile};
use crate::report::Totals;
pub(super) use filter::GameFilter;
pub(super) use game_in_hand::GameInHand;
use tally::Tally;
use worker::Worker;

pub(super) struct Corpus {
    profiles: Profiles,
    filters: Vec<Box<dyn GameFilter>>,
    pub inputs: Vec<Input>,
    /// Whether finding no game at all is a failure.
    pub needs_games: bool,
}

impl Corpus {
    /// Lists the inputs, and reads none of them yet.
    pub fn open(options: InputOptions, demands: Demands) -> Result<Corpus> {
        let found = batch::walk(&options.paths, !options.no_ignore);
        let force_exclude = options.force_exclude;
        let profiles = Profiles::new(options, demands);
        let mut corpus = Corpus { profiles, filters: Vec::new(), inputs: Vec::new(), needs_games: true };
        for input in found {
            match &input {
                Input::Found(path) if corpus.profiles.is_excluded(path)? => {}
                // A pre-commit hook may be given only excluded files, and must pass then.
                Input::Named(path) if force_exclude && corpus.profiles.is_excluded(path)? => corpus.needs_games = false,
                _ => corpus.inputs.push(input),
            }
        }
        // A bad flag or config is an error even where there is nothing to read.
        corpus.profiles.for_file(corpus.inputs.first().and_then(Input::path))?;
        Ok(corpus)
    }

    /// Leaves out the games that `filter` does not admit. They are neither visited nor counted.
    pub fn filter(&mut self, filter: impl GameFilter + 'static) {
        self.filters.push(Box::new(filter));
    }

    /// What to ask for leave to write a file, so that no output destroys these inputs.
    pub fn guard(&self) -> Guard<'_> {
        let files = self.inputs.iter().filter_map(|input| match input {
            Input::Stdin => Some(InputFile::Stdin),
            Input::Named(path) => Some(InputFile::Named(path)),
            Input::Found(path) => Some(InputFile::Found(path)),
            Input::Unreadable(_) => None,
        });
        Guard::new(files.collect(), content_of)
    }

    /// Calls `visit` for each game on any thread, and `consume` for what that gives, in the order of the input.
    /// It uses up [`inputs`](Self::inputs). One that cannot be read is a failure, and the run goes on.
    pub fn each_game<T: Send>(
        &mut self,
        console: &mut Console,
        visit: impl Fn(&mut GameInHand) -> Option<T> + Sync,
        mut consume: impl FnMut(T, &mut Console, &mut Totals) -> Result<()>,
    ) -> Result<Totals> {
        let inputs = std::mem::take(&mut self.inputs);
        let options = &self.profiles.options;
        let progress = console.begin_progress(|| inputs.iter().map(Input::size).sum());
        let batch = Batch { format: options.from, threads: options.jobs, progress };
        let mut tally = Tally::new(options.verbose);

        let assignments = inputs.into_iter().map(|input| assign(input, &mut self.profiles));
        let new_worker = || {
            let mut worker = Worker::new(&self.filters, &visit);
            move |profile: &Arc<Profile>, source: &Arc<Source>, chunk: &Chunk| worker.work(profile, source, chunk)
        };
        let result = batch.run(assignments, new_worker, |item| tally.add(item, console, &mut consume));
        console.end_progress();
        result?;
        Ok(tally.finish(self.needs_games, console))
    }
}

fn assign(input: Input, profiles: &mut Profiles) -> Result<Assignment<Arc<Profile>>> {
    let stdin_name = profiles.options.stdin_filename.clone();
    let path = match input {
        Input::Stdin => stdin_name.as_deref(),
        _ => input.path(),
    };
    let profile = profiles.for_file(path)?;
    let name = path.map_or("<stdin>".into(), |path| path.to_string_lossy().into_owned());
    Ok(Assignment { input, name, grammar: profile.settings.grammar(), context: profile })
}

fn content_of(path: &Path, is_named: bool) -> Option<Content> {
    let source = batch::peek(path, is_named)?;
    Some(match source.format {
        _ if source.is_packed => Content::Packed,
        Format::Agn | Format::Otg => Content::Whole,
        // The other readers pass over headers, the lines of a log, or keys.
        format => Content::PartlyRead(format.name()),
    })
}
