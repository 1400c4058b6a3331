//! Rule strings and variants' names, read and written.

use arbitre::Side;
use arbitre::tafl::{Rules, Variant, Zone};

const START: &str = "start:/2t2/5/2K2/5/5/";

#[track_caller]
fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

/// How `items` are written back, without the parts that every rule string has.
fn rewritten(items: &str) -> String {
    let text = rules(&format!("dim:5 {items} {START}")).rule_string();
    text.strip_prefix("dim:5 name:custom ").unwrap().strip_suffix(START).unwrap().replace("atkf:y ", "").trim().into()
}

#[test]
fn every_variant_reads_back_from_its_rule_string() {
    for variant in Variant::all() {
        assert_eq!(rules(&variant.rules().rule_string()), **variant.rules(), "{}", variant.name());
        assert_eq!(rules(variant.name()).name(), variant.name());
    }
}

#[test]
fn every_value_that_is_not_the_default_is_written() {
    let items = "esc:e surf:n atkf:n tfr:i tfr:w tfr:l ka:h ka:a ka:n ks:w ks:c ks:m kj:j kj:c kj:r nj:n cj:c mj:j \
                 gj:j spd:2 sw:w sw:s swf:n efe:y linc:y ber:c ber:m cor: cen:b2,c3, afor:a2, dfor:e5, \
                 corh:t corp:g cors:G cenh: cenhe:K cenp:cn cens:m aforh:T aforp:C afors:N dforh:M dforp:t \
                 dfors:t lots:y beside:n warn:y repeats:2 repeats:255 anymove:n stuck:n camps:y safe:a2,";
    for item in items.split(' ') {
        assert_eq!(rewritten(item), item);
    }
}

#[test]
fn the_defaults_are_not_written() {
    let defaults = "esc:c surf:y tfr:d ka:y ks:s kj:n nj:c cj:j mj:n gj:n spd:-1 sw:n swf:y efe:n linc:n ber:n \
                    cor:a1,a5,e1,e5 cen:c3 afor: dfor: corh:tcnkmTCNKM corp:K cors:K cenh:tcnkm cenhe:tcnkmTCNKM \
                    cenp:tcnkmTCNKM cens:K aforh:TCNKM aforp:tcnkmTCNKM afors:tcnkmTCNKM dforh:tcnkm \
                    dforp:tcnkmTCNKM dfors:TCNKM lots:n beside:y warn:n repeats:3 anymove:y stuck:y camps:n safe:";
    assert_eq!(rewritten(defaults), "");
}

#[test]
fn values_are_written_in_one_form() {
    for (items, written) in [
        ("KS:N", "ks:w"),
        ("ks:y", ""),
        ("ks:w ks:w", "ks:w"),
        ("afor:b2,a2,b2", "afor:a2,b2,"),
        ("corh:Ttt", "corh:tT"),
        ("cenre:K", "corre:tcnkmTCNKM cenre:K aforre:tcnkmTCNKM dforre:tcnkmTCNKM"),
        ("spd:", ""),
        ("spd:0", ""),
        ("spd:300", "spd:19"),
        ("spd:1,2", "spd:1,1,1,1,1,1,2,2,2,2,2,2,"),
        ("spd:1,2,3,4,5,6,7,8", "spd:1,2,3,4,-1,-1,5,6,7,8,-1,-1,"),
        ("spd:1,2,3,4,5,6,7,8,9,10,", "spd:1,2,3,4,5,-1,6,7,8,9,10,-1,"),
        ("spd:1,2,3,4,5,6,7,8,9,10,11,0", "spd:1,2,3,4,5,6,7,8,9,10,11,-1,"),
    ] {
        assert_eq!(rewritten(items), written);
    }
}

#[test]
fn a_bad_value_is_told_what_its_key_takes() {
    let speeds = "1, 2, 8, 10 or 12 numbers, with -1 for no limit";
    for (item, expected) in [
        ("surf:yes", "one of y, n"),
        ("ks:", "one of s, w, c, m, y, n"),
        ("repeats:1", "a number from 2 to 255"),
        ("repeats:256", "a number from 2 to 255"),
        ("cenh:tx", "piece letters out of tcnkmgTCNKMG"),
        ("cor:h1", "squares of the 7×7 board, as in a1,b2,"),
        ("cen:default", "squares of the 7×7 board, as in a1,b2,"),
        ("spd:1,2,3", speeds),
        ("spd:-2", speeds),
        ("spd:fast", speeds),
        ("dim:8", "an odd number from 5 to 19"),
        ("dim:3", "an odd number from 5 to 19"),
    ] {
        let message = format!("`{item}` in the rule string: `{}` takes {expected}", item.split(':').next().unwrap());
        assert_eq!(format!("brandubh {item}").parse::<Rules>().unwrap_err().to_string(), message);
    }
}

#[test]
fn a_bad_rule_string_says_what_is_wrong() {
    for (text, message) in [
        ("brandub", "unknown variant `brandub`; did you mean `brandubh`?"),
        ("hepd", "unknown variant `hepd`; did you mean `hept`?"),
        ("backgammon ks:s", "unknown variant `backgammon`"),
        ("tablut ks:s strong", "`strong` in the rule string is not a key:value pair"),
        ("tablut king:s", "unknown key `king` in the rule string"),
        ("tablut ks:s ks:w", "the rule string gives `ks` two different values"),
        (START, "the rule string needs `dim`, or a variant's name in front"),
        ("dim:19", "the rule string needs `start`, or a variant's name in front"),
        ("dim:20", "`dim:20` in the rule string: a board is 19 wide at most"),
        ("tablut dim:7", "in the rule string's start, the position is 9×9, but these rules are for 7×7"),
        (
            "dim:5 start:5/5/5/5/5",
            "in the rule string's start, the position needs exactly one king, White's (K), and has 0",
        ),
        (
            "ashton dim:5 start:5/5/2K2/5/5",
            "`dim:5` in the rule string: `dim` takes only 9 here, as ashton has special squares of its own",
        ),
    ] {
        assert_eq!(text.parse::<Rules>().unwrap_err().to_string(), message);
    }
}

#[test]
fn starti_is_top_rank_first_and_beats_start() {
    assert_eq!(rules(&format!("starti:/1t3/5/2K2/5/5/ {START} dim:5")).start().to_string(), "/5/5/2K2/5/1t3/");
}

#[test]
fn rules_are_named_by_their_label_or_by_their_base_and_changes() {
    assert_eq!(rules("Sea Battle").name(), "sea-battle");
    assert_eq!(rules("tablut name:House_rules").name(), "House rules");
    assert_eq!(rules("tablut  ks:s name:").name(), "tablut ks:s name:");
    assert!(rules("tablut ks:s ka:n").rule_string().starts_with("dim:9 name:tablut esc:e"));
    assert!(rules("tablut name:A_[b]").rule_string().starts_with("dim:9 name:A_[b_ esc:e"));
}

#[test]
fn a_change_beats_the_bases_refinement_of_it() {
    assert_eq!(rules("hneftafl ks:s").first(), None);
    assert_eq!(rules("hneftafl atkf:n").first(), Some(Side::White));
    assert!(rules("brandubh ka:n").rule_string().contains("beside:n"));
    assert!(!rules("brandubh ks:c").rule_string().contains("beside:n"));
}

#[test]
fn the_corners_and_the_throne_follow_a_change_of_size() {
    let zones =
        |base: &str| ["e5", "c3", "b2"].map(|at| rules(&format!("{base} dim:5 {START}")).zone(at.parse().unwrap()));
    assert_eq!(zones("fetlar"), [Some(Zone::Corner), Some(Zone::Throne), None]);
    assert_eq!(zones("tablut"), [None, Some(Zone::Throne), None]);
}

#[test]
fn a_variant_tells_its_source_and_summary() {
    let facts = |name| Variant::find(name).map(|variant| (variant.is_inferred(), variant.summary())).unwrap();
    assert_eq!(facts("FETLAR"), (false, "Corner escape, strong king"));
    assert_eq!(facts(" old_hnefatafl "), (true, "Old Hnefatafl 11x11"));
    assert_eq!(Variant::all()[0].name(), "hneftafl");
}
