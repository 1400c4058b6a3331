//! No output replaces the only copy of anything.

use std::fs;

use crate::common::{BLOCKED, Desk, gzip, outline, project, tar};

#[test]
fn converting_onto_an_input_never_loses_anything() {
    let desk = Desk::new();
    let mixed = format!("{BLOCKED}d1-c1 {{hm}} *\n");
    desk.write("a.agn", &mixed);
    desk.run("convert a.agn --to agn -o a.agn").exits(2).says("it would lose 1 game");
    desk.run("convert . --to list --keep-invalid -o ./a.agn").exits(2).says("comments");
    desk.run("convert a.agn --to agn --rejects a.agn").exits(2).says("is an input");
    assert_eq!(desk.read("a.agn"), mixed);
    desk.run("convert a.agn --to agn -o a.agn --rejects b.agn").exits(1);
    assert_eq!([desk.read("a.agn"), desk.read("b.agn")].map(|text| outline("", text)), ["1", "2 blocked"]);
    desk.write("a.txt", "f1-f2").run("convert a.txt --to agn -o ./").exits(2).says("lies beside the inputs");
    desk.run("convert a.agn --to agn -o ./").exits(2).says("is an input");
}

#[test]
fn rejects_count_as_a_copy_only_if_they_are_whole_and_replace_none() {
    let (desk, games) = (Desk::new(), "f1-f3 *\nf1-g3 {only copy} *\n");
    desk.write("a.agn", games)
        .run("convert a.agn --to agn -o a.agn --rejects b.csv")
        .exits(2)
        .says("would lose 1 game");
    assert_eq!(desk.read("a.agn"), games);
    desk.run("convert a.agn --to agn --rejects b.csv").exits(1).says("the file of rejects cannot hold comments");
    desk.run("convert a.agn --to agn -o a.agn --rejects b.agn").exits(1);
    desk.run("convert a.agn --to agn -o a.agn --rejects b.agn").exits(2).says("b.agn may hold the only copy");
    assert!(desk.read("b.agn").contains("{only copy}"));
}

#[test]
fn an_input_that_is_not_read_in_every_detail_is_not_replaced() {
    let log = fs::read(project().join("corpus/formats/bologna.log")).unwrap();
    for (content, cause) in [
        (b"Club night 1998\nMoves,Note\nf1-f3,hi\n".to_vec(), "not all of csv"),
        (log, "not all of bologna"),
        (gzip(b"f1-f3"), "plain text"),
        (tar(&[("README.md", "only copy"), ("b.agn", "f1-f3")]), "plain text"),
    ] {
        let desk = Desk::new();
        desk.write("a.agn", &content).run("convert a.agn --to agn -o a.agn").exits(2).says(cause);
        desk.run("fmt a.agn").exits(2);
        assert_eq!(fs::read(desk.path("a.agn")).unwrap(), content);
    }
}

#[test]
#[cfg(unix)]
fn standard_input_is_an_input_too() {
    let desk = Desk::new();
    desk.write("a.agn", "f1-f3 {hm}").shell("arbitre convert - --to list -o a.agn < a.agn").exits(2).says("comments");
    desk.shell("arbitre check - --report json=a.agn < a.agn").exits(2).says("a.agn is an input");
    assert_eq!(desk.read("a.agn"), "f1-f3 {hm}");
}

#[test]
fn no_two_flags_name_one_file() {
    let desk = Desk::new();
    desk.write("a.agn", BLOCKED).run("check a.agn --write-baseline b.json").exits(0);
    desk.run("check a.agn --baseline b.json --report json=./b.json")
        .exits(2)
        .says("--baseline and --report name the same");
    desk.run("check a.agn --report json=c --report junit=c").exits(2).says("name the same file");
    desk.run("convert a.agn --to agn -o c --rejects c").exits(2).says("--rejects and -o name the same file");
    desk.run("check a.agn --baseline b.json").exits(0);
}

#[test]
fn plain_text_does_not_get_a_packed_name() {
    Desk::new().pipe("convert - --to agn -o a.agn.gz", "f1-f3").exits(2).says("named as packed");
}

#[test]
fn an_output_in_the_folder_that_is_read_is_pointed_out() {
    let desk = Desk::new();
    desk.write("a.agn", "f1-f3").run("convert . --to agn -o all.agn").exits(0);
    desk.run("convert . --to agn -o all.agn").exits(0).says("all.agn is an input too");
}
