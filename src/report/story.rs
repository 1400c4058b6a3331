//! Tells a game to people: each move with what it took, the final board, the result and why.

use std::fmt::{Display, Write};
use std::ops::Deref;

use super::words::{labelled, widest};
use super::{Marks, Palette, draw_board, finding, safe};
use crate::game::{Effect, Point, Snapshot};
use crate::hept::{Alignment, Moment};
use crate::messages::{List, Message, message};
use crate::record::Record;
use crate::referee::{Settled, Step, Verdict};
use crate::review::Review;
use crate::tafl::{Capture, Kind};
use crate::{GameResult, Move, Side};

pub(crate) fn turns_knob(mv: Move) -> bool {
    matches!(mv, Move::Hept(mv) if mv.knob)
}

/// What a move captured or aligned. It must have done one or the other.
pub(crate) fn effects(step: &Step) -> Message {
    if step.is_shieldwall {
        return message!(effect_captures_with_shieldwall, pieces = captured(&step.effects));
    }
    effect_words(step.side, step.mv, &step.effects)
}

/// Like [`effects`], for a move that has no step.
pub(super) fn effect_words(mover: Side, mv: Move, effects: &[Effect]) -> Message {
    let alignments = effects.iter().filter_map(|effect| match effect {
        Effect::Alignment(five) => Some(aligned(five, mover, mv)),
        Effect::Capture(_) => None,
    });
    let alignments = alignments.reduce(|first, second| message!(report_clauses, first, second));
    alignments.unwrap_or_else(|| message!(effect_captures, pieces = captured(effects)))
}

fn captured(effects: &[Effect]) -> List {
    let name = |&Capture { square, piece, .. }: &Capture| match piece.kind {
        Kind::Soldier => square.to_string(),
        kind => message!(effect_piece, kind = kind.word(), square).to_string(),
    };
    List::and(effects.iter().filter_map(|effect| match effect {
        Effect::Capture(capture) => Some(name(capture)),
        Effect::Alignment(_) => None,
    }))
}

fn aligned(five: &Alignment, mover: Side, mv: Move) -> Message {
    let cause = match (five.when, five.side == mover) {
        (Moment::Action, true) if turns_knob(mv) => "own_action_before_knob",
        (Moment::Action, true) => "own_action",
        (Moment::Action, false) if turns_knob(mv) => "swap_before_knob",
        (Moment::Action, false) => "swap",
        (Moment::Turn, true) => "own_knob",
        (Moment::Turn, false) => "knob",
    };
    let holes = five.holes.map(|hole| hole.to_string()).join(" ");
    message!(effect_aligns, cause, side = five.side, line = five.line, holes, mover)
}

/// Who won, if anyone is known to have.
pub(crate) fn winner(result: Option<GameResult>) -> Message {
    result.map_or_else(|| message!(report_no_result), GameResult::message)
}

/// The result, and what settled it.
pub(crate) fn result(verdict: &Verdict) -> Message {
    if let Some(outcome) = verdict.outcome {
        return outcome.message();
    }
    let result = winner(verdict.result);
    let may_claim = verdict.steps.last().is_some_and(|step| step.black_may_claim);
    match (verdict.result, verdict.settled) {
        _ if !verdict.rivals.is_empty() => message!(story_rules_differ, result, rivals = List::and(&verdict.rivals)),
        (None, Settled::Ambiguous) => message!(story_ambiguous_score),
        (None, Settled::ByForfeit) => message!(story_double_forfeit),
        (None, _) if may_claim => message!(story_not_over_but_claimable),
        (None, _) => message!(story_not_over),
        (Some(GameResult::Win(side)), Settled::ByResignation) => message!(story_resigns, result, loser = !side),
        (Some(GameResult::Win(side)), Settled::ByTimeout) => message!(story_out_of_time, result, loser = !side),
        (Some(GameResult::Win(side)), Settled::ByForfeit) => message!(story_forfeits, result, loser = !side),
        _ if verdict.is_won_by_claim => message!(story_stated_claim, result),
        _ => message!(story_stated, result),
    }
}

/// The last move, and what it took.
pub(crate) fn marks(step: Option<&Step>) -> Marks {
    let Some(step) = step else { return Marks::default() };
    Marks { moved: Point::of_move(step.mv), at_fault: step.effects.iter().flat_map(Effect::points).collect() }
}

/// `North (Black) against South (White)`, if the record names either.
pub(super) fn players(record: &Record) -> Option<Message> {
    pairing(&record.players(), record.knows_sides())
}

fn pairing(players: &[Option<impl Deref<Target = str>>; 2], knows_sides: bool) -> Option<Message> {
    let [black, white] = players.each_ref().map(Option::as_deref);
    if black.is_none() && white.is_none() {
        return None;
    }
    let [black, white] = [black, white].map(|name| name.unwrap_or("?"));
    Some(if knows_sides { message!(report_pairing, black, white) } else { message!(report_opponents, black, white) })
}

/// Who won, by name where nobody knows the players' sides.
pub(super) fn winner_among(
    players: &[Option<impl Deref<Target = str>>; 2],
    knows_sides: bool,
    result: Option<GameResult>,
) -> Message {
    let name = match result {
        Some(GameResult::Win(side)) if !knows_sides => players[side as usize].as_deref(),
        _ => None,
    };
    name.map_or_else(|| winner(result), |name| message!(report_player_wins, name))
}

/// The game's place, and then its variant if one is given, and the `details`.
fn headline(review: &Review, variant: Option<&str>, details: impl IntoIterator<Item = Message>) -> String {
    let details = details.into_iter().map(|detail| detail.to_string());
    let parts = List::commas(variant.map(String::from).into_iter().chain(details));
    let place = message!(report_game_in_file, file = review.source.name, game = review.number);
    safe(&labelled(place, parts).to_string()).into_owned()
}

pub(super) fn variant_name(review: &Review) -> String {
    review.variant().map_or_else(|| message!(report_unknown_rules).to_string(), String::from)
}

/// What was understood of a game, so that a person sees a misreading at a glance.
pub(super) fn outline(review: &Review) -> String {
    let _topic = review.topic();
    let verdict = &review.verdict;
    let mut details = Vec::from_iter(pairing(&review.players, review.knows_sides));
    details.extend(verdict.first.filter(|_| verdict.plies > 0).map(|side| message!(outline_began, side)));
    details.push(message!(half_moves, half_moves = verdict.plies));
    details.push(if verdict.is_valid() {
        winner_among(&review.players, review.knows_sides, verdict.result)
    } else {
        message!(outline_with_errors)
    });
    headline(review, review.variant(), details)
}

/// The names of Black and White, padded to one width.
fn side_cells() -> [String; 2] {
    let names = Side::BOTH.map(|side| side.message().to_string());
    let width = widest(&names);
    names.map(|name| format!("{name:<width$}"))
}

/// Adds a move's line to `text`. A corpus has millions, so the sides' names are looked up beforehand.
fn tell_step(text: &mut String, step: &Step, index: usize, sides: &[String; 2], palette: Palette) {
    const MOVE_WIDTH: usize = 8;
    if index.is_multiple_of(2) {
        _ = write!(text, "{:>4}. ", index / 2 + 1);
    } else {
        *text += "      ";
    }
    text.extend([&sides[step.side as usize], "  "]);
    let start = text.len();
    _ = step.mv.spell(text);
    text.extend(std::iter::repeat_n(' ', MOVE_WIDTH.saturating_sub(text.len() - start) + 1));
    if let Some(Snapshot::Hept(board, position)) = step.board.as_deref() {
        let score = format!("{}–{}", position.score(Side::Black), position.score(Side::White));
        let in_hand = format!("{}–{}", position.in_hand(Side::Black, board), position.in_hand(Side::White, board));
        _ = write!(text, "{}  ", message!(replay_score, score, in_hand = format!("{in_hand:<5}")));
    }
    if !step.effects.is_empty() {
        *text += &palette.paint(Palette::GOLD, effects(step));
    } else if step.black_may_claim {
        _ = write!(text, "{}", message!(replay_may_claim));
    }
    text.truncate(text.trim_end().len());
    text.push('\n');
}

/// `verdict` must have the moves, and every board for diagrams or for Hept's score.
/// `is_whole` is false if the record was cut at some move.
pub(crate) fn tell(review: &Review, record: &Record, with_diagrams: bool, is_whole: bool, palette: Palette) -> String {
    let _topic = review.topic();
    let (verdict, steps) = (&review.verdict, &review.verdict.steps);
    let heading = headline(review, Some(&variant_name(review)), players(record));
    let mut text = palette.paint(Palette::BOLD, heading) + "\n\n";
    let sides = side_cells();
    for (index, (step, ply)) in steps.iter().zip(&record.line.plies).enumerate() {
        tell_step(&mut text, step, index, &sides, palette);
        for line in ply.notes().comments.iter().flat_map(|comment| comment.lines()) {
            if !line.trim().is_empty() {
                text += &format!("        {}\n", palette.paint(Palette::DIM, safe(&line.replace('\t', " "))));
            }
        }
        let is_last = index + 1 == steps.len();
        if with_diagrams
            && !is_last
            && let Some(board) = &step.board
        {
            text += &format!("\n{}\n", draw_board(board, &marks(Some(step)), palette, "    "));
        }
    }
    if let Some(board) = &verdict.end {
        text += &format!(
            "{}{}\n",
            if steps.is_empty() { "" } else { "\n" },
            draw_board(board, &marks(steps.last()), palette, "    ")
        );
    }
    text.extend(review.findings.iter().map(|located| finding::render(review, located, palette) + "\n"));
    let taken = match verdict.end {
        Some(Snapshot::Hept(..)) => message!(report_alignments, alignments = verdict.alignments),
        _ => message!(report_captures, captures = verdict.captures),
    };
    let ending = match (review.is_valid(), is_whole) {
        (false, _) => palette.paint(Palette::FAULT, message!(replay_invalid)),
        (true, false) => message!(replay_goes_on).to_string(),
        (true, true) => palette.paint(Palette::BOLD, capitalised(result(verdict))),
    };
    text + &format!("{}\n", message!(replay_total, half_moves = verdict.plies, taken, ending))
}

pub(crate) fn capitalised(sentence: impl Display) -> String {
    let mut sentence = sentence.to_string();
    if let Some(first) = sentence.chars().next().filter(|first| !first.is_uppercase()) {
        sentence.replace_range(..first.len_utf8(), &first.to_uppercase().to_string());
    }
    sentence
}
