//! What `standings` makes of tables of results, forfeits and copies, and its tiebreaks.

use serde_json::{Value, json};

use crate::common::{Desk, outline};

const HEADER: &str = "Round,Black,White,Result\n";

fn table_of(results: &str, flags: &str) -> Value {
    Desk::new().pipe(format!("standings - --format json {flags}").trim_end(), results).exits(0).json().remove(0)
}

fn column(table: &Value, value: impl Fn(&Value) -> String) -> String {
    let row = |player: &Value| format!("{} {}", player["name"].as_str().unwrap(), value(player));
    table["players"].as_array().unwrap().iter().map(row).collect::<Vec<_>>().join(", ")
}

fn points(table: &Value) -> String {
    column(table, |player| player["points"].as_f64().unwrap().to_string())
}

fn reasons(table: &Value) -> Vec<&str> {
    table["listed"].as_array().unwrap().iter().map(|game| game["reason"].as_str().unwrap()).collect()
}

fn game(round: &str, black: &str, white: &str, moves: &str) -> String {
    format!("[Variant \"brandubh\"]\n[Round \"{round}\"]\n[Black \"{black}\"]\n[White \"{white}\"]\n{moves}\n\n")
}

#[test]
fn a_table_of_results_is_read_however_it_is_laid_out() {
    for text in [
        "Round,Black,White,Result\n1,North,South,1-0\n1,East,BYE,\n2,East,North,1/2-1/2\n",
        "Round,White,Black,Result\n1,North,South,1 – 0\n1,East,,1-0\n2,East,North,½\n",
        "Tournoi du club;;;;\n\nRonde;Table;Noirs;Résultat;Blancs\n1;1;South;0-1;North\n;2;exempt;1;East\n2;1;East;nulle;North\n",
        "round,player1,player2,result\n1,North,South,1:0\n1,East,-,bye\n2,East,North,\"0,5-0,5\"\n",
        "Tour\tJoueur\tAdversaire\tVainqueur\n1\tSouth\tNorth\tNorth\n1\tEast\n2\tEast\tNorth\t=\n",
        "Black,Score,White,Score\nRound 1,,,\nNorth,1,South,0\nEast,1,,\nRound 2\nEast,0.5,North,0.5\n",
        "| Rd | Black | White | Result |\n|---|---|---|---|\n| R1 | North | South | black |\n| R1 | East | bye | |\n| R2 | East | North | draw |\n",
        "1,North,South,1-0\n1,East,BYE,1-0\n2,East,North,½-½\n",
        "Round  Black  White  Result\n=====  =====  =====  ======\n1  North  South  1-0\n1      East          1-0\n2 East North ½-½\n",
        "Tournoi du 12 mars 2026 à 20 h\n\nRonde Noirs Blancs Résultat\n1     North South  1 - 0\n      East  exempt\n2     East  North  nulle\n",
        "Player 1 Player 2 Result\nRound 1\nNorth    South    1-0\nEast     BYE\n\nRound 2\nEast     North    1/2\n",
        "Round    Black  White  Result\nRound 1  North  South  North\nRound 1  East\n\nRound           Black    White    Result\nRound 2         East     North    draw\n",
        "1  North  South  1-0\n1  East   BYE\n2  East   North  ½-½\n",
        "Rd\tBlack\t\tWhite\t\tResult\n1\tNorth\tSouth\t\t1-0\n1\tEast\t\tBYE\t\t1-0\n2\tEast\t\tNorth\t\t1/2\n",
    ] {
        let table = table_of(text, "--one-zero white --tiebreak buchholz");
        assert_eq!((&*points(&table), reasons(&table)), ("East 1.5, North 1.5, South 0", vec![]), "{text}");
        // South counts as ½ only if the rounds were read.
        assert_eq!(table["players"][1]["tiebreaks"]["buchholz"], 2.0, "{text}");
    }
}

#[test]
fn the_turns_of_a_game_are_no_table_of_results() {
    let hept = "Hept\nTour;Noirs;Clairs;Résultat\n1;A7;A1;\n2;B7;C2;nulle\n";
    assert_eq!(outline("", hept), "4 draw");
    assert_eq!(outline("", "Round,Black,White,Result\n1,f1-f3,g5-g3,½-½\n"), "2 draw");
}

#[test]
fn a_cell_that_is_not_one_games_result_is_an_error_in_its_place() {
    for cell in ["2-0", "1-1", "2000-01-01", "forfeit", "resigned", "Nroth"] {
        let text = format!("{HEADER}1,East,West,1-0\n1,North,South,{cell}\n");
        Desk::new()
            .pipe("standings -", text)
            .exits(1)
            .says(&format!(":3:15: error[syntax]: `{cell}` is not the result"));
    }
}

#[test]
fn a_row_with_another_delimiter_is_not_passed_over() {
    let text = format!("{HEADER}1,East,West,1-0\n1;North;South;1-0\n");
    Desk::new().pipe("standings -", text).exits(1).says("whose cells are parted by `,`");
}

#[test]
fn a_row_that_is_not_lined_up_is_no_bye() {
    for row in
        ["1      North Far South  1-0", "1  North South  1-0", "1 North Far South 1-0", "Round 2 North South 1-0"]
    {
        let text = format!("Round  Black  White  Result\n1      East   West   1-0\n{row}\n");
        Desk::new().pipe("standings -", text).exits(1).says(":3:1: error[syntax]: this line does not show");
    }
}

#[test]
fn each_typed_sheet_without_moves_keeps_its_own_result() {
    let heads = [
        "Black: @b\nWhite: @w\n",
        "Round: @r\nBlack: @b\nWhite: @w\n",
        "Game @r\nBlack: @b\nWhite: @w\n",
        "Hept\nNoirs : @b\nBlancs : @w\n",
        "Brandubh\n@b (black) against @w (white)\n",
        "Partie @r : @b (noirs) contre @w (blancs)\n",
    ];
    let games =
        [["North", "South", "North"], ["East", "West", "West"], ["East", "Hill", "East"], ["East", "Hill", "Hill"]];
    for (head, result) in heads.iter().flat_map(|head| ["@n won.\n", "Winner: @n\n"].map(|result| (head, result))) {
        for sheet in
            [[head, result, "\n", ""], [head, result, "", ""], [head, "\n", result, "\n"], [result, head, "\n", ""]]
        {
            let fill = |(round, [black, white, winner]): (u32, [&str; 3])| {
                sheet
                    .concat()
                    .replace("@r", &round.to_string())
                    .replace("@b", black)
                    .replace("@w", white)
                    .replace("@n", winner)
            };
            let text: String = (1..).zip(games).map(fill).collect();
            assert_eq!(points(&table_of(&text, "")), "East 1, Hill 1, North 1, West 1, South 0", "{text}");
        }
    }
}

#[test]
fn a_result_without_moves_is_not_that_of_the_game_beside_it() {
    for (text, expected) in [
        ("Game 1\nBlack wins\n\nGame 2\n1. f1-f3 g5-g3\n", [json!("black"), Value::Null]),
        ("North - South\n1. f1-f3 g5-g3\n\nEast - West 1-0\n1. f1-f3\n", [Value::Null, json!("black")]),
        ("1. f1-f3 g5-g3\n\nBill King - Di van O'Hara 1-0\n1. f1-f3\n", [Value::Null, json!("black")]),
        ("North 0-1 South\n1. f1-f3 g5-g3\n\nEast 1-0 West\n\n1. f1-f3\n", [json!("white"), json!("black")]),
        ("1. f1-f3 g5-g3\nNorth v South 0-1\n\n1. f1-f3\n", [json!("white"), Value::Null]),
        ("[Black \"North\"]\nBlack wins\n\nBlack: East\nWhite: West\n1. f1-f3\n", [json!("black"), Value::Null]),
        (
            "Black: North\nWhite: South\n1. f1-f3\n\nBlack: North\nWhite: West\nWest won\n",
            [Value::Null, json!("white")],
        ),
    ] {
        let games = Desk::new().pipe("replay - --format json --one-zero black", text).exits(0).json();
        assert_eq!(games.iter().map(|game| game["result"].clone()).collect::<Vec<_>>(), expected, "{text}");
    }
}

#[test]
fn a_row_that_is_typed_twice_is_listed_unless_it_may_be_a_match() {
    let rows = "1,North,South,1-0\n".repeat(2);
    assert_eq!(reasons(&table_of(&format!("{HEADER}{rows}"), "")), ["same-round"]);
    let table = table_of(&format!("Round,Player 1,Player 2,Result\n{rows}"), "--matches");
    assert_eq!((&*points(&table), reasons(&table)), ("North 1, South 0", vec![]));
}

#[test]
fn a_table_without_sides_gives_ratings_and_no_advantage() {
    let table = table_of("Player 1,Player 2,Result\nNorth,South,1-0\nNorth,South,1-0\nNorth,South,0-1\n", "");
    assert!(table["players"][0]["rating"].as_f64().unwrap() > 1550.0);
    assert_eq!(table["black_advantage"], json!([]));
}

#[test]
fn a_forfeit_scores_and_counts_in_no_rating_or_advantage() {
    let cells = ["+/-", "+--", "1F-0F", "1-0 ff", "1-0 (forfait)", "South forfeits", "North wins by forfeit"];
    let rows = cells.map(|cell| format!("{HEADER}1,North,South,{cell}\n"));
    let endings =
        ["White forfeits", "Forfait des blancs", "[Termination \"forfeit\"]\nblack", "[Result \"White forfeits\"]"];
    for text in rows.into_iter().chain(endings.map(|ending| game("1", "North", "South", ending))) {
        let converted = Desk::new().pipe("convert - --to agn", &text).exits(0).out;
        for table in [table_of(&text, "--points 3,2,1"), table_of(&converted, "--points 3,2,1")] {
            assert_eq!((&*points(&table), &table["black_advantage"]), ("North 3, South 0", &json!([])), "{text}");
            let north = &table["players"][0];
            assert_eq!((&north["rating_note"], &north["forfeits_won"]), (&json!("played no game"), &json!(1)));
        }
    }
    let rows = ["0-0", "-/-", "double forfait"].map(|cell| format!("{HEADER}1,North,South,{cell}\n"));
    for text in
        rows.into_iter().chain(["double forfeit", "[Result \"0-0\"]"].map(|ending| game("1", "North", "South", ending)))
    {
        let table = table_of(&text, "");
        assert_eq!((&*points(&table), reasons(&table)), ("North 0, South 0", vec![]), "{text}");
    }
}

#[test]
fn the_points_and_the_bye_are_the_organisers_to_set() {
    let text = format!("{HEADER}1,North,South,1-0\n1,East,BYE,1-0\n2,South,East,½-½\n2,North,BYE,½\n");
    assert_eq!(points(&table_of(&text, "--points 3,1,0")), "East 4, North 4, South 1");
    assert_eq!(points(&table_of(&text, "--bye 0")), "North 1.5, East 0.5, South 0.5");
    Desk::new().pipe("standings - --points 0,1,3", &text).exits(2).says("the most first");
}

#[test]
fn a_result_whose_game_is_there_counts_once_and_is_checked() {
    let table = |row: &str, game: &str, status| {
        let desk = Desk::new();
        desk.write("a.csv", format!("{HEADER}{row}\n")).write("b.agn", game);
        let [one, other] = ["a.csv b.agn", "b.agn a.csv"].map(|files| {
            let table = desk.run(&format!("standings {files} --format json")).exits(status).json().remove(0);
            format!("{}; {}", points(&table), reasons(&table).join(" "))
        });
        assert_eq!(one, other);
        one
    };
    let (row, won) = ("1,North,South,1-0", game("1", "North", "South", "d1-e1 black"));
    assert_eq!(table(row, &won, 0), "North 1, South 0; ");
    assert_eq!(table(row, &game("", "North", "South", "d1-e1 *"), 0), "North 1, South 0; ");
    assert_eq!(table(row, &game("1", "North", "South", "*"), 0), "North 1, South 0; ");
    assert_eq!(table("1,South,North,0-1", &won, 0), "North 1, South 0; swapped-sides");
    assert_eq!(table("2,North,South,1-0", &won, 0), "North 2, South 0; ");
    assert_eq!(table("1,North,South,0-1", &won, 1), "; disagreement disagreement");
    assert_eq!(table(row, &game("1", "North", "South", "a1-a2 black"), 1), "North 1, South 0; invalid");
}

#[test]
fn a_copy_in_another_file_counts_once_and_must_agree() {
    let (desk, won) = (Desk::new(), game("1", "North", "South", "d1-e1 black"));
    desk.write("a.agn", &won).write("twice.agn", won.repeat(2) + &won.replace("black", "white"));
    desk.write("noted.agn", won.replace("d1-e1", "d1-e1 {bold}")).write("lost.agn", won.replace("black", "white"));
    desk.write("other.agn", won.replace("d1-e1", "d1-c1"));
    let table =
        |files: &str, status| desk.run(&format!("standings {files} --format json")).exits(status).json().remove(0);
    let copy = json!({"file": "a.agn", "game": 1, "reason": "copy", "code": null, "counted": false, "other": {"file": "noted.agn", "game": 1}});
    assert_eq!(table("a.agn noted.agn", 0)["listed"], json!([copy]));
    assert_eq!(table("a.agn a.agn", 0)["games"], 1);
    assert_eq!(points(&table("twice.agn twice.agn", 0)), "North 2, South 1");
    assert_eq!(reasons(&table("a.agn lost.agn", 1)), ["disagreement"; 2]);
    assert_eq!(reasons(&table("a.agn other.agn", 0)), ["same-round"]);
}

#[test]
fn aliases_join_spellings() {
    let desk = Desk::new();
    desk.write("aliases.txt", "N. North = North\n")
        .write("a.csv", format!("{HEADER}1,North,South,1-0\n2,South,n. north,0-1\n"));
    assert_eq!(points(&desk.run("standings a.csv --aliases aliases.txt --format json").json()[0]), "North 2, South 0");
}

/// Each game is two players' numbers around its result, and `0` is the bye.
fn numbered_results(rounds: &[&str]) -> String {
    let mut text = HEADER.to_owned();
    for (round, games) in (1..).zip(rounds) {
        for game in games.split(' ') {
            let (sign, result) =
                [(">", "1-0"), ("=", "½-½"), ("+", "+/-")].into_iter().find(|it| game.contains(it.0)).unwrap();
            let (one, other) = game.split_once(sign).unwrap();
            text += &format!("{round},{one},{},{result}\n", if other == "0" { "BYE" } else { other });
        }
    }
    text
}

fn by_number(table: &Value, value: impl Fn(&Value) -> &Value) -> Vec<f64> {
    let mut players: Vec<&Value> = table["players"].as_array().unwrap().iter().collect();
    players.sort_by_key(|player| player["name"].as_str().unwrap().parse::<u32>().unwrap());
    players.into_iter().map(|player| value(player).as_f64().unwrap()).collect()
}

/// The two tournaments are those of Mario Held's "Exercises in Tie-Breaking" (FIDE, 2024). Their results and answers are
/// as the tests of github.com/OttoMilvang/TieBreakServer and other projects give them; the paper itself was not at hand.
#[test]
fn the_tiebreaks_give_the_answers_of_fides_exercises() {
    let swiss = numbered_results(&[
        "1>9 2>10 3=11 4>12 13>5 14>6 7>15 8=16",
        "1=13 2>7 3>6 4=0 15>5 8>14 10>9 16>11 12>0",
        "1=2 3>8 4>13 5>11 6>0 16>7 9=0 15>10 12+14",
        "1>15 2>16 3=4 5=7 6>10 8>13 11+9",
        "1=4 2=3 5>10 6>8 11>7 9>0 14>13 16>15",
    ]);
    let table = table_of(&swiss, "--tiebreak buchholz,buchholz-cut1,sonneborn-berger,wins");
    let values = |key: &str| by_number(&table, |player| &player["tiebreaks"][key]);
    // The paper is for the rules of 2023. Those of 2026 cap a dummy's score, which lowers some values of players 4, 6 and 11.
    // The paper has 15, 12 and 13.5; 11.5, 11 and 12; and 9.75, 6.5 and 5.75. The lower values are that server's, but for
    // the first two of player 6, whose bye counts 2.5 in place of 3.
    assert_eq!(
        values("buchholz"),
        [12.5, 13., 15.5, 14., 8.5, 11.5, 14.5, 13.5, 9., 13., 12.5, 11.5, 14., 11., 12., 12.5]
    );
    assert_eq!(
        values("buchholz-cut1"),
        [11., 12., 13., 11.5, 7.5, 10.5, 12.5, 12., 7.5, 11.5, 11., 9.5, 12., 9., 11., 11.]
    );
    let products = [8., 9.5, 10.5, 9.25, 4.25, 6., 3.25, 5.25, 2.25, 1.5, 4.75, 4., 4.25, 4.5, 3.5, 7.25];
    assert_eq!(values("sonneborn-berger"), products);
    assert_eq!(values("wins"), [2., 3., 2., 2., 2., 3., 1., 2., 1., 1., 2., 2., 1., 2., 2., 3.]);
    let ranks = by_number(&table_of(&swiss, "--tiebreak head-to-head"), |player| &player["rank"]);
    assert_eq!([1, 3, 4, 16, 5, 8, 11].map(|player| ranks[player - 1]), [2., 2., 2., 2., 7., 7., 7.]);

    let all_play_all = numbered_results(&["1=5 2>6 3>4", "1>2 3>6 5>4", "1>3 2>5 4=6", "4>1 2=3 6+5", "1>6 2>4 3>5"]);
    let table = table_of(&all_play_all, "--tiebreak sonneborn-berger");
    assert_eq!(
        by_number(&table, |player| &player["tiebreaks"]["sonneborn-berger"]),
        [9.25, 6.25, 6.25, 4.25, 3.25, 2.25]
    );
    let table = table_of(&all_play_all, "--tiebreak head-to-head");
    assert_eq!(by_number(&table, |player| &player["rank"]), [1., 2., 2., 6., 5., 4.]);
}

#[test]
fn where_all_have_met_a_forfeit_is_a_game_and_a_bye_is_none() {
    let table = table_of(&numbered_results(&["1+2 3>0", "1>3", "2=3 1>0"]), "--tiebreak buchholz,buchholz-cut1");
    assert_eq!(by_number(&table, |player| &player["tiebreaks"]["buchholz"]), [2., 4.5, 3.5]);
    assert_eq!(by_number(&table, |player| &player["tiebreaks"]["buchholz-cut1"]), [1.5, 3., 3.]);
}

#[test]
fn head_to_head_places_a_player_whom_no_missing_game_could_catch() {
    let table = table_of(&numbered_results(&["3>1 2>4", "3>2 1>5", "1>4 2>5"]), "--tiebreak head-to-head");
    assert_eq!(by_number(&table, |player| &player["rank"]), [2., 2., 1., 4., 4.]);
}

#[test]
fn a_workbook_replaces_only_an_earlier_one() {
    let desk = Desk::new();
    desk.write("a.csv", format!("{HEADER}1,Zoé,=1+1,1-0\n")).write("own.xlsx", include_bytes!("office/club.xlsx"));
    for _ in 0..2 {
        for name in ["table.xlsx", "table.csv", "table.md", "table.json"] {
            desk.run(&format!("standings a.csv --tiebreak wins -o {name}")).exits(0);
        }
    }
    let mut workbook: calamine::Xlsx<_> = calamine::open_workbook(desk.path("table.xlsx")).unwrap();
    let cells = calamine::Reader::worksheet_range_at(&mut workbook, 0).unwrap().unwrap();
    assert!(cells[(0, 12)] == "Wins" && cells[(1, 1)] == "Zoé" && cells[(2, 1)] == "=1+1" && cells[(1, 6)] == 1.0);
    desk.run("standings a.csv -o own.xlsx").exits(2).says("no earlier output");
    desk.run("standings a.csv -o a.csv").exits(2).says("is an input");
    desk.run("standings a.csv --format xlsx").exits(2).says("-o table.xlsx");
}

#[test]
fn a_table_of_games_comes_back_whole_from_a_workbook() {
    let desk = Desk::with_corpus();
    desk.write("a.agn", game("3.10", "Zoé; \\\"Z\\\", Nord", "=1+1", "d1-e1 {1-0} black"));
    let (games, agn) = ("a.agn corpus/tournament corpus/valid/hept-draw.agn", |from: &str| {
        desk.run(&format!("convert {from} --to agn")).exits(0).out
    });
    desk.run(&format!("convert {games} --to table -o games.csv")).exits(0);
    for flags in ["--to table -o games.xlsx", "-o games.xlsx"] {
        desk.run(&format!("convert {games} {flags}")).exits(0);
        assert_eq!(agn("games.xlsx"), agn("games.csv"));
    }
    desk.run("standings a.agn -o games.xlsx").exits(2).says("no earlier output");
    desk.run("convert games.xlsx -o games.xlsx").exits(2).says("is an input");
}

#[test]
fn the_winner_is_found_under_any_headings() {
    for text in [
        "Noirs;Blancs;Points noirs;Points blancs\nNorth;South;1;0\nWest;East;0;1",
        "Noirs;Blancs;Pts B;Pts N\nNorth;South;0;1\nWest;East;1;0",
        "Black,White,White score,Black score\nNorth,South,0,1\nWest,East,1,0",
        "Noirs;Blancs;Résultat des blancs\nNorth;South;0\nWest;East;1",
        "Black,White,Result (W-B)\nNorth,South,0-1\nWest,East,1-0",
        "Black,White,Result\nNorth,South,1-0\nWhite,Black,Result\nEast,West,1-0",
        "Date;Rencontre;Score\n12/03/2025;North - South;1-0\n12/03/2025;West contre East;0-1",
        "Board,Home,Away,Result\n1,North,South,1-0\n2,West,East,0-1",
        "Winner,Loser,Score\nNorth,South,1-0\nEast,West,0-1",
        "Joueur;Adversaire;Couleur;Résultat\nNorth;South;Blancs;Victoire\nWest;East;Noirs;Perdu",
        "Noirs;Blancs;Vainqueur\nNorth;South;North (abandon)\nWest;East;East au temps",
        "Noirs;Blancs;Résultat\nPoule A;;\nNorth (1520);South;1-0 (abandon)\nJeudi 6 mars;;\nWest;East;0-1",
        "Ronde 1\nNorth - South : 1-0\nWest - East 0-1",
        "1. North 1-0 South\n2. West 0-1 East",
        "1-0 = victoire des blancs\nNoirs;Blancs;Résultat\nSouth;North;1-0\nEast;West;0-1",
        "Black,White,Result\n(0-1 means Black won),,\nSouth,North,1-0\nEast,West,0-1",
        "White wins: 0-1\nBlack,White,Result\nNorth,South,1-0\nWest,East,0-1\n1-0 = Black wins,,",
        "Black,White,Result (1-0 = White wins)\nSouth,North,1-0\nEast,West,0-1",
        "Black,White,Result,Key\nSouth,North,1,1 = White wins\nEast,West,0,0 = Black wins",
        "Scores are given White first\nPlayer,Colour,Opponent,Result\nSouth,B,North,1-0\nEast,W,West,1-0",
        "Joueur;Couleur;Adversaire;Résultat\nNorth;N;South;Gagné\nWest;B;East;Perdu",
        "Round,Player,Opponent,Result\n1,North,South,1\n1,West,East,0",
        "Player 1,Player 2,Result\nNorth,South,1-0 (king escaped)\nWest,East,0-1 (king captured)",
        "Nom Prénom;Club;Résultat;Nom Prénom;Club\nNorth;Lyon;1-0;South;Nice\nWest;Lyon;0-1;East;Nice",
        "Prénom;Classe;Résultat;Prénom;Classe\nNorth;CM1;1-0;South;CM2\nWest;CM1;0-1;East;CM2",
        "North - South +/-\nWest - East (0-1)",
        "R1 North (1520) - South (1480) -> 1-0\nTable 2 West - East .... 0-1",
        "• North 1-0 South (forfeit)\n• West 0-1 East.",
        "Joueur;Adversaire;Points\nNorth;South;1\nWest;East;0",
        "North\t1-0\tSouth\nWest\t0-1\tEast",
        "Week 1\nNorth - South 1-0\nPoule B\nWest - East 0-1",
        "Round 1 scores - White moves first\nBlack,White,Result,Note\nNorth,South,1-0,White scored first\nWest,East,0-1,",
        "Division 1\nNorth beat South\nDivision 2\nWest lost to East.",
        "North a battu South\nWest perd contre East",
        "North ..... 1-0 ..... South\nWest V East 0-1",
        "Prénom;Adversaire;Résultat\nNorth;South;1-0\nWest;East;0-1",
    ] {
        assert_eq!(points(&table_of(text, "")), "East 1, North 1, South 0, West 0", "{text}");
    }
    for bye in ["Exempt : East", "Bye: East", "East est exempt", "East had a bye"] {
        assert_eq!(points(&table_of(&format!("North - South 1-0\n{bye}"), "")), "East 1, North 1, South 0", "{bye}");
    }
    for draw in [
        "North - South nulle\nWest - East X - X",
        "North drew with South\nWest fait nulle contre East",
        "North - South 1/2\nWest - East ½-½",
    ] {
        assert_eq!(points(&table_of(draw, "")), "East 0.5, North 0.5, South 0.5, West 0.5", "{draw}");
    }
}

#[test]
fn a_first_name_in_its_own_column_is_part_of_the_name() {
    for text in [
        "Noirs;Prénom;Blancs;Prénom;Résultat\nHill;North;Dale;South;1-0\nDale;West;Hill;East;0-1",
        "Nom noirs;Prénom noirs;Nom blancs;Prénom blancs;Vainqueur\nHill;North;Dale;South;Hill\nDale;West;Hill;East;East",
        "First name,Black,First name,White,Winner\nNorth,Hill,South,Dale,North Hill\nWest,Dale,East,Hill,white",
    ] {
        assert_eq!(points(&table_of(text, "")), "East Hill 1, North Hill 1, South Dale 0, West Dale 0", "{text}");
    }
}

#[test]
fn a_name_is_read_whole_in_every_place() {
    let names = [
        "J.-P. Martin",
        "É. Leblanc",
        "Leblanc É.",
        "de Souza",
        "Maria de la Cruz",
        "Di O'Hara",
        "Avril Olivier",
        "P. Blanc",
        "LEGRAND Victoire",
        "Bill King",
        "Smith, John",
        "Zoe\u{301} Hill",
        "Ann Lee (York)",
    ];
    for (name, line) in names.iter().flat_map(|name| {
        ["@ - East 1-0", "East v @ : 0-1", "@ 1-0 East", "East 0-1 @"].map(|line| (name, line.replace('@', name)))
    }) {
        let table = table_of(&format!("North - South 1/2\n{line}"), "");
        assert_eq!(points(&table), format!("{name} 1, North 0.5, South 0.5, East 0"), "{line}");
    }
    let surnames = "Round,Player 1,Player 2,Result\n1,North,White,1-0\n1,Olivier Avril,,";
    assert_eq!(points(&table_of(surnames, "")), "North 1, Olivier Avril 1, White 0");
}

#[test]
fn a_sheet_keeps_the_whole_of_a_name() {
    for name in [
        "Gaëlle du Plessis",
        "Luc d’Arcy",
        "Le Gall",
        "Loïc Van den Berghe",
        "Pat O'Neill",
        "J.-P. Martin",
        "Bill King",
        "Drew Walker",
        "Jan de Vries",
        "Avril Martin",
        "Mai Tran",
        "Paul Gagné",
        "P. Gagné",
        "Tom March",
        "Tom Drew",
        "Léa Bon",
        "M.-È. Roy",
        "J.-Ph. Roy",
    ] {
        for head in [
            "@ (noirs) contre South (blancs)",
            "South (White) - @ (Black)",
            "Black: @\nWhite: South",
            "@ has Black, South has White",
        ] {
            let text = format!("{head}\n1. f1-f3 g5-g3\nSouth resigns\n").replace('@', name);
            assert_eq!(points(&table_of(&text, "")), format!("{name} 1, South 0"), "{text}");
        }
    }
}

#[test]
fn any_part_of_a_name_stands_for_the_player() {
    for (head, result) in [
        ("North Hill v South King\nNorth had black", "Hill wins"),
        ("Finale : South King contre North Hill\nNoirs : Hill\nBlancs : South", "South King abandonne"),
        ("12 Jan North Hill (black) v South King (white)", "North wins"),
        ("North Hill contre South King\nDébuts de North (noirs) contre South (blancs)", "North gagne"),
        ("Retour de North Hill (noirs) contre South King (blancs)", "North gagne"),
    ] {
        let text = format!("{head}\n1. f1-f3 g5-g3\n{result}\n");
        assert_eq!(points(&table_of(&text, "")), "North Hill 1, South King 0", "{text}");
    }
    let text = "Drew Hill (black)\nSouth King (white)\n1. f1-f3 g5-g3\nDrew wins\n";
    assert_eq!(points(&table_of(text, "")), "Drew Hill 1, South King 0");
}

#[test]
fn a_surname_that_is_the_other_side_is_asked_about() {
    let sheet = |result: &str| format!("Jo White (black) v South (white)\n1. f1-f3 g5-g3\n{result}\n");
    Desk::new().pipe("check -", sheet("White wins")).exits(1).says("also the name of the other side's player");
    assert_eq!(points(&table_of(&sheet("Jo White wins"), "")), "Jo White 1, South 0");
    assert_eq!(points(&table_of(&sheet("white wins"), "")), "South 1, Jo White 0");
    let labelled = "Noirs : Jo Blanc\nBlancs : South\nf1-f3\nVictoire de Blanc";
    Desk::new().pipe("check -", labelled).exits(1).says("also the name of the other side's player");
    let tagged = game("1", "Jo White", "South", "d1-e1 {bold} White resigns; at once");
    assert_eq!(points(&table_of(&tagged, "")), "Jo White 1, South 0");
}

#[test]
fn no_side_is_told_of_a_row_that_gives_none() {
    for command in ["check -", "find -"] {
        let row = "Player 1,Player 2,Result\nNorth,South,0-1";
        Desk::new().pipe(command, row).exits(0).says("North against South,").says("South wins");
    }
}

#[test]
fn a_column_gives_the_first_players_side() {
    let text = "Player,Opponent,Colour,Result\nNorth,South,White,1-0";
    let game = Desk::new().pipe("replay --format json -", text).exits(0).json().remove(0);
    assert_eq!([&game["tags"]["Black"], &game["tags"]["White"], &game["result"]], ["South", "North", "white"]);
    let two_days =
        "Date,Player,Opponent,Colour,Result\n2025-03-06,North,South,White,1-0\n2025-03-13,South,North,Black,1-0";
    assert_eq!(points(&table_of(two_days, "")), "North 1, South 1");
}

#[test]
fn a_player_who_is_absent_has_no_bye() {
    let text = "Ronde;Noirs;Blancs;Résultat;Remarque\n1;North;South;1-0;\n1;East;;;absente excusée\n1;West;(repos);;";
    assert_eq!(points(&table_of(text, "")), "North 1, West 1, East 0, South 0");
}

#[test]
fn a_row_with_two_readings_is_asked_about() {
    for (text, cause) in [
        ("Noirs;Blancs;Résultat;Statut\nNorth;South;1-0;annulée", "does not count"),
        ("Noirs;Blancs;Résultat\nNorth;South;1-0\nidem;East;0-1", "write the name in each row"),
        ("Noirs;Blancs;Résultat;Revanche\nNorth;South;1-0;0-1", "a second game"),
        ("Black,White,Winner\nJo White,South,White", "`White` is not the result"),
        ("Black,White,Result\nNorth,South,South no show", "is not the result"),
        ("Player,Opponent,Colour,Result\nNorth,South,White,won\nSouth,North,Black,lost", "the other player's side"),
        ("Round,Player,Opponent,Result\n1,North,South,1-0\n1,South,North,0-1", "the other player's side"),
        ("Joueur;Adversaire;Résultat\nNorth;South;1\nSouth;North;0\nEast;West;1-0", "the other player's side"),
        ("Black,White,Result\nNorth,South,1-0\n,East,0-1", "has no first player"),
        ("Black,White,Result\nNorth,South,1-0\n1-0 = White wins,,", "move it above the headings"),
        ("Noirs;Blancs;Résultat;Remarque\nNorth;South;0-0;partie remise", "does not count"),
        ("Black,White,Result,Note\nNorth,South,0-0,postponed to May", "does not count"),
        ("Noirs;Prénom;Blancs;Prénom;Vainqueur\nHill;North;Hill;South;Hill", "`Hill` is not the result"),
        ("Black,White,Result\nNorth,South,1-0 0-1", "is not the result"),
        ("Black,White,Result\nNorth,South,1-0 (king escaped)", "is not the result"),
        ("Black,White,Result\nNorth,South,1-0\nJuniors,,", "stands alone in its row"),
        ("Black,White,Result\nNorth,South,1-0\nBye: East,,", "stands alone in its row"),
        ("North nearly beat South\nWest - East 0-1\nHill - Dale 1-0", "no result like the others"),
        ("West - East 0-1\nHill - Dale 1-0\nBye: none", "no result like the others"),
        ("North - South 2-0\nWest - East 0-1", "is not the result"),
        ("Noirs;;Blancs;;Résultat\nNom;Prénom;Nom;Prénom;\nHill;North;Dale;South;1-0", "has more headings"),
        ("North 1-0 South\nHill 1-0 Dale\nWest 1-0 East (East won)", "no result like the others"),
        ("North beat South\nWest beat East\nThen Hill beat Dale", "no result like the others"),
        ("North 1-0 South\nWest 1-0 East\nHill 1-0 Dale adjudicated", "no result like the others"),
        ("Match,Result\nNorth v South,1-0\nEast,1-0", "does not name two players"),
        ("North - South 1-0\nWest - East 0-1\nNorth - East, later", "no result like the others"),
    ] {
        Desk::new().pipe("check -", text).exits(1).says(cause);
    }
    Desk::new().pipe("check -", "North (Black) beat South (White)\nEast beat West").says("is not counted");
    let postponed = "Noirs;Blancs;Résultat\nNorth;South;reportée au 12 mars";
    assert!(Desk::new().pipe("convert --to agn -", postponed).exits(0).out.contains("reportée au 12 mars"));
    let sided = "Noirs;Blancs;Résultat\nNorth (N);South;1-0\nEast;North (B);0-1";
    assert_eq!(table_of(sided, "")["near_misses"], json!([["North (B)", "North (N)"]]));
}

#[test]
fn a_surname_that_is_a_word_for_a_win_wins_nothing() {
    for head in [
        "Noirs : Paul Gagné\nBlancs : Luc Roy",
        "Paul Gagné contre Luc Roy\nPaul a les noirs",
        "Paul Gagné, noirs\nLuc Roy, blancs",
        "Tour;Paul Gagné (noirs);Luc Roy (blancs)",
    ] {
        assert_eq!(outline("", format!("{head}\n1;f1-f3;g5-g3")), "2", "{head}");
        for result in ["Paul Gagné abandonne", "Abandon de Gagné", "LUC A GAGNÉ", "LUC GAGNE", "Gagné par Roy"] {
            let text = format!("{head}\n1;f1-f3;g5-g3\n{result}");
            assert_eq!(points(&table_of(&text, "")), "Luc Roy 1, Paul Gagné 0", "{text}");
        }
    }
}

#[test]
fn a_name_without_capitals_keeps_both_its_words() {
    for head in ["partie de ann lee (noirs) contre bo fox (blancs)", "ann lee had black and bo fox had white"] {
        assert_eq!(points(&table_of(&format!("{head}\nf1-f3\nann won"), "")), "ann lee 1, bo fox 0", "{head}");
    }
    assert_eq!(points(&table_of("luckily ann had black and bo had white\nf1-f3\nann won", "")), "ann 1, bo 0");
}

#[test]
fn first_names_may_stand_in_any_columns() {
    for text in [
        "Nom noirs;Nom blancs;Prénom blancs;Prénom noirs;Résultat\nLee;Fox;Bo;Ann;1-0",
        "Prénom noirs;Prénom blancs;Nom noirs;Nom blancs;Résultat\nAnn;Bo;Lee;Fox;1-0",
        "Prénom A;Nom;Prénom B;Adversaire;Résultat\nAnn;Lee;Bo;Fox;1-0",
        "First name,Surname,Opponent,Result,Arbiter first name\nAnn,Lee,Bo Fox,1-0,Max",
    ] {
        assert_eq!(points(&table_of(text, "")), "Ann Lee 1, Bo Fox 0", "{text}");
    }
}

#[test]
fn a_result_may_be_a_letter_if_the_others_show_its_language() {
    let table = |[won, drawn, lost]: [&str; 3]| {
        format!("Joueur;Adversaire;Résultat\nNorth;South;{won}\nEast;North;{drawn}\nSouth;East;{lost}")
    };
    for results in [["W", "D", "L"], ["V", "N", "D"], ["g", "n", "p"], ["1 à 0", "1/2 à 1/2", "0 à 1"]] {
        assert_eq!(points(&table_of(&table(results), "")), "East 1.5, North 1.5, South 0", "{results:?}");
    }
    for unclear in [["1-0", "D", "D"], ["W", "N", "D"], ["1-0", "P", "G"], ["P", "P", "P"]] {
        Desk::new().pipe("standings -", table(unclear)).exits(1);
    }
}

#[test]
fn a_heading_between_rows_is_kept_with_the_next_game() {
    for text in [
        "Round;Black;White;Result\n1;North;South;1-0\nFinale;;;\n2;East;North;1-0\n2;West;South;1-0",
        "moves,result\nf1-f3,black\nFinale,\nd1-d3,black\nf1-f3,black",
    ] {
        let converted = Desk::new().pipe("convert --to agn -", text).exits(0).out;
        let games: Vec<bool> = converted.split_inclusive("black\n\n").map(|game| game.contains("Finale")).collect();
        assert_eq!(games, [false, true, false], "{converted}");
    }
}

#[test]
fn a_field_has_the_whole_name_and_no_more() {
    for (value, name) in [
        ("de Smet", "de Smet"),
        ("d'Aubigné, Anne", "d'Aubigné, Anne"),
        ("M.-C. Côté", "M.-C. Côté"),
        ("North Hill, 1540 Elo", "North Hill"),
        ("North - 12 ans", "North"),
        ("North qui commence", "North"),
    ] {
        let text = format!("Noirs : {value}\nBlancs : South\nf1-f3\nSouth abandonne");
        assert_eq!(points(&table_of(&text, "")), format!("{name} 1, South 0"));
    }
}

#[test]
fn every_row_under_the_two_sides_is_a_game() {
    for text in [
        "Noirs;Points;Blancs;Points\nNorth;1;South;0\nEast;0;West;1",
        "Noirs;Blancs;Gagné par\nNorth;South;North\nEast;West;West",
        "Black,White,Result,Won by\nNorth,South,1-0,resignation\nEast,West,0-1,escape",
    ] {
        assert_eq!(points(&table_of(text, "")), "North 1, West 1, East 0, South 0", "{text}");
    }
    assert_eq!(outline("", "Noirs;Blancs;Salle\nNorth;South;haut\nEast;West;bas"), "0; 0");
    for unread in ["Aller\nNorth;South;1-0\nEast;West;", "Perdant\nNorth;South;South\nEast;West;"] {
        assert_eq!(outline("", format!("Noirs;Blancs;{unread}")), "0 syntax; 0", "{unread}");
    }
    assert_eq!(outline("", "Noirs;Blancs;Salle\nNorth;South;haut\nRésultat : North"), "0 black");
}

#[test]
fn a_list_may_tell_of_a_draw_and_of_how_a_game_was_won() {
    for text in [
        "North bat South par forfait\nEast et West font match nul",
        "North bat South de justesse\nEast et West font nulle",
        "North bat South (abandon)\nMatch nul entre East et West",
        "North beat South in 32 moves.\nEast and West drew.",
    ] {
        let table = table_of(text, "");
        assert_eq!(points(&table), "North 1, East 0.5, West 0.5, South 0", "{text}");
        assert_eq!(table["players"][0]["forfeits_won"], usize::from(text.contains("forfait")), "{text}");
    }
}

#[test]
fn nobody_is_no_player_and_a_void_game_no_result() {
    for nobody in ["personne", "Libre", "Congé"] {
        assert_eq!(points(&table_of(&format!("{HEADER}1,North,{nobody},1-0"), "")), "North 1");
    }
    let void = "Noirs;Blancs;Résultat;Remarque\nNorth;South;1-0;partie annulée";
    Desk::new().pipe("standings -", void).exits(1).says("does not count");
}

#[test]
fn an_absence_is_no_player_and_a_tick_is_not_passed_over() {
    for absence in ["Absent", "forfait"] {
        let table = format!("Noirs;Blancs;Résultat\nNorth;South;1-0\nWest;{absence};1-0");
        Desk::new().pipe("standings -", table).exits(1).says("stands in the place of a name");
    }
    for choices in ["1;N;2", "1-0;½;0-1"] {
        let table = format!("Noirs;Blancs;{choices}\nNorth;South;x;;\nWest;East;;;x");
        Desk::new().pipe("standings -", table).exits(1).says("`x` may tell the result");
    }
}

#[test]
fn rows_of_play_stay_so_when_a_late_one_has_a_score() {
    assert_eq!(
        outline("--one-zero black", "Hept\nN°;Noirs;Clairs;Score\n1;a7;a1;0-0\n2;b7;c2;0-0\n3;c1;a4;1-0\n"),
        "6 black"
    );
}

#[test]
fn a_table_may_have_every_winner_first() {
    for letter in ["V", "W", "G"] {
        let text = format!("Ronde;Joueur;Adversaire;Résultat\n1;North;South;{letter}\n1;East;West;{letter}\n");
        assert_eq!(points(&table_of(&text, "")), "East 1, North 1, South 0, West 0");
    }
    assert_eq!(outline("", "Joueur;Adversaire;Résultat\nNorth;South;D\n"), "0 syntax");
}

#[test]
fn a_player_who_did_not_come_has_no_bye() {
    let text = "Ronde;Noirs;Blancs;Résultat;Remarque\n1;North;;;excusé\n1;South;;;forfait\n1;East;;;walkover\n";
    assert_eq!(points(&table_of(text, "")), "East 1, North 0, South 0");
}

#[test]
fn a_sheets_title_gives_its_round_and_converting_changes_no_table() {
    let desk = Desk::new();
    desk.write("sheet.txt", "Hept\nRonde 1\nNoirs : North\nClairs : South\n1. a7 a1\nNorth gagne\n");
    desk.write("tablut.txt", "Tablut\nBlack: East\nWhite: West\ndraw\n");
    for (round, games) in [(1, 2), (2, 3)] {
        desk.write("row.csv", format!("{HEADER}{round},North,South,1-0\n"));
        desk.write("all.agn", desk.run("convert sheet.txt tablut.txt row.csv --to agn").exits(0).out);
        for files in ["sheet.txt tablut.txt row.csv", "all.agn"] {
            assert_eq!(desk.run(&format!("standings {files} --format json")).exits(0).json()[0]["games"], games);
        }
    }
    assert!(!desk.run("convert row.csv --to agn").out.contains("First"));
    desk.run("convert row.csv --to agn --variant hneftafl").says("[Variant \"hneftafl\"]");
    let two = desk.pipe("convert --to agn -", "Round 1\nRound 2\nf1-f3").exits(0);
    assert!(!two.out.contains("[Round"), "{}", two.out);
}

#[test]
fn a_lists_title_and_remarks_are_converted_and_its_players_are_counted() {
    let (desk, list) = (Desk::new(), "Winter cup\nNorth - South 1-0\n# East was late\nEast - North 1/2\n");
    desk.pipe("convert --to agn -", list).exits(0).says("{Winter cup}").says("{East was late}");
    let north = &desk.pipe("stats - --format json", list).exits(0).json()[0]["players"][0];
    assert_eq!(
        ["name", "wins", "draws", "as_black"].map(|key| north[key].clone()),
        [json!("North"), json!(1), json!(1), json!(0)]
    );
}

#[test]
fn a_rating_is_part_of_the_name_in_no_command() {
    let desk = Desk::new();
    desk.write("rows.csv", format!("{HEADER}1,North,South,1-0\n2,North (1600),East,1-0\n"));
    desk.run("find rows.csv --where player=North").says("found 2 of 2");
    desk.run("convert rows.csv -o by/{winner}.agn").exits(0);
    assert_eq!(crate::common::names(&desk.path("by")), ["North.agn"]);
    desk.run("edit rows.csv --rename-player North=West").exits(0);
    assert_eq!(desk.read("rows.csv"), format!("{HEADER}1,West,South,1-0\n2,West (1600),East,1-0\n"));
}

#[test]
fn a_faulty_row_stays_faulty_and_a_baseline_accepts_no_other_for_it() {
    let desk = Desk::new();
    desk.write("old.csv", format!("{HEADER}1,North,South,2-1\n"))
        .write("new.csv", format!("{HEADER}2,East,West,2-1\n"));
    desk.run("check old.csv --write-baseline baseline.json").exits(0);
    desk.run("check new.csv --baseline baseline.json").exits(1);
    desk.run("convert old.csv --keep-invalid -o old.agn");
    assert_eq!(outline("", desk.read("old.agn")), "0 syntax");
    desk.run("check old.agn --baseline baseline.json").exits(0);
    // Version 0.1 stored one hash for all games without moves.
    let entry = json!({"game": "cbf29ce484222325", "code": "syntax", "ply": null, "count": 1});
    desk.write("first.json", json!({"version": 1, "findings": [entry]}).to_string());
    desk.run("check old.csv --baseline first.json").exits(0);
}

#[test]
fn a_round_is_written_as_a_table_that_waits_for_its_results() {
    let desk = Desk::new();
    desk.write("players.csv", "Nom;Prénom\nNord;Zoé\n=Sud;\n");
    desk.run("pair --players players.csv --variant hept -o round.csv").exits(0);
    let table = desk.read("round.csv");
    assert_eq!(table, "Variant,Round,Black,White,Result\nhept,1,Zoé Nord,'=Sud,\n");
    assert_eq!(points(&table_of(&format!("{}0-1\n", table.trim_end()), "")), "=Sud 1, Zoé Nord 0");
    desk.run("pair --players players.csv -o round.pgn").exits(2).says(".agn or .csv");
}

#[test]
fn words_beside_a_score_are_kept_and_must_not_say_otherwise() {
    let list = |result: &str| format!("East - West 1-0\nNorth - South {result}\n");
    for result in
        ["1-0, 1-0", "1-0 twice", "1-0, East - West 0-1", "1-0 to South", "1-0 (cancelled)", "1-0 (Centre: bye)"]
    {
        assert_eq!(outline("", list(result)), "0 black; 0 syntax", "{result}");
    }
    for result in
        ["1-0 to North", "1-0 (South absent)", "1-0 (a fine game)", "1-0 (South blundered)", "1-0 in two hours"]
    {
        assert_eq!(outline("", list(result)), "0 black; 0 black", "{result}");
    }
    Desk::new().pipe("convert --to agn -", list("1-0 (belle partie, à publier)")).says("à publier");
}

#[test]
fn a_remark_that_changes_the_points_is_read_or_asked_about() {
    let row = |remark: &str| outline("", format!("Noirs;Blancs;Résultat;Remarque\nNorth;South;1-0;{remark}\n"));
    assert_eq!(["forfait de North", "South a gagné"].map(row), ["0 black wrong-result"; 2]);
    assert_eq!(["partie annulée", "friendly - does not count"].map(row), ["0 black syntax"; 2]);
    assert_eq!(["forfait de South", "North a gagné", "ne compte pas pour le Elo"].map(row), ["0 black"; 3]);
    assert_eq!(outline("", "Winner,Loser,Event\nNorth,South,Cup tie\n"), "0 black");
    assert_eq!(outline("", "Joueur;Adversaire;Score (joueur-adversaire)\nNorth;South;1-0\n"), "0 black");
    for table in ["Gagnant;Perdant;Nulle\nNorth;South;x\n", "Winner,Loser,Notes\nNorth,South,drawn by repetition\n"] {
        assert_eq!(outline("", table), "0 draw", "{table}");
    }
    for table in [
        "Joueur 1;Joueur 2;Partie 1;Vainqueur\nNorth;South;1-0;North\n",
        "Noirs;Blancs;Résultat;Exempt\nNorth;South;1-0;East\n",
    ] {
        assert_eq!(outline("", table), "0 black syntax", "{table}");
    }
    assert_eq!(points(&table_of("Player,Opponent,Opponent's score\nNorth,South,0\n", "")), "North 1, South 0");
}

#[test]
fn a_name_without_an_opponent_is_a_bye_only_if_nothing_says_otherwise() {
    let table = |rows: &str| format!("Ronde;Noirs;Blancs;Résultat;Remarque\n1;North;South;1-0;\n{rows}\n");
    for rows in ["Vainqueur;North;;;", "1;East;;;abandon", "1;East;BYE;;half-point bye", "Classement;;;;\n1;North;;1;"]
    {
        assert_eq!(outline("", table(rows)), "0 black; 0 syntax", "{rows}");
    }
    assert_eq!(points(&table_of(&table("1;East (absente);;;"), "")), "North 1, East 0, South 0");
    for row in ["1;East;;1;nombre impair", "1;East;exempt;;nombre impair", "1;East;exempt;;West malade", "I;East;;;"] {
        assert_eq!(points(&table_of(&table(row), "")), "East 1, North 1, South 0", "{row}");
    }
    assert!(outline("", "Round 1 (bye: East)\nNorth - South 1-0\nWest - Centre 1-0\n").starts_with("0 syntax"));
}

#[test]
fn a_label_before_a_listed_result_is_no_part_of_the_name() {
    for label in ["20h", "QF1", "1ère table", "a)"] {
        let list = format!("{label} North - South 1-0\nNorth - East 1-0\n");
        assert_eq!(points(&table_of(&list, "")), "North 2, East 0, South 0", "{label}");
    }
}

#[test]
fn two_weeks_with_the_same_results_both_count_and_near_names_get_a_note() {
    let (desk, list) = (Desk::new(), "North - South 1-0\nEast - West 1-0\n");
    desk.write("one.txt", format!("Semaine 1\n{list}")).write("two.txt", format!("Semaine 2\n{list}"));
    assert_eq!(desk.run("standings one.txt two.txt --format json").exits(0).json()[0]["games"], 4);
    let table = table_of(&format!("{HEADER}1,North,South,1-0\n2,North Pole,East,1-0\n"), "");
    assert_eq!(table["near_misses"], json!([["North", "North Pole"]]));
}

#[test]
fn a_heading_gives_its_round_whatever_else_it_says() {
    for heading in ["Ronde 2 (East absent)", "Semaine 12 - Ronde 2", "Ronde 2 - exempt : East"] {
        let list = format!("Ronde 1\nNorth - South 1-0\nEast - West 1-0\n{heading}\nNorth - West 1-0\n");
        let games = Desk::new().pipe("check - --format json", list).exits(0).json();
        assert_eq!(games.last().unwrap()["tags"]["Round"], "2", "{heading}");
    }
}

#[test]
fn a_comment_on_a_forfeit_makes_none_of_the_game_below_it() {
    let table = "Noirs;Blancs;Résultat\nEast;West;1-0\n# Centre forfait\nNorth;South;1-0\n";
    let converted = Desk::new().pipe("convert --to agn -", table).exits(0).out;
    assert_eq!(
        column(&table_of(&converted, ""), |player| player["forfeits_won"].to_string()),
        "East 0, North 0, South 0, West 0"
    );
}
