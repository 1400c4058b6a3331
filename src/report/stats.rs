//! A corpus summed up for people, with bars.

use super::{Palette, safe};
use crate::analysis::{Player, Summary, VariantSummary};
use crate::text::{count, grouped};

const BAR: f64 = 30.0;

fn bars(title: &str, rows: impl IntoIterator<Item = (impl AsRef<str>, u64)>, games: u64, palette: Palette) -> String {
    let row = |(label, value): (_, u64)| {
        let share = value as f64 / games as f64;
        let eighths = (share * BAR * 8.0).ceil() as usize;
        let bar = "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
        let line = format!(
            "    {:<22}{:>9} {:>5.1}%  {}",
            AsRef::<str>::as_ref(&label),
            grouped(value),
            100.0 * share,
            palette.paint(Palette::BLACK, bar)
        );
        line.trim_end().to_owned() + "\n"
    };
    let rows: String = rows.into_iter().map(row).collect();
    if rows.is_empty() { rows } else { format!("  {title}\n{rows}") }
}

fn variant(summary: &VariantSummary, palette: Palette) -> String {
    let (games, lengths) = (summary.games, &summary.lengths);
    let mut text = format!(
        "\n{}: {}, {} valid\n",
        palette.paint(Palette::BOLD, safe(&summary.variant)),
        count(games, "game"),
        grouped(summary.valid)
    );
    if summary.plies == 0 && summary.results.unknown == games {
        return text;
    }
    text += &bars("Results", summary.results.by_word(), games, palette);
    if let Some(black) = summary.black_share {
        let [share, low, high] = [black.share, black.low, black.high].map(|share| 100.0 * share);
        text += &format!("    Black's share, draws as half: {share:.1}% (95% interval {low:.1}% to {high:.1}%)\n");
    }
    let mut endings: Vec<_> = summary.endings.iter().map(|(ending, games)| (*ending, *games)).collect();
    endings.sort_by_key(|ending| std::cmp::Reverse(ending.1));
    text += &bars("Endings", endings, games, palette);
    let title = format!(
        "Length in moves: median {}, mean {:.1}, from {} to {}",
        lengths.median, lengths.mean, lengths.shortest, lengths.longest
    );
    text += &bars(
        &title,
        lengths.bands.iter().map(|band| (format!("{} to {}", band.from, band.to), band.games)),
        games,
        palette,
    );
    let (noun, taken) =
        if summary.variant == "hept" { ("Alignments", summary.alignments) } else { ("Captures", summary.captures) };
    text += &format!("  {noun}: {}, or {:.1} a game\n", grouped(taken), taken as f64 / games as f64);
    text + &bars(
        "Openings, mirror images as one",
        summary.openings.iter().map(|opening| (&opening.moves, opening.games)),
        games,
        palette,
    )
}

/// Shows the `top` players and repeats.
pub(crate) fn human(summary: &Summary, top: usize, palette: Palette) -> String {
    let mut text = format!(
        "{}, {} valid, {}\n",
        count(summary.games, "game"),
        grouped(summary.valid),
        count(summary.plies, "move")
    );
    text.extend(summary.variants.iter().map(|summary| variant(summary, palette)));
    if !summary.players.is_empty() {
        text += &format!("\n{}\n", palette.paint(Palette::BOLD, count(summary.players.len(), "player")));
        text += "    games  as Black     won    lost   drawn  name\n";
        for Player { name, games, as_black, wins, losses, draws } in summary.players.iter().take(top) {
            text += &format!("  {games:>7}  {as_black:>8} {wins:>7} {losses:>7} {draws:>7}  {}\n", safe(name));
        }
    }
    text += &format!(
        "\n{}, mirror images included\n",
        palette.paint(Palette::BOLD, count(summary.repeated, "repeated game"))
    );
    for repeat in summary.repeats.iter().take(top) {
        let more = if repeat.games > 2 { format!(" and {} more", repeat.games - 2) } else { String::new() };
        text +=
            &format!("  {}: {} = {}{more}\n", count(repeat.plies, "move"), safe(&repeat.first), safe(&repeat.second));
    }
    text
}
