//! `arbitre convert`.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use super::console::Console;
use super::destination::{Folder, Stream};
use super::game::Game;
use super::new_file::is_same_file;
use super::options::InputOptions;
use super::profile::Demands;
use super::run::Run;
use crate::analysis::exact_key;
use crate::batch::{Input, is_packed};
use crate::formats::{Loss, Target};
use crate::record::{Record, tag};
use crate::referee::{Detail, Severity, complete};
use crate::report::{Review, safe, short_line};
use crate::text::{count, list};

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

fn strip(record: &mut Record, what: &[Strip]) {
    if what.contains(&Strip::Tags) {
        record.tags.retain(|tag| tag.is_any(&tag::OF_SETUP) || tag.is(tag::RESULT));
    }
    if what.contains(&Strip::Variations) {
        record.line.change_notes(&|notes| notes.variations.clear());
    }
    if what.contains(&Strip::Comments) {
        record.preface.clear();
        record.line.change_notes(&|notes| (notes.comments, notes.marks) = Default::default());
    }
}

struct Converted {
    review: Review,
    is_alone: bool,
    key: Option<u128>,
    /// `None` for an invalid game that is left out; `Err` says why the target cannot express it.
    text: Option<Result<String, String>>,
    losses: Vec<Loss>,
    reject: Option<Result<String, String>>,
}

#[derive(Default)]
struct Tally {
    written: u64,
    /// Left out, and in no rejects file either.
    dropped: u64,
    left_out: u64,
    repeats: u64,
    losses: BTreeSet<Loss>,
    keys: HashSet<u128>,
}

enum Output {
    Stream(Stream),
    Folder(Folder),
}

impl Convert {
    fn rejects_target(&self) -> Option<&'static Target> {
        let extension = self.rejects.as_ref()?.extension().unwrap_or_default();
        Target::ALL
            .iter()
            .find(|target| ["csv", "json"].contains(&target.extension) && extension == target.extension)
            .or(Target::ALL.first())
    }

    fn convert(&self, game: &mut Game) -> Converted {
        let verdict = game.judge(Detail::Moves);
        let key = (self.unique && !game.record.is_cut_short()).then(|| exact_key(game.record, &verdict));
        let (is_valid, original) = (verdict.is_valid(), (game.source.format, game.text.text));
        let named_itself = game.record.tags.iter().any(|tag| tag.is_of_rules() && !tag.implied);
        complete(game.record, &verdict);
        let write = |target: &Target, record: &Record| match record.is_cut_short() {
            true => target.write_unreadable(record, original, named_itself),
            false => target.write(record, verdict.rules()),
        };
        let unstripped = self.rejects_target().map(|target| (target, game.record.clone()));
        strip(game.record, &self.strip);
        let text = (is_valid || self.keep_invalid).then(|| write(self.to, game.record));
        let is_rejected = !is_valid || matches!(text, Some(Err(_)));
        let reject = unstripped.filter(|_| is_rejected).map(|(target, record)| write(target, &record));
        Converted {
            losses: self.to.losses(game.record),
            review: game.review(verdict, false),
            is_alone: game.text.is_alone,
            key,
            text,
            reject,
        }
    }

    fn deliver(
        &self,
        game: Converted,
        output: &mut Output,
        rejects: &mut Option<Stream>,
        tally: &mut Tally,
        console: &mut Console,
    ) -> Result<()> {
        let review = &game.review;
        if game.key.is_some_and(|key| !tally.keys.insert(key)) {
            tally.repeats += 1;
            return Ok(());
        }
        for located in review.findings.iter().filter(|located| located.finding.is_error()) {
            console.say(&short_line(review, located, console.error_palette));
        }
        let cannot = |console: &mut Console, format: &str, cause: &str| {
            let heading = console.error_palette.severity(Severity::Error, "error");
            console.say(&format!(
                "{}: {heading}: game {} cannot be written as {format}: {}",
                safe(&review.source.name),
                review.number,
                safe(cause)
            ));
        };
        let is_written = matches!(game.text, Some(Ok(_)));
        console.found_errors(!is_written || !review.is_valid());
        tally.left_out += u64::from(!is_written);
        tally.dropped += u64::from(!is_written && !matches!(game.reject, Some(Ok(_))));
        match (game.text, output) {
            (Some(Ok(text)), Output::Stream(stream)) => stream.add(text, console)?,
            (Some(Ok(text)), Output::Folder(folder)) => {
                folder.add(&review.source, (!game.is_alone).then_some(review.number), &text)?
            }
            (Some(Err(cause)), _) => cannot(console, self.to.name, &cause),
            (None, _) => {}
        }
        if is_written {
            tally.written += 1;
            tally.losses.extend(game.losses);
        }
        match (game.reject, rejects) {
            (Some(Ok(text)), Some(rejects)) => rejects.add(text, console)?,
            (Some(Err(cause)), _) => cannot(console, "a reject", &cause),
            _ => {}
        }
        Ok(())
    }

    fn finish(&self, output: Output, replaces_input: bool, tally: &Tally, console: &mut Console) -> Result<()> {
        if let (Output::Stream(_), Some(path)) = (&output, &self.output) {
            let path = path.display();
            if console.has_failed() || tally.written == 0 {
                console.note(&format!("{path} is not written"));
                return Ok(());
            } else if replaces_input && tally.dropped > 0 {
                bail!(
                    "{path} is an input and is left as it was, since it would lose {}: add --keep-invalid or --rejects",
                    count(tally.dropped, "game")
                );
            } else if replaces_input && !tally.losses.is_empty() {
                bail!("{path} is an input and is left as it was, since it would lose {}", list(&tally.losses, "and"));
            }
        }
        if let Output::Stream(stream) = output {
            stream.commit(console)?;
        }
        if !tally.losses.is_empty() {
            console.note(&format!("{} cannot hold {}", self.to.name, list(&tally.losses, "or")));
        }
        if tally.left_out + tally.repeats > 0 || self.output.is_some() {
            let others = [(tally.left_out, "left out"), (tally.repeats, "dropped as repeated")];
            let others: String =
                others.iter().filter(|other| other.0 > 0).map(|(games, fate)| format!(", {games} {fate}")).collect();
            console.note(&format!("{} written{others}", count(tally.written, "game")));
        }
        Ok(())
    }

    pub fn run(mut self, console: &mut Console) -> Result<()> {
        self.output.take_if(|path| path.as_os_str() == "-");
        let mut run = Run::new(self.input.clone(), Demands::default())?;
        if let Some(rejects) = &self.rejects {
            run.spare_records(rejects)?;
            if self.output.as_ref().is_some_and(|output| is_same_file(output, rejects)) {
                bail!("--rejects and -o name the same file");
            }
        }
        let is_folder = |path: &&Path| path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator);
        let mut output = match self.output.as_deref().filter(is_folder) {
            Some(folder) => Output::Folder(Folder::new(folder, self.to, run.inputs.iter().filter_map(Input::path))?),
            None => Output::Stream(Stream::new(self.to, self.output.as_deref())?),
        };
        let replaces_input = self.output.as_ref().is_some_and(|path| run.reads(path));
        if let Some(path) = self.output.as_ref().filter(|path| replaces_input && is_packed(&path.to_string_lossy())) {
            bail!("{} is an input, and would be overwritten with plain text", path.display());
        }
        let mut rejects =
            self.rejects_target().map(|target| Stream::new(target, self.rejects.as_deref())).transpose()?;
        let mut tally = Tally::default();
        run.each_game(
            console,
            |game| Some(self.convert(game)),
            |game, console, _| self.deliver(game, &mut output, &mut rejects, &mut tally, console),
        )?;
        // The rejects first: the output may replace their only other copy.
        rejects.filter(|_| !console.has_failed()).map_or(Ok(()), |rejects| rejects.commit(console))?;
        self.finish(output, replaces_input, &tally, console)
    }
}
