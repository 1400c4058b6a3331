//! A first look at a whole game, for what its lines must be read with: who plays which side, and where the moves are.

use std::ops::Range;

use super::fact::{Fact, Form, MOST_QUOTED, Stray, TextLine};
use super::glossary::{Glossary, is_same_person, words_of};
use super::lexer::unescape;
use super::lines::Lines;
use super::roster::{Entry, Roster};
use crate::Side;
use crate::formats::Grammar;
use crate::formats::moves::Spelling;
use crate::game::{Move, RuleSet};
use crate::record::{Record, side_named, tag};
use crate::words::meaning::*;
use crate::words::{self, meaning_of};

/// The names and the labels of so many moves are looked at.
const MOST_NAMES: usize = 200;
/// So far into the moves, a sentence may still introduce a player.
const FIRST_BYTES: usize = 500;

/// A player's name, and where the sheet gives it.
#[derive(Clone)]
pub(super) struct PlayerName {
    pub text: String,
    pub span: Range<usize>,
    pub is_firm: bool,
}

impl PlayerName {
    /// `Ann` of `Ann (Leeds)` or `Ann of Leeds`.
    fn without_club(&self) -> &str {
        let mut gaps = self.text.match_indices(' ').map(|(at, _)| at);
        &self.text[..gaps.find(|&at| !self.text[at + 1..].starts_with(char::is_uppercase)).unwrap_or(self.text.len())]
    }

    /// Becomes `Ann Lee`, if it is a part of that.
    fn complete(&mut self, name: &str) {
        // The first of three words may be the end of an event's name.
        let is_all_name = name.starts_with(&self.text) || name.split(' ').count() == 2;
        if name.len() > self.text.len() && is_all_name && name.contains(&self.text) {
            self.text = name.into();
        }
    }

    /// One that no single place ties to its side.
    fn inferred(text: &str) -> PlayerName {
        PlayerName { text: text.into(), span: 0..0, is_firm: false }
    }
}

#[derive(Default)]
pub(super) struct Cast<'a> {
    /// From the first line of the moves or of a terse result, to the end of the last line of the moves.
    pub play: Option<Range<usize>>,
    pub players: [Option<PlayerName>; 2],
    /// Two firm names for one side.
    pub dispute: Option<(Side, PlayerName)>,
    pub glossary: Glossary,
    /// The side that starts, as far as the text shows it.
    pub first: Option<Side>,
    names: Vec<(Side, PlayerName)>,
    roster: Roster<'a>,
    first_names: [Option<&'a str>; 2],
    /// The sides that a letter gives to `I`, `you` or `she`, and the names that it gives to them.
    pronoun_sides: Vec<(Meanings, Side)>,
    persons: Vec<(Meanings, &'a str)>,
    /// The pairs of names that the head sets against each other, and the one that it says began.
    opponents: Vec<[&'a str; 2]>,
    starter: Option<&'a str>,
    columns: Option<[&'a str; 2]>,
    /// The last name that stands alone below the moves.
    signature: Option<&'a str>,
    /// The names in front of moves, each with the number of moves before it.
    labels: Vec<(&'a str, usize)>,
    /// With its place.
    first_move: Option<(Move, usize)>,
    moves: usize,
    /// All moves so far stand in sentences, and may be quoted.
    may_be_quoted: bool,
}

impl<'a> Cast<'a> {
    /// Takes all of `lines`.
    pub fn of(lines: &mut Lines<'a>, grammar: Grammar) -> Cast<'a> {
        let mut cast = Cast { glossary: lines.glossary.clone(), may_be_quoted: true, ..Cast::default() };
        let (mut touches_title, mut ends_at) = (false, None);
        for line in lines.by_ref() {
            if !line.is_play && line.result_form() == Some(Form::Terse) && (line.is_apart || !touches_title) {
                ends_at = ends_at.or(Some(line.span.start));
            }
            touches_title = if line.is_comment() { touches_title } else { !line.is_tag() };
            cast.take(&line);
        }
        let play = match (&cast.play, cast.first_move) {
            (Some(play), Some((_, first_move))) => first_move..play.end,
            (Some(play), None) => play.clone(),
            (None, _) => usize::MAX..usize::MAX,
        };
        cast.play = cast.play.or(ends_at.map(|start| start..start));
        cast.choose_players(play);
        cast.take_roster();
        cast.join_first_names();
        cast.explain_names();
        cast.bind_pronouns();
        cast.find_first(&lines.rules(), grammar);
        cast.bind_labels(lines.lexer.spelling);
        if cast.players.iter().any(Option::is_none) {
            cast.take_columns(lines.lexer.text);
        }
        cast.bind_opponents();
        cast.inherit(&lines.heritage.players);
        cast.first = cast.first.or_else(|| cast.glossary.side_of(cast.starter?));
        cast
    }

    fn take(&mut self, line: &TextLine<'a>) {
        let starts_game = line.is_tag() || line.is_play && line.number() == Some(1);
        if starts_game && self.may_be_quoted && self.moves <= MOST_QUOTED {
            (self.play, self.first_move, self.moves) = (None, None, 0);
            self.labels.clear();
        }
        if line.is_play {
            let has_unclosed = line.has(|fact| matches!(fact, Fact::Stray(Stray::Unclosed)));
            self.may_be_quoted &= line.is_sentence && line.number().is_none() && !has_unclosed;
            let play = self.play.get_or_insert(line.span.clone());
            play.end = play.end.max(line.span.end);
            self.signature = None;
        }
        for (fact, span) in &line.facts {
            let name = |text: &str, is_firm| PlayerName { text: text.into(), span: span.clone(), is_firm };
            let may_be_legend = self.moves == 0 || !line.is_play && span.start <= line.span.start + "(".len();
            match fact {
                Fact::Move { ply, label } => {
                    self.first_move = self.first_move.or(Some((ply.mv, span.start)));
                    let by_mover = ply.notes().mover.map(|side| side.shifted_by(self.moves));
                    self.first = self.first.or(by_mover);
                    self.labels.extend(label.filter(|_| self.moves < MOST_NAMES).map(|label| (label, self.moves)));
                    self.moves += 1;
                }
                Fact::Skimmed { moves, .. } => self.moves += moves,
                Fact::First { side, is_firm: true } if self.moves == 0 => self.first = Some(*side),
                Fact::SidelessFirst(name @ Some(_)) if self.moves == 0 => self.starter = *name,
                Fact::Opponents(pair) if self.opponents.len() < MOST_NAMES => self.opponents.push(*pair),
                Fact::FirstName(side, name) => _ = self.first_names[*side as usize].get_or_insert(name),
                Fact::Answer(answer) if self.moves == 0 => self.roster.add(*answer),
                Fact::NamedColumns(names) => self.columns = Some(*names),
                Fact::Legend { sign, meanings } if may_be_legend && !self.glossary.is_full() => {
                    self.glossary.add(sign, *meanings)
                }
                _ if self.names.len() + self.persons.len() + self.pronoun_sides.len() >= MOST_NAMES => {}
                Fact::Pronoun { pronoun, side } => self.pronoun_sides.push((*pronoun, *side)),
                Fact::Person { name, is_signature: true, .. } => {
                    self.signature = Some(*name).filter(|_| self.moves > 0)
                }
                Fact::Person { pronoun, name, .. } => self.persons.push((*pronoun, name)),
                Fact::Player { side, name: text, is_firm } => self.names.push((*side, name(text, *is_firm))),
                Fact::Tag { name: tag, value } if !matches!(value.trim(), "" | "?") => match side_named(tag) {
                    Some(side) => {
                        self.names.insert(0, (side, PlayerName { span: 0..0, ..name(&unescape(value), true) }))
                    }
                    None if words::tag_named(tag) == Some(tag::FIRST) => self.first = side_named(value),
                    None => {}
                },
                _ => {}
            }
        }
    }

    /// A name counts if it is firm, if the other side has one too, or if it stands in front of moves.
    /// Among the moves, only that last will do.
    fn choose_players(&mut self, play: Range<usize>) {
        let (names, labels) = (std::mem::take(&mut self.names), &self.labels);
        let is_label = |name: &PlayerName| labels.iter().any(|(label, _)| is_same_person(label, &name.text));
        let is_placed = |name: &PlayerName| {
            let is_sure = name.is_firm && name.text.starts_with(char::is_uppercase);
            let is_near_start = || self.moves > 0 && name.span.start < play.start + FIRST_BYTES;
            !play.contains(&name.span.start) || is_label(name) || is_sure && is_near_start()
        };
        for (side, name) in names.iter().filter(|(_, name)| is_placed(name)) {
            let has_opponent = names
                .iter()
                .any(|(other, own)| other != side && is_placed(own) && !is_same_person(&own.text, &name.text));
            let has_opponent = has_opponent || self.pronoun_sides.iter().any(|(_, own)| own != side);
            let is_initial = name.text.chars().count() == 1 && !name.is_firm;
            let is_remark = name.span.start >= play.end && !name.text.starts_with(char::is_uppercase);
            match &self.players[*side as usize] {
                _ if is_remark || !(name.is_firm || has_opponent || is_label(name)) => {}
                _ if is_initial => self.glossary.add(&name.text, meaning_of(*side)),
                None => self.players[*side as usize] = Some(name.clone()),
                Some(known) if is_same_person(&known.text, &name.text) || known.span.is_empty() => {}
                Some(known) if known.is_firm && name.is_firm => self.dispute = Some((*side, name.clone())),
                Some(_) if name.is_firm => self.players[*side as usize] = Some(name.clone()),
                Some(_) => {}
            }
        }
    }

    /// A form's players count unless the sheet names others.
    fn take_roster(&mut self) {
        let Some(entries) = self.roster.players() else { return };
        let name_of = |entry: Entry<'a>| entry.name.or(entry.first_name);
        let differs = |(player, entry): (&Option<PlayerName>, Entry<'a>)| {
            let is_of_entry =
                |own: &str| [entry.name, entry.first_name].iter().flatten().any(|name| is_same_person(own, name));
            player.as_ref().is_some_and(|own| name_of(entry).is_some() && !is_of_entry(&own.text))
        };
        if self.players.iter().zip(entries).any(differs) {
            return;
        }
        for (at, entry) in entries.into_iter().enumerate() {
            if let Some(name) = name_of(entry) {
                self.players[at].get_or_insert_with(|| PlayerName::inferred(name)).complete(name);
                self.first_names[at] = entry.first_name;
            }
        }
    }

    fn join_first_names(&mut self) {
        for (player, first_name) in self.players.iter_mut().zip(self.first_names) {
            if let Some((player, first_name)) = player.as_mut().zip(first_name)
                && !format!(" {} ", player.text).contains(&format!(" {first_name} "))
            {
                player.text = format!("{first_name} {}", player.text);
            }
        }
    }

    fn explain_names(&mut self) {
        let names = self.players.each_ref().map(|name| name.as_ref().map(|name| &*name.text));
        self.glossary.add_players(names);
    }

    /// The one name that a letter gives for a pronoun. A quoted letter gives a second, and so does a second opponent.
    fn person(&self, wanted: Meanings) -> Option<&'a str> {
        let signature = self.signature.filter(|_| wanted == ME);
        let mut names =
            signature.into_iter().chain(self.persons.iter().filter(|person| person.0 == wanted).map(|person| person.1));
        names.next().filter(|first| names.all(|other| is_same_person(first, other)))
    }

    /// Where the writer is one of the players, `I` is that side and `she` the other. `You` plays only if the letter says so.
    fn bind_pronouns(&mut self) {
        let side_of = |pronoun| self.person(pronoun).and_then(|name| self.glossary.side_of(name));
        let stated = self.pronoun_sides.iter().filter(|(pronoun, _)| *pronoun != OTHER);
        let mut mine = stated.map(|&(pronoun, side)| if pronoun == ME { side } else { !side }).chain(side_of(ME));
        let Some(me) = mine.next().filter(|&first| mine.all(|other| other == first)) else { return };
        let you_play = self.pronoun_sides.iter().any(|(pronoun, _)| *pronoun == YOU) || side_of(YOU) == Some(!me);
        self.glossary.pronouns[me as usize] = ME;
        self.glossary.pronouns[!me as usize] = if you_play { YOU } else { OTHER };
        for (side, name) in [(me, self.person(ME)), (!me, self.person(if you_play { YOU } else { OTHER }))] {
            let is_taken = name.is_some_and(|name| self.glossary.side_of(name).is_some());
            if let Some(name) = name.filter(|_| !is_taken) {
                self.players[side as usize].get_or_insert(PlayerName::inferred(name));
            }
        }
        self.explain_names();
    }

    /// In tafl the rules or the first piece moved show which side began.
    fn find_first(&mut self, rules: &Record, grammar: Grammar) {
        if let Some((Move::Tafl(mv), _)) = self.first_move {
            let named = rules.tag(tag::VARIANT).and_then(|name| name.parse::<RuleSet>().ok());
            let owner = || match RuleSet::default() {
                RuleSet::Tafl(lots) => lots.start().get(mv.from).map(|piece| piece.side),
                RuleSet::Hept(_) => None,
            };
            let usual = named.map_or(grammar.first, |rules| rules.first());
            self.first = rules.tag(tag::FIRST).and_then(side_named).or(usual).or_else(owner).or(self.first);
        }
    }

    /// Any two words may head the columns, so they are names only if the game's `text` has one of them elsewhere too.
    fn take_columns(&mut self, text: &str) {
        let comes_again = |name: &&str| {
            words::terms(text)
                .filter(|term| term.is(UNKNOWN) && name.split(' ').next() == Some(term.text))
                .nth(1)
                .is_some()
        };
        if let Some(names) = self.columns.filter(|names| names.iter().any(comes_again)) {
            self.opponents.push(names);
            self.starter = self.starter.or(Some(names[0]));
        }
    }

    /// Of two opponents, one is a player already or is said to have begun. The other then has the other side.
    /// `Ann Lee v Bo Fox` also gives the rest of the name in `Ann had Black`.
    fn bind_opponents(&mut self) {
        let side_of = |name: &str| {
            let plays = |side: &Side| {
                self.players[*side as usize].as_ref().is_some_and(|own| is_same_person(name, own.without_club()))
            };
            let has_begun = self.starter.is_some_and(|starter| is_same_person(name, starter));
            let is_free = |side: &Side| has_begun && self.players[*side as usize].is_none();
            Side::BOTH.into_iter().find(plays).or(self.first.filter(is_free))
        };
        let by_side = |&[one, other]: &[&'a str; 2]| match (side_of(one), side_of(other)) {
            (Some(Side::Black), None | Some(Side::White)) | (None, Some(Side::White)) => Some([one, other]),
            (Some(Side::White), None | Some(Side::Black)) | (None, Some(Side::Black)) => Some([other, one]),
            _ => None,
        };
        // A head that gives a player a second opponent tells of other games too.
        let mut pairs = self.opponents.iter().filter_map(by_side);
        let is_alike = |one: [&str; 2], other: [&str; 2]| (0..2).all(|at| is_same_person(one[at], other[at]));
        let Some(names) = pairs.next().filter(|&first| pairs.all(|pair| is_alike(first, pair))) else { return };
        for (player, name) in self.players.iter_mut().zip(names) {
            player.get_or_insert_with(|| PlayerName::inferred(name)).complete(name);
        }
        self.explain_names();
    }

    /// Takes the players of the game before, unless this one speaks of anybody else.
    fn inherit(&mut self, players: &[Option<String>; 2]) {
        let differs = |(own, former): (&Option<PlayerName>, &Option<String>)| {
            own.as_ref().is_some_and(|own| former.as_ref().is_none_or(|former| !is_same_person(&own.text, former)))
        };
        if players.iter().all(Option::is_none) || self.players.iter().zip(players).any(differs) {
            return;
        }
        let is_known = |name: &str| players.iter().flatten().any(|player| is_same_person(name, player));
        let opponents = self.persons.iter().filter(|person| person.0 == OTHER).map(|person| person.1);
        let names_no_others = self.opponents.iter().flatten().copied().chain(opponents).all(is_known);
        if names_no_others {
            for (own, former) in self.players.iter_mut().zip(players) {
                if let Some(former) = former {
                    own.get_or_insert_with(|| PlayerName::inferred(former)).complete(former);
                }
            }
            self.explain_names();
        }
    }

    /// Two names that take turns in front of the moves are the players. One of them may be known already. Otherwise
    /// the side that began shows which is which.
    fn bind_labels(&mut self, spelling: Spelling) {
        let Some(&(one, place)) = self.labels.first() else { return };
        let Some(&(other, _)) = self.labels.iter().find(|(label, _)| !is_same_person(label, one)) else { return };
        let is_either = |label: &str| is_same_person(label, one) || is_same_person(label, other);
        let named = self.labels.iter().filter(|(label, _)| is_either(label)).count();
        let name_most_moves = named * 4 >= self.moves.min(MOST_NAMES) * 3;
        if !name_most_moves {
            return;
        }
        let by_initial = |label: &str| {
            let plays = |side: &Side| {
                self.players[*side as usize].as_ref().is_some_and(|name| is_same_person(label, &name.text))
            };
            let mut sides = Side::BOTH.into_iter().filter(plays);
            sides.next().filter(|_| sides.next().is_none())
        };
        let side_of = |label| self.glossary.side_of(label).or(by_initial(label));
        let by_turn = self.first.map(|first| first.shifted_by(place));
        let side = side_of(one).or(side_of(other).map(|side| !side)).or(by_turn);
        let Some(side) = side else {
            // Unless the sheet says otherwise Black starts Hept, but that is too little to give a player her side.
            let takes_turns = |&(label, at): &(&str, usize)| is_same_person(label, one) == (at % 2 == 0);
            if spelling == Spelling::Hept && place == 0 && !self.labels.iter().all(takes_turns) {
                self.glossary.add(one, BLACK | NAME);
                self.glossary.add(other, WHITE | NAME);
            }
            return;
        };
        for (label, opponent, side) in [(one, other, side), (other, one, !side)] {
            let opponent: Vec<String> = words_of(opponent).collect();
            for word in words_of(label).filter(|word| !opponent.contains(word)) {
                self.glossary.add(&word, meaning_of(side) | NAME);
            }
            if label.chars().count() > 1 {
                self.players[side as usize].get_or_insert(PlayerName::inferred(label));
            }
        }
    }
}
