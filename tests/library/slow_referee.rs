//! A second opinion on tafl: square by square, with no thought for speed and no code from the engine.

use arbitre::{Outcome, Reason, Side};

use crate::slow_rules::{SlowRules, Spot};

pub const EMPTY: char = '.';
const DIRECTIONS: [Spot; 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

fn step(spot: Spot, direction: Spot, count: i32) -> Spot {
    (spot.0 + direction.0 * count, spot.1 + direction.1 * count)
}

fn neighbours(spot: Spot) -> [Spot; 4] {
    DIRECTIONS.map(|direction| step(spot, direction, 1))
}

fn owner(piece: char) -> Option<Side> {
    (piece != EMPTY).then(|| if piece.is_ascii_lowercase() { Side::Black } else { Side::White })
}

fn is_guard(piece: char) -> bool {
    "gG".contains(piece)
}

/// A piece taken: where it stood, what it was, and the rule that took it.
pub type Taken = (Spot, char, &'static str);

#[derive(Clone)]
pub struct SlowBoard<'a> {
    rules: &'a SlowRules,
    /// Rank 1 first.
    pub cells: Vec<char>,
}

impl SlowBoard<'_> {
    fn index(&self, spot: Spot) -> usize {
        (spot.1 * self.rules.size + spot.0) as usize
    }

    fn at(&self, spot: Spot) -> char {
        if self.rules.has(spot) { self.cells[self.index(spot)] } else { EMPTY }
    }

    fn put(&mut self, spot: Spot, piece: char) {
        let index = self.index(spot);
        self.cells[index] = piece;
    }

    fn holds(&self, side: Side, spot: Spot) -> bool {
        owner(self.at(spot)) == Some(side)
    }

    fn is_free(&self, spot: Spot) -> bool {
        self.rules.has(spot) && self.at(spot) == EMPTY
    }

    fn spots_of(&self, side: Side) -> Vec<Spot> {
        self.rules.all_spots().filter(|&spot| self.holds(side, spot)).collect()
    }

    fn king(&self) -> Option<Spot> {
        self.rules.all_spots().find(|&spot| self.at(spot) == 'K')
    }

    fn flood(&self, mut frontier: Vec<Spot>, is_open: impl Fn(Spot) -> bool) -> Vec<bool> {
        let mut reached = vec![false; self.cells.len()];
        while let Some(spot) = frontier.pop() {
            if !std::mem::replace(&mut reached[self.index(spot)], true) {
                frontier.extend(neighbours(spot).into_iter().filter(|&next| self.rules.has(next) && is_open(next)));
            }
        }
        reached
    }

    fn may_enter(&self, from: Spot, spot: Spot) -> bool {
        let Some(special) = self.rules.special(spot) else { return true };
        let is_same_camp = || self.flood(vec![from], |next| self.rules.is("afor", next))[self.index(spot)];
        special.reenter.contains(self.at(from))
            || self.rules.is(special.key, from)
                && (special.key != "afor" || !self.rules.is_on("camps") || is_same_camp())
    }

    fn may_stop(&self, from: Spot, spot: Spot) -> bool {
        self.rules.special(spot).is_none_or(|special| special.stop.contains(self.at(from)))
    }

    fn slides(&self, from: Spot) -> Vec<Spot> {
        let piece = self.at(from);
        let may_pass = |&spot: &Spot| {
            self.is_free(spot)
                && self.may_enter(from, spot)
                && self.rules.special(spot).is_none_or(|special| special.pass.contains(piece))
        };
        let speed = self.rules.speed(piece);
        let ray = |direction| (1..=speed).map(move |count| step(from, direction, count)).take_while(may_pass);
        DIRECTIONS.into_iter().flat_map(ray).filter(|&to| self.may_stop(from, to)).collect()
    }

    fn jumps(&self, from: Spot) -> Vec<Spot> {
        let (piece, jump) = (self.at(from), self.rules.jump(self.at(from)));
        let enemies = if piece.is_ascii_lowercase() { "TMG" } else { "tmg" };
        let hurdles = if self.rules.is_on("overown") { "tmgTMG" } else { enemies };
        DIRECTIONS
            .into_iter()
            .filter(|&direction| jump != 'n' && hurdles.contains(self.at(step(from, direction, 1))))
            .map(|direction| step(from, direction, 2))
            .filter(|&to| self.is_free(to) && self.may_stop(from, to) && self.may_enter(from, to))
            .filter(|&to| jump != 'r' || self.rules.special(from).or(self.rules.special(to)).is_some())
            .collect()
    }

    fn destinations(&self, from: Spot) -> Vec<Spot> {
        [self.slides(from), self.jumps(from)].concat()
    }

    fn is_hostile(&self, spot: Spot, victim: char) -> bool {
        let piece = self.at(spot);
        if piece != EMPTY && owner(piece) != owner(victim) {
            if is_guard(piece) {
                return false;
            }
            if piece != 'K' || "ya".contains(self.rules.switch("ka")) {
                return true;
            }
        }
        if victim.is_ascii_lowercase() && self.rules.safe.contains(&spot) {
            return false;
        }
        let Some(special) = self.rules.special(spot) else { return false };
        if piece != EMPTY && special.key == "afor" && self.rules.sheltered.contains(victim) {
            return false;
        }
        if piece == EMPTY { special.hostile_when_empty.contains(victim) } else { special.hostile.contains(victim) }
    }

    fn takes_king(&self, mover: Spot, king: Spot, beyond: Spot) -> Option<&'static str> {
        let rules = self.rules;
        let is_throne = |spot| rules.is("cen", spot);
        let is_weak = match rules.switch("ks") {
            'w' | 'n' => true,
            'c' => !(is_throne(king) || rules.is_on("beside") && neighbours(king).into_iter().any(is_throne)),
            _ => false,
        };
        if is_weak {
            return self.is_hostile(beyond, 'K').then_some("weak king");
        }
        let closes = |spot| self.is_hostile(spot, 'K') || rules.switch("ks") == 'm' && !rules.has(spot);
        if neighbours(king).into_iter().all(closes) {
            return Some("strong king");
        }
        let is_officer = |spot| "cn".contains(self.at(spot));
        let has_partner = is_officer(beyond) || rules.is("cor", beyond) && self.is_hostile(beyond, 'K');
        (is_officer(mover) && has_partner && ![mover, king, beyond].into_iter().any(is_throne)).then_some("officers")
    }

    fn is_armed(&self, piece: char) -> bool {
        !is_guard(piece) && (piece != 'K' || "yh".contains(self.rules.switch("ka")))
    }

    fn sandwiches(&self, to: Spot, side: Side) -> Vec<Taken> {
        let take = |direction| {
            let (spot, beyond) = (step(to, direction, 1), step(to, direction, 2));
            let rule = match self.at(spot) {
                victim if !self.holds(!side, spot) || is_guard(victim) => None,
                'K' => self.takes_king(to, spot, beyond),
                victim if self.rules.tough.contains(victim) => {
                    let hostile_sides = neighbours(spot).into_iter().filter(|&side| self.is_hostile(side, victim));
                    (hostile_sides.count() >= 3).then_some("three sides")
                }
                victim => self.is_hostile(beyond, victim).then_some("sandwich"),
            };
            Some((spot, self.at(spot), rule?))
        };
        DIRECTIONS.into_iter().filter_map(take).collect()
    }

    fn linnaean(&self, to: Spot) -> Option<Taken> {
        let middle = (self.rules.size / 2, self.rules.size / 2);
        let black_neighbours = neighbours(middle).into_iter().filter(|&spot| self.holds(Side::Black, spot)).count();
        let spot = step(middle, DIRECTIONS.into_iter().find(|&direction| step(middle, direction, 2) == to)?, 1);
        let applies = self.rules.is_on("linc") && self.at(middle) == 'K' && black_neighbours == 3;
        (applies && self.holds(Side::Black, to) && "TCNM".contains(self.at(spot)))
            .then(|| (spot, self.at(spot), "linc"))
    }

    fn shieldwalls(&self, to: Spot, side: Side) -> Vec<Taken> {
        let (rules, last) = (self.rules, self.rules.size - 1);
        let edges = [
            ((0, 0), (1, 0), (0, 1)),
            ((0, last), (1, 0), (0, -1)),
            ((0, 0), (0, 1), (1, 0)),
            ((last, 0), (0, 1), (-1, 0)),
        ];
        let closes =
            |end| self.holds(side, end) || rules.switch("sw") == 's' && rules.is("cor", end) && self.is_free(end);
        let mut taken = Vec::new();
        for (origin, along, inward) in edges.into_iter().filter(|_| rules.switch("sw") != 'n') {
            for first in (1..last).map(|count| step(origin, along, count)) {
                let is_faced_enemy = |&spot: &Spot| self.holds(!side, spot) && self.holds(side, step(spot, inward, 1));
                let row: Vec<Spot> = (0..).map(|count| step(first, along, count)).take_while(is_faced_enemy).collect();
                let ends = [step(first, along, -1), step(first, along, row.len() as i32)];
                let is_in_front = !rules.is_on("swf") && row.contains(&step(to, inward, -1));
                if row.len() >= 2 && ends.into_iter().all(closes) && (ends.contains(&to) || is_in_front) {
                    taken.extend(row.into_iter().map(|spot| (spot, self.at(spot), "shieldwall")));
                }
            }
        }
        taken.retain(|&(_, piece, _)| !"KgG".contains(piece));
        taken
    }

    /// Makes a legal move, and lists its victims rank 1 first.
    fn make(&mut self, from: Spot, to: Spot) -> Vec<Taken> {
        let (piece, is_jump) = (self.at(from), self.jumps(from).contains(&to));
        let side = owner(piece).unwrap();
        self.put(from, EMPTY);
        self.put(to, piece);
        let mut taken = Vec::new();
        if self.is_armed(piece) {
            let hurdle = ((from.0 + to.0) / 2, (from.1 + to.1) / 2);
            if is_jump && self.rules.jump(piece) == 'c' && self.holds(!side, hurdle) && !is_guard(self.at(hurdle)) {
                taken.push((hurdle, self.at(hurdle), "jump"));
            }
            taken.extend(self.sandwiches(to, side));
            taken.extend(self.linnaean(to));
        }
        // Any kind of piece may form the wall, so even an unarmed one may close it.
        taken.extend(self.shieldwalls(to, side));
        taken.sort_by_key(|&((file, rank), ..)| (rank, file));
        taken.dedup_by_key(|victim| victim.0);
        for &(spot, victim, _) in &taken {
            self.put(
                spot,
                if victim == 'm' {
                    'M'
                } else if victim == 'M' {
                    'm'
                } else {
                    EMPTY
                },
            );
        }
        taken
    }

    /// Where a berserker may go, if captures by the rules in `ignored` do not count.
    fn berserk_destinations(&self, from: Spot, ignored: &[&str]) -> Vec<Spot> {
        let captures = |to| self.clone().make(from, to).iter().any(|victim| !ignored.contains(&victim.2));
        let escapes = |to| self.rules.is_on("freerun") && self.at(from) == 'K' && self.is_goal(to);
        let goes_on = |&to: &Spot| self.rules.switch("ber") == 'm' || captures(to) || escapes(to);
        self.destinations(from).into_iter().filter(goes_on).collect()
    }

    fn is_goal(&self, spot: Spot) -> bool {
        if self.rules.switch("esc") == 'e' { self.rules.is_edge(spot) } else { self.rules.is("cor", spot) }
    }

    fn has_exit_fort(&self, king: Spot) -> bool {
        if !self.rules.is_edge(king) || self.destinations(king).is_empty() {
            return false;
        }
        let mut wall: Vec<Spot> = self.spots_of(Side::White).into_iter().filter(|&spot| spot != king).collect();
        loop {
            let flooded = self.flood(self.spots_of(Side::Black), |spot| !wall.contains(&spot));
            if flooded[self.index(king)] {
                return false;
            }
            let is_anvil =
                |spot| self.rules.special(spot).is_some_and(|special| special.hostile_when_empty.contains('T'));
            let threatens = |spot| self.rules.has(spot) && (flooded[self.index(spot)] || is_anvil(spot));
            let before = wall.len();
            wall.retain(|&spot| {
                is_guard(self.at(spot))
                    || !neighbours(spot).chunks(2).any(|pair| threatens(pair[0]) && threatens(pair[1]))
            });
            if wall.len() == before {
                return true;
            }
        }
    }

    fn is_encircled(&self) -> bool {
        let white = self.spots_of(Side::White);
        let flooded = self.flood(white.clone(), |spot| !self.holds(Side::Black, spot));
        !self.rules.all_spots().any(|spot| self.rules.is_edge(spot) && flooded[self.index(spot)])
            && !white.into_iter().flat_map(|from| self.jumps(from)).any(|to| self.rules.is_edge(to))
    }
}

pub struct SlowGame<'a> {
    pub board: SlowBoard<'a>,
    pub turn: Side,
    pub berserker: Option<Spot>,
    pub outcome: Option<Outcome>,
    history: Vec<(Vec<char>, Side)>,
    /// How White's pieces have stood since the last turn with a capture.
    formations: Vec<Vec<char>>,
}

fn white_pieces(cells: &[char]) -> Vec<char> {
    cells.iter().map(|&piece| if owner(piece) == Some(Side::White) { piece } else { EMPTY }).collect()
}

impl<'a> SlowGame<'a> {
    pub fn new(rules: &'a SlowRules, cells: Vec<char>) -> SlowGame<'a> {
        let turn = if rules.is_on("atkf") { Side::Black } else { Side::White };
        let history = vec![(cells.clone(), turn)];
        let (formations, board) = (vec![white_pieces(&cells)], SlowBoard { rules, cells });
        let mut game = SlowGame { board, turn, berserker: None, outcome: None, history, formations };
        game.outcome = game.ending(None);
        game
    }

    pub fn legal_moves(&self) -> Vec<(Spot, Spot)> {
        let moves = |from: Spot, destinations: Vec<Spot>| destinations.into_iter().map(move |to| (from, to));
        match (self.outcome, self.berserker) {
            (Some(_), _) => Vec::new(),
            (None, Some(from)) => {
                let stop = self.board.rules.is_on("freerun").then_some((from, from));
                moves(from, self.board.berserk_destinations(from, &[])).chain(stop).collect()
            }
            (None, None) => self
                .board
                .spots_of(self.turn)
                .into_iter()
                .flat_map(|from| moves(from, self.board.destinations(from)))
                .collect(),
        }
    }

    pub fn play(&mut self, from: Spot, to: Spot) -> Vec<Taken> {
        let mover = self.turn;
        let taken = if from == to { Vec::new() } else { self.board.make(from, to) };
        if !taken.is_empty() || self.berserker.is_some() {
            self.formations.clear();
        }
        if mover == Side::White || self.formations.is_empty() {
            self.formations.push(white_pieces(&self.board.cells));
        }
        let goes_on =
            self.board.rules.switch("ber") != 'n' && !taken.is_empty() && !self.board.spots_of(!mover).is_empty();
        self.berserker =
            (goes_on && !self.board.berserk_destinations(to, &["shieldwall", "linc"]).is_empty()).then_some(to);
        if self.berserker.is_none() {
            self.turn = !mover;
            self.history.push((self.board.cells.clone(), self.turn));
        }
        self.outcome = self.ending(Some(mover));
        taken
    }

    pub fn black_may_claim(&self) -> bool {
        let rules = self.board.rules;
        let is_like_copenhagen = rules.is_on("efe") && rules.is_on("warn") && rules.switch("tfr") == 'i';
        let has_claims = rules.is_on("claim") || rules.switch("claim") == 'f' && is_like_copenhagen;
        let positions = self.history.iter().filter(|&earlier| Some(earlier) == self.history.last()).count();
        let formations = self.formations.iter().filter(|&earlier| Some(earlier) == self.formations.last()).count();
        let has_fort = self.turn == Side::Black && self.board.spots_of(Side::White).len() >= 5;
        let holds = positions >= rules.repeats || has_fort && formations >= rules.repeats;
        has_claims && self.outcome.is_none() && self.berserker.is_none() && holds
    }

    /// `mover` is `None` before the first move.
    fn ending(&self, mover: Option<Side>) -> Option<Outcome> {
        self.winner_and_reason(mover).map(|(winner, reason)| Outcome { winner, reason })
    }

    fn winner_and_reason(&self, mover: Option<Side>) -> Option<(Option<Side>, Reason)> {
        let (board, rules) = (&self.board, self.board.rules);
        let Some(king) = board.king() else { return Some((Some(Side::Black), Reason::KingCaptured)) };
        if board.is_goal(king) {
            return Some((Some(Side::White), Reason::KingEscaped));
        }
        let occurrences = self.history.iter().filter(|&earlier| Some(earlier) == self.history.last()).count();
        if self.berserker.is_none() && occurrences >= rules.repeats {
            match rules.switch("tfr") {
                'd' => return Some((None, Reason::Repetition)),
                'w' => return Some((Some(self.turn), Reason::Repetition)),
                'l' => return Some((Some(!self.turn), Reason::Repetition)),
                _ => {}
            }
        }
        let is_judged_for = |side| mover.is_some_and(|mover| rules.is_on("anymove") || mover == side);
        if rules.is_on("efe") && is_judged_for(Side::White) && board.has_exit_fort(king) {
            return Some((Some(Side::White), Reason::ExitFort));
        }
        if rules.is_on("surf") && is_judged_for(Side::Black) && board.is_encircled() {
            return Some((Some(Side::Black), Reason::Encircled));
        }
        (rules.is_on("stuck") && self.legal_moves().is_empty()).then_some((Some(!self.turn), Reason::NoMoves))
    }
}
