//! The lexer by itself: text in, tokens out, as `docs/notation.md` and `docs/hept.md` describe them.

use super::tokens::{Lexer, Token, count_words, unescape, word_starts};
use crate::formats::moves::{self, Spelling};
use crate::record::{Ending, Ply, limit};

/// The move in canonical form, with `x?` for a bare `x` and its marks in angle brackets.
fn show_ply(ply: &Ply) -> String {
    let mut shown = ply.mv.to_string();
    for claim in &ply.claims {
        shown += &format!("x{}", claim.target);
    }
    if ply.claims_some {
        shown += "x?";
    }
    if let Some(count) = ply.claimed_count {
        shown += &count.to_string();
    }
    for mark in ply.notes.iter().flat_map(|notes| &notes.marks) {
        shown += &format!("<{mark}>");
    }
    shown
}

/// `written` is the text that the token spans.
fn show(token: &Token<'_>, written: &str) -> String {
    match token {
        Token::Tag { name, value } => format!("tag<{name}={}>", unescape(value)),
        Token::BrokenTag => format!("broken<{written}>"),
        Token::Comment(text) => format!("comment<{text}>"),
        Token::UnclosedComment => format!("unclosed<{written}>"),
        Token::Number { value, continued: false } => format!("{value}."),
        Token::Number { value, continued: true } => format!("{value}..."),
        Token::Move(ply) => show_ply(ply),
        Token::Mark => format!("mark<{written}>"),
        Token::Ending(Ending::Declared(declared)) => format!("result<{declared}>"),
        Token::Ending(Ending::Stop(kind, None)) => format!("{}<>", kind.word()),
        Token::Ending(Ending::Stop(kind, Some(loser))) => format!("{}<{loser}>", kind.word()),
        Token::Slip => format!("slip<{written}>"),
        Token::Square => format!("square<{written}>"),
        Token::Word => format!("word<{written}>"),
        Token::Sign => format!("sign<{written}>"),
        Token::Open | Token::Close | Token::Semicolon | Token::LineEnd | Token::End => written.into(),
    }
}

fn lex(text: &str, spelling: Spelling) -> String {
    let mut lexer = Lexer::new(text, 0, spelling);
    let mut shown = Vec::new();
    // Every token takes a byte at least.
    for _ in 0..=text.len() {
        match lexer.next() {
            (Token::End, _) => return shown.join(" "),
            (token, span) => shown.push(show(&token, &text[span])),
        }
    }
    panic!("the lexer does not come to the end of {text:?}");
}

#[track_caller]
fn check(spelling: Spelling, table: &[(&str, &str)]) {
    let mut wrong = Vec::new();
    for &(text, expected) in table {
        let tokens = lex(text, spelling);
        if tokens != expected {
            wrong.push(format!("{text:?} gives {tokens:?}, not {expected:?}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_tafl_move_has_many_spellings() {
    for sign in ["-", "–", "—", "->", "→", ""] {
        check(Spelling::Tafl, &[(&format!("f1{sign}f3"), "f1-f3"), (&format!("F1 {sign} F3"), "f1-f3")]);
    }
    for word in ["à", "a\u{300}", "a", "vers", "to", "TO"] {
        check(Spelling::Tafl, &[(&format!("f1 {word} f3"), "f1-f3")]);
    }
    check(
        Spelling::Tafl,
        &[
            ("a19-s19", "a19-s19"),
            ("i6-g d5-7 d5-11", "i6-g6 d5-d7 d5-d11"),
            ("Ke5-e2 Re5-e2 k5-k2 Kk5-r5", "e5-e2 e5-e2 k5-k2 k5-r5"),
            ("f1 puis f3", "square<f1> word<puis> square<f3>"),
            ("f1\nf3", "square<f1> \n square<f3>"),
        ],
    );
    check(Spelling::PaddedTafl, &[("0d10e1 0a4-0a2x0b2", "d1-e1 a4-a2xb2")]);
}

#[test]
fn captures_are_claimed_by_square_by_count_or_at_large() {
    check(
        Spelling::Tafl,
        &[
            ("f1-f3xe3", "f1-f3xe3"),
            ("f1-f3xe3xg3", "f1-f3xe3xg3"),
            ("f1-f3xe3/g3", "f1-f3xe3xg3"),
            ("f1-f3 x e3 x g3", "f1-f3xe3xg3"),
            ("f1-f3xe3xe3", "f1-f3xe3"),
            ("f1xf3", "f1-f3x?"),
            ("f1-f3x", "f1-f3x?"),
            ("×f1-f3", "f1-f3x?"),
            ("f1xf3xe3", "f1-f3xe3"),
            ("f1-f3x2", "f1-f3x?2"),
            ("f1-f3x1", "f1-f3x?1"),
            ("f1-f3x0", "slip<f1-f3x0>"),
            // A square that starts the next move is no claim.
            ("f1-f3x g5-g3", "f1-f3x? g5-g3"),
            ("f1-f3x g5g3", "f1-f3x? g5-g3"),
            ("f1-f3x g5xg3", "f1-f3x? g5-g3x?"),
            ("f1-f3 xg5-g3", "f1-f3 g5-g3x?"),
        ],
    );
}

#[test]
fn one_claim_past_the_limit_is_kept_and_no_more() {
    for (written, kept) in [(limit::CLAIMS, limit::CLAIMS), (limit::CLAIMS + 5, limit::CLAIMS + 1)] {
        let claims: String = crate::tafl::Square::all(19).take(written).map(|square| format!("x{square}")).collect();
        let ply = moves::whole(&format!("f1-f3{claims}"), Spelling::Tafl).unwrap();
        assert_eq!(ply.claims.len(), kept);
    }
}

#[test]
fn a_hept_move_is_an_action_with_the_knob_and_claims() {
    check(
        Spelling::Hept,
        &[
            ("b3 a5", "b3 a5"),
            ("b3a5", "slip<b3a5>"),
            ("b3-a5, b3 à a5, b3 to a5", "b3-a5 b3-a5 b3-a5"),
            ("b3<>c4, b3 ↔ c4", "b3<>c4 b3<>c4"),
            ("pass passe", "pass pass"),
            ("b3@ pass↻ b3 @", "b3@ pass@ b3@"),
            ("b3xL4 b3@xL4xL7 b3 x L4", "b3xL4 b3@xL4xL7 b3xL4"),
            ("passxL4", "passxL4"),
            ("b3@@", "slip<b3@@>"),
            ("past", "word<past>"),
        ],
    );
}

#[test]
fn marks_touch_a_move_or_stand_alone() {
    for mark in ["+", "++", "#", "!", "?", "!?", "=", "+-", "±"] {
        check(Spelling::Tafl, &[(&format!("f1-f3{mark} g5-g3"), &format!("f1-f3<{mark}> g5-g3"))]);
    }
    check(
        Spelling::Tafl,
        &[
            ("f1-f3$4 $12", "f1-f3 mark<$4> mark<$12>"),
            ("f1-f3 !? +- -/+ ±", "f1-f3 mark<!?> mark<+-> mark<-/+> mark<±>"),
            ("- / $", "sign<-> sign</> sign<$>"),
        ],
    );
}

#[test]
fn a_move_spans_its_claims_but_not_its_mark() {
    let text = "1. f1-f3 x e3!? g5-g3";
    let Some(Token::Move(ply)) = Lexer::new(text, 0, Spelling::Tafl).tokens().nth(1) else { panic!("no move") };
    assert_eq!(&text[ply.span.range()], "f1-f3 x e3");
}

#[test]
fn move_numbers_have_many_spellings() {
    for number in ["12.", "12)", "12-", "12:", "12", "#12", "12 ."] {
        check(Spelling::Tafl, &[(&format!("{number} f1-f3"), "12. f1-f3")]);
    }
    for number in ["12...", "12…", "12. .."] {
        check(Spelling::Tafl, &[(&format!("{number} f1-f3"), "12... f1-f3")]);
    }
    check(Spelling::Tafl, &[("1.f1-f3", "1. f1-f3"), ("25.12.2026 2026-12-25", "word<25.12.2026> word<2026-12-25>")]);
}

#[test]
fn separators_part_moves() {
    for separator in [" ", "\t", "\u{a0}", ",", ";", " ; ", "|", ". "] {
        check(Spelling::Tafl, &[(&format!("f1-f3{separator}g5-g3"), "f1-f3 g5-g3")]);
    }
    check(
        Spelling::Tafl,
        &[
            ("f1-f3\ng5-g3.", "f1-f3 \n g5-g3"),
            ("f1-f3\u{200b}", "f1-f3"),
            ("f1-f3(f1-f2)g5-g3{good}", "f1-f3 ( f1-f2 ) g5-g3 comment<good>"),
        ],
    );
}

#[test]
fn a_tag_has_a_name_and_a_quoted_value() {
    check(
        Spelling::Tafl,
        &[
            (r#"[Event "Club night"][Round "2"]"#, "tag<Event=Club night> tag<Round=2>"),
            (r#"[ Time_control-2 "" ]"#, "tag<Time_control-2=>"),
            ("[Règles « ks:s »]", "tag<Règles=ks:s>"),
            ("[Event\u{200b} “Club”]", "tag<Event=Club>"),
            (r#"[Event "a \"b\"] c"]"#, r#"tag<Event=a "b"] c>"#),
            (r#"[Event "a\\"]"#, r"tag<Event=a\>"),
            (r#"[Site "C:\games"]"#, r"tag<Site=C:\games>"),
            (r#"[Event "the "big" one"]"#, r#"tag<Event=the "big" one>"#),
            ("[Event \"Club\nnight\"]", "broken<[Event \"Club> \n word<night\"]>"),
            ("[Event Club] f1-f3", "broken<[Event Club] f1-f3>"),
            (r#"[Event! "Club"]"#, r#"broken<[Event! "Club"]>"#),
        ],
    );
}

#[test]
fn comments_are_in_braces_or_end_with_their_line() {
    check(
        Spelling::Tafl,
        &[
            ("{one\ntwo} f1-f3", "comment<one\ntwo> f1-f3"),
            ("% f1-f3\n% g5-g3", "comment< f1-f3> \n comment< g5-g3>"),
            ("f1-f3 % g5-g3", "f1-f3 sign<%> g5-g3"),
            ("f1-f3 # g5-g3\nd1-d2", "f1-f3 comment< g5-g3> \n d1-d2"),
            ("f1-f3 ; a trap\ng5-g3", "f1-f3 comment< a trap> \n g5-g3"),
            ("{lost f1-f3", "unclosed<{lost f1-f3>"),
            ("{lost\n[Round \"2\"] {found}", "unclosed<{lost> \n tag<Round=2> comment<found>"),
            ("{see [Round \"2\"]\n[above]}", "comment<see [Round \"2\"]\n[above]>"),
        ],
    );
}

#[test]
fn a_semicolon_before_a_move_or_a_result_only_parts_them() {
    check(
        Spelling::Tafl,
        &[
            ("f1-f3; 2. g5-g3", "f1-f3 2. g5-g3"),
            ("f1-f3; white", "f1-f3 result<white>"),
            ("f1-f3; 2. resigns", "f1-f3 2. resigned<>"),
            ("f1-f3; \ng5-g3", "f1-f3 \n g5-g3"),
            ("f1-f3; gl-g3", "f1-f3 slip<gl-g3>"),
            ("f1-f3; {good} g5-g3", "f1-f3 comment<good> g5-g3"),
            ("f1-f3; (nice trap) g5-g3", "f1-f3 ( word<nice> word<trap> ) g5-g3"),
            ("f1-f3; oops; g5-g3", "f1-f3 word<oops> g5-g3"),
            ("f1-f3; white is better", "f1-f3 comment< white is better>"),
            ("f1-f3; better was f1-f2", "f1-f3 comment< better was f1-f2>"),
            ("f1-f3; (f1-f2)", "f1-f3 comment< (f1-f2)>"),
            ("f1-f3; 2. white", "f1-f3 comment< 2. white>"),
            ("f1-f3; ) (f1-f2)", "f1-f3 comment< ) (f1-f2)>"),
            ("f1-f3 g5-g3; oops; white", "f1-f3 g5-g3 comment< oops; white>"),
            ("f1-f3; g5-g3; a trap", "f1-f3 g5-g3 comment< a trap>"),
        ],
    );
}

#[test]
fn a_move_far_along_the_line_does_not_make_a_semicolon_a_separator() {
    let remark = format!("{}; g5-g3", " and so on".repeat(20));
    check(Spelling::Tafl, &[(&format!("f1-f3;{remark}"), &format!("f1-f3 comment<{remark}>"))]);
}

#[test]
fn a_result_in_words_counts_only_if_it_is_all_that_is_said() {
    check(
        Spelling::Tafl,
        &[
            ("f1-f3 1-0", "f1-f3 result<1-0>"),
            ("½-½ *", "result<draw> result<*>"),
            ("Victoire des Russes", "result<black>"),
            ("Black resigns", "resigned<Black>"),
            ("f1-f3 (timeout)", "f1-f3 timeout<>"),
            ("resigns, white {at last}", "resigned<> result<white> comment<at last>"),
            ("draw | 1. f1-f3", "result<draw> 1. f1-f3"),
            ("White won the toss", "word<White> word<won> word<the> word<toss>"),
            ("North plays black", "word<North> word<plays> word<black>"),
            ("North, 2. black", "word<North> 2. word<black>"),
            ("North\nblack", "word<North> \n result<black>"),
            ("then f1-f3 black", "word<then> f1-f3 result<black>"),
            ("North 1-0", "word<North> result<1-0>"),
            ("white f1-f3", "word<white> f1-f3"),
        ],
    );
}

#[test]
fn what_is_no_notation_is_a_slip_a_square_a_word_or_a_sign() {
    for slip in
        ["fl-f3", "f1-fl", "fl-fI", "f1 = f3", "f1f3f5", "a5-a", "f1-", "f1 - f333", "b3@", "pass@", "\"f1-f3\""]
    {
        check(Spelling::Tafl, &[(slip, &format!("slip<{slip}>"))]);
    }
    check(
        Spelling::Tafl,
        &[
            ("f1, \"s19\"", "square<f1> square<\"s19\">"),
            ("fl-f3xe3", "slip<fl-f3xe3>"),
            ("f1-opening", "square<f1-opening>"),
            ("t1, f123", "sign<t1> sign<f123>"),
            ("go well-known é &", "word<go> word<well-known> sign<é> sign<&>"),
        ],
    );
}

#[test]
fn only_what_can_be_no_part_of_the_moves_is_stray() {
    let are_stray = |text| Vec::from_iter(Lexer::new(text, 0, Spelling::Tafl).tokens().map(|token| token.is_stray()));
    assert_eq!(are_stray("1. f1-f3 ! {good} (f1-f2)\n*"), [false; 9]);
    assert_eq!(are_stray("[Round \"2\"] fl-f3, f1, go & {lost"), [true; 6]);
}

#[test]
fn a_jump_ends_the_sentence() {
    let mut lexer = Lexer::new("North plays black", 0, Spelling::Tafl);
    lexer.next();
    lexer.move_to("North plays".len());
    assert!(matches!(lexer.next(), (Token::Ending(_), span) if span == (12..17)));
}

#[test]
fn words_are_found_and_counted() {
    assert_eq!(Vec::from_iter(word_starts("(où) f1-f3")), ["où) f1-f3", "f1-f3", "f3"]);
    assert_eq!(["a f1-f3", "où", "a well-known trap"].map(count_words), [0, 1, 3]);
}

#[test]
fn in_running_text_a_move_ends_with_its_word() {
    let rest = |text| moves::ply(text, Spelling::Tafl, moves::end_in_sentence).ok().map(|(rest, _)| rest);
    assert_eq!(["f1-f3: good", "f1-f3rd", "f1-f3-f5"].map(rest), [Some(": good"), None, None]);
}

#[test]
fn a_complaint_tells_a_move_of_the_other_game_from_no_move() {
    for (spelling, text, expected) in [
        (Spelling::Hept, "f1f3", "is a tafl move, but"),
        (Spelling::Hept, "f1g1", "is a tafl move, but"),
        (Spelling::Hept, "f1g3", "is not a move: write b3"),
        (Spelling::Tafl, "b3", "is one square"),
        (Spelling::Tafl, "b3@", "is a Hept move, but"),
        (Spelling::Tafl, "b3xL4", "is a Hept move, but"),
        (Spelling::Tafl, "fl-f3", "is not a move: write two squares"),
        (Spelling::Tafl, "```agn", "code fence"),
    ] {
        let complaint = moves::complaint(text, spelling);
        assert!(complaint.contains(expected), "{complaint}");
    }
}

#[test]
fn each_game_has_its_spelling() {
    use crate::game::Family;
    assert!(Spelling::from(Family::Hept) == Spelling::Hept && Spelling::from(Family::Tafl) == Spelling::Tafl);
}
