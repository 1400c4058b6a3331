//! A live game: each line typed changes the record, and the referee judges the record.

use crate::formats::{read_typed_moves, write_agn};
use crate::hept::Hole;
use crate::record::{Declared, Ending, Move, Record, Span, StopKind, limit, side_named};
use crate::referee::{Code, Detail, Finding, Point, Referee, Verdict, complete};
use crate::tafl::Square;
use crate::text::excerpt;
use crate::{GameResult, Side};

pub(super) enum Reply {
    Played,
    Ended,
    /// What was taken back.
    Undone(String),
    Refused(Box<Finding>),
    Moves(Vec<Move>),
    Board,
    Help,
    Quit,
}

impl Reply {
    pub fn changes_game(&self) -> bool {
        matches!(self, Reply::Played | Reply::Ended | Reply::Undone(_))
    }
}

fn refused(code: Code, message: impl Into<String>) -> Reply {
    Reply::Refused(Box::new(Finding::new(code, Span::default(), message)))
}

pub(super) struct Session {
    referee: Referee,
    record: Record,
    /// Always valid.
    pub verdict: Verdict,
    /// `None` once the game is over.
    pub turn: Option<Side>,
}

impl Session {
    /// The record must be valid.
    pub fn new(referee: Referee, record: Record) -> Session {
        let mut session = Session { referee, record, verdict: Verdict::empty(), turn: None };
        session.judge();
        session
    }

    fn judge(&mut self) {
        self.verdict = self.referee.judge_in(&self.record, None, Detail::Moves);
        self.turn = self
            .referee
            .game_after(&self.record)
            .map(|game| game.side_to_move())
            .filter(|_| self.verdict.result.is_none());
    }

    pub fn legal_moves(&mut self) -> Vec<Move> {
        let mut moves =
            self.turn.and(self.referee.game_after(&self.record)).map(|game| game.moves()).unwrap_or_default();
        moves.sort_unstable();
        moves
    }

    /// The warnings about the last move that a player should hear of.
    pub fn warnings(&self) -> impl Iterator<Item = &Finding> {
        self.verdict
            .findings
            .iter()
            .filter(|finding| finding.code == Code::Repetition && finding.ply == Some(self.verdict.plies))
    }

    pub fn as_agn(&self) -> String {
        let mut record = self.record.clone();
        complete(&mut record, &self.verdict);
        write_agn(&record)
    }

    pub fn answer(&mut self, line: &str) -> Reply {
        let words: Vec<String> = line.split_whitespace().take(3).map(str::to_lowercase).collect();
        let resignation = |loser| Ending::Stop(StopKind::Resigned, loser);
        match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            [] | ["board"] => Reply::Board,
            ["help" | "?"] => Reply::Help,
            ["quit" | "exit"] => Reply::Quit,
            ["undo"] => self.undo(),
            ["moves"] => Reply::Moves(self.legal_moves()),
            ["moves", point] => self.moves_at(point),
            _ if self.turn.is_none() => refused(Code::GameOver, "the game is over; `undo` takes the end back"),
            ["resign" | "resigns"] => self.end(resignation(None)),
            ["resign", side] | [side, "resigns"] if side_named(side).is_some() => {
                self.end(resignation(side_named(side)))
            }
            ["draw"] => self.end(Ending::Declared(Declared::Result(GameResult::Draw))),
            _ => self.play(line),
        }
    }

    fn moves_at(&mut self, point: &str) -> Reply {
        if point.parse::<Square>().is_err() && Hole::from_name(point).is_none() {
            return refused(Code::Syntax, format!("`{}` is not a square or a hole", excerpt(point)));
        }
        // A tafl piece's own moves; for a hole, every action that uses it.
        let uses = |mv: &Move| {
            Point::of_move(*mv)
                .iter()
                .take(if matches!(mv, Move::Tafl(_)) { 1 } else { 2 })
                .any(|used| used.to_string() == point)
        };
        Reply::Moves(self.legal_moves().into_iter().filter(uses).collect())
    }

    fn end(&mut self, ending: Ending) -> Reply {
        self.record.reopen();
        self.record.end_with(ending, Span::default());
        self.judge();
        Reply::Ended
    }

    fn undo(&mut self) -> Reply {
        let undone = if self.verdict.result.is_some() && self.verdict.outcome.is_none() {
            "the result".into()
        } else if let Some(ply) = self.record.line.plies.pop() {
            ply.mv.to_string()
        } else {
            return refused(Code::Syntax, "there is no move to take back");
        };
        self.record.reopen();
        self.judge();
        Reply::Undone(undone)
    }

    fn play(&mut self, line: &str) -> Reply {
        let family = self.verdict.rules().map(|rules| rules.family()).unwrap_or_default();
        let mut ply = match read_typed_moves(line, family).map(|line| <[_; 1]>::try_from(line.plies)) {
            Ok(Ok([ply])) if ply.notes().variations.is_empty() => ply,
            Ok(_) => return refused(Code::Syntax, format!("`{}` is not one move: give one a line", excerpt(line))),
            Err(cause) => {
                return Reply::Refused(Box::new(
                    Finding::new(Code::Syntax, Span::default(), cause).with_help("`help` lists the commands"),
                ));
            }
        };
        if self.verdict.plies == limit::PLIES {
            return refused(Code::TooLarge, "the game has reached the limit on moves");
        }
        ply.notes.iter_mut().for_each(|notes| notes.number = None);
        self.record.line.plies.push(ply);
        self.judge();
        let Some(error) = self.verdict.findings.iter().find(|finding| finding.is_error()).cloned() else {
            return Reply::Played;
        };
        self.record.line.plies.pop();
        self.judge();
        Reply::Refused(Box::new(error))
    }
}
