//! `arbitre play`.

mod against;
mod saved_game;
mod sitting;

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::Side;
use crate::arena::Opponent;
use crate::cli::console::Console;
use crate::cli::start::StartOptions;
use crate::cli::values::HumanOrJson;
use crate::messages::message;
use crate::record::Record;
use crate::referee::Referee;
use crate::report::live::for_people;
use crate::report::safe;
use crate::session::{NextStart, Session};
use against::OpponentOptions;
use saved_game::SavedGame;
use sitting::Sitting;

const AFTER_HELP: &str = "Type a move in any AGN spelling, or undo, moves [SQUARE], hint, resign [SIDE], draw, claim, \
new [POSITION], board, help, quit.

Example:
  echo d1-e1 | arbitre play --variant brandubh -o game.agn";

/// Referee a game live, for two people at a board, against an engine, or for a program
#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub(super) struct Play {
    /// An AGN file of one game, to go on with and to save to
    #[arg(conflicts_with_all = ["position", "first"])]
    game: Option<PathBuf>,
    /// A new file to save the game in, after every move
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The name of Black's player
    #[arg(long, value_name = "NAME")]
    black: Option<String>,
    /// The name of White's player
    #[arg(long, value_name = "NAME")]
    white: Option<String>,
    /// With json, each line is answered at once with one line of JSON
    #[arg(long, default_value = "human")]
    format: HumanOrJson,
    #[command(flatten)]
    opponent: OpponentOptions,
    #[command(flatten)]
    start: StartOptions,
}

impl Play {
    /// `engine` is the side and the name of any opponent.
    fn begin(
        self,
        referee: Referee,
        record: Record,
        mut saved: Option<SavedGame>,
        engine: Option<(Side, &str)>,
    ) -> Result<Sitting> {
        let mut players = [self.black.as_deref(), self.white.as_deref()];
        if let Some((side, name)) = engine.filter(|&(side, _)| record.players()[side as usize].is_none()) {
            players[side as usize].get_or_insert(name);
        }
        let mut session = Session::begin(referee, record, players)?;
        if let Some(path) = self.output.filter(|path| !saved.as_ref().is_some_and(|saved| saved.file.is_at(path))) {
            saved = Some(SavedGame::create(&path)?);
        }
        let has_new_tags = session.lot.is_some() || players != [None; 2];
        if let Some(saved) = saved.as_mut().filter(|saved| saved.file.content().is_empty() || has_new_tags) {
            saved.save(&session.live)?;
        }
        session.next_start =
            saved.is_none().then_some(NextStart { position: self.start.position, first: self.start.first });
        Ok(Sitting { session, saved, is_human: self.format == HumanOrJson::Human })
    }

    pub fn run(self, console: &mut Console) -> Result<()> {
        let mut referee = self.start.referee(self.game.as_deref().or(self.output.as_deref()))?;
        let (record, saved) = match &self.game {
            Some(path) => SavedGame::resume(path, &mut referee).map(|(record, saved)| (record, Some(saved)))?,
            None => (self.start.record(&mut referee)?, None),
        };
        // The engine starts first, so that one which cannot leaves no file behind.
        let terms = self.opponent.terms(&mut referee, &record)?;
        let mut opponent = None;
        if let Some((terms, side)) = &terms {
            let started = opponent.insert(Opponent::new(terms, *side)?);
            terms.check()?.iter().chain(started.caveats()).for_each(|caveat| console.note(caveat));
        }
        let engine = opponent.as_ref().map(|opponent| (opponent.side, opponent.name()));
        let mut sitting = self.begin(referee, record, saved, engine)?;
        let _topic = sitting.session.live.game().rules().topic();
        if sitting.is_human {
            if let Some((side, engine)) = engine {
                writeln!(console, "{}", message!(play_against, yours = !side, engine))?;
            }
            let greeting = for_people::greeting(&sitting.session, console.palette);
            write!(console, "{greeting}")?;
        }
        sitting.converse(opponent.as_mut(), console)?;

        let Sitting { session, saved, is_human } = sitting;
        if let Some(opponent) = opponent.filter(|opponent| session.live.turn() == Some(opponent.side)) {
            console.fail(message!(play_engine_left_game, engine = opponent.name()));
            if saved.is_none() && is_human {
                console.write_record(&format!("\n{}", session.live.record()))?;
            }
        }
        if let Some(saved) = saved.filter(|_| is_human) {
            writeln!(console, "{}", message!(play_saved_in, file = safe(&saved.file.path().to_string_lossy())))?;
        }
        Ok(())
    }
}
