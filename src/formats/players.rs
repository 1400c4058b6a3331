//! A tournament's list of players, as people type it or a spreadsheet exports it.
//!
//! ```text
//! North 1850              Nom;Prénom;Club;Elo
//! South, Far (1700)       Nord;Grand;Lille;1850
//! East, withdrawn         Est;;Metz;1600
//! ```

use std::collections::HashMap;

use super::cells::{LINED_UP, cells, is_unclosed};
use crate::messages::{Message, message};
use crate::text::{excerpt, fold, is_blank};
use crate::words::{
    self,
    meaning::{TOTAL, YES},
};

// These are compared without case, accents or spaces.
const NAME_HEADINGS: &str = "name names player players playername fullname participant participants firstname lastname \
    surname nom noms prenom joueur joueurs joueuse nomprenom prenomnom nometprenom nomdujoueur";
const RATING_HEADINGS: &str = "rating elo rtg cote classement";
const TITLE_WORDS: &str = "tournament tournoi championship championnat club list liste";
const WITHDRAWN: &str = "withdrawn withdrew withdraws absent absente retire retiree abandon forfait";
const UNRATED: &str = "unrated nc na";

pub(crate) struct ListedPlayer {
    /// From 1.
    pub line: usize,
    pub name: String,
    pub rating: Option<u32>,
    pub has_withdrawn: bool,
}

fn letters(text: &str) -> String {
    fold(text).chars().filter(|c| c.is_alphanumeric()).collect()
}

fn is_among(text: &str, words: &str) -> bool {
    let letters = letters(text);
    words.split(' ').any(|word| word == letters)
}

/// A spreadsheet may have made `1850` into `1 850`, `1850.0` or `1.85E+03`.
fn number(text: &str) -> Option<u32> {
    let whole = text.rsplit_once(['.', ',']).filter(|parts| parts.1.len() < 3).map_or(text, |parts| parts.0);
    if text.chars().all(|c| c.is_ascii_digit() || is_blank(c) || ".,'".contains(c)) {
        return letters(whole).parse().ok();
    }
    text.parse::<f64>().ok().filter(|number| number.is_finite()).map(|number| number as u32)
}

/// Without the `3.` or the `-` of a list.
fn without_bullet(text: &str, ordinal: usize) -> &str {
    let Some((first, rest)) = text.split_once(is_blank) else { return text };
    let is_number = first.strip_suffix(['.', ')']).is_some_and(|digits| digits.parse::<u32>().is_ok());
    if is_number || first.parse() == Ok(ordinal) || ["-", "*", "•", "–"].contains(&first) {
        rest.trim()
    } else {
        text
    }
}

/// The name without its last word, and that word.
fn last_word(name: &str) -> Option<(&str, &str)> {
    let (stem, word) = name.rsplit_once(is_blank)?;
    Some((stem.trim_end_matches(|c| is_blank(c) || "-–—:,".contains(c)), word))
}

impl ListedPlayer {
    fn take_rating(&mut self, cell: &str) -> Result<(), Message> {
        self.rating = number(cell);
        let is_read = self.rating.is_some() || letters(cell).is_empty() || is_among(cell, UNRATED);
        is_read.then_some(()).ok_or_else(|| message!(players_not_a_rating, text = excerpt(cell)))
    }

    fn read_under(&mut self, header: &[String], row: &[String]) -> Result<(), Message> {
        let mut parts = Vec::new();
        for (index, cell) in row.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            let heading = header.get(index).map_or("", String::as_str);
            if is_among(heading, NAME_HEADINGS) {
                // As on a form or in a table of results, the first name comes first.
                parts.insert(if words::asks_for_first_name(heading) { 0 } else { parts.len() }, cell.as_str());
            } else if is_among(cell, WITHDRAWN) || is_among(heading, WITHDRAWN) && words::meanings(cell) & YES != 0 {
                self.has_withdrawn = true;
            } else if is_among(heading, RATING_HEADINGS) {
                self.take_rating(cell)?;
            }
        }
        self.name = parts.join(" ");
        Ok(())
    }

    /// The name is all that stands before the rating.
    fn read_alone(&mut self, row: &[String], joint: &str) -> Result<(), Message> {
        let mut parts = Vec::new();
        for cell in row.iter().filter(|cell| !letters(cell).is_empty() || row.len() == 1) {
            if parts.is_empty() {
                parts.extend((row.len() == 1 || number(cell).is_none()).then_some(cell.as_str()));
            } else if is_among(cell, WITHDRAWN) {
                self.has_withdrawn = true;
            } else if self.rating.is_none() && (cell.starts_with(char::is_numeric) || is_among(cell, UNRATED)) {
                self.take_rating(cell)?;
            } else if self.rating.is_none() {
                parts.push(cell);
            }
        }
        self.name = parts.join(joint);
        Ok(())
    }

    /// Takes a rating and a withdrawal off the end of the name. Only brackets make a rating of the number in a name
    /// that `is_numbered`.
    fn read_last_words(&mut self, is_numbered: impl Fn(&str) -> bool) {
        while let Some((stem, word)) = last_word(&self.name) {
            let digits = word.trim_matches(['(', ')', '[', ']']);
            let may_be_rating = (3..=4).contains(&digits.len()) && (digits != word || !is_numbered(stem));
            match digits.parse() {
                Ok(rating) if may_be_rating && self.rating.is_none() => self.rating = Some(rating),
                _ if is_among(word, WITHDRAWN) => self.has_withdrawn = true,
                _ => return,
            }
            self.name = stem.into();
        }
    }
}

/// An error has the number of its line.
pub(crate) fn read(text: &str) -> Result<Vec<ListedPlayer>, (usize, Message)> {
    let is_remark = |line: &str| line.starts_with("sep=") || line.ends_with(':') || line.starts_with('#');
    let lines = (1..).zip(text.lines()).filter(|(_, line)| line.contains(char::is_alphanumeric) || line.contains('?'));
    let is_heading = |word: &str| is_among(word, NAME_HEADINGS) || is_among(word, RATING_HEADINGS);
    let (mut rows, mut usual) = (Vec::new(), b',');
    for (number, line) in lines {
        if !line.contains(',') && cells(line, LINED_UP).any(|cell| cell != line.trim() && is_among(cell, NAME_HEADINGS))
        {
            usual = LINED_UP;
        }
        let delimiter = [b'\t', b';', b'|'].into_iter().find(|&sign| line.contains(char::from(sign))).unwrap_or(usual);
        let typed = line.split(" # ").next().unwrap_or(line);
        let row: Vec<String> = cells(typed, delimiter).map(|cell| cell.replace("\"\"", "\"")).collect();
        if is_unclosed(typed) {
            return Err((number, message!(players_open_quote)));
        } else if row.len() > 1 && words::meanings(&row[0]) & TOTAL != 0 {
            continue;
        }
        let is_title = rows.is_empty()
            && line.split_whitespace().any(|word| is_among(word, TITLE_WORDS))
            && text.lines().nth(number).is_some_and(|next| !next.contains(char::is_alphanumeric));
        let is_header = row.iter().any(|cell| is_among(cell, NAME_HEADINGS))
            || row.len() == 1 && (is_title || line.split_whitespace().all(is_heading));
        if !is_remark(line.trim_matches(|c| is_blank(c) || c == '"')) || is_header && row.len() > 1 {
            rows.push((number, row, delimiter, is_header));
        }
    }
    // What stands above a header is a title.
    let header_at =
        rows.iter().take(5).position(|row| row.3 && row.1.len() > 1).or(rows.iter().take(5).position(|row| row.3));
    let header = header_at.map(|index| &rows[index].1).filter(|header| header.len() > 1);

    let mut players: Vec<ListedPlayer> = Vec::new();
    for (line, row, delimiter, _) in rows[header_at.map_or(0, |index| index + 1)..].iter().filter(|row| !row.3) {
        let mut player = ListedPlayer { line: *line, name: String::new(), rating: None, has_withdrawn: false };
        let read = match header.filter(|_| row.len() > 1) {
            Some(header) => player.read_under(header, row),
            None => player.read_alone(row, if *delimiter == b',' { ", " } else { " " }),
        };
        read.map_err(|cause| (*line, cause))?;
        player.name = without_bullet(&player.name, players.len() + 1).into();
        players.push(player);
    }

    // `Player 100` is a name where there is a `Player 99`.
    let mut stems: HashMap<String, usize> = HashMap::new();
    for (stem, word) in players.iter().filter_map(|player| last_word(&player.name)) {
        *stems.entry(stem.into()).or_default() += usize::from(word.parse::<u32>().is_ok());
    }
    players.iter_mut().for_each(|player| player.read_last_words(|stem| stems.get(stem) > Some(&1)));
    Ok(players)
}
