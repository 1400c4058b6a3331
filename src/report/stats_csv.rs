//! A corpus summed up as CSV: one figure a row, which a spreadsheet can filter or pivot.

use std::fmt::Display;
use std::io::{self, Write};

use super::spreadsheet::{text_cell, write_row};
use crate::analysis::{Branch, Player, Summary, VariantSummary};

struct FigureRows<'a>(&'a mut dyn Write);

impl FigureRows<'_> {
    fn add<'a>(
        &mut self,
        [section, variant, item]: [&str; 3],
        measures: impl IntoIterator<Item = (&'a str, impl Display)>,
    ) -> io::Result<()> {
        for (measure, value) in measures {
            write_row(
                &[section.into(), text_cell(variant), text_cell(item), measure.into(), value.to_string()],
                self.0,
            )?;
        }
        Ok(())
    }

    fn add_variant(&mut self, summary: &VariantSummary) -> io::Result<()> {
        let VariantSummary { variant, games, valid, plies, captures, alignments, lengths, .. } = summary;
        self.add(["total", variant, ""], [("games", games), ("valid", valid), ("plies", plies)])?;
        self.add(["total", variant, ""], [("captures", captures), ("alignments", alignments)])?;
        self.add(["results", variant, ""], summary.results.by_word())?;
        if let Some(black) = summary.black_share {
            self.add(["black-share", variant, ""], [("share", black.share), ("low", black.low), ("high", black.high)])?;
        }
        for (ending, games) in &summary.endings {
            self.add(["ending", variant, ending], [("games", games)])?;
        }
        let (shortest, longest) = (lengths.shortest as f64, lengths.longest as f64);
        self.add(
            ["length", variant, ""],
            [("shortest", shortest), ("median", lengths.median), ("mean", lengths.mean), ("longest", longest)],
        )?;
        for opening in &summary.openings {
            self.add(["opening", variant, &opening.moves], [("games", opening.games)])?;
            self.add(["opening", variant, &opening.moves], opening.results.by_word())?;
        }
        self.add_branch(variant, "", &summary.tree)
    }

    /// `way` is the moves from the root to the branch.
    fn add_branch(&mut self, variant: &str, way: &str, branch: &Branch) -> io::Result<()> {
        self.add(["tree", variant, way], [("games", branch.games)])?;
        self.add(["tree", variant, way], branch.results.by_word())?;
        for next in &branch.next {
            let longer = format!("{way} {}", next.mv.as_deref().unwrap_or_default());
            self.add_branch(variant, longer.trim_start(), next)?;
        }
        Ok(())
    }
}

pub(crate) fn write(summary: &Summary, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "section,variant,item,measure,value")?;
    let mut rows = FigureRows(out);
    let Summary { games, valid, plies, repeated, .. } = summary;
    rows.add(["total", "", ""], [("games", games), ("valid", valid), ("plies", plies), ("repeated", repeated)])?;
    rows.add(["results", "", ""], summary.results.by_word())?;
    summary.variants.iter().try_for_each(|variant| rows.add_variant(variant))?;
    for Player { name, games, as_black, wins, losses, draws, unknown } in &summary.players {
        let sums = [("games", games), ("as-black", as_black), ("wins", wins), ("losses", losses), ("draws", draws)];
        rows.add(["player", "", name], sums)?;
        rows.add(["player", "", name], [("unknown", unknown)])?;
    }
    for repeat in &summary.repeats {
        rows.add(
            ["repeat", &repeat.variant, &repeat.first.to_string()],
            [("games", repeat.games), ("plies", repeat.plies as u64)],
        )?;
    }
    Ok(())
}
