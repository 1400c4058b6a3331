//! A file for each protocol and each built-in player. A new one is such a file, and a row of [`PROTOCOLS`].

mod bologna;
mod htp;
mod opentafl;
mod opentafl_notation;
mod random;
mod solver;
mod uci;
mod uci_variant;

use std::time::Instant;

use super::clock::Deadline;
use super::failure::Failure;
use super::process::Message;
use super::table::Table;
use super::{Engine, Limits, Match, MatchError};
use crate::game::{ChosenMove, RuleSet};
use crate::text::{excerpt, list, nearest};
use crate::{Side, tafl};

const PROTOCOLS: [&Protocol; 6] =
    [&uci::PROTOCOL, &opentafl::PROTOCOL, &bologna::PROTOCOL, &htp::PROTOCOL, &random::PROTOCOL, &solver::PROTOCOL];

/// What an engine will not be told, each in words that go on from its name; or why it cannot play at all.
type Vetted = Result<Vec<String>, String>;

#[derive(Debug)]
pub(super) struct Protocol {
    pub name: &'static str,
    /// False for a built-in player.
    pub is_program: bool,
    pub has_options: bool,
    /// Whether each game gets a new process, unless the engine's file says otherwise.
    pub restarts: bool,
    /// Whether the protocol can express the match.
    pub vet: fn(&Match, &Engine) -> Vetted,
    /// Starts the engine, and waits until it has answered.
    pub start: fn(&Launch) -> Result<Box<dyn Player>, Failure>,
}

impl Protocol {
    pub fn named(name: &str) -> Result<&'static Protocol, MatchError> {
        if let Some(protocol) = PROTOCOLS.iter().find(|protocol| protocol.name.eq_ignore_ascii_case(name)) {
            return Ok(protocol);
        }
        let spelt =
            |protocol: &Protocol| format!("{}{}", protocol.name, if protocol.is_program { ":COMMAND" } else { "" });
        let help = match nearest(name, PROTOCOLS.map(|protocol| protocol.name)) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("an engine is {}", list(PROTOCOLS.map(spelt), "or")),
        };
        Err(MatchError::invalid(format!("`{}` is not a protocol; {help}", excerpt(name))))
    }
}

/// What it takes to start an engine.
pub(super) struct Launch<'a> {
    pub contest: &'a Match,
    pub engine: &'a Engine,
    pub limits: Limits,
    /// Its side in its first game.
    pub side: Side,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Choice {
    Move(ChosenMove),
    Resign,
}

pub(super) struct Reply {
    pub choice: Choice,
    pub message: Message,
}

impl Reply {
    /// `choice` is what could be read in the message.
    fn read(choice: Option<Choice>, message: Message) -> Result<Reply, Failure> {
        match choice {
            Some(choice) => Ok(Reply { choice, message }),
            None => Err(Failure::unreadable(&message.text)),
        }
    }

    /// Under some rules a side with no move has not yet lost, and can only resign.
    fn built_in(mv: Option<ChosenMove>) -> Reply {
        Reply {
            choice: mv.map_or(Choice::Resign, Choice::Move),
            message: Message { text: String::new(), at: Instant::now() },
        }
    }
}

/// A running engine. It plays one game at a time, and is ended by being dropped.
pub(super) trait Player: Send {
    /// Whether it could begin a game as `side`.
    fn can_play(&self, _side: Side) -> bool {
        true
    }

    /// Gets ready to play `side` from the end of the opening. The clock is not running.
    fn begin(&mut self, table: &Table, side: Side) -> Result<(), Failure>;

    /// Called before each turn of either side.
    fn watch(&mut self, _table: &Table) {}

    /// Its move, which the referee has yet to check.
    fn choose(&mut self, table: &Table, deadline: Deadline) -> Result<Reply, Failure>;

    /// Called once the game has its result.
    fn finish(&mut self, _table: &Table) {}
}

fn tafl_choice(from: &str, to: &str) -> Option<Choice> {
    Some(Choice::Move(tafl::Move { from: from.parse().ok()?, to: to.parse().ok()? }.into()))
}

/// Whether `rules` are those of a built-in variant, apart from their name, who starts, and any of the `free` keys.
fn plays_like(rules: &RuleSet, variant: &str, free: &[&str]) -> bool {
    let (RuleSet::Tafl(rules), Some(variant)) = (rules, tafl::Variant::named(variant)) else { return false };
    let counts = |key: &str| !free.contains(&key) && !["name", "atkf", "lots", "warn"].contains(&key);
    let items = |rules: &tafl::Rules| -> Vec<String> {
        let text = rules.rule_string();
        text.split(' ').filter(|item| item.split(':').next().is_some_and(counts)).map(String::from).collect()
    };
    items(rules) == items(variant.rules())
}

/// The caveat for a protocol that has no word for nodes.
fn untold_nodes(limits: &Limits) -> Vec<String> {
    Vec::from_iter(limits.nodes.map(|_| "is not told the limit on nodes, for which its protocol has no word".into()))
}
