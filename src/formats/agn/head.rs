//! The lines above a game's moves: titles, comments, fields and tags.

use smallvec::SmallVec;

use super::fields::{Fields, result_value};
use super::hidden;
use super::lines::{Kind, Line};
use super::tokens::{Lexer, Token, unescape};
use crate::formats::moves::Spelling;
use crate::record::{Doubt, Ending, Flaw, Preface, Record, Tag, limit, tag};
use crate::text::excerpt;

/// Far more than there are labels.
const MOST_FIELDS: usize = 64;

pub(super) struct Head<'a> {
    /// The first line that is no part of it.
    pub body: Line<'a>,
    /// Where the game ends, if the next begins before any move.
    pub early_end: Option<usize>,
    /// It has nothing but comments.
    pub is_empty: bool,
    /// The names of its columns.
    pub heading: Option<Line<'a>>,
    /// A title with the label of a result.
    pub unread_result: Option<Line<'a>>,
    /// Its titles and comments. Reading stops at one more than a game may have.
    pub lines_kept: usize,
    spelling: Spelling,
}

impl<'a> Head<'a> {
    /// The body's first line for `lexer`, whose game the tags may have changed.
    pub fn body_as(&self, mut lexer: Lexer<'a>) -> Line<'a> {
        if lexer.spelling == self.spelling {
            return self.body;
        }
        lexer.move_to(self.body.start);
        Line { is_apart: self.body.is_apart, ..Line::next(lexer) }
    }
}

struct HeadReader<'a, 'r> {
    lexer: Lexer<'a>,
    record: &'r mut Record,
    /// In order of their lower case, to find one that comes again.
    tag_names: SmallVec<[&'a str; 8]>,
    fields: Vec<Tag>,
    /// The latest line of a tag or a field ends here.
    tagged_until: usize,
    /// The first title since then.
    title: Option<Line<'a>>,
    heading: Option<Line<'a>>,
    unread_result: Option<Line<'a>>,
    follows_title: bool,
    /// The game above has no result, and the next title that tells of one may be meant as that.
    doubts_title: bool,
}

/// Reads the head that `lexer` stands at into an empty record.
pub(super) fn read<'a>(lexer: Lexer<'a>, doubts_title: bool, record: &mut Record) -> Head<'a> {
    let (tag_names, fields) = (SmallVec::new(), Vec::new());
    let mut reader = HeadReader {
        lexer,
        record,
        tag_names,
        fields,
        tagged_until: 0,
        title: None,
        heading: None,
        unread_result: None,
        follows_title: false,
        doubts_title,
    };
    let (mut line, mut early_end) = (Line::next(lexer), None);
    while reader.notes() <= limit::NOTES {
        if reader.repeats(&line) {
            early_end = Some(if matches!(line.kind, Kind::Tag { .. }) { line.start } else { reader.tagged_until });
            break;
        }
        reader.lexer.move_to(line.end());
        if !reader.take(&line) {
            break;
        }
        line = Line::next(reader.lexer);
    }
    reader.check_title(&line);
    let is_empty = reader.tagged_until == 0 && reader.title.is_none() && !reader.record.is_cut_short();
    let (heading, unread_result, lines_kept) = (reader.heading, reader.unread_result, reader.notes());
    reader.apply_fields();
    Head { body: line, early_end, is_empty, heading, unread_result, lines_kept, spelling: lexer.spelling }
}

impl<'a> HeadReader<'a, '_> {
    /// Whether the line names a tag again, or a field again after a blank line, and so starts the next game.
    fn repeats(&mut self, line: &Line<'a>) -> bool {
        let lower_case = |name: &'a str| name.bytes().map(|byte| byte.to_ascii_lowercase());
        match line.kind {
            Kind::Tag { name, .. } => {
                let place = self.tag_names.binary_search_by(|seen| lower_case(seen).cmp(lower_case(name)));
                if let (Err(place), true) = (place, self.tag_names.len() <= limit::TAGS) {
                    self.tag_names.insert(place, name);
                }
                place.is_ok()
            }
            Kind::Fields if line.is_apart || self.title.is_some_and(|title| title.is_apart) => {
                let fields = line.fields();
                self.fields.iter().any(|seen| fields.has(&seen.name))
            }
            _ => false,
        }
    }

    /// False if the line is the first of the body.
    fn take(&mut self, line: &Line<'a>) -> bool {
        let has_tags = !self.tag_names.is_empty();
        let follows_title = std::mem::take(&mut self.follows_title) && !line.is_apart;
        match line.kind {
            Kind::Tag { name, value } => self.tag(line, name, value),
            Kind::BrokenTag => self.record.add_flaw(super::move_text::broken_tag(line.text, line.span())),
            // Braces would not hold it apart from a title that starts so.
            Kind::Comment(_) if line.text.starts_with('%') => self.keep(line),
            Kind::Comment(comment) => self.comment(line, comment),
            Kind::Heading => {
                self.heading = Some(*line);
                self.keep(line);
            }
            Kind::Fields => self.fields(line, line.fields()),
            Kind::Prose if !has_tags => self.other_title(line),
            // `North - South`, `1-0` and then the moves are one game, but `white` alone is a game without moves.
            Kind::Result { .. } if line.is_terse_result() && (has_tags || !follows_title || !self.game_follows()) => {
                self.doubt_result(line, "a game without moves");
                return false;
            }
            Kind::Result { first, text, .. } if self.tagged_until > 0 || line.has_result_label() => {
                self.fields(line, Fields { known: vec![(tag::RESULT, result_value(text, first))], others: Vec::new() });
            }
            Kind::Result { .. } => self.other_title(line),
            Kind::Prose | Kind::Moves | Kind::End => return false,
        }
        true
    }

    fn game_follows(&self) -> bool {
        matches!(Line::next(self.lexer).kind, Kind::Tag { .. } | Kind::Fields | Kind::Heading | Kind::Moves)
    }

    fn notes(&self) -> usize {
        self.record.preface.len() + self.record.line.opening.comments.len()
    }

    /// A comment opens the moves, unless more of the head follows it.
    fn comment(&mut self, line: &Line, comment: &str) {
        self.record.line.opening.comments.push(comment.trim().into());
        if line.text.starts_with('{') {
            self.record.add_doubt(hidden::in_braces(comment, line.span()));
        }
    }

    fn lift_comments(&mut self) {
        self.record.preface.extend(self.record.line.opening.comments.drain(..).map(Preface::Comment));
    }

    /// Keeps a line as it stands.
    fn keep(&mut self, line: &Line) {
        self.lift_comments();
        self.record.preface.push(Preface::Title(line.text.into()));
    }

    fn title(&mut self, line: &Line<'a>) {
        self.keep(line);
        self.title.get_or_insert(*line);
        self.follows_title = true;
        self.record.add_doubt(hidden::squares_in(line, "title"));
        self.doubt_result(line, "this game's heading");
    }

    /// A title that gives no field.
    fn other_title(&mut self, line: &Line<'a>) {
        self.unread_result = self.unread_result.or(hidden::labelled_result(line.text).map(|_| *line));
        self.title(line);
    }

    /// `role` is what the line is read as.
    fn doubt_result(&mut self, line: &Line, role: &str) {
        let doubt = if self.doubts_title { hidden::result_in(line, role) } else { None };
        self.doubts_title &= doubt.is_none();
        self.record.add_doubt(doubt);
    }

    fn fields(&mut self, line: &Line<'a>, fields: Fields) {
        self.title(line);
        (self.tagged_until, self.title) = (line.end(), None);
        for (name, value) in fields.known.into_iter().take(MOST_FIELDS - self.fields.len()) {
            self.fields.push(Tag::of_field(name, value, line.text, fields.others.join(", "), line.span()));
        }
    }

    fn tag(&mut self, line: &Line, name: &str, value: &str) {
        (self.tagged_until, self.title) = (line.end(), None);
        if self.record.tags.len() == limit::TAGS {
            return self.record.add_flaw(Flaw::too_large(line.span(), limit::TAGS, "tags"));
        }
        self.lift_comments();
        self.record.add_tag(name, unescape(value), line.span());
    }

    /// A tag beats a field, which then stays a title.
    fn apply_fields(self) {
        for field in self.fields {
            match self.record.find_tag(&field.name) {
                None => self.record.tags.push(field),
                Some(tag) if tag.is(tag::RESULT) && Ending::of_field(&tag.value) != Ending::of_field(&field.value) => {
                    let message = format!("this result is not checked, as the game's is `{}`", excerpt(&tag.value));
                    self.record.add_doubt(Some(Doubt::new(field.span, message)));
                }
                Some(_) => {}
            }
        }
    }

    /// A title must have a game below it, and must not be the game's first turn.
    fn check_title(&mut self, body: &Line) {
        let Some(title) = self.title.filter(|_| self.tag_names.is_empty()) else { return };
        if body.kind == Kind::End {
            let quoted = excerpt(title.text);
            let message = format!("`{quoted}` is not a move, and no game follows for it to be the title of");
            return self.record.add_flaw(Flaw::syntax(title.span(), message));
        }
        // With no tag or number to show where a game of Hept starts, `North: A1` may be its first turn.
        self.lexer.move_to(body.start);
        if self.lexer.spelling == Spelling::Hept
            && matches!(self.lexer.next().0, Token::Move(_))
            && let Some(turn) = hidden::turn_in(self.lexer.text[title.start..body.start].trim())
        {
            let message = format!("`{turn}` in the title may be a turn: number the turns, or put the title in braces");
            self.record.add_flaw(Flaw::syntax(title.span(), message));
        }
    }
}
