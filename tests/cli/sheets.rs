//! Score sheets as players write them: words for moves and results, fields, and text that hides a move.

use crate::common::{BRANDUBH, Desk, ESCAPE, HEPT, outline, reads};

const GAME: &str = "1. f1-f3 g5-g3\n2. d1-d3 c5-c3\n";

/// Holds the outlines of many files against what is expected, in one run.
#[track_caller]
fn each_reads(texts: impl IntoIterator<Item = String>, expected: &str) {
    let texts: Vec<String> = texts.into_iter().collect();
    reads(&texts.iter().map(|text| (&**text, expected)).collect::<Vec<_>>());
}

#[track_caller]
fn endings_give(lines: &str, expected: &str) {
    each_reads(lines.split('|').map(|line| format!("{GAME}{line}\n")), expected);
}

#[test]
fn the_rule_sheets_own_spellings_are_read() {
    let sheets = [
        "f1 à f3\ng5 a g3",
        "1- f1 to f3 | g5-g3.",
        "1: f1-f3 ± ×g5-g3 +-",
        "f1-f3 g5-g3x1\n% saved",
        "| N° | Noirs | Blancs |\n|---|---|---|\n| 1 | f1-f3 | g5 à g3 |",
    ];
    each_reads(sheets.map(String::from), "2");
    assert_eq!(outline("", format!("{HEPT}a7 b7 a7↔b7 passe b7 à c4 a3 clairs")), "6 white");
    assert_eq!(outline("", format!("{BRANDUBH}d1-e1 d3-b3 d2-f2 Rd4-d1")), "4");
}

#[test]
fn a_count_of_captures_is_checked_and_kept() {
    Desk::new().pipe("check -", "f1-f3 g5-g3x2").exits(1).says("g5-g3 claims 2 captures, but captures f3");
    Desk::new().pipe("fmt -", "f1-f3 g5-g3 x1").exits(0).says("g5-g3x1");
}

#[test]
fn a_result_in_words_goes_to_the_right_side() {
    endings_give(
        "Black lost on time|Black lost to White|White beats Black|Won by White|Black gave up|Black ran out of time|\
         White wins (Black resigned)|White wins in 2 moves|Winner: White by resignation|Le roi s'échappe|\
         Les noirs ont abandonné|Abandon noirs|Noirs : abandon|Perdant : noirs|Les blancs l’emportent !|\
         Victoire des blancs par abandon des noirs|RESULTAT: SUEDOIS|3. abandon",
        "4 white",
    );
    endings_give("Draw by repetition|partie nulle|Résultat : nulle|Winner: draw", "4 draw");
}

#[test]
fn a_result_may_name_the_other_side_or_give_points() {
    endings_give(
        "Victoire contre les noirs|Black (North) resigns|Abandon face aux blancs|Resigned against White|Black's flag fell.",
        "4 white",
    );
    endings_give("Noirs 1 - Blancs 0|Black 1, White 0|Abandon face aux noirs|Resigned against Black", "4 black");
    endings_give("0.5-0.5|North ½ South ½|North: draw?\nSouth: ok", "4 draw");
    endings_give("North beat black", "4 white");
}

#[test]
fn a_sentence_that_is_not_understood_gives_no_result() {
    endings_give("White won the toss|Black lost a piece", "4");
    endings_give(
        "Black on time|Black did not win|Draw offered by Black|blakc|01:00|North: draw?\nSouth: no",
        "4 hidden-move",
    );
    endings_give("Black escapes|Black (resigned)|White; resigns", "4 syntax");
    Desk::new().pipe("check -", format!("{GAME}North wins")).exits(1).says("but not which side won");
}

#[test]
fn a_result_between_games_goes_to_the_one_that_it_touches() {
    let between = |lines: &str| outline("", format!("{GAME}{lines}{GAME}"));
    assert_eq!(between("\nVictoire des Suédois\n\nPartie 2\n"), "4 white; 4");
    assert_eq!(between("Result: white\nBlack: North\n"), "4 white; 4");
    assert_eq!(between("\nResult: white\nBlack: North\n"), "4; 4 white");
    assert_eq!(between("black\n\nResult: white\n\n"), "4 black; 4 white");
    assert_eq!(between("\nVictoire des Suédois\nPartie 2\n"), "4 white; 4");
    for unclear in ["\nNorth wins\n\n", "The lost game\n", "White by a mile\n"] {
        assert_eq!(between(unclear), "4 hidden-move; 4");
    }
}

#[test]
fn prose_below_the_last_game_is_a_remark() {
    endings_give("\nMerci pour la partie !|*\nThanks\nand good night|Merci", "4");
    endings_give("\nNorth gagne", "4 hidden-move");
    endings_give("\nthen a4 jusqu'à a3, I think", "5 syntax");
    endings_give("\nMerci\n3. a4-a3", "5");
}

#[test]
fn fields_and_other_names_give_the_known_tags() {
    let text = format!("Variante : Irish Brandubh 2\nNoirs : North\n[Blancs « South »]\n[Clock \"5\"]\n{ESCAPE}");
    let tags = r#"{"White":"South","Clock":"5","Variant":"Irish Brandubh 2","Black":"North"}"#;
    let ran = Desk::new().pipe("check --format json -", text).exits(0).says(tags);
    assert_eq!(ran.json()[0]["variant"], "brandubh");
    assert_eq!(outline("", format!("Variant: brandubh\nResult: black\n{ESCAPE}")), "6 white wrong-result");
    assert_eq!(outline("", format!("Variant: brandubh\n{ESCAPE} white\n1. d1-e1")), "6 white; 1");
    Desk::new().pipe("check -", "Variante : brandub\nd1-e1").exits(1).says("did you mean");
    reads(&[
        ("Rules: no talking\nResult: 2 games to 1 so far\nf1-f3", "1"),
        ("[Résultat \"blancs\"]\n[Result \"black\"]\nf1-f3", "1 black"),
        ("Black wins\nWhite wins\nf1-f3", "1 black wrong-result"),
        ("Result: white\n[Result \"black\"]\nf1-f3", "1 black wrong-result"),
        ("Black: North\nResult: white\n\nGame 2\nBlack: South\nf1-f3", "0 white; 1"),
    ]);
}

#[test]
fn a_rule_string_in_a_field_is_that_of_a_tag() {
    let start = "start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/";
    let strings = [format!("dim:7 name:Small_Game {start}"), format!("brandubh {start} cor:a1,a7, esc:e")];
    for rules in strings.iter().map(String::as_str).chain(["brandubh cor:", "ks:s", "dim:7 ks:q"]) {
        let judged = |head: String| {
            let game = Desk::new().pipe("check --format json -", format!("{head}\nd1-c1")).json().remove(0);
            (game["variant"].clone(), game["position"].clone(), game["tags"].clone(), game["valid"].clone())
        };
        assert_eq!(judged(format!("Règles : {rules}")), judged(format!("[Rules \"{rules}\"]")), "{rules}");
    }
}

#[test]
fn several_fields_may_share_a_line() {
    for head in [
        "Noirs : North   Blancs : South   Résultat : blancs",
        "Black: North, White: South, Winner: White",
        "Black: North White: South Result: white",
        "Game 3 - Black: North vs. White: South | Result: white | Time: 10 min",
        "Result: white; Black player: North; White player: South",
    ] {
        let game = &Desk::new().pipe("check --format json -", format!("{head}\n{GAME}")).exits(0).json()[0];
        let (tags, result) = (&game["tags"], game["result"].as_str());
        assert_eq!(
            (tags["Black"].as_str(), tags["White"].as_str(), result),
            (Some("North"), Some("South"), Some("white")),
            "{head}"
        );
    }
    let sheet = format!("Game 3 - Black: North, White: South, Time: 10 min\n{GAME}");
    Desk::new().pipe("fmt -", &sheet).exits(0).says("Game 3 - Black: North, White: South, Time: 10 min\n");
    Desk::new().pipe("convert --to agn -", &sheet).exits(0).says("Time: 10 min}").says("[White \"South\"]");
}

#[test]
fn a_colon_in_a_value_or_a_sentence_starts_no_field() {
    let tags =
        |head: &str| Desk::new().pipe("check --format json -", format!("{head}\n{GAME}")).json()[0]["tags"].to_string();
    assert_eq!(tags("Event: Club cup: first round"), r#"{"Event":"Club cup: first round"}"#);
    assert_eq!(tags("Date: 3 May, at 10:30"), r#"{"Date":"3 May, at 10:30"}"#);
    assert_eq!(tags("A lesson for White: guard the corners"), "{}");
}

#[test]
fn a_move_that_a_semicolon_breaks_after_another_gets_a_finding() {
    Desk::new().pipe("check -", "1. f1 à f3; g;5 à g3").says("hidden-move");
    Desk::new().pipe("check -", format!("{HEPT}1. a7; b;7")).exits(1).says("`b;7` is not a move");
}

#[test]
fn a_side_before_a_move_must_be_the_one_that_makes_it() {
    reads(&[("Black: f1-f3\nWhite: g5-g3", "2"), ("f1-f3 g5-g3 white d1-d2", "3 wrong-mover")]);
    let (desk, wrong) = (Desk::new(), "[Variant \"tablut\"]\nWhite: f1-f3\nBlack: g5-g3\n");
    desk.pipe("fmt -", wrong).exits(1).says("left as it is");
    assert_eq!(desk.pipe("convert --to agn --keep-invalid -", wrong).exits(1).out.trim(), wrong.trim());
}

#[test]
fn a_variant_is_found_by_its_long_name() {
    let names = ["Copenhagen Hnefatafl", "Fetlar Hnefatafl 11x11", "Saami Tablut", "Sea Battle Tafl", "Fetlar 7x7"];
    let text = names.map(|name| format!("[Variant \"{name}\"]\n*\n")).concat();
    let games = Desk::new().pipe("check --format json -", text).json();
    let variants: Vec<_> = games.iter().map(|game| game["variant"].as_str()).collect();
    assert_eq!(variants, [Some("copenhagen"), Some("fetlar"), Some("tablut"), Some("sea-battle"), None]);
}

#[test]
fn fmt_keeps_fields_and_names_and_convert_makes_them_tags() {
    let text = "Noirs : North\n% saved\n[Blancs \"South\"]\n\n1. f1-f3 {one} (1. f1-f2) {two} (1. f1-f4) {three}\n*\n";
    assert_eq!(Desk::new().pipe("fmt -", text).exits(0).out, text);
    let converted = Desk::new().pipe("convert --to agn -", text).exits(0).says("[White \"South\"]\n[Black \"North\"]");
    assert!(!converted.out.contains("Noirs"));
}

#[test]
fn fmt_does_not_hide_a_hidden_move() {
    Desk::new().pipe("fmt -", "f1-f3 ; good g5-g3").exits(1).says("warning[hidden-move]").says("left as it is");
    Desk::new().pipe("fmt -", "The king goes from e5 to e1\n1. f1f3").exits(0).says("1. f1-f3");
}

#[test]
fn text_that_hides_a_move_has_a_finding() {
    let in_comments = ["f1-f3 {good g5-g3 {bad}", "1. f1-f3 ; good2. g5-g3", "f1-f3 {\"Moves\":[\"a1-a7\"]}"];
    each_reads(in_comments.map(String::from), "1 hidden-move");
    let unreadable = [
        "f1-f3 ; g5g g3",
        "f1-f3 ; goodg5-g3 d1-d3",
        "[Variant \"hept\"]\npass@; passb3@",
        "Moves,Result,Note\nf1-f3,,good d1-d3,White,x",
        "f1-f3\nBlack ; lost on time",
    ];
    each_reads(unreadable.map(String::from), "1 syntax");
    reads(&[
        ("[Variant \"hept\"]\nb3; passeBlack lost on time", "1 hidden-move hidden-move"),
        ("[Variant \"hept\"]\nb3 ; passive", "1"),
        ("f1-f3 ; better was d1-d3\n# g5-g2\ng5-g3 {e3 is weak}", "2"),
    ]);
}

#[test]
fn one_damage_to_a_short_turn_of_hept_is_not_silent() {
    for text in [
        "1- a2 b3\n2- pa;ss@\nabandon\n1- b3 b4",
        "1. c1; b1\n2. a1; b;1 - c6",
        "1) a6; pass2) a6-a1",
        "b3 a5\n*pass c1",
        "*\n\nPartie 2c2\npass",
        "*\n\npass {good} | passa1@\nb3",
    ] {
        let read = outline("--variant hept", text);
        assert!(read.contains("syntax") || read.contains("hidden-move"), "{text:?} gives {read}");
    }
}

#[test]
fn a_result_after_a_remark_stays_with_the_game_that_it_touches() {
    let below = [
        ("Time: 40 min\nResult: white\n\nBlack: North", "4 white; 1"),
        ("Date: 12 March\nResult: white\n\nGame 2", "4 white; 1"),
        ("Well played.\nBlack resigns\n\nGame 2", "4 white; 1"),
        ("\nResult: white\nDate: 12 March\n\nGame 2", "4 white; 1"),
        ("\nWell played.\nBlack resigns\n\nGame 2", "4 white; 1"),
        ("\nBlack: North\nResult: white", "4; 1 white"),
        ("3 March 2024\nBlack: North", "4; 1"),
    ];
    for (between, expected) in below {
        assert_eq!(outline("", format!("{GAME}{between}\n1. f1-f3\n")), expected, "{between}");
    }
}

#[test]
fn a_result_or_a_name_in_a_doubtful_place_is_warned_of() {
    reads(&[
        ("White wins\n1. f1-f3", "1 white"),
        ("## Game 1\nWhite wins\n\n1. f1-f3", "1 white"),
        ("1. f1-f3\n\n## Game 2\nResult: black\n1. f1-f3", "1; 1 black"),
        ("Result: North won\n1. f1-f3", "1 hidden-move"),
        ("Vainqueur : North\n1. f1-f3", "1 hidden-move"),
        ("Vainqueur : North\n1. f1-f3\nnoirs", "1 black"),
        ("Result = White\n1. f1-f3", "1 white"),
        ("f1-f3\nBlack;North", "1 hidden-move"),
        ("f1-f3 ; g5-g3 ; wins a piece\nd1-d3", "3"),
        ("f1-f3 ; see example.org/xkfd3c9", "1"),
        ("1. f1-f3 g5-g3\n2. ... resigns", "2 white hidden-move"),
        ("| 1 | f1-f3 | g5-g3 |\n| 2 | | resigns |", "2 white hidden-move"),
        ("| 1 | f1-f3 | g5-g3 |\n| 2 | resigns | |", "2 white"),
        ("1;f1-f3;g5-g3;\n2;d1-d3;;Blancs", "3 white"),
        ("1;f1-f3;Noirs\n2;g5-g3;Blancs\n3;d1-d3;Blancs", "3 wrong-mover"),
        ("1;f1-f3;g5-g3;\n;;;Blancs", "2 white"),
        ("f1-f3; g5-g3; Whit wins", "2 syntax"),
        ("f1-f3\nwhite\nBlack: North", "1 white"),
    ]);
}

#[test]
fn a_remark_that_is_nearly_a_result_is_warned_of() {
    endings_give(
        "\nBlack resings|\nWhite wnis|\nWhitewins|\nLes noirs abandonent|\nPartie nule|\nMarie l'a emporté.",
        "4 hidden-move",
    );
    endings_give("\nPat v North|\nA fine evening|\nRound 1, board 10", "4");
}

#[test]
fn turns_of_hept_do_not_change_sides_in_silence() {
    for (text, expected) in [
        ("1. b3 a5\n2. c2\n3. c1 a1", "5 move-number"),
        ("1. b3 a5\n2. ... c2", "3 hidden-move"),
        ("1,b3,a5\n2,,c1", "3 hidden-move"),
        ("First player: white\nb3 a5\nresigns", "2 black"),
        ("1. b3\n2. a5\n3. c2\n4. c1", "4"),
        ("1. b3 a5\n2. c2 {good} 2... c1\n3. a1", "5"),
        ("First: white\n1. b3\n2. a5 c2\n3. c1", "4"),
        ("Tour | Clairs | Noirs\n1 | b3 | a5\nresigns", "2 black"),
        ("Trait : clairs\nTour | Clairs | Noirs\n1 | b3 | a5", "2"),
        ("1;b3;a5\n2;c2;pas", "3 hidden-move"),
        ("bb3\na5", "0 syntax"),
        ("pss\na5", "0 syntax"),
        ("Vendredi 20h15\nb3 a5", "2"),
        ("Passe d'armes du jeudi\nb3 a5", "2"),
    ] {
        assert_eq!(outline("--variant hept", text), expected, "{text}");
    }
}

#[test]
fn a_field_or_a_result_may_be_in_bold() {
    for result in ["**Result:** White wins", "**Result**: White wins", "**Result: White wins**", "Result: *white*"] {
        each_reads([format!("{result}\n\n{GAME}"), format!("{GAME}\n{result}")], "4 white");
    }
    endings_give("**White wins**|\n*Les blancs gagnent*", "4 white");
    Desk::new().pipe("convert --to agn -", "**Black:** North\nf1-f3").exits(0).says("[Black \"North\"]");
}

#[test]
fn fields_may_be_the_items_of_a_list() {
    for bullet in ["-", "*", "•"] {
        let text = format!("{bullet} Black: North\n{bullet} Result: white\n\n{GAME}");
        Desk::new().pipe("convert --to agn -", text).exits(0).says("[Black \"North\"]\n[Result \"white\"]");
    }
}

#[test]
fn every_slip_is_reported_and_the_replay_stops_at_the_first() {
    reads(&[
        ("1. f1-f3 g5-gg3 2. d1-d3 c5-c 3. fl-f2 resigns", "1 syntax syntax syntax"),
        ("[Black North]\n[White South]\nf1-f3 oops", "0 syntax syntax syntax"),
    ]);
}

#[test]
fn a_move_may_have_a_hundred_claims_and_no_more() {
    let claims: Vec<String> = ('a'..='k').flat_map(|file| (1..=10).map(move |rank| format!("x{file}{rank}"))).collect();
    let with = |count: usize| outline("", format!("f1-f3{}", claims[..count].concat()));
    assert_eq!([with(100), with(101)], ["1 false-capture", "0 too-large"]);
}

#[test]
fn the_spelling_of_moves_does_not_move_the_start_of_a_game() {
    for joiner in ["-", " ", " à ", ""] {
        let rows = ["1. f1-f3 g5-g3\n", GAME].map(|rows| rows.replace('-', joiner).repeat(2));
        assert_eq!(rows.map(|text| outline("", text)), ["2 move-number no-piece", "4; 4"], "{joiner}");
    }
}

#[test]
fn from_prose_takes_a_whole_text_for_one_game() {
    let text = "f1-f3 g5-g3\n\nGame 2 was at the next table.\nd1-d3, and Black resigns\n";
    assert_eq!(outline("--from prose", text), "3 white");
    assert_eq!(outline("--from prose --variant hept", "I put one on a1, and you took b3@."), "2");
}

#[test]
fn a_file_with_a_game_a_line_is_told_so() {
    let lines = "d1-e1 d3-b3 d2-f2 d4-d1 d7-c7 d1-a1\nd1-e1 e4-e2 f4-f2\n";
    Desk::new().pipe("check -", lines).exits(1).says("add --from lines --variant brandubh");
    Desk::new().pipe("check --from lines --variant brandubh -", lines).exits(0);
}

#[test]
fn a_move_is_asked_for_by_its_number() {
    let plies = |flags: &str, text: &str| {
        Desk::new().pipe(&format!("replay --format json {flags} -"), text).exits(0).json()[0]["plies"].to_string()
    };
    assert_eq!(
        ["--move 0", "--move 2", "--move 2b", "--move 2w"].map(|flags| plies(flags, GAME)),
        ["0", "3", "3", "4"]
    );
    assert_eq!(["--move 1w", "--move 1b"].map(|flags| plies(flags, "g5-g3 f1-f2 c5-c3")), ["1", "2"]);
    Desk::new().pipe("replay --move 2x -", GAME).exits(2).says("11b or 11w");
}

#[test]
fn play_takes_the_same_spellings() {
    Desk::new().pipe("play --first black", "f1 à f3\n×g5-g3\nabandon\n").exits(0).says("White wins");
}

#[test]
fn a_file_that_is_not_text_is_not_quoted() {
    let desk = Desk::new();
    desk.write("b.agn", b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x03\0");
    desk.pipe("check -", "%PDF-1.4\n1 0 obj\n").exits(2).says("it is a PDF");
    let ran = desk.run("check b.agn").exits(2).says("b.agn is not text");
    assert!(ran.out.is_empty() && !ran.err.contains("ELF"));
}

#[test]
fn any_number_of_threads_gives_the_same_games() {
    // More games than one thread is given at a time, and each but the first has something of the one before.
    let text = format!("Variante : tablut\n{}", "1. f1 à f3 g5-g3\n\nNorth wins\n\n".repeat(2100));
    let [one, three] = ["1", "3"].map(|jobs| Desk::new().pipe(&format!("check --format short --jobs {jobs} -"), &text));
    assert!(one.exits(0).says("2,100 warnings").out == three.out);
}
