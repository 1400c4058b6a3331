//! A club's forms, reports and evenings of several games, and the words in them that only look like a fact.

use crate::common::{Desk, outline};
use crate::typed::{all_say, facts};

#[test]
fn a_sheet_that_is_cut_off_after_a_moves_first_letter_is_an_error() {
    for text in
        ["1. f1-f3 g5-g3\n2. d1-d3 c", "f1-f3, g5-g3, d1-d3, c", "f1-f3 g5-g3\nd1-d3\nWhite: c", "Hept\nb3\nc4\nb5\na"]
    {
        assert_eq!(outline("", text), "3 syntax", "{text}");
    }
    assert_eq!(outline("", "1. f1-f3 g5-g3 x\n2. d1-d3, plan b"), "3");
}

#[test]
fn a_side_after_with_is_that_of_the_subject() {
    all_say(
        "hneftafl North South black f1-f3 black",
        &[
            "North beat South with the black pieces.\nf1-f3",
            "North a battu South avec les noirs.\nf1-f3",
            "North gagne avec les noirs contre South.\nf1-f3",
            "South lost to North as White.\nf1-f3",
            "North with black beat South with white\nf1-f3",
            "South played North, who had black.\nf1-f3\nSouth resigned",
        ],
    );
    assert_eq!(facts("North v South with black\nf1-f3"), "hneftafl - - black f1-f3 -");
    assert_eq!(outline("", "North beat South, playing black\nf1-f3"), "1 hidden-move");
}

#[test]
fn a_double_name_may_lose_its_hyphen() {
    assert_eq!(outline("", "Black: North-East\nWhite: East\nf1-f3\nNorth East won"), "1 black");
}

#[test]
fn turns_of_hept_under_two_headings_are_not_taken_for_one_game_in_silence() {
    for [one, other] in
        [["Lundi\n", "\nMardi\n"], ["Aller : ", "Retour : "], ["Table 1: ", "Table 2: "], ["North: ", "South: "]]
    {
        assert_eq!(outline("", format!("Hept\n{one}a7 a3 b7 a4\n{other}c1 c4 b1 a6")), "8 hidden-move", "{other}");
    }
    assert_eq!(outline("", "Hept\na7 a3 b7 a4\nOn recommence.\nc1 c4 b1 a6"), "4; 4");
    assert_eq!(outline("", "Hept\n1. a7 a3\n2. b7 a4\n\nMardi\n3. c1 c4\n4. b1 a6"), "8");
    assert_eq!(outline("", "Hept\na7 a3 b7 a4\n\nA long think.\nc1 c4 b1 a6"), "8");
    assert_eq!(outline("", "Hept\na7 a3\nBlack does nothing.\nc4"), "2 syntax");
}

#[test]
fn a_forms_boxes_may_stand_before_their_words_or_after_them() {
    for form in [
        "Result: White won [ ]  Black won [x]  Draw [ ]",
        "Résultat : blancs ☐ noirs ☒ nulle ☐",
        "Result: (x) Black ( ) White",
        "White won ( )\nBlack won (x)\nDraw ( )",
        "☐ Victoire des blancs\n☑ Victoire des noirs",
    ] {
        assert_eq!(outline("", format!("1. f1-f3 g5-g3 (x)\n{form}")), "2 black", "{form}");
    }
    assert_eq!(outline("", "f1-f3\nResult: Black ☐ White ☐ Draw ☐"), "1");
    assert_eq!(outline("", "Hept\nb3 ☐\npass ☐\nc4 ☐"), "3");
}

#[test]
fn a_game_has_the_players_of_the_one_before_only_if_it_says_how() {
    let sheet = |second: &str, third: &str| {
        format!(
            "North (Black) v South (White)\nf1-f3\nNorth wins\n\n{second}\nf1-f3\nBlack wins\n\n{third}\nf1-f3\nBlack wins"
        )
    };
    let games =
        |second, third| ["North South", second, third].map(|names| format!("hneftafl {names} black f1-f3 black"));
    all_say(&games("South North", "South North").join("; "), &[&sheet("We swapped sides.", "Mêmes couleurs")]);
    all_say(&games("North South", "South North").join("; "), &[&sheet("Same colours", "Revanche, couleurs inversées")]);
    all_say(&games("- -", "- -").join("; "), &[&sheet("Game 2", "Same colours")]);
}

#[test]
fn a_result_by_name_or_a_numbered_pairing_parts_two_games() {
    all_say(
        "hneftafl North South black f1-f3 g5-g3 white; hneftafl South East black d1-d3 draw",
        &[
            "North (noirs) affrontait South (blancs) : f1-f3, g5-g3. North a abandonné.\n\nSouth avait les noirs et East les blancs : d1-d3. Partie nulle.",
            "1) North (N) / South (B)\nf1-f3, g5-g3\nSouth gagne\n\n2) South (N) / East (B)\nd1-d3\nnulle",
        ],
    );
}

#[test]
fn players_are_named_under_their_sides_or_by_the_writer() {
    all_say(
        "hneftafl North South black f1-f3 g5-g3 white",
        &[
            ";Noirs;Blancs\nNom;North;South\n1;f1-f3;g5-g3\nVainqueur;South;",
            ";Russes;;Suédois;\n;North;;South;\nTour;de;à;de;à\n1;F1;F3;G5;G3\nGagnant :;Suédois;;;",
            "Game,Black,White,Ply,Move,Result\n1,North,South,1,f1-f3,\n1,North,South,2,g5-g3,White wins",
            "My name: North\nOpponent: South\nI had black\nf1-f3 g5-g3\nWho won? South",
            "by North\n\nI played with my friend South. I had black.\nf1-f3 g5-g3\nI resigned",
            "South, avec les blancs, bat North par abandon.\nf1-f3 g5-g3",
            "Black: North\nWhite: South\nf1-f3 g5-g3\nNorth, furious, resigned",
        ],
    );
    assert_eq!(facts("north noir / south blanc\nf1f3\nnorth abandonne"), "hneftafl north south black f1-f3 white");
    assert_eq!(facts("5B are black. 5C are white.\nf1-f3"), "hneftafl 5B 5C black f1-f3 -");
}

#[test]
fn a_draw_that_is_taken_is_no_win() {
    for words in ["He offered a draw and I took it.", "He offered a draw. I took it.", "Nulle ?\nD'accord"] {
        assert_eq!(outline("", format!("I had White.\nf1-f3 g5-g3\n{words}")), "2 draw", "{words}");
    }
}

#[test]
fn words_that_leave_the_result_in_no_doubt_get_no_warning() {
    for words in ["Adjourned until next week.", "À suivre demain, ne pas toucher", "À toi de jouer, embrasse Noirs"] {
        assert_eq!(outline("", format!("f1-f3 g5-g3\n{words}")), "2", "{words}");
    }
    let escape = "Brandubh\nf4-f1 e4-e1 b4-b2 c4-c1 g4-g3 e1-d1 b2-b1 d4-e4 b1-b4 e4-g4 b4-b3";
    assert_eq!(outline("", format!("{escape} g4-g7\nWhite buys the beer")), "12 white");
    assert_eq!(outline("", format!("{escape}\nWhite buys the beer")), "11 hidden-move");
}

#[test]
fn a_list_of_hept_turns_may_be_labelled_moves_but_player_one_need_not_begin() {
    all_say("hept - - black a7 a3 b7 -", &["Hept\nMoves: a7 a3 b7", "Hept\nMoves   a7 a3, b7"]);
    assert_eq!(outline("", "Hept\nPlayer 1: North (White)\nPlayer 2: South (Black)\na7 a3"), "2 syntax");
}

#[test]
fn a_form_that_one_player_fills_in_gives_both_their_sides() {
    all_say(
        "hneftafl North South black f1-f3 g5-g3 black",
        &[
            "Votre nom,Votre camp,Nom de l'adversaire,Liste des coups,Résultat\nSouth,Suédois,North,f1-f3 g5-g3,J'ai perdu",
            "Your name,Your side,Opponent,Moves,Winner\nNorth,Attackers,South,f1-f3 g5-g3,North",
        ],
    );
}

#[test]
fn a_side_may_stand_a_little_apart_from_its_player() {
    all_say(
        "hneftafl North South black f1-f3 g5-g3 d1-d3 c5-c3 black",
        &[
            "North (1650) has Black, South (Leeds) has White\nf1-f3 g5-g3 d1-d3 c5-c3\nvict. North",
            "Playing black for Leeds: North\nDefending the king: South\nf1-f3 g5-g3 d1-d3 c5-c3\nWon by,North",
            "Players: North and South (South has White)\nf1-f3 g5-g3 d1-d3 c5-c3\nNorth wins",
            "North (Black) vs. South\nf1-f3 g5-g3 d1-d3 c5-c3\nNorth wins",
            "I played South on Tuesday. I had black.\nf1-f3 g5-g3 d1-d3 c5-c3\nSouth resigned.\n\nNorth",
            "Player 1 (attack): North\nPlayer 2 (defence): South\nP1 f1-f3 | P2 g5-g3\nP1 d1-d3 | P2 c5-c3\nNorth wins",
            "Tour,1,2\nRusses (North),f1-f3,d1-d3\nSuédois (South),g5-g3,c5-c3\nNorth gagne",
            "game_no,black,white,turn,black_move,white_move,winner\n1,North,South,1,f1-f3,g5-g3,\n1,North,South,2,d1-d3,c5-c3,North",
        ],
    );
    assert_eq!(facts("black - dad\nwhite - north_44\nf1-f3"), "hneftafl - - black f1-f3 -");
    assert_eq!(facts("black - dad\nwhite - North_44\nf1-f3\ndad won"), "hneftafl dad North_44 black f1-f3 black");
    assert_eq!(facts("I had White.\nf1-f3\nLike  Reply  Quote"), "hneftafl - - black f1-f3 -");
    assert_eq!(outline("", "f1-f3 g5-g3\nPlayer 2 resigns"), "2 syntax");
}

#[test]
fn a_form_may_ask_which_colour_began_and_a_legend_turns_no_knob() {
    all_say(
        "hept - - white a7 a3@ b7 -",
        &[
            "Hept\nCouleur qui commence : clair\na7 a3@ b7\n(@ = bouton)",
            "Hept\nWhich color started? Light\na7 a3@ b7",
            "Hept\n       Clair    Noir\nT1     a7       a3@\nT2     b7",
        ],
    );
    assert_eq!(facts("Hept\nclairs : South, premier à jouer\nnoirs : North\na7"), "hept North South white a7 -");
    assert_eq!(facts("Variante;Brandubh 7x7\nCoup 1;f4-f1"), "brandubh - - black f4-f1 -");
}

#[test]
fn the_first_turns_label_beats_the_toss_in_canonical_form_too() {
    all_say(
        "hept North South black a7 a3 -",
        &["Hept\nBlack: North\nWhite: South\nSouth won the toss.\nNorth a7\nSouth a3"],
    );
}

#[test]
fn a_name_and_its_side_may_stand_in_two_fields_or_lead_to_the_moves() {
    all_say(
        "hneftafl North South black f1-f3 g5-g3 black",
        &[
            "Joueur 1 : North\nCamp : Russes\nJoueur 2 : South\nCamp : Suédois\nf1-f3 g5-g3\nGagnant : North",
            "Thursday, North v South\nSouth had the king\nf1-f3 g5-g3\nNorth wins",
            "Les noirs (North) jouent f1 en f3.\nLes blancs (South) jouent g5 en g3.\nSouth abandonne.",
            "North (attackers) beat South (defenders) on time after f1-f3 g5-g3.",
            "Who played attackers?,Who played defenders?,Moves,Who won?\nNorth,South,f1-f3 g5-g3,North",
            "Move\tBlack\tWhite\n\tNorth\tSouth\n1\tf1-f3\tg5-g3\nPoints\t1\t0",
        ],
    );
    assert_eq!(facts("Hept\nSouth had White and opened at a7."), "hept - South white a7 -");
    assert_eq!(outline("", "f1-f3\nPartie nulle sur proposition de South."), "1 draw");
    assert_eq!(outline("", "f1-f3 g5-g3\nAdjourned until next week.\nd1-d3"), "3");
}

#[test]
fn words_that_only_look_like_a_result_give_none() {
    for words in [
        "North propose la nulle, South n'est pas d'accord",
        "North propose la nulle, South n'accepte pas",
        "North offered a draw but South was sure he could win",
        "South threw away a sure draw",
        "Les noirs cherchent à gagner",
        "South se perd dans ses calculs",
        "South resigned rather than carry on",
    ] {
        assert_eq!(
            outline("", format!("Black: North\nWhite: South\nf1-f3 g5-g3\n{words}")),
            "2 hidden-move",
            "{words}"
        );
    }
    assert_eq!(outline("", "Can Black win after f1-f3 g5-g3 ?"), "2");
    assert_eq!(outline("", "Black: North\nf1-f3\nNorth drew with Black"), "1 draw");
}

#[test]
fn the_first_box_of_a_line_shows_on_which_side_the_words_stand() {
    for form in [
        "Result: [x] Black wins [ ] White wins. Signed [ ]",
        "Vainqueur : Blancs ( ) Noirs (x).",
        "Winner: White [ ] Black [x] on time",
        "Winner   [ ] White   [x] Black",
    ] {
        assert_eq!(outline("", format!("f1-f3\n{form}")), "1 black", "{form}");
    }
    assert_eq!(facts("Hept\na7\na3\nBlack passes [ ]\na4 [ ]"), "hept - - black a7 a3 pass a4 -");
    assert_eq!(facts("Black: North ( )\nWhite: South ( )\nf1-f3"), "hneftafl North South black f1-f3 -");
}

#[test]
fn a_name_near_a_side_is_not_always_its_players() {
    for head in [
        "I had Black\nNext week I play East",
        "I had Black\nNext opponent: East",
        "North played against South playing White",
    ] {
        assert_eq!(facts(&format!("{head}\nf1-f3")), "hneftafl - - black f1-f3 -", "{head}");
    }
    for head in ["Next: North v East", "Joueurs : South, East et North"] {
        assert_eq!(facts(&format!("{head}\nBlack: North\nf1-f3")), "hneftafl North - black f1-f3 -", "{head}");
    }
    for title in
        ["East v West, colours reversed", "Same colours as game 1", "Same colours? No", "We forgot to swap sides"]
    {
        let sheet = format!("Black: North\nWhite: South\nf1-f3\nblack\n\nGame 2\n{title}\nd1-d3");
        assert_eq!(facts(&sheet), "hneftafl North South black f1-f3 black; hneftafl - - black d1-d3 -", "{title}");
    }
    assert_eq!(outline("", "Your name,Opponent,Their colour,Moves,Result\nNorth,South,Black,f1-f3,I won"), "1 syntax");
}

#[test]
fn talk_above_a_game_of_hept_does_not_make_white_begin() {
    for text in ["South lost the toss and first move was a7\na3", "White Horse Inn, a7 a3"] {
        assert_eq!(
            facts(&format!("Hept\nBlack: North\nWhite: South\n{text}")),
            "hept North South black a7 a3 -",
            "{text}"
        );
    }
    assert_eq!(
        outline("", "Hept\nJ1 : North (blancs)\nJ2 : South (noirs)\nJ1 : a7\nJ2 : a3").split(' ').nth(1),
        Some("off-board")
    );
    assert_eq!(outline("", "Hept\na7 a3 b7\nThen:\na4 c1 c4\nWhite did nothing wrong\n*"), "6");
}

#[test]
fn what_a_sheet_itself_leaves_open_is_asked_about() {
    for (text, expected) in [
        ("Hept\na7\nskips turn\nb7", "2 syntax"),
        ("Hept\nWe don't remember who started.\na7 a3", "2 syntax"),
        ("f1-f3\nRésultat : ☒ Noirs  ☐ Blancs  ☒ Nulle", "1 hidden-move"),
    ] {
        assert_eq!(outline("", text), expected, "{text}");
    }
    Desk::new().pipe("check -", "f1-f3\n\nSouth a gagné (abandon)").exits(1).says("not which side won");
}

#[test]
fn a_side_may_head_its_row_with_an_aside_or_hold_all_evening() {
    let rows = "Hept\nClairs (South, commence) : a7, b6\nNoirs (North) : a3, b2";
    assert!(facts(rows).ends_with("white a7 a3 b6 b2 -"));
    let evening = |head| format!("{head}\nf1-f3\nblack\n\nGame 2\nd1-d3");
    let both = "hneftafl North South black f1-f3 black; hneftafl North South black d1-d3 -";
    all_say(both, &[&evening("North has Black all evening, South has White.")]);
    let unnamed = both.replace("; hneftafl North South", "; hneftafl - -");
    assert_eq!(facts(&evening("North has Black, South has White, and we swap sides all evening.")), unnamed);
}

#[test]
fn the_writers_opponent_needs_no_verb() {
    all_say("hneftafl - South black f1-f3 -", &["J'avais les noirs, South les blancs.\nf1-f3"]);
}

#[test]
fn a_word_of_a_result_in_another_sense_gives_none() {
    for remark in [
        "Partie remise à jeudi",
        "Feuille remise au secrétaire",
        "South joue pour la nulle",
        "Ce coup est nul",
        "Raffle draw at 9pm",
        "Tie-break rules are on the website",
        "South bat en retraite",
        "South beat the traffic",
        "North concède que son coup était faible",
        "South resigned as treasurer",
        "South songe à abandonner",
        "South se rend à Namur",
        "La semaine dernière, South avait gagné",
        "Black to play and win",
        "South lost two defenders early on",
        "Mon ouverture était nulle",
        "Meanwhile East and West agreed a draw",
        "North won the tournament",
        "North gagne rarement",
        "North : 4 victoires, 1 nulle",
        "Analyse : les blancs gagnent",
        "Variante : les blancs gagnent",
        "Match aller : victoire de South",
        "Rule: repetition is a draw",
        "Victoire = 3 points, nulle = 1 point",
        "Position gagnante pour les blancs",
        "White has a won game",
        "North perd en lucidité",
        "South gagne en confiance",
        "South gagne sur le papier",
        "Vainqueur prévu : South",
    ] {
        let sheet = format!("Black: North\nWhite: South\nf1-f3\n{remark}");
        assert_eq!(facts(&sheet), "hneftafl North South black f1-f3 -", "{remark}");
    }
    all_say("hneftafl North South black f1-f3 -", &["North (black, 2 wins) vs South (white, 3 wins)\nf1-f3"]);
    assert!(facts("White - South\nBlack -\n\nf1-f3").ends_with("f1-f3 -"));
}

#[test]
fn a_result_may_say_how_in_any_words() {
    for words in
        ["South gagne en beauté", "South gagne en bloquant", "North abandonne en larmes", "White wins as expected"]
    {
        assert_eq!(outline("", format!("Black: North\nWhite: South\nf1-f3\n{words}")), "1 white", "{words}");
    }
    let sheet = |end: &str| format!("Black: North\nWhite: South\nf1-f3\n{end}");
    let wins = [
        "South grudgingly resigned",
        "South abandonne sagement",
        "Après analyse, South abandonne",
        "North wins by preventing every move",
        "North a battu South pour la première fois",
    ];
    for end in wins.into_iter().chain(["Victory to the attacking side", "Et les Blancs abandonnèrent."]) {
        all_say("hneftafl North South black f1-f3 black", &[&sheet(end)]);
    }
    for end in ["Nous avons fait nulle.", "North and South drew", "North 0,5 - South 0,5", "Half a point each"] {
        all_say("hneftafl North South black f1-f3 draw", &[&sheet(end)]);
    }
    assert!(facts("move,black,white\n1,f1-f3,g5-g3\nresult,white wins,resignation").ends_with("g5-g3 white"));
}

#[test]
fn the_knob_is_turned_only_by_words_that_say_no_more() {
    let sheet = |turn: &str| format!("Hept\nb3\nc1\n{turn}");
    for turn in ["a5 + tour", "a5 et un tour", "a5 (roulette)", "a5 et tourne lentement", "a5*\n(* veut dire rotation)"]
    {
        assert_eq!(facts(&sheet(turn)), "hept - - black b3 c1 a5@ -", "{turn}");
    }
    assert_eq!(facts(&sheet("a5* a7\n(* means the knob was turned)")), "hept - - black b3 c1 a5@ a7 -");
    assert_eq!(facts(&sheet("a5 ligne !")), "hept - - black b3 c1 a5 -");
    for turn in [
        "a5, la pendule tourne",
        "a5, declines to rotate",
        "a5 + shift",
        "a5 knob stays",
        "a5 rotation oui/non",
        "a5 tente de tourner",
        "a5, turns back",
        "a5\nRotations : 1",
        "a5, la partie tourne",
        "a5 molette :",
        "a5 et tourne pour ne pas perdre",
    ] {
        assert_eq!(outline("", sheet(turn)), "3 syntax", "{turn}");
    }
    assert_eq!(outline("", sheet("a5 et renonce à tourner")), "3 hidden-move syntax");
    for turn in ["a5 rotation (non)", "a5 knob - no", "a5 (last turn)", "a5\nTurn over"] {
        assert_eq!(facts(&sheet(turn)), "hept - - black b3 c1 a5 -", "{turn}");
    }
    assert_eq!(facts(&sheet("a5 molette : -\na7 molette : +")), "hept - - black b3 c1 a5 a7@ -");
    assert_eq!(facts(&sheet("a5, turns to prevent a line")), "hept - - black b3 c1 a5@ -");
    for lines in ["Hept\n1. b3\n2. c1\n3. tourne puis a5", "Hept\n1. b3\n2. c1\n3. tourne", &sheet("tourne puis a5")] {
        assert_eq!(outline("", lines), "2 syntax", "{lines}");
    }
    assert_eq!(outline("", sheet("a5 (gizmo)\na7 (gizmo)")), "4 hidden-move");
    assert_eq!(outline("", sheet("a5@ (tricky)\na7 (tricky)")), "4");
}

#[test]
fn a_column_beside_the_play_adds_nothing_to_it() {
    for heading in ["Meilleur coup", "Analyse", "Moteur"] {
        all_say("hneftafl - - black f1-f3 g5-g4 -", &[&format!("N°;Noirs;Blancs;{heading}\n1;f1-f3;g5-g4;a4-a2")]);
    }
    assert_eq!(outline("", "No,Move,Reply\n1,f1-f3,g5-g4"), "2");
    assert_eq!(outline("", "No,Move,Engine\n1,f1-f3,\n2,g5-g4,a4-a2"), "2 syntax");
    for table in ["No,Engine,Move\n1,f1-f3,a4-a2", "Moteur;Autre;N°;Tour\n1;f1-f3;c4@;g5-g3xf3"] {
        Desk::new().pipe("check -", table).exits(1).says("`f1-f3` leaves in doubt what was played");
    }
    assert_eq!(outline("", "N°;Noirs;Blancs;Total prises\n1;f1-f3;g5-g3;1\n2;a4-a2;e4-c4;1"), "4");

    let table = |headings: &str, rows: &str| format!("Hept\nTour;Joueur;Action;{headings}\n{rows}");
    all_say(
        "hept - - black b3@ c4 white",
        &[
            &table("Rotation;Position du bouton", "1;noirs;b3;oui;1\n2;blancs;c4;non;1\nLes blancs gagnent"),
            &table("Rotation", "1;noirs;b3;+\n2;blancs;c4;/\n3;noirs;abandon;non"),
        ],
    );
    for headings in ["Position du bouton", "Sans rotation"] {
        assert_eq!(outline("", table(headings, "1;noirs;b3;1")), "1 syntax", "{headings}");
    }
    assert_eq!(outline("", "Hept\nTour;Rotation;Action\n1;non;b3\n2;oui;c4"), "1 syntax");
    assert_eq!(outline("", "Hept\nTour;Action;Rotation\nCommence;b3;non"), "1 syntax");
}

#[test]
fn a_sheet_that_goes_on_beside_itself_is_read_a_block_at_a_time() {
    all_say(
        "hept - - black b3 c4 a5 b6 a7 black",
        &[
            "Hept\nN°;Foncés;Clairs;N°;Foncés;Clairs\n1;b3;c4;3;a7;abandon\n2;a5;b6;4;;",
            "Hept\nBlack\tWhite\t\tBlack\tWhite\nb3\tc4\t\ta7\na5\tb6\nWhite resigns",
            "Hept\n| No | Black | White | No | Black | White |\n|-|-|-|-|-|-|\n| 1 | b3 | c4 | 3 | a7 | |\n| 2 | a5 | b6 | 4 | | |\nblack",
            "Hept\nNo,Move,No,Move,No,Move\n1,b3,3,a5,5,a7\n2,c4,4,b6,6,\nBlack wins",
            "Hept\nBlack;White;Black;White\n\nb3;c4;a7;\n;;;\na5;b6;;\n\nBlack wins",
            "Hept\nNo,Move,No,Move\n1,b3,2,c4\n3,a5,4,b6\n5,a7,6,\nBlack wins",
            "Hept\n1. b3 c4   3. a7 White resigns\n2. a5 b6   4.",
            "Hept\nBlack White\n1) b3 c4 3) a7\n2) a5 b6\n\nBlack wins",
            "Hept\n1;b3;3;a5;5;a7\n2;c4;4;b6\nBlack wins",
            "Hept\n1. b3\t3. a5\n2. c4\t4. b6\n\nOverleaf\n5. a7\t7.\n6.\t8.\nBlack wins",
        ],
    );
    assert_eq!(outline("", "Hept\n1. b3 c4 3. a7\n2. a5 b6\n3. a1"), "6 move-number move-number");
    assert_eq!(outline("", "Hept\n1. b3 c4  5. c7 resigns\n2. a5 b6\n3. a1 a2\n4. c1 c2"), "9 black");
    assert_eq!(outline("", "Hept\nGame;Black;White;Game;Black;White\n1;b3;c4;1;a7;a1\n2;a5;b6;2;c1;c2"), "4; 4");
    assert_eq!(outline("", "Hept\n1. b3 {or 3. a7} c4\n2. a5 b6"), "4");
    let tafl = "N°;Noirs;Blancs;N°;Noirs;Blancs\n1;f1-f3;g5-g3xf3;3;d1-d2;\n2;a4-a2;e4-c4;4;;";
    all_say("hneftafl - - black f1-f3 g5-g3 a4-a2 e4-c4 d1-d2 -", &[tafl]);
    assert_eq!(
        outline("", "Hept\nNo;Black;White;No;Black;White\n1;b3;c4;1;a7;c1\n2;a5;b6;2;a1;b2"),
        "4 syntax move-number"
    );
}

#[test]
fn a_turn_of_hept_that_is_not_written_out_does_not_shift_the_sides() {
    for turns in ["b3\nc4\n?\nb6", "b3, c4, ?, b6", "b3\nc4\nBlack places a peg\nb6", "b3\nc4\néchange\nb6"] {
        assert_eq!(outline("", format!("Hept\n{turns}")), "2 syntax", "{turns}");
    }
    assert_eq!(outline("", "Hept\nb3, c4?, b6 ?\na5"), "4");
    assert_eq!(outline("", "Hept\nb3 ⚙\nc4\na5 ⚙"), "3 hidden-move");
}

#[test]
fn a_way_to_show_the_knob_that_is_not_understood_is_asked_about() {
    for title in ["Majuscule = rotation", "Bold = turn", "On tourne à chaque coup", "' = rotation", "* = no turn"] {
        assert_eq!(outline("", format!("Hept\n{title}\nb3 C4 a5")), "3 hidden-move", "{title}");
        assert_eq!(outline("", format!("Hept\n{title}\nb3 c4@ a5")), "3", "{title}");
    }
    assert_eq!(outline("", "Hept\n0 = passe\nb3\n0\nc4"), "0 syntax syntax");
    for sign in ["*", " T", " ✓", " oui"] {
        assert_eq!(outline("", format!("Hept\n1. b3{sign} c4\n2. a5 b6")), "1 syntax", "{sign}");
    }
    assert_eq!(outline("", "Hept\nMoves: b3 c4 a5\nKnob: yes no no"), "3 syntax");
    for title in ["* = rotation", "Sans rotation", "Turn order by lot", "Tour;Action;Rotation"] {
        let sheet = format!("Hept\n{title}\n1. b3\n2. c4\n3. a5");
        all_say("hept - - black b3 c4 a5 -", &[&sheet]);
        assert_eq!(outline("", sheet), "3", "{title}");
    }
}

#[test]
fn a_swap_has_several_spellings() {
    all_say(
        "hept - - black a7 b7 b7<>a7 c1 -",
        &[
            "Hept\n1. a7 b7 2. b7/a7 c1",
            "Hept\na7\nb7\nb7 contre a7 (échange)\nc1",
            "Hept\n1- A7   B7\n2- B7 x A7 (éch.)   C1",
        ],
    );
    all_say(
        "hept - - black a7 b7 c1 b7<>a7 -",
        &["Hept\n1. a7   b7\n2. c1   échange b7/a7", "Hept\na7 b7 c1 swap b7 and a7"],
    );
    all_say("hept - - black a7 a3 b7 a4 -", &["Hept\n1. a7/a3 2. b7/a4", "Hept\na7 a3/b7 a4"]);
}

#[test]
fn whoever_begins_with_a_side_has_it() {
    for head in [
        "South commence avec les blancs. North a les noirs.",
        "South went first with white, North was black",
        "North: black\nSouth: white\nSouth to start",
        "Black: North\nWhite: South (to start)",
        "North noirs. South blancs. À South de commencer.",
        "North, standing in for East, has Black. South has White.\nWhite to move first",
    ] {
        all_say("hept North South white a7 a3 -", &[&format!("Hept\n{head}\na7 a3")]);
    }
    all_say(
        "hept north south black a7 a3 -",
        &["hept\nnorth black south white\na7 a3", "hept\nnoir north, blanc south\na7 a3"],
    );
    for head in ["South - light - 1st", "1er coup : clairs", "By agreement Black did not start."] {
        assert_eq!(outline("", format!("Hept\nBlack: North\nWhite: South\n{head}\na7 a3")), "2 syntax", "{head}");
    }
}

#[test]
fn an_adjourned_game_may_go_on_with_its_next_number() {
    all_say(
        "hneftafl - - black f1-f3 g5-g3 d1-d3 white",
        &["1. f1-f3 g5-g3\nPartie ajournée, reprise mardi.\n2. d1-d3\nwhite"],
    );
    assert_eq!(outline("", "Hept\na7 a3 (unfinished) b7 c1"), "2 syntax");
}

#[test]
fn other_words_of_a_head_give_no_name_result_or_first_side() {
    for (head, expected) in [
        ("Black:\nWhite:\nRound:", "hept - - black a7 a3 -"),
        ("Black: North\nWhite: TBC", "hept North - black a7 a3 -"),
        ("North first, with black\nSouth second, with white", "hept North - black a7 a3 -"),
        ("South drew white from the bag, leaving North with black.", "hept North - black a7 a3 -"),
        ("North from Leeds plays black", "hept North from Leeds - black a7 a3 -"),
        ("North beat East and South beat West.\nBlack: North\nWhite: South", "hept North South black a7 a3 -"),
        (
            "Noirs : North (vainqueur de la poule A)\nBlancs : South (poule B)",
            "hept North South (poule B) black a7 a3 -",
        ),
    ] {
        assert_eq!(facts(&format!("Hept\n{head}\n\n1. a7 a3")), expected, "{head}");
    }
}

#[test]
fn everyday_words_keep_their_everyday_sense() {
    let sheet = |text: &str| format!("Hept\nBlack: North\nWhite: South\n{text}");
    for end in ["South resigned two moves later", "South lost the game to North", "North gagne, poignée de main"] {
        assert_eq!(facts(&sheet(&format!("1. a7 b7\n{end}"))), "hept North South black a7 b7 black", "{end}");
    }
    for end in ["Résultat : remise", "La partie se termine par une nulle", "Le match est nul"] {
        assert_eq!(facts(&sheet(&format!("1. a7 b7\n{end}"))), "hept North South black a7 b7 draw", "{end}");
    }
    for head in ["Les noirs commencent sans handicap", "South a récemment débuté", "Analyse de North (noirs)"] {
        assert_eq!(facts(&sheet(&format!("{head}\n1. a7 b7"))), "hept North South black a7 b7 -", "{head}");
    }
    for (turn, read) in
        [("b7 et tourne pour bloquer", "b7@"), ("b7, knob not used", "b7"), ("b7 (roulette russe)", "b7")]
    {
        assert_eq!(facts(&sheet(&format!("1. a7 {turn}"))), format!("hept North South black a7 {read} -"));
    }
    assert_eq!(outline("", "Hept\n1. a7 passe un tour"), "2 syntax");
}

#[test]
fn fmt_keeps_the_result_that_two_statements_give() {
    all_say("hneftafl - - black f1-f3 draw", &["f1-f3\nOut of time, draw", "f1-f3\nDraw (adjourned)"]);
    for text in ["f1-f3\nBlack wins\nWhite wins", "North beat South with Black, and East beat West with White."] {
        Desk::new().write("a.txt", text).run("fmt a.txt").exits(1).says("two results");
    }
}

#[test]
fn whoever_somebody_is_beaten_by_is_no_loser() {
    let ending = |words: &str| outline("", format!("Noirs : North\nBlancs : South\nf1-f3\n{words}"));
    for words in ["South a été battue par North.", "South was beaten by North", "Partie perdue par South"] {
        assert_eq!(ending(words), "1 black", "{words}");
    }
    for words in ["The champion was beaten by North", "Elle est battue par North"] {
        assert!(!ending(words).contains("white") && ending(words) != "1", "{words}");
    }
}

#[test]
fn words_that_take_a_result_back_count() {
    let sheet = |words: &str| outline("", format!("Noirs : North\nBlancs : South\nf1-f3\n{words}"));
    assert_eq!(sheet("South était gagnante mais perd au temps."), "1 black");
    assert_eq!(sheet("South est gagnante, mais abandonne."), "1 black");
    assert_eq!(sheet("Partie nulle et non avenue."), "1");
    assert_eq!(sheet("Noirs : 0\nBlancs : 1"), "1 hidden-move");
}

#[test]
fn what_may_say_who_began_hept_or_turned_its_knob_is_not_passed_over() {
    let sheet = |rest: &str| format!("Hept\nNoir : North\nClair : South\n{rest}");
    assert_eq!(facts(&sheet("À South de jouer\nb3 c4")), "hept North South white b3 c4 -");
    assert_eq!(facts(&sheet("b3 (actionne la manette) c4")), "hept North South black b3@ c4 -");
    for unclear in ["1er joueur : South\nb3 c4", "b3 c4 (+)"] {
        Desk::new().pipe("check -", sheet(unclear)).exits(1).says("does not show");
    }
}

#[test]
fn what_stands_in_the_place_of_an_unnumbered_turn_is_asked_about() {
    let words = ["rien", "no move", "idem", "Black cannot move", "Noir ne peut pas jouer", "Black misses a turn"];
    for gap in ["-", "...", "0", "/", "coup non noté", "(not recorded)"].into_iter().chain(words) {
        assert_eq!(outline("", format!("Hept\nb3\nc4\n{gap}\na5\nb6")), "2 syntax", "{gap}");
        assert_eq!(outline("", format!("Hept\n1. b3 c4\n{gap}\n2. a5 b6")), "4", "{gap}");
    }
    for turns in ["b3, c4, -, a5", "b3; c4; ...; a5", "b3\nc4\nturn only\na5", "b3\nc4\nNoir tourne\na5"] {
        assert_eq!(outline("", format!("Hept\n{turns}")), "2 syntax", "{turns}");
    }
    for turns in ["b3, -\nc4, -\na5, -", "b3\nc4\npas de rotation\na5", "b3\nc4\na5\n...", "b3\nc4\n---\na5"] {
        assert_eq!(outline("", format!("Hept\n{turns}")), "3", "{turns}");
    }
    assert_eq!(outline("", "Hept\nNorth\nb3\na5\na1\nSouth\nc4\nb6\na2"), "6 hidden-move");
}

#[test]
fn a_sign_that_may_be_the_knob_is_not_dropped() {
    for turns in ["b3 c4' a5 b6", "b3° c4 a5 b6", "b3+ c4 a5+ b6", "b3,0\nc4,1\na5,1\nb6,0"] {
        assert_eq!(outline("", format!("Hept\n{turns}")), "4 hidden-move", "{turns}");
    }
    for turns in ["'b3' 'c4' 'a5' 'b6'", "b3 c4+ a5 b6", "b3@ c4' a5 b6"] {
        assert_eq!(outline("", format!("Hept\n{turns}")), "4", "{turns}");
    }
    for turns in ["b3 @c4", "b3@ sans tourner", "Coup;b3;c4;a5\nMolette;non;oui;non", "b3\nMolette;non"] {
        Desk::new().pipe("check -", format!("Hept\n{turns}")).exits(1).says("whether the knob was turned");
    }
    let sheet = "Hept\nNoir : North\nClair : South\nSouth commence\nb3\nSouth tourne\nc4";
    assert_eq!(facts(sheet), "hept North South white b3@ c4 -");
}

#[test]
fn a_move_may_give_its_origin_last_or_its_verb_between_or_after_its_holes() {
    let after_two = |turns: &[&str]| Vec::from_iter(turns.iter().map(|turn| format!("Hept\nb3\nc4\n{turn}")));
    let moved = ["a5 from b3", "a5 (depuis b3)", "takes b3 and puts it in a5", "retire b3 pour le mettre en a5"];
    for sheet in after_two(&moved) {
        all_say("hept - - black b3 c4 b3-a5 -", &[&sheet]);
    }
    for sheet in after_two(&["b3 et c4 échangés", "b3 and c4 change places"]) {
        all_say("hept - - black b3 c4 b3<>c4 -", &[&sheet]);
    }
    all_say("hept - - black b3 c4 a5 c4-b6 -", &["Hept\nb3 c4 a5 de c4 à b6"]);
    all_say("hept - - black b3 c4 b3<>c4 -", &["Hept\nb3 and c4 swap b3/c4"]);
    all_say("hneftafl - - black f1-f3 g5-g3 -", &["1. vers f3 depuis f1 ; to g3 from g5", "f3 (from f1), g5 to g3"]);
}

#[test]
fn a_rule_in_the_head_is_no_result_and_a_move_that_was_not_played_is_no_move() {
    for rule in ["Répétition = nulle", "Roi capturé = victoire des noirs", "King on the edge: White wins"] {
        assert_eq!(outline("", format!("{rule}\nf1-f3 g5-g4")), "2 hidden-move", "{rule}");
    }
    assert_eq!(outline("", "Résultat = nulle\nf1-f3 g5-g4"), "2 draw");
    assert_eq!(outline("", "f1-f3 g5-g4\nRépétition : nulle"), "2 draw");
    for moves in ["f1-f3 g5-g4 (non joué)", "f1-f3 g5-g4, not played", "f1-f3\nWhite has not played g5-g4"] {
        Desk::new().pipe("check -", moves).exits(1).says("leaves in doubt what was played");
    }
}

#[test]
fn last_words_that_may_name_the_winner_get_a_finding() {
    let ending = |words: &str| outline("", format!("Noirs : North\nBlancs : South\nf1-f3\n{words}"));
    for words in ["Fin : Blancs", "End: North", "North ✓", "North (V) - South (D)", "Roi sorti !", "Winner: n/a"] {
        assert_eq!(ending(words), "1 hidden-move", "{words}");
    }
    assert_eq!(ending("North gagne la première partie"), "1 black");
    assert_eq!([ending("Fin"), ending("North D.")], ["1", "1"]);
}

#[test]
fn a_name_is_no_more_than_a_player() {
    let players = |head: &str| facts(&format!("{head}\nf1-f3")).replace("hneftafl ", "").replace(" black f1-f3 -", "");
    for head in ["Noirs : North Club : Lille\nBlancs : South Temps : 25 min", "Black: North 0\nWhite: South"] {
        assert_eq!(players(head), "North South", "{head}");
    }
    for other in [
        "White: N/A",
        "Blancs : inconnu",
        "White: right column",
        "White Horse Inn",
        "Arbitre : Luc Blanc",
        "Salle Roger Blanc",
        "South remplace East avec les blancs",
    ] {
        assert_eq!(players(&format!("{other}\nBlack: North")), "North -", "{other}");
    }
    assert_eq!(outline("", "Black: North 1\nWhite: South 0\nf1-f3"), "1 hidden-move");
}

#[test]
fn a_line_may_be_wrapped_between_a_number_and_its_move() {
    all_say(
        "hept - - black b3 c4 a5 black",
        &[
            "Hept\n1. b3 c4 2.\na5 black",
            "Hept\n1. b3 c4 (1...\nc5) 2. {slowly}\na5 black",
            "Hept\n1. b3 (1.\nb4) c4\n2. a5 noirs",
        ],
    );
    assert_eq!(outline("", "Hept\n1. b3 c4 2. {slowly}\na5 b6 3. a1"), "5");
    assert_eq!(outline("", "Hept\n1. b3 c4 2.\n3. a5"), "2 syntax");
}

#[test]
fn moves_may_be_counted_in_words_or_listed_by_side() {
    all_say(
        "hneftafl - - black f1-f3 g5-g4 a4-a2 e4-c4 -",
        &[
            "Premier coup : f1-f3\nDeuxième coup : g5-g4\nTroisième coup : a4-a2\nQuatrième coup : e4-c4",
            "Black:\nf1-f3\na4-a2\nWhite:\ng5-g4\ne4-c4",
            "f1-f3 noirs\ng5-g4 blancs\na4-a2 noirs\ne4-c4 blancs",
        ],
    );
    for count in ["Pions restants : noirs 1, blancs 0", "Warnings: Black 1, White 0"] {
        assert_eq!(outline("", format!("f1-f3\n{count}")), "1 hidden-move", "{count}");
    }
}

#[test]
fn tags_give_the_rules_below_a_title_that_quotes_a_move() {
    assert_eq!(outline("", "Why h1-h3 fails\n[Variant \"hept\"]\n1. b3 c4"), "2");
    assert_eq!(outline("", "Why d1-e1 wins\n[Variant \"brandubh\"]\n1. d1-e1\n*\n\n1. d1-e1 e4-e2"), "1; 2");
}

#[test]
fn a_line_may_end_in_a_result_in_words_and_a_script_has_no_variations() {
    assert_eq!(outline("--from lines", "f1-f3 Draw agreed\nf1-f3 ongoing\nf1-f3 king captured"), "1 draw; 1; 1 black");
    assert_eq!(outline("--from prose", "send(\"f1-f3\")\nsend(\"g5-g4\")\nsend(\"a4-a2\")"), "3");
    assert_eq!(outline("--from prose", "send(\"f1-f3\"); send(\"g5-g4\"); send('a4-a2'); wait_for_reply();"), "3");
    assert_eq!(outline("", "Hept\nb3(b4) c4 a5"), "3");
    let log = "move f1-f3 ok move g5-g4 ok move a4-a2 ok move e4-c4 ok\nwhite";
    assert_eq!(outline("--from prose", log), "4 white");
}

#[test]
fn two_hyphens_join_two_squares_of_tafl_and_are_otherwise_a_mark() {
    all_say("hneftafl - - black f1-f3 g5-g4 -", &["f1--f3 g5--g4"]);
    assert_eq!(outline("", "Hept\nb3-- c4--a5"), "3");
}

#[test]
fn a_legend_holds_for_the_later_games_until_one_has_tags() {
    let sheet = "Hept\n* means the knob was turned\nb3* c4\nnulle\n\nb3 c4*\n\n[Variant \"hept\"]\nb3 c4 *\n";
    all_say("hept - - black b3@ c4 draw; hept - - black b3 c4@ -; hept - - black b3 c4 -", &[sheet]);
    assert_eq!(
        facts("Hept\nT = tourne\nb3 c4\nnulle\n\nb3 T c4"),
        "hept - - black b3 c4 draw; hept - - black b3@ c4 -"
    );
}

#[test]
fn a_sentence_may_go_on_with_its_subject_after_the_opponent() {
    all_say(
        "hept Bo Ann white b3 c4 b3-a5 black",
        &[
            "Hept\nAnn took White against Bo and had the first move.\nb3\nc4\nb3 goes to a5\nThe win goes to Bo",
            "Hept\nAnn joue les clairs contre Bo et commence.\nb3 c4 b3-a5\nScore : Ann 0 - Bo 1 (abandon)",
        ],
    );
}

#[test]
fn who_begins_may_be_said_once_for_all_games_of_hept() {
    let firsts = |head: &str| {
        let games =
            "Partie 1\nNoirs : Bo\nClairs : Ann\nb3\n\nPartie 2\nNoirs : Cy\nClairs : Ann\nb3\n\nPartie 3\nNoir : b3";
        let facts = facts(&format!("Hept\n{head}\n\n{games}"));
        Vec::from_iter(facts.split("; ").map(|game| game.split(' ').nth(3).unwrap())).join(" ")
    };
    for head in [
        "Les clairs commencent.",
        "White always starts",
        "Ann commence chaque partie.",
        "White moves first in all games",
    ] {
        assert_eq!(firsts(head), "white white black", "{head}");
    }
    for head in ["Ann commence.", "White starts.\nWe alternate after that."] {
        assert_eq!(firsts(head), "white black black", "{head}");
    }
    for head in ["Black starts this one though", "Game 2\n[Variant \"hept\"]"] {
        let sheet = format!("Hept\nWhite always starts\nb3\ndraw\n\n{head}\nb3");
        assert_eq!(facts(&sheet), "hept - - white b3 draw; hept - - black b3 -", "{head}");
    }
    assert_eq!(outline("", "Hept\nWhite always starts\nb3\ndraw\n\nI started\nb3"), "1 draw; 1 syntax");
    assert_eq!(facts("Hept\nWhite starts\nb3\ndraw\n\nb3"), "hept - - white b3 draw; hept - - black b3 -");
}

#[test]
fn a_row_of_stars_parts_two_games_and_is_no_third() {
    all_say("hept - - black b3 c4 draw; hept - - black a5 -", &["Hept\n****\nb3 c4\ndraw\n\n* * *\n\na5"]);
    all_say("hept - - black b3 c4 -; hept - - black a5 -", &["Hept\nb3 c4\n* * *\na5", "Hept\nb3 c4\nResult? *\n\na5"]);
    assert_eq!(outline("", "f1-f3 g5-g4\n*****\na4-a2\nBlack wins"), "3 black");
}

#[test]
fn a_tag_may_name_the_game_and_a_bracket_may_close_after_a_name() {
    all_say(
        "hept Ann Bo black b3 c4 -",
        &["[Jeu \"Hept\"]\n[Noirs \"Ann\"]\n[Blancs \"Bo\"]\nb3 c4", "Hept (Noirs : Ann, Blancs : Bo) :\nb3 c4"],
    );
    assert_eq!(facts("[Game \"Brandubh\"]\n1. d2-e2\n"), "brandubh - - black d2-e2 -");
    assert_eq!(facts("[Site \"Copenhagen\"]\n[Club \"Tablut\"]\n1. f1-f3\n"), "hneftafl - - black f1-f3 -");
}

#[test]
fn a_turn_in_words_that_names_no_hole_is_an_error() {
    for turn in ["pose en bl", "pose en bé et tourne", "pose en 3", "places in the middle and turns", "North pose en b"]
    {
        assert_eq!(outline("", format!("Hept\npose en a7\npose en a1\n{turn}\npose en c3")), "2 syntax", "{turn}");
    }
    for first in ["pose en bl", "al", "| No. | Black | White |\n| 1. | | al |"] {
        assert_eq!(outline("", format!("Hept\n{first}\na3\nc1")), "0 syntax", "{first}");
    }
    assert_eq!(outline("", "Hept\nNorth pose en a7\nSouth pose en a1\nNorth pose au centre et tourne"), "2 syntax");
    assert_eq!(outline("", "Hept\na7 a1\nNorth met la pression.\nc3"), "3");
}

#[test]
fn whoever_is_left_to_begin_does() {
    let head = "Hept\nNoirs : North\nClairs : South\n";
    let sheets = ["North gagne le tirage et laisse commencer South", "On laisse commencer les clairs"]
        .map(|line| format!("{head}{line}\na7"));
    all_say(
        "hept North South white a7 -",
        &[&sheets[0], &sheets[1], "Hept\nNorth (black) v South (white, starts)\na7"],
    );
    for line in ["Le plus jeune commence", "Le perdant commence, donc South."] {
        assert_eq!(outline("", format!("{head}{line}\na7\ndraw")), "1 draw syntax", "{line}");
    }
}

#[test]
fn where_the_start_changes_hands_each_game_says_whose_it_was() {
    let evening = |rule: &str, second: &str| format!("Hept\n{rule}\n\nGame 1\n1. a7 a1\n\nGame 2\n{second}1. a7 a1");
    for rule in ["Black starts game 1, then we alternate.", "On commence chacun son tour"] {
        assert_eq!(outline("", evening(rule, "")), "2; 2 syntax", "{rule}");
        assert_eq!(outline("", evening(rule, "White starts\n")), "2; 2", "{rule}");
    }
    for rule in ["Black starts, then the players take turns.", "Black always starts, we alternate colours each game"] {
        assert_eq!(outline("", evening(rule, "")), "2; 2", "{rule}");
    }
    let by_result = "Hept\nThe loser starts\n\nGame 1\nBlack starts\n1. a7 a1\nblack\n\nGame 2\n1. a7 a1";
    assert_eq!(outline("", by_result), "2 black; 2 syntax");
}

#[test]
fn a_later_legend_takes_a_sign_back() {
    let text = "Hept\n! = knob\n\nGame 1\n1. a7! a1\n\nGame 2\n! = good move\n1. a7! a1";
    assert_eq!(facts(text), "hept - - black a7@ a1 -; hept - - black a7 a1 -");
}

#[test]
fn a_few_stressed_turns_may_be_those_of_the_knob() {
    for turns in ["1. a7 A1\n2. b7 c2\n3. c1 a4", "1. **a7** a1\n2. b7 c2\n3. c1 a4"] {
        assert_eq!(outline("", format!("Hept\n{turns}")), "6 hidden-move", "{turns}");
    }
    // A phone starts a line with a capital, a side may have its own type, and the last turn may be the best.
    for turns in ["1. A7 a1\n2. b7 c2", "1. a7 A1\n2. b7 C2", "1. a7 a1\n2. b7 **c2**"] {
        assert_eq!(outline("", format!("Hept\n{turns}")), "4", "{turns}");
    }
}

#[test]
fn a_message_that_lists_the_game_does_not_give_its_writer_the_first_move() {
    let chat = "[20:14] South: North (black) v South (white)\n[20:15] South: f1-f3 g5-g3 d1-d3\n[20:16] South: I won";
    all_say("hneftafl North South black f1-f3 g5-g3 d1-d3 white", &[chat]);
}

#[test]
fn words_on_the_knob_below_the_result_turn_it_for_nobody() {
    all_say("hept - - black c3@ b4 black", &["Hept\n1. c3 (r) b4\nBlack wins\n\n(r) = rotated the knob"]);
    assert_eq!(facts("Hept\n1. c3 (r) b4\n(r) = rotated the knob"), "hept - - black c3@ b4 -");
    assert_eq!(outline("", "Hept\n1. c3 b4\nBlack wins\nturned the knob"), "2 black syntax");
}
