//! What the page's buttons and its board do to the text. All else in it stays as it was typed.
//!
//! A change is made only if the new text is read as the game that was meant.

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::check::players;
use super::download::as_agn;
use super::sheet::Sheet;
use super::typing;
use crate::formats::typed_line;
use crate::game::{ChosenMove, Move, Playable};
use crate::messages::message;
use crate::record::{Ending, Ply, Record, Target, tag};
use crate::referee::{Detail, LiveGame, Verdict};
use crate::report::proof::{Hint, HintJson};
use crate::{Code, RuleSet, Side, Solver};

/// For each move of the solver's. It answers at once, and still sees a short forced win.
const OPPONENT_NODES: u64 = 20_000;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Action {
    Play(String),
    /// The solver makes the next move.
    Reply,
    TakeBack,
    /// A result off the board, as it is written.
    End(String),
    DrawLots,
    Rules(String),
    /// By its place among the mendings that are shown.
    Mend(usize),
    /// All the games become canonical AGN.
    Tidy,
}

#[derive(Serialize)]
pub(super) struct Changed {
    text: String,
    /// The rules to send with the text from now on, if it cannot name them.
    rules: Option<String>,
    note: Option<String>,
}

#[derive(Serialize)]
pub(super) struct Hinted {
    words: String,
    #[serde(flatten)]
    advice: HintJson,
}

impl From<Sheet> for Changed {
    fn from(sheet: Sheet) -> Changed {
        let settings = sheet.settings();
        Changed { rules: settings.force_rules.then(|| settings.rules.name().into()), text: sheet.text, note: None }
    }
}

/// The first of the `texts` for the game in view whose reading `is_meant`.
fn retyped(
    sheet: &mut Sheet,
    texts: impl Fn(&str, &Record) -> Vec<String>,
    is_meant: impl Fn(&Sheet, &Record, &Verdict) -> bool,
) -> Result<Changed> {
    let texts = sheet.ask(|game| game.uneditable_format(false).is_none().then(|| texts(game.text.text, game.record)));
    for mut new in texts.iter().flatten().filter_map(|text| sheet.with_game(text)) {
        let (verdict, record) = new.ask(|game| (game.judge(Detail::Findings), game.record.clone()));
        if is_meant(&new, &record, &verdict) {
            return Ok(new.into());
        }
    }
    bail!(message!(serve_tidy_first))
}

/// The same, where the text must read as `live` has it, with no finding that it did not have.
fn retyped_as(sheet: &mut Sheet, live: &LiveGame, texts: impl Fn(&str, &Record) -> Vec<String>) -> Result<Changed> {
    let (games, meant) = (sheet.games.len(), live.verdict());
    let moves: Vec<Move> = live.record().moves().collect();
    let named = sheet.ask(|game| players(game.record));
    retyped(sheet, texts, |new, record, verdict| {
        let is_same_game = record.moves().eq(moves.iter().copied()) && verdict.result == meant.result;
        let has_same_start = moves.is_empty() || verdict.first == meant.first;
        let is_as_sound = verdict.is_valid() && verdict.findings.len() <= meant.findings.len();
        new.games.len() == games && players(record) == named && is_same_game && has_same_start && is_as_sound
    })
}

fn play(sheet: &mut Sheet, mut live: LiveGame, ply: Ply) -> Result<Changed> {
    let _topic = live.game().rules().topic();
    let mut claiming = ply.clone();
    for effect in &live.clone().play_written(ply.clone()).map_err(|finding| finding.words)?.effects {
        claiming.claim(effect.claim().target);
    }
    // A game that claims some of its captures is warned of each that it does not, so it claims all or none.
    let claims_some = sheet.ask(|game| game.record.line.any_ply(&Ply::claims_any));
    let has_taken = live.verdict().steps.iter().any(|step| !step.effects.is_empty());
    let ply = if claims_some || !has_taken { claiming } else { ply };
    live.play_written(ply.clone())?;
    retyped_as(sheet, &live, |text, record| typing::with_move(text, record, &ply))
}

/// A proved win or the longest defence, or else the best-looking move that is not proved to lose.
fn solvers_move(live: &LiveGame) -> Option<Ply> {
    let (solver, game) = (Solver::with_nodes(OPPONENT_NODES), live.game());
    let proved = solver.solve(game).win.and_then(|win| win.line.into_iter().next());
    let Some(ChosenMove { mv, claimed, .. }) = proved.or_else(|| Some(solver.defence(game)?.chosen)) else {
        return game.find_move(|_| true).map(Ply::new);
    };
    let mut ply = Ply::new(mv);
    claimed.into_iter().for_each(|line| ply.claim(Target::Line(line)));
    Some(ply)
}

fn unfinished(sheet: &mut Sheet) -> Result<LiveGame> {
    let live = sheet.live()?;
    ensure!(live.turn().is_some(), LiveGame::game_over().words);
    Ok(live)
}

fn draw_lots(sheet: &mut Sheet) -> Result<Changed> {
    ensure!(!sheet.ask(|game| game.record.says_who_starts()), message!(serve_bad_request));
    let side = Side::BOTH[fastrand::usize(..2)];
    let texts = |text: &str, record: &Record| typing::with_tag(text, record, tag::FIRST, side.word());
    let changed = retyped(sheet, texts, |_, record, verdict| record.says_who_starts() && verdict.first == Some(side))?;
    Ok(Changed { note: Some(message!(play_lots_drawn, side).to_string()), ..changed })
}

fn pick_rules(mut sheet: Sheet, name: &str) -> Result<Changed> {
    let rules = RuleSet::named(name, &sheet.settings().hept_board)?;
    if sheet.settings().force_rules || sheet.ask(|game| game.uneditable_format(false).is_some()) {
        return Ok(Changed { rules: Some(name.into()), ..sheet.into() });
    }
    // A tag that only says it again would end what an earlier game has laid down, such as who begins.
    if sheet.ask(|game| game.record.names_rules() && game.judge(Detail::Text).rules() == Some(&rules)) {
        return Ok(sheet.into());
    }
    let texts = |text: &str, record: &Record| typing::with_rules(text, record, name);
    retyped(&mut sheet, texts, |_, _, verdict| verdict.rules() == Some(&rules))
}

fn mend(sheet: &mut Sheet, number: usize) -> Result<Changed> {
    let mended = sheet.ask(|game| {
        let verdict = game.judge(Detail::Findings);
        let mending = game.review_with_mendings(verdict).1.into_iter().nth(number)?;
        game.correction(mending.chosen()).filter(|_| game.uneditable_format(true).is_none())
    });
    let new = mended.and_then(|correction| sheet.with_game(&correction.new_text));
    Ok(new.filter(|new| new.games.len() == sheet.games.len()).context(message!(serve_tidy_first))?.into())
}

fn tidy(sheet: &mut Sheet) -> Result<Changed> {
    let verdicts = sheet.document.ask(|_| true, |game| game.judge(Detail::Text));
    // Canonical form would make a doubtful remark look meant, and has no place for what could not be read.
    let is_in_doubt =
        |verdict: &Verdict| verdict.findings.iter().any(|found| [Code::HiddenMove, Code::Syntax].contains(&found.code));
    ensure!(!verdicts.iter().any(is_in_doubt), message!(serve_mend_first));
    Ok(Changed { text: as_agn(&mut sheet.document)?, rules: None, note: None })
}

impl Action {
    pub fn apply(self, mut sheet: Sheet) -> Result<Changed> {
        match self {
            Action::Play(text) => {
                let live = unfinished(&mut sheet)?;
                let ply = typed_line(&text, live.game().rules().family())?.plies.pop();
                play(&mut sheet, live, ply.context(message!(serve_bad_request))?)
            }
            Action::Reply => {
                let live = unfinished(&mut sheet)?;
                let ply = solvers_move(&live).context(message!(play_no_legal_move))?;
                play(&mut sheet, live, ply)
            }
            Action::TakeBack => {
                let mut live = sheet.live()?;
                let undone = live.undo().context(message!(play_nothing_to_undo))?;
                retyped_as(&mut sheet, &live, |text, record| typing::taken_back(text, record, undone))
            }
            Action::End(words) => {
                let mut live = unfinished(&mut sheet)?;
                live.end(Ending::of_field(&words).context(message!(serve_bad_request))?);
                retyped_as(&mut sheet, &live, |text, _| typing::with_ending(text, &words))
            }
            Action::DrawLots => draw_lots(&mut sheet),
            Action::Rules(name) => pick_rules(sheet, &name),
            Action::Mend(number) => mend(&mut sheet, number),
            Action::Tidy => tidy(&mut sheet),
        }
    }
}

pub(super) fn hint(mut sheet: Sheet) -> Result<Hinted> {
    let live = unfinished(&mut sheet)?;
    let (_topic, hint) = (live.game().rules().topic(), Hint::new(live.game()));
    Ok(Hinted { words: hint.for_people(live.game()), advice: hint.for_programs(live.game()) })
}
