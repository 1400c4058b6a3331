//! Knows the games that have been seen.

use std::collections::{HashMap, HashSet};

use crate::cli::console::Console;
use crate::report::Review;

pub(super) struct Repeats {
    keys: HashSet<u128>,
    /// Where each game first stood. It costs memory, so it is kept only if repeats are to be named.
    firsts: Option<HashMap<u128, String>>,
}

impl Repeats {
    pub fn new(is_verbose: bool) -> Repeats {
        Repeats { keys: HashSet::new(), firsts: is_verbose.then(HashMap::new) }
    }

    pub fn is_repeat(&mut self, key: u128, review: &Review, console: &mut Console) -> bool {
        let is_repeat = !self.keys.insert(key);
        if let Some(firsts) = &mut self.firsts {
            let name = format!("game {} of {}", review.number, review.source.name);
            let first = firsts.entry(key).or_insert_with(|| name.clone());
            if is_repeat {
                console.note(&format!("dropped {name}, which repeats {first}"));
            }
        }
        is_repeat
    }
}
