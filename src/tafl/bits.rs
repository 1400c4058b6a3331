//! Sets of squares, in two widths.
//!
//! Each width has a fixed row length, whatever the board's size, so that every shift is by a constant.

use std::ops::{BitAnd, BitOr, BitXor, Not};
use std::sync::LazyLock;

use super::Square;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    East,
    North,
    West,
    South,
}

impl Direction {
    pub const ALL: [Direction; 4] = [Direction::East, Direction::North, Direction::West, Direction::South];

    #[inline(always)]
    pub fn back(self) -> Direction {
        Direction::ALL[self as usize ^ 2]
    }

    #[inline(always)]
    pub fn left(self) -> Direction {
        Direction::ALL[(self as usize + 1) % 4]
    }
}

/// The sets that belong to one square.
pub(crate) struct Cell<B> {
    pub square: Square,
    pub index: usize,
    pub bit: B,
    pub around: B,
    /// The squares two steps away along its rank and file.
    pub beyond: B,
    /// The other squares of its rank and file.
    pub lines: B,
    /// The squares of a lower index.
    below: B,
    /// For each [`Direction`], every square from its neighbour to the end of the set's row or column.
    rays: [B; 4],
}

impl<B: Bits> Cell<B> {
    #[inline(always)]
    pub fn ray(&self, direction: Direction) -> B {
        self.rays[direction as usize]
    }

    /// The squares that a slide enters on its way to `to`, which must be on the same rank or file.
    #[inline(always)]
    pub fn path_to(&self, to: &Cell<B>) -> B {
        self.lines & to.lines & (self.below ^ to.below) | to.bit
    }

    /// The neighbours that have one of `anvils` directly beyond them.
    #[inline(always)]
    pub fn pinched(&self, anvils: B) -> B {
        // No masks: what wraps round a row's end from so far off is never a neighbour.
        let far = anvils & self.beyond;
        (far.up(1) | far.down(1) | far.up(B::ROW) | far.down(B::ROW)) & self.around
    }

    /// True if one of `victims` is [pinched](Self::pinched), and seldom otherwise.
    #[inline(always)]
    pub fn may_pinch(&self, victims: B, anvils: B) -> bool {
        let (far, row) = ((anvils & self.beyond).folded(), B::ROW as u32);
        let near = far.rotate_left(1) | far.rotate_right(1) | far.rotate_left(row) | far.rotate_right(row);
        near & (victims & self.around).folded() != 0
    }
}

pub(crate) trait Bits:
    Copy
    + Eq
    + Send
    + Sync
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    const ROW: usize;
    const EMPTY: Self;
    const FIRST_FILE: Self;
    const LAST_FILE: Self;

    fn bit(index: usize) -> Self;
    /// The index of the first square; the set must not be empty.
    fn first(self) -> usize;
    /// The index of the last square; the set must not be empty.
    fn last(self) -> usize;
    fn count(self) -> usize;
    /// The set must not be empty.
    fn without_first(self) -> Self;
    /// Shifts by 1 to 63 places.
    fn up(self, places: usize) -> Self;
    fn down(self, places: usize) -> Self;
    /// Adds the two sets as numbers.
    fn plus(self, other: Self) -> Self;
    /// Its words laid over one another. Squares that are near each other stay as far apart, round the word's end.
    fn folded(self) -> u64;
    /// Its first 64 squares.
    fn low(self) -> u64;
    fn cells() -> &'static [Cell<Self>];

    #[inline(always)]
    fn index(square: Square) -> usize {
        usize::from(square.rank()) * Self::ROW + usize::from(square.file())
    }

    #[inline(always)]
    fn square(index: usize) -> Square {
        Square::at((index % Self::ROW) as u8, (index / Self::ROW) as u8)
    }

    fn of(squares: impl IntoIterator<Item = Square>) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | Self::bit(Self::index(square)))
    }

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::EMPTY
    }

    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        (self & other).any()
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & !other
    }

    /// May hold squares beyond a board that is smaller than the set.
    #[inline(always)]
    fn step(self, direction: Direction) -> Self {
        match direction {
            Direction::East => self.without(Self::LAST_FILE).up(1),
            Direction::North => self.up(Self::ROW),
            Direction::West => self.without(Self::FIRST_FILE).down(1),
            Direction::South => self.down(Self::ROW),
        }
    }

    #[inline(always)]
    fn around(self) -> Self {
        self.step(Direction::East)
            | self.step(Direction::North)
            | self.step(Direction::West)
            | self.step(Direction::South)
    }

    /// Spreads through `open`; `None` as soon as it reaches `goal`.
    #[inline(always)]
    fn flood(mut self, open: Self, goal: Self) -> Option<Self> {
        while !self.meets(goal) {
            let wider = self | self.around() & open;
            if wider == self {
                return Some(self);
            }
            self = wider;
        }
        None
    }

    #[inline(always)]
    fn indices(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let index = self.any().then(|| self.first())?;
            self = self.without_first();
            Some(index)
        })
    }
}

fn build_cells<B: Bits>() -> Vec<Cell<B>> {
    let all = (0..B::ROW * B::ROW).fold(B::EMPTY, |set, index| set | B::bit(index));
    let cell = |index| {
        let bit = B::bit(index);
        let beyond = Direction::ALL.into_iter().fold(B::EMPTY, |set, way| set | bit.step(way).step(way));
        let rays = Direction::ALL.map(|way| (1..B::ROW).fold(B::EMPTY, |ray, _| (ray | bit).step(way) & all));
        // Adding the full set takes away one.
        let (lines, below) = (rays[0] | rays[1] | rays[2] | rays[3], bit.plus(!B::EMPTY));
        Cell { square: B::square(index), index, bit, around: bit.around(), beyond, lines, below, rays }
    };
    (0..B::ROW * B::ROW).map(cell).collect()
}

/// Boards to 11×11.
impl Bits for u128 {
    const ROW: usize = 11;
    const EMPTY: u128 = 0;
    const FIRST_FILE: u128 = ((1 << 121) - 1) / ((1 << 11) - 1);
    const LAST_FILE: u128 = Self::FIRST_FILE << 10;

    #[inline(always)]
    fn bit(index: usize) -> u128 {
        1 << index
    }

    #[inline(always)]
    fn first(self) -> usize {
        self.trailing_zeros() as usize
    }

    #[inline(always)]
    fn last(self) -> usize {
        127 - self.leading_zeros() as usize
    }

    #[inline(always)]
    fn count(self) -> usize {
        self.count_ones() as usize
    }

    #[inline(always)]
    fn without_first(self) -> u128 {
        self & (self - 1)
    }

    #[inline(always)]
    fn up(self, places: usize) -> u128 {
        self << places
    }

    #[inline(always)]
    fn down(self, places: usize) -> u128 {
        self >> places
    }

    #[inline(always)]
    fn plus(self, other: u128) -> u128 {
        self.wrapping_add(other)
    }

    #[inline(always)]
    fn folded(self) -> u64 {
        self as u64 | (self >> 64) as u64
    }

    #[inline(always)]
    fn low(self) -> u64 {
        self as u64
    }

    fn cells() -> &'static [Cell<u128>] {
        static CELLS: LazyLock<Vec<Cell<u128>>> = LazyLock::new(build_cells);
        &CELLS
    }
}

const WORDS: usize = 6;

/// Boards to 19×19.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Wide([u64; WORDS]);

impl Wide {
    const fn file(file: usize) -> Wide {
        let (mut words, mut index) = ([0; WORDS], file);
        while index < Wide::ROW * Wide::ROW {
            words[index / 64] |= 1 << (index % 64);
            index += Wide::ROW;
        }
        Wide(words)
    }

    #[inline(always)]
    fn from_words(word: impl FnMut(usize) -> u64) -> Wide {
        Wide(std::array::from_fn(word))
    }

    #[inline(always)]
    fn word(self, index: usize) -> u64 {
        self.0.get(index).copied().unwrap_or(0)
    }
}

macro_rules! word_by_word {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Wide {
            type Output = Wide;

            #[inline(always)]
            fn $method(self, other: Wide) -> Wide {
                Wide::from_words(|at| self.0[at].$method(other.0[at]))
            }
        }
    )*};
}

word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Wide {
    type Output = Wide;

    #[inline(always)]
    fn not(self) -> Wide {
        Wide::from_words(|at| !self.0[at])
    }
}

impl Bits for Wide {
    const ROW: usize = 19;
    const EMPTY: Wide = Wide([0; WORDS]);
    const FIRST_FILE: Wide = Wide::file(0);
    const LAST_FILE: Wide = Wide::file(18);

    #[inline(always)]
    fn bit(index: usize) -> Wide {
        Wide::from_words(|at| u64::from(at == index / 64) << (index % 64))
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.folded() != 0
    }

    fn first(self) -> usize {
        let at = self.0.iter().take_while(|&&word| word == 0).count();
        at * 64 + self.word(at).trailing_zeros() as usize
    }

    fn last(self) -> usize {
        let at = self.0.iter().rposition(|&word| word != 0).unwrap_or(0);
        at * 64 + 63 - self.0[at].leading_zeros() as usize
    }

    fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    fn without_first(self) -> Wide {
        self ^ Wide::bit(self.first())
    }

    #[inline(always)]
    fn up(self, places: usize) -> Wide {
        Wide::from_words(|at| self.0[at] << places | self.word(at.wrapping_sub(1)) >> (64 - places))
    }

    #[inline(always)]
    fn down(self, places: usize) -> Wide {
        Wide::from_words(|at| self.0[at] >> places | self.word(at + 1) << (64 - places))
    }

    #[inline(always)]
    fn plus(self, other: Wide) -> Wide {
        let mut sum = 0;
        Wide::from_words(|at| {
            sum = (sum >> 64) + u128::from(self.0[at]) + u128::from(other.0[at]);
            sum as u64
        })
    }

    #[inline(always)]
    fn folded(self) -> u64 {
        self.0.iter().fold(0, |all, word| all | word)
    }

    #[inline(always)]
    fn low(self) -> u64 {
        self.0[0]
    }

    fn cells() -> &'static [Cell<Wide>] {
        static CELLS: LazyLock<Vec<Cell<Wide>>> = LazyLock::new(build_cells);
        &CELLS
    }
}
