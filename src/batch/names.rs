//! What a file's name says that it holds.

pub(super) const ALWAYS_GAMES: [&str; 2] = ["agn", "otg"];
const PERHAPS_GAMES: [&str; 8] = ["txt", "log", "pgn", "csv", "tsv", "json", "jsonl", "ndjson"];
/// In each, the second is short for `.tar` and the first.
pub(super) const GZIP: [&str; 2] = ["gz", "tgz"];
pub(super) const ZSTD: [&str; 2] = ["zst", "tzst"];

/// In either case.
pub(crate) fn has_extension(name: &str, extensions: &[&str]) -> bool {
    name.rsplit_once('.').is_some_and(|(_, own)| extensions.iter().any(|extension| extension.eq_ignore_ascii_case(own)))
}

/// The name in lower case, without `.gz` or `.zst`.
pub(super) fn unpacked_name(name: &str) -> String {
    let name = name.to_ascii_lowercase();
    match name.rsplit_once('.') {
        Some((stem, extension)) if [GZIP[0], ZSTD[0]].contains(&extension) => stem.into(),
        Some((stem, extension)) if [GZIP[1], ZSTD[1]].contains(&extension) => format!("{stem}.tar"),
        _ => name,
    }
}

pub(super) fn may_hold_games(unpacked_name: &str) -> bool {
    [&ALWAYS_GAMES[..], &PERHAPS_GAMES, &["tar"]].iter().any(|extensions| has_extension(unpacked_name, extensions))
}
