//! Sheets, tables, mails and chats that know nothing of the notation.

use serde_json::Value;

use crate::common::{Desk, outline};

/// Each game as its rules, its players, its first side, its moves and its result.
#[track_caller]
pub fn facts(text: &str) -> String {
    let game = |game: &Value| {
        let word = |value: &Value| value.as_str().unwrap_or("-").to_owned();
        let moves = game["moves"].as_array().unwrap();
        let head = [&game["variant"], &game["tags"]["Black"], &game["tags"]["White"], &moves[0]["side"]].map(word);
        let moves = moves.iter().map(|step| word(&step["move"]).split('x').next().unwrap().to_owned());
        head.into_iter().chain(moves).chain([word(&game["result"])]).collect::<Vec<_>>().join(" ")
    };
    Desk::new().pipe("replay --format json -", text).exits(0).json().iter().map(game).collect::<Vec<_>>().join("; ")
}

/// Each sheet has these facts, and so has what `convert` and `fmt` make of it.
#[track_caller]
pub fn all_say(expected: &str, sheets: &[&str]) {
    for sheet in sheets {
        assert_eq!(facts(sheet), expected, "{sheet}");
        assert_eq!(facts(&Desk::new().pipe("convert --to agn -", sheet).exits(0).out), expected, "converted: {sheet}");
        let formatted = Desk::new().pipe("fmt -", sheet);
        if !formatted.err.contains("is csv") {
            assert_eq!(facts(&formatted.exits(0).out), expected, "formatted: {sheet}");
        }
    }
}

#[test]
fn one_game_of_tafl_has_many_forms() {
    all_say(
        "hneftafl North South black f1-f3 g5-g3 d1-d3 white",
        &[
            "North (Russes) contre South (Suédois)\n1) f1 à f3 ; g5 à g3, prend f3\n2) d1 à d3\nNorth abandonne.",
            "North had black and South white.\nNorth opened f1-f3, South slid G5 down to G3 (taking f3), and North\nplayed d1 d3 and gave up.",
            "Un Russe (North) part de f1 et s'arrête en f3.\nSuédois (South) : de ..g5.. à ..g3..\nRusses : d1 → d3\nVainqueur : South",
            "[20:14] North: I'll take black. f1-f3\n[20:15] South: g5-g3\n[20:17] North: d1-d3\n[20:30] North: I resign",
            "North — 20:14\nI have black: f1-f3\nSouth — 20:15\ng5-g3\nNorth — 20:17\nd1-d3\nNorth — 20:30\nI resign",
            "Hello,\n\nI beat North last night. I had White.\n\nf1-f3 g5-g3 d1-d3\n\nRegards,\nSouth",
            "Bonsoir South,\nTu avais les blancs : f1-f3, g5-g3, d1-d3. Tu as gagné.\n\nNorth",
            "N°;Joueur;Camp;Départ;Arrivée;Prise\n1;North;noirs;F1;F3;\n2;South;blancs;G5;G3;F3\n3;North;noirs;D1;D3;\nGagnant;South",
            "| # | North (black) | South (white) |\n|---|---|---|\n| 1 | f1-f3 | g5-g3 |\n| 2 | d1-d3 | |\n\n**South wins**",
            "Black,White,Toss winner,Winner,Moves\nNorth,South,North,South,\"f1-f3, g5-g3, d1-d3\"",
            "[Black \"North\"]\n[White \"South\"]\n[Winner \"South\"]\n\nf1-f3 g5-g3 d1-d3",
            "Who had black? North\nWho had white? South\n(1) f1,f3 (2) g5,g3 (3) d1,d3\nResult: [ ] Black wins  [x] White wins",
        ],
    );
}

#[test]
fn one_game_of_hept_has_many_forms() {
    all_say(
        "hept North South white b3 c4 b3<>c4 pass@ black",
        &[
            "Partie de hept\nNoirs : North, clairs : South. Les clairs commencent.\npose en b3\npose en c4\néchange b3 et c4\npasse et tourne\nAbandon face aux noirs",
            "HEPT\nSouth (light) puts a peg in b3. North (black) puts one in c4. South swaps b3 with c4. North passes and turns the knob.\nSouth resigned.",
            "Hept\nTour,South (clairs),Bouton,North (noirs),Bouton\n1,b3,,c4,non\n2,échange b3 c4,,passe,oui\nVictoire de North",
            "Hept. North = black, South = light, South starts. * = knob\nT1 b3\nT2 c4\nT3 b3<>c4\nT4 pass*\nWinner: North",
        ],
    );
}

#[test]
fn a_title_names_the_game_unless_a_tag_or_a_flag_does() {
    let variant = |flags: &str, head: &str| {
        let ran = Desk::new().pipe(&format!("check --format json{flags} -"), format!("{head}\nf1-f3"));
        ran.json()[0]["variant"].to_string()
    };
    let variants = [
        ("", "TABLUT"),
        (" --variant ashton", "TABLUT"),
        ("", "TABLUT\n[Variant \"hneftafl\"]"),
        ("", "Better than Tablut"),
    ];
    assert_eq!(
        variants.map(|(flags, head)| variant(flags, head)),
        ["\"tablut\"", "\"ashton\"", "\"hneftafl\"", "\"hneftafl\""]
    );
}

#[test]
fn an_empty_cell_does_not_shift_the_sides() {
    assert_eq!(facts("Hept\nTurn,Black,White\n1,,b3\n2,c4,a5"), "hept - - white b3 c4 a5 -");
    assert_eq!(outline("", "Hept\nTurn,Black,White\n1,b3,\n2,c4,a5"), "3 wrong-mover");
}

#[test]
fn a_move_after_a_long_remark_is_not_lost() {
    let remark = "a long remark on how risky this start has always been at our club".repeat(5);
    assert_eq!(outline("", format!("1. f1-f3 ; {remark} ; g5-g3\n2. d1-d3")), "3");
}

#[test]
fn a_published_game_may_quote_a_move_and_end_in_signs() {
    let game = "Brandubh\nThe game turns on d4-d1.\n\n1. d1-e1 d3-b3\n2. d2-f2 d4-d1\n3. d7-c7";
    assert_eq!(outline("", format!("{game} (resigned).")), "5 black");
    assert_eq!(outline("", format!("{game} d1-a1--")), "6 white");
    assert_eq!(outline("", format!("{game}++")), "5 black");
}

#[test]
fn what_has_two_readings_is_asked_about() {
    for (text, question) in [
        ("f1-f3 g5-g3\nI won", "but not which side won"),
        ("Black: North\nWhite: South\nf1-f3\nWinner: North / South", "but not which side won"),
        ("Black: North\nWhite: South\nf1-f3\nBlack wins. Well done to South for her victory!", "two results"),
        ("f1-f3 g5-g3 or g5-g2", "leaves in doubt what was played"),
        ("Hept\nb3 c4 (did she turn the knob?)", "whether the knob was turned"),
        ("Black starts. White starts.\nf1-f3", "disagree on who began"),
    ] {
        Desk::new().pipe("check --strict -", text).exits(1).says(question);
    }
    Desk::new().pipe("check -", "1: 4 -> 22\n2: 5 -> 23\n3: 6 -> 8").exits(2).says("the numbers of cells");
}

#[test]
fn a_few_games_are_told_as_they_were_understood() {
    let game = "Noirs : North\nBlancs : South\nLes blancs commencent\ng5-g3 f1-f2\nSouth abandonne\n\n";
    let told = "<stdin>, game 1: hneftafl, North (Black) against South (White), White began, 2 half-moves, Black wins";
    Desk::new().pipe("check -", game).exits(0).says(told);
    assert_eq!(Desk::new().pipe("check -", game.repeat(10)).out.lines().count(), 11);
    assert_eq!(Desk::new().pipe("check -", game.repeat(11)).out.lines().count(), 1);
}

#[test]
fn no_remark_is_lost_in_canonical_form() {
    let sheet = "Dear club,\nBlack boldly went f1-f3, a pity. White hurried from g5 all the way to g3 and finally took f3.\n\
                 d1-d3 bien joué c5-c6\nCheers";
    for command in ["fmt -", "convert --to agn -"] {
        let ran = Desk::new().pipe(command, sheet).exits(0);
        for word in ["Dear club", "boldly", "a pity", "hurried", "all the way", "finally", "bien joué", "Cheers"] {
            assert!(ran.out.contains(word), "{command} loses {word}: {}", ran.out);
        }
        assert_eq!(outline("", &ran.out), "4", "{}", ran.out);
    }
}

#[test]
fn fix_mends_a_slip_in_a_sentence_or_a_cell() {
    let rows = [
        "f4-f1", "e4-e1xf1", "b4-b2", "c4-c1xd1", "g4-g3", "e1-d1xd2", "b2-b1", "d4-e5", "b1-b4", "e4-g4", "b4-b3",
        "g4-g7",
    ];
    let sentences: String =
        rows.map(|mv| format!("On joue de {}.\n", mv.replace('-', " à ").replace('x', ", qui prend "))).concat();
    let cells: String = rows.iter().zip(1..).map(|(mv, row)| format!("{row},{mv},ok\n")).collect();
    let split_cells: String = rows
        .iter()
        .zip(1..)
        .map(|(mv, row)| format!("{row};{};{};{}\n", &mv[..2], &mv[3..5], mv.get(6..).unwrap_or("")))
        .collect();
    for (name, text) in [
        ("a.txt", format!("Brandubh\n{sentences}Les blancs gagnent.\n")),
        ("b.csv", format!("Brandubh\nTurn,Move,Note\n{cells}White wins\n")),
        ("c.csv", format!("Variant,Moves,Result\nbrandubh,{},white\n", rows.join(" "))),
        ("d.csv", format!("Brandubh\nCoup;Départ;Arrivée;Prise\n{split_cells}White wins\n")),
    ] {
        let desk = Desk::new();
        desk.write(name, &text).run(&format!("fix {name}")).exits(0).says("mended: d4-e4 in place of d4-e5");
        desk.run(&format!("check {name}")).exits(0).says("12 half-moves, White wins");
        let signs = |text: &str| text.matches([',', ';', '\n']).count();
        assert_eq!(signs(&desk.read(name)), signs(&text), "{}", desk.read(name));
    }
}

#[test]
fn who_began_a_game_of_hept_is_read_or_asked_but_never_assumed_against_the_text() {
    all_say(
        "hept North South white b3 c4 -",
        &[
            "Hept\nName (light pegs): South\nName (black pegs): North\nWho started: South\nb3\nc4",
            "Hept, North (black) v South (light)\n| Turn | South | North |\n|---|---|---|\n| 1 | b3 | c4 |",
            "Hept\nNoirs : North\nClairs : South\nPremier joueur : Mme South\nb3\nc4",
        ],
    );
    assert_eq!(outline("", "Hept\nWho started: West\nb3\nc4"), "2 syntax");
}

#[test]
fn a_move_that_is_only_talked_of_is_not_played() {
    Desk::new().pipe("check -", "1. f1-f3 g5-g3\n\nI pondered d1-d3.").exits(1).says("leaves in doubt what was played");
    assert_eq!(outline("", "1. f1-f3 (I scribbled f1-f2) g5-g3"), "2 hidden-move");
    assert_eq!(outline("", "1. f1-f3 g5-g3 threatens mate"), "2");
}

fn outline_with_players(lines: &str) -> String {
    outline("", format!("Noirs : North\nBlancs : South\n{lines}"))
}

#[test]
fn a_line_of_analysis_or_advice_is_not_played() {
    for line in [
        "Variante : 2. a4-a2",
        "Analyse : 2. a4-a2",
        "Possible line: a4-a2",
        "Ordinateur : a4-a2",
        "Commentaire : a4-a2 est fort",
        "East propose a4-a2",
        "North envisage a4-a2",
        "North eyed a4-a2",
        "Il y avait a4-a2.",
        "a4-a2 was stronger.",
    ] {
        assert_eq!(outline_with_players(&format!("1. f1-f3 g5-g4\n{line}")), "2 syntax", "{line}");
    }
    assert_eq!(outline_with_players("North : f1-f3\nSouth : g5-g4\nEast : a4-a2 !"), "2 syntax");
    assert_eq!(outline_with_players("North played f1-f3. South replied g5-g4. North considered a4-a2."), "2 syntax");
    assert_eq!(outline("", "Hept\n1. b3 c4\nConseil : a5"), "2 syntax");
    for line in ["Suite : a4-a2", "Après le goûter : 2. a4-a2", "Après une longue réflexion North joue a4-a2"] {
        assert_eq!(outline_with_players(&format!("1. f1-f3 g5-g4\n{line}")), "3", "{line}");
    }
    for slip in ["Nroth", "Noris"] {
        assert_eq!(outline_with_players(&format!("North : f1-f3\nSouth : g5-g4\n{slip} : a4-a2")), "3", "{slip}");
    }
}

#[test]
fn a_remark_on_a_move_names_no_side_and_claims_no_capture() {
    for row in [
        "f1-f3 belle attaque g5-g4",
        "f1-f3 attacks the king g5-g4 defending",
        "f1-f3 (défense) g5-g4 attaque",
        "f1-f3 (en prise) g5-g4 prend un risque",
        "f1-f3 prise : - g5-g4 prise :",
        "f1-f3 offre une prise, g5-g4 refuse la prise",
    ] {
        assert_eq!(outline_with_players(&format!("1. {row}")), "2", "{row}");
    }
    assert_eq!(outline_with_players("1. f1-f3 g5-g4\nAttaque !"), "2 hidden-move");
    assert_eq!(outline_with_players("1. f1-f3 g5-g4\nRésultat : attaque"), "2 black");
    assert_eq!(outline_with_players("1. f1-f3 prise : oui"), "1 false-capture");
    assert_eq!(outline_with_players("1. f1-f3 attaque : g5-g4"), "2 wrong-mover");
}

#[test]
fn an_example_or_a_class_in_the_head_is_no_first_move() {
    for head in ["Moves (e.g. a4-a2):", "Coups (ex : a4-a2) :", "(ex. a4-a2)", "Exemple : a4-a2", "Format: a4-a2"] {
        all_say("hneftafl - - white g5-g4 f1-f3 -", &[&format!("{head}\ng5-g4 f1-f3")]);
    }
    all_say(
        "hept - - black c4 a5 -",
        &["Hept\nCoups (ex : b3) :\nc4 a5", "Exemple de partie de hept\nc4 a5", "Format : hept\nc4 a5"],
    );
    for lines in ["Classe : C2\nc4 a5", "c4\nNorth pose en a5, à côté de b4."] {
        assert_eq!(outline("", format!("Hept\n{lines}")), "2 syntax", "{lines}");
    }
}

#[test]
fn the_move_that_another_aims_at_is_not_played() {
    for aim in ["pour empêcher", "pour parer", "preventing", "avec l'idée", "discouraging", "empêche le pion de jouer"]
    {
        assert_eq!(outline_with_players(&format!("1. f1-f3 g5-g4 {aim} a4-a2")), "2 hidden-move", "{aim}");
    }
    assert_eq!(outline_with_players("f1-f3\ng5-g4 pour parer a4-a2"), "2 syntax");
    for lines in [
        "1. f1-f3 pour empêcher la fuite g5-g4",
        "1. f1-f3 audacieux g5-g4",
        "North prevents the escape with f1-f3. South replies g5-g4.",
        "North prepares with f1-f3. After considering for ages South played g5-g4.",
        "Example game: f1-f3 g5-g4",
        "f1-f3\nPage 2 : g5-g4",
        "1. f1-f3 g5-g3 takes f3 threatening g1",
    ] {
        assert_eq!(outline_with_players(lines), "2", "{lines}");
    }
}

#[test]
fn a_count_of_captures_in_words_is_checked() {
    assert_eq!(outline("", "f1-f3 g5-g3 prend deux pions"), "2 false-capture");
}

#[test]
fn what_is_left_of_a_tag_is_never_a_title() {
    for text in ["[Variant \"hneftafl\"]lut\"]\nf1-f3", "[Variant \"hneftafl\"]\n[White\nf1-f3"] {
        Desk::new().pipe("check -", text).exits(1).says("is not a whole tag");
    }
}

#[test]
fn a_result_goes_to_the_player_that_it_is_said_of() {
    all_say(
        "hneftafl North South black f1-f3 white",
        &["North (noirs) - South (blancs)\nf1-f3\nSouth déclarée gagnante, North devant partir."],
    );
    assert_eq!(outline("", "f1-f3\nran out of time in the pub garden"), "1 hidden-move");
}

#[test]
fn sides_that_no_replay_has_checked_are_not_formatted_away() {
    let text = "[Variant \"hept\"]\nBlack: a7\nWhite: a7\nWhite: b7\n";
    Desk::new().pipe("fmt -", text).exits(1).says("is left as it is");
    assert!(Desk::new().pipe("convert --to agn --keep-invalid -", text).out.contains("White: b7"));
}

#[test]
fn a_garbled_move_is_no_remark_and_convert_tells_of_a_doubt_that_it_drops() {
    assert_eq!(outline("", "1. f1-f3 g5-g3 2. zzz9 d5-d2"), "2 syntax");
    Desk::new().pipe("convert --to agn -", "f1-f3 ; good g5-g3").exits(0).says("hidden-move");
}

#[test]
fn a_correction_is_never_one_more_move() {
    for words in [
        "(sorry, b6)",
        "(no, b6)",
        "(non, b6)",
        "(actually b6)",
        "enfin b6",
        ", désolé, b6",
        "(argh, b6)",
        "(b6, sorry)",
        "\nsorry, b6",
    ] {
        assert!(outline("", format!("Hept\n1. a7 a3\n2. b7 {words} a4")).starts_with("3 syntax"), "{words}");
    }
    assert_eq!(outline("", "1. f1-f3 (sorry, f1-f2) g5-g3"), "1 syntax");
    assert_eq!(outline("", "Hept\nb3, non, c4 et enfin a5\nSorry for the late reply"), "3");
}

#[test]
fn a_result_in_a_heading_is_that_of_the_game_below_it() {
    let games = "hneftafl - - black f1-f3 -; hneftafl - - black d1-d3 white";
    all_say(games, &["f1-f3\n\nGame 2, won by White\n1. d1-d3", "f1-f3\n\nEast v West: White wins\n1. d1-d3"]);
    all_say(games, &["Game 1\n\n1. f1-f3\n\nGame 2: White wins\n\n1. d1-d3"]);
    all_say(
        "hneftafl - - black f1-f3 black; hneftafl - - black d1-d3 white",
        &[
            "Game 1: Black wins\n1. f1-f3\nGame 2: White wins\n1. d1-d3",
            "Partie 1, victoire des noirs\n\n1. f1-f3\n\nPartie 2, victoire des blancs\n\n1. d1-d3",
            "1. f1-f3\nGame 1: Black wins\n\n1. d1-d3\nGame 2: White wins",
            "Game 1\n1. f1-f3\n\nGame 1: Black wins\n\nGame 2\n1. d1-d3\n\nGame 2: White wins",
        ],
    );
}

#[test]
fn the_choices_on_a_form_are_no_result() {
    let answered = ["Result (Black / White / Draw): White", "Résultat (entourer) : noirs / blancs / nulle -> blancs"];
    all_say(
        "hneftafl - - black f1-f3 white",
        &answered.map(|line| format!("f1-f3\n{line}")).each_ref().map(|text| &**text),
    );
    for line in [
        "Result: Black / White / Draw",
        "Result: Black - Draw - White",
        "Gagné / Perdu / Nulle",
        "North / South / draw",
        "Result: North - South",
    ] {
        assert_eq!(outline("", format!("Black: North\nWhite: South\nf1-f3\n{line}")), "1 hidden-move", "{line}");
    }
    assert_eq!(outline("", "Black: North\nWhite: South\nf1-f3\nResult: North - South: draw"), "1 draw");
}

#[test]
fn a_surname_is_no_side() {
    all_say(
        "hneftafl North White South black f1-f3 black",
        &[
            "Black: North White\nWhite: South\nf1-f3\nMrs White won",
            "Black: North White\nWhite: South\nf1-f3\nN. White wins",
            "North White (black) v South (white)\nf1-f3\nNorth White won",
            "North White (black) v South (white)\nf1-f3\nWhite resigns",
            "Black: North White\nWhite: South\nf1-f3\nWhite lost",
        ],
    );
    assert_eq!(outline("", "f1-f3\nMme Blanc abandonne"), "1 syntax");
}

#[test]
fn the_opponent_of_a_player_has_the_other_side() {
    all_say(
        "hneftafl North South black f1-f3 g5-g3 white",
        &[
            "North (attackers) v South (king)\nf1-f3 g5-g3\nSouth wins",
            "North avait les assaillants, South le roi.\nf1-f3 g5-g3\nSouth gagne",
            "North played black against South\nf1-f3 g5-g3\nSouth wins",
            "South bat North\nNorth avait les noirs.\nf1-f3 g5-g3",
            "South v North\nNorth went first\nf1-f3 g5-g3\nNorth resigned",
            "N°\tNorth\tSouth\n1\tf1-f3\tg5-g3\nSouth gagne",
            "Black: North (1650)\nWhite: South (1720)\nf1-f3 g5-g3\nSouth wins",
        ],
    );
    assert_eq!(facts("Turn\tHome\tAway\n1\tf1-f3\tg5-g3"), "hneftafl - - black f1-f3 g5-g3 -");
    assert_eq!(facts("Black: North\nNorth beat East last week\nf1-f3"), "hneftafl North - black f1-f3 -");
    assert_eq!(facts("Black: North\nNorth v East\nNorth v West\nf1-f3"), "hneftafl North - black f1-f3 -");
}

#[test]
fn a_score_so_far_ends_no_game() {
    assert_eq!(outline("", "Hept\n1. b3 (1-0) c4\nGood game so far"), "2");
    assert_eq!(outline("", "Black: North\nWhite: South\nf1-f3\n1-0 to North so far"), "1 ambiguous-result");
    assert_eq!(outline("", "Hept\nb3 c4\nLes noirs gagnent 2 alignements à 0"), "2 black");
}

#[test]
fn what_a_result_says_beyond_the_winner_is_kept() {
    for (command, sheet, words) in [
        ("fmt -", "f1-f3\nWhite wins by forfeit", "by forfeit"),
        ("convert --to agn -", "White wins by forfeit\n1. f1-f3", "by forfeit"),
        ("convert --to agn -", "White beat East\n1. f1-f3", "East"),
        ("convert --to agn -", "Black: North (1650)\nf1-f3", "1650"),
    ] {
        Desk::new().pipe(command, sheet).exits(0).says(words);
    }
}

#[test]
fn a_remark_on_another_game_or_player_is_not_the_result() {
    for remark in [
        "North beat East afterwards",
        "Match nul entre East et West",
        "Le fils de South a gagné",
        "According to the computer, Black wins",
        "En cas d'abandon des noirs, prévenir l'arbitre",
        "Next week's draw: North v East",
        "Égalité au classement",
        "North wins the match 2-1",
        "Le roi abandonne",
    ] {
        assert_eq!(outline("", format!("Black: North\nWhite: South\nf1-f3\n{remark}")), "1 hidden-move", "{remark}");
    }
    all_say(
        "hneftafl North South black f1-f3 black",
        &[
            "Noirs : North (gagnante)\nBlancs : South\nf1-f3",
            "Black: North\nWhite: South\nf1-f3\nNorth beat South Junior",
        ],
    );
    all_say("hneftafl - - black f1-f3 draw", &["f1-f3\nLes noirs proposent nulle. Les blancs acceptent."]);
}

#[test]
fn a_result_that_touches_only_the_next_game_is_that_games() {
    all_say(
        "hneftafl North South black f1-f3 -; hneftafl East West black d1-d3 white",
        &["Black: North\nWhite: South\nf1-f3\n\n=====\n\nVictoire des blancs\nBlack: East\nWhite: West\nd1-d3"],
    );
    all_say(
        "hept - - black a7 a3 b7 -; hept - - black c1 c4 b1 -",
        &["Hept\nManche 1 : a7 a3 b7\nManche 2 : c1 c4 b1"],
    );
}

#[test]
fn a_first_name_may_be_a_word_for_a_win() {
    let head = "Noirs : Victoire\nBlancs : South\nf1-f3";
    all_say("hneftafl Victoire South black f1-f3 -", &[head, "Victoire (noirs) contre South (blancs)\nf1-f3"]);
    all_say(
        "hneftafl Victoire South black f1-f3 white",
        &[&format!("{head}\nVictoire abandonne"), &format!("{head}\nVictoire de South")],
    );
    all_say("hneftafl Victoire South black f1-f3 -", &["Victoire joue les noirs contre South\nf1-f3"]);
    let title = |opponent| format!("Victoire North (noirs) contre {opponent} (blancs)\nf1-f3");
    all_say("hneftafl Victoire North South Hill black f1-f3 -", &[&title("South Hill")]);
    for unclear in [&*title("South"), "Victoire a les noirs, South a les blancs\nf1-f3"] {
        let game = &Desk::new().pipe("check --format json -", unclear).json()[0];
        assert!(game["result"].is_null() && game["findings"][0]["code"] == "hidden-move", "{game}");
    }
}

#[test]
fn talk_of_the_toss_or_of_beginning_does_not_change_the_sides_of_hept() {
    let sheet = |line: &str| format!("Hept\nBlack: North\nWhite: South\n{line}\nb3 c4");
    for (line, first) in [
        ("North won the toss and chose to go second.", "white"),
        ("North perd le tirage au sort.", "white"),
        ("À South l'honneur.", "white"),
        ("South    North", "white"),
        ("South gagne le tirage et laisse la main à North.", "black"),
        ("South joue en second.", "black"),
        ("Open : South contre North", "black"),
        ("First: South", "white"),
    ] {
        all_say(&format!("hept North South {first} b3 c4 -"), &[&sheet(line)]);
    }
    for line in ["South débute au club.", "South won the toss and chose White.", "First: South v North"] {
        Desk::new().pipe("check -", sheet(line)).exits(1).says("does not show which side began");
    }
}

#[test]
fn a_remark_is_no_turn_of_hept_and_no_turn_of_the_knob() {
    for line in [
        "North passe à l'attaque.",
        "North vise c1.",
        "Both pass.",
        "North tourne.",
        "La partie tourne à l'avantage de South.",
        "South turned the knob on move 1.",
        "North pose en c1 et tourne la page.",
        "North pose en c1 et fait de même.",
    ] {
        Desk::new().pipe("check -", format!("Hept\nBlack: North\nWhite: South\n1. a7 a3\n2. b7 a4\n{line}")).exits(1);
    }
    assert_eq!(facts("Hept\nb3 c4 (turning point)"), "hept - - black b3 c4 -");
}

#[test]
fn a_line_about_this_game_starts_no_other() {
    all_say("hneftafl - - black f1-f3 black", &["Game 1: Black wins\nf1-f3\nGame 1: White resigned"]);
    all_say(
        "hneftafl - - black f1-f3 g5-g3 d1-d3 c5-c6 -",
        &["Partie 1 : f1-f3\nPartie 1 (suite) : g5-g3 d1-d3 c5-c6"],
    );
    let first_is_won = |text: &str| facts(text).split(';').next().unwrap().ends_with("f1-f3 black");
    assert!(first_is_won("Game 1\n1. f1-f3\n\nGame 1: Black wins\n1. d1-d3"));
    assert!(first_is_won("Black: North\nf1-f3\n\nBlack won\nDate: 2025-04-12\n\nBlack: East\nd1-d3"));
}

#[test]
fn ordinary_words_in_a_head_change_no_fact() {
    for line in [
        "Board: B2",
        "Toss: North won, South lost",
        "North won the toss and took Black",
        "En l'honneur de South",
        "North plays second board",
        "South     North\nSignatures",
    ] {
        let sheet = format!("Hept\nBlack: North\nWhite: South\n{line}\n1. b3 c4");
        assert_eq!(facts(&sheet), "hept North South black b3 c4 -", "{line}");
    }
    for head in ["Black: North\nNext round: North v East", "North (Black)\nWith Black, North took the king"] {
        assert_eq!(facts(&format!("{head}\nf1-f3 (mistake) g5-g3")), "hneftafl North - black f1-f3 g5-g3 -", "{head}");
    }
    assert_eq!(facts("East v West\nBlack: North (East)\nf1-f3"), "hneftafl North (East) - black f1-f3 -");
}

#[test]
fn files_that_were_joined_without_a_line_end_lose_no_result_and_no_turn() {
    all_say(
        "hneftafl - - black f1-f3 g5-g3 d1-d3 black; hneftafl - - black d1-d3 -",
        &["1. f1-f3 g5-g3\n2. d1-d3\nabandon 1) d1-d3", "1. f1-f3 g5-g3\n2. d1-d3\nblack Partie 2\n1. d1-d3"],
    );
    for text in ["f1-f3\nwhitePartie 2\n1. d1-d3", "Hept\nb3 c4 a5abandon", "Hept\nb3; pas;s"] {
        Desk::new().pipe("check -", text).exits(1).says("is not a move");
    }
}

#[test]
fn a_move_with_one_wrong_character_is_mended_and_never_passed_over() {
    let mends = |head: &str, word: &str, tail: &str, meant: &str| {
        Desk::new()
            .pipe("fix --guess -", format!("{head} {word}{tail}"))
            .exits(0)
            .says(&format!("{meant} in place of {word} "));
    };
    for (word, meant) in
        [("?7", "b7"), ("7@", "b7@"), ("bb7@", "b7@"), ("a?-c5", "a7-c5"), ("7-c5", "c5"), ("p?ss", "pass")]
    {
        mends("Hept\n1. a7 a3\n2.", word, " a4\n3. b6 c1\n", meant);
    }
    for word in ["b?", "be", "2"] {
        assert_eq!(outline("", format!("Hept\n1. a7 a3\n2. c1 {word}\n*")), "3 syntax", "{word}");
    }
    for word in ["g?-g3", "g5-?3", "5-g3xf3", "gS-g3xf3"] {
        let meant = if word.contains('x') { "g5-g3xf3" } else { "g5-g3" };
        mends("1. f1-f3", word, "\n2. d1-d3 g3-j3\n", meant);
    }
    assert_eq!(outline("", "Hept\n1-b3@ c4? 2.a5@!\nPourquoi pas ?"), "3");
    assert_eq!(outline("", "1-f1-f3? g5-g3xf3?! 2-d1-d3"), "3");
}

#[test]
fn a_number_that_touches_a_move_does_not_upset_its_mending() {
    Desk::new().pipe("fix --guess -", "1. f1-f3!2. d1-d3 g5-g3\n").exits(0).says("was f1-f3!}2. d1-d3");
}
