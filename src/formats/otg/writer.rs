//! Writes an `.otg` file that OpenTafl can load.

use std::collections::HashSet;

use super::{PLACEHOLDER, tags};
use crate::record::{Ending, Line, Move, Ply, Preface, Record, RuleSet, Tag, side_named, tag};
use crate::tafl::{Kind, Piece};

/// OpenTafl loads no move with more.
const MOST_CAPTURES: usize = 4;

/// Whether a comment or a tag has a sign for which OpenTafl has no escape.
pub(crate) fn alters_text(record: &Record) -> bool {
    record.tags.iter().any(|tag| tag.value.contains(']'))
        || record.line.any_notes(&|notes| notes.comments.iter().any(|comment| comment.contains(['|', ']'])))
}

fn without_brackets(text: &str) -> String {
    if text.contains(']') { text.replace('[', "(").replace(']', ")") } else { text.into() }
}

fn write_tag(name: &str, value: &str, out: &mut String) {
    *out += &format!("[{name}:{}]\n", tags::with_space_after_numbers(&without_brackets(value), '\u{a0}'));
}

/// OpenTafl cannot load the letters of mercenaries and guards.
fn letter(piece: Option<Piece>) -> String {
    piece
        .filter(|piece| matches!(piece.kind, Kind::King | Kind::Commander | Kind::Knight))
        .map(Piece::letter)
        .into_iter()
        .collect()
}

fn spell(ply: &Ply) -> String {
    let claims: Vec<String> =
        ply.claims.iter().take(MOST_CAPTURES).map(|claim| format!("{}{}", letter(claim.piece), claim.target)).collect();
    let captures = if claims.is_empty() { String::new() } else { format!("x{}", claims.join("/")) };
    format!("{}{}{captures}", letter(ply.piece), ply.mv)
}

/// A move's variations, and theirs of their first move, which replace the same one.
fn alternatives(ply: &Ply) -> Vec<&Line> {
    let with_own = |line| [line].into_iter().chain(first_alternatives(line));
    ply.notes().variations.iter().flat_map(with_own).collect()
}

fn first_alternatives(line: &Line) -> Vec<&Line> {
    line.plies.first().map(alternatives).unwrap_or_default()
}

struct Turns<'a> {
    out: &'a mut String,
    has_clocks: bool,
}

impl Turns<'_> {
    fn comment(&self, before: &[String], ply: &Ply) -> String {
        let text = without_brackets(&[before, &ply.notes().comments].concat().join("\n")).replace('|', "¦");
        let is_like_clock = !self.has_clocks && text.starts_with(|c: char| c.is_ascii_digit());
        if is_like_clock || tags::is_known(&text) { format!(" {text}") } else { text }
    }

    /// `prefix` is empty for the main line. `skipped` is 1 if the line starts with a turn's second move.
    fn write(&mut self, line: &Line, prefix: &str, skipped: usize) {
        let is_main = prefix.is_empty();
        let address = |slot: usize| format!("{prefix}{}{}", slot / 2 + 1, ["a", "b"][slot % 2]);
        let slots: Vec<(usize, &Ply)> = (skipped..).zip(&line.plies).collect();
        for turn in slots.chunk_by(|one, next| one.0 / 2 == next.0 / 2) {
            let label = format!("{prefix}{}{}.", turn[0].0 / 2 + 1, if is_main { "" } else { "a" });
            let placeholder = (turn[0].0 % 2 == 1).then(|| PLACEHOLDER.to_owned());
            let words: Vec<String> =
                [label].into_iter().chain(placeholder).chain(turn.iter().map(|slot| spell(slot.1))).collect();
            let opening = |slot| if slot == skipped && !is_main { &line.opening.comments[..] } else { &[] };
            let comments: Vec<String> = turn.iter().map(|&(slot, ply)| self.comment(opening(slot), ply)).collect();
            *self.out += &format!("\n{} \n[{}]\n", words.join(" "), comments.join("|"));
            for &(slot, ply) in turn.iter().filter(|slot| is_main || slot.0 > skipped) {
                let branch = if is_main { address(slot) } else { address(slot - 1) };
                for (index, variation) in alternatives(ply).into_iter().enumerate() {
                    self.write(variation, &format!("{branch}.{}.", index + 1), slot % 2);
                }
            }
        }
    }
}

pub(crate) fn write(record: &Record, rules: &RuleSet) -> Result<String, String> {
    let RuleSet::Tafl(rules) = rules else { return Err("it holds only tafl games, and this is Hept".into()) };
    let start = match record.filled_tag(tag::POSITION) {
        Some(position) => position.value.parse().map_err(|error| format!("{error}"))?,
        None => rules.start().clone(),
    };
    let opener = || match record.moves().next()? {
        Move::Tafl(mv) => Some(start.get(mv.from)?.side).filter(|_| rules.first().is_none()),
        Move::Hept(_) => None,
    };
    let first = record.tag(tag::FIRST).and_then(side_named).or_else(opener).unwrap_or(rules.first_without_lots());

    let mut out = String::new();
    let has_label = record.find_tag(tag::RULES).is_some();
    let is_in_rules =
        |tag: &Tag| tag.is_any(&[tag::RULES, tag::POSITION, tag::FIRST]) || tag.is(tag::VARIANT) && !has_label;
    let mut used = HashSet::from([tags::START_COMMENT.to_owned()]);
    for tag in record.tags.iter().filter(|tag| !is_in_rules(tag) && !tag.is(tag::RESULT)) {
        let is_note = tag.is(tag::TERMINATION)
            && (record.stop.is_some() || matches!(Ending::of_field(&tag.value), Some(Ending::Stop(..))));
        let mut name = if is_note { tags::TERMINATION_NOTE.into() } else { tags::otg_name(&tag.name) };
        // `Black` and `Attackers` would otherwise be one tag twice.
        while !used.insert(name.to_lowercase()) {
            name.push('_');
        }
        write_tag(&name, &tag.value, &mut out);
    }
    write_tag("result", tags::result_value(record.declared()), &mut out);
    if let Some(stop) = record.stop {
        write_tag(tags::TERMINATION, &stop.to_string(), &mut out);
    }
    let preface = record.preface.iter().map(|(Preface::Title(text) | Preface::Comment(text))| text.as_str());
    let opening: Vec<&str> = preface.chain(record.line.opening.comments.iter().map(String::as_str)).collect();
    if !opening.is_empty() {
        write_tag(tags::START_COMMENT, &opening.join("\n"), &mut out);
    }
    write_tag("rules", &rules.starting_from(start, first).rule_string(), &mut out);
    Turns { out: &mut out, has_clocks: record.tag("time-control").is_some() }.write(&record.line, "", 0);
    Ok(out)
}
