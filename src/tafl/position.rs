//! A board as plain data, and its text form.

use std::fmt;
use std::str::FromStr;

use super::{Kind, MAX_SIZE, Piece, Square};
use crate::messages::{Message, in_words, message};

const MIN_SIZE: usize = 5;

/// The pieces on a board. [`Game`](super::Game) checks that it suits a rule set.
///
/// The text form is OpenTafl's: rows between slashes, rank 1 first, a number for empty squares.
///
/// ```
/// use arbitre::tafl::Position;
/// let position: Position = "/2t2/5/2K2/5/5/".parse().unwrap();
/// assert_eq!(position.get("c3".parse().unwrap()).unwrap().letter(), 'K');
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    size: u8,
    cells: Vec<Option<Piece>>,
}

/// Why a position cannot be read, or cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum PositionError {
    TooLarge(usize),
    Rows(usize),
    RowLength { row: usize, squares: usize, size: usize },
    Letter(char),
    Size { found: u8, wanted: u8 },
    Kings(usize),
    BlackKing,
    Misplaced { piece: Piece, square: Square },
}

impl PositionError {
    pub(crate) fn message(&self) -> Message {
        match self {
            PositionError::TooLarge(rows) => message!(position_too_large, rows, most = MAX_SIZE),
            PositionError::Rows(rows) => message!(position_bad_rows, rows),
            PositionError::RowLength { row, squares, size } => message!(position_row_length, row, squares, size),
            PositionError::Letter(letter) => message!(position_not_a_piece, letter),
            PositionError::Size { found, wanted } => message!(position_other_size, found, wanted),
            PositionError::Kings(kings) => message!(position_kings, kings),
            PositionError::BlackKing => message!(position_black_king),
            PositionError::Misplaced { piece, square } => message!(position_misplaced, piece, square),
        }
    }
}

in_words!(PositionError);

impl Position {
    pub(super) fn empty(size: u8) -> Position {
        Position { size, cells: vec![None; usize::from(size).pow(2)] }
    }

    #[inline]
    pub(super) fn put(&mut self, square: Square, piece: Piece) {
        self.cells[square.index_on(self.size)] = Some(piece);
    }

    pub(crate) fn with_pieces(size: u8, pieces: impl Iterator<Item = (Square, Piece)>) -> Position {
        let mut position = Position::empty(size);
        pieces.for_each(|(square, piece)| position.put(square, piece));
        position
    }

    /// The board's width.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// The piece on a square; `None` if it is empty or off the board.
    pub fn get(&self, square: Square) -> Option<Piece> {
        if square.is_on(self.size) { self.cells[square.index_on(self.size)] } else { None }
    }

    /// Every piece, rank 1 first.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        Square::all(self.size).zip(&self.cells).filter_map(|(square, piece)| Some((square, (*piece)?)))
    }

    /// The image under a symmetry, numbered as for [`Square::mirrored`].
    pub fn mirrored(&self, symmetry: u8) -> Position {
        Position::with_pieces(
            self.size,
            self.pieces().map(|(square, piece)| (square.mirrored(self.size, symmetry), piece)),
        )
    }

    pub(crate) fn upside_down(&self) -> Position {
        self.mirrored(2)
    }

    pub(super) fn check_king(&self) -> Result<(), PositionError> {
        let kings = || self.cells.iter().flatten().filter(|piece| piece.kind == Kind::King);
        match kings().count() {
            _ if kings().any(|&king| king != Piece::KING) => Err(PositionError::BlackKing),
            1 => Ok(()),
            count => Err(PositionError::Kings(count)),
        }
    }
}

fn read_row(text: &str, row: usize, size: usize) -> Result<Vec<Option<Piece>>, PositionError> {
    let (mut cells, mut squares, mut gap) = (vec![None; size], 0usize, 0usize);
    for letter in text.chars() {
        if let Some(digit) = letter.to_digit(10) {
            gap = gap.saturating_mul(10).saturating_add(digit as usize);
            continue;
        }
        let piece = Piece::from_letter(letter).ok_or(PositionError::Letter(letter))?;
        squares = squares.saturating_add(std::mem::take(&mut gap));
        if let Some(cell) = cells.get_mut(squares) {
            *cell = Some(piece);
        }
        squares = squares.saturating_add(1);
    }
    match squares.saturating_add(gap) {
        squares if squares == size => Ok(cells),
        squares => Err(PositionError::RowLength { row, squares, size }),
    }
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Position, PositionError> {
        let rows = || text.trim().trim_matches('/').split('/');
        let size = rows().count();
        if size > usize::from(MAX_SIZE) {
            return Err(PositionError::TooLarge(size));
        }
        if size < MIN_SIZE || size % 2 == 0 {
            return Err(PositionError::Rows(size));
        }
        let mut cells = Vec::with_capacity(size * size);
        for (index, row) in rows().enumerate() {
            cells.extend(read_row(row.trim(), index + 1, size)?);
        }
        Ok(Position { size: size as u8, cells })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(self.cells.len());
        text.push('/');
        for row in self.cells.chunks(usize::from(self.size)) {
            for run in row.chunk_by(|left, right| left.is_none() && right.is_none()) {
                match (run[0], run.len() as u8) {
                    (Some(piece), _) => text.push(piece.letter()),
                    (None, gap @ ..10) => text.push(char::from(b'0' + gap)),
                    (None, gap) => text.extend(['1', char::from(b'0' + gap - 10)]),
                }
            }
            text.push('/');
        }
        f.write_str(&text)
    }
}
