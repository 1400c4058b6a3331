//! Finds all the texts that a query seeks with `~`, in one pass over a value.
//!
//! This is the method of Aho and Corasick. The fragments make a tree of their prefixes, and the pass always stands at
//! the longest prefix that the bytes read so far end with.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// The index of the empty prefix.
const ROOT: usize = 0;

#[derive(Default)]
struct Prefix {
    /// The prefixes that are one byte longer.
    longer: BTreeMap<u8, usize>,
    /// The longest other prefix that this one ends with.
    fallback: usize,
}

pub(super) struct Fragments {
    prefixes: Vec<Prefix>,
    /// Each fragment, with the prefix that is the whole of it.
    ends: Vec<(String, usize)>,
}

impl Fragments {
    pub fn new(texts: impl IntoIterator<Item = String>) -> Fragments {
        let mut fragments = Fragments { prefixes: vec![Prefix::default()], ends: Vec::new() };
        for text in texts {
            fragments.add(text);
        }
        fragments.link_fallbacks();
        fragments
    }

    fn add(&mut self, text: String) {
        let mut prefix = ROOT;
        for byte in text.bytes() {
            let unused = self.prefixes.len();
            prefix = *self.prefixes[prefix].longer.entry(byte).or_insert(unused);
            if prefix == unused {
                self.prefixes.push(Prefix::default());
            }
        }
        self.ends.push((text, prefix));
    }

    /// Short prefixes come first, since each fallback is worked out from those of shorter ones.
    fn link_fallbacks(&mut self) {
        let mut waiting = VecDeque::from_iter(self.prefixes[ROOT].longer.values().copied());
        while let Some(prefix) = waiting.pop_front() {
            for (byte, longer) in self.prefixes[prefix].longer.clone() {
                self.prefixes[longer].fallback = self.step(self.prefixes[prefix].fallback, byte);
                waiting.push_back(longer);
            }
        }
    }

    /// Where the pass stands after one more byte.
    fn step(&self, mut prefix: usize, byte: u8) -> usize {
        loop {
            match self.prefixes[prefix].longer.get(&byte) {
                Some(&longer) => return longer,
                None if prefix == ROOT => return ROOT,
                None => prefix = self.prefixes[prefix].fallback,
            }
        }
    }

    /// Those that `value` contains.
    pub fn found_in(&self, value: &str) -> BTreeSet<&str> {
        let mut is_seen = vec![false; self.prefixes.len()];
        is_seen[ROOT] = true;
        let mut prefix = ROOT;
        for byte in value.bytes() {
            prefix = self.step(prefix, byte);
            // The shorter prefixes that this one ends with are in the value too.
            let mut ending = prefix;
            while !is_seen[ending] {
                is_seen[ending] = true;
                ending = self.prefixes[ending].fallback;
            }
        }
        self.ends.iter().filter(|(_, end)| is_seen[*end]).map(|(text, _)| text.as_str()).collect()
    }
}
