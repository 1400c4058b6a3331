//! Sets of holes. A hole is known here by its place in the board's list.

use std::ops::{BitAnd, BitOr, BitXor};

const WORDS: usize = 4;
pub(super) const MAX_HOLES: usize = 64 * WORDS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Places(pub [u64; WORDS]);

impl Places {
    #[inline]
    pub fn of(places: impl IntoIterator<Item = usize>) -> Places {
        let mut set = Places::default();
        for place in places {
            set.toggle(place);
        }
        set
    }

    #[inline]
    pub fn has(&self, place: usize) -> bool {
        self.0[place / 64] >> (place % 64) & 1 == 1
    }

    #[inline]
    pub fn toggle(&mut self, place: usize) {
        // A write to one word would stall the next read of the whole set.
        *self = *self ^ Places(std::array::from_fn(|word| u64::from(word == place / 64) << (place % 64)));
    }

    #[inline]
    pub fn without(self, other: Places) -> Places {
        self ^ (self & other)
    }

    /// Most boards fill one word, so the first nearly always settles it.
    #[inline]
    pub fn is_within(&self, other: &Places) -> bool {
        self.0.iter().zip(&other.0).all(|(own, other)| own & !other == 0)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub fn count(self) -> usize {
        // Most boards fill one word, and counting is slow on processors without an instruction for it.
        match self.0 {
            [word, 0, 0, 0] => word.count_ones() as usize,
            words => words.iter().map(|word| word.count_ones() as usize).sum(),
        }
    }

    /// In rising order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let (mut index, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let place = 64 * index + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(place)
        })
    }
}

macro_rules! word_by_word {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Places {
            type Output = Places;

            #[inline]
            fn $method(self, other: Places) -> Places {
                Places(std::array::from_fn(|at| self.0[at].$method(other.0[at])))
            }
        }
    )*};
}

word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);
