//! Rules told in a player's words.

use arbitre::tafl::Rules;

#[test]
fn rules_are_described_switch_by_switch() {
    let all_kinds = "dim:5 start:/1tmg1/5/2K2/5/1TC2/";
    let samples = [
        "hneftafl",
        "copenhagen",
        "brandubh",
        "ashton",
        "berserk",
        "sea-battle",
        "magpie",
        &format!("{all_kinds} ka:h tfr:w sw:w swf:n linc:y ber:m spd:3,4 mj:j dfor:b2, camps:y safe:b2,"),
        "dim:5 ka:a swf:n afor:a2, start:/1n3/5/2K2/5/5/",
    ];
    let describe = |text: &str| format!("{text}\n  {}\n", text.parse::<Rules>().unwrap().describe().join("\n  "));
    insta::assert_snapshot!(samples.map(describe).join("\n"));
}
