//! A tafl position in which `?` stands for any square, and `*` for as many as fill the row.
//!
//! A watcher counts, for each of the eight mirror images, the squares on which the board differs from it. A move
//! changes few squares, so the counts are kept up and the board is never compared as a whole.

use crate::game::Move;
use crate::messages::{Message, message};
use crate::tafl::{Game, Kind, Piece, Position, Square};

const IMAGES: usize = 8;
const EMPTY: i16 = 0;
const FREE: i16 = -1;

pub(super) struct TaflPattern {
    size: u8,
    /// For each square, what each image has there: a piece's letter, [`EMPTY`] or [`FREE`].
    /// These are as wide as the counts, so that one vector instruction serves all the images.
    wanted: Vec<[i16; IMAGES]>,
    /// The pieces of the pattern, which are the squares on which an empty board differs.
    pieces: i16,
}

/// The squares that a row gives, apart from any `*`.
fn width(row: &str) -> usize {
    let gaps = row.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse::<u8>().ok());
    let others = row.chars().filter(|&c| !c.is_ascii_digit() && c != '*');
    gaps.map(usize::from).sum::<usize>() + others.count()
}

fn without_stars(text: &str) -> Result<String, Message> {
    let rows: Vec<&str> = text.trim().trim_matches('/').split('/').map(str::trim).collect();
    let mut filled = Vec::new();
    for row in &rows {
        if row.matches('*').count() > 1 {
            return Err(message!(query_two_stars));
        }
        let size = rows.len().min(crate::tafl::MAX_SIZE.into());
        filled.push(row.replace('*', &"?".repeat(size.saturating_sub(width(row)))));
    }
    Ok(filled.join("/"))
}

impl TaflPattern {
    pub fn read(text: &str) -> Result<TaflPattern, Message> {
        // Read with each `?` as a black piece and then as a white one, the free squares are those that differ.
        let text = without_stars(text)?;
        let read = |letter| text.replace('?', letter).parse::<Position>().map_err(|error| error.message());
        let (one, other) = (read("t")?, read("T")?);

        let size = one.size();
        let mut pattern = TaflPattern { size, wanted: vec![[FREE; IMAGES]; usize::from(size).pow(2)], pieces: 0 };
        for square in Square::all(size).filter(|&square| one.get(square) == other.get(square)) {
            let content = one.get(square).map_or(EMPTY, |piece| piece.letter() as i16);
            pattern.pieces += i16::from(content != EMPTY);
            for image in 0..IMAGES {
                pattern.wanted[square.mirrored(size, image as u8).index_on(size)][image] = content;
            }
        }
        Ok(pattern)
    }

    /// Whether `position`, which has the pattern's size, fits it without being turned.
    #[cfg(feature = "cli")]
    pub fn is(&self, position: &Position) -> bool {
        Square::all(self.size).all(|square| {
            let content = position.get(square).map_or(EMPTY, |piece| piece.letter() as i16);
            [FREE, content].contains(&self.wanted[square.index_on(self.size)][0])
        })
    }

    /// `None` if the game's board has another size.
    pub fn watch(&self, game: &Game) -> Option<Watcher<'_>> {
        if game.rules().size() != self.size {
            return None;
        }
        let mut watcher = Watcher { pattern: self, differences: [self.pieces; IMAGES] };
        for (square, piece) in game.position().pieces() {
            watcher.change(square, piece, 1);
        }
        Some(watcher)
    }
}

pub(super) struct Watcher<'a> {
    pattern: &'a TaflPattern,
    differences: [i16; IMAGES],
}

impl Watcher<'_> {
    /// `sign` is 1 to put the piece down, and -1 to lift it.
    #[inline(always)]
    fn change(&mut self, square: Square, piece: Piece, sign: i16) {
        let letter = piece.letter() as i16;
        let wanted = self.pattern.wanted[square.index_on(self.pattern.size)];
        for (count, wanted) in self.differences.iter_mut().zip(wanted) {
            *count += sign * (i16::from(wanted == EMPTY) - i16::from(wanted == letter));
        }
    }

    /// Must be told of every move, once the game has made it.
    #[inline(always)]
    pub fn fits_after(&mut self, game: &Game, mv: Option<Move>) -> bool {
        if let Some(Move::Tafl(mv)) = mv
            && let Some(piece) = game.piece_on(mv.to)
        {
            self.change(mv.from, piece, -1);
            self.change(mv.to, piece, 1);
            for capture in game.last_captures() {
                self.change(capture.square, capture.piece, -1);
                if capture.piece.kind == Kind::Mercenary {
                    self.change(capture.square, Piece { side: piece.side, ..capture.piece }, 1);
                }
            }
        }
        // Without an early exit, all the counts are tested at once.
        let is_any_met = self.differences.iter().fold(false, |is_met, &count| is_met | (count == 0));
        // Where special squares lie unevenly, not every image is the same position.
        is_any_met && game.rules().symmetries().any(|image| self.differences[usize::from(image)] == 0)
    }
}
