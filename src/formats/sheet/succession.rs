//! What one game's head says for other games: whether the players stay and on which sides, who begins, and any legend.

use std::cell::OnceCell;

use super::fact::{Fact, TextLine};
use super::glossary::{self, Glossary};
use crate::Side;
use crate::record::Record;
use crate::text::excerpt;
use crate::words::meaning::*;
use crate::words::{self, Term, has};

/// In a legend that later games inherit.
const MOST_SIGNS: usize = 16;

#[derive(Clone, PartialEq)]
enum Starter {
    Side(Side),
    /// A player, who may have another side in each game.
    Named(String),
    /// These words say that it changes from game to game: `The loser begins`.
    Changing(String),
}

/// What the titles above a game have laid down for all that follow.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Customs {
    starter: Option<Starter>,
    legend: Vec<(String, Meanings)>,
}

impl Customs {
    pub fn are_none(&self) -> bool {
        self.starter.is_none() && self.legend.is_empty()
    }

    /// The side that begins a game with these `players`, unless its own `head` says anything of that.
    pub fn first(&self, players: &Glossary, head: &str) -> Option<Side> {
        let side = match self.starter.as_ref()? {
            Starter::Side(side) => *side,
            Starter::Named(name) => players.side_of(name)?,
            Starter::Changing(_) => return None,
        };
        words::terms(head).all(|term| !term.is(BEGINS)).then_some(side)
    }

    /// The words that leave it to each game to say who began.
    pub fn changing_first(&self) -> Option<&str> {
        if let Some(Starter::Changing(words)) = &self.starter { Some(words) } else { None }
    }

    /// The glossary that a game's `text` starts with.
    pub fn glossary(&self, text: &str) -> Glossary {
        let mut glossary = glossary::letters(text);
        self.legend.iter().for_each(|(sign, meanings)| glossary.add(sign, *meanings));
        glossary
    }
}

/// `The loser starts`, or `We take turns to start`. But `Black starts, then they take turns` is of one game.
fn changes_first(line: &str) -> bool {
    let terms = Vec::from_iter(words::terms(line));
    let is_by_result = terms.array_windows().any(|[who, verb]| who.is(DEFEAT | VICTORY) && verb.is(BEGINS));
    let numbers_game = terms.array_windows().any(|[game, number]| game.is(GAME) && number.is(NUMBER));
    let alternates = |clause: &[Term]| match clause.iter().position(|term| term.says(Nuance::Alternating)) {
        Some(at) => has(clause, BEGINS) || at + 1 == clause.len() && (numbers_game || has(&terms, NEW_GAME)),
        None => false,
    };
    is_by_result || terms.split(|term| term.is(CLAUSE_END)).any(alternates)
}

#[derive(Default)]
pub(super) struct Succession<'a> {
    are_swapped: Option<bool>,
    is_rematch: bool,
    /// The first player that it gives a side.
    player: Option<(Side, &'a str)>,
    /// It gives both sides for the later games too: `Ann has Black all evening, and Bo White`.
    is_for_good: bool,
    head: &'a str,
    /// The side that begins by the latest line, if that says no more.
    first_above: Option<Side>,
    /// Who begins every game.
    starter: Option<Starter>,
    legend: Vec<(&'a str, Meanings)>,
}

impl<'a> Succession<'a> {
    /// Takes the next line of the head that `text` starts with.
    pub fn take(&mut self, text: &'a str, line: &TextLine<'a>) {
        self.head = &text[..line.span.end];
        let all_meanings = OnceCell::new();
        let meanings = || {
            *all_meanings
                .get_or_init(|| words::terms(&text[line.span.clone()]).fold(0, |all, term| all | term.meanings))
        };
        // A paragraph above the heading `Game 1` is not of that game alone.
        if let Some(side) = self.first_above.take().filter(|_| line.is_apart && line.game_word().is_some()) {
            self.starter.get_or_insert(Starter::Side(side));
        }
        for (fact, span) in &line.facts {
            match *fact {
                Fact::SidesAsBefore { are_swapped } => _ = self.are_swapped.get_or_insert(are_swapped),
                Fact::NewGame => self.is_rematch |= words::meanings(&text[span.clone()]) & REMATCH != 0,
                Fact::Player { side, name, .. } => _ = self.player.get_or_insert((side, name)),
                Fact::First { side, is_firm: true } if meanings() & ALWAYS != 0 => {
                    self.starter = Some(Starter::Side(side))
                }
                Fact::First { side, is_firm: true } if !line.is_wordy && self.player.is_none() => {
                    self.first_above = Some(side)
                }
                Fact::SidelessFirst(Some(name)) if meanings() & ALWAYS != 0 => {
                    self.starter = Some(Starter::Named(name.into()))
                }
                Fact::Legend { sign, meanings } if self.legend.len() < MOST_SIGNS => self.legend.push((sign, meanings)),
                _ => {}
            }
        }
        if line.has(|fact| matches!(fact, Fact::Remark(_)))
            && meanings() & BEGINS != 0
            && changes_first(&text[line.span.clone()])
        {
            self.starter = Some(Starter::Changing(excerpt(&text[line.span.clone()])));
        }
        self.is_for_good |=
            line.pairs_players() && meanings() & (ALWAYS | OTHER_SIDES | SWAPS | OUTCOME | NOT) == ALWAYS;
    }

    /// Adds what the head lays down for the later games too.
    pub fn bequeath(&self, customs: &mut Customs) {
        customs.starter = self.starter.clone().or(customs.starter.take());
        for &(sign, meanings) in &self.legend {
            customs.legend.retain(|known| known.0 != sign);
            customs.legend.extend((customs.legend.len() < MOST_SIGNS).then(|| (sign.to_owned(), meanings)));
        }
    }

    /// `Rematch of game 1` need not be of the game before.
    fn refers_to_other_game(&self) -> bool {
        let terms = Vec::from_iter(words::terms(self.head).filter(|term| !term.is(ARTICLE)));
        terms.array_windows().any(|[rematch, of, game]| rematch.is(REMATCH) && of.is(BY) && game.is(GAME | NEW_GAME))
    }

    fn gives_side_in_rematch(&self) -> bool {
        self.is_rematch && self.player.is_some()
    }

    /// Whether the later games keep the sides, given whether this one was to.
    pub fn sides_stay(&self, did_stay: bool) -> bool {
        (did_stay || self.is_for_good) && self.are_swapped != Some(true) && !self.gives_side_in_rematch()
    }

    /// Its Black and its White. The game `before` is read only if they may come from there.
    pub fn players(&self, did_stay: bool, before: impl FnOnce() -> Option<Record>) -> Option<[Option<String>; 2]> {
        let are_swapped = self.are_swapped.or(did_stay.then_some(false));
        let may_inherit = (are_swapped.is_some() || self.gives_side_in_rematch()) && !self.refers_to_other_game();
        let before = may_inherit.then(before)??;
        let are_swapped = match self.player {
            Some((side, name)) => {
                let names = Glossary::of_record(&before);
                let may_have_new_opponent = has(&names.terms(self.head), STRANGER | VERSUS);
                let has_swapped = names.side_of(name)? != side;
                let is_denied = self.are_swapped == Some(!has_swapped);
                (!may_have_new_opponent && !is_denied).then_some(has_swapped)?
            }
            None => are_swapped?,
        };
        let mut players = before.players().map(|name| name.map(String::from));
        players.rotate_left(usize::from(are_swapped));
        Some(players)
    }
}
