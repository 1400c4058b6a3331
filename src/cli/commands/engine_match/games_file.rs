//! The file that a match saves its games in, and goes on from.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};

use crate::arena::{Match, PlayedGame};
use crate::output::{Journal, Permit};
use crate::record::{Record, tag};
use crate::{Format, Reader, Referee, Writer};

/// No line that a match writes is longer.
const LONGEST_LINE: u64 = 64 << 10;

pub(super) struct GamesFile {
    path: PathBuf,
    journal: Journal,
    /// What must stand between the file's end and another game.
    separator: &'static str,
}

/// A match's game ends in a line that has only its result.
fn ends_game(line: &[u8]) -> bool {
    let words: Vec<&[u8]> = line.trim_ascii().split(|&byte| byte == b' ').collect();
    matches!(words[..], [b"black" | b"white" | b"draw"] | [b"Black" | b"White", b"resigns" | b"timeout"])
}

#[derive(Default)]
struct FileEnd {
    /// The bytes up to the end of the last result.
    whole: u64,
    whole_ends_line: bool,
    /// The start of what follows, without empty lines.
    rest: Vec<u8>,
}

impl FileEnd {
    fn of(content: impl Read) -> io::Result<FileEnd> {
        let mut content = BufReader::new(content);
        let (mut ending, mut offset, mut line) = (FileEnd::default(), 0, Vec::new());
        while content.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? > 0 {
            offset += line.len() as u64;
            if ends_game(&line) {
                ending = FileEnd { whole: offset, whole_ends_line: line.ends_with(b"\n"), rest: Vec::new() };
            } else if (ending.rest.len() as u64) < LONGEST_LINE && !line.trim_ascii().is_empty() {
                ending.rest.extend(&line);
            }
            line.clear();
        }
        Ok(ending)
    }

    /// Whether the rest is a game of this match that a kill or a power cut has cut short.
    fn is_torn(&self, contest: &Match) -> bool {
        let mut first_tags = Record::new(contest.rules());
        first_tags.set_tag(tag::EVENT, Match::EVENT);
        let text = first_tags.to_string();
        let head = text.split("\n\n").next().unwrap_or_default().as_bytes();
        !self.rest.is_empty() && (self.rest.starts_with(head) || head.starts_with(&self.rest))
    }
}

impl GamesFile {
    pub fn open(permit: &Permit, resumes: bool) -> Result<GamesFile> {
        let (path, name) = (permit.path(), permit.path().display());
        let has_extension =
            |format| Writer::new(format).is_ok_and(|writer| path.extension() == Some(writer.extension().as_ref()));
        let is_other_format = !has_extension("agn") && Writer::formats().any(has_extension);
        ensure!(
            !is_other_format,
            "{name} is named for another format, but a match saves AGN: `arbitre convert` it later"
        );
        let journal = Journal::open(permit)?;
        ensure!(resumes || journal.is_empty(), "{name} already exists: go on with --resume, or save to another file");
        Ok(GamesFile { path: path.to_owned(), journal, separator: "" })
    }

    /// Gives `each` the games that the file holds, and keeps the match from playing them again. With `takes_seed` the
    /// match gets their seed. True if the file ended in a part of a game, which is then removed.
    pub fn resume(&mut self, contest: &mut Match, takes_seed: bool, mut each: impl FnMut(PlayedGame)) -> Result<bool> {
        if self.journal.is_empty() {
            return Ok(false);
        }
        let name = self.path.display();
        let cannot_read = || format!("cannot read {name}");
        let ending = self.journal.content().and_then(FileEnd::of).with_context(cannot_read)?;
        let is_torn = ending.is_torn(contest);
        let content = self.journal.content().with_context(cannot_read)?;
        let content = content.take(if is_torn { ending.whole } else { u64::MAX });

        let mut referee = Referee::new(contest.settings());
        for game in Reader::with_format(content, referee.settings(), Format::Agn) {
            let game = game.with_context(cannot_read)?;
            if takes_seed && game.number() == 1 {
                contest.seed = Match::seed_of(game.record()).unwrap_or(contest.seed);
            }
            let played = contest.resume(&mut referee, game.record().clone());
            each(played.map_err(|error| anyhow!("{name}: game {} is not of this match: {error}", game.number()))?);
        }
        if is_torn {
            self.journal.cut(ending.whole)?;
        } else {
            ensure!(ending.rest.is_empty(), "{name} does not end in a game's result, as the file of a match does");
        }
        self.separator = match ending {
            FileEnd { whole: 0, .. } => "",
            FileEnd { whole_ends_line: true, .. } => "\n",
            _ => "\n\n",
        };
        Ok(is_torn)
    }

    pub fn save(&mut self, game: &PlayedGame) -> Result<()> {
        self.journal.write_all(format!("{}{}", self.separator, game.record).as_bytes())?;
        self.separator = "\n";
        Ok(())
    }
}
