//! The ways in which the benchmark damages a game.

use fastrand::Rng;

const SIZE: u8 = 11;

/// A game as the rows of a score sheet.
#[derive(Clone)]
pub struct Sheet {
    /// Each with its claims.
    pub words: Vec<String>,
    pub result: String,
    /// A row, from 0, that is written this many times instead of once.
    odd_row: Option<(usize, usize)>,
}

impl Sheet {
    /// From a row of the four-column table.
    pub fn of_table_row(row: &str) -> Sheet {
        let (moves, columns) = row.split_once(',').expect("four columns");
        let mut words: Vec<String> = moves.split(' ').map(String::from).collect();
        let stop = words.pop_if(|word| !word.contains('-')).unwrap_or_default();
        let winner = columns.rsplit(',').next().expect("a result");
        Sheet { words, result: format!("{stop}\n{winner}"), odd_row: None }
    }

    pub fn agn(&self) -> String {
        let mut text = String::from("[Variant \"copenhagen\"]\n");
        for (index, row) in self.words.chunks(2).enumerate() {
            let copies = self.odd_row.filter(|odd| odd.0 == index).map_or(1, |odd| odd.1);
            text += &format!("{}. {}\n", index + 1, row.join(" ")).repeat(copies);
        }
        format!("{text}{}\n\n", self.result.trim())
    }

    /// The plies of the row that is lost, if one is.
    pub fn lost(&self) -> std::ops::Range<usize> {
        match self.odd_row {
            Some((row, 0)) => 2 * row..2 * row + 2,
            _ => 0..0,
        }
    }
}

fn with_slip(word: &str, random: &mut Rng) -> String {
    let (mv, claims) = word.split_at(word.find('x').unwrap_or(word.len()));
    let mut squares: Vec<String> = mv.split('-').map(String::from).collect();
    let square = &mut squares[random.usize(..2)];
    let (changes_file, original) = (random.bool(), square.clone());
    while *square == original {
        *square = match changes_file {
            true => format!("{}{}", char::from(b'a' + random.u8(..SIZE)), &original[1..]),
            false => format!("{}{}", &original[..1], random.u8(1..=SIZE)),
        };
    }
    squares.join("-") + claims
}

fn slips(sheet: &mut Sheet, count: usize, random: &mut Rng) {
    for index in random.choose_multiple(0..sheet.words.len(), count) {
        sheet.words[index] = with_slip(&sheet.words[index], random);
    }
}

pub fn one_slip(sheet: &mut Sheet, random: &mut Rng) {
    slips(sheet, 1, random);
}

pub fn two_slips(sheet: &mut Sheet, random: &mut Rng) {
    slips(sheet, 2, random);
}

pub fn three_slips(sheet: &mut Sheet, random: &mut Rng) {
    slips(sheet, 3, random);
}

pub fn unreadable_word(sheet: &mut Sheet, random: &mut Rng) {
    let index = random.usize(..sheet.words.len());
    let sound = sheet.words[index].clone();
    // Some mistakes give another move, as `j1-j8` for `j11-j8` does.
    while sheet.words[index].split('x').next().is_some_and(|mv| mv.parse::<arbitre::tafl::Move>().is_ok()) {
        sheet.words[index] = mistyped(&sound, random);
    }
}

/// One character of a move: a letter doubled, a digit as a letter, any as a `?`, or a letter or a digit lost.
fn mistyped(word: &str, random: &mut Rng) -> String {
    let places: Vec<usize> = (0..word.find('x').unwrap_or(word.len())).filter(|&at| &word[at..=at] != "-").collect();
    let at = places[random.usize(..places.len())];
    let old = word[at..=at].to_owned();
    let new = match (random.u8(..3), old.as_str()) {
        (0, "1") => "l".into(),
        (0, "0") => "O".into(),
        (0, "5") => "S".into(),
        (0, digit) if digit < "a" => random.lowercase().to_string(),
        (0, letter) => letter.repeat(2),
        (1, _) => "?".into(),
        _ => String::new(),
    };
    format!("{}{new}{}", &word[..at], &word[at + 1..])
}

pub fn doubled_row(sheet: &mut Sheet, random: &mut Rng) {
    sheet.odd_row = Some((random.usize(..sheet.words.len() / 2), 2));
}

pub fn lost_row(sheet: &mut Sheet, random: &mut Rng) {
    sheet.odd_row = Some((random.usize(..sheet.words.len() / 2 - 1), 0));
}

fn turned(word: &str) -> String {
    let square = |name: &str| {
        let rank: u8 = name[1..].parse().expect("a rank");
        format!("{}{}", char::from(2 * b'a' + SIZE - 1 - name.as_bytes()[0]), SIZE + 1 - rank)
    };
    let parts = word.split('x').map(|part| part.split('-').map(square).collect::<Vec<_>>().join("-"));
    parts.collect::<Vec<_>>().join("x")
}

pub fn turned_round(sheet: &mut Sheet, random: &mut Rng) {
    let first = random.usize(1..sheet.words.len());
    for word in &mut sheet.words[first..] {
        *word = turned(word);
    }
}
