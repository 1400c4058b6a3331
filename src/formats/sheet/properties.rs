//! What holds for every score sheet, on seeded random files.

use fastrand::Rng;

use super::reader::SheetReader;
use super::{plain, splitter};
use crate::formats::moves::{self, Spelling};
use crate::formats::{Cut, Grammar};
use crate::game::Move;
use crate::record::{Ply, Record, Span};
use crate::{GameResult, Reader, Referee, Settings, hept, tafl};

const RESULTS: [&str; 8] =
    ["white", "Black lost on time", "Victoire des Russes", "Result: draw", "draw", "abandon", "White resigns", "*"];
const JOINERS: [&str; 6] = ["-", " - ", "→", " à ", " to ", "–"];
const SPLINTERS: [&str; 37] = [
    "xL4",
    " pass",
    " *",
    "f1-f3",
    "g5g3",
    "xe3",
    "x",
    "k11-k9",
    "a7",
    "b3-a5",
    "<>",
    "@",
    "1.",
    "1. ",
    "2. ",
    "12. ",
    "104. ",
    "0",
    " ",
    " ",
    " ",
    ", ",
    "\n",
    "\n",
    "\n\n",
    "-",
    "à",
    "to",
    "!",
    ".",
    "{",
    "}",
    ";",
    "(",
    "white",
    "Game",
    "[Event \"x\"]",
];

fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}

/// A few legal moves that do not end the game.
fn random_moves(rng: &mut Rng, is_hept: bool) -> Vec<String> {
    let mut tafl = tafl::Game::new(tafl::Variant::find("tablut").unwrap().rules().clone());
    let mut hept = hept::Game::new(hept::Board::star().clone());
    let mut moves = Vec::new();
    for _ in 0..rng.usize(3..9) {
        if is_hept {
            let mv = rng.choice(hept.legal_moves()).unwrap();
            hept.play(mv, &[]).unwrap();
            moves.push(mv.to_string());
        } else {
            let mv = rng.choice(tafl.legal_moves()).unwrap();
            if tafl.play(mv).is_err() || tafl.outcome().is_some() {
                break;
            }
            moves.push(mv.to_string());
        }
    }
    moves
}

/// Valid games in one random style. Each move has a `~` for its dash.
fn sheet(rng: &mut Rng, games: usize) -> String {
    let is_hept = rng.u8(..4) == 0;
    let mut text = format!("[Variant \"{}\"]\n*\n\n", if is_hept { "hept" } else { "tablut" });
    let head = pick(rng, &["", "Partie 2\n", "Noirs : North\nBlancs : South\n\n", "[Event \"Club night\"]\n"]);
    let (number, between) = (pick(rng, &[". ", ") ", "- ", "\t", ""]), pick(rng, &[" ", ", ", " | ", "; "]));
    for _ in 0..games {
        text += head;
        for (index, mv) in random_moves(rng, is_hept).iter().enumerate() {
            if index % 2 == 0 && !number.is_empty() {
                text += &format!("{}{number}", index / 2 + 1);
            }
            text += &mv.replace('-', "~");
            text += pick(rng, &["", "", "", "!", " {good}"]);
            text += if index % 2 == 0 { between } else { "\n" };
        }
        // A result that is apart from its own game and touches the next would rightly be doubted.
        let (above, below) = rng.choice([("\n", "\n"), ("\n", "\n\n"), ("\n\n", "\n\n")]).unwrap();
        let result = pick(rng, &RESULTS);
        // Apart from its game, a labelled result is one lost blank line from being a field of the next.
        text = [text.trim_end(), if result.contains(':') { "\n" } else { above }, result, below].concat();
        text += if head.starts_with("Noirs") { "\n" } else { "" };
    }
    text
}

type Played = (Vec<Move>, Option<GameResult>);

/// Each game's moves and result, and whether there is any finding.
fn read(text: &str, referee: &mut Referee) -> (Vec<Played>, bool) {
    let (mut games, mut has_finding) = (Vec::new(), false);
    for game in Reader::new(text.as_bytes(), referee.settings()).map(Result::unwrap) {
        let verdict = referee.judge(game.record());
        has_finding |= !verdict.findings.is_empty();
        games.push((game.record().moves().collect(), verdict.result));
    }
    (games, has_finding)
}

/// A lost brace or line end, a word for a dash, or a stray `;`.
fn damage(text: &str, rng: &mut Rng) -> String {
    let (old, new) = match rng.u8(..6) {
        0 => (pick(rng, &["{", "}"]), ""),
        1 | 2 => ("\n", pick(rng, &["", " "])),
        3 => ("~", pick(rng, &[" puis ", " goes to ", " en "])),
        _ => ("", ";"),
    };
    let places: Vec<usize> = text.match_indices(old).map(|(at, _)| at).collect();
    rng.choice(places).map_or(text.into(), |at| [&text[..at], new, &text[at + old.len()..]].concat())
}

#[test]
fn one_damage_gives_the_same_games_or_a_finding() {
    let seed = std::env::var("FUZZ_SEED").map_or(1, |seed| seed.parse().unwrap());
    let (mut rng, mut referee) = (Rng::with_seed(seed), Referee::new(Settings::default()));
    let rounds = std::env::var("FUZZ_INPUTS").map_or(300, |inputs| inputs.parse::<usize>().unwrap() / 100);
    let mut misread = Vec::new();
    for _ in 0..rounds {
        let (sheet, joiner) = (sheet(&mut rng, 2), pick(&mut rng, &JOINERS));
        let (games, has_finding) = read(&sheet.replace('~', joiner), &mut referee);
        assert!(games.len() == 3 && !has_finding, "{sheet}");
        for _ in 0..10 {
            let damaged = damage(&sheet, &mut rng).replace('~', joiner);
            let (read_now, has_finding) = read(&damaged, &mut referee);
            if !has_finding && read_now != games {
                misread.push(damaged);
            }
        }
    }
    assert!(misread.is_empty(), "{} are misread: {:#?}", misread.len(), &misread[..misread.len().min(25)]);
}

#[test]
fn the_spelling_of_moves_never_changes_where_games_begin() {
    let (mut rng, mut referee) = (Rng::with_seed(2), Referee::new(Settings::default()));
    for _ in 0..200 {
        // With lines lost, numbers and titles must show the games.
        let whole = sheet(&mut rng, 4);
        let lines = whole.lines().enumerate().filter(|&(index, _)| index == 0 || rng.u8(..4) > 0);
        let sheet: String = lines.map(|(_, line)| format!("{line}\n")).collect();
        let with_hyphens = read(&sheet.replace('~', "-"), &mut referee);
        // No game of Hept starts by moving a peg, so there a first `b3 - a5` is two turns.
        let is_hept = sheet.contains("hept");
        for joiner in JOINERS.iter().chain(&[" ", ""]).filter(|joiner| !is_hept || ![" - ", " ", ""].contains(joiner)) {
            assert_eq!(read(&sheet.replace('~', joiner), &mut referee), with_hyphens, "{joiner:?} in {sheet}");
        }
    }
}

/// Each game's text and record, when the file comes `block` bytes at a time.
fn cut_in_blocks(text: &str, block: usize) -> Vec<String> {
    let (mut splitter, mut games) = (splitter(Grammar::default()), Vec::new());
    let (mut start, mut end) = (0, 0);
    loop {
        match splitter.cut(&text[start..end], end == text.len()) {
            Cut::More => end = text.ceil_char_boundary(end + block),
            Cut::Done => return games,
            Cut::Game(game) => {
                let (game_text, mut record) = (&text[start..][game.clone()], Record::default());
                let flaw = splitter.reader().read(game_text, Grammar::default(), &mut record);
                games.push(format!("{game_text}{flaw:?}{:?}{:?}", record.tags, record.doubts));
                start += game.end;
            }
        }
    }
}

#[test]
fn any_block_size_gives_the_same_games() {
    let mut rng = Rng::with_seed(3);
    let mut text = String::new();
    for _ in 0..30 {
        text += &damage(&sheet(&mut rng, 3), &mut rng).replace('~', "-");
        // Some of these are longer than the splitter looks ahead.
        let long = pick(&mut rng, &["\n", " ", "{a remark on a line of its own}\n"]);
        let long = long.repeat(if rng.u8(..5) == 0 { 9000 / long.len() } else { 0 });
        text += &[&long, pick(&mut rng, &SPLINTERS), "\n"].concat();
    }
    let whole = cut_in_blocks(&text, text.len());
    assert!(whole.len() > 100);
    for block in [1999, 5003, 20_011] {
        assert!(cut_in_blocks(&text, block) == whole, "in blocks of {block}");
    }
}

#[test]
fn the_fast_path_agrees_with_the_frames() {
    let heads = ["", "", "[Variant \"hept\"]\n", "[Black \"North\"]\n[Result \"white\"]\n\n", "[Winner \"white\"]\n"];
    let plain = [
        "\nf1 à f3",
        " f1 to f3xe3",
        " f1 - f3",
        " f1-f3",
        " g5g3xe3",
        "\n2. a7-a9",
        " b3@",
        " pass",
        " b3xL4",
        " x e3",
        " x e3 x k10\n",
        " prend e3",
        "\nf1 à f3 prend e3 et k10",
        " takes e3 and e3\n",
        " timeout",
        " a1-c2@xL12xL3",
        " k1-k3xk4xk5xk6xk7",
        " {good}",
        "\nwhite",
        " resigns",
        "\n*",
    ];
    let (mut rng, mut compared) = (Rng::with_seed(4), 0);
    for _ in 0..30_000 {
        let mut text = [pick(&mut rng, &heads), pick(&mut rng, &["1. f1-f3", "f1-f3", "1. b3", "b3-a5"])].concat();
        for _ in 0..rng.usize(..5) {
            let pieces: &[&str] = if rng.bool() { &plain } else { &SPLINTERS };
            text += pick(&mut rng, pieces);
        }
        let (mut fast, mut full) = (Record::default(), Record::default());
        if plain::game(&text, Grammar::default(), &[], &mut fast, true) == Some(text.len()) {
            SheetReader::default().read_in_full(&text, Grammar::default(), &mut full).unwrap();
            assert_eq!(format!("{fast:?}"), format!("{full:?}"), "{text:?}");
            compared += 1;
        }
    }
    assert!(compared > 1000, "only {compared} texts were plain");
}

#[test]
fn plain_lines_agree_with_the_frames() {
    let heads = [
        "Club\nf1-f3",
        "Hept\nb3",
        "North (Black) v South (White)\nNorth: f1-f3",
        "Hept\nNorth 20:14\nb3",
        "Club",
        "Hept\nPlayer 1: North",
    ];
    let plain =
        ["f1-f3", " g5g3xe3", ", f1 à f3", "2. ", " 1. ", " 3. a7-a9", "b3", " c4@xL4", " pass", ", a1<>b3", " a1-c2"];
    let others = ["Draw?", "yes", "takes e3", "x", "!?", "(", ")", "Game 2", "White resigns", "@", "{", "Black\tWhite"];
    let (mut rng, mut compared) = (Rng::with_seed(5), 0);
    let read = |text: &str| {
        let mut record = Record::default();
        let read = SheetReader::default().read_in_full(text, Grammar::default(), &mut record);
        format!("{read:?}{record:?}")
    };
    for _ in 0..4000 {
        let mut lines = vec![pick(&mut rng, &heads).to_owned()];
        for _ in 0..rng.usize(1..5) {
            let pieces: &[&str] = [&plain[..], &plain, &plain, &others, &SPLINTERS][rng.usize(..5)];
            lines.push((0..rng.usize(1..4)).map(|_| pick(&mut rng, pieces)).collect());
        }
        let is_plain = |line: &String| {
            [Spelling::Tafl, Spelling::Hept]
                .iter()
                .any(|&it| plain::line(line, 0, it, None).is_some_and(|row| row.end == line.len()))
        };
        compared += lines[1..].iter().filter(|line| is_plain(line)).count();
        // A blank at its end keeps a line from the fast path. Before its line end, it moves no later text.
        let ends = |is_slow| {
            lines
                .iter()
                .map(move |line| [line.as_str(), if is_slow && is_plain(line) { " \n" } else { "\n " }].concat())
        };
        let [fast, slow] = [false, true].map(|is_slow| ends(is_slow).collect::<String>());
        if !fast.contains('{') {
            assert_eq!(read(&fast), read(&slow), "{fast:?}");
        }
    }
    assert!(compared > 1000, "only {compared} lines were plain");
}

#[test]
fn skimming_counts_the_moves_and_keeps_the_last_number() {
    let text = "1. f1-f3 g5-g3\n2. a4-a2xb2, k1 à k3\n3. c1c2\n7. d1-d2\n1. f1-f3\n";
    let below = plain::lines_below(text, plain::line(text, 0, Spelling::Tafl, None).unwrap(), Spelling::Tafl, None);
    assert_eq!((&text[below.end..], below.moves, below.last_number), ("\n1. f1-f3\n", 4, Some(7)));

    let text = "1. f1-f3 g5-g3\n2. a4-a2\nc1c2\n";
    let below = plain::lines_below(text, plain::line(text, 0, Spelling::Tafl, None).unwrap(), Spelling::Tafl, None);
    assert_eq!((&text[below.end..], below.moves), ("\nc1c2\n", 1));
}

#[test]
fn a_lone_move_is_what_the_grammar_makes_of_it() {
    let (mut rng, mut compared) = (Rng::with_seed(7), 0);
    for _ in 0..40_000 {
        let text: String = (0..rng.usize(1..6))
            .map(|_| pick(&mut rng, &["f1", "k11", "s0", "-", " à ", " to ", " - ", "x", "xe3", "1"]))
            .collect();
        let Some(ply) = plain::lone_move(&text) else { continue };
        let plain = Ply { span: Span::default(), ..ply };
        assert_eq!(format!("{:?}", Some(plain)), format!("{:?}", moves::whole(&text, Spelling::Tafl)), "{text:?}");
        compared += 1;
    }
    assert!(compared > 300, "only {compared} texts were one move");
}
