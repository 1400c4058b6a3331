//! A program that uses each public item of the release. It must compile and pass in every later version.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::str::FromStr;
use std::sync::Arc;

use arbitre::{
    Code, Effect, Finding, Format, GameResult, Location, Move, Outcome, Reader, Reason, Record, Referee, RuleSet,
    Settings, Severity, Side, Step, Verdict, WrittenGame, hept, tafl,
};
use serde::{Deserialize, Serialize};

fn is_shared<T: Clone + Debug + Send + Sync + 'static>() {}
fn is_value<T: Copy + Debug + Eq + Send + Sync>() {}
fn is_key<T: Copy + Debug + Eq + Hash>() {}
fn is_name<T: Copy + Debug + Display + Ord + Hash>() {}
fn is_error<T: Error + Clone + Eq + Send + Sync + 'static>() {}
fn is_parsed<T: FromStr<Err = E>, E>() {}
fn is_serialised<T: Serialize>() {}

#[test]
fn each_type_keeps_its_traits() {
    fn is_sent<T: Send + Debug>() {}
    fn is_deserialised<T: for<'a> Deserialize<'a>>() {}
    fn is_position<T: Clone + Debug + Display + Eq + Hash>() {}
    fn is_compared<T: PartialEq>() {}
    let checks: &[&[fn()]] = &[
        &[is_shared::<Record>, is_shared::<WrittenGame>, is_shared::<Settings>, is_shared::<RuleSet>],
        &[is_shared::<Verdict>, is_shared::<Finding>, is_shared::<Step>, is_sent::<Referee>],
        &[is_shared::<tafl::Game>, is_shared::<tafl::Rules>, is_shared::<hept::Game>, is_shared::<hept::Board>],
        &[is_compared::<RuleSet>, is_compared::<tafl::Rules>, is_compared::<hept::Board>],
        &[is_position::<tafl::Position>, is_position::<hept::Position>, is_deserialised::<Side>],
        &[is_value::<Format>, is_value::<Location>, is_value::<Effect>, is_value::<Severity>, is_value::<tafl::Zone>],
        &[is_value::<tafl::Capture>, is_value::<tafl::IllegalMove>, is_value::<hept::IllegalAction>],
        &[is_value::<hept::Alignment>, is_value::<hept::Moment>, is_key::<hept::Action>],
        &[is_key::<Outcome>, is_key::<GameResult>, is_key::<tafl::Piece>, is_key::<tafl::Kind>],
        &[is_name::<Side>, is_name::<Reason>, is_name::<Code>, is_name::<Move>, is_name::<tafl::Square>],
        &[is_name::<tafl::Move>, is_name::<hept::Hole>, is_name::<hept::LineId>, is_name::<hept::Move>],
        &[is_error::<tafl::IllegalMove>, is_error::<tafl::PositionError>, is_error::<tafl::RulesError>],
        &[is_error::<tafl::NotationError>, is_error::<hept::NotationError>, is_error::<hept::BoardError>],
        &[is_error::<hept::IllegalAction>, is_error::<hept::PositionError>],
        &[is_parsed::<RuleSet, tafl::RulesError>, is_parsed::<tafl::Rules, tafl::RulesError>],
        &[is_parsed::<tafl::Square, tafl::NotationError>, is_parsed::<tafl::Move, tafl::NotationError>],
        &[is_parsed::<hept::Hole, hept::NotationError>, is_parsed::<hept::Move, hept::NotationError>],
        &[is_parsed::<tafl::Position, tafl::PositionError>, is_parsed::<hept::Board, hept::BoardError>],
        &[is_serialised::<Side>, is_serialised::<Reason>, is_serialised::<Outcome>, is_serialised::<GameResult>],
        &[is_serialised::<Code>, is_serialised::<Severity>, is_serialised::<hept::Moment>],
    ];
    // The compiler makes the checks; the count keeps a row from being dropped unnoticed.
    assert_eq!(checks.concat().len(), 65);
}

#[test]
fn records_are_read_and_judged() -> io::Result<()> {
    let mut settings = Settings::default();
    let Settings { rules, force_rules, hept_board, one_zero, require_ending, require_captures, .. } = &mut settings;
    (*rules, *force_rules, *one_zero) = ("brandubh".parse().unwrap(), true, Some(Side::White));
    (*hept_board, *require_ending, *require_captures) = (hept::Board::star().clone(), false, false);
    let mut referee = Referee::new(settings);
    let text = "[Event \"x\"]\nd1-e1 e4-e2 f4-f2 a1-a2 1-0".as_bytes();
    assert_eq!(Reader::with_format(text, referee.settings(), Format::Agn).count(), 1);
    let game: WrittenGame = Reader::new(text, referee.settings()).next().unwrap()?;
    let record: &Record = game.record();
    assert_eq!((game.number(), game.text().as_bytes(), record.tag("event")), (1u64, text, Some("x")));
    assert_eq!((record.tags().next(), record.moves().len()), (Some(("Event", "x")), 4));
    assert_eq!(Record::default().moves().len(), 0);

    let verdict: Verdict = referee.judge(record);
    let Verdict { findings, plies, captures, outcome, result, steps, .. } = verdict.clone();
    assert_eq!(
        (plies, captures, outcome, result),
        (3usize, 1usize, None::<Outcome>, Some(GameResult::Win(Side::White)))
    );
    let Step { side, mv: Move::Tafl(mv), effects, .. } = steps[2].clone() else { panic!("a tafl move") };
    let [Effect::Capture(tafl::Capture { square, piece, .. })] = effects[..] else { panic!("a capture") };
    assert_eq!(format!("{side} {mv} {square} {piece}"), "Black f4-f2 e2 white piece");
    let Finding { code, severity, message, ply, in_variation, .. } = findings[0].clone();
    assert_eq!((code, severity, ply, in_variation), (Code::NoPiece, Severity::Error, Some(4), false));
    assert!(String::as_str(&message).contains("a1") && findings[0].is_error() && !verdict.is_valid());
    let Location { line, column, .. } = game.locate(&findings[0]);
    assert_eq!((line, column), (2usize, 19usize));
    let rules: &RuleSet = verdict.rules().unwrap();
    assert!(matches!(rules, RuleSet::Tafl(rules) if Arc::as_ref(rules).size() == 7));
    assert_eq!((rules.name(), rules.first(), RuleSet::default().first()), ("brandubh", Some(Side::Black), None));
    assert_eq!(verdict.position(), Some(String::from("/4t2/3t1t1/3T3/ttTK2t/3T3/3t3/3t3/")));
    Ok(())
}

#[test]
fn each_name_stays() {
    use Code::*;
    let codes = [
        [Syntax, UnknownVariant, BadRules, BadPosition, TooLarge, GameOver, OffBoard, NoPiece, WrongSide].as_slice(),
        &[NotStraight, Occupied, Blocked, TooFar, RestrictedSquare, MustContinue, DoublePass, NoPegInHand],
        &[SwapSameSide, SwapOffLine, SwapBack, FalseCapture, FalseAlignment, WrongBoard, Unfinished, WrongResult],
        &[MissingCapture, MissingAlignment, Repetition, AmbiguousResult, MoveNumber, Forfeit],
    ];
    let words = "syntax unknown-variant bad-rules bad-position too-large game-over off-board no-piece wrong-side \
        not-straight occupied blocked too-far restricted-square must-continue double-pass no-peg-in-hand \
        swap-same-side swap-off-line swap-back false-capture false-alignment wrong-board unfinished wrong-result \
        missing-capture missing-alignment repetition ambiguous-result move-number forfeit";
    assert_eq!(words.split(' ').filter_map(Code::from_word).collect::<Vec<_>>(), codes.concat());
    assert!(codes.concat().iter().all(|code| Code::ALL.contains(code) && !code.summary().is_empty()));
    assert_eq!((Forfeit.word(), Forfeit.severity()), ("forfeit", Severity::Warning));

    use Format::*;
    let formats = [Agn, Lines, Csv, Otg, ArchiveJson, Bologna, Pgn, HnefataflJson];
    assert_eq!(formats.map(Format::name).join(" "), "agn lines csv otg archive-json bologna pgn hnefatafl-json");

    use Reason::{Encircled, ExitFort, KingCaptured, KingEscaped, NoMoves, OpposingAlignments, TwoAlignments};
    let reasons = [
        KingCaptured,
        KingEscaped,
        ExitFort,
        Encircled,
        Reason::Repetition,
        NoMoves,
        TwoAlignments,
        OpposingAlignments,
    ];
    let words = "king-captured king-escaped exit-fort encircled repetition no-moves two-alignments opposing-alignments";
    assert_eq!(reasons.map(Reason::word).join(" "), words);
    let draw = Outcome { winner: None, reason: Reason::from_word("repetition").unwrap() };
    assert_eq!((draw.result(), GameResult::Draw.word(), Agn.to_string()), (GameResult::Draw, "draw", "agn".into()));
    assert_eq!(Side::BOTH.map(|side| (!side).word()), ["white", "black"]);

    for name in include_str!("../released/variants.txt").lines() {
        assert_eq!(name.parse::<RuleSet>().unwrap().name(), name);
    }
}

#[test]
fn tafl_is_played() -> Result<(), Box<dyn Error>> {
    use tafl::{Game, Kind, MAX_SIZE, Piece, Position, Rules, Square, Variant, Zone};
    let variant: &'static Variant = Variant::find("brandubh")?;
    assert_eq!((Variant::all()[0].name(), variant.is_inferred(), variant.summary().len()), ("hneftafl", false, 47));
    let rules: &Arc<Rules> = variant.rules();
    assert_eq!((rules.name(), rules.size(), rules.first()), ("brandubh", 7u8, Some(Side::Black)));
    assert_eq!(rules.rule_string().parse::<Rules>()?.describe(), Vec::<String>::from_iter(rules.describe()));
    let corner = Square::new(0, 0).unwrap();
    assert_eq!((rules.zone(corner), corner.mirrored(7, 1).file(), corner.rank()), (Some(Zone::Corner), 6u8, 0u8));
    assert_eq!([Zone::Throne, Zone::BlackFort, Zone::WhiteFort].map(Zone::word)[0], "throne");
    let kinds = [Kind::Soldier, Kind::Commander, Kind::Knight, Kind::King, Kind::Mercenary, Kind::Guard];
    assert_eq!(kinds.map(|kind| Piece { side: Side::White, kind }.letter()), ['T', 'C', 'N', 'K', 'M', 'G']);
    assert_eq!((Kind::King.word(), Square::all(MAX_SIZE).count()), ("king", 361));

    let start: &Position = rules.start();
    let mut game = Game::new(rules.clone());
    game.restart(Some(&start.mirrored(1)), Side::White)?;
    let mv = tafl::Move { from: "d3".parse()?, to: "c3".parse()? }.mirrored(7, 1);
    assert!(Vec::as_slice(&game.legal_moves()).contains(&mv) && Arc::ptr_eq(game.rules(), rules));
    let captures: &[tafl::Capture] = game.play(mv)?;
    assert_eq!(captures, []);
    let position: Position = game.position();
    assert_eq!((position.size(), position.pieces().count(), position.get(mv.to)), (7, 13, Piece::from_letter('T')));
    assert_eq!((game.piece_on(mv.from), game.turn(), game.outcome()), (None, Side::Black, None));
    assert_eq!(game.play(mv).unwrap_err().obstacle(), Some(mv.from));
    Ok(())
}

#[test]
fn hept_is_played() -> Result<(), Box<dyn Error>> {
    use hept::{Action, Alignment, Board, Game, Hole, LineId, Moment, Position};
    let board: &'static Arc<Board> = Board::star();
    assert_eq!((board.name(), board.pegs(), board.holes().len()), ("star", 10usize, 21));
    assert_eq!(Board::STAR_FILE.parse::<Board>()?, **board);
    let hept::BoardError { line: 1, cause, .. } = "".parse::<Board>().unwrap_err() else { panic!("line 1") };
    assert!(!String::is_empty(&cause));
    let (first_line, holes): (LineId, Vec<Hole>) = board.lines().next().unwrap();
    let hole = Hole::new('a', 2u16).unwrap();
    let actions = [Action::Place(hole), Action::Move(hole, hole), Action::Swap(hole, hole), Action::Pass];
    assert_eq!(actions.map(|action| action.holes().count()), [1, 2, 2, 0]);

    let mut game = Game::new(board.clone());
    assert_eq!((game.position(), game.board()), (&Position::empty(board), board));
    game.restart(Some(&Position::parse("......bb.....bb...... 0 0", board)?), Side::Black)?;
    let mv = hept::Move { action: actions[0], knob: false };
    assert!(Vec::as_slice(&game.legal_moves()).contains(&mv));
    let made: &[Alignment] = game.play(mv, &[LineId(1u16)])?;
    let Alignment { line, side, when, holes: five, .. } = made[0];
    assert_eq!((line, side, five.to_vec()), (first_line, Side::Black, holes));
    assert_eq!([when, Moment::Turn], [Moment::Action, Moment::Turn]);
    let effect = Effect::Alignment(made[0]);
    assert!(matches!(
        (effect, Move::Hept(mv), "hept".parse()?),
        (Effect::Alignment(_), Move::Hept(_), RuleSet::Hept(_))
    ));
    let position: &Position = game.position();
    let pegs: &[Option<Side>] = position.pegs();
    assert_eq!((pegs[1], position.score(side), position.in_hand(side, board)), (None, 1u8, 5usize));
    assert_eq!((game.turn(), game.outcome()), (Side::White, None));
    Ok(())
}

/// Names each variant of each error with its fields.
#[test]
#[expect(clippy::match_like_matches_macro, reason = "an arm a line shows which variant has changed")]
fn errors_keep_their_parts() {
    fn tafl_move(illegal: tafl::IllegalMove) -> bool {
        use tafl::IllegalMove::*;
        match illegal {
            GameOver(Outcome { .. }) | NoPiece(tafl::Square { .. }) | NotStraight(tafl::Move { .. }) => true,
            OffBoard { square: _, size: 0u8.. } | WrongSide { square: _, piece: _ } => true,
            Occupied { square: _, piece: _ } | Blocked { square: _, piece: _ } => true,
            TooFar { piece: _, length: 0u8.., limit: 0u8.., .. } => true,
            Restricted { square: _, zone: _, piece: _, crossing: _, .. } => true,
            MustContinue { square: _, side: _, capturing: _, .. } => true,
            _ => false,
        }
    }
    fn tafl_position(error: tafl::PositionError) -> bool {
        use tafl::PositionError::*;
        match error {
            TooLarge(0usize..) | Rows(0usize..) | Kings(0usize..) | Letter('\0'..) | BlackKing => true,
            RowLength { row: _, squares: _, size: _ } | Size { found: _, wanted: _ } => true,
            Misplaced { piece: _, square: _ } => true,
            _ => false,
        }
    }
    fn tafl_rules(error: tafl::RulesError) -> bool {
        use tafl::RulesError::*;
        match error {
            UnknownVariant { name: _, nearest: None | Some(_) } | BadValue { key: _, value: _, expected: _ } => true,
            NotAPair(_) | UnknownKey(_) | Repeated(_) | Missing(_) | TooLarge(_) | Start(_) => true,
            _ => false,
        }
    }
    fn hept_action(illegal: hept::IllegalAction) -> bool {
        use hept::IllegalAction::*;
        match illegal {
            GameOver(_) | KnobAfterEnd(_) | DoublePass(_) | OffBoard(_) | NoPegInHand(_) | NoPiece(_) => true,
            WrongSide { hole: _, owner: _ } | Occupied { hole: _, owner: _ } => true,
            SwapSameSide(_) | SwapOffLine(_, _) | SwapBack(_) => true,
            _ => false,
        }
    }
    fn hept_position(error: hept::PositionError) -> bool {
        use hept::PositionError::*;
        match error {
            Letter(_) | Scores(_) | Aligned(_) => true,
            Holes { found: _, wanted: _ } | TooManyPegs { side: _, used: _, pegs: _ } => true,
            _ => false,
        }
    }
    let (mut tafl, star) = (tafl::Game::new(Arc::new("brandubh".parse().unwrap())), hept::Board::star());
    assert!(tafl_move(tafl.play("a1-a2".parse().unwrap()).unwrap_err()));
    assert!(tafl_position("/".parse::<tafl::Position>().unwrap_err()));
    assert!(tafl_rules(tafl::PositionError::BlackKing.into()));
    assert!(hept_action(hept::Game::new(star.clone()).play("a1-a2".parse().unwrap(), &[]).unwrap_err()));
    assert!(hept_position(hept::Position::parse("b", star).unwrap_err()));
}
