//! `--shard`: one machine's share of the games.

use std::hash::Hasher;
use std::str::FromStr;

use fnv::FnvHasher;

use crate::batch::Source;

#[derive(Clone, Copy)]
pub(super) struct Shard {
    index: u64,
    count: u64,
}

impl Shard {
    /// A file's games are dealt round, starting at a shard that its name picks.
    pub fn has(self, source: &Source, number: u64) -> bool {
        let mut hasher = FnvHasher::default();
        hasher.write(source.name.rsplit(['/', '\\']).next().unwrap_or_default().as_bytes());
        (hasher.finish() % 1_000_003 + number) % self.count == self.index
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Shard, &'static str> {
        let read = |(index, count): (&str, &str)| {
            Some(Shard { index: index.parse::<u64>().ok()?.checked_sub(1)?, count: count.parse().ok()? })
        };
        let shard = text.split_once('/').and_then(read).filter(|shard| shard.index < shard.count);
        shard.ok_or("write K/N with K from 1 to N, such as 2/4")
    }
}
