//! `arbitre fmt`.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use clap::Args;

use super::console::Console;
use super::game::Game;
use super::options::InputOptions;
use super::profile::Demands;
use super::rewrite::Rewrite;
use super::run::Run;
use crate::batch::{Input, has_extension};
use crate::formats::{Format, is_site_pgn, write_agn};
use crate::record::{Family, RuleSet};
use crate::referee::{Code, Detail, settle_scores};
use crate::report::{Palette, diff, safe, short_line};
use crate::text::count;

/// Put AGN files in canonical form, in place
#[derive(Args)]
#[command(
    mut_arg("force_rules", |flag| flag.hide(true)),
    after_help = "In a folder, only .agn files are touched. Standard input goes to standard output.\n\nExample:\n  arbitre fmt --check corpus/valid"
)]
pub(super) struct Fmt {
    #[command(flatten)]
    input: InputOptions,
    /// Change nothing: show what would change, and exit with 1 if anything would
    #[arg(long, help_heading = "Output")]
    check: bool,
}

enum Formatted {
    /// The canonical text, and for `--check` how it differs.
    Game(String, String),
    /// The file has a fault that its owner must mend: these lines say which.
    Faulty(Vec<String>),
    NotAgn(Format),
    Packed,
}

fn format_game(game: &mut Game, with_diff: bool, palettes: (Palette, Palette)) -> Formatted {
    if game.source.is_packed {
        return Formatted::Packed;
    } else if !matches!(game.source.format, Format::Agn | Format::Lines) {
        return Formatted::NotAgn(game.source.format);
    } else if is_site_pgn(game.record) {
        return Formatted::NotAgn(Format::Pgn);
    }
    let verdict = game.judge(Detail::Findings);
    // `b3 a5` is two turns of Hept or one tafl move. Respelling it as the wrong one would change the game.
    let is_in_doubt = (verdict.rules().is_none() || !verdict.is_valid() && !game.record.names_rules())
        && game.family() == Family::Tafl
        && {
            let hept = RuleSet::Hept(game.bench.profile.settings.hept_board.clone());
            game.analyse(|_, _, readings| {
                !readings.under(&hept).is_cut_short()
                    && readings.under(&hept).moves().len() != readings.own().moves().len()
            })
        };
    if game.record.is_cut_short() || is_in_doubt || verdict.findings.iter().any(|finding| finding.code == Code::Syntax)
    {
        let review = game.review(verdict, false);
        let errors = review.findings.iter().filter(|located| located.finding.is_error());
        return Formatted::Faulty(errors.map(|located| short_line(&review, located, palettes.1)).collect());
    }
    settle_scores(game.record, &verdict);
    let text = write_agn(game.record);
    let changes =
        if with_diff { diff::hunks(game.text.text, &text, game.text.start.line, palettes.0) } else { String::new() };
    Formatted::Game(if game.text.number > 1 { format!("\n{text}") } else { text }, changes)
}

impl Fmt {
    /// Gives `write` the canonical text of the run's one input. False if that must stay as it is.
    fn format(
        &self,
        run: &mut Run,
        name: &str,
        console: &mut Console,
        changes: &mut String,
        mut write: impl FnMut(&str) -> Result<()>,
    ) -> Result<bool> {
        let (palettes, mut is_sound) = ((console.palette, console.error_palette), true);
        let totals = run.each_game(
            console,
            |game| Some(format_game(game, self.check, palettes)),
            |formatted, console, _| match formatted {
                Formatted::Game(..) if !is_sound => Ok(()),
                Formatted::Game(text, hunks) => write(&text).map(|()| *changes += &hunks),
                Formatted::Faulty(lines) => {
                    is_sound = false;
                    lines.iter().for_each(|line| console.say(line));
                    Ok(())
                }
                Formatted::Packed => bail!("{name} is packed, and fmt rewrites only plain files"),
                Formatted::NotAgn(format) => {
                    bail!("{name} is {format}, and fmt is for AGN: `arbitre convert --to agn` makes that")
                }
            },
        )?;
        if !is_sound {
            console.found_errors(true);
            console.note(&format!("{name} is left as it is"));
        }
        Ok(is_sound && totals.failures.is_empty())
    }

    /// Says whether the input was, or would be, changed; `None` if it is left as it is.
    fn input(&self, run: &mut Run, input: Input, console: &mut Console) -> Result<Option<bool>> {
        let path = input.path().map(Path::to_owned);
        let (name, mut changes) =
            (path.as_ref().map_or("<stdin>".into(), |path| path.to_string_lossy().into_owned()), String::new());
        run.inputs = vec![input];
        let differs = if let Some(path) = &path {
            ensure!(
                !has_extension(&name, &["csv", "tsv", "json", "otg"]),
                "{name} is not named as AGN: `arbitre convert --to agn` makes that"
            );
            let mut rewrite = Rewrite::new(path, self.check)?;
            self.format(run, &name, console, &mut changes, |text| rewrite.add(text))?
                .then(|| rewrite.finish())
                .transpose()?
        } else {
            let mut whole = String::new();
            let is_sound = self.format(run, &name, console, &mut changes, |text| {
                whole += text;
                Ok(())
            })?;
            if is_sound && !self.check {
                console.write_record(&whole)?;
            }
            is_sound.then_some(!changes.is_empty())
        };
        if self.check && differs == Some(true) {
            console.found_errors(true);
            let changes = if changes.is_empty() {
                "only the encoding, line endings or space between games would change\n"
            } else {
                &changes
            };
            write!(console, "{}\n{changes}", console.palette.paint(Palette::BOLD, format!("--- {}", safe(&name))))?;
        }
        Ok(differs.filter(|_| path.is_some() || self.check))
    }

    pub fn run(self, console: &mut Console) -> Result<()> {
        ensure!(!self.input.force_rules, "fmt respells moves as the tags read them, so it takes no --force-rules");
        let mut run = Run::new(self.input.clone(), Demands::default())?;
        let mut inputs = std::mem::take(&mut run.inputs);
        inputs
            .retain(|input| !matches!(input, Input::Found(path) if !has_extension(&path.to_string_lossy(), &["agn"])));
        ensure!(!inputs.is_empty() || !run.needs_games, "no .agn file was found");
        let (mut changed, mut unchanged) = (0, 0);
        for input in inputs {
            match self.input(&mut run, input, console) {
                Ok(Some(true)) => changed += 1,
                Ok(Some(false)) => unchanged += 1,
                Ok(None) => {}
                Err(error) if super::is_closed_pipe(&error) => return Err(error),
                Err(error) => console.fail(&format!("{error:#}")),
            }
        }
        if changed + unchanged > 0 {
            console.say(&format!(
                "{} {}, {unchanged} already canonical",
                count(changed, "file"),
                if self.check { "would change" } else { "rewritten" }
            ));
        }
        Ok(())
    }
}
