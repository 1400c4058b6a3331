//! A Hept position in which `?` stands for any hole. The scores may be left out, and are then free too.

use crate::Side;
use crate::hept::Game;
use crate::text::excerpt;

const FORMS: &str = "a tafl position has rows between slashes, and one of Hept has b, w, a dot or ? for each hole";

pub(super) struct HeptPattern {
    holes: usize,
    /// Each place that is not free, and what must be there. Pegs come first, since they rule most boards out.
    wanted: Vec<(usize, Option<Side>)>,
    scores: Option<[u8; 2]>,
}

fn read_scores(text: &str) -> Result<Option<[u8; 2]>, String> {
    let numbers: Vec<Option<u8>> = text.split_whitespace().map(|number| number.parse().ok()).collect();
    match numbers[..] {
        [] => Ok(None),
        [Some(black), Some(white)] => Ok(Some([black, white])),
        _ => Err(format!("`{}` is not Black's and White's alignments, as in `0 1`", excerpt(text))),
    }
}

impl HeptPattern {
    pub fn read(text: &str) -> Result<HeptPattern, String> {
        let text = text.trim().trim_matches('/');
        let (holes, scores) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        if holes.is_empty() {
            return Err(format!("the position is empty: {FORMS}"));
        }
        let mut wanted = Vec::new();
        for (place, letter) in holes.chars().enumerate() {
            match letter.to_ascii_lowercase() {
                'b' => wanted.push((place, Some(Side::Black))),
                'w' => wanted.push((place, Some(Side::White))),
                '.' => wanted.push((place, None)),
                '?' => {}
                _ => return Err(format!("`{letter}` cannot stand here: {FORMS}")),
            }
        }
        wanted.sort_by_key(|(_, peg)| peg.is_none());
        Ok(HeptPattern { holes: holes.len(), wanted, scores: read_scores(scores)? })
    }

    #[inline]
    pub fn fits(&self, game: &Game) -> bool {
        let board = game.board();
        let fits_image =
            |places: &Vec<usize>| self.wanted.iter().all(|&(place, peg)| game.peg_at(places[place]) == peg);
        board.holes().len() == self.holes
            && board.symmetries().iter().any(fits_image)
            && self.scores.is_none_or(|scores| Side::BOTH.map(|side| game.position().score(side)) == scores)
    }
}
