//! Cuts a file into games as it streams in, and gives each what it inherits from those before it.

use std::sync::Arc;

use super::boundary::Boundary;
use super::lexer::tag_pair;
use super::lines::{Heritage, Lines};
use super::plain;
use super::reader::SheetReader;
use super::succession::{Customs, Succession};
use crate::formats::reading::WholeFile;
use crate::formats::{Cut, GameReader, Grammar, Splitter};
use crate::record::{Record, Tag, limit, tag};
use crate::text::is_blank;

/// No decision is taken this near the end of an unfinished text.
const LOOKAHEAD: usize = 8 << 10;

pub(crate) fn splitter(grammar: Grammar) -> Box<dyn Splitter> {
    let rules = grammar.titled.map(|variant| Tag::implied(tag::VARIANT, variant)).into_iter().collect();
    let heritage = Heritage { rules, is_from_title: grammar.titled.is_some(), ..Heritage::default() };
    let reader = Arc::new(SheetReader { heritage: heritage.clone(), is_given_up: false });
    Box::new(SheetSplitter {
        grammar,
        heritage,
        reader,
        is_stale: false,
        head: Record::default(),
        previous: None,
        sides_stay: false,
    })
}

/// For a text that is one game, whatever it seems to be.
pub(crate) fn one_game(_: Grammar) -> Box<dyn Splitter> {
    Box::new(WholeFile(Arc::new(SheetReader::default())))
}

struct SheetSplitter {
    grammar: Grammar,
    /// What the next game has from those before it.
    heritage: Heritage,
    /// That of the game at hand. It is shared for as long as the games inherit the same.
    reader: Arc<dyn GameReader>,
    is_stale: bool,
    /// The tags of the game at hand.
    head: Record,
    /// The text of the game before with its reader, unless that game was plain.
    previous: Option<(String, Arc<dyn GameReader>)>,
    /// An earlier game has said that its players keep their sides.
    sides_stay: bool,
}

/// Where a game plainly starts, in text that is not worth reading.
fn next_plain_start(text: &str) -> Option<usize> {
    let find = |start: &'static str| memchr::memmem::find_iter(text.as_bytes(), start);
    let follows_moves = |&at: &usize| at > 0 && !text[..at].ends_with(']') && tag_pair(&text[at + 1..]).is_ok();
    find("\n[").find(follows_moves).into_iter().chain(find("\n\n1. ").next()).min()
}

impl SheetSplitter {
    fn renew_reader(&mut self, is_given_up: bool) {
        if self.is_stale || is_given_up {
            self.reader = Arc::new(SheetReader { heritage: self.heritage.clone(), is_given_up });
        }
        self.is_stale = is_given_up;
    }

    /// Gives the game at hand the players of the one before, if it has them.
    fn inherit_players(&mut self, players: [Option<String>; 2]) {
        if players != self.heritage.players {
            (self.heritage.players, self.is_stale) = (players, true);
        }
    }

    fn previous_game(&self) -> Option<Record> {
        let ((text, reader), mut game) = (self.previous.as_ref()?, Record::default());
        reader.read(text, self.grammar, &mut game).is_ok().then_some(game)
    }

    /// Later games inherit the rules that the game at hand names.
    fn bequeath_rules(&mut self) {
        let own = || self.head.tags.iter().filter(|tag| tag.is_of_rules() && !tag.implied);
        let is_same =
            own().map(|tag| (&tag.name, &tag.value)).eq(self.heritage.rules.iter().map(|tag| (&tag.name, &tag.value)));
        if own().next().is_some() && (!is_same || self.heritage.is_from_title) && self.head.names_rules() {
            // Enough of a value to be too large, if it is.
            let start = |value: &str| value[..value.ceil_char_boundary(limit::RULES_BYTES + 1)].to_owned();
            self.heritage.rules = own().map(|tag| Tag::implied(&tag.name, start(&tag.value))).collect();
            (self.heritage.is_from_title, self.is_stale) = (false, true);
        }
    }
}

impl Splitter for SheetSplitter {
    fn cut(&mut self, text: &str, at_end: bool) -> Cut {
        let first = text.len() - text.trim_start_matches(|c| c == '\n' || is_blank(c)).len();
        let start = text[..first].rfind('\n').map_or(0, |end| end + 1);
        let is_near_end = |at: usize| !at_end && at + LOOKAHEAD > text.len();
        self.head.clear();
        if self.heritage.columns.is_none()
            && self.heritage.customs.are_none()
            && let Some(length) = plain::game(&text[start..], self.grammar, &self.heritage.rules, &mut self.head, false)
        {
            if is_near_end(start + length) {
                return Cut::More;
            }
            self.inherit_players([None, None]);
            self.renew_reader(false);
            self.bequeath_rules();
            self.previous = None;
            return Cut::Game(start..start + length);
        }

        let mut lines = Lines::new(&text[start..], 0, self.grammar, self.heritage.clone());
        (lines.glossary, lines.skims) = (self.heritage.customs.glossary(&text[start..]), true);
        let (mut boundary, mut end, mut is_empty, mut has_next_row) =
            (Boundary::new(&text[start..]), None, true, false);
        let (mut rules, mut heritage) = (Vec::new(), self.heritage.clone());
        let (mut succession, mut has_tags) = (Succession::default(), false);
        while end.is_none()
            && !boundary.is_given_up()
            && let Some(line) = lines.next()
        {
            let is_above_play = !boundary.has_play();
            end = boundary.take(&line).map(|end| start + end);
            is_empty &= line.is_comment() || line.facts.is_empty();
            has_next_row = line.is_row && end == Some(start + line.span.start);
            if end.is_none() && (is_above_play || line.is_tag()) {
                (rules, heritage) = (lines.own_rules.tags.clone(), lines.heritage.clone());
            } else if end.is_none() && line.is_play {
                heritage.columns = lines.heritage.columns.clone();
            }
            has_tags |= end.is_none() && line.is_tag();
            if !boundary.has_play() {
                succession.take(&text[start..], &line);
            }
        }
        let seen = start + lines.lexer.at;
        if boundary.is_given_up() {
            end = next_plain_start(&text[seen..]).map(|length| seen + length);
        }
        if is_near_end(end.unwrap_or(text.len()).max(seen)) {
            return Cut::More;
        } else if is_empty && end.is_none() {
            return Cut::Done;
        }
        self.inherit_players(succession.players(self.sides_stay, || self.previous_game()).unwrap_or_default());
        self.sides_stay = succession.sides_stay(self.sides_stay);
        heritage.players = self.heritage.players.clone();
        // A game with tags, or with other rules, is written to stand by itself.
        let has_same_rules =
            || heritage.rules.iter().map(|tag| &tag.value).eq(self.heritage.rules.iter().map(|tag| &tag.value));
        if !heritage.customs.are_none() && (has_tags || !has_same_rules()) {
            (heritage.customs, self.heritage.customs, self.is_stale) = (Customs::default(), Customs::default(), true);
        }
        self.renew_reader(boundary.is_given_up());
        heritage.columns = heritage.columns.filter(|_| has_next_row);
        self.is_stale |= heritage.is_from_title || heritage.columns.is_some() || self.heritage.columns.is_some();
        succession.bequeath(&mut heritage.customs);
        self.is_stale |= heritage.customs != self.heritage.customs;
        (self.head.tags, self.heritage) = (rules, heritage);
        self.bequeath_rules();
        // A row keeps its empty first cells.
        let end = end.unwrap_or(text.len());
        let line_start = text[..end].trim_end_matches(is_blank).len();
        let end = if text[..line_start].ends_with('\n') { line_start } else { end };
        self.previous = Some((text[start..end].to_owned(), self.reader.clone()));
        Cut::Game(start..end)
    }

    fn reader(&self) -> &Arc<dyn GameReader> {
        &self.reader
    }

    fn resume(&mut self, text: &str) -> Option<usize> {
        self.renew_reader(false);
        self.previous = None;
        next_plain_start(text)
    }
}
