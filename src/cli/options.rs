//! The flags that several subcommands share.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use super::profile::Profiles;
use crate::record::{Record, Span, side_named, tag};
use crate::referee::{Detail, Referee};
use crate::text::nearest;
use crate::{Code, Format, Side};

pub(super) fn side_parser() -> impl TypedValueParser<Value = Side> {
    PossibleValuesParser::new(["black", "white"]).try_map(|word| side_named(&word).ok_or("not a side"))
}

pub(super) fn parse_code(word: &str) -> Result<Code, String> {
    Code::from_word(word).ok_or_else(|| match nearest(word, Code::ALL.iter().map(|code| code.word())) {
        Some(code) => format!("no finding has this code; did you mean `{code}`?"),
        None => "no finding has this code; `arbitre explain` lists them".into(),
    })
}

fn format_parser() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::all().map(Format::name))
        .try_map(|name| Format::all().find(|format| format.name() == name).ok_or("not a format"))
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum HumanOrJson {
    /// For people
    Human,
    /// Lines of JSON
    Json,
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Rules")]
pub(super) struct RulesOptions {
    /// The rules of games whose tags name none: a name from `arbitre variants`, or `auto` for each game's best fit
    #[arg(long, value_name = "NAME")]
    pub variant: Option<String>,
    /// Like --variant, for an OpenTafl rule string or a name with changes, such as 'hneftafl ks:s'
    #[arg(long, value_name = "STRING", conflicts_with = "variant")]
    pub rules: Option<String>,
    /// The Hept board to use in place of the built-in star
    #[arg(long, value_name = "FILE")]
    pub hept_board: Option<PathBuf>,
    /// Use this config file in place of the nearest arbitre.toml
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Use no config file
    #[arg(long, conflicts_with = "config")]
    pub isolated: bool,
}

#[derive(Args, Clone, Default)]
pub(super) struct InputOptions {
    /// Files, folders, or - for standard input
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub rules: RulesOptions,
    /// Let --variant or --rules beat the games' own tags
    #[arg(long, help_heading = "Rules")]
    pub force_rules: bool,
    /// The side that 1-0 means
    #[arg(long, value_name = "SIDE", value_parser = side_parser(), help_heading = "Rules")]
    pub one_zero: Option<Side>,
    /// The format of the input [default: recognised from the content]
    #[arg(long, value_name = "FORMAT", value_parser = format_parser(), help_heading = "Input")]
    pub from: Option<Format>,
    /// The name to report for standard input
    #[arg(long, value_name = "PATH", help_heading = "Input")]
    pub stdin_filename: Option<PathBuf>,
    /// Apply the config's excludes to files on the command line too
    #[arg(long, help_heading = "Input")]
    pub force_exclude: bool,
    /// Read the files that .gitignore and .ignore list too
    #[arg(long, help_heading = "Input")]
    pub no_ignore: bool,
    /// The number of threads [default: one for each core]
    #[arg(short, long, value_name = "N", help_heading = "Input")]
    pub jobs: Option<NonZeroUsize>,
    /// Name the files that are passed over
    #[arg(short, long, help_heading = "Input")]
    pub verbose: bool,
}

/// For the subcommands that start from a board, not a record.
#[derive(Args)]
pub(super) struct StartOptions {
    #[command(flatten)]
    pub rules: RulesOptions,
    /// The start position, as in a Position tag
    #[arg(long, help_heading = "Rules")]
    pub position: Option<String>,
    /// The side that moves first
    #[arg(long, value_name = "SIDE", value_parser = side_parser(), help_heading = "Rules")]
    pub first: Option<Side>,
}

impl StartOptions {
    pub fn referee(&self, record: Option<&std::path::Path>) -> Result<Referee> {
        let profile =
            Profiles::new(InputOptions { rules: self.rules.clone(), ..InputOptions::default() }, Default::default())
                .for_file(record)?;
        if profile.guesses_rules {
            bail!("`auto` chooses rules by a game's moves; name a variant here");
        }
        Ok(Referee::new(profile.settings.clone()))
    }

    /// A record with no moves, whose start has been checked.
    pub fn record(&self, referee: &mut Referee) -> Result<Record> {
        let mut record = Record::default();
        self.position.iter().for_each(|position| record.add_tag(tag::POSITION, position, Span::default()));
        self.first.iter().for_each(|first| record.add_tag(tag::FIRST, first.word(), Span::default()));
        if let Some(finding) = referee.judge_in(&record, None, Detail::Findings).findings.first() {
            bail!("--position: {}", finding.message);
        }
        Ok(record)
    }
}
