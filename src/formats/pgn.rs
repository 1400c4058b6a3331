//! The PGN of hnefatafl.org and playtafl.com, known from the site's source code only.
//!
//! It is AGN without hyphens, captures or a result. The `Site` tag implies Copenhagen rules, and
//! the spelling of squares gives the board: `h1` on 11×11, `H1` on 13×13, `0d1` on 7×7.

use super::agn::write_tag;
use super::moves::Spelling;
use crate::record::{Move, Record, RuleSet, Tag, tag};
use crate::tafl::Square;

const SITE: &str = "hnefatafl.org";
const SITES: [&str; 2] = [SITE, "playtafl.com"];
const PADDED: &str = "copenhagen-7";
const PLAIN: &str = "copenhagen";
const CAPITALS: &str = "copenhagen-13";

/// The variant that `moves` are in, and their spelling, by how the first square is written.
pub(super) fn board_of(moves: &str) -> (&'static str, Spelling) {
    let bytes = moves.as_bytes();
    match bytes.windows(2).position(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit()) {
        Some(at) if at > 0 && bytes[at - 1] == b'0' => (PADDED, Spelling::PaddedTafl),
        Some(at) if bytes[at].is_ascii_uppercase() => (CAPITALS, Spelling::Tafl),
        _ => (PLAIN, Spelling::Tafl),
    }
}

fn names_site(record: &Record) -> bool {
    record.tag(tag::SITE).is_some_and(|site| SITES.iter().any(|known| known.eq_ignore_ascii_case(site.trim())))
}

/// Names the rules of a game from the site, unless its tags do.
pub(super) fn adopt_site_rules(record: &mut Record, moves: &str) -> Option<Spelling> {
    if !names_site(record) || record.names_rules() {
        return None;
    }
    let (variant, spelling) = board_of(moves);
    record.imply_rules([Tag::implied(tag::VARIANT, variant)]);
    Some(spelling)
}

/// Whether only the spelling of the record's squares gives its board.
pub(crate) fn is_site_pgn(record: &Record) -> bool {
    names_site(record) && record.find_tag(tag::VARIANT).is_some_and(|tag| tag.implied)
}

pub(super) fn holds_tag(tag: &Tag) -> bool {
    tag.is_any(&[tag::VARIANT, tag::EVENT, tag::DATE]) || tag.is(tag::SITE) && tag.value == SITE
}

pub(super) fn write(record: &Record, rules: &RuleSet) -> Result<String, String> {
    let spell: fn(Square) -> String = match rules.name() {
        PLAIN => |square| square.to_string(),
        CAPITALS => |square| square.to_string().to_uppercase(),
        PADDED => |square| format!("0{square}"),
        name => return Err(format!("it holds only {PLAIN}, {CAPITALS} and {PADDED}, and this game is {name}")),
    };
    if rules.name() != PLAIN && record.line.plies.is_empty() {
        return Err("it tells the board by the moves, and this game has none".into());
    }
    let mut out = String::new();
    write_tag(tag::EVENT, record.tag(tag::EVENT).unwrap_or("?"), &mut out);
    write_tag(tag::SITE, SITE, &mut out);
    record.tag(tag::DATE).into_iter().for_each(|date| write_tag(tag::DATE, date, &mut out));
    let word = |(index, mv): (usize, Move)| {
        let Move::Tafl(mv) = mv else { return None };
        let number = if index % 2 == 0 { format!("{}. ", index / 2 + 1) } else { String::new() };
        Some(format!("{number}{}{}", spell(mv.from), spell(mv.to)))
    };
    // The site's own reader needs the empty line.
    Ok(format!("{out}\n{}\n", record.moves().enumerate().filter_map(word).collect::<Vec<_>>().join(" ")))
}
