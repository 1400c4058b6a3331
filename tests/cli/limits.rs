//! The limits of docs/safety.md. Past one, a game is `too-large` and the next is read, or the command refuses.

use crate::common::{BLOCKED, Desk, gzip, outline};

const NEXT: &str = "\n[Variant \"brandubh\"]\nd1-e1";
const SHUFFLE: &str = "f1-f2 d5-d4 f2-f1 d4-d5\n";
const PAST_16_MIB: usize = 17 << 20;

#[test]
fn a_game_may_reach_each_limit() {
    assert_eq!(outline("", SHUFFLE.repeat(25_000)), "100000");
    assert_eq!(outline("", format!("f1-f3 {}{}", "(f1-f2 ".repeat(64), ")".repeat(64))), "1");
    assert_eq!(outline("", format!("f1-f3 {{{}}}{NEXT}", "a".repeat((16 << 20) - 10))), "1; 1");
}

#[test]
fn past_a_limit_the_next_game_is_still_read() {
    let tags: String = (0..10_001).map(|index| format!("[T{index} \"\"]\n")).collect();
    let claims: String = ('a'..='k').flat_map(|file| (1..=10).map(move |rank| format!("x{file}{rank}"))).collect();
    let games = [
        SHUFFLE.repeat(25_000) + "f1-f2",
        format!("f1-f3 {}", "(f1-f2 ".repeat(65)),
        format!("f1-f3 {{{}", "a".repeat(PAST_16_MIB)),
        format!("f1-f3 {}", "{}".repeat(400_001)),
        format!("f1-f3 {}", "zz ".repeat(400_001)),
        format!("f1-f3 {}", "2. ".repeat(400_001)),
        "Club night\n".repeat(400_002),
        format!("f1-f3{claims}"),
        format!("f1-f3 {}", "( ".repeat(1_000_000)),
        format!("[Rules \"hneftafl name:{}\"]\nf1-f3", "a".repeat(4096)),
        tags + "f1-f3",
        format!("[Position \"{}\"]\n*", "/21".repeat(21)),
    ];
    games.iter().for_each(|game| assert_eq!(outline("", format!("{game}{NEXT}")), "0 too-large; 1", "{}", &game[..30]));
}

#[test]
fn other_formats_have_the_same_limits() {
    let row = "f1-f3,0,0,Black\n";
    assert_eq!(outline("", format!("{row}{}\n{row}", "a".repeat(PAST_16_MIB))), "1 black; 0 too-large; 1 black");
    assert_eq!(outline("", format!("{{\"Moves\":{}", "[".repeat(1_000_000))), "0 too-large");
    assert_eq!(outline("--from archive-json", "[".repeat(1_000_000)), "0 too-large");
    assert_eq!(outline("", "[".repeat(1_000_000)), "0 too-large");
    assert_eq!(outline("", "{\"a\":".repeat(1_000_000)), "0 too-large");
}

#[test]
fn a_small_file_that_unpacks_to_gigabytes_is_given_up() {
    let bomb = gzip(&vec![b' '; 4 << 20]).repeat(1000);
    Desk::new()
        .write("a.agn.gz", bomb)
        .run("check a.agn.gz")
        .exits(1)
        .says("error[too-large]")
        .says("the rest of the file is not read");
}

#[test]
fn rules_that_are_too_large_are_so_for_each_game_that_inherits_them() {
    let text = format!("[Rules \"hneftafl name:{}\"]\nf1-f3 *\nf1-f2 *{NEXT}", "é".repeat(100_000));
    assert_eq!(outline("", text), "0 too-large; 0 too-large; 1");
}

#[test]
fn a_page_has_a_limit_on_rule_sets_and_a_diff_on_lines() {
    let desk = Desk::new();
    desk.write("a.agn", String::from_iter((0..1001).map(|name| format!("[Rules \"brandubh name:n{name}\"]\n*\n"))));
    desk.run("render a.agn -o a.html").exits(2).says("1,000 rule sets at most");
    assert!(!desk.path("a.html").exists());
    desk.write("b.agn", SHUFFLE.repeat(1001)).run("fmt --check b.agn").exits(1).says("too long to show");
}

#[test]
#[cfg(target_os = "linux")]
fn no_command_needs_much_memory_for_games_just_below_the_limits() {
    let desk = Desk::new();
    let claims: String = ('a'..='i').flat_map(|file| (1..=3).map(move |rank| format!("x{file}{rank}"))).collect();
    desk.write("claims.agn", SHUFFLE.replace([' ', '\n'], &format!("{claims} ")).repeat(10_000))
        .write("variations.agn", format!("f1-f2 {}*\n", "(f1-g3) ".repeat(99_000)).repeat(2))
        .write("name.agn", format!("[Black \"{}\"]\nf1-g3", "\u{1}".repeat(15 << 20)));
    for command in ["check --format json", "replay", "stats", "fmt --check", "render -o .page.html"] {
        desk.shell(&format!("ulimit -v 262144; arbitre {command} --jobs 64 . > /dev/null")).exits(1);
    }
}

#[test]
fn the_last_finding_that_there_is_room_for_says_so() {
    let game = &Desk::new().pipe("check --format json -", format!("f1-f2 {}", "(f1-g3)".repeat(1001))).json()[0];
    let helps = |index: usize| game["findings"][index]["help"].to_string();
    assert_eq!([helps(998), helps(999)], ["[]", "[\"any later not-straight findings of this game are not listed\"]"]);
}

#[test]
fn a_png_has_a_limit_on_pixels_and_a_page_on_text() {
    let desk = Desk::new();
    let tall = format!("[Black \"{}\"]\n{BLOCKED}", "North ".repeat(100));
    desk.pipe("render - -o a.png --width 4000", tall).exits(2).says("more than 20 million pixels");
    for (length, is_whole) in [(1_999_999, true), (2_000_001, false)] {
        desk.pipe("render - -o a.html", format!("f1-f3 {{{}§}}", "a".repeat(length))).exits(0);
        assert_eq!(desk.read("a.html").contains('§'), is_whole);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_page_shows_the_repair_of_a_large_game_in_little_memory() {
    let desk = Desk::new();
    desk.write("a.agn", format!("f1-g3 {{{}}}", "<".repeat(15 << 20)));
    desk.shell("ulimit -v 262144; arbitre render a.agn -o a.html").exits(1);
    assert!(desk.read("a.html").contains("in place of f1-g3"));
}

#[test]
fn a_word_of_more_than_32_bytes_is_not_mended() {
    let sheet = |bytes: usize| format!("f1-f3 g5-g3 d1-d{} e4-b4", "2".repeat(bytes - 4));
    Desk::new().pipe("fix --guess -", sheet(32)).exits(0);
    Desk::new().pipe("fix --guess -", sheet(33)).exits(1).says("0 mended");
}

#[test]
fn a_query_has_16_kib() {
    let find = |bytes: usize| format!("find - --where black={}", "a".repeat(bytes - "black=".len()));
    Desk::new().pipe(&find(16 << 10), "f1-f3").exits(0);
    Desk::new().pipe(&find((16 << 10) + 1), "f1-f3").exits(2).says("more than 16,384 bytes");
}

#[test]
fn a_query_replays_a_game_100_times_at_most() {
    let find = |count: usize| format!("find - --where opening={}", vec!["f1-f3"; count].join(","));
    Desk::new().pipe(&find(100), "f1-f3").exits(0).says("1 of 1 game");
    Desk::new().pipe(&find(101), "f1-f3").exits(2).says("100 values of opening, position and has");
}

#[test]
#[cfg(target_os = "linux")]
fn a_long_query_reads_a_long_tag_in_little_memory() {
    let desk = Desk::new();
    desk.write("a.agn", format!("[Event \"{}North\"]\nf1-f3", "A\t".repeat(7_000_000)));
    let absent = String::from_iter((0..3000).map(|number| format!("{number},")));
    let found = desk.shell(&format!("ulimit -v 262144; arbitre find a.agn --where 'event~{absent}\"a north\"'"));
    found.exits(0).says("1 of 1 game");
}

#[test]
fn a_diff_shows_2000_lines_of_2000_characters() {
    // Both commands would change the line with the move, which claims a capture that it does not make.
    let diff = |command: &str, comment: &str| {
        Desk::new().write("a.agn", format!("f1-f3xe3 {{{comment}}} *\n")).run(&format!("{command} a.agn")).out
    };
    let room = 2000 - "f1-f3xe3 {} *".len();
    for command in ["fmt --check", "fix --guess --diff"] {
        assert!(diff(command, &"a\n".repeat(1999)).contains("\n-f1-f3xe3 {a\n"), "{command}");
        assert!(diff(command, &"a\n".repeat(2000)).contains("too long to show"), "{command}");
        assert!(diff(command, &"é".repeat(room)).contains("é} *\n+"), "{command}");
        assert!(diff(command, &"é".repeat(room + 1)).contains("é} …\n+"), "{command}");
    }
}

#[test]
fn a_full_table_costs_work_and_changes_no_answer() {
    let [small, large] = [1, 64].map(|memory| {
        let solve = format!("solve --variant brandubh --after d1-e1 --plies 8 --format json --memory {memory}");
        Desk::new().run(&solve).exits(0).json().remove(0)
    });
    assert!(small["nodes"].as_u64() > large["nodes"].as_u64());
    assert_eq!((&small["winner"], &small["none_within"]), (&large["winner"], &large["none_within"]));
}

#[test]
fn a_win_of_199_plies_is_the_longest_that_is_proved() {
    // Walls leave the king two ways out, and Black must block each in turn. The start comes back every 4 plies,
    // and its 51st occurrence loses for Black after 200.
    let rules = "dim:5 esc:e surf:n cor: cen:b1,b2,b3,c4,d4,e1,e2,e3, cenh: cenhe: cenp: cens: tfr:l repeats:51 \
                 start:5/2t2/3K1/5/5";
    let solve = |moves: &str| {
        let game = Desk::new().pipe("solve --format json -", format!("[Rules \"{rules}\"]\n{moves} *")).exits(0).json();
        game[0]["plies"].as_u64()
    };
    assert_eq!([solve("c2-d2"), solve("")], [Some(199), None]);
}

#[test]
fn a_search_has_limits_on_its_depth_and_on_the_length_of_the_game() {
    let desk = Desk::new();
    desk.pipe("solve - --plies 100", "f1-f3").exits(2).says("1..=99");
    desk.pipe("annotate -", SHUFFLE.repeat(500) + "f1-f2").exits(0).says("is not searched");
}

#[test]
fn a_match_past_a_limit_is_refused() {
    let desk = Desk::new();
    let engines: String = (0..99).map(|number| format!("--engine e{number}=random ")).collect();
    desk.write("large.toml", "#".repeat((1 << 20) + 1));
    for (flags, message) in [
        (engines.trim_end(), "2 to 100 engines"),
        ("--concurrency 251", "1 to 250 games at once"),
        ("--random-openings 1001 --max-plies 2000", "0 to 1,000 random moves"),
        ("--tc 1000001", "1,000,000 seconds"),
        ("--engine large.toml", "larger than 1 MiB"),
    ] {
        desk.run(&format!("match --engine a=random --engine b=random {flags}")).exits(2).says(message);
    }
}

#[test]
fn a_json_game_has_limits_on_its_keys_and_moves() {
    let keys: String = (0..10_001).map(|index| format!("\"k{index}\":1,")).collect();
    assert_eq!(outline("", format!("{{{keys}\"moves\":\"f1-f3\"}}")), "0 too-large");
    assert_eq!(outline("", format!("{{\"moves\":[{}\"f1-f3\"]}}", "\"f1-f3\",".repeat(100_000))), "0 too-large");
}

#[test]
#[cfg(target_os = "linux")]
fn a_game_that_is_too_large_for_an_export_is_left_out() {
    let desk = Desk::new();
    desk.write("rows.agn", format!("[Rules \"hneftafl name:{}\"]\n{}", "a".repeat(4000), SHUFFLE.repeat(25_000)))
        .write("comment.agn", format!("f1-f3 {{{}}}", "\"\n".repeat(7 << 20)))
        .write("tag.agn", format!("[{} \"x\"]\nf1-f3", "T".repeat(101)));
    for (arguments, cause) in [
        ("rows.agn --to positions", "more than 32 MiB"),
        ("comment.agn --to table", "the 4 MiB that a row may hold"),
        ("tag.agn --to table", "more than 100 bytes"),
    ] {
        desk.shell(&format!("ulimit -v 262144; arbitre convert {arguments}")).exits(1).says(cause);
    }
}

#[test]
fn a_table_has_1000_columns() {
    let game = |tags: usize| String::from_iter((0..tags).map(|index| format!("[T{index} \"x\"]\n"))) + "f1-f3";
    let table = Desk::new().pipe("convert - --to table", game(994)).exits(0);
    assert_eq!(table.out.lines().next().unwrap().split(',').count(), 1000);
    Desk::new().pipe("convert - --to table", game(995)).exits(2).says("at most 1,000 columns");
}

#[test]
fn a_zip_file_of_64_mib_is_refused_as_a_stream() {
    let mut zip = b"PK\x03\x04".to_vec();
    zip.resize(64 << 20, 0);
    Desk::new().pipe("check -", zip).exits(2).says("must be a plain file");
}

/// Read in time squared, each of these would take many minutes.
#[test]
fn a_long_run_of_one_sign_is_read_to_its_end() {
    for sign in [",", "\t", ":", "a-"] {
        let sheet = format!("f1-f3\n{}\ng5-g3", sign.repeat(200_000));
        Desk::new().pipe("check -", sheet).says("1 game");
    }
}
