//! `arbitre render`.

use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use clap::Args;

use super::console::Console;
use super::game::Game;
use super::guard::Guard;
use super::new_file::NewFile;
use super::options::InputOptions;
use super::part::Part;
use super::profile::Demands;
use super::run::Run;
use crate::batch::Source;
use crate::referee::{Detail, complete};
use crate::report::{Page, PageGame, Review, short_line, svg};
use crate::text::count;

/// Draw one position as a picture, or games as a page to step through
#[derive(Args)]
#[command(after_help = "Example:\n  arbitre render corpus/valid -o games.html")]
pub(super) struct Render {
    #[command(flatten)]
    input: InputOptions,
    /// A .svg file for one position (the first game's last, unless --game or --ply say), or a .html file
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: PathBuf,
    #[command(flatten)]
    part: Part,
}

fn picture(game: &mut Game, part: Part) -> Result<(String, Review)> {
    let (review, _) = part.review(game, |_| Detail::Moves);
    let written = game.record.line.plies.len();
    if let Some(ply) = part.ply.filter(|&ply| ply > written && review.is_valid()) {
        bail!("there is no ply {ply}: game {} has {}", review.number, count(written, "move"));
    }
    let cause =
        || review.findings.first().map(|located| short_line(&review, located, Default::default())).unwrap_or_default();
    Ok((svg::picture(&review, game.record).ok_or_else(|| anyhow!("there is no board to draw: {}", cause()))?, review))
}

impl Render {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let extension = self.output.extension().map(|extension| extension.to_string_lossy().to_lowercase());
        let is_page = match extension.as_deref() {
            Some("html" | "htm") => true,
            Some("svg") => false,
            _ => bail!("{} should end in .svg or .html", self.output.display()),
        };
        let names: Vec<_> = self
            .input
            .paths
            .iter()
            .map(|path| path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned())
            .collect();
        let part =
            if is_page { self.part } else { Part { game: self.part.game.or(Some(NonZeroU64::MIN)), ..self.part } };
        let selects = |_: &Source, number| part.has(number);
        let mut run = Run::new(self.input, Demands::default())?;
        run.selects = &selects;
        Guard::new(&run.inputs).side_output(&self.output, "-o")?;
        if is_page {
            Render::page(run, part, &names.join(", "), &self.output, console)
        } else {
            Render::picture(run, part, &self.output, console)
        }
    }

    fn picture(mut run: Run, part: Part, output: &Path, console: &mut Console) -> Result<()> {
        let mut first = None;
        let totals =
            run.each_game(console, |game| Some(picture(game, part)), |drawn, _, _| Ok(_ = first.get_or_insert(drawn)))?;
        part.require_found(&totals)?;
        if totals.games > 1 {
            bail!(
                "a picture shows one game, but {} were given: name one, or write a .html page",
                count(totals.files, "file")
            );
        }
        let Some((svg, review)) = first.transpose()?.filter(|_| !console.has_failed()) else { return Ok(()) };
        review.findings.iter().for_each(|located| console.say(&short_line(&review, located, console.error_palette)));
        console.found_errors(!review.is_valid());
        NewFile::save(output, &svg)
    }

    fn page(mut run: Run, part: Part, title: &str, output: &Path, console: &mut Console) -> Result<()> {
        let mut page = Page::begin(title, NewFile::create(output)?)?;
        let visit = |game: &mut Game| {
            let (review, _) = part.review(game, |_| Detail::EveryBoard);
            if review.is_valid() {
                complete(game.record, &review.verdict);
            }
            Some((PageGame::new(&review, game.record), review.is_valid()))
        };
        let totals = run.each_game(console, visit, |(game, is_valid), _, totals| {
            totals.invalid += u64::from(!is_valid);
            Ok(page.add(game?)?)
        })?;
        part.require_found(&totals)?;
        if totals.games > 0 {
            page.finish()?.commit()?;
            console.found_errors(totals.invalid > 0);
            console.note(&format!(
                "{} has {}, {} invalid",
                output.display(),
                count(totals.games, "game"),
                totals.invalid
            ));
        }
        Ok(())
    }
}
