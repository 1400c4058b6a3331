//! The formats that can be written, and what each can hold.

#[cfg(feature = "cli")]
use super::Format;
use super::{agn, csv, json, otg, pgn, positions, table};
use crate::game::{Family, RuleSet};
use crate::messages::{Message, in_words, message};
#[cfg(feature = "cli")]
use crate::record::FlawKind;
use crate::record::{Declared, Record, Tag, side_named, tag};

/// Something in a record that a format has no place for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Omission {
    Rules,
    Tags,
    Comments,
    Signs,
    Variations,
    Marks,
    Captures,
    /// A bare `x`.
    VagueClaims,
    Result,
    /// A `1-0` that nothing has settled.
    Score,
    SecondResult,
    Stop,
}

in_words!(Omission);

impl Omission {
    pub fn message(self) -> Message {
        match self {
            Omission::Rules => message!(loss_rules),
            Omission::Tags => message!(loss_tags),
            Omission::Comments => message!(loss_comments),
            Omission::Signs => message!(loss_signs),
            Omission::Variations => message!(loss_variations),
            Omission::Marks => message!(loss_marks),
            Omission::Captures => message!(loss_captures),
            Omission::VagueClaims => message!(loss_vague_claims),
            Omission::Result | Omission::Score => message!(loss_result),
            Omission::SecondResult => message!(loss_second_result),
            Omission::Stop => message!(loss_stop),
        }
    }
}

/// The program that a format is for, where it does not take every game as it is written.
#[derive(Debug)]
pub(crate) struct Importer {
    /// Says what becomes of some games, such as `3 games`.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fate: fn(Message) -> Message,
    /// Why that becomes of this game, if it does.
    pub cause: fn(&Record, &RuleSet) -> Option<Message>,
}

/// How a file holds its games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Joining {
    /// It holds one.
    Alone,
    /// With this text between each two.
    Between(&'static str),
    /// Under one header, which [`TableColumns`](super::TableColumns) makes of theirs.
    Table,
}

/// A format that can be written.
#[derive(Debug)]
pub(crate) struct OutputFormat {
    pub name: &'static str,
    pub extension: &'static str,
    pub joining: Joining,
    /// Whether what is written can be read as games again.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub is_record: bool,
    /// Puts a game's number in the output into its text, where the format has a place for that.
    pub numbered: fn(String, u64) -> String,
    pub importer: Option<Importer>,
    holds_hept: bool,
    holds_setup: bool,
    holds_tag: fn(&Tag) -> bool,
    lacks: &'static [Omission],
    write: fn(&Record, &RuleSet) -> Result<String, Message>,
}

const AGN: OutputFormat = OutputFormat {
    name: "agn",
    extension: "agn",
    joining: Joining::Between("\n"),
    is_record: true,
    numbered: |text, _| text,
    importer: None,
    holds_hept: true,
    holds_setup: true,
    holds_tag: |_| true,
    lacks: &[],
    write: |record, _| Ok(agn::write(record)),
};

const BARE: OutputFormat = OutputFormat {
    joining: Joining::Between(""),
    holds_hept: false,
    holds_setup: false,
    holds_tag: |_| false,
    lacks: &[Omission::Comments, Omission::Variations, Omission::Marks, Omission::SecondResult],
    ..AGN
};

impl OutputFormat {
    #[cfg(feature = "cli")]
    pub const AGN: &OutputFormat = &AGN;
    /// For texts that are ready, and a line each.
    #[cfg(feature = "cli")]
    pub const LINES: &OutputFormat = &BARE;

    pub const ALL: &[OutputFormat] = &[
        AGN,
        OutputFormat {
            name: "list",
            extension: "txt",
            holds_hept: true,
            lacks: &[Omission::Comments, Omission::Variations, Omission::Marks, Omission::SecondResult, Omission::Stop],
            write: |record, _| Ok(agn::write_list(record)),
            ..BARE
        },
        OutputFormat {
            name: "otg",
            extension: "otg",
            joining: Joining::Alone,
            importer: Some(Importer { fate: |games| message!(importer_opentafl_differs, games), cause: otg::caveat }),
            holds_hept: false,
            lacks: &[Omission::Marks, Omission::Signs, Omission::VagueClaims, Omission::Score, Omission::SecondResult],
            write: otg::write,
            ..AGN
        },
        OutputFormat { name: "csv", extension: "csv", write: |record, _| Ok(csv::write(record)), ..BARE },
        OutputFormat {
            name: "archive-json",
            extension: "json",
            holds_tag: json::holds_tag,
            write: json::write,
            ..BARE
        },
        OutputFormat {
            name: "pgn",
            extension: "pgn",
            joining: Joining::Between("\n"),
            importer: Some(Importer { fate: |games| message!(importer_site_refuses, games), cause: pgn::caveat }),
            holds_tag: pgn::holds_tag,
            lacks: &[
                Omission::Comments,
                Omission::Variations,
                Omission::Marks,
                Omission::Captures,
                Omission::Result,
                Omission::Stop,
            ],
            write: pgn::write,
            ..BARE
        },
        OutputFormat {
            name: "table",
            extension: "csv",
            joining: Joining::Table,
            write: |record, _| table::write(record),
            ..AGN
        },
        OutputFormat {
            name: "positions",
            extension: "jsonl",
            joining: Joining::Between(""),
            is_record: false,
            numbered: |rows, game| positions::numbered(&rows, game),
            lacks: &[Omission::Score],
            write: positions::write,
            ..AGN
        },
    ];

    pub fn named(name: &str) -> Option<&'static OutputFormat> {
        OutputFormat::ALL.iter().find(|target| target.name == name)
    }

    /// The format that a file's name tells. A `.txt` tells none, and of the two CSVs the later row holds more.
    #[cfg(feature = "cli")]
    pub fn of_extension(extension: &str) -> Option<&'static OutputFormat> {
        let telling = OutputFormat::ALL.iter().filter(|target| target.extension != "txt");
        telling.rev().find(|target| target.extension.eq_ignore_ascii_case(extension))
    }

    /// One game as text, or why the format cannot express it. `rules` is `None` if they are unknown.
    pub fn text_of(&self, record: &Record, rules: Option<&RuleSet>) -> Result<String, Message> {
        let Some(rules) = rules else {
            return match self.name {
                "agn" => Ok(agn::write(record)),
                "table" => table::write(record),
                _ => Err(message!(write_unknown_rules)),
            };
        };
        if rules.family() == Family::Hept && !self.holds_hept {
            return Err(message!(write_only_tafl));
        }
        if !self.holds_setup && record.filled_tag(tag::POSITION).is_some() {
            return Err(message!(write_no_start_position));
        }
        let first = record.tag(tag::FIRST).and_then(side_named);
        if let (false, Some(first), Some(usual)) = (self.holds_setup, first, rules.first())
            && first != usual
        {
            return Err(message!(write_no_first_side, side = first));
        }
        (self.write)(record, rules)
    }

    /// Why the format's own program will not take a written game as it is, if it will not.
    pub fn caveat_of(&self, record: &Record, rules: Option<&RuleSet>) -> Option<Message> {
        (self.importer.as_ref()?.cause)(record, rules?)
    }

    /// A game that could not be read to its end. Writing the part that could would hide the error,
    /// so the `original` text is kept. `named_itself` says that the text names its rules.
    #[cfg(feature = "cli")]
    pub fn text_of_unreadable(
        &self,
        record: &Record,
        original: (Format, &str),
        named_itself: bool,
    ) -> Result<String, Message> {
        let (format, text) = (original.0, original.1.trim());
        if record.flaws.iter().any(|flaw| flaw.kind == FlawKind::TooLarge) {
            return Err(message!(write_too_large));
        } else if self.name != AGN.name {
            return match format {
                _ if self.name != format.name() => Err(message!(write_unreadable)),
                Format::Csv => Ok(csv::spreadsheet_row(text) + "\n"),
                _ => Ok(format!("{text}\n")),
            };
        }
        if matches!(format, Format::Agn | Format::Lines | Format::Pgn) {
            let mut out = String::new();
            for tag in record.tags.iter().filter(|tag| tag.is_of_rules() && !named_itself) {
                agn::write_tag(&tag.name, &tag.value, &mut out);
            }
            return Ok(format!("{out}{text}\n"));
        }
        // What was read is written as usual, and all the other format's text follows as a comment.
        let mut read = record.clone();
        if read.filled_tag(tag::RESULT).is_none() && record.declared() != Declared::Unknown {
            read.set_tag(tag::RESULT, record.declared().to_string());
        }
        let written = agn::write(&read);
        let (moves, last_words) = written.trim_end().rsplit_once('\n').unwrap_or(("", written.trim_end()));
        let comment: String = text.lines().map(|line| format!("# {line}\n")).collect();
        Ok(format!("{moves}\n{comment}{} {last_words}\n", agn::UNREADABLE))
    }

    pub fn losses(&self, record: &Record) -> Vec<Omission> {
        let line = &record.line;
        let applies = |loss: &Omission| match loss {
            Omission::Comments => !record.preface.is_empty() || line.any_notes(&|notes| !notes.comments.is_empty()),
            Omission::Signs => otg::alters_text(record),
            Omission::Variations => line.any_notes(&|notes| !notes.variations.is_empty()),
            Omission::Marks => line.any_notes(&|notes| !notes.marks.is_empty()),
            Omission::Captures => line.any_ply(&|ply| ply.claims_any()),
            Omission::Result => record.declared() != Declared::Unknown,
            Omission::Score => matches!(record.declared(), Declared::Score { .. }),
            Omission::Stop => record.stop.is_some(),
            Omission::VagueClaims => line.any_ply(&|ply| ply.claims_some && ply.claims.is_empty()),
            Omission::SecondResult => {
                let first = record.declared();
                record.results.iter().any(|stated| ![first, Declared::Unknown].contains(&stated.0))
            }
            Omission::Rules | Omission::Tags => false,
        };
        let mut losses: Vec<Omission> = self.lacks.iter().copied().filter(applies).collect();
        let lost_tags =
            || record.tags.iter().filter(|tag| !(self.holds_tag)(tag) && !tag.is_any(&[tag::RESULT, tag::FIRST]));
        let is_default = |tag: &Tag| !tag.is_filled() || tag.value == RuleSet::default().name();
        losses.extend(lost_tags().any(|tag| tag.is_of_rules() && !is_default(tag)).then_some(Omission::Rules));
        losses.extend(lost_tags().any(|tag| !tag.is_of_rules()).then_some(Omission::Tags));
        losses
    }
}
