//! Where a game ends. Nothing else decides that.
//!
//! A new game has a tag, or moves that do not go on from those above: they follow a result, start again at number 1,
//! or stand under a title such as `Game 2`. The lines between two games go to the one that they belong with.

use super::fact::{Fact, Form, MOST_QUOTED, Stray, TextLine};
use super::particulars::Particulars;
use super::roster::Roster;
use crate::record::sentence::Told;
use crate::record::{Declared, Ending, limit};

/// In lines, above a game's first tag or move.
const LONGEST_HEAD: usize = 100;

/// A line below the moves, which may be this game's or the next one's.
struct Between {
    start: usize,
    is_apart: bool,
    /// It can only head a game.
    is_title: bool,
    has_names: bool,
    /// It starts with the name of a game that may be the next, as `Game 2: White wins` does.
    is_heading: bool,
    /// It tells the result, or may.
    result: Option<Form>,
    /// The game had ended above it.
    is_late: bool,
}

#[derive(Default)]
pub(super) struct Boundary<'a> {
    tags: Vec<&'a str>,
    text: &'a str,
    particulars: Particulars<'a>,
    has_names: bool,
    has_title: bool,
    touches_title: bool,
    has_head_result: bool,
    /// A heading above the moves tells the result, so the next that does is another game's.
    has_result_in_heading: bool,
    /// The word and the number of the last heading such as `Game 2`.
    numbered: Option<(&'a str, &'a str)>,
    moves: usize,
    has_play: bool,
    /// Some moves stand outside any sentence.
    has_bare_moves: bool,
    number: Option<u32>,
    is_past_move_two: bool,
    depth: usize,
    /// The first result after the moves, and whether it has a line of its own.
    ended: Option<(Told, bool)>,
    /// Since the last move, a result has been told by a player's name. The names are not known here.
    has_named_result: bool,
    between: Vec<Between>,
    /// What a form has said since the last move.
    roster: Roster<'a>,
    /// Pieces of text that are no moves or comments. A real game has few.
    strays: usize,
}

impl<'a> Boundary<'a> {
    /// For the lines of `text`.
    pub fn new(text: &'a str) -> Boundary<'a> {
        Boundary { text, particulars: Particulars::new(text), ..Boundary::default() }
    }

    /// Whether the game has so much other text that its end is not worth looking for.
    pub fn is_given_up(&self) -> bool {
        self.strays > limit::NOTES
    }

    pub fn has_play(&self) -> bool {
        self.has_play
    }

    fn has_title_below(&self) -> bool {
        self.between.iter().any(|line| line.is_title)
    }

    fn number_in(&self, line: &TextLine) -> Option<(&'a str, &'a str)> {
        let word = line.game_word()?;
        let number =
            self.text.get(word.end..line.span.end)?.trim_start().split(|c: char| !c.is_ascii_digit()).next()?;
        (!number.is_empty()).then(|| (&self.text[word.clone()], number))
    }

    /// Whether a line is the heading of another game. `None` if it is a heading whose number does not show that.
    fn heads_other_game(&self, line: &TextLine) -> Option<bool> {
        if !line.is_heading() {
            return Some(false);
        }
        let (word, number) = self.number_in(line)?;
        // `Round 2` and `Game 1` count different things.
        match self.numbered.filter(|own| own.0 == word) {
            Some((_, own)) => Some(own != number),
            None => (number == "1").then_some(false),
        }
    }

    /// Takes the next line. If that shows that another game has begun, it says where.
    pub fn take(&mut self, line: &TextLine<'a>) -> Option<usize> {
        for (fact, span) in &line.facts {
            if matches!(fact, Fact::Stray(_) | Fact::Remark(_) | Fact::Result { .. } | Fact::Tag { .. }) {
                self.strays += 1 + span.len() / 2;
            } else if let Fact::Answer(answer) = fact {
                self.roster.add(*answer);
            }
        }
        self.strays += usize::from(line.moves() == 0 && !line.is_comment());
        // A title that names the other game is followed by moves that cannot be read as this one's.
        let has_square = line.has(|fact| matches!(fact, Fact::Stray(Stray::Square | Stray::Mention)));
        let is_play = line.is_play || has_square && self.has_title_below();
        let is_quoted = self.has_play && !self.has_bare_moves && self.moves <= MOST_QUOTED && self.ended.is_none();
        if line.is_tag() && is_quoted {
            *self = Boundary { has_title: true, strays: self.strays, ..Boundary::new(self.text) };
        }
        if !self.has_play {
            self.numbered = self.number_in(line).or(self.numbered);
        }
        if !self.has_play && self.ended.is_none() && !is_play {
            return self.head_line(line);
        } else if line.is_tag() || is_play && self.starts_game(line, is_quoted) {
            return Some(self.cut_before(line));
        } else if is_play {
            self.play_line(line);
            return None;
        }
        self.line_below(line)
    }

    /// A tag or a particular that comes again starts the next game, after one without moves.
    fn head_line(&mut self, line: &TextLine<'a>) -> Option<usize> {
        if let Some(&(Fact::Tag { name, .. }, ref span)) = line.facts.first() {
            let lower_case = |name: &'a str| name.bytes().map(|byte| byte.to_ascii_lowercase());
            let Err(place) = self.tags.binary_search_by(|seen| lower_case(seen).cmp(lower_case(name))) else {
                return Some(span.start);
            };
            if self.tags.len() <= limit::TAGS {
                self.tags.insert(place, name);
            }
        }
        let joins_fields = self.particulars.is_touched_by(line);
        if let Some(cut) = self.particulars.take(line) {
            return Some(cut);
        }
        self.has_names |= line.has(|fact| matches!(fact, Fact::Player { .. })) || self.roster.has_two();
        let numbers_game = line.game_word().is_some();
        self.has_result_in_heading |= line.is_heading() && line.result_form().is_some();
        match line.result_form() {
            Some(Form::Terse) if line.is_apart || !self.touches_title => {
                self.ended = first_told(line).map(|told| (told, true))
            }
            Some(Form::Terse | Form::Labelled) if joins_fields => self.has_head_result = true,
            _ if numbers_game && line.is_apart && !line.is_wordy && self.has_head_result && self.has_title => {
                return Some(line.span.start);
            }
            _ => {}
        }
        self.touches_title = !line.is_tag() && (!line.is_comment() || self.touches_title);
        self.has_title |= self.touches_title;
        None
    }

    /// Whether a line of moves is the first of another game.
    fn starts_game(&self, line: &TextLine, is_quoted: bool) -> bool {
        let has_ended = self.ended.is_some();
        if !self.has_play {
            return has_ended;
        }
        let is_row_of_next_game = line.is_row && line.has(|fact| matches!(fact, Fact::NewGame));
        let pairs_again = (self.has_bare_moves || has_ended || line.is_apart) && self.has_names && line.pairs_players();
        // With a move or two, `Manche 2` may number a row.
        let is_headed =
            line.moves() > 2 && line.facts[0].1.start == line.span.start && self.heads_other_game(line) != Some(false);
        if is_row_of_next_game || pairs_again || is_headed {
            return true;
        }
        let number = line.number();
        if number.zip(self.number).is_some_and(|(number, last)| number > 1 && number.abs_diff(last) <= 1) {
            return false;
        }
        let has_new_names = self.has_names && self.between.iter().any(|line| line.has_names);
        let is_apart = line.is_apart || self.between.iter().any(|line| line.is_apart);
        if has_ended || self.has_named_result && is_apart || has_new_names || self.has_title_below() {
            return true;
        }
        let is_move_one =
            number == Some(1) && !line.has(|fact| matches!(fact, Fact::Number { value: 1, continued: true }));
        let follows_text = !self.between.is_empty();
        let is_under_way = self.is_past_move_two || self.moves > 1 && follows_text;
        let is_in_variation = self.depth > 0 && !line.is_apart && !follows_text;
        is_move_one && is_under_way && !is_quoted && !is_in_variation
    }

    fn play_line(&mut self, line: &TextLine) {
        (self.has_play, self.ended) = (true, None);
        self.has_bare_moves |= !line.is_sentence || line.number().is_some();
        self.has_names |= line.pairs_players();
        self.between.clear();
        self.roster = Roster::default();
        for (fact, _) in &line.facts {
            match fact {
                Fact::Open => self.depth += 1,
                Fact::Close => self.depth = self.depth.saturating_sub(1),
                Fact::Result { told: told @ Told::Ending(_), .. } => self.ended = self.ended.or(Some((*told, false))),
                _ if self.depth > 0 => {}
                Fact::Number { value, .. } => self.number = Some(*value),
                Fact::Skimmed { moves, number } => {
                    (self.moves, self.number) = (self.moves + moves, number.or(self.number))
                }
                Fact::Move { .. } | Fact::Stray(Stray::Slip) => (self.moves, self.ended) = (self.moves + 1, None),
                _ => {}
            }
            // A result inside a variation ends only that.
            self.ended = self.ended.filter(|_| !matches!(fact, Fact::Close));
        }
        self.is_past_move_two |= self.moves > 2 || self.number > Some(1);
        self.has_named_result = ends_in_named_result(line);
    }

    /// Whether the line is the result of another game, as in a list of games without moves.
    fn is_next_result(&self, line: &TextLine) -> bool {
        let Some(((first, stood_alone), told)) = self.ended.zip(first_told(line)) else { return false };
        let is_stop = |told| matches!(told, Told::Ending(Ending::Stop(..)));
        let is_score = |told| matches!(told, Told::Ending(Ending::Declared(Declared::Score { .. })));
        let settles_stop = is_stop(first) && !is_stop(told);
        let restates = stood_alone && is_score(told) != is_score(first) && told != Told::Ending(Ending::UNKNOWN);
        let is_sentence = line.span.len() > "timeout".len();
        // `resigns` or `1-0` directly under a result says more about it.
        let says_more = !line.is_apart && (is_stop(told) || restates || is_sentence);
        line.result_form() == Some(Form::Terse) && !settles_stop && !says_more && !self.has_title_below()
    }

    fn line_below(&mut self, line: &TextLine<'a>) -> Option<usize> {
        let (form, told, has_ended) = (line.result_form(), first_told(line), self.ended.is_some());
        self.has_named_result |= ends_in_named_result(line);
        let has_next_head = self.between.iter().any(|line| line.is_title || line.has_names && line.is_late);
        let heads_other_game = self.heads_other_game(line);
        let tells_of_other_game = has_ended && has_next_head || heads_other_game.unwrap_or(self.has_result_in_heading);
        if self.is_next_result(line) || form.is_some() && tells_of_other_game {
            return Some(self.cut_before(line));
        }
        let stands_as_title = has_ended || line.is_apart && !line.is_wordy;
        let names_game = stands_as_title && line.has(|fact| matches!(fact, Fact::Variant(_)));
        let may_tell = line.has(|fact| matches!(fact, Fact::Result { .. })).then_some(Form::Wordy);
        let is_title = (names_game || line.has(|fact| matches!(fact, Fact::NewGame | Fact::Pairing))) && form.is_none();
        let has_names = (line.has(|fact| matches!(fact, Fact::Player { .. } | Fact::Field { .. }))
            || self.roster.has_two())
            && !line.has(|fact| matches!(fact, Fact::Number { .. }));
        let is_among_moves = self.between.is_empty() && !has_ended;
        let comments_on_move = is_among_moves && line.has_only_comments() && !is_title && !has_names;
        if line.number().is_some() || comments_on_move {
            self.number = line.number().filter(|&number| number > 1).or(self.number);
            if line.number() == Some(1) && self.is_past_move_two {
                return Some(self.cut_before(line));
            }
        } else {
            // Only the last lines can be the head of the next game, and each new line looks at all that are kept.
            if self.between.len() == 2 * LONGEST_HEAD {
                self.between.drain(..LONGEST_HEAD);
            }
            self.between.push(Between {
                start: line.span.start,
                is_apart: line.is_apart,
                is_title,
                is_heading: heads_other_game != Some(false),
                has_names,
                result: form.or(may_tell),
                is_late: has_ended,
            });
            let is_parted = has_ended || self.between.iter().any(|line| line.is_apart);
            if is_parted && self.particulars.has_other_player(line) {
                self.has_names = true;
                return Some(self.cut_before(line));
            }
        }
        if !has_next_head {
            self.ended = self.ended.or(told.filter(|told| matches!(told, Told::Ending(_))).map(|told| (told, true)));
        }
        None
    }

    /// Where the game ends, if `next` is part of another.
    fn cut_before(&self, next: &TextLine) -> usize {
        let lines = &self.between;
        let start_of = |index: usize| lines.get(index).map_or(next.span.start, |line| line.start);
        let is_apart = |index: usize| lines.get(index).map_or(next.is_apart, |line| line.is_apart);
        let paragraph_end = |index: usize| (index + 1..=lines.len()).find(|&below| is_apart(below));
        let touches_moves = |index: usize| !(0..=index).any(is_apart);
        let title =
            lines.iter().position(|line| line.is_title || line.has_names && self.has_names).unwrap_or(lines.len());
        let is_own_result = |&index: &usize| {
            let Some(form) = lines[index].result else { return false };
            let (start, end) = ((0..=index).rfind(|&above| is_apart(above)).unwrap_or(0), paragraph_end(index));
            let is_before_title = title < lines.len() && end.is_some_and(|end| end <= title);
            if touches_moves(index) || is_before_title {
                return true;
            } else if lines[index].is_late || self.has_head_result {
                return false;
            }
            let leads_to_next_moves = end.is_none() && !lines[index..].iter().any(|line| line.is_title);
            let is_among_names = lines[start..end.unwrap_or(lines.len())].iter().any(|line| line.has_names);
            let opens_next_head =
                lines[index].is_heading || leads_to_next_moves && is_among_names && form != Form::Terse;
            let opens_paragraph = form != Form::Labelled && start == index && !opens_next_head;
            opens_paragraph || !leads_to_next_moves && !is_among_names
        };
        let after_result = (0..title).rfind(is_own_result).map_or(0, |index| index + 1);
        // What touches this game and stands apart from the next stays with it.
        let apart = (after_result..=title).find(|&index| is_apart(index));
        start_of(apart.unwrap_or(after_result))
    }
}

fn ends_in_named_result(line: &TextLine) -> bool {
    let mut after_moves = line.facts.iter().rev().take_while(|(fact, _)| !matches!(fact, Fact::Move { .. }));
    after_moves.any(|(fact, _)| matches!(fact, Fact::Result { told: Told::Nameless, .. }))
}

fn first_told(line: &TextLine) -> Option<Told> {
    line.facts.iter().find_map(|(fact, _)| match fact {
        Fact::Result { told: told @ (Told::Ending(_) | Told::Nameless), .. } => Some(*told),
        _ => None,
    })
}
