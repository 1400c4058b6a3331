//! Tables of games, damaged and as spreadsheets save them.

use crate::common::{Desk, outline, reads};
use crate::typed::{all_say, facts};

const TABLE: &str = "f1-f3 d5-d2 timeout,0,0,White\nf1-f3 g5-g3xf3,0,1,\n,0,0,Draw\n";

#[test]
fn a_table_from_a_spreadsheet_gives_the_same_verdicts() {
    let quoted: String = TABLE.lines().map(|row| format!("\"{}\"\r\n", row.replace(',', "\";\""))).collect();
    let saved = [
        TABLE.to_owned(),
        TABLE.replace(',', "\t"),
        TABLE.replace(',', ", "),
        TABLE.replace('\n', ",,\n,,,,,\n"),
        TABLE.replace(",0,", ",0.0,").replace(",1,", ",1E+00,"),
        format!("\u{feff}Club games 2026;;;\r\n;;;\r\nMoves;By Black;By White;Result\r\n{quoted}"),
        format!("{TABLE}Total,0,1,\n"),
        format!("```csv\n{TABLE}```\n"),
        format!("sep=;\n{}", TABLE.replace(',', ";")),
        format!("\"Club\ngames\",,,\n{}", TABLE.replacen("f1-f3 d5-d2 timeout", "\"f1-f3\nd5-d2 timeout\"", 1)),
    ];
    saved.iter().for_each(|text| assert_eq!(outline("", text), "2 white; 2; 0 draw", "{text:?}"));
}

#[test]
fn a_damaged_row_is_a_finding_and_the_next_is_read() {
    assert_eq!(outline("", format!("fl-f3,0,0,Black\n{TABLE}")), "0 black syntax; 2 white; 2; 0 draw");
    assert_eq!(
        outline("", format!("{TABLE}f1-f3,0,0,Blak\n\"f1-f3,0,0,Black\nf1-f3,0,0,Black\nf1-f3 d5-d2")),
        "2 white; 2; 0 draw; 1 syntax; 1 black; 1 black; 2 syntax"
    );
}

#[test]
fn a_tables_other_columns_become_tags() {
    let table = "Variant,Moves,Result,Event\nbrandubh,d1-e1 d3-b3,Draw,\"The \"\"Open\"\", 2026\"\n";
    Desk::new()
        .pipe("convert --to agn -", table)
        .exits(0)
        .says("[Variant \"brandubh\"]\n[Event \"The \\\"Open\\\", 2026\"]");
}

#[test]
fn a_header_decides_the_columns_whatever_the_first_row_holds() {
    let convert = |table: &str| Desk::new().pipe("convert --to agn -", table).exits(0);
    convert("Date;Round;Moves;Result\n12.03.2024;3;f1-f3;white\n1.4.2024;Final;f1-f2;\n")
        .says("[Date \"12.03.2024\"]\n[Round \"3\"]");
    convert("Board,Black,Moves\n3,Ann,1) f1-f3\n").says("[Board \"3\"]\n[Black \"Ann\"]");
    assert_eq!(
        outline("", "Round,Variant,Result,Moves\n1,tablut,White,\n2,tablut,Black,d1-a1 g5-g3\n"),
        "0 white; 2 black"
    );
    assert_eq!(outline("", "Game,Moves\n1,f1-f3 g5-g3\n2,d1-d2 c5-c6\n"), "2; 2");
    assert_eq!(outline("", "Moves,Result,Notes\nf1-f3,White,f1-f2 was better\nf1-f2,Black,ok\n"), "1 white; 1 black");
    assert_eq!(outline("--variant hept", "Black,Result,Moves\nAnn,White,\"b3, a5\"\n"), "2 white");
    assert_eq!(outline("", ",0,0,White\n"), "0 white");
}

#[test]
fn a_title_or_a_remark_that_speaks_of_moves_is_no_header() {
    reads(&[
        ("Moves of the final, 3 May\n1. f1-f3, g5-a1\n", "1 not-straight"),
        ("Moves, 3 May\n1. f1-f3, g5-a1\n", "1 not-straight"),
        ("Ann's moves, 3 May\nf1-f3 g5-g3\nd1-d3 c5-a1\n", "3 not-straight"),
        ("f1-f3, g5-g3\n{Black removes the guard, a mistake}\nd1-d3, c5-a1\n", "3 not-straight"),
        ("1. f1-f3 g5-g3\n; Black moves, badly\n2. d1-d3 c5-c3, black\n", "4 black"),
        ("Hi Bo, here are the moves\nf1-f3, g5-g3, d1-d9\n", "2 occupied"),
    ]);
}

#[test]
fn a_sheet_with_a_row_for_each_turn_is_not_a_game_a_row() {
    reads(&[
        ("No,Black moves,White moves\n1,f1-f3,g5-g3\n2,d1-d3,c5-h9\n", "3 not-straight"),
        ("Turn,Moves\n1,f1-f3 g5-g3\n2,d1-d3 c5-c3\n", "4"),
        ("Ply,Side,Move\n1,Black,f1-f3\n2,White,g5-g3\n", "2"),
    ]);
}

#[test]
fn moves_outside_their_column_are_never_passed_over() {
    reads(&[
        ("Result,Moves\nWhite,f1-f3,g5-g3,d1-d9\n", "1 white syntax"),
        ("Moves 1-10,Result,Moves 11-20\nf1-f3 g5-g3,White,2. d1-d9\n", "2 white syntax"),
        ("Moves,Note\nf1-f3,good\nf1-f3,g5-a1\n", "1; 1 syntax"),
        ("Moves,Opening,Result\nf1-f3 g5-g3,f1-f3,White\n", "2 white"),
    ]);
}

#[test]
fn only_a_column_of_results_gives_the_result() {
    reads(&[
        ("Black,White,Loser,Moves\nAnn,Bo,White,f1-f3 g5-g3\n", "2"),
        ("Black,White,Loser,Round,Moves\nAnn,Bo,White,1,f1-f3 g5-g3\n", "2"),
        ("Joueur;Couleur;Ronde;Coups\nAnn;blancs;1;f1-f3 g5-g3\n", "2"),
        ("Black,White,Resigned,Length,Moves\nAnn,Bo,White,2,f1-f3 g5-g3\n", "2"),
        ("Noirs;Blancs;Vainqueur prévu;Coups\nAnn;Bo;Ann;f1-f3 g5-g3\n", "2"),
        ("Previous result,Result,Moves\nBlack,White,f1-f3 g5-g3\n", "2 white"),
        ("Winning Colour,Moves Count,Moves List\nwhite won,2,f1-f3 g5-g3\n", "2 white"),
        ("Noirs;Issue;Coups\nAnn;nulle;f1-f3\n", "1 draw"),
        ("| Black | Result | Moves |\n|---|:--|---|\n| Ann | White | f1-f3 |\n", "1 white"),
        ("Black,White,First,Moves\nAnn,Bo,white,f1-f3 g5-g3\n", "0 wrong-side"),
        ("Black,White,Moves\nWhite,Bo,f1-f3\nAnn,Bo,f1-f3\n", "1; 1"),
        ("Black,Moves,Outcome\nAnn,f1-f3,\nAnn,f1-f3,White\nAnn,f1-f3,adjourned\n", "1; 1 white; 1"),
        (
            "Moves,Result,Winner\nf1-f3 g5-g3,resigned,Black\nf1-f3,1-0,White\nf1-f3,White,Bo\n",
            "2 black; 1 white; 1 white",
        ),
        ("Winner,Result,Moves\n,Draw,f1-f3\nBlack,Draw,f1-f3\n", "1 draw; 1 black wrong-result"),
        ("Noirs;Blancs;Coups;Résultat\nAnn;Bo;f1-f3 g5-g3;blancs\nAnn;Bo;f1-f3;\n", "2 white; 1"),
    ]);
}

#[test]
fn no_row_is_lost_to_a_hash_a_label_or_a_stray_quote() {
    reads(&[
        ("Event,Moves,Result\nClub,f1-f3,White\n#final,f1-f3 g5-a1,White\n# saved\n", "1 white; 1 white not-straight"),
        ("#,Black,Moves,Result\n1,Ann,f1-f3,White\n2,Bo,f1-f2,Draw\n", "1 white; 1 draw"),
        ("Event,Moves,Result\nClub,f1-f3,White\nTotal,f1-f2,\nTotal,,Draw\n", "1 white; 1; 0 draw"),
        ("Moves,Note\nf1-f3,9\" board\nf1-f3 g5-a1,x\nf1-f3,9\" board\n", "1; 1 not-straight; 1"),
        ("Moves\tEvent\nf1-f3\tOpen\nf1-f2\t\"\nf1-g2\t\"\n", "1; 1; 0 not-straight"),
        ("Moves,Event,Note\nf1-f3,Open,\"two\nlines\"\nf1-f2,Open,\n", "1; 1"),
    ]);
}

#[test]
fn a_subheading_is_no_game_and_a_title_no_header() {
    reads(&[
        ("Black,Moves,Result\nRound 1,,\nAnn,f1-f3,White\nRound 2,,\nBo,,Draw\n", "1 white; 0 draw"),
        ("f1-f3,0,0,White\n\"Round 2\",\"\",\"\",\"\"\nf1-f2,0,0,Draw\nfl-f2,,,\n", "1 white; 1 draw; 0 syntax"),
    ]);
    let titled = format!("Club night, recorded by Ann\n{TABLE}");
    assert_eq!(Desk::new().pipe("convert --to agn -", titled), Desk::new().pipe("convert --to agn -", TABLE));
}

#[test]
fn every_column_has_a_short_tag_of_its_own() {
    let table = format!("Moves,Result,Note,note,{}\nf1-f3,White,a,b,c\n", "h".repeat(101));
    Desk::new().pipe("convert --to agn -", table).exits(0).says("[Note \"a\"]\n[note4 \"b\"]\n[Column5 \"c\"]");
}

#[test]
fn the_cells_show_that_a_row_is_a_game_whatever_the_other_headings() {
    let long = "f1-f3 g5-g4 a4-a2 e4-c4 d1-d2";
    for (headings, cells) in [
        ("Start,End,Moves", "10:00,11:00"),
        ("Turns,Moves", "5"),
        ("Date,Game moves", "2020-01-02"),
        ("No,Moves", "1"),
        ("Colour,Round,Moves", "white,1"),
    ] {
        assert_eq!(outline("", format!("{headings}\n{cells},{long}\n{cells},{long}\n")), "5; 5", "{headings}");
    }
    reads(&[
        ("Start,Result,Moves\n10:00,Black,f1-f3\n10:30,White,f1-f3\n", "1 black; 1 white"),
        ("Moves,Game,Round,Result\nf1-f3,1,1,Draw\nf1-f3,Final,1,Draw\n", "1 draw; 1 draw"),
        ("Black,White,Result,Moves\nJo White,South,white,f1-f3\n", "1 white"),
    ]);
    assert_eq!(outline("", "Hept\nSide;Moves\nBlack;a1 a2 b3 c1 c2\nWhite;a5 a6 b6 c5 c6\n"), "10");
    assert_eq!(outline("", "Hept\nRotations;Coups\n1;b3 c4@ a5 b6 a1\n0;b3 c4 a5 b6 a1\n"), "5; 5");
}

#[test]
fn a_column_of_figures_leaves_the_turns_of_a_game_as_they_are() {
    for table in [
        "Turn;Player;Seconds;Move\n1;Black;58;b3\n2;White;36;c4\n3;Black;8;a5\n4;White;9;b6",
        "Tour;Durée;Case;Rotation\n1;8;b3;non\n2;3;c4;non\n3;34;a5;non\n4;6;b6;non",
        "Tour;Noirs;Blancs;Score\n1;B3;C4;0-0\n2;A5;B6;0-0",
        "No;Black;White;Eval\n1;b3;c4;-0.5\n2;a5;b6;0.25",
    ] {
        assert_eq!(outline("", format!("Hept\n{table}")), "4", "{table}");
    }
    let timed = "No;From;Time;To\n1;f1;0:12;f3\n2;g5;1:05;g4\n";
    Desk::new().pipe("convert --to agn -", timed).exits(0).says("1. f1-f3 {0:12} g5-g4 {1:05}");
    assert_eq!(outline("", "Hept\nTour;Case;Bidule\n1;b3;1\n2;c4;0\n3;a5;1"), "3 hidden-move");
}

#[test]
fn the_cells_show_which_column_has_the_result_or_the_moves_or_the_game() {
    reads(&[
        ("Black,White,Moves,How did it end?\nAnn,Bo,f1-f3,Ann resigned\nAnn,Bo,f1-f3,Draw agreed\n", "1 white; 1 draw"),
        ("Noirs;Blancs;Coups;Fin\nAnn;Bo;f1-f3;Abandon de Bo\nAnn;Bo;f1-f3;\n", "1 black; 1"),
        ("Black,White,Moves,Loser,Why\nAnn,Bo,f1-f3 g5-g4,White,resignation\n", "2"),
        ("Black,White,Moves,Engine eval\nAnn,Bo,f1-f3,White wins\n", "1"),
        ("Black,White,Moves,Winner (if any)\nAnn,Bo,f1-f3,Ann\n", "1 black"),
        ("N° tour;Noirs;Blancs;Coups\n1;Ann;Bo;f1-f3\n2;Cy;Di;f1-f3\n", "1; 1"),
        ("Black,White,Start,Moves\nAnn,Bo,A,f1-f3\n", "1"),
        ("No,From,To,Score\n1,f1,f3,0-0\n2,g5,g4,0-0\n", "2"),
        ("Black,White,Moves,Mood\nAnn,Bo,f1-f3,lost in thought\n", "1"),
    ]);
    assert_eq!(facts("Black,White,Moves,Favourite game\nAnn,Bo,f1-f3,Tablut\n"), "hneftafl Ann Bo black f1-f3 -");
    all_say("hept Ann Bo black b3 -", &["À quel jeu avez-vous joué ?,Noirs,Blancs,Coups\nHept,Ann,Bo,b3\n"]);
    let table = "Game played\tBlack\tWhite\tTurns in order\nHept\tAnn\tBo\tb1; a2; pass + knob; c6; a4\n";
    all_say("hept Ann Bo black b1 a2 pass@ c6 a4 -", &[table]);
}

#[test]
fn a_column_may_ask_who_began_in_any_words() {
    for heading in ["Qui commence ?", "Who moved first?", "Commencé par", "Début", "Starting player"] {
        all_say("hept Ann Bo white b3 c4 -", &[&format!("Jeu;Noirs;Blancs;{heading};Coups\nHept;Ann;Bo;Bo;b3 c4\n")]);
    }
    for cell in ["20:30", "Russe"] {
        all_say("hept Ann Bo black b3 -", &[&format!("Jeu;Noirs;Blancs;Début;Coups\nHept;Ann;Bo;{cell};b3\n")]);
    }
}

#[test]
fn each_move_of_a_game_may_have_a_column_but_none_may_be_left_out() {
    let header = "Jeu;Noirs;Blancs;Coup 1;Coup 2;Coup 3;Résultat\n";
    all_say("hept Ann Bo black b3 c4@ a5 white", &[&format!("{header}Hept;Ann;Bo;b3;c4 + bouton;a5;Bo\n")]);
    assert_eq!(outline("", format!("{header}Hept;Ann;Bo;b3;;;nulle\nHept;Ann;Bo;b3;;a5;\n")), "1 draw; 1 syntax");
    assert_eq!(outline("", format!("{header}Hept;Ann;Bo;b3;long think;a5;\n")), "1 syntax");
    for columns in ["Coup 2;Coup 1", "Coup 1;Coup 3"] {
        assert_eq!(outline("", format!("Jeu;Noirs;Blancs;{columns}\nHept;Ann;Bo;b3;c4\n")), "1 syntax", "{columns}");
    }
}

#[test]
fn each_action_of_hept_may_have_a_column() {
    all_say(
        "hept - - black b3 c4 b3<>c4 pass@ -",
        &[
            "Hept\nN;Pose;Déplacement;Échange;Passe;Bouton\n1;b3;;;;\n2;c4;;;;\n3;;;b3-c4;;\n4;;;;x;x\n",
            "Hept\nNo,Placed,Swapped,Passed,Knob\n1,b3,-,no,no\n2,c4,-,no,no\n3,-,b3 c4,no,no\n4,-,-,yes,yes\n",
            "Hept\nNo,Place,Swap,Pass,Knob\n1,b3,,0,0\n2,c4,,0,0\n3,,b3 c4,0,0\n4,,,1,1\n",
        ],
    );
    all_say("hept - - black pass pass b3 -", &["Hept\nMove pass, pass\nb3"]);
}

#[test]
fn a_row_of_a_turn_may_have_its_games_number_and_its_players_whole_name() {
    let rows = "Jeu;Partie;Joueur;Couleur;Coup\nHept;1;Ann Lee;noir;b3\n;;Bo Fox;blanc;c4\nHept;2;Bo Fox;noir;a5\n";
    assert_eq!(facts(rows), "hept Ann Lee Bo Fox black b3 c4 -; hept Bo Fox - black a5 -");
    let rows = "No,Colour,Player,From,To\n1,Black,Ann Lee,f1,f3\n2,White,Bo Fox,g5,g4\n";
    all_say("hneftafl Ann Lee Bo Fox black f1-f3 g5-g4 -", &[rows]);
}

#[test]
fn a_heading_may_name_its_player_in_other_words_or_leave_the_side_to_the_next() {
    all_say(
        "hept Ann Bo white b3 c4 black",
        &[
            "Jeu;Joueur 1;Couleur J1;Joueur 2;Couleur J2;A commencé;Coups;Vainqueur\nHept;Bo;blanc;Ann;noir;Bo;b3 c4;Ann\n",
            "Jeu;Joueurs [Noirs];Nom_blancs;Premier;Coups;Vainqueur\nHept;Ann;Bo;Bo;b3 c4;Ann\n",
            "Game\tBlack\tWhite\tFirst\tTurn 1\tTurn 2\tWinner\nHept\tAnn\tBo\tWhite\tb3\tc4\tAnn\n",
            "# Tablut club\n## Hept\n\n| Noirs | Blancs | Débute | Coups | Issue |\n|---|---|---|---|---|\n| Ann | Bo | Blanc | b3 c4 | Ann |\n",
        ],
    );
}

#[test]
fn a_table_of_turns_is_one_game_however_it_is_headed_or_drawn() {
    all_say(
        "hept - - black b3 c4@ a5 -",
        &[
            "Hept;\nCoup n°;Notation;Temps restant\n1;b3;09:20\n2;c4@;09:07\n3;a5;08:50\n",
            "Hept\n┌───┬──────┬──────┐\n│ # │ Move │ Knob │\n├───┼──────┼──────┤\n│ 1 │ b3 │ no │\n│ 2 │ c4 │ yes │\n│ 3 │ a5 │ │\n└───┘",
        ],
    );
    all_say("hneftafl - - black f1-f3 g5-g4 -", &["Tour;Noir de;Noir à;Blanc de;Blanc à\n1;f1;f3;g5;g4\n"]);
    let header = "Submitted,Game,Move number,Your name,Playing as,Your move\n";
    let row = "2025-02-14 08:14,Hneftafl,2,Ann,Attackers,f1 to f3\n";
    assert_eq!(outline("", [header, row].concat()), "1 move-number");
}

#[test]
fn the_cells_of_a_last_row_do_not_run_into_a_sentence() {
    let head = "Ann (noirs) contre Bo (blancs)\nTour;Noirs départ;Noirs arrivée;Blancs départ;Blancs arrivée\n";
    all_say("hneftafl Ann Bo black f1-f3 g5-g4 black", &[&format!("{head}1;f1;f3;g5;g4\nGagnant;Ann;abandon\n")]);
}

#[test]
fn a_label_in_a_cell_takes_no_heading_for_its_value() {
    assert_eq!(outline("", "Hept\nNoirs;Joueur;Blancs\nb3;Lieu;c4\n"), "2");
}

#[test]
fn a_column_may_name_who_went_second() {
    for table in [
        "Black,White,Second player,Variant,Moves\nNorth,South,North,hept,a7 a1 b7 c2 c1\n",
        "Noirs;Blancs;1er joueur;Jeu;Coups\nNorth;South;South;Hept;a7 a1 b7 c2 c1\n",
    ] {
        assert_eq!(facts(table), "hept North South white a7 a1 b7 c2 c1 -", "{table}");
    }
    let stranger = "Black,White,Second player,Variant,Moves\nNorth,South,North,hept,a7\nNorth,South,East,hept,a7\n";
    assert_eq!(outline("", stranger), "1; 1 syntax");
}

#[test]
fn a_cell_may_have_all_of_a_sides_moves() {
    let table = "Hept\nBlack's moves;White's moves\na7 b7 c1;a1 c2 a4\n";
    assert_eq!(facts(table), "hept - - black a7 a1 b7 c2 c1 a4 -");
}

#[test]
fn a_result_may_stand_in_every_row_or_under_each_side() {
    let rows = "1;Black;f1-f3;White wins\n;;;\n2;White;g5-g4;White wins\n";
    reads(&[
        (&format!("Turn;Side;Move;Result\n{rows}{rows}"), "2 white; 2 white"),
        ("No;Black;White;Result\n1;f1-f3;g5-g4;White wins\n1;f1-f3;g5-g3;White wins\n", "2 white; 2 white"),
        ("N°;Noirs;Blancs\n1;f1-f3;g5-g4\nRésultat;gagné;perdu\n", "2 black"),
        ("N°;Noirs;Blancs\n1;f1-f3;g5-g4\nRésultat;gagné;gagné\n", "2 black wrong-result"),
    ]);
}

#[test]
fn a_short_word_in_a_column_of_remarks_is_no_knob() {
    assert_eq!(outline("", "Hept\nN°;Noirs;Clairs;Remarque\n1;a7;a1;RAS\n2;b7;c2;ok\n"), "4");
    let with = |remark: &str| format!("Hept\nN°;Camp;Coup;Remarque\n1;Noirs;a7;{remark}\n2;Clairs;a1;\n");
    assert_eq!(facts(&with("manivelle")), "hept - - black a7@ a1 -");
    assert_eq!(outline("", with("✓")), "1 syntax");
}
