//! `arbitre render`.

use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::Args;

use crate::cli::console::Console;
use crate::cli::corpus::{Corpus, GameInHand};
use crate::cli::extent::ExtentOptions;
use crate::cli::options::InputOptions;
use crate::cli::profile::Demands;
use crate::output::{NewFile, Permit};
use crate::referee::{Detail, complete};
use crate::report::{Page, PageGame, Palette, Review, short_line, svg};
use crate::text::count;

/// Draw one position as a picture, or games as a page to step through
#[derive(Args)]
#[command(after_help = "Example:\n  arbitre render corpus/valid -o games.html")]
pub(super) struct Render {
    #[command(flatten)]
    input: InputOptions,
    /// A .svg file for one position (the first game's last, unless --game, --move or --ply say), or a .html file
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: PathBuf,
    #[command(flatten)]
    extent: ExtentOptions,
}

impl Render {
    pub fn run(mut self, console: &mut Console) -> Result<()> {
        let extension = self.output.extension().map(|extension| extension.to_string_lossy().to_lowercase());
        let is_page = match extension.as_deref() {
            Some("html" | "htm") => true,
            Some("svg") => false,
            _ => bail!("{} should end in .svg or .html", self.output.display()),
        };
        if !is_page {
            self.extent.game.get_or_insert(NonZeroU64::MIN);
        }
        let mut corpus = Corpus::open(self.input.clone(), Demands::default())?;
        corpus.filter(self.extent);
        let output = corpus.guard().side_output(&self.output, "-o")?;
        if is_page { self.write_page(corpus, &output, console) } else { self.write_picture(corpus, &output, console) }
    }

    fn review(&self, game: &mut GameInHand, detail: Detail) -> Review {
        self.extent.cut(game);
        let verdict = game.judge(detail);
        game.review(verdict, true)
    }

    fn draw(&self, game: &mut GameInHand) -> Result<(String, Review)> {
        let review = self.review(game, Detail::Moves);
        let written = game.record.line.plies.len();
        if let Some(ply) = self.extent.plies(game)
            && ply > written
            && review.is_valid()
        {
            bail!("there is no ply {ply}: game {} has {}", review.number, count(written, "half-move"));
        }
        let Some(picture) = svg::picture(&review, game.record) else {
            let cause = review.findings.first().map(|located| short_line(&review, located, Palette::default()));
            bail!("there is no board to draw: {}", cause.unwrap_or_default());
        };
        Ok((picture, review))
    }

    fn write_picture(&self, mut corpus: Corpus, output: &Permit, console: &mut Console) -> Result<()> {
        let mut first = None;
        let visit = |game: &mut GameInHand| Some(self.draw(game));
        let totals = corpus.each_game(console, visit, |drawn, _, _| {
            first.get_or_insert(drawn);
            Ok(())
        })?;
        self.extent.require_found(&totals)?;
        if totals.games > 1 {
            let files = count(totals.files, "file");
            bail!("a picture shows one game, but {files} were given: name one, or write a .html page");
        }
        let Some((picture, review)) = first.transpose()? else { return Ok(()) };
        if console.has_failed() {
            return Ok(());
        }
        for located in &review.findings {
            console.say(&short_line(&review, located, console.error_palette));
        }
        console.found_errors(!review.is_valid());
        NewFile::save(output, picture)
    }

    fn title(&self) -> String {
        let name = |path: &Path| path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
        let names: Vec<String> = self.input.paths.iter().map(|path| name(path)).collect();
        names.join(", ")
    }

    fn write_page(&self, mut corpus: Corpus, output: &Permit, console: &mut Console) -> Result<()> {
        let mut page = Page::begin(&self.title(), NewFile::create(output)?)?;
        let visit = |game: &mut GameInHand| {
            let review = self.review(game, Detail::EveryBoard);
            if review.is_valid() {
                complete(game.record, &review.verdict);
            }
            Some((PageGame::new(&review, game.record), review.is_valid()))
        };
        let totals = corpus.each_game(console, visit, |(game, is_valid), _, totals| {
            totals.invalid += u64::from(!is_valid);
            Ok(page.add(game?)?)
        })?;
        self.extent.require_found(&totals)?;
        let name = self.output.display();
        if totals.games == 0 {
            return Ok(());
        } else if console.has_failed() {
            console.note(&format!("{name} is not written, as not everything was read"));
            return Ok(());
        }
        page.finish()?.commit()?;
        console.found_errors(totals.invalid > 0);
        console.note(&format!("{name} has {}, {} invalid", count(totals.games, "game"), totals.invalid));
        Ok(())
    }
}
