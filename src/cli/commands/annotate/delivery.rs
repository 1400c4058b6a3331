//! Writes annotated games or puzzles in order, and sums them up.

use std::collections::HashSet;
use std::io::Write;

use anyhow::Result;

use super::study::Studied;
use crate::cli::console::Console;
use crate::output::{NewFile, Permit};
use crate::report::Review;
use crate::text::count;

#[derive(Default)]
pub(super) struct Delivery {
    /// `None` is standard output.
    file: Option<(Permit, NewFile)>,
    is_for_puzzles: bool,
    puzzles_seen: HashSet<String>,
    written: usize,
    invalid: usize,
    losses: usize,
    missed_wins: usize,
}

impl Delivery {
    pub fn new(permit: Option<Permit>, is_for_puzzles: bool) -> Result<Delivery> {
        let file = permit.map(|permit| NewFile::create(&permit).map(|file| (permit, file))).transpose()?;
        Ok(Delivery { file, is_for_puzzles, ..Delivery::default() })
    }

    pub fn add(&mut self, done: Result<Studied, Box<Review>>, console: &mut Console) -> Result<()> {
        let studied = match done {
            Ok(studied) => studied,
            Err(review) => {
                self.invalid += 1;
                console.say_errors(&review);
                return Ok(());
            }
        };
        if let Some(note) = &studied.note {
            console.note(note);
        }
        self.losses += studied.losses;
        self.missed_wins += studied.missed_wins;
        for (text, key) in studied.records {
            if key.is_none_or(|key| self.puzzles_seen.insert(key)) {
                self.write(text, console)?;
            }
        }
        Ok(())
    }

    fn write(&mut self, record: String, console: &mut Console) -> Result<()> {
        let text = if self.written == 0 { record } else { format!("\n{record}") };
        self.written += 1;
        match &mut self.file {
            Some((_, file)) => file.write_all(text.as_bytes())?,
            None => console.write_record(&text)?,
        }
        Ok(())
    }

    fn summary(&self) -> String {
        let mut summary = if self.is_for_puzzles {
            format!("{} found", count(self.written, "puzzle"))
        } else {
            let (losses, missed_wins) = (count(self.losses, "losing move"), count(self.missed_wins, "missed win"));
            format!("{} written, with {losses} and {missed_wins}", count(self.written, "game"))
        };
        if self.invalid > 0 {
            summary += &format!("; {} left out", count(self.invalid, "invalid game"));
        }
        summary
    }

    pub fn finish(mut self, console: &mut Console) -> Result<()> {
        if let Some((permit, file)) = self.file.take() {
            if console.has_failed() || self.written == 0 && !self.is_for_puzzles {
                console.note(&format!("{} is not written", permit.path().display()));
                return Ok(());
            }
            if self.invalid > 0 {
                permit.allow_loss(&count(self.invalid, "invalid game"))?;
            }
            file.commit()?;
        }
        console.note(&self.summary());
        Ok(())
    }
}
