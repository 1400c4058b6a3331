//! Sends office files through the command, each with one part damaged.

use std::fs;
use std::io::{Cursor, Read, Write};
use std::process::Command;

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::mutator::{Mutator, files, inputs};

/// Damage to a zip file's bytes only breaks its checksums, so a member is damaged before it is packed.
fn mutant(file: &[u8], number: usize) -> Vec<u8> {
    let Ok(mut archive) = ZipArchive::new(Cursor::new(file)) else {
        let mut bytes = file.to_vec();
        let mut random = fastrand::Rng::with_seed(number as u64);
        (0..4).for_each(|_| bytes[random.usize(..file.len())] = random.u8(..));
        return bytes;
    };
    let (mut zip, member_count) = (ZipWriter::new(Cursor::new(Vec::new())), archive.len());
    for index in 0..member_count {
        if index != number % member_count || archive.by_index_raw(index).unwrap().size() == 0 {
            zip.raw_copy_file(archive.by_index_raw(index).unwrap()).unwrap();
            continue;
        }
        let (mut member, mut content) = (archive.by_index(index).unwrap(), Vec::new());
        member.read_to_end(&mut content).unwrap();
        let mut mutator = Mutator::new(vec![content]);
        let damaged = std::iter::repeat_with(|| mutator.mutant()).nth(number / member_count).unwrap();
        zip.start_file(member.name().unwrap(), SimpleFileOptions::default()).unwrap();
        zip.write_all(&damaged).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn no_damaged_office_file_makes_the_command_panic() {
    let scratch = tempfile::tempdir().unwrap();
    for (kind, file) in files("tests/cli/office").iter().enumerate() {
        for number in 0..inputs().min(1_000_000) as usize / 400 {
            // The content decides how an office file is read, so one extension serves for all.
            fs::write(scratch.path().join(format!("{kind}-{number}.xlsx")), mutant(file, number)).unwrap();
        }
    }
    let output = Command::new(env!("CARGO_BIN_EXE_arbitre"))
        .env("ARBITRE_LANG", "en")
        .arg("check")
        .arg(scratch.path())
        .output()
        .unwrap();
    let err = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(2) && !err.contains("panicked"), "{err}");
    assert!(String::from_utf8_lossy(&output.stdout).contains(" errors in "));
}
