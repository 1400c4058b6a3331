//! Reads the text of one game: its head, and then its moves, its result and any closing remark.

use std::ops::Range;

use super::lines::{Kind, Line};
use super::move_text::MoveText;
use super::tokens::Lexer;
use super::{head, hidden, plain};
use crate::formats::moves::{self, Spelling};
use crate::formats::{GameReader, Grammar, pgn};
use crate::game::Family;
use crate::record::{self, Declared, Doubt, Flaw, Ply, Record, limit, tag};
use crate::text::excerpt;

#[derive(Clone, Default)]
pub(super) struct AgnReader {
    /// The rules tags of the latest game that had any.
    pub inherited: Record,
    pub surroundings: Surroundings,
}

/// What the splitter has seen around a game, which its own text does not show.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Surroundings {
    /// The game above has no result, and this game's head may hold it.
    pub doubts_title: bool,
    /// The game is only a result in words, above the moves of the next.
    pub may_be_heading: bool,
    /// The game has so much text besides its moves that its end was not looked for.
    pub is_given_up: bool,
}

impl GameReader for AgnReader {
    fn read(&self, text: &str, grammar: Grammar, record: &mut Record) -> Result<(), Flaw> {
        let Surroundings { doubts_title, may_be_heading, is_given_up } = self.surroundings;
        if is_given_up {
            record.imply_rules(self.inherited.tags.iter().cloned());
            return Err(Flaw::too_large(0..0, limit::NOTES, "titles, comments and unreadable words"));
        }
        let head = head::read(Lexer::new(text, 0, grammar.of(&self.inherited).into()), doubts_title, record);
        let site_spelling = pgn::adopt_site_rules(record, &text[head.body.start..]);
        if !record.names_rules() {
            record.imply_rules(self.inherited.tags.iter().cloned());
        }
        let lexer = Lexer::new(text, head.body.start, site_spelling.unwrap_or(grammar.of(record).into()));
        if may_be_heading {
            record.add_doubt(Some(hidden::result_on_top(&head.body)));
        }
        if let Some(heading) =
            head.heading.filter(|_| lexer.spelling == Spelling::Hept && !record.tags_say_who_starts())
        {
            record.add_doubt(hidden::white_column_first(&heading));
        }
        let is_stopped = record.is_cut_short();
        let mut moves = MoveText::new(lexer, record, is_stopped);
        let read = read_lines(head.body_as(lexer), &mut moves);
        moves.finish();
        if let Some(line) = head.unread_result {
            let has_other = record.stop.is_some() || record.declared() != Declared::Unknown;
            record.add_doubt(hidden::unread_result(&line, has_other));
        }
        read
    }
}

fn read_lines<'a>(mut line: Line<'a>, moves: &mut MoveText<'a, '_>) -> Result<(), Flaw> {
    // Prose is a closing remark if nothing of the game follows it.
    let mut prose = Vec::new();
    loop {
        match line.kind {
            Kind::End => return close(&prose, moves),
            // A sheet's second page repeats it.
            Kind::Heading if line.is_apart || !moves.is_last(&line) => moves.lexer.move_to(line.end()),
            Kind::Prose | Kind::Fields => {
                moves.count_note(line.span())?;
                moves.lexer.move_to(line.end());
                prose.push(line);
            }
            Kind::Result { first, text, .. } if text.len() == line.text.len() && prose.is_empty() => {
                moves.lexer.move_to(line.end());
                moves.end(first, line.span())?;
            }
            kind => {
                if !matches!(kind, Kind::Comment(_)) {
                    prose.drain(..).for_each(|prose| refuse(&prose, moves.has_moves(), moves));
                }
                moves.lexer.move_to(line.start);
                moves.read_line()?;
            }
        }
        line = Line::next(moves.lexer);
    }
}

fn refuse(line: &Line, is_amid_game: bool, moves: &mut MoveText) {
    let quoted = excerpt(line.text);
    let message = if line.has_result_label() || hidden::tells_result(line.text) {
        hidden::unclear_result(line.text)
    } else if line.text.starts_with("```") || !line.text.starts_with(char::is_alphabetic) {
        moves::complaint(line.text, moves.lexer.spelling)
    } else if is_amid_game {
        format!(
            "`{quoted}` is not a move; if it is the next game's title, end this game first with its result or `*`, and if it is a remark, put it in braces"
        )
    } else {
        format!("`{quoted}` is not a move or a result; if it is a remark, put it in braces")
    };
    moves.unreadable(line.span(), message);
}

/// Takes the prose below the game.
fn close(prose: &[Line], moves: &mut MoveText) -> Result<(), Flaw> {
    let has_ended = moves.has_ended();
    let lacks_result = !has_ended && moves.record.filled_tag(tag::RESULT).is_none();
    let mut is_remark = has_ended;
    for line in prose {
        is_remark |= line.is_apart && !line.has_result_label() && moves.has_moves();
        if !is_remark || line.text.starts_with("```") {
            refuse(line, false, moves);
            continue;
        }
        moves.add_comment(line.text, line.span())?;
        let result = if lacks_result { hidden::result_in(line, "a remark") } else { None };
        let squares = || hidden::squares_in(line, "remark").map(Doubt::of_layout);
        moves.record.add_doubt(result.or_else(squares).or_else(|| hidden::players_in(line)));
    }
    Ok(())
}

/// Reads the moves, comments, variations and ending in a part of a game's text, such as a table's cell.
pub(crate) fn read_moves(text: &str, part: Range<usize>, spelling: Spelling, record: &mut Record) -> Result<(), Flaw> {
    let mut moves = MoveText::new(Lexer::new(&text[..part.end], part.start, spelling), record, false);
    let read = moves.read_all();
    moves.finish();
    read
}

/// Reads a text that is one tafl move and nothing else.
#[inline]
pub(crate) fn read_one_move(text: &str) -> Option<Ply> {
    plain::lone_move(text).or_else(|| moves::whole(text, Spelling::Tafl))
}

/// Reads moves in any spelling, as a player types them, with no result.
pub(crate) fn read_typed_moves(text: &str, family: Family) -> Result<record::Line, String> {
    let mut record = Record::default();
    read_moves(text, 0..text.len(), family.into(), &mut record).map_err(|flaw| flaw.message)?;
    if let Some(flaw) = record.flaws.iter().find(|flaw| flaw.is_error()) {
        return Err(flaw.message.clone());
    } else if record.stop.is_some() || !record.results.is_empty() {
        return Err(format!("`{}` has a result, where only moves can stand", excerpt(text)));
    }
    Ok(record.line)
}
