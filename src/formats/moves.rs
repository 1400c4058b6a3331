//! The grammar of one move, for both games and for every format that writes moves as text.

use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case};
use nom::character::complete::{satisfy, u16 as number};
use nom::combinator::{map_opt, not, opt, value};
use nom::sequence::{delimited, preceded, terminated};
use nom::{IResult, Parser};

use crate::hept::{self, Action, Hole, LineId};
use crate::record::{Family, Move, Ply, Target, limit};
use crate::tafl::{self, Square};

pub(super) type Parsed<'a, T> = IResult<&'a [u8], T, ()>;

const NO: nom::Err<()> = nom::Err::Error(());

/// How the moves of one record are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spelling {
    Tafl,
    /// hnefatafl.org on 7×7: `0d1`.
    PaddedTafl,
    Hept,
}

impl From<Family> for Spelling {
    fn from(family: Family) -> Spelling {
        if family == Family::Hept { Spelling::Hept } else { Spelling::Tafl }
    }
}

/// Skips white space within a line.
#[inline(always)]
pub(super) fn blanks(mut input: &[u8]) -> &[u8] {
    loop {
        input = match input {
            [b' ' | b'\t', rest @ ..] | [0xc2, 0xa0, rest @ ..] | [0xe2, 0x80, 0x80..=0x8b | 0xaf, rest @ ..] => rest,
            _ => return input,
        };
    }
}

fn gap(input: &[u8]) -> Parsed<'_, ()> {
    Ok((blanks(input), ()))
}

/// A hyphen, a dash or an arrow.
pub(super) fn dash(input: &[u8]) -> Parsed<'_, &[u8]> {
    alt((tag("->"), tag("-"), tag("–"), tag("—"), tag("→"), tag("‑"), tag("‐"), tag("−"))).parse(input)
}

/// The file of any letter but `x`, which marks a capture.
#[inline(always)]
fn file_of(letter: u8) -> Option<u8> {
    let file = (letter | 0x20).wrapping_sub(b'a');
    ((file < 26) & (file != b'x' - b'a')).then_some(file)
}

/// The rank that a number of one or two digits names, and how many it has.
#[inline(always)]
fn rank_of(first: u8, second: u8) -> Option<(u8, usize)> {
    let (first, second) = (first.wrapping_sub(b'0'), second.wrapping_sub(b'0'));
    // Whether a rank has two digits is a toss-up, so this is arithmetic and not a branch.
    let has_two = second < 10;
    let number = std::hint::select_unpredictable(has_two, first.wrapping_mul(10).wrapping_add(second), first);
    // Rank 0 wraps round, and so stays off every board.
    (first < 10).then_some((number.wrapping_sub(1), 1 + usize::from(has_two)))
}

#[inline(always)]
pub(super) fn plain_square(input: &[u8]) -> Parsed<'_, Square> {
    let [letter, first, second] = match *input {
        [letter, first, second, ..] => [letter, first, second],
        [letter, first] => [letter, first, 0],
        _ => return Err(NO),
    };
    let (file, (rank, digits)) = file_of(letter).zip(rank_of(first, second)).ok_or(NO)?;
    Ok((&input[1 + digits..], Square::at(file, rank)))
}

/// What changes in `i6-g` or `d5-7`.
fn short_square(input: &[u8], from: Square) -> Parsed<'_, Square> {
    let first = *input.first().ok_or(NO)?;
    match (file_of(first), rank_of(first, input.get(1).copied().unwrap_or(0))) {
        (Some(file), _) => Ok((&input[1..], Square::at(file, from.rank()))),
        (_, Some((rank, digits))) => Ok((&input[digits..], Square::at(from.file(), rank))),
        _ => Err(NO),
    }
}

/// A square, with or without the king's letter.
#[inline(always)]
fn square(input: &[u8]) -> Parsed<'_, Square> {
    plain_square(input).or_else(|_| king_square(input))
}

#[cold]
fn king_square(input: &[u8]) -> Parsed<'_, Square> {
    preceded(tag_no_case("k"), plain_square).parse(input)
}

fn padded_square(input: &[u8]) -> Parsed<'_, Square> {
    let [b'0', square @ ..] = input else { return Err(NO) };
    let (_, square) = plain_square(square.get(..2).ok_or(NO)?)?;
    Ok((&input[3..], square))
}

fn times(input: &[u8]) -> Parsed<'_, &[u8]> {
    alt((tag("x"), tag("X"), tag("×"))).parse(input)
}

/// Everything after the first square but `-` and a square. True if it claims a capture.
#[cold]
fn rare_destination(input: &[u8], from: Square) -> Parsed<'_, (Square, bool)> {
    alt((
        preceded((gap, opt(dash), gap), square).map(|to| (to, false)),
        preceded((gap, times, gap), square).map(|to| (to, true)),
        preceded(dash, |rest| short_square(rest, from)).map(|to| (to, false)),
    ))
    .parse(input)
}

#[inline(always)]
fn tafl_move(input: &[u8]) -> Parsed<'_, (tafl::Move, bool)> {
    let (rest, from) = square(input)?;
    let (rest, (to, claims_some)) = match rest {
        [b'-', after @ ..] => {
            plain_square(after).map(|(rest, to)| (rest, (to, false))).or_else(|_| rare_destination(rest, from))
        }
        _ => rare_destination(rest, from),
    }?;
    Ok((rest, (tafl::Move { from, to }, claims_some)))
}

/// A square after `x` and a space is a claim, unless it plainly starts the next move.
fn spaced_claim(input: &[u8]) -> Parsed<'_, Square> {
    let next_move = alt((value((), (gap, dash)), value((), plain_square)));
    preceded(gap, terminated(square, not(next_move))).parse(input)
}

/// `xe3`, `xe3xg3`, `xe3/g3` or a bare `x`, with or without spaces.
#[inline(always)]
fn captures<'a>(mut input: &'a [u8], ply: &mut Ply, padded: bool) -> &'a [u8] {
    while ply.claims.len() <= limit::CLAIMS {
        let (after, is_slash) = match blanks(input) {
            [b'x' | b'X', after @ ..] | [0xc3, 0x97, after @ ..] => (after, false),
            [b'/', after @ ..] if !ply.claims.is_empty() => (after, true),
            _ => break,
        };
        input = match if padded { padded_square(after) } else { square(after).or_else(|_| spaced_claim(after)) } {
            Ok((rest, square)) => {
                ply.claim(Target::Square(square));
                ply.claims_some = false;
                rest
            }
            Err(_) if is_slash || ply.claims_any() => break,
            Err(_) => {
                ply.claims_some = true;
                after
            }
        };
    }
    input
}

pub(super) fn hole(input: &[u8]) -> Parsed<'_, Hole> {
    map_opt((satisfy(|c| c.is_ascii_alphabetic()), number), |(letter, number)| Hole::new(letter, number)).parse(input)
}

fn action(input: &[u8]) -> Parsed<'_, Action> {
    alt((
        (hole, delimited(gap, tag("<>"), gap), hole).map(|(one, _, other)| Action::Swap(one, other)),
        (hole, delimited(gap, dash, gap), hole).map(|(from, _, to)| Action::Move(from, to)),
        hole.map(Action::Place),
        value(Action::Pass, tag_no_case("pass")),
    ))
    .parse(input)
}

/// The action, then the knob and the claims in either order.
#[inline(never)]
fn hept_turn<'a>(input: &'a [u8], ply: &mut Ply) -> Parsed<'a, ()> {
    let (mut input, action) = action(input)?;
    let mut knob = false;
    while ply.claims.len() <= limit::CLAIMS {
        let mut knob_sign = preceded(gap, alt((tag("@"), tag("↻"))));
        let mut claim = preceded((gap, alt((times, tag("/"))), gap, tag_no_case("l")), number);
        if let (false, Ok((rest, _))) = (knob, knob_sign.parse(input)) {
            (input, knob) = (rest, true);
        } else if let Ok((rest, line)) = claim.parse(input) {
            ply.claim(Target::Line(LineId(line)));
            input = rest;
        } else {
            break;
        }
    }
    ply.mv = Move::Hept(hept::Move { action, knob });
    Ok((input, ()))
}

/// Whether a move can end before this byte.
#[inline(always)]
fn may_follow(rest: &[u8]) -> bool {
    match rest {
        [b' ' | b'\n', ..] | [] => true,
        [byte, ..] if byte.is_ascii() => b"\t\x0b\x0c,;(){[+#!?$*".contains(byte),
        _ => blanks(rest).len() < rest.len() || rest.starts_with("\u{feff}".as_bytes()),
    }
}

/// A placeholder for [`read`] to fill. Filling a ply where it will stay saves copying it.
#[inline(always)]
pub(super) fn blank_ply() -> Ply {
    Ply::new(Move::Hept(hept::Move { action: Action::Pass, knob: false }))
}

/// Reads one move with its claims into a [`blank_ply`], and says how many bytes it took.
#[inline(always)]
pub(super) fn read(input: &[u8], spelling: Spelling, ply: &mut Ply) -> Option<usize> {
    let rest = match spelling {
        Spelling::Tafl => {
            let (rest, (mv, claims_some)) = tafl_move(input).ok()?;
            (ply.mv, ply.claims_some) = (Move::Tafl(mv), claims_some);
            match rest {
                // Most moves end here, with the next word in sight.
                [b' ', b'0'..=b'9' | b'a'..=b'w', ..] | [b'\n', ..] => return Some(input.len() - rest.len()),
                _ => captures(rest, ply, false),
            }
        }
        Spelling::PaddedTafl => {
            let (rest, (from, _, to)) = (padded_square, opt(dash), padded_square).parse(input).ok()?;
            ply.mv = Move::Tafl(tafl::Move { from, to });
            captures(rest, ply, true)
        }
        Spelling::Hept => hept_turn(input, ply).ok()?.0,
    };
    may_follow(rest).then(|| input.len() - rest.len())
}

/// Why the text at the start of `input`, quoted as `word`, is not a move.
#[cold]
pub(super) fn complaint(input: &[u8], word: &str, spelling: Spelling) -> String {
    let read_as = |spelling| {
        let mut ply = blank_ply();
        read(input, spelling, &mut ply).map(|_| ply)
    };
    let is_straight = |mv: tafl::Move| mv.from.file() == mv.to.file() || mv.from.rank() == mv.to.rank();
    let other = read_as(if spelling == Spelling::Hept { Spelling::Tafl } else { Spelling::Hept });
    match other.map(|ply| (ply.mv, ply.claims.is_empty())) {
        Some((Move::Tafl(mv), _)) if is_straight(mv) => format!("`{word}` is a tafl move, but this is a Hept game"),
        Some((Move::Hept(hept::Move { action: Action::Place(_), knob: false }), true)) => {
            format!("`{word}` is one square, as in a Hept move, but this is a tafl game, where a move has two")
        }
        Some((Move::Hept(_), _)) => format!("`{word}` is a Hept move, but this is a tafl game"),
        _ if input.starts_with(b"```") => "a Markdown code fence is no part of a record: delete this line".into(),
        _ if spelling == Spelling::Hept => {
            format!("`{word}` is not a move: write b3, b3-a5, b3<>c4 or pass, then @ for the knob")
        }
        _ => format!("`{word}` is not a move: write two squares, as in f1-f3, or f1-f3xe3 for a capture"),
    }
}
