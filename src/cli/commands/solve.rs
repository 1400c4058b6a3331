//! `arbitre solve`.

use std::io::Write;

use anyhow::Result;
use clap::Args;

use crate::cli::console::Console;
use crate::cli::corpus::{Corpus, GameInHand};
use crate::cli::extent::ExtentOptions;
use crate::cli::options::InputOptions;
use crate::cli::profile::Demands;
use crate::cli::search_options::SearchOptions;
use crate::cli::start::PositionOptions;
use crate::cli::values::{HumanOrJson, side_parser};
use crate::game::AnyGame;
use crate::referee::{Detail, Settled, Verdict};
use crate::report::proof::{ProofCount, Solved, invalid_for_programs};
use crate::report::{Review, json};
use crate::{GameResult, Side};

/// Prove who wins from the last position of each game, or from a given one
#[derive(Args)]
#[command(after_help = "Example:\n  arbitre solve corpus/valid/brandubh.agn --ply 9")]
#[command(mut_arg("paths", |paths| paths.required(false).required_unless_present_any(["position", "after"])))]
pub(super) struct Solve {
    #[command(flatten)]
    input: InputOptions,
    /// Solve this position in place of games: as in a Position tag, with any side to move after it
    #[arg(long, conflicts_with_all = ["paths", "game", "ply", "move_number"], help_heading = "Position")]
    position: Option<String>,
    /// Moves to play first, from the start or from --position
    #[arg(long, value_name = "MOVES", conflicts_with_all = ["paths", "game", "ply", "move_number"], help_heading = "Position")]
    after: Option<String>,
    /// The side that moves first, from the start or from --position
    #[arg(long, value_name = "SIDE", value_parser = side_parser(), conflicts_with = "paths", help_heading = "Position")]
    first: Option<Side>,
    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    extent: ExtentOptions,
    /// The form of the report
    #[arg(long, default_value = "human", help_heading = "Output")]
    format: HumanOrJson,
}

/// The last position of a valid game.
struct Unsolved {
    origin: (String, u64),
    game: AnyGame,
    resigned: Option<Side>,
}

fn resigner(verdict: &Verdict) -> Option<Side> {
    match verdict.result? {
        GameResult::Win(winner) if verdict.settled == Settled::ByResignation => Some(!winner),
        _ => None,
    }
}

impl Solve {
    pub fn run(self, console: &mut Console) -> Result<()> {
        if self.input.paths.is_empty() { self.solve_position(console) } else { self.solve_games(console) }
    }

    fn solve_position(&self, console: &mut Console) -> Result<()> {
        let rules = self.input.rules.clone();
        let game = PositionOptions::new(rules, self.position.clone(), self.first, self.after.clone()).game()?;
        console.show_work(0, 1);
        let solution = self.search.solver().solve(&game);
        console.end_progress();
        self.write(&Solved { origin: None, game, resigned: None, solution }, console)
    }

    fn prepare(&self, game: &mut GameInHand) -> Result<Unsolved, Box<Review>> {
        self.extent.cut(game);
        let verdict = game.judge(Detail::Findings);
        let Some(last) = game.last_position(&verdict) else { return Err(Box::new(game.review(verdict, false))) };
        Ok(Unsolved { origin: (game.source.name.clone(), game.text.number), game: last, resigned: resigner(&verdict) })
    }

    fn solve_games(&self, console: &mut Console) -> Result<()> {
        let mut corpus = Corpus::open(self.input.clone(), Demands::default())?;
        corpus.filter(self.extent);
        let (solver, is_human) = (self.search.solver(), self.format == HumanOrJson::Human);
        let solve = |Unsolved { origin, game, resigned }| {
            let solution = solver.solve(&game);
            Solved { origin: Some(origin), game, resigned, solution }
        };
        let mut counts = ProofCount::default();
        let consume = |solved: Result<Solved, Box<Review>>, console: &mut Console| {
            match solved {
                Ok(solved) => {
                    if is_human && counts.games() > counts.invalid {
                        writeln!(console)?;
                    }
                    counts.add(&solved);
                    self.write(&solved, console)?;
                }
                Err(review) => {
                    counts.invalid += 1;
                    console.say_errors(&review);
                    if !is_human {
                        json::write_line(console, &invalid_for_programs(&review.source.name, review.number))?;
                    }
                }
            }
            Ok(console.flush()?)
        };
        let totals = corpus.each_game_slowly(console, |game| self.prepare(game), |job| job.map(solve), consume)?;
        if is_human && counts.games() > 1 {
            writeln!(console, "\n{}", counts.summary())?;
        }
        self.extent.require_found(&totals)
    }

    fn write(&self, solved: &Solved, console: &mut Console) -> Result<()> {
        match self.format {
            HumanOrJson::Human => write!(console, "{}", solved.for_people(console.palette))?,
            HumanOrJson::Json => json::write_line(console, &solved.for_programs())?,
        }
        Ok(())
    }
}
