//! The second opinion's own reading of a rule string. It trusts its input.

use std::collections::HashMap;

/// A file and a rank, from 0; it may lie off the board.
pub type Spot = (i32, i32);

const ALL_BUT_GUARDS: &str = "tcnkmTCNKM";

/// One kind of special square; each list is of piece letters.
pub struct Special {
    pub key: &'static str,
    pub spots: Vec<Spot>,
    pub hostile: String,
    pub hostile_when_empty: String,
    pub pass: String,
    pub stop: String,
    pub reenter: String,
}

pub struct SlowRules {
    pub size: i32,
    pub specials: Vec<Special>,
    pub safe: Vec<Spot>,
    pub sheltered: String,
    pub tough: String,
    pub repeats: usize,
    speeds: Vec<(char, i32)>,
    switches: Vec<(&'static str, char)>,
}

fn spots(list: &str) -> Vec<Spot> {
    let spot = |name: &str| (i32::from(name.as_bytes()[0] - b'a'), name[1..].parse::<i32>().unwrap() - 1);
    list.split(',').filter(|name| !name.is_empty()).map(spot).collect()
}

fn speeds(list: &str) -> Vec<(char, i32)> {
    let numbers: Vec<i32> = list.split_terminator(',').map(|number| number.parse().unwrap()).collect();
    let groups = match numbers.len() {
        1 => "tcnkmgTCNKMG",
        2 => "tcnkmg TCNKMG",
        8 => "t c n k T C N K",
        10 => "t c n k m T C N K M",
        _ => "t c n k m g T C N K M G",
    };
    groups.split(' ').zip(numbers).flat_map(|(group, speed)| group.chars().map(move |piece| (piece, speed))).collect()
}

impl SlowRules {
    pub fn new(text: &str) -> SlowRules {
        let items: HashMap<&str, &str> = text.split_whitespace().map(|item| item.split_once(':').unwrap()).collect();
        let value = |key: &str, default: &str| items.get(key).copied().unwrap_or(default).to_owned();
        let size: i32 = items["dim"].parse().unwrap();
        let last = size - 1;
        let special = |key: &'static str, usual: Vec<Spot>, [hostile, pass, stop]: [&str; 3]| {
            let hostile = value(&format!("{key}h"), hostile);
            Special {
                key,
                spots: items.get(key).map_or(usual, |list| spots(list)),
                hostile_when_empty: if key == "cen" { value("cenhe", ALL_BUT_GUARDS) } else { hostile.clone() },
                hostile,
                pass: value(&format!("{key}p"), pass),
                stop: value(&format!("{key}s"), stop),
                reenter: value(&format!("{key}re"), ALL_BUT_GUARDS),
            }
        };
        let defaults = "esc:c surf:y atkf:y tfr:d ka:y ks:s kj:n nj:c cj:j mj:n gj:n sw:n swf:y efe:n linc:n ber:n \
                        beside:y anymove:y stuck:y camps:n overown:n freerun:n claim:f warn:n";
        let switch = |item: &'static str| {
            let (key, default) = item.split_once(':').unwrap();
            (key, value(key, default).chars().next().unwrap())
        };
        SlowRules {
            size,
            specials: vec![
                special("cor", vec![(0, 0), (0, last), (last, 0), (last, last)], [ALL_BUT_GUARDS, "K", "K"]),
                special("cen", vec![(size / 2, size / 2)], ["tcnkm", ALL_BUT_GUARDS, "K"]),
                special("afor", Vec::new(), ["TCNKM", ALL_BUT_GUARDS, ALL_BUT_GUARDS]),
                special("dfor", Vec::new(), ["tcnkm", ALL_BUT_GUARDS, "TCNKM"]),
            ],
            safe: spots(&value("safe", "")),
            sheltered: value("shelter", ""),
            tough: value("tough", ""),
            repeats: value("repeats", "3").parse().unwrap(),
            speeds: speeds(&value("spd", "-1")),
            switches: defaults.split(' ').map(switch).collect(),
        }
    }

    pub fn switch(&self, key: &str) -> char {
        self.switches.iter().find(|switch| switch.0 == key).unwrap().1
    }

    pub fn is_on(&self, key: &str) -> bool {
        self.switch(key) == 'y'
    }

    pub fn speed(&self, piece: char) -> i32 {
        self.speeds.iter().find(|&&(other, speed)| other == piece && speed > 0).map_or(self.size, |found| found.1)
    }

    pub fn jump(&self, piece: char) -> char {
        match piece.to_ascii_lowercase() {
            'k' => self.switch("kj"),
            'n' => self.switch("nj"),
            'c' => self.switch("cj"),
            'm' => self.switch("mj"),
            'g' => self.switch("gj"),
            _ => 'n',
        }
    }

    pub fn special(&self, spot: Spot) -> Option<&Special> {
        self.specials.iter().find(|special| special.spots.contains(&spot))
    }

    pub fn is(&self, key: &str, spot: Spot) -> bool {
        self.special(spot).is_some_and(|special| special.key == key)
    }

    pub fn has(&self, (file, rank): Spot) -> bool {
        (0..self.size).contains(&file) && (0..self.size).contains(&rank)
    }

    pub fn is_edge(&self, (file, rank): Spot) -> bool {
        self.has((file, rank)) && [file, rank].iter().any(|&at| at == 0 || at == self.size - 1)
    }

    pub fn all_spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let size = self.size;
        (0..size).flat_map(move |rank| (0..size).map(move |file| (file, rank)))
    }
}
