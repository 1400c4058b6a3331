//! Random tafl rules and crowded starts, seeded with shapes that chance alone seldom makes.

use arbitre::tafl::{Move, Square};
use fastrand::Rng;

use crate::slow_referee::EMPTY;

const SWITCHES: &str = "esc:cce surf:yyn atkf:yn tfr:diwl ka:yhan ks:sywnccmm kj:njcr nj:njcr cj:njcr mj:njcr gj:njcr \
                        sw:nwss swf:yn efe:yyn linc:yyn ber:nccm beside:yn anymove:yn stuck:yn camps:yn repeats:234 \
                        warn:yn overown:ynn freerun:yn claim:yynf";

/// Each is one move short of something, if a piece reaches `*`. The first row is the lowest.
const ON_THE_EDGE: [&str; 9] = [
    "tTT*./.ttt.",
    "Tttt*/.TTTT",
    "*TKTt/tttt.",
    "TttT./.T*T.",
    ".tt*./.TTT.",
    "TK.T./T..T./.T*T.",
    "T.KT./.TT../.TT..",
    "tK*../.tt..",
    ".K*../..c..",
];
const IN_THE_MIDDLE: [&str; 7] = [
    "...../.tt../tKT*t/.tt../.....",
    "..t../.t.t./t.K.t/.t.*t/..t..",
    "...../..t../.tKT*/..t.t/.....",
    "...../..t../.tK*t/..t../.....",
    "..t../.tK*t/...../...../.....",
    ".nK*c/...../...../...../.....",
    ".cK*./...n./...../...../.....",
];

pub struct Setup {
    pub size: u8,
    /// Rank 1 first.
    pub cells: Vec<char>,
    items: Vec<String>,
    square_lists: Vec<(&'static str, Vec<Square>)>,
    bait: Option<Square>,
}

fn one_of(letters: &str, rng: &mut Rng) -> char {
    char::from(letters.as_bytes()[rng.usize(..letters.len())])
}

fn random_items(rng: &mut Rng) -> Vec<String> {
    let mut items = Vec::new();
    for (key, values) in SWITCHES.split(' ').map(|item| item.split_once(':').unwrap()) {
        if rng.u8(..4) > 0 {
            items.push(format!("{key}:{}", one_of(values, rng)));
        }
    }
    let lists = ["cor", "cen", "afor", "dfor"].into_iter().flat_map(|key| ["h", "p", "s", "re"].map(|end| [key, end]));
    for [key, end] in lists.chain([["cen", "he"], ["shelter", ""], ["tough", ""]]) {
        if rng.u8(..4) == 0 {
            items.push(format!("{key}{end}:{}", "tcnkmgTCNKMG".chars().filter(|_| rng.bool()).collect::<String>()));
        }
    }
    if rng.u8(..3) == 0 {
        let count = rng.choice([1, 2, 8, 10, 12]).unwrap();
        items.push(format!("spd:{}", (0..count).map(|_| rng.i8(-1..5).to_string() + ",").collect::<String>()));
    }
    items
}

/// No square is of two kinds, since the notation does not say what that would mean.
fn random_square_lists(size: u8, rng: &mut Rng) -> Vec<(&'static str, Vec<Square>)> {
    let is_usual = |square: &Square| {
        let place = [square.file(), square.rank()];
        place == [size / 2; 2] || place.iter().all(|at| at % (size - 1) == 0)
    };
    let mut free: Vec<Square> = Square::all(size).filter(|square| !is_usual(square)).collect();
    rng.shuffle(&mut free);
    let mut lists: Vec<(&str, Vec<Square>)> = Vec::new();
    for (key, odds, most) in [("cor", 6, 4), ("cen", 6, 3), ("afor", 3, free.len() / 3), ("dfor", 4, free.len() / 5)] {
        if rng.u8(..odds) == 0 {
            lists.push((key, free.split_off(free.len() - rng.usize(..=most))));
        }
    }
    if let Some((_, camps)) = lists.iter().find(|list| list.0 == "afor") {
        lists.push(("safe", camps.iter().copied().filter(|_| rng.bool()).collect()));
    }
    lists
}

impl Setup {
    pub fn new(rng: &mut Rng) -> Setup {
        let size = if rng.u8(..5) == 0 { 2 * rng.u8(5..=9) + 1 } else { 2 * rng.u8(2..=4) + 1 };
        let army = rng.choice(["tT", "tttT", "ttttTTTTcnmgCNMG", "tcnmgTCNMG"]).unwrap();
        let crowding = rng.choice([3, 15, 35, 55, 75]).unwrap();
        let cells =
            Square::all(size).map(|_| if rng.u8(..100) < crowding { one_of(army, rng) } else { EMPTY }).collect();
        let (items, square_lists) = (random_items(rng), random_square_lists(size, rng));
        let mut setup = Setup { size, cells, items, square_lists, bait: None };
        let margin = size - 5;
        match rng.u8(..5) {
            0 | 1 => {
                let file = rng.choice([0, margin / 2, margin]).unwrap();
                setup.plant(rng.choice(ON_THE_EDGE).unwrap(), [file, 0], army, rng);
            }
            2 | 3 => setup.plant(rng.choice(IN_THE_MIDDLE).unwrap(), [margin / 2; 2], army, rng),
            _ => {}
        }
        if !setup.cells.contains(&'K') {
            setup.put(Square::new(rng.u8(1..size - 1), rng.u8(1..size - 1)).unwrap(), 'K');
        }
        setup
    }

    fn index(&self, square: Square) -> usize {
        usize::from(square.rank()) * usize::from(self.size) + usize::from(square.file())
    }

    fn put(&mut self, square: Square, piece: char) {
        let index = self.index(square);
        self.cells[index] = piece;
    }

    fn plant(&mut self, shape: &str, [left, bottom]: [u8; 2], army: &str, rng: &mut Rng) {
        let symmetry = rng.u8(..8);
        if shape.contains('K') && rng.bool() {
            self.cells.iter_mut().filter(|cell| cell.is_ascii_uppercase()).for_each(|cell| *cell = EMPTY);
        }
        for (rank, row) in (bottom..).zip(shape.split('/')) {
            for (file, letter) in (left..).zip(row.chars()) {
                let square = Square::new(file, rank).unwrap().mirrored(self.size, symmetry);
                self.bait = self.bait.or((letter == '*').then_some(square));
                let planted = if letter == '*' { EMPTY } else { letter };
                self.put(square, if rng.u8(..25) == 0 { one_of(army, rng) } else { planted });
            }
        }
    }

    /// The rule string, with the start and every listed square under a symmetry.
    pub fn rule_string(&self, symmetry: u8) -> String {
        let mut text = format!("dim:{} {}", self.size, self.items.join(" "));
        for (key, squares) in &self.square_lists {
            text += &format!(" {key}:");
            text.extend(squares.iter().map(|square| square.mirrored(self.size, symmetry).to_string() + ","));
        }
        let mut cells = self.cells.clone();
        for (square, &piece) in Square::all(self.size).zip(&self.cells) {
            cells[self.index(square.mirrored(self.size, symmetry))] = piece;
        }
        let rows: Vec<String> = cells.chunks(self.size.into()).map(String::from_iter).collect();
        format!("{text} start:{}", crate::diagram::with_counted_gaps(&rows.join("/")))
    }

    /// Favours the planted move, and going back, which brings repetitions.
    pub fn choose(&self, legal: &[Move], played: &[Move], rng: &mut Rng) -> Option<Move> {
        let baited = legal.iter().filter(|mv| Some(mv.to) == self.bait && played.len() < 2);
        let back = played.iter().rev().nth(1).map(|mv| Move { from: mv.to, to: mv.from });
        let back = back.filter(|mv| legal.contains(mv) && rng.bool());
        back.or(rng.choice(baited.copied().collect::<Vec<_>>())).or(rng.choice(legal).copied())
    }
}
