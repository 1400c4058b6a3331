//! Marks the steps of a berserk run that were worked out and not recorded.
//!
//! The marks are comments, so that they last through any format that has comments.

use super::Ply;

const WORKED_OUT: &str = "worked out, not recorded";
const ONE_OF_SEVERAL: &str = "worked out, not recorded; other steps would fit too";
const MAY_GO_ON: &str = "the run may have gone on unrecorded";

impl Ply {
    pub fn mark_as_worked_out(&mut self, has_alternatives: bool) {
        self.notes_mut().comments.push(if has_alternatives { ONE_OF_SEVERAL } else { WORKED_OUT }.into());
    }

    /// For a written move after which further steps would fit the record, though none are needed.
    pub fn mark_run_as_open(&mut self) {
        self.notes_mut().comments.push(MAY_GO_ON.into());
    }

    #[inline]
    pub fn is_worked_out(&self) -> bool {
        self.has_comment([WORKED_OUT, ONE_OF_SEVERAL])
    }

    #[inline]
    pub fn has_alternatives(&self) -> bool {
        self.has_comment([ONE_OF_SEVERAL, MAY_GO_ON])
    }

    #[inline]
    fn has_comment(&self, marks: [&str; 2]) -> bool {
        self.notes.as_ref().is_some_and(|notes| notes.comments.iter().any(|comment| marks.contains(&comment.as_str())))
    }
}
