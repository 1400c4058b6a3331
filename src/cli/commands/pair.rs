//! `arbitre pair`.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;

use super::standings::gather;
use crate::analysis::Aliases;
use crate::analysis::pairing::{PairingSystem, check_list, next_round};
use crate::cli::console::Console;
use crate::cli::corpus::Corpus;
use crate::cli::options::InputOptions;
use crate::cli::profile::{Demands, Profiles};
use crate::cli::scoring::ScoringOptions;
use crate::cli::values::HumanOrJson;
use crate::config::read_small_file;
use crate::formats::OutputFormat;
use crate::formats::players::{self, ListedPlayer};
use crate::messages::message;
use crate::output::NewFile;
use crate::record::tag;
use crate::report::pairings::Pairings;
use crate::report::tournament::TournamentReport;
use crate::review::GameInHand;
use crate::standings::Scoring;
use crate::{Verdict, office};

/// Pair a tournament's next round, from its players and the games so far
#[derive(Args)]
#[command(mut_arg("paths", |paths| paths.required(false)))]
#[command(after_help = "Example:\n  arbitre pair --players corpus/club/players.txt -o round-1.agn")]
pub(super) struct Pair {
    /// A name a line, perhaps with a rating or the word `withdrawn`; or a spreadsheet's table
    #[arg(long, value_name = "FILE")]
    players: PathBuf,
    /// Who meets whom
    #[arg(long, default_value = "swiss")]
    system: PairingSystem,
    #[command(flatten)]
    input: InputOptions,
    #[command(flatten)]
    scoring: ScoringOptions,
    /// The form of the report
    #[arg(long, default_value = "human", help_heading = "Output")]
    format: HumanOrJson,
    /// Also write the round's games to this new file, ready for moves or a result; a .csv gets a table of results
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
    /// The Event tag of those games [default: that of the games so far]
    #[arg(long, value_name = "NAME", help_heading = "Output")]
    event: Option<String>,
}

/// Of a workbook, the first worksheet.
fn text_of(path: &Path) -> Result<String> {
    if !office::is_office_file(&path.to_string_lossy(), &[]) {
        return read_small_file(path);
    }
    let file = File::open(path).with_context(|| message!(file_unreadable, path))?;
    let texts = office::read(file).map_err(|cause| message!(file_cannot_read_because, file = path, cause))?;
    Ok(texts.into_iter().next().unwrap_or_default().lines)
}

fn load_players(path: &Path, aliases: &Aliases) -> Result<Vec<ListedPlayer>> {
    let at_line = |(line, cause): (usize, _)| anyhow!(message!(at_line, path, line, cause));
    let mut list = players::read(&text_of(path)?).map_err(at_line)?;
    for player in &mut list {
        player.name = aliases.name_of(&player.name).into();
    }
    check_list(&list).map_err(at_line)?;
    Ok(list)
}

/// Whether a name for the round's games asks for a table, and not for AGN.
fn is_table(path: &Path) -> Result<bool> {
    match path.extension().and_then(|extension| OutputFormat::of_extension(extension.to_str()?)).map(|told| told.name) {
        None | Some("agn") => Ok(false),
        Some("table") => Ok(true),
        Some(_) => bail!(message!(pair_other_format, path)),
    }
}

impl Pair {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let mut report = TournamentReport::new(self.scoring.tournament()?);
        let list = load_players(&self.players, &report.tournament.aliases)?;
        let mut corpus = Corpus::open(self.input.clone(), Demands::default())?;
        corpus.needs_games = false;
        let is_table = self.output.as_deref().map_or(Ok(false), is_table)?;
        let permit = self.output.as_ref().map(|path| corpus.guard().new_file(path, "-o")).transpose()?;

        // The next round has the rules and the event of the latest game that names them.
        let (mut rules, mut event) = (None, None);
        let look = |game: &GameInHand, verdict: &Verdict| {
            let own_rules = verdict.rules().filter(|_| game.record.names_rules() || game.is_guess());
            (own_rules.cloned(), game.record.filled_tag(tag::EVENT).map(|tag| tag.value.clone()))
        };
        gather(&mut corpus, &mut report, console, look, |(own_rules, own_event)| {
            (rules, event) = (own_rules.or(rules.take()), own_event.or(event.take()));
        })?;
        if console.has_failed() {
            return Ok(());
        }
        let flags = &self.input.rules;
        let is_asked = flags.variant.as_ref().or(flags.rules.as_ref()).is_some_and(|name| name != "auto");
        let rules = match rules.filter(|_| !is_asked) {
            Some(rules) => rules,
            None => Profiles::named_settings(flags, Some(self.output.as_ref().unwrap_or(&self.players)))?.rules,
        };

        let standings = report.tournament.standings(self.scoring.scoring());
        let table = report.table(&standings);
        if let Some((refusal, games)) = table.missing_results() {
            games.into_iter().for_each(|game| console.note(game));
            bail!(refusal);
        }
        let round = next_round(&list, &standings, self.system)?;
        let (are_matches, event) = (standings.scoring != Scoring::Games, self.event.or(event));
        let pairings = Pairings { round: &round, are_matches, rules: &rules, event: event.as_deref() };
        if let Some(permit) = &permit {
            let mut file = NewFile::create(permit)?;
            if is_table { pairings.write_csv(&mut file) } else { pairings.write_agn(&mut file) }?;
            file.commit()?;
        }
        table.listed_games().chain(round.notes.iter().cloned()).for_each(|note| console.note(note));
        match self.format {
            HumanOrJson::Human => Ok(pairings.write_for_people(console.palette, console)?),
            HumanOrJson::Json => Ok(pairings.write_json(console)?),
        }
    }
}
