//! A full disk, a closed pipe or a kill leaves every input whole.
#![cfg(unix)]

use std::fs;
use std::io::Write;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Stdio;

use crate::common::{BLOCKED, Desk, names};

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
        desk.shell(&format!("trap '' XFSZ; ulimit -f 16; arbitre {command}")).exits(2).says("cannot write a.");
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
fn a_kill_in_the_middle_leaves_the_old_output_and_no_game_to_find() {
    let desk = Desk::new();
    desk.write("out.agn", "f1-f2");
    let mut child = desk
        .command(&["convert", "-", "--to", "agn", "-o", "out.agn", "--jobs", "1"])
        .stdin(Stdio::piped())
        .spawn()
        .unwrap();
    // A pipe holds little, so most of this has been converted by the time it is all written.
    child.stdin.as_mut().unwrap().write_all("f1-f3 *\n".repeat(100_000).as_bytes()).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(desk.read("out.agn"), "f1-f2");
    desk.run("check .").exits(0).says("1 game, 1 move in 1 file: no errors\n");
}
