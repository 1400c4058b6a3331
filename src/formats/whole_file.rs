//! The splitter of formats that hold one game a file.

use std::sync::Arc;

use super::{Cut, GameReader, Splitter};

pub(super) struct WholeFile(pub Arc<dyn GameReader>);

impl Splitter for WholeFile {
    fn cut(&mut self, text: &str, at_end: bool) -> Cut {
        match (at_end, text.trim_start().is_empty()) {
            (false, _) => Cut::More,
            (true, true) => Cut::Done,
            (true, false) => Cut::Game(0..text.len()),
        }
    }

    fn reader(&self) -> &Arc<dyn GameReader> {
        &self.0
    }

    fn resume(&mut self, _text: &str) -> Option<usize> {
        None
    }
}
