//! A live game gives the verdict that its whole record would.

use arbitre::{Code, Move, Playable, Reader, Record, Referee, Settings, Side, Undone, Verdict, WriteError, Writer};
use fastrand::Rng;

use crate::judging::{corpus_file, judge};

fn outline(verdict: &Verdict) -> String {
    let findings = Vec::from_iter(verdict.findings.iter().map(|finding| (finding.code, finding.ply)));
    let steps = Vec::from_iter(verdict.steps.iter().map(|step| (step.side, step.mv, &step.effects)));
    let counts = (verdict.plies, verdict.captures, verdict.outcome, verdict.result, verdict.position());
    format!("{counts:?} {findings:?} {steps:?}")
}

#[test]
fn moves_slips_undos_and_results_in_any_order_leave_the_records_verdict() {
    let (mut referee, mut refused, mut warned) = (Referee::new(Settings::default()), 0, 0);
    for (seed, rules) in (0..24).zip(["hneftafl", "brandubh", "berserk", "hept"].iter().cycle()) {
        let (mut rng, mut live) = (Rng::with_seed(seed), referee.go_on(Record::new(&rules.parse().unwrap())).unwrap());
        let mut met = live.game().moves();
        for _ in 0..80 {
            let back = live.verdict().steps.iter().rev().nth(1).map(|step| match step.mv {
                Move::Tafl(mv) => Move::Tafl(arbitre::tafl::Move { from: mv.to, to: mv.from }),
                other => other,
            });
            met.extend(rng.choice(live.game().moves()));
            match rng.u8(..20) {
                0..3 => _ = live.undo(),
                3 => live.resign(Side::White),
                4..6 => refused += usize::from(live.play(*rng.choice(&met).unwrap()).is_err()),
                6..16 if let Some(back) = back => _ = live.play(back),
                _ => _ = live.play(*met.last().unwrap()),
            }
            assert_eq!(outline(live.verdict()), outline(&judge(&live.record().to_string())), "seed {seed}");
            warned += live.verdict().findings.len();
        }
    }
    assert!(refused > 50 && warned > 0, "{refused} {warned}");
}

#[test]
fn where_lots_decide_the_first_move_shows_who_starts() {
    let mut live = Referee::new(Settings::default()).go_on(Record::default()).unwrap();
    let white = Move::Tafl("d5-d2".parse().unwrap());
    assert_eq!(live.play(white).unwrap().side, Side::White);
    assert_eq!(live.play(white).unwrap_err().code, Code::NoPiece);
    assert_eq!([live.undo(), live.undo()], [Some(Undone::Move(white)), None]);
    assert_eq!(live.play(Move::Tafl("f1-f3".parse().unwrap())).unwrap().side, Side::Black);
}

#[test]
fn a_position_and_a_first_tag_must_agree() {
    let tags = "[Position \"/9/9/t8/4T4/9/9/6K2/9/9/ white\"]";
    assert!(judge(&format!("{tags}\ne4-e3")).is_valid());
    assert_eq!(judge(&format!("{tags}\na3-b3")).findings[0].code, Code::WrongSide);
    assert_eq!(judge(&format!("{tags} [First \"black\"]\na3-b3")).findings[0].code, Code::BadPosition);
}

#[test]
fn a_game_written_in_each_format_reads_back_or_is_refused() {
    let mut referee = Referee::new(Settings::default());
    let mut read = |text: &[u8], rules: &str| {
        let mut record = Reader::new(text, &Settings::default()).next().unwrap().unwrap().record().clone();
        record.set_tag("Variant", rules);
        (referee.judge(&record), record)
    };
    let (verdict, record) = read(corpus_file("valid/copenhagen.agn").as_bytes(), "copenhagen");
    for format in ["agn", "list", "otg", "csv", "archive-json", "pgn"] {
        let mut text = Vec::new();
        Writer::new(format).unwrap().write(&mut text, &record, &verdict).unwrap();
        assert_eq!(outline(&read(&text, "copenhagen").0), outline(&verdict), "{format}");
    }
    let mut otg = Writer::new("otg").unwrap();
    otg.write(&mut Vec::new(), &record, &verdict).unwrap();
    assert!(matches!(otg.write(&mut Vec::new(), &record, &verdict), Err(WriteError::Inexpressible { .. })));
    assert!(Writer::new("doc").unwrap_err().to_string().contains("use agn, list"));
}
