//! OpenTafl rule strings, and a variant's name with changes.

use std::sync::LazyLock;

use super::rule_values::{ExpectedValue, SwitchValue};
use super::switches::Switches;
use super::width::TableCache;
use super::{MAX_SIZE, Position, PositionError, Rules};
use crate::messages::{Message, in_words, message};
use crate::text::excerpt;

/// The name of a rule string that has no `name:`.
const UNNAMED: &str = "custom";

/// Why text does not give a rule set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum RulesError {
    UnknownVariant { name: String, nearest: Option<&'static str> },
    NotTafl(&'static str),
    NotAPair(String),
    UnknownKey(String),
    Repeated(String),
    BadValue { key: String, value: String, expected: ExpectedValue },
    Missing(&'static str),
    TooLarge(String),
    Start(#[from] PositionError),
}

impl RulesError {
    pub(crate) fn message(&self) -> Message {
        match self {
            RulesError::UnknownVariant { name, nearest: None } => message!(rules_unknown_variant, name),
            RulesError::UnknownVariant { name, nearest: Some(nearest) } => {
                message!(rules_mistyped_variant, name, nearest)
            }
            RulesError::NotTafl(game) => message!(rules_not_tafl, game),
            RulesError::NotAPair(item) => message!(rules_not_a_pair, item),
            RulesError::UnknownKey(key) => message!(rules_unknown_key, key),
            RulesError::Repeated(key) => message!(rules_repeated_key, key),
            RulesError::BadValue { key, value, expected } => {
                message!(rules_bad_value, key, value, cause = expected.message(key))
            }
            RulesError::Missing(key) => message!(rules_missing_key, key),
            RulesError::TooLarge(value) => message!(rules_too_large, value, most = MAX_SIZE),
            RulesError::Start(cause) => message!(rules_bad_start, cause),
        }
    }
}

in_words!(RulesError);

const ZONE_KEYS: [[&str; 5]; 4] = [
    ["cor", "corh", "corp", "cors", "corre"],
    ["cen", "cenh", "cenp", "cens", "cenre"],
    ["afor", "aforh", "aforp", "afors", "aforre"],
    ["dfor", "dforh", "dforp", "dfors", "dforre"],
];

/// Every key but `dim`, `name` and the start, with the switch that it sets.
fn keys(switches: &mut Switches) -> Vec<(&'static str, &mut dyn SwitchValue)> {
    let mut keys: Vec<(&'static str, &mut dyn SwitchValue)> = vec![
        ("esc", &mut switches.escape),
        ("surf", &mut switches.encirclement),
        ("atkf", &mut switches.black_first),
        ("tfr", &mut switches.repetition),
        ("ka", &mut switches.king_arms),
        ("ks", &mut switches.king_strength),
        ("kj", &mut switches.king_jump),
        ("nj", &mut switches.knight_jump),
        ("cj", &mut switches.commander_jump),
        ("mj", &mut switches.mercenary_jump),
        ("gj", &mut switches.guard_jump),
        ("spd", &mut switches.speeds),
        ("sw", &mut switches.shieldwall),
        ("swf", &mut switches.shieldwall_from_end_only),
        ("efe", &mut switches.exit_fort),
        ("linc", &mut switches.linnaean),
        ("ber", &mut switches.berserk),
    ];
    for (names, zone) in ZONE_KEYS.into_iter().zip(&mut switches.zones) {
        let values: [&mut dyn SwitchValue; 5] =
            [&mut zone.squares, &mut zone.hostile, &mut zone.pass, &mut zone.stop, &mut zone.reenter];
        keys.extend(names.into_iter().zip(values));
    }
    keys.extend::<[(&'static str, &mut dyn SwitchValue); _]>([
        ("cenhe", &mut switches.empty_throne_hostile),
        ("lots", &mut switches.lots),
        ("beside", &mut switches.strong_beside_throne),
        ("warn", &mut switches.warn_of_repetition),
        ("repeats", &mut switches.repeats),
        ("anymove", &mut switches.judge_after_any_move),
        ("stuck", &mut switches.no_move_loses),
        ("camps", &mut switches.separate_camps),
        ("safe", &mut switches.safe_for_black),
        ("shelter", &mut switches.sheltered),
        ("overown", &mut switches.jumps_over_own),
        ("freerun", &mut switches.free_runs),
        ("tough", &mut switches.tough),
        ("claim", &mut switches.repetition_claim),
    ]);
    keys
}

pub(super) fn written(switches: &Switches) -> Vec<(&'static str, String)> {
    keys(&mut switches.clone()).into_iter().map(|(key, value)| (key, value.write())).collect()
}

fn is_key(key: &str) -> bool {
    static OF_SWITCHES: LazyLock<Vec<&str>> =
        LazyLock::new(|| keys(&mut Switches::new(MAX_SIZE)).into_iter().map(|(key, _)| key).collect());
    ["dim", "name", "start", "starti"].contains(&key) || OF_SWITCHES.contains(&key)
}

/// Whether a word is a `key:value` of a rule string, be its value right or not.
pub(crate) fn is_rule_item(word: &str) -> bool {
    word.split_once(':').is_some_and(|(key, _)| is_key(key))
}

/// The `key:value` items of a rule string, each key once.
struct Items<'a>(Vec<(String, &'a str)>);

impl<'a> Items<'a> {
    fn read(text: &'a str) -> Result<Items<'a>, RulesError> {
        let mut items = Items(Vec::new());
        for item in text.split_whitespace() {
            let (key, value) = item.split_once(':').ok_or_else(|| RulesError::NotAPair(excerpt(item)))?;
            let key = key.to_ascii_lowercase();
            if !is_key(&key) {
                return Err(RulesError::UnknownKey(excerpt(&key)));
            }
            match items.get(&key) {
                None => items.0.push((key, value)),
                Some(earlier) if earlier == value => {}
                Some(_) => return Err(RulesError::Repeated(key)),
            }
        }
        Ok(items)
    }

    fn get(&self, key: &str) -> Option<&'a str> {
        self.0.iter().find(|item| item.0 == key).map(|item| item.1)
    }

    fn size(&self) -> Result<Option<u8>, RulesError> {
        let Some(value) = self.get("dim") else { return Ok(None) };
        match value.parse::<u64>() {
            Ok(size) if size > MAX_SIZE.into() => Err(RulesError::TooLarge(excerpt(value))),
            Ok(size @ 5..) if size % 2 == 1 => Ok(Some(size as u8)),
            _ => Err(bad_value("dim", value, ExpectedValue::Size)),
        }
    }

    fn start(&self) -> Result<Option<Position>, RulesError> {
        Ok(match (self.get("starti"), self.get("start")) {
            (Some(top_first), _) => Some(top_first.parse::<Position>()?.upside_down()),
            (None, start) => start.map(str::parse).transpose()?,
        })
    }

    fn apply(&self, switches: &mut Switches, size: u8) -> Result<(), RulesError> {
        // Our own switches refine these two keys, and must not outvote a change to them.
        switches.strong_beside_throne |= self.get("ks").is_some();
        switches.lots &= self.get("atkf").is_none();
        for (key, switch) in keys(switches) {
            if let Some(value) = self.get(key) {
                switch.read(value, size).map_err(|expected| bad_value(key, value, expected))?;
            }
        }
        Ok(())
    }
}

fn bad_value(key: &str, value: &str, expected: ExpectedValue) -> RulesError {
    RulesError::BadValue { key: key.into(), value: excerpt(value), expected }
}

/// A base's switches on a board of another size: its corners and throne move with the edges.
fn resized(base: &Rules, size: u8) -> Result<Switches, RulesError> {
    let mut switches = base.switches.clone();
    let (old, new) = (Switches::new(base.size()), Switches::new(size));
    for ((zone, old), new) in switches.zones.iter_mut().zip(old.zones).zip(new.zones) {
        if zone.squares == old.squares {
            zone.squares = new.squares;
        } else if !zone.squares.is_empty() && size != base.size() {
            let expected = ExpectedValue::OwnSize { size: base.size(), variant: base.name.clone() };
            return Err(bad_value("dim", &size.to_string(), expected));
        }
    }
    Ok(switches)
}

impl Rules {
    /// Reads `key:value` items, as changes to `base` if there is one.
    pub(super) fn from_items(base: Option<&Rules>, text: &str) -> Result<Rules, RulesError> {
        let items = Items::read(text)?;
        let size = items.size()?.or(base.map(Rules::size)).ok_or(RulesError::Missing("dim"))?;
        let start = items.start()?.or_else(|| base.map(|base| base.start.clone()));
        let start = start.ok_or(RulesError::Missing("start"))?;
        if start.size() != size {
            return Err(PositionError::Size { found: start.size(), wanted: size }.into());
        }
        start.check_king()?;
        let mut switches = base.map_or_else(|| Ok(Switches::new(size)), |base| resized(base, size))?;
        items.apply(&mut switches, size)?;
        let name = match (items.get("name").filter(|name| !name.is_empty()), base) {
            (Some(label), _) => label.replace('_', " "),
            (None, Some(base)) => {
                [&*base.name].into_iter().chain(text.split_whitespace()).collect::<Vec<_>>().join(" ")
            }
            (None, None) => UNNAMED.into(),
        };
        Ok(Rules { name, start, switches, tables: TableCache::default() })
    }

    /// These rules with the changes that `key:value` items give.
    pub(crate) fn with_changes(&self, items: &str) -> Result<Rules, RulesError> {
        Rules::from_items(Some(self), items)
    }

    /// The whole rule string, in the form that OpenTafl loads. It ignores our own keys.
    pub fn rule_string(&self) -> String {
        let (ours, defaults) = (written(&self.switches), written(&Switches::new(self.size())));
        let changed = |item: &(&str, String)| !defaults.contains(item);
        // OpenTafl reads the four re-entry lists together or not at all.
        let is_reentry = |key: &str| ZONE_KEYS.iter().any(|names| names[4] == key);
        let any_reentry = ours.iter().any(|item| is_reentry(item.0) && changed(item));
        let label: String =
            self.label().chars().map(|c| if c.is_whitespace() || "]:".contains(c) { '_' } else { c }).collect();
        let mut text = format!("dim:{} name:{label} ", self.size());
        for item in &ours {
            if changed(item) || item.0 == "atkf" || any_reentry && is_reentry(item.0) {
                text += &format!("{}:{} ", item.0, item.1);
            }
        }
        text + &format!("start:{}", self.start)
    }

    /// The name without the changes that follow it.
    pub(super) fn label(&self) -> &str {
        let changes = self.name.find(':').and_then(|colon| self.name[..colon].rfind(' '));
        &self.name[..changes.unwrap_or(self.name.len())]
    }
}
