//! Decides which rules a record gets, and how its game starts. Nothing else does.
//!
//! The rules are the first of these that there is:
//!
//! 1. the caller's, where they are forced;
//! 2. those that the record's `Rules`, `Variant` and `Board` tags name, be they its own or implied by its
//!    format or by an earlier game of its file;
//! 3. the caller's default.

use std::sync::Arc;

use super::tags::{Tag, name as tag};
use super::{Record, Span, limit, side_named};
use crate::game::{Family, HEPT, Move, RuleSet, Snapshot, StartError, names_hept, split_turn};
use crate::tafl::{self, RulesError};
use crate::{Side, hept};

/// Why a record's game cannot begin.
#[derive(Clone, Debug)]
pub(crate) enum SetupFault {
    Rules(RulesError),
    /// The tag of this name is past the limit.
    LongTag(String),
    OtherBoard {
        named: String,
        loaded: String,
    },
    /// The value of the `First` tag.
    NotASide(String),
    Position(StartError),
    /// The `Position` tag has this side to move, and the `First` tag the other.
    TwoFirsts(Side),
}

type Chosen<T> = Result<T, (SetupFault, Span)>;

/// How a game begins.
pub(crate) struct GameStart {
    /// `None` is the usual one.
    pub position: Option<Snapshot>,
    pub first: Side,
}

/// The rules that the `Variant`, `Rules` and `Board` tags name.
fn named_by(tags: [Option<&Tag>; 3], hept_board: &Arc<hept::Board>) -> Chosen<RuleSet> {
    if let Some(tag) = tags.into_iter().flatten().find(|tag| tag.value.len() > limit::RULES_BYTES) {
        return Err((SetupFault::LongTag(tag.name.to_string()), tag.span));
    }
    let read =
        |text: &str, tag: &Tag| RuleSet::named(text, hept_board).map_err(|error| (SetupFault::Rules(error), tag.span));
    let [variant, rules, board] = tags;
    let named = match (variant, rules) {
        // Changes alone, such as `ks:s`, are changes to the variant.
        (Some(variant), Some(rules)) if matches!(rules.value.parse::<RuleSet>(), Err(RulesError::Missing(_))) => {
            read(&variant.value, variant)?;
            read(&format!("{} {}", variant.value, rules.value), rules)?
        }
        (_, Some(tag)) | (Some(tag), None) => read(&tag.value, tag)?,
        (None, None) => RuleSet::Hept(hept_board.clone()),
    };
    if let (RuleSet::Hept(loaded), Some(tag)) = (&named, board)
        && !loaded.name().eq_ignore_ascii_case(tag.value.trim())
    {
        return Err((SetupFault::OtherBoard { named: tag.value.clone(), loaded: loaded.name().into() }, tag.span));
    }
    Ok(named)
}

/// What the caller says about the rules.
#[derive(Clone, Copy)]
pub(crate) struct RulesPolicy<'a> {
    pub default: &'a RuleSet,
    pub is_forced: bool,
    pub hept_board: &'a Arc<hept::Board>,
}

impl Record {
    /// The `Variant`, `Rules` and `Board` tags, if they decide the rules and not the caller.
    #[inline]
    pub(crate) fn deciding_tags(&self, is_forced: bool) -> Option<[Option<&Tag>; 3]> {
        if is_forced || self.tags.is_empty() {
            return None;
        }
        Some(self.rules_tags()).filter(|tags| tags.iter().any(Option::is_some))
    }

    pub(crate) fn rules(&self, policy: RulesPolicy) -> Chosen<RuleSet> {
        match self.deciding_tags(policy.is_forced) {
            Some(tags) => named_by(tags, policy.hept_board),
            None => Ok(policy.default.clone()),
        }
    }

    /// The game of the [`rules`](Self::rules), which a reader needs before it can read a move.
    pub(crate) fn family(&self, default: Family, is_forced: bool) -> Family {
        let Some([variant, rules, _]) = self.deciding_tags(is_forced) else { return default };
        match rules.or(variant) {
            Some(tag) if !names_hept(&tag.value) => Family::Tafl,
            _ => Family::Hept,
        }
    }

    /// The first to move is the side that the tags name, else that of the rules, else the owner of the first piece moved.
    pub(crate) fn start(&self, rules: &RuleSet) -> Chosen<GameStart> {
        let mut first = None;
        if let Some(tag) = self.filled_tag(tag::FIRST) {
            first = Some(side_named(&tag.value).ok_or_else(|| (SetupFault::NotASide(tag.value.clone()), tag.span))?);
        }
        let mut position = None;
        if let Some(tag) = self.filled_tag(tag::POSITION) {
            let (board, turn) =
                Snapshot::parse(&tag.value, rules).map_err(|error| (SetupFault::Position(error), tag.span))?;
            if let Some(turn) = turn.filter(|&turn| first == Some(!turn)) {
                return Err((SetupFault::TwoFirsts(turn), tag.span));
            }
            (position, first) = (Some(board), first.or(turn));
        }
        // A turn of Hept does not show whose it is, so only the record can.
        let named = if rules.family() == Family::Hept { self.first_named_mover() } else { None };
        let first = first.or(named).or(rules.first()).or_else(|| self.opener(position.as_ref(), rules));
        Ok(GameStart { position, first: first.unwrap_or(Side::Black) })
    }

    /// Whether a tag or a move shows how any lots fell.
    pub(crate) fn says_who_starts(&self) -> bool {
        !self.line.plies.is_empty() || self.tags_say_who_starts()
    }

    pub(crate) fn tags_say_who_starts(&self) -> bool {
        let has_turn = |position: &Tag| split_turn(&position.value).1.is_some();
        self.filled_tag(tag::FIRST).is_some() || self.filled_tag(tag::POSITION).is_some_and(has_turn)
    }

    /// Who starts, if the record names the side of a move in the first row. A later one more likely shows a lost turn.
    pub(crate) fn first_named_mover(&self) -> Option<Side> {
        let (index, side) =
            self.line.plies.iter().take(2).enumerate().find_map(|(index, ply)| Some((index, ply.notes().mover?)))?;
        Some(side.shifted_by(index))
    }

    fn opener(&self, position: Option<&Snapshot>, rules: &RuleSet) -> Option<Side> {
        let (Move::Tafl(mv), RuleSet::Tafl(rules)) = (self.moves().next()?, rules) else { return None };
        let board = if let Some(Snapshot::Tafl(_, position)) = position { position } else { rules.start() };
        Some(board.get(mv.from)?.side)
    }

    /// Names `rules` in the record's first tags, in place of any that named others.
    pub(crate) fn name_rules(&mut self, rules: &RuleSet, lot: Option<Side>) {
        let mut names = tags_of(rules);
        names.extend(lot.map(|side| (tag::FIRST, side.word().into())));
        // Beside a whole rule string a `Variant` tag is only a label, as `Board` is in tafl.
        self.tags.retain(|old| !old.is(tag::RULES) && !names.iter().any(|name| old.is(name.0)));
        self.tags.splice(0..0, names.into_iter().map(|(name, value)| Tag::new(name, value, Span::default())));
    }
}

/// The tags that name these rules in a record.
pub(crate) fn tags_of(rules: &RuleSet) -> Vec<(&'static str, String)> {
    match rules {
        RuleSet::Hept(board) if board.is_star() => vec![(tag::VARIANT, HEPT.into())],
        RuleSet::Hept(board) => vec![(tag::VARIANT, HEPT.into()), (tag::BOARD, board.name().into())],
        RuleSet::Tafl(rules) => {
            let name = rules.name();
            let is_built_in = tafl::Variant::named(name).is_some_and(|variant| Arc::ptr_eq(variant.rules(), rules));
            if is_built_in || name.parse::<tafl::Rules>().is_ok_and(|named| named == **rules) {
                vec![(if name.contains(':') { tag::RULES } else { tag::VARIANT }, name.into())]
            } else {
                vec![(tag::RULES, rules.rule_string())]
            }
        }
    }
}
