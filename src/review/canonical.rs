//! One game to its canonical text.

use super::game_in_hand::GameInHand;
use super::reviewed::Review;
use crate::formats::{Format, is_site_pgn, write_agn};
use crate::record::tag;
use crate::referee::{Code, Detail, settle_scores};

pub(crate) enum Formatted {
    Canonical(String),
    /// The game has a fault that its owner must mend first.
    Faulty(Box<Review>),
    /// Among canonical games, a line that is left as it is would no longer be a game of its own.
    UnselectedLine,
}

impl GameInHand<'_> {
    /// A sound game that is not selected keeps its text.
    pub fn formatted(&mut self) -> Formatted {
        // Legal or not, moves are written alike. They matter only to show which game this is, or what a score means.
        // Canonical form names no move's side, so those that a sheet names must be right.
        let record = &*self.record;
        let names_movers = || record.line.plies.iter().any(|ply| ply.notes().mover.is_some());
        // Nor does it keep two results apart, where words state them.
        let has_result_in_title = record.find_tag(tag::RESULT).is_some_and(|tag| tag.written_name().is_none());
        let states_two = record.results.len() + usize::from(has_result_in_title) > 1;
        let needs_replay =
            !record.names_rules() || record.has_score() || !record.doubts.is_empty() || states_two || names_movers();
        let verdict = self.judge(if needs_replay { Detail::Findings } else { Detail::Text });
        let has = |code| verdict.findings.iter().any(|finding| finding.code == code);
        let is_unreadable = self.must_keep_text(&verdict) || has(Code::Syntax) || states_two && has(Code::WrongResult);
        // Canonical form would make such a comment or title look meant, and so hide the warning.
        let would_hide_doubt = self.record.doubts.iter().any(|doubt| doubt.is_of_layout) && has(Code::HiddenMove);
        // Respelling a game's moves as those of the other game would change it.
        if is_unreadable
            || would_hide_doubt
            || self.analyse(|analyst, readings| analyst.may_be_misread_hept(readings, &verdict))
        {
            let verdict = if needs_replay { verdict } else { self.judge(Detail::Findings) };
            return Formatted::Faulty(Box::new(self.review(verdict, false)));
        }
        // Only now, since even a blank line can change where a faulty game ends.
        let text = if self.is_selected {
            if needs_replay {
                settle_scores(self.record, &verdict);
            }
            write_agn(self.record)
        } else if self.source.format == Format::Lines {
            return Formatted::UnselectedLine;
        } else {
            format!("{}\n", self.text.text.trim_matches('\n'))
        };
        Formatted::Canonical(text)
    }

    /// The game's format, if that is not one whose text can be changed in place.
    pub fn uneditable_format(&self, takes_tables: bool) -> Option<Format> {
        match self.source.format {
            Format::Agn | Format::Lines => is_site_pgn(self.record).then_some(Format::Pgn),
            Format::Csv if takes_tables => None,
            format => Some(format),
        }
    }
}
