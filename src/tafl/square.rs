//! Squares and moves, as written: they may lie off any given board.

use std::fmt;
use std::str::FromStr;

use crate::messages::{Message, as_written, in_words, message};
use crate::text::spell_number;

/// The widest board.
pub const MAX_SIZE: u8 = 19;

/// A file letter and a rank number; `a1` is at the bottom left.
///
/// ```
/// use arbitre::tafl::Square;
/// assert_eq!(Square::new(3, 3).unwrap().to_string(), "d4");
/// assert_eq!(Square::new(19, 0), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square {
    file: u8,
    rank: u8,
}

impl Square {
    /// Counts from 0. `None` outside the widest board.
    pub fn new(file: u8, rank: u8) -> Option<Square> {
        (file < MAX_SIZE && rank < MAX_SIZE).then_some(Square { file, rank })
    }

    #[inline]
    pub(crate) const fn at(file: u8, rank: u8) -> Square {
        Square { file, rank }
    }

    /// Keeps `z40` and `a0`, so that the referee can name them as off the board.
    #[inline]
    pub(crate) fn written(letter: u8, number: u8) -> Square {
        Square { file: letter.to_ascii_lowercase().wrapping_sub(b'a'), rank: number.wrapping_sub(1) }
    }

    /// The file, from 0 for `a`.
    #[inline]
    pub fn file(self) -> u8 {
        self.file
    }

    /// The rank, from 0 for rank 1.
    #[inline]
    pub fn rank(self) -> u8 {
        self.rank
    }

    #[inline]
    pub(crate) fn is_on(self, size: u8) -> bool {
        self.file < size && self.rank < size
    }

    #[inline(always)]
    pub(crate) fn spell(self, out: &mut impl fmt::Write) -> fmt::Result {
        // The mask shows the compiler that the letter takes one byte.
        out.write_char(char::from((b'a' + self.file) & 0x7f))?;
        spell_number(self.rank.wrapping_add(1).into(), out)
    }

    /// Its place in [`all`](Self::all).
    pub(crate) fn index_on(self, size: u8) -> usize {
        usize::from(self.rank) * usize::from(size) + usize::from(self.file)
    }

    /// Every square of a board, rank 1 first.
    pub fn all(size: u8) -> impl Iterator<Item = Square> {
        let size = size.min(MAX_SIZE);
        (0..size).flat_map(move |rank| (0..size).map(move |file| Square { file, rank }))
    }

    /// The image under one of the board's eight symmetries, 0 to 7: a sum of 1 to reverse the files,
    /// 2 to reverse the ranks, and 4 to then exchange the two. A square off the board stays as it is.
    #[inline]
    pub fn mirrored(self, size: u8, symmetry: u8) -> Square {
        if !self.is_on(size) {
            return self;
        }
        let flip = |value: u8, bit: u8| if symmetry & bit == 0 { value } else { size - 1 - value };
        let (file, rank) = (flip(self.file, 1), flip(self.rank, 2));
        if symmetry & 4 == 0 { Square::at(file, rank) } else { Square::at(rank, file) }
    }
}

as_written!(Square, Move);

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spell(f)
    }
}

/// Text that is not a square such as `d4`, or a move such as `d4-d7`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct NotationError(String);

impl NotationError {
    pub(crate) fn message(&self) -> Message {
        message!(notation_not_tafl, text = self.0)
    }
}

in_words!(NotationError);

impl FromStr for Square {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Square, NotationError> {
        let square = match text.as_bytes() {
            [letter, b'0'..=b'9', ..] if letter.is_ascii_alphabetic() => {
                text[1..].parse().ok().map(|number| Square::written(*letter, number))
            }
            _ => None,
        };
        square.ok_or_else(|| NotationError(text.to_owned()))
    }
}

/// A slide or a jump from one square to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move {
    /// Where the piece stands.
    pub from: Square,
    /// Where it goes.
    pub to: Square,
}

impl Move {
    /// The image under a symmetry, numbered as for [`Square::mirrored`].
    #[inline]
    pub fn mirrored(self, size: u8, symmetry: u8) -> Move {
        Move { from: self.from.mirrored(size, symmetry), to: self.to.mirrored(size, symmetry) }
    }

    #[inline]
    pub(crate) fn spell(self, out: &mut impl fmt::Write) -> fmt::Result {
        self.from.spell(out)?;
        out.write_char('-')?;
        self.to.spell(out)
    }

    /// Its two files and two ranks, a byte each.
    #[inline]
    pub(crate) fn packed(self) -> u32 {
        u32::from_le_bytes([self.from.file, self.from.rank, self.to.file, self.to.rank])
    }

    /// Whether both squares are on the board. One addition sets the top bit of each byte that is too large.
    #[inline]
    pub(crate) fn is_on(self, size: u8) -> bool {
        const EACH_BYTE: u32 = 0x0101_0101;
        let raised = self.packed().wrapping_add(EACH_BYTE * (0x80 - u32::from(size)));
        (raised | self.packed()) & (EACH_BYTE * 0x80) == 0
    }

    /// Whether it goes along a rank or a file.
    #[inline]
    pub(crate) fn is_straight(self) -> bool {
        (self.from.file == self.to.file) != (self.from.rank == self.to.rank)
    }

    /// No rules allow such a move. One to the piece's own square is neither this nor straight.
    pub(crate) fn is_slanting(self) -> bool {
        self.from.file != self.to.file && self.from.rank != self.to.rank
    }

    #[inline]
    pub(crate) fn length(self) -> u8 {
        self.from.file.abs_diff(self.to.file).max(self.from.rank.abs_diff(self.to.rank))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spell(f)
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Move, NotationError> {
        let (from, to) = text.split_once('-').ok_or_else(|| NotationError(text.to_owned()))?;
        Ok(Move { from: from.parse()?, to: to.parse()? })
    }
}
