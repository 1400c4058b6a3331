//! Writes converted games in order, and says what was left out or lost.

use std::collections::{BTreeSet, HashSet};

use anyhow::{Result, bail};

use super::Convert;
use super::conversion::Converted;
use super::destination::{Folder, Stream};
use crate::Severity;
use crate::cli::console::Console;
use crate::formats::Loss;
use crate::report::{safe, short_line};
use crate::text::{count, list};

#[derive(Default)]
pub(super) struct Tally {
    written: u64,
    /// Left out, and not whole in a rejects file either.
    dropped: u64,
    left_out: u64,
    repeats: u64,
    losses: BTreeSet<Loss>,
    reject_losses: BTreeSet<Loss>,
    keys: HashSet<u128>,
}

pub(super) enum Output {
    Stream(Stream),
    Folder(Folder),
}

impl Convert {
    pub(super) fn deliver(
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
        let is_saved = matches!(game.reject, Some(Ok(_))) && game.reject_losses.is_empty();
        tally.dropped += u64::from(!is_written && !is_saved);
        tally.reject_losses.extend(game.reject_losses);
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

    pub(super) fn finish(
        &self,
        output: Output,
        replaces_input: bool,
        tally: &Tally,
        console: &mut Console,
    ) -> Result<()> {
        if let (Output::Stream(_), Some(path)) = (&output, &self.output) {
            let path = path.display();
            if console.has_failed() || tally.written == 0 {
                console.note(&format!("{path} is not written"));
                return Ok(());
            } else if replaces_input && tally.dropped > 0 {
                bail!(
                    "{path} is an input and is left as it was, since it would lose {}: add --keep-invalid or --rejects FILE.agn",
                    count(tally.dropped, "game")
                );
            } else if replaces_input && !tally.losses.is_empty() {
                bail!("{path} is an input and is left as it was, since it would lose {}", list(&tally.losses, "and"));
            }
        }
        if let Output::Stream(stream) = output {
            stream.commit(console)?;
        }
        for (holder, losses) in [(self.to.name, &tally.losses), ("the file of rejects", &tally.reject_losses)] {
            if !losses.is_empty() {
                console.note(&format!("{holder} cannot hold {}", list(losses, "or")));
            }
        }
        if tally.left_out + tally.repeats > 0 || self.output.is_some() {
            let others = [(tally.left_out, "left out"), (tally.repeats, "dropped as repeated")];
            let others: String =
                others.iter().filter(|other| other.0 > 0).map(|(games, fate)| format!(", {games} {fate}")).collect();
            console.note(&format!("{} written{others}", count(tally.written, "game")));
        }
        Ok(())
    }
}
