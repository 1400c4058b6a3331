//! The built-in variants. Each is a row of `variants.tsv`.

use std::sync::{Arc, LazyLock, OnceLock};

use super::{Rules, RulesError};
use crate::text::{excerpt, nearest};

/// A built-in rule set.
#[derive(Debug)]
pub struct Variant {
    name: &'static str,
    archive_type: Option<(u32, &'static str)>,
    inferred: bool,
    summary: &'static str,
    definition: &'static str,
    rules: OnceLock<Arc<Rules>>,
}

static VARIANTS: LazyLock<Vec<Variant>> = LazyLock::new(|| {
    let rows = include_str!("variants.tsv").lines().filter(|row| !row.starts_with('#'));
    rows.map(|row| Variant::from_row(row).expect("a well-formed row in variants.tsv")).collect()
});

impl Variant {
    fn from_row(row: &'static str) -> Option<Variant> {
        let [name, source, types, summary, definition] = row.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let archive_type = match types.split_once('=') {
            Some((key, title)) => Some((key.parse().ok()?, title)),
            None => None,
        };
        let summary = if summary == "-" { archive_type?.1 } else { summary };
        let inferred = source == "inferred";
        Some(Variant { name, archive_type, inferred, summary, definition, rules: OnceLock::new() })
    }

    /// Every built-in variant, `hneftafl` first.
    pub fn all() -> &'static [Variant] {
        &VARIANTS
    }

    /// Finds a variant by name, in either case, with spaces or hyphens.
    pub fn find(name: &str) -> Result<&'static Variant, RulesError> {
        let wanted = name.trim().to_ascii_lowercase().replace([' ', '_'], "-");
        Variant::named(&wanted).ok_or_else(|| {
            let names = Variant::all().iter().map(Variant::name).chain(["hept"]);
            RulesError::UnknownVariant { name: excerpt(name.trim()), nearest: nearest(&wanted, names) }
        })
    }

    /// Quicker than [`find`](Self::find), for a name that is spelt exactly.
    pub(crate) fn named(name: &str) -> Option<&'static Variant> {
        Variant::all().iter().find(|variant| variant.name == name)
    }

    pub(crate) fn of_archive_key(key: u32) -> Option<&'static Variant> {
        Variant::all().iter().find(|variant| variant.archive_type.is_some_and(|entry| entry.0 == key))
    }

    /// The key and name of the game type at aagenielsen.dk that is played by these rules.
    pub(crate) fn archive_type(&self) -> Option<(u32, &'static str)> {
        self.archive_type
    }

    /// Such as `copenhagen`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// One line that tells it from the others.
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// Whether the rules were worked out from recorded games, and not taken from a rule text.
    pub fn is_inferred(&self) -> bool {
        self.inferred
    }

    /// Its rules.
    pub fn rules(&self) -> &Arc<Rules> {
        self.rules.get_or_init(|| {
            let rules: Rules = self.definition.parse().expect("a valid rule string in variants.tsv");
            Arc::new(Rules { name: self.name.into(), ..rules })
        })
    }
}
