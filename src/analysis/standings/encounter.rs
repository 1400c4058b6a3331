//! What a table needs to know of one game.

use super::Entrant;
use super::points::Mark;
use crate::Code;
use crate::analysis::copies::Sayings;
use crate::record::{Forfeit, Record, tag};
use crate::referee::{Settled, Verdict};
use crate::text::excerpt;

/// What the two games of a match share. An empty text is a tag that the game lacks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Occasion {
    pub variant: Box<str>,
    pub event: Box<str>,
    /// Without the game's number: `3` for `3.2`, and for `Round 03`.
    pub round: Box<str>,
}

impl Occasion {
    pub fn round_number(&self) -> Option<u32> {
        self.round.parse().ok()
    }
}

/// What one record says of its game.
#[derive(Clone, Copy, Debug)]
pub(super) struct Account {
    /// Black's and White's.
    pub marks: Option<[Mark; 2]>,
    /// Nothing says which side its `1-0` or `0-1` means.
    pub is_guessed: bool,
    pub is_forfeit: bool,
    pub has_moves: bool,
    pub knows_sides: bool,
    pub names_rules: bool,
    /// Its moves, if the record can be trusted for that.
    pub length: Option<usize>,
    pub error: Option<Code>,
    /// The 2 of round `3.2`.
    pub part: Option<u16>,
    /// The last two digits of the date's three numbers, sorted, since people write them in any order.
    pub day: Option<[u8; 3]>,
}

/// Who played a game, and how it went. It is small, and can be made on any thread.
#[derive(Clone, Debug)]
pub struct Encounter {
    pub(super) players: [Entrant; 2],
    pub(super) occasion: Occasion,
    pub(super) account: Account,
    pub(super) sayings: Sayings,
}

fn numbers(text: &str) -> impl Iterator<Item = u32> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok())
}

/// The round, and the game's number in it.
fn round_of(text: &str) -> (Box<str>, Option<u16>) {
    let (round, part) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let part = part.parse().ok().filter(|&part| part > 0);
    match numbers(round).collect::<Vec<_>>()[..] {
        [number] => (number.to_string().into(), part),
        _ => (round.trim_matches('-').to_lowercase().into(), part),
    }
}

fn day_of(date: &str) -> Option<[u8; 3]> {
    let mut day: [u8; 3] = numbers(date).map(|number| (number % 100) as u8).collect::<Vec<_>>().try_into().ok()?;
    day.sort_unstable();
    Some(day)
}

/// All that `convert --unique` compares, but for the players and the result, which the tournament compares itself.
fn sayings_of(record: &Record, verdict: &Verdict) -> Sayings {
    let record = verdict.worked_out.as_deref().unwrap_or(record);
    let mut head = Record { preface: record.preface.clone(), tags: record.tags.clone(), ..Record::default() };
    head.spell_tags_out();
    head.tags.retain(|tag| !tag.is_any(&[tag::BLACK, tag::WHITE, tag::RESULT]));
    let mut sayings = Sayings::of_play(record, verdict).apart_by(record.tag(tag::POSITION));
    sayings.add_head(&head);
    sayings.add_body(record, verdict);
    sayings
}

impl Encounter {
    /// The players are those of the record's `Black` and `White` tags, and the result is the verdict's.
    pub fn new(record: &Record, verdict: &Verdict) -> Encounter {
        let value = |name| record.filled_tag(name).map(|tag| excerpt(tag.value.trim())).unwrap_or_default();
        let variant = match verdict.rules() {
            Some(rules) => rules.name().into(),
            None => value(tag::VARIANT).into(),
        };
        let (round, part) = round_of(&value(tag::ROUND));
        let event = record.filled_tag(tag::EVENT).map(|tag| super::names::key(&tag.value)).unwrap_or_default();
        let error = verdict.findings.iter().find(|finding| finding.is_error()).map(|finding| finding.code);
        let (forfeit, is_guessed) = (record.forfeit(), verdict.settled == Settled::Ambiguous);
        let both_lost = (forfeit == Some(Forfeit::Double)).then_some([Mark::Lost; 2]);
        let account = Account {
            marks: verdict.result.filter(|_| !is_guessed).map(Mark::both_of).or(both_lost),
            is_guessed,
            is_forfeit: forfeit.is_some(),
            has_moves: record.moves().len() > 0 || !record.damage.slips.is_empty(),
            knows_sides: record.knows_sides(),
            names_rules: record.names_rules(),
            length: (error.is_none() && verdict.plies > 0).then_some(verdict.plies),
            error,
            part,
            day: day_of(&value(tag::DATE)),
        };
        let occasion = Occasion { variant, event: event.into(), round };
        let players = Entrant::both_of(record);
        // A game with an unknown player is in no table, and so is compared with no other.
        let sayings =
            if players.contains(&Entrant::Unknown) { Sayings::default() } else { sayings_of(record, verdict) };
        Encounter { players, occasion, account, sayings }
    }

    /// With Black's and White's names, which are those of players whatever they are.
    #[cfg(feature = "cli")]
    pub(crate) fn between(self, names: [&str; 2]) -> Encounter {
        Encounter { players: names.map(|name| Entrant::Player(name.into())), ..self }
    }
}
