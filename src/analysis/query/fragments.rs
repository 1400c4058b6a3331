//! Finds all the texts that a query seeks with `~`, in one pass over a value.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use aho_corasick::Anchored;
use aho_corasick::automaton::Automaton;
use aho_corasick::nfa::contiguous::NFA;
use fnv::FnvHashSet;

pub(super) struct Fragments {
    texts: Vec<String>,
    /// Built for the first long value, which most runs never meet.
    automaton: OnceLock<NFA>,
}

impl Fragments {
    pub fn new(texts: impl IntoIterator<Item = String>) -> Fragments {
        Fragments { texts: texts.into_iter().collect(), automaton: OnceLock::new() }
    }

    /// Those that `value` contains. Listing the matches instead could take thousands of steps for each byte.
    pub fn found_in(&self, value: &str) -> BTreeSet<&str> {
        let automaton = self.automaton.get_or_init(|| NFA::new(&self.texts).expect("a query of a few kilobytes"));
        let mut state = automaton.start_state(Anchored::No).expect("an automaton that can start anywhere");
        let mut reached = FnvHashSet::from_iter([state]);
        for byte in value.bytes() {
            state = automaton.next_state(Anchored::No, state, byte);
            if automaton.is_match(state) {
                reached.insert(state);
            }
        }
        let mut found = BTreeSet::new();
        for state in reached.into_iter().filter(|&state| automaton.is_match(state)) {
            let patterns = (0..automaton.match_len(state)).map(|index| automaton.match_pattern(state, index));
            found.extend(patterns.map(|pattern| self.texts[pattern.as_usize()].as_str()));
        }
        found
    }
}
