//! Before the first move: which rules, which position, and who starts.

use std::sync::Arc;

use super::{Code, Finding, Game, Playable, Settings};
use crate::record::{Flaw, Record, RuleSet, Span, Tag, limit, side_named, tag};
use crate::tafl::{PositionError, RulesError};
use crate::text::excerpt;

/// More than there are built-in variants, so that trying them all never evicts one.
const KEPT: usize = 128;

/// A game that is set up again for each record under its rules.
pub(super) struct Table {
    pub rules: Arc<RuleSet>,
    pub game: Game,
    /// The values of the `Variant`, `Rules` and `Board` tags that last led here.
    named_by: Option<[Option<String>; 3]>,
}

#[derive(Default)]
pub(super) struct Tables(Vec<Table>);

fn is_same(one: &RuleSet, other: &RuleSet) -> bool {
    match (one, other) {
        (RuleSet::Tafl(one), RuleSet::Tafl(other)) => Arc::ptr_eq(one, other),
        (RuleSet::Hept(one), RuleSet::Hept(other)) => Arc::ptr_eq(one, other),
        _ => false,
    }
}

fn rules_fault(error: RulesError, span: Span) -> Box<Finding> {
    let finding = |code| Finding::new(code, span, error.to_string());
    Box::new(match error {
        RulesError::UnknownVariant { .. } => {
            finding(Code::UnknownVariant).with_help("`arbitre variants` lists the known rules")
        }
        RulesError::TooLarge(_) | RulesError::Start(PositionError::TooLarge(_)) => finding(Code::TooLarge),
        _ => finding(Code::BadRules),
    })
}

fn named_rules([variant, rules, board]: [Option<&Tag>; 3], settings: &Settings) -> Result<RuleSet, Box<Finding>> {
    if let Some(tag) = [variant, rules, board].into_iter().flatten().find(|tag| tag.value.len() > limit::RULES_BYTES) {
        let flaw = Flaw::too_large(tag.span, limit::RULES_BYTES, &format!("bytes in its {} tag", tag.name));
        return Err(Box::new(Finding::from(&flaw)));
    }
    let read = |text: &str, tag: &Tag| {
        RuleSet::named(text, &settings.hept_board).map_err(|error| rules_fault(error, tag.span))
    };
    let named = match (variant, rules) {
        // Changes alone, such as `ks:s`, are changes to the variant.
        (Some(variant), Some(rules)) if matches!(rules.value.parse::<RuleSet>(), Err(RulesError::Missing(_))) => {
            read(&variant.value, variant)?;
            read(&format!("{} {}", variant.value, rules.value), rules)?
        }
        (_, Some(tag)) | (Some(tag), None) => read(&tag.value, tag)?,
        (None, None) => RuleSet::Hept(settings.hept_board.clone()),
    };
    match (&named, board) {
        (RuleSet::Hept(loaded), Some(tag)) if !loaded.name().eq_ignore_ascii_case(tag.value.trim()) => {
            let (wanted, loaded) = (excerpt(&tag.value), loaded.name());
            let message = format!("the game is on the board `{wanted}`, but the board in use is `{loaded}`");
            Err(Box::new(
                Finding::new(Code::BadRules, tag.span, message)
                    .with_help("give that board's file with --hept-board FILE"),
            ))
        }
        _ => Ok(named),
    }
}

impl Tables {
    fn for_rules(&mut self, rules: &RuleSet) -> &mut Table {
        let index = self.0.iter().position(|table| is_same(&table.rules, rules)).unwrap_or_else(|| {
            self.0.truncate(KEPT - 1);
            self.0.push(Table { rules: Arc::new(rules.clone()), game: Game::new(rules), named_by: None });
            self.0.len() - 1
        });
        &mut self.0[index]
    }

    pub fn for_record(
        &mut self,
        record: &Record,
        rules: Option<&RuleSet>,
        settings: &Settings,
    ) -> Result<&mut Table, Box<Finding>> {
        if rules.is_some() || settings.force_rules || !record.names_rules() {
            return Ok(self.for_rules(rules.unwrap_or(&settings.rules)));
        }
        let tags = record.rules_tags();
        let values = tags.map(|tag| tag.map(|tag| &*tag.value));
        let is_named = |table: &Table| {
            table.named_by.as_ref().is_some_and(|named| named.each_ref().map(Option::as_deref) == values)
        };
        if let Some(index) = self.0.iter().position(is_named) {
            return Ok(&mut self.0[index]);
        }
        let table = self.for_rules(&named_rules(tags, settings)?);
        table.named_by = Some(values.map(|value| value.map(String::from)));
        Ok(table)
    }
}

pub(super) fn begin(game: &mut dyn Playable, record: &Record) -> Result<(), Box<Finding>> {
    let side = |tag: &Tag| {
        let message = || format!("`{}` is not a side: the First tag takes black or white", excerpt(&tag.value));
        side_named(&tag.value).ok_or_else(|| Box::new(Finding::new(Code::Syntax, tag.span, message())))
    };
    let first = record.filled_tag(tag::FIRST).map(side).transpose()?;
    let position = record.filled_tag(tag::POSITION);
    game.begin(position.map(|tag| &*tag.value), first, record.moves().next()).map_err(|(code, message)| {
        Box::new(Finding::new(code, position.map(|tag| tag.span).unwrap_or_default(), message))
    })
}
