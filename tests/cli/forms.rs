//! Heads in which only the order of the names and the sides pairs them off.

use crate::common::{Desk, outline};
use crate::typed::{all_say, facts};

fn all_give(players: &str, heads: &[&str]) {
    let sheets: Vec<String> = heads.iter().map(|head| format!("{head}\n1. f1-f3 g5-g3")).collect();
    let sheets: Vec<&str> = sheets.iter().map(String::as_str).collect();
    all_say(&format!("hneftafl {players} black f1-f3 g5-g3 -"), &sheets);
}

#[test]
fn two_names_have_two_sides_in_order() {
    all_give(
        "North South",
        &[
            "North v South (Black v White)",
            "Finale : South - North (blancs - noirs)",
            "North et South (noirs et blancs)",
            "Noirs / Blancs : North / South",
            "Blancs - Noirs : South - North",
            "Joueurs (noirs - blancs) : North - South",
            "Blancs - Noirs\nSouth - North",
            "North (Black) v South (White), time used (Black/White): 12/15",
            "Russes contre Suédois\nLyon - Nantes\nNoirs : North\nBlancs : South",
        ],
    );
    all_give("- -", &["North (Noirs / Blancs)\nSouth (Noirs / Blancs)", "North - South\nNoirs - Blancs"]);
}

#[test]
fn what_a_side_has_is_not_its_player() {
    all_give(
        "- -",
        &[
            "Club des noirs : Lille\nClub des blancs : Lyon",
            "Noirs : 16 pions\nBlancs : 8 pions",
            "Noirs : 20 min\nBlancs : 15 min",
        ],
    );
    all_give("North South", &["Black team: Leeds\nWhite team: York\nBlack player: North\nWhite player: South"]);
    all_give("Leeds York", &["Black team: Leeds\nWhite team: York"]);
}

#[test]
fn two_may_play_one_side() {
    all_give("North et East South et West", &["North et East (noirs) contre South et West (blancs)"]);
    all_give("North South", &["Partie entre North (noirs) et South (blancs)"]);
}

#[test]
fn a_side_may_head_its_player() {
    all_give(
        "North South",
        &[
            "NOIRS\nNorth\nBLANCS\nSouth",
            "White:\n\nSouth\n\nBlack:\n\nNorth",
            "Camp : Noirs\nNom : North\nCamp : Blancs\nNom : South",
            "Player: North\nTeam: Leeds\nColour: Black\nPlayer: South\nTeam: York\nColour: White",
            "NOIRS\nÉquipe : East\nJoueur : North\nBLANCS\nÉquipe : West\nJoueur : South",
            ";Noirs;Blancs\nClub;East;West\nNom;North;South",
            "Name,Club,Side\nNorth,Leeds,Black\nSouth,York,White",
            "--- NOIRS (attaquants) ---\nNorth (1650)\n--- BLANCS (défenseurs) ---\nSouth (1500)",
            "Coup\tNorth (N)\tSouth (B)",
        ],
    );
}

#[test]
fn a_side_that_may_be_of_another_name_gives_no_player() {
    all_give(
        "- -",
        &[
            "North\nNOIRS\nSouth\nBLANCS\nEast",
            "North (Lyon)\n1520\nNoirs\nSouth\nBlancs\nRennes",
            "Noirs\nBlancs\nNorth\nSouth",
            "Player: North\nOpponent: South\nColour: Black",
            "Nom : Coupe\nCamp : Noirs\nJoueur : North\nCamp : Blancs\nJoueur : South",
            "BLACK\nLeeds\nPlayer: North\nWHITE\nYork\nPlayer: South",
            "Black / White\nNorth, Upper\nSouth, Lower",
            "Noirs - Blancs\nEast - West\nNorth - South",
            "Next week: East v West (Black v White)",
            "Clubs (Black/White): Leeds / York",
            "Joueur 1 : North\nJoueur 2 : South\nCamp joueur 1 : Noirs\nCamp joueur 2 : Blancs",
        ],
    );
}

#[test]
fn a_first_name_joins_its_surname() {
    all_give(
        "Upper North Lower South",
        &[
            "Nom : North\nPrénom : Upper\nCamp : Russes\nNom : South\nPrénom : Lower\nCamp : Suédois",
            "Nom;North\nPrénom;Upper\nCamp;Noirs\nNom;South\nPrénom;Lower\nCamp;Blancs",
            "First name: Upper  Surname: North  Side: Black\nFirst name: Lower  Surname: South  Side: White",
            "NOIRS\nNom : North\nPrénom : Upper\nClub : East\nBLANCS\nNom : South\nPrénom : Lower",
            "Noirs : Nom : North Prénom : Upper\nBlancs : Nom : South Prénom : Lower",
            ";Noirs;Blancs\nPrénom;Upper;Lower\nNom;North;South",
        ],
    );
}

#[test]
fn a_forms_opponent_has_the_other_side() {
    all_give(
        "North South",
        &[
            "Nom : North\nCouleur : les noirs\nAdversaire : South",
            "Name: South   Side: White   Opponent: North   Time control: 20 min",
            "Name: South\nSide: [ ] Black [x] White\nOpponent: North",
        ],
    );
}

#[test]
fn the_next_sheets_heading_is_not_this_ones_winner() {
    for [black, white] in [["NOIRS\n", "BLANCS\n"], ["Black\nClub: Leeds\nName: ", "White\nClub: York\nName: "]] {
        let sheet = |one, other| format!("{black}{one}\n{white}{other}\n1. f1-f3 g5-g3\n");
        let sheets = format!("{}\n{}West resigns", sheet("North", "South"), sheet("East", "West"));
        assert_eq!(outline("", sheets), "2; 2 black");
    }
    assert_eq!(outline("", "1. f1-f3 g5-g3\nWhite\nNorth"), "2 white");
}

#[test]
fn a_second_form_begins_a_game() {
    for form in ["BLACK\nNorth\nWHITE\nSouth", "Nom : North\nCamp : noirs\nAdversaire : South"] {
        assert_eq!(outline("", format!("Hept\n{form}\na1 b3\n\n{form}\na2 c4")), "2; 2", "{form}");
    }
    let form = "Joueur 1 : North\nCamp : noirs\nJoueur 2 : South\nCamp : blancs";
    assert_eq!(outline("", format!("{form}\nGagnant : North\n\n{form}\nGagnant : South")), "0 black; 0 white");
}

#[test]
fn a_rematch_that_names_one_player_has_the_other_too() {
    let after =
        |title: &str| format!("Noirs : North\nBlancs : South\n1. f1-f3 g5-g3\n\n{title}\n1. d1-d3\nNorth gagne");
    assert_eq!(outline("", after("Revanche : South prend les noirs")), "2; 1 white");
    assert_eq!(outline("", after("Revanche\nSouth garde les blancs")), "2; 1 black");
    for title in [
        "Revanche : East prend les noirs",
        "Revanche South - East\nNoirs : South",
        "Revanche contre son frère\nNoirs : South",
        "Partie 2 : South prend les noirs",
        "Revanche de la partie 1\nNoirs : South",
        "Rematch of the first game, colours swapped",
    ] {
        assert_eq!(outline("", after(title)), "2; 1 syntax", "{title}");
    }
}

#[test]
fn a_surname_may_be_a_side_or_a_win() {
    all_give("Upper White South", &["First name: Upper\nSurname: White\nSide: Black\nOpponent: South"]);
    all_give("Blanc South", &["Noirs : Blanc\nBlancs : South"]);
    assert_eq!(outline("", "Noirs : Blanc\nBlancs : South\nf1-f3\nBlanc gagne"), "1 white syntax");
    for head in ["Black: North Won\nWhite: South", "North Won (Black) v South (White)"] {
        assert_eq!(facts(&format!("{head}\nf1-f3\nNorth resigns")), "hneftafl North Won South black f1-f3 white");
        assert_eq!(outline("", format!("{head}\nf1-f3")), "1 hidden-move");
    }
}

#[test]
fn the_opening_of_hept_is_whose_the_label_says() {
    let sheet = |line: &str| facts(&format!("Hept\nNoir : North\nClair : South\n{line}\n1. a1 b3"));
    for line in ["Début : South", "Ouverture : les clairs", "Opener: South", ";Noirs;Clairs\nCommence;;x"] {
        assert_eq!(sheet(line), "hept North South white a1 b3 -", "{line}");
    }
    for line in ["Début : 20h30", "Belle ouverture de South", "Ouverture : Suédoise"] {
        assert_eq!(sheet(line), "hept North South black a1 b3 -", "{line}");
    }
    for line in [
        "Went first: no",
        "Second joueur",
        "Commence :\n\nCoups :",
        "Nom;Couleur;Commence\nNorth;noir;non\nSouth;clair;oui",
    ] {
        assert_eq!(outline("", format!("Hept\n{line}\n1. a1 b3")), "2 syntax", "{line}");
    }
}

#[test]
fn canonical_form_keeps_the_names_of_a_row_under_the_sides() {
    let sheet = "\tNoirs\tBlancs\nJoueur\tNorth\tSouth\n1\tf1-f3\tg5-g3";
    Desk::new().pipe("fmt -", sheet).says("[Black \"North\"]").says("[White \"South\"]");
}

#[test]
fn a_winner_by_number_is_asked_about() {
    assert_eq!(outline("", "Joueur 1 : North\nJoueur 2 : South\nf1-f3\nVainqueur : joueur 2"), "1 syntax");
}

#[test]
fn sides_that_head_the_moves_too_are_speakers() {
    assert_eq!(facts("Black\nReady\nWhite\nYep\nBlack\nf1-f3"), "hneftafl - - black f1-f3 -");
}

#[test]
fn an_answer_may_stand_below_its_label() {
    for field in [
        "Vainqueur :\nSouth",
        "Winner\nSouth",
        "Who won?\nWhite",
        "Perdant :\nNoirs",
        "Perdant :\n\nLes noirs",
        "Loser\nNorth",
        "Abandon :\nNoirs",
    ] {
        let (above, below) = (format!("{field}\n1. f1-f3 g5-g3"), format!("1. f1-f3 g5-g3\n{field}"));
        let [above, below] = [above, below].map(|rest| format!("Noirs : North\nBlancs : South\n{rest}"));
        all_say("hneftafl North South black f1-f3 g5-g3 white", &[&above, &below]);
    }
    assert_eq!(
        facts("Hept\nNoir : North\nClair : South\nCommence :\nSouth\n1. a1 b3"),
        "hept North South white a1 b3 -"
    );
}

#[test]
fn a_label_that_is_left_blank_takes_nothing_from_below() {
    for next in ["NOIRS\nEast\nBLANCS\nWest", "\nEast Cup\nNoirs : East\nBlancs : West", "Noirs : East\nBlancs : West"]
    {
        let sheets = format!("Noirs : North\nBlancs : South\n1. f1-f3 g5-g3\nVainqueur :\n{next}\n1. d1-d3");
        assert_eq!(outline("", sheets), "2; 1", "{next}");
    }
}

fn sheet_ending_in(lines: &str) -> String {
    format!("Noirs : North\nBlancs : South\n1. f1-f3 g5-g4\n{lines}")
}

fn all_end_in(result: &str, endings: &[&str]) {
    let sheets = Vec::from_iter(endings.iter().copied().map(sheet_ending_in));
    all_say(
        &format!("hneftafl North South black f1-f3 g5-g4 {result}"),
        &Vec::from_iter(sheets.iter().map(String::as_str)),
    );
}

#[test]
fn a_label_of_how_the_game_ended_is_said_of_its_value() {
    all_end_in(
        "black",
        &[
            "Temps dépassé : Blancs",
            "Timeout (White)",
            "Resigned: South",
            "Abandon - South",
            "Abandon;Blancs",
            "Lost on time: White",
            "Victoire par abandon : North",
            "Victoire sur abandon : North",
            "Vainqueur (par forfait) : les noirs",
            "Win by resignation - Black",
            "Victoire par abandon de South",
            "Timeout: Black wins",
            "Vainqueur : North\nAbandon :\nNulle :",
        ],
    );
    let sheet = "Noirs : North\nBlancs : South\n1. f1-f3 g5-g4\nWon on time: North";
    Desk::new().pipe("fmt -", sheet).says("White timeout");
    assert_eq!(outline("", "Noirs,Blancs,Résultat,Coups\nNorth,South,Abandon (South),f1-f3 g5-g4"), "2 black");
    all_end_in("white", &["Abandon : oui", "Abandon (Fatigue)"]);
}

#[test]
fn a_line_break_parts_no_side_from_what_is_said_of_it() {
    all_end_in(
        "black",
        &["Abandon des\nblancs", "White\nlost", "South\nabandonne", "Blancs :\nabandon", "Losing side\nWhite"],
    );
    all_end_in("-", &["Au trait :\nBlancs", "Noté par :\nBlancs"]);
    all_end_in("white", &["Comments:\n\nwhite", "resigns\nwhite"]);
    assert_eq!(outline("", "1. f1-f3 g5-g4\nwhite\nresigns"), "2 white syntax");
}

#[test]
fn a_field_that_is_blank_denied_or_offers_both_players_gives_no_result() {
    for (field, finding) in [
        ("Abandon :", "hidden-move"),
        ("Nulle : ____", "hidden-move"),
        ("Timeout: -", "hidden-move"),
        ("Nulle;FAUX", "hidden-move"),
        ("White wins,false", "hidden-move"),
        ("Abandon (O/N) : N", "hidden-move"),
        ("Abandon : oui / non", "hidden-move"),
        ("Temps écoulé : 1h05", "hidden-move"),
        ("Vainqueur : North et South", "syntax"),
    ] {
        assert_eq!(outline("", sheet_ending_in(field)), format!("2 {finding}"), "{field}");
    }
}

#[test]
fn whose_turn_it_is_after_the_moves_does_not_say_who_began() {
    for line in ["Trait aux clairs", "Partie ajournée. Trait : clairs", "Les clairs ont le trait", "South a la main"] {
        let sheet = format!("Hept\nNoir : North\nClair : South\n1. a1 b3\n2. a2\n{line}");
        assert_eq!(facts(&sheet), "hept North South black a1 b3 a2 -", "{line}");
    }
}

#[test]
fn a_side_alone_under_a_heading_wins_only_if_that_asks_who_won() {
    for (lines, expected) in [
        ("## Vainqueur\nBlancs", "2 white"),
        ("Winner\n------\nWhite", "2 white"),
        ("resigns\nWhite", "2 white"),
        ("# A close game\nWhite", "2 white"),
        ("Mon camp\nBlancs", "2 hidden-move"),
        ("Signatures\nNoirs\nBlancs", "2 hidden-move"),
        ("## Perdant\nBlancs", "2 syntax"),
        ("Abandon\nNoirs", "2 white syntax"),
        ("Abandon\nSouth", "2 white syntax"),
        ("Vainqueur par abandon South", "2 syntax"),
        ("Temps dépassé Blancs", "2 black"),
        ("Nulle : ½", "2 draw"),
    ] {
        assert_eq!(outline("", sheet_ending_in(lines)), expected, "{lines}");
    }
    let chat = "Noirs : North\nBlancs : South\nNorth\nf1-f3\nSouth\ng5-g4\nNorth\nabandon\nSouth\nmerci";
    assert_eq!(outline("", chat), "2 white");
}

#[test]
fn a_side_after_a_bare_stop_has_won_only_as_agn_writes_it() {
    for lines in [
        "Timeout White",
        "timeout White",
        "resign white",
        "Resigned White",
        "Abandon. Blancs",
        "Timeout White Black",
        "Abandon. Blancs. Blancs",
        "Timeout White *",
    ] {
        assert_eq!(outline("", sheet_ending_in(lines)), "2 syntax", "{lines}");
    }
    assert_eq!(outline("", sheet_ending_in("Timeout\nWhite")), "2 white syntax");
    all_end_in("white", &["timeout white", "resigns, white"]);
}

#[test]
fn an_aim_is_no_result() {
    for aim in ["Objectif : les blancs gagnent", "Consigne : victoire des blancs", "Goal: White wins"] {
        assert_eq!(outline("", format!("{aim}\n1. f1-f3 g5-g4")), "2 hidden-move", "{aim}");
    }
}

#[test]
fn who_starts_the_next_game_did_not_begin_this_one() {
    let sheet = |line| format!("Hept\nNoir : North\nClair : South\n1. a1 b3\n{line}");
    for line in ["Next: South starts", "Ensuite South commence", "Revanche demain, South commence"] {
        assert_eq!(outline("", sheet(line)), "2 syntax", "{line}");
    }
    for line in ["South a commencé", "C'est South qui a commencé"] {
        assert_eq!(facts(&sheet(line)), "hept North South white a1 b3 -", "{line}");
    }
}

#[test]
fn an_online_form_puts_each_answer_under_its_question_and_a_star_after_that() {
    for star in ["", " *", "*"] {
        for [black, white] in
            [["Qui avait les noirs ?", "Qui avait les clairs ?"], ["Joueur des noirs", "Joueur des blancs"]]
        {
            for result in [format!("Qui a gagné ?{star}\nBo"), format!("Perdant{star}\nNoirs")] {
                let form = format!("Hept\n{black}{star}\nAnn\n\n{white}{star}\nBo\n\nb3 c4\n\n{result}");
                all_say("hept Ann Bo black b3 c4 white", &[&form]);
            }
        }
    }
}

#[test]
fn the_boxes_for_a_side_may_follow_a_name() {
    all_say("hept Bo Ann black b3 -", &["Hept\nPrénom : Ann  ☐ Noirs  ☒ Blancs\nPrénom : Bo  ☒ Noirs  ☐ Blancs\nb3"]);
}

#[test]
fn the_number_of_a_question_is_not_that_of_a_move() {
    let head = "1. Jeu : Hept\n2. Qui avait les noirs ? Ann\n3. Qui avait les clairs ? Bo\n";
    for result in ["5. Issue : abandon de Ann\n6. Avez-vous aimé le jeu ? Oui", "5. Vainqueur\nBo"] {
        all_say("hept Ann Bo black b3 c4 white", &[&format!("{head}4. Déroulement : b3, c4\n{result}")]);
    }
    for row in ["What was played here?", "Moves not recorded"] {
        assert_eq!(outline("", format!("Hept\n1. b3\n2. {row}\n3. c4")), "1 syntax", "{row}");
    }
}

#[test]
fn the_writers_side_is_no_result_and_shows_who_i_am() {
    for sign in ["\n", " : "] {
        let head = format!("Votre nom{sign}Bo\nVotre camp{sign}Suédois (blancs)\nNom de l'adversaire{sign}Ann\n");
        all_say("hneftafl Ann Bo black f1-f3 black", &[&format!("{head}f1-f3\nJ'ai perdu")]);
    }
}

#[test]
fn a_ticked_no_leaves_the_knob_alone() {
    let form = "Hept\nCoup 1 : b3  Bouton : [ ] oui [x] non\nCoup 2 : c4  Bouton : [x] oui [ ] non";
    all_say("hept - - black b3 c4@ -", &[form]);
}
