//! A corpus summed up for people, with bars.

use std::cmp::Reverse;

use super::grid::{Align, Grid};
use super::words::{figure, percentage};
use super::{Palette, safe};
use crate::analysis::duplicates::PAST_OPENING;
use crate::analysis::{Branch, GamePlace, Player, Summary, UNKNOWN_VARIANT, VariantSummary};
use crate::messages::{Decimal, Message, Topic, message};

/// The characters of a full bar.
const BAR: f64 = 30.0;
const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
/// Below the tree's first moves people see so many at each branch, since the lines multiply with the depth.
const REPLIES: usize = 3;
/// The least width of each column of figures in the table of players.
const PLAYER_COLUMNS: [usize; 6] = [8, 9, 7, 7, 7, 8];

/// Nothing if there are no rows. Each bar is a share of `games`.
fn bars(title: Message, rows: Vec<(String, u64)>, games: u64, palette: Palette) -> String {
    if rows.is_empty() {
        return String::new();
    }
    let mut text = format!("  {title}\n");
    let width = percentage(100.0).chars().count();
    for (label, value) in rows {
        let share = value as f64 / games as f64;
        let eighths = (share * BAR * 8.0).ceil() as usize;
        let bar = palette.paint(Palette::BLACK, "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]);
        text += format!("    {label:<22}{:>9} {:>width$}  {bar}", figure(value), percentage(100.0 * share)).trim_end();
        text.push('\n');
    }
    text
}

fn results(summary: &VariantSummary, palette: Palette) -> String {
    let rows = summary.results.by_word().map(|(result, games)| (message!(stats_result, result).to_string(), games));
    let mut text = bars(message!(stats_results), rows.into(), summary.games, palette);
    if let Some(black) = summary.black_share {
        let [share, low, high] = [black.share, black.low, black.high].map(|share| Decimal(100.0 * share, 1));
        text += &format!("    {}\n", message!(stats_black_share, share, low, high));
    }
    text
}

fn endings(summary: &VariantSummary, palette: Palette) -> String {
    let rows = summary.endings.iter().map(|(ending, games)| (message!(report_ending, ending).to_string(), *games));
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by_key(|(_, games)| Reverse(*games));
    bars(message!(stats_endings), rows, summary.games, palette)
}

fn lengths(summary: &VariantSummary, palette: Palette) -> String {
    let lengths = &summary.lengths;
    let median = Decimal(lengths.median, if lengths.median.fract() == 0.0 { 0 } else { 1 });
    let mean = Decimal(lengths.mean, 1);
    let title = message!(stats_lengths, median, mean, shortest = lengths.shortest, longest = lengths.longest);
    let label = |from, to| message!(stats_length_band, from, to).to_string();
    let rows = lengths.bands.iter().map(|band| (label(band.from, band.to), band.games));
    bars(title, rows.collect(), summary.games, palette)
}

fn add_branch(rows: &mut Vec<Vec<String>>, label: &str, branch: &Branch, depth: usize) {
    let mut row = vec![format!("{}{label}", "  ".repeat(depth)), figure(branch.games)];
    row.extend(branch.results.by_word().map(|(_, games)| figure(games)));
    row.push(branch.results.black_share().map(|black| percentage(100.0 * black.share)).unwrap_or_default());
    rows.push(row);
    for next in branch.next.iter().take(if depth == 0 { usize::MAX } else { REPLIES }) {
        add_branch(rows, next.mv.as_deref().unwrap_or_default(), next, depth + 1);
    }
}

fn tree(root: &Branch, after: Option<&str>) -> String {
    if root.games == 0 {
        return String::new();
    }
    let mut grid = Grid::default();
    grid.column("", Align::Left);
    grid.column(message!(stats_column_games), Align::Right);
    for (result, _) in root.results.by_word() {
        grid.column(message!(stats_result, result), Align::Right);
    }
    grid.column(message!(stats_column_black_share), Align::Right);
    let mut rows = Vec::new();
    add_branch(&mut rows, after.unwrap_or(&message!(stats_tree_start).to_string()), root, 0);
    let lines: String =
        grid.for_terminal(rows.iter().cloned(), Palette::default()).map(|line| format!("    {line}\n")).collect();
    format!("  {}\n{lines}", message!(stats_tree))
}

fn variant(summary: &VariantSummary, after: Option<&str>, palette: Palette) -> String {
    let _topic = (summary.variant == "hept").then(|| Topic::new("hept"));
    let games = summary.games;
    let variant = match summary.variant.as_str() {
        UNKNOWN_VARIANT => palette.paint(Palette::BOLD, message!(report_unknown_variant)),
        name => palette.paint(Palette::BOLD, safe(name)),
    };
    let mut text = format!("\n{}\n", message!(stats_variant, variant, games, valid = summary.valid));
    if summary.plies > 0 || summary.results.unknown < games {
        text += &results(summary, palette);
    }
    if summary.plies == 0 {
        return text;
    }
    text += &endings(summary, palette);
    text += &lengths(summary, palette);
    let mean = |total: u64| Decimal(total as f64 / games as f64, 1);
    let taken = match summary.variant.as_str() {
        "hept" => message!(stats_alignments, total = summary.alignments, mean = mean(summary.alignments)),
        _ => message!(stats_captures, total = summary.captures, mean = mean(summary.captures)),
    };
    text += &format!("  {taken}\n");
    let openings = summary.openings.iter().map(|opening| (opening.moves.clone(), opening.games));
    text += &bars(message!(stats_openings), openings.collect(), games, palette);
    text + &tree(&summary.tree, after)
}

fn players(players: &[Player], top: usize, palette: Palette) -> String {
    if players.is_empty() {
        return String::new();
    }
    let headings = [
        message!(stats_column_games),
        message!(stats_column_as_black),
        message!(stats_column_won),
        message!(stats_column_lost),
        message!(stats_column_drawn),
        message!(stats_column_unknown),
    ];
    let headings = headings.map(|heading| heading.to_string());
    let line = |cells: &[String; 6], name: &str| {
        let mut line = String::new();
        for ((cell, heading), least_width) in cells.iter().zip(&headings).zip(PLAYER_COLUMNS) {
            line += &format!(" {cell:>width$}", width = least_width.max(heading.chars().count() + 1));
        }
        format!("{line}  {name}\n")
    };
    let mut text = format!("\n{}\n", palette.paint(Palette::BOLD, message!(report_players, players = players.len())));
    text += &line(&headings, &message!(stats_column_name).to_string());
    for Player { name, games, as_black, wins, losses, draws, unknown } in players.iter().take(top) {
        text += &line(&[games, as_black, wins, losses, draws, unknown].map(u64::to_string), &safe(name));
    }
    text
}

fn repeats(summary: &Summary, top: usize, palette: Palette) -> String {
    let repeated = palette.paint(Palette::BOLD, message!(stats_repeated, games = summary.repeated));
    let mut text = format!("\n{}\n", message!(stats_repeats, repeated));
    for repeat in summary.repeats.iter().take(top) {
        let in_words = |place: &GamePlace| message!(report_game_in_file, file = safe(&place.file), game = place.game);
        let (first, second, half_moves) = (in_words(&repeat.first), in_words(&repeat.second), repeat.plies);
        let line = match repeat.games {
            ..=2 => message!(stats_repeat, half_moves, first, second),
            games => message!(stats_repeat_and_more, half_moves, first, second, more = games - 2),
        };
        text += &format!("  {line}\n");
    }
    if summary.repeats.iter().any(|repeat| repeat.plies < PAST_OPENING) {
        text += &format!("  {}\n", message!(stats_short_repeats));
    }
    text
}

/// Shows the `top` players and repeats. `after` names what the opening trees begin with.
pub(crate) fn human(summary: &Summary, top: usize, after: Option<&str>, palette: Palette) -> String {
    let total = message!(stats_total, games = summary.games, valid = summary.valid, half_moves = summary.plies);
    let mut text = format!("{total}\n");
    text.extend(summary.variants.iter().map(|summary| variant(summary, after, palette)));
    text += &players(&summary.players, top, palette);
    text + &repeats(summary, top, palette)
}
