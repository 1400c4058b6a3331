//! The frames of play: a move's number, a move in words, and what the words after a move add to it.
//!
//! ```text
//! number = [turn] NUMBER [turn] [sign]
//! action = MOVE | SQUARE small* (to | goes) small* SQUARE | SQUARE from SQUARE
//! turn   = swaps hole small* hole | hole small* (to | goes | swaps) small* hole | goes hole hole | hole and hole swaps
//!        | hole from hole | takes hole and places hole | hole | pass
//! ```

use nom::branch::alt;
use nom::combinator::{not, opt, verify};
use nom::sequence::{delimited, preceded, terminated};
use nom::{IResult, Parser};

use crate::formats::moves::{self, Spelling};
use crate::formats::sheet::fact::{Fact, Sequel, Stray};
use crate::formats::sheet::plain;
use crate::game::Move;
use crate::hept::{self, Action};
use crate::record::{Ply, Target, limit};
use crate::tafl;
use crate::words::meaning::*;
use crate::words::{self, Term, all_meanings, has, is_some, until};

type Terms<'t, 'a> = &'t [Term<'a>];
type Taken<'t, 'a, T> = IResult<Terms<'t, 'a>, T, ()>;

/// What may stand between the two squares of a move.
const SMALL: Meanings = FILLER | ARTICLE | PIECE | SIDE | HAS;
pub(super) const VERB: Meanings = GOES | PLACES | SWAPS;

fn one<'t, 'a: 't>(meanings: Meanings) -> impl Fn(Terms<'t, 'a>) -> Taken<'t, 'a, &'t Term<'a>> {
    move |terms| {
        terms
            .split_first()
            .filter(|(term, _)| term.is(meanings))
            .map(|(term, rest)| (rest, term))
            .ok_or(nom::Err::Error(()))
    }
}

/// Any number of such terms, and all their meanings.
fn run<'t, 'a: 't>(meanings: Meanings) -> impl Fn(Terms<'t, 'a>) -> Taken<'t, 'a, Meanings> {
    move |terms| {
        let (taken, rest) = terms.split_at(terms.iter().take_while(|term| term.is(meanings)).count());
        Ok((rest, all_meanings(taken)))
    }
}

/// The move number that `terms` start with, and the terms after it. `before` is what stands before it on its line.
pub(super) fn number<'t, 'a>(
    before: &[Term],
    terms: Terms<'t, 'a>,
    has_moves: bool,
) -> Option<(Terms<'t, 'a>, Fact<'a>)> {
    let is_turn = |term: &&Term| !term.is(NUMBER);
    let label = || opt(verify(one(TURN | COUNT), is_turn));
    let (after, (word, digits)) = (label(), one(NUMBER)).parse(terms).ok()?;
    let (after, unit) = if digits.is(ORDINAL) { label().parse(after).ok()? } else { (after, None) };
    let value = digits.text.trim_end_matches(char::is_alphabetic).parse().unwrap_or(u32::MAX);
    let (signs, rest) = after.split_at(after.iter().take_while(|term| term.is(PUNCTUATION) && !term.is(OPEN)).count());

    let previous = before.last();
    let starts_line = before
        .iter()
        .all(|term| term.is(PUNCTUATION | STAMP | COMMENT | NO_RESULT) || term.is(GAME) && term.is(COMMON));
    let is_named = word.or(unit).is_some() || digits.is(TURN);
    let has_stop =
        signs.first().is_some_and(|sign| sign.is(STOP | CLOSE) && sign.span.start <= digits.span.end + "°".len());
    let move_follows = rest.iter().take(20).any(|term| term.is(MOVE | SLIP | SQUARE));
    let stop_follows = rest.iter().take(4).any(|term| term.is(RESIGNS | RESIGNATION | TIMES_OUT)) && has_moves;
    let after_comments = rest.iter().find(|term| !term.is(COMMENT));
    let ends_line = after_comments.is_none();
    let next_is = |meanings| rest.first().is_some_and(|next| next.is(meanings));
    // `2) Ann (Black) v Bo (White)` is the second of a list of games.
    let pairs_players = !move_follows && !stop_follows && (has(rest, VERSUS) || all_meanings(rest) & SIDE == SIDE);
    let is_number = match previous {
        _ if pairs_players && !has(rest, OUTCOME) => false,
        _ if digits.text.contains(['½', '.'])
            || digits.is(ORDINAL) && unit.is_none()
            || next_is(NUMBER) && !has_stop =>
        {
            false
        }
        Some(previous) if !starts_line && previous.is(GAME | LABEL | COMMON | COUNT | BY | HOW) && word.is_none() => {
            false
        }
        _ if word.is_some_and(|word| word.is(GAME)) => move_follows,
        _ if starts_line && (is_named || has_stop) => {
            move_follows || stop_follows || ends_line || has_moves && has_stop
        }
        _ if starts_line && !signs.is_empty() => move_follows && !next_is(COMMON) || stop_follows,
        _ if starts_line => move_follows && !next_is(COMMON | KNOB | TAKES) || stop_follows,
        _ if is_named || has_stop => {
            move_follows || stop_follows || ends_line && all_meanings(before) & MOVE != 0 && !is_named
        }
        _ => {
            is_some(after_comments, MOVE | SLIP)
                && previous.is_some_and(|term| term.is(MOVE | MARK | COMMENT | PUNCTUATION))
        }
    };
    // `3...`, `3. ..`, and an empty cell or a stroke in the place of the first move.
    let dots = signs.iter().filter(|sign| sign.is(STOP)).map(|sign| sign.text.len()).sum::<usize>();
    let cells = signs.iter().filter(|sign| sign.is(PAUSE | CELL) && sign.text != "\t" && !sign.text.is_empty()).count();
    let has_stroke = signs.iter().skip(1).any(|sign| sign.is(DASH)) && is_some(signs.last(), CELL | PAUSE);
    is_number.then_some((rest, Fact::Number { value, continued: dots > 1 || cells > 1 || has_stroke }))
}

/// The words between the two squares of a move, whatever their verb: `D6 all the way to D10`, `de i4 et s'arrête en g4`.
/// `lead` is the words before the first square.
fn way<'t, 'a: 't>(lead: &[Term]) -> impl Fn(Terms<'t, 'a>) -> Taken<'t, 'a, Meanings> {
    const LONGEST: usize = 8;
    let has_from = is_some(lead.last(), FROM)
        || matches!(lead, [.., from, dots] if from.is(FROM) && dots.is(STOP | COLON | PIECE));
    move |terms| {
        let is_barrier = |term: &Term| match term.text {
            _ if term.is(MOVE | SQUARE | SLIP | NUMBER | COMMENT | OR | QUESTION | CELL | OUTCOME) => true,
            _ if term.is(TAKES) && !term.is(HAS) => true,
            dots if term.is(STOP) => dots.len() == 1,
            _ => term.is(CLAUSE_END | SIDE) && !term.is(DASH) && !has_from,
        };
        let (words, rest) = terms.split_at(terms.iter().take(LONGEST).take_while(|term| !is_barrier(term)).count());
        let leads_there = words
            .iter()
            .rev()
            .find(|term| !term.is(STOP | COLON | ARTICLE | PIECE) || term.is(TO))
            .is_some_and(|last| last.is(TO | GOES | DASH));
        if leads_there {
            Ok((rest, all_meanings(words) | if has_from { FROM } else { 0 }))
        } else {
            Err(nom::Err::Error(()))
        }
    }
}

/// Where a move comes from, if that is said last: `from e5`, `(depuis e5)`. `place` is the meaning of a square or a hole.
fn origin<'t, 'a: 't>(place: Meanings) -> impl Fn(Terms<'t, 'a>) -> Taken<'t, 'a, &'t Term<'a>> {
    move |terms| {
        let from = || preceded((one(FROM), run(ARTICLE | PIECE)), one(place));
        // In `b3 from c4 to a5`, it starts the next move.
        let leads_on = (way(&[]), one(place));
        terminated(alt((delimited(one(OPEN), from(), one(CLOSE)), from())), not(leads_on)).parse(terms)
    }
}

/// The words from a peg that is taken out to the hole that it is put in: `and puts it in`, `pour le mettre en`.
fn setting_down<'t, 'a>(terms: Terms<'t, 'a>) -> Taken<'t, 'a, Meanings> {
    let words = (run(AND | PAUSE | BY | ARTICLE | TO), one(PLACES | GOES), run(FILLER | TO | HOW | ARTICLE | PIECE));
    words.map(|_| FROM | TO).parse(terms)
}

fn tafl_action<'t, 'a>(lead: &[Term], terms: Terms<'t, 'a>, spelling: Spelling) -> Option<(Terms<'t, 'a>, Ply)> {
    let square = || one(SQUARE).map_opt(|term: &Term| moves::whole_square(term.text));
    let comma = verify(one(PAUSE | COLON), |sign: &Term| {
        let touches_both =
            sign.span.start == terms[0].span.end && terms.get(2).is_some_and(|next| next.span.start == sign.span.end);
        touches_both || is_some(lead.last(), OPEN) && is_some(terms.get(3), CLOSE) && !has(lead, TAKES)
    });
    let forwards = (square(), alt((way(lead), comma.map(|_| 0))), square()).map(|(from, _, to)| (from, to));
    let backwards = (square(), origin(SQUARE).map_opt(|term: &Term| moves::whole_square(term.text)));
    let in_words = alt((forwards, backwards.map(|(to, from)| (from, to))))
        .map(|(from, to)| Ply::new(Move::Tafl(tafl::Move { from, to })));
    let plain = |term: &Term| plain::lone_move(term.text).filter(|_| spelling == Spelling::Tafl);
    alt((one(MOVE).map_opt(|term: &Term| plain(term).or_else(|| moves::whole(term.text, spelling))), in_words))
        .parse(terms)
        .ok()
}

/// Whether the terms after a hole say that it is swapped with the next: `contre c4 (échange)`, `and c4 swapped`.
fn is_swapped_after(terms: &[Term]) -> bool {
    let [link, hole, rest @ ..] = terms else { return false };
    let says_so = match rest {
        [open, verb, ..] if open.is(OPEN) => verb.is(SWAPS),
        // With a hole after it, the verb is that of the next turn.
        _ => has(until(rest, !(SWAPS | FILLER)), SWAPS) && !has(until(rest, PUNCTUATION), MOVE),
    };
    link.is(AGAINST | TAKES | AND) && hole.is(MOVE) && says_so
}

/// `verbs` are the meanings of the last verb in `lead`.
fn hept_action<'t, 'a>(lead: &[Term], terms: Terms<'t, 'a>, verbs: Meanings) -> Option<(Terms<'t, 'a>, Ply)> {
    let turn = || one(MOVE).map_opt(|term: &Term| moves::whole(term.text, Spelling::Hept));
    let action_of = |ply: &Ply| if let Move::Hept(turn) = ply.mv { Some(turn) } else { None };
    let (mut rest, mut ply) = turn().parse(terms).ok()?;
    let mut whole = action_of(&ply)?;
    let verbs = if is_swapped_after(rest) { SWAPS } else { verbs };
    let is_lifted = is_some(lead.iter().rfind(|term| term.is(VERB | TAKES)), TAKES);
    let links = if verbs & SWAPS != 0 {
        SMALL | TO | AND | AGAINST | BY | DASH | PAUSE | TAKES
    } else {
        SMALL | TO | GOES | SWAPS | AGAINST
    };
    let whole_way = alt((verify(setting_down, |_| is_lifted), verify(way(lead), |&all| all & FROM != 0)));
    if let (Action::Place(to), false) = (whole.action, whole.knob)
        && let Ok((after, origin)) = origin(MOVE).parse(rest)
        && let Some(second) = moves::whole(origin.text, Spelling::Hept)
        && let Some(hept::Move { action: Action::Place(from), knob }) = action_of(&second)
    {
        (rest, ply, whole) = (after, second, hept::Move { action: Action::Move(from, to), knob });
    } else if let (Action::Place(from), false) = (whole.action, whole.knob)
        && let Ok((after, (link, second))) = alt(((whole_way, turn()), (run(links), turn()))).parse(rest)
        && let Some(hept::Move { action: Action::Place(to), knob }) = action_of(&second)
    {
        // In `b3 Bo plays c4` and `b3 swap c4/a5` the verb is that of the next turn.
        let between = &rest[..rest.len() - after.len()];
        let pairs_next = matches!(after, [sign, hole, ..] if sign.is(SWAPS | AND | WITH) && hole.is(MOVE));
        let is_next_turn =
            has(until(between, VERB | TO), SIDE) || link & SWAPS != 0 && between[0].text != "/" && pairs_next;
        let moves_peg = verbs & GOES != 0 && verbs & HAS == 0 && link == 0;
        let action = if (verbs | link) & SWAPS != 0 { Action::Swap(from, to) } else { Action::Move(from, to) };
        if verbs & SWAPS != 0
            || !is_next_turn && (verbs & PLACES == 0 || link & FROM != 0) && (link & (TO | SWAPS) != 0 || moves_peg)
        {
            (rest, ply, whole) = (after, second, hept::Move { action, knob });
        }
    } else if let (Action::Move(one, other), true) = (whole.action, verbs & SWAPS != 0) {
        whole.action = Action::Swap(one, other);
    }
    Some((rest, Ply { mv: Move::Hept(whole), ..ply }))
}

/// The move that `terms` start with, and the terms after it. `before` are those since the move before it.
pub(super) fn action<'t, 'a>(
    before: &[Term],
    terms: Terms<'t, 'a>,
    spelling: Spelling,
    has_moves: bool,
) -> Option<(Terms<'t, 'a>, Ply)> {
    if !terms[0].is(MOVE | SQUARE) {
        return None;
    }
    let lead = before.rsplit(|term| term.is(CLAUSE_END) && !term.is(DASH)).next().unwrap_or_default();
    let nearest_verb = lead.iter().rev().find(|term| term.is(VERB | TAKES));
    let sentence = before.rsplit(|term| term.is(SENTENCE_END)).next().unwrap_or_default();
    let (rest, mut ply) = match spelling {
        Spelling::Hept => {
            // No game starts by moving a peg, so `Moves a7 a3` then lists two turns.
            let is_verb = |term: &&Term| term.is(VERB) && (has_moves || !term.is(MOVES));
            hept_action(before, terms, sentence.iter().rfind(is_verb).map_or(0, |verb| verb.meanings))?
        }
        _ if terms[0].is(SQUARE)
            && nearest_verb.is_some_and(|verb| verb.is(TAKES))
            && !lead[lead.len() - 1].is(FROM) =>
        {
            return None;
        }
        _ => tafl_action(before, terms, spelling)?,
    };
    ply.span = (terms[0].span.start..terms[terms.len() - rest.len() - 1].span.end).into();
    Some((rest, ply))
}

/// How many, or how often.
fn count_of(term: &Term) -> Option<u8> {
    match term.meanings & (TWO | THREE) {
        TWO => Some(2),
        THREE => Some(3),
        _ => term.text.parse().ok(),
    }
}

/// A clause up to any words after its `verb` that tell what that leads to, as in `takes e3 threatening e4`.
fn without_aim<'t, 'a>(clause: Terms<'t, 'a>, verb: Meanings) -> Terms<'t, 'a> {
    let lead = until(clause, verb).len();
    &clause[..lead + until(&clause[lead..], THREAT).len()]
}

/// What a clause says that a move took: `takes e3`, `two pieces captured`, `le pion en e3 est pris`.
pub(super) fn captures(clause: &[Term]) -> Option<Sequel> {
    let (has_aim, clause) = (has(clause, THREAT), without_aim(clause, TAKES));
    let all = all_meanings(clause);
    let is_victim = |term: &&Term| !term.is(AGAINST) && !term.says(Nuance::Instrument);
    let verb = clause.iter().position(|term| term.is(TAKES)).unwrap_or_default();
    let victims =
        clause[..verb].iter().chain(clause[verb..].iter().take_while(is_victim)).filter(|term| term.is(SQUARE));
    let squares: Option<Vec<Target>> =
        victims.take(limit::CLAIMS + 1).map(|term| moves::whole_square(term.text).map(Target::Square)).collect();
    let squares = squares?;
    // With no square to be checked, only a plain statement is taken for a claim.
    let is_plain = !has_aim
        && clause.iter().all(|term| !term.is(UNKNOWN | COMMON | ONE_MOVE) || term.is(NAME))
        && all & (ME | HAS) & !TAKES != ME | HAS;
    let count = clause.iter().find_map(count_of);
    // A form's field may be left blank, or struck out.
    let is_blank = has(&clause[verb..], COLON)
        && !has(clause, SQUARE)
        && !has(&clause[verb..], YES | NUMBER | TWO | THREE | PIECE | SIDE);
    let is_unmade = all & (NOT | SUPPOSED | UNSURE) != 0 || has(&clause[..verb], OFFER | ESCAPES | THREAT) || is_blank;
    let is_claim = !is_unmade && (is_plain || !squares.is_empty()) && count != Some(0);
    is_claim.then(|| Sequel {
        count: count.filter(|_| squares.is_empty()),
        captures: Some(squares),
        ..Sequel::default()
    })
}

/// What a clause that speaks of the knob says: `et tourne le bouton`, `no turn`. `is_alone` if no move is on its line.
pub(super) fn knob(clause: &[Term], is_alone: bool) -> Option<Fact<'static>> {
    let clause = without_aim(clause, KNOB);
    let all = all_meanings(clause);
    let is_more_than_once = clause.iter().any(|term| (term.is(NUMBER) || count_of(term).is_some()) && term.text != "1");
    // `turns the page`, `la pendule tourne`, `declines to turn`, or `turned on move 1`
    let is_other = |term: &Term| {
        let is_unread = term.is(UNKNOWN | COMMON) && !term.is_adverb() && !term.is_capitalised();
        is_unread
            || term.is(OFFER | VERSUS | OUTCOME | HINT | GAME)
            || term.meanings == HAS
            || term.is(LETTER) && !term.is(KNOB | SIDE | YES | ME | ARTICLE)
    };
    // Any words may say why it is turned: `turns to block`.
    let (lead, rest) = clause.split_at(until(clause, KNOB).len());
    let (rest, reason) = rest.split_at(rest.iter().take_while(|term| !term.is(BY | TO) || term.is(FROM)).count());
    let tells_when = |[one, next, last]: &[Term; 3]| one.is(HOW) && next.is(TURN) && last.is(NUMBER);
    let is_tried = lead.array_windows().any(|[verb, to]| verb.is(GOES) && to.is(TO | BY));
    let is_total = is_alone && all & NUMBER != 0 && clause.iter().any(|term| term.is(KNOB) && term.text.ends_with('s'));
    let is_talk = is_tried
        || is_total
        // That may be a whole turn, in which no peg was touched.
        || is_alone && clause.iter().any(|term| term.says(Nuance::Only))
        || is_alone && all & (UNKNOWN | COMMON) != 0
        || lead.iter().chain(rest).any(is_other)
        || clause.array_windows().any(tells_when);
    match all & (NOT | SUPPOSED) {
        // `tourne pour ne pas perdre`
        NOT if all & (OR | YES) == 0 && !has(reason, NOT) => None,
        0 if !is_more_than_once && !is_talk => Some(Fact::Sequel(Sequel {
            turns_knob: true,
            mover: clause.iter().find_map(Term::side),
            ..Sequel::default()
        })),
        _ => Some(Fact::Stray(Stray::Knob)),
    }
}

/// Whether a term after a turn of Hept may be meant for the knob or for a pass, though it is no word for either.
pub(super) fn may_be_of_hept(term: &Term, clause: &[Term]) -> bool {
    let is_name = term.is_capitalised() && term.text.contains(char::is_lowercase);
    let is_short = term.text.len() <= 3 && !is_name;
    let is_sign = clause.len() == 1
        && (term.is(LETTER | YES | NO_RESULT | TAKES) && !term.is(SIDE | NUMBER)
            || is_short && term.is(UNKNOWN | NOT) && !["no", "non"].contains(&term.text));
    let is_only_unknown = term.is(UNKNOWN) && clause.iter().filter(|other| other.is(UNKNOWN)).count() == 1;
    is_sign || is_only_unknown && !term.is_capitalised() && words::resembles(term.text, KNOB | PASS | SWAPS)
}
