//! A line of moves as data for the page: the moves as they are written, and what the rules made of them.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;

use serde::Serialize;

use super::findings::FindingData;
use super::text::TextAllowance;
use crate::Side;
use crate::game::{AnyGame, Effect, Move, Playable, Point, Snapshot};
use crate::hept::Moment;
use crate::record::{Damage, Line, Ply, Span, Thought};
use crate::referee::claims;
use crate::report::picture::{cell_of, cells_of};
use crate::report::story;
use crate::review::Located;
use crate::tafl::Piece;

/// Stands among a line's moves for text that could not be read as one.
const UNREAD: &str = "?";
/// Enough for most moves, so that their text seldom has to grow.
const BYTES_A_MOVE: usize = 8;

/// What a move did to the board, besides moving or placing a piece and turning the knob.
#[derive(Serialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
enum BoardChange {
    Emptied(usize),
    Converted { cell: usize, becomes: char },
    Aligned { aligned: Vec<usize>, by_knob: bool },
}

/// A move's index, its effects in words, and its changes.
#[derive(Serialize)]
pub(super) struct EffectsData(usize, String, Vec<BoardChange>);

impl EffectsData {
    /// `None` if the move had none. `board` may be of any moment of the game.
    pub fn of_last_move(index: usize, side: Side, mv: Move, game: &AnyGame, board: &Snapshot) -> Option<EffectsData> {
        let effects: Vec<Effect> = game.effects().collect();
        if effects.is_empty() {
            return None;
        }
        let changes = effects.iter().map(|&effect| change(effect, game, board)).collect();
        Some(EffectsData(index, story::effect_words(side, mv, &effects).to_string(), changes))
    }
}

#[derive(Default, Serialize)]
struct NotesData<'a> {
    /// Given where the sides do not take turns.
    #[serde(skip_serializing_if = "Option::is_none")]
    side: Option<Side>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    refused: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    unread: Option<&'a str>,
    /// The comment in which an engine says what it thought, and its score in that.
    #[serde(skip_serializing_if = "Option::is_none")]
    thought: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    evaluation: Option<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    marks: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    comments: Vec<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    findings: Vec<FindingData>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    variations: Vec<LineData<'a>>,
}

#[derive(Default, Serialize)]
pub(super) struct LineData<'a> {
    /// With a space after each.
    moves: String,
    /// How many were played, if not all.
    #[serde(skip_serializing_if = "Option::is_none")]
    played: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    effects: Vec<EffectsData>,
    /// Boxed, since a map makes room for many at once.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    notes: BTreeMap<usize, Box<NotesData<'a>>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub comments: Vec<Cow<'a, str>>,
}

impl<'a> LineData<'a> {
    fn notes_at(&mut self, index: usize) -> &mut NotesData<'a> {
        self.notes.entry(index).or_default()
    }
}

/// Goes through a record with a game, into each variation and back, so that no board is kept.
pub(super) struct Follower<'a, 'g> {
    /// With its board at the start; `None` if the game could not be set up.
    pub game: Option<(&'g mut AnyGame, Snapshot)>,
    /// The findings that have yet to be put at a move that can be shown, by their place in the text.
    pub findings: HashMap<Span, Vec<&'a Located>>,
    pub allowance: &'g mut TextAllowance,
}

fn change(effect: Effect, game: &AnyGame, board: &Snapshot) -> BoardChange {
    match effect {
        Effect::Capture(capture) => {
            let cell = cell_of(board, Point::Square(capture.square)).expect("a capture on the board");
            let converted = |piece: Piece| BoardChange::Converted { cell, becomes: piece.letter() };
            game.piece_on(capture.square).map_or(BoardChange::Emptied(cell), converted)
        }
        Effect::Alignment(five) => {
            BoardChange::Aligned { aligned: cells_of(board, &effect.points()), by_knob: five.when == Moment::Turn }
        }
    }
}

impl<'a> Follower<'a, '_> {
    /// Tries the first `playable` moves of a line, and leaves the game after the last that is legal.
    /// `expected` is the side that would begin the line if the sides took turns.
    pub fn follow(&mut self, line: &'a Line, playable: usize, mut expected: Side) -> LineData<'a> {
        let mut data = LineData { comments: self.allowance.take_all(&line.opening.comments), ..LineData::default() };
        data.moves.reserve(BYTES_A_MOVE * line.plies.len());
        for (index, ply) in line.plies.iter().enumerate() {
            _ = ply.spell(&mut data.moves);
            data.moves.push(' ');
            if index == playable {
                data.played.get_or_insert(index);
            }
            if ply.notes.is_some() {
                self.add_notes(&mut data, index, ply, expected);
            }
            if data.played.is_some() {
                continue;
            }
            expected = !self.play(&mut data, index, ply, expected);
            self.place_findings(&mut data, index, ply.span);
        }
        data
    }

    /// Adds what is written from the first syntax error on to a main line of `length` moves. None of it is played, but
    /// if all before it was, the first text that is no move can be visited, like an illegal move.
    pub fn add_damage(&mut self, data: &mut LineData<'a>, length: usize, damage: &'a Damage) {
        let mut slips = damage.slips.iter().enumerate().peekable();
        let mut plies = damage.plies.iter();
        let mut readable = length;
        for index in length.. {
            if let Some((number, slip)) = slips.next_if(|(_, slip)| slip.place <= readable) {
                _ = write!(data.moves, "{UNREAD} ");
                // A text that is far too long for a move is not kept.
                data.notes_at(index).unread = Some(damage.words.get(number).map_or("…", String::as_str));
                if data.played.is_none() {
                    data.notes_at(index).refused = true;
                    self.place_findings(data, index, slip.span);
                }
            } else if let Some(ply) = plies.next() {
                _ = write!(data.moves, "{ply} ");
                readable += 1;
            } else {
                break;
            }
            data.played.get_or_insert(index);
        }
    }

    /// Like [`Follower::follow`], but puts the game back as it was.
    pub fn explore(&mut self, line: &'a Line, playable: usize, expected: Side) -> LineData<'a> {
        let before = self.game.as_ref().map_or(0, |(game, _)| game.plies());
        let data = self.follow(line, playable, expected);
        if let Some((game, _)) = &mut self.game {
            game.undo_to(before);
        }
        data
    }

    fn place_findings(&mut self, data: &mut LineData<'a>, index: usize, span: Span) {
        // Most games have none, and hashing would cost more than the move.
        if !self.findings.is_empty()
            && let Some(found) = self.findings.remove(&span)
        {
            data.notes_at(index).findings = found.into_iter().map(FindingData::from).collect();
        }
    }

    fn add_notes(&mut self, data: &mut LineData<'a>, index: usize, ply: &'a Ply, expected: Side) {
        let (written, is_reached) = (ply.notes(), data.played.is_none());
        let notes = data.notes_at(index);
        notes.marks = written.marks.concat();
        for comment in &written.comments {
            let text = self.allowance.take(comment);
            match Thought::in_comment(comment).filter(|_| is_reached && notes.thought.is_none()) {
                Some(thought) => {
                    notes.thought = Some(text);
                    notes.evaluation = thought.score.map(|score| score.to_string());
                }
                None => notes.comments.push(text),
            }
        }
        for variation in &written.variations {
            notes.variations.push(self.explore(variation, if is_reached { usize::MAX } else { 0 }, expected));
        }
    }

    /// Makes a move or notes its refusal, and says whose turn it was.
    fn play(&mut self, data: &mut LineData<'a>, index: usize, ply: &Ply, expected: Side) -> Side {
        let Some((game, board)) = &mut self.game else {
            data.played = Some(index);
            return expected;
        };
        let side = game.turn();
        if side != expected {
            data.notes_at(index).side = Some(side);
        }
        match claims::attempt(&mut **game, ply) {
            Some(true) => {}
            Some(false) => data.effects.extend(EffectsData::of_last_move(index, side, ply.mv, game, board)),
            None => (data.played, data.notes_at(index).refused) = (Some(index), true),
        }
        side
    }
}
