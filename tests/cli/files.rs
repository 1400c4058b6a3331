//! A full disk, a closed pipe or a kill leaves every input whole.
#![cfg(unix)]

use std::fs;
use std::io::Write;
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use crate::common::{BINARY, BLOCKED, Desk, names, run};

#[test]
fn a_rewritten_file_keeps_its_permissions_and_its_links() {
    let desk = Desk::new();
    desk.write("a.agn", "f1f3");
    fs::set_permissions(desk.path("a.agn"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("a.agn", desk.path("link.agn")).unwrap();
    desk.shell("umask 022; arbitre fmt link.agn && arbitre convert a.agn --to list -o new.txt").exits(0);
    let mode = |name| fs::metadata(desk.path(name)).unwrap().permissions().mode() & 0o777;
    assert_eq!((mode("a.agn"), mode("new.txt"), desk.path("link.agn").is_symlink()), (0o640, 0o644, true));
    assert_eq!(desk.read("a.agn"), "1. f1-f3\n*\n");
}

#[test]
fn a_write_that_fails_says_so_and_changes_nothing() {
    let (desk, games) = (Desk::new(), "f1f3 *\n".repeat(20_000));
    desk.write("a.agn", &games);
    for command in
        ["fmt a.agn", "convert a.agn --to agn -o a.agn", "render a.agn -o a.html", "check a.agn --report json=a.json"]
    {
        // A limit on file size fails a write just as a full disk does.
        desk.shell(&format!("ulimit -f 16; arbitre {command}")).exits(2).says("cannot write a.");
        assert!(desk.read("a.agn") == games && names(&desk.path("")) == ["a.agn"], "{command}");
    }
    desk.run("convert a.agn --to agn -o missing/a.agn").exits(2).says("cannot write missing/a.agn");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_standard_output_is_a_failure() {
    Desk::new().shell("echo f1-f3 | arbitre check - > /dev/full").exits(2).says("cannot write to standard output");
}

#[test]
fn a_closed_pipe_is_silent_and_keeps_the_status_earned() {
    let desk = Desk::new();
    desk.write("bad.agn", BLOCKED.repeat(5000)).write("good.agn", "f1-f3 *\n".repeat(5000));
    let piped = |command: &str| desk.shell(&format!("(arbitre {command}; echo $? >&2) | head -c 1 > /dev/null")).err;
    assert_eq!(
        [piped("check --format short bad.agn"), piped("replay good.agn"), piped("convert --to agn good.agn")],
        ["1\n", "0\n", "0\n"]
    );
    assert_eq!(piped("check --all bad.agn --report json=all.json"), "1\n");
    assert_eq!(desk.read("all.json").lines().count(), 5000);
}

#[test]
fn a_closed_pipe_does_not_pass_for_a_file_of_rejects() {
    let desk = Desk::new();
    desk.write("a.agn", "f1-f3 *\n".repeat(50_000));
    let ran = desk.shell("(arbitre convert a.agn --to agn --rejects b.agn; echo $? >&2) | head -c 1");
    assert!(ran.err.starts_with("error: b.agn is not written") && ran.err.ends_with("\n2\n"), "{}", ran.err);
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let desk = Desk::new();
    fs::set_permissions(desk.write("a.agn", "f1f3").path("a.agn"), fs::Permissions::from_mode(0o444)).unwrap();
    for command in ["fmt a.agn", "convert a.agn --to agn -o a.agn"] {
        desk.run(command).exits(2).says("cannot write a.agn: it is read-only");
    }
    assert_eq!(desk.read("a.agn"), "f1f3");
}

#[test]
fn a_locked_file_or_folder_is_named_and_the_rest_is_done() {
    let desk = Desk::new();
    desk.write("locked/a.agn", "f1f3").write("open/a.agn", "f1f3").write("open/secret.agn", "f1f3");
    fs::copy(BINARY, desk.path("arbitre")).unwrap();
    desk.shell("chmod 755 . && chmod 666 */a.agn && chmod 555 locked && chmod 777 open && chmod 0 open/secret.agn")
        .exits(0);
    // Nothing is locked to root, who becomes nobody here.
    let is_root = fs::metadata(desk.path("")).unwrap().uid() == 0;
    let mut command = Command::new("sh");
    command.args(["-c", "./arbitre fmt locked open"]).current_dir(desk.path(""));
    let ran = run(if is_root { command.uid(65534) } else { &mut command }, b"");
    desk.shell("chmod 755 locked");
    ran.exits(2).says("cannot write locked/a.agn").says("cannot read open/secret.agn").says("1 file rewritten");
    assert_eq!([desk.read("locked/a.agn"), desk.read("open/a.agn")], ["f1f3", "1. f1-f3\n*\n"]);
}

/// Sends `signal` to a conversion to `out.agn` that is under way, and gives what it then says.
fn interrupt(desk: &Desk, signal: &str) -> String {
    let mut command = desk.command(&["convert", "-", "--to", "agn", "-o", "out.agn", "--jobs", "1"]);
    let mut child = command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // A pipe holds little, so most of this has been converted by the time it is all written.
    let mut input = child.stdin.take().unwrap();
    input.write_all("f1-f3 *\n".repeat(100_000).as_bytes()).unwrap();
    desk.shell(&format!("kill -s {signal} {}", child.id())).exits(0);
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), None);
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_kill_in_the_middle_leaves_the_old_output_and_no_game_to_find() {
    let desk = Desk::new();
    desk.write("out.agn", "f1-f2");
    for signal in ["INT", "TERM"] {
        assert!(interrupt(&desk, signal).ends_with("out.agn is left as it was\n"));
        assert_eq!(names(&desk.path("")), ["out.agn"]);
    }
    interrupt(&desk, "KILL");
    assert_eq!(desk.read("out.agn"), "f1-f2");
    desk.run("check .").exits(0).says("1 game, 1 half-move in 1 file: no errors\n");
}

#[test]
fn a_file_that_never_ends_is_not_taken_for_settings() {
    let desk = Desk::new();
    desk.write("games/sub/a.agn", BLOCKED).write("games/b.agn", "f1-f3");
    symlink("/dev/zero", desk.path("games/sub/.ignore")).unwrap();
    desk.run("check games").exits(2).says(".ignore is not a plain file").says("1 game");
    desk.run("check games/sub").exits(2).says(".ignore is not a plain file");
    desk.run("check --no-ignore games").exits(1).says("2 games");
    desk.write("arbitre.toml", "hept-board = \"/dev/null\"").run("check games/b.agn").exits(2).says("not a plain file");
}
