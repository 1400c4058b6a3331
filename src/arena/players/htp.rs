//! The Hnefatafl Text Protocol. Each command gets one answer: `= TEXT`, or `? TEXT` for a failure.
//!
//! ```text
//! > play attacker d1 d3
//! < =
//! > generate_move
//! < = play defender f8 f9, score: 19996
//! ```

use super::{Choice, Launch, Player, Protocol, Reply, Vetted, plays_like, tafl_choice};
use crate::Side;
use crate::arena::clock::Deadline;
use crate::arena::failure::{Failure, Offence};
use crate::arena::process::{Link, Message};
use crate::arena::table::Table;
use crate::arena::{Engine, Match};
use crate::game::Move;
use crate::text::list;

pub(super) const PROTOCOL: Protocol =
    Protocol { name: "htp", is_program: true, has_options: false, restarts: false, vet, start };

/// The protocol names only a board's size, which implies the rules. With each is the side that starts unasked.
const BOARDS: [(&str, u8, Side); 3] =
    [("copenhagen", 11, Side::Black), ("copenhagen-13", 13, Side::Black), ("brandubh", 7, Side::White)];

struct Htp {
    link: Link,
    size: u8,
    usual_first: Side,
    /// The moves that are on the engine's board.
    plies_told: usize,
}

fn board_for(contest: &Match) -> Option<(u8, Side)> {
    let (_, size, first) = BOARDS.into_iter().find(|board| plays_like(&contest.rules, board.0, &[]))?;
    Some((size, first))
}

fn vet(contest: &Match, _: &Engine) -> Vetted {
    if board_for(contest).is_none() {
        let known = list(BOARDS.map(|board| board.0), "and");
        return Err(format!("htp knows only {known}, and the match is {}", contest.rules.name()));
    }
    if let Some(index) = contest.openings.iter().position(|opening| opening.position.is_some()) {
        return Err(format!("htp cannot set up a position, as opening {} needs", index + 1));
    }
    Ok(vec!["is not told its limits, for which htp has no word, but must keep to them".into()])
}

fn start(launch: &Launch) -> Result<Box<dyn Player>, Failure> {
    let (size, usual_first) = board_for(launch.contest).expect("vetted rules");
    let mut engine = Htp { link: Link::over_pipes(launch, "quit")?, size, usual_first, plies_told: 0 };
    // There is no greeting, and even a refusal shows that the engine is there.
    engine.ask("protocol_version", "an answer to `protocol_version`", Deadline::after(launch.limits.startup))?;
    Ok(Box::new(engine))
}

fn role(side: Side) -> &'static str {
    match side {
        Side::Black => "attacker",
        Side::White => "defender",
    }
}

/// Reads `= play ROLE FROM TO`, which may go on after a comma.
fn read_play(answer: &str) -> Option<Choice> {
    let play = answer.strip_prefix('=')?.split(',').next()?;
    match play.split_whitespace().collect::<Vec<_>>()[..] {
        ["play", _, "resigns" | "resign", ..] => Some(Choice::Resign),
        ["play", _, from, to] => tafl_choice(from, to),
        _ => None,
    }
}

impl Htp {
    /// Lines that start with neither sign are the engine's own notes.
    fn ask(&mut self, command: &str, awaited: &str, deadline: Deadline) -> Result<Message, Failure> {
        self.link.send(command);
        loop {
            let message = self.link.receive(awaited, deadline)?;
            if message.text.starts_with(['=', '?']) {
                return Ok(message);
            }
        }
    }

    /// `what` is the command in a player's words.
    fn order(&mut self, command: &str, what: &str, deadline: Deadline) -> Result<(), Failure> {
        let answer = self.ask(command, &format!("an answer to {what}"), deadline)?.text;
        if answer.starts_with('?') {
            return Err(Failure::in_line(Offence::RefusedMove, format!("refused {what}"), &answer));
        }
        Ok(())
    }

    fn catch_up(&mut self, table: &Table, deadline: Deadline) -> Result<(), Failure> {
        for step in &table.live.verdict().steps[self.plies_told..] {
            if let Move::Tafl(mv) = step.mv {
                let command = format!("play {} {} {}", role(step.side), mv.from, mv.to);
                self.order(&command, &format!("the legal move {mv}"), deadline)?;
            }
            self.plies_told += 1;
        }
        Ok(())
    }
}

impl Player for Htp {
    fn begin(&mut self, table: &Table, side: Side) -> Result<(), Failure> {
        let deadline = Deadline::after(table.clock(side).limits.startup);
        self.order(&format!("board_size {}", self.size), "the size of the board", deadline)?;
        if table.opening.first != self.usual_first {
            self.order(&format!("first_move {}", role(table.opening.first)), "the side that starts", deadline)?;
        }
        self.plies_told = 0;
        self.catch_up(table, deadline)
    }

    fn choose(&mut self, table: &Table, deadline: Deadline) -> Result<Reply, Failure> {
        self.catch_up(table, deadline)?;
        let answer = self.ask("generate_move", "a move", deadline)?;
        // The engine has played its move on its own board.
        self.plies_told += 1;
        Reply::read(read_play(&answer.text), answer)
    }
}
